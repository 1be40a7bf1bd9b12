"""Attacks with the crew die."""

from flareboard.games.dark_sector.dice import Blow, Fighter, best_blows, face_name
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.rules.readings import attack_by, own_roll
from flareboard.games.dark_sector.rules.shooting import fire, flank_bonus, score_hits
from flareboard.games.dark_sector.rules.wounds import remove_dice
from flareboard.table.events import Verdict
from flareboard.table.questions import Option
from flareboard.table.roll_results import Reading
from flareboard.table.state import Piece
from flareboard.table.steps import Step
from flareboard.table.wording import counted


def fighter_of(play: SectorPlay, member: Piece) -> Fighter:
    abilities = [ability for held in play.working_cards(member) for ability in play.item(held).abilities]
    return Fighter(tuple(play.faces_of(member)), tuple(abilities), play.split_counts)


class RollToFight(Step[SectorPlay], frozen=True):
    """The crew acts together, so every fighter's die lies on the table before any is applied."""

    crew: str

    def run(self, play: SectorPlay) -> None:
        member = play.piece(self.crew)
        _lay_down(play, member, _roll(play, member))


class RerollToFight(Step[SectorPlay], frozen=True):
    crew: str

    def run(self, play: SectorPlay) -> None:
        member = play.piece(self.crew)
        if rolled := play.combat.rolled.get(self.crew):
            _lay_down(play, member, _with_reroll(play, member, rolled))


def _roll(play: SectorPlay, member: Piece) -> list[str]:
    """A real die that the player has rerolled already is listed twice, as a rerolled one is."""
    name, implant = play.name_of(member), play.abilities(member).get("reroll-in-close-combat")
    reminder = f"You may reroll it with {implant}, and keep either." if implant else ""
    reading = _judged(play, member, attack_by(member, f"{name} fights {play.chapter_name}", reminder))
    faces = play.roll([play.die_of(member)], f"{name} fights", reading)
    return faces * 2 if implant and play.rerolled_by_hand else faces


def _judged(play: SectorPlay, member: Piece, reading: Reading) -> Reading:
    """Against the row as it lies, before any fighter's die is applied."""

    def judge(faces: list[str]) -> list[Verdict]:
        blows = fighter_of(play, member).ways_to_apply(faces, play.row)
        return ["hit" if any(b.removes for b in blows) else "" if any(b.blocks for b in blows) else "miss"]

    return reading._replace(judge=judge)


def _with_reroll(play: SectorPlay, member: Piece, rolled: list[str]) -> list[str]:
    """Either result of a reroll may be kept, so it is free."""
    name, fighter = play.name_of(member), fighter_of(play, member)
    implant = play.abilities(member).get("reroll-in-close-combat")
    blows = fighter.ways_to_apply(rolled, play.row)
    if not implant or len(rolled) > 1 or not fighter.could_improve(blows, play.row, _unwounded(play)):
        return rolled
    if not play.wants_reroll("fight", f"{name} rolled {face_name(rolled[0])}. Use {implant}?", free=True):
        return rolled
    reading = _judged(play, member, own_roll(member))
    return rolled + play.roll([play.die_of(member)], f"{name} rerolls with {implant}", reading)


def _lay_down(play: SectorPlay, member: Piece, faces: list[str]) -> None:
    play.combat.rolled[member.id] = faces
    _show_only(play, member, faces)


def _show_only(play: SectorPlay, member: Piece, faces: list[str]) -> None:
    play.state.showing.pop(member.id, None)
    play.show(member, play.die_of(member), faces)


class Fight(Step[SectorPlay], frozen=True):
    """Applies a fighter's die. In a round saved by 0.2.0 it is still to be rolled."""

    crew: str
    punch_gun: str = ""
    from_flank: bool = False

    def run(self, play: SectorPlay) -> None:
        rolled = play.combat.rolled.pop(self.crew, None)
        if play.combat.wounds >= play.dice_left:
            return
        member = play.piece(self.crew)
        name = play.name_of(member)
        rolled = rolled or _with_reroll(play, member, _roll(play, member))
        candidates = fighter_of(play, member).ways_to_apply(rolled, play.row)
        blow = _pick_blow(play, name, candidates)
        _show_only(play, member, [candidates[blow]])
        if blow.blocks:
            play.combat.blocking.append(self.crew)
        if not blow.removes:
            play.note(f"{name} misses", f"no {blow.trait.title()} die in the row")
            return
        remove_dice(play, blow.trait, blow.removes, f"{name}'s {face_name(candidates[blow])}")
        play.animate_as("melee")
        if blow.extra_wounds:
            play.combat.wounds += blow.extra_wounds
            play.note(f"{name} deals {counted(blow.extra_wounds, 'more wound')}", "weapon")
        if self.from_flank:
            flank_bonus(play, member)
        if self.punch_gun:
            play.then(Punch(self.crew, self.punch_gun))


def _unwounded(play: SectorPlay) -> int:
    return play.dice_left - play.combat.wounds


def _pick_blow(play: SectorPlay, name: str, candidates: dict[Blow, str]) -> Blow:
    options = {blow_id(blow): blow for blow in best_blows(list(candidates), _unwounded(play))}
    offered = [Option(key, key, art=f"die-crew-{candidates[blow]}") for key, blow in options.items()]
    return options[play.settle_tie("blow", f"Which result does {name} apply?", offered)]


def blow_id(blow: Blow) -> str:
    """An answer's id, which saves hold. It is also shown, but must never be reworded."""
    if not blow.removes:
        return "Block" if blow.blocks else "Miss"
    extra = f" and {blow.extra_wounds} more" if blow.extra_wounds else ""
    return f"Remove {blow.removes} {blow.trait.title()}{extra}{', and block' if blow.blocks else ''}"


class Punch(Step[SectorPlay], frozen=True):
    """A Punch-Gun that was declared goes off by itself when its carrier hits."""

    crew: str
    weapon: str

    def run(self, play: SectorPlay) -> None:
        member = play.piece(self.crew)
        score_hits(play, member, *fire(play, member, self.weapon, 1))
