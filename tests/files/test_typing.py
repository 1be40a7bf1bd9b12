"""Missions, components and positions of every game read the same however they were typed or saved."""

import os
import re
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from flareboard.cli import main
from flareboard.errors import FlareboardError
from flareboard.files.boxes import box_doubts, box_notice, corrected_box, shipped_box
from flareboard.files.catalogue import read_mission, shipped_missions, shipped_paths
from flareboard.files.my_box import my_box_file
from flareboard.files.writer import to_toml, write_toml
from flareboard.games import GAMES
from flareboard.tools.positions import open_position
from tests.games.zombicide.test_positions import POSITION as ZONES

HEXES = (Path(__file__).parents[1] / "samples/position.toml").read_text(encoding="utf-8")
WAYS_TO_SAVE = {
    "byte order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-be"),
    "Windows": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "old Mac": lambda text: text.replace("\n", "\r").encode(),
    "trailing spaces": lambda text: text.replace("\n", " \t\n").encode(),
    "blank lines": lambda text: re.sub(r"^(?=\[|\w+ =)", "\n\n", text, flags=re.MULTILINE).encode(),
    "capital keys": lambda text: re.sub(
        r"^\w+ =", lambda key: key[0].upper(), text, flags=re.MULTILINE
    ).encode(),
}


def type_my_box(game_id, content):
    my_box_file(game_id).parent.mkdir(exist_ok=True)
    my_box_file(game_id).write_bytes(content)


def retyped(game_id, section, key, old, new):
    """Puts one of our components into My box, with one name in it typed differently."""
    text = to_toml({section: {key: msgspec.to_builtins(getattr(shipped_box(game_id), section)[key])}})
    assert f'"{old}"' in text
    type_my_box(game_id, text.replace(f'"{old}"', f'"{new}"').encode())


@pytest.mark.parametrize("game_id", GAMES)
def test_missions_and_components(game_id, tmp_path):
    mission = replace([*shipped_missions(game_id).values()][-1], title="Café – “Zoë”")
    box = shipped_box(game_id)
    decks = {key: replace(deck, name="Pioche épaisse") for key, deck in box.decks.items()}
    for way, saved in WAYS_TO_SAVE.items():
        (tmp_path / "mission.toml").write_bytes(saved(to_toml(mission)))
        type_my_box(game_id, saved(to_toml({"decks": decks, "dice": box.dice})))
        assert read_mission(tmp_path / "mission.toml") == mission, way
        assert corrected_box(game_id) == replace(box, decks=decks), way


@pytest.mark.parametrize("text", [HEXES, ZONES], ids=["hexes", "zones"])
def test_positions(text, tmp_path):
    expected = open_position(text).activate()
    for way, saved in WAYS_TO_SAVE.items():
        (tmp_path / "position.toml").write_bytes(saved(f"# Café\n{text}"))
        assert open_position(tmp_path / "position.toml").activate() == expected, way


@pytest.mark.parametrize("mission_id", ["deep-rock/rival-01", "zombicide/crossover-03", "xcom/annihilation"])
def test_a_copy_of_a_mission_is_shown_as_it_was_written(mission_id, tmp_path, capsys):
    main(["show", mission_id])
    (path := tmp_path / "copy.toml").write_text(shown := capsys.readouterr().out, encoding="utf-8")
    main(["show", str(path)])
    assert capsys.readouterr().out == shown


def test_a_zones_letter_may_be_in_the_other_case():
    typed = ZONES.replace('at = "a"', 'at = "A"').replace("d = ", "D = ").replace("worker", "Worker")
    assert open_position(typed).activate() == open_position(ZONES).activate()
    assert open_position(typed).sight("A") == ["b", "c"]


def test_a_misspelt_face_is_found_even_if_it_is_never_rolled():
    with pytest.raises(FlareboardError, match='in dice: "seven" is not known here'):
        open_position(f'dice = ["seven"]{ZONES}')


