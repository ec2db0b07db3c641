"""Changes from several phones, some of them late or repeated."""

import pytest

from calculator.sheet.changes import Confirm, Saved
from calculator.sheet.wording import describe_record, news
from tests.sheet.table import Table, a_win

MANGAN = a_win(1, 2, "han=5")
TANYAO = "hand=234m456p678s2345s5s"


def test_a_change_that_comes_again_is_saved_once_even_after_undo():
    table = Table("riichi")
    change = table.change(**MANGAN)
    first = table.send(change)
    assert table.send(change).record == first.record
    table.do(action="undo", record=change["id"])
    assert isinstance(table.send(change), Saved)
    assert (table.night.version, table.scores) == (3, [25_000] * 4)


def test_a_page_without_a_script_repeats_by_its_token_and_content():
    table = Table("hk")
    sent = {"token": "t", "kind": "penalty", "penalty": "0", "amount": "1"}
    for change in (sent, sent, sent | {"amount": "2"}):
        table.send(change)
    assert table.scores == [-9, 3, 3, 3]


def test_two_undos_of_one_hand_take_back_one_hand():
    table = Table("hk")
    table.win(0, 1, "faan=3")
    second = table.win(2, 3, "faan=3")
    for phone in "ab":
        table.do(action="undo", record=second, phone=phone)
    assert table.totals == [8, -8, 0, 0]
    assert describe_record(table.night, table.night.redoable) == "Cy wins off Di: 3 faan"


def test_undo_takes_back_the_record_that_it_names():
    table = Table("nmjl")
    mine = table.win(0, 1, "value=25")
    table.win(2, None, "value=25", phone="b")
    table.do(action="undo", record=mine)
    assert table.totals == [-50, -50, 150, -50]


def test_what_later_changes_rest_on_is_undone_only_from_the_top():
    table = Table("hk")
    game = table.do(action="next_game")
    table.win(0, 1, "faan=3")
    assert table.error(action="undo", record=game).code == "not_latest"


def test_a_phones_own_changes_are_not_news_and_do_not_block_it():
    table = Table("hk")
    begun = table.change(**a_win(0, 1, "faan=3"))
    table.do(action="undo", record=table.win(2, 3, "faan=3"))
    table.do(action="rename", person=0, name="Anna")
    assert news(table.night, begun["seen"], "a") == ""
    assert isinstance(table.send(begun), Saved)


def test_two_phones_rename_different_people():
    table = Table("hk")
    changes = [table.change(action="rename", person=n, name=f"N{n}", phone=f"p{n}") for n in (0, 1)]
    for change in changes:
        table.send(change)
    assert table.night.names == ("N0", "N1", "Cy", "Di")


@pytest.mark.parametrize(
    "other", [a_win(1, 2, "tiles", tiles=TANYAO), MANGAN | {"riichi": [0]}, {"kind": "draw"}]
)
@pytest.mark.parametrize(("answer", "hands"), [("same", 1), ("replace", 1), ("another", 2)])
def test_an_entry_begun_before_another_arrived_is_asked_about(other, answer, hands):
    table = Table("riichi")
    begun = table.change(**MANGAN)
    theirs = table.do(**other, phone="b", waited=600)
    question = table.send(begun)
    assert (question.mine, question.rivals[0].id) == ("Bob wins off Cy: Mangan", theirs)
    for _ in range(2):
        assert isinstance(table.send(begun | question.answer(answer)), Saved)
    assert table.game.state.position.hands == hands
    if answer == "replace":
        assert table.scores == [25_000, 33_000, 17_000, 25_000]


@pytest.mark.parametrize(
    ("first", "second", "seconds", "is_asked"),
    [
        (MANGAN, a_win(1, 2, "han=2&fu=30"), 80, True),
        (MANGAN, MANGAN, 100, False),
        (MANGAN, a_win(1, 3, "han=5"), 10, False),
        (MANGAN, {"kind": "draw"}, 10, False),
        ({"kind": "draw"}, {"kind": "draw", "ready": [1]}, 10, True),
    ],
)
def test_a_like_entry_within_90_seconds_is_asked_about(first, second, seconds, is_asked):
    table = Table("riichi")
    table.do(**first, waited=seconds)
    assert table.is_asked(table.change(**second)) == is_asked


