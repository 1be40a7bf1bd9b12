"""The document, with no screen."""

from contextlib import suppress
from random import Random

import pytest
from msgspec.structs import replace

from flareboard.board.hexes import Hex, read_shape, write_shape
from flareboard.errors import FlareboardError
from flareboard.files import catalogue
from flareboard.files.boxes import shipped_box
from flareboard.games import GAMES
from flareboard.games.deep_rock.editor.items import ExitDetails
from flareboard.games.deep_rock.mission import Collect, Sabotage
from flareboard.games.zombicide.editor.sketch import BORDERS, Sketch
from flareboard.games.zombicide.floor import face_plan
from flareboard.table.steps import Refusal
from flareboard.tools.editing.document import Document
from flareboard.tools.editing.groups import Group
from flareboard.tools.editing.kits import load_kit
from flareboard.tools.editing.session import Session

MAPPED = ("deep-rock", "zombicide")


def blank(game_id, **fields):
    kit = load_kit(game_id)
    return Document(kit, replace(kit.blank(), **fields))


def held(document, role, kind, space):
    kit = document.kit
    return Group.of(kit, [kit.stamps[role, kind].item]).held_at(kit.point_of(space))


def laid(document, *placings):
    for placing in placings:
        document = Document(document.kit, document.adding(held(document, *placing).items))
    return document


def covered(kit, group):
    return {point for item in group.items for point in kit.covers(item)}


@pytest.mark.parametrize("game_id", GAMES)
def test_opening_and_saving_a_shipped_mission_changes_nothing(game_id, home):
    for mission_id, mission in catalogue.shipped_missions(game_id).items():
        session = Session.open(mission_id)
        document = Document(load_kit(game_id), session.saved)
        rebuilt = document.kit.with_items(document.removing(document.items), document.items)
        assert rebuilt == mission
        session.save(rebuilt)
    assert [path for path in home.rglob("*") if path.is_file()] == []


@pytest.mark.parametrize("game_id", MAPPED)
def test_all_that_a_shipped_mission_has_is_in_the_palette_or_a_form(game_id):
    kit = load_kit(game_id)
    for mission in catalogue.shipped_missions(game_id).values():
        document = Document(kit, mission)
        assert [item for item in document.items if not kit.stamp_of(item).group] == []
        assert document.strays() == []
        assert {"game", *kit.map_fields}.union(*document.pages().values()) == set(mission.__struct_fields__)


def test_an_edited_shipped_mission_is_a_copy_until_it_is_the_same_again():
    session = Session.open("deep-rock/rival-01")
    ours, text = session.saved, catalogue.shipped_paths()[session.origin].read_text()
    session.save(replace(ours, title="Mine"))
    assert catalogue.load_mission(session.origin).title == "Mine"
    assert catalogue.shipped_paths()[session.origin].read_text() == text
    session.save(ours)
    assert not catalogue.own_copy_path(session.origin).exists()


def test_new_missions_of_one_title_do_not_overwrite_each_other():
    for briefing in ("First", "Second"):
        session = Session.new("deep-rock")
        session.save(replace(session.saved, title="../Rift", briefing=briefing))
    assert [Session.open(f"mine/{name}").saved.briefing for name in ("rift", "rift-2")] == ["First", "Second"]


def test_a_file_that_is_saved_unchanged_keeps_its_comments(tmp_path):
    path, text = tmp_path / "typed.toml", '# By hand\ngame = "deep-rock"\ntitle = "Typed"\n'
    path.write_text(text)
    session = Session.open(str(path))
    session.save(session.saved)
    assert path.read_text() == text


def test_a_draft_is_recovered_when_its_mission_is_opened():
    first = Session.open("zombicide/crossover-01")
    first.keep_draft(replace(first.saved, minutes=5))
    assert Session.open("zombicide/crossover-01").recovered.minutes == 5
    first.keep_draft(first.saved)
    assert Session.open("zombicide/crossover-01").recovered is None


@pytest.mark.parametrize(
    ("game_id", "fields"), [("deep-rock", {"exits": ["??"]}), ("zombicide", {"start": "??"})]
)
def test_a_place_that_no_board_has_is_named(game_id, fields):
    with pytest.raises(FlareboardError, match=r'"\?\?" is not'):
        blank(game_id, **fields)


@pytest.mark.parametrize(("mission_id", "steps"), [("deep-rock/rival-09", 6), ("zombicide/crossover-01", 4)])
def test_a_full_turn_or_two_flips_bring_a_whole_map_back(mission_id, steps):
    kit = load_kit(mission_id.partition("/")[0])
    whole = group = Group.of(kit, kit.items(Session.open(mission_id).saved))
    for step in range(1, steps + 1):
        group = group.turned(kit, 1)
        assert (group == whole) == (step == steps)
    assert whole.flipped(kit).flipped(kit) == whole != whole.flipped(kit)


@pytest.mark.parametrize(
    "key", [("segment", "wedge"), ("pod", ""), ("piece", "oppressor"), ("piece", "mine-head")]
)
def test_a_flipped_thing_covers_the_mirror_image_of_its_spaces(key):
    cave = blank("deep-rock")
    group = held(cave, *key, "H8").turned(cave.kit, 1)
    axis = Hex(*group.grip).column
    mirrored = {Hex.at(r, 2 * axis - Hex(q, r).column) for q, r in covered(cave.kit, group)}
    flipped = group.flipped(cave.kit)
    assert covered(cave.kit, flipped) == mirrored
    if key[0] == "segment":
        terrain = cave.kit.table(cave.adding(flipped.items)).state.terrain
        assert {cave.kit.point_of(space) for space, kind in terrain.items() if kind != "rock"} == mirrored


