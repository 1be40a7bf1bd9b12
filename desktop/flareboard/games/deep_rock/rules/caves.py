"""Opening rock, and turning up what lies face down."""

from collections.abc import Iterable
from typing import ClassVar

from flareboard.board.hexes import Hex, fits, hex_of, name_of, placed, read_shape, reading_order
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.components import Cave
from flareboard.games.deep_rock.play import FOOTPRINTS, DeepRockPlay
from flareboard.games.deep_rock.rules.cave_stocking import StockCave
from flareboard.games.deep_rock.rules.objectives import destructible
from flareboard.games.deep_rock.rules.reports import bring_in, travel
from flareboard.games.deep_rock.rules.spawning import available, closest_anywhere
from flareboard.games.deep_rock.rules.survey import SOLID, Survey
from flareboard.games.deep_rock.setup import FLARE_MARK, TERRAIN_MARKS
from flareboard.games.deep_rock.state import LaidSegment
from flareboard.table import changes
from flareboard.table.events import Event
from flareboard.table.marked_spaces import finish_mark
from flareboard.table.questions import Option, space_options
from flareboard.table.state import Space
from flareboard.table.steps import Step
from flareboard.table.triggers import set_off

Marks = dict[Space, str]
BARE, ANY_FACE, LISTED = "<bare>", "<any>", "<listed>"


def clear(play: DeepRockPlay, spaces: Iterable[Space], why: str, *, by_team: bool = True) -> None:
    """Turn rock or stalagmites into floor. Minerals in them are left lying there."""
    if cleared := list(spaces):
        walls = [space for space in cleared if play.state.terrain[space] == terms.ROCK]
        play.state.terrain.update(dict.fromkeys(cleared, terms.FLOOR))
        names = ", ".join(cleared)
        text = f"{names} {'is' if len(cleared) == 1 else 'are'} now floor"
        play.tell(Event("note", text, why, spaces=cleared, chore=f"Floor on {names}", animation="dig"))
        for space in cleared if play.state.team else ():
            if target := destructible(play, space):
                finish_mark(play, play.active, target, "destroyed")
            if by_team and space in walls:
                set_off(play, "dig", play.active, space)


def exposed_segment(play: DeepRockPlay) -> int | None:
    """A face-down segment that an open space touches, by its place in the state's list."""
    terrain = play.state.terrain
    for index, segment in enumerate(play.state.segments):
        if segment.hidden and any(terrain[space] not in SOLID for space in play.grid.around(segment.spaces)):
            return index
    return None


def is_vault(cave: Cave) -> bool:
    return terms.CARETAKER in cave.legend.values()


def orientations(cave: Cave, spaces: Iterable[Space]) -> list[Marks]:
    """Each way in which a face can fill an outline."""
    shape = read_shape(cave.drawing)
    return [
        dict(zip(map(name_of, placed(shape, anchor, turn)), shape.values(), strict=True))
        for anchor, turn in fits(shape, map(hex_of, spaces))
    ]


class RevealSegment(Step[DeepRockPlay], frozen=True):
    is_idempotent: ClassVar[bool] = True
    index: int

    def run(self, play: DeepRockPlay) -> None:
        segment = play.state.segments[self.index]
        if not segment.hidden:
            return
        answer = _ask_face(play, segment) if _is_asked_by_symbol(play, segment) else LISTED
        symbol, is_bare = answer if answer in segment.spaces else None, answer in (BARE, *segment.spaces)
        cave = None if is_bare else _take_face(play, segment, answer)
        marks = self._orient(play, cave, segment) if cave else dict.fromkeys(segment.spaces, ".")
        segment.hidden = False
        for space, mark in marks.items():
            play.state.terrain[space] = TERRAIN_MARKS.get(mark, terms.FLOOR)
        name = cave.name if cave else "A cave" if is_bare else "An empty cave"
        chore = f"Turn up the segment on {segment.spaces[0]}: {name}"
        if play.is_tracker:
            chore = "" if cave else "Click the new cave's spaces to add its creatures, pits and stalagmites"
        elif is_bare:
            chore = ""
            play.then(StockCave(self.index))
        if symbol and segment.deck == terms.CAVES:
            marks[symbol] = FLARE_MARK
        play.tell(Event("reveal", f"{name} is revealed", spaces=segment.spaces, chore=chore))
        _report_obstacles(play, segment)
        flares = [space for space, mark in marks.items() if mark == FLARE_MARK]
        starters = [kind for kind, start in play.mission.starts.items() if start in marks]
        if cave:
            _populate(play, cave, marks)
        if symbol and segment.deck == terms.CRESCENTS and play.in_stock(terms.RIVAL_TOOL):
            bring_in(play, terms.RIVAL_TOOL, symbol, "on the rival tool symbol")
        _seat(play, starters, flares)
        for space in flares[len(starters) :] if segment.flares else ():
            _stock_flare(play, segment, space)
        if _gets_a_station(play, segment) and not flares and not (cave and is_vault(cave)):
            play.warn("Place this cave's power station with Free hand", "it has no flare symbol")
        set_off(play, "reveal", play.acting, [*flares, *segment.spaces][0])

    def _orient(self, play: DeepRockPlay, cave: Cave, segment: LaidSegment) -> Marks:
        ways = orientations(cave, segment.spaces)
        if all(way == ways[0] for way in ways):
            return ways[0]
        drawn = list(ways[0].values())
        telltale = next((mark for mark in (FLARE_MARK, *drawn) if drawn.count(mark) == 1), drawn[0])
        by_space = {list(way)[drawn.index(telltale)]: way for way in ways}
        if not play.state.settings.real_cards:
            return by_space[play.at_random("cave turn", list(by_space))]
        kind = cave.legend.get(telltale)
        names = {FLARE_MARK: "flare symbol", "^": "stalagmite", "o": "pit"}
        what = play.box.miniatures[kind].name if kind else names.get(telltale, "first space")
        options = space_options(by_space)
        return by_space[play.choose("cave turn", f"{cave.name}: where is its {what}?", options)]


