"""Hit areas: the parts of the board that can be pointed at. Each card on it is a space of its own."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPolygonF

from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.crises import crisis_pool
from flareboard.games.xcom.rules.director import RESEARCH
from flareboard.games.xcom.rules.prompts import OFFERED_DECKS
from flareboard.games.xcom.rules.tasks import mission_tasks, tasks_done
from flareboard.games.xcom.terms import (
    ENEMIES,
    MISSIONS,
    ON_OFFER,
    PROMPT_KINDS,
    TECH_HAND,
    TECHS,
    PromptKind,
)
from flareboard.games.xcom.world import BASE, FINAL_MISSION, LABS, MISSION, ORBIT
from flareboard.table.state import Held, Space
from flareboard.table.unnamed import UNNAMED
from flareboard.ui.games.xcom import geometry
from flareboard.ui.games.xcom.geometry import CONSOLE_BODY, NAMEPLATES, PANELS, side_by_side
from flareboard.ui.games.xcom.tracker_spaces import parts, whole_of
from flareboard.ui.model.layout import Layout

# These can be pointed at, to read their small print at the size of the rest of the window.
INSTRUCTIONS, OUTLOOK = "Instructions", "Outlook"
_PROMPTS_PER_ROW = 6
_BEVEL = 4


class Tile(NamedTuple):
    space: Space
    rect: QRectF
    held: Held
    within: Space | None = None  # The space of the world that it lies on.


def console_tiles(play: XcomPlay) -> list[Tile]:
    cards = _cards_in_question(play)
    is_choice = any(held.card != UNNAMED and held.deck != TECHS for held in cards)
    if play.follows_app and play.state.prompt and not is_choice:
        return []  # The app's prompts have more use for the room, and techs are started from the bar.
    rects = side_by_side(CONSOLE_BODY, len(cards), widest=CONSOLE_BODY.width() / 2)
    return [Tile(f"Card {index + 1}", rects[index], held) for index, held in enumerate(cards)]


def _cards_in_question(play: XcomPlay) -> list[Held]:
    prompt = play.state.prompt
    if play.is_tracker:
        return []
    if prompt is None:
        return crisis_pool(play) if play.state.stage == "crises" else []
    if prompt.kind in OFFERED_DECKS:
        return play.all_cards_on(ON_OFFER, OFFERED_DECKS[prompt.kind])
    return play.all_cards_on(TECH_HAND, TECHS) if prompt.kind in ("new-technology", *RESEARCH) else []


def base_tiles(play: XcomPlay) -> list[Tile]:
    enemies = play.all_cards_on(BASE, ENEMIES)
    rects = geometry.enemy_tiles(len(enemies))
    return [Tile(f"Enemy {index + 1}", rects[index], held, BASE) for index, held in enumerate(enemies)]


def _mission_tiles(play: XcomPlay, space: Space) -> list[Tile]:
    rects = geometry.task_tiles(space, len(mission_tasks(play, space)))
    enemies = play.cards_on(space, ENEMIES)[:1] if rects else []
    return [Tile(f"{space} enemy", rects[tasks_done(play, space)], held, space) for held in enemies]


def all_tiles(play: XcomPlay) -> dict[Space, Tile]:
    on_missions = [*_mission_tiles(play, MISSION), *_mission_tiles(play, FINAL_MISSION)]
    return {tile.space: tile for tile in [*base_tiles(play), *on_missions, *console_tiles(play)]}


def world_space(play: XcomPlay, space: Space) -> Space:
    tile = all_tiles(play).get(space)
    return (tile and tile.within) or whole_of(space)


def with_its_parts(play: XcomPlay, space: Space) -> list[Space]:
    """The space, and the cards and slots on it, which take a drop as it does."""
    cards = [tile.space for tile in all_tiles(play).values() if tile.within == space]
    return [space, *cards, *(part.space for part in parts(play) if part.within == space)]


def card_on(play: XcomPlay, space: Space) -> Held | None:
    if tile := all_tiles(play).get(space):
        return tile.held
    if space not in (*LABS, MISSION):
        return None
    return next(iter(play.all_cards_on(space, MISSIONS if space == MISSION else TECHS)), None)


def prompt_keys(play: XcomPlay) -> dict[PromptKind, QRectF]:
    """A key for each prompt of the official app, unless there are cards to choose from."""
    state = play.state
    if not play.follows_app or state.stage != "timed" or "closing-window" in state.prompts_seen:
        return {}
    if play.is_tracker or console_tiles(play):
        return {}
    rows = -(-len(PROMPT_KINDS) // _PROMPTS_PER_ROW)
    width, height = (CONSOLE_BODY.width() + 3) / _PROMPTS_PER_ROW, (CONSOLE_BODY.height() + 2) / rows
    places = {kind: divmod(index, rows) for index, kind in enumerate(PROMPT_KINDS)}
    return {
        kind: QRectF(column * width, row * height, width - 3, height - 2).translated(CONSOLE_BODY.topLeft())
        for kind, (column, row) in places.items()
    }


class WorldLayout(Layout):
    """A continent lights up as its airspace, but all of its land takes a click or a drop."""

    def space_at(self, point: QPointF) -> Space | None:
        return super().space_at(point) or Layout(self.bounds, {}, geometry.coastlines()).space_at(point)


def layout_of(play: XcomPlay) -> Layout:
    rects = {continent: geometry.airspace(continent) for continent in NAMEPLATES} | PANELS
    rects |= {space: tile.rect for space, tile in all_tiles(play).items()}
    rects |= {str(kind): rect for kind, rect in prompt_keys(play).items()}
    rects[INSTRUCTIONS] = geometry.CONSOLE_HEADING
    rects[OUTLOOK] = geometry.OUTLOOK_PANELS
    rects |= {part.space: rect for part, rect in parts(play).items()}
    centres = {space: rect.center() for space, rect in (rects | NAMEPLATES).items()}
    centres |= {space: geometry.heading_spot(space) for space in PANELS}
    if play.is_tracker:  # Clear of the parts, so that the keyboard reaches the sky itself.
        centres |= {continent: plate.topLeft() + QPointF(-10, 4) for continent, plate in NAMEPLATES.items()}
        centres[BASE] = PANELS[BASE].bottomRight() - QPointF(74, 10)
        centres[ORBIT] = geometry.forecast_spot(ORBIT)
    centres[OUTLOOK] = geometry.LOWER_PANEL.center()  # Below any drawn card, which may then stay.
    return WorldLayout(geometry.BOUNDS, centres, {space: [_cell(rect)] for space, rect in rects.items()})


def _cell(rect: QRectF) -> QPolygonF:
    """The rectangle with its corners cut off, to lie well on a rounded plate."""
    wide, tall = rect.adjusted(0, _BEVEL, 0, -_BEVEL), rect.adjusted(_BEVEL, 0, -_BEVEL, 0)
    top = [wide.topLeft(), tall.topLeft(), tall.topRight(), wide.topRight()]
    return QPolygonF([*top, wide.bottomRight(), tall.bottomRight(), tall.bottomLeft(), wide.bottomLeft()])
