"""Deep Rock Galactic, as the window knows it."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QDialog, QWidget

from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.actions import EndTurn, LongMove, Move, TeamAction
from flareboard.games.deep_rock.actions.on_space import Destroy
from flareboard.games.deep_rock.actions.tracker import DoEffects
from flareboard.games.deep_rock.components import Cave, DeepRockBox, EventCard, Shape
from flareboard.games.deep_rock.mission import Collect
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.caves import RevealSegment
from flareboard.games.deep_rock.rules.objectives import escape_objective, sabotage
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.games.deep_rock.rules.walking import FreeMove, Walk
from flareboard.table.components import Card, Component
from flareboard.table.editing import Item
from flareboard.table.events import CardRef
from flareboard.table.free_hand import HandChange
from flareboard.table.game import Objective
from flareboard.table.questions import Option, Question
from flareboard.table.state import Piece, Space
from flareboard.table.steps import AnyAction, AnyStep
from flareboard.ui.base.cards import CardFace
from flareboard.ui.games.deep_rock import activation_marks, cards, dashboards, hand_offers, overlays
from flareboard.ui.games.deep_rock.commands import Commands
from flareboard.ui.games.deep_rock.geometry import cave_layout
from flareboard.ui.games.deep_rock.moments import STAGINGS
from flareboard.ui.games.deep_rock.sprites import cave_sprites
from flareboard.ui.games.deep_rock.terrain import CavePainter, terrain_change, terrain_key
from flareboard.ui.games.deep_rock.threats import threat_preview
from flareboard.ui.games.deep_rock.tracker import TrackerCommands
from flareboard.ui.model.commands import Command, Offer, TrackerLine
from flareboard.ui.model.dashboards import Dashboard, Meter, Status
from flareboard.ui.model.drawing_pad import DrawingPad
from flareboard.ui.model.game_view import SPECIAL_RULES, THREATS, OverlayToggle
from flareboard.ui.model.layout import Layout
from flareboard.ui.model.marks import Area, Mark, Preview
from flareboard.ui.model.sprites import Sprite
from flareboard.ui.scene.effects.stage import StagingProvider
from flareboard.ui.screens.editor.map_view import MapView

if TYPE_CHECKING:
    from flareboard.games.deep_rock.editor.kit import CaveKit
    from flareboard.ui.screens.editor.controller import EditorController
    from flareboard.ui.screens.editor.map_renderer import AnyMapRenderer
    from flareboard.ui.screens.editor.trace.tracer import Tracer

ACTIVATION = OverlayToggle("If they activated now", "X", "What every creature would do, in order")
# Like tokens that are taken, these leave the board some other way, so Remove is only in the menu.
_NOT_REMOVED = (terms.EXIT, terms.DROP_POD, terms.MINE_HEAD, terms.PICKUP, terms.UNKNOWN_DEPOSIT)
# The anchors of the rules reference, by the pressed command's id or the question's topic.
_TOPICS = {
    "deep-dives": ("shop", "cash"),
    "moving": ("move", "free move", "get-up", "lift"),
    "attacks-range-and-sight": (
        "primary",
        "secondary",
        "reroll",
        "reaction",
        "strike",
        "pattern",
        "ammo",
        "scare",
        "flee",
    ),
    "mining-and-pickups": ("pickaxe", "second hit", "share hits", "drill"),
    "creatures": ("route", "exit", "gun target"),
    "supplies": ("order-supplies", "take-supplies", "overclock", "trade", "fit-upgrade", "payment"),
    "classes-and-bosco": (
        terms.FLARE,
        terms.PLATFORM,
        terms.SENTRY_GUN,
        terms.ZIPLINE,
        terms.SHIELD,
        "take back",
    ),
    "burst-turrets": ("guns", "gun reaction"),
    "industrial-sabotage": ("hack", "station"),
    "events-and-the-swarm": ("event", f"draw {terms.EVENTS}", f"draw {terms.SWARMS}"),
}


class DeepRockView(MapView[DeepRockPlay], StagingProvider):
    stagings = STAGINGS
    most_heroes_over_checklist = 3  # Four Dwarves fill that column.
    most_heroes_over_lesson = 2
    toggles = (ACTIVATION, THREATS)

    def layout(self, play: DeepRockPlay) -> Layout:
        return cave_layout(play.grid)

    def terrain_key(self, play: DeepRockPlay) -> Hashable:
        return terrain_key(play)

    def terrain_change(self, before: DeepRockPlay, after: DeepRockPlay, layout: Layout) -> QRectF | None:
        return terrain_change(before, after, layout)

    def paint_terrain(self, painter: QPainter, play: DeepRockPlay, layout: Layout) -> None:
        CavePainter(painter, self.game_art, play, layout).paint()

    def sprites(self, play: DeepRockPlay, layout: Layout) -> list[Sprite]:
        return cave_sprites(play, layout)

    def overlay(self, play: DeepRockPlay, selected: Piece | None) -> Sequence[Mark]:
        marks = [*self._selection(play, selected), *activation_marks.last_dwarf_warning(play).marks]
        if play.first(terms.SHIELD):
            marks.append(Area(sorted(Survey(play).shield_zone), "info", "strong", "Under the shield"))
        if ACTIVATION in self.toggles_on:
            marks += activation_marks.activation_preview(play).marks
        return marks

    def _selection(self, play: DeepRockPlay, selected: Piece | None) -> Sequence[Mark]:
        if selected and play.is_tracker:
            return overlays.selection(Survey(play), selected)
        if selected is None or selected.id == play.state.turn.dwarf:
            return ()
        if selected.kind == terms.BOSCO:  # The glow stays with the Dwarf whose turn it is.
            return [Area(play.footprint(selected), "choice", "strong")]
        return overlays.selection(Survey(play), selected)

    def pointing(self, play: DeepRockPlay, selected: Piece | None, space: Space) -> Preview:
        own_turn = selected is not None and _is_acting(play, selected) and not play.is_tracker
        return overlays.pointing(Survey(play), selected, space, own_turn=own_turn)

    def preview(self, play: DeepRockPlay, offer: Offer) -> Preview:
        if isinstance(offer.action, HandChange):
            words = Preview(caption=offer.hint or offer.label)
            if isinstance(offer.action, DoEffects):
                return words.joined(activation_marks.effects_preview(play, offer.action))
            return words
        preview = overlays.offer_preview(Survey(play), offer)
        if isinstance(offer.action, EndTurn):
            return preview.joined(activation_marks.defeat_warning(play))
        if isinstance(offer.action, TeamAction):
            preview = preview.joined(activation_marks.fatal_risk(play, offer.action))
        if THREATS in self.toggles_on and isinstance(offer.action, Move | LongMove):
            return preview.joined(threat_preview(play, offer.action))
        return preview

    def answer_preview(self, play: DeepRockPlay, waiting: AnyStep, option: Option) -> Preview:
        if not isinstance(waiting, FreeMove):
            return activation_marks.choice_preview(play, waiting, option.id)
        route = tuple(option.path) or (play.space_of(play.piece(waiting.dwarf)),)
        outlook = Move(waiting.dwarf, route[-1], route=route).preview(Survey(play))
        preview = overlays.hazards(play, outlook) if option.path else Preview()
        if THREATS in self.toggles_on:
            return preview.joined(threat_preview(play, Walk(waiting.dwarf, route)))
        return preview

    def card_preview(self, play: DeepRockPlay, card: Card) -> Preview:
        if isinstance(card, EventCard) and play.state.team:
            return activation_marks.effects_preview(play, DoEffects(tuple(card.effects)))
        return Preview()

    def measure(self, play: DeepRockPlay, start: Space, end: Space) -> Preview:
        return overlays.measure(Survey(play), start, end)

    def status(self, play: DeepRockPlay) -> Status:
        return dashboards.status(play)

    def status_while_asking(self, play: DeepRockPlay, question: Question) -> Status:
        return dashboards.shop_status(play, question) or self.status(play)

    def commands(
        self, play: DeepRockPlay, legal: Sequence[AnyAction], selected: Piece | None
    ) -> list[Command]:
        if not play.state.team:
            return []
        acting = selected if selected and _is_acting(play, selected) else None
        commands = Commands(play, legal, acting or play.active, partial(self.card_face, play))
        return commands.all(direct=bool(acting))

    def tracker_commands(
        self, play: DeepRockPlay, actions: Sequence[AnyAction], selected: Piece | None
    ) -> list[Command]:
        return TrackerCommands(play, actions).all() if play.state.team else []

    def goal(self, play: DeepRockPlay, objectives: Sequence[Objective]) -> str:
        others = [each for each in objectives if each not in (*sabotage(play), escape_objective(play))]
        return f"{'Industrial Sabotage. ' * play.mission.is_sabotage}{super().goal(play, others)}".strip()

    def hide_the_deal(self, play: DeepRockPlay) -> None:
        walls = play.mission.deposits
        minerals = [mineral for mineral in play.minerals() if mineral.at in walls]
        if len({mineral.kind for mineral in minerals}) > 1 and terms.UNKNOWN_DEPOSIT in play.box.tokens:
            for mineral in minerals:
                mineral.kind = terms.UNKNOWN_DEPOSIT

    def briefing_notes(self, play: DeepRockPlay) -> list[tuple[str, str]]:
        mission = play.mission
        notes = [
            (SPECIAL_RULES, mission.special_rules),
            (f"Mission event: {mission.event.name}", mission.event.text),
        ]
        return [(heading, text.strip()) for heading, text in notes if text]

    def active_piece(self, play: DeepRockPlay) -> Piece | None:
        if not play.state.team or play.is_tracker:
            return None
        turn = play.state.turn
        return play.bosco if turn.bosco_actions and not turn.actions else play.active

    def stays_selected(self, play: DeepRockPlay, piece: Piece) -> bool:
        return piece.kind == terms.BOSCO and 0 < play.actions_left(piece) < play.dwarf_class(piece).actions

    def dashboards(self, play: DeepRockPlay) -> list[Dashboard]:
        team = [figure for figure in (*play.dwarves, play.bosco) if figure]
        return [dashboards.dashboard(play, figure, partial(self.card_face, play)) for figure in team]

    def shown_tracks(self, play: DeepRockPlay) -> list[str]:
        wanted = {terms.SWARM, terms.NITRA, terms.GOLD}
        wanted |= {goal.item for goal in play.mission.goals if isinstance(goal, Collect)}
        wanted |= {terms.DATA_RACK} if play.mission.is_sabotage else set()
        return [track for track, value in play.state.tracks.items() if value or track in wanted]

    def gauges(self, play: DeepRockPlay) -> list[Meter]:
        return dashboards.gauges(play)

    def shown_decks(self, play: DeepRockPlay) -> list[str]:
        in_use = play.mission.is_sabotage or play.caretaker_mode != "absent"
        unused = "" if in_use else terms.CARETAKER_EVENTS
        return [deck for deck in super().shown_decks(play) if deck != unused]

    def piece_card(self, play: DeepRockPlay, piece: Piece) -> CardFace:
        face = cards.piece_face(play, piece)
        return replace(face, art=self.game_art.of_piece(face.art, play.kind_of(piece).side))

    def card_face(self, play: DeepRockPlay, ref: CardRef) -> CardFace:
        return cards.card_face(play, ref, super().card_face(play, ref))

    def reference_topic(self, play: DeepRockPlay, command: str, question_topic: str) -> str:
        current = "primary" if command.startswith("throw-") else command or question_topic
        usual = "industrial-sabotage" if play.hack or play.caretaker_mode == "awake" else "a-turn"
        return next((topic for topic, steps in _TOPICS.items() if current in steps), usual)

    # The Tracker and Free hand

    def free_hand_offers(self, play: DeepRockPlay, space: Space) -> list[Offer]:
        return hand_offers.space_offers(play, space)

    def figures(self, play: DeepRockPlay, piece: Piece) -> list[Meter]:
        return hand_offers.figures(play, piece)

    def conditions_for(self, play: DeepRockPlay, piece: Piece) -> list[str]:
        return hand_offers.conditions_for(play, piece)

    def removal(self, play: DeepRockPlay, piece: Piece) -> AnyAction | None:
        if piece.kind in play.box.creatures and play.state.team:
            return Destroy(piece.id)
        token = play.box.tokens.get(piece.kind)
        stays = token and (token.taken_by or token.rival or piece.kind in _NOT_REMOVED)
        return None if stays else super().removal(play, piece)

    def tracker_line(self, play: DeepRockPlay, selected: Piece | None) -> TrackerLine:
        return TrackerLine(terms.EVENTS, "2 Grunts at exit 1, activate", DoEffects.of_card)

    # The editor, which is imported when it is first opened

    def map_renderer(self, kit: "CaveKit") -> "AnyMapRenderer":
        from flareboard.ui.games.deep_rock.editor.renderer import CaveRenderer

        return CaveRenderer(self, kit)

    def part_dialog(self, controller: "EditorController", item: Item | None, parent: QWidget) -> QDialog:
        from flareboard.ui.games.deep_rock.editor.segment_dialog import SegmentDialog

        return SegmentDialog(controller, item, parent)

    def tracer(self, controller: "EditorController") -> "Tracer":
        from flareboard.ui.games.deep_rock.editor.tracer import CaveTracer

        return CaveTracer(controller)

    def pad(self, box: DeepRockBox, component: Component, *, mid_game: bool) -> DrawingPad | None:
        from flareboard.ui.games.deep_rock.editor.cave_pad import CavePad

        if isinstance(component, Cave | Shape):
            return CavePad(self.game_art, box, component, mid_game=mid_game)
        return None

    def card_recipes(self, play: DeepRockPlay, waiting: AnyStep) -> list[Card]:
        from flareboard.ui.games.deep_rock.editor.cave_pad import faces_to_start_from

        return faces_to_start_from(play, waiting) if isinstance(waiting, RevealSegment) else []


def _is_acting(play: DeepRockPlay, piece: Piece) -> bool:
    return piece.id in (play.state.turn.dwarf, terms.BOSCO)


VIEW = DeepRockView
