"""Runs the agenda from one decision of the player's to the next."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial, reduce
from operator import or_
from typing import Any, cast

import msgspec

from flareboard.errors import FlareboardError
from flareboard.limits import MOST_STEPS_IN_A_ROW
from flareboard.table.components import Amendment
from flareboard.table.corrections import can_be_fitted, component_in
from flareboard.table.events import Event
from flareboard.table.foresight import Foresight
from flareboard.table.free_hand import CorrectComponent
from flareboard.table.game import AnyGame
from flareboard.table.luck import Luck
from flareboard.table.play import AnyPlay, PieceGoneError
from flareboard.table.questions import LEAVE_TO_LUCK, Answers, Asked
from flareboard.table.setup import Setup
from flareboard.table.snapshot import AnySnapshot, Snapshot, Task
from flareboard.table.state import Settings, State
from flareboard.table.steps import AnyAction, AnyStep, Refusal, steps_defined_in


class Beat:
    """One step's events and the packed table after it, from which the window replays a turn."""

    def __init__(self, events: list[Event], packed_state: bytes | Callable[[], bytes]) -> None:
        self.events = events
        self._packed_state = packed_state

    @cached_property
    def packed_state(self) -> bytes:
        """Made on demand, since most beats are never shown."""
        return self._packed_state() if callable(self._packed_state) else self._packed_state

    def __getitem__(self, index: int) -> list[Event] | bytes:
        """Scripts unpack a beat as a pair."""
        return (self.events, self.packed_state)[index]


@dataclass
class Advance:
    snapshot: AnySnapshot
    beats: list[Beat]

    @property
    def events(self) -> list[Event]:
        return [event for beat in self.beats for event in beat.events]


@cache
def _snapshot_decoder(game: AnyGame) -> msgspec.json.Decoder[AnySnapshot]:
    """It leaves the steps packed: their decoder is slow to build, and most snapshots hold none."""
    generic: Any = Snapshot
    return msgspec.json.Decoder(generic[game.state_type, msgspec.Raw])


@cache
def _step_decoder(game: AnyGame) -> msgspec.json.Decoder[AnyStep]:
    package = type(game).__module__.rpartition(".")[0]
    return msgspec.json.Decoder(reduce(or_, steps_defined_in(package, "flareboard.table")))


def _task_for(step: AnyStep, agenda: Sequence[Task[AnyStep]]) -> Task[AnyStep]:
    """An idempotent step that overtakes its waiting twin keeps the answers given so far."""
    twin = next((task for task in agenda if task.step == step), None) if step.is_idempotent else None
    return Task(step, dict(twin.answers)) if twin else Task(step)


