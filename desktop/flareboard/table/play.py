"""The context that a step runs in: the state, the box, and the means to ask, roll and draw."""

from contextlib import suppress
from typing import TypeVar

from flareboard.table.asking import Asking, BoxT_co, MissionT_co, RollLeftToPlayer, StateT_co
from flareboard.table.components import Box, PieceKind
from flareboard.table.events import Event
from flareboard.table.mission import Mission, Ruling
from flareboard.table.questions import LEAVE_TO_LUCK as LEAVE_TO_LUCK  # Scripts import it from here.
from flareboard.table.state import Held, Outcome, Piece, Pile, Space, State
from flareboard.table.steps import AnyStep

StateT = TypeVar("StateT", bound=State)
BoxT = TypeVar("BoxT", bound=Box)
MissionT = TypeVar("MissionT", bound=Mission)


class PieceGoneError(LookupError):
    """A step names a piece that has left the game since it was planned, so it is skipped."""


class Play(Asking[StateT_co, BoxT_co, MissionT_co]):
    """Without `luck` it is the player's view: it shows the whole table, and cannot roll or draw."""

    health_name = "health"

    # The flow of the game

    def run(self, step: AnyStep) -> None:
        with suppress(RollLeftToPlayer):
            step.run(self)

    def then(self, *steps: AnyStep) -> None:
        """Run these after this step, in order, ahead of everything planned by earlier steps."""
        self.planned.extend(steps)

    def remind(self, text: str, why: str = "") -> None:
        """Leave something for the player to do at the real table."""
        self.tell(Event("note", text, why, chore=text))

    def warn(self, text: str, why: str = "", *spaces: Space, about: str = "") -> None:
        """A note that must not be missed. In the checklist it replaces the last one `about` the same."""
        self.tell(Event("note", text, why, spaces=list(spaces), chore=text, warning=True, about=about))

    def end(self, *, won: bool, reason: str, score: int | None = None, cause: str = "") -> None:
        """In the Tracker this only warns, since the table here may lag behind the real one."""
        outcome = Outcome(won, reason, score, cause)
        if not self.is_tracker:
            self.declare(outcome)
        elif outcome != self.state.verdict:
            self.state.verdict = outcome
            text = f"By the rules the game is {'won' if won else 'lost'}"
            self.tell(Event("note", text, reason, chore=f"{text}: {reason}", warning=True, about="verdict"))
            self.mark_moment("victory" if won else "defeat")

    def declare(self, outcome: Outcome) -> None:
        if self.state.outcome is None:
            self.state.outcome = outcome
            text = "Victory" if outcome.won else "Defeat"
            self.tell(Event("turn", text, outcome.reason, moment="victory" if outcome.won else "defeat"))

    def ruling(self, ruling_id: str) -> str:
        return self.state.settings.rulings[ruling_id]

    def follows(self, ruling: Ruling, reading: str) -> bool:
        return self.state.settings.rulings.get(ruling.id, ruling.default) == reading

    def tidy_after_free_hand(self) -> None:
        """Apply whatever follows from the table as it now lies, such as a hero at 0 health going down."""

    def moved_by_hand(self, piece: Piece, start: Space | None) -> None:
        """Plan whatever follows from a piece having been dragged to where it is."""

    def given_by_hand(self, held: Held, before: Held | None) -> None:
        """Put on a card whatever comes with it. `before` is how another piece held it, if one did."""

    def health_set_by_hand(self, piece: Piece, before: int) -> None:
        if piece.health == 0 and self.kind_of(piece).side != "hero":
            self.remove(piece)

    def start_tracking(self) -> None:
        """Put away whatever only the order of play needs, on changing to the Tracker mid-game."""

    def resume_turns(self) -> None:
        """Bring the order of play to a point from which it can go on, on leaving the Tracker."""

    def resolve_trigger(self, index: int, hero: Piece, at: Space) -> None:
        """Plan the effects of one of the mission's triggers."""

    def after_naming(self, piece: Piece, held: Held) -> None:
        """Do what the rules would have done on drawing this card, had they known it then."""

    def deal_unknown_tokens(self) -> None:
        """Plan for luck to settle whatever is unknown besides cards, on switching Real cards off."""

    def placement_refusal(self, kind: str, space: Space, moving: Piece | None = None) -> str | None:
        """Why even Free hand cannot put such a piece there, because the rules could not go on."""
        return None

    def terrain_refusal(self, space: Space, terrain: str) -> str | None:
        """Why even Free hand cannot change that space so."""
        return None

    # Cards

    def discard(self, deck_id: str, card: str, to: Pile = "discard") -> None:
        self.state.decks[deck_id].move(card, "in_play", to)

    def give(self, piece: Piece, deck_id: str, card: str, slot: str = "", source: Pile = "in_play") -> Held:
        self.state.decks[deck_id].pile(source).remove(card)
        piece.cards.append(held := Held(deck_id, card, slot))
        return held

    def give_up(self, piece: Piece, held: Held, to: Pile = "discard") -> None:
        piece.cards.remove(held)
        self.state.decks[held.deck].put(held.card, to)

    def put_back_unnamed(self, piece: Piece, deck_id: str) -> None:
        """Count it as one of the deck's again, as when it is about to be named."""
        piece.unnamed.remove(deck_id)
        self.state.decks[deck_id].unnamed -= 1

    def discard_unnamed(self, piece: Piece, deck_id: str) -> None:
        self.put_back_unnamed(piece, deck_id)
        self.state.decks[deck_id].unnamed_discards += 1

    # Pieces

    def piece(self, piece_id: str) -> Piece:
        if piece_id not in self.state.pieces:
            raise PieceGoneError(piece_id)
        return self.state.pieces[piece_id]

    def kind_of(self, piece: Piece) -> PieceKind:
        return self.box.piece_kinds[piece.kind]

    def name_of(self, piece: Piece) -> str:
        return self.kind_of(piece).name

    def art_of(self, piece: Piece) -> str:
        """The picture that shows a piece in its present state."""
        return self.kind_of(piece).art or piece.kind

    def footprint(self, piece: Piece) -> tuple[Space, ...]:
        """The spaces that a piece covers."""
        return () if piece.at is None else (piece.at,)

    def in_stock(self, kind: str) -> bool:
        count = self.box.piece_kinds[kind].count
        return count is None or len(self.state.pieces_of(kind)) < count

    def place(self, kind: str, at: Space | None, piece_id: str = "") -> Piece:
        """Take a piece from the box at full health. Ask `in_stock` first."""
        self.state.pieces_made += 1
        piece_id = piece_id or f"{kind}-{self.state.pieces_made}"
        piece = Piece(piece_id, kind, at, self.box.piece_kinds[kind].health)
        self.state.add_piece(piece)
        return piece

    def remove(self, piece: Piece) -> None:
        """Return a piece to the box, and discard what it held."""
        for held in list(piece.cards):
            self.give_up(piece, held)
        for deck_id in list(piece.unnamed):
            self.discard_unnamed(piece, deck_id)
        del self.state.pieces[piece.id]


AnyPlay = Play[State, Box, Mission]  # A play of any game, seen through the shared records alone.
TablePlay = AnyPlay  # Its other name in earlier releases.


PlayT = TypeVar("PlayT", bound=AnyPlay)
