import csv
import json
from unicodedata import normalize
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
import xlsxwriter
from msgspec.structs import replace

from flareboard.cli import main
from flareboard.files.catalogue import installed_games, load_box, shipped_box
from flareboard.files.my_box import my_box_file
from flareboard.limits import MOST_SHEET_BYTES, MOST_SHEET_ROWS
from flareboard.tools.box_editing import BoxEditor
from flareboard.tools.deck_sheets import export_sheet, sheet_rows, table_of_deck
from flareboard.tools.sheet_import import import_of_sheet

PLAIN = 'name,copies,does\nRumble,3,swarm +2\nSeñor Grunt,2,"2 Grunts at exit 1, activate"\n'
AWKWARD_NAMES = ["=1+1", "+1", "-x", "@a", "'Tis", "'=2", "''+3", "007", "1-3", "1e5", "TRUE", 'A "b", c; d']


def box(*arguments):
    return main(["box", arguments[0], "deep-rock", "events", *map(str, arguments[1:])])


def own_cards(capsys):
    capsys.readouterr()
    assert box("show", "--json") == 0
    return [card for card in json.loads(capsys.readouterr().out) if card["copies"]]


def write_xlsx(path, rows):
    with xlsxwriter.Workbook(path) as book:
        book.add_worksheet("Notes").write("A1", "Bought in May")
        sheet = book.add_worksheet("Cards")
        for number, row in enumerate(rows):
            sheet.write_row(number + 2, 1, row)


def write_ods(path, rows, repeats=""):
    cell = '<table:table-cell office:value-type="string" {}><text:p>{}</text:p></table:table-cell>'
    cells = ("".join(cell.format(repeats, each) for each in row) for row in rows)
    table = "".join(f"<table:table-row>{each}</table:table-row>" for each in cells)
    padding = '<table:table-row table:number-rows-repeated="1048000"><table:table-cell/></table:table-row>'
    with ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", f'<a><table:table table:name="A">{table}{padding}</table:table></a>')


@pytest.mark.parametrize("game_id", installed_games())
def test_every_shipped_deck_comes_back_unchanged_even_over_corrections(game_id, tmp_path):
    ours, editor = shipped_box(game_id), BoxEditor(game_id)
    for deck in ours.decks:
        table = table_of_deck(ours, deck)
        for name in ("deck.csv", "deck.xlsx"):
            export_sheet(table, tmp_path / name)
        rows = sheet_rows(tmp_path / "deck.csv")
        assert rows == sheet_rows(tmp_path / "deck.xlsx")
        exported = import_of_sheet(editor, table, rows).components
        assert {key.id: card for key, card in exported.items()} == ours.cards(deck)
        editor.draft({key: replace(card.as_yours(), count=9, text="?") for key, card in exported.items()})
        table.box = editor.box
        assert import_of_sheet(editor, table, rows).components == exported


@pytest.mark.parametrize(
    "write",
    [
        lambda path: path.write_bytes(normalize("NFD", f"{PLAIN}Total,5,\n").encode()),
        lambda path: path.write_bytes(
            "sep=;\r\nMy deck;;\r\n;;\r\nDoes ;NAME;Qty\r\nSWARM +2;Rumble;3,0\r\n;;\r\n"
            "2 grunts at exit 1, activate;Señor Grunt;2\r\n".encode("cp1252")
        ),
        lambda path: path.write_bytes(PLAIN.replace(",", "\t").replace("\t a", ", a").encode("utf-16")),
        lambda path: write_xlsx(path, [[int(c) if c.isdigit() else c for c in row] for row in plain_rows()]),
        lambda path: write_ods(path, plain_rows()),
        lambda path: path.write_bytes(f"```csv\n{PLAIN}```\n".encode()),
    ],
)
def test_a_sheet_gives_the_same_deck_however_it_was_saved(write, tmp_path, capsys):
    write(path := tmp_path / "deck")
    assert box("import", path, "--replace") == 0
    grunts = [{"do": "spawn", "kind": "grunt", "count": 2, "exit": 1}, {"do": "activate"}]
    assert [[card[key] for key in ("name", "copies", "source", "effects")] for card in own_cards(capsys)] == [
        ["Rumble", 3, "yours", [{"do": "advance-swarm", "by": 2}]],
        ["Señor Grunt", 2, "yours", grunts],
    ]


def plain_rows():
    return list(csv.reader(PLAIN.splitlines()))


