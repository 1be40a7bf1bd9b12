"""What all the creatures would do if a card or a button activated them now."""

from collections import Counter
from typing import NamedTuple

from flareboard.games.deep_rock.play import DeepRockPlay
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
