"""A miniature or token as it should be drawn."""

from msgspec import Struct

from flareboard.table.components import Side
from flareboard.table.state import Space

USUAL_SIZE = 84.0


class Sprite(Struct, frozen=True):
    id: str  # Stable from one state to the next; a piece's own id will do.
    art: str
    x: float
    y: float
    size: float = USUAL_SIZE
    pieces: tuple[str, ...] = ()  # The pieces that it stands for. Several make a stack with a count.
    space: Space | None = None
    side: Side = "token"  # Heroes stand on round bases, allies on square, enemies on spiked, tokens on none.
    colour: str = ""  # The base's rim, where it is not the side's.
    health: tuple[int, int] | None = None  # What is left, and the most.
    badges: tuple[str, ...] = ()  # Pictures of its conditions.
    number: str = ""  # Shown instead of the stack's count, as on an exit.
    facing: float | None = None  # Degrees clockwise from east. The picture turns with it.
    stretch: float = 1  # How much longer than wide it is, along its facing.
    lying: bool = False
    faded: bool = False
    active: bool = False
    layer: int = 0  # Higher lies on top. Figures lie above tokens of the same layer.
