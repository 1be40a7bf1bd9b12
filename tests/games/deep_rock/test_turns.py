import pytest

from flareboard.games.deep_rock.actions import GetUp, Move, PlayCard, Shoot, UseTool
from flareboard.games.deep_rock.actions.free_hand import GiveTurn, SetActions
from flareboard.games.deep_rock.effects import AdvanceSwarm, DrawCards, Hurt
from flareboard.games.deep_rock.mission import Collect, Eliminate, MineEverything, Site
from flareboard.games.deep_rock.rules.caves import RevealSegment
from flareboard.games.deep_rock.rules.outcome import Settle
from flareboard.table.free_hand import ChangeSpace, MovePiece, PlacePiece, RemovePiece, SetHealth, SetTrack
from flareboard.table.state import Deck
from tests.games.deep_rock.tables import Table, table
from tests.support import stack_deck, start_mission

FOUR = {"team": ["scout", "gunner", "engineer", "driller"]}


def quiet(drawing):
    t = table(drawing)
    t.quieten("events", "swarms")
    return t


def mission(wanted=None, number=2, **settings):
    return Table(start_mission(f"deep-rock/rival-{number:02}", wanted, auto_ties=True, **settings))


def test_each_dwarf_starts_in_the_pod_with_full_health_ammo_and_two_cards():
    t = mission(FOUR)
    assert {dwarf.at for dwarf in t.play.dwarves} == set(t.play.pod_spaces())
    for dwarf in t.play.dwarves:
        assert (dwarf.health, dwarf.counters["primary-ammo"], dwarf.counters["secondary-ammo"]) == (5, 5, 3)
        assert sorted(held.deck for held in dwarf.cards) == [
            "primaries",
            "rock-n-stone",
            "secondaries",
            "throwables",
        ]
    assert t["bosco"] is None


def test_a_lone_dwarf_gets_bosco():
    assert mission({"team": ["scout"]})["bosco"].at is not None


def test_minerals_are_dealt_at_random_onto_the_marked_walls():
    first, second = mission(seed=1), mission(seed=2)
    assert sorted(mineral.at for mineral in first.play.minerals()) == sorted(first.play.mission.deposits)
    assert first.spaces("gold") != second.spaces("gold")


def test_the_checklist_has_one_line_for_each_kind_of_mineral_dealt():
    t = mission()
    (line,) = (event.chore for event in t.match.latest_chores() if event.chore.startswith("Gold"))
    assert sorted(line.removeprefix("Gold on ").split(", ")) == t.spaces("gold")


@pytest.mark.parametrize(
    ("hazard", "start", "grunts"), [(1, 1, 0), (2, 2, 0), (3, 3, 0), (4, 3, 2), (5, 3, 2)]
)
def test_the_hazard_sets_the_swarm_marker_and_the_grunts_at_the_exits(hazard, start, grunts):
    t = mission({"hazard": [str(hazard)]})
    at_exits = set(t.spaces("grunt")) & set(t.spaces("exit"))
    assert (t.state.tracks["swarm"], len(at_exits)) == (start, grunts)


def test_at_hazard_5_a_grunts_alert_does_damage():
    t = table("G g")
    t.match.setup.choices["hazard"] = ["5"]
    t.activate("!")
    assert t["gunner"].health == 4


def test_turns_go_round_and_each_ends_with_one_event():
    t = quiet("G S")
    t.end_turn()
    assert (t.state.turn.dwarf, t.state.round) == ("scout", 1)
    t.end_turn()
    assert (t.state.turn.dwarf, t.state.round, len(t.drawn_from("events"))) == ("gunner", 2, 2)


def test_an_exhausted_event_deck_is_rebuilt_from_its_discards():
    t = quiet("G")
    t.state.decks["events"] = Deck.of(["quiet"])
    t.end_turn()
    t.end_turn()
    assert t.drawn_from("events") == ["quiet", "quiet"]


