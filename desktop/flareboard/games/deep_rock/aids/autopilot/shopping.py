"""What to buy between the missions of a Deep Dive. It keeps its upgrades."""

from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.rules.arsenal import room_for
from flareboard.games.deep_rock.rules.reports import wounds_of
from flareboard.games.deep_rock.rules.shop import DONE, PRICE
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.table.questions import Option

_WORTH = {
    terms.HEALTH: (4.0, "Wounds come first."),
    terms.PRIMARY_AMMO: (3.0, "The primary weapon is short of ammo."),
    terms.SECONDARY_AMMO: (2.0, "The secondary weapon is short of ammo."),
    terms.THROWABLES: (1.0, "The team lacks nothing else."),
    terms.ROCK_N_STONE: (0.9, "The team lacks nothing else."),
    DONE: (0.1, "Nothing more is worth its price."),
}
_TURNING_TO_ANOTHER = 0.5


def shop_verdicts(survey: Survey, options: list[Option]) -> dict[str, tuple[float, str]]:
    play, verdicts = survey.play, dict(_WORTH)
    for dwarf in play.dwarves if play.state.tracks[terms.GOLD] >= PRICE else ():
        needs = [terms.HEALTH] if wounds_of(play, dwarf) else []
        needs += [ammo for ammo in (terms.PRIMARY_AMMO, terms.SECONDARY_AMMO) if room_for(play, dwarf, ammo)]
        if needs:
            verdicts[dwarf.id] = _WORTH[needs[0]][0] - _TURNING_TO_ANOTHER, "His need is greater."
    return verdicts
