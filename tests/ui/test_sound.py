import wave
from contextlib import contextmanager
from queue import SimpleQueue
from typing import get_args

import numpy as np
import pytest
from PySide6.QtCore import Qt

import make_sounds
from flareboard.games import GAMES
from flareboard.games.deep_rock.actions import Move
from flareboard.table.events import Animation, Event, EventKind
from flareboard.ui.base import preferences
from flareboard.ui.base.sound import device, mixer
from flareboard.ui.base.sound import speaker as speaker_module
from flareboard.ui.base.sound.mixer import Mixer, load
from flareboard.ui.base.sound.speaker import Speaker, speaker
from flareboard.ui.model.views import load_view
from flareboard.ui.scene.cues import cue_of
from flareboard.ui.scene.effects.moments import stagings_of
from tests.support import start_mission
from tests.ui.hand import click, open_window

FILES = sorted(make_sounds.FOLDER.glob("*.wav"))


def test_the_loudness_meter_reads_the_standards_own_example():
    """BS.1770: a full-scale sine of 997 Hz in one channel is -3.01 LKFS."""
    assert make_sounds.loudness(make_sounds.tone(1, [997])) == pytest.approx(-3.01, abs=0.05)


def test_the_sounds_are_small_short_soft_and_even():
    assert 0 < sum(path.stat().st_size for path in FILES) < 2_000_000
    for path in FILES:
        with wave.open(str(path)) as file:
            assert file.getparams()[:3] == (1, 2, mixer.RATE)
        samples = load(path.stem).astype(float)
        assert len(samples) < 2 * mixer.RATE, path.stem
        assert np.abs(samples).max() < 10 ** (-9 / 20), path.stem
        assert np.abs(samples[[0, -1]]).max() < 0.001, f"{path.stem} starts or ends with a click"
        assert make_sounds.loudness(samples) == pytest.approx(-28, abs=0.2), path.stem


def test_the_script_makes_the_shipped_sounds(tmp_path, monkeypatch):
    monkeypatch.setattr(make_sounds, "FOLDER", tmp_path)
    make_sounds.main()
    assert sorted(path.name for path in tmp_path.iterdir()) == [path.name for path in FILES]
    for path in FILES:
        with wave.open(str(tmp_path / path.name)) as file:
            made = np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32_768
        assert np.allclose(made, load(path.stem), atol=1e-4), path.stem


def test_every_cue_has_a_sound():
    events = [Event(kind, "", amount=amount) for kind in get_args(EventKind) for amount in (1, -1)]
    staged = [staging.cue for game in GAMES for staging in stagings_of(load_view(game)).values()]
    cues = {*map(cue_of, events), *get_args(Animation), *staged} - {""}
    assert {"dice", "heal", "blast", "victory"} <= cues <= {path.stem for path in FILES}


def test_overlapping_sounds_are_added_and_a_hurried_repeat_is_dropped():
    mixing = Mixer()
    mixing.add("blast", 1.0)
    start = mixing.read(100)
    mixing.add("blast", 1.0)
    mixing.add("dice", 0.5)
    assert np.array_equal(start, load("blast")[:100])
    assert np.allclose(mixing.read(500), load("blast")[100:600] + load("dice")[:500] / 2)


def test_a_stopped_sound_fades_within_a_fiftieth_of_a_second():
    mixing = Mixer()
    mixing.add("victory", 1.0)
    mixing.read(1000)
    mixing.add("dice", 1.0)  # Not begun, and so never heard.
    mixing.fade_out()
    rest = mixing.read(2000)
    assert rest[0] == load("victory")[1000] and rest[:480].any() and not rest[480:].any()


@pytest.fixture
def loaded(qtbot, monkeypatch):
    """Returns a speaker for these backends, switched on and ready."""
    monkeypatch.setattr(speaker_module, "_SECONDS_TO_LAUNCH", 0)

    @contextmanager
    def switched_on(*backends):
        with (own := Speaker(backends)).switched_on():
            qtbot.waitUntil(lambda: own._is_on, timeout=20_000)
            yield own

    return switched_on


def test_a_device_is_fed_the_sound_and_closed_when_all_is_quiet(qtbot, monkeypatch, loaded):
    fed, read = [], Mixer.read
    monkeypatch.setattr(Mixer, "read", lambda self, count: fed.append(read(self, count)) or fed[-1])
    monkeypatch.setattr(speaker_module, "_SECONDS_KEPT_OPEN", 0.5)
    closed, close = [], device.miniaudio.PlaybackDevice.close
    monkeypatch.setattr(device.miniaudio.PlaybackDevice, "close", lambda self: closed.append(close(self)))
    with loaded("NULL") as own:
        own.play("tick")
        qtbot.waitUntil(lambda: bool(closed), timeout=20_000)
    heard, tick = np.trim_zeros(np.concatenate(fed)), np.trim_zeros(load("tick"))
    assert len(heard) and np.array_equal(heard, tick[: len(heard)])


def test_with_no_device_it_is_silent_and_says_nothing(capfd, loaded):
    with device.open_mixer(["SNDIO"]) as absent:  # OpenBSD's.
        assert absent is None
    with loaded("SNDIO") as own:
        own.play("dice")
        own.stop()
        own.play("card")
    assert capfd.readouterr() == ("", "")


@pytest.fixture
def heard(monkeypatch):
    """Returns what the window has asked of the speaker since the last call."""
    monkeypatch.setattr(speaker, "_requests", requests := SimpleQueue())
    monkeypatch.setattr(speaker, "_is_on", True)
    return lambda: [requests.get() for _ in range(requests.qsize())]


def test_a_move_sounds_but_skipping_and_undo_do_not(qtbot, heard):
    hand = open_window(qtbot, start_mission("deep-rock/rival-02"), animation="Slow")
    hand.key(Qt.Key.Key_G)  # The autopilot's own trials make no sound.
    assert heard() == []
    hand.controller.act(next(move for move in hand.match.legal_actions() if isinstance(move, Move)))
    assert heard() == [("move", 1.0)]
    hand.key(Qt.Key.Key_Space)
    hand.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert set(heard()) == {"stop"}


def test_with_animation_off_a_move_still_sounds(qtbot, heard):
    hand = open_window(qtbot, start_mission("deep-rock/rival-02"))
    hand.controller.act(next(move for move in hand.match.legal_actions() if isinstance(move, Move)))
    assert heard() == [("move", 1.0)]


def test_volume_and_mute_are_remembered(qtbot, heard):
    menus = open_window(qtbot, start_mission("dark-sector/standard")).window.menuBar()
    heard()
    click(menus.buttons["mute"])
    speaker.play("card")
    assert heard() == ["stop"] and preferences.flag("mute")
    next(action for action in menus.common["volume"].menu().actions() if action.text() == "Quiet").trigger()
    assert heard() == [("dice", 0.5)] and preferences.volume() == "Quiet"
