"""A visitor who checks every answer. docs/limits.md says how to keep one at it for longer."""

import json
import os
import re
import socket
import time
from collections import Counter
from html import unescape
from http.client import HTTPResponse
from itertools import count, takewhile
from urllib.parse import urlsplit

import jsonschema_rs
import pytest
from django.test import Client

from benchmarks.server import running_site
from tests.bad_input.mistyping import MARKUP, Typist

SECONDS = float(os.environ.get("FUZZ_SECONDS", 0))
SEED = os.environ.get("FUZZ_SEED", "")
CSRF = "a" * 32
CHINESE = re.compile("[\u4e00-\u9fff]")
FOR_SCRIPTS = re.compile(r'\sdata-[a-z-]+="[^"]*"')  # which fill these in
UNFILLED = re.compile(r"\{[a-z_]+(?::,)?\}|%\([a-z_]+\)[sd]")
SHOWN_ERROR = re.compile(r'class="(?:[^"]* )?error[^>]*>([^<]*[^<\s][^<]*)')


class Visitor:
    def __init__(self, url):
        self.url, self.typist, self.statuses = url, Typist(), Counter()
        self.slowest = (0, "")
        self.language = "en"

    def rounds(self, name, usual):
        """`usual` of them, or as many as FUZZ_SECONDS allow. Each has a seed of its own."""
        end = time.monotonic() + SECONDS
        numbers = takewhile(lambda _: time.monotonic() < end, count()) if SECONDS else range(usual)
        for number in numbers:
            self.typist.seed(f"{SEED}/{name}/{number}")
            self.typist.begin()
            self.language = self.typist.choice(["zh-hans", "zh-hant", "en"])
            yield self.typist

    def _in_process(self, method, target, body, headers):
        path, _, query = target.encode().decode("latin-1").partition("?")
        kind = headers.pop("Content-Type")
        client = Client(enforce_csrf_checks=True)
        extra = {"QUERY_STRING": query, "HTTP_COOKIE": headers.pop("Cookie")}
        response = client.generic(method, path, body, kind, headers=headers, **extra)
        return response.status_code, response.headers, response.content

    def _on_the_wire(self, method, target, body, headers):
        address = urlsplit(self.url)
        headers |= {"Host": address.netloc, "Content-Length": len(body)}
        lines = [f"{method} {target} HTTP/1.1", *(f"{k}: {v}" for k, v in headers.items())]
        with socket.create_connection((address.hostname, address.port), timeout=60) as wire:
            wire.sendall("\r\n".join([*lines, "", ""]).encode() + body)
            response = HTTPResponse(wire, method=method)
            response.begin()
            return response.status, response.headers, response.read()

    def ask(self, target, method="GET", body=b"", **more):
        headers = {
            "Content-Type": "application/x-www-form-urlencoded",
            "Cookie": f"csrftoken={CSRF}",
            "X-CSRFToken": CSRF,
            "X-Forwarded-For": f"192.0.2.{self.typist.randrange(256)}",
        } | {name.replace("_", "-"): text for name, text in more.items()}
        began = time.perf_counter()
        send = self._on_the_wire if self.url else self._in_process
        self.status, self.headers, content = send(method, target, body, headers)
        self.asked = f"{method} {target[:2000]} {more} {body[:2000]}"
        self.slowest = max(self.slowest, (time.perf_counter() - began, self.asked))
        self.statuses[self.status] += 1
        self.text = content.decode()
        self._check()
        return self.status

    def _check(self):
        assert self.status < 500, self.asked
        kind, errors = self.headers.get("Content-Type", ""), []
        if "json" in kind and self.text:
            answer = json.loads(self.text, parse_constant=pytest.fail)
            errors = [
                error["message"] for each in answer.get("errors", {}).values() for error in each
            ]
            if answer.get("outcome") in ("refused", "question"):
                errors.append(answer["message"])
        elif "html" in kind:
            assert MARKUP not in self.text, self.asked
            errors = [unescape(text) for text in SHOWN_ERROR.findall(self.text)]
            for state in re.findall('<script id="state"[^>]*>(.*?)</script>', self.text):
                errors += json.loads(state)["errors"].values()
        if "javascript" not in kind:
            assert not UNFILLED.findall(FOR_SCRIPTS.sub("", self.text)), self.asked
        for message in errors if self.language else ():
            words = re.compile("[a-z]{2} ") if self.language == "en" else CHINESE
            assert words.search(message), (message, self.asked)
            assert "{}" not in message, (message, self.asked)


@pytest.fixture(scope="session")
def production_url(tmp_path_factory):
    if not SECONDS:
        yield ""
        return
    with running_site(tmp_path_factory.mktemp("fuzz"), PROXY_COUNT="1") as site:
        yield site.url


@pytest.fixture
def visitor(db, settings, production_url):
    settings.PROXY_COUNT = 1  # so that the rate of new sheets is shared among many addresses
    visitor = Visitor(production_url)
    yield visitor
    seconds, asked = visitor.slowest
    print(f"\n{dict(visitor.statuses)}; slowest {seconds:.2f} s: {asked:.150}")


@pytest.fixture(scope="session")
def description():
    return Client().get("/api/v1/openapi.json").json()


@pytest.fixture(scope="session")
def conforms(description):
    """Checks a visitor's last answer against the API's description."""
    validators = {}

    def check(visitor, call):
        if (key := (call, str(visitor.status))) not in validators:
            (operation,) = description["paths"][f"/api/v1/{call}"].values()
            schema = operation["responses"][key[1]]["content"]["application/json"]["schema"]
            whole = schema | {"components": description["components"]}
            validators[key] = jsonschema_rs.Draft202012Validator(whole)
        assert validators[key].is_valid(json.loads(visitor.text)), (visitor.asked, visitor.text)

    return check
