"""Free hand for what this game keeps outside the shared records."""

from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.outcome import Settle
from flareboard.games.deep_rock.rules.turns import fresh_turn
from flareboard.table.free_hand import FreeHand
from flareboard.table.play import AnyPlay


def tidy(play: DeepRockPlay) -> None:
    for piece in play.state.pieces.values():
        play.equip(piece)
    for dwarf in play.dwarves:
        if not play.is_conscious(dwarf):
            dwarf.conditions = []
    play.then(Settle())


class SetActions(FreeHand, frozen=True):
    """Change how many actions the active Dwarf, or Bosco, has left."""

    piece: str
    actions: int

    def refusal(self, play: AnyPlay) -> str | None:
        if self.piece not in (play.state.turn.dwarf, terms.BOSCO) or self.piece not in play.state.pieces:
            return "Only the active Dwarf and Bosco have actions."
        return "That cannot go below 0." if self.actions < 0 else None

    def run(self, play: AnyPlay) -> None:
        if self.piece == terms.BOSCO:
            play.state.turn.bosco_actions = self.actions
        else:
            play.state.turn.actions = self.actions
        self.logged(play, f"{play.name_of(play.piece(self.piece))}: actions set to {self.actions}")


class GiveTurn(FreeHand, frozen=True):
    """Make it another Dwarf's turn, with no event in between."""

    dwarf: str

    def refusal(self, play: AnyPlay) -> str | None:
        if play.state.turn.ending:
            return "Finish resolving this turn's card first."
        return None if self.dwarf in play.state.team else "Only a Dwarf of the team can take a turn."

    def run(self, play: AnyPlay) -> None:
        play.state.turn = fresh_turn(play, play.piece(self.dwarf))
        self.logged(play, f"It is now {play.the(play.active)}'s turn")
