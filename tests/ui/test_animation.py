"""Dice, cards, effects and staged moments in the window. The clock is turned by hand."""

from typing import get_args

import msgspec
import pytest
from PySide6.QtCore import Qt, QTimer

from flareboard.benchmark.animating import every_effect, every_moment, frames_of
from flareboard.games import GAMES
from flareboard.games.deep_rock.actions import Move, Shoot
from flareboard.table.engine import Beat
from flareboard.table.events import Event, Moment
from flareboard.table.retelling import retold
from flareboard.ui.model.views import load_view
from flareboard.ui.scene.effects.moments import stagings_of
from tests.games.dark_sector.table import Table as Sector
from tests.games.deep_rock.tables import table
from tests.games.deep_rock.test_sabotage import vault
from tests.games.zombicide.table import Table as Zones
from tests.support import script_dice, start_mission
from tests.ui.hand import open_window


def listen(hand):
    hand.table.playback.cued.connect((cues := []).append)
    return cues


def play_through(hand, until=lambda: False):
    """Returns the length of each clip."""
    playback, lengths = hand.table.playback, []
    while playback.playing and not until():
        lengths.append(playback.clock.duration())
        playback.clock.setCurrentTime(lengths[-1])
    return lengths


def on_screen(hand, space):
    cells = hand.table.board_area.scene.board_layout.cells[space]
    return hand.board.mapFromScene(cells[0]).boundingRect().adjusted(4, 4, -4, -4)


def waking(qtbot, animation):
    game = vault()
    game.act(Move("gunner", "B4"))
    hand = open_window(qtbot, game.match, animation)
    cues = listen(hand)
    hand.controller.act(Move("gunner", "B5"))
    return hand, cues


def test_every_moment_has_a_drawing_of_its_own():
    stagings = {moment: each for game in GAMES for moment, each in stagings_of(load_view(game)).items()}
    assert set(stagings) == set(get_args(Moment)) - {""}
    assert len({staging.draw for staging in stagings.values()}) == len(stagings)


def test_a_shot_is_followed_by_marked_dice_beside_the_target_and_then_its_death(qtbot):
    game = table("G . . n . . . . . . g\n . . . . . . . . . . .\n. . . . . . . . . . .")
    game["brood-nexus"].health = 1
    hand = open_window(qtbot, game.match, "Normal")
    cues, dice = listen(hand), hand.table.board_area.dice
    script_dice(hand.match, "1", "1", "blank")
    hand.controller.act(Shoot("gunner", "A4", "minigun"))
    play_through(hand, until=lambda: "death" in cues)
    assert (cues, dice.verdicts) == (["shot", "dice", "damage", "death"], ["blocked", "hit", "miss"])
    target = on_screen(hand, "A4")
    assert not dice.geometry().adjusted(8, 8, -8, -8).intersects(target)  # Only its pointer may.
    assert dice.geometry().intersects(target.adjusted(-30, -30, 30, 30))


def test_the_log_waits_for_the_dice_and_the_caption_tells_of_the_death(qtbot):
    game = table("G . . n . . g")
    game["brood-nexus"].health = 1
    hand = open_window(qtbot, game.match, "Normal")
    cues, log = listen(hand), hand.table.docks.log.lines
    script_dice(hand.match, "1", "1", "blank")
    hand.controller.act(Shoot("gunner", "A4", "minigun"))
    lines_before_roll = log.count()
    play_through(hand, until=lambda: "dice" in cues)
    assert hand.table.board_area.dice.isVisible() and log.count() == lines_before_roll
    play_through(hand, until=lambda: "death" in cues)
    assert log.item(lines_before_roll).text().strip() == "Gunner's Minigun"
    assert hand.caption.caption == "Brood Nexus takes 1 damage · Brood Nexus is destroyed"


def test_a_moment_fills_a_board_that_is_resized_and_an_effect_gives_way_to_a_zoom(qtbot):
    hand, cues = waking(qtbot, "Slow")
    clock, canvas = hand.table.playback.clock, hand.table.playback.canvas
    assert canvas.isVisible()
    hand.board.zoom_by(2)
    clock.setCurrentTime(clock.currentTime() + 1)
    assert not canvas.isVisible()
    play_through(hand, until=lambda: "awakening" in cues)
    hand.board.resize(400, 300)
    clock.setCurrentTime(clock.currentTime() + 1)
    assert canvas.isVisible() and canvas.width() == 400


