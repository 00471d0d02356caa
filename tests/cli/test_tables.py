"""Tables as people and other programs write them: in the commands, pasted, and by --open."""

import json
import re
import textwrap

import pytest

from game.i18n.refusals import console_words
from game.rules import SCORPION, VARIANTS, Game, NotationError, format_game, parse_game
from game.rules.notation import format_printout, format_table
from game.rules.reader import file_passage, read_games, read_shared
from tests.support.known import TABLES, TALL, WON

DEAL = parse_game("20260726")
TABLE = format_game(Game.set_out(DEAL.position))
NUMBERED = "\n".join(format_table(DEAL.position, reveal=True))
BARE = re.sub(r"(?m)^\w+: ", "", NUMBERED)
COLUMNS, _, STOCK = BARE.rpartition("\n")
PRINTED = "\n".join([format_game(DEAL), *format_printout(DEAL, reveal=True)])
SHORT = "scorpion [KC QC JC TC 9C / / KD QD JD TD 9D / KH QH JH TH / / KS QS JS TS / 9S 9H /]"
SHORT_ROWS = "\n".join(part.strip() for part in SHORT[10:-2].split("/"))


def readings(text):
    """The game or the refusal, by paste, by --open, and as a command's last answer."""

    def outcome(read):
        try:
            found = read()
        except NotationError as error:
            found = error
        return console_words(found) if isinstance(found, NotationError) else format_game(found)

    return [
        outcome(lambda: read_shared(text)),
        outcome(lambda: file_passage([text.encode("utf-16")]).game(SCORPION)),
        outcome(lambda: [*read_games([text.encode()])][-1]),
    ]


@pytest.mark.parametrize("case", TABLES, ids=range(len(TABLES)))
def test_known_tables(scorpion, case):
    status, lines, errors = scorpion("show", "--json", stdin=case["text"])
    if case["game"]:
        assert (status, [json.loads(line)["game"] for line in lines]) == (0, [case["game"]])
        assert readings(case["text"]) == [case["game"]] * 3
    else:
        assert (status, lines, len(errors)) == (2, [], 1)
        cause = case["cause"].split("; ")[-1]
        assert all(cause in words for words in [*errors, *readings(case["text"])])


def test_a_card_in_angle_brackets_is_face_down_for_the_solver(scorpion):
    text = TABLES[0]["text"]
    assert scorpion("solve", stdin=text).lines[1] == "  lost"
    assert scorpion("solve", stdin=text.replace("<6H>", "6H")).lines[1].startswith("  winnable")


@pytest.mark.parametrize(
    "text",
    [
        BARE,
        BARE.replace("(", "<").replace(")", ">"),
        BARE.replace("(", "&lt;").replace(")", "&gt;"),
        BARE.replace("(", "<").replace(")", ">").replace("C", "♣").replace("T", "10"),
        f"Talon: TC 4S 3D\n{COLUMNS}",
        f"{COLUMNS}\nTC 4S 3D",
        f"Scorpion\n\n{NUMBERED}\n",
        f"```\n{NUMBERED}\n```",
        f'"{BARE}"',
        f"scorpion [\n{NUMBERED}\n]",
        f"scorpion\n[{BARE}]",
        BARE.replace("\n", "\r\n\r\n"),
        BARE.replace(" ", "\t").lower(),
        BARE.replace(" ", " | "),
        re.sub(r"(?<=[2-9TJQKA])[CDHS]", lambda suit: suit[0].lower(), BARE),
        re.sub(r"(?m)^(\d):", r"Column \1.", NUMBERED),
        re.sub(r"(?m)^(\w+:)", r"**\1**", NUMBERED),
        textwrap.indent(NUMBERED, "> "),
        textwrap.indent(BARE, "> > "),
        textwrap.indent(BARE, "- "),
        PRINTED.partition("\n")[2],
    ],
    ids=range(21),
)
def test_a_column_a_line(text):
    assert readings(text) == [TABLE] * 3


def test_a_blank_line_is_an_empty_column_where_one_is_lacking():
    assert readings(SHORT_ROWS) == [SHORT] * 3


def test_moves_may_follow_a_table():
    assert readings(f"scorpion [\n{BARE}\n] TS-4 stock") == [f"{TABLE} TS-4 stock"] * 3
    assert format_game(read_shared(f"{NUMBERED}\n1. TS-4\n2. stock")) == f"{TABLE} TS-4 stock"


