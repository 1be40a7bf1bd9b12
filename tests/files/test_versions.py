import pytest

from flareboard.files import versions
from flareboard.files.disk import DiskError
from flareboard.files.home import home_folder, missions_folder
from flareboard.files.versions import deleted_files, earlier_versions, keep_version, restore_version


def save(path, *texts):
    path.parent.mkdir(parents=True, exist_ok=True)
    for text in texts:
        keep_version(path)
        path.write_text(text)


def kept(path):
    return [version.path.read_text() for version in earlier_versions(path)]


@pytest.fixture
def path():
    return missions_folder() / "cave.toml"


def test_versions_are_listed_newest_first_and_each_once(path):
    save(path, "a", "b", "b", "a", "c", "c")
    assert kept(path) == ["a", "b"]


def test_the_oldest_go_once_there_are_too_many(path, monkeypatch):
    monkeypatch.setattr(versions, "VERSIONS_KEPT", 3)
    save(path, *"abcdefghijkl")
    assert kept(path) == ["k", "j", "i"]


def test_restoring_even_the_oldest_can_be_taken_back(path, monkeypatch):
    monkeypatch.setattr(versions, "VERSIONS_KEPT", 2)
    save(path, "a", "b", "c")
    restore_version(path, earlier_versions(path)[-1])
    assert path.read_text() == "a"
    restore_version(path, earlier_versions(path)[0])
    assert path.read_text() == "c"


def test_a_deleted_file_is_found_and_restored(path):
    save(path, "a")
    keep_version(path)
    assert deleted_files(path.parent) == []
    path.unlink()
    assert deleted_files(path.parent) == [path]
    restore_version(path, earlier_versions(path)[0])
    assert path.read_text() == "a"


def test_files_of_one_name_in_two_folders_keep_their_own_versions(path, tmp_path_factory):
    elsewhere = tmp_path_factory.mktemp("documents") / path.name
    save(path, "a", "b")
    save(elsewhere, "x", "y")
    assert (kept(path), kept(elsewhere)) == (["a"], ["x"])
    assert list(elsewhere.parent.iterdir()) == [elsewhere]


def test_a_copy_that_cannot_be_made_stops_the_overwriting(path):
    save(path, "a")
    (home_folder() / "versions").write_text("a file in the folder's way")
    with pytest.raises(DiskError, match="versions"):
        save(path, "b")
    assert path.read_text() == "a"
