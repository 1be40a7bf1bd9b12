from itertools import combinations

import pytest
from PySide6.QtCore import QLineF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from flareboard.games.zombicide.actions.trading import Arrange, Consume, Discard, HandOver
from flareboard.table.free_hand import ChangeSpace, MovePiece, PlacePiece
from flareboard.tools.simulate import play_out
from flareboard.ui.games.zombicide.team_panel import TeamPanel
from flareboard.ui.model.marks import Area, Cross, Route, Tag
from tests.games.zombicide.table import Table, table_of
from tests.support import script_dice, start_mission
from tests.ui.desktop import menu_named
from tests.ui.hand import LEFT, Hand, click, open_window


class Player(Hand):
    """Drags cards on the dashboards, as well."""

    @property
    def panel(self):
        return self.table.findChild(TeamPanel)

    def marks(self, kind):
        return [mark for mark in self.table.board_area.scene.overlay.marks if isinstance(mark, kind)]

    def place(self, survivor, **wanted):
        self.panel.repaint()
        places = [place for place in self.panel.places if place.survivor == survivor]
        return next(
            place for place in places if all(getattr(place, key) == value for key, value in wanted.items())
        )

    def drag_card(self, place, to):
        start = place.rect.bottomLeft() + (place.rect.center() - place.rect.bottomLeft()) / 2
        QTest.mousePress(self.panel, LEFT, pos=start.toPoint())
        QTest.mouseMove(self.panel, (to + (to - start) * 3).toPoint())
        QTest.mouseRelease(self.panel, LEFT, pos=to.toPoint())
        QApplication.processEvents()

    def click_card(self, place):
        QTest.mouseClick(self.panel, LEFT, pos=place.rect.center().toPoint())

    def take(self, action):
        before = self.match.store.cursor
        if isinstance(action, Arrange):
            slot = self.place(action.receiver, slot=action.slot)
            self.drag_card(self.place(action.holder, card_index=action.index), slot.rect.center())
        elif isinstance(action, HandOver):
            card = self.place(self.match.state.pieces[action.scientist].owner, scientist=action.scientist)
            self.drag_card(card, self.panel.boards[action.receiver].center())
        elif isinstance(action, Consume):
            self.click_card(self.place(self.match.state.turn.survivor, card_index=action.index))
            self.press("eat")
            self.key(Qt.Key.Key_Escape)
        elif isinstance(action, Discard):
            self.click_card(self.place(action.holder, card_index=action.index))
            self.key(Qt.Key.Key_Delete)
            self.key(Qt.Key.Key_Escape)
        else:
            super().take(action)
        assert self.match.store.cursor == before + 1, self.notice


@pytest.fixture
def sit(qtbot):
    return lambda match: Player(open_window(qtbot, match).window)


def test_a_whole_mission_is_won_by_mouse_and_keyboard(sit):
    rehearsals = (start_mission("zombicide/crossover-02", seed=seed) for seed in range(20))
    won = next(match for match in rehearsals if play_out(match, match.setup.game.autopilot()).won)
    player = sit(start_mission("zombicide/crossover-02", seed=won.snapshot.luck.seed))
    player.key(Qt.Key.Key_E)
    player.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert player.play_to_the_end().won
    assert player.table.board_area.end_screen.isVisible()


def test_every_lesson_of_the_guided_mission_turns_as_it_is_followed(sit):
    match = start_mission("zombicide/first-mission")
    Table(match).stack("invader-equipment", "heavy-cutter").stack("xenos", "workers-easy")
    script_dice(match, "6", "6")
    player = sit(match)

    def follow(*steps):
        """Each step is a space to click, or else a button to press."""
        page = match.state.lesson
        for step in steps:
            (player.click_space if step[0].isupper() else player.press)(step)
        assert match.state.lesson == page + 1, player.notice

    follow("B2")
    follow("C2")
    follow("end-turn")
    follow("A3", "search")
    follow("end-turn", "end-turn", "end-turn")
    for _ in ("Ask for help", "Beside the real box"):
        click(player.table.docks.lesson_panel.next)
    follow("B3", "B3-C3")
    follow("C3", "rally")
    player.controller.act(MovePiece("cole", "D1"))
    follow("end-turn", "take")
    player.controller.act(MovePiece("cole", "B2"))
    follow("A2", "escape")
    assert match.state.lesson == len(match.setup.mission.lessons)


def test_a_click_on_a_waiting_friend_picks_them_until_a_turn_has_begun_and_then_joins_them(sit):
    table = table_of("soldier a, civilian c")
    player = sit(table.match)
    player.click_piece(table.survivor(1).id)
    player.click_space("b")
    player.click_hotspot("Soldier")
    assert player.notice == "End Civilian's Turn first."
    player.click_piece(table.hero.id)
    assert [survivor.at for survivor in table.play.team()] == ["a", "a"]


def test_no_arrows_are_shown_while_the_horde_is_on_the_move(sit):
    table = Table.of("worker a, soldier d", "+-+-+\n|a b|\n+ + +\n|c d|\n+-+-+").asking()
    player = sit(table.end_round().match)
    assert {route.tone for route in player.marks(Route)} == {"choice"}
    player.click_space("c")
    assert table.count("worker") == {"c": 1}


def test_a_click_on_xenos_attacks_with_the_odds_shown_and_a_drag_moves_in(sit):
    table = table_of("soldier a, tank b").give("smg")
    player = sit(table.match)
    player.point_at("b")
    assert "concentrated" in player.caption.caption
    script_dice(table.match, "1", "1")
    player.click_space("b")
    assert (table.hero.at, table.count("noise")) == ("a", {"a": 1})
    player.drag(table.hero.id, "b")
    assert table.hero.at == "b"


