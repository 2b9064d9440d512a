"""The rules in force: the generated module, compiled when its sources change, and each room's house rules."""

import hashlib
import importlib.util
import os
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from fate_engine.rules import Rules
from fate_engine.table import HouseFile
from fate_generator import sources as sources_module
from fate_generator.problems import Failure
from fate_generator.sources import SourceFile, Sources, Watch, read_file
from fate_runtime.store import private_folder

_STALE_SECONDS = 3600
_ROOMS_CACHED = 256


class Rulebook:
    """Fixed rules, as a generated plugin has them."""

    def __init__(self, rules: Rules, sources: Sources | None = None) -> None:
        self.rules, self.sources = rules, sources or Sources()
        self._amended = lru_cache(_ROOMS_CACHED)(self._amend)

    def refresh(self) -> str | None:
        """Takes up a saved edit, and says what became of it."""
        return None

    def with_house(self, files: Sequence[HouseFile]) -> tuple[Rules, list[str], list[str]]:
        """The rules, the changes and the warnings. Raises Failure if the files do not work."""
        outcome = self._amended(id(self.rules), tuple(files)) if files else (self.rules, [], [])
        if isinstance(outcome, Failure):
            raise outcome.with_traceback(None)
        return outcome

    def _amend(self, _edition: int, files: tuple[HouseFile, ...]) -> tuple[Rules, list[str], list[str]] | Failure:
        from fate_generator.ruleset import amend

        try:
            ruleset = amend(self.rules, [self._source(file, layer) for layer, file in enumerate(files, 1)])
        except Failure as failure:
            return failure
        warnings = [f"{each.place}: {each.message}" for each in ruleset.warnings]
        return ruleset.rules, [str(change) for change in ruleset.changes], warnings

    def _source(self, file: HouseFile, layer: int) -> SourceFile:
        if file.text is not None:
            return SourceFile(file.name, file.text.encode(errors="replace"), layer)
        if path := self.sources.variants().get(file.name):  # a key, never a path
            return read_file(path, layer)._replace(name=file.name)
        raise Failure(f"The variant {file.name} is no longer installed.")


class LiveRulebook(Rulebook):
    """Rules that follow their YAML."""

    def __init__(self, sources: Sources, data: Path) -> None:
        self._folder = private_folder(private_folder(data) / "compiled")
        self._watch = Watch(sources)
        super().__init__(self._compile(self._watch.files), sources)

    def refresh(self) -> str | None:
        try:
            files = self._watch.changed()
            if files is None:
                return None
            self.rules = self._compile(files)
        except Failure as failure:
            return f"{failure}\nThe last good rules stay in force."
        self._amended.cache_clear()
        return "The edited rules are now in force."

    def _compile(self, files: list[SourceFile]) -> Rules:
        path = self._folder / f"fate_rules_{_fingerprint(files)}.py"
        with suppress(Exception):  # not compiled yet, or damaged: either way, write it anew
            return _import_rules(path)

        from fate_generator.emit.module import module_source
        from fate_generator.ruleset import load

        source = module_source(load(files).rules)
        scratch = path.with_suffix(f".{os.getpid()}")
        try:
            scratch.write_text(source, encoding="utf-8")
            scratch.replace(path)
        except OSError as error:
            raise Failure(f"Cannot write to {self._folder}: {error.strerror}.") from None
        for old in self._folder.rglob("fate_rules_*"):
            with suppress(OSError):
                if time.time() - old.stat().st_mtime > _STALE_SECONDS:
                    old.unlink()
        return _import_rules(path)


def _fingerprint(files: list[SourceFile]) -> str:
    """Of the rules, and of the code that compiles them."""
    package = Path(sources_module.__file__).parent
    code = [*package.glob("*.py"), *package.glob("reading/*.py"), package / "emit" / "module.py"]
    digest = hashlib.sha256(repr(sorted(path.stat().st_mtime_ns for path in code)).encode())
    for file in files:
        digest.update(b"%d %d " % (file.layer, len(file.content)) + file.content)
    return digest.hexdigest()[:20]


def _import_rules(path: Path) -> Rules:
    spec = importlib.util.spec_from_file_location(path.stem, path)
    assert spec is not None and spec.loader is not None
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    rules: Rules = module.RULES
    return rules
