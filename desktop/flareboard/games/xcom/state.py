"""What an XCOM table holds beyond the shared pieces, decks and tracks."""

from typing import Literal

from msgspec import Struct

from flareboard.games.xcom.terms import ALIEN_PROMPTS, PromptKind, Stage, TaskStage
from flareboard.table.state import Space, State

# Where the order of play came to a halt in the Tracker. With "" it was waiting for the player.
Resumption = Literal["", "round", "prompt", "stage", "close"]


class Cue(Struct, omit_defaults=True):
    """A prompt that is still to come this round. Which comes next is settled only when it does."""

    kind: PromptKind
    scrambled: bool = False
    amount: int = 0  # UFOs, or the credits of a budget.
    forecast: list[Space] = []  # Where the UFOs will appear, if that is known.


class Prompt(Struct, omit_defaults=True):
    kind: PromptKind
    scrambled: bool = False
    halved: bool = False
    allowed_ms: int = 0
    elapsed_ms: int = 0
    news: str = ""  # What the prompt brought, in a line.
    spaces: list[Space] = []  # Where it happened.

    @property
    def alien(self) -> bool:
        return self.kind in ALIEN_PROMPTS

    @property
    def left_ms(self) -> int:
        """Below zero once an alien prompt has run over."""
        return self.allowed_ms - self.elapsed_ms


class News(Struct, omit_defaults=True):
    """Something that happened while the game did not stop."""

    art: str
    text: str
    spaces: list[Space] = []


class Attempt(Struct, omit_defaults=True):
    """The current task."""

    space: Space
    enemy: int = 0  # Which of the enemies in the base.
    begun: bool = False  # Until it is, another task can be picked without giving this one up.
    dice_for_task: int = 0
    dice_for_roll: int = 0
    dice: int | None = None  # These two are as the player has set them in the Tracker.
    needed: int | None = None


class TaskRoll(Struct, omit_defaults=True):
    space: Space
    units: list[str]
    faces: list[str]
    alien_die: str
    alien_face: str
    threat: int
    loss_prevented: bool = False
    achieved: str = ""  # What was completed after it, in a line.
    faces_known: bool = True  # Otherwise the player told only the result, which these faces come to.
    or_more: bool = False  # There may have been more successes, of no use.


class XcomState(State, kw_only=True):
    stage: Stage = "timed"
    panic: dict[Space, int] = {}
    headquarters: Space = ""
    final_mission_unlocked: bool = False
    missions_completed: int = 0
    budget_cut: int = 0

    # The timed phase
    timed: bool = False
    prompt: Prompt | None = None  # None while waiting to hear from the official app.
    upcoming: list[Cue] = []
    prompts_seen: list[PromptKind] = []
    pause_bank_ms: int = 0
    overran: bool = False  # The next XCOM prompt gets half its time.

    # The resolution phase
    attempt: Attempt | None = None
    last_roll: TaskRoll | None = None
    tasks_left: list[Space] = []  # Given up or finished, so closed for this round.
    dangerous_tasks: list[TaskStage] = []
    extra_threat: dict[TaskStage, int] = {}
    mission_completed_this_round: bool = False

    # The Tracker
    prompt_put_aside: Prompt | None = None
    resumes_with: Resumption = ""

    # While prompts and steps with nothing to decide pass by themselves
    news: list[News] = []  # Since the player last finished a prompt or a step, or rolled.
    reading_ms: int = 0  # Added to the next prompt's time, to read the news in.
    always_used: list[str] = []  # Assets and techs that the player wants used at every first chance.
