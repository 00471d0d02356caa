"""A game comes back whole from chat and mail, and a result opens its deal or run."""

import textwrap
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.i18n.refusals import console_words
from game.rules import WASP, Game, NotationError, format_game, parse_game
from game.rules.faults import Fault
from game.rules.notation import format_printout
from game.rules.parsing import SharedRun
from game.rules.reader import file_passage, read_games, read_shared
from game.rules.score import score
from game.rules.sharing import format_result, format_run_result
from tests.support.known import WON

GAME = "scorpion 5 6S-6 5S-6"


@pytest.mark.parametrize(
    "text",
    [
        *(
            frame.format(GAME)
            for frame in (
                *("“{}”", "„{}“", "« {} »", "「{}」", "'{}'", "({})", "[{}]", "<{}>", "`{}`"),
                *("```{}```", "```text\n{}\n```", "**{}**", "_{}_", "~~{}~~", "||{}||", "> {}"),
                *(">> {}", "- {}", "• {}", "1. {}", "<b>{}</b>", "[code]{}[/code]", "&gt; {}"),
                *("{}.", "{}!!", "{}…", "{}。", "{} 🎉", "{}👍🏽", "{} ❤️", "{}♠️", "🦂 {}"),
                *("{} :tada:", "{} :-)", "{} :D", "{} <3", "{} 👨‍👩‍👧", "{} 🇩🇪", "{}\r\n\x1a"),
                *("{} Ⓜ️", "🈵 {}", '<span style="color:red">{}</span>', "[quote=Al]{}[/quote]"),
                *("\u202a{}\u202c", "\u2066{}\u2069", "\u061c{}\u3164", "{}\ngood luck!"),
            )
        ),
        "\x1b[1;32mscorpion\x1b[0m 5 6S-6 5S-6",
        "scorpion 5 1. 6S-6 2. 5S-6",
        "Scorpion #5: 1) 6S-6, 2) 5S-6",
        "Deal 5. 6S-6; 5S-6.",
        "Scorpion №5 6S-6 5S-6",
        "5,1.6S-6,2.5S-6",
        "scorpion 5 6S→6 5S ➡️ 6",
        "scorpion 5 6S->6 5S => 6",
        "scorpion 5 6S -&gt; 6 5:spades:-6",
        "scorpion 5 6S―6 5S﹣6",
        "scorpion 5 6S\\-6 5S--6",
        "scorpion ٥ 6S-6️⃣\u20035S-6",
    ],
)
def test_decoration_changes_nothing(text):
    assert format_game(read_shared(text)) == GAME
    assert format_game(next(read_games([text.encode()]))) == GAME


@pytest.mark.parametrize("mark", [*",. '’_·٬\u00a0\u2009\u202f"])
def test_digits_grouped_as_any_country_does(mark):
    number = "3,919,521,456".replace(",", mark)
    assert format_game(parse_game(f"Deal #{number}.")) == "scorpion 3919521456"
    assert format_game(parse_game(f"{number}{mark}stock")) == "scorpion 3919521456 stock"


def test_windows_1252_quotes_spaces_and_dashes():
    data = "“Three\u00a0Blind\u00a0Mice 20\u00a0260\u00a0726”\n‘5\u00a06S\u00a0–\u00a06\u00a05S—6…’"
    games = read_games([data.encode("cp1252")])
    assert [*map(format_game, games)] == ["three-blind-mice 20260726", GAME]


def test_utf_32_is_refused_by_name():
    (refusal,) = read_games([GAME.encode("utf-32")])
    assert "UTF-32" in console_words(refusal)


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("Scorpion II #7", "scorpion-ii 7"),
        ("SCORPION Ⅱ deal 7", "scorpion-ii 7"),
        ("Scorpion 2", "scorpion 2"),
        ("Three Blind Mice, Deal #7", "three-blind-mice 7"),
        ("2,02,60,726", "wasp 20260726"),
    ],
)
def test_headings(text, start):
    assert format_game(parse_game(text, WASP)) == start


@pytest.mark.parametrize(
    "text",
    [
        "scorpion 5 6S-6\n5S-6",
        "scorpion 5\n\n6S-6\r\n5S-6\n",
        "> scorpion 5 6S-6\n>\n> 5S-6",
        "scorpion 5\n1. 6S-6\n2. 5S-6",
        "scorpion 5\n1: 6S-6\n2: 5S-6",
        "scorpion 5 1. 6S-6 2.\n5S-6",
        "scorpion 5 6S-\n6 5S-6",
        "scorpion 5 1. 6S-6\n2.\n5S-6",
        "scorpion 5 6S-6\n5S-6\nAs you see, it is easy.\nwasp 7 stock",
        "scorpion 5 6S-6\n5S-6\n7 stock",
        f"{GAME}\n  winnable: 4S-6 stock",
        "\n".join([GAME, *format_printout(parse_game(GAME))]),
    ],
)
def test_a_line_that_starts_with_a_move_continues_the_game(text):
    assert format_game(read_shared(text)) == GAME
    assert format_game(file_passage([text.encode("utf-16")]).game(WASP)) == GAME


