"""A phone without JavaScript: it reads a sheet's page, and sends that page's own forms."""

import re
from html import unescape
from urllib.parse import urlencode

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from calculator.sheet import sheets
from calculator.sheet.keys import Links

NAMES = ("Ann", "Bob", "Cy", "Di")


def hidden_inputs(html):
    found = re.findall(r'type="hidden" name="([^"]*)" value="([^"]*)"', html)
    return {name: unescape(text) for name, text in found}


class Phone:
    def __init__(self, path="/en/sheet/"):
        self.client, self.path = Client(enforce_csrf_checks=True), path
        self.open()

    def open(self, **query):
        query = {name.rstrip("_"): value for name, value in query.items()}
        self.response = self.client.get(self.path, query)
        return self

    @property
    def page(self):
        return self.response.content.decode()

    @property
    def text(self):
        return " ".join(unescape(re.sub("<[^>]*>", " ", self.page)).split())

    def form(self, form_id="entry-form", **fields):
        """The hidden inputs of the form with that id, and what a player adds to them."""
        held = hidden_inputs(self.page.partition(f'id="{form_id}"')[2].partition("</form>")[0])
        button = {"action": "save"} if form_id == "entry-form" else {}
        lists = {f"{name}[]": v for name, v in fields.items() if isinstance(v, list)}
        plain = {name.rstrip("_"): v for name, v in fields.items() if not isinstance(v, list)}
        return held | button | lists | plain

    def send(self, data, below=""):
        self.response = self.client.post(self.path + below, data, follow=True)
        if self.response.redirect_chain:
            self.path = re.split("[?#]", self.response.redirect_chain[-1][0])[0]
        return self.response.status_code

    def post(self, form_id="entry-form", **fields):
        return self.send(self.form(form_id, **fields))

    def answer(self, label):
        """Taps a button on the page that asks a question."""
        (form,) = [each for each in self.page.split("</form>") if f">{label}</button>" in each]
        assert self.send(hidden_inputs(form)) == 200
        return self

    def do(self, form_id="entry-form", **fields):
        """A test plays faster than a table, so it says at once that each hand is another."""
        status = self.post(form_id, **{"answer": "another", **fields})
        assert status == 200, re.findall('(?:<li|"alert")>([^<]+)', self.page)
        return self

    def win(self, winner, discarder, usual, **more):
        discarder = "none" if discarder is None else discarder
        return self.do(winner=winner, from_=discarder, usual=usual, **more)

    def upload(self, content):
        export = SimpleUploadedFile("sheet.json", content)
        return self.post("start", action="import", export=export)

    def file(self, ending):
        return self.client.get(f"{self.path}sheet.{ending}").content

    def row(self, index=0):
        return self.night.current.lines[index].id

    @property
    def links(self):
        return Links.of(self.path.split("/")[-2], writes="/watch/" not in self.path)

    @property
    def night(self):
        return sheets.load(self.links.locator)

    @property
    def scores(self):
        return list(self.night.current.state.scores)


@pytest.fixture
def phone(db):
    return Phone


@pytest.fixture
def start(phone):
    def start(rules, names=NAMES, **table):
        boxes = {f"name{player}": name for player, name in enumerate(names)}
        return phone().do("start", table=urlencode({"rules": rules, **table}), **boxes)

    return start
