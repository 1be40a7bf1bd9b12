"""A mission: how the deck of chapters is built."""

from typing import Annotated

from msgspec import Meta

from flareboard.games.dark_sector.components import ChapterDeck, Figure, Pack
from flareboard.games.dark_sector.effects import Amount
from flareboard.table.components import Record
from flareboard.table.meanings import Prose, naming
from flareboard.table.mission import Mission


class Part(Record):
    deck: ChapterDeck
    cards: Amount = 1


class SectorMission(Mission, kw_only=True):
    parts: Annotated[list[Part], Meta(min_length=1)]  # From the top of the mission deck down.
    packs: list[Pack] = []  # Switched on unless the player says otherwise.
    stacked: list[
        Annotated[str, naming("chapters", "items")]
    ] = []  # Chapters and items that lie on top of their decks, in this order.
    flank_bonus: Figure = 1
    victory: Prose = "The crew escapes."

    @property
    def chapter_decks(self) -> list[ChapterDeck]:
        """The deck that each card of the mission comes from."""
        return [part.deck for part in self.parts for _ in range(part.cards)]
