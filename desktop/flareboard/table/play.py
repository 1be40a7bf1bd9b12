"""The context that a step runs in: the state, the box, and the means to ask, roll and draw."""

from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from typing import Generic, TypeVar

from flareboard.table.checklist_lines import Tie
from flareboard.table.components import Box, PieceKind
from flareboard.table.events import CardRef, Event
from flareboard.table.luck import Luck, UnforeseeableError
from flareboard.table.mission import Choices, Mission
from flareboard.table.questions import LEAVE_TO_LUCK as LEAVE_TO_LUCK  # Scripts import it from here.
from flareboard.table.questions import UNTOLD, Answers, Asked, Option, Question, QuestionKind
from flareboard.table.roll_results import Reading
from flareboard.table.rolling import DiceRoll, handful
from flareboard.table.state import Held, Outcome, Piece, Pile, Space, State
from flareboard.table.steps import AnyStep
from flareboard.table.ties import decided, is_minor, settled_tie, tie_id

StateT = TypeVar("StateT", bound=State)
BoxT = TypeVar("BoxT", bound=Box)
MissionT = TypeVar("MissionT", bound=Mission)
# Covariant, so that every game's play is an AnyPlay.
StateT_co = TypeVar("StateT_co", bound=State, covariant=True)
BoxT_co = TypeVar("BoxT_co", bound=Box, covariant=True)
MissionT_co = TypeVar("MissionT_co", bound=Mission, covariant=True)


class PieceGoneError(LookupError):
    """A step names a piece that has left the game since it was planned, so it is skipped."""


class RollLeftToPlayer(Exception):
    """Ends a step of a tracked game at its roll. What the step has done and planned so far stands."""


