import pickle
from dataclasses import FrozenInstanceError, asdict, replace

import pytest

from game.values import Value


class Step(Value):
    column: int
    cards: tuple = ()


class Leap(Value):
    column: int
    cards: tuple = ()


def test_values_are_equal_when_their_class_and_fields_are():
    assert {Step(1), Step(cards=(), column=1), Step(2), Leap(1)} == {Step(1), Step(2), Leap(1)}
    assert Step(1) != Leap(1)


@pytest.mark.parametrize("name", ["column", "cards", "other"])
def test_a_value_cannot_be_changed(name):
    with pytest.raises(FrozenInstanceError):
        setattr(Step(1), name, 2)


def test_a_value_serves_as_a_dataclass():
    step = replace(Step(1), cards=(2,))
    assert repr(step) == "Step(column=1, cards=(2,))"
    assert asdict(step) == {"column": 1, "cards": (2,)}
    assert Step.__match_args__ == ("column", "cards")


def test_a_value_survives_pickling():
    from game.play.commands import TakeBack

    assert pickle.loads(pickle.dumps(TakeBack(3))) in {TakeBack(3)}
