"""The choices made before a game, and the table that they lay out."""

from collections.abc import Iterator

from flareboard.games.xcom import world
from flareboard.games.xcom.components import XcomBox
from flareboard.games.xcom.mission import InvasionPlan
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.panic import CALMEST
from flareboard.games.xcom.rules.tasks import SUCCESS_TOKENS, TASKS_DONE
from flareboard.games.xcom.state import XcomState
from flareboard.games.xcom.terms import ASSETS, COUNTDOWN, ENEMIES
from flareboard.table.mission import Choices, Pick, SetupField
from flareboard.table.state import Deck

OUR_DIRECTOR = Pick("ours", "Flareboard's director", "Our own schedule, not the official app's.", "radar")
OFFICIAL_APP = Pick("official-app", "The official app", "You enter what it announces.", "central-officer")
CLOCKS = (
    Pick("untimed", "Untimed", "Take as long as you like over each prompt.", "pause"),
    Pick("timed", "Timed", "Each prompt has seconds on the clock.", "clock"),
)
USUAL_LEVEL = "normal"


def setup_fields(plan: InvasionPlan, box: XcomBox, chosen: Choices) -> Iterator[SetupField]:
    directors = (OUR_DIRECTOR,) if plan.lessons else (OUR_DIRECTOR, OFFICIAL_APP)
    yield SetupField("director", "Director", directors, (OUR_DIRECTOR.id,), needs_turns=True)
    if chosen["director"] == [OUR_DIRECTOR.id]:
        levels = tuple(Pick(key, level.name, level.text) for key, level in box.levels.items())
        usual = (USUAL_LEVEL,) if USUAL_LEVEL in box.levels else None
        yield SetupField(
            "level", "Difficulty", levels, (levels[0].id,), usual, hardest=(levels[-1].id,), needs_turns=True
        )
        yield SetupField("clock", "Timer", CLOCKS, ("untimed",), needs_turns=True)
    homes = tuple(
        Pick(world.id_of(continent), continent, _bonus_of(box, continent)) for continent in world.CONTINENTS
    )
    yield SetupField("headquarters", "Headquarters", homes, (homes[0].id,))
    if chosen["director"] == [OFFICIAL_APP.id]:
        yield from _what_the_app_sets(plan, box)


def _bonus_of(box: XcomBox, continent: str) -> str:
    bonuses = (asset for asset in box.assets.values() if asset.headquarters == world.id_of(continent))
    return " ".join(f"{asset.name}. {asset.rules()}" for asset in bonuses)


def _what_the_app_sets(plan: InvasionPlan, box: XcomBox) -> Iterator[SetupField]:
    kinds = tuple(
        Pick(key, enemy.name, enemy.rules(), enemy.art or key) for key, enemy in box.enemies.items()
    )
    photographed = (key for key, enemy in box.enemies.items() if enemy.is_photographed)
    usual = tuple(dict.fromkeys([*plan.enemies, *photographed]))
    yield SetupField("enemies", "Enemy deck", kinds, usual, most=len(kinds))
    spaces = tuple(Pick(str(space), str(space)) for space in range(CALMEST, box.panic.spaces))
    for continent in world.CONTINENTS:
        field_id, label = f"panic-{world.id_of(continent)}", f"Panic in {continent}"
        yield SetupField(field_id, label, spaces, (spaces[0].id,), group=label)


def lay_out(plan: InvasionPlan, box: XcomBox, choices: Choices) -> XcomState:
    enemies = choices.get("enemies", plan.enemies)
    state = XcomState(
        terrain={space: world.id_of(space) for space in world.SPACES},
        decks={deck: Deck.of(box.full_deck(deck)) for deck in box.decks},
        tracks={key: max(track.low, track.start) for key, track in box.tracks.items()},
        panic={c: int(choices.get(f"panic-{world.id_of(c)}", [str(CALMEST)])[0]) for c in world.CONTINENTS},
        headquarters=world.SPACES_BY_ID[choices["headquarters"][0]],
        timed=choices.get("clock") == ["timed"],
    )
    state.decks[ENEMIES] = Deck.of(card for card in box.full_deck(ENEMIES) if card in enemies)
    state.tracks[COUNTDOWN] = plan.countdown
    play = XcomPlay(state, box, plan, choices)
    _seat_the_roles(play)
    _muster_units(play)
    return state


def _seat_the_roles(play: XcomPlay) -> None:
    for holder in play.box.card_holders:
        play.place(holder, None, holder)
    for space in (world.MISSION, world.FINAL_MISSION):
        play.holder(space).counters = {TASKS_DONE: 0, SUCCESS_TOKENS: 0}
    for card in play.box.full_deck(ASSETS):
        asset = play.box.assets[card]
        if asset.headquarters in (None, world.id_of(play.state.headquarters)):
            play.give(play.holder(asset.role), ASSETS, card, source="pool")


def _muster_units(play: XcomPlay) -> None:
    for kind, unit in play.box.units.items():
        for number in range(unit.count or 0):
            play.place(kind, world.POOL if number < unit.in_pool else world.RESERVE)
