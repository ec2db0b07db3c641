"""Playing through the forms. Each expected figure is worked out from the rules."""

import re
from dataclasses import fields
from random import Random
from urllib.parse import urlencode

import pytest

from calculator.sheet import history, table_rules
from calculator.sheet.part import sheet_parts

RULES = list(sheet_parts())


@pytest.mark.parametrize(
    ("rules", "usual", "scores"),
    [
        ("mcr", "points=12", [-8, 36, -20, -8]),
        ("hk", "faan=5", [0, 24, -24, 0]),
        ("riichi", "han=3&fu=30", [25000, 28900, 21100, 25000]),
        ("nmjl", "value=25", [-25, 100, -50, -25]),
        ("taiwan", "tai=2", [0, 140, -140, 0]),
        ("sichuan", "fan=2", [0, 4, -4, 0]),
    ],
)
def test_a_usual_win_and_its_undo(start, rules, usual, scores):
    ann = start(rules)
    before = ann.scores
    assert not re.search('name="(winner|from|usual)" value="[^"]*" checked', ann.page)
    assert ann.win(1, 2, usual).scores == scores
    assert ann.do(action="undo").scores == before
    assert ann.do(action="redo").scores == scores


@pytest.mark.parametrize("language", ["en", "zh-hans", "zh-hant"])
@pytest.mark.parametrize("rules", RULES)
def test_every_form_opens_and_refuses_nonsense(start, rules, language):
    ann = start(rules)
    ann.path = ann.path.replace("/en/", f"/{language}/")
    for kind in ann.night.current.kinds:
        ann.open(kind=kind)
        form = ann.page.partition('id="entry-form"')[2].partition("</form>")[0]
        names = set(re.findall(r'<input[^>]* name="(\w+)', form))
        names -= {"csrfmiddlewaretoken", "token", "seen", "kind"}
        if names:
            assert ann.post(kind=kind, **dict.fromkeys(names, "²<9")) == 400
    assert ann.night.version == 1


def test_a_preview_shows_every_change_and_saves_nothing(start):
    ann = start("taiwan").do(action="preview", winner=2, from_="none", usual="tai=3")
    assert "Cy self-draws: 3 tai Ann −180 Bob −160 Cy +500 Di −160" in ann.text
    assert ann.night.version == 1


def test_a_gap_is_named_and_the_input_kept(start):
    ann = start("hk")
    assert ann.post(winner=2, usual="other", faan="１１") == 400
    assert "Discarder: Choose one." in ann.text
    assert 'name="winner" value="2" checked' in ann.page
    assert ann.win(2, 0, "other", faan="１１").scores == [-128, 0, 128, 0]


def test_riichi_sticks_draws_and_a_double_ron(start):
    ann = start("riichi").do(kind="draw", riichi=[3], ready=[0])
    assert ann.scores == [26500, 23500, 23500, 25500]
    assert "East 1, 1 honba Riichi sticks: 1" in ann.text
    ann.do(winner=1, from_=0, usual="han=1&fu=30", winners_wanted=2)
    ann.win(2, 0, "han=5", winners=2, winner2=1, usual2="han=1&fu=30")
    assert ann.scores == [17200, 25800, 31500, 25500]


def test_the_last_riichi_hand_shows_targets(start):
    ann = start("riichi", length="east", players=3, names="ABC").win(1, 2, "han=2&fu=30")
    assert 'class="targets"' not in ann.page
    assert 'class="targets"' in ann.win(2, 0, "han=2&fu=30").page


def test_a_sichuan_hand_is_recorded_as_it_happens(start):
    ann = start("sichuan").do(kind="kong", player=3, kong="concealed", from_=0)
    assert ann.scores == [-2, -2, -2, 6]
    assert ann.win(0, 1, "fan=1").scores == [0, -4, -2, 6]
    assert "Hand 1" in ann.text
    assert 'name="winner" value="0" disabled' in ann.page
    # Di is not ready, so returns the kong; Bob, a pig, also pays the cap of 8 to the other three.
    ann.do(kind="events", state1="pig", state2=2, state3="no")
    assert ann.scores == [10, -30, 16, 4]
    assert (len(ann.night.current.lines), ann.night.current.game.position.hands) == (1, 1)
    assert ann.do(action="undo").scores == [0, -4, -2, 6]
    assert ann.win(1, None, "fan=0").win(2, 3, "fan=0").scores == [0, 0, -3, 3]
    assert ann.night.current.open_line is None


