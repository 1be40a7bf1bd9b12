import errno
import os
from unittest.mock import patch

import pytest

from flareboard.errors import FlareboardError
from flareboard.files.boxes import box_notice, load_box, shipped_box
from flareboard.files.my_box import corrections, my_box_file, rewrite
from flareboard.table.components import Amendment

pytestmark = pytest.mark.usefixtures("toy")

WOLF = Amendment("figures", "wolf", {"name": "Wolf", "source": "yours", "health": 5})
PEAR = Amendment("finds", "pear", {"name": "Pear", "effects": [{"do": "heal", "amount": 2}]})


def type_my_box(text):
    my_box_file("toy").parent.mkdir()
    my_box_file("toy").write_text(text)


def test_corrections_replace_and_add_components():
    rewrite("toy", [WOLF, PEAR])
    box = load_box("toy")
    assert corrections("toy") == [WOLF, PEAR]
    assert (box.piece_kinds["wolf"].health, list(box.finds)) == (5, ["apple", "coin", "pear"])
    assert shipped_box("toy").piece_kinds["wolf"].health == 2


def test_dropping_a_correction_brings_ours_back():
    rewrite("toy", [WOLF])
    rewrite("toy", [])
    assert (corrections("toy"), load_box("toy")) == ([], shipped_box("toy"))


def test_a_typed_correction_may_have_another_letter_case():
    type_my_box('[Figures.Wolf]\nName = "Wolf"\nHealth = 5\n')
    assert {kind: figure.health for kind, figure in load_box("toy").figures.items()} == {
        "runner": 3,
        "wolf": 5,
    }
    rewrite("toy", [WOLF])
    assert corrections("toy") == [WOLF]


@pytest.mark.parametrize("content", ["[figures.wolf", "format = 3", "figures = 3"])
def test_a_file_that_cannot_be_read_is_never_overwritten(content):
    type_my_box(content)
    with pytest.raises(FlareboardError, match=r"toy\.toml"):
        rewrite("toy", [WOLF])
    assert my_box_file("toy").read_text() == content


def test_a_file_that_may_not_be_looked_at_is_reported_and_not_taken_for_missing():
    usual, path = os.stat, my_box_file("toy")

    def stat(file, **options):
        if str(file) == str(path):
            raise PermissionError(errno.EACCES, "Permission denied")
        return usual(file, **options)

    with patch("os.stat", stat):
        assert "could not be read: Permission denied" in box_notice("toy")


def test_a_correction_that_the_rules_cannot_work_with_names_its_file():
    type_my_box('dice.fang = { name = "Fang die", faces = ["blank"] }')
    assert "toy.toml: The fang die needs a bite" in box_notice("toy")
    assert load_box("toy") == shipped_box("toy")
