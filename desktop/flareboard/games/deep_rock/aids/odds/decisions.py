"""Which roll each action and each answer leads to."""

from msgspec.structs import replace

from flareboard.games.deep_rock import effects, terms
from flareboard.games.deep_rock.actions import Detonate, Pickaxe, PlayCard, Shoot, Throw, UseTool
from flareboard.games.deep_rock.aids.odds.blows import blow_odds, odds_of_rolls, reroll_note
from flareboard.games.deep_rock.aids.odds.digging import pickaxe_odds, prospecting_odds
from flareboard.games.deep_rock.aids.odds.rolls import rerolled, runs_of, with_rerolls
from flareboard.games.deep_rock.components import HandCard
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.aftermath import facing_after, shoves
from flareboard.games.deep_rock.rules.attacks import Blow
from flareboard.games.deep_rock.rules.combat import dice_of
from flareboard.games.deep_rock.rules.digging import SwingPickaxe, pickaxe_blow
from flareboard.games.deep_rock.rules.guns import FriendlyGunFires, GunReacts
from flareboard.games.deep_rock.rules.rerolls import (
    KEEP,
    REROLL,
    Risk,
    picked_dice,
    replaced,
    rerolled_unasked,
)
from flareboard.games.deep_rock.rules.shooting import (
    HOLD_FIRE,
    CardAttack,
    Reaction,
    TurnPattern,
    open_targets,
    shot_of,
)
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.games.deep_rock.rules.traps import OfferDetonation, StickTo, blast_of
from flareboard.table.odds import Answering, Odds, supposing
from flareboard.table.spread import certainly
from flareboard.table.state import Piece, Space
from flareboard.table.steps import AnyAction


def action_odds(play: DeepRockPlay, action: AnyAction) -> Odds | None:
    match action:
        case Shoot():
            survey = Survey(play)
            gun = action.gun(survey)
            return blow_odds(survey, shot_of(play, play.piece(action.by), gun, action.target, action.turn))
        case Throw():
            return _throw_odds(play, action)
        case Pickaxe():
            return pickaxe_odds(Survey(play), play.piece(action.by), action.target)
        case Detonate():
            return _detonation_odds(play, action.charge)
        case PlayCard():
            return _card_odds(play, play.box.rock_n_stone[action.card], play.piece(action.on or action.by))
        case UseTool():
            return _card_odds(play, play.box.tools[action.card], play.piece(action.by))
    return None


def answer_odds(play: DeepRockPlay, answering: Answering) -> Odds | None:
    step, answer, survey = answering.step, answering.answer, Survey(play)
    match step:
        case Blow() if answering.question.topic == REROLL:
            return _reroll_odds(survey, step, answering)
        case SwingPickaxe() if answering.question.topic == REROLL:
            return _reroll_odds(survey, pickaxe_blow(play, play.piece(step.miner), step.target), answering)
        case Reaction() if answer != HOLD_FIRE:
            return blow_odds(survey, shot_of(play, play.piece(step.dwarf), *step.shots(survey)[answer]))
        case CardAttack():
            return blow_odds(survey, step.blow(survey, answer))
        case FriendlyGunFires():
            return blow_odds(survey, step.blow(survey, play.piece(answer)))
        case GunReacts() if answer != HOLD_FIRE:
            return blow_odds(survey, FriendlyGunFires(step.gun).blow(survey, play.piece(answer)))
        case TurnPattern():
            return blow_odds(survey, step.turned(play, int(answer)))
        case OfferDetonation() if answer == "yes":
            return _detonation_odds(play, step.charge)
        case StickTo():
            return _sticky_odds(survey, step, answer)
    return None


def _throw_odds(play: DeepRockPlay, throw: Throw) -> Odds | None:
    card, survey = play.box.throwables[throw.card], Survey(play)
    if card.leaves:
        return None
    if not card.sticks:
        return blow_odds(survey, throw.blow(play))
    grenade = StickTo(throw.card, survey.figures[throw.target].id, throw.by)
    return blow_odds(survey, grenade.blow(play), "If the creature stays where it is.")


def _sticky_odds(survey: Survey, grenade: StickTo, end: Space) -> Odds | None:
    play, creature = survey.play, survey.play.piece(grenade.creature)
    route = shoves(survey, creature, play.box.throwables[grenade.card].sticks)[end]
    moved = replace(creature, at=end, facing=facing_after(creature, route))
    after = supposing(play, pieces=play.state.pieces | {moved.id: moved})
    return blow_odds(Survey(after), grenade.blow(after))


def _detonation_odds(play: DeepRockPlay, charge_id: str) -> Odds | None:
    charge = play.piece(charge_id)
    return blow_odds(Survey(play), blast_of(play, charge, play.space_of(charge)))


def _card_odds(play: DeepRockPlay, card: HandCard, dwarf: Piece) -> Odds | None:
    survey = Survey(play)
    for effect in card.effects:
        if isinstance(effect, effects.Prospect):
            return prospecting_odds(play, effect.rolls)
        if isinstance(effect, effects.Strike) and (targets := open_targets(survey, dwarf, effect.attack)):
            blow = CardAttack(dwarf.id, effect.attack, card.name).blow(survey, targets[0][1])
            return blow_odds(survey, blow, *["If you pick the nearest creature."] * (len(targets) > 1))
    return None


def _reroll_odds(survey: Survey, blow: Blow, answering: Answering) -> Odds:
    runs, victims = runs_of(survey.play.box, blow.attack), blow.victims(survey)
    faces = _faces_lying(survey.play, dice_of(blow.attack), answering, blow.risk(survey, victims))
    if answering.answer == KEEP:
        return odds_of_rolls(survey, blow, certainly(faces), "The dice stay as they lie.")
    picked = picked_dice(answering.answer)
    left = blow.rerolls(survey, victims) - sum(map(len, answering.rolls[1:])) - len(picked)
    rolls = with_rerolls(runs, rerolled(runs, faces, *picked), left)
    return odds_of_rolls(survey, blow, rolls, f"Then {reroll_note(left).lower()}")


def _faces_lying(play: DeepRockPlay, dice: list[str], answering: Answering, risk: Risk) -> tuple[str, ...]:
    faces, *rerolls = answering.rolls
    picks = iter(answering.answers_on(REROLL))
    for new in rerolls:
        index = rerolled_unasked(play, dice, faces, risk)
        # A save from before some blanks were asked about holds no pick for them.
        answer = str(index) if index is not None else next(picks, None) or str(faces.index(terms.BLANK))
        faces = replaced(faces, picked_dice(answer), new)
    return tuple(faces)
