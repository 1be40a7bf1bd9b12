"""Validates a box: the components that the rules could not work with."""

from collections.abc import Iterable, Iterator

from flareboard.board.hexes import read_shape
from flareboard.games.deep_rock import components, effects, terms
from flareboard.games.deep_rock.components import DeepRockBox
from flareboard.games.deep_rock.setup import FLARE_MARK, TERRAIN_MARKS
from flareboard.limits import MOST_HEXES_OF_A_SHAPE
from flareboard.table.checks import unknown
from flareboard.table.components import Component
from flareboard.table.roll_effect import with_results
from flareboard.table.rule_checks import roll_problems

SPAWNS = (
    effects.Spawn,
    effects.SpawnOnMarker,
    effects.SpawnPerDwarf,
    effects.Ambush,
    effects.Escalate,
    effects.SpawnAt,
)


def box_problems(box: DeepRockBox) -> list[str]:
    problems = [
        f"{component.name}: {problem}"
        for _, section in box.sections()
        for component_id, component in section.items()
        for problem in (*_figure_problems(box, component_id, component), *_card_problems(box, component))
    ]
    # One of the player's own may have no token: Free hand then places what it brings.
    pickups = [pickup_id for pickup_id, pickup in box.pickups.items() if pickup.source != "yours"]
    problems += [f"Pickups: {problem}" for problem in unknown("token", pickups, box.tokens)]
    return list(dict.fromkeys(problems))


def effect_problems(listed: Iterable[effects.Effect], box: DeepRockBox) -> Iterator[str]:
    for effect in with_results(listed):
        if isinstance(effect, effects.Drop | effects.SpawnAt):
            yield from unknown("mark", filter(None, [effect.mark]), box.marks)
        if effect.when in ("in-play", "not-in-play", "none-left"):
            yield from unknown("creature", [effect.of], box.creatures)
        if isinstance(effect, SPAWNS):
            yield from unknown("creature", [effect.kind], box.creatures)
        elif isinstance(effect, effects.Activate | effects.Repair):
            yield from unknown("creature", effect.kinds, box.creatures)
        elif isinstance(effect, effects.Gain):
            yield from unknown("mineral", [effect.mineral], box.stored_tokens)
        elif isinstance(effect, effects.Drop):
            yield from unknown("token to drop", [effect.token], box.loose_tokens)
        elif isinstance(effect, effects.Roll):
            yield from roll_problems(effect, box)
        elif isinstance(effect, effects.Strike):
            yield from _attack_problems(box, effect.attack)


def _attack_problems(box: DeepRockBox, *attacks: effects.Attack | None) -> Iterator[str]:
    for attack in filter(None, attacks):
        yield from unknown("die", [*attack.dice, *attack.spin_up, *attack.stunning_dice], box.dice)


def _figure_problems(box: DeepRockBox, kind_id: str, kind: Component) -> Iterator[str]:
    match kind:
        case components.DwarfClass():
            yield from unknown("primary weapon", kind.primaries, box.cards(terms.PRIMARIES))
            yield from unknown("weapon", kind.built_in, box.weapons)
            yield from unknown("gear", kind.gear, box.gear)
            if kind.side == "hero" and not (kind.primaries and kind.health):
                yield "A class needs health and a primary weapon."
        case components.Creature():
            icons = [*kind.resists, *(icon for variant in kind.variants for icon in variant.resists or ())]
            yield from unknown("resistance", icons, box.resistances)
            yield from unknown("die", filter(None, [kind.blast_die]), box.dice)
            if not (kind.health and kind.stands):
                yield "A creature needs health, and must stand on its space."
        case components.Gear():
            yield from _attack_problems(box, kind.attack)
        case components.Token() if kind.stored:
            yield from unknown("track to store it on, named", [kind_id], box.tracks)


def _card_problems(box: DeepRockBox, card: Component) -> Iterator[str]:
    match card:
        case components.Weapon():
            yield from _attack_problems(box, card.attack, card.overclocked)
        case components.Upgrade():
            yield from unknown("die", [*card.dice, *card.stunning_dice], box.dice)
        case components.Throwable():
            yield from _attack_problems(box, card.attack)
            yield from unknown("token", filter(None, [card.leaves]), box.tokens)
        case components.EventCard():
            yield from effect_problems([*card.effects, *(e for c in card.choices for e in c.effects)], box)
        case components.HandCard():
            yield from effect_problems(card.effects, box)
        case components.SwarmCard():
            yield from effect_problems(card.spawns, box)
        case components.Cave():
            yield from _drawing_problems(card.drawing, card.legend)
            yield from unknown("kind of piece", card.legend.values(), {**box.creatures, **box.tokens})
        case components.Shape():
            yield from _drawing_problems(card.drawing, ())
            yield from unknown("segment", filter(None, [card.back_of]), box.shapes)


def _drawing_problems(drawing: str, legend: Iterable[str]) -> Iterator[str]:
    try:
        marks = read_shape(drawing).values()
    except ValueError as error:
        yield str(error)
        return
    if not marks:
        yield "Its drawing is empty."
    if len(marks) > MOST_HEXES_OF_A_SHAPE:
        yield f"Its drawing is too large: the limit is {MOST_HEXES_OF_A_SHAPE:,} spaces."
    yield from unknown("mark", marks, [*TERRAIN_MARKS, FLARE_MARK, *legend])
