"""Which weapon a plain click on an enemy uses."""

from fractions import Fraction

from flareboard.games.deep_rock.actions import Pickaxe, Shoot
from flareboard.games.deep_rock.aids.odds.decisions import action_odds
from flareboard.games.deep_rock.rules.survey import Survey

_WITH_AMMO = Fraction(4, 5)  # Ammo is scarce, so an attack that needs none wins if it is nearly as good.


def attack_merit(survey: Survey, attack: Shoot | Pickaxe) -> tuple[bool, bool, Fraction, int]:
    """Greatest for the attack that spares friends, then costs no action, then does the most damage."""
    play, outlook = survey.play, attack.preview(survey)
    odds = action_odds(play, attack)
    outcomes = [(min(amount, odds.enough), chance) for amount, chance in odds.spread.items()] if odds else []
    damage = sum((amount * chance for amount, chance in outcomes), Fraction(0))
    if isinstance(attack, Shoot) and attack.gun(survey).feeds:
        damage *= _WITH_AMMO
    is_free = bool(damage) and not attack.cost(survey, play.piece(attack.by))
    return not outlook.friends, is_free, damage, len(outlook.enemies)
