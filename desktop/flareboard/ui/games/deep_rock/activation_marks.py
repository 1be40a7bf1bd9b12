"""What the whole cave would do if it activated now, and warnings of a defeat."""

from flareboard.games.deep_rock.actions import TeamAction
from flareboard.games.deep_rock.actions.tracker import DoEffects
from flareboard.games.deep_rock.aids.defeats import (
    could_down_last_dwarf,
    last_dwarf,
    looming_peril,
    rise_that_loses,
)
from flareboard.games.deep_rock.aids.next_activation import NextActivation, next_activation
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.activation import ActivateCreatures
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.games.deep_rock.rules.turns import DecideEvent, event_card
from flareboard.table.steps import AnyStep
from flareboard.table.wording import counted
from flareboard.ui.model.forecast_notes import HALTS, cached_per_decision
from flareboard.ui.model.marks import Area, Arrows, Callout, Mark, Note, Preview, Symbols, Tag

_GREATEST_USUAL_RISE = 2  # Of the swarm threat, by one card.
_PERILS = {"activation": "One activation", "caretaker-card": "A Caretaker card"}


@cached_per_decision
def activation_preview(play: DeepRockPlay) -> Preview:
    """For the key, which has no caption to explain an empty or a cut-short picture."""
    seen = next_activation(play, ActivateCreatures())
    marks, ends = _marks(seen), [(line.path or line.spaces)[-1] for line in seen.lines]
    if seen.halt in HALTS and ends:
        marks.append(Callout(ends[-1], HALTS[seen.halt].rstrip("."), "warning", ends))
    elif not ends and not seen.halt and play.state.team:
        figures = list(Survey(play).figures)
        marks.append(Callout(play.space_of(play.active), "Nothing would move or attack", "move", figures))
    return Preview(marks)


def effects_preview(play: DeepRockPlay, card: DoEffects) -> Preview:
    """Empty for a card that leaves the enemy alone."""
    seen = next_activation(play, card)
    if not seen.lines:
        return Preview()
    attacks = seen.attacked.total()
    notes = [Note(f"{counted(attacks, 'attack')} on the team.", "enemy")] if attacks else []
    if seen.halt in HALTS:
        notes.append(Note(HALTS[seen.halt], "warning"))
    return Preview(_marks(seen), notes=notes)


def choice_preview(play: DeepRockPlay, waiting: AnyStep, answer: str) -> Preview:
    if isinstance(waiting, DecideEvent) and answer.isdecimal():
        chosen = event_card(play, waiting.deck, waiting.card).choices[int(answer)].effects
        return effects_preview(play, DoEffects(tuple(chosen)))
    if isinstance(waiting, DoEffects):
        return effects_preview(play, DoEffects((*waiting.effects, *waiting.choices[int(answer)].effects)))
    return Preview()


def _marks(seen: NextActivation) -> list[Mark]:
    stops = [line.path[-1] for line in seen.lines if line.kind == "move"]
    return [
        Area(seen.removed, "warning", legend="Rock that would be removed", weight=1.4),
        Symbols(stops, "ring", "attack", "Would move here now"),
        Area(list(seen.attacked), "enemy", "strong", "Would be attacked now"),
        Arrows(seen.lines),
        *(Tag(space, counted(number, "attack"), "enemy") for space, number in seen.attacked.items()),
    ]


@cached_per_decision
def last_dwarf_warning(play: DeepRockPlay) -> Preview:
    last, peril = last_dwarf(play), looming_peril(play)
    if last is None or peril is None:
        return Preview()
    text = f"{_PERILS[peril]} could down {play.the(last)} and lose the mission"
    here = play.space_of(last)
    marks: list[Mark] = [Area([here], "enemy", "stripes", text)]
    marks.append(Callout(here, "Could fall", "enemy", list(Survey(play).figures)))
    return Preview(marks, warning=f"{text}.")


@cached_per_decision
def fatal_risk(play: DeepRockPlay, action: TeamAction) -> Preview:
    """For an action that draws a turret's fire, or sets off a blast."""
    warning = Note("This could down the last Dwarf and lose the mission.", "enemy")
    return Preview(notes=[warning] if could_down_last_dwarf(play, action) else [])


def defeat_warning(play: DeepRockPlay) -> Preview:
    """For the button that ends a turn."""
    rise, warnings = rise_that_loses(play), [last_dwarf_warning(play).warning]
    if rise and rise <= _GREATEST_USUAL_RISE:
        warnings.append(f"If the swarm threat rises by {rise}, the mission is lost.")
    return Preview(notes=[Note(text, "enemy") for text in warnings if text])