NAMES_IN_COMPONENTS = [
    ("deep-rock", "dwarves", "scout", "boomstick"),
    ("deep-rock", "decks", "events", "events"),
    ("zombicide", "skills", "plus-1-die-combat", "combat"),
    ("zombicide", "survivors", "baraka", "plus-1-action"),
    ("dark-sector", "decks", "items", "items"),
    ("xcom", "dice", "xcom", "success"),
]


@pytest.mark.parametrize(("game_id", "section", "key", "name"), NAMES_IN_COMPONENTS)
def test_a_name_in_a_component_may_be_in_capitals_but_not_misspelt(game_id, section, key, name):
    retyped(game_id, section, key, name, name.upper())
    assert corrected_box(game_id) == shipped_box(game_id)
    retyped(game_id, section, key, name, f"{name}x")
    told = box_notice(game_id) or box_doubts(game_id)[0]
    assert re.search(f'"{name}x".* Did you mean "{name}"', told)
    assert re.search(rf"{game_id}\.toml.*[Ll]ine \d", told)


def test_a_name_that_is_needed_may_not_be_empty():
    type_my_box("dark-sector", b'[decks.items]\nname = "Items"\nsection = ""')
    with pytest.raises(FlareboardError, match='in decks > items > section: "" is not known'):
        corrected_box("dark-sector")


def test_a_component_that_is_given_twice_is_not_dropped():
    type_my_box("xcom", b'[conditions.dazed]\nname = "A"\n[conditions.Dazed]\nname = "B"')
    with pytest.raises(FlareboardError, match="given twice"):
        corrected_box("xcom")


def test_names_that_no_rule_checks_may_be_in_the_other_case_too(tmp_path):
    ours = shipped_missions("deep-rock")["deep-rock/first-mission"]
    lessons = [
        replace(each, until=each.until.lower(), spaces=[space.lower() for space in each.spaces])
        for each in ours.lessons
    ]
    board = replace(ours.board, without=tuple(space.lower() for space in ours.board.without))
    write_toml(path := tmp_path / "mission.toml", replace(ours, lessons=lessons, board=board))
    assert read_mission(path) == ours


def test_check_points_out_the_typos_in_a_lesson_and_accepts_the_mission(tmp_path, capsys):
    ours = shipped_missions("zombicide")["zombicide/first-mission"]
    lesson = replace(ours.lessons[0], until="EndTrun", command="serach", spaces=["Z99"])
    write_toml(path := tmp_path / "mission.toml", replace(ours, lessons=[lesson]))
    assert main(["check", str(path)]) == 0
    until, space, command = capsys.readouterr().err.splitlines()
    assert until == f'{path}, in lesson 1: Nothing called "EndTrun" turns the page. Did you mean "EndTurn"?'
    assert 'There is no space "Z99".' in space
    assert command.endswith('Did you mean "search"?')


@pytest.mark.parametrize("game_id", GAMES)
def test_our_own_lessons_raise_no_doubt(game_id, capsys):
    assert main(["check", f"{game_id}/first-mission"]) == 0
    assert capsys.readouterr().err == ""


def test_a_misspelt_name_in_a_mission_is_found_by_its_line(tmp_path):
    lines = shipped_paths()["xcom/suppression"].read_text(encoding="utf-8").splitlines()
    number = next(number for number, line in enumerate(lines, 1) if '"sectoid"' in line)
    (path := tmp_path / "plan.toml").write_text("\n".join(lines).replace('"sectoid"', '"sectiod"'), "utf-8")
    with pytest.raises(
        FlareboardError, match=rf'plan\.toml: .* Did you mean "sectoid"\? \(Line {number}\.\)'
    ):
        read_mission(path)


def test_what_could_not_be_read_back_is_not_written(tmp_path):
    plan = replace(shipped_missions("xcom")["xcom/suppression"], briefing="a" * 100_001)
    with pytest.raises(FlareboardError, match="briefing: This text is too long"):
        write_toml(tmp_path / "plan.toml", plan)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such pipes")
def test_a_pipe_is_not_waited_for(tmp_path):
    os.mkfifo(path := tmp_path / "pipe.toml")
    with pytest.raises(FlareboardError, match="it is no file"):
        read_mission(path)
