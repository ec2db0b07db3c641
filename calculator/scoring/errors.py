"""The one error that the engine raises for bad input."""


class RuleError(ValueError):
    """Input that is malformed or cannot happen at a table.

    `code` is stable, `parameter` names the input at fault, and `details` fill the
    message that a form chooses by the code.
    """

    def __init__(self, code: str, parameter: str, **details: object) -> None:
        super().__init__(f"{parameter}: {code} {details or ''}".strip())
        self.code = code
        self.parameter = parameter
        self.details = details
