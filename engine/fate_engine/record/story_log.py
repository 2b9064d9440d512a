"""The journal for people to read: as Markdown, or in Lonelog notation."""

import re
from collections.abc import Iterator
from itertools import groupby

from fate_engine.record.interchange import Adventure
from fate_engine.record.journal import when
from fate_engine.story.lists import TITLES, describe, entries_of
from fate_engine.table import Entry

_TAG_SAFE = str.maketrans("[]|", "()/")


def escape_markdown(text: str) -> str:
    text = re.sub(r"[\\`*_\[\]#|{}]", r"\\\g<0>", text)
    for sign, entity in (("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("~", "&#126;")):
        text = text.replace(sign, entity)
    return re.sub(r"^(\d*)([-+.)=])", lambda found: f"{found[1]}&#{ord(found[2])};", text)


def _outcome(entry: Entry) -> tuple[str, ...]:
    """The lines after a question's own."""
    return entry.lines[1:] if entry.kind == "question" and entry.subject else entry.lines


def _markdown_entry(entry: Entry) -> str:
    lines = [escape_markdown(text) for text in _outcome(entry)]
    subject = escape_markdown(entry.subject)
    signed = escape_markdown(f"{entry.who.name}, {when(entry)}")
    byline = f"*({signed}{', undone' if entry.undone else ''})*"
    if entry.undone:
        return f"~~{escape_markdown(' — '.join(entry.lines))}~~ {byline}"
    if entry.kind == "scene":
        return f"## {lines[0]}\n\n" + "  \n".join(lines[1:]) + f" {byline}"
    if entry.kind in ("note", "action", "narration"):
        speaker = "**Narrator:** " if entry.kind == "narration" else ""
        return f"{speaker}{subject} {byline}"
    if entry.kind == "question" and subject:
        lines.insert(0, f"**{subject}**")
    return "> " + "  \n> ".join(lines) + f" {byline}"


def to_markdown(adventure: Adventure) -> str:
    table = adventure.table
    blocks = [
        f"# {escape_markdown(adventure.name)}",
        "*Times are in UTC.*",
        *map(_markdown_entry, adventure.journal),
    ]
    facts = {
        "Chaos Factor": str(table.chaos),
        "Played by": "; ".join(each.name for each in table.players),
        **{title: describe(entries_of(table, kind)) for kind, title in TITLES.items()},
    }
    closing = "\n".join(f"- **{label}:** {escape_markdown(value)}" for label, value in facts.items() if value)
    return "\n\n".join([*blocks, "## Where things stand", closing]) + "\n"


def _lonelog_lines(entry: Entry) -> Iterator[str]:
    """Each line starts with a symbol, so no user's text can close the code fence around it."""
    tag, lines = entry.subject.translate(_TAG_SAFE), _outcome(entry)
    tags = {
        "thread": f"[Thread:{tag}|Open]",
        "thread-removed": f"[Thread:{tag}|Closed]",
        "npc": f"[N:{tag}]",
        "npc-removed": f"[N:{tag}|removed]",
    }
    if entry.undone:
        yield f"(undone: {' — '.join(entry.lines)})"
    elif entry.kind in tags:
        yield tags[entry.kind]
    elif entry.kind == "question":
        yield f"? {entry.subject}".rstrip()
        yield from (f"{'=>' if index else '->'} {text}" for index, text in enumerate(lines))
    elif entry.kind == "scene":
        yield from (f"{'=>' if index else '->'} {text}" for index, text in enumerate(lines[1:]))
    elif entry.kind in ("roll", "flip"):
        yield f"d: {'; '.join(lines).replace('→', '->')}"
    elif entry.kind in ("table", "event"):
        yield f"tbl: {'; '.join(lines)}"
    elif entry.kind == "action":
        yield f"@ {entry.subject}"
    elif entry.kind in ("note", "undo", "rules", "house"):
        yield f"(note: {entry.subject or ' '.join(lines)})"
    else:
        yield from (f"=> {text}" for text in lines)


def to_lonelog(adventure: Adventure) -> str:
    blocks, scene = [f"# {escape_markdown(adventure.name)}"], 0
    scene_of = [scene := scene + (entry.kind == "scene" and not entry.undone) for entry in adventure.journal]
    for number, pairs in groupby(zip(scene_of, adventure.journal, strict=True), key=lambda pair: pair[0]):
        entries = [entry for _, entry in pairs]
        if number:
            blocks.append(
                f"### S{number}" + (f" *{escape_markdown(entries[0].subject)}*" if entries[0].subject else "")
            )
        blocks.append("```\n" + "\n\n".join("\n".join(_lonelog_lines(entry)) for entry in entries) + "\n```")
    return "\n\n".join(blocks) + "\n"
