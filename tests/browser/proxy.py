"""A bad line between a phone and the test's own site. It loses, delays or repeats requests."""

import socket
from contextlib import suppress
from enum import Enum, auto
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from urllib.parse import urlsplit

HOP_BY_HOP = {"connection", "keep-alive", "transfer-encoding"}


class Fault(Enum):
    NONE = auto()
    LOSE_REQUEST = auto()
    LOSE_ANSWER = auto()
    DELAY_REQUEST = auto()  # until release()
    DELAY_ANSWER = auto()
    REPEAT = auto()
    REPEAT_LATE = auto()  # a second copy arrives at release()


class Relay(BaseHTTPRequestHandler):
    """Each request has a connection of its own, so the browser never resends one by itself."""

    def relay(self):
        line = self.server
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        fault, released = line.fault_for(self.command, self.path), line.released
        if fault is Fault.LOSE_REQUEST:
            return
        if fault is Fault.DELAY_REQUEST:
            line.hold(released)
        if fault is Fault.REPEAT:
            self.forward(body).read()
        answer = self.forward(body)
        if fault is Fault.DELAY_ANSWER:
            line.hold(released)
        if fault is not Fault.LOSE_ANSWER:
            self.send_on(answer)
        if fault is Fault.REPEAT_LATE:
            self.connection.shutdown(socket.SHUT_WR)
            line.hold(released)
            self.forward(body).read()

    do_GET = do_POST = relay  # noqa: N815

    def forward(self, body):
        site = HTTPConnection(self.server.site)
        site.request(self.command, self.path, body, dict(self.headers) | {"Connection": "close"})
        return site.getresponse()

    def send_on(self, answer):
        self.send_response_only(answer.status)
        for name, value in answer.getheaders():
            if name.lower() not in HOP_BY_HOP:
                self.send_header(name, value)
        self.end_headers()
        while chunk := answer.read1():
            self.wfile.write(chunk)

    def handle(self):
        with suppress(OSError, HTTPException):  # the page has been closed or reloaded
            super().handle()


class Line(ThreadingHTTPServer):
    """Set `fault_for(method, path)` to choose what happens to each request."""

    request_queue_size = 64

    def __init__(self, site_url):
        super().__init__(("127.0.0.1", 0), Relay)
        self.site = urlsplit(site_url).netloc
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.released, self.holding = Event(), Event()
        self.mend()
        Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def hold(self, released):
        self.holding.set()
        released.wait()

    def release(self):
        """Lets everything that is being held go on its way."""
        released, self.released = self.released, Event()
        self.holding.clear()
        released.set()

    def spoil_posts(self, fault):
        self.fault_for = lambda method, path: fault if method == "POST" else Fault.NONE

    def cut(self):
        self.fault_for = lambda method, path: Fault.LOSE_REQUEST

    def mend(self):
        self.fault_for = lambda method, path: Fault.NONE
        self.release()

    def __exit__(self, *error):
        self.mend()
        self.shutdown()
        self.server_close()
