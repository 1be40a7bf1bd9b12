"""What follows by itself from any change: reveals, the drop pod, and the end of the mission."""

from flareboard.games.deep_rock import harder, terms
from flareboard.games.deep_rock.mission import Eliminate
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.caves import RevealSegment, exposed_segment, pickups_beside
from flareboard.games.deep_rock.rules.objectives import escape_objective, objectives_met, open_mark_goals
from flareboard.games.deep_rock.rules.reports import bring_in, take_off
from flareboard.games.deep_rock.rules.spawning import push_aside
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.games.deep_rock.rulings import RACK_POD
from flareboard.table.marked_spaces import arrive_at_marks
from flareboard.table.steps import Step


class Settle(Step[DeepRockPlay], frozen=True):
    def run(self, play: DeepRockPlay) -> None:
        if (segment := exposed_segment(play)) is not None:
            play.then(RevealSegment(segment), self)
            return
        if arrive_at_marks(play, open_mark_goals(play), play.conscious_dwarves):
            play.then(self)
            return
        team = filter(play.is_conscious, play.dwarves_and_bosco)
        play.then(*pickups_beside(Survey(play), [figure.at for figure in team if figure.at]))
        _note_eliminations(play)
        _launch_empty_pod(play)
        if _team_is_down(play):
            play.end(won=False, reason="The whole team is unconscious.")
        elif _pod_is_due(play) and not (play.state.pod_returned and play.pod_spaces()):
            play.then(LandPod())
        else:
            _check_escape(play)


def _note_eliminations(play: DeepRockPlay) -> None:
    for kind in (goal.kind for goal in play.mission.goals if isinstance(goal, Eliminate)):
        if kind not in play.state.eliminated and not play.first(kind):
            play.state.eliminated.append(kind)


def _launch_empty_pod(play: DeepRockPlay) -> None:
    pod = play.first(terms.DROP_POD)
    if pod and not play.state.pod_returned and not any(d.at in play.footprint(pod) for d in play.dwarves):
        take_off(play, pod, "The drop pod leaves", "it returns when the objectives are met")


def can_be_revived(play: DeepRockPlay) -> bool:
    return play.bosco is not None and play.bosco.counters.get(terms.REVIVES, 0) > 0


def _team_is_down(play: DeepRockPlay) -> bool:
    return bool(play.dwarves) and not can_be_revived(play) and not play.conscious_dwarves


def _pod_is_due(play: DeepRockPlay) -> bool:
    has_rack = play.state.tracks.get(terms.DATA_RACK, 0) > 0
    return objectives_met(play) or (has_rack and play.follows(RACK_POD, "rack"))


def _check_escape(play: DeepRockPlay) -> None:
    if escape_objective(play).done and objectives_met(play):
        play.end(won=True, reason="The objectives are met and the whole team is aboard.")


class LandPod(Step[DeepRockPlay], frozen=True):
    def run(self, play: DeepRockPlay) -> None:
        if harder.plays_with(play, harder.HOT_EXIT) and not play.state.pod_returned:
            play.state.swarm_due = True
            play.warn("A swarm card replaces the next event", harder.HOT_EXIT_CAUSE)
        play.state.pod_returned = True
        if play.mission.pod and not play.first(terms.DROP_POD):
            site = play.landing_site()
            play.state.terrain.update(dict.fromkeys(site, terms.FLOOR))
            for piece in list(play.state.pieces.values()):
                if piece.kind in (terms.EXIT, terms.ZIPLINE) or set(site).isdisjoint(play.footprint(piece)):
                    continue
                if piece.kind in play.box.dwarves:
                    push_aside(play, piece, site, "the drop pod lands there", knock_over=True)
                else:
                    take_off(play, piece, f"{play.name_of(piece)} is destroyed", "the drop pod lands on it")
            why = "the objectives are met" if objectives_met(play) else "the data rack is taken"
            bring_in(play, terms.DROP_POD, site[0], why, play.mission.pod.turn)
            play.then(Settle())
        _check_escape(play)