def test_dice_tumble_before_the_question_about_them_and_not_again(qtbot):
    game = table("E . . n . . g")
    game.put("flare", "A5")
    hand = open_window(qtbot, game.match, "Normal")
    cues = listen(hand)
    script_dice(hand.match, *["1"] * 4)
    hand.controller.act(Shoot("engineer", "A4", "grenade-launcher"))
    play_through(hand)
    assert (hand.match.question.topic, cues) == ("reroll", ["blast", "dice"])
    hand.controller.answer("keep")
    play_through(hand)
    assert cues == ["blast", "dice", "damage"]


def test_a_wound_is_shown_where_its_figure_now_stands(qtbot):
    game = table("G . . . . . . . g")
    hand = open_window(qtbot, game.match)
    game["gunner"].at = "A6"
    wound = Event("damage", "A wound", pieces=["gunner"], amount=1)
    hand.table.playback.play([Beat([wound], msgspec.json.encode(game.match.state))], 1)
    assert hand.table.playback.canvas.geometry().contains(hand.board.point_of("A6"))


def test_dice_keep_off_the_chapter_card(qtbot):
    hand = open_window(qtbot, Sector().meet(might=5).match)
    hand.key(Qt.Key.Key_E)
    dice = hand.table.board_area.dice
    assert dice.isVisible()
    assert not any(dice.geometry().intersects(on_screen(hand, space)) for space in ("chapter/card", "enemy"))


def test_a_xeno_card_keeps_off_its_spawn_zone(qtbot):
    rows = [f"|{' '.join(zones)}|" for zones in ("abcdefgh", "ijklmnop", "qrstuvwx", "ABCDEFGH", "IJKLMNOP")]
    wall, open_side = "+-" * 8 + "+\n", "\n" + "+ " * 8 + "+\n"
    drawing = f"{wall}{open_side.join(rows)}\n{wall}"
    game = Zones.of("2 soldier a, 3 worker I, 3 tank P, spawn-zone h", drawing)
    game.end_round("workers-easy")
    hand = open_window(qtbot, game.match)
    store = game.match.store
    hand.table.board_area.spotlight(next(event for event in store.events(store.cursor) if event.card))
    assert not hand.table.board_area.drawn.geometry().intersects(on_screen(hand, "h"))


def test_a_moment_is_under_two_seconds_even_when_slow_and_leaves_nothing_running(qtbot):
    hand, cues = waking(qtbot, "Slow")
    assert 1000 < max(play_through(hand)) < 2000
    assert (cues, hand.table.playback.canvas.isVisible()) == (["move", "awakening"], False)
    assert all(timer.isSingleShot() for timer in hand.window.findChildren(QTimer) if timer.isActive())


@pytest.mark.parametrize(
    "skip", [lambda hand: hand.click_space("B2"), lambda hand: hand.key(Qt.Key.Key_Space)]
)
def test_a_click_or_a_key_skips_a_moment(qtbot, skip):
    hand, cues = waking(qtbot, "Slow")
    play_through(hand, until=lambda: "awakening" in cues)
    assert hand.table.playback.canvas.isVisible()
    skip(hand)
    assert not (hand.table.playback.playing or hand.table.playback.canvas.isVisible())
    assert hand.match.state.pieces["gunner"].at == "B5"


def test_with_animation_off_a_moment_is_a_line_which_undo_takes_away_in_silence(qtbot):
    hand, cues = waking(qtbot, "Off")
    line = hand.table.board_area.moment_line
    assert line.isVisible() and line.accessibleName().startswith("The Caretaker wakes")
    hand.controller.undo()
    assert (line.isVisible(), cues) == (False, ["awakening"])


def test_the_timeline_stages_a_moment_before_what_follows_from_it():
    state = table("G . g").state
    events = [Event("track", "", moment="swarm"), Event("spawn", "")]
    assert [beat.events for beat in retold(state, events, state)] == [events[:1], events[1:], []]


@pytest.mark.parametrize(
    "mission", ["deep-rock/rival-02", "zombicide/crossover-02", "dark-sector/standard", "xcom/annihilation"]
)
def test_every_effect_and_moment_changes_the_picture(qtbot, mission):
    hand = open_window(qtbot, start_mission(mission))
    area, playback = hand.table.board_area, hand.table.playback
    state = msgspec.json.encode(hand.match.state)
    effects = every_effect(hand.table) if mission.startswith("deep-rock") else {}
    for name, event in (effects | every_moment(hand.table)).items():
        playback.play([Beat([event], state)], 1)
        frames, pictures = frames_of(playback, playback.clock.duration() // 4), []
        for _ in range(2):
            next(frames)()
            pictures.append(area.grab().toImage())
        assert pictures[0] != pictures[1], name
