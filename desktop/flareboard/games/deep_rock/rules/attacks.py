"""Attacks on an area: the roll, each victim's defence, and what a creature's death sets off."""

from collections.abc import Hashable, Sequence

from flareboard.board.hexes import distance, is_behind
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.components import Harm
from flareboard.games.deep_rock.effects import Attack
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.games.deep_rock.rules.aftermath import Hatch, Scare, disable, scramble_out, wake_caretaker
from flareboard.games.deep_rock.rules.caves import clear
from flareboard.games.deep_rock.rules.combat import Defence, Result, affects_figures, can_wound, dice_of
from flareboard.games.deep_rock.rules.readings import (
    attack_headline,
    attack_symbols,
    explain_result,
    judge_attack,
    lasting_effect,
)
from flareboard.games.deep_rock.rules.reports import bring_in, change_health, report, take_off
from flareboard.games.deep_rock.rules.rerolls import Risk, flare_rerolls, roll_attack
from flareboard.games.deep_rock.rules.spawning import Emerge
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.games.deep_rock.rules.victims import Fate, Victim, fates
from flareboard.games.deep_rock.rules.wounds import DrawToHand, harm_friend
from flareboard.table.asking import RollLeftToPlayer
from flareboard.table.events import Animation, Event
from flareboard.table.roll_results import Reading
from flareboard.table.state import Piece, Space
from flareboard.table.steps import Step
from flareboard.table.triggers import set_off
from flareboard.table.wording import listed, sentence

FIRST_EDITION_BROOD = 2


def protection(play: DeepRockPlay, creature: Piece) -> str | None:
    """Why no attack can touch this creature now."""
    if creature.kind != terms.CARETAKER:
        return None
    if play.caretaker_mode == "shielded":
        return "The Caretaker's force field holds until both power stations are hacked."
    if terms.EYE_CLOSED in creature.conditions:
        return "The Caretaker's eye is closed until the next Dwarf's turn."
    return None


def figures_under(survey: Survey, spaces: Sequence[Space]) -> list[Piece]:
    """Each figure on these spaces that can be hurt, once."""
    figures = (survey.figures[space] for space in spaces if space in survey.figures)
    return list({figure.id: figure for figure in figures if figure.health}.values())


def is_exposed_to(play: DeepRockPlay, creature: Piece, origin: Space, *, thrown: bool = False) -> bool:
    """Whether an attack from there finds a weak rear, or a turret's weakness at close range."""
    card, parts = play.box.creatures[creature.kind], play.footprint(creature)
    from_behind = card.weak_rear and is_behind(parts[-1], creature.facing or 0, origin)
    up_close = card.weak_within > 0 and (thrown or distance(origin, parts[0]) <= card.weak_within)
    return from_behind or up_close


def defence_of(play: DeepRockPlay, creature: Piece, origin: Space, *, thrown: bool = False) -> Defence:
    return _as_victim(play, creature, origin, thrown=thrown).defence()


def _as_victim(play: DeepRockPlay, figure: Piece, origin: Space, *, thrown: bool) -> Victim:
    card = play.creature(figure)
    wards = [
        (other.id, warden.ward)
        for other in play.enemies
        if (warden := play.box.creatures[other.kind]).ward and other is not figure
        if not card.rival and play.gap(other, figure) <= warden.range
    ]
    caretaker = play.first(terms.CARETAKER) if figure.kind == terms.APPENDAGE else None
    return Victim(
        figure.id,
        figure.health or 0,
        hostile=True,
        resists=() if is_exposed_to(play, figure, origin, thrown=thrown) else tuple(card.resists),
        frozen=terms.FROZEN in figure.conditions,
        wards=tuple(wards),
        immune=card.immune,
        flies=card.movement == "flies",
        master=caretaker.id if caretaker else "",
    )


def blast_spaces(survey: Survey, creature: Piece) -> tuple[Space, ...]:
    """What a creature's blast covers as it dies. Most have none."""
    card = survey.play.box.creatures[creature.kind]
    spared = {space for kind in card.blast_spares for space in survey.spaces_of(kind)}
    around = survey.grid.around(survey.play.footprint(creature)) if card.blast_die else ()
    return tuple(space for space in around if space not in spared)


def endangered_by(survey: Survey, enemy: Piece) -> list[Piece]:
    """The friends whom this enemy's death could hurt, by its own blast or by one that it sets off."""
    play, reached = survey.play, [enemy]
    for figure in reached:
        caught = figures_under(survey, blast_spaces(survey, figure)) if play.is_hostile(figure) else []
        reached += [other for other in caught if other not in reached]
    return [figure for figure in reached if not play.is_hostile(figure) and not survey.is_sheltered(figure)]


def blast_warning(survey: Survey, enemy: Piece) -> str:
    friends = " and ".join(map(survey.play.the, endangered_by(survey, enemy)))
    return friends and f"If {survey.play.the(enemy)} dies, the blast can hit {friends}."


