"""`advise`, and the blame of `solve --review`."""

import json
import re
from random import Random

from game.rules import Game, format_game, parse_game
from tests.coach.samples import every_variant, with_other_hidden_cards
from tests.solver.samples import random_game
from tests.support.known import LOSSES, WON

NO_HURRY = ("--json", "--seconds", 600)


def answers(outcome):
    assert not outcome.errors
    return [json.loads(line) for line in outcome.lines]


@every_variant
def test_the_same_visible_table_gets_the_same_advice(scorpion, variant, monkeypatch):
    monkeypatch.setattr("game.coach.advice.EFFORT", 1_500)
    game = random_game(variant, 5, 1)
    other = format_game(Game.set_out(with_other_hidden_cards(game.position, Random(1))))
    texts = [format_game(game), other, re.sub(r"\(..\)", "(??)", other)]
    found = answers(scorpion("advise", *NO_HURRY, stdin="\n".join(texts)))
    assert [each.pop("game") for each in found] == texts
    assert found[0] == found[1] == found[2]
    assert found[0]["move"] in map(str, game.position.legal_moves())


def test_advice_gives_every_move_its_odds(scorpion):
    before = parse_game(LOSSES[2]["game"]).undo()
    found, won = answers(scorpion("advise", *NO_HURRY, stdin=f"{format_game(before)}\n{WON[0]}"))
    assert found["odds"].keys() == LOSSES[2]["odds"].keys()
    assert found["odds"][found["move"]] > 0.9 > found["odds"]["KC-5"]
    assert found["reason"].endswith("times in 10.")
    assert won["move"] is None
    words = scorpion("advise", stdin=format_game(before)).lines
    assert words[1].startswith("  ") and words[2].startswith("  odds: ")


def test_advice_out_of_time_still_names_a_move(scorpion):
    (found,) = answers(scorpion("advise", "--json", "--seconds", "1e-9", stdin="5"))
    assert found["move"] and found["odds"] == {}


def test_review_gives_blame_only_for_a_losing_move(scorpion):
    games = "\n".join([LOSSES[2]["game"], LOSSES[3]["game"], "1 stock", "5"])
    found = answers(scorpion("solve", "--review", *NO_HURRY, stdin=games))
    assert [each["blame"] for each in found] == ["mistake", "luck", None, None]
    assert "blame" not in answers(scorpion("solve", "--json", stdin="5"))[0]
    words = scorpion("solve", "--review", "--seconds", 600, stdin=LOSSES[3]["game"]).lines
    assert words[2] == (
        "  9D to column 5 lost by bad luck. The reason lies among the face-down cards."
        " Instead, 7C to column 3 keeps the win."
    )
