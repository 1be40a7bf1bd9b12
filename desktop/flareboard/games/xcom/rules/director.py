"""Our own invasion director. The official app's schedule is not public, so none of this is official."""

from collections import Counter

from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.state import Cue
from flareboard.games.xcom.terms import ALIEN_PROMPTS, COUNTDOWN, PROMPT_KINDS, PromptKind
from flareboard.games.xcom.world import CONTINENTS, ORBIT
from flareboard.table.state import Space

# Research 1 always stops, so that timed cards can be used before the aliens move.
OPENING: tuple[PromptKind, ...] = ("new-technology", "budget", "research-1")
RESEARCH: tuple[PromptKind, ...] = ("research-1", "research-2", "research-3")
DEPLOYMENTS: tuple[PromptKind, ...] = (
    "deploy-squad",
    "defend-base",
    "deploy-satellites",
    "deploy-interceptors",
)
CLOSING: tuple[PromptKind, ...] = ("emergency-funding", "closing-window")

UFOS_PER_SIGHTING = 3
UFO_TARGETS = (*CONTINENTS, ORBIT, ORBIT)  # Orbit is twice as likely as any one continent.
CREDITS_PER_YELLOW_CONTINENT = 2
CREDITS_PER_RED_CONTINENT = 1
PERCENTILES = [str(number) for number in range(100)]


def spread_starting_panic(play: XcomPlay) -> None:
    """No continent starts in the red."""
    for _ in range(play.level.starting_panic):
        calm = [c for c in CONTINENTS if play.state.panic[c] + 1 < play.box.panic.first_red]
        if calm:
            play.state.panic[play.at_random("starting panic", calm)] += 1


def budget(play: XcomPlay) -> int:
    return max(
        0,
        CREDITS_PER_YELLOW_CONTINENT * len(play.continents("yellow"))
        + CREDITS_PER_RED_CONTINENT * len(play.continents("red"))
        + play.level.extra_credits,
    )


def budget_in_words(play: XcomPlay) -> str:
    return (
        f"{CREDITS_PER_YELLOW_CONTINENT} for each yellow continent, "
        f"{CREDITS_PER_RED_CONTINENT} for each red, "
        f"{play.level.extra_credits:+} for the level"
    )


def ufo_targets(play: XcomPlay, amount: int) -> list[Space]:
    return [play.at_random("ufo", UFO_TARGETS) for _ in range(amount)]


def forecast(play: XcomPlay) -> Counter[Space]:
    """Where the UFOs that are known in advance will appear."""
    fallen = play.continents("fallen")
    targets = (space for cue in play.state.upcoming for space in cue.forecast)
    return Counter(ORBIT if space in fallen else space for space in targets)


def plan_round(play: XcomPlay) -> list[Cue]:
    cues = [Cue(kind) for kind in dict.fromkeys((*OPENING, *RESEARCH, *DEPLOYMENTS, *CLOSING))]
    if not play.state.final_mission_unlocked:
        cues.append(Cue("choose-mission" if play.state.tracks[COUNTDOWN] else "final-mission-unlocked"))
    cues += _alien_cues(play)
    _scramble(play, cues)
    return sorted(cues, key=lambda cue: PROMPT_KINDS.index(cue.kind))


def _alien_cues(play: XcomPlay) -> list[Cue]:
    wave, level = play.mission.wave(play.state.round), play.level
    ufos = round(wave.ufos * level.ufo_percent / 100)
    sizes = [min(UFOS_PER_SIGHTING, left) for left in range(ufos, 0, -UFOS_PER_SIGHTING)]
    cues = [Cue("ufos-detected", amount=size) for size in sizes]
    for cue in cues[: level.forecasts]:
        cue.forecast = ufo_targets(play, cue.amount)
    if orbiting := len(play.ufos(ORBIT)):
        cues.append(Cue("ufos-descending", amount=(orbiting + 1) // 2))
    cues += [Cue("crisis") for _ in range(wave.crises + level.extra_crises)]
    cues += [Cue("enemy-in-base") for _ in range(wave.enemies + level.extra_enemies)]
    return cues + [Cue("exalt-marker") for _ in range(wave.exalt_markers)]


def _scramble(play: XcomPlay, cues: list[Cue]) -> None:
    """Each UFO in orbit may bring one deployment forward."""
    for _ in play.ufos(ORBIT):
        in_order = {str(cue.kind): cue for cue in cues if cue.kind in DEPLOYMENTS and not cue.scrambled}
        if in_order and int(play.at_random("scramble", PERCENTILES)) < play.level.scramble_percent:
            in_order[play.at_random("scrambled prompt", list(in_order))].scrambled = True


def next_cue(play: XcomPlay) -> Cue:
    upcoming = play.state.upcoming
    candidates = _candidates(upcoming)
    if play.mission.fixed_order:
        return upcoming.pop(next((i for i in candidates if upcoming[i].scrambled), candidates[0]))
    return upcoming.pop(int(play.at_random("prompt", [str(index) for index in candidates])))


def _candidates(upcoming: list[Cue]) -> list[int]:
    """The opening comes first and the deployments last; what lies between is mixed."""
    if upcoming[0].kind in OPENING:
        return [0]
    scrambled = [index for index, cue in enumerate(upcoming) if cue.scrambled]
    if scrambled and sum(cue.kind in ALIEN_PROMPTS for cue in upcoming) <= 1:
        return scrambled  # Any later, and it would not have come before the threat.
    later_research = [cue.kind for cue in upcoming if cue.kind in RESEARCH][1:]
    held_back = (*later_research, *DEPLOYMENTS, *CLOSING)
    return [index for index, cue in enumerate(upcoming) if cue.scrambled or cue.kind not in held_back] or [0]
