"""The Checklist holds the net change that the real table lacks, until it is ticked."""

from flareboard.files.saves import open_saved_match, start_saved_match
from flareboard.table import changes
from flareboard.table.checklist import MOST_LINES, TickLines
from flareboard.table.free_hand import ChangeSettings, MovePiece, RemovePiece, SetHealth
from flareboard.table.luck import Luck
from flareboard.table.state import Settings
from flareboard.table.steps import Step
from flareboard.tools.simulate import decide
from flareboard.tools.targets import mission_setup
from tests.support import start_mission


class Script(Step, frozen=True):
    rules: object

    def run(self, play):
        self.rules(play)


class Table:
    """A Zombicide board beside the box, on which a test plays the rules' part."""

    def __init__(self):
        self.match = start_mission("zombicide/first-mission", real_dice=True, auto_ties=True)
        self.a, self.b, self.c = sorted(self.match.state.terrain)[:3]
        self.hero = self.match.view.team()[0].id
        self.tick()

    @property
    def lines(self):
        return [line.text for line in self.match.state.checklist.open_lines]

    def tick(self, *numbers):
        self.match.act(TickLines(numbers or tuple(line.number for line in self.match.state.checklist.lines)))

    def do(self, rules):
        self.match.run(Script(rules))

    def spawn(self, kind, *ids):
        self.do(lambda play: changes.spawn(play, [play.place(kind, self.a, each) for each in ids], "in"))

    def move(self, ids, *path, chosen=False):
        self.do(lambda play: changes.move(play, [*map(play.piece, ids)], path, "moves", chosen=chosen))

    def kill(self, piece):
        self.do(lambda play: changes.remove(play, [play.piece(piece)], "dies"))

    def wound(self, piece, amount):
        left = self.match.state.pieces[piece].health - amount
        self.do(lambda play: changes.damage(play, play.piece(piece), amount, "hit", "", f"{left} left"))


def with_xenos():
    t = Table()
    t.spawn("worker", "w", "x")
    t.spawn("hunter", "h")
    t.tick()
    return t


def test_two_moves_are_one_line_and_there_and_back_is_none():
    t = with_xenos()
    t.move("wxh", t.a, t.b)
    assert t.lines == [f"2 Workers and Hunter: {t.a} → {t.b}"]
    t.move("h", t.b, t.c)
    assert t.lines == [f"2 Workers: {t.a} → {t.b}", f"Hunter: {t.a} → {t.c}"]
    assert t.match.state.checklist.lines[1].path == [t.a, t.b, t.c]
    t.move("wx", t.b, t.a)
    assert t.lines == [f"Hunter: {t.a} → {t.c}"]
    t.kill("h")
    assert t.lines == [f"Remove Hunter from {t.a}"]  # Where the real one still stands.


def test_a_new_piece_is_placed_where_it_ends_and_not_at_all_if_it_dies():
    t = Table()
    t.spawn("worker", "w", "x")
    t.move("w", t.a, t.b)
    assert t.lines == [f"Place Worker on {t.a}", f"Place Worker on {t.b}"]
    t.kill("x")
    t.kill("w")
    assert t.lines == []


def test_a_hero_has_one_health_and_none_once_healed():
    t = Table()
    full = t.match.state.pieces[t.hero].health
    t.wound(t.hero, 1)
    t.wound(t.hero, 1)
    assert t.lines == [f"{full - 2} left"]
    t.wound(t.hero, -2)
    assert t.lines == []


def test_a_ticked_line_is_the_start_of_the_next_and_the_others_keep_their_numbers():
    t = with_xenos()
    t.move("h", t.a, t.b)
    t.move("w", t.a, t.c)
    t.tick(1)
    t.move("h", t.b, t.c)
    assert [(line.number, line.path) for line in t.match.state.checklist.lines] == [
        (2, [t.a, t.c]),
        (3, [t.b, t.c]),
    ]


def test_lines_grow_older_only_when_a_later_move_makes_one():
    t = with_xenos()
    t.move("h", t.a, t.b)
    t.move("x", t.a, t.b, chosen=True)
    assert [line.older for line in t.match.state.checklist.lines] == [False]
    t.move("w", t.a, t.b)
    assert [line.older for line in t.match.state.checklist.lines] == [True, False]


def test_what_the_player_did_leaves_no_line_and_settles_the_piece_s_own():
    t = with_xenos()
    t.move("wxh", t.a, t.b)
    t.wound(t.hero, 1)
    t.match.act(MovePiece("w", t.c))
    t.match.act(RemovePiece("x"))
    t.match.act(SetHealth(t.hero, 1))
    assert t.lines == [f"Hunter: {t.a} → {t.b}"]
    t.move("h", t.b, t.c, chosen=True)
    assert t.lines == []


def test_an_unticked_list_stays_short_and_keeps_its_warning():
    t = Table()
    t.do(lambda play: play.warn("Out of Workers", "the box is empty", about="worker"))
    t.do(lambda play: play.warn("Out of Workers", "again", about="worker"))
    for number in range(110):
        t.do(lambda play, number=number: changes.spawn(play, [], f"Chore {number}"))
    checklist = t.match.state.checklist
    assert (len(t.lines), checklist.dropped) == (MOST_LINES, 111 - MOST_LINES)
    assert (t.lines[0], t.lines[-1]) == ("Out of Workers: again", "Chore 109")
    assert len({line.number for line in checklist.lines} & {*range(1, 100)}) == MOST_LINES


def test_lines_and_ticks_survive_undo_redo_and_reopening_and_on_screen_has_none():
    setup = mission_setup("zombicide/first-mission", easiest=True)
    match = start_saved_match(setup, Luck(0), Settings(real_dice=True, auto_ties=True))
    while not match.state.checklist.lines or match.state.round == 1:
        decide(match, match.setup.game.autopilot())
    decisions = len(match.store)
    match.act(TickLines((match.state.checklist.lines[0].number,)))
    checklist = match.state.checklist
    assert len(match.store) == decisions
    assert len(checklist.open_lines) == len(checklist.lines) - 1
    match.undo()
    assert match.state.checklist != checklist
    match.redo()
    match.store.close()
    match = open_saved_match(match.store.path)
    assert match.state.checklist == checklist
    match.act(ChangeSettings(match.state.settings.with_way("screen")))
    assert match.state.checklist.lines == []
    match.store.close()
