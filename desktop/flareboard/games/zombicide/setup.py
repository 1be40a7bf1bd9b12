"""The choices before a mission, and the table that they lay."""

from collections import Counter
from collections.abc import Iterator

from flareboard.board.zone_plan import Edge
from flareboard.games.zombicide.actions.objectives import mint
from flareboard.games.zombicide.components import (
    DOOR_TOKENS,
    DORMANT,
    OBJECTIVES,
    OBJECTIVES_SET,
    OXYGEN_TANKS,
    SPAWNING,
    STARTING_GEAR,
    SURGE,
    XENO_DECK,
    XP,
    SurvivorKind,
    ZombicideBox,
)
from flareboard.games.zombicide.mission import (
    DoorState,
    PlantCharges,
    SealAirlock,
    SpawnLevels,
    SpawnSwitch,
    StartEscorting,
    StartWithOxygen,
    ZombicideMission,
)
from flareboard.games.zombicide.play import ZombicidePlay
from flareboard.games.zombicide.rules.inventory import free_slot
from flareboard.games.zombicide.state import ZombicideState
from flareboard.table.marked_spaces import place_elite
from flareboard.table.mission import Choices, Pick, SetupField
from flareboard.table.state import Deck, Piece

USUAL_TEAM = 6
LARGEST_TEAM = 12
DOOR_SUPPLY = 10  # Five plain door tokens in each box.
DOOR_STATES: dict[Edge, DoorState] = {Edge.CLOSED_DOOR: "closed", Edge.DESTROYED_DOOR: "destroyed"}
XENO_DECKS = (
    Pick("full", "Full deck", "As printed: both boxes' cards mixed, with the Driller Blitzers."),
    Pick("easy", "Easy half", "Cards 1–25 and 61–85: smaller groups, no Blitzers and no Extra Activations."),
    Pick("hard", "Hard half", "The other cards: larger groups, and all the Blitzers and Extra Activations."),
)
SPAWN_RATES = (
    Pick("printed", "As printed", "Each Spawn Zone draws one Xeno card a round."),
    Pick(
        SURGE, "Surge (our rule)", "Harder: each round one Spawn Zone draws a second card. They take turns."
    ),
)


def setup_fields(mission: ZombicideMission, box: ZombicideBox, chosen: Choices) -> Iterator[SetupField]:
    if mission.start:
        named = {kind_id: kind for kind_id, kind in box.survivors.items() if not kind.positions_only}
        picks = tuple(
            Pick(i, kind.name, _introduction(box, kind), kind.art or i) for i, kind in named.items()
        )
        usual = tuple(mission.team or list(named)[:USUAL_TEAM])
        yield SetupField("team", "Survivors", picks, usual, most=LARGEST_TEAM)
    if mission.start and (number := _scientists_at_start(mission)):
        picks = tuple(Pick(i, kind.name, kind.text, kind.art or i) for i, kind in box.scientists.items())
        usual = tuple(box.scientists)[:number]
        label = f"Scientists in {', '.join(mission.scientists)}" if mission.scientists else "Scientists"
        yield SetupField("scientists", label, picks, usual, fewest=len(usual), most=len(usual))
        yield from _leader_fields(mission, box, chosen)
    deck = ("easy",) if mission.lessons else ("full",)
    yield SetupField(
        "xeno-deck",
        "Xeno deck",
        XENO_DECKS,
        deck,
        ("full",),
        hardest=("hard",),
        easiest=("easy",),
        needs_turns=True,
    )
    if mission.start and not mission.lessons:  # The lessons count on the usual cards.
        yield SetupField(SPAWNING, "Spawning", SPAWN_RATES, ("printed",), hardest=(SURGE,))
        yield from _gear_fields(box, chosen)


def _gear_fields(box: ZombicideBox, chosen: Choices) -> Iterator[SetupField]:
    """The starting cards are shared out down the team, so each field offers those that are left."""
    cards, left = box.cards(STARTING_GEAR), Counter(box.full_deck(STARTING_GEAR))
    wanted = Counter(card for survivor in chosen["team"] for card in box.survivors[survivor].starts_with)
    for survivor in chosen["team"]:
        kind = box.survivors[survivor]
        for number, usual in enumerate(kind.starts_with, 1):
            wanted[usual] -= 1
            picks = tuple(
                Pick(i, card.name, card.text, card.art or i) for i, card in cards.items() if left[i]
            )
            if usual not in cards or not picks:
                continue
            default = usual if left[usual] else max(+left, key=lambda card: left[card] - wanted[card])
            field, label = _gear_field(survivor, number), f"starting card {number}"
            yield SetupField(field, label, picks, (default,), group=kind.name, heading="Starting gear")
            left[chosen[field][0]] -= 1


def _gear_field(survivor: str, number: int) -> str:
    return f"{survivor}-gear-{number}"


def _leader_fields(mission: ZombicideMission, box: ZombicideBox, chosen: Choices) -> Iterator[SetupField]:
    team = chosen["team"]
    picks = tuple(Pick(survivor, box.survivors[survivor].name) for survivor in team)
    for number, scientist in enumerate(chosen["scientists"][len(mission.scientists) :]):
        label = f"Leader of {box.scientists[scientist].name}"
        yield SetupField(f"leader-{scientist}", label, picks, (team[number % len(team)],), group=label)


