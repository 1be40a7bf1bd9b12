"""The legal actions, sorted under the buttons of the bar."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from msgspec import Struct, structs

from flareboard.table.components import Amendment
from flareboard.table.play import AnyPlay
from flareboard.table.state import Space
from flareboard.table.steps import AnyAction
from flareboard.ui.base.cards import CardFace
from flareboard.ui.model.marks import Tone


class Offer(Struct, frozen=True):
    """One legal action. With a space it is picked on the board, and without one, by its label."""

    action: AnyAction
    label: str = ""
    space: Space | None = None
    art: str = ""
    hint: str = ""
    card: CardFace | None = None
    count: int = 0  # Of offers that differ only in how many, the bar shows those of one count at a time.
    actions: int = 0  # What it takes, where the lit spaces are shaded by that.


class Command(Struct, frozen=True):
    """A button. With one offer and no space it acts at once; otherwise the player picks among its offers."""

    id: str
    label: str
    art: str
    offers: Sequence[Offer] = ()
    hint: str = ""
    prompt: str = ""  # What to do once it is pressed: "Click a target".
    refusal: str = ""  # Why it has no offers. It is shown dimmed, and says this when pressed.
    attempt: Callable[[Space], AnyAction] | None = None  # What a click elsewhere would be, to be refused.
    tone: Tone = "attack"
    badge: str = ""  # A small figure on the button, such as the ammo left.
    card: CardFace | None = None  # Shown while the pointer is on the button.
    direct: bool = False  # Its spaces can be clicked, or dragged to, without pressing the button.
    lit: bool = True  # Whether a direct command's spaces are lit all the time.
    confirms: bool = False  # Even a single offer is shown before it is taken, as for a card to be spent.
    # Where the offers on one space are turns of one pattern: the order in which R goes through them.
    turning_order: Callable[[Space, list[Offer]], list[Offer]] | None = None
    # Which of a space's attacks a click takes, unasked: none, if none can hurt.
    best: Callable[[list[Offer]], Offer | None] | None = None
    primary: bool = False  # Stands at the right in the accent colour, as End turn does.
    button: Space | None = None  # A button that the view paints on the board: a click there presses it.
    in_force: AnyAction | None = None  # What a lit button has already chosen, for the pointer to show.
    names_a_card: bool = False  # The named card's own command is then pressed, if it needs aiming.
    hidden: bool = False  # Has no button: it is reached from a panel, or it is direct.
    piece: str | None = None  # A click on this piece presses it.
    opens_page: bool = False  # Pressing it puts the game's page in the board's place.

    @property
    def immediate(self) -> Offer | None:
        """The offer that pressing the button takes at once."""
        only = self.offers[0] if len(self.offers) == 1 and not self.confirms else None
        return only if only and only.space is None else None


def for_action(play: AnyPlay, command: Command, action: AnyAction, caption: str = "") -> Command:
    """The button with that one action as its offer, or else with the rules' reason for refusing it."""
    refusal = action.refusal(play) or ""
    offers = [] if refusal else [Offer(action, caption or command.label)]
    return structs.replace(command, offers=offers, refusal=refusal)


class TrackerLine(NamedTuple):
    """The line of words in the bar of the Tracker and of Free hand."""

    deck: str  # Whose cards' words it reads.
    example: str
    action_for: Callable[[Any], AnyAction]  # Given the card that the words make.


class TrackerCardLine(NamedTuple):
    """In its place, for a deck whose cards are known by number or name, and remembered."""

    deck: str
    example: str
    action_for: Callable[[str, Amendment | None], AnyAction]  # Given its id, and the card if it is new.
    takes_keyboard: bool = False
