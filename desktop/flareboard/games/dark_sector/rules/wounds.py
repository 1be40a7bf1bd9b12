"""Changes to the enemy's row of chapter dice."""

from flareboard.games.dark_sector.components import TRAITS, Trait
from flareboard.games.dark_sector.dice import successes
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.state import ENEMY
from flareboard.table.events import Event
from flareboard.table.questions import Option
from flareboard.table.steps import Step
from flareboard.table.wording import counted


def remove_dice(play: SectorPlay, trait: Trait, number: int, why: str) -> None:
    play.state.tracks[trait] -= number
    dice = counted(number, f"{trait.title()} die", f"{trait.title()} dice")
    text = f"The enemy loses {dice}"
    chore = f"The enemy's {trait.title()} dice: {play.state.tracks[trait]} left"
    play.tell(Event("damage", text, why, spaces=[ENEMY], amount=number, chore=chore, about=trait))


def add_rolled_dice(play: SectorPlay, number: int, purpose: str) -> None:
    for face in play.roll(["chapter"] * number, purpose):
        play.state.tracks[face] += 1


def hardest_first(play: SectorPlay) -> list[Trait]:
    """The traits left in the row, starting with the one that the crew's dice show least."""
    faces = [face for member in play.crew for face in play.faces_of(member)]

    def ease(trait: Trait) -> float:
        return sum(successes(face, trait, play.split_counts) for face in faces) / play.row[trait]

    return sorted((trait for trait in TRAITS if play.row[trait]), key=ease)


def die_option(play: SectorPlay, trait: Trait) -> Option:
    return Option(trait, trait.title(), f"{play.row[trait]} in the row", f"die-chapter-{trait}", trait)


class AssignWounds(Step[SectorPlay], frozen=True):
    """Each wound removes a chapter die of the player's choice."""

    def run(self, play: SectorPlay) -> None:
        combat, traits = play.combat, hardest_first(play)
        if not combat.wounds:
            return
        if combat.wounds >= play.dice_left or len(traits) == 1:
            for trait in traits:
                remove_dice(play, trait, min(combat.wounds, play.row[trait]), "wounds")
            combat.wounds = 0
            return
        # What the other traits could not take must fall on this one.
        forced = {trait: combat.wounds - (play.dice_left - play.row[trait]) for trait in traits}
        if max(forced.values()) > 0 and play.state.settings.skips_idle_steps:
            trait = max(forced, key=forced.__getitem__)
            remove_dice(play, trait, forced[trait], "wounds")
            combat.wounds -= forced[trait]
            play.then(self)
            return
        prompt = f"{counted(combat.wounds, 'wound')} to deal: which die do you remove?"
        options = [die_option(play, trait) for trait in traits]
        # Nobody is attacked for it either way. On screen it is one of a fight's few decisions.
        stakes = None if play.state.settings.way == "screen" else lambda _: None
        picked = play.settle_tie("wound", prompt, options, str(play.dice_left), stakes)
        remove_dice(play, next(trait for trait in traits if trait == picked), 1, "a wound")
        combat.wounds -= 1
        play.then(self)
