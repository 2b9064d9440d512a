import json
from contextlib import suppress
from random import Random

import markdown
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fate_engine.command import Upload
from fate_engine.record.interchange import from_json
from fate_engine.reply import Refusal
from tests.support import MARKUP, ROOT, Play

COMMANDS = [
    *("!fate likely Is it?", "!roll 2d6", "!scene On", "!scene end chaotic", "!scene end controlled", "!event"),
    *("!thread add Heir", "!npc add Mara", "!npc remove Mara", "!note Ünï 🎲", "!undo", "!flip 3", "bo: !flip vs ana"),
    *("!swap", "gm: !chip award ana", "gm: !chip award bo", "!chip spend shift", "!sheet stun=9", "!hurt 2 stun"),
    *("!condition add minor dazed", "gm: !chip pool Orc red", "gm: !session end", "gm: !session start"),
]
STORED = (ROOT / "tests/data/format-1/adventure.json").read_bytes


def status_without_cards(play):
    data = play("!status").data
    for seat in data["seats"].values():
        for count in ("hand", "deck", "discard", "flipped"):
            del seat[count]
    return data


def test_a_200_command_adventure_survives_export_and_import(party, tmp_path):
    dice, played = Random(3), 0
    while played < 200:
        played += party.send(dice.choice(COMMANDS)).ok
    party.send("gm: !session start")
    exported = party("!export json").file.content
    assert not any(f'"{field}"' + ":" in exported.decode() for field in ("hand", "discard", "cards"))

    elsewhere = Play(tmp_path / "elsewhere")
    elsewhere("gm: !import", upload=Upload("a.json", exported))
    assert status_without_cards(elsewhere) == status_without_cards(party)
    assert elsewhere.journal == party.journal and len(party.journal) > 200
    assert "No play session" in elsewhere.refused("!hand")
    assert elsewhere("!adventure").data["adventures"] == ["Adventure 1", "Adventure 1 (2)"]


def test_a_character_can_be_claimed_only_while_its_owner_is_absent(party, tmp_path):
    party("gm: !chip award ana red")
    there, members = Play(tmp_path / "there"), {"bo": "bo", "cy": "cy"}
    there("cy: !import", upload=Upload("a.json", party("!export json").file.content), members=members)
    assert "taken" in there.refused("cy: !join bo", members=members)
    there("cy: !join ana", members=members)
    assert there.seat("ana")["chips"] == ["red"] and there.table.gm is None


@pytest.mark.parametrize(
    ("damage", "says"),
    [
        (lambda text: text[:-40], "damaged"),
        (lambda text: '{"name": "other"}', "not a Fatewright adventure"),
        (lambda text: "[" * 100_000, "not a Fatewright adventure"),
        (lambda text: text.replace('"format": 1', '"format": 2'), "newer Fatewright"),
        (lambda text: text.replace('"chaos": 5', '"chaos": "five"'), "chaos"),
        (lambda text: text.replace("2024-01-02T03:04:05Z", "yesterday"), "its time"),
        (lambda text: text.replace('"number": 2', '"number": 7'), "out of order"),
        (lambda text: text.replace('"name": "bo"', '"name": "\\u001b[2J"'), "control characters"),
    ],
)
def test_a_bad_file_is_refused_whole(party, damage, says):
    text = damage(party("!export json").file.content.decode())
    assert says in party.refused("gm: !import", upload=Upload("a.json", text.encode()))
    assert len(party("!adventure").data["adventures"]) == 1


@settings(max_examples=300)
@given(st.data())
def test_no_damage_gets_past_import_as_anything_but_a_refusal(data):
    document = node = json.loads(STORED())
    while True:
        key = data.draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
        if not (isinstance(node[key], (dict, list)) and node[key] and data.draw(st.integers(0, 4))):
            break
        node = node[key]
    node[key] = data.draw(st.sampled_from([None, -1, 1.5, True, "", "x", [], {}, [[]], {"a": 1}]))
    with suppress(Refusal):
        assert from_json(json.dumps(document).encode()).table.characters["gm"].kind == "gm"


def test_undo_goes_back_several_steps_over_a_restart_and_stays_visible(play, tmp_path):
    play("!chaos 7", "!thread add Heir", "!fate Is it?", rolls=[42])
    again = Play(tmp_path / "data")
    again("!undo", "!undo")
    assert again("!status").data.items() >= {"chaos": 7, "threads": {}}.items()
    assert "ana: ~~Is it? — Yes · rolled 42" in again("!journal").text
    assert "2024-01-02 03:04" in again("!journal").text
    assert again("!undo").data["chaos"] == 5
    assert "nothing to undo" in again.refused("!undo")


def test_undoing_a_swap_returns_the_card_in_private(party):
    assert party("!flip", "!swap", "!undo").secrets[0].cards == ("2S", "9H", "KS")


def test_the_journal_has_no_cap_though_undo_has(play):
    play(*["!note x"] * 120, *["!undo"] * 100)
    assert "100 steps" in play.refused("!undo") and len(play.journal) == 220


def test_a_new_adventure_loses_nothing(party):
    party("!chaos 8")
    before = party.table, party.journal
    assert party("gm: !adventure new The Salt Road").data["chaos"] == 5
    assert party.table.gm.id == "gm" and not party.journal
    party("gm: !adventure switch adventure 1")
    assert (party.table, party.journal) == before


def test_markdown_reads_as_a_story_and_keeps_text_as_text(play):
    play(
        "!scene The ferry",
        "!fate Is it late?",
        f"!note {MARKUP}",
        "!note # 1. no heading",
        "!roll d6",
        "!undo",
        rolls=[42],
    )
    html = markdown.markdown(play("!export").file.content.decode())
    assert "<h2>Scene 1: The ferry</h2>" in html and "<strong>Is it late?</strong>" in html
    assert "&lt;b&gt;x&lt;/b&gt; *y* _z_ [a](b) `c` #d" in html and "<p># 1. no heading" in html and "~~d6" in html


def test_lonelog(play):
    play(
        "!scene The ferry", "!fate likely Is it late?", "!roll d100", "!thread add Heir|x]", "!npc add Mara", rolls=[42]
    )
    lines = play("!export lonelog").file.content.decode().splitlines()
    expected = ["### S1 *The ferry*", "? Is it late?", "-> Yes · rolled 42 · Likely at Chaos 5 (13/65/94)"]
    assert {*expected, "d: d100 -> [42] = 42", "[Thread:Heir/x)|Open]", "[N:Mara]"} <= set(lines)
