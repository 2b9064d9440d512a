"""Works through the stored cues. A cue is removed in the transaction that answers it, so a crash
while waiting loses nothing, and nothing is rolled before that transaction."""

import time
from collections import defaultdict, deque
from collections.abc import Callable
from functools import partial

from fate_engine import dispatch
from fate_engine.command import Message, Turn
from fate_engine.oracle.questions import COMMANDS, Question, answer_question, read_question
from fate_engine.reply import Cue, Reply, quiet, strong
from fate_engine.table import Person
from fate_runtime.faults import APOLOGY, contained
from fate_runtime.games import Games, Job, timestamp
from fate_runtime.narrator import prompts
from fate_runtime.narrator.model import TOO_SLOW, Model, Silence
from fate_runtime.room import Room
from fate_runtime.store import StoreError

CALLS_PER_HOUR = 120
_PROSE_PATIENCE = 3  # times the timeout: a question holds its room up, narration does not
Deliver = Callable[[str, Job, Reply], None]


class Desk:
    def __init__(self, games: Games, model: Model | None) -> None:
        self.games, self.model = games, model
        self._calls: defaultdict[str, deque[float]] = defaultdict(deque)
        self._stalled_at: dict[str, str] = {}

    def waiting(self) -> set[tuple[str, bool]]:
        """Each room with cues, and whether they are questions that wait for their odds."""
        return {(room, bool(odds)) for room, odds in self.games.store.query("SELECT room, task = 'odds' FROM cues")}

    def _next(self, room_id: str, on_odds: bool) -> tuple[int, Job] | None:
        sql = "SELECT id, job FROM cues WHERE room = ? AND (task = 'odds') = ? ORDER BY id LIMIT 1"
        rows = self.games.store.query(sql, room_id, on_odds)
        return (rows[0][0], self.games.store.load(Job, rows[0][1])) if rows else None

    async def work(self, room_id: str, on_odds: bool, deliver: Deliver) -> None:
        while self._next(room_id, on_odds):
            await self.answer_next(room_id, on_odds, deliver)

    async def answer_next(self, room_id: str, on_odds: bool, deliver: Deliver | None = None) -> Reply | None:
        """Answers a room's oldest cue of one sort. `deliver` runs inside the transaction."""
        waiting = self._next(room_id, on_odds)
        if waiting is None:
            return None
        cue_id, job = waiting
        try:
            said: str | Silence = await self._consult(self.games.room(room_id), job)
        except Silence as silence:
            said = silence
            if silence.args == (TOO_SLOW,):
                self._stalled_at[room_id] = timestamp()
        except StoreError:
            raise
        except Exception as error:  # the room waits behind this cue, so it must be answered somehow
            said = Silence(f"ran into a fault ({type(error).__name__})")
        with self.games.store.transaction():
            if self._next(room_id, on_odds) != waiting:  # the room was erased, or another process got there first
                return None
            self.games.store.query("DELETE FROM cues WHERE id = ?", cue_id)
            reply = contained(
                self.games.store,
                f"the narrator's answer in {room_id}",
                lambda: self._conclude(self.games.room(room_id), job, said),
                Reply(ok=False).say(APOLOGY),
            )
            if reply and deliver:
                deliver(room_id, job, reply)
            return reply

    def _still_wanted(self, room: Room, job: Job) -> bool:
        if not (room.narrator and room.settings.narrator == room.narrator and room.adventure_id == job.adventure):
            return False
        return not (job.entry and room.entry(job.entry).undone)

    async def _consult(self, room: Room, job: Job) -> str:
        if self.model is None or not self._still_wanted(room, job):
            raise Silence("is off")
        if job.cue.task == "odds" and job.at < self._stalled_at.get(room.id, ""):
            raise Silence("is not keeping up")  # or each question that queued up would wait its own timeout
        calls, now = self._calls[room.id], time.monotonic()
        while calls and calls[0] < now - 3600:
            calls.popleft()
        if len(calls) >= CALLS_PER_HOUR:
            raise Silence(f"has used this room's {CALLS_PER_HOUR} calls for the hour")
        calls.append(now)
        shape = prompts.shape(room.rules, job.cue.task)
        seconds = self.model.timeout * (1 if job.cue.task == "odds" else _PROSE_PATIENCE)
        return await self.model.say(room.rules.narrator.role, prompts.prompt(room, job.cue), seconds, shape)

    def _conclude(self, room: Room, job: Job, said: str | Silence) -> Reply | None:
        if job.cue.task == "odds":
            asked = Message(job.speaker, "", job.at)
            return self.games.play(room.id, asked, job.origin, partial(_answer, job.cue.text, said))
        if not self._still_wanted(room, job):
            return None
        name = room.rules.narrator.name
        try:
            if isinstance(said, Silence):
                raise said
            if job.cue.task == "questions":
                return self._put_questions(room, job, said)
            words = prompts.read_narration(room.rules, said)
        except Silence as silence:
            return Reply(data={"narration": None}).say(quiet(f"The narrator {silence}, so this one is yours to tell."))
        reply = Reply(kind="narration", subject=words, data={"narration": words}).say(
            strong(f"{name} (AI):"), f" {words}"
        )
        return self.games.play(room.id, Message(Person("", name), "", timestamp()), step=lambda _: reply)

    def _put_questions(self, room: Room, job: Job, said: str) -> Reply | None:
        try:
            questions = prompts.read_questions(room.rules, said)
        except Silence:
            questions = []  # a model that cannot write JSON may still narrate
        name, shown = room.rules.narrator.name, Reply(data={"questions": []})
        for question in questions:
            asked = question._replace(text=f"{name} (AI) asks: {question.text}")
            message = Message(Person("", name), "", timestamp())
            answer = self.games.play(room.id, message, step=partial(answer_question, question=asked))
            shown.lines += answer.public
            shown.data["questions"].append(answer.data)
        self.games.add_job(room.id, job._replace(cue=Cue("narrate", f"{job.cue.text}\n{shown.transcript}".strip())))
        return shown if questions else None


def _answer(typed: str, said: str | Silence, turn: Turn) -> Reply:
    question: Question = read_question(turn.rules, dispatch.arguments(COMMANDS[0], typed))
    try:
        if isinstance(said, Silence):
            raise said
        odds, reason = prompts.read_odds(turn.rules, said)
    except Silence as silence:
        default = turn.rules.odds[turn.rules.questions.default_odds].name
        return answer_question(turn, question).say(quiet(f"The narrator {silence}, so the odds are {default}."))
    reply = answer_question(turn, question._replace(odds=odds))
    reply.cue = Cue("interpret", reply.transcript)
    return reply.say(quiet(f"{turn.rules.narrator.name} (AI) chose the odds{f': {reason}' if reason else '.'}"))
