"""The words of a new cave's story, and who lives in it."""

from typing import NamedTuple

from flareboard.games.deep_rock.effects import Activate, Effect, Spawn
from flareboard.games.deep_rock.mission import OwnEvent
from flareboard.games.deep_rock.terms import GRUNT, PATROL_BOT
from flareboard.table.designing import Theme

MINING, EGGS, HAULING, HUNT, SURVEY, SABOTAGE = "mining", "eggs", "hauling", "hunt", "survey", "sabotage"
MORKITE = "morkite"

THEMES = {
    MINING: Theme(
        "Mining",
        "Cut Morkite from the walls.",
        ("The Seam at {}", "Quota for {}", "Overtime in {}"),
        (
            "A test bore at {} came up green with Morkite.",
            "The last crew left {} with the Morkite still in its walls.",
            "The refinery is running dry, and {} is the nearest seam.",
            "A tremor has cracked {} open, and the cracks glitter.",
        ),
        (
            "Fill the order, and come home.",
            "Cut Morkite until the quota is met.",
            "Swing your pickaxes, and count the Morkite twice.",
        ),
    ),
    EGGS: Theme(
        "Egg hunt",
        "Search the caves for eggs.",
        ("The Clutch in {}", "Nests of {}", "Soft Steps in {}"),
        (
            "Something has been laying in {}.",
            "The scanner shows warm spots all over {}.",
            "It is nesting season in {}.",
            "A drone came back from {} covered in shell.",
        ),
        (
            "The laboratory wants the eggs, whoever misses them.",
            "Turn over every likely spot, and bring back the eggs.",
            "Gather the eggs before they gather themselves.",
        ),
    ),
    HAULING: Theme(
        "Hauling",
        "Carry Aquarqs to the mine head, one at a time.",
        ("Heavy Lifting at {}", "The Long Carry to {}", "Blue Light in {}"),
        (
            "A mine head stands idle in {}.",
            "The Aquarqs of {} are too heavy for the mule.",
            "The walls of {} glow blue, and a buyer is waiting.",
            "The conveyor ordered for {} was never delivered.",
        ),
        (
            "Prise the Aquarqs out of the rock, and carry them to the mine head.",
            "Each Aquarq goes to the mine head on somebody's back.",
            "Dig out the Aquarqs, and haul them in one by one.",
        ),
    ),
    HUNT: Theme(
        "Hunt",
        "Bring down one big enemy.",
        ("The Terror of {}", "Bounty on {}", "Eviction from {}"),
        (
            "Nobody will work {} while its largest tenant lives.",
            "Three drills have been lost in {}, all to the same brute.",
            "Something big has moved into {}, and pays no rent.",
            "The night shift at {} keeps hearing one very heavy tread.",
        ),
        (
            "Track it down, and settle the matter.",
            "Kill it, and the bounty is yours.",
            "See that it does not see another shift.",
        ),
    ),
    SURVEY: Theme(
        "Survey",
        "Dig into every hidden crescent.",
        ("Echoes under {}", "The Blank Map of {}", "Behind the Walls of {}"),
        (
            "The walls of {} ring hollow.",
            "Our chart of {} is mostly guesswork.",
            "Two surveys of {} disagree by several caves.",
            "A draught blows out of solid rock in {}.",
        ),
        (
            "Break into each crescent, and note what was sealed in there.",
            "Open every crescent, and come back to tell of it.",
            "Dig until no crescent is left in the dark.",
        ),
    ),
    SABOTAGE: Theme(
        "Sabotage",
        "Hack two power stations, and rob the data vault.",
        ("Lights Out at {}", "The Vault under {}", "Hostile Audit of {}"),
        (
            "The competition has a data vault behind {}.",
            "Cables run into the rock at {}, and none is ours.",
            "Our claims keep being jumped, and the signal comes from {}.",
            "A vault hums somewhere under {}, full of other people's secrets.",
        ),
        (
            "Cut the power, wreck the vault's keeper and take the rack.",
            "Hack both stations, then empty the vault.",
            "Two stations feed its shield. Stop them, and bring the data rack home.",
        ),
    ),
}

