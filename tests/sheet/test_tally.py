import pytest

from tests.sheet.table import Table, a_win


def own(winner, **amounts):
    return {"winner": winner, "from": "own"} | {f"amounts.{k[1:]}": v for k, v in amounts.items()}


@pytest.mark.parametrize(
    ("players", "tapped", "scores"),
    [
        (4, a_win(0, 2, "amount=8"), [8, 0, -8, 0]),
        (4, a_win(1, None, "amount=2"), [-2, 6, -2, -2]),
        (2, a_win(1, 0, "other", amount="１２。５"), [-12.5, 12.5]),
        (8, a_win(7, None, "amount=1"), [-1] * 7 + [7]),
        (4, own(0, p1=2, p3=5), [7, -2, 0, -5]),
        (4, own(0, p0=10, p1=2, p3=5), [10, -2, -3, -5]),
    ],
)
def test_a_hand(players, tapped, scores):
    table = Table("tally", players=players)
    row = table.do(**tapped)
    assert table.totals == scores
    assert table.ask(**table.filled(row)).record.op == "same"


@pytest.mark.parametrize(
    ("tapped", "code"),
    [
        (own(0), "required"),
        (own(0, p0=10, p1=2), "required"),
        (own(0, p0=3, p1=2, p2=2), "unbalanced"),
        (a_win(0, 1, "other", amount=""), "required"),
        (a_win(0, 1, "other", amount="0"), "nothing_paid"),
        (a_win(0, 1, "other", amount="-4"), "out_of_range"),
    ],
)
def test_a_wrong_amount(tapped, code):
    assert Table("tally").error(**tapped).code == code


def test_a_recent_amount_is_one_tap():
    table = Table("tally")
    table.win(0, 1, "other", amount="75.5")
    table.win(2, 3, "amount=75.5")
    assert table.totals == [75.5, -75.5, 75.5, -75.5]


def test_the_table_grows_and_shrinks():
    table = Table("tally", players=3)
    table.do(action="seat", name="Di")
    table.win(0, None, "amount=1")
    table.do(action="seat", replaces=1)
    table.win(0, None, "amount=2")
    assert table.totals == [7, -1, -3, -3]


def test_a_tapped_amount_is_saved_though_another_phones_has_taken_its_button():
    table = Table("tally")
    table.win(0, 1, "other", amount=7, phone="b")
    assert "amount=30" not in table.controls()["usual"].field.options
    table.win(2, 3, "amount=30")
    assert table.scores == [7, -7, 30, -30]
