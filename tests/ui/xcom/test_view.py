"""The view copes with any table that random play and Free hand can make."""

from fractions import Fraction

import pytest
from PySide6.QtCore import QSize

from flareboard.games.xcom.actions.resolution import RollTask
from flareboard.games.xcom.actions.shortcuts import DeployGroup, EndPhase, MoveWithCard, RollOn
from flareboard.games.xcom.components import Tech
from flareboard.games.xcom.terms import BASE_DAMAGE
from flareboard.table.card_lines import CardLines
from flareboard.table.odds import percent
from flareboard.table.state import Held
from flareboard.ui.games.xcom.clock_item import on_the_clock
from flareboard.ui.games.xcom.sprites import all_sprites
from flareboard.ui.games.xcom.status import cost_of_stopping
from flareboard.ui.model.views import load_view
from flareboard.ui.scene.board_image import board_image
from tests.games.xcom.scenes import Scene
from tests.meddler import Meddler
from tests.support import start_mission
from tests.ui.hand import open_window

DECISIONS = 120
SEEDS = range(1)


def offered(view, play, legal, selected):
    commands = view.commands(play, legal, selected)
    return [offer for command in commands for offer in command.offers]


def assert_all_on_offer(view, match):
    """Teams that roll the same dice with the same kinds of soldier are offered once."""
    play, legal = match.view, match.legal_actions()
    selections = [
        None,
        *{play.piece(a.unit).id: play.piece(a.unit) for a in legal if hasattr(a, "unit")}.values(),
    ]
    offers = [offer for selected in selections for offer in offered(view, play, legal, selected)]
    actions = {offer.action for offer in offers}
    shortcuts = {
        action for action in actions if isinstance(action, DeployGroup | EndPhase | MoveWithCard | RollOn)
    }
    assert actions - shortcuts <= set(legal) and not any(map(match.refusal, shortcuts))
    assert {action for action in legal if not isinstance(action, RollTask)} <= actions
    assert {offer.space for offer in offers} <= {None, *view.layout(play).cells}


def assert_all_in_sight(view, play):
    layout = view.layout(play)
    drawn = [piece for sprite in view.sprites(play, layout) for piece in sprite.pieces]
    assert sorted(drawn) == sorted(piece.id for piece in play.state.pieces.values() if piece.at)
    for space in layout.cells:
        assert layout.space_at(layout.centres[space]) == space
        view.pointing(play, None, space)
        view.space_card(play, space)
        view.free_hand_offers(play, space)
    assert not board_image(view, play, QSize(235, 165)).allGray()


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("director", ["ours", "official-app"])
def test_every_legal_action_is_offered_and_every_piece_is_drawn(qapp, director, seed):
    match, view = start_mission("xcom/suppression", {"director": [director]}, seed=seed), load_view("xcom")
    meddler = Meddler(match, seed)
    for number in range(DECISIONS):
        if not match.state.outcome:
            meddler.decide()
        assert_all_on_offer(view, match)
        if number % 6 == 0:
            assert_all_in_sight(view, match.view)


@pytest.mark.parametrize(
    ("chance", "shown"),
    [
        (0, "0%"),
        (Fraction(1, 729), "<1%"),
        (Fraction(1, 8), "13%"),
        (Fraction(999, 1000), ">99%"),
        (1, "100%"),
    ],
)
def test_only_a_certainty_is_shown_as_one(chance, shown):
    assert percent(Fraction(chance)) == shown


@pytest.mark.parametrize(
    ("ms", "shown"), [(75_000, "1:15"), (200, "0:01"), (-400, "0:00"), (-3_200, "−0:03")]
)
def test_the_clock_face(ms, shown):
    assert on_the_clock(ms) == shown


def test_the_reserves_stacks_stay_put_when_one_runs_out():
    scene = Scene()

    def place_of_the_interceptors():
        return next(s.x for s in all_sprites(scene.play) if (s.art, s.space) == ("interceptor", "Reserve"))

    before = place_of_the_interceptors()
    scene.put("Base", "assault", "assault")
    assert place_of_the_interceptors() == before


def test_ufos_over_a_fallen_continent_are_not_said_to_raise_panic():
    scene = Scene()
    scene.state.panic["Asia"] = scene.play.box.panic.spaces
    scene.put("Asia", "ufo")
    scene.put("Europe", "ufo", "interceptor")
    scene.begin("global-defence")
    assert cost_of_stopping(scene.play) == "1 UFO left: panic will rise by 1."


def test_ufos_that_would_topple_a_continent_or_lose_the_game_are_warned_of():
    scene = Scene()
    scene.state.panic["Europe"] = scene.play.box.panic.spaces - 2
    scene.put("Europe", "ufo", "ufo", "interceptor")
    scene.begin("global-defence")
    assert cost_of_stopping(scene.play) == "2 UFOs left: Europe will fall into panic."
    scene.state.panic["Asia"] = scene.play.box.panic.spaces
    assert cost_of_stopping(scene.play) == "2 UFOs left: you will lose the game to panic."


def test_an_enemy_that_would_destroy_the_base_is_warned_of():
    scene = Scene()
    scene.play.holder("Base").cards.append(Held("enemies", "sectoid"))
    scene.state.stage = "base-defence"
    assert cost_of_stopping(scene.play) == "The base will take 1 damage."
    scene.state.tracks[BASE_DAMAGE] = scene.play.box.tracks[BASE_DAMAGE].high - 1
    assert cost_of_stopping(scene.play) == "The base will take 1 damage: you will lose the game."


def test_a_tech_that_is_told_without_a_name_goes_by_its_effect():
    lines = CardLines(Scene().play.box, Tech)
    tech = lines.read("+1 die, research 3, squad leader, during mission")
    assert lines.default_name(tech) == "Add 1 die to the next roll"


def test_a_marker_that_is_rolled_for_in_an_empty_base_is_drawn_and_offered(qapp):
    scene, view = Scene(rulings={"exalt-alone": "yes"}), load_view("xcom")
    scene.put("Base", "exalt-marker", "heavy")
    scene.begin("base-defence")
    assert_all_on_offer(view, scene.match)
    assert_all_in_sight(view, scene.play)


def test_the_small_print_of_the_prompt_and_of_the_forecast_can_be_pointed_at(qtbot):
    hand = open_window(qtbot, start_mission("xcom/first-mission"))
    hand.point_at("Instructions")
    assert hand.caption.caption.startswith("New technology: The Chief Scientist")
    hand.point_at("Base")
    assert hand.caption.caption.startswith("Base: damage 0 of")
    hand.point_at("Outlook")
    assert "1 crisis; 1 enemy in the base" in hand.table.board_area.hovered_card.face.text