PLACE_NAMES = (
    (
        *("Cinder", "Widow's", "Tinker's", "Brine", "Sulphur", "Lantern", "Crooked"),
        *("Rust", "Whistling", "Glass", "Beggar's", "Frost", "Anvil", "Moth"),
    ),
    ("Hollow", "Deep", "Gallery", "Drift", "Sump", "Chimney", "Gullet", "Stair", "Pocket", "Reach"),
)

# A second thing to collect, and the ways of asking for it.
SECONDARY_GOALS = {
    MORKITE: ("The trip must pay for itself in Morkite.", "Nobody comes back without Morkite, either."),
    "apoca-bloom": ("The botanists would like some blooms too.", "Pick Apoca blooms as you go."),
    "fossil": ("A collector has also paid for fossils.", "Dig up some fossils while you are there."),
}


class Arrival(NamedTuple):
    """The mission's own event."""

    name: str
    who: str
    kind: str
    exit_number: int

    def event(self, grunts: int) -> OwnEvent:
        text = f"{self.who} comes out of exit {self.exit_number}"
        effects: list[Effect] = [Spawn(kind=self.kind, exit=self.exit_number)]
        if grunts:
            text += f", and {'a Grunt' if grunts == 1 else f'{grunts} Grunts'} out of every exit"
            effects.append(Spawn(kind=GRUNT, count=grunts))
        text += ". Then all creatures and Bots activate."
        return OwnEvent(name=self.name, text=text, effects=[*effects, Activate()])


class Dwellers(NamedTuple):
    warnings: tuple[str, ...]  # For the end of the briefing.
    kinds: tuple[str, ...]  # A larger cave has more of them.
    quarry: str  # What a hunt is after.
    arrival: Arrival


DWELLERS = (
    Dwellers(
        (
            "The floor is scored with claw marks, and they are fresh.",
            "The ground here never stops shivering.",
        ),
        ("slasher", GRUNT, GRUNT, "slasher", GRUNT, GRUNT, "warden"),
        "praetorian",
        Arrival("Scratching in the Walls", "A Slasher", "slasher", 1),
    ),
    Dwellers(
        ("Rival machines got here first, and they are not leaving.", "Those red lights are not ours."),
        (PATROL_BOT, "burst-turret", PATROL_BOT, GRUNT, "burst-turret", GRUNT, GRUNT),
        "nemesis",
        Arrival("Change of Guard", "A Patrol Bot", PATROL_BOT, 1),
    ),
    Dwellers(
        ("Webs hang in every corner, so watch the ceiling.", "If your boots stick, look up."),
        ("web-spitter", GRUNT, "spitball-infector", GRUNT, "web-spitter", GRUNT, "slasher"),
        "oppressor",
        Arrival("A Tug on the Thread", "A Web Spitter", "web-spitter", 2),
    ),
    Dwellers(
        ("You will hear wings before you see them.", "That buzzing is not the drill."),
        ("mactera", GRUNT, "mactera", GRUNT, "warden", GRUNT, GRUNT),
        "praetorian",
        Arrival("Wingbeats", "A Mactera Spawn", "mactera", 1),
    ),
    Dwellers(
        ("Some of the wildlife glows. Shoot that from a distance.", "Mind anything that swells up."),
        ("exploder", GRUNT, "brood-nexus", "exploder", GRUNT, GRUNT, "slasher"),
        "oppressor",
        Arrival("Short Fuse", "An Exploder", "exploder", 2),
    ),
)

# What each step of threat adds to them.
REINFORCEMENTS = (
    (GRUNT, "web-spitter"),
    ("slasher", GRUNT),
    ("praetorian", GRUNT),
    ("brood-nexus", "mactera"),
    ("spitball-infector", GRUNT),
    ("oppressor", "nemesis"),
)

HAULING_RULES = (
    "Each Dwarf carries what he collects, and only one Aquarq at a time. It counts, and can be spent, "
    "once he moves onto the mine head."
)