def test_an_unconscious_dwarf_pushes_the_swarm_marker_and_his_turn_ends_there():
    t = quiet("G S")
    t["scout"].health = 0
    t.end_turn()
    assert (t.state.turn.dwarf, t.state.tracks["swarm"], len(t.drawn_from("events"))) == ("gunner", 2, 1)


@pytest.mark.parametrize(("edition", "actions"), [("second", 1), ("first", 2)])
def test_a_stun_cuts_the_next_turns_actions_and_then_clears(edition, actions):
    t = quiet("G")
    t.rule("edition", edition)
    t["gunner"].set_condition("stunned")
    t.end_turn()
    assert t.state.turn.actions == actions
    t.end_turn()
    assert (t.state.turn.actions, t["gunner"].conditions) == (3, [])


def test_a_web_stops_moving_for_one_turn():
    t = quiet("G .")
    t["gunner"].set_condition("webbed")
    t.end_turn()
    assert "web" in t.refusal(Move("gunner", "A2"))
    t.end_turn()
    assert t.refusal(Move("gunner", "A2")) is None


def test_a_web_that_lands_during_his_own_turn_holds_him_in_the_next_one_only():
    t = quiet("G . . . . w")
    t.activate("!", "blank")
    assert t["gunner"].conditions == ["webbed"]
    t.act(Move("gunner", "A2"))
    t.end_turn()
    assert "web" in t.refusal(Move("gunner", "A1"))
    t.end_turn()
    assert t.refusal(Move("gunner", "A1")) is None


def test_a_card_drawn_to_hand_is_one_line_of_the_log_and_one_chore():
    t = table("G")
    stack_deck(t.match, "throwables", "plasma")
    t.apply(DrawCards(deck="throwables"))
    (line,) = t.events
    assert (line.kind, line.why, line.pieces) == ("card", "for the Gunner", ["gunner"])
    assert line.chore == f"Gunner takes {t.play.box.throwables['plasma'].name}"
    assert t.hand("gunner", "throwables") == ["plasma"]


def test_a_dwarf_who_is_stunned_and_knocked_over_cannot_rise_unaided_but_draws_his_event():
    t = quiet("G")
    t["gunner"].conditions = ["knocked-over", "stunned"]
    t.end_turn()
    assert t.refusal(GetUp("gunner")) == "That takes 2 actions, and the Gunner has 1."
    assert len(t.drawn_from("events")) == 1


@pytest.mark.parametrize(
    ("start", "by", "swarms"), [(3, 1, 0), (4, 1, 1), (4, 2, 1), (5, 1, 0), (17, 3, 2), (6, -1, 0)]
)
def test_reaching_or_jumping_a_swarm_symbol_draws_a_swarm(start, by, swarms):
    t = quiet("G")
    t.state.tracks["swarm"] = start
    t.apply(AdvanceSwarm(by=by))
    assert len(t.drawn_from("swarms")) == swarms


def test_two_swarm_cards_are_both_placed_and_then_all_activate_once():
    t = table("G" + " ." * 12 + " e")
    t.state.tracks["swarm"] = 17
    stack_deck(t.match, "swarms", "grunt-rush", "grunt-rush")
    t.apply(AdvanceSwarm(by=3))
    assert [event.kind for event in t.events if event.kind in ("spawn", "move")] == ["spawn"] * 4 + [
        "move"
    ] * 4


def test_the_mission_is_lost_when_the_marker_must_leave_space_20():
    t = quiet("G")
    t.state.tracks["swarm"] = 19
    t.apply(AdvanceSwarm())
    assert t.state.outcome is None
    t.apply(AdvanceSwarm())
    assert (t.state.outcome.won, t.state.outcome.reason) == (False, "The swarm overran the caves.")


def test_the_mission_is_lost_when_the_whole_team_is_unconscious():
    t = table("G S")
    t.act(SetHealth("gunner", 0))
    assert t.state.outcome is None
    t.act(SetHealth("scout", 0))
    assert t.state.outcome.won is False


