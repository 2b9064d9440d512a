"""Tests named `test_source_...` each hold one rule of 99 Towers; the rest hold our rulings."""

from collections import Counter

import pytest

from tests.support import THURSDAY, Play


def give(party, *colours):
    for colour in colours:
        party(f"gm: !chip award ana {colour}")


def test_source_the_gm_awards_at_random_from_five_white_two_red_and_one_blue_per_player(party):
    party("ana: !join Wolf", "gm: !join Guide")
    assert party("!status").data["bag"] == {"white": 10, "red": 4, "blue": 2}
    drawn = Counter()
    for _ in range(800):
        drawn[party("gm: !chip award bo").data["chip"]] += 1
        party("gm: !undo")
    assert drawn == pytest.approx({"white": 500, "red": 200, "blue": 100}, abs=45)


def test_source_chips_are_kept_between_sessions_three_at_most_and_discarded_when_used(party):
    give(party, "white", "red", "blue")
    assert "limit of 3" in party.refused("gm: !chip award ana")
    party("!chip spend speed", "gm: !session end")
    assert party("!status").data["bag"]["white"] == 9
    party("gm: !session start")
    assert party.seat("ana")["chips"] == ["red", "blue"] and party("!status").data["bag"]["white"] == 10


def test_source_blue_outranks_red_and_red_white_and_buys_any_lesser_effect(party):
    give(party, "blue", "red", "white")
    party("!flip")
    assert "cannot buy flip" in party.refused("!chip spend white flip")
    assert [party("!chip spend shift").data["chip"] for _ in range(3)] == ["white", "red", "blue"]
    assert "has no chips" in party.refused("!chip spend shift")


def test_source_an_npc_may_have_a_pool_that_only_it_can_use(party):
    party("gm: !chip pool Old Dragon blue blue red red white", "gm: !flip as=Old Dragon", "gm: !flip as=Imp")
    assert party("!status").data["bag"] == {"white": 10, "red": 4, "blue": 2}
    assert "no chips" in party.refused("gm: !chip spend shift as=Imp")
    assert "not by you" in party.refused("ana: !chip spend shift as=Old Dragon")
    assert party("gm: !chip spend shift as=Old Dragon").data["chip"] == "white"
    assert "Did you mean red?" in party.refused("gm: !chip pool Imp white rde")


def test_source_white_shift_adds_one_after_a_flip(party):
    give(party, "white")
    assert "no open flip" in party.refused("!chip spend shift")
    party("!flip 1 +2", cards="7C")
    assert party("!chip spend shift").data["flip"]["total"] == 10


def test_source_white_recover_minor_ends_one_minor_condition(party):
    give(party, "white", "white")
    party("!condition add major broken arm")
    assert "no Minor Condition" in party.refused("!chip spend recover-minor")
    party("!condition add minor dazed", "!condition add minor prone")
    assert "dazed or prone" in party.refused("!chip spend recover-minor")
    assert "cannot end broken arm" in party.refused("!chip spend recover-minor broken arm")
    party("!chip spend recover minor Prone")
    assert party.seat("ana")["conditions"] == ["broken arm", "dazed"]


def test_source_white_speed_doubles_for_one_action(party):
    give(party, "white")
    assert party("!sheet speed=6", "!chip spend speed").data["speed"] == 12
    assert party.seat("ana")["speed"] == 6


def test_source_red_flip_adds_a_card_before_or_after_a_flip(party):
    give(party, "red", "red")
    party("!chip spend flip next", "!flip 1")
    assert len(party("!chip spend flip").data["flip"]["cards"]) == 3
    assert len(party("!flip 1").data["flip"]["cards"]) == 1


def test_source_red_heal_regains_half_of_maximum_stun_or_lethal(party):
    give(party, "red", "red")
    party("!sheet stun=9 lethal=8")
    assert "chip is kept" in party.refused("!chip spend heal stun")
    party("!hurt 8 stun", "!hurt 1 lethal")
    assert "stun or lethal" in party.refused("!chip spend heal")
    party("!chip spend heal stun", "!chip spend heal lethal")
    assert party.seat("ana").items() >= {"stun": 1 + 5, "lethal": 8}.items()


def test_source_red_recover_major_ends_one_major_condition(party):
    give(party, "red")
    party("!condition add major blind", "!condition add minor dazed", "!chip spend recover-major")
    assert party.seat("ana")["conditions"] == ["dazed"]


def test_source_blue_reflip_flips_everything_again_with_the_same_modifiers(party):
    give(party, "blue")
    party("!flip 2 +1 flip+1 shift+2", cards="2C 3C 4C")
    flip = party("!chip spend reflip", cards="5C 6C 10C").data["flip"]
    assert (flip["cards"], flip["total"]) == (["5C", "6C", "10C"], 13)


def test_source_blue_heal_ally_restores_half_of_anothers_maximum(party):
    give(party, "blue")
    party("ana: !sheet stun=20", "bo: !sheet stun=10", "bo: !hurt 9 stun")
    assert "other than yourself" in party.refused("!chip spend heal-ally ana stun")
    party("!chip spend heal-ally bo stun")
    assert party.seat("bo")["stun"] == 6


def test_source_blue_recover_all_ends_one_major_and_all_minor_conditions(party):
    give(party, "blue")
    party(*(f"!condition add {each}" for each in ("major blind", "major lame", "minor dazed", "minor prone")))
    party("!chip spend recover-all lame")
    assert party.seat("ana")["conditions"] == ["blind"]


@pytest.mark.parametrize("effect", ["heal stun", "recover-major", "speed"])
def test_without_a_sheet_the_effect_is_stated(party, effect):
    give(party, "red")
    party(f"!chip spend {effect}")
    assert party.seat("ana")["chips"] == []


def test_draws_are_without_replacement(party):
    give(party, "blue", "blue")
    assert "no Blue chip left" in party.refused("gm: !chip award bo blue")


def test_chips_lists_what_yours_can_buy(party):
    give(party, "red")
    text = party("!chips").text
    assert "spend heal " in text and "spend shift " in text and "reflip" not in text


def test_house_ruled_effects_act_and_are_worded_from_their_numbers(tmp_path):
    play = Play(tmp_path, THURSDAY.read_text())
    play("!chip award me white", "!chip award me green", "!flip 1", cards="5C")
    reply = play("!chip spend shift")
    assert reply.data["flip"]["total"] == 7 and "(shift+2)" in reply.text
    assert play("!chip spend surge", cards="9C").data["flip"]["total"] == 9 + 2 + 3
    assert "An old friend" in play("!session start", "!chip award me green", "!chip spend cameo").text
    assert "No chip has the effect" in play.refused("!chip spend speed")
