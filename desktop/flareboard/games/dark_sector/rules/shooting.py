"""Attacks with ammo dice."""

from collections.abc import Sequence
from functools import partial
from itertools import combinations

from flareboard.games.dark_sector.components import Gun
from flareboard.games.dark_sector.dice import ENGULF, HIT, hits
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.rules.health import Harm
from flareboard.games.dark_sector.rules.orders import SNIPE_WOUNDS
from flareboard.games.dark_sector.rules.readings import attack_by, counting_hits, hits_count_as, own_roll
from flareboard.games.dark_sector.rules.wounds import hardest_first, remove_dice
from flareboard.games.dark_sector.state import ENEMY
from flareboard.table.events import Event
from flareboard.table.play import PieceGoneError
from flareboard.table.questions import Option
from flareboard.table.roll_results import Reading
from flareboard.table.state import Piece
from flareboard.table.steps import Step
from flareboard.table.wording import counted, listed

# The topics of the reroll's question. A save from 0.2.0 may wait between two of several dice.
WHICH_DICE, DIE_BY_DIE = "reroll-ammo-dice", "reroll-ammo"


def fire(play: SectorPlay, member: Piece, weapon: str, dice: int) -> tuple[Gun, list[str]]:
    """Roll ammo dice, which are spent whether they hit or not."""
    held = play.carried(member, weapon)
    item, name = play.item(held), play.name_of(member)
    if item.gun is None:
        raise PieceGoneError(weapon)
    dice = min(dice, held.tokens)
    held.tokens, held.turned = held.tokens - dice, False
    text, chore = f"{name} fires the {item.name}", f"{name}'s {item.name}: {held.tokens} ammo left"
    play.tell(Event("attack", text, path=[member.id, ENEMY], chore=chore, about=f"{member.id}/{weapon}"))
    implant, most = targeting_of(play, member, dice)
    reminder = f"You may reroll {'any' if most > 1 else 'one'} with {implant} first." if most else ""
    reading = counting_hits(
        attack_by(member, f"{name}'s {item.name} at {play.chapter_name}", reminder),
        partial(_harm_done, play, item.gun),
    )
    faces = play.roll([item.gun.ammo] * dice, f"{name}'s {item.name}", _judged(play, item.gun, reading))
    if not play.rerolled_by_hand:
        faces = _with_targeting(play, member, item.gun, faces)
    play.show(member, item.gun.ammo, faces)
    return item.gun, faces


def _wounds_per_hit(play: SectorPlay, gun: Gun) -> int:
    return SNIPE_WOUNDS if gun.fired_by == "snipe" else play.enemy.wounds_per_hit(gun.ammo)


def _judged(play: SectorPlay, gun: Gun, reading: Reading) -> Reading:
    return hits_count_as(reading, "hit" if _wounds_per_hit(play, gun) else "blocked")


def _harm_done(play: SectorPlay, gun: Gun, faces: list[str]) -> tuple[int, int]:
    """To the enemy, short of overkill, and to the shooter."""
    per_hit = _wounds_per_hit(play, gun)
    return min(play.combat.wounds + hits(faces) * per_hit, play.dice_left), faces.count(ENGULF)


def targeting_of(play: SectorPlay, member: Piece, dice: int) -> tuple[str, int]:
    """The card that lets a shooter reroll ammo dice, if any, and how many of these."""
    abilities = {} if play.combat.close else play.abilities(member)
    if implant := abilities.get("reroll-any-ammo-dice"):
        return implant, dice
    return abilities.get("reroll-one-ammo-die", ""), int("reroll-one-ammo-die" in abilities)


def _with_targeting(play: SectorPlay, member: Piece, gun: Gun, faces: list[str]) -> list[str]:
    implant, most = targeting_of(play, member, len(faces))
    picked = _dice_to_reroll(play, gun, faces, most)
    kept = [face for index, face in enumerate(faces) if index not in picked]
    reading = counting_hits(own_roll(member), lambda again: _harm_done(play, gun, kept + again))
    purpose = f"{play.name_of(member)} rerolls with {implant}"
    return kept + play.roll([gun.ammo] * len(picked), purpose, _judged(play, gun, reading))


def rerolls_at_a_risk(play: SectorPlay, gun: Gun) -> bool:
    """Rerolling a miss costs nothing, unless the die can burn its shooter."""
    return ENGULF in play.box.dice[gun.ammo].faces


