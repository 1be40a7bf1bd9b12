"""Several enemies in one combat. The rules fight the one in front, and the others wait their turn."""

from msgspec.structs import replace

from flareboard.games.dark_sector.components import TRAITS
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.state import Foe


def make_way(play: SectorPlay) -> None:
    """Leave the front empty, for another enemy's dice."""
    if play.state.combat and play.dice_left:
        play.combat.waiting.append(Foe(play.enemy, play.row))
        play.combat.awaits_dice = True
        play.state.tracks.update(dict.fromkeys(TRAITS, 0))


def face_enemy(play: SectorPlay, index: int) -> None:
    """It changes places with the one in front, if that has any dice."""
    combat = play.combat
    foe = combat.waiting[index]
    combat.waiting[index : index + 1] = [Foe(play.enemy, play.row)] if play.dice_left else []
    combat.awaits_dice = False
    play.state.tracks.update({trait: foe.row.get(trait, 0) for trait in TRAITS})
    play.state.told = play.chapter and replace(play.chapter, enemy=foe.enemy)
