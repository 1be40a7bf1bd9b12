import pytest

from tests.games.xcom.scenes import Scene


@pytest.fixture
def scene():
    return Scene()
