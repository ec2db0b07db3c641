"""A club's organiser, who sends changes as the outbox does and reads the pages."""

import re
from html import unescape
from urllib.parse import urlencode

import pytest
from django.test import Client

from calculator.club import clubs
from calculator.sheet import keys
from calculator.sheet.keys import Links

NINE = ["Ann", "Bob", "Cy", "Di", "Eve", "Fay", "Gus", "Hal", "Ivy"]


def plain(html):
    return " ".join(unescape(re.sub("<[^>]*>", " ", html)).split())


def send(path, **fields):
    data = {"id": keys.new_key(), **{name.rstrip("_"): text for name, text in fields.items()}}
    return Client().post(path, data, headers={"Outbox": "server"}).json()


def do(path, **fields):
    reply = send(path, **fields)
    assert reply["outcome"] == "saved", reply
    return reply


def start_sheet(names, rules="riichi", **table):
    path = f"/en/sheet/{keys.new_key()}/"
    boxes = {f"name{seat}": name for seat, name in enumerate(names)}
    do(path, action="start", table=urlencode({"rules": rules, **table}), **boxes)
    return path


def win(sheet, winner, discarder, usual="han=5", **more):
    do(sheet, action="save", winner=winner, from_=discarder, usual=usual, answer="another", **more)


def stop(sheet):
    do(sheet, action="save", kind="stop")


class Organiser:
    def __init__(self, path):
        self.path = path

    @property
    def links(self):
        return Links.of(self.path.split("/")[-2])

    @property
    def watch_path(self):
        return f"/en/club/watch/{self.links.watching}/"

    @property
    def club(self):
        return clubs.load(self.links.locator)

    def get(self, below="", **query):
        response = Client().get(self.path + below, query)
        assert response.status_code == 200
        return response.content.decode()

    def send(self, action, **fields):
        return send(self.path, action=action, **fields)

    def do(self, action, **fields):
        return do(self.path, action=action, **fields)

    def number(self, name):
        return self.club.roster.find(name)

    @property
    def round(self):
        return re.search('name="round" value="([0-9]*)"', self.get())[1]

    def seat(self, names, action="seat", **fields):
        here = ",".join(str(self.number(name)) for name in names)
        return self.send(action, here=here, round=self.round, **fields)

    @property
    def tables(self):
        """The names at each table, and the path of its sheet."""
        cards = re.findall('class="club-table felt">(.*?)</section>', self.get(), re.DOTALL)
        return [
            (
                re.findall("<li><span>(.*?)</span>", card),
                (re.findall('"(/en/sheet/.*?)"', card) or [""])[0],
            )
            for card in cards
        ]

    @property
    def waiting(self):
        found = re.search('id="waiting"(.*?)</p>', self.get(), re.DOTALL)
        return re.findall("<span>(.*?)</span>", found[1]) if found else []

    def send_scores(self, scores, **fields):
        for seat, (name, score) in enumerate(scores.items()):
            fields |= {f"member{seat}": "new", f"name{seat}": name, f"score{seat}": score}
        return self.send("scores", **fields)

    def scores(self, scores, **fields):
        reply = self.send_scores(scores, **fields)
        assert reply["outcome"] == "saved", reply

    def standings(self, period="all"):
        page = self.get("standings/", period=period)
        bodies = "".join(re.findall("<tbody>(.*?)</tbody>", page, re.DOTALL))
        return [plain(row) for row in bodies.split("</tr>")[:-1]]

    def player(self, name):
        return plain(self.get(f"player/{self.number(name)}/", period="all"))


@pytest.fixture
def start_club(db):
    def start(rules="riichi", names=NINE, zone="UTC", **table):
        query = urlencode({"rules": rules, **table})
        path = f"/en/club/{keys.new_key()}/"
        do(path, action="start", name="Tuesdays", names="\n".join(names), zone=zone, table=query)
        return Organiser(path)

    return start


@pytest.fixture
def club(start_club):
    """Under M.League's rules: 25,000 to start, 30,000 to return, and uma of 30 and 10."""
    return start_club(preset="m_league")