def test_a_choice_event_asks_and_an_offer_needs_its_price():
    t = table("G")
    t.end_turn(event="loose-ceiling")
    t.answer("0")
    assert t["gunner"].health == 4
    t.end_turn(event="company-store")
    assert t.match.question is None


def test_a_dwarf_who_is_down_passes_up_an_optional_event():
    t = table("G")
    t["gunner"].set_condition("knocked-over")
    t.end_turn(event="glittering-seam")
    assert (t.match.question, t.state.tracks["nitra"]) == (None, 0)


def test_events_pass_by_a_dwarf_in_the_drop_pod():
    t = mission()
    t.apply(Hurt(amount=1))
    assert t["gunner"].health == 5


def test_a_rock_n_stone_card_is_free_and_playable_in_anyones_turn_even_when_knocked_over():
    t = table("G S")
    t.give("scout", "rock-n-stone", "put-your-back-into-it")
    t["scout"].set_condition("knocked-over")
    t.act(PlayCard("scout", "put-your-back-into-it"))
    assert (t.state.turn.actions, t.hand("scout", "rock-n-stone")) == (4, [])


def test_a_card_can_cut_in_while_an_event_waits_for_its_answer():
    t = table("G")
    t["gunner"].health = 1
    t.give("gunner", "rock-n-stone", "second-wind")
    t.end_turn(event="loose-ceiling")
    t.act(PlayCard("gunner", "second-wind"))
    t.answer("0")
    assert t["gunner"].health == 2


def test_an_unconscious_dwarf_plays_no_cards_but_a_teammate_can_play_one_on_him():
    t = table("G S")
    t["scout"].health = 0
    t.give("scout", "rock-n-stone", "second-wind")
    t.give("gunner", "rock-n-stone", "on-your-feet")
    assert "unconscious" in t.refusal(PlayCard("scout", "second-wind"))
    assert "another Dwarf" in t.refusal(PlayCard("gunner", "on-your-feet"))
    t.act(PlayCard("gunner", "on-your-feet", on="scout"))
    assert t["scout"].health == 2


def test_a_lone_dwarf_may_aim_a_card_at_himself():
    t = table("G B")
    t["gunner"].set_condition("knocked-over")
    t.give("gunner", "rock-n-stone", "on-your-feet")
    t.act(PlayCard("gunner", "on-your-feet"))
    assert t["gunner"].conditions == []


def with_goal(goal, drawing="G . . . g\n . S . ."):
    """The drop pod's site is A1, A2, B1 and B2."""
    t = quiet(drawing)
    t.play.mission.goals, t.play.mission.pod = [goal], Site("A1")
    return t


def test_the_returning_pod_destroys_what_is_under_it_and_knocks_dwarves_aside():
    t = with_goal(Collect(item="gold", count=1), "G g . . .\n . # . S")
    t.put("fossil", "B1")
    t.act(SetTrack("gold", 1))
    assert (t["grunt"], t["fossil"], t.state.terrain["B2"]) == (None, None, "floor")
    assert (t["gunner"].at, t["gunner"].conditions) == ("A3", ["knocked-over"])


def test_the_mission_is_won_with_the_whole_team_aboard_and_a_waiting_dwarf_draws_no_event():
    t = with_goal(Eliminate(kind="grunt"), ". . G . g\n . . S .")
    t.act(Shoot("gunner", "A5", "bulldog"), "1")
    t.act(Move("gunner", "A2"))
    t.end_turn()
    assert (t.state.outcome, t.drawn_from("events")) == (None, [])
    t.act(Move("scout", "B2"))
    assert t.state.outcome.won


def test_running_out_of_time_with_a_dwarf_aboard_is_a_partial_success():
    t = with_goal(MineEverything(), ". . G . .\n . . S .")
    t.act(Move("gunner", "A4"))
    t.act(Move("gunner", "A2"))
    t.state.tracks["swarm"] = 20
    t.apply(AdvanceSwarm())
    assert (t.state.outcome.won, "partial success" in t.state.outcome.reason) == (False, True)


