"""A mission's content in a few lines."""

from flareboard.games.dark_sector import setup
from flareboard.games.dark_sector.components import SectorBox
from flareboard.games.dark_sector.mission import FEWEST_CREW, MOST_CREW, SectorMission
from flareboard.table.wording import counted


def summary(mission: SectorMission, box: SectorBox) -> list[str]:
    parts = ", ".join(f"{part.cards} from {box.decks[part.deck].name}" for part in mission.parts)
    packs = ", ".join(pick.label for pick in setup.PACKS if pick.id in mission.packs)
    return [
        f"Mission deck: {counted(len(mission.chapter_decks), 'card')} ({parts})",
        f"Crew: {FEWEST_CREW} to {MOST_CREW}, each with an implant and a starting weapon",
        f"Packs: {packs or 'none'}, unless switched at set-up",
        "Won by finishing the last chapter; lost when any crewmember reaches 0 HP",
    ]
