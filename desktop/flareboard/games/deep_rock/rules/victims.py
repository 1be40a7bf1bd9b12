"""What one roll does to all that it covers. Pure functions, shared by the rules and the odds."""

from collections.abc import Sequence
from typing import NamedTuple

from flareboard.games.deep_rock.effects import Attack
from flareboard.games.deep_rock.rules.combat import Defence, Result, resolve


class Victim(NamedTuple):
    """All that matters about a figure under an attack. A friend has no defence."""

    id: str
    health: int
    hostile: bool = False
    resists: tuple[str, ...] = ()
    frozen: bool = False
    wards: tuple[tuple[str, int], ...] = ()  # Each Warden that shields it, and by how much.
    immune: bool = False
    flies: bool = False
    times: int = 1  # The first edition hits a long creature once for each space covered.
    master: str = ""  # The Caretaker, with which an appendage is removed.

    def defence(self, fallen: Sequence[str] = ()) -> Defence:
        ward = max((ward for warden, ward in self.wards if warden not in fallen), default=0)
        return Defence(self.resists, self.frozen, ward)


class Fate(NamedTuple):
    defence: Defence
    result: Result
    falls: bool


def fates(attack: Attack, faces: Sequence[str], victims: Sequence[Victim]) -> list[Fate]:
    """One for each victim, in order, so a Warden that falls shields none of those after it."""
    found: list[Fate] = []
    fallen: list[str] = []
    results: dict[Defence, Result] = {}
    toughest = max((v for v in victims if v.hostile), key=lambda v: v.health, default=None)
    for victim in victims:
        defence = victim.defence(fallen)
        if defence not in results:
            results[defence] = resolve(attack, faces, defence, toughest.defence() if toughest else None)
        result = _as_felt_by(victim, results[defence])
        falls = result.damage >= victim.health or (result.freezes and victim.flies)
        found.append(Fate(defence, result, falls))
        if falls:
            fallen.append(victim.id)
    return [
        fate._replace(falls=True) if victim.master in fallen else fate
        for victim, fate in zip(victims, found, strict=True)
    ]


def _as_felt_by(victim: Victim, result: Result) -> Result:
    if victim.immune:
        result = result._replace(stuns=False, freezes=False)
    return result if victim.times == 1 else result._replace(damage=result.damage * victim.times)
