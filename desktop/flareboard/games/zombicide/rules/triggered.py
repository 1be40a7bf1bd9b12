"""Carrying out the effects of a mission's triggers."""

from flareboard.games.zombicide import mission_effects as effects
from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.games.zombicide.rules.damage import renew_toughness, restore_armor, wound
from flareboard.games.zombicide.rules.experience import gain_xp
from flareboard.games.zombicide.rules.xenos.activation import activation_of
from flareboard.games.zombicide.rules.xenos.arrival import Arrive
from flareboard.games.zombicide.rules.xenos.phase import spawn_order
from flareboard.table import changes
from flareboard.table.state import Piece, Space
from flareboard.table.steps import Step
from flareboard.table.triggers import SPECIAL_RULE, roll_for_effects


class ApplyEffect(Step[ZombicidePlay], frozen=True):
    effect: effects.Effect
    survivor: str
    at: Space

    def run(self, play: ZombicidePlay) -> None:
        match effect := self.effect:
            case effects.Roll():
                listed = roll_for_effects(play, effect, SPECIAL_RULE)
                play.then(*(ApplyEffect(each, self.survivor, self.at) for each in listed))
            case effects.SpawnXenos():
                zones = self._zones(play, effect.mark) if effect.mark or not effect.in_spawn_zones else []
                zones += spawn_order(play) if effect.in_spawn_zones else []
                play.then(Arrive(effect.xeno, effect.count, tuple(dict.fromkeys(zones)), SPECIAL_RULE))
            case effects.Stir():
                play.then(activation_of(play.xenos_of(effect.breed)))
            case effects.Drop():
                self._drop(play, effect)
            case _:
                for survivor in play.survivors():
                    if effect.who == "everyone" or survivor.id == self.survivor:
                        _affect(play, effect, survivor)

    def _zones(self, play: ZombicidePlay, mark: str) -> list[Space]:
        return sorted(play.zones_with(mark)) if mark else [self.at]

    def _drop(self, play: ZombicidePlay, effect: effects.Drop) -> None:
        for zone in self._zones(play, effect.mark) * effect.count:
            if play.in_stock(effect.token):
                token = play.place(effect.token, zone)
                text = f"{play.name_of(token)} in {zone_of(token)}"
                changes.spawn(play, [token], text, SPECIAL_RULE, f"Place {text}")


def _affect(
    play: ZombicidePlay, effect: effects.Mend | effects.Hurt | effects.GainXp, survivor: Piece
) -> None:
    if isinstance(effect, effects.GainXp):
        gain_xp(play, survivor, effect.amount, SPECIAL_RULE)
    elif isinstance(effect, effects.Hurt):
        wound(play, survivor, effect.amount, SPECIAL_RULE)
        renew_toughness(play)
    else:
        restore_armor(play, survivor, effect.amount, SPECIAL_RULE)
