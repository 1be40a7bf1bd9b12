"""What a Xeno card does, read at the current Danger Level."""

from flareboard.games.zombicide.components import (
    Abomination,
    ByHand,
    Emerge,
    ExtraActivation,
    Spawn,
    XenoCard,
)
from flareboard.games.zombicide.play import ZombicidePlay
from flareboard.games.zombicide.rules.xenos.activation import activation_of
from flareboard.games.zombicide.rules.xenos.arrival import Arrive, emerge, emerging_zones
from flareboard.table.state import Space
from flareboard.table.steps import Step


def resolve_card(play: ZombicidePlay, card: XenoCard, zone: Space) -> None:
    danger = play.state.danger
    match card.effect:
        case Spawn() as spawn:
            play.then(Arrive(spawn.xeno, spawn.number_at(danger), (zone,), f"read at {danger.title()}"))
        case Abomination(xeno):
            play.then(activation_of(play.xenos_of("abomination")), Arrive(xeno, 1, (zone,), card.name))
        case Emerge() as effect:
            emerge(play, effect, card.name)
        case ExtraActivation() if danger == "blue":
            play.note("No Xeno stirs", "no Extra Activation at Blue")
        case ExtraActivation(breed):
            play.then(activation_of(play.xenos_of(breed)))
        case ByHand():
            play.then(FollowText(f"{card.name}: {card.text}"))


def needs_another_card(play: ZombicidePlay, card: XenoCard) -> bool:
    """A Spawn Zone draws again after a Mold or Pit card that has nowhere to spawn."""
    return isinstance(card.effect, Emerge) and not emerging_zones(play, card.effect.xeno)


class FollowText(Step[ZombicidePlay], frozen=True):
    text: str

    def run(self, play: ZombicidePlay) -> None:
        if play.is_tracker:
            play.warn("Resolve by hand", self.text)
        else:
            play.confirm("by-hand", f"{self.text} Resolve it with Free hand.", "Done", "Skip it")
