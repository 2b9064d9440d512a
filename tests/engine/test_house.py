import pytest

from fate_engine import dispatch
from fate_engine.core.lines import as_text, plain
from fate_engine.core.state import Person
from fate_engine.core.turn import Message
from fate_runtime.storage.records import Origin, Request
from tests.support import MARKUP, THURSDAY, Play, Upload, ruleset


def test_house_rules_hold_for_one_room_and_survive_a_restart(play, tmp_path):
    play("!house load", upload=Upload("thursday.yaml", THURSDAY.read_text().encode("utf-16")))
    again = Play(tmp_path / "data")
    assert again("!fate ls").data.items() >= {"odds": "long-shot", "chaos": 4}.items()
    for typed in ("!help", "!odds", "!rules odds"):
        assert "Long Shot" in again(typed).text
        assert "Long Shot" not in Play(tmp_path / "data", room="other")(typed).text
    assert "Long Shot" not in again("!house reset", "!odds").text


@pytest.mark.parametrize(
    "pasted", ["\nhand:\n  size: 4", "\n```yaml\nhand:\n  size: 4\n```", " hand: {size: 4}", "\n  hand:\n    size: 4"]
)
def test_yaml_in_the_message(play, pasted):
    assert "hand.size: 3 → 4" in play(f"!house load{pasted}").text


def test_undo_takes_a_change_of_rules_back(play):
    play("!chaos 9", "!house use low-chaos", "!house load chaos: {max: 6}", "!undo")
    assert play("!house").data["house"] == ["low-chaos"] and play.game.chaos == 9


def test_undo_never_drops_rules_that_were_added_in_another_adventure(play):
    play("!house use low-chaos", "!adventure new Two", "!house use fate-check", "!adventure switch Adventure 1")
    assert "nothing to undo" in play.refused("!undo")
    assert play("!house").data["house"] == ["low-chaos", "fate-check"]


def test_errors_come_back_in_chat(play):
    text = play.refused("!house load\nchaos:\n  strat: 4\nhand: {size: many}")
    assert "2 problems" in text and "message:2:3" in text and "Did you mean start?" in text
    assert "Did you mean low-chaos?" in play.refused("!house use lo-chaos")
    play("!house use Low Chaos")
    assert "cannot work together" in play.refused("!house use no-chaos")


def test_nothing_from_chat_is_run_rendered_or_opened(play):
    assert "instruction in YAML" in play.refused("!house load title: !!python/name:os.getcwd")
    assert "no variant" in play.refused("!house use ../chart")
    assert "not a rules file" in play.refused(f"!house load {THURSDAY}")
    assert MARKUP in play(f"!house load\ntitle: |\n  {MARKUP}", "!about").text


def test_every_command_has_help_and_an_example_that_it_understands(play):
    play("!join Kira", "!session start", "!flip 3", "!sheet stun=10", "!encounter end")
    for command in dispatch.COMMANDS:
        assert as_text(command.summary()) in play(f"!help !{command.name}").text
        if command.name not in ("import", "narrate", "session", "leave"):  # these need more than a table
            play("!" + command.example_under(ruleset().rules))


def test_a_player_is_refused_before_any_file_is_fetched(party):
    for typed in ("import", "house load"):
        request = Request(Origin(), Message(Person("bo", "bo"), typed))
        assert "Only the GM" in plain(party.games.play(party.room, request, {}).lines)  # a fetch would raise Waiting


def test_pasted_rules_are_stored_only_while_something_needs_them(play):
    play("!house load hand: {size: 4}", "!house reset", "!undo")
    assert play("!session start").secrets[0].cards[3]
    play("!undo", "!undo")
    assert play.db.query("SELECT * FROM house_texts") == []
