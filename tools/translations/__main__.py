"""Bring the translations up to date and compile them: python -m tools.translations [--add CODE]."""

import argparse
import sys
from pathlib import Path

from babel import Locale, UnknownLocaleError

from game.i18n import formats, language
from game.paths import asset
from game.ui.kit.art.text import is_square
from tools.translations import catalogues, fonts, locale_formats


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--add", metavar="CODE", type=_locale, help="start a language, such as it")
    parser.add_argument("--noto", type=Path, default=fonts.NOTO, help="has NotoSansCJK-*.ttc")
    options = parser.parse_args()
    if options.add and str(options.add) not in (language.ENGLISH, *catalogues.codes()):
        catalogues.write(str(options.add), catalogues.blank(options.add))

    source, codes = catalogues.template(), catalogues.codes()
    asset(formats.TABLE).write_text(table := locale_formats.table(codes), "utf-8", newline="\n")
    faults, letters = [], set(table)
    for code in codes:
        catalogue = catalogues.merged(catalogues.read(code), source)
        catalogues.write(code, catalogue)
        (asset(language.FOLDER) / f"{code}.mo").write_bytes(catalogues.compiled(catalogue))
        faults += [f"{code}: {fault}" for fault in catalogues.faults(catalogue, source)]
        letters |= catalogues.letters(catalogue)

    if any(map(is_square, fonts.lacking(letters))):
        if not any(options.noto.glob("NotoSansCJK-*.ttc")):
            parser.error(f"new letters need Noto Sans CJK (fonts-noto-cjk) in {options.noto}")
        fonts.cut(letters, options.noto)
    faults += [f"no font has {each!r}, U+{ord(each):04X}" for each in fonts.lacking(letters)]
    print(*faults, f"{len(source)} messages, {len(faults)} faults", sep="\n")
    return 1 if faults else 0


def _locale(code: str) -> Locale:
    try:
        return Locale.parse(code.replace("-", "_"))
    except UnknownLocaleError as error:
        raise argparse.ArgumentTypeError(str(error)) from error


if __name__ == "__main__":
    sys.exit(main())
