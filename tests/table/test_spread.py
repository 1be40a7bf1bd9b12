from fractions import Fraction

from flareboard.table.spread import certainly, evenly, total_of

DIE = evenly(range(1, 7))


def test_two_dice_make_seven_once_in_six():
    assert total_of(2, DIE).chances()[7] == Fraction(1, 6)
    assert total_of(0, DIE).chances() == {0: 1}


def test_branches_with_different_numbers_of_ways_keep_their_shares():
    tossed = evenly("HT").then(lambda side: DIE if side == "H" else certainly(6))
    assert tossed.chances() == {**dict.fromkeys(range(1, 6), Fraction(1, 12)), 6: Fraction(7, 12)}
