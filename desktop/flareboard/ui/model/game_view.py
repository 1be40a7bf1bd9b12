"""The one class that a game writes for the window."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from typing import Any, Generic, NamedTuple

import msgspec
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from flareboard.table.components import Card, Component
from flareboard.table.events import CardRef
from flareboard.table.free_hand import MovePiece, RemovePiece, SetCounter, SetHealth
from flareboard.table.game import Objective
from flareboard.table.phrases import text_of
from flareboard.table.play import PlayT
from flareboard.table.questions import Option, Question
from flareboard.table.state import Piece, Space
from flareboard.table.steps import AnyAction, AnyStep
from flareboard.ui.base import theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.cards import CardFace, source_note
from flareboard.ui.model.commands import Command, Offer, TrackerCardLine, TrackerLine
from flareboard.ui.model.dashboards import Dashboard, Meter, Setter, Status
from flareboard.ui.model.drawing_pad import DrawingPad
from flareboard.ui.model.layout import Layout
from flareboard.ui.model.marks import AreaStyle, Mark, Preview
from flareboard.ui.model.regions import Region
from flareboard.ui.model.sprites import Sprite


class OverlayToggle(NamedTuple):
    """An overlay that the player switches on and off, from the View menu or with its key."""

    label: str
    key: str
    hint: str
    starts_on: bool = False


SPECIAL_RULES = "Special rules"  # The heading of a briefing note that the game's other rules join.
_THREATS_HINT = "Point at a move to see who would reach or attack there if the enemy activated next"
THREATS = OverlayToggle("Threats", "H", _THREATS_HINT, starts_on=True)


class GameView(ABC, Generic[PlayT]):
    """Presents a game and decides nothing: every method reads the player's view of the table.

    The board's methods must also cope with a table that is only laid out, which the previews draw.
    """

    answer_style: AreaStyle = "strong"  # How the spaces that answer a question are lit.
    has_map = True  # Whether the board can be measured and turned.
    places_pieces = True  # Whether Free hand can put a piece from the box on a space.
    round_name = "Round"
    card_column: QRectF | None = None  # A part of the scene, kept clear, that cards line up with.
    close_up: QRectF | None = None  # The part of a table with no map that fills a full screen.
    typed_card_column: QRectF | None = None  # Where a card is shown as it is typed, if not there.
    read_beside_odds: tuple[QRectF, ...] = ()  # Parts of the scene that the odds chart keeps off.
    shares_spaces = False  # Whether a click on a friend is a click on its space, where that is on offer.
    most_heroes_over_checklist = 8  # It lies under a team of up to so many, and otherwise above the log.
    most_heroes_over_lesson = 0  # Likewise, in a game played on screen. Otherwise it lies under the log.
    toggles: tuple[OverlayToggle, ...] = ()

    def __init__(self, game_art: GameArt) -> None:
        self.game_art = game_art
        self.toggles_on = {toggle for toggle in self.toggles if toggle.starts_on}

    # The board

    @abstractmethod
    def layout(self, play: PlayT) -> Layout:
        """Asked again only when `terrain_key` changes."""

    def terrain_key(self, play: PlayT) -> Hashable:
        """Changes whenever the terrain might. A game with a map narrows it to what the map shows."""
        return msgspec.json.encode(play.state)

    def regions(self, play: PlayT) -> list[Region]:
        """The terrain in parts, bottom first. A game with a map writes `paint_terrain` instead."""
        return []

    def terrain_change(self, before: PlayT, after: PlayT, layout: Layout) -> QRectF | None:
        """A patch that holds all that differs between two terrains, or None to repaint the whole."""
        return None

    def paint_terrain(self, painter: QPainter, play: PlayT, layout: Layout) -> None:
        """All that lies under the pieces. It is cached at screen scale, so it may be rich."""
        for region in self.regions(play):
            region.paint(painter)

    @abstractmethod
    def sprites(self, play: PlayT, layout: Layout) -> list[Sprite]: ...

    def overlay(self, play: PlayT, selected: Piece | None) -> Sequence[Mark]:
        """What stays lit while a piece is selected, besides the spaces of the direct commands."""
        return ()

    def pointing(self, play: PlayT, selected: Piece | None, space: Space) -> Preview:
        """What pointing at a space shows when a click there would not act."""
        return Preview(caption=space)

    def preview(self, play: PlayT, offer: Offer) -> Preview:
        """What pointing at an offer shows: its route, its area, its dice."""
        return Preview(caption=offer.label)

    def answer_preview(self, play: PlayT, waiting: AnyStep, option: Option) -> Preview:
        """What pointing at an answer shows, besides its own space and route."""
        return Preview()

    def card_preview(self, play: PlayT, card: Card) -> Preview:
        """What pointing at a card that could be told shows, such as the activation that it would bring."""
        return Preview()

    def trail(self, play: PlayT, way: Sequence[Space]) -> Sequence[Space]:
        """The points of the line that a figure leaves behind it."""
        return way

    def measure(self, play: PlayT, start: Space, end: Space) -> Preview:
        return Preview()

    # The bar and the panels

    @abstractmethod
    def status(self, play: PlayT) -> Status: ...

    def status_while_asking(self, play: PlayT, question: Question) -> Status:
        return self.status(play)

    @abstractmethod
    def commands(self, play: PlayT, legal: Sequence[AnyAction], selected: Piece | None) -> list[Command]:
        """Every legal action must be on offer, for some selection. While a question waits, few are legal."""

    def goal(self, play: PlayT, objectives: Sequence[Objective]) -> str:
        """The mission's aim in a line, for its card on the home screen."""
        return " ".join(f"{objective.text.rstrip('.')}." for objective in objectives)

    def hide_the_deal(self, play: PlayT) -> None:
        """For a picture of a table that is only laid out: turn down what the start will deal afresh."""

    def briefing_notes(self, play: PlayT) -> list[tuple[str, str]]:
        """What else to read before starting, such as special rules: each a heading, and a point a line."""
        return []

    def pick_preview(self, box: Any, field: str, pick: str) -> QWidget | None:
        """At set-up, shown under a field's picks for the one that is pointed at."""
        return None

    def is_selected_by_click(self, play: PlayT, piece: Piece) -> bool:
        """Whether a click on it selects it, even where its space is on offer."""
        return play.kind_of(piece).side in ("hero", "ally") and not self.shares_spaces

    def active_piece(self, play: PlayT) -> Piece | None:
        """The piece that is selected until the player selects another."""
        return None

    def stays_selected(self, play: PlayT, piece: Piece) -> bool:
        """Whether the player's selection outlasts a decision, as for a helper with more to do."""
        return False

    def dashboards(self, play: PlayT) -> list[Dashboard]:
        return []

    def shown_tracks(self, play: PlayT) -> list[str]:
        return list(play.state.tracks)

    def gauges(self, play: PlayT) -> list[Meter]:
        """Shown with the tracks: figures that the rules keep elsewhere, such as a boss's health."""
        return []

    def shown_decks(self, play: PlayT) -> list[str]:
        """The decks in the panel. The rest are reached from the menu."""
        return [deck for deck in play.state.decks if not play.box.decks[deck].tokens]

    def piece_card(self, play: PlayT, piece: Piece) -> CardFace:
        kind = play.kind_of(piece)
        stats = () if piece.health is None else (("Health", str(piece.health)),)
        return CardFace(
            kind.name,
            kind.art or piece.kind,
            kind.text,
            kind.side,
            stats,
            source=source_note(play.mission.game, kind),
        )

    def space_card(self, play: PlayT, space: Space) -> CardFace | None:
        """The card that lies on a space, shown while the pointer is there and on no piece."""
        return None

    def card_face(self, play: PlayT, ref: CardRef) -> CardFace:
        card, deck = play.box.card(ref.deck, ref.card), play.box.decks[ref.deck]
        own_art = card.art or ref.card
        art = own_art if self.game_art.find(own_art) else deck.art or ref.deck
        source = source_note(play.mission.game, card)
        return CardFace(card.name, art, text_of(card, play.box), deck.name, source=source)

    def spotlights(self, play: PlayT, ref: CardRef) -> bool:
        """Whether a card that has just been drawn is shown over the board."""
        return not play.box.decks[ref.deck].tokens

    def place_of_drawn(self, play: PlayT, ref: CardRef) -> QRectF | None:
        """Where the table itself shows a card that has just been drawn, so that it can turn over there."""
        return None

    def reference_topic(self, play: PlayT, command: str, question_topic: str) -> str:
        """The Markdown anchor, in `reference.md`, of the heading that fits the current step."""
        return ""

    def space_name(self, play: PlayT, space: Space) -> str:
        """For a game whose spaces have ids that mean nothing to the player."""
        return space

    def pad(self, box: Any, component: Component, *, mid_game: bool) -> DrawingPad | None:
        """For a component that is drawn rather than typed. `mid_game`, it must fit its place on the board."""
        return None

    def card_recipes(self, play: PlayT, waiting: AnyStep) -> list[Card]:
        """What Card not listed offers instead of the game's recipes, where that depends on the table."""
        return []

    # Free hand and the Tracker

    def tracker_commands(
        self, play: PlayT, actions: Sequence[AnyAction], selected: Piece | None
    ) -> list[Command]:
        """Their bar, from the game's `tracker_actions`."""
        return []

    def tracker_line(self, play: PlayT, selected: Piece | None) -> TrackerLine | TrackerCardLine | None:
        return None

    def figures(self, play: PlayT, piece: Piece) -> list[Meter]:
        """What is shown while it is selected. A typed number sets the first."""
        counters = [
            Meter(name.replace("-", " ").capitalize(), value, 0, setter=Setter(SetCounter, piece.id, name))
            for name, value in piece.counters.items()
        ]
        if piece.health is None:
            return counters
        most = play.kind_of(piece).health or 0
        return [Meter("Health", piece.health, most, theme.GOOD, Setter(SetHealth, piece.id)), *counters]

    def space_figures(self, play: PlayT, space: Space) -> list[Meter]:
        return []

    def conditions_for(self, play: PlayT, piece: Piece) -> list[str]:
        """The ids of those that it can have."""
        return piece.conditions if play.kind_of(piece).side == "token" else list(play.box.conditions)

    def removal(self, play: PlayT, piece: Piece) -> AnyAction | None:
        """What Remove and the Delete key do."""
        return None if play.kind_of(piece).side == "hero" else RemovePiece(piece.id)

    def drop_action(self, play: PlayT, piece: Piece, space: Space) -> AnyAction | None:
        return MovePiece(piece.id, space)

    def free_hand_offers(self, play: PlayT, space: Space) -> list[Offer]:
        """The game's own changes to a space, the likeliest first."""
        return []

    def piece_offers(self, play: PlayT, piece: Piece) -> list[Offer]:
        """The same for a piece. One that has none is shown with those of its space."""
        return []


AnyView = GameView[Any]
