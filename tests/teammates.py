"""Hands heroes to the autopilot without a window."""

from flareboard.table.seating import SetTeammates
from flareboard.table.teammates import teammate_move


def heroes_of(match):
    return [hero.id for hero in match.setup.game.seating().heroes(match.view)]


def hand_over(match, *heroes):
    match.act(SetTeammates(heroes))


def hand_over_all_but(match, *kept):
    hand_over(match, *(hero for hero in heroes_of(match) if hero not in kept))


def let_teammates_play(match, most=500):
    """Their moves, up to the player's next decision."""
    moves = []
    while len(moves) < most and (move := teammate_move(match)):
        match.follow(move.advice.choice, move.remark)
        moves.append(move)
    return moves


def choices_of(moves):
    return [move.advice.choice for move in moves]
