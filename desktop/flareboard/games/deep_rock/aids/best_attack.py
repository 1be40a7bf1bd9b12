"""Which weapon a plain click on an enemy uses."""

from collections.abc import Sequence
from fractions import Fraction

from flareboard.games.deep_rock.actions import Pickaxe, Shoot
from flareboard.games.deep_rock.aids.odds.decisions import action_odds
from flareboard.games.deep_rock.rules.survey import Survey

_WITH_AMMO = Fraction(4, 5)  # Ammo is scarce, so an attack that needs none wins if it is nearly as good.


def best_attack(survey: Survey, attacks: Sequence[Shoot | Pickaxe]) -> Shoot | Pickaxe | None:
    """The one that spares friends, then costs no action, then does the most damage. None if none can hurt."""
    harmful = [(attack, damage) for attack in attacks if (damage := _mean_damage(survey, attack))]
    return max(harmful, key=lambda found: _merit(survey, *found))[0] if harmful else None


def _mean_damage(survey: Survey, attack: Shoot | Pickaxe) -> Fraction:
    odds = action_odds(survey.play, attack)
    outcomes = [(min(amount, odds.enough), chance) for amount, chance in odds.spread.items()] if odds else []
    return sum((amount * chance for amount, chance in outcomes), Fraction(0))


def _merit(survey: Survey, attack: Shoot | Pickaxe, damage: Fraction) -> tuple[bool, bool, Fraction, int]:
    outlook = attack.preview(survey)
    if isinstance(attack, Shoot) and attack.gun(survey).feeds:
        damage *= _WITH_AMMO
    is_free = not attack.cost(survey, survey.play.piece(attack.by))
    return not outlook.friends, is_free, damage, len(outlook.enemies)
