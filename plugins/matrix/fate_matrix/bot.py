"""The bot of our own: the sync loop around the plugin."""

import asyncio
import json
import logging
import random
import signal
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from typing import NamedTuple

from nio import AsyncClient, SyncResponse

from fate_generator.problems import Failure
from fate_matrix.account import Account, password_for
from fate_matrix.api import Api, Json, MatrixError, as_dict, backoff, path, pause
from fate_matrix.health import heartbeat_file
from fate_matrix.invites import server_of
from fate_matrix.plugin import Plugin, claim_folder
from fate_matrix.signing import cross_sign
from fate_runtime.games import Games
from fate_runtime.narrator.model import Model
from fate_runtime.rulebook import Rulebook
from fate_runtime.store import Store, StoreError

log = logging.getLogger(__name__)
_POLL_SECONDS = 30
_FULL_SYNC_SECONDS = 600
_HEAD_START_SECONDS = 0.1  # for replies, which would otherwise queue behind our next sync at the server
_WATCH_SECONDS = 0.4
_NOTHING = {"not_types": ["*"]}
_FILTER = json.dumps(
    {
        "presence": _NOTHING,
        "account_data": _NOTHING,
        "room": {"ephemeral": _NOTHING, "account_data": _NOTHING, "timeline": {"limit": 20}},
    },
    separators=(",", ":"),
)


class BotOptions(NamedTuple):
    data: Path
    homeserver: str | None
    user: str | None
    allow: tuple[str, ...]
    flood_limit: int
    reset_cross_signing: bool


async def run(rulebook: Rulebook, options: BotOptions, model: Model | None) -> None:
    """Until SIGTERM or Ctrl-C. Every step is a transaction, so stopping needs no ceremony."""
    task = asyncio.current_task()
    assert task is not None
    for stop in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(stop, task.cancel)
    try:
        await _serve(rulebook, options, model)
    except asyncio.CancelledError:
        log.info("Stopped.")


async def _serve(rulebook: Rulebook, options: BotOptions, model: Model | None) -> None:
    async with AsyncExitStack() as stack:
        stack.callback(claim_folder(options.data).release)
        stack.callback(heartbeat_file(options.data).unlink, missing_ok=True)
        games = Games(Store(options.data), rulebook, narrator=model.description if model else "")
        account = Account(options.data)
        client = await account.connect(options.homeserver, options.user)
        stack.push_async_callback(client.close)
        if model:
            stack.push_async_callback(model.close)
        allow = options.allow or (server_of(client.user_id),)
        plugin = Plugin(client, games, model, allow)
        plugin.answers.flood_limit = options.flood_limit
        stack.push_async_callback(plugin.close)
        log.info(
            "%s (device %s) on %s, with the rules “%s”.",
            client.user_id,
            client.device_id,
            client.homeserver,
            rulebook.rules.full_title,
        )
        log.info("Accepting invites from: %s. Change that with --allow.", ", ".join(allow))

        reset = password_for(client.user_id, "Replacing keys needs a login.") if options.reset_cross_signing else None
        plugin.tasks.ensure("watching the rules", lambda: _watch(rulebook))
        await _SyncLoop(client, plugin, account.session.seeds, reset, heartbeat_file(options.data)).run()


async def _watch(rulebook: Rulebook) -> None:
    while True:
        await asyncio.sleep(_WATCH_SECONDS)
        if news := await asyncio.to_thread(rulebook.refresh):
            log.warning("%s", news)


