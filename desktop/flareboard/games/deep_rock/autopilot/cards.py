"""What cards, tools and gear are worth at this moment."""

from collections.abc import Iterable, Iterator

from flareboard.games.deep_rock import effects, terms
from flareboard.games.deep_rock.actions import Deploy, FitUpgrade, PlayCard, UseTool
from flareboard.games.deep_rock.arsenal import AMMO, room_for
from flareboard.games.deep_rock.autopilot import worth
from flareboard.games.deep_rock.autopilot.combat import hit_worth, opening
from flareboard.games.deep_rock.autopilot.threats import ACTIVATION_CHANCE, danger, menace
from flareboard.games.deep_rock.autopilot.travel import obstacle_ahead, plan_for
from flareboard.games.deep_rock.autopilot.worth import Idea
from flareboard.games.deep_rock.effects import Effect
from flareboard.games.deep_rock.rules.shooting import open_targets
from flareboard.games.deep_rock.survey import BREAKABLE, Survey
from flareboard.table.state import Piece

AT_ONCE = 100.0  # Whatever costs no action comes before all that does.
NEW_CREATURE = 1.5
PATIENCE = 0.5  # An attack or a dash counts for less, so that its card is kept for a better moment.
SENTRY_SHARE = 0.25  # The part of the menace around that a sentry gun takes care of.


def free_plays(survey: Survey) -> Iterator[Idea]:
    """The upgrades, cards and tools that are worth using now, in anyone's hand."""
    play = survey.play
    for holder in filter(play.is_conscious, play.dwarves):
        for held in holder.cards:
            if held.deck == terms.UPGRADES and not held.slot:
                yield from (Idea(AT_ONCE, FitUpgrade(holder.id, held.card, slot)) for slot in AMMO)
            elif held.deck == terms.TOOLS:
                if effects_worth(survey, holder, play.box.tools[held.card].effects) > worth.CARD:
                    yield Idea(AT_ONCE, UseTool(holder.id, held.card))
            elif held.deck == terms.ROCK_N_STONE:
                yield from _uses_of(survey, holder, held.card)


def _uses_of(survey: Survey, holder: Piece, card_id: str) -> Iterator[Idea]:
    card = survey.play.box.rock_n_stone[card_id]
    for dwarf in survey.play.dwarves if card.for_another else [holder]:
        if (gain := effects_worth(survey, dwarf, card.effects)) > worth.CARD:
            yield Idea(AT_ONCE + gain, PlayCard(holder.id, card_id, "" if dwarf is holder else dwarf.id))


def effects_worth(survey: Survey, dwarf: Piece, listed: Iterable[Effect]) -> float:
    total = 0.0
    for effect in listed:
        reached = survey.play.dwarves if getattr(effect, "who", "you") == "everyone" else [dwarf]
        total += sum(_to_health_and_kit(survey, each, effect) for each in reached)
        total += _to_the_mission(survey, dwarf, effect)
    return total


def _to_health_and_kit(survey: Survey, dwarf: Piece, effect: Effect) -> float:
    play = survey.play
    match effect:
        case effects.Heal() if effect.amount <= worth.wounds(play, dwarf) and play.is_conscious(dwarf):
            return effect.amount * worth.CARD * worth.health_price(dwarf) / worth.HEALTH
        case effects.Hurt():
            return -effect.amount * worth.health_price(dwarf) - bool(effect.condition) * worth.CONDITION
        case effects.Rally() if not play.is_standing(dwarf):
            return worth.CONDITION + worth.SWARM_STEP * (not play.is_conscious(dwarf))
        case effects.Ammo():
            primary = min(effect.primary, room_for(play, dwarf, terms.PRIMARY_AMMO))
            return worth.AMMO * (primary + min(effect.secondary, room_for(play, dwarf, terms.SECONDARY_AMMO)))
        case effects.DrawCards():
            return effect.count * worth.CARD
        case effects.Gain():
            return effect.amount * worth.MINERAL
        case effects.React() if play.is_standing(dwarf):
            return PATIENCE * opening(survey, dwarf, play.space_of(dwarf))
    return 0


def _to_the_mission(survey: Survey, dwarf: Piece, effect: Effect) -> float:
    play, here = survey.play, survey.play.space_of(dwarf)
    spent = not play.state.turn.actions and play.is_standing(play.active)
    match effect:
        case effects.AdvanceSwarm():
            return -effect.by * worth.SWARM_STEP
        case effects.Spawn() | effects.Ambush():
            return -effect.count * NEW_CREATURE
        case effects.Activate():
            return (
                -sum(danger(survey, each, play.space_of(each)) for each in play.dwarves) / ACTIVATION_CHANCE
            )
        case effects.ExtraActions() if spent:
            return danger(survey, play.active, play.space_of(play.active))
        case effects.Dash() if spent:
            plan = plan_for(survey, dwarf)
            has_far_to_go = plan is not None and plan.effort > worth.PROGRESS
            return danger(survey, dwarf, here) + PATIENCE * has_far_to_go
        case effects.Strike():
            targets = open_targets(survey, dwarf, effect.attack)
            gains = (hit_worth(survey, dwarf, here, effect.attack, enemy) for enemy, _ in targets)
            return PATIENCE * max(gains, default=0)
        case effects.Drill() if space := obstacle_ahead(survey, dwarf):
            return worth.PROGRESS * (survey.terrain[space] in BREAKABLE)
        case effects.ScanForNitra():
            return len(survey.pieces_of(terms.GOLD)) * worth.MINERAL
    return 0


def gear(survey: Survey, dwarf: Piece) -> Iterator[Idea]:
    """A flare on the worst enemy, a sentry gun against a crowd, and the shield to end a bad turn."""
    play, here = survey.play, survey.play.space_of(dwarf)
    carries = play.dwarf_class(dwarf).gear
    threats = [(menace(survey, enemy), play.space_of(enemy)) for enemy in play.enemies]
    if terms.FLARE in carries:
        for threat, space in threats:
            if threat > worth.PROGRESS and space not in survey.zone_of(terms.FLARE):
                yield Idea(AT_ONCE + threat, Deploy(dwarf.id, space, terms.FLARE))
    if terms.SENTRY_GUN in carries and all(
        play.gap(gun, dwarf) > play.dwarf_class(dwarf).move for gun in survey.pieces_of(terms.SENTRY_GUN)
    ):
        gain = SENTRY_SHARE * sum(threat for threat, _ in threats) - worth.AMMO
        yield from (Idea(gain, Deploy(dwarf.id, s, terms.SENTRY_GUN)) for s in survey.grid.neighbours[here])
    if terms.SHIELD in carries and play.actions_left(dwarf) == 1:
        covered = [each for each in play.dwarves if play.gap(each, dwarf) <= 1]
        gain = sum(danger(survey, each, play.space_of(each)) for each in covered) - worth.AMMO
        yield Idea(gain, Deploy(dwarf.id, here, terms.SHIELD))
