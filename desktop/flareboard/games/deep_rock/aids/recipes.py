"""Starting points for a real card that the box lacks."""

from flareboard.games.deep_rock import effects, terms
from flareboard.games.deep_rock.components import DeepRockBox, EventCard, SwarmCard
from flareboard.table.components import Card


def card_recipes(box: DeepRockBox, deck: str) -> list[Card]:
    grunts, activate = effects.Spawn(kind=terms.GRUNT, exit=1), effects.Activate()
    if deck == terms.PICKUPS:
        return [Card(name="Something else, placed with Free hand", art=box.decks[deck].art)]
    if deck == terms.SWARMS:
        return [
            SwarmCard(
                name=f"{creature.name} at {where}", art=kind, spawns=[effects.Spawn(kind=kind, exit=number)]
            )
            for kind, creature in box.creatures.items()
            if creature.move
            for number, where in ((0, "every exit"), (1, "one exit"))
        ]
    recipes: dict[str, list[effects.Effect]] = {
        "Nothing happens, or I will use Free hand": [],
        "Activate all creatures": [activate],
        "Place creatures": [grunts],
        "Place creatures, then activate all": [grunts, activate],
        "Swarm threat +1": [effects.AdvanceSwarm()],
        "Swarm threat +2": [effects.AdvanceSwarm(by=2)],
        "Reaction attacks, then activate all": [effects.React(), activate],
        "Take damage": [effects.Hurt(amount=1)],
        "Regain health": [effects.Heal()],
    }
    if deck == terms.CARETAKER_EVENTS:
        recipes |= {
            "Appendages rise": [effects.SpawnAppendages()],
            "Appendages attack": [effects.AppendagesAttack()],
        }
    elif deck == terms.EVENTS:
        recipes["Mission-specific event"] = [effects.MissionEvent()]
    else:
        return list(box.cards(deck).values())
    return [EventCard(name=name, art=box.decks[deck].art, effects=listed) for name, listed in recipes.items()]


def common_lines(deck: str) -> tuple[str, ...]:
    return {
        terms.EVENTS: (
            "2 grunts at exit 1, activate",
            *("activate", "swarm +1", "activate, swarm +1", "mission event", "nothing", "swarm +2"),
        ),
        terms.CARETAKER_EVENTS: (
            "appendages rise, activate",
            "appendages rise",
            "appendages attack",
            "activate",
        ),
        terms.SWARMS: (
            "3 grunts at exit 1, slasher at exit 2",
            *("2 Grunts at every exit", "3 Grunts at every exit", "2 Grunts at exit …"),
        ),
        terms.ROCK_N_STONE: ("everyone heals 2", "heal …", "1 extra action", "move …", "nothing"),
        terms.TOOLS: ("drill anywhere",),
        terms.THROWABLES: ("2 explosion dice, range 4, triangle",),
        terms.SUPPLIES: ("3 primary, 1 secondary, 2 health",),
        terms.UPGRADES: ("+1 bullet die, range +1",),
    }.get(deck, ())
