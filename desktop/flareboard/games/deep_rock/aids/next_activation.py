"""What all the creatures would do if a card or a button activated them now, and the defeats that loom."""

from collections import Counter
from typing import NamedTuple

from flareboard.games.deep_rock import harder, terms
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.activation import ActivateCreatures
from flareboard.games.deep_rock.rules.bites import worst_damage
from flareboard.games.deep_rock.rules.outcome import can_be_revived
from flareboard.games.deep_rock.rules.survey import BREAKABLE
from flareboard.table.checklist_lines import Line
from flareboard.table.events import Event
from flareboard.table.forecast import routes_taken
from flareboard.table.foresight import Foresight, Halt
from flareboard.table.state import Space
from flareboard.table.steps import AnyStep


class NextActivation(NamedTuple):
    lines: list[Line]  # The enemy's arrivals, moves and attacks, numbered in order.
    attacked: Counter[Space]
    removed: list[Space]
    halt: Halt | None


def next_activation(play: DeepRockPlay, step: AnyStep) -> NextActivation:
    future = Foresight(play)
    events = future.run(step)
    after, routes = future.play, routes_taken(events)
    enemies = {enemy.id for enemy in (*play.enemies, *after.enemies)}
    lines: list[Line] = []
    attacked: Counter[Space] = Counter()
    for event in events:
        actor = event.pieces[0] if event.pieces else ""
        if _is_creatures_blast(event):
            attacked.update(at for dwarf in after.dwarves if (at := dwarf.at) in event.spaces and at)
            lines.append(Line("attack", event.text, spaces=event.path[:1] or event.spaces[:1]))
        elif actor not in enemies:
            continue
        elif event.kind == "attack":
            attacked[event.path[-1]] += 1
            lines.append(Line("attack", event.text, path=event.path))
        elif event.kind == "spawn":
            lines.append(Line("place", event.text, spaces=event.spaces[:1]))
        elif event.kind == "move" and actor in routes:
            lines.append(Line("move", event.text, path=list(routes.pop(actor))))
    for number, line in enumerate(lines, 1):
        line.number = number
    terrain = after.state.terrain
    removed = [at for at, was in play.state.terrain.items() if was in BREAKABLE and terrain[at] != was]
    return NextActivation(lines, attacked, removed, future.halt)


def _is_creatures_blast(event: Event) -> bool:
    return event.kind == "attack" and not event.pieces


def last_dwarf_could_fall(play: DeepRockPlay) -> bool:
    """Whether the bites of the next activation could leave the whole team unconscious."""
    conscious = [dwarf for dwarf in play.dwarves if play.is_conscious(dwarf)]
    if len(conscious) != 1 or can_be_revived(play) or play.state.outcome:
        return False
    (last,) = conscious
    near = [enemy for enemy in play.enemies if enemy.kind in play.box.creatures]
    near = [e for e in near if play.gap(e, last) <= play.creature(e).range + play.creature(e).move]
    if sum(worst_damage(play, enemy) for enemy in near) < (last.health or 0):  # Spares most forecasts.
        return False
    events = Foresight(play).run(ActivateCreatures())
    biters = [e.pieces[0] for e in events if e.kind == "attack" and e.pieces and e.path[-1] == last.at]
    return sum(worst_damage(play, enemy) for enemy in near if enemy.id in biters) >= (last.health or 0)


def rise_that_loses(play: DeepRockPlay) -> int | None:
    """The least rise of the swarm threat that would overrun the caves."""
    last = play.box.tracks[terms.SWARM].high
    if last and harder.plays_with(play, harder.LAST_STAND):
        return (
            None
            if play.state.decks[terms.SWARMS].remaining
            else max(1, last - play.state.tracks[terms.SWARM])
        )
    return last + 1 - play.state.tracks[terms.SWARM] if last else None
