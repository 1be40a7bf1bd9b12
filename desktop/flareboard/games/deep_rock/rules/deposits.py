"""Dealing the mission's pool of minerals into the marked walls."""

from collections import Counter, defaultdict

from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.reports import bring_in
from flareboard.table import changes
from flareboard.table.questions import Option
from flareboard.table.state import Piece, Space
from flareboard.table.steps import Step

DEAL_THE_REST = "deal-the-rest"
_WHY = "dealt into the walls"


def deal_minerals(play: DeepRockPlay) -> None:
    """The layout shows the pool in a fixed order. Take it up, to be dealt properly."""
    for mineral in play.minerals():
        if mineral.at in play.mission.deposits:
            play.remove(mineral)
    play.then(FillDeposits(tuple(play.mission.deposits)))


class FillDeposits(Step[DeepRockPlay], frozen=True):
    """Beside the real box, the player says what the first of these walls holds, and the rest follow."""

    spaces: tuple[Space, ...]

    def run(self, play: DeepRockPlay) -> None:
        pool = _left_in_pool(play)
        if not (pool and self.spaces):
            return
        has_choice = play.state.settings.real_cards and len(set(pool)) > 1
        kind = self._ask(play, pool) if has_choice else DEAL_THE_REST
        if kind == DEAL_THE_REST:
            self._deal(play, pool)
        else:
            bring_in(play, kind, self.spaces[0], _WHY)
            play.then(FillDeposits(self.spaces[1:]))

    def _ask(self, play: DeepRockPlay, pool: list[str]) -> str:
        space, tokens = self.spaces[0], play.box.tokens
        options = [
            Option(kind, tokens[kind].name, f"{left} left to deal", tokens[kind].art or kind, space)
            for kind, left in Counter(pool).items()
        ]
        leave_to_luck = Option(DEAL_THE_REST, "Deal the rest for me", art="icons/shuffle")
        prompt = f"Which mineral did you deal into the wall on {space}?"
        return play.choose("deposit", prompt, [*options, leave_to_luck])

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
