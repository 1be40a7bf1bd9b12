"""A damaged file either opens and plays, or is refused with a message. FLAREBOARD_FUZZ sets the rounds."""

import os
import tomllib
import traceback
import zipfile
from contextlib import suppress
from pathlib import Path
from random import Random

import msgspec
import pytest
import tomli_w

from flareboard.errors import FlareboardError
from flareboard.files.boxes import corrected_box, shipped_box
from flareboard.files.campaign_packs import import_campaign
from flareboard.files.campaign_progress import progress_path
from flareboard.files.catalogue import shipped_paths
from flareboard.files.my_box import my_box_file
from flareboard.files.packs import import_pack
from flareboard.files.writer import to_toml
from flareboard.games import GAMES
from flareboard.table.luck import Luck
from flareboard.table.match import Match
from flareboard.tools import reports
from flareboard.tools.campaigns.stages import stage_setup
from flareboard.tools.editing.document import Document
from flareboard.tools.editing.kits import has_map, load_kit
from flareboard.tools.editing.session import Session
from flareboard.tools.positions import open_position
from flareboard.tools.targets import resolve_target
from tests.campaigns.dives import DIVE, standing
from tests.files.fuzzing import damaged_bytes, damaged_table
from tests.games.zombicide.test_positions import POSITION as ZONES

ROUNDS = int(os.environ.get("FLAREBOARD_FUZZ", "40"))
TESTS = Path(__file__).parent.parent
PACK = TESTS / "samples" / "pack.flarepack"
SHARE_OF_RAW_DAMAGE = 0.2


def fuzz(damage, use):
    """Any error but a FlareboardError fails the test. Both outcomes must be seen, or it proves little."""
    refused, faults = 0, {}
    for seed in range(ROUNDS):
        target = damage(Random(seed))
        try:
            use(str(target))
        except FlareboardError:
            refused += 1
        except Exception as fault:
            fault.add_note(f"With seed {seed}")
            faults.setdefault(traceback.format_tb(fault.__traceback__)[-1], fault)
    if faults:
        raise ExceptionGroup("Damaged files were not refused plainly", list(faults.values()))
    assert 0 < refused < ROUNDS


def damaged(content, chance):
    if chance.random() < SHARE_OF_RAW_DAMAGE:
        return damaged_bytes(content, chance)
    return tomli_w.dumps(damaged_table(tomllib.loads(content.decode()), chance)).encode()


def written(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path


def play(name):
    target = resolve_target(name)
    reports.checked(target)
    match = target.start(seed=0)
    target.setup.game.objectives(match.view)
    match.legal_actions()


def edit_and_play(name):
    mission = Session.open(name).saved
    document = Document(load_kit(mission.game), mission)
    assert all(problem.text for problem in document.problems + document.doubts)
    if has_map(mission.game):
        assert document.table.mission.game == mission.game
    play(name)


@pytest.mark.parametrize("game_id", GAMES)
def test_missions(game_id, tmp_path):
    samples = [path.read_bytes() for name, path in shipped_paths().items() if name.startswith(game_id)]
    fuzz(lambda chance: written(tmp_path / "m.toml", damaged(chance.choice(samples), chance)), edit_and_play)


@pytest.mark.parametrize("game_id", ["deep-rock", "zombicide"])
def test_positions(game_id, tmp_path):
    hexes = [path.read_bytes() for path in sorted(TESTS.glob("games/deep_rock/positions/*.toml"))]
    samples = hexes if game_id == "deep-rock" else [ZONES.encode()]

    def query(name):
        play(name)
        table = open_position(name)
        for question in (table.sight, table.reach):
            with suppress(FlareboardError):
                question("1,1" if game_id == "deep-rock" else "a")
        table.activate()

    fuzz(lambda chance: written(tmp_path / "p.toml", damaged(chance.choice(samples), chance)), query)


@pytest.mark.parametrize("game_id", GAMES)
def test_components(game_id):
    sections = {name: section for name, section in shipped_box(game_id).sections() if section}

    def damage(chance):
        name = chance.choice(list(sections))
        key = chance.choice(list(sections[name]))
        fields = msgspec.json.decode(msgspec.json.encode(sections[name][key]))
        written(my_box_file(game_id), damaged(to_toml({name: {key: fields}}).encode(), chance))
        return chance.choice([mission for mission in shipped_paths() if mission.startswith(game_id)])

    fuzz(damage, lambda mission_id: (corrected_box(game_id), play(mission_id)))


def test_packs(tmp_path):
    with zipfile.ZipFile(PACK) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}

    def damage(chance):
        path, victim = tmp_path / "p.flarepack", chance.choice(list(files))
        if chance.random() < 0.5:
            return written(path, damaged_bytes(PACK.read_bytes(), chance))
        harm = damaged if victim.endswith(".toml") else damaged_bytes
        with zipfile.ZipFile(path, "w") as archive:
            for name, content in files.items():
                archive.writestr(name, harm(content, chance) if name == victim else content)
        return path

    fuzz(damage, lambda name: play(import_pack(Path(name))))


@pytest.mark.parametrize("kind", ["campaign", "progress"])
def test_damaged_campaigns_and_their_progress(kind, tmp_path):
    sample = (TESTS / f"samples/campaigns/{kind}-format-1.toml").read_bytes()
    path = progress_path(DIVE) if kind == "progress" else tmp_path / "campaign.toml"

    def play_on(name):
        now = standing(import_campaign(Path(name))[1] if kind == "campaign" else DIVE)
        if now.problem:
            raise FlareboardError(now.problem)
        if kind == "progress":
            Match.start(stage_setup(now, now.won), Luck(0)).legal_actions()

    fuzz(lambda chance: written(path, damaged(sample, chance)), play_on)
