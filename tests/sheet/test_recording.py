"""Playing through the pages' own forms. Each expected figure is worked out from the rules."""

import re
from html import unescape
from random import Random
from urllib.parse import urlencode

import pytest

from calculator.sheet import history, keys
from calculator.sheet.part import sheet_parts

RULES = list(sheet_parts())


def is_checked(page, name, value):
    return bool(re.search(f'name="{name}"\\s+value="{re.escape(value)}"[^>]*\\schecked', page))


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
    assert not re.search('name="(winner|from|usual)"[^>]*\\schecked', ann.page)
    assert ann.win(1, 2, usual).scores == scores
    assert ann.do("undoing").scores == before
    assert ann.do("redoing").scores == scores


@pytest.mark.parametrize("language", ["en", "zh-hans", "zh-hant"])
@pytest.mark.parametrize("rules", RULES)
def test_every_form_opens_and_refuses_nonsense(start, rules, language):
    ann = start(rules)
    ann.path = ann.path.replace("/en/", f"/{language}/")
    kinds = re.findall(r'id="kind-(\w+)"', ann.open().page)
    assert "adjustment" in kinds
    for kind in kinds:
        form = ann.open(kind=kind).page.partition('id="board"')[2].partition('id="dock"')[0]
        if names := re.findall(r'<input (?!type="hidden")[^>]*name="(\w+)', form):
            assert ann.post(**dict.fromkeys(names, "²<9")) == 400
    assert ann.night.version == 1


def test_a_preview_shows_every_change_and_saves_nothing(start):
    ann = start("taiwan")
    ann.open(**ann.form(winner=2, from_="none", usual="tai=3"))
    assert "Cy self-draws: 3 tai" in ann.text
    assert re.findall('change \\w*">([^<]+)', ann.page) == ["−180", "−160", "+500", "−160"]
    assert ann.night.version == 1


def test_what_is_missing_is_named_and_the_input_kept(start):
    ann = start("hk")
    assert ann.post(winner=2, usual="other", faan="１１") == 400
    assert "Self-draw" in re.search('role="alert">([^<]+)', ann.page)[1]
    assert is_checked(ann.page, "winner", "2")
    assert ann.win(2, 0, "other", faan="１１").scores == [-128, 0, 128, 0]


def test_riichi_sticks_draws_and_a_double_ron(start):
    ann = start("riichi").do("seat-3", on=1)
    assert "Di 24,000" in ann.text
    assert ann.do(kind="draw", ready=[0]).scores == [26500, 23500, 23500, 25500]
    assert "East 1, 1 honba" in ann.text
    assert "Riichi sticks: 1" in ann.text
    ann.win(2, 0, "han=5", winners=2, winner2=1, usual2="han=1&fu=30")
    assert ann.scores == [17200, 25800, 31500, 25500]


def test_the_last_riichi_hand_shows_targets_that_count_a_declared_riichi(start):
    ann = start("riichi", length="east", players=3, names="ABC").win(1, 2, "han=2&fu=30")
    assert 'id="targets"' not in ann.page
    ann.win(2, 0, "han=2&fu=30").do("seat-0", on=1)
    link = unescape(re.search('href="(/en/overtake/[^"]*)', ann.page)[1])
    assert "32000,37000,35000" in link
    assert "sticks=1" in link


def test_a_sichuan_hand_is_recorded_as_it_happens(start):
    ann = start("sichuan").do(kind="kong", player=3, kong="concealed", from_=0)
    assert ann.scores == [-2, -2, -2, 6]
    assert ann.win(0, 1, "fan=1").scores == [0, -4, -2, 6]
    assert "Ann 0 Has won" in ann.text
    # Di is not ready, so returns the kong; Bob, a pig, also pays the cap of 8 to the other three.
    ann.do(kind="events", state1="pig", state2=2, state3="no")
    assert ann.scores == [10, -30, 16, 4]
    assert ann.do("undoing").scores == [0, -4, -2, 6]
    assert ann.win(1, None, "fan=0").win(2, 3, "fan=0").scores == [0, 0, -3, 3]
    assert ann.night.current.open_line is None


