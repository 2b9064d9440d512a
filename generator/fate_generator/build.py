"""`fate build`: every output is made in memory before any is written."""

from concurrent.futures import ThreadPoolExecutor

from fate_generator.emit.module import module_source
from fate_generator.emit.narrator import character_card, prompt_text
from fate_generator.emit.plugin import plugin_source
from fate_generator.handouts.render import Handouts, files_of
from fate_generator.ruleset import Ruleset


def outputs(ruleset: Ruleset) -> dict[str, bytes]:
    """Each file's content, by its path in the output folder."""
    rules, handouts = ruleset.rules, Handouts(ruleset.rules)
    with ThreadPoolExecutor(2) as pool:  # Typst works while MkDocs loads, on the longest books first
        rendering = {name: pool.submit(handouts.pdf, *which) for name, which in reversed(files_of(rules).items())}
        from fate_generator.site.pages import site_files

        site = site_files(ruleset)
        pdfs = {name: job.result() for name, job in rendering.items()}
    texts = {
        "fate_rules.py": module_source(rules),
        "fate_plugin.py": plugin_source(rules),
        "narrator/prompt.md": prompt_text(rules),
        "narrator/character-card.json": character_card(rules),
    }
    files = {name: text.encode() for name, text in texts.items()}
    return files | pdfs | {f"site/{name}": content for name, content in (site | pdfs).items()}
