"""What holds for teammates in every game. Each game's test_seating.py says whose each decision is."""

import msgspec
import pytest

from flareboard.errors import FlareboardError
from flareboard.table.free_hand import ChangeSettings
from flareboard.table.state import Settings
from flareboard.table.teammates import CircleWatch, suggestion, teammate_move
from flareboard.tools.simulate import decide
from tests.support import packed, start_mission
from tests.teammates import hand_over, hand_over_all_but, heroes_of, let_teammates_play

MISSIONS = ["deep-rock/first-mission", "zombicide/first-mission", "dark-sector/standard", "xcom/suppression"]
DECISIONS = 80


@pytest.mark.parametrize("mission", MISSIONS)
def test_a_team_of_teammates_plays_as_the_simulation_does_and_says_why(mission):
    match, simulated = start_mission(mission, seed=3), start_mission(mission, seed=3)
    hand_over_all_but(match)
    moves = let_teammates_play(match, DECISIONS)
    for _ in moves:
        decide(simulated, simulated.setup.game.autopilot())
    assert len(moves) == DECISIONS or match.state.outcome
    assert msgspec.structs.replace(match.state, teammates=[]) == simulated.state
    for move in moves:
        assert move.who and move.advice.what and not move.advice.what.endswith(".")
        assert move.advice.reason.endswith(".") and "\n" not in move.advice.reason


@pytest.mark.parametrize("mission", MISSIONS)
def test_in_a_mixed_team_every_teammate_gets_to_move(mission):
    match = start_mission(mission, seed=1)
    kept, movers = heroes_of(match)[0], set()
    hand_over_all_but(match, kept)
    for _ in range(DECISIONS // 2):
        movers.update(hero for move in let_teammates_play(match) for hero in move.heroes)
        if not match.state.outcome:
            decide(match, match.setup.game.autopilot())
    assert movers == set(heroes_of(match)) - {kept}


@pytest.mark.parametrize("mission", MISSIONS)
def test_real_dice_and_cards_are_left_to_the_player(mission):
    match = start_mission(mission)
    hand_over_all_but(match)
    match.act(ChangeSettings(Settings(real_dice=True, real_cards=True)))
    let_teammates_play(match)
    assert match.question.kind in ("die", "card")
    with pytest.raises(FlareboardError, match="Only you can answer"):
        suggestion(match)


def test_nobody_moves_until_a_hero_is_handed_over(chase):
    assert teammate_move(chase) is None
    hand_over_all_but(chase)
    assert teammate_move(chase).advice.what == "Walk 2"
    hand_over(chase)
    assert teammate_move(chase) is None


def test_undo_and_redo_go_by_the_players_own_decisions():
    match = start_mission("xcom/suppression")
    hand_over(match, "chief-scientist")
    let_teammates_play(match)
    before = packed(match)
    while not let_teammates_play(match):
        before = packed(match)
        decide(match, match.setup.game.autopilot())
    after, cursor = packed(match), match.store.cursor
    match.undo()
    assert packed(match) == before and match.store.cursor <= cursor - 2
    match.redo()
    assert packed(match) == after
    match.undo(one_move=True)
    assert match.store.cursor == cursor - 1


def test_the_same_table_twice_is_an_endless_loop(chase):
    watch = CircleWatch()
    watch.check(chase)
    with pytest.raises(FlareboardError, match="circles"):
        watch.check(chase)


def test_a_round_that_never_ends_is_an_endless_loop(chase):
    watch = CircleWatch()
    with pytest.raises(FlareboardError, match="circles"):
        for pieces_made in range(1000):
            chase.state.pieces_made = pieces_made
            watch.check(chase)


@pytest.mark.parametrize("mission", MISSIONS[:2])
def test_the_checklist_keeps_every_teammate_s_move_until_the_player_s_next(mission):
    match = start_mission(mission, seed=1, auto_ties=True)
    hand_over_all_but(match, heroes_of(match)[0])
    while len(moves := let_teammates_play(match)) < 3:
        decide(match, match.setup.game.autopilot())
    theirs = [event for event in match.recent_events(len(moves)) if event.chore]
    assert len(theirs) > 1
    assert match.latest_chores()[-len(theirs) :] == theirs
    while not any(event.chore for event in match.recent_events(1)) or match.is_teammates(match.store.cursor):
        decide(match, match.setup.game.autopilot())
    assert match.latest_chores() == [event for event in match.recent_events(1) if event.chore]
