"""Deep Rock Galactic, as the table knows it."""

from collections.abc import Iterable, Iterator, Sequence

from flareboard.games.deep_rock import actions, box_checks, checks, setup, terms
from flareboard.games.deep_rock.actions import on_space  # noqa: F401  # A save may hold its steps.
from flareboard.games.deep_rock.actions.free_hand import FreeHandPlay
from flareboard.games.deep_rock.actions.tracker import tracker_actions
from flareboard.games.deep_rock.aids import recipes, summary
from flareboard.games.deep_rock.aids.autopilot import pilot
from flareboard.games.deep_rock.aids.forecast import forecast
from flareboard.games.deep_rock.aids.odds.decisions import action_odds, answer_odds
from flareboard.games.deep_rock.aids.seating import DeepRockSeating
from flareboard.games.deep_rock.aids.story import DeepRockStory
from flareboard.games.deep_rock.carry_over import DeepDive
from flareboard.games.deep_rock.components import Cave, DeepRockBox
from flareboard.games.deep_rock.editor.positions import HexPositions
from flareboard.games.deep_rock.mission import DeepRockMission
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.caves import is_vault
from flareboard.games.deep_rock.rules.objectives import escape_objective, mission_objectives
from flareboard.games.deep_rock.rules.turns import Opening
from flareboard.games.deep_rock.rulings import RULINGS
from flareboard.games.deep_rock.special_rules import rules_in_words
from flareboard.games.deep_rock.state import DeepRockState
from flareboard.table.autopilot import Autopilot
from flareboard.table.components import Card, Component
from flareboard.table.designing import AnyDesigner
from flareboard.table.editing import AnyKit
from flareboard.table.forecast import Forecast
from flareboard.table.game import Game, Objective
from flareboard.table.mission import Choices, SetupField
from flareboard.table.odds import Answering, Odds
from flareboard.table.seating import Seating
from flareboard.table.steps import Action, AnyAction, AnyStep


class DeepRock(Game[DeepRockPlay, DeepRockState, DeepRockBox, DeepRockMission]):
    id = "deep-rock"
    play_type = FreeHandPlay
    state_type = DeepRockState
    box_type = DeepRockBox
    mission_type = DeepRockMission
    rulings = RULINGS
    positions = HexPositions()

    def setup_fields(
        self, mission: DeepRockMission, box: DeepRockBox, chosen: Choices
    ) -> Iterable[SetupField]:
        return setup.setup_fields(mission, box, chosen)

    def lay_out(self, mission: DeepRockMission, box: DeepRockBox, choices: Choices) -> DeepRockState:
        return setup.lay_out(mission, box, choices)

    def legal_actions(self, play: DeepRockPlay) -> Sequence[Action[DeepRockPlay]]:
        return actions.legal_actions(play)

    def tracker_actions(self, play: DeepRockPlay) -> Sequence[Action[DeepRockPlay]]:
        return tracker_actions(play)

    def odds(self, play: DeepRockPlay, action: AnyAction) -> Odds | None:
        return action_odds(play, action)

    def answer_odds(self, play: DeepRockPlay, answering: Answering) -> Odds | None:
        return answer_odds(play, answering)

    def summary(self, mission: DeepRockMission, box: DeepRockBox) -> list[str]:
        return summary.summary(mission, box)

    def sheet_summary(self, mission: DeepRockMission, box: DeepRockBox) -> list[str]:
        return summary.summary(mission, box, with_objectives=False)

    def special_rules(self, mission: DeepRockMission, box: DeepRockBox) -> list[str]:
        return rules_in_words(mission, box)

    def box_problems(self, box: DeepRockBox) -> list[str]:
        return box_checks.box_problems(box)

    def common_lines(self, deck: str) -> Sequence[str]:
        return recipes.common_lines(deck)

    def card_recipes(self, box: DeepRockBox, deck: str) -> list[Card]:
        return recipes.card_recipes(box, deck)

    def opening(self) -> AnyStep:
        return Opening()

    def ways_to_lose(self, mission: DeepRockMission) -> list[str]:
        return [
            "Every Dwarf is unconscious at once.",
            "The swarm marker must go past the end of its track (with Last stand, the swarm cards run out).",
        ]

    def objectives(self, play: DeepRockPlay) -> list[Objective]:
        return [*mission_objectives(play), escape_objective(play)] if play.mission.goals else []

    def autopilot(self) -> Autopilot[DeepRockPlay]:
        return pilot.Autopilot()

    def forecast(self, play: DeepRockPlay, action: AnyAction) -> Forecast | None:
        return forecast(play, action) if isinstance(action, actions.Move | actions.LongMove) else None

    def decks_in_play(self, play: DeepRockPlay) -> Iterable[str]:
        idle = {terms.PRIMARIES, terms.SECONDARIES, terms.CAVES, terms.CRESCENTS}
        if not play.mission.is_sabotage and play.caretaker_mode == "absent":
            idle.add(terms.CARETAKER_EVENTS)
        idle -= {segment.face_down for segment in play.mission.segments}
        return [deck for deck in play.state.decks if deck not in idle]

    def components_in_play(self, play: DeepRockPlay) -> Iterator[Component]:
        for each in super().components_in_play(play):
            if play.mission.is_sabotage or not (isinstance(each, Cave) and is_vault(each)):
                yield each
        for piece in play.state.pieces_of(*play.box.dwarves):
            yield from (play.box.weapons[weapon] for weapon in play.box.dwarves[piece.kind].built_in)

    def seating(self) -> Seating[DeepRockPlay]:
        return DeepRockSeating()

    def storyteller(self) -> DeepRockStory:
        return DeepRockStory()

    def carry_over(self) -> DeepDive:
        return DeepDive()

    def kit(self, box: DeepRockBox) -> AnyKit:
        from flareboard.games.deep_rock.editor.kit import CaveKit

        return CaveKit(self, box)

    def designer(self) -> type[AnyDesigner]:
        from flareboard.games.deep_rock.editor.generator.designer import CaveDesigner

        return CaveDesigner

    def problems(self, mission: DeepRockMission, box: DeepRockBox) -> list[str]:
        return [problem.text for problem in checks.mission_problems(mission, box)]

    def ignored_values(self, mission: DeepRockMission) -> list[str]:
        return list(checks.ignored_values(mission))


GAME = DeepRock()
