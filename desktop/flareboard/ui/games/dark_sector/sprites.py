"""The crew's figures and the enemy's dice."""

from flareboard.games.dark_sector.play import SectorPlay
from flareboard.ui.games.dark_sector import cards, geometry
from flareboard.ui.model.layout import Layout
from flareboard.ui.model.sprites import Sprite


def all_sprites(play: SectorPlay, layout: Layout) -> list[Sprite]:
    waiting = [die for each in geometry.waiting_enemies(play) for die in geometry.waiting_dice(*each)]
    dice = [
        Sprite(f"die-{n}", f"die-chapter-{trait}", rect.center().x(), rect.center().y(), rect.width())
        for n, (trait, rect) in enumerate([*waiting, *geometry.enemy_dice(play)])
    ]
    return dice + [
        Sprite(
            member.id,
            cards.crew_art(play, member),
            layout.centres[member.id].x(),
            layout.centres[member.id].y(),
            geometry.figure_size(play),
            pieces=(member.id,),
            space=member.id,
            side="hero",
            colour=cards.crew_colour(play, member),
            health=(play.hp(member), play.full_hp(member)),
            badges=tuple(member.conditions),
            lying=play.hp(member) == 0,
        )
        for member in play.crew
    ]
