"""What the first release offered to other programs, used as they would use it."""

import pytest

import game.rules
from game.rules import (
    SCORPION,
    STOCK,
    VARIANTS,
    WASP,
    Card,
    Game,
    IllegalMoveError,
    Move,
    NotationError,
    Position,
    Variant,
    deal,
    format_game,
    parse_game,
)

RELEASED = {
    Card: "rank suit name rank_label label home follower goes_on",
    Move: "card column",
    Variant: "name covered_columns any_card_fills_gap title",
    Position: "variant columns hidden stock locate face_up is_face_up pile is_joined joins refusal"
    " need legal_moves is_shift play is_finished_column won dead_end",
    Game: "variant number moves cursor positions start position played can_undo can_redo play at"
    " undo redo",
}


def test_every_name_is_still_offered():
    names = (
        "SCORPION STOCK VARIANTS WASP IllegalMoveError NotationError deal format_game parse_game"
    )
    assert {*names.split(), *(kind.__name__ for kind in RELEASED)} <= set(game.rules.__all__)
    for kind, attributes in RELEASED.items():
        assert set(attributes.split()) <= set(dir(kind))


def test_constructors_take_their_released_arguments():
    assert Variant(name="wasp", covered_columns=3, any_card_fills_gap=True) == WASP
    assert [*VARIANTS.values()][:2] == [Variant("scorpion", 4, False), WASP]
    start = deal(variant=SCORPION, number=5)
    assert (
        Position(SCORPION, columns=start.columns, hidden=start.hidden, stock=start.stock) == start
    )
    made = Game(variant=SCORPION, number=5, moves=(), cursor=0, positions=(start,))
    assert made.play(STOCK) == Game.start(variant=SCORPION, number=5, moves=[Move(None, 0)])
    assert format_game(game=parse_game(text="5", variant=WASP, line=3)) == "wasp 5"
    assert [str(kind("why")) for kind in (IllegalMoveError, NotationError)] == ["why", "why"]


@pytest.mark.parametrize("covered", [-1, 0, 5, 7, 99])
def test_a_variant_of_three_values_deals_as_it_did(covered):
    variant = Variant("my game", covered, True)
    position = deal(variant, 5)
    assert (variant.title, position.columns) == ("My game", deal(SCORPION, 5).columns)
    assert position.hidden == tuple(3 if column < covered else 0 for column in range(7))


def test_refusals_and_needs_are_still_english():
    position, nine = deal(SCORPION, 20260726), Card(9, "D")
    refusal = position.refusal(Move(nine, 3), name=lambda card: card.label)
    assert refusal == "9♦ cannot go on column 4, which ends in J♠"
    assert position.need(nine) == "9♦ needs the 10♦"
    assert [*map(str, position.legal_moves())] == ["TS-4", "AD-6", "QC-5", "stock"]
