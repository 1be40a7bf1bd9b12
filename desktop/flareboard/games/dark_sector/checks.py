"""Validates a mission: whatever would stop it from being played."""

from collections import Counter
from collections.abc import Iterator

from flareboard.errors import did_you_mean
from flareboard.games.dark_sector.components import SectorBox
from flareboard.games.dark_sector.mission import SectorMission


def mission_problems(mission: SectorMission, box: SectorBox) -> Iterator[str]:
    for deck, needed in Counter(mission.chapter_decks).items():
        owned = sum(box.chapters[card].pack == "core" for card in box.full_deck(deck))
        if owned < needed:
            yield f"The mission takes {needed} cards from {box.decks[deck].name}, which has {owned}."
    known = [*box.chapters, *box.items]
    for card in mission.stacked:
        if card not in known:
            yield f'There is no card "{card}" to stack.{did_you_mean(card, known)}'
