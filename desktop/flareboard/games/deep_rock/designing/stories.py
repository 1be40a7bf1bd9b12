"""The words of a new cave's story, and who lives in it."""

from typing import NamedTuple

from flareboard.games.deep_rock.effects import Activate, Spawn
from flareboard.games.deep_rock.mission import OwnEvent
from flareboard.games.deep_rock.terms import GRUNT, PATROL_BOT
from flareboard.table.designing import Theme

MINING, EGGS, HAULING, HUNT, SURVEY, SABOTAGE = "mining", "eggs", "hauling", "hunt", "survey", "sabotage"

THEMES = {
    MINING: Theme(
        "Mining",
        "Cut Morkite from the walls, and pick some blooms.",
        ("The Seam at {}", "Quota for {}", "Overtime in {}"),
        (
            "A test bore at {} came up green with Morkite. Fill the order, and pick what blooms you pass.",
            "The last crew left {} with the Morkite still in its walls. Finish their shift, flowers and all.",
        ),
    ),
    EGGS: Theme(
        "Egg hunt",
        "Search the caves for eggs.",
        ("The Clutch in {}", "Nests of {}", "Soft Steps in {}"),
        (
            "Something has been laying in {}. The laboratory wants the eggs, whoever misses them.",
            "The scanner shows warm spots all over {}. Turn each one over, and bring back the eggs.",
        ),
    ),
    HAULING: Theme(
        "Hauling",
        "Carry Aquarqs to the mine head, one at a time.",
        ("Heavy Lifting at {}", "The Long Carry to {}", "Blue Light in {}"),
        (
            "A mine head stands idle in {}. Prise the Aquarqs out of the rock, and carry them to it.",
            "The Aquarqs of {} are too heavy for the mule. That leaves your backs, and the mine head.",
        ),
    ),
    HUNT: Theme(
        "Hunt",
        "Bring down one big enemy, and collect fossils.",
        ("The Terror of {}", "Bounty on {}", "Eviction from {}"),
        (
            "Nobody will work {} while its largest tenant lives. Settle that, and dig up some fossils too.",
            "Three drills have been lost in {}, all to the same brute. Kill it, and bring back the fossils.",
        ),
    ),
    SURVEY: Theme(
        "Survey",
        "Dig into every hidden crescent.",
        ("Echoes under {}", "The Blank Map of {}", "Behind the Walls of {}"),
        (
            "The walls of {} ring hollow. Break into each crescent, and note what was sealed in there.",
            "Our chart of {} is mostly guesswork. Open every crescent, and come back to correct it.",
        ),
    ),
    SABOTAGE: Theme(
        "Sabotage",
        "Hack two power stations, and rob the data vault.",
        ("Lights Out at {}", "The Vault under {}", "Hostile Audit of {}"),
        (
            "The competition has a data vault behind {}. Cut its power, wreck its keeper and take the rack.",
            "Cables run into the rock at {}, and none is ours. Hack both stations, then empty the vault.",
        ),
    ),
}

FIRST_NAMES = (
    *("Cinder", "Widow's", "Tinker's", "Brine", "Sulphur", "Lantern", "Crooked"),
    *("Rust", "Whistling", "Glass", "Beggar's", "Frost", "Anvil", "Moth"),
)
LAST_NAMES = ("Hollow", "Deep", "Gallery", "Drift", "Sump", "Chimney", "Gullet", "Stair", "Pocket", "Reach")


class Dwellers(NamedTuple):
    warning: str  # The end of the briefing.
    kinds: tuple[str, ...]  # A larger cave has more of them.
    quarry: str  # What a hunt is after.
    event: OwnEvent


def _arrival(name: str, who: str, kind: str, exit_number: int = 0) -> OwnEvent:
    where = f"exit {exit_number}" if exit_number else "every exit"
    text = f"{who} comes out of {where}. Then all creatures and Bots activate."
    return OwnEvent(name=name, text=text, effects=[Spawn(kind=kind, exit=exit_number), Activate()])


DWELLERS = (
    Dwellers(
        "The floor is scored with claw marks, and they are fresh.",
        (GRUNT, GRUNT, "slasher", GRUNT, GRUNT, "slasher"),
        "praetorian",
        _arrival("Scratching in the Walls", "A Grunt", GRUNT),
    ),
    Dwellers(
        "Rival machines got here first, and they are not leaving.",
        (PATROL_BOT, "burst-turret", PATROL_BOT, GRUNT, "burst-turret", GRUNT),
        "nemesis",
        _arrival("Change of Guard", "A Patrol Bot", PATROL_BOT, 1),
    ),
    Dwellers(
        "Webs hang in every corner, so watch the ceiling.",
        ("web-spitter", GRUNT, GRUNT, "web-spitter", "spitball-infector", GRUNT),
        "oppressor",
        _arrival("A Tug on the Thread", "A Web Spitter", "web-spitter", 2),
    ),
    Dwellers(
        "You will hear wings before you see them.",
        ("mactera", GRUNT, GRUNT, "mactera", GRUNT, "warden"),
        "praetorian",
        _arrival("Wingbeats", "A Mactera Spawn", "mactera", 1),
    ),
    Dwellers(
        "Some of the wildlife glows. Shoot that from a distance.",
        ("exploder", GRUNT, "exploder", GRUNT, "brood-nexus", GRUNT),
        "oppressor",
        _arrival("Short Fuse", "An Exploder", "exploder", 2),
    ),
)

HAULING_RULES = (
    "Each Dwarf carries what he collects, and only one Aquarq at a time. It counts, and can be spent, "
    "once he moves onto the mine head."
)
