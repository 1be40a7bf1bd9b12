"""Where the enemy came from. Beside the box and in the Tracker, the Checklist's arrows show that."""

from PySide6.QtCore import QObject

from flareboard.table.engine import Advance
from flareboard.table.events import Event, made_by_teammate
from flareboard.table.forecast import routes_taken
from flareboard.ui.model.marks import Mark, Route
from flareboard.ui.model.match_controller import MatchController


class Trails(QObject):
    """They outlast questions and teammates' moves, and go with the player's next action."""

    def __init__(self, controller: MatchController) -> None:
        super().__init__(controller)
        self._controller = controller
        self._moves: list[Event] = []
        self._was_asked = False
        controller.advanced.connect(self._note)
        controller.rewound.connect(self._forget)

    def marks(self) -> list[Mark]:
        view, play = self._controller.view, self._controller.play
        if not view.has_map or play.state.settings.way != "screen" or self._controller.in_timeline:
            return []
        ways = dict.fromkeys(
            way
            for piece_id, way in routes_taken(self._moves).items()
            if (piece := play.state.pieces.get(piece_id)) and play.kind_of(piece).side == "enemy"
        )
        legend = "Where the enemy came from"
        return [Route(view.trail(play, way), "enemy", legend=legend, is_trail=True) for way in ways]

    def _note(self, advance: Advance) -> None:
        if not (self._was_asked or made_by_teammate(advance.events)):
            self._moves = []
        self._moves += [event for event in advance.events if event.kind == "move"]
        self._was_asked = advance.snapshot.question is not None

    def _forget(self) -> None:
        self._moves = []
