"""What the enemy would do now, its trails, and warnings of defeat, through the window."""

import pytest
from PySide6.QtCore import Qt

from flareboard.games.deep_rock.actions import EndTurn, Move
from flareboard.games.zombicide.actions.tracker import XenosPhase
from flareboard.games.zombicide.rules.upkeep import Settle
from flareboard.ui.model.marks import Arrows, Callout, Route, Tag
from tests.games.deep_rock.tables import table
from tests.games.zombicide.table import table_of
from tests.support import packed, stack_deck
from tests.ui.hand import open_window

CAVE = "G . . . . . . g"
WALK = ["A8", "A7", "A6", "A5"]


def marks(hand, kind, layer="overlay"):
    return [each for each in getattr(hand.table.board_area.scene, layer).marks if isinstance(each, kind)]


def arrows(hand, layer):
    return [line.path for each in marks(hand, Arrows, layer) for line in each.lines]


def point_at_button(hand, label):
    next(button for button in hand.table.bar.buttons if label in button.choice.label).setFocus()


def played(t, way):
    t.state.settings = t.state.settings.with_way(way)
    return t.match


@pytest.mark.parametrize("way", ["screen", "box", "tracker"])
def test_a_key_shows_the_whole_activation_in_every_way_to_play(qtbot, way):
    hand = open_window(qtbot, played(table(CAVE), way))
    before = packed(hand.match)
    hand.key(Qt.Key.Key_X)
    assert (arrows(hand, "overlay"), packed(hand.match)) == ([WALK], before)
    hand.window.grab()  # An error in painting the arrows fails the test.
    hand.key(Qt.Key.Key_X)
    assert arrows(hand, "overlay") == []


def test_a_choice_shows_its_activation_and_the_trail_stays_until_the_next_action(qtbot):
    cave = table(CAVE)
    stack_deck(cave.match, "events", "jammed-feed")
    hand = open_window(qtbot, cave.match)
    hand.controller.act(EndTurn())
    point_at_button(hand, "Lose 1")
    assert arrows(hand, "hover") == []
    point_at_button(hand, "Activate all")
    assert arrows(hand, "hover") == [WALK]
    hand.answer("0")
    assert [list(route.spaces) for route in marks(hand, Route) if route.is_trail] == [WALK]
    hand.controller.act(Move("gunner", "A2"))
    assert not [route for route in marks(hand, Route) if route.is_trail]


@pytest.mark.parametrize("way", ["box", "tracker"])
def test_a_button_that_tells_a_card_shows_its_activation(qtbot, way):
    hand = open_window(qtbot, played(table(CAVE), way))
    if way == "box":
        hand.controller.act(EndTurn())
    point_at_button(hand, "Activate")
    assert arrows(hand, "hover") == [WALK]


@pytest.mark.parametrize("way", ["box", "tracker"])
def test_a_typed_line_shows_its_activation_before_enter(qtbot, way):
    hand = open_window(qtbot, played(table(CAVE), way))
    if way == "box":
        hand.controller.act(EndTurn())
    field = hand.table.bar.line.field
    qtbot.keyClicks(field, "activate")
    hand.point_at("A3")
    assert arrows(hand, "hover") == [WALK]
    field.setText("swarm +1")
    assert arrows(hand, "hover") == []


def test_a_typed_xeno_card_that_we_lack_shows_its_extra_activation(qtbot):
    t = table_of("soldier a, worker c")
    t.hero.counters["xp"] = 7  # At Blue there are no extra activations.
    t.match.run(Settle())
    hand = open_window(qtbot, played(t, "tracker"))
    qtbot.keyClicks(hand.table.bar.line.field, "Rush: extra activation workers")
    assert hand.table.bar.line.reading.play, hand.table.bar.line.reading.message
    assert [(route.label, route.tone) for route in marks(hand, Route, "hover")] == [("1", "enemy")]


def test_the_xenos_phase_button_shows_the_damage_and_warns_of_a_death(qtbot):
    t = table_of("soldier a, 3 worker a")
    hand = open_window(qtbot, played(t, "tracker"))
    assert [each.text for each in marks(hand, Callout)] == [f"{t.play.name_of(t.hero)} would die"]
    point_at_button(hand, "Xenos' Phase")
    assert [tag.text for tag in marks(hand, Tag, "hover")] == ["Fatal!"]
    assert "would die in the Xenos' Phase" in hand.caption.notes[0].text


def test_xenos_leave_trails(qtbot):
    hand = open_window(qtbot, table_of("soldier a, hunter e").match)
    hand.controller.act(XenosPhase())
    (trail,) = marks(hand, Route)
    assert (trail.is_trail, trail.spaces[::2]) == (True, ["e", "d", "c"])


def test_end_turn_warns_of_the_swarm_and_of_the_last_dwarfs_fall(qtbot):
    cave = table("G g")
    cave["gunner"].health, cave.state.tracks["swarm"] = 1, 19
    hand = open_window(qtbot, cave.match)
    assert [(each.space, each.text) for each in marks(hand, Callout)] == [("A1", "Could fall")]
    point_at_button(hand, "End turn")
    assert [note.text for note in hand.caption.notes] == [
        "One activation could down the Gunner and lose the mission.",
        "If the swarm threat rises by 2, the mission is lost.",
    ]
