"""Two windows on one mission, draft or My box lose nothing."""

import pytest
from msgspec.structs import replace

from flareboard.files import catalogue
from flareboard.files.boxes import corrected_box
from flareboard.files.drafts import list_drafts, write_draft
from flareboard.games import GAMES
from flareboard.tools.box_editing import BoxDesk, Key
from flareboard.tools.editing.session import Session

MISSION = "xcom/suppression"


def briefed(session, briefing):
    return replace(session.saved, briefing=briefing)


def drafted():
    return sorted(draft.mission["briefing"] for draft in list_drafts())


@pytest.mark.parametrize("game_id", GAMES)
def test_the_second_to_save_gets_a_mission_of_its_own(game_id):
    mission_id = f"{game_id}/first-mission"
    first, second = Session.open(mission_id), Session.open(mission_id)
    assert first.save(briefed(first, "First")) is None
    separate = second.save(briefed(second, "Second"))
    assert catalogue.load_mission(mission_id).briefing == "First"
    assert catalogue.read_mission(separate).briefing == "Second"
    assert second.save(briefed(second, "Third")) is None
    assert catalogue.load_mission(second.origin).briefing == "Third"


def test_what_a_text_editor_wrote_since_the_draft_is_not_overwritten(tmp_path):
    path = tmp_path / "plan.toml"
    path.write_bytes(catalogue.shipped_paths()[MISSION].read_bytes())
    crashed = Session.open(str(path))
    crashed.keep_draft(briefed(crashed, "Drafted"))
    path.write_bytes(typed := path.read_bytes() + b"# A note of mine\n")
    resumed = Session.open(str(path))
    assert catalogue.read_mission(resumed.save(resumed.recovered)).briefing == "Drafted"
    assert path.read_bytes() == typed


def test_a_crash_between_saving_and_dropping_the_draft_is_not_taken_for_another_window(monkeypatch):
    crashed = Session.open(MISSION)
    crashed.keep_draft(work := briefed(crashed, "Work"))
    monkeypatch.setattr(crashed.drafter, "drop", lambda: None)
    crashed.save(work)
    resumed = Session.open(MISSION)
    assert resumed.save(briefed(resumed, "More")) is None


def test_a_draft_that_has_no_checksum_is_saved_over_its_mission():
    session = Session.open(MISSION)
    session.save(briefed(session, "Saved"))
    write_draft("earlier", MISSION, briefed(session, "Drafted"), None)
    resumed = Session.open(MISSION)
    assert resumed.save(resumed.recovered) is None
    assert catalogue.load_mission(MISSION).briefing == "Drafted"


def test_a_shared_draft_becomes_two_and_each_window_drops_only_its_own():
    first = Session.open(MISSION)
    first.keep_draft(briefed(first, "Shared"))
    second = Session.open(MISSION)
    first.keep_draft(briefed(first, "First"))
    second.keep_draft(second.saved)
    assert drafted() == ["First"]
    second.keep_draft(briefed(second, "Second"))
    assert drafted() == ["First", "Second"]
    first.keep_draft(first.saved)
    assert drafted() == ["Second"]


def test_a_draft_that_another_window_discarded_is_written_again():
    first = Session.open(MISSION)
    first.keep_draft(work := briefed(first, "Work"))
    second = Session.open(MISSION)
    second.keep_draft(second.saved)
    first.keep_draft(work)
    assert drafted() == ["Work"]


def test_a_draft_outlives_damage_to_its_mission():
    session = Session.open(MISSION)
    session.save(briefed(session, "Saved"))
    session.keep_draft(briefed(session, "Drafted"))
    catalogue.own_copy_path(MISSION).write_text("title = ")
    resumed = Session.open(MISSION)
    resumed.keep_draft(resumed.recovered)
    assert drafted() == ["Drafted"]
    resumed.save(resumed.recovered)
    assert catalogue.load_mission(resumed.origin).briefing == "Drafted"
    assert catalogue.own_copy_path(MISSION).read_text() == "title = "


def test_two_corrections_of_one_component_are_both_kept():
    desks, key = (BoxDesk("xcom"), BoxDesk("xcom")), Key("enemies", "sectoid")
    for desk, change in zip(desks, [{"health": 4}, {"name": "Grey"}], strict=True):
        desk.draft({key: replace(key.within(desk.box), **change)})
        desk.save()
    sectoid = key.within(corrected_box("xcom"))
    assert (sectoid.health, sectoid.name) == (4, "Grey")
