"""How a step learns what it cannot work out: by asking the player, by rolling and by drawing."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from flareboard.table.checklist_lines import Tie
from flareboard.table.components import Box
from flareboard.table.events import Animation, CardRef, Event, Moment
from flareboard.table.luck import Luck, UnforeseeableError
from flareboard.table.mission import Choices, Mission
from flareboard.table.questions import LEAVE_TO_LUCK, UNTOLD, Answers, Asked, Option, Question, QuestionKind
from flareboard.table.roll_results import Reading
from flareboard.table.rolling import DiceRoll, handful
from flareboard.table.state import Pile, Space, State
from flareboard.table.steps import AnyStep
from flareboard.table.ties import Result, decided, distinct, is_minor, settled_tie, tie_id

# Covariant, so that every game's play is an AnyPlay.
StateT_co = TypeVar("StateT_co", bound=State, covariant=True)
BoxT_co = TypeVar("BoxT_co", bound=Box, covariant=True)
MissionT_co = TypeVar("MissionT_co", bound=Mission, covariant=True)


class RollLeftToPlayer(Exception):
    """Ends a step of a tracked game at its roll. What the step has done and planned so far stands."""


class Asking(Generic[StateT_co, BoxT_co, MissionT_co]):
    """The half of `Play` that holds a step's answers and its luck, and tells what came of them."""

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

    @property
    def is_tracker(self) -> bool:
        return self.state.settings.tracker

    def tell(self, event: Event) -> None:
        if self._ties and event.chore:
            event.tie = next((tie for tie in self._ties if decided(tie, event)), None)
        self.events.append(event)

    def note(self, text: str, why: str = "", spaces: Sequence[Space] = (), chore: str = "") -> None:
        self.tell(Event("note", text, why, spaces=list(spaces), chore=chore))

    def animate_as(self, animation: Animation) -> None:
        """Say how the event just told looks."""
        self.events[-1].animation = animation

    def mark_moment(self, moment: Moment) -> None:
        """The event just told is a turning point."""
        self.events[-1].moment = moment

    # Questions

    def choose(
        self,
        topic: str,
        prompt: str,
        options: Sequence[Option],
        subject: str = "",
        result: Result | None = None,
        takes_all: bool = False,
    ) -> str:
        """The id of the option that the player picks. A single option is taken without asking.

        With `Settings.skips_idle_steps`, only the first of options with the same `result` is offered.
        `takes_all` says that every option is taken in the end, so that all have the same result.
        """
        result = (lambda _: None) if takes_all else result
        return self._ask(topic, "choice", prompt, options, subject, result, settled=False)

    def settle_tie(
        self,
        topic: str,
        prompt: str,
        options: Sequence[Option],
        subject: str = "",
        stakes: Result | None = None,
        result: Result | None = None,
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
            answer = self._ask(topic, "tie", prompt, in_order, subject, result, settled=True)
            self._ties.append(settled_tie(name, options, answer))
            return answer
        return self._ask(topic, "tie", prompt, options, subject, result, settled=settled)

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
        result: Result | None,
        *,
        settled: bool,
    ) -> str:
        key = self._answers.next_key(topic)
        if (answer := self._answers.recall(key, [option.id for option in options])) is not None:
            return answer
        offered = (
            distinct(options, result) if result and self.state.settings.skips_idle_steps else list(options)
        )
        if settled or len(offered) == 1:
            return options[0].id
        raise Asked(Question(key, kind, prompt, offered, subject, list(self.events)))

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
        """A random pick that is never asked of the player, even with real dice and cards."""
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
        text = f"{kind.name}: {name}"
        self.tell(Event("card", text, why, spaces=[at] if at else [], card=CardRef(deck_id, card)))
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
        self.ensure_in_pool(deck_id, card)
        return card

    def ensure_in_pool(self, deck_id: str, card: str) -> None:
        """The real box is always right, so a card that the pool lacks takes the place of a stand-in."""
        deck = self.state.decks[deck_id]
        if card not in deck.pool:
            known = self.box.cards(deck_id)
            deck.substitute(card, min(deck.pool, key=lambda other: known[other].source != "stand-in"))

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
        """The space that a token names, if any. The player clicks it to say that the token was drawn."""
        return None
