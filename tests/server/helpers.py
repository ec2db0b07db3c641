"""Clients of a real server, and its command line."""

import json
import os
import re
import socket
import ssl
import subprocess
import sys
import time
from contextlib import contextmanager
from http.client import HTTPResponse
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import HTTPSHandler, Request, build_opener, urlopen

from benchmarks.load.tables import HIDDEN_INPUT
from benchmarks.server import ROOT, site_environment

COMMAND = [sys.executable, "-m", "mahjong_site.serve"]


def manage(data_dir, *arguments, launcher=(), **variables):
    return subprocess.run(
        [*launcher, *COMMAND, *arguments],
        env=site_environment(data_dir, **variables),
        cwd=ROOT,
        capture_output=True,
        text=True,
        timeout=120,
    )


@contextmanager
def another_worker(data_dir, **variables):
    """Yields a function that runs a statement in another process, on the same database."""
    script = (
        "import sys; from mahjong_site.serve import set_up; set_up()\n"
        "from calculator.push.topics import *\n"
        "for line in sys.stdin: exec(line); print(flush=True)"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    environment = site_environment(data_dir, **variables)
    with subprocess.Popen([sys.executable, "-c", script], env=environment, cwd=ROOT, **pipes) as it:

        def run(statement):
            print(statement, file=it.stdin, flush=True)
            assert it.stdout.readline() == "\n"

        yield run


def new_topic():
    return os.urandom(16).hex()


def until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def sending(site, request, *headers, body=b""):
    """A connection that has sent this much, and has not yet read its answer."""
    wire = socket.create_connection(("127.0.0.1", int(site.url.rpartition(":")[2])), timeout=40)
    lines = [f"{request} HTTP/1.1", "Host: localhost", *headers, "", ""]
    wire.sendall("\r\n".join(lines).encode() + body)
    return wire


def answer(wire):
    response = HTTPResponse(wire)
    response.begin()
    text = response.read().decode()
    is_json = text and "json" in response.getheader("Content-Type", "")
    return response.status, json.loads(text) if is_json else text


def status_of(url):
    try:
        with urlopen(url, timeout=40) as response:
            return response.status
    except HTTPError as error:
        return error.code


def place_in(page):
    """What a sheet's form says about the hand that it is for."""
    return dict(HIDDEN_INPUT.findall(page))


class Visitor:
    def __init__(self, url, certificate=None):
        trust = HTTPSHandler(context=ssl.create_default_context(cafile=certificate))
        self.url, self.opener = url, build_opener(trust)

    def read(self, path, fields=None, **headers):
        body = fields and urlencode(fields).encode()
        request = Request(self.url + path, body, {"Origin": self.url} | headers)
        with self.opener.open(request, timeout=40) as self.last:
            return self.last.read().decode()

    def change(self, sheet, **fields):
        reply = self.read(sheet, {"id": new_topic()} | fields, Outbox="server")
        assert json.loads(reply)["outcome"] == "saved"

    def record(self, sheet, points):
        hand = {"winner": 1, "from": 2, "usual": "other", "points": points, "answer": "another"}
        self.change(sheet, action="save", **place_in(self.read(sheet)), **hand)

    def start(self, name="阿明"):
        sheet = f"/en/sheet/{new_topic()}/"
        self.change(sheet, action="start", table="rules=mcr", name0=name)
        self.record(sheet, 24)
        return sheet

    def points(self, sheet):
        export = self.read(f"{sheet}sheet.json")
        assert "阿明" in export
        return [int(points) for points in re.findall(r'"points": ?(\d+)', export)]
