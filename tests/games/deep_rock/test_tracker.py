"""The Tracker runs the enemy and announces its attacks, and leaves dice and cards to the player."""

import pytest

from flareboard.games.deep_rock import effects
from flareboard.games.deep_rock.actions import EndTurn, on_space
from flareboard.games.deep_rock.actions import tracker as track
from flareboard.table import free_hand as free
from flareboard.table.card_lines import CardLines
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
    """The lines that it leaves on an empty checklist."""
    game.state.checklist.lines.clear()
    game.match.act(action)
    return [line.text for line in game.state.checklist.lines]


@pytest.mark.parametrize("mission", ["rival-02", "rival-09"])
def test_a_tracked_mission_starts_with_no_question(mission):
    assert tracked_mission(mission, hazard=["5"], team=["scout"]).match.question is None


def test_a_tracked_mission_starts_with_nothing_to_copy():
    assert tracked_mission().state.checklist.lines == []


def test_a_told_card_s_choice_is_asked():
    game = tracked("G")
    card = CardLines.of_deck(game.play.box, "events").read(
        'choice "Run" (swarm +1), choice "Stay" (take 2 damage)'
    )
    game.act(track.DoEffects.of_card(card))
    game.answer("1")
    assert game["gunner"].health == 3


def test_an_activation_moves_and_announces_but_does_no_damage():
    game = tracked("g G . . . . . g")
    assert chores(game, ACTIVATE) == ["Grunt A1 bites the Gunner: 1 creature die", "Grunt: A8 → A5"]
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
        "A swarm comes: draw 1 swarm card, spawn the creatures, then activate all",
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
    game.act(on_space.Dig("A2"))
    for _ in range(2):
        shots = [chore for chore in chores(game, ACTIVATE) if "shoots Spitball Infector A6" in chore]
        assert [shot.partition(" shoots")[0] for shot in shots] == ["Sentry gun A8", "Burst Turret A4"]
    assert game["spitball-infector"].health == 5


@pytest.mark.parametrize("death", [on_space.Destroy, lambda piece: free.SetHealth(piece, 0)])
def test_an_exploder_s_death_is_announced(death):
    game = tracked("G x g")
    assert chores(game, death(game["exploder"].id))[-1] == (
        "Exploder's blast catches the Gunner and Grunt A3: 1 explosion die"
    )
    assert (game["exploder"], game["gunner"].health, game.spaces("grunt")) == (None, 5, ["A3"])


def test_the_nemesis_leaves_a_blast_and_a_throwable():
    game = tracked("G N")
    assert chores(game, on_space.Destroy(game["nemesis"].id)) == [
        "Nemesis's blast catches the Gunner: 1 creature die",
        "Gunner takes a card (Throwable)",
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
    game.act(on_space.PutDown("shield", "A1"))
    game.act(track.NextTurn())
    assert (game["shield"].at, game["gunner"].counters["shields"]) == ("A1", 0)
    game.act(track.NextTurn())
    assert game["shield"] is None


def test_a_zipline_runs_from_the_gunner_to_the_space_clicked():
    game = tracked("D G o o .")
    game.act(on_space.PutDown("zipline", "A5"))
    assert game.play.footprint(game["zipline"]) == ("A2", "A3", "A4", "A5")


def test_the_nemesis_waits_at_a_cave_until_it_is_told():
    game = tracked_mission(team=["gunner"])
    game.act(free.MovePiece("gunner", "D7"))
    game.put("nemesis", "B1")
    game.match.act(track.DoEffects((effects.Activate(kinds=["nemesis"]),)))
    assert game.match.question.topic == "segment"
    game.match.answer("<bare>")
    assert (game.match.question, game["nemesis"].at[1:]) == (None, "4")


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
    game.act(on_space.NamePickup(pickup.id, "red-sugar"))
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


def test_a_charge_set_off_in_an_activation_razes_walls_though_its_dice_are_left_to_the_player():
    game = tracked("G . . . . g\n # # # # #\n# # # # # #")
    game.put("satchel-charge", "B4").owner = "gunner"
    game.match.act(ACTIVATE)
    game.answer("yes")
    assert game.state.terrain["B3"] == "floor"


def test_a_drag_does_not_lose_the_face_that_a_waiting_reveal_was_given():
    game = tracked_mission()
    game.match.act(free.MovePiece("gunner", game.play.grid.around(game.state.segments[-1].spaces)[0]))
    game.answer("<any>")
    asked = game.match.question
    game.match.act(free.MovePiece("driller", "J4"))
    assert (asked.topic, game.match.question.prompt) == ("cave turn", asked.prompt)