@given(st.sampled_from(WON), st.integers(24, 90), st.sampled_from(["", "> "]), st.booleans())
def test_a_game_wrapped_at_any_width(text, width, prefix, as_table):
    game = parse_game(text)
    if as_table:
        game = Game.set_out(game.positions[20], game.moves[20:])
    wrapped = textwrap.indent(textwrap.fill(format_game(game), width), prefix)
    assert read_shared(wrapped) == game


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("scorpion 5 6S-6\nthen 5S-6", 'line 2: "5S-6" looks like a move'),
        ("scorpion 5 6S-6\nand so on\n5S-6", 'line 3: "5S-6" looks like a move'),
        ("scorpion 5 6S-6\n\n5S6", 'line 3, move 2: "5S6" is not a move'),
        ("scorpion 5 6S-6\n5S", 'line 2, move 2: "5S" is not a move'),
        ("scorpion 5 6S-6\n5S\n-6", 'line 2, move 2: "5S" is not a move'),
        ("scorpion 5 6S-6\n5X-6", 'line 2, move 2: "5X-6" is not a move'),
        *(
            (f"scorpion 5 6S-6\n{move}", "line 2, move 2: ")
            for move in ("5S to 6", "5♠ → col 6", "5S:6", "5S👉6", "5Sx6", "S5-6", "5 S-6")
        ),
        ("scorpion 5 6S-6\n5\u0405-6", "line 2, move 2: "),
        ("scorpion 5 6S-6\n2 5S-6", 'line 2: "5S-6" looks like a move'),
        ("Deal 5\n#1 6S-6\n#2 5S-6", 'line 2: "6S-6" looks like a move'),
        ("scorpion 5 6S-6\n2\n5S-6", 'line 3: "5S-6" looks like a move'),
        ("scorpion 5 6S-6\n5S-1", "line 2, move 2: 5S cannot go on column 1"),
        ("scorpion 5 6S-6 5♠", 'move 2: "5♠" is not a move'),
        ("scorpion 5 1. 6S-6 2. 5S", 'move 2: "5S" is not a move'),
        ("scorpion 5 6S-6 (won in 5S-6)", 'move 2: "won" is not a move'),
        ("1. 6S-6 2. 5S-6", "the deal number is missing"),
        ("scorpion 5♠-6", '"5♠-6" is not a number'),
        ("scorpion 1.5", '"1.5" is not a number'),
        ("20,26,0726", '"20,26,0726" is not a number'),
        ("2026-07-26", '"2026-07-26" is not a number'),
        ("try this\nscorpion 5 6S-6", 'line 1: "try" is not a variant'),
    ],
)
def test_nothing_that_could_be_a_move_is_dropped(text, message):
    with pytest.raises(NotationError) as caught:
        read_shared(text)
    assert message in console_words(caught.value)


def test_a_list_of_bare_games_opens_its_first():
    assert format_game(read_shared("1 stock\n2 stock\n3 stock")) == "scorpion 1 stock"


def test_a_move_beyond_the_longest_line_is_not_dropped():
    with pytest.raises(
        NotationError,
    ) as caught:
        read_shared("scorpion 5\n" + " " * 1_200_000 + "6S-6" + " " * 100_000)
    assert console_words(caught.value).startswith("line 2: too long")


def test_a_batch_has_no_continuation_lines():
    game, refusal = read_games([b"scorpion 5 6S-6\n2. 5S-6\n"])
    assert (format_game(game), refusal.cause.line) == ("scorpion 5 6S-6", 2)


def test_a_long_run_of_accents_is_read():
    assert format_game(read_shared(GAME + "\u0301\u0316" * 400_000)) == GAME


def test_a_result_shows_stars_and_score_and_opens_the_bare_deal():
    game = parse_game(WON[0])
    result = format_result(game, 161, assisted=False, daily=date(2026, 7, 26), stars=3)
    heading, stars, *picture = result.splitlines()
    facts = f"daily 2026-07-26, won in 2:41, 50 moves, unassisted, {score(game):,} points"
    assert (heading, stars) == (f"Scorpion #5 ({facts})", "🦂⭐⭐⭐")
    assert picture == ["🟩🟨🟧🟩🟩🟧", "🟥🟥🟩🟩🟥🟨"]
    assert format_result(game, 161, assisted=True, stars=1).splitlines()[1] == "🦂⭐"
    for text in (result, " ".join(result.split()), textwrap.fill(result, 30)):
        assert format_game(read_shared(text, WASP)) == "scorpion 5"
    assert [*map(format_game, read_games([result.encode()]))] == ["scorpion 5"]


def test_the_result_of_a_set_table_opens_that_table():
    game = parse_game(WON[0])
    ending = Game.set_out(game.positions[-2], game.moves[-1:])
    assert read_shared(format_result(ending, 1, assisted=True, stars=1)) == Game.set_out(
        game.positions[-2]
    )


def test_a_run_opens_as_a_run():
    result = format_run_result(20260726, 45_600, 7, 3, date(2026, 7, 26))
    assert result == (
        "Sting run 20260726 (daily 2026-07-26, 45,600 points, 7 boards, 3 stings)\n"
        "🦂💥💥💥\n🟩🟩🟩🟩🟩🟩\n🟩"
    )
    for text in (result, "“sting run #20,260,726”"):
        assert read_shared(text) == SharedRun(20260726)
    assert next(read_games([result.encode()])).cause.fault is Fault.RUN


@pytest.mark.parametrize("text", ["Sting run", "Sting run 4294967296", "Sting run 5 6S-6"])
def test_a_run_needs_its_number_and_takes_no_moves(text):
    with pytest.raises(NotationError, match="NOT_A_NUMBER"):
        read_shared(text)
