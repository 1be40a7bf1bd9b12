"""A card is written as a line of words, and read back."""

from random import Random

import pytest
from msgspec import NODEFAULT, convert, inspect, to_builtins
from msgspec.structs import replace

from flareboard.files.boxes import shipped_box
from flareboard.files.catalogue import shipped_missions
from flareboard.games import GAMES
from flareboard.games.deep_rock.components import EventCard
from flareboard.games.deep_rock.effects import Activate, Spawn
from flareboard.games.deep_rock.mission import OwnEvent
from flareboard.table.card_lines import CardLines, Completion, LineError
from flareboard.table.components import Card
from flareboard.table.line_parser import line_template
from flareboard.table.meanings import DIE_FACES
from flareboard.table.phrases import Writer, components_for, fields_of, text_of
from flareboard.table.templates import fields_in, parsed

EVENTS, XENOS = ("deep-rock", "events"), ("zombicide", "xenos")
CHAPTERS, CRISES = ("dark-sector", "act-1"), ("xcom", "crises")


def lines_of(game, deck):
    return CardLines.of_deck(shipped_box(game), deck)


def do(what, **figures):
    return {"do": what, **figures}


def effects(*each):
    return {"effects": list(each)}


TWO_GRUNTS = effects(do("spawn", kind="grunt", count=2, exit=1), do("activate"))
TYPED = [
    (EVENTS, "2 grunts at exit 1, activate", TWO_GRUNTS),
    (EVENTS, "  Spawn TWO Grunt at Exit one and then activate all.", TWO_GRUNTS),
    (EVENTS, "swarm +2", effects(do("advance-swarm", by=2))),
    (EVENTS, "swarm − 1", effects(do("advance-swarm", by=-1))),
    (EVENTS, "Nothing", {}),
    (EVENTS, "mission event", effects(do("mission-event"))),
    (
        EVENTS,
        "Slasher at every exit; activate grunts",
        effects(do("spawn", kind="slasher"), do("activate", kinds=["grunt"])),
    ),
    (EVENTS, "a praet at exit 2", effects(do("spawn", kind="praetorian", exit=2))),
    (EVENTS, "activate spitters and mactera", effects(do("activate", kinds=["web-spitter", "mactera"]))),
    (
        EVENTS,
        "activate nemesis if nemesis in play; nemesis at exit 1 if no nemesis is in play",
        effects(
            do("activate", kinds=["nemesis"], when="in-play", of="nemesis"),
            do("spawn", kind="nemesis", exit=1, when="not-in-play", of="nemesis"),
        ),
    ),
    (
        EVENTS,
        'choice "Bribe" (pay 2 gold, everyone heals 2), optional',
        {
            "choices": [
                {
                    "label": "Bribe",
                    **effects(do("gain", mineral="gold", amount=-2), do("heal", amount=2, who="everyone")),
                }
            ],
            "optional": True,
        },
    ),
    (
        ("deep-rock", "swarms"),
        "3 grunts at each exit & an exploder at exit 2",
        {"spawns": [do("spawn", kind="grunt", count=3), do("spawn", kind="exploder", exit=2)]},
    ),
    (
        ("deep-rock", "rock-n-stone"),
        "attack range 3 with 2 bullet dice and a flame die, stuns on a hit, heal 1",
        effects(
            do("strike", attack={"range": 3, "dice": ["bullet", "bullet", "flame"], "stuns": "on-hit"}),
            do("heal"),
        ),
    ),
    (
        ("deep-rock", "caretaker-events"),
        "appendages attack, repair the caretaker by 2",
        effects(do("appendages-attack"), do("repair", kinds=["caretaker"], amount=2)),
    ),
    (XENOS, "2/4/6/8 workers", {"effect": do("spawn", xeno="worker", blue=2, yellow=4, orange=6, red=8)}),
    (
        XENOS,
        "driller tanks: blue 0, yellow 1, orange 2, red 3",
        {"effect": do("spawn", xeno="driller-tank", blue=0, orange=2, red=3)},
    ),
    (XENOS, "a spoiler", {"effect": do("abomination", xeno="spoiler-abomination")}),
    (XENOS, "extra activation: hunters", {"effect": do("extra-activation", breed="hunter")}),
    (XENOS, "2 workers from mold", {"effect": do("emerge", xeno="worker", number=2)}),
    (
        CHAPTERS,
        "might might cunning, damage 2",
        {"enemy": {"might_dice": 2, "cunning_dice": 1, "close_damage": 2, "ranged_damage": 2}},
    ),
    (
        ("dark-sector", "boss"),
        "wisdom, 2 might, wisdom, close only, ranged damage 0",
        {
            "deck": "boss",
            "enemy": {"might_dice": 2, "wisdom_dice": 2, "ranged_damage": 0, "close_combat_only": True},
        },
    ),
    (
        CHAPTERS,
        "roll the tech die: skull: everyone loses 2 hp; chip: find an item, heal 1",
        {
            "roll": {
                "results": {
                    "skull": [do("lose-hp", who="everyone", amount=2)],
                    "chip": [do("find-items"), do("heal")],
                }
            }
        },
    ),
    (
        CHAPTERS,
        "lose 1 hp, test together 3 wisdom in 1 roll, fail: mutate",
        effects(do("lose-hp"))
        | {
            "test": {
                "who": "together",
                "needs": "wisdom",
                "successes": 3,
                "rolls": 1,
                "if_failed": [do("mutate")],
            }
        },
    ),
    (
        CRISES,
        "panic +2 in Asia and two UFOs in orbit",
        effects(do("raise-panic", amount=2, where="asia"), do("add-ufos", amount=2)),
    ),
    (CRISES, "funds -3, lose a soldier", effects(do("lose-funds", amount=3), do("lose-units"))),
    (CRISES, "Remove skyranger from the game", effects(do("remove-asset"))),
    (("xcom", "techs"), "+2 dice to every roll", effects(do("add-dice", amount=2, to="every-roll"))),
    (
        ("xcom", "missions"),
        "panic -1 most panicked, meld: draw 2 techs",
        {"reward": [do("lower-panic")], "meld_reward": [do("draw-techs", amount=2)]},
    ),
    (
        ("xcom", "destruction"),
        "2 base damage or pay 3",
        {"loss": [do("damage-base", amount=2)], "or_pay": 3},
    ),
    (EVENTS, "2x grunts by exit #1 activate", TWO_GRUNTS),
    (EVENTS, "all dwarves lose 1 health", effects(do("hurt", amount=1, who="everyone"))),
    (XENOS, "tanks 2,3,4,5", {"effect": do("spawn", xeno="tank", blue=2, yellow=3, orange=4, red=5)}),
    (CHAPTERS, "each crewmember gains 2 HP", effects(do("heal", amount=2, who="everyone"))),
    (
        CRISES,
        "+1 panic in asia + add 2 ufos to europe",
        effects(do("raise-panic", where="asia"), do("add-ufos", amount=2, where="europe")),
    ),
    (EVENTS, "2 grunts exit 1 then all creatures activate", TWO_GRUNTS),
    (
        ("deep-rock", "throwables"),
        "2 explosion dice, range 4, triangle",
        {"attack": {"dice": ["explosion"] * 2, "range": 4, "area": "triangle"}},
    ),
    (("deep-rock", "upgrades"), "+1 bullet die, +2 range", {"dice": ["bullet"], "range": 2}),
    (
        ("zombicide", "invader-equipment"),
        "range 1-3, 2 dice, hits on 3+, 2 damage, bullets",
        {
            "deck": "invader-equipment",
            "effect": do("weapon", min_range=1, max_range=3, dice=2, accuracy=3, damage=2, ammo="bullets"),
        },
    ),
    (
        ("dark-sector", "items"),
        "energy gun, 4 ammo, fire rate 1–2, 2 slots",
        {"kind": "weapon", "slots": 2, "gun": {"ammo": "energy", "capacity": 4, "highest_fire_rate": 2}},
    ),
    (
        ("dark-sector", "items"),
        "implant, reroll hit dice",
        {"kind": "implant", "abilities": ["reroll-hit-dice"]},
    ),
    (
        ("xcom", "techs"),
        "+1 die, research 3, squad leader, during mission and base defence, costs 1 salvage",
        effects(do("add-dice"))
        | {"research": 3, "role": "squad-leader", "used_in": ["mission", "base-defence"], "salvage_cost": 1},
    ),
    (
        ("xcom", "enemies"),
        "2 health, skills critical and teamwork, gold explosives, threat +1",
        {"health": 2, "skills": ["critical", "teamwork"], "gold_skills": ["explosives"], "extra_threat": 1},
    ),
    (
        ("xcom", "missions"),
        "task critical needs 2, enemy, task gold teamwork, reward: gain 2 salvage",
        {
            "tasks": [
                {"skills": ["critical"], "successes": 2},
                {"enemy": True},
                {"gold_skills": ["teamwork"]},
            ],
            "reward": [do("gain-salvage", amount=2)],
        },
    ),
]


