"""The mission generator behind Surprise me: its base class, and seeded random choices."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar, get_args

from flareboard.table.play import BoxT, MissionT

T = TypeVar("T")

Size = Literal["small", "medium", "large"]
SIZES: tuple[Size, ...] = get_args(Size)
THREATS = range(-3, 7)  # How hostile a draft is made. The autopilot should win less at each step up.


class Theme(NamedTuple):
    """A kind of objective, and the words that its missions are told in."""

    name: str
    hint: str
    titles: tuple[str, ...]  # Each with a gap for the place.
    openings: tuple[str, ...]  # How the briefing begins. Likewise.
    orders: tuple[str, ...]  # What it then asks for. Any one must follow on from any opening.


class DeadEndError(Exception):
    """What has been laid so far leaves no room for the rest. Another seed may do better."""


class Designer(ABC, Generic[BoxT, MissionT]):
    """Makes one draft. A game returns its subclass from `Game.designer`.

    The same seed must give the same draft, so nothing may depend on the order of a set of strings.
    Another threat should give the same map, with more or less opposition on it.
    """

    themes: ClassVar[Mapping[str, Theme]]
    place_names: ClassVar[Sequence[Sequence[str]]]  # A place is named by a word from each.

    def __init__(self, box: BoxT, random: Random, theme: str, size: Size, threat: int = 0) -> None:
        self.box = box
        self.random = random
        self.theme = theme
        self.size = size
        self.threat = threat

    @abstractmethod
    def design(self) -> MissionT:
        """Raises DeadEndError if this draft comes to nothing."""

    def story(self, *endings: str) -> tuple[str, str]:
        """A title, and a briefing that closes with these sentences."""
        pick, theme = self.random.choice, self.themes[self.theme]
        place = " ".join(map(pick, self.place_names))
        sentences = pick(theme.openings).format(place), pick(theme.orders), *endings
        return pick(theme.titles).format(place), " ".join(filter(None, sentences))

    def by_size(self, small: T, medium: T, large: T) -> T:
        return (small, medium, large)[SIZES.index(self.size)]


AnyDesigner = Designer[Any, Any]


def any_of(random: Random, options: Iterable[T]) -> T:
    if listed := list(options):
        return random.choice(listed)
    raise DeadEndError


def shuffled(random: Random, options: Iterable[T]) -> list[T]:
    listed = list(options)
    random.shuffle(listed)
    return listed


def best_of(random: Random, options: Iterable[T], merit: Callable[[T], float], among: int = 1) -> T:
    """Any one `among` the best few."""
    return any_of(random, sorted(shuffled(random, options), key=merit, reverse=True)[:among])


def spread_out(
    random: Random,
    options: Iterable[T],
    number: int,
    distance: Callable[[T, T], float],
    away_from: Sequence[T] = (),
) -> list[T]:
    """That many, each about as far as it can be from those before it."""
    left, chosen = list(options), list[T]()

    def remoteness(option: T) -> float:
        return min((distance(other, option) for other in [*away_from, *chosen]), default=0)

    for _ in range(number):
        chosen.append(best_of(random, left, remoteness, among=2))
        left.remove(chosen[-1])
    return chosen
