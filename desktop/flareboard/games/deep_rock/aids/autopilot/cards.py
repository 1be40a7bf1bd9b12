"""What cards and tools are worth at this moment."""

from collections.abc import Iterable, Iterator, Sequence

from flareboard.games.deep_rock import effects, terms
from flareboard.games.deep_rock.actions import FitUpgrade, PlayCard, TeamAction, UseTool
from flareboard.games.deep_rock.aids.autopilot import worth
from flareboard.games.deep_rock.aids.autopilot.combat import best_attack_from, hit_worth
from flareboard.games.deep_rock.aids.autopilot.threats import IN_REACH, danger
from flareboard.games.deep_rock.aids.autopilot.travel import obstacle_ahead, plan_for
from flareboard.games.deep_rock.aids.autopilot.worth import AT_ONCE, Idea
from flareboard.games.deep_rock.effects import Effect
from flareboard.games.deep_rock.rules.arsenal import AMMO, room_for
from flareboard.games.deep_rock.rules.reports import wounds_of
from flareboard.games.deep_rock.rules.shooting import open_targets
from flareboard.games.deep_rock.rules.survey import BREAKABLE, Survey
from flareboard.table.state import Piece

NEW_CREATURE = 1.5
PATIENCE = 0.5  # An attack or a dash counts for less, so that its card is kept for a better moment.

# What each kind of effect is good for.
MERITS: dict[type[Effect], str] = {
    effects.Heal: "none of its healing is wasted now",
    effects.Rally: "it gets a Dwarf back on his feet",
    effects.Ammo: "there is room for the ammo",
    effects.DrawCards: "it brings a new card",
    effects.Gain: "its minerals help to pay for supplies",
    effects.React: "there is a shot worth taking",
    effects.AdvanceSwarm: "it puts the next swarm off",
    effects.ExtraActions: "one more action could get him out of danger",
    effects.Dash: "he could use one more move this turn",
    effects.Strike: "a dangerous enemy is in its range",
    effects.Drill: "it clears the rock in the way",
    effects.ScanForNitra: "there is gold in the walls for it to add to",
}


def free_plays(survey: Survey) -> Iterator[Idea]:
    """The upgrades, cards and tools that are worth using now, in anyone's hand."""
    play = survey.play
    for holder in play.conscious_dwarves:
        for held in holder.cards:
            if held.deck == terms.UPGRADES and not held.slot:
                reason = "It is free to fit, and does nothing until then."
                yield from (Idea(AT_ONCE, FitUpgrade(holder.id, held.card, slot), reason) for slot in AMMO)
            elif held.deck == terms.TOOLS:
                listed = play.box.tools[held.card].effects
                yield from _if_worth_a_card(survey, holder, listed, UseTool(holder.id, held.card))
            elif held.deck == terms.ROCK_N_STONE:
                card = play.box.rock_n_stone[held.card]
                for dwarf in play.dwarves if card.for_another else [holder]:
                    action = PlayCard(holder.id, held.card, "" if dwarf is holder else dwarf.id)
                    yield from _if_worth_a_card(survey, dwarf, card.effects, action)


def _if_worth_a_card(
    survey: Survey, dwarf: Piece, listed: Sequence[Effect], action: TeamAction
) -> Iterator[Idea]:
    if (gain := effects_worth(survey, dwarf, listed)) > worth.CARD:
        yield Idea(AT_ONCE + gain, action, lambda: f"It costs no action, and {merit(survey, dwarf, listed)}.")


def merit(survey: Survey, dwarf: Piece, listed: Sequence[Effect]) -> str:
    """A clause on the effect that counts most in a card's favour."""
    best = max(listed, key=lambda effect: effects_worth(survey, dwarf, [effect]))
    return MERITS.get(type(best), "it helps now")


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
        case effects.Heal() if effect.amount <= wounds_of(play, dwarf) and play.is_conscious(dwarf):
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
            return PATIENCE * best_attack_from(survey, dwarf, play.space_of(dwarf))[0]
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
            return -sum(danger(survey, each, play.space_of(each)) for each in play.dwarves) / IN_REACH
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
