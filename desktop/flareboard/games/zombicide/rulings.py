"""Points that the sources leave open, and on which players differ."""

from flareboard.table.mission import Ruling

DARKNESS = Ruling(
    "darkness",
    "What does darkness do to a Survivor without a light?",
    {"into": "They cannot see into a Dark Zone", "out-of": "They cannot see out of a Dark Zone"},
)
COLOURED_DOORS = Ruling(
    "coloured-doors",
    "Can Xenos destroy a coloured door that is still locked?",
    {"hold": "No: they treat it as a wall", "break": "Yes, like any other door"},
)
MOLD_CHAIN = Ruling(
    "mold-chain",
    "Which Mold counts in a chain between Spawn Zones?",
    {"all": "Active and Inactive Mold", "active": "Active Mold only"},
)
SEALING = Ruling(
    "sealing",
    "May an airlock be sealed while Scientists are still outside?",
    {"wait": "No: the last token waits for them", "allow": "Yes"},
)
MOLD_DOORS = Ruling(
    "mold-doors",
    "Can a door be worked from a Zone with Mold?",
    {"work": "Yes: the rulebook names only Pits", "jam": "No"},
    earlier="jam",
)
MOVEMENT_SKILLS = Ruling(
    "movement-skills",
    "Who decides whether a Move uses up a Skill, such as Zero-G run?",
    {"ask": "You are asked, if keeping it could help", "cheapest": "The cheapest way is taken"},
    earlier="cheapest",
)
MISSED_ROLL = Ruling(
    "missed-roll",
    "Is a roll with no hits re-rolled, where that is allowed?",
    {"ask": "You are asked", "reroll": "Always"},
    earlier="reroll",
)
EXTRA_KILLS = Ruling(
    "extra-kills",
    "Are Full auto, Predator, Reaper and Roll 6 used when they endanger nobody?",
    {"use": "Always", "ask": "You are asked, so that you can hold back XP"},
)
TACTICIAN = Ruling(
    "tactician",
    "When may a Tactician take their Turn?",
    {
        "between": "Between Turns, as anyone may in a solo game",
        "during": "During another's Turn too",
    },
)
RULINGS = (
    DARKNESS,
    COLOURED_DOORS,
    MOLD_CHAIN,
    SEALING,
    MOLD_DOORS,
    MOVEMENT_SKILLS,
    MISSED_ROLL,
    EXTRA_KILLS,
    TACTICIAN,
)
