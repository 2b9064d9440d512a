"""Logging in once, and keeping the login, the keys and the encryption store together."""

import json
import logging
import os
import secrets
import sys
from contextlib import suppress
from dataclasses import dataclass, field
from getpass import getpass
from pathlib import Path

import aiohttp
from nio import AsyncClient, AsyncClientConfig
from nio.store import SqliteStore
from peewee import DatabaseError

from fate_engine.core.codec import decode
from fate_generator.problems import Failure
from fate_matrix.client.api import Api, MatrixError, as_dict, as_str, path, server_of
from fate_matrix.client.key_store import KeyKeepingClient
from fate_matrix.client.signing import USAGES, own_keys
from fate_runtime.storage.database import dump
from fate_runtime.storage.store import private_folder

log = logging.getLogger(__name__)
_LOGIN_SECONDS = 20


@dataclass
class Session:
    homeserver: str
    user: str
    device: str = ""
    token: str = field(default="", repr=False)
    pickle_key: str = field(default_factory=secrets.token_hex, repr=False)
    seeds: dict[str, str] = field(
        default_factory=lambda: {usage: secrets.token_hex(32) for usage in USAGES}, repr=False
    )
    format: int = 1


def password_for(user: str, why: str) -> str:
    if password := os.environ.get("FATE_MATRIX_PASSWORD"):
        return password
    if not sys.stdin or not sys.stdin.isatty():
        raise Failure(f"{why} Set FATE_MATRIX_PASSWORD or FATE_MATRIX_TOKEN, or run this in a terminal.")
    return getpass(f"{why} Password for {user}: ")


async def discover(server: str, scheme: str = "https") -> str:
    url = f"{scheme}://{server}/.well-known/matrix/client"
    with suppress(aiohttp.ClientError, TimeoutError, ValueError):
        async with aiohttp.request("GET", url, timeout=aiohttp.ClientTimeout(_LOGIN_SECONDS)) as response:
            found = as_dict(as_dict(await response.json(content_type=None)).get("m.homeserver")).get("base_url")
            if as_str(found).startswith(("https://", "http://")):
                return str(found).rstrip("/")
    raise Failure(f"{url} does not say where that server is. Give its address with --homeserver.")


