import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from flareboard.errors import FlareboardError
from flareboard.files.disk import replacing
from flareboard.files.reader import Document
from flareboard.files.writer import to_toml, write_toml
from flareboard.table.mission import Lesson
from tests.toy import CHASE
from tests.toy.game import Find, GainGold, Heal, ToyBox, ToyMission

awkward_text = st.text() | st.text(' \t\r\n"\\\u00a0\u2028a')


def read_back(record):
    return Document.parse(to_toml(record), "written").as_a(type(record))


def test_a_mission_is_written_as_a_person_would_type_it():
    written = to_toml(Document.read(CHASE).as_a(ToyMission))
    assert sorted(written.splitlines()) == sorted(CHASE.read_text(encoding="utf-8").splitlines())


def test_components_get_a_section_each():
    box = ToyBox(finds={"stew": Find(name="Stew", effects=[Heal(2)])})
    assert (
        to_toml(box) == 'format = 1\n\n[finds.stew]\nname = "Stew"\neffects = [{ do = "heal", amount = 2 }]\n'
    )


@settings(max_examples=100)
@given(text=awkward_text, repeats=st.integers(0, 12))
@example(text="\n a line that ends in a space \n", repeats=1)
def test_any_text_reads_back_equal(text, repeats):
    lessons, rewards = [Lesson(text, text, spaces=[text] * repeats)] * 2, [GainGold(3)] * repeats
    mission = ToyMission(game="toy", title=text, length=2, map=text, lessons=lessons, rewards=rewards)
    box = ToyBox(finds={text: Find(name=text, effects=rewards)})
    assert (read_back(mission), read_back(box)) == (mission, box)


def test_a_write_that_fails_leaves_the_old_file_whole(tmp_path):
    path = tmp_path / "box.toml"
    write_toml(path, ToyBox())
    with pytest.raises(FlareboardError, match="could not be written: Disk full"), replacing(path) as draft:
        draft.write_text("half a fi")
        raise OSError(28, "Disk full")
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "format = 1\n")
