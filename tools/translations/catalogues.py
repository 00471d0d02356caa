"""The messages in the source, each language's .po file, and what can be wrong with one."""

import ast
import io
import re
from collections.abc import Iterator
from copy import deepcopy
from pathlib import Path
from string import Formatter

import budoux
from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game import TITLE, __version__
from game.i18n.language import PHRASE_BREAK

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "translations"

_JAPANESE = budoux.load_default_japanese_parser()
# BudouX sometimes cuts one character off a word that it does not know, or parts it from a sign.
_BAD_BREAK = re.compile(
    f"(?<=^.){PHRASE_BREAK}|(?<={PHRASE_BREAK}.){PHRASE_BREAK}|{PHRASE_BREAK}(?=.?$|[：)])"
)
_HEADER = "# {language} for {title}. See docs/languages.md."


def codes() -> list[str]:
    return sorted(file.stem for file in FOLDER.glob("*.po"))


def template() -> Catalog:
    found = Catalog()
    for path in sorted((ROOT / "game").rglob("*.py")):
        if b"game.i18n" in (source := path.read_bytes()):
            # A line number would change every file at each edit of the source.
            place = path.relative_to(ROOT).as_posix(), None
            for context, words in marked(source):
                found.add(words, locations=[place], context=context)  # type: ignore[list-item]
    return found


def marked(source: bytes | str) -> Iterator[tuple[str | None, str | tuple[str, str]]]:
    """Each message with its context. Babel's own extractor misses those inside an f-string."""
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        words = [each.value if isinstance(each, ast.Constant) else None for each in call.args]
        match getattr(call.func, "id", None), words:
            case "_" | "N_", [str(message)]:
                yield None, message
            case "pgettext", [str(context), str(message)]:
                yield context, message
            case "ngettext", [str(one), str(many), _]:
                yield None, (one, many)


def read(code: str) -> Catalog:
    with (FOLDER / f"{code}.po").open("rb") as file:
        return read_po(file, code, abort_invalid=True)


def blank(locale: Locale) -> Catalog:
    about = _HEADER.format(language=locale.english_name, title=TITLE)
    new = Catalog(locale, header_comment=about, project=TITLE, version=__version__, fuzzy=False)
    new.msgid_bugs_address = new.last_translator = new.language_team = "none"
    new.revision_date = new.creation_date
    return new


def merged(old: Catalog, source: Catalog) -> Catalog:
    """The source's messages, each with the translation that it has so far."""
    new = Catalog(fuzzy=False, header_comment=old.header_comment)
    # The file's own rule for plurals is among these. Babel's changes between its releases.
    new.mime_headers = old.mime_headers
    for message in messages(source):
        new[message.id] = fresh = message.clone()
        fresh.string = ("",) * new.num_plurals if message.pluralizable else ""
        if (known := old.get(message.id, message.context)) and known.id == message.id:
            fresh.string, fresh.user_comments = known.string, known.user_comments
            fresh.flags |= known.flags & {"fuzzy"}
    return new


def write(code: str, catalogue: Catalog) -> None:
    with (FOLDER / f"{code}.po").open("wb") as file:
        write_po(file, catalogue, width=0)


def compiled(catalogue: Catalog) -> bytes:
    """The .mo file. A message with no translation is left out, so it shows in English."""
    if catalogue.locale_identifier == "ja":
        catalogue = deepcopy(catalogue)
        for message in messages(catalogue):
            marked = tuple(map(with_phrase_breaks, forms(message.string)))
            message.string = marked if message.pluralizable else marked[0]
    write_mo(file := io.BytesIO(), catalogue)
    return file.getvalue()


def with_phrase_breaks(japanese: str) -> str:
    """The text with a mark between its phrases, since it has no spaces to break lines at."""
    marked = PHRASE_BREAK.join(_JAPANESE.parse(japanese))
    marked = _BAD_BREAK.sub("", marked.replace("：", "：" + PHRASE_BREAK))
    return re.sub(r"\{.*?\}", lambda placeholder: placeholder[0].replace(PHRASE_BREAK, ""), marked)


def messages(catalogue: Catalog) -> list[Message]:
    return [message for message in catalogue if message.id]


def forms(words: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [words or ""] if isinstance(words, str | None) else list(words)


def faults(catalogue: Catalog, source: Catalog) -> Iterator[str]:
    for message in messages(source):
        english, found = forms(message.id), catalogue.get(message.id, message.context)
        if not found or found.id != message.id or found.fuzzy or not all(forms(found.string)):
            yield f"missing: {english[0]!r}"
            continue
        for words in forms(found.string):
            if _placeholders(words) != _placeholders(english[-1]):
                yield f"wrong placeholders: {words!r} for {english[-1]!r}"


def _placeholders(words: str) -> set[tuple[str | None, ...]] | None:
    try:
        return {parts[1:] for parts in Formatter().parse(words) if parts[1] is not None}
    except ValueError:
        return None


def letters(catalogue: Catalog) -> set[str]:
    """With their capitals, which the title screen uses."""
    words = "".join(form for each in messages(catalogue) for form in forms(each.string or each.id))
    return {*words, *words.upper()}
