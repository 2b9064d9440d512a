"""`fate play`: the table in a terminal or a pipe."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import closing
from itertools import chain, count
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

import click

from fate_cli import display
from fate_cli.narration import Narration
from fate_engine import dispatch
from fate_engine.command import Message, Upload
from fate_engine.record.interchange import MAX_IMPORT_BYTES
from fate_engine.reply import File, Refusal, Reply
from fate_engine.table import Person
from fate_engine.words import fold, shorten, tidy, unquote
from fate_generator.problems import Failure
from fate_generator.sources import Sources
from fate_runtime.games import Games, timestamp
from fate_runtime.rulebook import LiveRulebook
from fate_runtime.store import Store

if TYPE_CHECKING:
    from fate_runtime.narrator.model import Model


def _person(name: str) -> Person:
    name = shorten(tidy(name).lstrip("@"), 40) or "Player"
    return Person(fold(name), name)


def split_speaker(typed: str, prefix: str) -> tuple[str | None, str]:
    """`ana: !flip 3` speaks as ana, but `note Remember: roll later` is a note."""
    name = None
    if found := re.match(r"(@?\w[\w .'’-]{0,39}?) ?:\s*(\S.*)", typed, re.DOTALL):
        is_command, is_one_word = dispatch.split_command(found[1])[0] is not None, " " not in found[1]
        has_prefix = dispatch.strip_prefix(found[2], prefix) is not None
        if not is_command or (is_one_word and (has_prefix or fold(found[1]) == "gm")):
            name, typed = found.groups()
    return name, dispatch.strip_prefix(typed, prefix) or dispatch.strip_prefix(typed, "!") or typed


def _named_file(text: str) -> Upload | None:
    """The path after `import`, or after `house load` if that is not YAML itself."""
    if not dispatch.reads_a_file(text):
        return None
    command, rest = dispatch.split_command(text)
    typed = unquote((rest if command and command.name == "import" else rest.strip()[4:]).strip())
    if not typed or (command and command.name == "house" and re.search(r": |:$|\n|^\{", typed)):
        return None
    try:
        with Path(typed).expanduser().open("rb") as stream:
            return Upload(tidy(Path(typed).name), stream.read(MAX_IMPORT_BYTES + 1))
    except (OSError, ValueError, RuntimeError) as error:
        return Upload("", problem=f"Cannot read {shorten(typed, 200)}: {getattr(error, 'strerror', error)}.")


def save(file: File) -> Path:
    """In the current folder, under a name that is not taken."""
    stem, dot, suffix = file.name.partition(".")
    path = next(each for n in count(1) if not (each := Path(f"{stem}{f'-{n}' if n > 1 else ''}{dot}{suffix}")).exists())
    try:
        with path.open("xb") as stream:
            stream.write(file.content)
    except OSError as error:
        if not isinstance(error, (FileExistsError, PermissionError)):
            path.unlink(missing_ok=True)
        raise Failure(f"Cannot save {path}: {error.strerror}.") from None
    return path.resolve()


class Terminal:
    def __init__(
        self, sources: Sources, data: Path, table: str, speaker: str, seed: int | None, model: "Model | None"
    ) -> None:
        self._data, self._room, self._speaker, self._model = (
            data,
            f"terminal:{fold(tidy(table))}",
            _person(speaker),
            model,
        )
        self._rulebook = LiveRulebook(sources, data)
        dice = None if seed is None else Random(seed)
        self._games = Games(Store(data), self._rulebook, dice, model.description if model else "")

    def run(self, as_json: bool) -> None:
        colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR")

        def show(reply: Reply) -> None:
            display.show(reply, self._games.prefix(self._room), colour)

        with closing(Narration(self._games, self._model, self._room)) as narration:
            for reply in narration.finish():  # left waiting by a run that was cut short
                if as_json:
                    click.echo(reply.transcript, err=True)
                else:
                    show(reply)
            interactive = sys.stdin.isatty() and sys.stdout.isatty() and not as_json
            for typed in self._prompted() if interactive else sys.stdin:
                replies = chain([self._answer(typed.lstrip("\ufeff").strip())], narration.finish())
                if as_json:
                    display.show_json(list(replies), self._games.prefix(self._room))
                else:
                    for reply in replies:
                        show(reply)
        self._games.store.close()

    def _prompted(self) -> Iterator[str]:
        from fate_cli.prompt import lines_typed, prompt_session

        session = prompt_session(lambda: self._games.room(self._room).rules, self._data / "history")
        display.show(Reply(dispatch.greeting(self._games.room(self._room).rules)), "", colour=False)
        click.echo("Tab completes. Ctrl-D or quit leaves; the game is saved as you go.")
        return lines_typed(session, meanwhile=self._refresh)

    def _refresh(self) -> None:
        if news := self._rulebook.refresh():
            print(news, file=sys.stderr)

    def _answer(self, typed: str) -> Reply:
        if not typed:
            return Reply()
        self._refresh()
        name, text = split_speaker(typed, self._games.prefix(self._room))
        speaker = _person(name) if name else self._speaker
        reply = self._games.play(self._room, Message(speaker, text, timestamp(), upload=_named_file(text)))
        try:
            if reply.handout:
                from fate_generator.handouts.render import chat_handout

                rules = self._games.room(self._room).rules
                reply.file = chat_handout(rules, reply.data.get("paper", "chart"), reply.data.get("chaos", 0))
            if reply.file:
                reply.data["file"] = str(save(reply.file))
                reply.say(f"Saved as {reply.data['file']}")
        except Failure as failure:
            return Refusal(str(failure)).reply
        return reply
