"""The exact odds of a roll of the tech or rift die."""

from collections.abc import Sequence

from flareboard.games.dark_sector import effects as fx
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.rules.outcomes import reroll_ability
from flareboard.games.dark_sector.wording import effects_phrase
from flareboard.table.odds import Chance, Odds
from flareboard.table.spread import Spread, certainly, evenly
from flareboard.table.state import Piece

_SETBACKS = (
    fx.LoseHp,
    fx.RollHitDice,
    fx.DiscardItem,
    fx.LoseAmmo,
    fx.Mutate,
    fx.PassItemsLeft,
    fx.RollRiftDie,
    fx.ReinforceEnemy,
    fx.ForceCloseCombat,
    fx.DrainDrone,
)


def is_setback(effects: Sequence[fx.Effect]) -> bool:
    return any(isinstance(effect, _SETBACKS) for effect in effects)


def final_face(play: SectorPlay, table: fx.DieTable, rollers: Sequence[Piece]) -> Spread[str]:
    """One of the rollers who has the gear re-rolls a setback."""
    die = evenly(play.box.dice[table.die].faces)
    if not reroll_note(play, table, rollers):
        return die
    return die.then(lambda face: die if is_setback(table.results.get(face, [])) else certainly(face))


def reroll_note(play: SectorPlay, table: fx.DieTable, rollers: Sequence[Piece]) -> str:
    gear = next(filter(None, (play.unspent(member, reroll_ability(table)) for member in rollers)), None)
    return f"{play.item(gear).name} re-rolls a setback." if gear else ""


def table_odds(table: fx.DieTable, faces: Spread[str], note: str) -> Odds:
    gains, risks = results_of(table, faces)
    unharmed = faces.chance(lambda face: not is_setback(table.results.get(face, [])))
    return Odds(Chance("of no setback", unharmed), gains=gains, risks=risks, notes=[note or "No re-roll."])


def results_of(table: fx.DieTable, faces: Spread[str]) -> tuple[list[Chance], list[Chance]]:
    """The welcome results, and the setbacks."""
    effects = {face: table.results.get(face, []) for face in faces.ways}
    chances = faces.map(lambda face: (effects_phrase(effects[face]), is_setback(effects[face]))).chances()
    gains = [Chance(words, chance) for (words, setback), chance in chances.items() if not setback]
    risks = [Chance(words, chance) for (words, setback), chance in chances.items() if setback]
    return gains, risks
