"""Every catalogue is whole, compiled and drawable, and a fault in one is found."""

from gettext import GNUTranslations, c2py
from io import BytesIO

import pytest
from babel import Locale

from game.i18n import formats, language, ngettext
from game.paths import asset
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


def test_japanese_breaks_after_a_colon_and_never_strands_one_character():
    marked = catalogues.with_phrase_breaks("注意：もつれる手があります")
    assert marked.split("\u200b") == ["注意：", "もつれる", "手が", "あります"]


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


@pytest.mark.parametrize("code", CODES)
def test_counts_take_the_plural_forms_that_cldr_gives_them(code):
    header = dict(catalogues.read(code).mime_headers)["Plural-Forms"]
    form = c2py(header.partition("plural=")[2].rstrip(";"))
    category = Locale.parse(code).plural_form
    pairs = {(form(count), category(count)) for count in range(200)}
    assert len(pairs) == len(dict(pairs)) == len({name for _, name in pairs})
