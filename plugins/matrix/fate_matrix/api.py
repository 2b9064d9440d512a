"""Plain requests to the homeserver. nio's own calls sleep, retry and hide statuses; these only raise."""

import asyncio
import json
import random
from collections.abc import Awaitable, Callable, Iterator
from itertools import islice
from typing import Any, TypeVar
from urllib.parse import quote, urlencode

import aiohttp
from nio import AsyncClient

T = TypeVar("T")
Json = dict[str, Any]
_SECONDS = 60


class MatrixError(Exception):
    """Status 0 means that no whole answer came."""

    def __init__(self, status: int, body: Json) -> None:
        self.status, self.body = status, body
        self.code = str(body.get("errcode", ""))
        super().__init__(str(body.get("error") or f"HTTP {status}")[:200])

    @property
    def permanent(self) -> bool:
        """Not a 401, since what waits is still wanted after the next login. Nor a refusal without a Matrix
        error code, which is how some proxies say that the server is down."""
        return self.status == 413 or (bool(self.code) and 400 <= self.status < 500 and self.status not in (401, 429))

    @property
    def retry_after(self) -> float | None:
        if self.status != 429:
            return None
        wait = self.body.get("retry_after_ms")
        return max(wait / 1000, 0.05) if isinstance(wait, (int, float)) else 5


def backoff() -> Iterator[float]:
    delay = 0.25
    while True:
        yield delay * random.uniform(0.8, 1.2)
        delay = min(delay * 2, 15)


async def pause(error: Exception, delays: Iterator[float]) -> None:
    await asyncio.sleep(getattr(error, "retry_after", None) or next(delays))


async def with_retries(work: Callable[[], Awaitable[T]]) -> T:
    """For work that others wait behind: it gets about a minute."""
    for delay in islice(backoff(), 9):
        try:
            return await work()
        except MatrixError as error:
            if error.permanent:
                raise
            await asyncio.sleep(error.retry_after or delay)
    return await work()


def path(*segments: str, base: str = "client/v3", **query: object) -> str:
    given = {name.rstrip("_"): value for name, value in query.items() if value is not None}
    return (
        f"/_matrix/{base}/"
        + "/".join(quote(each, safe="") for each in segments)
        + (f"?{urlencode(given)}" if given else "")
    )


def as_dict(value: object) -> Json:
    """Anyone in a room can send any JSON."""
    return value if isinstance(value, dict) else {}


def as_text(value: object) -> str:
    return value if isinstance(value, str) else ""


class Api:
    def __init__(self, client: AsyncClient) -> None:
        self.client = client

    async def fetch(
        self,
        method: str,
        url: str,
        body: bytes | None = None,
        media_type: str = "application/json",
        seconds: float = _SECONDS,
        limit: int | None = None,
    ) -> bytes:
        """The response's body. With a limit, reading stops soon after it is passed."""
        headers = {"Content-Type": media_type}
        if self.client.access_token:
            headers["Authorization"] = f"Bearer {self.client.access_token}"
        content = bytearray()
        try:
            async with await self.client.send(method, url, body, headers, timeout=seconds) as response:
                async for chunk in response.content.iter_any():
                    content += chunk
                    if limit and len(content) > limit:
                        break
        except (aiohttp.ClientError, TimeoutError, OSError) as error:
            reason = getattr(error, "os_error", error)
            raise MatrixError(0, {"error": _describe(reason)}) from None
        if response.status >= 300:
            answer = _parse(content) or {}
            if response.headers.get("Retry-After", "").isdecimal():
                answer.setdefault("retry_after_ms", 1000 * int(response.headers["Retry-After"]))
            raise MatrixError(response.status, answer)
        return bytes(content)

    async def call(self, method: str, url: str, body: Json | None = None, seconds: float = _SECONDS) -> Json:
        content = await self.fetch(method, url, None if body is None else json.dumps(body).encode(), seconds=seconds)
        answer = _parse(content)
        if answer is None:
            raise MatrixError(0, {"error": "the answer was not Matrix's JSON"})
        return answer


def _parse(content: bytes | bytearray) -> Json | None:
    try:
        answer = json.loads(content)
    except ValueError:
        return None
    return answer if isinstance(answer, dict) else None


def _describe(error: Exception) -> str:
    if isinstance(error, ConnectionRefusedError):
        return "connection refused"
    if isinstance(error, TimeoutError):
        return "no answer in time"
    return getattr(error, "strerror", None) or type(error).__name__
