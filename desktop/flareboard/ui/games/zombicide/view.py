"""Zombicide, as the window sees it."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import TYPE_CHECKING, cast

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QDialog, QWidget

from flareboard.games.zombicide.actions.fighting import Attack
from flareboard.games.zombicide.actions.moving import Move
from flareboard.games.zombicide.actions.tracker import PlayXenoCard, XenosPhase, due_zone
from flareboard.games.zombicide.actions.turns import Activate, EndRound, EndTurn
from flareboard.games.zombicide.aids.forecast import horde_after, horde_for_card, horde_now
from flareboard.games.zombicide.components import (
    DARK_SIDE_PILE,
    INVADER_PILE,
    XENO_DECK,
    TileFace,
    XenoCard,
    ZombicideBox,
)
from flareboard.games.zombicide.play import ZombicidePlay, is_standing, zone_of
from flareboard.games.zombicide.rules.turn import active_survivor
from flareboard.games.zombicide.rules.weapons import in_hand
from flareboard.table.components import Card, Component
from flareboard.table.editing import Item
from flareboard.table.events import CardRef
from flareboard.table.state import Piece, Space
from flareboard.table.steps import AnyAction
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.cards import CardFace
from flareboard.ui.base.layer_cache import LayerCache
from flareboard.ui.games.zombicide import cards, hand_offers, overlays, sprites, terrain
from flareboard.ui.games.zombicide.commands import commands
from flareboard.ui.games.zombicide.danger_panel import DangerPanel
from flareboard.ui.games.zombicide.dangers import danger_preview
from flareboard.ui.games.zombicide.gear.page import GearPage
from flareboard.ui.games.zombicide.geometry import board_layout, through_doorways
from flareboard.ui.games.zombicide.moments import STAGINGS
from flareboard.ui.games.zombicide.skill_tree import SkillTreePreview
from flareboard.ui.games.zombicide.status import status
from flareboard.ui.games.zombicide.team_panel import TeamPanel
from flareboard.ui.games.zombicide.threats import threat_preview
from flareboard.ui.games.zombicide.tracker import tracker_commands
from flareboard.ui.model.commands import Command, Offer, TrackerCardLine
from flareboard.ui.model.dashboards import Meter, Status
from flareboard.ui.model.drawing_pad import DrawingPad
from flareboard.ui.model.game_view import SPECIAL_RULES, THREATS, OverlayToggle
from flareboard.ui.model.layout import Layout
from flareboard.ui.model.marks import Mark, Preview
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.model.sprites import Sprite
from flareboard.ui.scene.effects.stage import StagingProvider
from flareboard.ui.screens.editor.map_view import MapView
from flareboard.ui.screens.play.board_area import BoardArea
from flareboard.ui.screens.play.page import Page, PageProvider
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


class ZombicideView(MapView[ZombicidePlay], DockProvider, PageProvider, StagingProvider):
    stagings = STAGINGS
    toggles = (SIGHT, NOISE, HORDE, THREATS)
    most_heroes_over_lesson = 3

    def __init__(self, game_art: GameArt) -> None:
        super().__init__(game_art)
        self._layers = LayerCache()
        self._controller: MatchController | None = None

    def docks(self, controller: MatchController) -> list[Dock]:
        self._controller, self._team = controller, TeamPanel(controller)
        controller.selection_changed.connect(partial(_give_turn_to_selected, controller))
        return [
            Dock(TEAM, "Team", self._team, left=True),
            Dock("Danger Level", "Danger and overlays", DangerPanel(controller)),
        ]

    def page(self, controller: MatchController, board_area: BoardArea) -> Page:
        page = GearPage(controller, board_area)
        self._team.card_clicked.connect(page.open_with)
        return page

    def pick_preview(self, box: ZombicideBox, field: str, pick: str) -> QWidget | None:
        return SkillTreePreview(self.game_art, box, box.survivors[pick]) if field == "team" else None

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
        present, play = play, play.with_memo()
        survivor = active_survivor(play)
        is_deciding = bool(
            self._controller and not self._controller.present.question and not play.state.outcome
        )
        is_xeno = selected is not None and selected.kind in play.box.xenos
        if self._by_hand:
            marks += overlays.spawn_marks(play) + (overlays.piece_marks(play, selected) if selected else [])
        elif selected and is_standing(selected) and (is_xeno or SIGHT in self.toggles_on):
            marks += overlays.sight_marks(play, selected)
            marks += overlays.xeno_route(play, selected) if is_xeno else []
        elif survivor and is_deciding:
            marks += overlays.cost_marks(play, survivor)
        if NOISE in self.toggles_on:
            marks += overlays.noise_marks(play)
        is_their_turn = survivor is None and not play.is_tracker
        if is_deciding and (HORDE in self.toggles_on or is_their_turn):
            marks += overlays.horde_marks(play, horde_now(play))
        if is_deciding and not play.state.spawns_due:
            marks += danger_preview(present).marks
        return marks

    def pointing(self, play: ZombicidePlay, selected: Piece | None, space: Space) -> Preview:
        if space in play.plan.doorways:
            return Preview(caption=overlays.describe_door(play, space))
        if self._by_hand and selected and selected.at not in (None, space):
            return overlays.measure_from(play, zone_of(selected), space)
        survivor = None if self._by_hand else active_survivor(play)
        weapons = in_hand(play, survivor) if survivor and is_standing(survivor) and play.xenos(space) else []
        refusal = Attack(weapons[0].id, space).refusal(play) if weapons else None
        return Preview(caption=overlays.describe_zone(play, space), warning=refusal or "")

    def preview(self, play: ZombicidePlay, offer: Offer) -> Preview:
        survivor = active_survivor(play)
        if survivor and isinstance(offer.action, Move):
            preview = overlays.move_preview(play, survivor, offer.action)
            if THREATS in self.toggles_on:
                return preview.joined(threat_preview(play, offer.action))
            return preview
        if isinstance(offer.action, Attack):
            return overlays.attack_preview(play, offer.action)
        events = horde_after(play, offer.action)
        ends = isinstance(offer.action, EndTurn | EndRound | XenosPhase)
        notes = danger_preview(play).notes if ends else ()
        return Preview(overlays.horde_marks(play, events) if events else (), offer.label, notes=notes)

    def card_preview(self, play: ZombicidePlay, card: Card) -> Preview:
        events = horde_for_card(play, card) if isinstance(card, XenoCard) else []
        return Preview(overlays.horde_marks(play, events) if events else ())

    def trail(self, play: ZombicidePlay, way: Sequence[Space]) -> Sequence[Space]:
        return through_doorways(play.plan, list(way))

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
        rules = [" ".join(rule.text.split()) for rule in play.mission.rules if rule.text.strip()]
        return [(SPECIAL_RULES, "\n".join(rules))] if rules else []

    def is_selected_by_click(self, play: ZombicidePlay, piece: Piece) -> bool:
        """Before a Turn has begun, a click on someone who is waiting picks them. Otherwise it joins them."""
        turn = play.state.turn
        return self._by_hand or bool(turn and not turn.begun and Activate(piece.id).refusal(play) is None)

    def active_piece(self, play: ZombicidePlay) -> Piece | None:
        return active_survivor(play)

    def shown_decks(self, play: ZombicidePlay) -> list[str]:
        return [XENO_DECK, INVADER_PILE, DARK_SIDE_PILE]

    def piece_card(self, play: ZombicidePlay, piece: Piece) -> CardFace:
        face = cards.piece_face(play, piece)
        return replace(face, art=self.game_art.of_piece(face.art, play.kind_of(piece).side))

    def card_face(self, play: ZombicidePlay, ref: CardRef) -> CardFace:
        return cards.card_face(play, ref)

    def spotlights(self, play: ZombicidePlay, ref: CardRef) -> bool:
        return not play.is_tracker  # There the player is holding the card.

    def reference_topic(self, play: ZombicidePlay, command: str, question_topic: str) -> str:
        word = (question_topic or command).partition(" ")[0]
        usual = "a-survivors-turn" if play.state.turn else "xenos-attack-or-move"
        return next((topic for topic, words in _TOPICS.items() if word in words), usual)

    # The Tracker and Free hand

    @property
    def _by_hand(self) -> bool:
        return self._controller is not None and self._controller.by_hand

    def tracker_commands(
        self, play: ZombicidePlay, actions: Sequence[AnyAction], selected: Piece | None
    ) -> list[Command]:
        return tracker_commands(play.with_memo(), actions, selected)

    def tracker_line(self, play: ZombicidePlay, selected: Piece | None) -> TrackerCardLine:
        is_due = due_zone(play) is not None
        example = "Type its number, or what it does: 2/4/6/8 workers" if is_due else "A Xeno card's number"
        return TrackerCardLine(XENO_DECK, example, PlayXenoCard, takes_keyboard=is_due)

    def figures(self, play: ZombicidePlay, piece: Piece) -> list[Meter]:
        return hand_offers.figures(play, piece)

    def conditions_for(self, play: ZombicidePlay, piece: Piece) -> list[str]:
        return hand_offers.conditions_for(play, piece)

    def drop_action(self, play: ZombicidePlay, piece: Piece, space: Space) -> AnyAction:
        return hand_offers.drop_action(play, piece, space)

    def piece_offers(self, play: ZombicidePlay, piece: Piece) -> list[Offer]:
        return list(hand_offers.piece_offers(play.with_memo(), piece))

    def free_hand_offers(self, play: ZombicidePlay, space: Space) -> list[Offer]:
        return list(hand_offers.space_offers(play.with_memo(), space))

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


def _give_turn_to_selected(controller: MatchController) -> None:
    """Selecting a Survivor who could act now gives them the Turn."""
    selected, state = controller.selected, cast(ZombicidePlay, controller.play).state
    is_deciding = controller.mode == "play" and not (controller.in_timeline or controller.match.question)
    if not (is_deciding and selected and state.turn):
        return
    if selected.id in state.team and selected.id not in (state.turn.survivor, *state.finished):
        controller.act(Activate(selected.id))  # A refusal says whose Turn must end first.


VIEW = ZombicideView