def _introduction(box: ZombicideBox, kind: SurvivorKind) -> str:
    skills = ", ".join(box.skills[skill].name for skill in kind.blue)
    return f"{'Soldier' if kind.soldier else 'Civilian'}, Armor {kind.health}. {skills}".rstrip()


def _scientists_at_start(mission: ZombicideMission) -> int:
    return len(mission.scientists) + sum(rule.count for rule in mission.rules_of(StartEscorting))


def lay_out(mission: ZombicideMission, box: ZombicideBox, choices: Choices) -> ZombicideState:
    play = ZombicidePlay(ZombicideState(), mission.changed_box(box), mission, choices)
    _lay_board(play)
    _shuffle_decks(play)
    for survivor in choices.get("team", []):
        _join(play, play.place(survivor, play.plan.zones_by_name[mission.start], survivor))
    _place_pieces(play)
    if mission.elite:
        place_elite(play, mission.elite.mark)
    _place_scientists(play)
    return play.state


def _lay_board(play: ZombicidePlay) -> None:
    state, mission = play.state, play.mission
    state.terrain = dict(play.plan.kinds)
    doorways = play.plan.doorways.items()
    state.doors = {
        name: DOOR_STATES[doorway.edge] for name, doorway in doorways if doorway.edge in DOOR_STATES
    }
    state.doors |= {door.at: door.state for door in mission.doors}
    in_use = sum(
        door_state != "open" and not play.door_colour(door) for door, door_state in state.doors.items()
    )
    state.tracks[DOOR_TOKENS] = max(0, DOOR_SUPPLY - in_use)
    if any(isinstance(goal, PlantCharges | SealAirlock) for goal in mission.goals):
        state.tracks[OBJECTIVES_SET] = 0


def _shuffle_decks(play: ZombicidePlay) -> None:
    box, mission = play.box, play.mission
    decks = play.state.decks = {deck: Deck.of(box.full_deck(deck)) for deck in box.decks}
    half = play.choices["xeno-deck"][0]
    xeno_cards = []
    for card_id, card in box.xeno_cards.items():
        easy = min(card.easy, card.count)
        copies = {"easy": easy, "full": card.count, "hard": card.count - easy}
        is_in_no_half = card.is_photographed and not easy  # A photo does not tell which.
        xeno_cards += [card_id] * copies["full" if is_in_no_half else half]
    decks[XENO_DECK] = Deck.of(card for card in xeno_cards if card not in mission.left_out)
    reds = face_down_objectives(mission, box) - len(mission.hidden_objectives)
    decks[OBJECTIVES] = Deck.of([*mission.hidden_objectives, *["red"] * reds])


def face_down_objectives(mission: ZombicideMission, box: ZombicideBox) -> int:
    kinds = {kind_id for kind_id, kind in box.tokens.items() if kind.role == "objective" and not kind.colour}
    return sum(placement.count for placement in mission.pieces if placement.kind in kinds)


def _join(play: ZombicidePlay, survivor: Piece) -> None:
    play.state.team.append(survivor.id)
    survivor.counters[XP] = 0
    cards = [
        (STARTING_GEAR, play.choices.get(_gear_field(survivor.id, number), [usual])[0])
        for number, usual in enumerate(play.box.survivors[survivor.kind].starts_with, 1)
    ]
    if play.mission.rules_of(StartWithOxygen):
        cards += [(OXYGEN_TANKS, tank) for tank in play.state.decks[OXYGEN_TANKS].pool[:1]]
    for deck, card in cards:
        if card in play.state.decks[deck].pool:
            held = play.give(survivor, deck, card, source="pool")
            held.slot = free_slot(play, survivor, held) or ""


def _place_pieces(play: ZombicidePlay) -> None:
    mission = play.mission
    for placement in mission.pieces:
        for _ in range(placement.count):
            piece = play.place(placement.kind, play.plan.zones_by_name[placement.at])
            if placement.health is not None:
                piece.health = placement.health
            if placement.kind in play.box.survivors:
                _join(play, piece)
    dormant = [rule.spawn for rule in mission.rules_of(SpawnSwitch)]
    dormant += [rule.spawn for rule in mission.rules_of(SpawnLevels) if rule.lowest != "blue"]
    for colour in dormant:
        for spawn in play.coloured("spawn", colour):
            spawn.set_condition(DORMANT)


def _place_scientists(play: ZombicidePlay) -> None:
    spots, scientists = play.mission.scientists, play.choices.get("scientists", [])
    for kind, spot in zip(scientists, spots, strict=False):
        play.place(kind, play.plan.zones_by_name[spot], kind)
    for kind in scientists[len(spots) :]:
        leader = play.piece(play.choices[f"leader-{kind}"][0])
        scientist = play.place(kind, leader.at, kind)
        scientist.owner = leader.id
        if any(rule.charges for rule in play.mission.rules_of(StartEscorting)):
            play.give(scientist, OBJECTIVES, mint(play, OBJECTIVES, "red"))
