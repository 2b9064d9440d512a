"""Waits for the narrator after a command in the terminal. Without cues that costs one query, and no imports."""

from collections.abc import Iterator
from contextlib import ExitStack
from functools import cached_property
from typing import TYPE_CHECKING

from fate_engine.reply import Reply
from fate_runtime.games import Games

if TYPE_CHECKING:
    import asyncio

    from fate_runtime.narrator.desk import Desk
    from fate_runtime.narrator.model import Model


class Narration:
    def __init__(self, games: Games, model: "Model | None", room: str) -> None:
        self._games, self._model, self._room = games, model, room
        self._stack = ExitStack()

    def close(self) -> None:
        self._stack.close()

    @cached_property
    def _tools(self) -> "tuple[asyncio.Runner, Desk]":
        import asyncio

        from fate_runtime.narrator.desk import Desk

        runner = self._stack.enter_context(asyncio.Runner())
        if model := self._model:
            self._stack.callback(lambda: runner.run(model.close()))
        return runner, Desk(self._games, model)

    def finish(self) -> Iterator[Reply]:
        """Each reply as soon as it is committed."""
        while rows := self._games.store.query("SELECT task = 'odds' FROM cues WHERE room = ? ORDER BY id", self._room):
            runner, desk = self._tools
            if reply := runner.run(desk.answer_next(self._room, bool(rows[0][0]))):
                yield reply
