"""What is said of a win."""

from game.coach import Blame
from game.i18n import _, ngettext
from game.i18n.cards import variant_title
from game.i18n.deals import deal_words
from game.i18n.formats import number_words
from game.rules.notation import format_time
from game.scenes.win.facts import WinFacts


def subtitle(facts: WinFacts) -> str:
    parts = [deal_words(facts.deal) if facts.deal else variant_title(facts.win.game.variant)]
    parts += [format_time(facts.win.seconds)] if facts.settings.show_clock else []
    moves = ngettext("{count} move", "{count} moves", facts.moves)
    return " · ".join([*parts, moves.format(count=number_words(facts.moves))])


def remark(facts: WinFacts) -> tuple[str, bool]:
    """The one line that matters most, and whether it is good news. Calm has no score or blame."""
    win, arcade = facts.win, not facts.settings.calm
    if not facts.counted:
        return _("Practice games are not counted."), False
    if win.assisted:
        return _("An assisted win sets no record."), False
    if arcade and win.to_beat is not None and win.score > win.to_beat:
        return _("A new best! It was {score}.").format(score=number_words(win.to_beat)), True
    if win.best_time and facts.settings.show_clock:
        words = _("Your fastest win at {variant}!")
        return words.format(variant=variant_title(win.game.variant)), True
    if arcade and facts.fault:
        blunder, risk = _("Move {number} was a blunder."), _("Move {number} was a risk that lost.")
        words = blunder if facts.fault.blame == Blame.BLUNDER else risk
        return words.format(number=facts.fault.game.cursor), False
    if arcade and win.to_beat is not None:
        return _("Your best here is {score}.").format(score=number_words(win.to_beat)), False
    if win.streak > 1:
        words = ngettext("{count} win in a row", "{count} wins in a row", win.streak)
        return words.format(count=number_words(win.streak)), True
    if arcade and facts.stars == 3:
        return _("No blunder and no lost risk."), True
    return _("Won without help."), False
