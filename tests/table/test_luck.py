from collections import Counter

from flareboard.table.luck import Luck


def picks(luck, stream, times=30):
    return [luck.pick(stream, "123456") for _ in range(times)]


def test_a_seed_decides_every_pick():
    assert picks(Luck(1), "dice") == picks(Luck(1), "dice") != picks(Luck(2), "dice")


def test_rolling_dice_does_not_disturb_a_deck():
    luck = Luck(1)
    rolls = picks(luck, "dice")
    assert picks(luck, "cards") == picks(Luck(1), "cards") != rolls


def test_each_face_comes_up_about_as_often():
    counts = Counter(picks(Luck(0), "dice", 6000))
    assert all(900 < counts[face] < 1100 for face in "123456")  # 3.5 standard deviations either way.


def test_past_the_scripted_faces_rolls_come_from_the_seed():
    luck = Luck(0, scripted=["6", "6"])
    assert [luck.roll("d6", "123456") for _ in range(12)] == ["6", "6", *picks(Luck(0), "dice", 10)]
