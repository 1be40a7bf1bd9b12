"""Free hand for what XCOM keeps outside the shared records."""

from flareboard.games.xcom.effects import Effect
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.effects import apply
from flareboard.games.xcom.rules.panic import CALMEST
from flareboard.games.xcom.terms import STAGE_NAMES, TaskStage
from flareboard.games.xcom.world import CONTINENTS, FINAL_MISSION
from flareboard.table.free_hand import HandChange
from flareboard.table.state import Space


class XcomFreeHand(HandChange[XcomPlay], frozen=True):
    """One that only XCOM has."""


class SetPanic(XcomFreeHand, frozen=True):
    continent: Space
    panic: int

    def refusal(self, play: XcomPlay) -> str | None:
        if self.continent not in CONTINENTS:
            return "Only continents panic."
        last = play.box.panic.spaces
        return None if CALMEST <= self.panic <= last else f"The panic track runs from {CALMEST} to {last}."

    def run(self, play: XcomPlay) -> None:
        had_fallen = play.panic_zone(self.continent) == "fallen"
        play.state.panic[self.continent] = self.panic
        if play.panic_zone(self.continent) == "fallen" and not had_fallen:
            play.warn(
                f"{self.continent} falls into panic", "its UFOs go to orbit at the report", self.continent
            )
        self.logged(play, f"{self.continent}: panic set to {self.panic}", self.continent)


class SetDangerous(XcomFreeHand, frozen=True):
    """For this round."""

    tasks: TaskStage
    dangerous: bool

    def run(self, play: XcomPlay) -> None:
        others = [stage for stage in play.state.dangerous_tasks if stage != self.tasks]
        play.state.dangerous_tasks = [*others, self.tasks] if self.dangerous else others
        self.logged(play, f"{STAGE_NAMES[self.tasks]}: {'now' if self.dangerous else 'no longer'} dangerous")


class AddBonusDie(XcomFreeHand, frozen=True):
    def refusal(self, play: XcomPlay) -> str | None:
        return None if play.state.attempt else "No task is in hand."

    def run(self, play: XcomPlay) -> None:
        if attempt := play.state.attempt:
            attempt.dice_for_roll += 1
            self.logged(play, "A die is added to the next roll", attempt.space)


class SetFinalMission(XcomFreeHand, frozen=True):
    unlocked: bool

    def run(self, play: XcomPlay) -> None:
        play.state.final_mission_unlocked = self.unlocked
        self.logged(play, f"The final mission is {'open' if self.unlocked else 'locked'}", FINAL_MISSION)


class SetOffEffect(XcomFreeHand, frozen=True):
    """Unlike moving a marker by hand, this brings on all that follows, such as a destruction card."""

    effect: Effect

    def run(self, play: XcomPlay) -> None:
        self.logged(play, self.effect.words())
        apply(play, [self.effect], "Free hand")
