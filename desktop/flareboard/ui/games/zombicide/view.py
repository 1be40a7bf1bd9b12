"""Zombicide, as the window sees it."""

from collections.abc import Hashable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, cast, get_args

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QDialog, QWidget

from flareboard.games.zombicide.actions.fighting import Attack
from flareboard.games.zombicide.actions.free_hand import ReturnAction, SetDoor, SetLeader
from flareboard.games.zombicide.actions.moving import Move
from flareboard.games.zombicide.actions.turns import Activate
from flareboard.games.zombicide.components import (
    DARK_SIDE_PILE,
    INVADER_PILE,
    XENO_DECK,
    TileFace,
    ZombicideBox,
)
from flareboard.games.zombicide.mission import DoorState
from flareboard.games.zombicide.play import ZombicidePlay, is_standing
from flareboard.games.zombicide.rules.turn import active_survivor
from flareboard.games.zombicide.rules.weapons import in_hand
from flareboard.table.components import Component
from flareboard.table.editing import Item
from flareboard.table.events import CardRef
from flareboard.table.match import Match
from flareboard.table.state import Piece, Space
from flareboard.table.steps import AnyAction
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.cards import CardFace
from flareboard.ui.base.layer_cache import LayerCache
from flareboard.ui.games.zombicide import cards, overlays, sprites, terrain
from flareboard.ui.games.zombicide.commands import commands
from flareboard.ui.games.zombicide.danger_panel import DangerPanel
from flareboard.ui.games.zombicide.geometry import board_layout
from flareboard.ui.games.zombicide.status import status
from flareboard.ui.games.zombicide.team_panel import TeamPanel
from flareboard.ui.games.zombicide.threats import threat_preview
from flareboard.ui.model.commands import Command, Offer
from flareboard.ui.model.dashboards import Status
from flareboard.ui.model.drawing_pad import DrawingPad
from flareboard.ui.model.game_view import THREATS, OverlayToggle
from flareboard.ui.model.layout import Layout
from flareboard.ui.model.marks import Mark, Preview
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.model.sprites import Sprite
from flareboard.ui.screens.editor.map_view import MapView
from flareboard.ui.screens.play.panels.dock_provider import TEAM, Dock, DockProvider

if TYPE_CHECKING:
    from flareboard.games.zombicide.editor.kit import TileKit
    from flareboard.ui.screens.editor.controller import EditorController
    from flareboard.ui.screens.editor.map_renderer import AnyMapRenderer
    from flareboard.ui.screens.editor.trace.tracer import Tracer

SIGHT = OverlayToggle("Sight", "S", "What the selected figure sees, and at what Range")
NOISE = OverlayToggle("Noise", "N", "How loud each Zone is")
HORDE = OverlayToggle("Xenos", "X", "Where each group of Xenos would go if their Phase began now")

# The anchors of the rules reference, by the first word of a command's id or a question's topic.
_TOPICS = {
    "moving": ("move",),
    "doors-and-airlocks": ("door",),
    "attacking": ("weapon", "target", "reroll", "full-auto", "add-dice", "reap", "reflexes"),
    "damage": ("victim", "sacrifice"),
    "equipment": ("gear", "discard", "pile"),
    "experience": ("skill",),
    "scientists": ("rally", "scientist", "walk"),
    "machines": ("drive",),
    "xenos-attack-or-move": ("split", "drillers"),
    "spawning": ("draw", "summon"),
}


