"""The grammar of the command line."""

import re
from argparse import Action, ArgumentParser, ArgumentTypeError
from pathlib import Path
from typing import NoReturn, get_args

from flareboard.errors import FlareboardError
from flareboard.table.state import Way
from flareboard.tools.simulate import PlayerName

SHORTEST_SIDE, LONGEST_SIDE = 200, 8192

_QUESTIONS = {
    "range": ("the range from A to B", "AB"),
    "sight": ("the spaces seen from A", "A"),
    "reach": ("where the figure on A could end one move", "A"),
    "route": ("where the enemy on A would stop and dig until it could attack", "A"),
    "activate": ("the table after every enemy has activated once", ""),
}


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise FlareboardError(f'{self.prog}: {message}. Try "{self.prog} --help".')


class _PrintVersion(Action):
    def __call__(self, parser: ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version  # Slow to import, so not at every launch.

        print(f"Flareboard {version('flareboard')}")
        parser.exit()


def command_line_parser() -> ArgumentParser:
    parser = _Parser(
        prog="flareboard",
        description="A board and miniature tracker for playing co-operative board games solo.",
        epilog='With no command, it opens the home screen. "flareboard FILE" opens that file.',
    )
    parser.add_argument("--version", action=_PrintVersion, nargs=0, help="print the version and exit")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, purpose, add_arguments in (
        ("open", "open the window on a mission, position or save", _open_arguments),
        ("missions", "list the missions", _add_json),
        ("show", "print a mission as a mission file", _add_target),
        ("check", "validate a mission, position or save, and summarise it", _add_target_and_choices),
        ("render", "draw a mission's sheet or a save's board", _render_arguments),
        ("simulate", "play whole games without a screen", _simulate_arguments),
        ("playtest", "play a mission many times on all cores, and sum it up", _playtest_arguments),
        ("win-table", "measure how often the autopilot wins each mission", _win_table_arguments),
        ("surprise", "make a new mission, and print it as a mission file", _surprise_arguments),
        ("query", "ask a question about a position", _query_arguments),
        ("box", "show a deck, or move it to or from a sheet", _box_arguments),
        ("trace", "read a cave from a picture of its page", _trace_arguments),
        ("benchmark", "measure speed and memory on this computer", _benchmark_arguments),
    ):
        add_arguments(commands.add_parser(name, help=purpose, description=f"{purpose.capitalize()}."))
    return parser


def _open_arguments(command: ArgumentParser) -> None:
    _add_target(command, optional=True)
    _add_choices(command)
    command.add_argument("--way", choices=get_args(Way), help="on screen, beside the box, or the Tracker")
    command.add_argument("--edit", action="store_true", help="open the mission in the editor")
    command.add_argument("--size", type=_size, metavar="1366x768", help="the window's size")
    command.add_argument("--screenshot", type=Path, metavar="OUT.png", help="save the window, and exit")


def _render_arguments(command: ArgumentParser) -> None:
    _add_target_and_choices(command)
    command.add_argument("-o", "--out", type=Path, required=True, help="a .png or .pdf file to write")


def _simulate_arguments(command: ArgumentParser) -> None:
    _playtest_arguments(command, games=1)
    command.add_argument("--player", choices=get_args(PlayerName), default="autopilot", help="who decides")
    command.add_argument("--save", type=Path, metavar="FILE", help="write the last game as a save")


def _playtest_arguments(command: ArgumentParser, games: int = 100) -> None:
    _add_target_and_choices(command)
    _add_rulings(command)
    _add_games(command, games, "how many to play")
    _add_difficulty(command)
    _add_json(command)


def _win_table_arguments(command: ArgumentParser) -> None:
    command.add_argument("missions", nargs="*", metavar="ID", help="of a mission or a game; by default, all")
    _add_games(command, 40, "in each column")
    _add_json(command)


def _surprise_arguments(command: ArgumentParser) -> None:
    command.add_argument("game", metavar="GAME", help="the id of a game that has a map")
    command.add_argument("--seed", type=int, default=0, metavar="S", help="which mission (default 0)")
    command.add_argument("--objective", metavar="KIND", help="by default, the seed picks one")
    command.add_argument("--size", default="medium", help="small, medium (the default) or large")
    command.add_argument("--difficulty", metavar="LEVEL", help="easy, normal or hard; by default, any")


def _trace_arguments(command: ArgumentParser) -> None:
    command.add_argument("picture", type=Path, metavar="PICTURE", help="a photo, scan, screenshot or PDF")
    meaning = "the middles of A1, A15, O1 and O15, in pixels; by default they are found"
    command.add_argument("--corners", type=_pixel, nargs=4, metavar="X,Y", help=meaning)
    meaning = "such as deposit=B7; it is remembered for later pages"
    command.add_argument(
        "--example", type=_pair, action="append", default=[], metavar="KIND=SPACE", help=meaning
    )
    command.add_argument("--page", type=_count, default=1, metavar="N", help="of a PDF (default 1)")
    _add_json(command)


def _benchmark_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("missions", nargs="*", metavar="ID", help="by default, one mission of each game")
    parser.add_argument(
        "--only", action="append", default=[], metavar="PART", help="such as launch or routes"
    )
    _add_json(parser)


def _query_arguments(command: ArgumentParser) -> None:
    command.add_argument("position", metavar="POSITION", help="the path of a position")
    questions = command.add_subparsers(dest="question", metavar="QUESTION", required=True)
    for name, (purpose, spaces) in _QUESTIONS.items():
        question = questions.add_parser(name, help=purpose)
        for space in spaces:
            question.add_argument(space, help="a space, such as 1,7 on hexes or c on zones")
        _add_rulings(question)


def _box_arguments(command: ArgumentParser) -> None:
    tasks = command.add_subparsers(dest="task", metavar="TASK", required=True)
    show = tasks.add_parser("show", help="list a deck as new games get it")
    export = tasks.add_parser("export", help="write a deck as a sheet")
    import_ = tasks.add_parser("import", help="add a sheet's cards to My box, or change those so named")
    for task in (show, export, import_):
        task.add_argument("game", metavar="GAME", help="a game's id, such as deep-rock")
        task.add_argument("deck", metavar="DECK", help="a deck's id, such as events")
    _add_json(show)
    export.add_argument("-o", "--out", type=Path, required=True, help="a .csv or .xlsx file to write")
    import_.add_argument("file", type=Path, metavar="FILE", help="a CSV, xlsx or ods sheet")
    import_.add_argument("--replace", action="store_true", help="give every other card 0 copies")


def _add_target(command: ArgumentParser, *, optional: bool = False) -> None:
    meaning = "a mission's id, or the path of a mission, pack, position or save"
    command.add_argument("target", metavar="TARGET", nargs="?" if optional else None, help=meaning)


def _add_target_and_choices(command: ArgumentParser) -> None:
    _add_target(command)
    _add_choices(command)


def _add_choices(command: ArgumentParser) -> None:
    meaning = 'a choice of the set-up screen; "check" lists them'
    command.add_argument("--set", type=_pair, action="append", default=[], metavar="FIELD=A,B", help=meaning)


def _add_games(command: ArgumentParser, usual: int, meaning: str) -> None:
    meaning = f"{meaning} (default {usual})"
    command.add_argument("--games", type=_count, default=usual, metavar="N", help=meaning)
    command.add_argument("--seed", type=int, default=0, metavar="S", help="the first game's seed (default 0)")


def _add_difficulty(command: ArgumentParser) -> None:
    either = command.add_mutually_exclusive_group()
    for setting in ("easiest", "hardest"):
        either.add_argument(
            f"--{setting}", action="store_true", help=f"the {setting} setting, not the usual one"
        )


def _add_rulings(command: ArgumentParser) -> None:
    meaning = "another reading of a point that the rules leave open"
    command.add_argument(
        "--ruling", type=_pair, action="append", default=[], metavar="ID=READING", help=meaning
    )


def _add_json(command: ArgumentParser) -> None:
    command.add_argument("--json", action="store_true", help="print JSON")


def _pair(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise ArgumentTypeError(f'"{text}" is not of the form NAME=VALUE')
    return name, value


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f'"{text}" is not a whole number from 1 up')
    return int(text)


def _pixel(text: str) -> tuple[float, float]:
    if not (pixel := re.fullmatch(r"(\d{1,6}(?:\.\d+)?), ?(\d{1,6}(?:\.\d+)?)", text)):
        raise ArgumentTypeError(f'"{text}" is not a pixel such as 2184,762')
    return float(pixel[1]), float(pixel[2])


def _size(text: str) -> tuple[int, int]:
    size = re.fullmatch(r"(\d+)[xX×](\d+)", text)
    if not size or not all(SHORTEST_SIDE <= int(side) <= LONGEST_SIDE for side in size.groups()):
        raise ArgumentTypeError(
            f'"{text}" is not a size such as 1366x768, with sides from {SHORTEST_SIDE} to {LONGEST_SIDE}'
        )
    return int(size[1]), int(size[2])
