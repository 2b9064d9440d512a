"""Feeds the static Typst templates. All text goes in as JSON, so it is never read as markup."""

import json
import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import Any

import typst

from fate_engine.core.lines import as_text
from fate_engine.reference import topics
from fate_engine.rules import Rules
from fate_engine.story.lists import LISTS
from fate_generator import figures
from fate_generator.handouts.words import HANDOUTS, words
from fate_generator.problems import Failure

PAPERS = {"a4": "a4", "letter": "us-letter"}
FILES = {f"handouts/{name}-{paper}.pdf": (name, paper) for name in HANDOUTS for paper in PAPERS}
_PICTURE_PPI = 170


def _plain(value: Any) -> Any:
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, (list, tuple)) else value


def _data(rules: Rules) -> dict[str, Any]:
    sizes, chances = figures.flip_chances(rules)
    rows, start = figures.chart_rows(rules), rules.chaos.start
    default = next(row for row in rows if row.id == rules.questions.default_odds)
    return {
        "words": words(rules),
        "title": rules.full_title,
        "credits": [credit.sentence for credit in rules.credits.values()],
        "rows": rows,
        "sample": default.squares[start - rules.chaos.min],
        "factors": list(rules.chaos.factors),
        "start": start,
        "steps": figures.asking_steps(rules),
        "event_rule": topics.event_rule(rules),
        "sections": topics.sections(rules),
        "chips": [
            section._asdict() | figures.chip_look(rules, colour)._asdict()
            for colour, section in topics.chip_sections(rules).items()
        ],
        "tables": [each for key, table in rules.tables.items() for each in topics.table_sections(key, table)],
        "lists": {"titles": [as_text(each.title()) for each in LISTS.values()], **rules.lists._asdict()},
        "flip_sizes": sizes,
        "flip_chances": [[str(value), *map(figures.percent, row)] for value, row in chances.items()],
    }


@cache
def _fonts(with_system: bool) -> typst.Fonts:
    return typst.Fonts(include_system_fonts=with_system)


class Handouts:
    def __init__(self, rules: Rules) -> None:
        # Worded now: rendering may run in a thread, which would not know the reader's language.
        self._rules = json.dumps(_plain(_data(rules)))

    def pdf(self, name: str, paper: str) -> bytes:
        return self._compile(name, {"paper": PAPERS[paper]})[0]

    def picture(self, chaos: int) -> bytes:
        """Checked as a PDF first, since only that reports a character that no font has."""
        inputs = {"marked": str(chaos), "rules": self._rules}
        with_system = self._compile("picture", inputs)[1]
        return _typeset("picture", inputs, with_system, format="png", ppi=_PICTURE_PPI)

    def _compile(self, name: str, inputs: dict[str, str]) -> tuple[bytes, bool]:
        """Typst's own fonts give the same bytes everywhere, so the system's are a last resort."""
        for with_system in (False, True):
            try:
                return _typeset(name, inputs | {"rules": self._rules}, with_system, pdf_standards=["ua-1"]), with_system
            except typst.TypstError as error:
                problem = error.message
                if "could not be displayed" not in problem:
                    raise Failure(f"The handout {name} could not be typeset: {problem}") from None
        found = re.search(r'"(.+?)"', problem)
        text = re.sub(r"\\u\{(\w+)\}", lambda code: chr(int(code[1], 16)), found[1]) if found else "?"
        raise Failure(
            f"No font on this computer has “{text}” (U+{ord(text[0]):04X}, {unicodedata.name(text[0], 'unnamed')}), "
            "which the rules use, so the handouts cannot show it. Install a font that has it, such as Noto, or reword."
        )


def _typeset(name: str, inputs: dict[str, str], with_system: bool, **options: Any) -> bytes:
    template = Path(__file__).with_name(f"{name}.typ")
    output = typst.compile(str(template), font_paths=_fonts(with_system), sys_inputs=inputs, **options)
    assert isinstance(output, bytes)
    return output
