"""The one place that names the games. Each is imported only when it is played."""

from importlib import import_module
from typing import NamedTuple

from flareboard.table.game import AnyGame


class Listing(NamedTuple):
    """What the home screen can say of a game without importing it."""

    title: str
    edition: str
    package: str
    accent: str
    first_missions: tuple[str, ...] = ()  # Listed ahead of the rest, which go by the names of their files.
    has_map: bool = False


GAMES = {
    "deep-rock": Listing("Deep Rock Galactic", "Rival Incursion", "deep_rock", "#f2a93b", has_map=True),
    "zombicide": Listing("Zombicide", "Invader and Dark Side", "zombicide", "#9bd442", has_map=True),
    "dark-sector": Listing("Escape the Dark Sector", "Twisted Tech, Quantum Rift", "dark_sector", "#b596f5"),
    "xcom": Listing("XCOM", "The Board Game, Evolution", "xcom", "#4cc9ea", first_missions=("suppression",)),
}


def load_game(game_id: str) -> AnyGame:
    game: AnyGame = import_module(f"{__name__}.{GAMES[game_id].package}.game").GAME
    return game
