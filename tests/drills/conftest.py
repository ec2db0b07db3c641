import pytest

from calculator.drills.part import Setting, drills_parts

LEVELS = [
    pytest.param((rules, drill, level.id), id=f"{rules}-{drill.id}-{level.id}")
    for rules, part in drills_parts().items()
    for drill in part.drills
    for level in drill.levels
]


@pytest.fixture(params=LEVELS)
def each_level(request):
    """A rule set's id, one of its drills, and the id of one of that drill's levels."""
    return request.param


@pytest.fixture
def ask():
    """A drill's question. Other keywords are table rules, as an address has them."""

    def question(rules, drill_id, seed, level="easy", only=(), **table):
        part = drills_parts()[rules]
        drill = next(each for each in part.drills if each.id == drill_id)
        form = part.table_form(table)
        assert not form.errors
        return drill.ask(Setting(rules, form.rules(), form.query(), level, only, seed))

    return question
