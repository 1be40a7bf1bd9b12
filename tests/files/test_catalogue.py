import shutil

import platformdirs
import pytest

from flareboard.errors import FlareboardError
from flareboard.files import boxes, catalogue
from flareboard.files.home import home_folder, missions_folder, saves_folder, settings_file
from tests.toy import CHASE, TOY_BOARDS

pytestmark = pytest.mark.usefixtures("toy")


def test_only_games_with_missions_are_installed():
    assert catalogue.installed_games() == ["toy"]
    assert catalogue.list_missions("xcom") == []
    with pytest.raises(FlareboardError, match="XCOM is not part of this copy"):
        boxes.game_named("xcom")


def test_the_players_missions_follow_ours_and_a_bad_one_stops_nothing():
    folder = missions_folder()
    (folder / "old").mkdir(parents=True)
    shutil.copy(CHASE, folder / "old" / "Chase.TOML")
    (folder / "photo.toml").write_bytes(b"\x89PNG\0\0")
    (folder / "untitled.toml").write_text('game = "toy"')
    listed = catalogue.list_missions("toy")
    assert [entry.id for entry in listed] == ["toy/first-mission", "toy/chase", "mine/old/Chase"]
    assert catalogue.load_mission("mine/old/chase") == catalogue.load_mission("toy/chase")
    photo, untitled = catalogue.unreadable_missions()
    assert "not a text file" in photo.problem
    assert 'needs a "title"' in untitled.problem


def test_a_component_in_two_files_is_refused(tmp_path, monkeypatch):
    boards = shutil.copytree(TOY_BOARDS, tmp_path / "boards")
    (boards / "toy" / "components" / "more.toml").write_text('finds.coin = { name = "Another coin" }')
    monkeypatch.setattr(boxes, "BOARDS", boards)
    with pytest.raises(FlareboardError, match=r'more\.toml: "finds\.coin" is already in another file'):
        boxes.shipped_box.__wrapped__("toy")


def test_the_rules_reference_is_read():
    assert catalogue.reference_text("toy").startswith("## Walking")


def test_flareboard_home_replaces_the_players_folders(home, monkeypatch):
    assert (saves_folder(), settings_file()) == (home / "saves", home / "settings.ini")
    monkeypatch.delenv("FLAREBOARD_HOME")
    assert home_folder() == platformdirs.user_data_path("Flareboard", appauthor=False)
