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
RULINGS = (DARKNESS, COLOURED_DOORS, MOLD_CHAIN, SEALING)
