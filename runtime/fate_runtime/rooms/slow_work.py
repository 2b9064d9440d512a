"""Work that may take seconds. Each function can run in another process, and changes nothing but its own new file."""

import codecs
import json
from collections.abc import Mapping, Sequence
from contextlib import closing
from itertools import count
from pathlib import Path

from fate_engine.core.lines import line, quiet, styled
from fate_engine.core.needs import Amended, ChartPage, ChartPicture, Exported, ExportFormat, Imported
from fate_engine.core.reply import File, Refusal
from fate_engine.core.state import HouseFile
from fate_engine.core.wording import say
from fate_engine.journal.formats import FORMATS
from fate_engine.journal.interchange import Adventure, from_json
from fate_engine.rules import Rules
from fate_generator.problems import Failure, RulesError
from fate_generator.sources import SourceFile, read_file
from fate_runtime.rooms.editions import own_size
from fate_runtime.storage.database import Database, dump
from fate_runtime.storage.files import chunks_of, writing
from fate_runtime.storage.games import StoredRoom

_PROBLEMS_IN_CHAT = 20


def amend_rules(base: Rules, variants: Mapping[str, Path], files: Sequence[HouseFile]) -> tuple[Amended | Refusal, int]:
    """The outcome, and the memory that keeping it takes."""
    outcome = _amended(base, variants, files)
    return outcome, own_size((base,), outcome if isinstance(outcome, Amended) else outcome.lines)


def _amended(base: Rules, variants: Mapping[str, Path], files: Sequence[HouseFile]) -> Amended | Refusal:
    from fate_generator.ruleset import amend

    def source(layer: int, file: HouseFile) -> SourceFile:
        if file.digest:
            return SourceFile(file.name, file.text.encode(errors="replace"), layer)
        if file.name not in variants:  # a key, never a path
            raise Refusal(say("The variant {name} is no longer installed.", name=file.name))
        return read_file(variants[file.name], layer)._replace(name=file.name)

    try:
        rules, changes, warnings = amend(base, [source(*each) for each in enumerate(files, 1)])
    except RulesError as error:
        return _problems(error)
    except (Failure, Refusal) as failure:
        return Refusal(line(str(failure)))
    return Amended(rules, list(map(str, changes)), [f"{each.place}: {each.message}" for each in warnings])


def _problems(error: RulesError) -> Refusal:
    details = []
    for each in error.problems[:_PROBLEMS_IN_CHAT]:
        details += [line(f"{each.place}: {each.message}"), styled("code", each.excerpt[0].strip()), quiet(each.fix)]
    summary = say(
        "Those house rules have {count} problem. Nothing was changed.",
        "Those house rules have {count} problems. Nothing was changed.",
        len(error.problems),
    )
    return Refusal(summary, details=filter(None, details))


def write_export(database: Path, room: str, starting_chaos: int, kind: ExportFormat, target: Path) -> Exported:
    with closing(Database(database)) as db, writing(target) as write:
        stored, numbers = StoredRoom(db, room), count()
        journal, form = stored.journal, FORMATS[kind]
        entries = (entry for entry, _ in zip(journal.entries(), numbers, strict=False))
        for piece in form.write(Adventure(stored.adventure, stored.game(starting_chaos), entries)):
            write(piece.encode(errors="replace"))
    return Exported(File(form.file_name(stored.adventure), str(target), form.media_type), next(numbers), journal.lost)


def read_export(source: Path, entries: Path) -> Imported:
    """Checks the whole file, and writes its journal to `entries` as the database stores it."""
    encoding = json.detect_encoding(next(chunks_of(source), b""))
    with writing(entries, durable=False) as write:
        return from_json(
            codecs.iterdecode(chunks_of(source), encoding), lambda entry: write(f"{dump(entry)}\n".encode())
        )


def draw_chart(rules: Rules, need: ChartPicture | ChartPage, target: Path) -> File:
    from fate_generator.handouts.render import Handouts

    try:
        if isinstance(need, ChartPicture):
            name, media_type, content = (
                f"fate-chart-chaos-{need.chaos}.png",
                "image/png",
                Handouts(rules).picture(need.chaos),
            )
        else:
            name, media_type, content = (
                f"fate-chart-{need.paper}.pdf",
                "application/pdf",
                Handouts(rules).pdf("fate-chart", need.paper),
            )
    except Failure as failure:
        raise Refusal(say("I could not draw the chart."), line(str(failure))) from None
    with writing(target) as write:
        write(content)
    return File(name, str(target), media_type)
