"""What the Tracker and Free hand offer for the selected piece or space: figures, conditions and changes."""

from collections.abc import Iterator

from flareboard.games.deep_rock import effects, terms
from flareboard.games.deep_rock.actions import on_space, tracker
from flareboard.games.deep_rock.actions.free_hand import GiveTurn, SetActions
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.arsenal import capacity, secondary_card
from flareboard.games.deep_rock.rules.digging import job_on
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.table.free_hand import ChangeSpace, PlacePiece, SetCardTokens, SetCounter, SetHealth
from flareboard.table.marked_spaces import deed_at, goal_for
from flareboard.table.state import Piece, Space
from flareboard.table.wording import sentence
from flareboard.ui.base import theme
from flareboard.ui.model.commands import Offer
from flareboard.ui.model.dashboards import Meter, Setter

_AMMO_COLOURS = {terms.PRIMARY_AMMO: "#f2c14e", terms.SECONDARY_AMMO: "#6cb8ff"}
_DIGGING = {"dig": "Dig", "fell": "Fell", "hack": "Hack the turrets", "wreck": "Hit the mark"}


def health_meter(play: DeepRockPlay, piece: Piece) -> Meter | None:
    if not (most := play.kind_of(piece).health):
        return None
    colour = theme.BAD if play.is_hostile(piece) else theme.GOOD
    return Meter("Health", piece.health or 0, most, colour, Setter(SetHealth, piece.id))


def counter_meter(play: DeepRockPlay, piece: Piece, name: str) -> Meter:
    most = capacity(play, piece, name) if piece.kind in play.box.dwarves else 0
    label = (
        play.box.tokens[name].name if name in play.box.stored_tokens else name.replace("-", " ").capitalize()
    )
    setter = Setter(SetCounter, piece.id, name)
    return Meter(label, piece.counters.get(name, 0), most, _AMMO_COLOURS.get(name, ""), setter)


def figures(play: DeepRockPlay, piece: Piece) -> list[Meter]:
    """A hack is counted by Next turn alone, which also switches the station off."""
    health = health_meter(play, piece)
    counters = [counter_meter(play, piece, name) for name in piece.counters if name != terms.TURNS_LEFT]
    return [health, *counters] if health and health.most > 1 else counters


def conditions_for(play: DeepRockPlay, piece: Piece) -> list[str]:
    if play.is_dwarf(piece):
        return [terms.STUNNED, terms.WEBBED, terms.KNOCKED_OVER] if play.is_conscious(piece) else []
    if piece.kind == terms.CARETAKER:
        return [terms.AWAKE, terms.EYE_CLOSED]
    if piece.kind == terms.POWER_STATION:
        return [terms.HACKED]
    if piece.kind not in play.box.creatures or play.creature(piece).immune:
        return []
    return [terms.STUNNED, terms.FROZEN, *[terms.HACKED] * play.is_turret(piece)]


def space_offers(play: DeepRockPlay, space: Space) -> list[Offer]:
    survey = Survey(play)
    offers = [_offer(survey, action) for action in on_space.actions_on(play, space)]
    if figure := survey.figures.get(space):
        return [*offers, *_for_figure(play, figure)]
    return [*_for_floor(play, space), *offers] if survey.is_vacant(space) else offers


def _offer(survey: Survey, action: tracker.TrackerAction) -> Offer:
    play = survey.play
    match action:
        case on_space.Destroy():
            hint = "Remove it, and see what its death sets off."
            return Offer(action, "Kill", art="icons/skull", hint=hint)
        case on_space.Dig():
            job = job_on(survey, play.active, action.space) or "dig"
            label = _DIGGING.get(job) or f"Mine {play.name_of(survey.minerals_on(action.space)[0])}"
            return Offer(action, label, art="icons/hack" if job == "hack" else "icons/pickaxe")
        case on_space.TakeToken():
            token = play.piece(action.piece)
            return Offer(action, f"Take {play.name_of(token)}", art=play.art_of(token))
        case on_space.MarkWorked():
            mark = play.piece(action.piece)
            label = sentence(deed_at(play, goal_for(play.mission.goals, mark)))
            return Offer(action, label, art=play.art_of(mark), hint="The nearest Dwarf does it.")
        case on_space.TakeMineral():
            mineral = play.box.tokens[action.mineral]
            return Offer(action, f"Mine {mineral.name}", art=mineral.art or action.mineral)
        case on_space.NamePickup():
            card = play.box.pickups[action.card]
            return Offer(action, card.name, art=card.art or action.card, hint="Turn the pickup up as this.")
        case on_space.PutDown():
            kind = play.box.miniatures[action.kind]
            return Offer(action, kind.name, art=kind.art or action.kind, hint="Place it here.")
        case on_space.DropForceField():
            hint = "Both power stations are hacked."
            return Offer(action, "Force field down", art="icons/shield", hint=hint)
        case tracker.StartHack():
            return Offer(action, "Start a hack", art="icons/hack")
        case _:
            return Offer(action, "Reveal", art="hidden-cave", hint="Turn up this segment.")


def _for_figure(play: DeepRockPlay, figure: Piece) -> Iterator[Offer]:
    if figure.kind == terms.CARETAKER:
        yield Offer(tracker.DoEffects((effects.SpawnAppendages(),)), "Appendages rise", art=terms.APPENDAGE)
        yield Offer(tracker.DoEffects((effects.AppendagesAttack(),)), "They attack", art=terms.APPENDAGE)
    if (card := secondary_card(figure)) and not card.turned:
        overclock = SetCardTokens(figure.id, figure.cards.index(card), card.tokens, turned=True)
        yield Offer(overclock, "Overclock", art="icons/overclock", hint="Turn the secondary weapon over.")
    if play.is_dwarf(figure) and figure.id != play.state.turn.dwarf:
        label = "Make active" if play.is_tracker else f"Make it {play.the(figure)}'s turn"
        yield Offer(GiveTurn(figure.id), label, art="icons/end-turn")
    elif figure.id in (play.state.turn.dwarf, terms.BOSCO) and not play.is_tracker:
        left = play.actions_left(figure)
        yield Offer(SetActions(figure.id, left + 1), "One more action", art="icons/plus")
        yield Offer(SetActions(figure.id, left - 1), "One action fewer", art="icons/minus")


def _for_floor(play: DeepRockPlay, space: Space) -> Iterator[Offer]:
    """What a cave that has just been turned up is most likely to show."""
    yield Offer(PlacePiece(terms.GRUNT, space), play.box.creatures[terms.GRUNT].name, art=terms.GRUNT)
    for terrain, art in ((terms.STALAGMITE, terms.STALAGMITE), (terms.PIT, "terrain-pit")):
        yield Offer(ChangeSpace(space, terrain), play.box.terrains[terrain].name, art=art)
