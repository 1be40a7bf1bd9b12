"""UFOs: how they arrive, move and are shot down."""

from flareboard.games.xcom.effects import AddUfos, DestroyUfos, DivertUfos, LandUfos
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.effects import carry_out, obstacle, one_at_a_time
from flareboard.games.xcom.rules.panic import continents_meant
from flareboard.games.xcom.terms import UFO
from flareboard.games.xcom.world import CONTINENTS, ORBIT, SKIES, bordering
from flareboard.table import changes
from flareboard.table.state import Space
from flareboard.table.wording import counted


def place_ufo(play: XcomPlay, meant_for: Space, why: str, *, copied: bool = False) -> Space | None:
    """Returns where it appeared, which is orbit if it was meant for a fallen continent."""
    if not play.in_stock(UFO):
        play.warn(f"No UFO appears in {meant_for}", "every UFO is already on the board", about=UFO)
        return None
    space = meant_for
    if meant_for in play.continents("fallen"):
        space, why, copied = ORBIT, f"{meant_for} has fallen", False
    changes.spawn(play, [play.place(UFO, space)], f"UFO in {space}", why, f"UFO → {space}", copied=copied)
    return space


def land_ufo(play: XcomPlay, continent: Space, why: str, *, chosen: bool = False) -> None:
    if (orbiting := play.ufos(ORBIT)) and continent in play.standing_continents:
        play.move(orbiting[-1], continent, f"A UFO descends on {continent}", why, chosen=chosen)


def destroy_ufos(play: XcomPlay, space: Space, amount: int, why: str) -> None:
    if doomed := play.ufos(space)[::-1][:amount]:
        changes.remove(play, doomed, f"{counted(len(doomed), 'UFO')} destroyed in {space}", why)


def lift_ufos_from_fallen_continents(play: XcomPlay) -> None:
    for continent in play.continents("fallen"):
        for ufo in play.ufos(continent):
            play.move(ufo, ORBIT, f"A UFO leaves {continent} for orbit", "the continent has fallen")


@carry_out.register
def _add_ufos(effect: AddUfos, play: XcomPlay, why: str) -> None:
    spaces = [ORBIT] if effect.where == "orbit" else continents_meant(play, effect.where, f"{why} sends UFOs")
    for space in spaces * effect.amount:
        place_ufo(play, space, why)


@carry_out.register
def _land_ufos(effect: LandUfos, play: XcomPlay, why: str) -> None:
    for continent in continents_meant(play, effect.where, f"{why} lands UFOs") * effect.amount:
        land_ufo(play, continent, why)


@obstacle.register
def _none_in_orbit(effect: LandUfos, play: XcomPlay) -> str | None:
    return None if play.ufos(ORBIT) else "There is no UFO in orbit."


def _targets(effect: DestroyUfos, play: XcomPlay) -> list[Space]:
    reach = {"anywhere": SKIES, "in-orbit": (ORBIT,), "over-continents": CONTINENTS}[effect.where]
    return [space for space in reach if play.ufos(space)]


@one_at_a_time
def _destroy_ufos(effect: DestroyUfos, play: XcomPlay, why: str) -> None:
    spaces = _targets(effect, play)
    takes_all = effect.amount >= sum(len(play.ufos(space)) for space in spaces)
    space = play.pick_space("ufo", f"{why}: destroy a UFO where?", spaces, takes_all=takes_all)
    destroy_ufos(play, space, 1, why)


@obstacle.register
def _none_in_reach(effect: DestroyUfos, play: XcomPlay) -> str | None:
    return None if _targets(effect, play) else f"There is no UFO {effect.place()}."


def diversions(play: XcomPlay, start: Space) -> list[Space]:
    """Where a card could move a UFO that is over this continent."""
    return [*(each for each in bordering(start) if each in play.standing_continents), ORBIT]


def _raided(play: XcomPlay) -> list[Space]:
    return [continent for continent in CONTINENTS if play.ufos(continent)]


@one_at_a_time
def _divert_ufos(effect: DivertUfos, play: XcomPlay, why: str) -> None:
    start = play.pick_space("ufo", f"{why}: move a UFO from where?", _raided(play))
    end = play.pick_space("continent", f"{why}: move it from {start} to where?", diversions(play, start))
    play.move(play.ufos(start)[-1], end, f"A UFO is drawn from {start} to {end}", why)


@obstacle.register
def _none_to_divert(effect: DivertUfos, play: XcomPlay) -> str | None:
    return None if _raided(play) else "There is no UFO over a continent."