class Blow(Step[DeepRockPlay], frozen=True):
    """An attack: one roll against everything on `spaces`, friends included."""

    attack: Attack
    name: str
    origin: Space
    aim: Space
    spaces: tuple[Space, ...]
    by: str = ""  # The piece that attacks or gets the credit. A creature's own blast has none.
    thrown: bool = False
    faces: tuple[str, ...] | None = None  # Dice that were rolled beforehand.
    scares_to: Space | None = None
    alert_damage: int = 0  # What a [!] is worth to a hacked turret.

    def run(self, play: DeepRockPlay) -> None:
        survey = Survey(play)
        victims = self.victims(survey)
        pieces = [self.by] if self.by in play.state.pieces else []
        text = f"{self.name} at {self.aim}" if self.by else self.name
        if play.is_tracker and victims:
            text = self._announcement(play, victims)
        play.tell(Event("attack", text, "", pieces, [self.origin, self.aim], list(self.spaces)))
        play.animate_as(self._animation)
        try:
            faces = self._roll(survey, victims) if victims else []
        except RollLeftToPlayer:
            self._change_terrain(play)  # That does not hang on the dice.
            raise
        for victim, fate in zip(victims, fates(self.attack, faces, victims), strict=True):
            if victim.id not in play.state.pieces:
                continue  # An appendage that went with the Caretaker.
            if victim.hostile:
                self._hit_enemy(play, play.piece(victim.id), fate)
            else:
                harm_friend(play, play.piece(victim.id), Harm(fate.result.damage), self.name)
        is_an_attack = self.by and affects_figures(self.attack)
        if is_an_attack and not survey.spaces_of(terms.CARETAKER).isdisjoint(self.spaces):
            wake_caretaker(play, "it was attacked")
        self._change_terrain(play)

    @property
    def _animation(self) -> Animation:
        if terms.PICKAXE_DIE in self.attack.dice:
            return "melee"
        return "blast" if self.thrown or len(self.spaces) > 1 else "shot"

    def _announcement(self, play: DeepRockPlay, victims: Sequence[Victim]) -> str:
        gun = None if self.thrown else play.state.pieces.get(self.by)
        opening = f"{sentence(play.label(gun))} shoots" if gun else f"{self.name} catches"
        return f"{opening} {listed([play.label(play.piece(victim.id)) for victim in victims])}"

    def victims(self, survey: Survey) -> list[Victim]:
        """In the order in which they are hit."""
        figures = [figure for figure in figures_under(survey, self.spaces) if self._can_hurt(survey, figure)]
        return [self._victim(survey.play, figure) for figure in self._in_order(survey.play, figures)]

    def rerolls(self, survey: Survey, victims: Sequence[Victim]) -> int:
        enemies = [survey.play.piece(victim.id) for victim in victims if victim.hostile]
        return self.attack.rerolls + flare_rerolls(survey, enemies) if self.by else 0

    def risk(self, survey: Survey, victims: Sequence[Victim]) -> Risk:
        if not all(victim.hostile for victim in victims):
            return "friendly-fire"
        return "blast" if any(endangered_by(survey, survey.play.piece(v.id)) for v in victims) else ""

    def scored(self, faces: Sequence[str]) -> list[str]:
        return [str(self.alert_damage) if face == terms.ALERT else face for face in faces]

    def _victim(self, play: DeepRockPlay, figure: Piece) -> Victim:
        if not play.is_hostile(figure):
            return Victim(figure.id, figure.health or 0)
        victim = _as_victim(play, figure, self.origin, thrown=self.thrown)
        if play.first_edition and play.creature(figure).footprint == "long":
            return victim._replace(times=sum(space in self.spaces for space in play.footprint(figure)))
        return victim

    def _can_hurt(self, survey: Survey, figure: Piece) -> bool:
        if not self.by:
            return not survey.is_sheltered(figure) and figure.kind != terms.CARETAKER
        if figure.kind == terms.CARETAKER and not can_wound(self.attack):
            return False  # With no dice to roll, the turn's one attack is not used up.
        return protection(survey.play, figure) is None

    def _roll(self, survey: Survey, victims: list[Victim]) -> list[str]:
        if self.faces is not None:
            return list(self.faces)
        dice, rerolls = dice_of(self.attack), self.rerolls(survey, victims)

        def kills_all(faces: list[str]) -> bool:
            return all(fate.falls for fate in fates(self.attack, self.scored(faces), victims))

        risk = self.risk(survey, victims) if rerolls else ""
        reading = self._reading(survey.play, victims)
        return self.scored(roll_attack(survey.play, dice, self.name, rerolls, risk, reading, kills_all))

    def _reading(self, play: DeepRockPlay, victims: list[Victim]) -> Reading:
        def outcome(faces: list[str]) -> Hashable:
            met = fates(self.attack, self.scored(faces), victims)
            return tuple(lasting_effect(play, *each) for each in zip(victims, met, strict=True))

        counts = attack_symbols(play, self.attack, victims)
        return Reading(
            attack_headline(play, self.name, victims),
            "How many hits?" if counts else "",
            counts,
            outcome,
            roller=self.by,
            source=self.origin,
            targets=self.spaces,
            is_attack=bool(self.by),  # A dying creature's blast is not counted among the attacks.
            is_ordered=bool(self.attack.stunning_dice),
            judge=lambda faces: judge_attack(self.attack, self.scored(faces), victims),
        )

    def _in_order(self, play: DeepRockPlay, victims: list[Piece]) -> list[Piece]:
        """A Warden is resolved first, unless another target is nearer. Then its shield holds for them all."""
        wardens = [v for v in victims if v.kind in play.box.creatures and play.box.creatures[v.kind].ward]
        others = [victim for victim in victims if victim not in wardens]

        def nearest(figures: list[Piece]) -> int:
            ranges = (distance(self.origin, play.space_of(f)) for f in figures if play.is_hostile(f))
            return min(ranges, default=0)

        return wardens + others if nearest(wardens) <= nearest(others) else others + wardens

    def _hit_enemy(self, play: DeepRockPlay, enemy: Piece, fate: Fate) -> None:
        card, result = play.creature(enemy), fate.result
        why = explain_result(result, fate.defence) if play.faces_known or not fate.falls else ""
        if result.damage:
            change_health(play, enemy, -result.damage, why)
        elif not (result.stuns or result.freezes):
            text = f"{card.name} is unharmed"
            play.tell(Event("note", text, why, [enemy.id], spaces=[play.space_of(enemy)]))
        if fate.falls:
            kill(play, enemy, self.by, "a frozen flyer falls" if enemy.health and result.freezes else "")
        elif enemy.kind == terms.CARETAKER:
            enemy.set_condition(terms.EYE_CLOSED)
            report(play, enemy, "The Caretaker's eye closes", "one attack a turn")
        else:
            self._scare_or_disable(play, enemy, result)

    def _scare_or_disable(self, play: DeepRockPlay, enemy: Piece, result: Result) -> None:
        condition = terms.FROZEN if result.freezes else terms.STUNNED if result.stuns else ""
        if result.scare and play.box.creatures[enemy.kind].move:
            source = self.origin if self.aim in play.footprint(enemy) else self.aim
            play.then(Scare(enemy.id, source, result.scare, condition, self.scares_to))
        elif condition:
            disable(play, enemy, condition)

    def _change_terrain(self, play: DeepRockPlay) -> None:
        if not (self.attack.razes or self.attack.leaves_flames):
            return
        razed = [space for space in self.spaces if play.state.terrain[space] in self.attack.razes]
        clear(play, razed, self.name)
        survey = Survey(play)
        for platform in survey.pieces_of(terms.PLATFORM) if terms.PLATFORM in self.attack.razes else ():
            if platform.at in self.spaces:
                take_off(play, platform, "The platform is razed", self.name)
                scramble_out(play, play.space_of(platform))
        for space in self.spaces if self.attack.leaves_flames else ():
            if survey.creature_can_stop(space) and survey.is_footing(space) and play.in_stock(terms.FLAME):
                bring_in(play, terms.FLAME, space, self.name).owner = self.by


