"""The points that the rules leave open, and the readings that a player can switch between."""

from flareboard.table.mission import Ruling

RULINGS = (
    Ruling(
        "drone-commander",
        "How often does Drone Commander keep the drone ready?",
        {"card": "Once per combat, as its card says", "text": "Every time, as the rules text allows"},
    ),
    Ruling(
        "split-double",
        "How much is the chosen trait of a split double worth?",
        {"once": "It counts once", "twice": "It counts twice"},
    ),
    Ruling(
        "sentry-drone",
        "Does the enemy shoot back at whoever fires the Sentry Drone?",
        {"exposed": "Yes, as at any shooter", "safe": "No"},
    ),
    Ruling(
        "reloading",
        "Do ordinary weapons reload between chapters?",
        {"free": "Yes, for free", "action": "No, only by the Reload action"},
    ),
    Ruling(
        "special-reloading",
        "Do the Punch-Gun and the Sniper Rifle refill whenever other weapons do?",
        {"action": "No: as printed, only when drawn or by Reload", "free": "Yes"},
        earlier="free",
    ),
    Ruling(
        "flanker",
        "Is the flanker attacked in the bonus round?",
        {"safe": "No", "exposed": "Yes, as in any round"},
    ),
    Ruling(
        "flank-from",
        "When can a crewmember flank?",
        {"range": "Only in ranged combat", "anywhere": "In close combat too"},
    ),
    Ruling(
        "rerolls",
        "Who decides on a reroll that can only help, and on who rolls a tech die?",
        {"automatic": "Flareboard does", "asked": "Ask me every time"},
    ),
)