def test_a_row_changes_the_card_of_its_name_and_only_changed_figures_become_yours(tmp_path):
    (one_id, one), (other_id, other), *_ = shipped_box("deep-rock").events.items()
    rows = f"name,copies,does,source\n{one.name.upper()},7,,stand-in\n{other.name},,swarm +9,stand-in\n"
    (path := tmp_path / "deck.csv").write_text(rows + "Twin,1,,\nTwin,2,activate,printed\n")
    assert box("import", path) == box("import", path) == 0
    events = load_box("deep-rock").events
    assert events[one_id] == replace(one, count=7)
    assert (events[other_id].source, events[other_id].count, events[other_id].text) == (
        "yours",
        other.count,
        "",
    )
    assert [(card.count, card.source) for card in events.values() if card.name == "Twin"] == [
        (1, "yours"),
        (2, "yours"),
    ]


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_names_stay_text_and_come_back_as_typed(suffix, tmp_path, capsys):
    editor, path = BoxEditor("deep-rock"), tmp_path / f"deck{suffix}"
    table = table_of_deck(editor.box, "events")
    editor.add_all("events", [table.component({"name": name, "text": name}) for name in AWKWARD_NAMES])
    export_sheet(table_of_deck(editor.box, "events"), path)
    if suffix == ".csv":
        names = [row[0] for row in csv.reader(path.read_text("utf-8-sig").splitlines())]
        assert {"'=1+1", "'+1", "'-x", "'@a", "'007", "'1-3", "'Tis"} < {*names}
    else:
        assert b"<f>" not in ZipFile(path).read("xl/worksheets/sheet1.xml")
    assert box("import", path) == 0
    mine = [(card["name"], card["text"]) for card in own_cards(capsys) if card["source"] == "yours"]
    assert mine == [(name, name) for name in AWKWARD_NAMES]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            f"{PLAIN}\nTypo,2,2 Grunds\n",
            'Row 5, column "does": "Grunds" is not understood here. Did you mean',
        ),
        (f"{PLAIN}Half,1.5,\n", 'Row 4, column "copies": "1.5" is not a whole number.'),
        (f"{PLAIN}Less,-1,\n", 'Row 4, column "copies": It must be from 0 to 999'),
        (f"{PLAIN},2,activate\n", 'Row 4, column "name": It needs a name.'),
        (f"{PLAIN}Sum,1,#NAME?\n", 'Row 4, column "does": The spreadsheet took it for a formula'),
        (f"{PLAIN}Split,1,swarm +1,activate\n", 'Row 4, column 4: "activate" has no heading.'),
        (f'{PLAIN}"Open,1,activate\nLost,1,activate\n', "Row 4: a quotation mark is not closed"),
        ("name,copis\nA,2\n", 'there is no column "copis". Did you mean "copies"?'),
        ("name,copies,qty\nA,2,3\n", 'two columns hold "copies"'),
        ("Rumble,3,swarm +2\n", 'No column is headed "name"'),
        ("name\n", "no row below the headings"),
        pytest.param("name\n" + "A\n" * (MOST_SHEET_ROWS + 1), "the limit is 5,000", id="too long"),
    ],
)
def test_a_bad_sheet_is_explained_and_changes_nothing(text, message, tmp_path, capsys):
    (path := tmp_path / "deck.csv").write_text(text, "utf-8")
    assert box("import", path, "--replace") == 1
    assert message in capsys.readouterr().err
    assert not my_box_file("deep-rock").exists()


def test_a_formula_that_was_never_worked_out_is_its_text(tmp_path):
    with xlsxwriter.Workbook(path := tmp_path / "deck.xlsx") as book:
        (sheet := book.add_worksheet()).write_row("A1", ["name", "copies"])
        sheet.write_formula("A2", "=1+1", value="")
        sheet.write_formula("B2", "=2+3", value=5)
    assert sheet_rows(path)[1] == ["=1+1", "5"]


def write_far_cell(path):
    with xlsxwriter.Workbook(path) as book:
        sheet = book.add_worksheet()
        sheet.write("A1", "name")
        sheet.write("XFD1048576", "x")


def write_padded(path):
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * (MOST_SHEET_BYTES + 1))


@pytest.mark.parametrize(
    ("write", "message"),
    [
        (write_far_cell, "reaches to row 1,048,576 and column 16,384"),
        (write_padded, "too large unpacked"),
        (lambda path: write_ods(path, [["x"]], 'table:number-columns-repeated="99999999"'), "the limit is"),
        (lambda path: path.write_bytes(b"PK\x03\x04 cut short"), "is damaged"),
    ],
)
def test_a_small_workbook_that_would_fill_the_memory_is_refused(write, message, tmp_path, capsys):
    write(path := tmp_path / "deck.xlsx")
    assert box("import", path) == 1
    assert message in capsys.readouterr().err


def test_a_photo_stays_untold_until_its_row_says_what_it_does():
    table = table_of_deck(shipped_box("deep-rock"), "events")
    photo = table.component({"name": "Photo", "art": "own-0123456789abcdef~whole-card", "does": ""})
    assert (photo.untold, table.cell(photo, "does")) == (True, "")
    assert table.component({"count": "2", "does": ""}, photo).untold
    assert not table.component({"does": "nothing"}, photo).untold
