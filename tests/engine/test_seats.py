import pytest

from tests.support import Play, Upload

INVISIBLE = ["\u200d", "\u200e", "\u2060", "\u3164", "\ufe0f", "\xad", "\U000e0041"]


@pytest.fixture
def imported(party, tmp_path):
    """In a room that has bo and cy in it, but not ana."""
    there = Play(tmp_path / "there")
    party("gm: !chip award ana red")
    there("cy: !import", upload=Upload("a.json", party("!export json").content), members=room("bo", "cy"))
    return there


def room(*people):
    return {name: name for name in people}


def test_an_imported_character_can_be_claimed_only_while_its_owner_is_absent(imported):
    assert "taken" in imported.refused("cy: !join bo", members=room("bo", "cy"))
    imported("cy: !join ana", members=room("bo", "cy"))
    assert imported.seat("ana")["chips"] == ["red"] and imported.game.gm is None


@pytest.mark.parametrize("played", ["bo: !flip", "bo: !status", "cy: !session start"])
def test_a_character_that_its_owner_has_played_or_been_dealt_is_never_free_again(imported, played):
    imported(played, members=room("bo", "cy"))
    assert "taken" in imported.refused("cy: !join bo", members=room("cy"))


def test_undo_does_not_make_a_played_character_free_again(imported):
    imported("bo: !flip", members=room("bo", "cy"))
    imported("cy: !undo", members=room("cy"))
    assert "taken" in imported.refused("cy: !join bo", members=room("cy"))


@pytest.mark.parametrize("mark", INVISIBLE, ids=ascii)
def test_invisible_characters_make_no_twin(play, mark):
    play("ana: !join Kira", "!thread add Heir", "!condition add minor dazed")
    assert "taken" in play.refused(f"bo: !join Ki{mark}ra")
    assert play(f"!thread add Heir{mark}").data["threads"] == {"Heir": 2}
    assert "already has" in play.refused(f"!condition add minor {mark}dazed")
    assert "taken" in play.refused(f"!adventure new Adventure{mark} 1")


@pytest.mark.parametrize("mark", INVISIBLE, ids=ascii)
def test_invisible_characters_make_nothing_blank(play, mark):
    assert play(f"bo: !join {mark}").data["character"] == "bo"
    for typed in (
        f'join "{mark}"',
        f"npc add {mark}",
        f'npc add "{mark}"',
        f'condition add minor "{mark}"',
        f"note {mark}",
    ):
        assert play.refused(f"bo: !{typed}")
    assert play(f'!adventure new "{mark}"').data["adventure"] == "Adventure 2"


def test_a_name_keeps_the_joiners_that_it_needs(play):
    assert play("!join 👩\u200d🚀 Vega").data["character"] == "👩\u200d🚀 Vega"


@pytest.mark.parametrize("typed", ["chips", "hand", "sheet", "redraw", "leave"])
def test_a_slip_in_a_name_makes_no_npc_where_there_is_nothing_to_give_one(party, typed):
    party("gm: !flip as=Goblin", "gm: !encounter end")
    assert "Did you mean Goblin?" in party.refused(f"gm: !{typed} as=Gobin")


def test_leaving_frees_a_place_at_a_full_table(play):
    play(*(f"!join Hero {number}" for number in range(200)))
    assert "Up to 200" in play.refused("bo: !join")
    play("!leave Hero 7", "bo: !join")
    assert "Up to 200" in play.refused("!join Hero 7")


def test_leaving_for_good_frees_the_name(party):
    party("gm: !chip award ana blue", "ana: !leave")
    assert "Only the GM" in party.refused("bo: !leave ana for good")
    party("gm: !leave ana for good", "cy: !join ana")
    assert party.seat("ana")["chips"] == []


def test_leaving_for_good_is_no_way_to_a_new_hand(party):
    assert "only the GM" in party.refused("ana: !leave for good")


@pytest.mark.parametrize(("first", "second"), [("Goblin", "Gobin"), ('"Cave Troll"', '"Cave Trol"')])
def test_a_slip_in_an_npcs_name_makes_no_second_one(play, first, second):
    play(f"!flip as={first}")
    assert "Did you mean" in play.refused(f"!sheet stun=4 as={second}")
    assert play(f"!npc add {second}", f"!sheet stun=4 as={second}").ok


@pytest.mark.parametrize(("first", "second"), [("Rat", "Bat"), ("Guard1", "Guard2"), ('"Guard A"', '"Guard B"')])
def test_npcs_may_have_like_names(play, first, second):
    assert second.strip('"') in play(f"!flip as={first}", f"!flip as={second}").text


def test_a_refused_command_also_shows_that_an_imported_characters_player_is_here(play):
    play("!import", upload=Upload("a.json", play("bo: !join Kira", "!export json").content))
    play.send("bo: !swap")
    assert "taken" in play.refused("eve: !join Kira")


@pytest.mark.parametrize("name", ["\u0301", "ana,", "Ana."])
def test_a_mark_is_no_name_and_makes_no_other(party, name):
    assert "name" in party.refused(f"eve: !join {name}")