def test_one_sichuan_event_is_corrected_added_or_removed(start):
    ann = start("sichuan").win(0, 1, "fan=1").win(2, None, "fan=0")

    def save(**fields):
        return ann.answer("Save anyway") if ann.post(**fields) == 409 else ann

    row, first = ann.row(), ann.night.current.lines[0].events[0].id
    ann.open(row=row, event=first)
    assert save(winner=0, from_=1, usual="fan=3").scores == [8, -10, 4, -2]
    ann.open(row=row, event=first, insert="event")
    assert save(kind="kong", player=1, kong="added").scores == [7, -7, 3, -3]
    assert ann.open(row=row, event=first).do("row-buttons", event=first).scores == [-3, 1, 5, -3]


def test_a_correction_lists_the_later_hands_that_follow_it(start):
    ann = start("taiwan").win(0, 1, "tai=0").win(2, 0, "tai=0")
    assert ann.scores == [-40, -120, 160, 0]
    assert is_checked(ann.open(row=ann.row()).page, "usual", "tai=0")
    assert ann.post(winner=3, from_=1, usual="tai=0") == 409
    assert "Ann −160, Cy +160 → Ann −100, Cy +100" in ann.text
    assert ann.scores == [-40, -120, 160, 0]
    assert ann.answer("Save anyway").scores == [-100, -100, 100, 100]
    assert "Corrected" in ann.text
    assert "Before a correction Ann wins off Bob: 0 tai" in ann.open(row=ann.row()).text


def test_a_removed_hand_stays_in_view_and_a_missed_one_goes_in_its_place(start):
    ann = start("taiwan").win(2, 0, "tai=0")
    row = ann.row()
    assert ann.open(row=row).do("row-buttons").scores == [0, 0, 0, 0]
    assert "Cy wins off Ann: 0 tai Removed" in ann.text
    ann.open(row=row).do("row-buttons")
    assert ann.open(row=row, insert="row", kind="draw").post() == 409
    assert ann.answer("Save anyway").scores == [-160, 0, 160, 0]


def test_the_settlement_says_that_an_entry_is_not_counted(start):
    ann = start("riichi").win(1, 2, "han=5").win(0, 3, "han=5")
    ann.open(row=ann.row()).post(winner=1, from_=2, usual="yakuman=1")
    assert ann.answer("Save anyway").scores == [25000, 57000, -7000, 25000]
    assert "Ann wins off Di: Mangan Not counted" in ann.text
    assert "1 entry is not counted." in ann.text


def test_the_night_adds_up_its_games(start):
    ann = start("hk").win(0, 1, "faan=3").do(kind="stop").do("game-over", seats="keep")
    ann.win(1, 2, "faan=3").do(kind="stop")
    chat = "The night's total\nAnn +8\nBob 0\nDi 0\nCy −8\n\nWho pays whom\nCy → Ann: 8"
    assert chat in unescape(ann.page)
    assert "Game 1 Game over" in ann.open(game=ann.night.games[0].id).text


def test_an_adjustment_must_balance(start):
    ann = start("hk")
    assert ann.post(kind="adjustment", change0="2.5", change1="2.5") == 400
    assert "add up to 5" in ann.text
    assert ann.do(change0="2.5", change1="2.5", pays1=1).scores == [2.5, -2.5, 0, 0]


def test_a_refused_name_says_why(start):
    ann = start("hk").do("rename-0", name=" 阿　明\u202e")
    assert ann.night.names[0] == "阿 明"
    assert ann.post("rename-1", name="Cy") == 400
    assert "Cy" in re.search('role="alert">([^<]+)', ann.page)[1]


def test_tiles_are_scored_for_the_winners_seat_and_kept(start):
    # Riichi and a concealed triplet of the south wind, Bob's own: 2 han 40 fu.
    tiles = urlencode({"hand": "222z123m456p55s789s", "riichi": 1, "seat": "west", "kiriage": 1})
    ann = start("riichi").win(1, 3, "tiles", tiles=tiles)
    assert ann.scores == [25000, 27600, 25000, 22400]
    assert re.search('href="/en/hand/[^"]*222z[^"]*riichi=1', ann.open(row=ann.row()).page)


