"""The legal actions, sorted under the buttons of the bar."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from flareboard.table.state import Space
from flareboard.table.steps import AnyAction
from flareboard.ui.look.cards import CardFace
from flareboard.ui.view.marks import Tone


@dataclass(frozen=True)
class Offer:
    """One legal action. With a space it is picked on the board, and without one, by its label."""

    action: AnyAction
    label: str = ""
    space: Space | None = None
    art: str = ""
    hint: str = ""


@dataclass(frozen=True)
class Command:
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
    turnable: bool = False  # Offers on one space are turns of one pattern, and R goes through them.
    primary: bool = False  # Stands at the right in the accent colour, as End turn does.
    hidden: bool = False  # Has no button: it is reached from a panel, or it is direct.
