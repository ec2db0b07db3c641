import pytest

SCORES = "45600,30100,25200,-900"


def ask(client, what, **query):
    return client.get(f"/api/v1/{what}", {"lang": "en", **query})


@pytest.mark.parametrize(
    "typed",
    [
        SCORES,
        "45600, 30100, 25200, -900,",
        "45600 30100  25200 -900",
        "45,600 30,100 25,200 -900",
        "45,600,30,100,25,200,-900",
        "45 600 / 30 100 / 25 200 / - 900",
        "４５６００，３０１００，２５２００，－９００",
        "45600、30100、25200、−900",
        "45,600点;30,100点;25,200点;▲900",
        "45600\t30100\n25200\r\n-900",
    ],
)
def test_scores_as_people_type_them(client, typed):
    assert ask(client, "settle", scores=typed).json()["results"] == [55.6, 10.1, -14.8, -50.9]


@pytest.mark.parametrize(
    ("typed", "scores"),
    [
        ("98600,900,500,0", [98600, 900, 500, 0]),
        ("100,000,0,0,0", [100000, 0, 0, 0]),
        ("0,500,900,98,600", [0, 500, 900, 98600]),
        ("100,500;-500;0;0", [100500, -500, 0, 0]),
    ],
)
def test_small_scores_are_not_taken_for_thousands(client, typed, scores):
    assert ask(client, "settle", scores=typed).json()["scores"] == scores


@pytest.mark.parametrize(
    ("query", "results"),
    [
        ({"uma": "10-30"}, [65.6, 10.1, -14.8, -60.9]),
        ({"uma": "+30 / +10 / −10 / −30"}, [65.6, 10.1, -14.8, -60.9]),
        ({"uma": "30,000,10,000,-10,000,-30,000"}, [65.6, 10.1, -14.8, -60.9]),
        ({"uma": "0,0,0,0", "return_points": 25000}, [20.6, 5.1, 0.2, -25.9]),
        ({"round_results": 1}, [56, 10, -15, -51]),
        ({"chombo2": 1}, [55.6, 10.1, -14.8, -50.9]),
        ({"chombo2": 1, "chombo": 20}, [55.6, 10.1, -34.8, -50.9]),
        ({"scores": "45600,30100,25200,-1900", "sticks": 1}, [56.6, 10.1, -14.8, -51.9]),
        ({"chip_value": 2, "chips0": "－３", "chips2": "+3"}, [49.6, 10.1, -8.8, -50.9]),
        ({"chips0": "off, so unread", "yakitori0": 1}, [55.6, 10.1, -14.8, -50.9]),
        ({"yakitori": 4, "yakitori3": 1}, [59.6, 14.1, -10.8, -62.9]),
        ({"bust_bonus": 10}, [65.6, 10.1, -14.8, -60.9]),
        ({"bust_bonus": 10, "busted_by3": 2}, [55.6, 10.1, -4.8, -60.9]),
        ({"floating_uma": 1}, [43.6, 4.1, -8.8, -38.9]),
        ({"scores": "30000,45000,30000", "players": 3, "ties": "split"}, [-20, 40, -20]),
    ],
)
def test_switches_override_the_preset(client, query, results):
    assert ask(client, "settle", **{"scores": SCORES, **query}).json()["results"] == results


def test_a_wrong_total_is_refused_with_the_difference(client):
    errors = ask(client, "settle", scores="45600,30100,25200,-1200").json()["errors"]
    message = "The scores are 300 short of the table's 100,000."
    assert errors == {"scores": [{"code": "scores_short", "message": message}]}