@pytest.mark.parametrize(("deck", "line", "expected"), TYPED, ids=[line for _, line, _ in TYPED])
def test_a_line_as_a_player_types_it(deck, line, expected):
    card = lines_of(*deck).read(line)
    assert card == convert({"name": line.strip(), "source": "yours"} | expected, type(card))


def test_a_card_is_written_as_a_player_would_say_it():
    card = EventCard(name="Ours", effects=[Spawn(kind="grunt", count=2, exit=1), Activate()])
    assert lines_of(*EVENTS).write(card) == "2 Grunts at exit 1, activate"
    card = EventCard(name="Ours", source="yours", effects=[Spawn(kind="slasher")])
    assert text_of(card, shipped_box("deep-rock")) == "Slasher at every exit."


def test_reading_into_a_card_replaces_its_effects_and_nothing_else():
    card = EventCard(name="Ours", count=3, optional=True, effects=[Spawn(kind="grunt")])
    assert lines_of(*EVENTS).read("activate", card) == EventCard(name="Ours", count=3, effects=[Activate()])


def test_a_missions_own_event():
    lines = CardLines(shipped_box("deep-rock"), OwnEvent)
    event = lines.read("a grunt for each card set aside, set aside", OwnEvent())
    assert to_builtins(event) == effects(do("escalate", kind="grunt")) | {"set_aside": True}
    for mission in shipped_missions("deep-rock").values():
        assert lines.read(lines.write(mission.event), mission.event) == mission.event


