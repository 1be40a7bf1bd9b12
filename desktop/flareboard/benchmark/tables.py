"""The games and boards that the benchmark times."""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import product
from random import Random

from PySide6.QtCore import QPointF

from flareboard.table.free_hand import SetHealth
from flareboard.table.luck import Luck
from flareboard.table.match import Match
from flareboard.table.mission import Mission
from flareboard.table.setup import Setup
from flareboard.table.state import Settings, Space
from flareboard.table.steps import Refusal
from flareboard.tools.editing.document import Document
from flareboard.tools.editing.groups import Group
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.model.views import load_view
from flareboard.ui.screens.editor.controller import EditorController
from flareboard.ui.screens.editor.map_view import load_renderer
from flareboard.ui.screens.play.screen import PlayScreen
from flareboard.ui.window import Window

TIMES_THE_SIZE = 10
SHARE_OF_ROCK = 0.25
_UNKILLABLE = 999  # So that no activation is cut short by the end of the game.


def table_in(window: Window) -> PlayScreen:
    assert isinstance(window.current_screen, PlayScreen)
    return window.current_screen


def next_decision(match: Match, maker: Match | MatchController) -> Callable[[], object]:
    """The autopilot's choice, thought out now and made when it is called."""
    player = match.setup.game.autopilot()
    if question := match.question:
        return partial(maker.answer, player.answer(match.view, question))
    return partial(maker.act, player.act(match.view))


def take_first_answers(match: Match) -> None:
    while question := match.question:
        match.answer(question.options[0].id)


def enemies_of(match: Match) -> list[str]:
    play = match.view
    return [piece.id for piece in play.state.pieces.values() if play.kind_of(piece).side == "enemy"]


def crowded(setup: Setup, seed: int, boxes: int = 1) -> Match:
    """The heroes and every enemy miniature of that many boxes, placed at random with room to move."""
    match = Match.start(setup, Luck(seed), Settings(auto_ties=True))
    take_first_answers(match)
    play, shuffler = match.view, Random(seed)
    spaces = list(load_view(setup.game.id).layout(play).cells)

    def room_for(kind_id: str) -> Space | None:
        shuffler.shuffle(spaces)
        return next((space for space in spaces if not play.placement_refusal(kind_id, space)), None)

    for space, terrain in play.state.terrain.items():
        if terrain == "rock" and shuffler.random() >= SHARE_OF_ROCK:
            play.state.terrain[space] = "floor"
    for piece in play.state.pieces.values():
        if play.kind_of(piece).side == "hero" and piece.at:
            piece.at = room_for(piece.kind)  # Nothing hunts a Dwarf who is still in the drop pod.
    for kind_id, kind in play.box.piece_kinds.items():
        wanted = boxes * (kind.count or 0) if kind.side == "enemy" else 0
        for _ in range(wanted - len(play.state.pieces_of(kind_id))):
            if room := room_for(kind_id):
                play.place(kind_id, room)
    for piece in play.state.pieces.values():
        if play.kind_of(piece).side in ("hero", "ally") and piece.health:
            match.act(SetHealth(piece.id, _UNKILLABLE))  # Free hand also tidies up what was placed.
    take_first_answers(match)
    return match


def crowded_tenfold(setup: Setup, seed: int) -> Match:
    return crowded(replace(setup, mission=enlarged(setup.mission)), seed, TIMES_THE_SIZE)


def enlarged(mission: Mission) -> Mission:
    """The mission's map, repeated over a board with ten times its spaces."""
    editor = EditorController(mission, load_renderer)
    kit, renderer, mission = editor.kit, editor.renderer, editor.document.removing(editor.document.items)
    whole, extent = Group.of(kit, editor.document.items), renderer.extent(editor.document.items)
    growth = math.sqrt(TIMES_THE_SIZE)
    if size := kit.size(mission):
        mission = kit.resized(mission, *(math.ceil(side * growth) for side in size))
    for across, down in product(range(math.ceil(growth)), range(int(growth))):
        position = renderer.centre(whole.grip) + QPointF(across * extent.width(), down * extent.height())
        with suppress(Refusal):
            mission = Document(kit, mission).adding(whole.held_at(renderer.snap(position, whole)).items)
    return mission