def test_one_sichuan_event_is_corrected_added_or_removed(start):
    ann = start("sichuan").win(0, 1, "fan=1").win(2, None, "fan=0")
    assert ann.win(0, 1, "fan=3", row=2, piece=0).scores == [8, -10, 4, -2]
    ann.do(kind="kong", player=1, kong="added", row=2, piece=0, insert="piece")
    assert ann.scores == [7, -7, 3, -3]
    assert ann.do(action="remove_piece", row=2, piece=1).scores == [-3, 1, 5, -3]


def test_later_hands_follow_a_correction(start):
    ann = start("taiwan").win(0, 1, "tai=0").win(2, 0, "tai=0")
    assert ann.scores == [-40, -120, 160, 0]
    ann.open(row=2)
    assert 'value="tai=0" checked' in ann.page
    assert ann.win(3, 1, "tai=0", row=2).scores == [-100, -100, 100, 100]
    assert "Corrected" in ann.text
    assert "Ann wins off Bob: 0 tai" in ann.open(row=2).text
    assert ann.do(action="restore", row=2, version=0).scores == [-40, -120, 160, 0]


def test_a_removed_hand_stays_in_view_and_a_missed_one_goes_in_its_place(start):
    ann = start("taiwan").win(2, 0, "tai=0").do(action="remove", row=2)
    assert ann.scores == [0, 0, 0, 0]
    assert "Cy wins off Ann: 0 tai Removed" in ann.text
    ann.do(action="restore", row=2).do(kind="draw", row=2, insert="row")
    assert ann.scores == [-160, 0, 160, 0]


def test_hands_after_a_corrected_end_are_kept_and_not_counted(start):
    ann = start("riichi").win(1, 2, "han=5").win(0, 3, "han=5")
    ann.do(action="preview", winner=1, from_=2, usual="yakuman=1", row=2)
    assert "This ends the game. 1 later entry will be kept, but not counted." in ann.text
    assert ann.win(1, 2, "yakuman=1", row=2).scores == [25000, 57000, -7000, 25000]
    assert "Ann wins off Di: Mangan Not counted" in ann.text
    assert ann.do(kind="play_on").scores == [33000, 57000, -7000, 17000]


def test_the_night_adds_up_its_games(start):
    ann = start("hk").win(0, 1, "faan=3").do(kind="stop")
    assert ann.post(kind="draw") == 400
    ann.do(action="next_game").do(kind="seats", seat0=2, seat1=3, seat2=0, seat3=1)
    assert ann.night.current.game.position.dealer == 2
    ann.win(1, 2, "faan=3").do(kind="stop")
    assert ann.night.total("balances") == [8, 0, -8, 0]
    chat = "The night&#x27;s total\nAnn +8\nBob 0\nDi 0\nCy −8\n\nWho pays whom\nCy → Ann: 8"
    assert chat in ann.page
    assert "Game 1 · Game over" in ann.open(game=1).text


def test_an_adjustment_must_balance(start):
    ann = start("hk")
    assert ann.post(kind="adjustment", change0="2.5", change1="2.5") == 400
    assert "add up to 5" in ann.text
    assert ann.do(kind="adjustment", change0="2.5", change1="2.5", pays1=1).scores[:2] == [
        2.5,
        -2.5,
    ]


def test_names_and_rules_change_later(start):
    ann = start("hk").win(0, 1, "faan=3").do(action="rename", name0=" 阿　明\u202e", name1="")
    assert ann.night.names == ("阿 明", "P2", "P3", "P4")
    assert ann.post(action="rename", name0="Al", name1="Al") == 400
    assert ann.post(action="rename", name0="x" * 25) == 400
    assert ann.do(action="rules", table="unit=2").scores == [16, -16, 0, 0]
    assert 'name="unit" value="2"' in ann.client.get(f"{ann.path}rules/").content.decode()
    assert ann.do(action="undo").scores == [8, -8, 0, 0]


