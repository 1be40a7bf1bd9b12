"""The points that the rules leave open. The first reading of each is the default."""

from flareboard.table.mission import Ruling

SIGHT = Ruling(
    "sight",
    "How is line of sight traced?",
    {"centre": "From centre to centre", "corners": "From any corner to any corner"},
)
RESISTANCE_ICONS = Ruling(
    "resistance-icons",
    "Which resistance do the Nemesis and the Patrol Bot have?",
    {
        "by-name": "By name: the Nemesis resists armor-piercing, the Patrol Bot bullets",
        "by-colour": "By colour: the Nemesis resists bullets, the Patrol Bot armor-piercing",
    },
)
APPENDAGE_SIGHT = Ruling(
    "appendage-sight",
    "Do appendages need line of sight?",
    {"needed": "Yes: range 6 and sight", "not-needed": "No: range 6 is enough"},
)
APPENDAGE_ALERT = Ruling(
    "appendage-alert",
    "What if an appendage rolls a bite and a [!]?",
    {"no-damage": "Knocked over, with no damage", "each-die": "Each die counts: 1 damage, and knocked over"},
    earlier="each-die",
)
TURRET_TIMING = Ruling(
    "turret-timing",
    "Does a turret fire at a Dwarf who starts his turn in its range?",
    {"turn-start": "Yes, at once, as its card says", "first-action": "Only once he moves or acts"},
    earlier="first-action",
)
RACK_POD = Ruling(
    "rack-pod",
    "When does the pod land, if a mission wants more than the data rack?",
    {"all-objectives": "When every objective is met", "rack": "As soon as the rack is taken"},
)
TOOL_ROLLS = Ruling(
    "tool-rolls",
    "What does a rival tool roll the mineral die for?",
    {"stalagmites": "Stalagmites only", "walls-too": "Stalagmites and plain walls"},
)
NEMESIS_CAVES = Ruling(
    "nemesis-caves",
    "Does the Nemesis cross face-down caves?",
    {"crosses": "Yes, as any obstacle: it turns them up on its way", "goes-round": "No: it goes round them"},
    earlier="goes-round",
)
EDITION = Ruling(
    "edition",
    "Which edition of the base game do you play?",
    {"second": "Second edition", "first": "First edition"},
)

RULINGS = (
    SIGHT,
    RESISTANCE_ICONS,
    APPENDAGE_SIGHT,
    APPENDAGE_ALERT,
    TURRET_TIMING,
    RACK_POD,
    TOOL_ROLLS,
    NEMESIS_CAVES,
    EDITION,
)