def test_the_button_of_a_dual_pair_can_fire_one_gun(sit):
    table = table_of("soldier a, 4 worker b").give("smg").give("starting-smg", "hand-2")
    player = sit(table.match)
    script_dice(table.match, *"6666")
    player.press("weapon hand-1")
    player.press("Attack b with one gun: 56% to kill")
    assert table.count("worker")["b"] == 2


def test_a_click_on_a_scientist_rallies_them_even_among_xenos(sit):
    table = table_of("soldier a, olive-hayes a, worker a").give("starting-cattle-prod")
    sit(table.match).click_piece(table.piece("olive-hayes").id)
    assert (table.piece("olive-hayes").owner, table.left) == (table.hero.id, 2)


def test_friendly_fire_is_warned_of(sit):
    player = sit(table_of("soldier a, olive-hayes b, worker b").give("smg").match)
    player.point_at("a")
    player.point_at("b")
    assert "Olive Hayes" in player.caption.warning


def test_a_door_is_clicked_open_and_a_refusal_says_why(sit):
    table = table_of("soldier a", "a=b=c")
    player = sit(table.match)
    player.click_space("B1-C1")
    assert "not in Soldier's Zone" in player.notice
    player.click_space("A1-B1")
    assert table.state.doors["A1-B1"] == "open"


def test_arrows_show_where_the_horde_will_go_before_the_round_ends(sit):
    player = sit(table_of("soldier a, hunter b, tank e", "a b c d=e").match)
    assert player.marks(Route) == []
    player.key(Qt.Key.Key_E)
    assert player.marks(Route) == [Route(["A1-B1 in b", "A1-B1 in a"], "enemy", label="1")]
    assert player.marks(Cross) == [Cross("D1-E1")]
    assert [(tag.space.split()[0], tag.text) for tag in player.marks(Tag)] == [("a", "1 Damage")]


def test_sight_and_noise_have_overlays(sit):
    player = sit(table_of("soldier a, 2 noise d", c="room").match)
    player.key(Qt.Key.Key_S)
    player.click_hotspot("Noise")
    areas = {area.legend: set(area.spaces) for area in player.marks(Area)}
    assert (areas["Soldier sees, at Range"], areas["Loudest"]) == ({"a", "b", "c"}, {"d"})


def test_the_overlays_are_in_the_view_menu_while_the_game_is_played(sit):
    player = sit(table_of("soldier a, hunter c").match)
    menu = menu_named(player.window, "Overlays")
    assert menu.menuAction() in menu_named(player.window, "View").actions()
    player.click_hotspot("Noise")
    menu.aboutToShow.emit()
    assert {action.text(): action.isChecked() for action in menu.actions()} == {
        "Sight": False,
        "Noise": True,
        "Xenos": False,
        "Threats": True,
    }
    menu.actions()[2].trigger()
    assert len(player.marks(Route)) == 2
    player.window.go_home()
    assert menu.menuAction() not in menu_named(player.window, "View").actions()


def test_a_scientist_is_dragged_to_another_leader(sit):
    table = Table.mission(5)
    player = sit(table.match)
    player.drag_card(player.place("baraka", scientist="lukas-pavlis"), player.panel.boards["cole"].center())
    assert (table.piece("lukas-pavlis").owner, table.left) == ("cole", 2)


def test_a_real_xeno_card_is_entered_by_its_number(sit):
    table = Table.mission(6)
    table.state.settings.real_cards = True
    player = sit(table.end_round().match)
    player.tell("8")
    assert table.state.decks["xenos"].discard == ["tanks-easy"]


def test_a_stray_click_does_not_stop_the_typing_of_a_real_card(sit):
    table = Table.mission(6)
    table.state.settings.real_cards = True
    player = sit(table.end_round().match)
    player.click_space("A1")
    assert player.notice.startswith("Answer this first")
    assert player.window.focusWidget() is player.table.bar.line.field


def test_a_crowd_is_stacked_by_kind_and_stays_inside_its_zone(sit):
    table = Table.mission(1)
    table.do(
        *(
            PlacePiece(kind, "B2")
            for kind in ("worker", "tank", "hunter", "driller-blitzer")
            for _ in range(5)
        )
    )
    scene = sit(table.match).table.board_area.scene
    crowd = [item for item in scene.sprite_items.values() if item.sprite.space == "B2"]
    assert sorted(len(item.sprite.pieces) for item in crowd) == [1, 5, 5, 5, 5, 5]
    assert {scene.board_layout.space_at(item.pos()) for item in crowd} == {"B2"}
    for one, other in combinations(crowd, 2):
        touching = (one.sprite.size + other.sprite.size) / 2
        overhang = 0.1 if "tank" in (one.sprite.art, other.sprite.art) else 1e-6  # A Tank is drawn large.
        assert QLineF(one.pos(), other.pos()).length() >= touching * (1 - overhang)


def test_the_briefing_lists_the_special_rules(sit):
    controller = sit(Table.mission(8).match).controller
    [(heading, text)] = controller.view.briefing_notes(controller.play)
    assert heading == "Special rules"
    assert "wakes the Yellow Spawn Zone" in text


def test_the_kept_floor_is_painted_afresh_when_a_zone_changes_its_kind(sit):
    player = sit(table_of("soldier a").match)

    def floor_of_c():
        return player.board.grab().toImage().pixelColor(player.board.point_of("c"))

    corridor = floor_of_c()
    player.controller.act(ChangeSpace("c", "security-room"))
    assert corridor.red() < corridor.blue()
    assert floor_of_c().red() > floor_of_c().blue()
