"""What many tests share: the printed chart, rules from YAML, and a table to play at."""

import csv
import json
import os
import re
import subprocess
import sys
from functools import cache
from pathlib import Path
from random import Random

from fate_cli.terminal import split_speaker
from fate_engine.command import Message
from fate_engine.reply import plain
from fate_engine.table import Person
from fate_generator.ruleset import load
from fate_generator.sources import SourceFile, Sources
from fate_runtime.games import Games
from fate_runtime.rulebook import Rulebook
from fate_runtime.store import Store

ROOT = Path(__file__).parents[1]
THURSDAY = ROOT / "tests/data/thursday.yaml"
FATE = [sys.executable, "-m", "fate_cli"]
CLEAN_ENV = {name: value for name, value in os.environ.items() if not name.startswith("FATE_")}
MARKUP = "<b>x</b> *y* _z_ [a](b) `c` #d $e$ {{ 7*7 }} \\ \"q\" '''"

with (ROOT / "tests/data/fate-chart.csv").open() as stream:
    PRINTED_CHART = {name: cells for name, *cells in list(csv.reader(stream))[1:]}


def printed_answer(cell, roll):
    low, yes, high = cell.split("/")
    if low != "x" and roll <= int(low):
        return "exceptional_yes"
    if roll <= int(yes):
        return "yes"
    return "exceptional_no" if high != "x" and roll >= int(high) else "no"


@cache
def ruleset(*house):
    """Each house rule is a variant's name, or YAML as text or bytes."""
    files, variants = Sources().read(), Sources().variants()
    for layer, each in enumerate(house, 1):
        content = variants[each].read_bytes() if each in variants else each
        files.append(SourceFile("house.yaml", content.encode() if isinstance(content, str) else content, layer))
    return load(files)


def fate(*arguments, stdin="", env=None, **options):
    command = [*FATE, *map(str, arguments)]
    env = CLEAN_ENV | (env or {})
    result = subprocess.run(command, input=stdin, capture_output=True, text=True, env=env, timeout=120, **options)
    assert "Traceback" not in result.stderr
    return result


def play_json(data, lines, *options, **settings):
    result = fate("play", "--json", "--data", data, *options, stdin="\n".join(lines) + "\n", **settings)
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def code_blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", (ROOT / page).read_text())


class LoadedDice(Random):
    """Fair, except for the rolls and cards that a test has put on top."""

    def __init__(self, seed):
        super().__init__(seed)
        self.rolls, self.cards = [], []

    def randint(self, low, high):
        return self.rolls.pop(0) if self.rolls else super().randint(low, high)

    def sample(self, population, k):
        chosen, self.cards = self.cards[:k], self.cards[k:]
        assert set(chosen) <= set(population), f"{chosen} cannot be drawn"
        return chosen + super().sample([card for card in population if card not in chosen], k - len(chosen))


class Play:
    """Chat in, replies out, through the real store."""

    def __init__(self, folder, *house, seed=1, room="room", narrator=""):
        self.dice, self.room = LoadedDice(seed), room
        self.games = Games(Store(folder), Rulebook(ruleset(*house).rules), self.dice, narrator)
        self.games.store.query("PRAGMA synchronous = OFF")

    def send(self, typed, cards="", rolls=(), **message):
        self.dice.cards, self.dice.rolls = cards.split(), list(rolls)
        name, text = split_speaker(typed, "!")
        speaker = Person(name or "ana", name or "ana")
        reply = self.games.play(self.room, Message(speaker, text, "2024-01-02T03:04:05Z", **message))
        reply.text = plain(reply.public)
        return reply

    def __call__(self, *lines, **options):
        for typed in lines:
            reply = self.send(typed, **options)
            assert reply.ok, f"{typed}: {reply.text}"
        return reply

    def refused(self, typed, **options):
        """The refusal's text, having checked that nothing changed."""
        before = self.table, self.journal
        reply = self.send(typed, **options)
        assert not reply.ok, f"{typed}: {reply.text}"
        assert (self.table, self.journal) == before
        return reply.text

    @property
    def table(self):
        return self.games.room(self.room).table()

    @property
    def journal(self):
        return self.games.room(self.room).entries()

    def seat(self, name):
        return self("!status").data["seats"][name]
