"""Guns that fire by themselves, once a turn each: burst turrets and the sentry gun."""

from flareboard.board.hexes import reading_order
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.effects import Attack
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.attacks import Blow, blast_warning, protection
from flareboard.games.deep_rock.rules.bites import Bite, is_disabled, shakes_it_off
from flareboard.games.deep_rock.rules.combat import dice_of
from flareboard.games.deep_rock.rules.shooting import HOLD_FIRE
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.table.events import Event
from flareboard.table.questions import Option
from flareboard.table.state import Piece, Space
from flareboard.table.steps import Step
from flareboard.table.wording import listed, sentence

ALL_FIRE = "all"
ONE_BY_ONE = "each"


def turrets_in_range(survey: Survey, dwarf: Piece, space: Space) -> list[Piece]:
    """The hostile turrets that have this Dwarf in range and sight on that space."""
    play = survey.play
    if not play.is_dwarf(dwarf) or space in survey.pod_spaces or space in survey.shield_zone:
        return []
    return [
        turret
        for kind in play.box.turrets
        for turret in survey.pieces_of(kind)
        if play.is_hostile(turret)
        if survey.in_line_of_fire(play.space_of(turret), space, play.box.creatures[kind].range, dwarf)
    ]


def turrets_covering(survey: Survey, dwarf: Piece, space: Space) -> list[Piece]:
    """Those of them that have yet to fire this turn."""
    fired = survey.play.state.turn.guns_fired
    return [turret for turret in turrets_in_range(survey, dwarf, space) if turret.id not in fired]


class TurretsNotice(Step[DeepRockPlay], frozen=True):
    """A Dwarf has acted, or begun his turn, where he stands."""

    dwarf: str
    why: str = "he acted in its range"

    def run(self, play: DeepRockPlay) -> None:
        dwarf = play.piece(self.dwarf)
        turrets = turrets_covering(Survey(play), dwarf, play.space_of(dwarf))
        play.then(*(TurretFires(turret.id, dwarf.id, self.why) for turret in turrets))


class TurretFires(Step[DeepRockPlay], frozen=True):
    turret: str
    dwarf: str
    why: str

    def run(self, play: DeepRockPlay) -> None:
        fired = play.state.turn.guns_fired
        if self.turret not in fired and play.is_conscious(play.piece(self.dwarf)):
            fired.append(self.turret)
            if not shakes_it_off(play, play.piece(self.turret)):
                play.then(Bite(self.turret, self.dwarf, self.why))


def sentry_attack(play: DeepRockPlay) -> Attack:
    return play.box.gear[terms.SENTRY_GUN].attack or Attack()


def sentries_covering(survey: Survey, creature: Piece, space: Space) -> list[Piece]:
    """The sentry guns that would fire at this creature on that space."""
    play = survey.play
    return [
        gun
        for gun in survey.pieces_of(terms.SENTRY_GUN)
        if gun.id not in play.state.turn.guns_fired
        if survey.in_line_of_fire(play.space_of(gun), space, sentry_attack(play).range, creature)
    ]


class FriendlyGunFires(Step[DeepRockPlay], frozen=True):
    """The sentry gun or a hacked turret shoots the creature named, or else one in its range."""

    gun: str
    creature: str = ""

    def run(self, play: DeepRockPlay) -> None:
        gun, survey = play.piece(self.gun), Survey(play)
        if gun.id in play.state.turn.guns_fired:
            return
        if play.is_tracker and not self.creature and len(targets := _targets(survey, gun)) > 1:
            _leave_choice_to_player(play, gun, targets)
            return
        target = play.piece(self.creature) if self.creature else self._pick_target(survey, gun)
        if target is None:
            return
        play.state.turn.guns_fired.append(gun.id)
        play.then(self.blow(survey, target))

    def blow(self, survey: Survey, target: Piece) -> Blow:
        play, gun = survey.play, survey.play.piece(self.gun)
        attack = gun_attack(play, gun)
        aim = survey.aim_at(gun, target, attack.range) or play.space_of(target)
        alert_damage = play.creature(gun).alert.damage if play.is_turret(gun) else 0
        name = f"{play.name_of(gun)}'s shot"
        return Blow(attack, name, play.space_of(gun), aim, (aim,), gun.id, alert_damage=alert_damage)

    def _pick_target(self, survey: Survey, gun: Piece) -> Piece | None:
        play, options = survey.play, _shots(survey, gun)
        prompt = f"What does {play.the(gun)} on {gun.at} shoot?"
        return play.piece(play.settle_tie("gun target", prompt, options)) if options else None


