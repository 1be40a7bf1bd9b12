"""The `flareboard` command. Qt is imported only by the commands that draw."""

import argparse
import io
import json
import os
import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from flareboard.arguments import command_line_parser
from flareboard.errors import FlareboardError, did_you_mean
from flareboard.files.box_packs import is_box_pack, read_box_pack
from flareboard.files.boxes import box_notice, corrected_box, load_box
from flareboard.files.campaign_packs import is_campaign_file, read_shared_campaign
from flareboard.files.catalogue import list_missions, unreadable_missions
from flareboard.files.ignored_files import ignored_files, ignored_in_my_box
from flareboard.files.save_file import DamagedSaveError
from flareboard.files.saves import check_save, newest_backup
from flareboard.files.writer import to_toml
from flareboard.garbage import collect_garbage_rarely
from flareboard.tools.editing.session import Session
from flareboard.tools.simulate import simulate
from flareboard.tools.targets import Target, at_its_hardest, resolve_target, settings_with_rulings

FAILED = 1
INTERRUPTED = 130

Arguments = argparse.Namespace


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        return carry_out(sys.argv[1:] if arguments is None else arguments)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        return FAILED
    except Exception as error:
        if os.environ.get("FLAREBOARD_DEBUG"):
            raise
        print(_explanation(error), file=sys.stderr)
        return FAILED


def carry_out(arguments: Sequence[str]) -> int:
    collect_garbage_rarely()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy's threads spin as they wait for a busy core.
    asked = command_line_parser().parse_args(_with_command(arguments))
    try:
        return COMMANDS[asked.command](asked) or 0
    except DamagedSaveError as damage:
        if newest_backup(damage.path) is None:
            raise
        advice = "To restore its backup, open it in the Flareboard window."
        raise FlareboardError(f"{damage} {advice}") from damage


def _explanation(error: Exception) -> str:
    if isinstance(error, FlareboardError):
        return str(error)
    return (
        f"Flareboard met an unexpected error ({type(error).__name__}: {error}). "
        "Set FLAREBOARD_DEBUG=1 for details."
    )


def _with_command(arguments: Sequence[str]) -> list[str]:
    """`open` may be left out."""
    if not arguments:
        return ["open"]
    first = arguments[0]
    if first in (*COMMANDS, "-h", "--help", "--version"):
        return list(arguments)
    if first.isalpha() and not Path(first).exists():
        raise FlareboardError(f'There is no command or file "{first}".{did_you_mean(first, COMMANDS)}')
    return ["open", *arguments]


# The commands


def _open(asked: Arguments) -> int:
    if asked.edit and asked.target is None:
        raise FlareboardError("--edit needs a mission: its id, or the path of its file.")
    if asked.way and (asked.edit or asked.target is None):
        raise FlareboardError("--way needs a mission or a save to play, and no --edit.")
    try:
        return _open_window(asked)
    except DamagedSaveError as damage:
        from flareboard.ui.app import run
        from flareboard.ui.base.startup import has_screen

        if asked.edit or asked.screenshot or not has_screen() or newest_backup(damage.path) is None:
            raise
        return run(damage.path, asked.size)  # At home, which offers the backup.


def _open_window(asked: Arguments) -> int:
    target: Target | Session | Path | None = None
    if asked.target is not None and asked.edit:
        target = Session.open(asked.target)
    elif asked.target is not None:
        path = Path(asked.target)
        is_offered = not asked.screenshot and (is_box_pack(path) or is_campaign_file(path))
        target = path if is_offered else _target(asked)
    from flareboard.ui.app import run

    return run(target, asked.size, asked.screenshot, asked.way)


def _missions(asked: Arguments) -> None:
    from flareboard.tools import reports

    entries = list_missions()
    figures = [{"id": e.id, "game": e.game, "title": e.title, "level": e.level} for e in entries]
    _print_report(asked, figures, reports.mission_list(entries))
    for unreadable in unreadable_missions():
        print(f"Left out: {unreadable.problem}", file=sys.stderr)
    for notice in ignored_files():
        print(notice, file=sys.stderr)


def _show(asked: Arguments) -> None:
    target = resolve_target(asked.target)
    print(to_toml(target.position or target.setup.mission), end="")


def _check(asked: Arguments) -> None:
    from flareboard.tools import reports

    if is_box_pack(path := Path(asked.target)):
        from flareboard.tools.box_sharing.parts import summary

        _print_lines(summary(read_box_pack(path)))
        return
    if is_campaign_file(path):
        _print_lines(reports.campaign_lines(read_shared_campaign(path)))
        return
    target = _target(asked)
    if target.kind == "save" and target.path:
        check_save(target.path)
    _print_lines(reports.checked(target))
    for doubt in [*reports.doubts(target), *ignored_in_my_box()]:
        print(doubt, file=sys.stderr)


def _render(asked: Arguments) -> None:
    if asked.out.suffix.lower() not in (".png", ".pdf"):
        raise FlareboardError(f"{asked.out} must end in .png or .pdf.")
    target = _target(asked)
    from flareboard.ui.screens.editor.sheet.page import render

    render(target, asked.out)


