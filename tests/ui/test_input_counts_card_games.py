"""Short evenings with the Trackers of Dark Sector and XCOM, in which every input is counted."""

from functools import partial

from PySide6.QtCore import Qt

from flareboard.games.xcom.actions.tracker_tasks import tracked_task
from flareboard.table.census import discrepancies
from flareboard.ui.games.xcom.tracker_console import odds_figures
from tests.support import start_mission
from tests.ui.hand import click, open_window


class Owner:
    """Each call is one input: a click, a drag, a key, or a typed line with its Enter."""

    def __init__(self, qtbot, mission, wanted=None):
        self.hand, self.inputs = open_window(qtbot, start_mission(mission, wanted, tracker=True)), 0

    @property
    def play(self):
        return self.hand.match.view

    def __getattr__(self, deed):
        return partial(self._count, getattr(self.hand, deed))

    def _count(self, deed, *arguments):
        self.inputs += 1
        deed(*arguments)
        assert not self.hand.match.question
        assert not discrepancies(self.play)

    def type_line(self, line):
        self._count(click, self.hand.table.bar.line.field)
        self.tell(line)

    def spent(self):
        inputs, self.inputs = self.inputs, 0
        return inputs


def test_dark_sector_from_an_enemy_to_its_reward(qtbot):
    owner = Owner(qtbot, "dark-sector/standard", {"crew": ["cook", "tanner"]})
    owner.click_piece("cook")
    owner.type_line("Rivet gun: ballistic gun, 5 ammo")
    owner.press("next-chapter")
    owner.spent()

    owner.type_line("might cunning, damage 3")
    owner.press("add-wisdom")
    owner.press("add-wisdom")
    assert (owner.play.row, owner.play.enemy.close_damage) == ({"might": 1, "cunning": 1, "wisdom": 2}, 3)
    assert owner.spent() <= 6

    for space in ("cook/fire", "wisdom", "cook/shot", "wisdom", "might", "tanner/struck"):
        owner.click_space(space)
    [(gun, _)] = owner.play.guns(owner.play.piece("cook"))
    assert (owner.play.item(gun).name, gun.tokens) == ("Rivet gun", 4)
    owner.click_space("cunning")
    owner.click_space("loot/0/tanner")
    cook, tanner = owner.play.crew
    assert (cook.health, tanner.health) == (9, 9)
    assert tanner.unnamed == ["starting-weapons", "items"]
    assert owner.spent() == 8


def test_dark_sector_hp_is_typed_and_a_waiting_enemy_is_wounded_where_it_stands(qtbot):
    owner = Owner(qtbot, "dark-sector/standard", {"crew": ["cook", "tanner"]})
    for button in ("add-might", "add-might", "enemy", "add-cunning"):
        owner.press(button)
    owner.click_space("waiting/0/might")
    owner.click_space("cunning")
    assert owner.play.row == {"might": 1, "cunning": 0, "wisdom": 0}
    owner.click_piece("tanner")
    owner.key(Qt.Key.Key_7)
    assert owner.play.piece("tanner").health == 7


def test_xcom_changes_one_thing_with_each_click(qtbot):
    owner = Owner(qtbot, "xcom/suppression")
    for space in ("Asia", "Asia", "Orbit", "Asia/slot/0", "Asia/slot/1", "Asia/exalt/0", "Africa/panic/4"):
        owner.click_space(space)
    owner.drag(owner.play.ufos("Orbit")[0].id, "Europe/task/0")
    owner.click_space("Base/damage/2")
    owner.click_space("Asia/task/0")
    # Two successes on two dice are 1 in 9, and EXALT's six-sided die loses on a 1.
    assert [figure[0] for figure in odds_figures(owner.play, tracked_task(owner.play))[:2]] == ["11%", "17%"]

    owner.click_space("Asia/ufo/0")
    for button in ("loss", "ufo-panic", "next-round"):
        owner.press(button)
    state = owner.play.state
    assert [state.panic[continent] for continent in ("Asia", "Europe", "Africa")] == [2, 2, 4]
    assert (state.round, state.tracks["base-damage"]) == (2, 2)
    assert len(owner.play.units("Recruitment pool", of="interceptor")) == 4
    assert owner.spent() == 14


def test_a_dark_sector_item_told_in_the_tracker_is_on_offer_in_the_next_game(qtbot):
    owner = Owner(qtbot, "dark-sector/standard")
    owner.click_piece("cook")
    owner.type_line("Rivet gun: ballistic gun, 5 ammo")
    later = Owner(qtbot, "dark-sector/standard")
    later.click_space("cook/item")
    later.press("Rivet gun")
    [(gun, _)] = later.play.guns(later.play.piece("cook"))
    assert gun.tokens == 5
