import tomllib

import pytest

from flareboard.files.catalogue import load_mission
from flareboard.files.writer import to_toml
from flareboard.games.deep_rock.actions import CallHackingPod, EndTurn, Move, Pickaxe
from flareboard.games.deep_rock.game import GAME
from flareboard.table.free_hand import TurnLesson
from flareboard.tools.simulate import decide, player_named
from tests.support import script_dice, start_mission

GUIDED = "deep-rock/first-sabotage"


def lesson(match):
    return match.setup.mission.lessons[match.state.lesson].title


def follow_the_lessons(seed):
    """As far as the hack, doing just what they say."""
    match = start_mission(GUIDED, seed=seed, auto_ties=True)
    match.act(TurnLesson(2))
    shot = match.act(Move("gunner", "G3"))
    assert any(event.kind == "attack" and event.path[0] == "G6" for event in shot.events)
    assert lesson(match) == "The control panel"
    script_dice(match, "1")
    match.act(Pickaxe("gunner", "H3"))
    assert match.view.first("nemesis").at == "K13" and lesson(match) == "The Nemesis"
    match.act(TurnLesson(match.state.lesson + 1))
    events = match.act(EndTurn()).events
    assert any(event.kind == "move" and event.path[0] == "B7" for event in events)
    assert match.view.first("nemesis").at != "K13"
    match.act(Move("driller", "H4"))
    match.act(CallHackingPod("driller", "G4"))
    assert lesson(match) == "Hold out"
    return match


@pytest.mark.parametrize("seed", [0, 1])
def test_the_lessons_follow_the_game_to_its_end(seed):
    match, player, seen = follow_the_lessons(seed), player_named("autopilot", GAME, seed), {}
    while not match.state.outcome:
        seen.setdefault(lesson(match), match.view.caretaker_mode)
        decide(match, player)
    assert match.state.outcome.won
    assert seen == {
        "Hold out": "shielded",
        "Clear the way": "dormant",
        "One attack a turn": "awake",
        "The data rack": "absent",
    }
    assert max(len(each.text.split()) for each in match.setup.mission.lessons) <= 45


def test_stacked_cards_lie_in_order_and_need_the_second_format():
    decks = start_mission(GUIDED).state.decks
    assert decks["caretaker-events"].top == ["arms-unfold", "lash-out"]
    assert (decks["swarms"].top, decks["events"].top[0]) == (["grunt-rush"] * 2, "on-the-prowl")
    assert tomllib.loads(to_toml(load_mission(GUIDED)))["format"] == 2
