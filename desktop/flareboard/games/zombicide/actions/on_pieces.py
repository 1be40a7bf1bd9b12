"""What a click on a figure or a token does in the Tracker and in Free hand, at no cost in Actions.

The player has done the same at the real table, so these leave nothing to copy.
"""

from typing import ClassVar

from flareboard.games.zombicide.actions.charges import charges_of, set_objective, setting_goal
from flareboard.games.zombicide.actions.marks import why_not_worked
from flareboard.games.zombicide.actions.objectives import (
    TAKEABLE,
    lone_scientists,
    possible_colours,
    rally,
    stack_objective,
    take,
)
from flareboard.games.zombicide.actions.turns import escape_words
from flareboard.games.zombicide.components import OBJECTIVES
from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.games.zombicide.rules.experience import gain_xp
from flareboard.games.zombicide.rules.goals import is_landmark
from flareboard.games.zombicide.rules.upkeep import Settle
from flareboard.games.zombicide.rules.weapons import FLIPPED_BY
from flareboard.table.free_hand import HandChange
from flareboard.table.marked_spaces import work_on
from flareboard.table.state import Piece, Space
from flareboard.table.triggers import set_off
from flareboard.table.wording import counted

LARGEST_STACK = 99
OTHER_SIDES = dict(FLIPPED_BY.values()) | {back: front for front, back in FLIPPED_BY.values()}


def stack_of(play: ZombicidePlay, piece: Piece) -> list[Piece]:
    """All of its kind in its Zone."""
    return [each for each in play.state.pieces_of(piece.kind) if each.at == piece.at]


class MoveStack(HandChange[ZombicidePlay], frozen=True):
    """A piece, with all of its kind in its Zone."""

    piece: str
    to: Space

    def refusal(self, play: ZombicidePlay) -> str | None:
        piece = play.piece(self.piece)
        return play.placement_refusal(piece.kind, self.to, piece)

    def run(self, play: ZombicidePlay) -> None:
        stack = stack_of(play, play.piece(self.piece))
        start = stack[0].at
        for piece in stack:
            piece.at = self.to
        self.logged(play, f"{play.counted(stack)} moved to {self.to}", start, self.to)


class SetStack(HandChange[ZombicidePlay], frozen=True):
    """How many of a piece's kind are in its Zone. That piece is the last to go."""

    piece: str
    number: int

    def refusal(self, play: ZombicidePlay) -> str | None:
        piece = play.piece(self.piece)
        kind = play.kind_of(piece)
        elsewhere = len(play.state.pieces_of(piece.kind)) - len(stack_of(play, piece))
        if kind.side not in ("enemy", "token"):
            return "Only Xenos and tokens stand in stacks."
        if self.number < 0:
            return "That cannot go below 0."
        most = LARGEST_STACK if kind.count is None else kind.count - elsewhere
        return f"The box has only {counted(most, kind.name)} for this Zone." if self.number > most else None

    def run(self, play: ZombicidePlay) -> None:
        piece = play.piece(self.piece)
        stack = sorted(stack_of(play, piece), key=lambda each: each is not piece)
        for surplus in stack[self.number :]:
            play.remove(surplus)
        for _ in range(len(stack), self.number):
            play.place(piece.kind, piece.at)
        self.logged(play, f"{piece.at} now has {counted(self.number, play.name_of(piece))}", piece.at)


class FlipToken(HandChange[ZombicidePlay], frozen=True):
    token: str

    def refusal(self, play: ZombicidePlay) -> str | None:
        other = OTHER_SIDES.get(play.piece(self.token).kind)
        if other is None:
            return "Only Mold and Pits have another side."
        return None if play.in_stock(other) else f"The box has no {play.box.tokens[other].name} left."

    def run(self, play: ZombicidePlay) -> None:
        token = play.piece(self.token)
        token.kind = OTHER_SIDES[token.kind]
        self.logged(play, f"{token.at} is now {play.name_of(token)}", token.at)


class Deed(HandChange[ZombicidePlay], frozen=True):
    """Something that a Survivor has done at the real table."""

    survivor: str

    def refusal(self, play: ZombicidePlay) -> str | None:
        survivor = play.piece(self.survivor)
        if survivor not in play.survivors():
            return f"{play.name_of(survivor)} is not a Survivor on the board."
        return self.objection(play, survivor)

    def objection(self, play: ZombicidePlay, survivor: Piece) -> str | None:
        return None

    def perform(self, play: ZombicidePlay, survivor: Piece) -> None:
        raise NotImplementedError

    def run(self, play: ZombicidePlay) -> None:
        if self.refusal(play) is None:  # The table may have changed while its question waited.
            self.perform(play, play.piece(self.survivor))