class _SyncLoop:
    """Not nio's `sync_forever`, which moves its position on before a command is safe."""

    def __init__(
        self, client: AsyncClient, plugin: Plugin, seeds: dict[str, str], reset: str | None, heartbeat: Path
    ) -> None:
        self._client, self._api, self._plugin = client, Api(client), plugin
        self._seeds, self._reset, self._heartbeat = seeds, reset, heartbeat
        self._signed = self._has_state = False

    async def run(self) -> None:
        delays, trouble = backoff(), ""
        while True:
            try:
                await self._step()
            except Exception as error:
                if isinstance(error, MatrixError) and error.code in ("M_UNKNOWN_TOKEN", "M_USER_DEACTIVATED"):
                    raise Failure("The server has ended the bot's login. Start it again with the password.") from None
                if isinstance(error, Failure) and not isinstance(error, StoreError):
                    raise
                if repr(error) != trouble:
                    expected = isinstance(error, (MatrixError, StoreError))
                    log.warning(
                        "Cannot sync with %s: %s. Retrying.",
                        self._client.homeserver,
                        error,
                        exc_info=not expected,
                    )
                trouble = repr(error)
                await pause(error, delays)
            else:
                if trouble:
                    log.info("Syncing again.")
                delays, trouble = backoff(), ""

    async def _step(self) -> None:
        client, plugin = self._client, self._plugin
        if not self._signed:
            await self._publish_keys()
        sync = await self._fetch()
        await self._tell_nio(sync)
        await plugin.take(sync)
        await plugin.tasks.give_head_start(_HEAD_START_SECONDS)
        if not self._has_state:
            log.info("Ready.")
        self._has_state = True
        self._heartbeat.touch()
        if (
            client.should_upload_keys
            or client.should_query_keys
            or client.should_claim_keys
            or client.outgoing_to_device_messages
        ):
            plugin.tasks.ensure("key upkeep", plugin.keys.upkeep)

    async def _publish_keys(self) -> None:
        if self._client.should_upload_keys:
            await self._plugin.keys.upload()
        try:
            await cross_sign(self._api, self._seeds, self._reset)
        except MatrixError as error:
            if not error.permanent:
                raise
            log.warning("Could not cross-sign the bot's device: %s.", error)
        self._signed = True

    async def _fetch(self) -> Json:
        since, plugin = self._plugin.position, self._plugin
        full = not (self._has_state and since)
        wait = 1 if plugin.inbox.awaits_keys else _POLL_SECONDS
        # Synapse caches a sync by its parameters, and would give a restarted bot the old answer.
        milliseconds = random.randrange(1, 1000) if full else wait * 1000
        url = path(
            "sync",
            since=since or None,
            timeout=milliseconds,
            filter=_FILTER,
            full_state="true" if full else None,
        )
        try:
            sync = await self._api.call("GET", url, seconds=_FULL_SYNC_SECONDS if full else wait + 15)
        except MatrixError as error:
            if since and error.status == 400:
                log.warning("The server does not know our position. Reading back to the last command instead.")
                plugin.set_position("")
            raise
        if not isinstance(sync.get("next_batch"), str):
            raise MatrixError(0, {"error": "the answer was not a sync"})
        return sync

    async def _tell_nio(self, sync: Json) -> None:
        """nio gets what it needs to encrypt. The messages are ours, and it is slow to parse them."""
        joined = {}
        for room_id, news in as_dict(as_dict(sync.get("rooms")).get("join")).items():
            events = [each for part in ("state", "timeline") for each in as_dict(news.get(part)).get("events", [])]
            needed = [
                each
                for each in events
                if each.get("type") in ("m.room.member", "m.room.encryption") and "state_key" in each
            ]
            if needed:
                joined[room_id] = {"state": {"events": needed}}
        if joined or sync.get("to_device") or sync.get("device_lists"):
            response = SyncResponse.from_dict(sync | {"rooms": {"join": joined}})
            if not isinstance(response, SyncResponse):
                raise MatrixError(0, {"error": "nio could not read the sync"})
            self._client.next_batch = ""  # or nio would skip a sync that we are taking again after a fault
            await self._client.receive_response(response)
        counts = sync.get("device_one_time_keys_count")
        if self._client.olm and isinstance(counts, dict):  # nio overlooks a count of 0
            self._client.olm.uploaded_key_count = counts.get("signed_curve25519", 0)