class Account:
    def __init__(self, data: Path) -> None:
        self.folder = private_folder(data / "matrix")
        self._file = self.folder / "session.json"
        self.session: Session

    async def connect(self, homeserver: str | None, user: str | None) -> AsyncClient:
        self.session = session = await self._session_for(homeserver, user)
        why = "The first run needs a login." if not session.device else "The saved login is no longer valid."
        if session.token:
            if client := self._open_store(existing=True):
                if not await self._is_logged_out(client):
                    self._save()
                    return client
                await client.close()
            else:
                why = "The encryption store is lost, so the bot must log in as a new device."
        return await self._log_in(why)

    async def _session_for(self, homeserver: str | None, user: str | None) -> Session:
        if not self._file.exists():
            if not user:
                raise Failure("The first run needs --user, such as @fate:example.org.")
            return Session(homeserver or await discover(server_of(user)), user)
        try:
            session = decode(Session, json.loads(self._file.read_bytes()))
        except ValueError:
            raise Failure(f"{self._file} is damaged, or from a newer Fatewright. Delete it to log in anew.") from None
        if user and user.lower() != session.user.lower():
            raise Failure(f"{self.folder.parent} belongs to {session.user}. Give {user} its own folder with --data.")
        session.homeserver = homeserver or session.homeserver
        return session

    def _new_client(self) -> AsyncClient:
        config = AsyncClientConfig(
            store=SqliteStore,
            store_name=f"keys-{self.session.device.encode().hex()}.db",
            pickle_key=self.session.pickle_key,
            max_limit_exceeded=0,
            max_timeouts=0,
        )
        return KeyKeepingClient(self.session.homeserver, self.session.user, store_path=str(self.folder), config=config)

    def _open_store(self, existing: bool) -> AsyncClient | None:
        client = self._new_client()
        file = self.folder / client.config.store_name
        if existing and not (file.exists() and file.stat().st_size):
            return None
        file.touch(mode=0o600)
        try:
            client.restore_login(self.session.user, self.session.device, self.session.token)
        except (DatabaseError, ValueError) as error:
            if not existing or "full" in str(error) or "I/O" in str(error):
                raise Failure(f"Cannot use the encryption store {file}: {error}.") from None
            return None
        return client

    async def _is_logged_out(self, client: AsyncClient) -> bool:
        try:
            await Api(client).call("GET", path("account", "whoami"), seconds=_LOGIN_SECONDS)
        except MatrixError as error:
            return error.code == "M_UNKNOWN_TOKEN"  # a server that is down is waited for, later
        return False

    async def _log_in(self, why: str) -> AsyncClient:
        session, old_token, old_device = self.session, self.session.token, self.session.device
        api = Api(self._new_client())
        try:
            await api.call("GET", path("versions", base="client"), seconds=_LOGIN_SECONDS)
            token = os.environ.get("FATE_MATRIX_TOKEN", "").strip()
            if token and token != old_token:
                await self._adopt_token(api, token)
            else:
                await self._use_password(api, password_for(session.user, why))
            client = self._open_store(existing=False)
            assert client is not None
            self._save()
            if old_token and old_device != session.device:
                api.client.access_token = old_token
                with suppress(MatrixError):  # so that nobody goes on encrypting for the lost device
                    await api.call("POST", path("logout"), {})
        except MatrixError as error:
            raise Failure(self._explain(error)) from None
        finally:
            await api.client.close()
        log.info("Logged in as a new device, %s.", session.device)
        return client

    async def _use_password(self, api: Api, password: str) -> None:
        request = {
            "type": "m.login.password",
            "identifier": {"type": "m.id.user", "user": self.session.user},
            "password": password,
            "initial_device_display_name": "Fatewright",
        }
        answer = await api.call("POST", path("login"), request, _LOGIN_SECONDS)
        self.session.user, self.session.device, self.session.token = (
            answer["user_id"],
            answer["device_id"],
            answer["access_token"],
        )

    async def _adopt_token(self, api: Api, token: str) -> None:
        api.client.access_token, api.client.user_id = token, self.session.user
        owner = await api.call("GET", path("account", "whoami"), seconds=_LOGIN_SECONDS)
        if owner["user_id"] != self.session.user:
            raise Failure(f"FATE_MATRIX_TOKEN belongs to {owner['user_id']}, not to {self.session.user}.")
        device = owner.get("device_id")
        if not device or device in (await own_keys(api))["device_keys"].get(self.session.user, {}):
            raise Failure("FATE_MATRIX_TOKEN must come from a fresh login that no other app uses. Or use the password.")
        self.session.device, self.session.token = device, token

    def _explain(self, error: MatrixError) -> str:
        server = self.session.homeserver
        if error.code == "M_FORBIDDEN":
            return f"{server} refused the login for {self.session.user}: wrong user id or password."
        if error.code == "M_UNKNOWN_TOKEN":
            return f"{server} does not accept FATE_MATRIX_TOKEN."
        if error.retry_after:
            return f"{server} has had too many logins. Try again in {error.retry_after:.0f} seconds."
        if error.code and error.code != "M_UNRECOGNIZED":
            return f"{server} refused the login: {error}"
        return f"Cannot reach a Matrix server at {server}: {error}."

    def _save(self) -> None:
        scratch = self._file.with_suffix(".new")
        with open(scratch, "w", opener=lambda name, flags: os.open(name, flags, 0o600)) as stream:
            stream.write(dump(self.session))
            stream.flush()
            os.fsync(stream.fileno())
        scratch.replace(self._file)
