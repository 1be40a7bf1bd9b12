"""A mission: how the deck of chapters is built."""

from typing import Annotated

from msgspec import Meta

from flareboard.games.dark_sector.components import ChapterDeck, Figure, Pack
from flareboard.games.dark_sector.effects import Amount
from flareboard.table.components import Record
from flareboard.table.meanings import Prose, naming
from flareboard.table.mission import Mission

FEWEST_CREW, MOST_CREW = 2, 4
CrewSize = Annotated[int, Meta(ge=FEWEST_CREW, le=MOST_CREW)]
CardId = Annotated[str, naming("chapters", "items")]


class Part(Record):
    deck: ChapterDeck
    cards: Amount = 1


class SectorMission(Mission, kw_only=True):
    parts: Annotated[list[Part], Meta(min_length=1)]  # From the top of the mission deck down.
    packs: list[Pack] = []  # Switched on unless the player says otherwise.
    crew_size: CrewSize = FEWEST_CREW  # Proposed at set-up. A larger crew has an easier time.
    stacked: list[CardId] = []  # These lie on top of their decks, in this order.
    flank_bonus: Figure = 1
    victory: Prose = "The crew escapes."

    @property
    def chapter_decks(self) -> list[ChapterDeck]:
        """The deck that each card of the mission comes from."""
        return [part.deck for part in self.parts for _ in range(part.cards)]
