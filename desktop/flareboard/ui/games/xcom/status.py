"""What the bar and the console say of the current prompt or step."""

from flareboard.games.xcom.play import FALLEN_CONTINENTS_TO_LOSE, XcomPlay
from flareboard.games.xcom.state import Prompt
from flareboard.games.xcom.terms import BASE_DAMAGE, ENEMIES, ON_OFFER, STAGE_NAMES, STAGES, Stage
from flareboard.games.xcom.world import BASE, CONTINENTS, ORBIT
from flareboard.table.state import Piece, Space
from flareboard.table.wording import counted
from flareboard.ui.base import theme
from flareboard.ui.games.xcom import style
from flareboard.ui.model.dashboards import Meter, Status

_STEPS: dict[Stage, tuple[str, str]] = {  # A picture, and what to do.
    "audit": ("credit", "Use any card that helps with the bill."),
    "recruit": (
        "credit",
        "Each spare credit buys a soldier or an interceptor from the pool. The rest are lost.",
    ),
    "crises": ("crisis", "Every crisis in the pool is resolved, the latest first."),
    "research": ("research", "Roll or stop. A loss exhausts the scientists, but progress is kept."),
    "orbital-defence": (
        "satellite",
        "Roll or stop. Each success destroys a UFO; a loss exhausts the satellites.",
    ),
    "global-defence": (
        "interceptor",
        "Roll or stop. Each success destroys a UFO; a loss destroys the interceptors.",
    ),
    "base-defence": ("base", "Fight one enemy at a time. A loss kills the soldiers who rolled."),
    "mission": ("mission", "Take the tasks from left to right. A loss kills the soldiers who rolled."),
    "final-mission": ("mission", "Finish all its tasks to win. A loss kills the soldiers who rolled."),
    "report": ("radar", "Next, cards are readied and units come home."),
}


def team_in_words(play: XcomPlay, team: tuple[Piece, ...]) -> str:
    kind = play.unit(team[0]).type
    return " + ".join(map(play.name_of, team)) if kind == "soldier" else counted(len(team), kind)


def prompt_colour(prompt: Prompt) -> str:
    return style.ALIEN if prompt.alien else style.GOLD if prompt.scrambled else style.CYAN


def headline(play: XcomPlay) -> tuple[str, str, str]:
    """A title, what to do, and their colour."""
    stage, prompt = play.state.stage, play.state.prompt
    if outcome := play.state.outcome:
        return ("Victory", "", theme.GOOD) if outcome.won else ("Defeat", "", style.ALIEN)
    if play.is_tracker and play.state.attempt:
        return (
            play.state.attempt.space,
            "Roll your own dice, then press Success, Roll again or Loss.",
            style.CYAN,
        )
    if play.is_tracker:
        return "Budget", "Click a task's name for its odds. Click here to set the credits.", style.CYAN
    if prompt:
        card = play.box.prompts[prompt.kind]
        return (
            f"{'Scrambled: ' if prompt.scrambled else ''}{card.name}",
            _advice(play, prompt),
            prompt_colour(prompt),
        )
    if stage != "timed":
        advice = "Enter these in the app." if stage == "report" and play.follows_app else _step(stage)[1]
        return STAGE_NAMES[stage], advice, style.CYAN
    if play.follows_app:
        advice = "Click the prompt that it announces. Its closing window ends the phase."
        return "Official app", advice, style.CYAN
    return play.mission.title, "", style.CYAN


def _advice(play: XcomPlay, prompt: Prompt) -> str:
    if play.holder(ON_OFFER).unnamed:
        return "Draw two and keep one. You say what it is when it is resolved."
    if prompt.kind == "enemy-in-base" and play.holder(BASE).unnamed:
        return "Place it. Name it now only if it acts on entering."
    if play.follows_app and prompt.kind in ("ufos-detected", "ufos-descending"):
        return prompt.news or "Click a space once for each UFO that the app shows there."
    return (prompt.news if play.follows_app else "") or play.box.prompts[prompt.kind].text