def test_rock_is_kept_only_where_it_covers_a_segment():
    cave = laid(blank("deep-rock"), ("segment", "large", "H8"), ("rock", "", "H8"), ("rock", "", "A1"))
    assert (cave.mission.rock, cave.table.state.terrain["H8"]) == (["H8"], "rock")
    restored = laid(cave, ("floor", "", "H8")).mission
    assert (restored.rock, restored.floor) == ([], [])


def test_exits_keep_their_numbers_when_moved_and_can_be_renumbered():
    cave = laid(blank("deep-rock"), *(("exit", "", space) for space in ("A1", "A5", "A9")))
    first = cave.items[0]
    assert cave.replacing([first], [first.shifted((1, 0))]).exits == ["A2", "A5", "A9"]
    assert cave.replacing([first], [first._replace(details=ExitDetails(2))]).exits == ["A5", "A1", "A9"]


def spaces_of(problems, words):
    return next(problem.spaces for problem in problems if words in problem.text)


def test_the_caves_problems():
    cave = blank("deep-rock", goals=[Sabotage(), Collect(item="gold", count=2)])
    cave = laid(cave, ("segment", "oval", "H8"), ("segment", "pit-2", "H8"), ("pod", "", "M3"))
    cave = laid(cave, ("piece", "gold", "A1"), ("pit", "", "A2"), ("pit", "", "B1"))
    texts = " ".join(problem.text for problem in cave.problems)
    assert all(
        words in texts for words in ("needs an exit", "data vault", "2 × Gold, but the map is sure of only 1")
    )
    assert [doubt.spaces for doubt in cave.doubts] == [("A1",)]
    assert "H8" in spaces_of(laid(cave, ("segment", "wedge", "H8")).doubts, "Oval and Wedge overlap")


def test_what_a_typed_mission_says_to_no_effect_is_a_doubt():
    cave = blank("deep-rock", floor=["C3"], pits=["C3"])
    assert any('"C3" is in both floor and pits' in doubt.text for doubt in cave.doubts)


def test_the_tile_boards_problems():
    both = laid(blank("zombicide"), ("tile", "01-R", "B2"), ("tile", "01-V", "E2"))
    assert {"A1", "F3"} < set(spaces_of(both.problems, "Both of its faces"))
    apart = laid(blank("zombicide"), ("tile", "02-R", "B2"), ("tile", "01-V", "H2"), ("start", "", "A1"))
    assert spaces_of(laid(apart, ("piece", "red-objective", "H2")).problems, "no way to") == ("H2",)


def test_every_shipped_part_survives_the_drawing_pads():
    for shape in shipped_box("deep-rock").shapes.values():
        assert read_shape(write_shape(read_shape(shape.drawing))) == read_shape(shape.drawing)
    for face in shipped_box("zombicide").faces.values():
        ours, redrawn = face_plan(face), face_plan(Sketch.of(face_plan(face)).face(""))
        assert redrawn.edges == ours.edges
        zones = [{(tuple(cells), p.kinds[zone]) for zone, cells in p.cells.items()} for p in (ours, redrawn)]
        assert zones[0] == zones[1]


def test_an_edge_goes_through_wall_opening_and_door():
    sketch, seen = Sketch(), []
    for _ in range(4):
        sketch.cycle(BORDERS[5])
        seen.append(sketch.edges[BORDERS[5]].name)
    assert seen == ["OPEN_DOOR", "WALL", "OPEN", "OPEN_DOOR"]


def random_edit(document, random):
    kit, items = document.kit, document.items
    if not items or random.random() < 0.4:
        stamp = random.choice([stamp for stamp in kit.stamps.values() if stamp.group])
        group = Group.of(kit, [stamp.item])
        near = [item.at for item in items if (item.role == "tile") == (stamp.item.role == "tile")]
        return document.adding(group.held_at(random.choice(near or [group.grip])).items)
    group = Group.of(kit, random.sample(items, random.randint(1, min(4, len(items)))))
    shift = random.choice([(6, 0), (0, 6), (-6, 0), (0, -6)])
    after = random.choice([None, group.turned(kit, 1), group.flipped(kit), group.shifted(shift)])
    return document.replacing(group.items, after.items) if after else document.removing(group.items)


@pytest.mark.parametrize("mission_id", ["deep-rock/rival-03", "deep-rock/rival-09", "zombicide/crossover-09"])
def test_whatever_is_done_to_a_map_it_can_be_drawn_checked_saved_and_reopened(mission_id):
    session, random = Session.open(mission_id), Random(mission_id)
    document = Document(load_kit(session.saved.game), session.saved)
    for _ in range(60):
        with suppress(Refusal):
            document = Document(document.kit, random_edit(document, random))
        assert document.table.mission.title == session.saved.title
        assert all(problem.text for problem in document.problems + document.doubts)
    assert document.mission != session.saved
    session.save(document.mission)
    assert Session.open(mission_id).saved == document.mission
