"""My box files that the first release accepted, each with a name that means nothing to the rules."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from flareboard.cli import main
from flareboard.errors import FlareboardError
from flareboard.files.boxes import box_doubts, box_notice, load_box
from flareboard.files.disk import read_text, write_text
from flareboard.files.my_box import my_box_file
from flareboard.files.packs import export_pack, read_pack
from flareboard.tools.box_editing import Key, keep
from flareboard.tools.targets import mission_setup

SAMPLES = Path(__file__).parent / "my-box"


def sample_box(game_id):
    write_text(my_box_file(game_id), read_text(SAMPLES / f"{game_id}.toml"))
    assert box_notice(game_id) == ""
    return load_box(game_id)


def test_a_skill_may_wait_for_a_weapon_that_is_not_in_the_box():
    box = sample_box("zombicide")
    assert box.skills["my-1-damage-plasma-torch"].scope == "plasma torch"
    assert box.equipment["starting-cattle-prod"].name == "Shock Baton"
    (doubt,) = box_doubts("zombicide")
    assert '"plasma torch" is not known here' in doubt


def test_a_card_may_name_an_enemy_that_was_renamed_since():
    box = sample_box("xcom")
    assert (box.enemies["my-viper"].name, box.techs["pulse-arc"].not_against) == ("Cobra", ["Viper"])


def test_a_die_may_have_a_face_of_the_players_own():
    assert sample_box("deep-rock").dice["pickaxe"].faces[-1] == "nothing"


def test_such_a_box_can_be_changed_but_gains_no_new_unknown_name():
    key = Key("skills", "my-1-damage-plasma-torch")
    skill = key.within(sample_box("zombicide"))
    keep("zombicide", {key: replace(skill, name="Welder")})
    assert key.within(load_box("zombicide")).name == "Welder"
    with pytest.raises(FlareboardError, match=r'Torch: "meele" is not known here\. Did you mean "melee"'):
        keep("zombicide", {key: replace(skill, scope="meele")})


def test_such_a_box_travels_in_a_pack(tmp_path, capsys):
    box = sample_box("xcom")
    export_pack(mission_setup("xcom/suppression").mission, box, path := tmp_path / "plan.flarepack")
    my_box_file("xcom").unlink()
    assert read_pack(path).box == box
    assert main(["check", str(path)]) == 0
    assert '"Viper" is not known here' in capsys.readouterr().err
