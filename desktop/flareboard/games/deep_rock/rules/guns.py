"""Guns that fire by themselves, once a turn each: burst turrets and the sentry gun."""

from flareboard.board.hexes import reading_order
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.effects import Attack
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.attacks import Blow
from flareboard.games.deep_rock.rules.bites import Bite, shakes_it_off
from flareboard.games.deep_rock.survey import Survey
from flareboard.table.questions import Option
from flareboard.table.state import Piece, Space
from flareboard.table.steps import Step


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
    """A Dwarf has acted where he stands."""

    dwarf: str

    def run(self, play: DeepRockPlay) -> None:
        dwarf = play.piece(self.dwarf)
        turrets = turrets_covering(Survey(play), dwarf, play.space_of(dwarf))
        play.then(*(TurretFires(turret.id, dwarf.id, "he acted in its range") for turret in turrets))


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
        attack = self._attack(play, gun)
        target = play.piece(self.creature) if self.creature else self._pick_target(survey, gun, attack.range)
        if target is None:
            return
        play.state.turn.guns_fired.append(gun.id)
        play.then(self.blow(survey, target))

    def blow(self, survey: Survey, target: Piece) -> Blow:
        play, gun = survey.play, survey.play.piece(self.gun)
        attack = self._attack(play, gun)
        aim = survey.aim_at(gun, target, attack.range) or play.space_of(target)
        alert_damage = play.creature(gun).alert.damage if play.is_turret(gun) else 0
        name = f"{play.name_of(gun)}'s shot"
        return Blow(attack, name, play.space_of(gun), aim, (aim,), gun.id, alert_damage=alert_damage)

    def _attack(self, play: DeepRockPlay, gun: Piece) -> Attack:
        if not play.is_turret(gun):
            return sentry_attack(play)
        card = play.creature(gun)
        return Attack(range=card.range, dice=[terms.CREATURE_DIE] * card.dice, ignores_resistance=True)

    def _pick_target(self, survey: Survey, gun: Piece, reach: int) -> Piece | None:
        play = survey.play
        enemies = [e for e in play.enemies if not play.is_turret(e) and e.kind != terms.CARETAKER]
        if play.is_turret(gun):
            enemies = [enemy for enemy in enemies if not play.box.creatures[enemy.kind].turret_proof]
        seen = [enemy for enemy in enemies if survey.aim_at(gun, enemy, reach)]
        seen.sort(key=lambda enemy: (play.gap(gun, enemy), reading_order(play.space_of(enemy))))
        options = [Option(e.id, f"{play.name_of(e)} on {e.at}", art=e.kind, space=e.at) for e in seen]
        prompt = f"What does {play.the(gun)} on {gun.at} shoot?"
        return play.piece(play.settle_tie("gun target", prompt, options)) if options else None


def friendly_guns(play: DeepRockPlay) -> list[Piece]:
    turrets = [turret for kind in play.box.turrets for turret in play.hacked(kind)]
    return [*play.state.pieces_of(terms.SENTRY_GUN), *turrets]
