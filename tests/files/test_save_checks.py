"""A save whose bytes are sound, and whose content is not."""

import json
import zlib
from contextlib import closing
from sqlite3 import connect

import pytest

from flareboard.cli import main
from flareboard.files import save_checks
from flareboard.files.backups import Backups
from flareboard.files.save_file import DamagedSaveError
from flareboard.files.saves import check_save, newest_backup, open_saved_match
from flareboard.games import GAMES
from flareboard.table.free_hand import SetHealth
from tests.endings import finish, saved_game
from tests.meddler import Meddler

MINE = "deep-rock/rival-02"


def closed_save(mission_id=MINE, decisions=3):
    match = saved_game(mission_id, decisions=decisions)
    match.store.close()
    return match.store.path


def spoil(path, change, column="snapshot", rows="decisions WHERE number = (SELECT cursor FROM progress)"):
    table, _, where = rows.partition(" ")
    with closing(connect(path)) as database, database:
        record = json.loads(zlib.decompress(database.execute(f"SELECT {column} FROM {rows}").fetchone()[0]))
        change(record)
        packed = zlib.compress(json.dumps(record).encode())
        database.execute(f"UPDATE {table} SET {column} = ? {where}", [packed])


def hero(snapshot):
    return snapshot["state"]["pieces"][snapshot["state"]["team"][0]]


def waiting(step):
    question = {"key": "a#1", "kind": "choice", "prompt": "?", "options": [{"id": "a", "label": "A"}]}
    return lambda snapshot: snapshot.update(agenda=[{"step": step}], question=question)


@pytest.mark.parametrize(
    ("change", "flaw"),
    [
        (lambda s: hero(s).update(health=3_000_000), '"health" holds a figure past the limit'),
        (lambda s: hero(s).update(health=-2), "a piece has -2 health"),
        (lambda s: hero(s).update(kind="yeti"), 'no kind of piece "yeti"'),
        (lambda s: hero(s).update(at="Q99"), 'no space "Q99"'),
        (lambda s: hero(s).update(conditions=["soggy"]), 'no condition "soggy"'),
        (lambda s: hero(s)["cards"][0].update(card="spoon"), 'no card "spoon"'),
        (lambda s: s["state"]["decks"]["events"].update(top=["picnic"]), 'no card "picnic"'),
        (lambda s: s["state"]["tracks"].update(swarm=10**12), '"tracks" holds a figure'),
        (lambda s: s["state"]["tracks"].pop("swarm"), 'track "swarm" is missing'),
        (lambda s: s["state"]["terrain"].update(A1="lava"), 'no terrain "lava"'),
        (lambda s: s["state"]["team"].append("elf"), 'no hero "elf"'),
        (waiting({"step": "PlacePiece", "kind": "yeti", "at": "A1"}), 'no component "yeti"'),
        (waiting({"step": "MovePiece", "piece": "scout", "to": "Q99"}), 'no space "Q99"'),
    ],
)
def test_nonsense_is_named_and_the_backup_is_on_offer(change, flaw):
    spoil(path := closed_save(decisions=1), change)
    with pytest.raises(DamagedSaveError, match=flaw):
        open_saved_match(path)
    assert newest_backup(path)


@pytest.mark.parametrize(
    ("column", "change"),
    [
        ("box", lambda box: box["dice"].clear()),
        ("box", lambda box: box["tracks"]["swarm"].update(high=10**9)),
        ("box", lambda box: box["tracks"]["swarm"].update(low=5, high=4)),
        ("mission", lambda mission: mission["segments"][0].update(shape="blob")),
        ("choices", lambda choices: choices.update(hazard=["9"])),
    ],
)
def test_nonsense_in_the_set_up_is_refused(column, change):
    spoil(path := closed_save(decisions=1), change, column, "setup")
    with pytest.raises(DamagedSaveError):
        open_saved_match(path)


def test_check_finds_what_only_the_rules_can():
    spoil(path := closed_save(decisions=1), waiting({"step": "RevealSegment", "index": 77}))
    with pytest.raises(DamagedSaveError, match="the rules cannot go on"):
        check_save(path)


def test_an_earlier_step_stops_undo_and_is_reported_by_check(capsys, monkeypatch):
    monkeypatch.delenv("FLAREBOARD_DEBUG", raising=False)
    spoil(path := closed_save(), lambda s: hero(s).update(kind="yeti"), rows="decisions WHERE number = 2")
    assert main(["check", str(path)]) == 1
    assert 'after decision 2 there is no kind of piece "yeti". To restore' in capsys.readouterr().err
    match = open_saved_match(path)
    with pytest.raises(DamagedSaveError, match="yeti"):
        match.undo()
    assert match.store.cursor == 3


def test_opening_inspects_as_much_of_a_long_game_as_of_a_short_one(monkeypatch):
    checked = []
    monkeypatch.setattr(save_checks.Inspector, "check", lambda _, snapshot: checked.append(snapshot))
    open_saved_match(closed_save(decisions=12))
    assert len(set(checked)) == 1


@pytest.mark.parametrize("game_id", GAMES)
def test_whatever_free_hand_leaves_makes_sense(game_id):
    match = saved_game(f"{game_id}/first-mission")
    for piece in [piece for piece in match.state.pieces.values() if piece.health][:1]:
        match.act(SetHealth(piece.id, 999))
    meddler = Meddler(match, 1)
    while match.store.cursor < 40 and not match.state.outcome:
        meddler.decide()
    match.store.close()
    check_save(match.store.path)
    assert open_saved_match(match.store.path).state == match.state


def test_finished_games_keep_one_backup_and_others_three():
    going, over = (saved_game("dark-sector/first-mission", number) for number in (1, 2))
    for _ in range(3):
        Backups(going.store.path).add(going.store.game)
        Backups(over.store.path).add(over.store.game)
    finish(over, won=True).store.close()
    kept = [Backups(match.store.path).newest_first() for match in (going, over)]
    assert list(map(len, kept)) == [3, 1]
    assert open_saved_match(kept[1][0]).state == open_saved_match(over.store.path).state
