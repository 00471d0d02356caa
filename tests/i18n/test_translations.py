"""Cards, numbers, dates and plurals in each language, and which language is chosen."""

from datetime import date

import pytest

from game.i18n import formats, language, ngettext
from game.i18n.cards import card_label, spoken_card
from game.rules import Card


@pytest.mark.parametrize(
    ("code", "corner", "spoken", "number", "day"),
    [
        ("en", "Q♠", "queen of spades", "1,234,567", "26 Jul 2026"),
        ("de", "D♠", "Pik Dame", "1.234.567", "26. Juli 2026"),
        ("fr", "D♠", "dame de pique", "1\xa0234\xa0567", "26 juil. 2026"),
        ("pt_BR", "Q♠", "dama de espadas", "1.234.567", "26 de jul. de 2026"),
        ("ru", "Д♠", "дама пик", "1\xa0234\xa0567", "26 июл. 2026\xa0г."),
        ("ja", "Q♠", "スペードのクイーン", "1,234,567", "2026年7月26日"),
    ],
)
def test_cards_numbers_and_dates(code, corner, spoken, number, day):
    language.use(code)
    queen = Card(12, "S")
    assert (card_label(queen), language.unbroken(spoken_card(queen))) == (corner, spoken)
    assert (formats.number_words(1234567), formats.day_words(date(2026, 7, 26))) == (number, day)


def test_in_brazil_none_is_singular():
    language.use("pt_BR")
    stars = [ngettext("{count} star", "{count} stars", n).format(count=n) for n in (0, 1, 2)]
    assert stars == ["0 estrela", "1 estrela", "2 estrelas"]


def test_russian_has_three_plurals():
    language.use("ru")
    stars = [ngettext("{count} star", "{count} stars", n).format(count=n) for n in (1, 3, 11, 21)]
    assert stars == ["1 звезда", "3 звезды", "11 звёзд", "21 звезда"]


@pytest.mark.parametrize(
    ("environment", "code"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "pt_PT@euro"}, "pt_BR"),
        ({"LANG": "de_DE", "LC_ALL": "ja_JP.UTF-8"}, "ja"),
        ({"LANG": "de_DE", "LANGUAGE": "sv:fr:en"}, "fr"),
        ({"LANG": "de_DE", "LC_ALL": "C.UTF-8"}, "en"),
        ({"LANG": "sv_SE"}, None),
    ],
)
def test_the_systems_language(environment, code):
    assert language.nearest(language.wishes_in(environment)) == code
