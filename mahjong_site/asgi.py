"""One worker process: what it serves, and how it stops."""

import asyncio
import multiprocessing
import os
import signal
import threading
import time
from types import FrameType

from a2wsgi.asgi_typing import Receive, Scope, Send

from mahjong_site.worker import application as django  # sets Django up, so it comes first

# isort: split
from mahjong_site.gateway import Gateway
from mahjong_site.serve import STOP_SECONDS, close_database, raise_open_file_limit

_gateway = Gateway(django, most_watchers=raise_open_file_limit() * 3 // 4)


def _stop_waiting_on(number: signal.Signals, loop: asyncio.AbstractEventLoop) -> None:
    servers_handler = signal.getsignal(number)

    def handler(number: int, frame: FrameType | None) -> None:
        if not loop.is_closed():
            loop.call_soon_threadsafe(_gateway.stop_waiting)
        if callable(servers_handler):
            servers_handler(number, frame)

    signal.signal(number, handler)


def _stop_with_parent() -> None:
    """After `kill -9` of the command, nobody else would stop this worker and free its port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(STOP_SECONDS)
        os._exit(1)


async def _lifespan(receive: Receive, send: Send) -> None:
    await receive()
    checking = asyncio.create_task(_gateway.watchers.run())
    for number in (signal.SIGINT, signal.SIGTERM):
        _stop_waiting_on(number, asyncio.get_running_loop())
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    await send({"type": "lifespan.startup.complete"})

    await receive()
    checking.cancel()
    await asyncio.to_thread(close_database)
    await send({"type": "lifespan.shutdown.complete"})


async def application(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "http":
        await _gateway(scope, receive, send)
    else:
        await _lifespan(receive, send)