def kill(play: DeepRockPlay, creature: Piece, killer: str = "", why: str = "") -> None:
    card, at = play.creature(creature), play.space_of(creature)
    around = blast_spaces(Survey(play), creature) if card.blast_die else ()
    take_off(play, creature, f"{card.name} is destroyed", why)
    if creature.kind == terms.CARETAKER:
        play.mark_moment("caretaker-dies")
        for appendage in play.state.pieces_of(terms.APPENDAGE):
            take_off(play, appendage, "An appendage falls", "the Caretaker is destroyed")
    if around:
        play.then(Blow(Attack(dice=[card.blast_die]), f"{card.name}'s blast", at, at, around))
    if card.behaviour == "breeds" and play.first_edition:
        play.then(*Emerge(terms.GRUNT, at, f"from the dying {card.name}").times(FIRST_EDITION_BROOD))
    elif card.behaviour == "breeds":
        play.then(Hatch(creature.kind, at))
    if card.reward and (dwarf := _rewarded(play, killer)):
        play.then(DrawToHand(dwarf.id, card.reward, f"who destroyed the {card.name}"))
    set_off(play, "kill", _rewarded(play, killer) or play.acting, at, creature.kind)


def _rewarded(play: DeepRockPlay, killer_id: str) -> Piece | None:
    """The killer, or the Dwarf for whom Bosco or the sentry gun works."""
    killer = play.state.pieces.get(killer_id)
    if killer is None:
        return None
    wanted = play.state.turn.dwarf if killer.kind == terms.BOSCO else killer.owner or killer.id
    return next((dwarf for dwarf in play.dwarves if dwarf.id == wanted), None)
