from contextlib import closing

import pytest

from flareboard.files.saves import start_saved_match
from flareboard.table.luck import Luck
from flareboard.tools.targets import mission_setup


@pytest.fixture
def saved(toy):
    """A match of the toy game with a save of its own."""
    match = start_saved_match(mission_setup("toy/chase"), Luck(1))
    with closing(match.store):
        yield match
