"""What the Tracker and Free hand offer where a space or a piece is clicked."""

from flareboard.board.hexes import distance
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.actions.marks import why_not_worked
from flareboard.games.deep_rock.actions.tracker import RevealCave, StartHack, TrackerAction
from flareboard.games.deep_rock.actions.working import MOVABLE_GEAR, Deploy, PlaceGear
from flareboard.games.deep_rock.play import POWER_STATIONS, DeepRockPlay
from flareboard.games.deep_rock.rules.attacks import kill
from flareboard.games.deep_rock.rules.caves import TurnUpPickup
from flareboard.games.deep_rock.rules.deposits import turn_into
from flareboard.games.deep_rock.rules.digging import PickaxeHit, job_on
from flareboard.games.deep_rock.rules.loot import take_token
from flareboard.games.deep_rock.rules.outcome import Settle
from flareboard.games.deep_rock.rules.reports import as_by_hand, change_counter
from flareboard.games.deep_rock.rules.survey import OPEN_GROUND, Survey
from flareboard.table.components import MARKS
from flareboard.table.marked_spaces import work_on
from flareboard.table.state import Piece, Space

THROWN_TOKENS = (terms.FLAME, terms.LURE, terms.INHIBITOR_FIELD)  # They last a round, so they need an owner.


def nearest_dwarf(play: DeepRockPlay, space: Space) -> Piece:
    """The one who must have done something there. Of equals, the one who acted last."""
    return min(play.latest_first(), key=lambda dwarf: distance(play.space_of(dwarf), space))


def _finish_by_hand(play: DeepRockPlay) -> None:
    """What the step has told is already so on the real table."""
    as_by_hand(play.events)
    play.then(Settle())


class Dig(TrackerAction, frozen=True):
    """One pickaxe hit: open a wall, mine a deposit, fell a stalagmite, or pry the control panel open."""

    space: Space

    def problem(self, play: DeepRockPlay) -> str | None:
        if self.space in play.grid and job_on(Survey(play), play.active, self.space) not in (None, "attack"):
            return None
        return "There is nothing to dig there."

    def run(self, play: DeepRockPlay) -> None:
        PickaxeHit(nearest_dwarf(play, self.space).id, self.space).run(play)
        _finish_by_hand(play)


class TakeToken(TrackerAction, frozen=True):
    piece: str

    def problem(self, play: DeepRockPlay) -> str | None:
        kind = play.box.tokens.get(play.piece(self.piece).kind)
        return None if kind and kind.taken_by else "That cannot be picked up."

    def run(self, play: DeepRockPlay) -> None:
        token = play.piece(self.piece)
        take_token(play, nearest_dwarf(play, play.space_of(token)), token)
        _finish_by_hand(play)


class MarkWorked(TrackerAction, frozen=True):
    """One action's work on a mark, or picking it up."""

    piece: str

    def problem(self, play: DeepRockPlay) -> str | None:
        mark = play.piece(self.piece)
        return why_not_worked(play, nearest_dwarf(play, play.space_of(mark)), mark)

    def run(self, play: DeepRockPlay) -> None:
        mark = play.piece(self.piece)
        work_on(play, play.mission.goals, nearest_dwarf(play, play.space_of(mark)), mark)
        _finish_by_hand(play)


class TakeMineral(TrackerAction, frozen=True):
    """Take an unknown deposit as the mineral that the real one is."""

    piece: str
    mineral: str

    def problem(self, play: DeepRockPlay) -> str | None:
        is_unknown = play.piece(self.piece).kind == terms.UNKNOWN_DEPOSIT
        return None if is_unknown and self.mineral in play.box.mineral_tokens else "That is already known."

    def run(self, play: DeepRockPlay) -> None:
        turn_into(play, play.piece(self.piece), self.mineral)
        TakeToken(self.piece).run(play)


class NamePickup(TrackerAction, frozen=True):
    """Turn up a face-down pickup as the one that the real token shows."""

    piece: str
    card: str

    def problem(self, play: DeepRockPlay) -> str | None:
        if play.piece(self.piece).kind != terms.PICKUP:
            return "That is not a face-down pickup."
        return None if self.card in play.state.decks[terms.PICKUPS].pool else "None of those is left."

    def run(self, play: DeepRockPlay) -> None:
        play.state.decks[terms.PICKUPS].move(self.card, "pool", "top")
        TurnUpPickup(self.piece).run(play)
        _finish_by_hand(play)


class Destroy(TrackerAction, frozen=True):
    """A creature dies, with all that its death sets off."""

    piece: str

    def problem(self, play: DeepRockPlay) -> str | None:
        return None if play.piece(self.piece).kind in play.box.creatures else "That is not a creature."

    def run(self, play: DeepRockPlay) -> None:
        kill(play, play.piece(self.piece), play.active.id)
        as_by_hand(play.events[:1])
        play.then(Settle())


