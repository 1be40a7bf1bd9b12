import pytest

from flareboard.errors import FlareboardError
from flareboard.files.saves import save_match_as
from flareboard.table.luck import Luck
from flareboard.tools.positions import open_position
from flareboard.tools.targets import resolve_target
from tests.support import packed
from tests.toy import CHASE
from tests.toy.game import Walk

pytestmark = pytest.mark.usefixtures("toy")

POSITION = 'game = "toy"\nmap = "...."\nwolves = 1\ndice = ["Bite", "bite"]\n'


def target_of(tmp_path, text):
    (tmp_path / "no suffix").write_text(text, encoding="utf-8")
    return resolve_target(str(tmp_path / "no suffix"))


def test_a_mission_is_the_same_by_id_and_by_path():
    by_id, by_path = resolve_target("Toy/Chase"), resolve_target(str(CHASE))
    assert (by_id.kind, by_id.path, by_id.setup.mission_id) == ("mission", CHASE, "toy/chase")
    assert packed(by_id.start(7)) == packed(by_path.start(7))
    assert by_id.luck(7) == Luck(7)


def test_a_position_has_seed_0_and_its_own_dice(tmp_path):
    target = target_of(tmp_path, POSITION)
    assert (target.kind, target.luck(7)) == ("position", Luck(0, scripted=["bite", "bite"]))


def test_a_save_starts_at_its_cursor_whatever_its_name(chase, tmp_path):
    chase.act(Walk(2))
    chase.undo()
    save_match_as(chase, tmp_path / "game.toml")
    target = resolve_target(str(tmp_path / "game.toml"))
    copy = target.start(7)
    assert (target.kind, packed(copy), copy.can_redo) == ("save", packed(chase), True)


def test_a_mission_whose_title_is_mistyped_is_not_taken_for_a_position(tmp_path):
    with pytest.raises(FlareboardError, match='Did you mean "title"'):
        target_of(tmp_path, CHASE.read_text(encoding="utf-8").replace("title", "titel"))


def test_a_position_ignores_expect_and_refuses_any_other_key():
    assert open_position(f'{POSITION}[expect]\n"range 0 2" = 2').range("0", "2") == 2
    with pytest.raises(FlareboardError, match='"wolfs" is not known here'):
        open_position(POSITION.replace("wolves", "wolfs"))


def test_a_position_that_makes_no_sense_names_its_file(tmp_path):
    with pytest.raises(FlareboardError, match="no suffix: The map needs at least 2 spaces"):
        target_of(tmp_path, POSITION.replace("....", "."))


def test_activation_answers_whatever_is_asked_with_the_first_option():
    table = open_position(POSITION)
    table.match.state.settings.auto_ties = False
    assert table.activate()["figures"] == [{"kind": "runner", "health": 1}]
    assert table.match.state.pieces["runner"].counters == {"arm": 1}
