"""Drafts and tracings open as each release wrote them."""

from pathlib import Path
from shutil import copytree

import msgspec
import pytest

from flareboard.errors import FlareboardError
from flareboard.files.boxes import load_box, shipped_box
from flareboard.files.drafts import draft_problems, list_drafts
from flareboard.files.tracings import (
    Marks,
    Placement,
    Tracing,
    placement_file,
    read_record,
    read_tracing,
    write_tracing,
)
from flareboard.tools.box_editing import Key, keep
from flareboard.tools.editing.session import Session
from flareboard.tools.tracing.zombicide.fingerprints import is_sure
from flareboard.tools.tracing.zombicide.known_faces import KnownFaces
from tests.tools.tracing.tile_pages import printed_face

SAMPLES = Path(__file__).parent / "editor"
MARKS = Marks("Unsure", ("D4", "D5"))


@pytest.mark.parametrize(("version", "marks"), [(1, None), (2, MARKS)])
def test_a_draft_opens_with_its_picture(home, version, marks):
    copytree(SAMPLES / f"draft-format-{version}", home / "drafts")
    session = Session.resume(*list_drafts())
    assert (session.recovered.title, session.recovered.exits) == ("Sample Cave", ["C3"])
    assert (session.drafter.backdrop.place, session.drafter.marks) == ((1, 2, 800, 600), marks)


def test_a_newer_draft_is_refused_and_a_newer_tracing_is_not_overwritten(home):
    copytree(SAMPLES / "draft-format-2", home / "drafts")
    draft = home / "drafts" / "sample.json"
    draft.write_bytes(msgspec.json.encode(msgspec.json.decode(draft.read_bytes()) | {"format": 3}))
    assert list_drafts() == [] and "newer Flareboard" in draft_problems()[0]
    write_tracing("mine/cave", Tracing(marks=MARKS, format=2))
    with pytest.raises(FlareboardError, match="newer Flareboard"):
        write_tracing("mine/cave", Tracing())
    assert read_tracing("mine/cave").format == 2


def test_a_tracing_and_a_placement_are_found(home):
    copytree(SAMPLES / "tracing-format-1", home / "tracings")
    tracing = read_tracing("deep-rock/rival-02")
    assert (tracing.backdrop.opacity, tracing.marks) == (0.3, MARKS)
    placement = read_record(placement_file(b"pixels", "A1"), Placement)
    assert (placement.corners[2], placement.examples) == ((30, 40), {"C3": "floor"})


@pytest.mark.parametrize("is_damaged", [False, True])
def test_a_remembered_face_is_recognised_unless_its_file_is_damaged(home, is_damaged):
    copytree(SAMPLES / "faces-format-1", home / "tracings")
    if is_damaged:
        (home / "tracings" / "zombicide-1.faces").write_bytes(b"\x82\xa5faces")
    keep("zombicide", {Key("faces", "12-V-mine"): shipped_box("zombicide").faces["12-V"].as_yours()})
    ranked = KnownFaces(load_box("zombicide")).gallery().ranked(printed_face("12-V", 1).rotate(-90))
    assert ([ranked[0][1:]] if is_sure(ranked) else []) == ([] if is_damaged else [("12-V-mine", 1)])
