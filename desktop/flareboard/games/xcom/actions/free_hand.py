"""Free hand beyond the shared records, and how the rules stand aside for the Tracker and take over again."""

from flareboard.games.xcom import effects
from flareboard.games.xcom.actions.official_app import FollowApp
from flareboard.games.xcom.effects import Effect
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules import round as flow
from flareboard.games.xcom.rules.attempts import Regroup, RevealEnemy, drop_attempt
from flareboard.games.xcom.rules.effects import ApplyEffect, apply
from flareboard.games.xcom.rules.missions import set_meld_aside
from flareboard.games.xcom.rules.panic import CALMEST
from flareboard.games.xcom.rules.rolling import AnswerRoll
from flareboard.games.xcom.state import Resumption
from flareboard.games.xcom.terms import ENEMIES, STAGE_NAMES, TaskStage
from flareboard.games.xcom.world import BASE, CONTINENTS, FINAL_MISSION, MISSION, spaces_resolved_in
from flareboard.table.free_hand import HandChange
from flareboard.table.state import Held, Piece, Space
from flareboard.table.steps import Action, AnyStep

_HALTS: dict[type[AnyStep], Resumption] = {
    flow.BeginRound: "round",
    flow.NextPrompt: "prompt",
    flow.BeginStage: "stage",
    flow.CloseStage: "close",
}
_SKIPPED = (flow.EndPrompt, flow.EndStage, FollowApp, Regroup, RevealEnemy, AnswerRoll)
_DRAWS = (
    effects.AddEnemies,
    effects.DrawTechs,
    effects.GainSalvage,
    effects.DrawExalt,
    effects.RevealExalt,
    effects.ByHand,
)


class FreeHandPlay(XcomPlay):
    """The play that the engine uses. It stands apart from `XcomPlay` because its hooks plan steps."""

    def after_naming(self, piece: Piece, held: Held) -> None:
        if piece is self.holder(BASE) and held.deck == ENEMIES:
            apply(self, self.box.enemies[held.card].on_entering_base, self.card_name(held))
        elif piece is self.holder(MISSION) and self.mission_card and not self.mission_card.meld_reward:
            set_meld_aside(self, "this mission has no MELD reward")

    def run(self, step: AnyStep) -> None:
        if not self.is_tracker:
            super().run(step)
        elif halt := _HALTS.get(type(step)):
            self.state.resumes_with = halt
            self.state.stage = step.stage if isinstance(step, flow.BeginStage) else self.state.stage
        elif isinstance(step, ApplyEffect) and isinstance(step.effect, _DRAWS):
            self.remind(step.effect.words(), step.why)
        elif isinstance(step, Action) and step.needs_turns:
            self.warn("Finish that move at the table")
        elif not isinstance(step, _SKIPPED):
            super().run(step)

    def start_tracking(self) -> None:
        self.state.prompt_put_aside, self.state.prompt = self.state.prompt, None

    def resume_turns(self) -> None:
        state = self.state
        halted, state.resumes_with = state.resumes_with, ""
        state.prompt, state.prompt_put_aside = state.prompt_put_aside, None
        if attempt := state.attempt:
            attempt.dice = attempt.needed = None
            if halted or attempt.space not in spaces_resolved_in(state.stage):
                drop_attempt(self)
        self.check_for_defeat()
        steps: dict[Resumption, AnyStep] = {
            "round": flow.BeginRound(),
            "prompt": flow.NextPrompt(),
            "stage": flow.BeginStage(state.stage),
            "close": flow.CloseStage(),
            "": Regroup(),
        }
        self.then(steps[halted])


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
