import json
import subprocess
import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from flareboard import cli
from flareboard.files.home import missions_folder
from tests.toy import CHASE

pytestmark = pytest.mark.usefixtures("toy")


@pytest.fixture
def succeed(capsys):
    """Runs a command that must succeed, and returns what it printed."""

    def run(*words):
        status = cli.main([str(word) for word in words])
        printed = capsys.readouterr()
        assert (status, printed.err) == (0, "")
        return printed.out

    return run


@pytest.fixture
def position(tmp_path):
    path = tmp_path / "position.toml"
    path.write_text('game = "toy"\nmap = "...."\nwolves = 1\ndice = ["bite", "bite"]\n')
    return path


@pytest.fixture
def window(monkeypatch):
    run = Mock(return_value=0)
    monkeypatch.setitem(sys.modules, "flareboard.ui.app", SimpleNamespace(run=run))
    return run


def test_missions_are_listed(succeed):
    assert succeed("missions") == "toy/first-mission  A stroll\ntoy/chase          Café chase (Easy)\n"
    listed = json.loads(succeed("missions", "--json"))
    assert listed[1] == {"id": "toy/chase", "game": "toy", "title": "Café chase", "level": "Easy"}


def test_a_bad_mission_of_the_players_is_named_and_the_rest_are_listed(capsys):
    missions_folder().mkdir()
    (missions_folder() / "bad.toml").write_text("title = ")
    assert cli.main(["missions", "--json"]) == 0
    printed = capsys.readouterr()
    assert len(json.loads(printed.out)) == 2
    assert "bad.toml is not valid TOML" in printed.err


def test_a_shown_mission_checks_like_the_original(succeed, tmp_path):
    copy = tmp_path / "copy.toml"
    copy.write_text(succeed("show", "toy/chase"), encoding="utf-8")
    assert succeed("check", copy) == succeed("check", "toy/chase")
    assert succeed("check", copy) == "Café chase\nGame: Toy\nLevel: Easy\n12 spaces\nSet-up: health=9\n"


def test_one_seed_gives_one_result(succeed):
    def figures(seed):
        return json.loads(succeed("simulate", "toy/chase", "--games", 20, "--seed", seed, "--json"))

    first = figures(0)
    assert first == figures(0) != figures(100)
    assert first["games"] == first["won"] + first["lost"] == 20
    assert first["causes_of_loss"] == {"The wolves caught the runner.": first["lost"]}


@pytest.mark.parametrize(
    ("options", "health"), [([], "3"), (["--easiest"], "9"), (["--set", "health=1"], "1")]
)
def test_simulate_saves_its_last_game_with_the_setting_played(succeed, tmp_path, options, health):
    save = tmp_path / "last game"
    assert succeed("simulate", "toy/first-mission", "--save", save, *options).startswith("Played 1: 1 won")
    ending = f"health={health}\nSaved in round 2, after decision 2. Won: The runner is home.\n"
    assert succeed("check", save).endswith(ending)


def test_commands_that_read_a_save_leave_it_alone(succeed, tmp_path):
    save = tmp_path / "game.flareboard"
    succeed("simulate", "toy/chase", "--player", "random", "--save", save)
    before = save.read_bytes(), save.stat().st_mtime_ns
    for command in ("check", "show", "simulate"):
        succeed(command, save)
    assert (save.read_bytes(), save.stat().st_mtime_ns) == before


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("range 1 4", 3),
        ("sight 2", [0, 1, 3, 4]),
        ("reach 0", [1, 2]),
        ("activate", {"map": "....", "figures": [{"kind": "runner", "health": 1}]}),
        ("activate --ruling bites=one", {"map": "....", "figures": [{"kind": "runner", "health": 2}]}),
    ],
)
def test_a_query_is_answered_in_json(succeed, position, question, answer):
    assert json.loads(succeed("query", position, *question.split())) == answer


def test_no_command_opens_the_home_screen(succeed, window):
    succeed()
    window.assert_called_once_with(None, None, None, None)


def test_a_file_alone_is_opened(succeed, window, tmp_path):
    succeed(CHASE, "--size", "1280x720", "--screenshot", tmp_path / "out.png")
    target, size, screenshot, _ = window.call_args.args
    assert (target.kind, target.path, size, screenshot) == (
        "mission",
        CHASE,
        (1280, 720),
        tmp_path / "out.png",
    )


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("misions", 'Did you mean "missions"?'),
        ("check", "required: TARGET"),
        ("check toy/chace", 'Did you mean "toy/chase"?'),
        ("check .", "could not be read"),
        ("check toy/chase --set helth=1", 'Did you mean "health"?'),
        ("check toy/chase --set health=2", 'Health: there is no "2".'),
        ("check toy/chase --set health", "NAME=VALUE"),
        ("open --edit", "--edit needs a mission"),
        ("open toy/chase --size 10x10", "not a size"),
        ("render toy/chase -o sheet.doc", "must end in .png or .pdf"),
        ("simulate toy/chase --games 0", "from 1 up"),
        ("simulate toy/chase --ruling bite=one", 'Did you mean "bites"?'),
        ("simulate toy/chase --ruling bites=all", "Choose from: each, one."),
        ("query toy/chase sight 1", "is a mission, not a position"),
        ("query toy/chase range 1", "required: B"),
    ],
)
def test_a_failure_is_one_plain_line(capsys, command, message):
    assert cli.main(command.split()) == 1
    printed = capsys.readouterr()
    assert message in printed.err
    assert (printed.out, printed.err.count("\n")) == ("", 1)


def test_a_bug_shows_its_traceback_only_on_request(capsys, window, monkeypatch):
    window.side_effect = KeyError("wolf")
    monkeypatch.delenv("FLAREBOARD_DEBUG", raising=False)
    assert cli.main([]) == 1
    assert "unexpected error (KeyError: 'wolf')" in capsys.readouterr().err
    monkeypatch.setenv("FLAREBOARD_DEBUG", "1")
    with pytest.raises(KeyError):
        cli.main([])


def test_the_package_runs_as_a_command():
    printed = subprocess.check_output([sys.executable, "-m", "flareboard", "--version"], text=True)
    assert printed.startswith("Flareboard 0.")


def test_listing_missions_imports_neither_qt_nor_a_game():
    script = "import sys, flareboard.cli; flareboard.cli.main(['missions']); print(*sys.modules)"
    modules = (
        subprocess.check_output([sys.executable, "-c", script], encoding="utf-8").splitlines()[-1].split()
    )
    assert "flareboard.files.catalogue" in modules
    assert [name for name in modules if name.startswith(("PySide6", "networkx", "flareboard.games."))] == []