def test_the_number_of_players_cannot_change(start):
    assert start("riichi").post(action="rules", table="players=3") == 400


def test_tiles_are_scored_for_the_winners_seat_and_kept(start):
    # Riichi and a concealed triplet of the south wind, Bob's own: 2 han 40 fu.
    tiles = urlencode({"hand": "222z123m456p55s789s", "riichi": 1, "seat": "west", "kiriage": 1})
    ann = start("riichi").win(1, 3, "tiles", tiles=tiles)
    assert ann.scores == [25000, 27600, 25000, 22400]
    assert ann.night.current.lines[0].entry.riichi == (1,)
    assert re.search('href="/en/hand/[^"]*222z[^"]*riichi=1', ann.open(row=2).page)


@pytest.mark.parametrize("hand", ["123m456p55s789s234s9", "123m", "[123m]456p55s789s234s", "<"])
def test_tiles_that_are_no_win_are_refused(start, hand):
    assert start("riichi").post(winner=1, from_=3, usual="tiles", tiles=f"hand={hand}") == 400


def test_a_request_sent_twice_records_once(start):
    ann = start("hk")
    request = ann.form(winner=0, from_=1, usual="faan=3")
    assert [ann.send(request), ann.send(request)] == [200, 200]
    undo = ann.win(2, 3, "faan=4").form(action="undo")
    assert [ann.send(undo), ann.send(undo)] == [200, 200]
    assert ann.scores == [8, -8, 0, 0]
    # The answer was lost, and the form now holds another hand: that is no repeat.
    assert ann.send(request | {"winner": 2}) == 409


def test_the_second_phone_is_shown_the_first_and_keeps_its_input(start, phone):
    ann = start("hk")
    bob = phone(ann.path)
    ann.win(0, 1, "faan=3")
    assert bob.post(winner=0, from_=1, usual="faan=4") == 409
    assert "on another phone Ann wins off Bob: 3 faan" in bob.text
    assert 'value="faan=4" checked' in bob.page
    assert bob.win(0, 1, "faan=4").scores == [24, -24, 0, 0]
    assert ann.post(action="undo") == 409


def test_a_correction_to_a_hand_that_has_gone_is_refused_aloud(start, phone):
    ann = start("hk").win(0, 1, "faan=3")
    bob = phone(ann.path).open(row=2)
    ann.do(action="undo")
    assert bob.post(row=2, winner=0, from_=1, usual="faan=4") == 409
    assert "another phone was first" in bob.text


def test_undo_never_takes_back_what_this_phone_has_not_seen(start, phone):
    ann = start("hk").win(0, 1, "faan=3")
    phone(ann.path).do(action="rename", name0="Al")
    assert ann.post(action="undo") == 409


def test_between_games_settling_up_means_the_last_one_played(start):
    ann = start("riichi").win(1, 2, "han=5").do(kind="stop").do(action="next_game")
    assert "Riichi mahjong · Game 1 Place" in ann.text
    assert "1 Bob 33,000 +43 1 0" in ann.text


@pytest.mark.parametrize("rules", RULES)
def test_no_mix_of_fields_breaks_a_sheet(start, rules):
    ann, chance = start(rules), Random(rules)
    actions = ["save", "save", "preview", "redraw", "remove", "remove_piece", "restore", "undo"]
    actions += ["redo", "next_game", "rules", "rename"]
    kinds = ann.night.current.kinds
    loose = ["row", "piece", "version", "game", "winners", "winners_wanted", "tiles", "table"]
    for _ in range(25):
        fields = {"winner": chance.randrange(4), "from_": "none", "usual": "other", "faan": 3}
        fields |= {
            "kind": chance.choice(["wins", "wins", *kinds]),
            "action": chance.choice(actions),
        }
        fields |= {
            name: chance.choice(["0", "2", "3", "٣", "-1"]) for name in chance.sample(loose, 2)
        }
        fields["insert"] = chance.choice(["", "", "row", "piece"])
        assert ann.post(**fields) in (200, 400, 409)
        assert ann.open(**fields).response.status_code == 200
        ann.open()


