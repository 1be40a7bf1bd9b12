"""When each class's gear is worth putting on the board."""

from collections.abc import Iterator

from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.actions import Deploy
from flareboard.games.deep_rock.aids.autopilot import worth
from flareboard.games.deep_rock.aids.autopilot.threats import danger, menace
from flareboard.games.deep_rock.aids.autopilot.worth import AT_ONCE, Idea
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.table.state import Piece

SENTRY_SHARE = 0.25  # The part of the menace around that a sentry gun takes care of.


def gear(survey: Survey, dwarf: Piece) -> Iterator[Idea]:
    for kind in survey.play.dwarf_class(dwarf).gear:
        if uses := USES.get(kind):
            yield from uses(survey, dwarf)


def _flares(survey: Survey, dwarf: Piece) -> Iterator[Idea]:
    play, lit = survey.play, survey.zone_of(terms.FLARE)
    for enemy in play.enemies:
        if (threat := menace(survey, enemy)) > worth.PROGRESS and enemy.at not in lit:
            reason = f"It is free, and attacks on {play.the(enemy)} then reroll a die."
            yield Idea(AT_ONCE + threat, Deploy(dwarf.id, play.space_of(enemy), terms.FLARE), reason)


def _sentry_gun(survey: Survey, dwarf: Piece) -> Iterator[Idea]:
    play = survey.play
    move = play.dwarf_class(dwarf).move
    if any(play.gap(gun, dwarf) <= move for gun in survey.pieces_of(terms.SENTRY_GUN)):
        return
    gain = SENTRY_SHARE * sum(menace(survey, enemy) for enemy in play.enemies) - worth.AMMO
    reason = "Enemies are closing in, and it shoots one of them each turn for free."
    for space in survey.grid.neighbours[play.space_of(dwarf)]:
        yield Idea(gain, Deploy(dwarf.id, space, terms.SENTRY_GUN), reason)


def _shield(survey: Survey, dwarf: Piece) -> Iterator[Idea]:
    play = survey.play
    if play.actions_left(dwarf) == 1:
        covered = [each for each in play.dwarves if play.gap(each, dwarf) <= 1]
        gain = sum(danger(survey, each, play.space_of(each)) for each in covered) - worth.AMMO
        reason = "Enemies can reach him, and it stops them until his next turn."
        yield Idea(gain, Deploy(dwarf.id, play.space_of(dwarf), terms.SHIELD), reason)


USES = {terms.FLARE: _flares, terms.SENTRY_GUN: _sentry_gun, terms.SHIELD: _shield}
