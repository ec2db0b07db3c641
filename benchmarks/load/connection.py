"""One kept-alive HTTP connection: light enough to share two cores with the server it loads."""

import asyncio
import gzip
from urllib.parse import urlencode, urlsplit

PATIENCE_SECONDS = 35  # as on a page that waits for news


class Connection:
    def __init__(self, url: str) -> None:
        self.server = urlsplit(url)
        self.streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def ask(
        self, url: str, headers: dict[str, str], body: str = "", expected: tuple[int, ...] = (200,)
    ) -> str:
        """Any other status, or a broken connection, ends the run with an error."""
        if not self.streams:
            self.streams = await asyncio.open_connection(self.server.hostname, self.server.port)
        reader, writer = self.streams
        usual = {"Host": self.server.netloc, "Accept-Encoding": "gzip", "Content-Length": len(body)}
        lines = "".join(f"{name}: {value}\r\n" for name, value in (usual | headers).items())
        writer.write(f"{'POST' if body else 'GET'} {url} HTTP/1.1\r\n{lines}\r\n{body}".encode())
        async with asyncio.timeout(PATIENCE_SECONDS):
            status, *rest = (await reader.readuntil(b"\r\n\r\n")).decode().lower().splitlines()
            got = dict(line.split(": ", 1) for line in rest if line)
            content = await reader.readexactly(int(got.get("content-length", 0)))
        if int(status.split()[1]) not in expected:
            raise RuntimeError(f"{status} for {url}")
        return (gzip.decompress(content) if "content-encoding" in got else content).decode()

    async def change(self, url: str, fields: dict[str, str]) -> str:
        """As the outbox sends it. A 409 is a question."""
        headers = {"Outbox": "server", "Content-Type": "application/x-www-form-urlencoded"}
        return await self.ask(url, headers, urlencode(fields), (200, 409))

    def __enter__(self) -> "Connection":
        return self

    def __exit__(self, *error: object) -> None:
        if self.streams:
            self.streams[1].close()
