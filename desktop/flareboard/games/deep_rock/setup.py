"""Setting up: the choices, and the table as the mission's map shows it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache

from flareboard.board.hex_grid import HexGrid
from flareboard.board.hexes import hex_of, laid_shape
from flareboard.games.deep_rock import harder, terms
from flareboard.games.deep_rock.components import DeepRockBox, Weapon
from flareboard.games.deep_rock.mission import DeepRockMission, Placed, Segment
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.combat import dice_of
from flareboard.games.deep_rock.state import DeepRockState, DwarfTurn, LaidSegment
from flareboard.table.marked_spaces import place_elite
from flareboard.table.mission import Choices, Pick, SetupField
from flareboard.table.state import Deck, Piece, Space

FLARE_MARK = "F"
TERRAIN_MARKS = {"#": terms.ROCK, ".": terms.FLOOR, "o": terms.PIT, "^": terms.STALAGMITE}
DEFAULT_TEAM = ("gunner", "driller")
STANDARD_HAZARD = "2"


def setup_fields(mission: DeepRockMission, box: DeepRockBox, chosen: Choices) -> Iterator[SetupField]:
    hazards = tuple(Pick(level, hazard.name, hazard.text) for level, hazard in box.hazards.items())
    yield SetupField(
        "hazard", "Hazard", hazards, (hazards[0].id,), (STANDARD_HAZARD,), hardest=(hazards[-1].id,)
    )
    if mission.sandbox:
        return
    if not mission.lessons:
        yield harder.HARDER
    classes = tuple(Pick(i, box.dwarves[i].name, box.dwarves[i].text, i) for i in box.classes)
    yield SetupField("team", "Team, in turn order (one Dwarf gets Bosco)", classes, DEFAULT_TEAM, most=4)
    unclaimed = list(box.cards(terms.SECONDARIES))
    for class_id in chosen["team"]:
        dwarf = box.dwarves[class_id]
        primaries = _weapon_picks(box, dwarf.primaries)
        label = f"{dwarf.name}'s primary"
        yield SetupField(f"{class_id}-primary", label, primaries, (primaries[0].id,), group=dwarf.name)
        suggested = dwarf.secondary if dwarf.secondary in unclaimed else unclaimed[0]
        label, secondaries = f"{dwarf.name}'s secondary", _weapon_picks(box, unclaimed)
        yield SetupField(f"{class_id}-secondary", label, secondaries, (suggested,), group=dwarf.name)
        unclaimed.remove(chosen[f"{class_id}-secondary"][0])


def _weapon_picks(box: DeepRockBox, weapons: list[str]) -> tuple[Pick, ...]:
    cards = {weapon: box.weapons[weapon] for weapon in weapons}
    return tuple(Pick(i, card.name, _weapon_hint(box, card), card.art or i) for i, card in cards.items())


def _weapon_hint(box: DeepRockBox, weapon: Weapon) -> str:
    dice = [f"{count} × {box.dice[die].name}" for die, count in Counter(dice_of(weapon.attack)).items()]
    return f"{', '.join([f'Range {weapon.attack.range}', *dice])}. {weapon.text}"


def segment_marks(mission: DeepRockMission, box: DeepRockBox, segment: Segment) -> Mapping[Space, str]:
    """The mark on each space that a tile covers."""
    drawing = box.shapes[segment.shape].drawing
    return _marks_on(mission.board.grid, drawing, segment.at, segment.turn, segment.flipped)


@lru_cache(maxsize=1024)
def _marks_on(grid: HexGrid, drawing: str, at: Space, turn: int, flipped: bool) -> Mapping[Space, str]:
    marks = laid_shape(drawing, hex_of(at), turn, flipped)
    return {space: mark for cell, mark in marks.items() if (space := grid.space(cell))}


def lay_out(mission: DeepRockMission, box: DeepRockBox, choices: Choices) -> DeepRockState:
    play = DeepRockPlay(DeepRockState(), mission.changed_box(box), mission, choices)
    state = play.state
    state.decks = {deck: Deck.of(box.full_deck(deck)) for deck in box.decks}
    if harder.plays_with(play, harder.FEWER_BREAKS):
        state.decks[terms.EVENTS] = Deck.of(harder.without_breaks(box.full_deck(terms.EVENTS)))
    state.decks[terms.PICKUPS] = Deck.of(_spread(mission.pickups))
    for card in reversed(mission.stacked):
        for deck in (state.decks[each] for each in (terms.EVENTS, terms.SWARMS, terms.CARETAKER_EVENTS)):
            if card in deck.pool:  # An owner's box may hold none.
                deck.move(card, "pool", "top")
    state.tracks = {track_id: track.low for track_id, track in box.tracks.items()}
    state.tracks[terms.SWARM] = play.hazard.swarm_start
    flares = _lay_tiles(play)
    _place_fixtures(play)
    _place_team(play)
    for listed in mission.pieces:
        _place_listed(play, listed)
    for elite in place_elite(play, mission.elite.mark) if mission.elite else ():
        play.equip(elite)
    taken = {*mission.starts.values(), *play.pod_spaces(), *mission.exits}
    for space in dict.fromkeys(flares):
        if space not in taken and state.terrain[space] == terms.FLOOR:
            play.put(terms.PICKUP, space)
    for space, mineral in zip(mission.deposits, _spread(mission.minerals), strict=False):
        play.put(mineral, space)
    if state.team:
        state.turn = DwarfTurn(state.team[0], play.dwarf_class(play.piece(state.team[0])).actions)
    return state


def _spread(pool: dict[str, int]) -> list[str]:
    """A pool's tokens with the kinds interleaved, so that a preview shows a fair mix."""
    places = [((copy + 0.5) / count, kind) for kind, count in pool.items() for copy in range(count)]
    return [kind for _, kind in sorted(places)]


