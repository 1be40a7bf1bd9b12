"""A card says what it does."""

import pytest

from flareboard.files.boxes import shipped_box
from flareboard.games.dark_sector import effects as fx
from flareboard.games.dark_sector.actions.chapters import RollForTest
from flareboard.games.dark_sector.components import Challenge
from flareboard.games.dark_sector.wording import challenge_text
from tests.games.dark_sector.table import Table


def test_no_weapon_that_reloads_says_that_it_cannot():
    for item in shipped_box("dark-sector").items.values():
        if item.gun:
            says_so = any(words in item.text.lower() for words in ("one shot", "cannot be reloaded"))
            assert says_so == (item.gun.reload == 0), item.name


@pytest.mark.parametrize(("who", "subject"), [("you", "you lose"), ("everyone", "the roller loses")])
def test_a_failed_test_names_whom_it_hurts(who, subject):
    test = Challenge(who=who, rolls=1, if_failed=[fx.LoseHp()])
    assert challenge_text(test).endswith(f"Fail: {subject} 1 HP.")


def test_a_volunteer_who_fails_is_not_called_you():
    test = Challenge(who="anyone", rolls=1, if_failed=[fx.LoseHp()])
    table = Table().turn(by="cook", test=test).answer("tanner").act(RollForTest(), "wisdom")
    assert table.hp == (12, 11)
    assert "you lose" not in challenge_text(test)
