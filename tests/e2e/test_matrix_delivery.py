"""Exactly once, whatever goes wrong."""

import asyncio
import sqlite3
import sys
from contextlib import closing
from random import Random

import pytest

from fate_matrix.api import path
from fate_matrix.letters import ANSWERS
from fate_matrix.local.synapse import Synapse
from tests.e2e.soak import soak
from tests.e2e.world import PASSWORD, World, eventually
from tests.support import fate


def answered(person, room, bot):
    return [event for each in person.heard_in(room, bot.id) for event in each.content.get(ANSWERS, ())]


def patched(statement):
    """The bot, with a fault or a shorter wait that cannot be had from outside."""
    return [sys.executable, "-c", f"{statement}; from fate_cli.main import main; main()", "matrix"]


@pytest.mark.parametrize("position", ["kept", "rejected"])
async def test_a_backlog_after_downtime_runs_once_and_in_order(world, position):
    bot, ana = await world.bot(), await world.person("Ana")
    room = await world.room(bot, ana)
    asked = [await ana.send(room, "!note first")]
    await ana.answer_to(asked[0])
    assert await bot.stop() == 0
    asked += [await ana.send(room, f"!note {number}") for number in range(45)]
    if position == "rejected":
        with closing(sqlite3.connect(bot.data / "fatewright.db", isolation_level=None)) as db:
            db.execute("UPDATE marks SET value = 'nonsense'")
    await bot.start()
    await ana.answer_to(asked[-1])
    assert answered(ana, room, bot) == asked and bot.query("SELECT count(*) FROM journal") == [(46,)]


async def test_an_invite_and_a_new_display_name_during_downtime(world):
    bot, ana = await world.bot(), await world.person("Ana")
    room = await world.room(bot, ana, encrypted=False)
    await bot.stop()
    asked = await ana.send(room, "!chaos")
    await (await world.person("Oracle", bot.id)).close()  # looks like a join, but must not hide what came before
    await ana.until(lambda: ana.client.rooms[room].user_name(bot.id) == "Oracle")
    later = await ana.create_room("Later", [bot.id], encrypted=True)
    await bot.start()
    await ana.until(lambda: ana.answers_to(asked) and ana.heard_in(later, bot.id))
    assert len(ana.heard_in(room, bot.id)) == 2


async def test_history_is_never_run_after_a_join_or_a_restore(world, tmp_path):
    bot, ana = await world.bot(), await world.person("Ana")
    room = await ana.create_room("Old", [], encrypted=False)
    await ana.send(room, "!chaos 9")
    await ana.do(room, "invite", user_id=bot.id)
    await ana.until(lambda: ana.heard)
    assert "5 → 6" in (await ana.ask(room, "!chaos +1")).body
    assert fate("backup", "--data", bot.data, tmp_path / "copy.db").returncode == 0
    await ana.ask(room, "!chaos +1")
    await bot.stop()
    for file in bot.data.glob("fatewright.db*"):
        file.unlink()
    (tmp_path / "copy.db").rename(bot.data / "fatewright.db")
    await bot.start()
    assert "Factor 6" in (await ana.ask(room, "!chaos")).body and len(ana.heard) == 4


async def test_an_invite_that_outran_its_own_server_is_still_taken(world):
    proxy = await world.proxy()
    bot, ana = await world.bot(url=proxy.url), await world.person("Ana")
    proxy.faults = {"/join/": ["forbidden", "forbidden"]}
    room = await world.room(bot, ana)
    assert "Factor 5" in (await ana.ask(room, "!chaos")).body and not proxy.faults["/join/"]


async def test_server_errors_and_dropped_connections_lose_and_double_nothing(world):
    proxy = await world.proxy()
    bot, ana = await world.bot(url=proxy.url), await world.person("Ana")
    proxy.faults = {"/join/": [502], "/keys/query": [500], "/keys/claim": [502], "/sendToDevice/": [502]}
    room = await world.room(bot, ana)
    proxy.faults = {
        "/send/": ["answer lost", 429, None, 502, None, "cut short", None, 429, "answer lost", 429, 404],
        "/sync": [502, None, "cut short", None, "answer lost", None, 429],
    }
    asked = [await ana.send(room, f"!note {number}") for number in range(12)]
    await ana.answer_to(asked[-1])
    for _ in range(len(proxy.faults["/send/"]) + 1):  # merging may have left some faults unmet
        asked.append(await ana.send(room, "!chaos"))
        await ana.answer_to(asked[-1])
    assert answered(ana, room, bot) == asked and not proxy.faults["/send/"]
    assert bot.query("SELECT count(*) FROM journal") == [(12,)]