def _lay_tiles(play: DeepRockPlay) -> list[Space]:
    """Lay the terrain, and return the flare symbols to stock."""
    mission, terrain = play.mission, play.state.terrain
    terrain.update(dict.fromkeys(play.grid.spaces, terms.ROCK))
    flares = list(mission.flares)
    for segment in mission.segments:
        marks = segment_marks(mission, play.box, segment)
        laid = LaidSegment(
            segment.shape, list(marks), segment.face_down, bool(segment.face_down), segment.flares
        )
        play.state.segments.append(laid)
        for space, mark in marks.items():
            terrain[space] = terms.HIDDEN if segment.face_down else TERRAIN_MARKS.get(mark, terms.FLOOR)
        flares += [space for space, mark in marks.items() if mark == FLARE_MARK and segment.flares]
    terrain.update(dict.fromkeys(mission.rock, terms.ROCK))
    terrain.update(dict.fromkeys([*mission.floor, *mission.flares, *mission.exits], terms.FLOOR))
    terrain.update(dict.fromkeys(mission.pits, terms.PIT))
    terrain.update(dict.fromkeys(mission.stalagmites, terms.STALAGMITE))
    return flares


def _place_fixtures(play: DeepRockPlay) -> None:
    mission = play.mission
    for space in mission.exits:
        play.put(terms.EXIT, space)
    if mission.pod and not mission.starts:
        pod = play.put(terms.DROP_POD, mission.pod.at, mission.pod.turn)
        play.state.terrain.update(dict.fromkeys(play.footprint(pod), terms.FLOOR))


def _place_team(play: DeepRockPlay) -> None:
    seats = dict(zip(play.box.classes, play.pod_spaces(), strict=False)) | play.mission.starts
    team = play.choices.get("team", [])
    for class_id in team:
        dwarf = _enlist(play, class_id, seats.get(class_id))
        for deck, slot in ((terms.PRIMARIES, "primary"), (terms.SECONDARIES, "secondary")):
            play.give(dwarf, deck, play.choices[f"{class_id}-{slot}"][0], source="pool")
    if len(team) == 1:
        # Bosco takes an empty seat in the pod. Without a pod, the opening puts him beside his Dwarf.
        spare = [space for space in play.pod_spaces() if space != seats.get(team[0])]
        play.put(terms.BOSCO, spare[0] if spare else None)


def _enlist(play: DeepRockPlay, class_id: str, at: Space | None) -> Piece:
    dwarf = play.put(class_id, at)
    play.state.team.append(dwarf.id)
    return dwarf


def _place_listed(play: DeepRockPlay, listed: Placed) -> None:
    if listed.kind in play.box.classes:
        piece, dwarf = _enlist(play, listed.kind, listed.at), play.box.dwarves[listed.kind]
        for deck, weapon in ((terms.PRIMARIES, dwarf.primaries[0]), (terms.SECONDARIES, dwarf.secondary)):
            if weapon in play.state.decks[deck].pool:
                play.give(piece, deck, weapon, source="pool")
    else:
        piece = play.put(listed.kind, listed.at, listed.facing)
    if listed.kind == terms.MINE_HEAD:
        play.state.terrain.update(dict.fromkeys(play.footprint(piece), terms.FLOOR))
    if listed.health is not None:
        piece.health = listed.health
    for condition in listed.conditions:
        piece.set_condition(condition)
