"""Validates a box: the components that the rules could not work with."""

from flareboard.games.xcom import terms
from flareboard.games.xcom.components import XcomBox
from flareboard.games.xcom.world import BASE, FINAL_MISSION, LABS, MISSION, id_of
from flareboard.table.checks import missing

REQUIRED = {
    "dice": (terms.XCOM_DIE, terms.ALIEN_DIE, terms.DANGEROUS_DIE),
    "tracks": (terms.THREAT, terms.BASE_DAMAGE, terms.CREDITS, terms.FUND, terms.COUNTDOWN),
    "panic_track": ("panic",),
    "markers": (terms.UFO, terms.EXALT_MARKER, terms.MELD),
    "prompts": terms.PROMPT_KINDS,
    "card_holders": (
        *terms.ROLES,
        *(terms.TECH_HAND, terms.SALVAGE, terms.CRISIS_POOL, terms.ON_OFFER),
        *map(id_of, (*LABS, BASE, MISSION, FINAL_MISSION)),
    ),
}


def box_problems(box: XcomBox) -> list[str]:
    absent = list(missing(box, REQUIRED))
    if not box.levels:
        absent.append("The director needs at least one difficulty level.")
    taskless = [f"{card.name} needs at least one task." for card in box.missions.values() if not card.tasks]
    return absent or [*taskless, *_die_problems(box), *_track_problems(box)]


def _die_problems(box: XcomBox) -> list[str]:
    problems = [
        f"Every face of the {die.name} must be a number."
        for die in (box.dice[terms.ALIEN_DIE], box.dice[terms.DANGEROUS_DIE])
        if not all(face.isdecimal() for face in die.faces)
    ]
    if terms.SUCCESS not in box.dice[terms.XCOM_DIE].faces:
        problems.append(f'The {box.dice[terms.XCOM_DIE].name} needs a face called "{terms.SUCCESS}".')
    return problems


def _track_problems(box: XcomBox) -> list[str]:
    problems = [
        f"{track.name} needs a last space beyond its first."
        for track in (box.tracks[terms.BASE_DAMAGE], box.tracks[terms.THREAT])
        if track.high is None or track.high <= max(track.low, track.start)
    ]
    if box.tracks[terms.BASE_DAMAGE].low:
        problems.append("Base damage is counted from 0, the blue space.")
    if box.panic.first_red >= box.panic.spaces:
        problems.append("The panic track's first red space must come before its last space.")
    return problems
