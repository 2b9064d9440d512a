"""`make soak`: commands through random kills and Synapse restarts, compared with an undisturbed run."""

import asyncio
import sys
import tempfile
from pathlib import Path
from random import Random
from typing import NamedTuple

from fate_generator.problems import Failure
from fate_matrix.api import MatrixError
from fate_matrix.letters import ANSWERS
from fate_matrix.local.synapse import Synapse
from tests.e2e.world import World
from tests.support import Play

WITHOUT_CHANCE = [
    "!chaos +1",
    "!chaos -1",
    "!thread add Heir",
    "!thread remove Heir",
    "!npc add Mara",
    "!npc remove Mara",
    "!undo",
]


class Report(NamedTuple):
    commands: int
    kills: int
    restarts: int
    faults: list


async def send_surely(person, room, text, txn):
    """The players' own sending must be exactly-once too, so a retry keeps its transaction id."""
    for _ in range(300):
        try:
            await person.keys.query()
            content = {"msgtype": "m.text", "body": text}
            response = await person.client.room_send(
                room, "m.room.message", content, txn, ignore_unverified_devices=True
            )
            if hasattr(response, "event_id"):
                return response.event_id
        except MatrixError:
            pass
        await asyncio.sleep(0.2)
    raise Failure("Synapse did not come back")


async def disturb(bot, synapse, kills, restarts, progress, dice):
    """Spread over the run. Most kills hit a working bot, and some hit one that is starting."""
    deeds = ["kill"] * kills
    for number in range(restarts):
        deeds.insert(len(deeds) * (number + 1) // (restarts + 1), "restart")
    for index, deed in enumerate(deeds):
        await progress((index + 1) / (len(deeds) + 1))
        await asyncio.sleep(dice.uniform(0, 0.3))
        if deed == "restart":
            await asyncio.to_thread(synapse.stop)
            await asyncio.to_thread(synapse.start)
            continue
        await bot.stop(kill=True)
        if dice.random() < 0.25:
            bot.spawn()
            await asyncio.sleep(dice.uniform(0.3, 1.2))
            await bot.stop(kill=True)
        await bot.start()
    return deeds.count("kill"), deeds.count("restart")


async def soak(folder, commands, kills, restarts, dice):
    with Synapse(folder / "synapse") as synapse:
        world = World(synapse, folder)
        try:
            bot, ana, bo = (
                await world.bot("--flood-limit", commands),
                await world.person("Ana"),
                await world.person("Bo"),
            )
            rooms = [await world.room(bot, ana, bo, encrypted=bool(number % 2)) for number in range(4)]
            script = [
                (
                    dice.choice((ana, bo)),
                    dice.choice(rooms),
                    dice.choice([*WITHOUT_CHANCE, f"!note {number}", f"!note {number}"]),
                )
                for number in range(commands)
            ]
            sent, allowed = [], [0.0]

            async def progress(share):
                allowed[0] = share
                while len(sent) < int(share * commands) - 2:
                    await asyncio.sleep(0.01)

            disturbing = asyncio.create_task(disturb(bot, synapse, kills, restarts, progress, dice))
            for number, (person, room, text) in enumerate(script):
                while (
                    number > allowed[0] * commands + 6 and not disturbing.done()
                ):  # keeps traffic flowing at each kill
                    await asyncio.sleep(0.02)
                sent.append(await send_surely(person, room, text, f"soak-{number}"))
            killed, restarted = await disturbing
            for room in rooms:  # answered in order, so everything before it has been too
                await ana.answer_to(await send_surely(ana, room, "!about", f"last-{room}"), 180)
            return Report(len(sent), killed, restarted, list(faults(folder, bot, ana, rooms, script, sent)))
        finally:
            await world.close(show_logs=False)


def faults(folder, bot, witness, rooms, script, sent):
    for room in rooms:
        calm = Play(folder / "undisturbed", room=room)
        mine = [(event, text) for event, (_, where, text) in zip(sent, script, strict=True) if where == room]
        expected = [(event, calm.send(text).text) for event, text in mine]
        heard = [
            (event, each.body) for each in witness.heard_in(room, bot.id) for event in each.content.get(ANSWERS, ())
        ]
        if heard[:-1] != expected:
            yield f"{room}: {len(heard) - 1} answers to {len(expected)} commands, or not the same in the same order"
        real = Play(bot.data, room=room)
        if real.table != calm.table or [(e.lines, e.undone) for e in real.journal] != [
            (e.lines, e.undone) for e in calm.journal
        ]:
            yield f"{room}: the final state differs from an undisturbed run's"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        seed = int(sys.argv[1]) if len(sys.argv) > 1 else Random().randrange(10**6)
        report = asyncio.run(soak(Path(scratch), commands=1000, kills=50, restarts=2, dice=Random(seed)))
    print(f"Seed {seed}: {report}")
    sys.exit(bool(report.faults))
