"""A drill as a learner has set it up: its level, kinds and table rules, and its URLs."""

from dataclasses import dataclass

from calculator.drills.part import Drill, Level, Question, Setting
from calculator.drills.rounds import Round, RoundForm
from calculator.web.inputs import Inputs
from calculator.web.pages import with_query
from calculator.web.rule_set import RuleSet


@dataclass(frozen=True)
class Course:
    """What stays the same from one question to the next."""

    path: str
    rule_set: RuleSet
    drill: Drill
    level: Level
    only: tuple[str, ...]
    typed: bool
    inputs: Inputs[RoundForm]

    def query(self) -> dict[str, str]:
        query = {"level": self.level.id}
        if self.only:
            query["only"] = ",".join(self.only)
        if self.typed != self.level.typed:
            query["typing"] = str(int(self.typed))
        return query | self.inputs.table.query()

    def url(self, round_: Round | None = None) -> str:
        """Without a round, the URL that begins a new one under the same table rules."""
        explicit = round_.query() if round_ else self.inputs.table.explicit_query()
        return with_query(self.path, self.query() | explicit)

    def question(self, seed: int) -> Question:
        table = self.inputs.table
        return self.drill.ask(
            Setting(self.rule_set.id, table.rules(), table.query(), self.level.id, self.only, seed)
        )
