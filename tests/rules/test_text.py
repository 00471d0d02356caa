import contextlib
import itertools
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.i18n.refusals import console_words
from game.rules import VARIANTS, WASP, Game, NotationError, format_game, parse_game
from game.rules.reader import read_games, read_shared

CLEAN = "scorpion 20260726 TS-4 4C-1 stock"


def read(data, step=4096):
    chunks = (data[at : at + step] for at in range(0, len(data), step))
    return [format_game(r) if isinstance(r, Game) else console_words(r) for r in read_games(chunks)]


@pytest.mark.parametrize(
    "text",
    [
        "SCORPION 20260726 ts-4 4c-1 STOCK",
        "Scorpion Deal #20,260,726 10♠-4, 4♣-1, stock",
        "deal 20260726 10♠\ufe0f–4 4♣\ufe0f–1 stock",
        "#20260726,10S-4,4C-1,stock",
        "# 20260726 TS - 4 4C - 1 stock",
        '"20,260,726 TS-4, 4C-1, stock"',
        "\r\n\r\n\t scorpion\u00a020260726\tTS-4   4C-1 stock \r\n\r\n",
        "\ufeffscorpion ２０２６０７２６ TS-4 4C-1 stock\u200b",
    ],
)
def test_text_as_people_type_it(text):
    assert format_game(read_shared(text)) == CLEAN
    assert read(text.encode()) == [CLEAN]


@pytest.mark.parametrize("step", [1, 3, 4096])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "cp1252"])
def test_files_as_people_save_them(encoding, newline, step):
    text = ("" if encoding == "cp1252" else "\ufeff") + CLEAN.replace("-", "–") + "\n\nwasp 7"
    assert read(text.replace("\n", newline).encode(encoding), step) == [CLEAN, "wasp 7"]


def test_the_current_variant_applies_only_where_none_is_named():
    assert format_game(parse_game("3,919,521,456", WASP)) == "wasp 3919521456"
    assert format_game(parse_game("scorpion 0", WASP)) == "scorpion 0"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("20260726 stock 9H-4", "line 2, move 2: 9H is not face up"),
        ("20260726 9D-4", "line 2, move 1: 9D cannot go on column 4, which ends in JS"),
        ("20260726 stock stock", "line 2, move 2: the stock has already been dealt"),
        ("20260726 TS-8", "line 2, move 1: there is no column 8"),
        ("20260726 TS4", 'line 2, move 1: "TS4" is not a move: write one like TS-4, or stock'),
        ("spider 1", f'line 2: "spider" is not a variant ({", ".join(VARIANTS)}) or a deal number'),
        ("wasp", "line 2: the deal number is missing"),
        ("wasp -5", 'line 2: "-5" is not a number from 0 to 4,294,967,295'),
        ("4294967296", 'line 2: "4294967296" is not a number from 0 to 4,294,967,295'),
        ("9" * 9000, f'line 2: "{"9" * 37}..." is not a number from 0 to 4,294,967,295'),
        ("1" + " stock" * 10_001, "line 2: a game holds at most 10,000 moves"),
        ("x" * 2_000_000, "line 2: too long for a game, which holds at most 10,000 moves"),
    ],
    ids=lambda value: value[:24],
)
def test_a_refusal_names_line_word_and_cause_and_spares_the_other_lines(text, message):
    assert read(f"wasp 1\n{text}\nwasp 2\n".encode()) == ["wasp 1", message, "wasp 2"]


def test_binary_input_gets_one_refusal():
    (refusal,) = read(random.Random(1).randbytes(1_000_000))
    assert "not text" in refusal


@pytest.mark.parametrize("byte", [b"x", b"\n", b" "])
def test_endless_input_is_refused_at_the_limit(byte):
    (refusal,) = read_games(itertools.repeat(byte * (1 << 20)))
    assert "64 MB" in console_words(refusal)


def test_a_shared_result_opens_the_bare_deal():
    line = "Scorpion #5 (daily 2026-07-26, won in 2:41, 50 moves, unassisted)"
    assert format_game(read_shared(line, WASP)) == "scorpion 5"


WORDS = ["wasp", "ſcorpion", "Deal", "#", "20260726", ",", " ", "TS-4", "-", "K♠-1", "²", "\n", '"']


# Hypothesis takes seconds to index Unicode for `st.text()`.
ANY_TEXT = st.lists(st.integers(0, 0x2FFF) | st.integers(0, 0x10FFFF)).map(
    lambda codes: "".join(map(chr, codes))
)


@given(ANY_TEXT | st.lists(st.sampled_from(WORDS)).map("".join))
def test_the_reader_only_raises_its_own_error(text):
    with contextlib.suppress(NotationError):
        assert isinstance(read_shared(text), Game)


@given(st.sampled_from([b"", b"\xff\xfe", b"\xfe\xff", b"\xff\xfe\0\0"]), st.binary())
def test_any_bytes_give_games_or_refusals(mark, data):
    assert all(isinstance(each, Game | NotationError) for each in read_games([mark + data]))