class DropForceField(TrackerAction, frozen=True):
    def problem(self, play: DeepRockPlay) -> str | None:
        if play.caretaker_mode != "shielded":
            return "No force field is up."
        is_short = len(play.state.pieces_of(terms.POWER_STATION)) < POWER_STATIONS
        return "Both power stations must be on the board." if is_short else None

    def run(self, play: DeepRockPlay) -> None:
        for piece in play.state.pieces_of(terms.POWER_STATION, terms.HACKING_POD):
            piece.set_condition(terms.HACKED)
        self.logged(play, "Both power stations are hacked: the Caretaker's force field is down")


class PutDown(TrackerAction, frozen=True):
    """Place gear or a thrown token for its Dwarf, so that one which lasts a round goes at the right time."""

    kind: str
    at: Space

    def problem(self, play: DeepRockPlay) -> str | None:
        if not play.in_stock(self.kind) and self.kind not in MOVABLE_GEAR:
            return f"{play.box.miniatures[self.kind].name}: none is left."
        if play.state.terrain.get(self.at) not in OPEN_GROUND:
            return "It needs open ground."
        if self.kind == terms.ZIPLINE:
            return self._zipline(play).problem(Survey(play), self._owner(play))
        return play.placement_refusal(self.kind, self.at)

    def _owner(self, play: DeepRockPlay) -> Piece:
        owners = (dwarf for dwarf in play.dwarves if self.kind in play.dwarf_class(dwarf).gear)
        return next(owners, play.active)

    def _zipline(self, play: DeepRockPlay) -> Deploy:
        """It runs to here from where its Dwarf stands."""
        return Deploy(self._owner(play).id, self.at, self.kind)

    def run(self, play: DeepRockPlay) -> None:
        if self.kind == terms.ZIPLINE:
            self._zipline(play).perform(play, self._owner(play))
        else:
            PlaceGear(self._owner(play).id, self.kind, self.at).run(play)
        if self.kind == terms.SHIELD:
            change_counter(play, self._owner(play), terms.SHIELDS, -1)
        _finish_by_hand(play)


def actions_on(play: DeepRockPlay, space: Space) -> list[TrackerAction]:
    """The likeliest first."""
    if not play.state.team:
        return []
    survey = Survey(play)
    figure = survey.figures.get(space)
    actions: list[TrackerAction] = [Destroy(figure.id), StartHack(figure.id)] if figure else []
    actions += [DropForceField()] if figure and figure.kind == terms.CARETAKER else []
    if job_on(survey, play.active, space) != "harvest" and not survey.has(space, terms.UNKNOWN_DEPOSIT):
        actions.append(Dig(space))
    for token in {token.kind: token for token in survey.tokens_on(space)}.values():
        if token.kind in MARKS:
            actions.append(MarkWorked(token.id))
        elif token.kind == terms.PICKUP:
            cards = dict.fromkeys(play.state.decks[terms.PICKUPS].pool)
            actions += [NamePickup(token.id, card) for card in cards]
        elif token.kind == terms.UNKNOWN_DEPOSIT:
            minerals = dict.fromkeys(play.state.unknown_minerals or play.box.mineral_tokens)
            actions += [TakeMineral(token.id, mineral) for mineral in minerals]
        elif survey.terrain[space] in OPEN_GROUND and not (
            token.kind == terms.DATA_RACK and survey.enemy_on(space)
        ):
            actions.append(TakeToken(token.id))
    actions += [RevealCave(i) for i, segment in enumerate(play.state.segments) if space in segment.spaces]
    actions += [PutDown(kind, space) for kind in _placeable(survey, space)]
    return [action for action in actions if action.refusal(play) is None]


def _placeable(survey: Survey, space: Space) -> list[str]:
    """The team's gear that belongs on such a space."""
    play, figure = survey.play, survey.figures.get(space)
    if figure:
        has_shield = play.is_dwarf(figure) and terms.SHIELD in play.dwarf_class(figure).gear
        return [terms.SHIELD] * has_shield
    if survey.has(space, terms.PICKUP):  # Its own buttons are names of tokens too.
        return []
    unfit = {terms.SHIELD, *[terms.PLATFORM] * survey.is_footing(space)}
    gear = [kind for dwarf in play.dwarves for kind in play.dwarf_class(dwarf).gear if kind not in unfit]
    return [kind for kind in (*gear, terms.SUPPLY_POD, *THROWN_TOKENS) if not survey.has(space, kind)]
