"""What one release stores, the next must open. packaging/smoke.py runs this in each installed copy in turn.

usage: python -m tests.smoke_upgrade store|open    `store` keeps to what 0.2.0 has
"""

import json
import sys
from pathlib import Path

import msgspec
from msgspec.structs import replace
from PIL import Image

from flareboard.files import drafts, packs
from flareboard.files.boxes import box_notice, load_box
from flareboard.files.catalogue import load_mission, unreadable_missions
from flareboard.files.own_pictures import in_place_of, keep_image, own_and_usual, picture_file
from flareboard.files.records import update_records
from flareboard.files.saves import delete_save, list_saves, open_saved_match, start_saved_match
from flareboard.table.luck import Luck
from flareboard.tools.box_editing import Key, keep
from flareboard.tools.editing.session import Session
from flareboard.tools.targets import mission_setup, resolve_target

MISSIONS = ("deep-rock/rival-01", "zombicide/crossover-01", "dark-sector/standard", "xcom/suppression")
FINISHED = "deep-rock/first-mission"
DECISIONS = 25


def play(match, most):
    player = match.setup.game.autopilot()
    for _ in range(most):
        if match.state.outcome:
            break
        if match.question:
            match.answer(player.answer(match.view, match.question))
        else:
            match.act(player.act(match.view))


def first_die(game_id):
    return Key("dice", min(load_box(game_id).dice))


def store(pack):
    """Returns what the next release must find."""
    stored = {"saves": {}, "missions": {}, "drafts": {}}
    for mission_id in MISSIONS:
        game_id = mission_id.split("/")[0]
        die = first_die(game_id)
        keep(game_id, {die: replace(die.within(load_box(game_id)), name="Mein Würfel")})
        play(match := start_saved_match(mission_setup(mission_id), Luck(7)), DECISIONS)
        stored["saves"][str(match.store.path)] = [len(match.store), match.state.round]
        match.store.close()

        mission = load_mission(mission_id)
        own, copy = Session("", mission), Session.open(mission_id)
        own.save(replace(mission, title=f"Моя {game_id}"))
        copy.save(replace(mission, title="Corrected"))
        own.keep_draft(replace(mission, title=f"Unsaved {game_id}"))
        packs.export_pack(replace(mission, title=f"Packed {game_id}"), load_box(game_id), pack)
        packed = packs.import_pack(pack)
        stored["missions"] |= {
            own.origin: own.saved.title,
            mission_id: "Corrected",
            packed: f"Packed {game_id}",
        }
        stored["drafts"][own.origin] = f"Unsaved {game_id}"

    enemy = Key("enemies", min(load_box("xcom").enemies))
    art = in_place_of(enemy.id, keep_image(Image.radial_gradient("L")))
    keep("xcom", {enemy: replace(enemy.within(load_box("xcom")), art=art)})

    play(match := start_saved_match(mission_setup(FINISHED), Luck(7)), 2000)
    match.store.close()
    stored["record"] = msgspec.to_builtins(update_records().missions[FINISHED][:2])
    delete_save(match.store.path)  # So that only the records file knows of it.
    print("ok: it stores saves, missions, drafts, packs, My box, a picture and a record")
    return stored


def window_on(target):
    from flareboard.ui import app  # 0.2.0 has other modules for its window.

    app.application()
    return app.open_window(target, None)


def check_saves(saves):
    assert saves.keys() <= {str(save.path) for save in list_saves() if not save.problem}
    for path, (length, round_number) in saves.items():
        match = open_saved_match(Path(path))
        assert (len(match.store), match.state.round) == (length, round_number)
        match.go_to(0)
        match.go_to(length - 1)
        play(match, DECISIONS)
        assert len(match.store) > length or match.state.outcome
        match.store.close()
        window_on(resolve_target(path)).close()


def check(stored):
    check_saves(stored["saves"])
    assert not unreadable_missions()
    for mission_id, title in stored["missions"].items():
        match = resolve_target(mission_id).start(1)
        assert match.setup.mission.title == title
        game_id = match.setup.game.id
        assert not box_notice(game_id)
        assert "Mein Würfel" in [die.name for die in match.setup.box.dice.values()]
    assert not drafts.draft_problems()
    for origin, title in stored["drafts"].items():
        window = window_on(Session.open(origin))
        assert window.current_screen.controller.mission.title == title
        window.close()
    assert any(picture_file(own_and_usual(enemy.art)[0]) for enemy in load_box("xcom").enemies.values())
    assert list(update_records().missions[FINISHED][:2]) == stored["record"]
    print("ok: the older release's saves play on, and all else that it stored opens")


if __name__ == "__main__":
    task, folder = sys.argv[-1], Path(__file__).parents[1]
    notes = folder / "stored.json"
    if task == "store":
        notes.write_text(json.dumps(store(folder / "stored.flarepack")))
    else:
        check(json.loads(notes.read_text()))