class Play(Generic[StateT_co, BoxT_co, MissionT_co]):
    """Without `luck` it is the player's view: it shows the whole table, and cannot roll or draw."""

    def __init__(
        self,
        state: StateT_co,
        box: BoxT_co,
        mission: MissionT_co,
        choices: Choices,
        luck: Luck | None = None,
        answers: Answers | None = None,
    ) -> None:
        self.state = state
        self.box = box
        self.mission = mission
        self.choices = choices
        self.events: list[Event] = []
        self.planned: list[AnyStep] = []
        self.latest_roll: DiceRoll | None = None
        self._luck = luck
        self._answers = answers or Answers()
        self._ties: list[Tie] = []  # Settled, and waiting for the event of the move that each decided.

    # The flow of the game

    @property
    def is_tracker(self) -> bool:
        return self.state.settings.tracker

    def run(self, step: AnyStep) -> None:
        with suppress(RollLeftToPlayer):
            step.run(self)

    def then(self, *steps: AnyStep) -> None:
        """Run these after this step, in order, ahead of everything planned by earlier steps."""
        self.planned.extend(steps)

    def tell(self, event: Event) -> None:
        if self._ties and event.chore:
            event.tie = next((tie for tie in self._ties if decided(tie, event)), None)
        self.events.append(event)

    def note(self, text: str, why: str = "") -> None:
        self.tell(Event("note", text, why))

    def remind(self, text: str, why: str = "") -> None:
        """Leave something for the player to do at the real table."""
        self.tell(Event("note", text, why, chore=text))

    def warn(self, text: str, why: str = "", *spaces: Space, about: str = "") -> None:
        """A note that must not be missed. In the checklist it replaces the last one `about` the same."""
        self.tell(Event("note", text, why, spaces=list(spaces), chore=text, warning=True, about=about))

    def end(self, *, won: bool, reason: str, score: int | None = None, cause: str = "") -> None:
        """In the Tracker this only warns, since the table here may lag behind the real one."""
        outcome = Outcome(won, reason, score, cause)
        if self.is_tracker:
            if outcome != self.state.verdict:
                self.state.verdict = outcome
                text = f"By the rules the game is {'won' if won else 'lost'}"
                self.tell(
                    Event("note", text, reason, chore=f"{text}: {reason}", warning=True, about="verdict")
                )
        else:
            self.declare(outcome)

    def declare(self, outcome: Outcome) -> None:
        if self.state.outcome is None:
            self.state.outcome = outcome
            self.tell(Event("turn", "Victory" if outcome.won else "Defeat", outcome.reason))

    def ruling(self, ruling_id: str) -> str:
        return self.state.settings.rulings[ruling_id]

    def tidy_after_free_hand(self) -> None:
        """Apply whatever follows from the table as it now lies, such as a hero at 0 health going down."""

    def moved_by_hand(self, piece: Piece, start: Space | None) -> None:
        """Plan whatever follows from a piece having been dragged to where it is."""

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

    # Questions

    def choose(self, topic: str, prompt: str, options: Sequence[Option], subject: str = "") -> str:
        """The id of the option that the player picks. A single option is taken without asking."""
        return self._ask(topic, "choice", prompt, options, subject, settled=len(options) == 1)

    def settle_tie(
        self,
        topic: str,
        prompt: str,
        options: Sequence[Option],
        subject: str = "",
        stakes: Callable[[Option], Hashable] | None = None,
    ) -> str:
        """Like `choose`, but the first option is taken when ties are settled automatically.

        `stakes` says who could be attacked and what is dug after each option.
        If that is the same for all, it is a minor tie, which the player can change once it is settled.
        The Tracker settles every tie that can be changed so, and asks the others.
        """
        settings = self.state.settings
        settled = len(options) == 1 or settings.auto_ties or (settings.tracker and stakes is not None)
        if (
            stakes
            and (settings.settles_minor_ties or settings.tracker)
            and len(options) > 1
            and (settled or is_minor(options, stakes))
        ):
            name = tie_id(topic, subject, options)
            in_order = sorted(options, key=lambda each: each.id != self.state.checklist.preferred.get(name))
            answer = self._ask(topic, "tie", prompt, in_order, subject, settled=True)
            self._ties.append(settled_tie(name, options, answer))
            return answer
        return self._ask(topic, "tie", prompt, options, subject, settled=settled)

    def was_told(self, topic: str) -> bool:
        """Whether this step holds an answer on that topic."""
        return f"{topic}#1" in self._answers.given

    def confirm(self, topic: str, prompt: str, yes: str = "Yes", no: str = "No") -> bool:
        return self.choose(topic, prompt, [Option("yes", yes), Option("no", no)]) == "yes"

    def _ask(
        self,
        topic: str,
        kind: QuestionKind,
        prompt: str,
        options: Sequence[Option],
        subject: str,
        *,
        settled: bool,
    ) -> str:
        key = self._answers.next_key(topic)
        if (answer := self._answers.recall(key, [option.id for option in options])) is not None:
            return answer
        if settled:
            return options[0].id
        raise Asked(Question(key, kind, prompt, list(options), subject, list(self.events)))

    # Dice

    def roll(self, dice: Sequence[str], purpose: str, reading: Reading | None = None) -> list[str]:
        """Roll one of each die listed, log it, and return the faces. `purpose` reads "Grunt's attack".

        In the Tracker the roll is announced instead, and the step ends here.
        """
        if dice and self.is_tracker:
            self._announce(dice, purpose)
            raise RollLeftToPlayer
        return self.roll_anyway(dice, purpose, reading)

    def _announce(self, dice: Sequence[str], purpose: str) -> None:
        """It becomes the chore of the attack that it is for, if the step has just told of one."""
        if not self.events or self.events[-1].kind != "attack":
            self.note(purpose)
        self.events[-1].chore = f"{self.events[-1].text}: {handful(self.box, dice)}"

    def roll_anyway(self, dice: Sequence[str], purpose: str, reading: Reading | None = None) -> list[str]:
        """As `roll`, but the Tracker rolls too, with the program's dice."""
        if not dice:
            return []
        roll = self.latest_roll = DiceRoll(self.box, self._answers, dice, purpose, reading or Reading())
        if self.state.settings.real_dice and self._can_ask:
            roll.ask(self.events, self.face_name)
        self.tell(event := roll.finish(self._luck))
        event.is_attack = self.state.settings.real_dice and roll.reading.is_attack
        return [die.face for die in event.dice]

    @property
    def rerolled_by_hand(self) -> bool:
        """Whether the player made the latest roll's free rerolls before telling its result."""
        return self.latest_roll is not None and self.latest_roll.is_told

    @property
    def faces_known(self) -> bool:
        """Whether the faces that this step has rolled are the very ones on the table, and may be shown."""
        return all(event.faces_known for event in self.events)

    def face_name(self, face: str) -> str:
        """How a face is worded when the player is asked for a real die."""
        return face

    @property
    def _can_ask(self) -> bool:
        return self._luck is not None and not self.is_tracker

    def _need_luck(self) -> Luck:
        if self._luck is None:
            raise UnforeseeableError
        return self._luck

    def at_random(self, topic: str, candidates: Sequence[str]) -> str:
        """A secret of the program's own, which the player is never asked for."""
        key = self._answers.next_key(topic)
        answer = self._answers.recall(key, candidates) or self._need_luck().pick(topic, candidates)
        self._answers.given[key] = answer
        return answer

    # Cards and other face-down things

    def draw(
        self, deck_id: str, why: str = "", among: Sequence[str] | None = None, at: Space | None = None
    ) -> str | None:
        """Turn up the next card and leave it in play. None if the deck has run out.

        The Tracker draws only a card that is known to be on top, and otherwise gives None too.
        `among` narrows the pool to these cards, where listing one twice doubles its chance.
        `at` is the space that it is turned up for.
        """
        deck, kind = self.state.decks[deck_id], self.box.decks[deck_id]
        if self.is_tracker and not deck.top:
            return None
        self.restock(deck_id)
        if not deck.remaining:
            return None
        pile: Pile = "top" if deck.top else "pool" if deck.unseen else "bottom"
        card = self._identify(deck_id, why, among, at) if pile == "pool" else deck.pile(pile)[0]
        self._ask_if_untold(deck_id, card, why)
        deck.move(card, pile, "in_play")
        name = self.box.card(deck_id, card).name
        self.tell(Event("card", f"{kind.name}: {name}", why, card=CardRef(deck_id, card)))
        return card

    def restock(self, deck_id: str) -> None:
        deck, kind = self.state.decks[deck_id], self.box.decks[deck_id]
        if not deck.remaining and kind.reshuffles and deck.discarded:
            deck.shuffle(with_discards=True)
            self.note(f"{kind.name}: the discards are shuffled back.")

    def _identify(self, deck_id: str, why: str, among: Sequence[str] | None, at: Space | None) -> str:
        deck, known = self.state.decks[deck_id], self.box.cards(deck_id)
        key = self._answers.next_key(f"draw {deck_id}")
        card = self._answers.recall(key, [*known, LEAVE_TO_LUCK])
        if card is None and self.state.settings.real_cards and self._can_ask:
            listed = dict.fromkeys(among or [*deck.pool, *known])
            options = [
                Option(i, known[i].name, known[i].text, known[i].art or i, self.space_shown_on(deck_id, i))
                for i in listed
            ]
            prompt = f"{self.box.decks[deck_id].name}{f' ({why})' if why else ''}: which one is it?"
            raise Asked(
                Question(key, "card", prompt, options, deck_id, list(self.events), spaces=[at] if at else [])
            )
        if card is None or card == LEAVE_TO_LUCK:
            card = self._answers.given[key] = self._need_luck().pick(deck_id, among or deck.pool)
        if card not in deck.pool:
            # The real box is always right, so one of our guesses gives up its place.
            deck.substitute(card, min(deck.pool, key=lambda other: known[other].source != "stand-in"))
        return card

    def _ask_if_untold(self, deck_id: str, card_id: str, why: str) -> None:
        """The answer brings the card anew, with its figures. Left to luck, it plays as its placeholder."""
        card = self.box.card(deck_id, card_id)
        if card.untold and self._can_ask:
            key = self._answers.next_key(f"{UNTOLD} {card_id}")
            if self._answers.recall(key, [card_id, LEAVE_TO_LUCK]) is None:
                prompt = f"{self.box.decks[deck_id].name}{f' ({why})' if why else ''}: what does it do?"
                options = [Option(card_id, card.name, art=card.art)]
                raise Asked(Question(key, "card", prompt, options, deck_id, list(self.events)))

    def space_shown_on(self, deck_id: str, card: str) -> Space | None:
        """For a token that only names a space, which is then clicked to say that it was drawn."""
        return None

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
        piece = self.state.pieces[piece_id] = Piece(piece_id, kind, at, self.box.piece_kinds[kind].health)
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
