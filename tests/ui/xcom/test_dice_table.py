"""What the console says of a roll, against every way that the roll can go."""

from random import Random

import pytest
from PySide6.QtGui import QImage, QPainter

from flareboard.games.xcom.actions.resolution import RollTask
from flareboard.games.xcom.rules.rolling import result_of, roll_in_words
from flareboard.games.xcom.rules.tasks import possible_teams
from flareboard.games.xcom.terms import MELD
from flareboard.table.events import CardRef
from flareboard.table.odds import percent
from flareboard.ui.base import paint
from flareboard.ui.games.xcom.cards import card_face
from flareboard.ui.games.xcom.console import _paint_card
from flareboard.ui.games.xcom.dice_table import odds_figures, odds_notes
from flareboard.ui.games.xcom.geometry import CONSOLE_BODY, side_by_side
from flareboard.ui.model.views import load_view
from tests.enumeration import every_ending
from tests.games.xcom.scenes import Scene


def over_asia(interceptors, *markers):
    scene = Scene()
    scene.put("Asia", "ufo", "ufo", *["interceptor"] * interceptors, *markers)
    scene.begin("global-defence")
    return scene


@pytest.mark.parametrize("seed", range(4))
def test_the_chances_and_the_threat_shown_are_those_of_the_roll(seed):
    luck = Random(seed)
    scene = over_asia(luck.randint(1, 2), *[MELD] * (seed % 2), *["exalt-marker"] * (seed // 2))
    scene.tracks["threat"] = luck.randint(1, 5)
    team = possible_teams(scene.play, scene.task)[0]
    figures = odds_figures(scene.play, scene.task, team)
    endings = every_ending(scene.match, RollTask(tuple(unit.id for unit in team)))
    [threat] = endings.spread(lambda end: end.play.state.last_roll.threat)
    hits = endings.chance(lambda end: result_of(end.play.state.last_roll).successes)
    loss = endings.chance(lambda end: not end.play.units("Asia"))
    assert figures[0] == (percent(hits), "any success")
    assert figures[-1] == (percent(loss), f"loss at threat {threat}")


def test_meld_and_a_card_that_the_odds_count_on_are_named():
    scene = Scene()
    scene.own("targeting-visors")
    scene.deal("Base", "enemies", "muton")
    scene.put("Base", "heavy", MELD)
    scene.begin("base-defence")
    notes = odds_notes(scene.play, scene.task, possible_teams(scene.play, scene.task)[0])
    assert notes == ["Threat 1, +1 for MELD", "If you use Targeting Visors"]


def test_a_loss_says_what_was_lost():
    assert roll_in_words(over_asia(2).roll("+-", 1)) == "1 success, 2 interceptors destroyed"


def test_every_tech_in_a_full_hand_shows_all_its_words(qapp, monkeypatch):
    play, game_art, cut = Scene().play, load_view("xcom").game_art, []
    shortened, picture = paint.shortened, QImage(120, 80, QImage.Format.Format_RGB32)

    def watched(text, *room):
        cut.append(shortened(text, *room) != text)
        return text

    monkeypatch.setattr(paint, "shortened", watched)
    rect = side_by_side(CONSOLE_BODY, 6, widest=CONSOLE_BODY.width())[0]
    with QPainter(picture) as painter:
        for key, tech in play.box.techs.items():
            _paint_card(painter, game_art, tech, card_face(game_art, play, CardRef("techs", key)), rect)
    assert len(cut) >= len(play.box.techs) and not any(cut)
