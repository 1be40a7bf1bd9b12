"""The player's own folders. Whatever writes to one creates it."""

import os
from pathlib import Path

import platformdirs

APPLICATION = "Flareboard"


def home_folder() -> Path:
    return _chosen_home() or platformdirs.user_data_path(APPLICATION, appauthor=False)


def saves_folder() -> Path:
    return home_folder() / "saves"


def backups_folder() -> Path:
    return home_folder() / "backups"


def moved_saves_file() -> Path:
    return home_folder() / "moved-saves.txt"


def records_file() -> Path:
    return home_folder() / "records.jsonl"


def missions_folder() -> Path:
    return home_folder() / "missions"


def own_copies_folder() -> Path:
    return home_folder() / "my-copies"


def drafts_folder() -> Path:
    return home_folder() / "drafts"


def my_box_folder() -> Path:
    return home_folder() / "my-box"


def pictures_folder() -> Path:
    return home_folder() / "pictures"


def packs_folder() -> Path:
    return home_folder() / "packs"


def campaigns_folder() -> Path:
    return home_folder() / "campaigns"


def progress_folder() -> Path:
    return home_folder() / "campaign-progress"


def tracings_folder() -> Path:
    return home_folder() / "tracings"


def receipts_folder() -> Path:
    return home_folder() / "receipts"


def log_file() -> Path:
    """The launchers in packaging/ write here too."""
    return home_folder() / "flareboard.log"


def settings_file() -> Path:
    folder = _chosen_home() or platformdirs.user_config_path(APPLICATION, appauthor=False)
    return folder / "settings.ini"


def _chosen_home() -> Path | None:
    chosen = os.environ.get("FLAREBOARD_HOME")
    return Path(chosen).expanduser().absolute() if chosen else None
