"""A game in progress: the one door through which the window, the autopilot and the tests play."""

from collections.abc import Sequence
from typing import Self

import msgspec

from flareboard.table.checklist import TickLines, keep_tie_trail, update_checklist
from flareboard.table.checklist_lines import Decision
from flareboard.table.components import Amendment
from flareboard.table.engine import Advance, Beat, Engine
from flareboard.table.events import Event, made_by_teammate
from flareboard.table.luck import Luck
from flareboard.table.play import AnyPlay
from flareboard.table.questions import Question
from flareboard.table.setup import Setup
from flareboard.table.state import Settings, State
from flareboard.table.steps import AnyAction, AnyStep, Refusal
from flareboard.table.store import Entry, MemoryStore, Store

_CHORES_SOUGHT_WITHIN = 80  # Decisions


class Match:
    """Each decision is stored before it takes effect, so a failure of any kind changes nothing."""

    def __init__(self, setup: Setup, store: Store) -> None:
        """Take up the game that `store` holds, at its cursor."""
        self.setup = setup
        self.store = store
        self.engine = Engine(setup)
        self.snapshot = self.engine.unpack(store.read(store.cursor).snapshot)

    @classmethod
    def start(
        cls, setup: Setup, luck: Luck, settings: Settings | None = None, store: Store | None = None
    ) -> Self:
        engine = Engine(setup)
        opening = engine.start(luck, settings)
        view = engine.view(opening.snapshot.state)
        update_checklist(engine.laid_out(settings), view, opening.events, goes_on=False)
        store = MemoryStore() if store is None else store
        store.append(Entry(engine.pack(opening.snapshot), opening.events))
        return cls(setup, store)

    @property
    def state(self) -> State:
        state: State = self.snapshot.state
        return state

    @property
    def view(self) -> AnyPlay:
        return self.engine.view(self.state)

    @property
    def question(self) -> Question | None:
        return self.snapshot.question

    def legal_actions(self) -> Sequence[AnyAction]:
        if self.state.outcome:
            return []
        if self.state.settings.tracker:
            return self.setup.game.tracker_actions(self.view)
        actions = self.setup.game.legal_actions(self.view)
        return [action for action in actions if action.any_time] if self.question else actions

    def refusal(self, action: AnyAction) -> str | None:
        return self.engine.refusal(self.snapshot, action)

    def act(self, action: AnyAction) -> Advance:
        advance = self.engine.act(self.snapshot, action)
        return self._amend(advance, action) if action.folds_into_last else self._record(advance, action)

    def answer(self, answer: str, new_card: Amendment | None = None) -> Advance:
        advance = self.engine.answer(self.snapshot, answer, new_card)
        return self._record(advance, Decision(answer=answer, new_card=new_card))

    def follow(self, choice: AnyAction | str, remark: Event) -> Advance:
        """Make a teammate's decision, an action or an answer, with its `remark` first in the log."""
        engine, snapshot = self.engine, self.snapshot
        advance = engine.answer(snapshot, choice) if isinstance(choice, str) else engine.act(snapshot, choice)
        advance.beats.insert(0, Beat([remark], msgspec.json.encode(self.state)))
        return self._record(advance)

    def run(self, step: AnyStep) -> Advance:
        """Run one step of the rules out of turn, as a position's `activate` does."""
        return self._record(self.engine.run(self.snapshot, step))

    @property
    def can_undo(self) -> bool:
        return self.store.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.store.cursor + 1 < len(self.store)

    def undo(self, *, one_move: bool = False) -> list[Event]:
        """Take back the player's last decision and teammates' moves since, and return the events undone."""
        if not self.can_undo:
            raise Refusal("There is nothing to undo.")
        own = self.store.cursor
        while own > 1 and not one_move and self.is_teammates(own):
            own -= 1
        undone = self.recent_events(self.store.cursor + 1 - own)
        self.go_to(own - 1)
        return undone

    def redo(self) -> None:
        if not self.can_redo:
            raise Refusal("There is nothing to redo.")
        last = self.store.cursor + 1
        while last + 1 < len(self.store) and self.is_teammates(last + 1):
            last += 1
        self.go_to(last)

    def is_teammates(self, index: int) -> bool:
        return made_by_teammate(self.store.events(index))

    def go_to(self, index: int) -> None:
        snapshot = self.engine.unpack(self.store.read(index).snapshot)
        self.store.seek(index)
        self.snapshot = snapshot

    def recent_events(self, decisions: int) -> list[Event]:
        last = self.store.cursor
        indexes = range(max(0, last + 1 - decisions), last + 1)
        return [event for index in indexes for event in self.store.events(index)]

    def latest_chores(self) -> list[Event]:
        """What a real table must copy of the last action that left any chores, and of what it led on to."""
        chores: list[Event] = []
        last = self.store.cursor
        for index in range(last, max(-1, last - _CHORES_SOUGHT_WITHIN), -1):
            if chores and not self._leads_on(index):
                break
            chores[:0] = [event for event in self.store.events(index) if event.chore]
        return chores

    def _leads_on(self, index: int) -> bool:
        """Whether a teammate's move or a question followed this decision."""
        if self.is_teammates(index + 1):
            return True
        return self.engine.unpack(self.store.read(index).snapshot).question is not None

    def _record(self, advance: Advance, decision: AnyAction | Decision | None = None) -> Advance:
        state, was_asked = advance.snapshot.state, self.question is not None
        events = keep_tie_trail(state.checklist, advance.events, decision, was_asked=was_asked)
        goes_on = was_asked or made_by_teammate(events)
        update_checklist(self.state, self.engine.view(state), events, goes_on=goes_on)
        self.store.append(Entry(self.engine.pack(advance.snapshot), advance.events))
        self.snapshot = advance.snapshot
        return advance

    def _amend(self, advance: Advance, action: AnyAction) -> Advance:
        """Store it as a part of the last decision, with no undo step of its own."""
        if not isinstance(action, TickLines):
            events = keep_tie_trail(advance.snapshot.state.checklist, advance.events)
            update_checklist(self.state, self.engine.view(advance.snapshot.state), events, goes_on=True)
        log = [*self.store.events(self.store.cursor), *advance.events]
        self.store.amend(Entry(self.engine.pack(advance.snapshot), log))
        self.snapshot = advance.snapshot
        return advance