class Kill(Deed, frozen=True):
    """Remove a Xeno, for its XP."""

    xeno: str

    def objection(self, play: ZombicidePlay, survivor: Piece) -> str | None:
        return None if play.piece(self.xeno).kind in play.box.xenos else "Only a Xeno is worth XP."

    def perform(self, play: ZombicidePlay, survivor: Piece) -> None:
        xeno = play.piece(self.xeno)
        play.remove(xeno)
        set_off(play, "kill", survivor, xeno.at, xeno.kind)
        self.logged(play, f"{play.name_of(survivor)} kills a {play.name_of(xeno)} in {xeno.at}", xeno.at)
        gain_xp(play, survivor, play.xeno_kind(xeno).xp, "")


class TakeToken(Deed, frozen=True):
    """With its XP and whatever the mission ties to it. `colour` is what a face-down Objective showed."""

    any_time: ClassVar[bool] = False
    token: str
    colour: str = ""

    def objection(self, play: ZombicidePlay, survivor: Piece) -> str | None:
        token = play.piece(self.token)
        kind = play.box.tokens.get(token.kind)
        is_takeable = kind is not None and kind.role in TAKEABLE
        if not is_takeable or (token in play.tokens("objective") and is_landmark(play, token)):
            return f"The {play.name_of(token)} cannot be taken."
        if self.colour and self.colour not in possible_colours(play, token):
            return "No face-down Objective is of that colour."
        return None

    def perform(self, play: ZombicidePlay, survivor: Piece) -> None:
        if self.colour:
            stack_objective(play, self.colour)
        take(play, survivor, play.piece(self.token))
        play.then(Settle())


class MarkWorked(Deed, frozen=True):
    """One Action's work on a mark, or picking it up."""

    token: str

    def objection(self, play: ZombicidePlay, survivor: Piece) -> str | None:
        return why_not_worked(play, survivor, play.piece(self.token))

    def perform(self, play: ZombicidePlay, survivor: Piece) -> None:
        work_on(play, play.mission.goals, survivor, play.piece(self.token))
        play.events[-1].chore = ""
        play.tidy_after_free_hand()


class Searched(Deed, frozen=True):
    """The Tracker sees no Search, so it is told of one where a trigger waits for it."""

    def objection(self, play: ZombicidePlay, survivor: Piece) -> str | None:
        is_awaited = any(trigger.on == "search" for trigger in play.mission.triggers)
        return None if is_awaited else "No special rule follows a Search."

    def perform(self, play: ZombicidePlay, survivor: Piece) -> None:
        set_off(play, "search", survivor)
        self.logged(play, f"{play.name_of(survivor)} Searches", survivor.at)


class RallyScientist(Deed, frozen=True):
    any_time: ClassVar[bool] = False
    scientist: str

    def objection(self, play: ZombicidePlay, survivor: Piece) -> str | None:
        is_lone = play.piece(self.scientist) in lone_scientists(play)
        return None if is_lone else "Only a lone Scientist can be rallied."

    def perform(self, play: ZombicidePlay, survivor: Piece) -> None:
        rally(play, survivor, play.piece(self.scientist))
        play.tidy_after_free_hand()


class SetCharge(Deed, frozen=True):
    """Set a Red Objective, as M7 and M9 ask. A Trade may have gone untold, so anyone's will do."""

    def objection(self, play: ZombicidePlay, survivor: Piece) -> str | None:
        if setting_goal(play) is None:
            return "There is nothing to set a Red Objective on."
        return None if any(play.state.held_cards(OBJECTIVES)) else "Nobody carries a Red Objective."

    def perform(self, play: ZombicidePlay, survivor: Piece) -> None:
        set_objective(play, survivor, *[*charges_of(play, survivor), *play.state.held_cards(OBJECTIVES)][0])
        play.then(Settle())


class Leave(Deed, frozen=True):
    """Escape, with their Scientists."""

    def perform(self, play: ZombicidePlay, survivor: Piece) -> None:
        zone, party = zone_of(survivor), play.relocate(survivor, None)
        self.logged(play, escape_words(play, party), zone)
