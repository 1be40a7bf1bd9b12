"""Which effect an event gets, and where on the screen."""

from collections.abc import Iterator, Sequence
from functools import partial, reduce
from operator import or_

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPixmap

from flareboard.table.events import Event
from flareboard.table.play import AnyPlay
from flareboard.table.state import Space
from flareboard.ui.base import theme
from flareboard.ui.base.widgets.cached_widget import drawn_picture
from flareboard.ui.model.sprites import Sprite
from flareboard.ui.scene.board_widget import BoardWidget
from flareboard.ui.scene.cues import cue_of
from flareboard.ui.scene.effects import action_effects
from flareboard.ui.scene.effects.canvas import Effect, Spot
from flareboard.ui.scene.effects.moments import headline_of, staged
from flareboard.ui.scene.effects.shapes import FIRE
from flareboard.ui.scene.sprite_item import RIMS, SpriteItem, paint_sprite

_FIGURE, _LARGEST_SPACE = 80, 150  # In the scene.
_SMALLEST = 30  # Pixels. An effect on a far-off board must still be seen.
_MOST_SPACES = 19  # Of one blast or dig.


class BoardEffects:
    def __init__(self, board: BoardWidget) -> None:
        self._board, self._scene = board, board.board_scene

    def items_of(self, event: Event) -> list[SpriteItem]:
        return [item for item in dict.fromkeys(map(self._scene.item_of, event.pieces)) if item]

    def target_of(self, attack: Event) -> Spot | None:
        """The attacker's opponents on the space attacked, or else its largest token (a UFO), or the space."""
        spaces = attack.path[-1:]
        sides = ("hero", "ally") if self._is_by_enemy(attack) else ("enemy",)
        there = [item for item in self._scene.sprite_items.values() if item.sprite.space in spaces]
        opponents = [self._of_item(item) for item in there if item.sprite.side in sides]
        tokens = [self._of_item(item) for item in there if item.sprite.side == "token" and item.sprite.pieces]
        return _middle(
            opponents or sorted(tokens, key=lambda spot: spot.size)[-1:] or self._of_spaces(spaces)
        )

    def attack(self, event: Event) -> list[Effect]:
        items, target = self.items_of(event), self.target_of(event)
        attacker = _middle([self._of_item(item) for item in items] or self._of_spaces(event.path[:1]))
        if target is None or attacker is None:
            return []
        colour = theme.BAD if self._is_by_enemy(event) else FIRE[1]
        match cue_of(event):
            case "blast":
                targets = self._of_spaces(event.spaces or event.path[-1:]) or [target]
                return [action_effects.blast(targets, attacker if event.path[0] != event.path[-1] else None)]
            case "shot":
                return [action_effects.shot(attacker, target, colour)]
        return [action_effects.melee(target, colour)]

    def outcomes(self, events: Sequence[Event], before: Sequence[SpriteItem]) -> list[Effect]:
        """Wounds, deaths and arrivals. A figure that has left the board is found among those `before`."""
        effects: list[Effect] = []
        numbers: list[Effect] = []  # They go on top.
        for event in events:
            gone = {piece for piece in event.pieces if not self._scene.item_of(piece)}
            items = [*self.items_of(event), *(item for item in before if gone & {*item.sprite.pieces})]
            if spot := _middle([self._of_item(item) for item in items] or self._of_spaces(event.spaces)):
                effects += self._outcome(event, items, spot)
                if event.amount and event.kind in ("damage", "track"):
                    numbers.append(_number(event, spot))
        return effects + numbers

    def _outcome(self, event: Event, items: Sequence[SpriteItem], spot: Spot) -> Iterator[Effect]:
        match cue_of(event):
            case "dig":
                yield from map(action_effects.dig, self._of_spaces(event.spaces))
            case "blast":
                yield action_effects.blast([spot], None)
            case "melee":
                yield action_effects.melee(spot, theme.BAD if items else FIRE[1])
            case "death" if items:
                yield from (self._death(event, item) for item in items)
            case "death":
                yield action_effects.death(spot, None, RIMS["enemy"])
            case "spawn":
                for item in items:
                    yield action_effects.arrival(
                        self._of_item(item), RIMS.get(item.sprite.side, theme.WARNING)
                    )

    def _death(self, event: Event, item: SpriteItem) -> Effect:
        at, figure = self._of_item(item), self._picture_of(part_of(item.sprite, event.pieces))
        if event.moment:
            return action_effects.last_stand(at, figure)
        return action_effects.death(at, figure, RIMS.get(item.sprite.side, theme.BAD))

    def card_on_table(self, event: Event, play: AnyPlay) -> list[Effect]:
        view = self._scene.view
        if event.card is None or (place := view.place_of_drawn(play, event.card)) is None:
            return []
        rect, deck = self._board.mapFromScene(place).boundingRect(), play.box.decks[event.card.deck]
        paint_back = partial(
            action_effects.paint_card_back,
            game_art=view.game_art,
            art=deck.art or event.card.deck,
            size=rect.size(),
        )
        back = drawn_picture(rect.size(), self._board.devicePixelRatioF(), paint_back)
        return [action_effects.turning_card(QRectF(rect), self._board.viewport().grab(rect), back)]

    def moment(self, event: Event, play: AnyPlay) -> Effect:
        view, viewport = self._scene.view, self._board.viewport()
        spots = [self._of_item(item) for item in self.items_of(event)] or self._of_spaces(event.spaces)
        whole = QRectF(viewport.rect().adjusted(0, 0, 0, -self._board.foot))
        focus = _middle(spots, together=True)
        if focus is None or not whole.contains(focus.centre):
            focus = Spot(QPointF(whole.center().x(), whole.height() * 0.42), whole.height() / 6)
        return staged(
            event.moment, headline_of(event, view, play), viewport.grab(whole.toRect()), focus, view
        )

    def _is_by_enemy(self, attack: Event) -> bool:
        """An attacker with no figure is an enemy's card."""
        attackers = self.items_of(attack) or filter(None, map(self._scene.piece_item_on, attack.path[:1]))
        return all(item.sprite.side == "enemy" for item in attackers)

    def _spot(self, centre: QPointF, size: float) -> Spot:
        return Spot(QPointF(self._board.mapFromScene(centre)), max(_SMALLEST, size * self._board.zoom))

    def _of_item(self, item: SpriteItem) -> Spot:
        return self._spot(item.pos(), item.sprite.size)

    def _of_spaces(self, spaces: Sequence[Space]) -> list[Spot]:
        layout, spots = self._scene.board_layout, []
        for space in filter(layout.centres.__contains__, spaces[:_MOST_SPACES]):
            if cells := [cell.boundingRect() for cell in layout.cells.get(space, ())]:
                area = reduce(or_, cells)
                centre = area.center() if len(cells) == 1 else layout.centres[space]
                spots.append(self._spot(centre, min(area.width(), area.height(), _LARGEST_SPACE)))
            else:
                spots.append(self._spot(layout.centres[space], _FIGURE))
        return spots

    def _picture_of(self, sprite: Sprite) -> QPixmap:
        zoom = self._board.zoom
        side = round(sprite.size * sprite.stretch * 1.32 * zoom)

        def draw(painter: QPainter) -> None:
            painter.translate(side / 2, side / 2)
            painter.scale(zoom, zoom)
            paint_sprite(
                painter, self._scene.view.game_art, replace(sprite, health=None), self._scene.board_turn
            )

        return drawn_picture(QSize(side, side), self._board.devicePixelRatioF(), draw)


def part_of(stack: Sprite, pieces: Sequence[str]) -> Sprite:
    return replace(stack, pieces=tuple(piece for piece in stack.pieces if piece in pieces))


def _number(event: Event, spot: Spot) -> Effect:
    """By how much health or a track has changed. A rising track is bad news, like a wound."""
    change = -event.amount if event.kind == "damage" else event.amount
    text = f"{change:+}".replace("-", "\N{MINUS SIGN}")
    return action_effects.floating_number(spot, text, theme.BAD if event.amount > 0 else theme.GOOD)


def _middle(spots: Sequence[Spot], *, together: bool = False) -> Spot | None:
    """As large as the largest of them, or as all of them `together`."""
    if not spots:
        return None
    area = reduce(or_, (spot.within(0.5) for spot in spots))
    return Spot(
        area.center(), min(area.width(), area.height()) if together else max(spot.size for spot in spots)
    )
