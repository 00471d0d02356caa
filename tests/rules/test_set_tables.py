import pytest

from game.i18n.refusals import console_words
from game.rules import Game, NotationError, format_game, parse_game, parse_view
from game.rules.reader import read_views
from tests.support.known import POSITIONS, RELATIVES

TABLE = (
    "scorpion [(7H) (KD) (AH) KH 5C TS 4D / (3S) (9S) (QH) AS QD 9D JC / (TD) (3H) (9H) 4C 4H 5D 2H"
    " / (JH) (3C) (8C) AC 9C 7C JS / 6C 6S 2S QS AD 6H KC / 8H 5H 5S TH KS 8S 2D"
    " / 7S JD 6D 8D QC 2C 7D / (TC) (4S) (3D)]"
)
HIDING = TABLE.replace("(7H) (KD) (AH)", "(??) (??) (??)").replace("(4S)", "(??)")


def from_rows(case):
    parts = (row.partition(":")[2] for row in case["table"])
    return f"{case['game'].split()[0]} [{'/'.join(parts)}]"


def test_known_positions_read_as_set_tables_and_write_back():
    for case in POSITIONS[::3] + RELATIVES[::3]:
        game = parse_game(from_rows(case))
        assert game == Game.set_out(parse_game(case["game"]).position)
        assert parse_game(format_game(game)) == game


def test_the_written_form():
    game = parse_game(f"{TABLE} TS-4 stock")
    assert format_game(game) == f"{TABLE} TS-4 stock"
    assert game.position == parse_game("20260726 TS-4 stock").position


@pytest.mark.parametrize(
    "text",
    [
        TABLE.lower(),
        TABLE.removeprefix("scorpion"),
        TABLE.replace("S", "♠️").replace("T", "10").replace(" ", ", "),
        TABLE.replace(") (", " "),
        TABLE.replace("(TC) (4S) (3D)", "TC 4S 3D"),
        f"“`{TABLE}`”.",
    ],
    ids=range(6),
)
def test_tables_as_people_type_them(text):
    assert format_game(parse_game(text)) == TABLE


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("KH 5C", "KH", "the table lacks 5C"),
        ("KH 5C", "KH 5C KH", "the table repeats KH"),
        ("KH 5C", "KH KH", "the table repeats KH and lacks 5C"),
        (
            "4D /",
            "4D",
            "columns in this table: 6. The variant has 7",
        ),
        ("scorpion", "three-blind-mice", "columns in this table: 7. The variant has 10"),
        ("(7H)", "(1H)", '"1H" is not a card'),
        ("[(7H)", "[(1H)", '"1H" is not a card'),
        ("(7H)", "(7H", "do not pair up"),
        ("(7H)", "7H", "in column 1, face-down cards must lie under"),
        ("7S JD 6D 8D QC 2C 7D", "(7S JD 6D 8D QC 2C 7D)", "in column 7, face-down"),
        ("/ (TC)", "TC /", "cards in this stock: 2. It must have 3 or none"),
        ("(7H)", "(??)", "must name every card"),
        ("]", "", "no closing ]"),
        ("]", "] 9D-4", "move 1: 9D cannot go on column 4, which ends in JS"),
    ],
)
def test_a_wrong_table_is_refused_with_its_cause(old, new, message):
    with pytest.raises(NotationError) as caught:
        parse_game(TABLE.replace(old, new))
    assert message in console_words(caught.value)


def test_a_reserve_holds_two_cards_at_most_face_up():
    position = parse_game("three-blind-mice 1").position
    text, first = format_game(Game.set_out(position)), position.reserve[0]
    foot = position.columns[-1][-1]
    for wrong in (text.replace(str(first), f"({first})"), text.replace(f"{foot} /", f"/ {foot}")):
        with pytest.raises(NotationError, match="RESERVE"):
            parse_game(wrong)


def test_a_view_reads_the_same_with_cards_unnamed():
    (seen,) = read_views([f"{HIDING} TS-4".encode()])
    assert seen == (f"{HIDING} TS-4", parse_view("20260726 TS-4"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"{HIDING} stock", 'move 1: "stock" turns up a card written (??)'),
        (HIDING.replace("KH 5C", "KH"), "each (??): 51. It needs 52"),
        (HIDING.replace("KH 5C", "KH ??"), '"??" is not a card'),
    ],
    ids=range(3),
)
def test_an_unnamed_card_is_never_guessed(text, message):
    with pytest.raises(NotationError) as caught:
        parse_view(text)
    assert message in console_words(caught.value)