@pytest.mark.parametrize("hand", ["123m456p55s789s234s9", "123m", "[123m]456p55s789s234s", "<"])
def test_tiles_that_are_no_win_are_refused(start, hand):
    assert start("riichi").post(winner=1, from_=3, usual="tiles", tiles=f"hand={hand}") == 400


def test_a_form_sent_twice_records_once(start):
    ann = start("hk")
    request = ann.form(winner=0, from_=1, usual="faan=3")
    assert [ann.send(request), ann.send(request)] == [200, 200]
    undo = ann.win(2, 3, "faan=4").form("undoing")
    assert [ann.send(undo), ann.send(undo)] == [200, 200]
    assert ann.scores == [8, -8, 0, 0]
    # After Back the form holds another hand: that is no repeat.
    assert ann.send(request | {"winner": 2}) == 409


def test_the_second_phone_is_shown_both_entries(start, phone):
    ann = start("hk")
    bob = phone(ann.path)
    ann.win(0, 1, "faan=3")
    assert bob.post(winner=0, from_=1, usual="faan=4") == 409
    assert "Ann wins off Bob: 3 faan" in bob.text
    assert "Yours, not saved yet: Ann wins off Bob: 4 faan" in bob.text
    assert bob.answer("Another hand").scores == [24, -24, 0, 0]


def test_a_correction_to_a_hand_that_has_gone_is_refused_aloud(start, phone):
    ann = start("hk").win(0, 1, "faan=3")
    bob = phone(ann.path).open(row=ann.row())
    ann.do("undoing")
    assert bob.post(winner=0, from_=1, usual="faan=4") == 400
    assert "no longer on the sheet" in bob.text


def test_between_games_settling_up_means_the_last_one_played(start):
    ann = start("riichi").win(1, 2, "han=5").do(kind="stop").do("game-over", seats="keep")
    assert "Riichi mahjong · Game 1 Place" in ann.text
    assert "1 Bob 33,000 +43 1 0" in ann.text


def test_the_outbox_gets_its_answer_as_data(start):
    ann = start("hk")

    def send(path=ann.path, **fields):
        response = ann.client.post(path, ann.form(**fields), headers={"Outbox": "server"})
        return response.status_code, response["Outbox-Reply"], response.json()["outcome"]

    hand = {"winner": 0, "from": 1, "usual": "faan=3"}
    assert send(id=keys.new_key(), **hand) == (200, "1", "saved")
    assert send(id=keys.new_key(), **hand) == (409, "1", "question")
    assert send(id=keys.new_key(), action="redo") == (400, "1", "refused")
    assert send(f"/en/sheet/{keys.new_key()}/", id=keys.new_key()) == (404, "1", "refused")


@pytest.mark.parametrize("rules", RULES)
def test_no_mix_of_fields_breaks_a_sheet(start, rules):
    ann, chance = start(rules), Random(rules)
    actions = ["save"] * 4 + ["remove", "restore", "undo", "redo", "next_game", "rules", "rename"]
    actions += ["declare", "arrive", "seat", "title", "clock", "replace_links", "nonsense"]
    kinds = re.findall(r'id="kind-(\w+)"', ann.page)
    loose = ["row", "event", "version", "game", "winners", "tiles", "table", "person", "replaces"]
    loose += ["page", "gaps", "seen", "hand", "minutes", "record"]
    for _ in range(15):
        ids = [record.id for record in ann.night.records]
        fields = {"winner": chance.randrange(4), "from_": "none", "usual": "other", "faan": 3}
        fields |= {"kind": chance.choice(["wins", *kinds]), "action": chance.choice(actions)}
        fields |= {n: chance.choice(["0", "3", "٣", "-1", *ids]) for n in chance.sample(loose, 2)}
        fields["insert"] = chance.choice(["", "", "row", "event"])
        assert ann.post(**fields) in (200, 400, 409)
        assert ann.open(**fields).response.status_code == 200
        ann.open()


