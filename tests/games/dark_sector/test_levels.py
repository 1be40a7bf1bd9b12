"""Our own difficulty levels."""

from dataclasses import replace

import msgspec
import pytest

from flareboard.games.dark_sector.actions.tracker import NextChapter, TellChapter
from flareboard.games.dark_sector.components import Chapter, Enemy
from flareboard.games.dark_sector.rules.health import heal
from flareboard.table.luck import Luck
from flareboard.table.match import Match
from flareboard.tools.targets import at_its_hardest, mission_setup
from tests.support import start_mission

STANDARD = "dark-sector/standard"


def pair(level, **settings):
    return start_mission(STANDARD, {"crew": ["cook", "tanner"], "level": [level]}, **settings)


def test_the_default_and_the_easiest_are_the_printed_game_and_the_hardest_is_ours():
    setups = [mission_setup(STANDARD, easiest=easiest) for easiest in (None, False, True)]
    assert [setup.choices["level"] for setup in setups] == [["printed"]] * 3
    hardest = at_its_hardest(setups[0])
    assert hardest.box.level_in(hardest.choices).source == "stand-in"


@pytest.mark.parametrize("way", [{}, {"real_dice": True, "real_cards": True}, {"tracker": True}])
@pytest.mark.parametrize(("level", "hp"), [("printed", 12), ("brutal", 9)])
def test_a_level_sets_the_hp_that_the_crew_starts_on_and_heals_to(level, hp, way):
    play = pair(level, **way).view
    cook, tanner = play.crew
    cook.health = 8
    heal(play, cook, 5, "a test")
    assert (cook.health, tanner.health) == (hp, hp)


@pytest.mark.parametrize(("level", "rolled"), [("printed", 2), ("hard", 3)])
def test_a_level_adds_to_each_enemys_rolled_dice(level, rolled):
    match = pair(level, tracker=True)
    match.act(NextChapter())
    enemy = TellChapter(Chapter(name="Guard", enemy=Enemy(might_dice=1)))
    assert any(f"{rolled} Chapter dice".lower() in event.chore.lower() for event in match.act(enemy).events)
    match = pair(level, tracker=True)
    match.act(NextChapter())
    match.state.settings.tracker = False
    match.act(enemy)
    assert match.view.dice_left == 1 + rolled


def test_a_game_from_before_the_levels_is_the_printed_one():
    setup = mission_setup(STANDARD)
    choices = {field: picks for field, picks in setup.choices.items() if field != "level"}
    old = replace(setup, box=msgspec.structs.replace(setup.box, levels={}), choices=choices)
    play = Match.start(old, Luck(0)).view
    assert [play.full_hp(member) for member in play.crew] == [12] * 4
