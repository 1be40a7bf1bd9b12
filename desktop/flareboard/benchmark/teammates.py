"""Times the teammates' thinking, with the largest team that a game allows."""

from dataclasses import replace
from functools import partial

from flareboard.benchmark.timing import Figures, percentile_95, timed
from flareboard.table.luck import Luck
from flareboard.table.match import Match
from flareboard.table.seating import SetTeammates
from flareboard.table.setup import Setup, complete_choices
from flareboard.table.teammates import teammate_move
from flareboard.tools.simulate import decide

DECISIONS = 1000
_TEAM_FIELDS = ("team", "crew")  # XCOM always has its four roles.


def with_largest_team(setup: Setup) -> Setup:
    """At the usual setting, which has more enemies to think about than the easiest."""
    complete = partial(complete_choices, setup.game, setup.mission, setup.box, easiest=False)
    teams = [field for field in complete()[1] if field.id in _TEAM_FIELDS]
    wanted = {field.id: [pick.id for pick in field.picks[: field.most]] for field in teams}
    return replace(setup, choices=complete(wanted)[0])


def measure_teammates(setup: Setup) -> Figures:
    setup, times = with_largest_team(setup), list[float]()
    seating, pilot = setup.game.seating(), setup.game.autopilot()
    while len(times) < DECISIONS:
        match = Match.start(setup, Luck(len(times)))
        heroes = sorted(seating.everyone(match.view))
        match.act(SetTeammates(tuple(heroes)))
        while len(times) < DECISIONS and not match.state.outcome:
            times.append(timed(partial(teammate_move, match)))
            decide(match, pilot)
    return {"teammates": len(heroes), "teammate_ms": percentile_95(times), "slowest_teammate_ms": max(times)}