async def test_an_unwritable_room_a_failing_room_and_a_failing_command_hold_up_no_other(world):
    proxy = await world.proxy()
    broken_dice = patched("import fate_engine.oracle.dice as dice; dice._Throw = None")
    bot, ana = await world.bot(url=proxy.url, command=broken_dice), await world.person("Ana")
    muted, failing, fine = [await world.room(bot, ana, encrypted=False) for _ in range(3)]
    await ana.api.call("PUT", path("rooms", muted, "state", "m.room.power_levels"), {"events_default": 50})
    proxy.faults = {f"{failing}/send/": [503] * 1000}
    await ana.send(muted, "!chaos")
    late = await ana.send(failing, "!chaos")
    await ana.api.call("PUT", path("rooms", fine, "send", "m.room.encrypted", "1"), {"algorithm": [], "session_id": {}})
    assert "fault on my side" in (await ana.ask(fine, "!roll d6")).body
    assert "Factor 5" in (await ana.ask(fine, "!chaos")).body
    await eventually(lambda: "Gave up" in bot.log)
    proxy.faults = {f"{failing}/send/": [429] * 1000}
    await eventually(lambda: "limiting" in bot.log)
    await ana.ask(fine, "!chaos")
    proxy.faults = {}
    await ana.answer_to(late)


async def test_malformed_events_and_a_damaged_game_stop_nothing(world):
    bot, ana = await world.bot(), await world.person("Ana")
    room, damaged = await world.room(bot, ana, encrypted=False), await world.room(bot, ana, encrypted=False)
    await ana.ask(damaged, "!chaos 7")
    with closing(sqlite3.connect(bot.data / "fatewright.db", isolation_level=None)) as db:
        db.execute("UPDATE adventures SET state = '{'")
    assert "fault on my side" in (await ana.ask(damaged, "!chaos")).body

    (device,) = (await ana.api.call("POST", path("keys", "query"), {"device_keys": {bot.id: []}}))["device_keys"][
        bot.id
    ].values()
    ciphertext = {device["keys"][f"curve25519:{device['device_id']}"]: {"type": 0, "body": "AAAA"}}
    olm = {"algorithm": "m.olm.v1.curve25519-aes-sha2", "sender_key": "x", "ciphertext": ciphertext}
    await ana.api.call("PUT", path("sendToDevice", "m.room.encrypted", "1"), {"messages": {bot.id: {"*": olm}}})
    await ana.send(room, "*shrugs*", formatted_body="<![x[ y")
    megolm = {
        "algorithm": "m.megolm.v1.aes-sha2",
        "sender_key": "",
        "ciphertext": "x",
        "session_id": "x",
        "device_id": "x",
    }
    bo = await world.person("Bo")
    apart = await world.room(bot, bo, encrypted=False)
    await bo.close()  # a stock nio client would not survive seeing this one
    broken = await bo.api.call("PUT", path("rooms", apart, "send", "m.room.encrypted", "2"), megolm)
    await bo.send(apart, "!import", **{"m.relates_to": {"m.in_reply_to": broken}})
    await bo.send(apart, "!note still here")
    await eventually(lambda: "still here" in str(bot.query("SELECT entry FROM journal")))
    assert "Factor 5" in (await ana.ask(room, "!chaos")).body


async def test_a_gap_that_cannot_be_fetched_yet_holds_up_only_its_own_room(world):
    proxy = await world.proxy()
    bot, ana = await world.bot(url=proxy.url), await world.person("Ana")
    behind, fine = [await world.room(bot, ana, encrypted=False) for _ in range(2)]
    await bot.stop()
    asked = [await ana.send(behind, f"!note {number}") for number in range(25)]
    proxy.faults = {"/messages": [502] * 1000}
    await bot.start()
    await ana.ask(fine, "!chaos")
    assert not answered(ana, behind, bot)
    proxy.faults = {}
    await ana.answer_to(asked[-1])
    assert answered(ana, behind, bot) == asked


async def test_an_upgrade_waits_for_the_old_rooms_last_commands(world):
    proxy = await world.proxy()
    bot, ana = await world.bot(url=proxy.url), await world.person("Ana")
    old = await world.room(bot, ana, encrypted=False, preset="public_chat")
    await bot.stop()
    for text in ("!chaos 8", *["chatter"] * 25):
        await ana.send(old, text)
    heir = (await ana.do(old, "upgrade", new_version="12"))["replacement_room"]
    proxy.faults = {"/messages": [502] * 1000}
    await bot.start()
    await ana.until(lambda: heir in ana.client.rooms and bot.id in ana.client.rooms[heir].users)
    asked = await ana.send(heir, "!chaos +1")
    await eventually(lambda: "+1" in str(bot.query("SELECT event FROM inbox")))
    proxy.faults = {}
    assert "8 → 9" in (await ana.answer_to(asked)).body