def _dice_to_reroll(play: SectorPlay, gun: Gun, faces: Sequence[str], most: int) -> list[int]:
    poor = [index for index, face in enumerate(faces) if face != HIT]
    is_free = not rerolls_at_a_risk(play, gun) and not play.always_asks
    if most and len(poor) > 1 and not is_free and not play.was_told(DIE_BY_DIE):
        answer = play.choose(WHICH_DICE, "Reroll which dice?", _reroll_options(faces, poor, most))
        return dice_picked(answer)
    picked: list[int] = []
    for index, face in enumerate(faces):
        if face == HIT or len(picked) == most:
            continue
        prompt = f"Reroll die {index + 1}, {'the engulfing flames' if face == ENGULF else 'a miss'}?"
        if play.wants_reroll("ammo", prompt, free=not rerolls_at_a_risk(play, gun)):
            picked.append(index)
    return picked


def dice_picked(answer: str) -> list[int]:
    return [] if answer == "no" else [int(index) for index in answer.split()]


def _reroll_options(faces: Sequence[str], poor: list[int], most: int) -> list[Option]:
    """One for each number of misses and of flames, the most dice first."""
    options: dict[tuple[int, int], Option] = {}
    for size in range(min(most, len(poor)), 0, -1):
        for picked in combinations(poor, size):
            flames = sum(faces[index] == ENGULF for index in picked)
            misses = [counted(size - flames, "miss", "misses")] if size > flames else []
            label = listed([*misses, f"{flames} engulfing"] if flames else misses)
            options.setdefault((size, flames), Option(" ".join(map(str, picked)), f"Reroll {label}"))
    return [*options.values(), Option("no", "Keep them")]


def flank_bonus(play: SectorPlay, member: Piece) -> None:
    if play.mission.flank_bonus:
        play.combat.wounds += play.mission.flank_bonus
        extra = counted(play.mission.flank_bonus, "more wound")
        play.note(f"{play.name_of(member)} deals {extra}", "flank bonus")


def score_hits(play: SectorPlay, member: Piece, gun: Gun, faces: Sequence[str]) -> int:
    per_hit = play.enemy.wounds_per_hit(gun.ammo)
    wounds = hits(faces) * per_hit
    play.combat.wounds += wounds
    if hits(faces) and not play.faces_known:
        play.note(f"{play.name_of(member)} deals at least {counted(wounds, 'wound')}")
    elif hits(faces):
        why = f"{counted(hits(faces), 'hit')}, {per_hit} each for {gun.ammo} ammo"
        play.note(f"{play.name_of(member)} deals {counted(wounds, 'wound')}", why)
    elif play.faces_known:
        play.note(f"{play.name_of(member)} misses")
    play.then(*[Harm(member.id, 1, "engulfing flames")] * faces.count(ENGULF))
    return wounds


class Shoot(Step[SectorPlay], frozen=True):
    crew: str
    weapon: str
    dice: int
    from_flank: bool = False

    def run(self, play: SectorPlay) -> None:
        member = play.piece(self.crew)
        gun, faces = fire(play, member, self.weapon, self.dice)
        if score_hits(play, member, gun, faces) and self.from_flank:
            flank_bonus(play, member)


class Snipe(Step[SectorPlay], frozen=True):
    crew: str
    weapon: str

    def run(self, play: SectorPlay) -> None:
        member = play.piece(self.crew)
        _, faces = fire(play, member, self.weapon, 1)
        if hits(faces):
            play.then(Bullseye())
        elif play.faces_known:
            play.note(f"{play.name_of(member)} misses")


class Bullseye(Step[SectorPlay], frozen=True):
    """All dice of one trait, or any three. Any three is never worse unless the trait has more."""

    def run(self, play: SectorPlay) -> None:
        traits = {str(trait): trait for trait in hardest_first(play) if play.row[trait] > SNIPE_WOUNDS}
        options = [
            Option(trait, f"All {play.row[trait]} {trait.title()}", art=f"die-chapter-{trait}")
            for trait in traits.values()
        ]
        picked = play.choose("bullseye", "Bullseye! Which dice go?", [*options, Option("any", "Any three")])
        if trait := traits.get(picked):
            remove_dice(play, trait, play.row[trait], "bullseye")
        else:
            play.combat.wounds += SNIPE_WOUNDS
            play.note(f"Bullseye: {SNIPE_WOUNDS} wounds")
