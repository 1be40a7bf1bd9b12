"""Escape the Dark Sector in the window."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from flareboard.games.dark_sector.actions.combat import Declare
from flareboard.games.dark_sector.actions.tracker import SetReader
from flareboard.games.dark_sector.components import TRAITS
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.state import DRONE, ENEMY, FLANKING
from flareboard.table.events import CardRef
from flareboard.table.state import Piece, Space
from flareboard.table.steps import AnyAction
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.cards import CardFace
from flareboard.ui.games.dark_sector import cards, commands, geometry, hand_offers, spaces, status, tracker
from flareboard.ui.games.dark_sector.backdrop import backdrop_regions
from flareboard.ui.games.dark_sector.chapter_card import chapter_card_regions
from flareboard.ui.games.dark_sector.crew_panel import CrewPanel, PoolPanel, figures_of
from flareboard.ui.games.dark_sector.crew_rows import crew_row_regions, prospects, summary_of
from flareboard.ui.games.dark_sector.drone_card import drone_region
from flareboard.ui.games.dark_sector.foreground import foreground_regions
from flareboard.ui.games.dark_sector.moments import STAGINGS
from flareboard.ui.games.dark_sector.progress import progress_regions
from flareboard.ui.games.dark_sector.sprites import all_sprites
from flareboard.ui.model.commands import Command, Offer, TrackerCardLine, TrackerLine
from flareboard.ui.model.dashboards import Meter, Status
from flareboard.ui.model.game_view import GameView
from flareboard.ui.model.layout import Layout
from flareboard.ui.model.marks import Preview
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.model.regions import Region
from flareboard.ui.model.sprites import Sprite
from flareboard.ui.model.unnamed_cards import card_back
from flareboard.ui.scene.effects.stage import StagingProvider
from flareboard.ui.screens.play.panels.dock_provider import TEAM, Dock, DockProvider

_TOPICS_OF_QUESTIONS = {"replicate": "drones", "heal-or-cure": "drones", "bullseye": "special-weapons"}
_OF_THE_ENEMY = (ENEMY, *TRAITS, spaces.CHAPTER_IN_PLAY)


class DarkSectorView(GameView[SectorPlay], DockProvider, StagingProvider):
    stagings = STAGINGS
    answer_style = "outline"
    has_map = False
    close_up = geometry.BELOW_PROGRESS
    places_pieces = False
    most_heroes_over_checklist = 0  # The crew sheets fill that column.
    typed_card_column = geometry.BESIDE_CHAPTER_CARD
    round_name = "Chapter"

    def __init__(self, game_art: GameArt) -> None:
        super().__init__(game_art)
        self._rows: commands.Rows = {}
        self._table_of_rows: object = None

    def _rows_of(self, play: SectorPlay) -> commands.Rows:
        """The layout, the painting and the commands all want them, so they are worked out once a table."""
        if (table := (self.terrain_key(play), play.mission, play.box)) != self._table_of_rows:
            rows_of = tracker.rows_of if play.is_tracker else commands.rows_of
            self._rows, self._table_of_rows = rows_of(play), table
        return self._rows

    def layout(self, play: SectorPlay) -> Layout:
        return spaces.layout_of(play, self._rows_of(play))

    def regions(self, play: SectorPlay) -> list[Region]:
        game_art, rows = self.game_art, self._rows_of(play)
        regions = [drone_region(game_art, play)]
        for part in (progress_regions, chapter_card_regions, backdrop_regions, foreground_regions):
            regions += part(game_art, play)
        for member in play.crew:
            regions += crew_row_regions(game_art, play, member, rows[member.id])
        return regions

    def sprites(self, play: SectorPlay, layout: Layout) -> list[Sprite]:
        return all_sprites(play, layout)

    def pointing(self, play: SectorPlay, selected: Piece | None, space: Space) -> Preview:
        if space in TRAITS:
            return Preview(
                caption=f"{space.title()}: removed by a wound, or by {space.title()} on a crew die"
            )
        for member in play.crew:
            if space == spaces.summary_space(member) and (summary := summary_of(play, member)):
                return Preview(caption=" · ".join(filter(None, (summary.action, summary.detail))))
        return Preview()

    def preview(self, play: SectorPlay, offer: Offer) -> Preview:
        if isinstance(action := offer.action, Declare):
            return Preview(caption=prospects(play, play.piece(action.crew), action.order))
        return Preview(caption=offer.hint)

    def space_card(self, play: SectorPlay, space: Space) -> CardFace | None:
        if space == DRONE and play.drone:
            return cards.piece_face(play, play.drone)
        if space == spaces.CHAPTER_IN_PLAY and play.chapter and not play.is_tracker:
            return cards.chapter_face(play, play.state.story[-1])
        for index, chapter in enumerate(play.state.story):
            if space == spaces.chapter_space(index):
                return cards.chapter_face(play, chapter)
        for index, (held, _) in enumerate(geometry.loot(play)):
            if space.startswith(commands.loot_space(index)):
                return cards.item_face(play, held.card) if held.card else card_back(play, held.deck)
        return None

    def status(self, play: SectorPlay) -> Status:
        return status.status(play)

    def commands(self, play: SectorPlay, legal: Sequence[AnyAction], selected: Piece | None) -> list[Command]:
        member = selected if selected and selected.id in play.state.crew else self.active_piece(play)
        return commands.commands(play, legal, member, self._rows_of(play))

    def tracker_commands(
        self, play: SectorPlay, actions: Sequence[AnyAction], selected: Piece | None
    ) -> list[Command]:
        member = selected if selected and selected.id in play.state.crew else self.active_piece(play)
        return tracker.commands(play, actions, member, self._rows_of(play))

    def tracker_line(self, play: SectorPlay, selected: Piece | None) -> TrackerLine | TrackerCardLine:
        return tracker.line(play, selected)

    def figures(self, play: SectorPlay, piece: Piece) -> list[Meter]:
        return figures_of(play, piece)

    def space_figures(self, play: SectorPlay, space: Space) -> list[Meter]:
        if space in _OF_THE_ENEMY:
            return tracker.enemy_figures(play)
        return (
            figures_of(play, play.piece(crew)) if (crew := space.partition("/")[0]) in play.state.crew else []
        )

    def conditions_for(self, play: SectorPlay, piece: Piece) -> list[str]:
        return [FLANKING] if play.fighting and not play.is_tracker else []

    def piece_offers(self, play: SectorPlay, piece: Piece) -> list[Offer]:
        return [Offer(SetReader(piece.id), 'Make them the card\'s "you"', art="icons/cards")]

    def active_piece(self, play: SectorPlay) -> Piece:
        """The healthiest is proposed for turning a card, unless a real card's result may still be applied."""
        if play.state.reader and (play.state.stage != "between" or play.state.settings.asks_late):
            return play.piece(play.state.reader)
        return max(play.crew, key=play.hp)

    def shown_tracks(self, play: SectorPlay) -> list[str]:
        return []

    def shown_decks(self, play: SectorPlay) -> list[str]:
        decks = ("items", "artefacts", "mutations", "act-1", "act-2", "act-3", "boss")
        return [deck for deck in decks if play.state.decks[deck].manifest]

    def piece_card(self, play: SectorPlay, piece: Piece) -> CardFace:
        return cards.piece_face(play, piece)

    def card_face(self, play: SectorPlay, ref: CardRef) -> CardFace:
        if play.box.decks[ref.deck].section == "chapters":
            return cards.chapter_face(play, ref)
        return cards.item_face(play, ref.card)

    def spotlights(self, play: SectorPlay, ref: CardRef) -> bool:
        """The scene shows every card itself."""
        return False

    def place_of_drawn(self, play: SectorPlay, ref: CardRef) -> QRectF | None:
        return geometry.CHAPTER_CARD if ref in play.state.story[-1:] else None

    def reference_topic(self, play: SectorPlay, command: str, question_topic: str) -> str:
        if question_topic in _TOPICS_OF_QUESTIONS:
            return _TOPICS_OF_QUESTIONS[question_topic]
        if play.fighting:
            return "flanking" if play.flanker else "close-combat" if play.combat.close else "ranged-combat"
        if play.state.attempts:
            return "tests"
        if play.state.stage == "between":
            return "items" if play.inventory(play.pool) else "chapters"
        return "the-rift" if play.chapter and play.chapter.rift else "chapters"

    def space_name(self, play: SectorPlay, space: Space) -> str:
        if space == DRONE:
            return "the drone"
        if space == spaces.CHAPTER_IN_PLAY and not play.state.combat:
            return "the chapter"
        return "the enemy" if space in _OF_THE_ENEMY else play.name_of(self._crewmember_at(play, space))

    def free_hand_offers(self, play: SectorPlay, space: Space) -> list[Offer]:
        if space == DRONE:
            return hand_offers.drone_offers(play)
        if space in _OF_THE_ENEMY and play.state.combat:
            return hand_offers.enemy_offers(play)
        return hand_offers.result_offers(play, self._crewmember_at(play, space))

    def _crewmember_at(self, play: SectorPlay, space: Space) -> Piece:
        """Whoever's figure or button it is. Elsewhere, the crewmember whose turn it is."""
        named = [member for member in play.crew if member.id in space.split("/")]
        return named[0] if named else self.active_piece(play)

    def docks(self, controller: MatchController) -> list[Dock]:
        return [
            Dock("Crew", "Crew", CrewPanel(controller), left=True, replaces=TEAM),
            Dock("Item pool", "Item pool", PoolPanel(controller)),
        ]


VIEW = DarkSectorView