def test_a_long_game_is_listed_a_page_at_a_time(start, monkeypatch):
    monkeypatch.setattr(history, "PAGE_LENGTH", 2)
    ann = start("mcr")
    for _ in range(5):
        ann.do(kind="draw")
    rows = [line.id for line in ann.night.current.lines]

    def listed(**query):
        page = ann.open(**query).page
        shown = [rows.index(each) for each in re.findall(r'<tbody id="row-([^"]+)', page)]
        return shown, re.findall(r"page=(\d+)#", page)

    assert listed() == ([4, 3], ["2"])
    assert listed(page=2) == listed(row=rows[1]) == ([2, 1], ["1", "3"])
    assert listed(page=99) == ([0], ["2"])


def test_each_phone_reads_one_sheet_in_its_own_language(start, phone):
    ann = start("hk", names=()).win(0, 1, "faan=3").open()
    assert "P1 wins off P2" in ann.text
    other = phone(ann.path.replace("/en/", "/zh-hant/")).open(row=ann.row())
    assert "玩家1 食糊 3 番" in other.text
    assert "和牌" not in other.text


@pytest.mark.parametrize(
    ("listening", "origin"),
    [("192.168.1.5", "http://192.168.1.5:8000"), ("127.0.0.1", "http://localhost:8000")],
)
def test_links_name_an_address_that_phones_can_open(start, settings, listening, origin):
    ann = start("hk")
    settings.LISTENING_ON = listening
    page = ann.client.get(ann.path, headers={"host": "localhost:8000"}).content.decode()
    assert f'data-copy="{origin}{ann.path}"' in page
    is_local = "localhost" in origin
    assert ("HOST=0.0.0.0" in page, "qr.svg" in page) == (is_local, not is_local)


def test_the_kitty_is_an_account_of_its_own(start):
    # Each pays the base of 100, and the dealer a tai of 20 more. The winner then puts in 100.
    ann = start("taiwan", kitty=100).win(1, None, "tai=0").do(kind="stop")
    assert ann.scores == [-120, 220, -100, -100]
    assert "Kitty +100" in ann.text
    assert "→ Kitty 100" in ann.text


def test_the_settlement_counts_chips(start):
    ann = start("riichi", chip_value=2).win(1, 2, "han=5", chips=3).do(kind="stop")
    assert "1 Bob 33,000 +3 +49" in ann.text  # +43, and three chips at 2


def test_mcr_shows_targets_in_the_last_round(start):
    ann = start("mcr")
    for _ in range(12):
        assert 'id="targets"' not in ann.page
        ann.do(kind="draw")
    assert "/en/overtake/?rules=mcr" in ann.page


def test_riichi_is_not_offered_under_1000_points(start):
    ann = start("riichi").win(1, 2, "han=11").do(kind="penalty", penalty=2, amount=100)
    assert ann.scores[2] == 700
    assert re.findall(r'aria-label="Riichi: (\w+)" disabled', ann.page) == ["Cy"]


def test_a_tap_gets_only_the_table_and_its_form_unless_the_sheet_has_changed(start):
    ann = start("hk").win(0, 1, "faan=3")

    def tap(version):
        headers = {"Sheet-Parts": "play", "Least-Version": str(version)}
        return ann.client.get(ann.path, {"winner": 2}, headers=headers).content.decode()

    assert 'id="entry-form"' in tap(2)
    assert 'id="history"' not in tap(2)
    assert 'id="history"' in tap(1)


def test_a_reopened_earlier_game_takes_its_last_hand_again(start):
    ann = start("riichi").win(1, 2, "yakuman=1")
    ann.send({"action": "next_game"})
    ann.send({"action": "remove", "row": ann.night.games[0].lines[0].id})
    ann.answer("Save anyway").win(1, 3, "yakuman=1")
    first, second = ann.night.games
    assert (first.state.scores[3], second.has_begun) == (-7000, False)
