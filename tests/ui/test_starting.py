"""An installed copy has no terminal, so whatever goes wrong must reach the screen and the log."""

import sys

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMessageBox

from flareboard import guarded
from flareboard.files import error_log
from flareboard.files.home import log_file
from flareboard.ui import app
from flareboard.ui.base.error_reporting import report_errors
from tests.ui.hand import open_window


@pytest.fixture
def messages(qapp, monkeypatch):
    shown = []
    monkeypatch.setattr(QMessageBox, "exec", lambda box: shown.append(box.text()))
    return shown


def test_a_file_that_cannot_be_opened_is_named_on_the_screen(messages, tmp_path):
    assert guarded.main([str(tmp_path / "gone.flareboard")]) == guarded.ALREADY_EXPLAINED
    (message,) = messages
    assert "gone.flareboard" in message
    assert str(log_file()) in message


def test_a_bug_at_the_start_is_logged_with_its_traceback(messages, monkeypatch):
    monkeypatch.setattr(app, "run", lambda *_: {}["wolf"])
    assert guarded.main([]) == guarded.ALREADY_EXPLAINED
    assert "unexpected error" in messages[0]
    assert "Traceback" in log_file().read_text()
    assert "KeyError: 'wolf'" in log_file().read_text()


def test_a_log_that_cannot_be_written_does_not_hide_the_error():
    log_file().mkdir()
    assert "KeyError('wolf')" in error_log.record(KeyError("wolf"))


def test_a_long_log_keeps_its_end():
    log_file().write_bytes(b"-" * error_log.MOST_BYTES + b"latest")
    error_log.trim()
    assert log_file().stat().st_size < error_log.MOST_BYTES
    assert log_file().read_bytes().endswith(b"latest")


def test_a_bug_that_recurs_in_the_window_is_logged_and_shown_once(qtbot):
    window, usual_hook = open_window(qtbot).window, sys.excepthook
    with report_errors(window):
        for _ in range(3):
            QTimer.singleShot(0, lambda: {}["wolf"])
        qtbot.waitUntil(lambda: bool(window.findChildren(QMessageBox)))
    (box,) = window.findChildren(QMessageBox)
    assert str(log_file()) in box.text()
    assert log_file().read_text().count("KeyError: 'wolf'") == 1
    assert sys.excepthook is usual_hook