def test_an_answer_covers_only_the_hands_that_it_was_asked_about():
    phone, server = Table("riichi"), Table("riichi")
    first = phone.change(**MANGAN)
    phone.send(first)
    second = phone.change(**MANGAN)
    second |= phone.send(second).answer("another")
    assert isinstance(phone.send(second), Saved)
    server.send(first)
    theirs = server.do(kind="draw", phone="b")
    question = server.send(second)
    assert theirs in [rival.id for rival in question.rivals]
    assert isinstance(server.send(second | question.answer("another")), Saved)


def test_same_hand_is_saved_after_all_if_the_other_has_been_undone():
    table = Table("riichi")
    begun = table.change(**MANGAN)
    theirs = table.do(**MANGAN, phone="b")
    begun |= table.send(begun).answer("same")
    table.do(action="undo", record=theirs, phone="b")
    assert table.send(begun).record.op == "add"


def test_the_hand_that_ended_the_game_is_asked_about_before_it_is_refused():
    table = Table("riichi")
    begun = table.change(**a_win(1, 2, "yakuman=1"))
    table.win(1, 2, "yakuman=1", phone="b")
    assert table.is_asked(begun)
    assert table.send(begun | {"answer": "another"}).error.code == "game_over"


def test_an_outbox_from_a_phone_with_no_signal_applies_to_the_servers_log():
    phone, server = Table("hk"), Table("hk")
    outbox = []

    def offline(**fields):
        outbox.append(change := phone.change(**fields))
        assert isinstance(phone.send(change), Saved)
        return change["id"]

    hand = offline(**a_win(0, 1, "faan=3"), waited=900)
    offline(**a_win(0, 1, "faan=4"), row=hand)
    eve = offline(action="seat", name="Eve", replaces=3)
    game = offline(action="next_game", game="1")
    offline(**a_win(eve, 2, "faan=5"), game=game)
    server.do(action="arrive", name="Fay", phone="b")
    for change in outbox * 2:
        assert isinstance(server.send(change), Saved)
    assert dict(zip(server.night.names, server.totals, strict=True)) == {
        **{"Ann": 16, "Bob": -16, "Cy": -24, "Di": 0},
        **{"Fay": 0, "Eve": 24},
    }


def test_each_of_two_phones_hands_is_matched_once():
    phone, server = Table("hk"), Table("hk")
    hands = [a_win(0, 1, "faan=3"), a_win(2, 3, "faan=3"), a_win(1, 0, "faan=5")]
    outbox = []
    for hand in hands:
        outbox.append(phone.change(**hand))
        phone.send(outbox[-1])
    theirs = [server.do(**hand, phone="b", waited=600) for hand in hands[:2]]
    for change, id_ in zip(outbox, theirs, strict=False):
        assert server.send(change).rivals[0].id == id_
        server.send(change | {"answer": "same"})
    assert isinstance(server.send(outbox[2]), Saved)
    server.win(0, 1, "faan=4", row=outbox[0]["id"])
    assert server.totals == [-8, 8, 8, -8]


@pytest.mark.parametrize("change", [{"kind": "stop"}, {"action": "next_game"}])
def test_two_phones_end_or_begin_one_game(change):
    table = Table("hk")
    sent = [table.change(**change, game="1", phone=phone) for phone in "ab"]
    assert [table.send(each).record.op == "same" for each in sent] == [False, True]


def test_correcting_what_another_phone_has_just_corrected_asks_first():
    table = Table("hk")
    row = table.win(0, 1, "faan=3")
    begun = table.change(**a_win(0, 1, "faan=4"), row=row)
    table.win(0, 1, "faan=5", row=row, phone="b")
    outcome = table.send(begun)
    assert isinstance(outcome, Confirm)
    assert "5 faan" in outcome.consequences.warnings[0]


def test_a_hand_begun_before_another_phone_changed_the_seats_asks_first():
    table = Table("hk")
    begun = table.change(**a_win(0, None, "faan=3"))
    table.do(action="seat", name="Eve", replaces=3, phone="b")
    assert "Ann, Bob, Cy, Eve" in table.send(begun).consequences.warnings[0]


def declare(table, person, **more):
    return {"action": "declare", "person": person, "hand": table.game.hand, **more}


def test_a_declared_riichi_is_paid_at_once_and_goes_into_the_hand():
    table = Table("riichi")
    begun = table.change(**MANGAN, hand=table.game.hand, declared="")
    table.do(**declare(table, 3, phone="b"))
    assert (table.game.live.stacks[3], table.game.live.sticks) == (24_000, 1)
    table.send(begun)
    assert (table.scores, table.game.declared) == ([25_000, 34_000, 17_000, 24_000], ())
    table.do(action="undo", record=begun["id"])
    assert table.game.declared == (3,)
    table.do(kind="draw")
    assert table.scores == [24_000, 24_000, 24_000, 27_000]


