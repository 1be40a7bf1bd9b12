"""What one click on the board does beyond a single plain action: a long move, or the best attack."""

from collections.abc import Sequence
from typing import cast

from flareboard.games.deep_rock.actions import LongMove, Pickaxe, Shoot
from flareboard.games.deep_rock.aids.best_attack import best_attack
from flareboard.games.deep_rock.rules.attacks import protection
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.games.deep_rock.rules.trips import moves_needed
from flareboard.table.state import Piece
from flareboard.ui.model.commands import Command, Offer


def long_moves(survey: Survey, actor: Piece) -> list[Offer]:
    return [
        Offer(LongMove(actor.id, space), LongMove.title, space, actions=count)
        for space, count in moves_needed(survey, actor).items()
        if count > 1
    ]


def click_attack(survey: Survey, weapons: Sequence[Command]) -> Command:
    """The odds are worked out only for the enemy pointed at."""

    def is_on_enemy(offer: Offer) -> bool:
        enemy = survey.enemy_on(offer.space or "")
        return enemy is not None and not protection(survey.play, enemy)

    def best(offers: list[Offer]) -> Offer | None:
        attack = best_attack(survey, [cast(Shoot | Pickaxe, offer.action) for offer in offers])
        return next((offer for offer in offers if offer.action is attack), None)

    offers = [offer for weapon in weapons for offer in weapon.offers if is_on_enemy(offer)]
    return Command("attack", "Click to attack", "icons/shoot", offers, best=best, hidden=True)
