"""The journal for people to read: as Markdown, or in Lonelog notation."""

import re
from collections.abc import Iterable, Iterator
from itertools import count

from fate_engine.core.entry import SETTING_UP, Entry, Kind
from fate_engine.core.lines import as_text
from fate_engine.core.wording import text
from fate_engine.journal.entries import when
from fate_engine.journal.interchange import Adventure
from fate_engine.story.lists import described_lists
from fate_engine.story.scenes import heading

_TAG_SAFE = str.maketrans("[]|", "()/")
_TAGS: dict[str, str] = {
    Kind.THREAD: "[Thread:{}|Open]",
    Kind.THREAD_REMOVED: "[Thread:{}|Closed]",
    Kind.NPC: "[N:{}]",
    Kind.NPC_REMOVED: "[N:{}|removed]",
}


def escape_markdown(words: str) -> str:
    words = re.sub(r"[\\`*_\[\]#|{}]", r"\\\g<0>", words)
    for sign, entity in (("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("~", "&#126;")):
        words = words.replace(sign, entity)
    return re.sub(r"^(\d*)([-+.)=])", lambda found: f"{found[1]}&#{ord(found[2])};", words)


def _by_scene(journal: Iterable[Entry]) -> Iterator[tuple[int, Entry]]:
    """Each entry with its number if it opens a scene, or else 0."""
    scenes = count(1)
    return ((next(scenes) if entry.kind == Kind.SCENE and not entry.undone else 0, entry) for entry in journal)


def _markdown_entry(scene: int, entry: Entry) -> str:
    outcomes, subject = [escape_markdown(each) for each in entry.outcomes], escape_markdown(entry.subject)
    signed = ", ".join((entry.who.name, when(entry), *([text("undone")] if entry.undone else [])))
    byline = f"*({escape_markdown(signed)})*"
    if entry.undone:
        return f"~~{escape_markdown(entry.account)}~~ {byline}"
    if scene:
        return (
            f"## {escape_markdown(as_text(heading(scene, entry.subject)))}\n\n" + "  \n".join(outcomes) + f" {byline}"
        )
    if entry.kind in (Kind.NOTE, Kind.ACTION):
        return "\n\n".join(map(escape_markdown, entry.subject.split("\n"))) + f" {byline}"
    if entry.kind == Kind.NARRATION:
        return f"**{text('Narrator')}:** {subject} {byline}"
    if subject and (entry.facts or entry.kind == Kind.QUESTION):
        outcomes.insert(0, f"**{subject}**")
    return "> " + "  \n> ".join(outcomes) + f" {byline}"


def to_markdown(adventure: Adventure) -> Iterator[str]:
    game = adventure.game
    yield f"# {escape_markdown(adventure.name)}\n\n*{text('Times are in UTC.')}*\n\n"
    for scene, entry in _by_scene(adventure.journal):
        yield f"{_markdown_entry(scene, entry)}\n\n"
    standing = {
        text("Chaos Factor"): str(game.chaos),
        text("Played by"): "; ".join(each.name for each in game.players),
        **described_lists(game),
    }
    yield f"## {text('Where things stand')}\n\n"
    yield from (f"- **{label}:** {escape_markdown(value)}\n" for label, value in standing.items() if value)


def _lonelog_lines(entry: Entry) -> Iterator[str]:
    """Each line starts with a symbol, so no user's text can close the code fence around it."""
    outcomes = entry.outcomes
    if entry.undone:
        yield f"({text('undone')}: {entry.account})"
    elif entry.kind in _TAGS:
        yield _TAGS[entry.kind].format(entry.subject.translate(_TAG_SAFE))
    elif entry.kind in (Kind.QUESTION, Kind.SCENE):
        if entry.kind == Kind.QUESTION:
            yield f"? {entry.subject}".rstrip()
        yield from (f"{'=>' if index else '->'} {each}" for index, each in enumerate(outcomes))
    elif entry.kind == Kind.ROLL and entry.facts:
        yield from (
            f"d: {' '.join(filter(None, (entry.subject, each.source)))} -> {each.result}" for each in entry.facts
        )
    elif entry.kind in (Kind.ROLL, Kind.FLIP):
        yield f"d: {'; '.join(outcomes).replace(' → ', ' -> ')}"
    elif entry.kind in (Kind.TABLE, Kind.EVENT):
        yield f"tbl: {'; '.join(outcomes)}"
    elif entry.kind == Kind.ACTION:
        yield f"@ {entry.subject}"
    elif entry.kind in (Kind.NOTE, Kind.UNDO, Kind.LOST, *SETTING_UP):
        yield from (f"(note: {each})" for each in (entry.subject or " ".join(outcomes)).split("\n"))
    else:
        yield from (f"=> {each}" for each in outcomes)


def to_lonelog(adventure: Adventure) -> Iterator[str]:
    yield f"# {escape_markdown(adventure.name)}\n"
    fenced = False
    for scene, entry in _by_scene(adventure.journal):
        if scene:
            title = f" *{escape_markdown(entry.subject)}*" if entry.subject else ""
            yield "```\n" * fenced + f"\n### S{scene}{title}\n"
        yield "\n```\n" if scene or not fenced else "\n"
        yield from (f"{each}\n" for each in _lonelog_lines(entry))
        fenced = True
    yield "```\n" * fenced
