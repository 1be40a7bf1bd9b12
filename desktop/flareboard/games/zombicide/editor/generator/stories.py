"""The words of a new mission's story."""

from flareboard.table.designing import Theme

RESCUE, SALVAGE, SEARCH, DEMOLITION, EVACUATION = "rescue", "salvage", "search", "demolition", "evacuation"

THEMES = {
    RESCUE: Theme(
        "Rescue",
        "Rally the Scientists, and lead them out.",
        ("Roll Call at {}", "The Night Shift of {}", "Voices from {}"),
        (
            "The staff of {} have shut themselves in, each in a different room.",
            "Someone in {} is still tapping on the pipes.",
            "The last shuttle left {} with empty seats.",
            "The Scientists of {} would not leave their experiment, and now they cannot.",
        ),
        (
            "Knock on their doors, and walk them out.",
            "Find everyone who is left, and reach the Exit.",
            "Round up the Scientists, and keep them alive as far as the Exit.",
        ),
    ),
    SALVAGE: Theme(
        "Salvage",
        "Take the Prototype weapons, and leave.",
        ("Stocktaking at {}", "The Crates of {}", "Last Orders from {}"),
        (
            "{} was testing weapons when it went quiet.",
            "The crates in {} are worth more than the building.",
            "A shipment for the front got no further than {}.",
            "The stores of {} list guns that officially do not exist.",
        ),
        (
            "Collect the Prototypes, and try them on the way out.",
            "Empty the crates, and get to the Exit.",
            "Take every Prototype, and leave the paperwork.",
        ),
    ),
    SEARCH: Theme(
        "Search",
        "Find the key to a locked room, and take what is in it.",
        ("The Locked Room of {}", "Lost Property at {}", "A Key to {}"),
        (
            "The records of {} lie behind a Green door.",
            "One room of {} was sealed from the outside.",
            "The chief of {} locked something away, and told nobody what.",
            "A beacon is calling from a locked room in {}.",
        ),
        (
            "The key is in somebody's desk. Try them all, clear the room and leave.",
            "Find the Green key, take what it guards, and get out.",
            "Search until the key turns up, and bring what is inside to the Exit.",
        ),
    ),
    DEMOLITION: Theme(
        "Demolition",
        "Gather charges, set them, and get clear.",
        ("Closing Down {}", "A Short Fuse for {}", "The Last Day of {}"),
        (
            "{} cannot be held.",
            "The nest lies right under {}.",
            "Every tunnel in the valley now leads to {}.",
            "The owners of {} have read the reports, and would rather have a crater.",
        ),
        (
            "Gather the mining charges, pile them on the weak point and do not linger.",
            "Bring the charges to the marked Zone, and be elsewhere.",
            "Find the charges, set them where the floor is thin, and run for the Exit.",
        ),
    ),
    EVACUATION: Theme(
        "Evacuation",
        "Fetch supplies, and escape through an airlock.",
        ("Thin Air at {}", "The Walk from {}", "Leaving {}"),
        (
            "A rover waits outside {}, with empty lockers.",
            "The lifts of {} are dead, which leaves the surface.",
            "The air plant of {} has an hour left in it.",
            "The pilot will land beside {} once, and will not wait.",
        ),
        (
            "Fetch the supplies, and take the airlock.",
            "Pack what the journey needs, and step outside.",
            "Strip the stores, check your tanks and cross to the Exit.",
        ),
    ),
}

PLACE_NAMES = (
    ("Outpost", "Station", "Depot", "Relay", "Site", "Annex", "Shaft"),
    (
        *("Kestrel", "Halcyon", "Meridian", "Tantalus", "Juniper", "Cobalt", "Vesper"),
        *("Lodestar", "Marrow", "Perigee", "Sable", "Thule"),
    ),
)
WARNINGS = (
    "The motion tracker has stopped counting.",
    "Keep your voices down: the vents carry.",
    "Whatever dug the hole in the floor has not gone far.",
    "No second team is coming.",
    "The doors still work, for now.",
    "The last camera went dark a minute ago.",
    "Something has been dragging the furniture about.",
    "Count heads at every corner.",
)