class Engine:
    """Turns a snapshot and a decision into the next snapshot. It never changes the one it is given."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self._state_decoder = msgspec.json.Decoder(setup.game.state_type)
        self._amendments: list[Amendment] = []
        self._box = setup.mission.changed_box(setup.box)

    def pack(self, snapshot: AnySnapshot) -> bytes:
        return msgspec.json.encode(snapshot)

    def unpack(self, packed: bytes) -> AnySnapshot:
        snapshot = _snapshot_decoder(self.setup.game).decode(packed)
        for task in snapshot.agenda:
            task.step = _step_decoder(self.setup.game).decode(task.step)
        self._fill_in_rulings(snapshot.state.settings, is_new_game=False)
        return snapshot

    def unpack_state(self, packed: bytes) -> State:
        state: State = self._state_decoder.decode(packed)
        return state

    def unpack_action(self, packed: str) -> AnyAction:
        return cast(AnyAction, _step_decoder(self.setup.game).decode(packed))

    def view(self, state: State) -> AnyPlay:
        """The player's view of a state."""
        return self._play(state, None, None)

    def laid_out(self, settings: Settings | None = None) -> State:
        setup = self.setup
        state: State = setup.game.lay_out(setup.mission, setup.box, setup.choices)
        if settings is not None:
            state.settings = msgspec.structs.replace(settings, rulings=dict(settings.rulings))
        self._fill_in_rulings(state.settings, is_new_game=True)
        return state

    def laid_out_view(self) -> AnyPlay:
        """The table before any roll, draw or question, as previews show it."""
        return self.view(self.laid_out())

    def start(self, luck: Luck, settings: Settings | None = None) -> Advance:
        game, state = self.setup.game, self.laid_out(settings)
        opening = game.opening()
        if self.setup.teammates and not state.settings.tracker:
            state.teammates = sorted(game.seating().everyone(self.view(state)) & {*self.setup.teammates})
        if start := self.setup.campaign:
            state.campaign_stage = start.stage
            if start.carried and (rule := game.carry_over()):
                opening = rule.opening(start.carried)
        return self.run(Snapshot(state, luck), opening)

    def refusal(self, snapshot: AnySnapshot, action: AnyAction) -> str | None:
        if snapshot.state.outcome and not action.after_the_end:
            return "The game is over."
        if snapshot.state.settings.tracker and action.needs_turns:
            return "The Tracker keeps no turns. Change the way to play to have the rules enforced."
        if snapshot.question and not action.any_time:
            return f"Answer this first: {snapshot.question.prompt}"
        try:
            reason = action.refusal(self.view(snapshot.state))
        except PieceGoneError:
            return "That piece is no longer in the game."
        if reason is None and isinstance(action, CorrectComponent):
            return self._problem_with(action.amendment, snapshot.state)
        return reason

    def act(self, snapshot: AnySnapshot, action: AnyAction) -> Advance:
        if reason := self.refusal(snapshot, action):
            raise Refusal(reason)
        return self._with_lesson_turned(self.run(snapshot, action), action.counts_as or type(action).__name__)

    def answer(self, snapshot: AnySnapshot, answer: str, new_card: Amendment | None = None) -> Advance:
        """Answer the waiting question. `new_card` is a real card that we lacked, whose id is the answer."""
        question = snapshot.question
        if question is None:
            raise Refusal("There is no question to answer.")
        allowed = [option.id for option in question.options]
        if question.kind in ("die", "card"):
            allowed.append(LEAVE_TO_LUCK)
        working = self._copy(snapshot)
        if new_card is not None and question.kind == "card":
            working.state.amendments.append(new_card)
            allowed.append(new_card.id)
        given = {question.key: answer} if answer in allowed else self._for_whole_roll(snapshot, answer)
        if given is None:
            raise Refusal(f"That is not one of the answers to: {question.prompt}")
        working.agenda[0].answers |= given
        return self._with_lesson_turned(self._work_through(working))

    def _for_whole_roll(self, snapshot: AnySnapshot, answer: str) -> dict[str, str] | None:
        roll = snapshot.question.roll if snapshot.question else None
        if roll is None or (given := roll.answers_for(answer)) is None:
            return None
        dice, keyed = self.view(snapshot.state).box.dice, zip(roll.dice, roll.keys, strict=True)
        return given if all(given[key] in (*dice[die].faces, LEAVE_TO_LUCK) for die, key in keyed) else None

    def run(self, snapshot: AnySnapshot, step: AnyStep) -> Advance:
        """Run any step next, legal or not."""
        working = self._copy(snapshot)
        working.agenda.insert(0, Task(step))
        return self._work_through(working)

    def foresee(self, state: State, step: AnyStep) -> list[Event]:
        """What the real rules would do, ties settled, up to the first roll, reveal or choice."""
        return Foresight(self.view(state), halts_at_rolls=True).run(step)

    def _work_through(self, working: AnySnapshot) -> Advance:
        """A step that stops halfway is rolled back: the steps since the last checkpoint are replayed."""
        beats: list[Beat] = []
        working.question = None
        checkpoint = msgspec.json.encode(working.state)
        since: tuple[Task[AnyStep], ...] = ()
        for count in range(1, MOST_STEPS_IN_A_ROW + 1):
            if not working.agenda:
                return Advance(working, beats)
            task = working.agenda.pop(0)
            answers = Answers(task.answers)
            play = self._play(working.state, working.luck, answers)
            try:
                play.run(task.step)
            except PieceGoneError:
                checkpoint, since = self._replayed(checkpoint, since), ()
                working.state = self.unpack_state(checkpoint)
                continue
            except Asked as asked:
                working.state = self.unpack_state(self._replayed(checkpoint, since))
                working.agenda.insert(0, Task(task.step, answers.given))
                working.question = asked.question
                return Advance(working, beats)
            working.agenda[:0] = [_task_for(step, working.agenda) for step in play.planned]
            if working.state.outcome:
                working.agenda.clear()
            since += (Task(task.step, answers.given),)
            if len(since) ** 1.5 >= count:  # Ever rarer, which keeps both encoding and replays short.
                checkpoint, since = msgspec.json.encode(working.state), ()
            if play.events:
                beats.append(Beat(play.events, partial(self._replayed, checkpoint, since)))
        raise FlareboardError("The rules set each other off without end, so this step was not taken.")

    def _replayed(self, checkpoint: bytes, tasks: Sequence[Task[AnyStep]]) -> bytes:
        """The packed state after these steps. It needs no luck, as their answers hold each roll and draw."""
        if not tasks:
            return checkpoint
        state = self.unpack_state(checkpoint)
        for task in tasks:
            self._play(state, None, Answers(task.answers)).run(task.step)
        return msgspec.json.encode(state)

    def _play(self, state: State, luck: Luck | None, answers: Answers | None) -> AnyPlay:
        setup = self.setup
        if state.amendments != self._amendments:
            self._box = setup.mission.changed_box(setup.box.amended(state.amendments))
            self._amendments = list(state.amendments)
        play: AnyPlay = setup.game.play_type(state, self._box, setup.mission, setup.choices, luck, answers)
        return play

    def _problem_with(self, amendment: Amendment, state: State) -> str | None:
        setup, game, box = self.setup, self.setup.game, self.view(state).box.amended([amendment])
        if problems := game.box_problems(box) or game.problems(setup.mission, box):
            return problems[0]
        if can_be_fitted(component_in(box, amendment)):
            return None
        boxes = (setup.box, setup.box.amended([amendment]))
        was, would_be = (game.lay_out(setup.mission, each, setup.choices) for each in boxes)
        return None if was == would_be else "It changes the set-up, so it must wait for the next game."

    def _copy(self, snapshot: AnySnapshot) -> AnySnapshot:
        return self.unpack(self.pack(snapshot))

    def _fill_in_rulings(self, settings: Settings, *, is_new_game: bool) -> None:
        for ruling in self.setup.game.rulings:
            if settings.rulings.get(ruling.id) not in ruling.readings:
                earlier = "" if is_new_game else ruling.earlier
                settings.rulings[ruling.id] = earlier or ruling.default

    def _with_lesson_turned(self, advance: Advance, action_name: str | None = None) -> Advance:
        """An action turns the open page. A moment comes only once, so it turns a later page too."""
        state, lessons = advance.snapshot.state, self.setup.mission.lessons
        if state.lesson < len(lessons) and lessons[state.lesson].until == action_name:
            state.lesson += 1
        for page in range(state.lesson, len(lessons)):
            if any(event.moment and event.moment == lessons[page].until for event in advance.events):
                state.lesson = page + 1
        return advance
