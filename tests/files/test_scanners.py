"""On Windows, a virus scanner or a sync client keeps a file from being renamed for seconds."""

import errno
import os
from types import SimpleNamespace

import pytest

from flareboard.files import disk, packs
from flareboard.files.catalogue import mission_paths
from flareboard.files.versions import earlier_versions
from tests.files.test_packs import SAMPLE, files_in


@pytest.fixture
def clock(monkeypatch):
    """No file can be replaced before `clock.free_at`. Sleeping only moves the clock."""
    clock, replace = SimpleNamespace(now=0.0, free_at=0.0), os.replace

    def sleep(seconds):
        clock.now += seconds

    def held(*paths):
        if clock.now < clock.free_at:
            raise PermissionError(errno.EACCES, "Access is denied")
        replace(*paths)

    monkeypatch.setattr(disk, "time", SimpleNamespace(monotonic=lambda: clock.now, sleep=sleep))
    monkeypatch.setattr(os, "replace", held)
    return clock


def test_a_hold_of_seconds_is_outlasted(clock):
    clock.free_at = 6
    assert packs.import_pack(SAMPLE) in mission_paths()
    assert clock.now >= 6


def test_a_lasting_hold_is_waited_for_only_once(clock, tmp_path):
    clock.free_at = 1000
    for _ in range(5):
        with pytest.raises(disk.DiskError, match="Access is denied"):
            disk.write_text(tmp_path / "held.toml", "a = 1")
    assert clock.now < disk.SECONDS_TO_OUTLAST_A_SCANNER + 1


def test_a_failed_first_import_leaves_nothing(clock, home):
    clock.free_at = 1000
    with pytest.raises(disk.DiskError):
        packs.import_pack(SAMPLE)
    assert files_in(home) == []


def test_a_second_import_loses_no_change_whether_it_fails_or_not(clock):
    mission_id = packs.import_pack(SAMPLE)
    mission = mission_paths()[mission_id]
    original = mission.read_bytes()
    mission.write_bytes(changed := original + b"# Mine")
    assert packs.changed_since_import(packs.read_pack(SAMPLE)) == ["mission.toml"]
    clock.free_at = 1000
    with pytest.raises(disk.DiskError):
        packs.import_pack(SAMPLE)
    assert mission.read_bytes() == changed
    clock.free_at = 0
    packs.import_pack(SAMPLE)
    assert (mission.read_bytes(), earlier_versions(mission)[0].path.read_bytes()) == (original, changed)
