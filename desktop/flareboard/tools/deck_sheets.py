"""A whole deck: listed, written as a sheet, filled from one, and rid of its stand-ins."""

import re
from collections.abc import Container
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

from msgspec import to_builtins
from msgspec.structs import asdict, replace

from flareboard.errors import FlareboardError, did_you_mean
from flareboard.files.catalogue import installed_games
from flareboard.files.sheets import ROWS_SEARCHED_FOR_HEADINGS, Rows, read_sheet, write_sheet
from flareboard.files.spelling import folded, spelt_as
from flareboard.table.components import Box, Component
from flareboard.table.wording import counted
from flareboard.tools.box_editing import BoxEditor, Key
from flareboard.tools.box_table import DOES, BoxTable
from flareboard.tools.deck_comparison import deck_size
from flareboard.tools.sheet_import import Import, heading_of, headings_in, import_of_sheet

Changes = dict[Key, Component]
_ROWS_TO_GUESS_BY = 6


def table_of_deck(box: Box, deck: str) -> BoxTable:
    if (meant := spelt_as(deck, box.decks)) is None:
        choices = did_you_mean(deck, box.decks) or f" Choose from: {', '.join(box.decks)}."
        raise FlareboardError(f'There is no deck "{deck}".{choices}')
    return BoxTable(box, box.decks[meant].section, meant)


def deck_figures(table: BoxTable) -> list[dict[str, Any]]:
    """The deck for JSON, with every field of each card, even one at its default."""
    return [
        {"name": card.name, "copies": card.count, "source": card.source, "effects": [], "id": card_id}
        | {DOES: table.cell(card, DOES, exact=False) if table.lines else ""}
        | to_builtins({name: value for name, value in asdict(card).items() if name != "count"})
        for card_id, card in table.box.cards(table.deck).items()
    ]


def deck_lines(table: BoxTable) -> list[str]:
    return [
        f"{each['copies']:>3} × {each['name']} ({each['source']}): {each[DOES]}".removesuffix(": ")
        for each in deck_figures(table)
    ]


def export_sheet(table: BoxTable, path: Path) -> None:
    rows = [[table.cell(each, column) for column in table.columns] for each in table.components.values()]
    write_sheet(path, table.deck or table.section, [[*map(heading_of, table.columns)], *rows])


def sheet_rows(path: Path, deck: str = "") -> Rows:
    return read_sheet(path, headings_in, deck)


def import_sheet(game_id: str, table: BoxTable, path: Path, *, replaces: bool) -> list[str]:
    """Saves it in My box, and returns a report. Raises FlareboardError, and nothing has then changed."""
    editor = BoxEditor(game_id)
    found = import_of_sheet(editor, table, sheet_rows(path, table.deck))
    if found.problems:
        raise FlareboardError("\n".join([f"{path.name} was not imported.", *found.problems]))
    report = summary(editor.box, found)
    others = others_dropped(editor.box, table.deck, found.components) if replaces else {}
    editor.draft({**found.components, **others})
    if editor.drafts:
        editor.save()
    return [report, deck_size(editor, table.deck)]


def summary(box: Box, found: Import) -> str:
    before = [(key.within(box), after) for key, after in found.components.items()]
    new, same = sum(old is None for old, _ in before), sum(old == after for old, after in before)
    left_out = f" Columns left out: {', '.join(found.left_out)}." if found.left_out else ""
    changed = len(before) - new - same
    return f"{counted(len(before), 'row')}: {new} new, {changed} changed, {same} as before.{left_out}"


def others_dropped(box: Box, deck: str, kept: Container[Key]) -> Changes:
    """Every other card, with no copies."""
    cards = {Key(box.decks[deck].section, card_id): card for card_id, card in box.cards(deck).items()}
    return {key: replace(card, count=0) for key, card in cards.items() if card.count and key not in kept}


def stand_ins_dropped(box: Box, deck: str) -> Changes:
    return {key: card for key, card in others_dropped(box, deck, ()).items() if card.source == "stand-in"}


def likeliest_deck(path: Path, game_id: str, deck: str) -> tuple[str, str]:
    """The game and the deck that read most of a sheet's first rows. In a tie, those that are given."""
    rows = sheet_rows(path, deck)
    start = next((at for at, row in enumerate(rows[:ROWS_SEARCHED_FOR_HEADINGS]) if headings_in(row)), 0)
    sample = [*islice((row for row in rows[start:] if "".join(row).strip()), _ROWS_TO_GUESS_BY + 1)]
    scores: dict[tuple[str, str], tuple[int, ...]] = {}
    for game in dict.fromkeys([game_id, *installed_games()]):
        with suppress(FlareboardError):  # Its My box file is damaged.
            editor = BoxEditor(game)
            for each in editor.box.decks:
                table = table_of_deck(editor.box, each)
                found = import_of_sheet(editor, table, sample)
                known = sum(key.within(editor.box) is not None for key in found.components)
                in_name = len(each) * (each.removesuffix("s") in folded(path.stem))
                fit = -len(found.left_out), len(found.components), known * 2 > len(sample)
                scores[game, each] = *fit, (game, each) == (game_id, deck), in_name, _likeness(table, found)
    return max(scores, key=scores.__getitem__, default=(game_id, deck))


def _likeness(table: BoxTable, found: Import) -> int:
    """The Jaccard index, in percent, of the sheet's words and those of the deck's nearest card."""

    def words(card: Component) -> set[str]:
        return set(re.findall(r"[a-z]+", table.lines.say(card).lower())) if table.lines else set()

    typed = set[str]().union(*map(words, found.components.values()))
    owns = map(words, table.components.values())
    return max((100 * len(typed & own) // len(typed | own) for own in owns if own), default=0)
