"""The points that the rules leave open, and the readings that a player can switch between."""

from flareboard.table.mission import Ruling

RULINGS = (
    Ruling(
        "shortfall",
        "Where does each credit overspent raise panic?",
        {
            "most-panicked": "The most panicked continent",
            "least-panicked": "The least panicked continent",
        },
    ),
    Ruling(
        "orbit-panic",
        "Does each UFO left in orbit raise panic?",
        {"least-panicked": "Yes, in the least panicked continent", "none": "No"},
    ),
    Ruling(
        "soldier-threat",
        "Between enemies in the base, or the tasks of one mission, what does the threat do?",
        {"carries": "It stays where it is", "resets": "It goes back to the start"},
    ),
    Ruling(
        "exalt-alone",
        "Can units roll for an EXALT marker on a lab, the base or the mission while no card is there?",
        {"no": "No, only in orbit and over continents", "yes": "Yes, on any space"},
    ),
)