def _is_asked_by_symbol(play: DeepRockPlay, segment: LaidSegment) -> bool:
    """Beside the box a face is drawn instead where it is known, or can only be the vault."""
    if play.is_tracker:
        return True
    is_told = play.was_told(f"draw {segment.deck}")  # An earlier release's save may wait on this very draw.
    if is_told or not play.state.settings.real_cards or play.state.decks[segment.deck].top:
        return False
    faces = play.box.faces(segment.deck)
    return not all(is_vault(faces[card]) for card in _possible_faces(play, segment))


def _ask_face(play: DeepRockPlay, segment: LaidSegment) -> str:
    """A face that we know, a way to find one, or else the space of a bare cave's one symbol."""
    if play.is_tracker and any(dwarf.at in segment.spaces for dwarf in play.dwarves):
        return BARE  # At set-up, where the Tracker asks nothing.
    faces, possible = play.box.faces(segment.deck), _possible_faces(play, segment)
    known = [
        card for card in dict.fromkeys(possible) if is_vault(faces[card]) or faces[card].source == "yours"
    ]
    symbol = "rival tool symbol" if segment.deck == terms.CRESCENTS else "flare symbol"
    options = [
        *(Option(card, faces[card].name, faces[card].text, faces[card].art or card) for card in known),
        Option(BARE, f"No {symbol}", "Bare floor, to which you add what the segment shows", "hidden-cave"),
        Option(ANY_FACE, "Deal one for me", "One of the program's own caves", "icons/shuffle")
        if play.is_tracker
        else Option(LISTED, "Other ways", "Draw it for My box, or take one of ours", "icons/plus"),
        *space_options(sorted(segment.spaces, key=reading_order)),
    ]
    prompt = f"Turn up the segment on {segment.spaces[0]}, and click its {symbol}."
    return play.choose("segment", prompt, [each for each in options if possible or each.id != ANY_FACE])


def _take_face(play: DeepRockPlay, segment: LaidSegment, answer: str) -> Cave | None:
    if answer == LISTED:
        return _draw_face(play, segment)
    card = play.at_random("face", _possible_faces(play, segment)) if answer == ANY_FACE else answer
    deck = play.state.decks[segment.deck]
    if card not in deck.pool and deck.pool:
        deck.substitute(card, deck.pool[0])
    if card in deck.pool:
        deck.move(card, "pool", "aside")
    return play.box.faces(segment.deck)[card]


def _draw_face(play: DeepRockPlay, segment: LaidSegment) -> Cave | None:
    faces, among, corner = play.box.faces(segment.deck), _possible_faces(play, segment), segment.spaces[0]
    card = play.draw(segment.deck, f"the segment on {corner}", among, corner) if among else None
    if card is None:
        return None
    play.discard(segment.deck, card, "aside")
    return faces[card] if orientations(faces[card], segment.spaces) else None


def _unseen_faces(play: DeepRockPlay, deck_id: str) -> list[str]:
    """Beside the real box, the player's own faces may turn up too, though the deck holds none of them."""
    deck = play.state.decks[deck_id]
    if not play.state.settings.real_cards:
        return deck.pool
    own = [card for card, cave in play.box.faces(deck_id).items() if cave.source == "yours"]
    return [*deck.pool, *(card for card in own if card not in (*deck.pool, *deck.aside))]


def _vaults_to_come(play: DeepRockPlay, deck_id: str) -> list[str]:
    """A sabotage has one vault, even if a cave that was not listed has taken its place in the deck."""
    faces = play.box.faces(deck_id)
    if not play.mission.is_sabotage or any(is_vault(faces[card]) for card in play.state.decks[deck_id].aside):
        return []
    vaults = [card for card, cave in faces.items() if is_vault(cave)]
    return [card for card in vaults if faces[card].count or play.state.settings.real_cards]