def test_a_riichi_can_be_taken_back_and_a_chombo_returns_it():
    table = Table("riichi", preset="ema")
    for change in (declare(table, 0), declare(table, 1), declare(table, 0, on=0)):
        table.do(**change)
    assert table.game.declared == (1,)
    table.do(kind="false_win", false_win=2)
    assert table.game.live.stacks == (30_000,) * 4


def test_a_late_riichi_does_not_land_in_the_next_hand():
    table = Table("riichi")
    late = declare(table, 0)
    table.do(**MANGAN, phone="b")
    assert table.error(**late).code == "hand_recorded"


def test_riichi_needs_a_thousand_points():
    table = Table("riichi")
    table.do(kind="adjustment", change0=24_100, pays0=1, change1=24_100)
    assert "Ann has under 1,000" in table.error(**declare(table, 0)).message


@pytest.mark.parametrize(("preset", "hands"), [("wrc", 1), ("ema", 2)])
def test_the_clock_ends_the_game(preset, hands):
    table = Table("riichi", preset=preset)
    table.do(action="clock", minutes=75, waited=80 * 60)
    table.do(kind="draw", waited=10 * 60)
    assert "Time is up" in table.night.part.remarks(table.game)[0]
    for _ in range(hands):
        assert not table.game.state.over
        table.do(kind="draw")
    assert table.game.state.over
    table.do(action="remove", row=table.game.lines[1].id)
    assert not table.game.state.over
    assert table.totals == [0] * 4


def test_another_phones_entry_is_news_until_it_is_undone():
    table = Table("hk")
    seen = table.night.seen
    row = table.win(2, 3, "faan=3")
    table.do(action="rename", person=0, name="Anna")
    assert news(table.night, seen, "a") == ""
    assert news(table.night, seen, "b") == "Saved from another phone: Cy wins off Di: 3 faan"
    table.do(action="undo", record=row)
    assert news(table.night, seen, "b") == ""


def test_an_undo_that_would_change_nothing_is_refused():
    table = Table("riichi")
    declared = table.do(action="declare", person=1)
    row = table.win(1, 2, "han=1&fu=30", phone="b")
    assert table.error(action="undo", record=declared).code == "not_latest"
    first = table.do(**table.filled(row) | {"usual": "han=2&fu=30"})
    table.do(**table.filled(row) | {"usual": "han=3&fu=30"}, phone="b")
    assert table.error(action="undo", record=first).code == "not_latest"


def test_what_was_begun_before_another_phone_changed_the_rules_asks_first():
    table = Table("hk")
    table.win(0, 1, "faan=3")
    begun = {"seen": table.night.seen, "phone": "b"}
    table.do(action="rules", table="cap=8")
    for change in (a_win(2, 3, "faan=10"), {"action": "rules", "table": "unit=2"}):
        (warning,) = table.consequences(**change, **begun).warnings
        assert warning.startswith("Another phone has changed the table rules")
    assert table.ask(action="rules", table="cap=8", **begun).record.op == "same"


def test_ending_the_game_in_the_middle_of_a_hand_asks_first():
    riichi, sichuan = Table("riichi"), Table("sichuan")
    riichi.do(action="declare", person=1)
    sichuan.win(1, 2, "fan=1")
    for table in (riichi, sichuan):
        assert "not finished" in table.consequences(kind="stop").warnings[0]


def test_a_riichi_from_a_phone_with_no_signal_follows_the_hand_that_was_the_same():
    table = Table("riichi")
    stale = {"hand": table.game.hand, "seen": table.night.seen}
    table.win(0, 1, "han=1&fu=30", phone="b")
    table.ask(**a_win(0, 1, "han=1&fu=30"), **stale, answer="same")
    table.do(action="declare", person=2, **stale)
    table.win(3, 1, "han=1&fu=30", **stale, declared="")
    assert table.scores == [26_500, 22_200, 24_000, 27_300]


def test_the_likeliest_same_hand_is_the_one_that_is_equal():
    table = Table("hk")
    table.win(0, 1, "faan=3")
    equal = table.win(0, 1, "faan=4", phone="b")
    assert table.ask(**a_win(0, 1, "faan=4")).rivals[0].id == equal
