import multiprocessing
import os
import subprocess
import sys
from pathlib import Path

import pytest

from flareboard.errors import FlareboardError
from flareboard.files.home import log_file
from flareboard.tools.workers import in_parallel
from tests.tools import chores


def test_results_come_in_the_order_of_the_jobs_however_long_each_takes():
    jobs = [(0.4, 1), (0, 2), (0, 3), (0, 4)]
    assert list(in_parallel(chores.square_after, jobs, workers=2)) == [1, 4, 9, 16]
    assert not multiprocessing.active_children()


def test_a_worker_has_no_qt_and_gives_way_to_the_window(qapp):
    lowered = subprocess.BELOW_NORMAL_PRIORITY_CLASS if sys.platform == "win32" else min(19, os.nice(0) + 10)
    assert list(in_parallel(chores.describe_myself, [None])) == [(False, lowered)]


def test_stopping_ends_a_worker_in_the_middle_of_its_job(capfd):
    def stop_once_it_works():
        if "working" in capfd.readouterr().out:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        list(in_parallel(chores.never_end, [None], tick=stop_once_it_works))
    assert not multiprocessing.active_children()


def test_workers_end_when_their_parent_is_killed():
    script = (
        "from flareboard.tools.workers import in_parallel; from tests.tools import chores; "
        "list(in_parallel(chores.never_end, [None]))"
    )
    root = Path(__file__).parents[2]
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, cwd=root) as parent:
        assert parent.stdout.readline().strip() == b"working"
        parent.kill()
        assert parent.communicate(timeout=30)[0] == b""  # The pipe closes when its last writer has gone.


@pytest.mark.parametrize(
    ("how", "message"),
    [("crash", "stopped unexpectedly"), ("refuse", "^The deck is empty.$"), ("bug", "details are in")],
)
def test_a_failure_in_a_worker_is_a_plain_message(how, message):
    with pytest.raises(FlareboardError, match=message):
        list(in_parallel(chores.fail, [how]))
    assert (log_file().exists() and "KeyError: 'wolf'" in log_file().read_text()) == (how == "bug")
    assert not multiprocessing.active_children()
