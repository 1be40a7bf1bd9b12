"""The page of cards in slots, by mouse and keyboard."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from flareboard.games.zombicide.actions.searching import Search
from flareboard.table.census import discrepancies
from flareboard.table.free_hand import SetCounter
from flareboard.ui.games.zombicide.gear.page import GearPage
from flareboard.ui.games.zombicide.hand_offers import piece_offers
from flareboard.ui.games.zombicide.skill_tree import SkillTreePreview, tree_of
from tests.games.zombicide.table import Table, table_of
from tests.support import start_mission
from tests.ui.hand import LEFT, Hand, button_named, click, open_window

Key = Qt.Key


class Player(Hand):
    @property
    def page(self):
        return self.table.findChild(GearPage)

    def point_of(self, name):
        return next(spot for spot in self.page.hotspots if name in spot.name).rect.center().toPoint()

    def click(self, *names):
        for name in names:
            assert self.page.isVisible()
            QTest.mouseClick(self.page, LEFT, pos=self.point_of(name))

    def carry(self, card, to):
        start, end = self.point_of(card), self.point_of(to)
        QTest.mousePress(self.page, LEFT, pos=start)
        QTest.mouseMove(self.page, end)
        QTest.mouseRelease(self.page, LEFT, pos=end)


@pytest.fixture
def sit(qtbot):
    return lambda match: Player(open_window(qtbot, match).window)


def test_two_cards_are_traded_in_three_inputs_for_one_action(sit, inputs):
    table = table_of("soldier a, civilian a").give("smg").give("chainsaw", to=1)
    player = sit(table.match)
    player.press("gear")
    player.carry("SMG", "Chainsaw")
    player.press("done")
    assert (table.slots(0), table.slots(1)) == ({"hand-1": "chainsaw"}, {"hand-1": "smg"})
    assert (table.left, inputs.count, player.page.isVisible()) == (2, 3, False)


def test_the_price_shown_is_the_price_paid_and_a_second_partner_costs_again(sit):
    table = (
        table_of("soldier a, civilian a, cole a").give("smg").give("sledge", "hand-2").give("mre", "pack-1")
    )
    player = sit(table.match)
    player.press("gear")
    for first, card, slot, words, left in [
        ((), "SMG", "Civilian's hand 1", "Give to Civilian: 1 Action", 2),
        ((), "Sledge", "Soldier's hand 1", "Equip: paid for", 2),
        (("Trade with Cole",), "Sledge", "Cole's backpack slot 1", "Give to Cole: 1 Action", 1),
        ((), "M.R.E.", "Discard pile", "Discard: free", 1),
    ]:
        player.click(*first, card)
        shown = [
            each.words for each in player.page.targets if each.place.rect.contains(player.point_of(slot))
        ]
        player.click(slot)
        assert (shown[-1], table.left) == (words, left)


def test_a_wrong_slot_says_why_and_the_keyboard_does_it_all(sit):
    table = table_of("soldier a").give("smg").give("plenty-of-bullets", "pack-1").give("mre", "pack-2")
    player = sit(table.match)
    player.key(Key.Key_4)
    player.carry("SMG", "Body slot 1")
    assert player.notice == "The SMG does not go in that slot: it works in a hand, or lies in the backpack."
    for key in (Key.Key_Down, Key.Key_Down, Key.Key_Return, Key.Key_Up, Key.Key_Return):
        player.key(key)
    for key in (Key.Key_Down, Key.Key_Right, Key.Key_Delete, Key.Key_Escape):
        player.key(key)
    assert (table.slots(), table.left) == ({"hand-1": "smg", "on-hand-1": "plenty-of-bullets"}, 2)
    assert player.board.hasFocus()


def test_with_no_room_a_card_is_clicked_away_or_else_attached(sit):
    table = (
        table_of("civilian a", a="room")
        .give("smg")
        .give("sledge", "hand-2")
        .stack("invader-equipment", "chainsaw")
    )
    for number in range(1, 6):
        table.give("energy-cell", f"pack-{number}")
    player = sit(table.do(Search()).match)
    player.click("Sledge")
    assert (table.slots()["hand-2"], player.page.isVisible()) == ("chainsaw", False)
    player.controller.undo()
    player.press("load hand-2")
    assert (table.slots()["on-hand-2"], table.slots()["pack-1"], table.left) == ("energy-cell", "chainsaw", 2)


def test_the_page_comes_back_after_a_real_card_is_named(sit):
    table = table_of("civilian a", a="room")
    table.state.settings = table.state.settings.with_way("box")
    player = sit(table.do(Search()).match)
    player.press("gear")
    player.click("not named yet")
    player.tell("chainsaw")
    player.carry("Chainsaw", "hand 2")
    assert (table.slots(), table.left) == ({"hand-2": "chainsaw"}, 2)


def test_a_skill_is_chosen_on_the_tree(sit):
    table = Table.mission(1).do(SetCounter("baraka", "xp", 19))
    player = sit(table.match)
    player.click("Tough")
    player.press("turn-page")
    assert not player.page.isVisible()
    player.press("turn-page")
    player.click("+1 Damage: Melee")
    standings = [node.standing for node in tree_of(table.play, table.hero)]
    assert standings == ["taken", "taken", "passed", "taken", "ahead", "ahead", "ahead"]
    assert "1 more Damage" in player.hotspot("+1 Damage: Melee")[1].tip


def test_the_tracker_records_a_skill_that_is_due_and_changes_it(sit):
    match = start_mission("zombicide/crossover-01", tracker=True)
    match.act(SetCounter("baraka", "xp", 19))
    player = sit(match)
    _, offer = (
        each for each in piece_offers(match.view, match.view.piece("baraka")) if "Learn" in each.label
    )
    player.controller.act(offer.action)
    assert match.state.chosen_skills == {"baraka": {"orange": offer.action.skill}}
    player.press("gear")
    first, red = (match.view.box.survivors["baraka"].skills_at(level)[0] for level in ("orange", "red"))
    player.click(match.view.box.skills[first].name, match.view.box.skills[red].name)
    assert match.state.chosen_skills == {"baraka": {"orange": first}}
    assert player.notice == "Baraka needs 43 XP for that Skill."


def test_a_weapon_is_swapped_from_the_dashboard_in_two_clicks(sit, inputs):
    table = table_of("soldier a").give("smg").give("chainsaw", "pack-1")
    player = sit(table.match)
    panel, spot = player.hotspot("Chainsaw")
    QTest.mouseClick(panel, LEFT, pos=spot.rect.center().toPoint())
    player.click("SMG")
    assert table.slots() == {"hand-1": "chainsaw", "pack-1": "smg"}
    assert (inputs.count, player.page.isVisible()) == (2, False)


def test_the_tracker_keeps_equipment_for_whoever_wants_it(sit):
    player = sit(start_mission("zombicide/crossover-01", tracker=True))
    player.press("gear")
    player.click("Baraka's hand 2")
    next(entry for entry in player.page.findChildren(QAction) if entry.text() == "Chainsaw").trigger()
    QApplication.activePopupWidget().close()
    player.carry("Chainsaw", "Magnus's backpack slot 1")
    player.carry("Cattle Prod", "Discard pile")
    table = Table(player.match)
    assert (table.slots(0), table.slots(1)) == ({}, {"hand-1": "starting-smg", "pack-1": "chainsaw"})
    assert discrepancies(table.play) == []


def test_set_up_shows_the_tree_of_the_survivor_who_is_picked(qtbot):
    window = open_window(qtbot).window
    window.set_up("zombicide/crossover-01")
    click(button_named(window, "Survivors: Jared"))
    [tree] = [each for each in window.findChildren(SkillTreePreview) if each.isVisible()]
    assert tree.accessibleName() == "Jared's Skills"
    assert "+1 Action\nYellow, to come\nOne more Action each Turn." in [spot.tip for spot in tree.hotspots]
