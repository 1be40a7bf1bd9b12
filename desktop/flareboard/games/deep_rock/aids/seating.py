"""Which decisions are each Dwarf's, and which are Bosco's."""

from flareboard.games.deep_rock.actions import TeamAction
from flareboard.games.deep_rock.actions.cards import NameAndPlay
from flareboard.games.deep_rock.actions.supplies import Barter, PayForPod
from flareboard.games.deep_rock.actions.working import PlaceGear
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.aftermath import Scare
from flareboard.games.deep_rock.rules.attacks import Blow
from flareboard.games.deep_rock.rules.cards import Apply
from flareboard.games.deep_rock.rules.digging import SpareHit, SwingPickaxe
from flareboard.games.deep_rock.rules.guns import GunReacts
from flareboard.games.deep_rock.rules.sabotage import BeginHack
from flareboard.games.deep_rock.rules.shooting import CardAttack, Reaction, SpendAmmo, TurnPattern
from flareboard.games.deep_rock.rules.traps import OfferDetonation, StickTo
from flareboard.games.deep_rock.rules.turns import DecideEvent
from flareboard.games.deep_rock.rules.walking import FreeMove
from flareboard.table.questions import Question
from flareboard.table.seating import PLAYER, Hero, Owners, Seating
from flareboard.table.steps import AnyAction, AnyStep
from flareboard.table.unnamed import NameCard


class DeepRockSeating(Seating[DeepRockPlay]):
    def heroes(self, play: DeepRockPlay) -> list[Hero]:
        return [Hero(figure.id, play.name_of(figure)) for figure in play.dwarves_and_bosco]

    def owners_of_action(self, play: DeepRockPlay, action: AnyAction) -> Owners:
        match action:
            case TeamAction(by=actor) | NameCard(piece=actor):
                return {actor}
        # Ending the turn gives up Bosco's actions too.
        bosco = play.bosco
        return {play.state.turn.dwarf, *([bosco.id] if bosco and play.actions_left(bosco) else [])}

    def owners_of_question(self, play: DeepRockPlay, step: AnyStep, question: Question) -> Owners:
        if question.topic in ("segment", "cave turn", "cave space", "cave thing", "deposit"):
            return {PLAYER}
        hero, everyone = _asked(play, step, question), self.everyone(play)
        return {hero} if hero and hero in everyone else everyone


def _asked(play: DeepRockPlay, step: AnyStep, question: Question) -> str | None:
    """None for what the creatures do, which the team settles together."""
    match step:
        case Reaction() | CardAttack() | FreeMove() | SpendAmmo() | BeginHack() | PlaceGear() | PayForPod():
            return step.dwarf
        case NameAndPlay() | Barter():
            return step.dwarf
        case Apply() if question.topic == "drill":
            return step.dwarf
        case SwingPickaxe() | SpareHit():
            return step.miner
        case Blow():
            return step.by
        case TurnPattern():
            return step.blow.by
        case GunReacts():  # The sentry gun is its builder's, and a hacked turret the team's.
            return play.piece(step.gun).owner
        case StickTo():
            return step.thrower
        case OfferDetonation():
            return play.piece(step.charge).owner
        case DecideEvent() | Scare():
            return play.state.turn.dwarf
    return None
