"""What the four roles do in the timed phase."""

from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.crises import keep_crisis
from flareboard.games.xcom.rules.missions import begin_mission
from flareboard.games.xcom.rules.round import EndPrompt
from flareboard.games.xcom.rules.tasks import marker_is_a_task
from flareboard.games.xcom.terms import (
    CREDITS,
    CRISES,
    EXHAUSTED,
    FUND,
    MISSIONS,
    ON_OFFER,
    TECH_HAND,
    TECHS,
    PromptKind,
)
from flareboard.games.xcom.world import (
    FINAL_MISSION,
    LABS,
    MISSION,
    POOL,
    RESERVE,
    TASK_SPACES,
    prompt_for,
    room_on,
    unit_for,
)
from flareboard.table.state import Held, Piece, Space
from flareboard.table.steps import Action
from flareboard.table.wording import counted


def outside_prompt(play: XcomPlay, kind: PromptKind, deed: str) -> str | None:
    if play.state.prompt and play.state.prompt.kind == kind:
        return None
    return f'{deed} only at the "{play.box.prompts[kind].name}" prompt.'


def _find(play: XcomPlay, place: str, deck: str, card: str) -> Held | None:
    return next((held for held in play.all_cards_on(place, deck) if held.card == card), None)


class Deploy(Action[XcomPlay], frozen=True):
    """Move a unit between its reserve and the spaces that the prompt has opened."""

    unit: str
    to: Space

    def refusal(self, play: XcomPlay) -> str | None:
        unit = play.state.pieces.get(self.unit)
        if unit is None:
            on_task = self.to in TASK_SPACES
            return f"The reserve has no {unit_for(self.to)}." if on_task else "Pick a unit or a lit space."
        if reason := _why_stuck(play, unit):
            return reason
        if unit.at == self.to:
            return f"The {play.name_of(unit)} is already there."
        return None if self.to == RESERVE and unit.at in TASK_SPACES else self._why_closed(play, unit)

    def _why_closed(self, play: XcomPlay, unit: Piece) -> str | None:
        kind = play.unit(unit).type
        if self.to not in TASK_SPACES or unit_for(self.to) != kind:
            return f"{kind.capitalize()}s do not work in {self.to}."
        if reason := outside_prompt(play, prompt_for(self.to), f"{kind.capitalize()}s go to {self.to}"):
            return reason
        if len(play.units(self.to)) >= room_on(self.to):
            return f"{self.to} has room for only {counted(room_on(self.to), kind)}."
        return _why_pointless(play, self.to)

    def run(self, play: XcomPlay) -> None:
        unit = play.piece(self.unit)
        play.move(unit, self.to, f"{play.name_of(unit)} to {self.to}", chosen=True)


def _why_stuck(play: XcomPlay, unit: Piece) -> str | None:
    name = play.name_of(unit)
    if unit.kind not in play.box.units:
        return f"The {name} is not yours to move."
    if unit.at is None:
        return f"The {name} is on a card until the end of the round."
    if unit.at == POOL:
        return f"The {name} has to be recruited first."
    if unit.at != RESERVE:
        return outside_prompt(play, prompt_for(unit.at), f"Units leave {unit.at}")
    return f"The {name} is exhausted, and misses this round." if EXHAUSTED in unit.conditions else None


def _why_pointless(play: XcomPlay, space: Space) -> str | None:
    state = play.state
    if marker_is_a_task(play, space):
        return None
    if space in LABS and not play.all_cards_on(space, TECHS):
        return f"Put a tech in {space} first."
    if space == FINAL_MISSION and not state.final_mission_unlocked:
        return "The final mission is still locked."
    mission_to_come = not state.final_mission_unlocked and "choose-mission" not in state.prompts_seen
    if space == MISSION and not play.all_cards_on(MISSION, MISSIONS) and not mission_to_come:
        return "There is no mission to go on."
    if space in play.continents("fallen"):
        return f"{space} has fallen, and there is nothing left to defend."
    return None


class AssignTech(Action[XcomPlay], frozen=True):
    """Start a project. Any tech already in that lab is discarded with its progress."""

    card: str
    lab: Space

    def refusal(self, play: XcomPlay) -> str | None:
        if self.lab not in LABS:
            return "Techs are researched in the labs."
        if _find(play, TECH_HAND, TECHS, self.card) is None:
            return "That tech is not in your hand."
        return outside_prompt(play, prompt_for(self.lab), f"A tech goes into {self.lab}")

    def run(self, play: XcomPlay) -> None:
        earlier = play.all_cards_on(self.lab, TECHS)
        replaced = f"replacing {play.card_name(earlier[0])}" if earlier else ""
        play.discard_all(self.lab, TECHS)
        if held := _find(play, TECH_HAND, TECHS, self.card):
            name = play.card_name(play.pass_card(held, TECH_HAND, self.lab))
            play.note(f"{name} goes into {self.lab}", replaced, spaces=[self.lab])


class KeepMission(Action[XcomPlay], frozen=True):
    card: str

    def refusal(self, play: XcomPlay) -> str | None:
        offered = _find(play, ON_OFFER, MISSIONS, self.card)
        timing = outside_prompt(play, "choose-mission", "A mission is chosen")
        return timing or (None if offered else "That is not one of the missions drawn.")

    def run(self, play: XcomPlay) -> None:
        if held := _find(play, ON_OFFER, MISSIONS, self.card):
            begin_mission(play, held)
        play.then(EndPrompt())


class KeepCrisis(Action[XcomPlay], frozen=True):
    card: str

    def refusal(self, play: XcomPlay) -> str | None:
        offered = _find(play, ON_OFFER, CRISES, self.card)
        timing = outside_prompt(play, "crisis", "A crisis is chosen")
        return timing or (None if offered else "That is not one of the crises drawn.")

    def run(self, play: XcomPlay) -> None:
        if held := _find(play, ON_OFFER, CRISES, self.card):
            keep_crisis(play, held)
        play.then(EndPrompt())


class TakeFunds(Action[XcomPlay], frozen=True):
    credits: int

    def refusal(self, play: XcomPlay) -> str | None:
        if reason := outside_prompt(play, "emergency-funding", "Credits leave the emergency fund"):
            return reason
        if self.credits < 1:
            return "Take at least 1 credit."
        fund = play.state.tracks[FUND]
        return f"The emergency fund holds {counted(fund, 'credit')}." if self.credits > fund else None

    def run(self, play: XcomPlay) -> None:
        play.shift(FUND, -self.credits, "emergency funding")
        play.shift(CREDITS, self.credits, "emergency funding")
