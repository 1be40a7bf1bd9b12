"""Dealing the mission's pool of minerals into the marked walls."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.reports import bring_in
from flareboard.table import changes
from flareboard.table.events import Event
from flareboard.table.play import LEAVE_TO_LUCK
from flareboard.table.questions import Option, space_options
from flareboard.table.state import Piece, Space
from flareboard.table.steps import Step

DEAL_THE_REST = "deal-the-rest"
NO_OTHER = "no-other"
_WHY = "dealt into the walls"


def deal_minerals(play: DeepRockPlay) -> None:
    """The layout shows the pool in a fixed order. Take it up, to be dealt properly."""
    for mineral in play.minerals():
        if mineral.at in play.mission.deposits:
            play.remove(mineral)
    pool, walls = _left_in_pool(play), play.mission.deposits
    if play.state.settings.asks_late and len(set(pool)) > 1 and terms.UNKNOWN_DEPOSIT in play.box.tokens:
        play.state.unknown_minerals = pool
        for space in walls:
            play.put(terms.UNKNOWN_DEPOSIT, space)
        chore = "" if play.is_tracker else f"Deal the minerals at random onto {', '.join(walls)}"
        text = f"{len(walls)} minerals are {_WHY}"
        play.tell(Event("note", text, "each is told when mined", spaces=list(walls), chore=chore))
    else:
        play.then(FillDeposits(tuple(walls)))


def _mineral_options(play: DeepRockPlay, pool: Sequence[str], space: Space) -> list[Option]:
    tokens = play.box.tokens
    return [
        Option(kind, tokens[kind].name, f"{left} left to find", tokens[kind].art or kind, space)
        for kind, left in Counter(pool).items()
    ]


def identify_deposit(play: DeepRockPlay, token: Piece) -> None:
    """Turn an unknown deposit into its mineral. The last kind in the pool needs no asking."""
    if token.kind != terms.UNKNOWN_DEPOSIT or play.is_tracker:
        return
    pool, kind = play.state.unknown_minerals or list(play.box.mineral_tokens), LEAVE_TO_LUCK
    if play.state.settings.real_cards and len(set(pool)) > 1:
        options = _mineral_options(play, pool, play.space_of(token))
        by_luck = Option(LEAVE_TO_LUCK, "Pick for me", art="icons/shuffle")
        kind = play.choose("deposit", f"Which mineral is on {token.at}?", [*options, by_luck])
    turn_into(play, token, play.at_random("minerals", pool) if kind == LEAVE_TO_LUCK else kind)


def turn_into(play: DeepRockPlay, token: Piece, kind: str) -> None:
    if kind in play.state.unknown_minerals:
        play.state.unknown_minerals.remove(kind)
    token.kind, space = kind, play.space_of(token)
    play.tell(Event("note", f"The deposit on {space} is {play.name_of(token)}", spaces=[space]))


class NameDeposit(Step[DeepRockPlay], frozen=True):
    piece: str

    def run(self, play: DeepRockPlay) -> None:
        identify_deposit(play, play.piece(self.piece))


def locate(play: DeepRockPlay, kind: str) -> None:
    """Have the player point out the walls with this mineral, which is quicker than naming every wall."""
    while kind in play.state.unknown_minerals and not play.is_tracker:
        unknown = {play.space_of(token): token for token in play.state.pieces_of(terms.UNKNOWN_DEPOSIT)}
        options = space_options(unknown)
        prompt = f"Click a deposit that is {play.box.tokens[kind].name}."
        space = play.choose("deposit", prompt, [Option(NO_OTHER, "There is no other"), *options])
        if space == NO_OTHER:
            return
        turn_into(play, unknown[space], kind)


class FillDeposits(Step[DeepRockPlay], frozen=True):
    """A save from before unknown deposits asks what the first of these walls holds, and the rest follow."""

    spaces: tuple[Space, ...]

    def run(self, play: DeepRockPlay) -> None:
        pool, settings = _left_in_pool(play), play.state.settings
        if not (pool and self.spaces):
            return
        has_choice = settings.real_cards and not settings.tracker and len(set(pool)) > 1
        kind = self._ask(play, pool) if has_choice else DEAL_THE_REST
        if kind == DEAL_THE_REST:
            self._deal(play, pool)
        else:
            bring_in(play, kind, self.spaces[0], _WHY)
            play.then(FillDeposits(self.spaces[1:]))

    def _ask(self, play: DeepRockPlay, pool: list[str]) -> str:
        leave_to_luck = Option(DEAL_THE_REST, "Deal the rest for me", art="icons/shuffle")
        prompt = f"Which mineral did you deal into the wall on {self.spaces[0]}?"
        return play.choose("deposit", prompt, [*_mineral_options(play, pool, self.spaces[0]), leave_to_luck])

    def _deal(self, play: DeepRockPlay, pool: list[str]) -> None:
        dealt: defaultdict[str, list[Piece]] = defaultdict(list)
        for space in self.spaces[: len(pool)]:
            pool.remove(kind := play.at_random("minerals", pool))
            dealt[kind].append(play.put(kind, space))
        for kind, minerals in dealt.items():
            spaces = ", ".join(map(play.space_of, minerals))
            changes.spawn(play, minerals, f"{play.box.tokens[kind].name} on {spaces}", _WHY)


def _left_in_pool(play: DeepRockPlay) -> list[str]:
    dealt = Counter(mineral.kind for mineral in play.minerals() if mineral.at in play.mission.deposits)
    return list((Counter(play.mission.minerals) - dealt).elements())