async def withhold_key(person, room):
    """Starts a new room key without sharing it. Returns a function that shares it, from its start."""
    olm = person.client.olm
    olm.create_outbound_group_session(room)
    olm.outbound_group_sessions[room].shared = False
    messages = list(olm.share_group_session_parallel(room, list(person.client.rooms[room].users), True))
    olm.outbound_group_sessions[room].shared = True

    async def share():
        for index, (_, message) in enumerate(messages):
            await person.api.call("PUT", path("sendToDevice", "m.room.encrypted", f"late-{index}"), message)

    return share


async def test_a_late_key_keeps_its_commands_place_even_over_a_restart(world):
    patient = patched("import fate_matrix.inbox as inbox; inbox.HOLD_SECONDS = 60")
    bot, ana, bo = await world.bot(command=patient), await world.person("Ana"), await world.person("Bo")
    room = await world.room(bot, ana, bo)
    await ana.ask(room, "!chaos")
    share = await withhold_key(ana, room)
    first, second = await ana.send(room, "!chaos 2"), await bo.send(room, "!chaos +1")
    await eventually(lambda: len(bot.query("SELECT * FROM inbox")) == 2)
    await bot.stop(kill=True)
    await bot.start()
    await share()
    assert "2 → 3" in (await ana.answer_to(second)).body and len(ana.answers_to(first)) == 1


async def test_the_sender_of_what_stays_undecryptable_is_told_once(world):
    hasty = patched("import fate_matrix.inbox as inbox; inbox.HOLD_SECONDS = inbox.GIVE_UP_SECONDS = 1")
    bot, ana, bo = await world.bot(command=hasty), await world.person("Ana"), await world.person("Bo")
    room = await world.room(bot, ana, bo)
    await ana.ask(room, "!chaos")
    await withhold_key(ana, room)
    lost = [await ana.send(room, "!chaos 9") for _ in range(3)]
    assert "cannot decrypt" in (await ana.answer_to(lost[0])).body
    await eventually(lambda: not bot.query("SELECT * FROM inbox"))
    assert "Factor 5" in (await bo.ask(room, "!chaos")).body
    assert sum("cannot decrypt" in each.body for each in bo.heard) == 1


async def test_under_stock_limits_replies_merge_by_thread_and_rooms_take_turns(tmp_path):
    with Synapse(tmp_path / "synapse", {"rc_message": None}) as synapse:
        world = World(synapse, tmp_path)
        try:
            bot, people = await world.bot(), [await world.person(name) for name in ("Ana", "Bo", "Cy", "Di")]
            ana, eve = people[0], await world.person("Eve")
            busy, quiet = await world.room(bot, *people, encrypted=False), await world.room(bot, eve, encrypted=False)

            async def burst(person):
                return [await person.send(busy, f"!fate Is {person.id} at {n}?") for n in range(6)]

            asked = [each for sent in await asyncio.gather(*map(burst, people)) for each in sent]
            threaded = await people[1].send(
                busy, "!odds", **{"m.relates_to": {"rel_type": "m.thread", "event_id": asked[0]}}
            )
            await eve.ask(quiet, "!chaos")
            await ana.until(lambda: all(map(ana.answers_to, [*asked, threaded])))
            assert sorted(answered(ana, busy, bot)) == sorted([*asked, threaded]) and len(
                ana.heard_in(busy, bot.id)
            ) < len(asked)
            assert ana.answers_to(threaded)[0].content[ANSWERS] == [threaded]
            admin = await world.person("Admin", admin=True)  # the manual's way to lift the limit
            lifted = {"messages_per_second": 0, "burst_count": 0}
            assert (
                await admin.api.call("POST", f"/_synapse/admin/v1/users/{bot.id}/override_ratelimit", lifted) == lifted
            )
            assert any(f"Di · !fate\nIs {people[3].id} at 5?" in each.body for each in ana.heard)
        finally:
            await world.close()


async def test_a_short_soak(tmp_path):
    report = await soak(tmp_path, commands=80, kills=6, restarts=1, dice=Random(1))
    assert (report.commands, report.kills, report.restarts) == (80, 6, 1)
    assert report.faults == []


async def test_the_bot_waits_for_a_server_that_is_down(world):
    proxy = await world.proxy()
    bot = await world.bot(url=proxy.url)
    await bot.stop()
    proxy.faults, proxy.seen = {"/_matrix": [502] * 4}, []
    await bot.start(FATE_MATRIX_PASSWORD=PASSWORD)
    assert bot.log.count("Cannot sync") == 1 and not any("/login" in each for each in proxy.seen)
