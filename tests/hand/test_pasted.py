"""Pasted hands, through the API: the forms must hand the text to the notation as it is."""

import pytest


def ask(client, hand, **more):
    return client.get(
        "/api/v1/hand", {"rules": "riichi", "lang": "en", "hand": hand, **more}
    ).json()


@pytest.mark.parametrize(
    ("pasted", "clean"),
    [
        ("①②③一二三四五六七八九萬東東", "123p123456789m11z"),
        ("二三四④⑤⑥789東東東白白", "234m456p789s11155z"),
        ("[123m，1]456p789s555z22z", "[123m]456p789s555z22z"),
        ("https://tenhou.net/2/?q=123m456p789s11122z", "123m456p789s11122z"),
    ],
)
def test_a_pasted_hand_scores_as_the_clean_one(client, pasted, clean):
    answer = ask(client, pasted, dora="③")
    assert answer["state"] == "win"
    assert answer == ask(client, clean, dora="3p")


@pytest.mark.parametrize(
    ("pasted", "words"),
    [
        ("1s+1s+123m456p789s666z", "claimed sets after a +"),
        ("[1111p][123m,1]789s555z22z", "(1111p) if it is concealed"),
        ("1111p 2222m 3333s 4444z 55z", "write (1111p) for a concealed one or [1111p]"),
    ],
)
def test_text_that_could_be_two_hands_says_why(client, pasted, words):
    (error,) = ask(client, pasted)["errors"]["hand"]
    assert words in error["message"]