def _step(stage: Stage) -> tuple[str, str]:
    return _STEPS.get(stage, ("radar", ""))


def status(play: XcomPlay) -> Status:
    state = play.state
    if state.outcome:
        return Status("Victory" if state.outcome.won else "Defeat", f"Round {state.round}", "commander")
    if play.is_tracker:
        return Status(f"Round {state.round}", "Tracker", "radar")
    if state.stage != "timed":
        step, steps = STAGES.index(state.stage), len(STAGES) - 1
        detail = f"Round {state.round} · step {step} of {steps}"
        return Status(STAGE_NAMES[state.stage], detail, _step(state.stage)[0], Meter("Step", step, steps))
    if state.prompt is None:
        return Status("Timed phase", f"Round {state.round} · official app", "central-officer")
    card, seen = play.box.prompts[state.prompt.kind], len(state.prompts_seen)
    progress = Meter("Prompt", seen, seen + len(state.upcoming), prompt_colour(state.prompt))
    role = play.name_of(play.holder(card.role))
    return Status(
        role, f"Round {state.round} · timed phase", card.role, None if play.follows_app else progress
    )


def cost_of_stopping(play: XcomPlay) -> str:
    """What ending the prompt or the step now would bring on."""
    prompt, stage = play.state.prompt, play.state.stage
    if prompt and prompt.kind in ("emergency-funding", "closing-window") and play.spare_credits < 0:
        return f"You are {counted(-play.spare_credits, 'credit')} over budget: panic will rise by as much."
    skies = {"orbital-defence": (ORBIT,), "global-defence": play.standing_continents}.get(stage, ())
    if ufos := sum(len(play.ufos(space)) for space in skies):
        harmless = stage == "orbital-defence" and play.ruling("orbit-panic") == "none"
        rise = _falls_from_raids(play) if stage == "global-defence" else ""
        return "" if harmless else f"{counted(ufos, 'UFO')} left: {rise or f'panic will rise by {ufos}'}."
    if stage == "base-defence":
        enemies = [(play.box.enemies[held.card], held.tokens) for held in play.cards_on(BASE, ENEMIES)]
        if damage := sum(enemy.base_damage for enemy, wounds in enemies if wounds < enemy.health):
            last = play.box.tracks[BASE_DAMAGE].high
            is_fatal = last is not None and play.state.tracks[BASE_DAMAGE] + damage >= last
            return f"The base will take {damage} damage{': you will lose the game' * is_fatal}."
    return ""


def _falls_from_raids(play: XcomPlay) -> str:
    """What the UFOs over the continents would topple, if anything."""
    panic, last = play.state.panic, play.box.panic.spaces
    falling = [each for each in play.standing_continents if panic[each] + len(play.ufos(each)) >= last]
    if falling and len(falling) + len(play.continents("fallen")) >= FALLEN_CONTINENTS_TO_LOSE:
        return "you will lose the game to panic"
    return f"{falling[0]} will fall into panic" if falling else ""


def track_on(play: XcomPlay, space: Space) -> str:
    if space in CONTINENTS:
        return f"{space}: panic {play.state.panic[space]} of {play.box.panic.spaces}"
    return f"{BASE}: damage {_base_damage(play)}" if space == BASE else ""


def _base_damage(play: XcomPlay) -> str:
    return f"{play.state.tracks[BASE_DAMAGE]} of {play.box.tracks[BASE_DAMAGE].high}"


def report(play: XcomPlay) -> list[tuple[str, str]]:
    """The figures that the official app asks for, each with its label."""
    return [
        ("In the red", ", ".join(play.continents("red")) or "None"),
        ("Fallen", ", ".join(play.continents("fallen")) or "None"),
        ("Mission completed", "Yes" if play.state.mission_completed_this_round else "No"),
        ("UFOs in orbit", str(len(play.ufos(ORBIT)))),
        ("Base damage", _base_damage(play)),
    ]
