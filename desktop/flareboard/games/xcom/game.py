"""XCOM as the table sees it."""

from collections.abc import Iterable, Iterator, Sequence

from flareboard.games.xcom import box_checks, checks, setup
from flareboard.games.xcom.actions.free_hand import FreeHandPlay
from flareboard.games.xcom.actions.legal import legal_actions
from flareboard.games.xcom.actions.resolution import RollTask
from flareboard.games.xcom.actions.shortcuts import RollOn
from flareboard.games.xcom.actions.tracker import tracker_actions
from flareboard.games.xcom.aids import recipes, summary
from flareboard.games.xcom.aids.autopilot.pilot import XcomAutopilot
from flareboard.games.xcom.aids.odds.decisions import answer_odds, task_odds
from flareboard.games.xcom.aids.seating import XcomSeating
from flareboard.games.xcom.aids.story import XcomStory
from flareboard.games.xcom.components import XcomBox
from flareboard.games.xcom.mission import InvasionPlan
from flareboard.games.xcom.play import FALLEN_CONTINENTS_TO_LOSE, XcomPlay
from flareboard.games.xcom.rules.round import BeginGame
from flareboard.games.xcom.rules.tasks import TASKS_DONE
from flareboard.games.xcom.rulings import RULINGS
from flareboard.games.xcom.state import XcomState
from flareboard.games.xcom.terms import ASSETS, BASE_DAMAGE, COUNTDOWN
from flareboard.games.xcom.world import FINAL_MISSION
from flareboard.table.autopilot import Autopilot
from flareboard.table.components import Card, Component
from flareboard.table.game import Game, Objective
from flareboard.table.mission import Choices, SetupField
from flareboard.table.odds import Answering, Odds
from flareboard.table.seating import Seating
from flareboard.table.steps import Action, AnyAction, AnyStep
from flareboard.table.wording import counted


class Xcom(Game[XcomPlay, XcomState, XcomBox, InvasionPlan]):
    id = "xcom"
    play_type = FreeHandPlay
    state_type = XcomState
    box_type = XcomBox
    mission_type = InvasionPlan
    rulings = RULINGS
    face_up_decks = (ASSETS,)

    def legal_actions(self, play: XcomPlay) -> Sequence[Action[XcomPlay]]:
        return legal_actions(play)

    def tracker_actions(self, play: XcomPlay) -> Sequence[Action[XcomPlay]]:
        return tracker_actions(play)

    def answer_odds(self, play: XcomPlay, answering: Answering) -> Odds | None:
        return answer_odds(play, answering)

    def box_problems(self, box: XcomBox) -> list[str]:
        return box_checks.box_problems(box)

    def setup_fields(self, mission: InvasionPlan, box: XcomBox, chosen: Choices) -> Iterable[SetupField]:
        return setup.setup_fields(mission, box, chosen)

    def lay_out(self, mission: InvasionPlan, box: XcomBox, choices: Choices) -> XcomState:
        return setup.lay_out(mission, box, choices)

    def opening(self) -> AnyStep:
        return BeginGame()

    def ways_to_lose(self, mission: InvasionPlan) -> list[str]:
        return ["Two continents fall into panic.", "Base damage reaches the end of its track."]

    def objectives(self, play: XcomPlay) -> list[Objective]:
        state, tasks = play.state, len(play.mission.final_mission)
        countdown = (
            "" if play.follows_app or play.is_tracker else f"in {counted(state.tracks[COUNTDOWN], 'round')}"
        )
        unlocked, done = state.final_mission_unlocked, play.holder(FINAL_MISSION).counters[TASKS_DONE]
        fallen = f"{len(play.continents('fallen'))}/{FALLEN_CONTINENTS_TO_LOSE}"
        damage = f"{state.tracks[BASE_DAMAGE]}/{play.box.tracks[BASE_DAMAGE].high}"
        won = state.outcome is not None and state.outcome.won
        return [
            Objective("Unlock the final mission", unlocked, "" if unlocked else countdown),
            Objective("Complete the final mission", won, f"{done}/{tasks}"),
            Objective("Do not let two continents fall", won, fallen),
            Objective("Do not lose the base", won, damage),
        ]

    def components_in_play(self, play: XcomPlay) -> Iterator[Component]:
        yield from super().components_in_play(play)
        yield from (*play.box.panic_track.values(), *play.box.prompts.values())

    def autopilot(self) -> Autopilot[XcomPlay]:
        return XcomAutopilot()

    def seating(self) -> Seating[XcomPlay]:
        return XcomSeating()

    def odds(self, play: XcomPlay, action: AnyAction) -> Odds | None:
        if isinstance(action, RollOn):
            return task_odds(play, action.units, action.highest_threat)
        return task_odds(play, action.units) if isinstance(action, RollTask) else None

    def storyteller(self) -> XcomStory:
        return XcomStory()

    def problems(self, mission: InvasionPlan, box: XcomBox) -> list[str]:
        return checks.mission_problems(mission, box)

    def summary(self, mission: InvasionPlan, box: XcomBox) -> list[str]:
        return summary.summary(mission, box)

    def common_lines(self, deck: str) -> Sequence[str]:
        return recipes.common_lines(deck)

    def card_recipes(self, box: XcomBox, deck: str) -> list[Card]:
        return recipes.card_recipes(deck) or super().card_recipes(box, deck)


GAME = Xcom()
