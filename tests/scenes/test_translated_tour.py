"""At every stop of the tour, each language fits the smallest window and leaves no other behind."""

import re

import pytest

from game.app.reader.scenes import scene_node
from game.i18n import language
from tests.support.legibility import faults
from tests.support.tour import AREAS, Moving, tour

# The tour is played once, in a language with an alphabet of its own. There a Latin word has
# missed the translations, and in any other a Cyrillic one has missed the change of language.
PLAYED_IN = "ru"
WORDIEST = ("ru", "fr")
NAMES = re.compile(
    r"Enter|Shift|Ctrl|Cmd|Tab|Esc|Source Sans Pro|Noto Sans|Open Font License|translations"
    r"|\b[LR][BTS]\b|START|BACK"
    r"|docs/languages.md|English|Deutsch|Español|Français|Português \(Brasil\)|Русский"
    r"|(?<=[·,] )[a-z0-9]{5}\b"  # a puzzle's id
)
# These are handed their words, and must be closed to reach the settings.
WORDED_ON_OPENING = ("ConfirmDialog", "MoreDialog", "ChangeDialog")


def strays(player, foreign):
    """What is written or spoken in the wrong alphabet."""
    nodes = [node for _path, node in scene_node(player.app.scene, "").walk()]
    spoken = [text for node in nodes for text in (node.name, node.description, node.text)]
    tips = [widget.tip for widget in player.app.scene.widgets]
    texts = [player.words, *spoken, *tips]
    return [("stray", text) for text in texts if re.search(foreign, NAMES.sub("", text or ""))]


def faults_in_every_language(player):
    others = [code for code in language.available() if code not in (language.ENGLISH, PLAYED_IN)]
    for large_text, codes in ((False, (PLAYED_IN, *others)), (True, WORDIEST)):
        for code in codes:
            player.app.change(language=code, large_text=large_text)
            found = list(faults(player, least_letter=6, inks=False))
            if code == "de" and not large_text and player.scene not in WORDED_ON_OPENING:
                found += strays(player, "[А-я]{2}")
            yield from ((code, "large" * large_text, fault) for fault in found)
    player.app.change(language=PLAYED_IN, large_text=False)


@pytest.mark.parametrize("area", AREAS)
def test_every_language_fits_at_every_stop(area):
    found = []
    for name, player in tour((800, 540), [area], animation="none", language=PLAYED_IN):
        found += [(name, fault) for fault in strays(player, "[a-z]{2}")]
        found += [(name, "clipped", text) for text in player.app.canvas.clipped]
        if not isinstance(name, Moving):
            found += [(name, *fault) for fault in faults_in_every_language(player)]
    assert not found, "\n".join(map(str, found))