class ZombicideView(MapView[ZombicidePlay], DockProvider):
    toggles = (SIGHT, NOISE, HORDE, THREATS)

    def __init__(self, game_art: GameArt) -> None:
        super().__init__(game_art)
        self._layers = LayerCache()
        self._match: Match | None = None

    def docks(self, controller: MatchController) -> list[Dock]:
        self._match = controller.match
        controller.selection_changed.connect(partial(_hand_over_turn, controller))
        return [
            Dock(TEAM, "Team", TeamPanel(controller), left=True),
            Dock("Danger Level", "Danger and overlays", DangerPanel(controller)),
        ]

    # The board

    def layout(self, play: ZombicidePlay) -> Layout:
        return board_layout(play.plan)

    def terrain_key(self, play: ZombicidePlay) -> Hashable:
        return terrain.terrain_key(play)

    def terrain_change(self, before: ZombicidePlay, after: ZombicidePlay, layout: Layout) -> QRectF | None:
        return terrain.terrain_change(before, after, layout)

    def paint_terrain(self, painter: QPainter, play: ZombicidePlay, layout: Layout) -> None:
        paint_floor = partial(terrain.paint_board_floor, game_art=self.game_art, play=play)
        self._layers.paint_keyed(painter, layout.bounds, terrain.floor_key(play), paint_floor)
        terrain.paint_fittings(painter, self.game_art, play)

    def sprites(self, play: ZombicidePlay, layout: Layout) -> list[Sprite]:
        return sprites.sprites(play.with_memo())

    def overlay(self, play: ZombicidePlay, selected: Piece | None) -> Sequence[Mark]:
        marks: list[Mark] = []
        play = play.with_memo()
        survivor = active_survivor(play)
        match = self._match
        is_deciding = match is not None and not match.question and not play.state.outcome
        is_xeno = selected is not None and selected.kind in play.box.xenos
        if selected and is_standing(selected) and (is_xeno or SIGHT in self.toggles_on):
            marks += overlays.sight_marks(play, selected)
            marks += overlays.xeno_route(play, selected) if is_xeno else []
        elif survivor and is_deciding:
            marks += overlays.cost_marks(play, survivor)
        if NOISE in self.toggles_on:
            marks += overlays.noise_marks(play)
        if is_deciding and (HORDE in self.toggles_on or survivor is None):
            marks += overlays.horde_marks(play)
        return marks

    def pointing(self, play: ZombicidePlay, selected: Piece | None, space: Space) -> Preview:
        if space in play.plan.doorways:
            return Preview(caption=overlays.describe_door(play, space))
        survivor = active_survivor(play)
        weapons = in_hand(play, survivor) if survivor and is_standing(survivor) and play.xenos(space) else []
        refusal = Attack(weapons[0].id, space).refusal(play) if weapons else None
        return Preview(caption=overlays.describe_zone(play, space), warning=refusal or "")

    def preview(self, play: ZombicidePlay, offer: Offer) -> Preview:
        survivor = active_survivor(play)
        if survivor and isinstance(offer.action, Move):
            preview = overlays.move_preview(play, survivor, offer.action)
            return (
                preview.joined(threat_preview(play, offer.action)) if THREATS in self.toggles_on else preview
            )
        if isinstance(offer.action, Attack):
            return overlays.attack_preview(play, offer.action)
        return Preview(caption=offer.label)

    def measure(self, play: ZombicidePlay, start: Space, end: Space) -> Preview:
        return overlays.measure(play, start, end)

    # The bar and the panels

    def status(self, play: ZombicidePlay) -> Status:
        return status(play)

    def commands(
        self, play: ZombicidePlay, legal: Sequence[AnyAction], selected: Piece | None
    ) -> list[Command]:
        return commands(play.with_memo(), legal)

    def briefing_notes(self, play: ZombicidePlay) -> list[tuple[str, str]]:
        rules = [rule.text.strip() for rule in play.mission.rules if rule.text.strip()]
        return [("Special rules", " ".join(rules))] if rules else []

    def is_selected_by_click(self, play: ZombicidePlay, piece: Piece) -> bool:
        """Before a Turn has begun, a click on someone who is waiting picks them. Otherwise it joins them."""
        turn = play.state.turn
        return turn is not None and not turn.begun and Activate(piece.id).refusal(play) is None

    def active_piece(self, play: ZombicidePlay) -> Piece | None:
        return active_survivor(play)

    def shown_decks(self, play: ZombicidePlay) -> list[str]:
        return [XENO_DECK, INVADER_PILE, DARK_SIDE_PILE]

    def piece_card(self, play: ZombicidePlay, piece: Piece) -> CardFace:
        return cards.piece_card(play, piece)

    def card_face(self, play: ZombicidePlay, ref: CardRef) -> CardFace:
        return cards.card_face(play, ref)

    def spotlights(self, play: ZombicidePlay, ref: CardRef) -> bool:
        return True

    def reference_topic(self, play: ZombicidePlay, command: str, question_topic: str) -> str:
        word = (question_topic or command).partition(" ")[0]
        usual = "a-survivors-turn" if play.state.turn else "xenos-attack-or-move"
        return next((topic for topic, words in _TOPICS.items() if word in words), usual)

    def free_hand_offers(self, play: ZombicidePlay, space: Space) -> list[Offer]:
        if space in play.plan.doorways:
            return [
                Offer(SetDoor(space, state), f"Make this door {state}", art="door")
                for state in get_args(DoorState)
            ]
        scientists = [piece for piece in play.scientists() if piece.at == space]
        offers = [offer for scientist in scientists for offer in _changes_of_leader(play, scientist)]
        if (survivor := active_survivor(play)) and survivor.at == space:
            offers.append(Offer(ReturnAction(), f"Give {play.name_of(survivor)} one more Action", art="plus"))
        return offers

    # The editor, which is imported when it is first opened

    def map_renderer(self, kit: "TileKit") -> "AnyMapRenderer":
        from flareboard.ui.games.zombicide.editor.renderer import TileRenderer

        return TileRenderer(self, kit)

    def part_dialog(self, controller: "EditorController", item: Item | None, parent: QWidget) -> QDialog:
        from flareboard.ui.games.zombicide.editor.face_dialog import FaceDialog

        return FaceDialog(controller, item.kind if item else "", parent=parent, laid=item)

    def tracer(self, controller: "EditorController") -> "Tracer":
        from flareboard.ui.games.zombicide.editor.tracer import TileTracer

        return TileTracer(controller)

    def pad(self, box: ZombicideBox, component: Component, *, mid_game: bool) -> DrawingPad | None:
        from flareboard.ui.games.zombicide.editor.tile_pad import TilePad

        return TilePad(self.game_art, box, component) if isinstance(component, TileFace) else None


def _changes_of_leader(play: ZombicidePlay, scientist: Piece) -> Iterator[Offer]:
    name, art = play.name_of(scientist), sprites.art_of(play, scientist)
    for survivor in play.survivors(scientist.at):
        if survivor.id != scientist.owner:
            yield Offer(
                SetLeader(scientist.id, survivor.id), f"{play.name_of(survivor)} leads {name}", art=art
            )
    if scientist.owner:
        yield Offer(SetLeader(scientist.id, None), f"Nobody leads {name}", art=art)


def _hand_over_turn(controller: MatchController) -> None:
    """Selecting a Survivor who could act now gives them the Turn."""
    selected, state = controller.selected, cast(ZombicidePlay, controller.play).state
    if (
        controller.mode != "play"
        or controller.in_timeline
        or controller.match.question
        or not selected
        or not state.turn
    ):
        return
    if selected.id in state.team and selected.id not in (state.turn.survivor, *state.finished):
        controller.act(Activate(selected.id))  # A refusal says whose Turn must end first.


VIEW = ZombicideView