def test_a_mineral_revealed_after_the_pod_has_returned_must_be_collected_too():
    t = with_goal(MineEverything(), ". . G . .\n . . . .")
    t.run(Settle())
    t.put("gold", "A3")
    t.act(Move("gunner", "A2"))
    assert (t.state.pod_returned, t.state.outcome) == (True, None)
    t.act(Move("gunner", "A3"))
    t.act(Move("gunner", "A2"))
    assert t.state.outcome.won


def test_a_hidden_segment_is_turned_up_when_an_open_space_touches_it_and_its_creatures_wait():
    t = mission()
    stack_deck(t.match, "caves", "grunt-den")
    t.give("gunner", "tools", "tunnel-drone")
    t.act(UseTool("gunner", "tunnel-drone"))
    t.answer("E6")
    assert (len(t.play.hidden_segments()), len(t.spaces("grunt"))) == (2, 5 + 3)
    assert [event for event in t.events if event.kind == "move"] == []


def test_the_nemesis_can_open_a_hidden_segment():
    t = mission()
    for enemy in t.play.enemies:
        t.play.remove(enemy)
    t.act(ChangeSpace("F2", "floor"))
    t.act(MovePiece("gunner", "F2"))
    t.put("nemesis", "E7")
    t.activate()
    assert len(t.play.hidden_segments()) == 2


def test_exit_3_is_absent_until_its_segment_is_turned_up():
    t = mission()
    assert list(t.play.exits()) == [1, 2]
    stack_deck(t.match, "caves", "back-door")
    t.act(ChangeSpace("E6", "floor"))
    assert list(t.play.exits()) == [1, 2, 3]


def test_every_crescent_holds_a_rival_tool():
    t = mission(number=3)
    crescents = [index for index, segment in enumerate(t.state.segments) if segment.deck == "crescents"]
    for index in crescents:
        t.run(RevealSegment(index))
    assert len(t.spaces("rival-tool")) == len(crescents) > 0
    assert all("rival-tool" in face.legend.values() for face in t.play.box.crescents.values())


def test_free_hand_refuses_only_what_the_rules_could_not_go_on_from():
    t = mission()
    assert "cannot stand in the rock" in t.refusal(PlacePiece("grunt", "A1"))
    assert "already on M3" in t.refusal(PlacePiece("grunt", t["gunner"].at))
    assert "face down" in t.refusal(PlacePiece("gold", "B3"))
    assert "off that space first" in t.refusal(ChangeSpace(t["gunner"].at, "rock"))
    t.act(RemovePiece(t["exit"].id))
    t.act(PlacePiece("exit", "K3"))
    assert t.play.exits()[3] == "K3"


def test_free_hand_sets_whose_turn_it_is_and_the_actions_left():
    t = mission()
    t.act(GiveTurn("driller"))
    t.act(SetActions("driller", 5))
    assert (t.play.active.id, t.play.actions_left(t["driller"])) == ("driller", 5)
    assert t.refusal(SetActions("gunner", 1)) == "Only the active Dwarf and Bosco have actions."


def test_free_hand_needs_room_for_the_whole_of_a_large_figure():
    t = table("# . . G . . .")
    assert "rock on A1" in t.refusal(PlacePiece("oppressor", "A2"))
    assert t.refusal(PlacePiece("oppressor", "A5")) == "Gunner is already on A4."
    t.act(PlacePiece("oppressor", "A6"))
    assert t.refusal(MovePiece(t["oppressor"].id, "A7")) is None


def test_a_supply_pod_or_zipline_placed_by_free_hand_has_figures_to_edit():
    t = table("G . . .")
    t.act(PlacePiece("supply-pod", "A2"))
    t.act(PlacePiece("zipline", "A3"))
    assert set(t["supply-pod"].counters) == {"primary-ammo", "secondary-ammo", "health"}
    assert t.play.footprint(t["zipline"]) == ("A3", "A4")