@pytest.mark.parametrize(
    ("what", "query", "parameter", "code"),
    [
        ("settle", {"scores": ""}, "scores", "required"),
        ("settle", {"scores": "50000,,30000,20000"}, "scores", "score_count"),
        ("settle", {"scores": "20000," * 5}, "scores", "score_count"),
        ("settle", {"scores": "45.6,30.1,25.2,-0.9"}, "scores", "not_hundreds"),
        ("settle", {"scores": "1e5,0,0,0"}, "scores", "invalid"),
        ("settle", {"scores": "9" * 60}, "scores", "out_of_range"),
        ("settle", {"scores": "0," * 200}, "scores", "too_long"),
        ("settle", {"uma": "50,10,-10,-30"}, "uma", "uma_unbalanced"),
        ("settle", {"uma": "20,-20"}, "uma", "uma_count"),
        ("settle", {"uma": "big"}, "uma", "invalid"),
        ("settle", {"start_points": 25050}, "start_points", "not_hundreds"),
        ("settle", {"preset": "ema", "players": 3}, "players", "preset_needs_four"),
        ("settle", {"chip_value": 1, "chips1": 2}, "chips0", "chips_unbalanced"),
        ("settle", {"bust_bonus": 5, "busted_by3": 3}, "busted_by3", "invalid_choice"),
        ("settle", {"rules": "hk"}, "rules", "invalid_choice"),
        ("settle", {"name2": "x" * 41}, "name2", "too_long"),
        ("settle", {"rules": "mcr", "scores": "1,200,3,4,5"}, "scores", "score_count"),
        ("settle", {"rules": "mcr", "scores": "1.5,2,3,4"}, "scores", "not_whole"),
        ("overtake", {"rules": "mcr", "scores": "1,2,3"}, "scores", "score_count"),
        ("overtake", {"player": 4}, "player", "invalid_choice"),
        ("overtake", {"players": 3, "scores": "0,0,0", "dealer": 3}, "dealer", "unknown_player"),
        ("overtake", {"players": 3, "scores": "0,0,0", "place": 4}, "place", "unknown_place"),
        ("overtake", {"players": 3}, "scores", "score_count"),
        ("overtake", {"ask": "amount"}, "amount", "required"),
        ("overtake", {"amount": "7750"}, "amount", "not_hundreds"),
    ],
)
def test_refusals(client, what, query, parameter, code):
    response = ask(client, what, **{"scores": SCORES, **query})
    assert response.status_code == 400
    assert response.json()["errors"][parameter][0]["code"] == code


@pytest.mark.parametrize(
    ("query", "self_drawn", "discard"),
    [
        (
            {"scores": "34000,30000,20000,15000", "honba": 1, "sticks": 1},
            2400,
            [1300, None, 2900, 2900],
        ),
        ({"scores": "37600,30000,20000,12400", "kiriage": 1}, 6400, [3900, None, 8000, 8000]),
        ({"scores": "43000,35000,27000", "players": 3}, 9000, [4500, None, 12000]),
        ({"scores": "70000,10000,10000,10000"}, None, [32000, None, None, None]),
    ],
)
def test_reaching_first_place(client, query, self_drawn, discard):
    answer = ask(client, "overtake", player=1, **query).json()
    assert (answer["self"], answer["discard"]) == (self_drawn, discard)


@pytest.mark.parametrize(
    "typed", ["5,120,-25,-100", "５、１２０、－２５、－１００", "5 120 -25 -100"]
)
def test_mcr_commas_always_separate(client, typed):
    answer = ask(client, "settle", rules="mcr", scores=typed).json()
    assert answer == {
        "places": [2, 1, 3, 4],
        "results": [2, 4, 1, 0],
        "scores": [5, 120, -25, -100],
    }


def test_mcr_targets(client):
    answer = ask(client, "overtake", rules="mcr", scores="0,0,-20,20", player=2).json()
    assert (answer["self"], answer["discard"]) == (8, [9, 9, None, 8])


def test_landing_counts_the_bust_bonus(client):
    # 8,000 off the last player: 38,000 is second, so 8 + 10 of uma + 10 for the bust.
    query = {"scores": "45000,30000,18000,7000", "player": 1, "result": 28, "bust_bonus": 10}
    (win,) = [each for each in ask(client, "overtake", **query).json()["wins"] if each["from"] == 3]
    assert win["amount"] == 8000


def test_a_result_that_no_win_gives(client):
    answer = ask(client, "overtake", scores="50000,16100,17900,16000", player=1, result=7).json()
    assert (answer["wins"], answer["nearest"][0]["result"]) == ([], 8.1)


@pytest.mark.parametrize("typed", ["2600 all", "2,600ALL", "２６００オール", "各2600", "2600/2600"])
def test_a_dealers_self_draw_as_it_is_called(client, typed):
    wins = ask(client, "overtake", amount=typed).json()["wins"]
    assert [win["payments"] for win in wins] == [[2600, 2600, 2600]]


@pytest.mark.parametrize("typed", ["300-500", "500/300", "300,500", "300 500", "300・500"])
def test_a_split_as_it_is_called(client, typed):
    (win,) = ask(client, "overtake", amount=typed).json()["wins"]
    assert win["hands"] == [{"han": 1, "fu": 30}]