def _simulate(asked: Arguments) -> None:
    from flareboard.tools import reports
    from flareboard.tools.photo_cards import untold_notes

    target = _target(asked, easiest=asked.easiest, hardest=asked.hardest)
    if asked.ruling and target.kind == "save":
        raise FlareboardError("--ruling does not apply to a save, which keeps its own rulings.")
    settings = settings_with_rulings(target.setup.game, dict(asked.ruling))
    tally = simulate(target, asked.games, asked.seed, asked.player, settings=settings, save=asked.save)
    _print_report(asked, reports.tally_figures(tally), reports.tally_lines(tally))
    for note in untold_notes(target.setup.box):
        print(note, file=sys.stderr)


def _playtest(asked: Arguments) -> None:
    from flareboard.tools import playtest_words as words
    from flareboard.tools.editing.kits import has_map
    from flareboard.tools.playtest import playtest

    target = _target(asked, easiest=asked.easiest, hardest=asked.hardest)
    if target.kind != "mission":
        raise FlareboardError(f'Only a mission can be playtested. Use "simulate" for a {target.kind}.')
    settings = settings_with_rulings(target.setup.game, dict(asked.ruling))
    report = playtest(target.setup, asked.games, asked.seed, settings=settings)
    on_map = has_map(target.setup.game.id)
    _print_report(asked, words.figures(report, on_map=on_map), words.lines(report, on_map=on_map))


def _win_table(asked: Arguments) -> None:
    from flareboard.tools import win_table

    missions = win_table.missions_meant(asked.missions)
    rows, width = win_table.win_table(missions, asked.games, asked.seed), max(map(len, missions))
    if asked.json:
        _print_json([win_table.figures(row) for row in rows])
        return
    print(win_table.heading(width))
    for row in rows:
        print(win_table.line(row, width), flush=True)


def _surprise(asked: Arguments) -> None:
    from flareboard.tools.surprise import checked_wish, surprise

    wish = checked_wish(asked.game, asked.seed, asked.objective, asked.size, asked.difficulty)
    print(to_toml(surprise(wish).setup.mission), end="")


def _query(asked: Arguments) -> None:
    from flareboard.tools.positions import open_position

    table = open_position(asked.position, dict(asked.ruling))
    questions: dict[str, Callable[[], object]] = {
        "range": lambda: table.range(asked.A, asked.B),
        "sight": lambda: table.sight(asked.A),
        "reach": lambda: table.reach(asked.A),
        "route": lambda: table.route(asked.A),
        "activate": table.activate,
    }
    _print_json(questions[asked.question]())


def _box(asked: Arguments) -> None:
    from flareboard.tools import deck_sheets

    is_import = asked.task == "import"
    box = corrected_box(asked.game) if is_import else load_box(asked.game)
    table = deck_sheets.table_of_deck(box, asked.deck)
    if is_import:
        _print_lines(deck_sheets.import_sheet(asked.game, table, asked.file, replaces=asked.replace))
        return
    if notice := box_notice(asked.game):
        print(notice, file=sys.stderr)
    if asked.task == "export":
        deck_sheets.export_sheet(table, asked.out)
    else:
        _print_report(asked, deck_sheets.deck_figures(table), deck_sheets.deck_lines(table))


def _trace(asked: Arguments) -> None:
    from flareboard.tools.tracing.deep_rock.command import trace

    traced = trace(asked.picture, asked.corners, asked.example, asked.page)
    _print_report(asked, traced._asdict(), traced.lines())


def _benchmark(asked: Arguments) -> int:
    from flareboard.benchmark.runner import run

    missions = [resolve_target(mission).setup.mission_id for mission in asked.missions]
    return run(missions, asked.json, asked.only)


COMMANDS: dict[str, Callable[[Arguments], int | None]] = {
    "open": _open,
    "missions": _missions,
    "show": _show,
    "check": _check,
    "render": _render,
    "simulate": _simulate,
    "playtest": _playtest,
    "win-table": _win_table,
    "surprise": _surprise,
    "query": _query,
    "box": _box,
    "trace": _trace,
    "benchmark": _benchmark,
}


def _target(asked: Arguments, *, easiest: bool | None = None, hardest: bool = False) -> Target:
    wanted = {field: [pick for pick in picks.split(",") if pick] for field, picks in asked.set}
    target = resolve_target(asked.target, wanted, easiest=easiest)
    if hardest and target.kind == "mission":
        target = replace(target, setup=at_its_hardest(target.setup, wanted))
    if target.kind == "mission" and (notice := box_notice(target.setup.game.id)):
        print(notice, file=sys.stderr)
    return target


def _print_report(asked: Arguments, figures: object, lines: Sequence[str]) -> None:
    print(json.dumps(figures) if asked.json else "\n".join(lines))


def _print_json(value: object) -> None:
    print(json.dumps(value))


def _print_lines(lines: Sequence[str]) -> None:
    print("\n".join(lines))
