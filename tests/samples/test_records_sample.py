"""The records file of every released format must keep opening, and released saves must count."""

import shutil
from pathlib import Path

from flareboard.files.home import records_file, saves_folder
from flareboard.files.records import update_records

SAMPLES = Path(__file__).parent


def test_the_records_are_read():
    shutil.copy(SAMPLES / "records.jsonl", records_file())
    records = update_records()
    assert (list(records.missions), records.problem) == (["xcom/suppression"], "")
    record = records.missions["xcom/suppression"]
    assert (record.played, record.won, record.best.score, record.latest.round) == (2, 1, 12, 5)


def test_saves_from_before_there_were_records_are_entered():
    saves = list(shutil.copytree(SAMPLES / "saves", saves_folder()).glob("*.flareboard"))
    update_records()
    assert len(records_file().read_text().splitlines()) == 1 + len(saves)