@pytest.mark.parametrize(
    ("table", "card"), [(TABLE, "QS"), (BARE, "6C"), (NUMBERED, "6C")], ids=range(3)
)
def test_no_sign_on_a_card_is_thrown_away(table, card):
    forms = [
        "*X",
        "X*",
        "-X",
        "#X",
        "~X~",
        "_X_",
        "[X]",
        "{X}",
        "|X",
        "||X||",
        "«X»",
        "'X'",
        "X?",
        "X↓",
        "X>",
        "🂠X",
        "🔒X",
        "<X",
        "(X",
        "X)",
        "<X)",
    ]
    forms += ["* X", "<s>X</s>", "[spoiler]X[/spoiler]", "\x1b[2mX\x1b[0m", ":lock:X", "xX"]
    for form in [*(form.replace("X", card) for form in forms), card.lower()]:
        for words in readings(table.replace(card, form)):
            assert words.startswith("line ") and card in words, (form, words)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (NUMBERED.replace("QS", "QS*"), "line 5: QS is not written like the other cards"),
        (NUMBERED.replace("QS", "QX"), 'line 5: "QX" is not a card'),
        (NUMBERED.replace("QS", "qS"), "line 5: QS is not written like"),
        (NUMBERED.replace("KC", "KC *"), "line 5: KC is not written like"),
        (TABLE.replace("QS", "QS" + "*" * 20_000), "too long"),
        (COLUMNS, "lacks TC, 3D, 4S"),
        (BARE.partition("\n")[2], "columns in this table: 6"),
        (NUMBERED.replace("\n3:", "\n4:"), "column 3 is unclear"),
        (NUMBERED.replace("stock: ", ""), "column 8 is unclear"),
        (COLUMNS.replace("\n7S", " 7S") + "\n\nTC 4S 3D", "column 1 is unclear"),
        (PRINTED.replace("5C TS", "TS 5C"), "line 2: this is not what the game above it shows"),
        (f"Scorpion #7\n{BARE}", "line 2: this is not what the game above it shows"),
        (f"{NUMBERED}\nmoves: TS-4", "line 9: this is not what the game above it shows"),
    ],
    ids=range(13),
)
def test_a_doubtful_table_is_refused(text, cause):
    assert all(cause in words for words in readings(text)), readings(text)


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("spider 1", "is not a variant (scorpion, wasp, scorpion-ii, three-blind-mice)"),
        (TABLE.replace("/", "", 2), "put / after each column"),
    ],
    ids=["variant", "columns"],
)
def test_a_refusal_says_what_to_write_instead(scorpion, text, hint):
    status, _lines, errors = scorpion("show", stdin=text)
    assert status and hint in errors[0]


@pytest.mark.parametrize("reveal", [["--reveal"], []])
def test_all_that_show_prints_reads_back(scorpion, reveal):
    games = [*(f"{name} 7" for name in VARIANTS), WON[0], TALL[0]["game"], SHORT, f"{TABLE} stock"]
    printed = "\n".join(scorpion("show", *reveal, stdin="\n".join(games)).lines)
    status, lines, errors = scorpion("show", "--json", stdin=printed)
    assert (status, errors, [json.loads(line)["game"] for line in lines]) == (0, [], games)
    for game, text in zip(games, printed.split("\n\n"), strict=True):
        wrapped = "\n".join(textwrap.fill(line, 60) for line in text.split("\n"))
        assert format_game(read_shared(text)) == format_game(read_shared(wrapped)) == game
    assert format_game(read_shared(printed)) == games[0]


def test_a_batch_mixes_tables_and_games(scorpion):
    texts = ["1", NUMBERED, NUMBERED, BARE, f"wasp\n{BARE}", SHORT_ROWS, "wasp [KC /", "2"]
    status, lines, errors = scorpion("show", "--json", stdin="\n\n".join(texts))
    games = ["scorpion 1", *[TABLE] * 3, TABLE.replace("scorpion", "wasp"), SHORT, "scorpion 2"]
    assert [json.loads(line)["game"] for line in lines] == games
    assert (status, errors) == (2, ["scorpion: line 48: the table has no closing ]"])


def test_advise_takes_a_table_as_show_hides_it(scorpion):
    hiding = "\n".join(format_table(DEAL.position))
    (line,) = scorpion("advise", "--json", "--seconds", "0.01", stdin=hiding).lines
    assert json.loads(line)["game"] == re.sub(r"\(..\)", "(??)", TABLE)


def test_a_table_is_pasted_into_the_window(player):
    player.open("5")
    player.paste(BARE.replace("QS", "*QS"))
    assert "Line 5: Q♠ is not written like the other cards" in player.words
    player.paste(BARE.replace("(", "<").replace(")", ">"))
    assert player.table.position == DEAL.position
