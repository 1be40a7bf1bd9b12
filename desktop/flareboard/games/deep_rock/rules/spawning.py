"""Finding room: for creatures that come in, and for figures that are pushed aside."""

from collections.abc import Callable, Collection, Hashable
from typing import Self

from msgspec.structs import replace

from flareboard.board.hexes import direction_toward, distance
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.play import DeepRockPlay, covered
from flareboard.games.deep_rock.rules.hunting import UNREACHABLE, exposure_on
from flareboard.games.deep_rock.rules.movement import open_network
from flareboard.games.deep_rock.rules.reports import afflict, bring_in, take_off, travel
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.table.questions import Option
from flareboard.table.state import Piece, Space
from flareboard.table.steps import Step


def closest(survey: Survey, origin: Space, fits: Callable[[Space], bool]) -> list[Space]:
    """The fitting spaces that are the fewest steps through the caves from `origin`, in reading order."""
    steps = open_network(survey).distances(origin)
    for ring in range(max(steps.values()) + 1):
        if found := [s for s in survey.grid.within(origin, ring) if steps.get(s) == ring and fits(s)]:
            return found
    return []


def closest_anywhere(survey: Survey, origin: Space, fits: Callable[[Space], bool]) -> list[Space]:
    """Like `closest`, but through rock if this cave has no room."""
    if found := closest(survey, origin, fits):
        return found
    return sorted(filter(fits, survey.grid.spaces), key=lambda space: distance(origin, space))[:1]


def nearest_the_dwarves(survey: Survey, spaces: list[Space]) -> list[Space]:
    play, net = survey.play, open_network(survey)
    dwarves = [play.space_of(dwarf) for dwarf in play.conscious_dwarves]

    def nearness(space: Space) -> int:
        ways = (net.distances(at).get(space, UNREACHABLE + distance(at, space)) for at in dwarves)
        return min(ways, default=0)

    least = min(map(nearness, spaces), default=0)
    return [space for space in spaces if nearness(space) == least]


def pick_space(
    survey: Survey, topic: str, prompt: str, spaces: list[Space], figure: Piece, coming: int = 1
) -> Space:
    """If enough like figures are `coming` to fill every space, their order cannot matter."""
    options = [Option(space, space, art=figure.kind, space=space) for space in spaces]

    def stakes(option: Option) -> Hashable:
        return len(spaces) <= coming or exposure_on(survey, figure, option.id)

    return survey.play.settle_tie(topic, prompt, options, stakes=stakes)


def available(play: DeepRockPlay, kind: str, *, or_grunt: bool = True) -> str | None:
    """The miniature to place: a Grunt stands in for one that is missing, and without Grunts there is none."""
    if play.in_stock(kind):
        return kind
    name = play.box.miniatures[kind].name
    if or_grunt and kind in play.box.creatures and play.in_stock(terms.GRUNT):
        play.warn(f"A Grunt comes in place of the {name}", "none is left in the box", about=kind)
        return terms.GRUNT
    play.warn(f"No {name} is placed", "none is left in the box", about=kind)
    return None


def facing_that_fits(survey: Survey, kind: str, space: Space) -> int | None:
    """How a new creature could stand there, looking toward the active Dwarf as nearly as it can."""
    play = survey.play
    ideal = direction_toward(space, play.space_of(play.active)) if play.state.team else 0
    shape = play.box.miniatures[kind].footprint
    for facing in ((ideal + turn) % 6 for turn in (0, 1, -1, 2, -2, 3)):
        spaces = covered(survey.grid, shape, space, facing)
        if all(map(survey.creature_can_stop, spaces)) and (shape == "single" or len(spaces) > 1):
            return facing
    return None


class Emerge(Step[DeepRockPlay], frozen=True):
    """One creature comes in on a space, or on the closest free one."""

    kind: str
    near: Space
    why: str
    or_grunt: bool = True
    beside: bool = False  # It needs a free neighbour of that space.
    followers: int = 0  # Like creatures that come in straight after it.

    def times(self, count: int) -> list[Self]:
        return [replace(self, followers=followers) for followers in reversed(range(count))]

    def run(self, play: DeepRockPlay) -> None:
        if (kind := available(play, self.kind, or_grunt=self.or_grunt)) is None:
            return
        survey, name = Survey(play), play.box.miniatures[kind].name

        def fits(space: Space) -> bool:
            return facing_that_fits(survey, kind, space) is not None

        neighbours = survey.grid.neighbours[self.near]
        free = list(filter(fits, neighbours)) if self.beside else closest(survey, self.near, fits)
        if not free:
            play.warn(f"No {name} is placed", f"there is no room near {self.near}", self.near, about=kind)
            return
        spaces, coming = nearest_the_dwarves(survey, free), self._coming(survey, kind)
        space = pick_space(survey, "spawn", f"Where does the {name} go?", spaces, Piece("", kind), coming)
        bring_in(play, kind, space, self.why, facing_that_fits(survey, kind, space) or 0)

    def _coming(self, survey: Survey, kind: str) -> int:
        """As many as the box can supply. A large one counts alone, as it may block the next."""
        miniature, wanted = survey.play.box.miniatures[kind], 1 + self.followers
        if miniature.footprint != "single":
            return 1
        left = wanted if miniature.count is None else miniature.count - len(survey.pieces_of(kind))
        return min(wanted, left)


def push_aside(
    play: DeepRockPlay, figure: Piece, off: Collection[Space], why: str, *, knock_over: bool = False
) -> None:
    """Move a figure to the nearest empty space outside `off`."""
    survey, start, name = Survey(play), play.space_of(figure), play.name_of(figure)
    shape = play.box.miniatures[figure.kind].footprint

    def fits(space: Space) -> bool:
        spaces = covered(survey.grid, shape, space, figure.facing or 0)
        return all(part not in off and survey.can_stop(part, figure) for part in spaces)

    if spaces := closest_anywhere(survey, start, fits):
        end = pick_space(survey, "push", f"Where is {play.the(figure)} pushed to?", spaces, figure)
        travel(play, figure, (start, end), f"{name} is pushed to {end}", why)
    elif not play.is_dwarf(figure):
        take_off(play, figure, f"{name} is crushed", "there is no room for it")
    if knock_over and play.is_dwarf(figure) and play.is_conscious(figure):
        afflict(play, figure, terms.KNOCKED_OVER, why)


class ForceIn(Step[DeepRockPlay], frozen=True):
    """A creature takes exactly this space, whoever stands on it."""

    kind: str
    at: Space
    why: str
    keep_clear: tuple[Space, ...] = ()
    knock_over: bool = False

    def run(self, play: DeepRockPlay) -> None:
        occupant = Survey(play).figures.get(self.at)
        if not play.in_stock(self.kind) or (occupant and occupant.kind == self.kind):
            return
        if occupant:
            why = f"to make room for the {play.box.miniatures[self.kind].name}"
            push_aside(play, occupant, (self.at, *self.keep_clear), why, knock_over=self.knock_over)
        if Survey(play).is_free(self.at):
            play.state.terrain[self.at] = terms.FLOOR
            bring_in(play, self.kind, self.at, self.why)
