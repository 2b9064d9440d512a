import pytest

from tests.support import Play


def test_undo_goes_back_several_steps_over_a_restart(play, tmp_path):
    play("!chaos 7", "!thread add Heir", "!fate Is it?")
    again = Play(tmp_path / "data")
    again("!undo", "!undo")
    assert again("!status").data.items() >= {"chaos": 7, "threads": {}}.items()
    assert again("!undo").data["chaos"] == 5
    assert "nothing to undo" in again.refused("!undo")


def test_what_is_undone_stays_in_the_journal_struck_out(play):
    play("!note The ferry sinks", "!undo")
    assert "~~The ferry sinks~~ (undone)" in play("!journal").text


def test_undoing_a_swap_returns_the_card_in_private(party):
    assert party("!flip", "!swap", "!undo").secrets[0].cards == ("2S", "9H", "KS")


def test_the_journal_has_no_cap_though_undo_has(play):
    play(*["!note x"] * 120, *["!undo"] * 100)
    assert "100 steps" in play.refused("!undo") and len(play.journal) == 220


@pytest.mark.parametrize(
    "deed",
    [
        "gm leave",
        "session end",
        "encounter end",
        "chip award bo",
        "chip pool Orc red",
        "flip 2 as=Orc",
        "flip 2",
        "leave bo",
        "house use low-chaos",
        "prefix ?",
        "narrator off",
    ],
)
def test_a_former_gm_cannot_undo_what_took_the_seat(party, deed):
    party(f"gm: !{deed}", "gm: !adventure new Two", "gm: !gm bo", "bo: !adventure switch Adventure 1")
    assert "Only the GM" in party.refused("gm: !undo")
    party("bo: !undo")


def test_undoing_an_old_taking_of_the_seat_cannot_unseat_the_new_gm(play):
    play("ana: !gm take", "ana: !adventure new Two", "ana: !gm bob", "bob: !adventure switch Adventure 1")
    assert "Only the GM" in play.refused("ana: !undo")


def test_whoever_gave_the_seat_away_needs_to_be_a_moderator_to_undo_that(play):
    play("ana: !gm take", "ana: !gm bob")
    assert "Only the GM" in play.refused("ana: !undo")
    play("ana: !undo", moderator=True)
    assert play.game.gm.id == "ana"


def test_a_players_undo_leaves_a_hand_that_the_gm_was_dealt_since(play):
    play("ana: !join", "ana: !session start", "ana: !roll d6", "!adventure new Two", "bo: !gm take")
    (dealt,) = play("bo: !adventure switch Adventure 1").secrets[1:]
    assert not play("ana: !undo").secrets
    assert play("bo: !hand").secrets == [dealt]


def test_undo_after_a_change_of_prefix_takes_back_that_and_not_the_roll_before(play):
    play("!roll d6", "!prefix ?", "!undo")
    assert [entry.undone for entry in play.journal] == [False, True, False]
    assert play("!prefix").data["prefix"] == "!"


def test_undo_takes_back_the_narrators_switch(tmp_path):
    play = Play(tmp_path, narrator="a model")
    assert not play("!roll d6", "!narrator on", "!undo", "!narrator").data["narrator"]
