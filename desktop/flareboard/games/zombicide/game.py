"""Zombicide, as the table sees it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from flareboard.games.zombicide import box_checks, checks, setup
from flareboard.games.zombicide.actions import gear_by_hand, on_pieces  # noqa: F401  # For saves.
from flareboard.games.zombicide.actions.fighting import Attack
from flareboard.games.zombicide.actions.free_hand import FreeHandPlay
from flareboard.games.zombicide.actions.legal import legal_actions
from flareboard.games.zombicide.actions.moving import Move
from flareboard.games.zombicide.actions.tracker import tracker_actions
from flareboard.games.zombicide.actions.turns import EndRound
from flareboard.games.zombicide.aids import recipes, summary
from flareboard.games.zombicide.aids.autopilot import pilot
from flareboard.games.zombicide.aids.forecast import forecast
from flareboard.games.zombicide.aids.odds.decisions import answer_odds, strike_odds, strike_of
from flareboard.games.zombicide.aids.seating import ZombicideSeating
from flareboard.games.zombicide.aids.story import ZombicideStory
from flareboard.games.zombicide.carry_over import KeepEquipment
from flareboard.games.zombicide.components import STARTING_GEAR, ZombicideBox
from flareboard.games.zombicide.editor.positions import ZonePositions
from flareboard.games.zombicide.mission import ZombicideMission
from flareboard.games.zombicide.play import ZombicidePlay
from flareboard.games.zombicide.rules.goals import in_order, progress
from flareboard.games.zombicide.rules.skills import known_scopes
from flareboard.games.zombicide.rules.xenos.phase import BeginMission
from flareboard.games.zombicide.rulings import RULINGS
from flareboard.games.zombicide.special_rules import rules_in_words
from flareboard.games.zombicide.state import ZombicideState
from flareboard.games.zombicide.wording import worded
from flareboard.table.autopilot import Autopilot
from flareboard.table.components import Card, Component
from flareboard.table.designing import AnyDesigner
from flareboard.table.editing import AnyKit
from flareboard.table.forecast import Forecast
from flareboard.table.game import Game, Objective
from flareboard.table.marked_spaces import shared_objective
from flareboard.table.mission import Choices, SetupField
from flareboard.table.odds import Answering, Odds
from flareboard.table.seating import Seating
from flareboard.table.steps import Action, AnyAction, AnyStep


class Zombicide(Game[ZombicidePlay, ZombicideState, ZombicideBox, ZombicideMission]):
    id = "zombicide"
    play_type = FreeHandPlay
    state_type = ZombicideState
    box_type = ZombicideBox
    mission_type = ZombicideMission
    rulings = RULINGS
    face_up_decks = (STARTING_GEAR,)
    positions = ZonePositions()

    def setup_fields(
        self, mission: ZombicideMission, box: ZombicideBox, chosen: Choices
    ) -> Iterable[SetupField]:
        return setup.setup_fields(mission, box, chosen)

    def lay_out(self, mission: ZombicideMission, box: ZombicideBox, choices: Choices) -> ZombicideState:
        return setup.lay_out(mission, box, choices)

    def legal_actions(self, play: ZombicidePlay) -> Sequence[Action[ZombicidePlay]]:
        return legal_actions(play)

    def tracker_actions(self, play: ZombicidePlay) -> Sequence[Action[ZombicidePlay]]:
        return tracker_actions(play)

    def answer_odds(self, play: ZombicidePlay, answering: Answering) -> Odds | None:
        return answer_odds(play, answering)

    def summary(self, mission: ZombicideMission, box: ZombicideBox) -> list[str]:
        return summary.summary(mission, box)

    def sheet_summary(self, mission: ZombicideMission, box: ZombicideBox) -> list[str]:
        return summary.summary(mission, box, with_objectives=False)

    def special_rules(self, mission: ZombicideMission, box: ZombicideBox) -> list[str]:
        return rules_in_words(mission, box)

    def box_problems(self, box: ZombicideBox) -> list[str]:
        return box_checks.box_problems(box)

    def opening(self) -> AnyStep:
        return BeginMission()

    def ways_to_lose(self, mission: ZombicideMission) -> list[str]:
        return [
            "Any Survivor or Scientist is eliminated." if mission.deaths_lose else "No Survivor is left.",
            "Mold joins two active Spawn Zones.",
            "An objective can no longer be met.",
        ]

    def objectives(self, play: ZombicidePlay) -> list[Objective]:
        objectives = []
        goals = in_order(play)
        for before, goal in pairwise([*goals[:1], *goals]):
            objective = shared_objective(goal, worded(goal, play.box), *progress(play, goal))
            if goal.stage > before.stage:
                objective.text, objective.alone = f"Then: {objective.text}", objective.text
            objectives.append(objective)
        return objectives

    def components_in_play(self, play: ZombicidePlay) -> Iterator[Component]:
        yield from super().components_in_play(play)
        yield from play.box.levels.values()

    def autopilot(self) -> Autopilot[ZombicidePlay]:
        return pilot.Autopilot()

    def seating(self) -> Seating[ZombicidePlay]:
        return ZombicideSeating()

    def forecast(self, play: ZombicidePlay, action: AnyAction) -> Forecast | None:
        return forecast(play, action) if isinstance(action, Move) else None

    def odds(self, play: ZombicidePlay, action: AnyAction) -> Odds | None:
        return strike_odds(play, strike_of(play, action)) if isinstance(action, Attack) else None

    def storyteller(self) -> ZombicideStory:
        return ZombicideStory()

    def carry_over(self) -> KeepEquipment:
        return KeepEquipment()

    def kit(self, box: ZombicideBox) -> AnyKit:
        from flareboard.games.zombicide.editor.kit import TileKit

        return TileKit(self, box)

    def designer(self) -> type[AnyDesigner]:
        from flareboard.games.zombicide.editor.generator.designer import TileDesigner

        return TileDesigner

    def problems(self, mission: ZombicideMission, box: ZombicideBox) -> list[str]:
        return [problem.text for problem in checks.mission_problems(mission, box)]

    def ignored_values(self, mission: ZombicideMission) -> list[str]:
        return list(checks.ignored_values(mission))

    def known_words(self, box: ZombicideBox) -> dict[str, list[str]]:
        return {"scope": known_scopes(box)}

    def enemy_turn(self) -> AnyStep:
        return EndRound()

    def common_lines(self, deck: str) -> Sequence[str]:
        return recipes.common_lines(deck)

    def card_recipes(self, box: ZombicideBox, deck: str) -> list[Card]:
        return recipes.card_recipes(deck)


GAME = Zombicide()
