"""The choices made before a game, and the table that follows from them."""

from collections.abc import Iterator, Mapping

from flareboard.games.dark_sector.components import TRAITS, Chapter, Item, SectorBox
from flareboard.games.dark_sector.mission import FEWEST_CREW, MOST_CREW, SectorMission
from flareboard.games.dark_sector.state import DRONE, INSTALLED, POOL, SectorState
from flareboard.games.dark_sector.wording import level_text
from flareboard.table.components import Component
from flareboard.table.mission import Choices, Pick, SetupField
from flareboard.table.state import Deck, Held, Piece

PACKS = (
    Pick("twisted-tech", "Twisted Tech", "Three drones, the tech die and special weapons.", "die-tech-large"),
    Pick("quantum-rift", "Quantum Rift", "Rift chapters, Artefacts and alien crew.", "die-rift-disruption"),
    Pick("mutations", "Mutations", "Some hazards leave a mutation that fills a slot.", "mutation"),
)


def _picks(components: Mapping[str, Component]) -> tuple[Pick, ...]:
    return tuple(Pick(key, part.name, part.text, part.art or key) for key, part in components.items())


def setup_fields(mission: SectorMission, box: SectorBox, chosen: Choices) -> Iterator[SetupField]:
    if levels := tuple(
        Pick(key, level.name, level_text(level), level.art) for key, level in box.levels.items()
    ):
        yield SetupField("level", "Difficulty", levels, (levels[0].id,), hardest=(levels[-1].id,))
    switched_on = tuple(pick.id for pick in PACKS if pick.id in mission.packs)
    yield SetupField("packs", "Packs", PACKS, switched_on, fewest=0, most=len(PACKS))
    packs = {"core", *chosen["packs"]}

    crew = {key: member for key, member in box.crew.items() if member.pack in packs}
    easiest, solo_pair = tuple(crew)[: mission.crew_size], tuple(crew)[:FEWEST_CREW]
    yield SetupField(
        "crew", "Crew", _picks(crew), easiest, standard=solo_pair, fewest=FEWEST_CREW, most=MOST_CREW
    )

    implants = {
        key: item for key, item in box.items.items() if item.deck == "implants" and item.pack in packs
    }
    for member in chosen["crew"]:
        field, label = f"implant-{member}", f"{box.crew[member].name}'s implant"
        yield SetupField(field, label, _picks(implants), tuple(implants)[:1], group=label)
        del implants[chosen[field][0]]

    # Twisted Tech's drones replace the one from the core set.
    drones = {key: drone for key, drone in box.drones.items() if drone.pack in packs}
    drones = {key: drone for key, drone in drones.items() if drone.pack != "core"} or drones
    yield SetupField("drone", "Drone", _picks(drones), tuple(drones)[:1])


def lay_out(mission: SectorMission, box: SectorBox, choices: Choices) -> SectorState:
    state = SectorState(crew=list(choices["crew"]), tracks=dict.fromkeys(TRAITS, 0))
    packs = {"core", *choices["packs"]}
    state.decks = {deck: _deck(mission, box, deck, packs) for deck in box.decks}
    for member in state.crew:
        [implant] = choices[f"implant-{member}"]
        state.decks["implants"].pool.remove(implant)
        cards = [Held("implants", implant, INSTALLED)]
        state.pieces[member] = Piece(
            member, member, health=box.level_in(choices).full_hp(box.crew[member]), cards=cards
        )
    state.pieces[DRONE] = Piece(DRONE, choices["drone"][0])
    state.pieces[POOL] = Piece(POOL, POOL)
    return state


def _deck(mission: SectorMission, box: SectorBox, deck_id: str, packs: set[str]) -> Deck:
    section: Mapping[str, Chapter | Item] = getattr(box, box.decks[deck_id].section)
    cards = [
        card for card in box.full_deck(deck_id) if section[card].pack in packs or card in mission.stacked
    ]
    deck = Deck.of(cards)
    for card in reversed(mission.stacked):
        if card in deck.pool and deck_id != "implants":
            deck.move(card, "pool", "top")
    return deck
