"""Free hand: its limits in this game, and its reach into what lies outside the shared records."""

from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.play import DeepRockPlay, covered
from flareboard.games.deep_rock.rules.cards import plan_effects
from flareboard.games.deep_rock.rules.caves import clear
from flareboard.games.deep_rock.rules.deposits import NameDeposit
from flareboard.games.deep_rock.rules.outcome import Settle
from flareboard.games.deep_rock.rules.reports import as_by_hand
from flareboard.games.deep_rock.rules.survey import BREAKABLE, OPEN_GROUND, Survey
from flareboard.games.deep_rock.rules.tracking import Arrive, Wounded
from flareboard.games.deep_rock.rules.turns import fresh_turn
from flareboard.table.free_hand import HandChange
from flareboard.table.state import Piece, Space
from flareboard.table.triggers import SPECIAL_RULE, announce


class FreeHandPlay(DeepRockPlay):
    """The table with the limits and the tidying that keep it playable after Free hand."""

    def tidy_after_free_hand(self) -> None:
        for piece in self.state.pieces.values():
            self.equip(piece)
        for dwarf in self.dwarves:
            if not self.is_conscious(dwarf):
                dwarf.conditions = []
        self.then(Settle())

    def moved_by_hand(self, piece: Piece, start: Space | None) -> None:
        if not self.is_tracker or start is None:
            return
        dug = [space for space in self.footprint(piece) if self.state.terrain[space] in BREAKABLE]
        clear(self, dug if self._digs_when_dragged(piece) else [], f"dug by {self.the(piece)}")
        as_by_hand(self.events)
        if self.is_dwarf(piece):
            self.then(Arrive(piece.id, start))

    def _digs_when_dragged(self, piece: Piece | None) -> bool:
        """On the real table it stands there, so the rock must be gone."""
        if not (piece and self.is_tracker):
            return False
        creature = self.box.creatures.get(piece.kind)
        return creature.movement in ("tunnels", "tramples") if creature else piece.kind in self.box.dwarves

    def health_set_by_hand(self, piece: Piece, before: int) -> None:
        if self.is_tracker and piece.kind in self.box.creatures and (piece.health or 0) < before:
            self.then(Wounded(piece.id))
        else:
            super().health_set_by_hand(piece, before)

    def resolve_trigger(self, index: int, hero: Piece, at: Space) -> None:
        trigger = self.mission.triggers[index]
        announce(self, trigger)
        plan_effects(self, trigger.effects, hero, SPECIAL_RULE, at)

    def resume_turns(self) -> None:
        if self.state.team and not self.state.turn.ending:
            self.state.turn = fresh_turn(self, self.active)
        self.then(Settle())

    def deal_unknown_tokens(self) -> None:
        self.then(*(NameDeposit(token.id) for token in self.state.pieces_of(terms.UNKNOWN_DEPOSIT)))

    def placement_refusal(self, kind: str, space: Space, moving: Piece | None = None) -> str | None:
        if space not in self.grid:
            return "That is off the board."
        miniature, terrain = self.box.miniatures[kind], self.state.terrain[space]
        if terrain == terms.HIDDEN:
            return "That segment is still face down. Open a space beside it first."
        if kind == terms.BOSCO and self.bosco not in (None, moving):
            return "Bosco is already in the game."
        if not miniature.stands:
            return None
        facing = (moving and moving.facing) or 0
        parts = covered(self.grid, miniature.footprint, space, facing)
        return next(filter(None, (self._no_room_on(part, moving) for part in parts)), None)

    def _no_room_on(self, space: Space, moving: Piece | None) -> str | None:
        terrain = self.state.terrain[space]
        if terrain not in OPEN_GROUND and not (terrain in BREAKABLE and self._digs_when_dragged(moving)):
            name = self.box.terrains[terrain].name.lower()
            return f"A figure cannot stand in the {name} on {space}. Change the space first."
        other = Survey(self).figures.get(space)
        return f"{self.name_of(other)} is already on {space}." if other and other is not moving else None

    def terrain_refusal(self, space: Space, terrain: str) -> str | None:
        if terms.HIDDEN in (terrain, self.state.terrain[space]):
            return "Face-down segments come from the mission. To turn one up, open a space beside it."
        figure = Survey(self).figures.get(space)
        if figure and terrain in (terms.ROCK, terms.STALAGMITE):
            return f"Move {self.the(figure)} off that space first."
        return None


class SetActions(HandChange[DeepRockPlay], frozen=True):
    """Change how many actions the active Dwarf, or Bosco, has left."""

    piece: str
    actions: int

    def refusal(self, play: DeepRockPlay) -> str | None:
        if self.piece not in (play.state.turn.dwarf, terms.BOSCO) or self.piece not in play.state.pieces:
            return "Only the active Dwarf and Bosco have actions."
        return "That cannot go below 0." if self.actions < 0 else None

    def run(self, play: DeepRockPlay) -> None:
        if self.piece == terms.BOSCO:
            play.state.turn.bosco_actions = self.actions
        else:
            play.state.turn.actions = self.actions
        self.logged(play, f"{play.name_of(play.piece(self.piece))}: actions set to {self.actions}")


class GiveTurn(HandChange[DeepRockPlay], frozen=True):
    """Make it another Dwarf's turn, with no event in between."""

    dwarf: str

    def refusal(self, play: DeepRockPlay) -> str | None:
        if play.state.turn.ending:
            return "Finish resolving this turn's card first."
        return None if self.dwarf in play.state.team else "Only a Dwarf of the team can take a turn."

    def run(self, play: DeepRockPlay) -> None:
        dwarf = play.piece(self.dwarf)
        play.state.turn = fresh_turn(play, dwarf)
        self.logged(play, f"It is now the {play.name_of(dwarf)}'s turn")
