"""The Tracker runs the enemy and announces its attacks, and leaves dice and cards to the player."""

import pytest

from flareboard.games.deep_rock import effects
from flareboard.games.deep_rock.actions import EndTurn
from flareboard.games.deep_rock.actions import tracker as track
from flareboard.table import free_hand as free
from tests.games.deep_rock.tables import Table, table
from tests.support import start_mission

ACTIVATE = track.DoEffects((effects.Activate(),))


def change_way(game, way):
    game.match.act(free.ChangeSettings(game.state.settings.with_way(way)))


def tracked(drawing):
    game = table(drawing)
    change_way(game, "tracker")
    return game


def tracked_mission(mission="rival-02", **wanted):
    settings = {"tracker": True, "real_dice": True, "real_cards": True}
    return Table(start_mission(f"deep-rock/{mission}", wanted, **settings))


def chores(game, action):
    return [event.chore for event in game.match.act(action).events if event.chore]


def test_an_activation_moves_and_announces_but_does_no_damage():
    game = tracked("g G . . . . . g")
    assert chores(game, ACTIVATE) == ["Grunt A1 bites the Gunner: 1 creature die", "Grunt A8 → A5"]
    assert (game["gunner"].health, game.match.question) == (5, None)


def test_the_nemesis_digs():
    game = tracked("G . # # . N")
    game.act(ACTIVATE)
    assert (game["nemesis"].at, game.state.terrain["A4"], game.state.terrain["A3"]) == (
        "A3",
        "floor",
        "floor",
    )


def test_a_swarm_symbol_leaves_the_card_and_the_activation_to_the_player():
    game = tracked("G . . . . g")
    game.act(free.SetTrack("swarm", 4))
    assert chores(game, track.DoEffects((effects.AdvanceSwarm(),))) == [
        "Swarm marker to 5",
        "Swarm! Draw 1 swarm card, spawn what is on it, then activate",
    ]
    assert game.spaces("grunt") == ["A6"]


def test_a_turret_reminds_of_a_dwarf_dragged_through_its_range():
    game = tracked("""
        G . . . . . . . .
         # # # . # # # #
        # # # t # # # # #
    """)
    assert chores(game, free.MovePiece("gunner", "A2")) == []
    assert chores(game, free.MovePiece("gunner", "A9")) == [
        "Burst Turret C4 attacks the Gunner: 1 creature die"
    ]
    assert game["gunner"].health == 5


def test_hacked_turrets_and_the_sentry_gun_are_announced_at_each_activation():
    game = tracked("G c # t . i . y")
    game.act(track.Dig("A2"))
    for _ in range(2):
        shots = [chore for chore in chores(game, ACTIVATE) if "hits Spitball Infector A6" in chore]
        assert [shot.partition("'")[0] for shot in shots] == ["Sentry gun", "Burst Turret"]
    assert game["spitball-infector"].health == 5


@pytest.mark.parametrize("death", [track.Destroy, lambda piece: free.SetHealth(piece, 0)])
def test_an_exploder_s_death_is_announced(death):
    game = tracked("G x g")
    assert chores(game, death(game["exploder"].id))[-1] == (
        "Exploder's blast hits the Gunner and Grunt A3: 1 explosion die"
    )
    assert (game["exploder"], game["gunner"].health, game.spaces("grunt")) == (None, 5, ["A3"])


def test_the_nemesis_leaves_a_blast_and_a_throwable():
    game = tracked("G N")
    assert chores(game, track.Destroy(game["nemesis"].id))[1:] == [
        "Nemesis's blast hits the Gunner: 1 creature die",
        "Gunner draws 1 Throwable",
    ]


def test_a_hack_brings_two_bots_and_takes_this_turn_and_the_next():
    game = tracked("e . G . P . D . e")
    game.act(track.StartHack(game["power-station"].id))
    game.answer("A4")
    assert game.spaces("patrol-bot") == ["A1", "A9"]
    game.act(track.NextTurn())
    assert game["power-station"].conditions == []
    game.act(track.NextTurn())
    assert game["power-station"].conditions == ["hacked"]


def test_the_shield_lasts_until_the_gunner_s_next_turn():
    game = tracked("G . D")
    game.act(track.PutDown("shield", "A1"))
    game.act(track.NextTurn())
    assert game["shield"]
    game.act(track.NextTurn())
    assert game["shield"] is None


def test_the_dwarf_last_dragged_is_the_active_one_and_digs_where_he_is_dropped():
    game = tracked("G . D #")
    game.act(free.MovePiece("driller", "A4"))
    assert (game.play.active.id, game.state.terrain["A4"]) == ("driller", "floor")


def test_one_click_reveals_a_cave_with_its_power_station():
    game = tracked_mission()
    index, segment = next(each for each in enumerate(game.state.segments) if each[1].hidden)
    game.act(track.RevealCave(index))
    game.answer(segment.spaces[4])
    assert game.spaces("power-station") == [segment.spaces[4]]
    assert {game.state.terrain[space] for space in segment.spaces} == {"floor"}


def test_a_pickup_stays_face_down_until_it_is_named():
    game = tracked_mission()
    pickup = game["pickup"]
    game.act(free.MovePiece("gunner", pickup.at))
    game.act(track.NamePickup(pickup.id, "red-sugar"))
    assert game.spaces("red-sugar") == [pickup.at]


def test_a_mission_event_that_counts_its_cards_counts_told_ones():
    game = tracked_mission("rival-11")
    game.state.settings.auto_ties = True
    for bots in (0, 1):
        game.act(track.DoEffects((effects.MissionEvent(),)))
        assert len(game.spaces("patrol-bot")) == bots


def test_free_hand_runs_the_same_card_with_dice():
    game = table("g G")
    game.act(ACTIVATE, "bite")
    assert game["gunner"].health == 4


def test_the_way_can_change_in_the_middle_of_an_activation():
    game = table("g G g . D")
    game.state.settings.real_dice = True
    game.match.act(ACTIVATE)
    assert game.match.question.kind == "die"
    change_way(game, "tracker")
    assert (game.match.question, game["gunner"].health) == (None, 5)
    game.act(free.MovePiece("driller", "A4"))
    change_way(game, "screen")
    assert (game.play.active.id, game.state.turn.actions) == ("driller", 3)
    assert EndTurn() in game.match.legal_actions()