def test_a_correction_keeps_a_value_from_the_tiles_as_it_was_agreed(start):
    # All triplets was worth 3 faan when the hand was won, and the table then makes it 5.
    ann = start("hk").win(1, 2, "tiles", tiles="hand=[111m][444p]777s22299s")
    (claim,) = ann.night.current.lines[0].entry.wins
    assert ann.scores == [0, 8, -8, 0]
    ann.do(action="rules", table="value_all_pungs=5")
    assert ann.scores == [0, 8, -8, 0]
    assert ann.win(1, 3, "tiles", tiles=claim.tiles, row=2).scores == [0, 8, 0, -8]
    other_tiles = "hand=[111m][444p]777s33399s"
    assert ann.win(1, 3, "tiles", tiles=other_tiles, row=2).scores == [0, 24, 0, -24]


@pytest.mark.parametrize("rules", RULES)
def test_every_rule_is_stored_spelled_out(start, rules):
    table = start(rules).night.current.table
    stored = {"values" if name.startswith("value_") else name for name in table.spelled_out()}
    assert {rule.name for rule in fields(table.rules)} <= stored


def test_a_changed_preset_does_not_reach_a_stored_sheet(start):
    table = start("riichi", preset="ema").night.current.table
    part = sheet_parts()["riichi"]
    as_if_changed = table_rules.required(part, table.spelled_out() | {"preset": "m_league"})
    assert as_if_changed.rules == table.rules


def test_a_long_game_is_listed_a_page_at_a_time(start, monkeypatch):
    monkeypatch.setattr(history, "PAGE_LENGTH", 2)
    ann = start("mcr")
    for _ in range(5):
        ann.do(kind="draw")

    def listed(**query):
        links = re.findall(r'href="\?(?:game=1&amp;)?(\w+=\d+)[#"]', ann.open(**query).page)
        return " ".join(links)

    assert listed() == "row=6 row=5 page=2"
    assert listed(page=2) == listed(row=3) == "row=4 row=3 page=1 page=3"
    assert listed(page=99) == "row=2 page=2"


def test_each_phone_reads_one_sheet_in_its_own_language(start, phone):
    ann = start("hk", names=()).win(0, 1, "faan=3").open()
    assert "P1 wins off P2" in ann.text
    other = phone(ann.path.replace("/en/", "/zh-hant/")).open(row=2)
    assert "玩家1 食糊 3 番" in other.text
    assert "和牌" not in other.text


def test_a_thrown_in_hand_is_not_accused_of_a_false_win(start):
    ann = start("nmjl").do(kind="false_win", false_win=0, intact=[1, 2])
    assert ann.post(kind="wins", winner=3, from_=1, usual="value=25") == 400
    assert "Di has a dead hand" in ann.text


@pytest.mark.parametrize(
    ("listening", "host", "origin"),
    [
        (["127.0.0.1", "192.168.1.5"], "localhost:8000", "http://192.168.1.5:8000"),
        (["127.0.0.1", "10.0.0.2", "192.168.1.5"], "192.168.1.5", "http://192.168.1.5"),
        (["127.0.0.1"], "localhost:8000", "http://localhost:8000"),
    ],
)
def test_links_name_an_address_that_phones_can_open(start, settings, listening, host, origin):
    ann = start("hk")
    settings.LISTENING_AT, settings.ALLOWED_HOSTS = listening, ["localhost", *listening]
    page = ann.client.get(ann.path, headers={"host": host}).content.decode()
    assert f'data-copy="{origin}{ann.path}"' in page
    is_local = "localhost" in origin
    assert ("HOST=0.0.0.0" in page, "qr.svg" in page) == (is_local, not is_local)
