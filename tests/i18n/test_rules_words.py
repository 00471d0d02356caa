from gettext import NullTranslations

import pytest

from game.i18n import language
from game.i18n.cards import card_label, move_words, spoken_card, variant_title
from game.i18n.refusals import need_words, notation_words, refusal_words
from game.rules import SCORPION, STOCK, Card, Move, NotationError, Variant
from game.rules.faults import Fault, Misreading
from game.rules.reader import read_shared
from game.rules.refusals import Need, NeedKind, Obstacle, Refusal
from game.rules.variants import VARIANTS

QUEEN, TEN = Card(12, "S"), Card(10, "H")


def test_names():
    assert (card_label(TEN), spoken_card(TEN)) == ("10♥", "10 of hearts")
    assert move_words(Move(QUEEN, 9), spoken_card) == "queen of spades to column 10"
    assert move_words(STOCK) == "Deal the stock"
    for variant in [*VARIANTS.values(), Variant("mine", "Mine", (0,) * 7)]:
        assert variant_title(variant) == variant.title


def test_rank_letters_follow_the_language(monkeypatch):
    class German(NullTranslations):
        def pgettext(self, context, message):
            return {"Q": "D", "J": "B"}.get(message, message)

    monkeypatch.setattr(language, "_current", German())
    assert need_words(Need(NeedKind.HOME, Card(11, "S"))) == "B♠ needs the D♠"


def test_every_cause_has_its_own_words():
    refusals = [Refusal(obstacle, QUEEN, 3, TEN) for obstacle in Obstacle]
    assert len({*map(refusal_words, refusals)}) == len(Obstacle)
    assert len({need_words(Need(kind, TEN)) for kind in NeedKind}) == len(NeedKind)
    for fault in set(Fault) - {Fault.ILLEGAL_MOVE}:
        words = notation_words(NotationError(Misreading(fault, line=2)))
        assert words.startswith("Line 2: ") and "{" not in words


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("20260726\n9D-4", "Line 2, move 1: 9♦ cannot go on column 4, which ends in J♠"),
        (
            "spider",
            '"spider" is not a variant (scorpion, wasp, scorpion-ii, three-blind-mice)'
            " or a deal number",
        ),
        ("[AC AC///////]", "The table repeats A♣ and lacks 2♣, 3♣, 4♣, 5♣, 6♣, 7♣, 8♣, 9♣, ..."),
    ],
)
def test_a_refused_paste(text, words):
    with pytest.raises(NotationError) as caught:
        read_shared(text, SCORPION)
    assert notation_words(caught.value) == words
