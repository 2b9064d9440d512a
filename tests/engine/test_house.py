import pytest

from fate_engine import dispatch
from fate_engine.command import Upload
from fate_runtime.rulebook import Rulebook
from tests.support import MARKUP, THURSDAY, Play, ruleset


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
    assert play("!house").data["house"] == ["low-chaos"] and play.table.chaos == 9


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


def test_changed_rules_lose_nothing_and_the_table_is_told_once(party):
    party("!chaos 9", "gm: !chip award ana blue", "gm: !chip award ana red", "gm: !chip award ana red")
    party.games.rulebook = Rulebook(
        ruleset("{chaos: {max: 6}, hand: {size: 1}, chips: {limit: 1, types: {blue: null}}}").rules
    )
    told = party.send("!nonsense").text
    for news in ("from 9 to 6", "no blue chips now", "hand above the new size", "above the new limit"):
        assert news in told
    assert not party("!status").notices
    assert party.seat("ana").items() >= {"hand": 3, "chips": ["red", "red"]}.items()
    party.games.rulebook = Rulebook(ruleset().rules)
    assert party.seat("ana")["chips"] == ["red", "red", "blue"]


def test_cards_that_leave_the_deck_are_replaced_in_private(party):
    party("bo: !flip", cards="KH")
    reply = party("gm: !house load deck: {ranks: {K: null}}")
    assert "bo's flip is closed" in reply.text and "ana draws anew" in reply.text
    assert [(each.owner, len(each.cards), "KS" in each.cards) for each in reply.secrets] == [("ana", 3, False)]


def test_a_rooms_rules_that_no_longer_fit_are_set_aside_not_lost(play):
    play("!house load chart: {likely: {5: 70}}")
    play.games.rulebook = Rulebook(ruleset("odds: {likely: null}").rules)
    assert "set aside" in play("!fate").text
    play.games.rulebook = Rulebook(ruleset().rules)
    assert "14/70/95" in play("!fate likely").text


def test_every_command_has_help_and_an_example_that_it_understands(play):
    play("!join Kira", "!session start", "!flip 3", "!sheet stun=10", "!encounter end")
    for command in (each for group in dispatch.GROUPS.values() for each in group):
        assert command.summary in play(f"!help !{command.name}").text
        if command.name not in ("import", "narrate", "session", "leave"):  # these need more than a table
            play("!" + dispatch.example(ruleset().rules, command))
