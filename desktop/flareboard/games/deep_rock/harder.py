"""The base game's three harder options, as players report them. Their names are ours."""

from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.table.mission import Pick, SetupField

FEWER_BREAKS, HOT_EXIT, LAST_STAND = "fewer-breaks", "hot-exit", "last-stand"
HOT_EXIT_CAUSE = "the drop pod's return draws them in"

# Each real event that is taken out, and the stand-in that goes if My box lacks it.
EVENTS_TAKEN_OUT = {
    "starch-nut": "sugar-crystals",
    "crack-in-the-floor": "downhill-stretch",
    "ouch": "lucky-strike",
}

_PICKS = (
    Pick(
        FEWER_BREAKS,
        "Fewer breaks",
        "Starch Nut, Crack in the Floor and Ouch leave the event deck. A stand-in goes for each you lack.",
    ),
    Pick(HOT_EXIT, "Hot exit", "When the drop pod returns, a swarm card takes the place of the next event."),
    Pick(
        LAST_STAND,
        "Last stand",
        "At the end of the swarm track, swarm cards take the place of events. You lose when they run out.",
    ),
)
HARDER = SetupField(
    "harder",
    "Harder options",
    _PICKS,
    (),
    fewest=0,
    most=len(_PICKS),
    hardest=tuple(pick.id for pick in _PICKS),
)


def plays_with(play: DeepRockPlay, option: str) -> bool:
    return option in play.choices.get(HARDER.id, ())


def without_breaks(events: list[str]) -> list[str]:
    left = list(events)
    for real, stand_in in EVENTS_TAKEN_OUT.items():
        if (card := real if real in left else stand_in) in left:
            left.remove(card)
    return left


def is_last_stand(play: DeepRockPlay) -> bool:
    """Whether swarm cards have taken the place of events."""
    is_at_the_end = play.state.tracks[terms.SWARM] == play.box.tracks[terms.SWARM].high
    return plays_with(play, LAST_STAND) and is_at_the_end
