"""What an owner of the real box meets who never ticks a line, and tells no more than is needed."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from flareboard.games.deep_rock.rules.cave_stocking import ANOTHER, DONE
from flareboard.table.census import discrepancies
from flareboard.table.free_hand import ChangeSpace
from flareboard.ui.screens.play.panels.dock_provider import TEAM
from tests.support import start_mission
from tests.ui.hand import LEFT, click, open_window
from tests.ui.test_telling_cards import asked_for

BOX = {"real_dice": True, "real_cards": True}


def lines(hand):
    return hand.match.state.checklist.open_lines


def test_each_activation_in_the_tracker_leaves_its_own_arrows_and_the_strip_covers_no_space(qtbot):
    hand = open_window(
        qtbot, start_mission("deep-rock/rival-02", {"team": ["gunner", "scout"]}, tracker=True)
    )
    hand.drag("gunner", "J5")
    hand.press("exit-2")
    hand.press("2 Grunts")
    placed = {piece: line.spaces[0] for line in lines(hand) if line.kind == "place" for piece in line.names}
    hand.press("activate")
    starts = {piece: line.path[0] for line in lines(hand) if line.kind == "move" for piece in line.names}
    assert len(placed) == 2
    assert placed.items() <= starts.items()

    hand.drag("gunner", "I4")
    before = {piece.id: piece.at for piece in hand.match.state.pieces.values()}
    hand.press("activate")
    moves = [line for line in lines(hand) if line.kind == "move"]
    assert moves
    assert all(line.path[0] == before[piece] for line in moves for piece in line.names)
    assert (lines(hand)[0].number, any(line.older for line in lines(hand))) == (1, False)

    board = hand.board.geometry()
    hand.click_piece("gunner")
    strip = hand.table.tool_manager.strip
    assert (strip.isVisible(), strip.geometry().intersects(board), hand.board.geometry()) == (
        True,
        False,
        board,
    )
    assert {"Overclock", "Stunned: no"} <= {spot.name for spot in strip.hotspots}


def test_k_ticks_the_checklist_while_the_line_waits_for_a_xeno_card(qtbot):
    hand = open_window(qtbot, start_mission("zombicide/crossover-01", tracker=True))
    hand.press("xenos-phase")
    hand.tell("121: 3/4/5/6 hunters")
    field = hand.table.bar.line.field
    assert (field.hasFocus(), bool(lines(hand))) == (True, True)
    hand.key(Qt.Key.Key_K)
    assert (field.text(), lines(hand)) == ("", [])
    QTest.keyClicks(field, "kin")
    assert field.text() == "kin"


def test_changing_to_the_tracker_during_a_card_question_gives_the_keyboard_back(qtbot):
    hand = asked_for(qtbot, "deep-rock/rival-02", "events")
    assert hand.table.bar.line.field.hasFocus()
    click(hand.window.menus.buttons["way-tracker"])
    assert hand.board.hasFocus()


def test_a_real_cave_takes_a_click_for_its_flare_symbol_and_two_for_each_thing(qtbot, inputs):
    match = start_mission("deep-rock/rival-02", **BOX)
    match.act(ChangeSpace("C7", "floor"))
    hand = open_window(qtbot, match)
    inputs.count = 0
    hand.click_space("C4")
    for space, thing in (("C5", "grunt"), ("C3", "stalagmite")):
        hand.click_space(space)
        hand.press(thing)
    assert inputs.count == 5
    hand.click_space("B4")
    for button in (ANOTHER, "slasher", DONE):
        hand.press(button)
    kinds = [piece.kind for space in ("C4", "C5", "B4") for piece in match.state.pieces_at(space)]
    assert (kinds, match.state.terrain["C3"]) == (["power-station", "grunt", "slasher"], "stalagmite")
    assert (match.question, discrepancies(match.view)) == (None, [])


def test_real_starting_weapons_are_asked_for_at_the_first_combat(qtbot):
    hand = open_window(qtbot, start_mission("dark-sector/standard", {"crew": ["cook", "tanner"]}, **BOX))
    match = hand.match
    assert (match.question, [member.unnamed for member in match.view.crew]) == (
        None,
        [["starting-weapons"]] * 2,
    )
    for chapter in ("everyone loses 1 hp", "might might cunning, close damage 3"):
        hand.key(Qt.Key.Key_E)
        hand.tell(chapter)
    while match.question.kind == "die":
        hand.press(hand.table.bar.content.choices[0].id)
    for gun in ("Slugger: ballistic gun, 2 ammo", "Zapper: energy gun, 3 ammo"):
        assert match.question.subject == "starting-weapons"
        hand.tell(gun)
    ammo = [held.tokens for member in match.view.crew for held, _ in match.view.guns(member)]
    assert (ammo, match.state.stage, match.state.combat.close) == ([2, 3], "orders", False)
    assert discrepancies(match.view) == []


def test_the_official_apps_starting_panic_is_one_click_on_its_track(qtbot):
    hand = open_window(qtbot, start_mission("xcom/suppression", {"director": ["official-app"]}, **BOX))
    panel, spot = hand.hotspot("Asia: panic")
    cells = spot.scale.cells
    x = cells.x() + 2.5 * cells.width() / len(spot.scale.values)
    QTest.mouseClick(panel, LEFT, pos=QPointF(x, cells.center().y()).toPoint())
    assert (hand.match.state.panic["Asia"], hand.controller.mode) == (3, "play")
    assert sum(bool(spot.scale) for spot in panel.hotspots) == 6  # The rules keep the other tracks.


def test_the_log_counts_a_note_that_repeats(qtbot):
    log = open_window(qtbot, start_mission("xcom/suppression", **BOX)).table.docks.log.lines
    drawn = [text for row in range(log.count()) if "is drawn" in (text := log.item(row).text())]
    assert drawn == ["Techs: a card is drawn (6 times) New technology"]


def test_four_dwarves_stay_in_view_beside_a_checklist(qtbot):
    team = {"team": ["gunner", "scout", "driller", "engineer"]}
    docks = open_window(qtbot, start_mission("deep-rock/rival-02", team, **BOX)).table.docks
    assert docks.checklist.isVisible()
    assert docks.docks[TEAM].widget().verticalScrollBar().maximum() == 0
