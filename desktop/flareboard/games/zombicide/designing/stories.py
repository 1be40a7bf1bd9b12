"""The words of a new mission's story, and the outlines that its tiles may be laid in."""

from flareboard.table.designing import Size, Theme

RESCUE, SALVAGE, SEARCH, DEMOLITION, EVACUATION = "rescue", "salvage", "search", "demolition", "evacuation"

THEMES = {
    RESCUE: Theme(
        "Rescue",
        "Rally the Scientists, and lead them out.",
        ("Roll Call at {}", "The Night Shift of {}", "Voices from {}"),
        (
            "The staff of {} have shut themselves in, each in a different room. Knock, and walk them out.",
            "Someone in {} is still tapping on the pipes. Find everyone who is left, and reach the Exit.",
        ),
    ),
    SALVAGE: Theme(
        "Salvage",
        "Take the Prototype weapons, and leave.",
        ("Stocktaking at {}", "The Crates of {}", "Last Orders from {}"),
        (
            "{} was testing weapons when it went quiet. Collect the Prototypes, and try them on the way out.",
            "The crates in {} are worth more than the building. Empty them, and get to the Exit.",
        ),
    ),
    SEARCH: Theme(
        "Search",
        "Find the key to a locked room, and take what is in it.",
        ("The Locked Room of {}", "Lost Property at {}", "A Key to {}"),
        (
            "The records of {} lie behind a Green door, and its key is in somebody's desk. Try them all.",
            "One room of {} was sealed from the outside. Find the Green key, see why, and leave.",
        ),
    ),
    DEMOLITION: Theme(
        "Demolition",
        "Gather charges, set them, and get clear.",
        ("Closing Down {}", "A Short Fuse for {}", "The Last Day of {}"),
        (
            "{} cannot be held. Gather the mining charges, pile them on the weak point and do not linger.",
            "The nest lies right under {}. Bring the charges to the marked Zone, and be elsewhere.",
        ),
    ),
    EVACUATION: Theme(
        "Evacuation",
        "Fetch supplies, and escape through an airlock.",
        ("Thin Air at {}", "The Walk from {}", "Leaving {}"),
        (
            "A rover waits outside {}, with empty lockers. Fetch the supplies, and take the airlock.",
            "The lifts of {} are dead, which leaves the surface. Pack the supplies, and step outside.",
        ),
    ),
}

FIRST_NAMES = ("Outpost", "Station", "Depot", "Relay", "Site", "Annex", "Shaft")
LAST_NAMES = (
    *("Kestrel", "Halcyon", "Meridian", "Tantalus", "Juniper", "Cobalt", "Vesper"),
    *("Lodestar", "Marrow", "Perigee", "Sable", "Thule"),
)
WARNINGS = (
    "The motion tracker has stopped counting.",
    "Keep your voices down: the vents carry.",
    "Whatever dug the hole in the floor has not gone far.",
    "No second team is coming.",
    "The doors still work, for now.",
)

# Each # is a tile, and each word a row. Every tile touches one that comes before it, column by column.
OUTLINES: dict[Size, tuple[str, ...]] = {
    "small": ("## ##", "## ##", "### .#.", "### #..", "##. .##"),
    "medium": ("### ###", "### ###", "###. .###", "#### .##.", "### ##. #..", "##. ### .#."),
    "large": ("### ### ###", "#### ####", "### #.# ###", "###. #### .##.", "##.. #### .###"),
}
