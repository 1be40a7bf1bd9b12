"""What every command is made from."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec import Struct

from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.squads import best_additions
from flareboard.table.state import Piece, Space
from flareboard.table.steps import AnyAction
from flareboard.ui.base.art import GameArt
from flareboard.ui.model.commands import Command, Offer
from flareboard.ui.model.marks import Tone

ActionT = TypeVar("ActionT", bound=AnyAction)


class CommandContext(Struct, frozen=True):
    game_art: GameArt
    play: XcomPlay
    actions: Sequence[AnyAction]
    selected: Piece | None
    _groups: dict[Space, list[Piece]] = {}

    def group_for(self, space: Space) -> list[Piece]:
        """The units that would be sent there, best first. Matching soldiers to tasks is slow."""
        if space not in self._groups:
            self._groups[space] = best_additions(self.play, space)
        return self._groups[space]

    def legal(self, kind: type[ActionT]) -> list[ActionT]:
        return [action for action in self.actions if isinstance(action, kind)]

    def button(self, command_id: str, label: str, art: str, action: AnyAction, caption: str = "") -> Command:
        """A button for one action, which gives the rules' own reason while it is not legal."""
        if action in self.actions:
            return Command(command_id, label, art, [Offer(action, caption)])
        return Command(command_id, label, art, refusal=action.refusal(self.play) or "")


def lit_spaces(
    command_id: str, offers: Sequence[Offer], tone: Tone, attempt: Callable[[Space], AnyAction] | None = None
) -> Command:
    """A command with no button, whose spaces can always be clicked."""
    return Command(command_id, "", "", offers, attempt=attempt, tone=tone, direct=True, hidden=True)