def _leave_choice_to_player(play: DeepRockPlay, gun: Piece, targets: list[Piece]) -> None:
    """The Tracker applies no shot, so it need not know the target."""
    play.state.turn.guns_fired.append(gun.id)
    text = f"{sentence(play.label(gun))} shoots {listed([*map(play.label, targets)], 'or')}"
    play.tell(Event("attack", text, pieces=[gun.id], spaces=[play.space_of(gun)]))
    play.roll(dice_of(gun_attack(play, gun)), text)


def gun_attack(play: DeepRockPlay, gun: Piece) -> Attack:
    if not play.is_turret(gun):
        return sentry_attack(play)
    card = play.creature(gun)
    return Attack(range=card.range, dice=[terms.CREATURE_DIE] * card.dice, ignores_resistance=True)


def drawback(survey: Survey, enemy: Piece) -> str:
    """Why the team might not want this enemy shot, if there is a reason."""
    if enemy.kind != terms.CARETAKER:
        return blast_warning(survey, enemy)
    is_asleep = survey.play.caretaker_mode == "dormant"
    return "It wakes the Caretaker." if is_asleep else "It uses up this turn's one attack on the Caretaker."


def _targets(survey: Survey, gun: Piece) -> list[Piece]:
    """Nearest first, and those with a drawback last."""
    play, reach = survey.play, gun_attack(survey.play, gun).range
    enemies = [enemy for enemy in play.enemies if not play.is_turret(enemy) and not protection(play, enemy)]
    if play.is_turret(gun):
        enemies = [enemy for enemy in enemies if not play.box.creatures[enemy.kind].turret_proof]
    return sorted(
        (enemy for enemy in enemies if survey.aim_at(gun, enemy, reach)),
        key=lambda e: (bool(drawback(survey, e)), play.gap(gun, e), reading_order(play.space_of(e))),
    )


def _shots(survey: Survey, gun: Piece) -> list[Option]:
    play, shots = survey.play, []
    for enemy in _targets(survey, gun):
        hint, path = drawback(survey, enemy), [play.space_of(gun), play.space_of(enemy)]
        label = f"{play.name_of(enemy)} on {enemy.at}"
        shots.append(Option(enemy.id, label, hint, enemy.kind, enemy.at, path, is_risky=bool(hint)))
    return shots


def guns_ready(survey: Survey) -> list[Piece]:
    """The sentry gun and hacked turrets, if they have a shot left this turn and something to shoot."""
    play = survey.play
    return [
        gun
        for gun in (*survey.pieces_of(terms.SENTRY_GUN), *play.hacked_turrets)
        if gun.id not in play.state.turn.guns_fired and not is_disabled(gun) and _targets(survey, gun)
    ]


class GunsReact(Step[DeepRockPlay], frozen=True):
    """The team's guns may shoot. Several get one question between them."""

    def run(self, play: DeepRockPlay) -> None:
        guns, answer = guns_ready(Survey(play)), ONE_BY_ONE
        if len(guns) > 1:
            hint = "Each shoots its nearest target. You are asked before a shot that could hurt the team."
            options = [Option(ALL_FIRE, "All fire", hint), Option(ONE_BY_ONE, "Choose for each")]
            prompt = f"Your guns on {', '.join(map(play.space_of, guns))} may shoot."
            answer = play.choose("guns", prompt, [*options, Option(HOLD_FIRE, "Hold fire")])
        if answer != HOLD_FIRE:
            play.then(*(GunReacts(gun.id, at_will=answer == ALL_FIRE) for gun in guns))


class GunReacts(Step[DeepRockPlay], frozen=True):
    """One gun may shoot. If it holds its fire, it keeps the shot for later in the turn."""

    gun: str
    at_will: bool = False  # It takes a shot that has no drawback without asking.

    def run(self, play: DeepRockPlay) -> None:
        survey, gun = Survey(play), play.piece(self.gun)
        shots = _shots(survey, gun)
        risky = [shot for shot in shots if shot.is_risky]
        safe = [shot for shot in shots if not shot.is_risky]
        if self.at_will and safe:
            answer = safe[0].id
        else:
            warnings = dict.fromkeys(shot.hint for shot in risky)
            prompt = " ".join([f"{sentence(play.the(gun))} on {gun.at} may shoot.", *warnings])
            answer = play.choose("gun reaction", prompt, [*safe, Option(HOLD_FIRE, "Hold fire"), *risky])
        if answer != HOLD_FIRE:
            play.then(FriendlyGunFires(gun.id, answer))
