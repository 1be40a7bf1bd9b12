"""How the autopilot shares the budget: each credit goes wherever it gains most, whoever's task that is."""

from collections import Counter
from itertools import pairwise

from flareboard.games.xcom import world
from flareboard.games.xcom.aids.autopilot import values
from flareboard.games.xcom.aids.autopilot.prospects import worth_by_number
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.terms import FUND
from flareboard.table.state import Space

LEAST_GAIN = 0.3  # For which a credit of the budget is spent.
FUND_PRICE = 1.3  # And one of the emergency fund, which would keep.
FUND_KEPT = 2  # To buy off a destruction card.
RECRUIT_WORTH = 0.9
RECRUIT_URGENCY = 0.3  # For each unit that the reserve is short.
RESEARCH_SHARE = 0.6  # The labs come first, when the round's dangers are still unknown.


def shares(play: XcomPlay) -> Counter[Space]:
    """The units still to be sent to each space this round. Those for the pool are recruits."""
    gains = _gains(play)
    ready = Counter(play.unit(unit).type for unit in play.ready_units(world.RESERVE))
    plan, credits = Counter[Space](), play.spare_credits
    is_endgame = play.state.final_mission_unlocked
    fund = play.state.tracks[FUND] - (0 if is_endgame else FUND_KEPT)
    while credits + fund > 0:
        price = LEAST_GAIN if credits > 0 else FUND_PRICE / (2 if is_endgame else 1)
        # A second unit may be worth more than the first, so each run of them is weighed as one.
        offers = [
            (sum(worths[plan[space] : plan[space] + number]) / number, space)
            for space, worths in gains.items()
            for number in range(1, len(worths) - plan[space] + 1)
            if number <= credits + fund and (space == world.POOL or number <= ready[world.unit_for(space)])
        ]
        gain, space = max(offers, default=(0, world.POOL))
        if gain < price:
            break
        plan[space] += 1
        credits -= 1
        if space != world.POOL:
            ready[world.unit_for(space)] -= 1
    return plan


def _gains(play: XcomPlay) -> dict[Space, list[float]]:
    """What each further unit would add, on the spaces whose prompt has not gone by."""
    state, gains = play.state, {world.POOL: _recruits(play)}
    gone = set(state.prompts_seen) - {state.prompt and state.prompt.kind}
    closed = {*play.continents("fallen"), *([world.MISSION] if state.final_mission_unlocked else [])}
    for space in world.TASK_SPACES:
        if world.prompt_for(space) not in gone and space not in closed:
            worths = worth_by_number(play, space, world.room_on(space))[len(play.units(space)) :]
            share = RESEARCH_SHARE if space in world.LABS else 1
            gains[space] = [share * (more - fewer) for fewer, more in pairwise(worths)]
    return gains


def _recruits(play: XcomPlay) -> list[float]:
    short = [number for unit in values.UNITS_WANTED for number in range(values.shortage(play, unit))]
    return sorted((RECRUIT_WORTH + RECRUIT_URGENCY * number for number in short), reverse=True)