def _possible_faces(play: DeepRockPlay, segment: LaidSegment) -> list[str]:
    """Faces are repeated so that the vault is equally likely to be any of the segments that it fits."""
    faces = play.box.faces(segment.deck)

    def fitting(cards: list[str], slot: LaidSegment) -> list[str]:
        is_same_deck = slot.deck == segment.deck
        return [card for card in cards if is_same_deck and orientations(faces[card], slot.spaces)]

    unseen = fitting(_unseen_faces(play, segment.deck), segment)
    others = [card for card in unseen if not is_vault(faces[card])]
    vaults = fitting(_vaults_to_come(play, segment.deck), segment)
    if not vaults:
        return others
    other_slots = sum(bool(fitting(vaults, slot)) for slot in play.hidden_segments()) - 1
    return vaults * max(1, len(others)) + others * len(vaults) * other_slots


def _report_obstacles(play: DeepRockPlay, segment: LaidSegment) -> None:
    for terrain in (terms.STALAGMITE, terms.PIT):
        if spaces := [space for space in segment.spaces if play.state.terrain[space] == terrain]:
            text = f"{play.box.terrains[terrain].name} on {', '.join(spaces)}"
            play.tell(Event("note", text, spaces=spaces, chore=text))


def _populate(play: DeepRockPlay, cave: Cave, marks: Marks) -> None:
    for mark, listed in cave.legend.items():
        spaces = [space for space in marks if marks[space] == mark]
        for anchor, facing in _placements(play, listed, spaces):
            if (kind := available(play, listed)) is None:
                continue
            if kind == terms.CARETAKER and play.in_stock(terms.DATA_RACK):
                bring_in(play, terms.DATA_RACK, name_of(anchor), "under the Caretaker", facing)
            bring_in(play, kind, name_of(anchor), "printed on the new cave", facing)


def _placements(play: DeepRockPlay, kind: str, spaces: list[Space]) -> list[tuple[Hex, int]]:
    """A large piece covers all of its marks together. A small one stands on each."""
    shape = FOOTPRINTS.get(play.box.miniatures[kind].footprint, ())
    cells = [hex_of(space) for space in spaces]
    return fits(shape, cells)[:1] if len(shape) > 1 else [(cell, 0) for cell in cells]


def _seat(play: DeepRockPlay, starters: list[str], flares: list[Space]) -> None:
    """Dwarves who start in this segment take its flare symbols. Those of absent Dwarves stay empty."""
    for place, dwarf in enumerate(play.state.pieces.get(kind) for kind in starters):
        if dwarf is None or dwarf.at != play.mission.starts[dwarf.kind]:
            continue
        start, dwarf.at = play.space_of(dwarf), None
        survey = Survey(play)
        wanted = flares[place] if place < len(flares) else start
        seat = next(iter(closest_anywhere(survey, wanted, survey.dwarf_can_stop)), start)
        travel(play, dwarf, (start, seat), f"{play.name_of(dwarf)} starts on {seat}")


def _gets_a_station(play: DeepRockPlay, segment: LaidSegment) -> bool:
    wanted = play.mission.hidden_flares == "power-station" and segment.deck == terms.CAVES
    return wanted and play.in_stock(terms.POWER_STATION)


def _stock_flare(play: DeepRockPlay, segment: LaidSegment, space: Space) -> None:
    rule = play.mission.hidden_flares
    if _gets_a_station(play, segment):
        kinds = [terms.POWER_STATION]
    elif rule == "ammo":
        kinds = [kind for kind, token in play.box.tokens.items() if token.refills]
    else:
        kinds = [] if rule == "nothing" else [terms.PICKUP]
    for kind in kinds:
        bring_in(play, kind, space, "on the flare symbol")


def pickups_beside(survey: Survey, spaces: Iterable[Space]) -> list["TurnUpPickup"]:
    near = {space for centre in spaces for space in survey.grid.within(centre, 1)}
    return [TurnUpPickup(pickup.id) for pickup in survey.pieces_of(terms.PICKUP) if pickup.at in near]


class TurnUpPickup(Step[DeepRockPlay], frozen=True):
    pickup: str

    def run(self, play: DeepRockPlay) -> None:
        pickup = play.piece(self.pickup)
        if play.is_tracker and not play.state.decks[terms.PICKUPS].top:
            return  # It stays face down until the player says what it is.
        space = play.space_of(pickup)
        card = play.draw(terms.PICKUPS, f"on {space}", at=space)
        if card is not None:
            play.discard(terms.PICKUPS, card, "aside")
        if card is not None and card in play.box.tokens and play.in_stock(card):
            play.remove(pickup)
            bring_in(play, card, space, "the pickup is turned up")
        else:
            text, chore = f"The pickup on {space} is nothing of use", f"Remove the pickup from {space}"
            changes.remove(play, [pickup], text, chore=chore)
