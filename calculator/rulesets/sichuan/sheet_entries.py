"""The events of a Sichuan hand, and the hand that holds them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from django.utils.translation import gettext, pgettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from calculator.rulesets.sichuan import RULE_SET, hand, pay
from calculator.scoring.entries import Claim, Won
from calculator.scoring.sichuan import payments
from calculator.scoring.sichuan.entries import Battle, Kong, SichuanWon
from calculator.scoring.sichuan.payments import Win
from calculator.scoring.sichuan.rules import Rules
from calculator.sheet import kinds, limits
from calculator.sheet.controls import FOLDED, Answers, Pick
from calculator.sheet.fields import Field, Plain, Player, Players, read_count, read_player
from calculator.sheet.json_values import as_list, as_object, required
from calculator.sheet.kinds import Kind, kind_in
from calculator.sheet.people import name_of
from calculator.sheet.phrases import labelled
from calculator.sheet.scene import Scene
from calculator.sheet.scored import Fact, Scoring
from calculator.sheet.win_form import Wins
from calculator.sheet.win_kind import Usual, Words
from calculator.web.api import Json
from calculator.web.fields import Option, Switch
from calculator.web.schemas import Schema, array, either, record, whole
from calculator.web.text import amount


def _ready_for(fan: int) -> str:
    words = pgettext("ready for", "{fan} fan") if fan else pgettext("ready for", "0 fan")
    return words.format(fan=fan)


def _may_follow_kong(scene: Scene) -> bool:
    """A scored hand may say so regardless. It is then refused, since the kong is missing."""
    last = scene.events[-1] if scene.events else None
    follows_kong = isinstance(last, Kong) and scene.answered.get("from") in (None, last.player)
    return not scene.self_drawn and (follows_kong or scene.is_scored)


class SichuanWins(Wins):
    words = Words(
        pgettext_lazy("sichuan", "Win"),
        pgettext_lazy("sichuan", "Winner"),
        pay.PART.discarder,
        RULE_SET.self_draw,
        pgettext_lazy("sichuan", "{winner} wins off {discarder}: {value}"),
        pgettext_lazy("sichuan", "Wins"),
        pgettext_lazy("sichuan", "Deal-ins"),
        pgettext_lazy("sichuan", "False win"),
        pgettext_lazy("sichuan", "Tap the winner first."),
        pgettext_lazy("sichuan", "Now tap the discarder, or Self-draw."),
    )
    win_form = pay.SichuanWin
    spelled = ("fan",)
    columns = 4
    won_type = SichuanWon
    won_fields: ClassVar[Mapping[str, Field]] = {
        "after_kong": Plain(
            Switch(_("Discarded after a kong"), hint=_("the kong's income is given up")),
            offered=_may_follow_kong,
            section=FOLDED,
        )
    }
    scoring = Scoring(
        hand.PART,
        facts=[Fact("after_kong", patterns=("kong_discard",), on_discard=True)],
        counters=("payers",),
    )

    def most_winners(self, rules: Rules) -> int:
        return rules.players - 1

    def usual(self, scene: Scene) -> list[Usual]:
        fans = range(scene.rules.cap + 1)
        return [Usual(f"fan={fan}", self.value(Win(fan), scene.rules)) for fan in fans]

    def as_paid(self, won: Won[Any], scene: Scene) -> Claim[Win]:
        claim: Claim[Win] = won.wins[0]
        payers = len(scene.playing) - 1
        win = replace(claim.win, self_drawn=bool(scene.self_drawn), payers=payers)
        return replace(claim, win=win)

    def price(self, won: Won[Any], scene: Scene) -> str:
        return amount(payments.pay(self.as_paid(won, scene).win, scene.rules).total)

    def value(self, win: Win, rules: Rules) -> str:
        return pay.PART.value(win)


class KongKind(Kind[Kong]):
    ways = Pick(
        _("Kind of kong"),
        [
            ("claimed", pgettext_lazy("sichuan", "Claimed kong")),
            ("added", pgettext_lazy("sichuan", "Added kong"), _("just drawn")),
            ("late", pgettext_lazy("sichuan", "Late kong"), _("no payment")),
            ("concealed", pgettext_lazy("sichuan", "Concealed kong")),
        ],
    )

    def __init__(self) -> None:
        discarder = Player(
            _("Claimed from"),
            style="discarder",
            barred=lambda scene: [scene.answered.get("player")],
            attribute="discarder",
            offered=lambda scene: scene.answered.get("kong", "claimed") == "claimed",
            section="who",
        )
        fields = {"player": kinds.who(), "kong": Plain(self.ways), "from": discarder}
        super().__init__("kong", Kong, _("Kong"), fields, common=True)

    def headline(self, entry: Kong, rules: Rules, names: Sequence[str]) -> str:
        return labelled(name_of(entry.player, names), self.ways.show(entry.kong))

    def details(self, entry: Kong, names: Sequence[str]) -> list[str]:
        return super().details(entry, names)[2:]


@dataclass
class ReadyFan(Field):
    """Each ready player, with the fan of their best wait."""

    def read(self, value: object) -> tuple[tuple[int, int], ...]:
        pairs = as_list(lambda pair: (read_player(pair[0]), read_count(pair[1])))
        return tuple(sorted(pairs([] if value == [] else list(as_object(value).items()))))

    def write(self, value: Sequence[tuple[int, int]]) -> object:
        return {str(player): fan for player, fan in value}

    def schema(self) -> Schema:
        return record({}, dict.fromkeys("0123", whole(0, 999)))

    def words(self, value: Sequence[tuple[int, int]], names: Sequence[str]) -> str:
        told = [labelled(name_of(p, names), _ready_for(fan)) for p, fan in value]
        return " · ".join(told)

    def players(self, value: Sequence[tuple[int, int]]) -> Iterable[int]:
        return dict(value)


WINS, KONG = SichuanWins(), KongKind()


class BattleKind(Kind[Battle]):
    """In JSON it is a whole hand. Its form records just the end of the wall."""

    def __init__(self) -> None:
        fields = {
            "ready": ReadyFan(),
            "pigs": Players(_("Flower pig")),
            "false_wins": Players(WINS.words.false_win),
            "in_play": Plain(Switch("")),
        }
        hint = _("For a ready player, choose the fan of their best wait.")
        super().__init__("events", Battle, _("Wall ran out"), fields, hint=hint, common=True)

    def is_in(self, source: Json) -> bool:
        """A hand with no kong and no win needs no `events`."""
        others = [WINS.id, KONG.id, "draw", "false_win", *(kind.id for kind in kinds.EVERY_TABLE)]
        is_bare = all(source.get(key) is None for key in others)
        return super().is_in(source) or (is_bare and bool(source.keys() & self.fields.declared))

    def read(self, source: Json, rules: Rules) -> Battle:
        def read_event(value: object) -> Any:
            return kind_in(as_object(value), (WINS, KONG)).read(as_object(value), rules)

        read = as_list(read_event, limits.EVENTS)
        events = () if source.get(self.id) is None else required(source, self.id, read)
        return Battle(events, **self.fields.read(source))

    def write(self, entry: Battle) -> Json:
        events = [KONG.write(e) if isinstance(e, Kong) else WINS.write(e) for e in entry.events]
        return {self.id: events, **self.fields.write(entry)}

    def schema(self) -> Schema:
        events = array(either(WINS.schema(), KONG.schema()), 0, limits.EVENTS)
        return self.fields.schema({self.id: events})

    def players(self, entry: Battle) -> list[int]:
        named = [KONG.players(e) if isinstance(e, Kong) else WINS.players(e) for e in entry.events]
        return [player for players in named for player in players] + super().players(entry)

    def ask(self, answers: Answers, scene: Scene) -> Battle | None:
        winners = {c.winner for won in scene.events if isinstance(won, Won) for c in won.wins}
        states = {}
        for player in scene.playing:
            options = [Option("no", pgettext("sichuan", "Not ready"))]
            if scene.rules.suits == 3 and player not in winners:
                options.append(Option("pig", gettext("Pig")))
            options += [
                Option(fan, pgettext("ready for", "Ready"), WINS.value(Win(fan), scene.rules))
                for fan in range(scene.rules.cap + 1)
            ]
            name = f"state{scene.people[player].id}"
            states[player] = answers.ask(name, Pick(scene.names[player], options))
        ready = tuple((player, fan) for player, fan in states.items() if isinstance(fan, int))
        pigs = tuple(player for player, state in states.items() if state == "pig")
        return None if answers.error else Battle(ready=ready, pigs=pigs)

    def typed(self, entry: Battle, scene: Scene) -> dict[str, str]:
        states = dict.fromkeys(scene.playing, "no") | dict.fromkeys(entry.pigs, "pig")
        states |= {player: str(min(fan, scene.rules.cap)) for player, fan in entry.ready}
        return {f"state{scene.people[player].id}": state for player, state in states.items()}

    def resembles(self, entry: Battle, other: Battle) -> bool:
        return True


BATTLE = BattleKind()
FALSE_WIN = kinds.false_win(
    WINS.words.false_win, _("Costs 24 stakes, and this hand's kong income.")
)
