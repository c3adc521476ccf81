"""A minimal HTTP client, which costs the benchmark almost no time.

A full client would share the server's processors. Its own delay, added to both sides of a ratio,
would flatter Trickbox.
"""

import asyncio
import gzip
import json
import re
from collections.abc import AsyncIterator
from typing import Any, Self
from uuid import uuid4

from appliance.cli.simulation.http_clients import Browser
from benchmarks.services import HOST


class RawConnection:
    """A keep-alive HTTP connection to the API."""

    def __init__(self, port: int, browser: Browser | None = None) -> None:
        cookies = browser.http.cookies.items() if browser else ()
        self._port, self._cookies = port, "; ".join(f"{name}={value}" for name, value in cookies)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    async def open(self) -> Self:
        self._reader, self._writer = await asyncio.open_connection(HOST, self._port)
        return self

    def close(self) -> None:
        self._writer.close()

    async def request(self, path: str, body: object = None) -> bytes:
        """Sends a GET, or a POST if there is a body, and returns the response's bytes."""
        head = await self._send(path, body)
        length = re.search(rb"content-length: (\d+)", head)
        return await self._reader.readexactly(int(length[1]) if length else 0)

    async def events(self, path: str) -> AsyncIterator[None]:
        """Yields once for each server-sent event."""
        await self._send(path, None)
        while line := await self._reader.readline():
            if line.startswith(b"data"):
                yield

    async def _send(self, path: str, body: object) -> bytes:
        # The server closed the connection because it was idle for too long.
        if self._reader.at_eof():
            self.close()
            await self.open()
        content = "" if body is None else json.dumps(body)
        request = (
            f"{'POST' if content else 'GET'} /api/v1{path} HTTP/1.1\r\nHost: {HOST}\r\n"
            f"Cookie: {self._cookies}\r\nIdempotency-Key: {uuid4()}\r\nAccept-Encoding: gzip\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n{content}"
        )
        self._writer.write(request.encode())
        head = await self._reader.readuntil(b"\r\n\r\n")
        if not head.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(f"{path}: {head.splitlines()[0].decode()}")
        return head


def decoded(reply: bytes) -> Any:
    """Parses a JSON response, which may be gzipped."""
    return json.loads(gzip.decompress(reply) if reply.startswith(b"\x1f\x8b") else reply)
