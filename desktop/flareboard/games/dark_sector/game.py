"""Escape the Dark Sector as the table sees it."""

from collections.abc import Iterable, Iterator, Sequence

from flareboard.games.dark_sector import box_checks, checks, setup
from flareboard.games.dark_sector.actions.free_hand import FreeHandPlay
from flareboard.games.dark_sector.actions.legal import legal_actions
from flareboard.games.dark_sector.actions.tracker import tracker_actions
from flareboard.games.dark_sector.aids import recipes, summary
from flareboard.games.dark_sector.aids.autopilot.pilot import SectorAutopilot
from flareboard.games.dark_sector.aids.odds.decisions import action_odds, answer_odds
from flareboard.games.dark_sector.aids.seating import SectorSeating
from flareboard.games.dark_sector.aids.story import SectorStory
from flareboard.games.dark_sector.components import SectorBox
from flareboard.games.dark_sector.mission import SectorMission
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.rules.chapters import DealStartingWeapons
from flareboard.games.dark_sector.rulings import RULINGS
from flareboard.games.dark_sector.state import SectorState
from flareboard.table.autopilot import Autopilot
from flareboard.table.components import Card, Component
from flareboard.table.game import Game, Objective
from flareboard.table.mission import Choices, SetupField
from flareboard.table.odds import Answering, Odds
from flareboard.table.seating import Seating
from flareboard.table.steps import Action, AnyAction, AnyStep
from flareboard.table.wording import counted


class DarkSector(Game[SectorPlay, SectorState, SectorBox, SectorMission]):
    id = "dark-sector"
    play_type = FreeHandPlay
    state_type = SectorState
    box_type = SectorBox
    mission_type = SectorMission
    rulings = RULINGS

    def setup_fields(self, mission: SectorMission, box: SectorBox, chosen: Choices) -> Iterable[SetupField]:
        return setup.setup_fields(mission, box, chosen)

    def lay_out(self, mission: SectorMission, box: SectorBox, choices: Choices) -> SectorState:
        return setup.lay_out(mission, box, choices)

    def legal_actions(self, play: SectorPlay) -> Sequence[Action[SectorPlay]]:
        return legal_actions(play)

    def tracker_actions(self, play: SectorPlay) -> Sequence[Action[SectorPlay]]:
        return tracker_actions(play)

    def odds(self, play: SectorPlay, action: AnyAction) -> Odds | None:
        return action_odds(play, action)

    def answer_odds(self, play: SectorPlay, answering: Answering) -> Odds | None:
        return answer_odds(play, answering)

    def summary(self, mission: SectorMission, box: SectorBox) -> list[str]:
        return summary.summary(mission, box)

    def opening(self) -> AnyStep:
        return DealStartingWeapons()

    def ways_to_lose(self, mission: SectorMission) -> list[str]:
        return ["Any crewmember drops to 0 HP."]

    def objectives(self, play: SectorPlay) -> list[Objective]:
        total, outcome = len(play.mission.chapter_decks), play.state.outcome
        won = outcome is not None and outcome.won
        is_over = play.state.stage == "between" and not play.is_tracker
        finished = len(play.state.story) if is_over else play.state.round - 1
        return [
            Objective(f"Get everyone through {counted(total, 'chapter')} alive", won, f"{finished}/{total}")
        ]

    def components_in_play(self, play: SectorPlay) -> Iterator[Component]:
        """With every die that is no crewmember's own."""
        yield from super().components_in_play(play)
        personal = {member.die for member in play.box.crew.values()}
        yield from (die for die_id, die in play.box.dice.items() if die_id not in personal)

    def autopilot(self) -> Autopilot[SectorPlay]:
        return SectorAutopilot()

    def seating(self) -> Seating[SectorPlay]:
        return SectorSeating()

    def storyteller(self) -> SectorStory:
        return SectorStory()

    def problems(self, mission: SectorMission, box: SectorBox) -> list[str]:
        return list(checks.mission_problems(mission, box))

    def box_problems(self, box: SectorBox) -> list[str]:
        return list(box_checks.box_problems(box))

    def common_lines(self, deck: str) -> Sequence[str]:
        return recipes.common_lines(deck)

    def card_recipes(self, box: SectorBox, deck: str) -> list[Card]:
        return recipes.card_recipes(deck)


GAME = DarkSector()