@pytest.mark.parametrize(
    ("deck", "line", "position", "nearest", "says"),
    [
        (EVENTS, "2 Grunds at exit 1", 2, "Grunts", '"Grunds" is not understood'),
        (EVENTS, "swarm +1, actvate", 10, "activate", 'Did you mean "activate"?'),
        (EVENTS, "2 grunts at exit", 16, "", "Expected a number"),
        (EVENTS, "2 grunts at exit 99", 17, "", "from 0 to 20"),
        (EVENTS, "2 spit at exit 1", 2, "", "Web Spitter or Spitball Infector"),
        (EVENTS, "activate nothing", 9, "", '"nothing"'),
        (EVENTS, "activate grunts at exit 1", 16, "", '"at" is not understood'),
        (CHAPTERS, "might x2 cunning", 6, "", '"x" is not understood'),
        (CHAPTERS, "might, damage 2, damage 3", 24, "", "already said"),
        (EVENTS, " ,", 2, "", "Say what the card does"),
        (EVENTS, "activate, " * 200, 1000, "", "at most 1000"),
        (XENOS, "worker", 6, "", "stops short"),
        (CHAPTERS, "everyone loses 1 hp and discards an item", 24, "", "Say whom"),
        (CHAPTERS, "might " * 13, 72, "", "at most 12"),
        (("xcom", "missions"), "enemy, enemy, enemy, enemy", 21, "", "at most 3"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_what_is_not_understood_is_pointed_at(deck, line, position, nearest, says):
    with pytest.raises(LineError) as caught:
        lines_of(*deck).read(line)
    assert (caught.value.position, caught.value.nearest) == (position, nearest)
    assert says in str(caught.value)


@pytest.mark.parametrize(
    ("line", "start", "offers"),
    [
        ("2 gr", 2, ["Grunts"]),
        ("a web sp", 6, ["Spitter"]),
        ("2 grunts at e", 12, ["every", "each", "exit"]),
        ("2 grunts at exit 1, acti", 20, ["activate"]),
        ("2 grunds a", 9, []),
    ],
)
def test_a_half_typed_line_is_completed(line, start, offers):
    assert lines_of(*EVENTS).complete(line) == [Completion(start, each) for each in offers]


def with_creatures(**names):
    box = shipped_box("deep-rock")
    own = {kind: replace(box.creatures["grunt"], name=name) for kind, name in names.items()}
    return CardLines.of_deck(replace(box, creatures=box.creatures | own), "events")


def test_the_players_own_and_renamed_creatures():
    lines = with_creatures(grunt="Señor Bitey", leech="Cave Leech")
    card = lines.read("2 cave leeches at exit 1, activate SEÑOR")
    assert card.effects == [Spawn(kind="leech", count=2, exit=1), Activate(kinds=["grunt"])]
    assert lines.write(card) == "2 Cave Leeches at exit 1, activate Señor Biteys"


@pytest.mark.parametrize("name", ["Grunt", "Rally", "The", "2", "Salt, and (Pepper)", '"', "=1+1"])
def test_an_awkward_name_still_reads_back(name):
    lines = with_creatures(odd=name)
    card = EventCard(name="Ours", effects=[Activate(kinds=["grunt", "odd"]), Spawn(kind="odd")])
    assert lines.read(lines.write(card), card) == card


def worded_decks(box):
    return {deck: lines for deck in box.decks if (lines := CardLines.of_deck(box, deck))}


@pytest.mark.parametrize("game", GAMES)
def test_every_shipped_card_reads_back(game):
    box = shipped_box(game)
    assert worded_decks(box)
    for deck, lines in worded_decks(box).items():
        for card in box.cards(deck).values():
            assert lines.read(lines.write(card), card) == card


@pytest.mark.parametrize("game", GAMES)
def test_a_line_can_say_every_figure_of_a_card(game):
    box = shipped_box(game)
    lines = worded_decks(box)
    assert set(box.decks) - set(lines) <= {"pickups", "caves", "crescents"}  # Known by name, or drawn.
    for deck in lines:
        kind = type(next(iter(box.cards(deck).values())))
        unsaid = set(fields_of(kind)) - set(fields_of(Card)) - fields_in(parsed(line_template(kind)))
        assert unsaid <= {"pack", "evolution", "scenery", "numbers", "easy", "slot", "uses"}


class Generator:
    """Any value of a type. It goes through the members of each union in turn, so that none is missed."""

    def __init__(self, box):
        self.box, self.random, self.unmet = box, Random(7), {}
        self.made = set()

    def record(self, kind, only=None):
        chosen = {
            name: self.value(field.type)
            for name, field in fields_of(kind).items()
            if field.default is NODEFAULT or ((only is None or name in only) and self.random.random() < 0.5)
        }
        self.made.add(kind)
        return kind(**chosen)

    def value(self, kind):
        random = self.random
        match kind:
            case inspect.UnionType(types):
                members = [each for each in types if not isinstance(each, inspect.NoneType)]
                key = tuple(getattr(each, "cls", int) for each in members)
                unmet = self.unmet.setdefault(key, members.copy())
                return self.value(unmet.pop() if unmet else random.choice(members))
            case inspect.StructType():
                return self.record(kind.cls)
            case inspect.ListType():
                return [self.value(kind.item_type) for _ in range(random.randint(0, 2))]
            case inspect.DictType():
                return {self.value(kind.key_type): self.value(kind.value_type) for _ in range(2)}
            case inspect.IntType():
                return random.randint(kind.ge, kind.le)
            case inspect.BoolType():
                return True
            case inspect.LiteralType():
                return random.choice(kind.values)
            case inspect.StrType():
                return random.choice(["Run", 'Say "no", and (go)', "Hide; then wait"])
        if DIE_FACES in kind.extra["sections"]:
            return random.choice([face for die in self.box.dice.values() for face in die.faces])
        component_id, component = random.choice(list(components_for(kind, self.box).items()))
        return component.name if kind.extra["by_name"] else component_id


@pytest.mark.parametrize("game", GAMES)
def test_generated_cards_with_every_type_of_effect_read_back(game):
    box = shipped_box(game)
    generator = Generator(box)
    by_type = {type(next(iter(box.cards(deck).values()))): lines for deck, lines in worded_decks(box).items()}
    for card_type, lines in by_type.items():
        for _ in range(25):
            card = generator.record(card_type, fields_in(parsed(line_template(card_type))))
            for line in (lines.write(card), Writer(box).phrase(card) or "nothing"):
                assert len(line) > 1000 or lines.read(line, card) == card, line
    assert generator.unmet
    unmet = {member.cls for members in generator.unmet.values() for member in members}
    assert unmet <= generator.made  # The effects of a roll's result are also met outside one.
