"""Every catalogue is whole, compiled and drawable, and a fault in one is found."""

from datetime import date
from gettext import GNUTranslations, c2py
from io import BytesIO

import pytest
from babel import Locale

from game.i18n import formats, language, ngettext
from game.i18n.cards import card_label, spoken_card
from game.paths import asset
from game.rules import Card
from game.ui.kit.art.text import text_width, wrap
from tools.translations import catalogues, fonts, locale_formats

CODES = ["de", "es", "fr", "ja", "pt_BR", "ru"]
AGAIN = "run python -m tools.translations"


@pytest.fixture(scope="module")
def source():
    return catalogues.template()


def test_the_game_speaks_each_language_that_has_a_file():
    assert set(CODES) <= set(catalogues.codes())
    assert language.available() == [language.ENGLISH, *catalogues.codes()]
    assert asset(formats.TABLE).read_text("utf-8") == locale_formats.table(catalogues.codes()), (
        AGAIN
    )


@pytest.mark.parametrize("code", catalogues.codes())
def test_a_catalogue_is_whole_compiled_and_drawable(code, source):
    catalogue = catalogues.read(code)
    assert list(catalogues.faults(catalogue, source)) == []
    assert fonts.lacking(catalogues.letters(catalogue)) == set()
    language.use(code)
    for message in catalogues.messages(catalogue):
        if message.pluralizable:
            shown = {ngettext(*message.id, count) for count in range(30)}
        elif message.context:
            shown = {language.pgettext(message.context, message.id)}
        else:
            shown = {language._(message.id)}
        shown = {words.replace(language.PHRASE_BREAK, "") for words in shown}
        assert shown == set(catalogues.forms(message.string)), AGAIN


def test_compiled_japanese_wraps_between_phrases_and_keeps_its_placeholders():
    catalogue = catalogues.blank(Locale("ja"))
    catalogue.add("win", "この配りは{card}を動かせば勝てます。")
    words = GNUTranslations(BytesIO(catalogues.compiled(catalogue))).gettext("win").format(card="K")
    width = text_width("動かせば勝", 20, "Regular")
    assert wrap(words, 20, "Regular", width) == ("この配りは", "Kを", "動かせば", "勝てます。")
    assert text_width(words, 20, "Bold") == text_width(
        "この配りはKを動かせば勝てます。", 20, "Bold"
    )


def test_english_and_the_dates_can_be_drawn(source):
    letters = catalogues.letters(source) | set(asset(formats.TABLE).read_text("utf-8"))
    assert fonts.lacking(letters) == set()


@pytest.mark.parametrize(
    ("words", "fault"),
    [
        ("", "missing"),
        ("Spalte", "wrong placeholders"),
        ("Spalte {spalte}", "wrong placeholders"),
        ("Spalte {column", "wrong placeholders"),
    ],
)
def test_a_fault_is_found(source, words, fault):
    catalogue = catalogues.read("de")
    catalogue["Column {column}"].string = words
    (found,) = catalogues.faults(catalogue, source)
    assert found.startswith(fault)


def test_a_letter_that_no_font_has_is_found():
    assert fonts.lacking(set("aЖ山鬱ก")) == set("鬱ก")


def test_a_message_inside_an_f_string_is_found():
    assert list(catalogues.marked("""f"{_('Deal')}: {n}" """)) == [(None, "Deal")]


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
    assert (card_label(queen), spoken_card(queen)) == (corner, spoken)
    assert (formats.number_words(1234567), formats.day_words(date(2026, 7, 26))) == (number, day)


@pytest.mark.parametrize("code", CODES)
def test_counts_take_the_plural_forms_that_cldr_gives_them(code):
    header = dict(catalogues.read(code).mime_headers)["Plural-Forms"]
    form = c2py(header.partition("plural=")[2].rstrip(";"))
    category = Locale.parse(code).plural_form
    pairs = {(form(count), category(count)) for count in range(200)}
    assert len(pairs) == len(dict(pairs)) == len({name for _, name in pairs})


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
