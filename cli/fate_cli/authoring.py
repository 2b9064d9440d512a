"""The commands for someone who is writing rules."""

from pathlib import Path

import click

from fate_engine.core.text import printable
from fate_engine.rules import Rules
from fate_generator.phrases import counted
from fate_generator.problems import Failure
from fate_generator.reading.schema import house_schema_text
from fate_generator.ruleset import Ruleset, load
from fate_generator.sources import SourceFile, Sources, read_file

_SCHEMA_FILE = "house-rules.schema.json"


def load_with_warnings(files: list[SourceFile]) -> Ruleset:
    ruleset = load(files)
    for warning in ruleset.warnings:
        click.echo(str(warning), err=True)
    return ruleset


def build_into(sources: Sources, out: Path) -> Rules:
    from fate_generator.build import outputs
    from fate_generator.publish import publish

    ruleset = load_with_warnings(sources.read())
    publish(outputs(ruleset), out)
    return ruleset.rules


def describe(sources: Sources) -> None:
    rules, changes, warnings = load_with_warnings(sources.read())
    effects = sum(len(kind.effects) for kind in rules.chips.types.values())
    caveat = f", with {counted(len(warnings), 'warning')}" if warnings else ""
    click.echo(f"“{rules.full_title}” is valid{caveat}.")
    hands = f"hands of {rules.hand.size}" if rules.has_cards else "no cards"
    chips = f"{counted(len(rules.chips.types), 'chip colour')} with {counted(effects, 'effect')}"
    click.echo(
        f"{len(rules.odds)} odds, Chaos Factor {rules.chaos.min} to {rules.chaos.max}, "
        f"{counted(len(rules.tables), 'table')}, {hands}, {chips if rules.has_chips else 'no chips'}."
    )
    if sources.house:
        click.echo(
            printable(f"{counted(len(changes), 'change')} from {', '.join(sources.house)}{':' if changes else '.'}")
        )
    for change in changes:
        click.echo(f"  {change}")


def _write_new(path: Path, text: str) -> None:
    try:
        with path.open("x", encoding="utf-8") as stream:
            stream.write(text)
    except FileExistsError:
        raise Failure(f"{path} already exists, and was left as it is. Choose another name.") from None


def write_starter(path: Path) -> None:
    schema = path.parent / _SCHEMA_FILE
    starter = Path(__file__).with_name("starter.yaml").read_text(encoding="utf-8")
    _write_new(path, f"# yaml-language-server: $schema={_SCHEMA_FILE}\n{starter}")
    if not schema.exists():
        _write_new(schema, house_schema_text())
    click.echo(
        f"Wrote {path}, and {schema.name} for your editor's hints.\nEdit it, then run: fate check --house {path}"
    )


def convert_table(path: Path, name: str | None, out: Path | None, header: bool | None) -> None:
    from fate_generator.table_import import table_as_house_rules

    text, summary = table_as_house_rules(read_file(path), name, header)
    click.echo(summary, err=True)
    if out:
        _write_new(out, text)
        click.echo(f"Wrote {out}. Use it with: fate play --house {out}")
    else:
        click.echo(text, nl=False)
