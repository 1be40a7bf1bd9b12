from math import inf

import pytest

from flareboard.games.deep_rock.aids.autopilot.friends import covering
from flareboard.games.deep_rock.aids.autopilot.goals import errands, rescues
from flareboard.games.deep_rock.aids.autopilot.routes import cost_map_for
from flareboard.games.deep_rock.aids.autopilot.supplies import detours
from flareboard.games.deep_rock.aids.autopilot.travel import plan_for
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.table.luck import Luck
from flareboard.table.match import Match
from flareboard.tools.simulate import play_out
from flareboard.tools.targets import mission_setup


def every_bid(survey, figure):
    cost_map = cost_map_for(survey, figure)
    for errand in (
        each for source in (rescues, covering, errands, detours) for each in source(survey, figure)
    ):
        free = [space for space in errand.stands if survey.is_free(space, figure) or survey.enemy_on(space)]
        efforts = [
            cost_map.least_effort(figure.at, [space]) for space in free if cost_map.costs[space].foothold
        ]
        if inf > (effort := min(efforts, default=inf)) <= errand.limit:
            yield effort + errand.delay, figure.id, errand


@pytest.mark.parametrize("mission", ["deep-rock/rival-02", "deep-rock/rival-12"])
def test_the_pruned_search_shares_errands_as_a_full_auction_would(mission):
    match = Match.start(mission_setup(mission), Luck(1))
    for _ in range(12):
        play_out(match, match.setup.game.autopilot(), most_decisions=8)
        play = match.view
        survey, won, claimed = Survey(play), {}, set()
        team = [figure for figure in (*play.dwarves, play.bosco) if figure and play.is_conscious(figure)]
        bids = [bid for figure in team for bid in every_bid(survey, figure)]
        for price, bidder, errand in sorted(bids, key=lambda bid: bid[0]):
            if bidder not in won and errand.claim not in claimed:
                won[bidder] = price, errand
                claimed |= {errand.claim} - {""}
        plans = {figure.id: plan_for(survey, figure) for figure in team}
        assert won
        assert {bidder: (plan.bid, plan.errand) for bidder, plan in plans.items() if plan} == won
