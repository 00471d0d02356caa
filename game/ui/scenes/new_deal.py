"""Choosing a deal: a new one by level, or a known one by number."""

from functools import partial

from game.rules import NotationError, Variant, parse_game
from game.rules.deals import MAX_DEAL
from game.rules.levels import ANY
from game.text import N_, _
from game.text.deals import level_choices, loss_warning
from game.text.refusals import notation_words
from game.ui import routes
from game.ui.kit.canvas import Canvas
from game.ui.kit.clipboard import pasted_game
from game.ui.kit.frames import Dialog, variant_choice
from game.ui.kit.host import Host
from game.ui.kit.keys import Action, Key
from game.ui.kit.widgets.base import Label, Paragraph
from game.ui.kit.widgets.boxes import columns, cut_bottom, cut_top
from game.ui.kit.widgets.buttons import Button, IconButton
from game.ui.kit.widgets.inputs import Choice, Switch, TextField

_ABOUT = {
    "easy": N_("Proven winnable, and forgiving: natural moves usually get there."),
    "medium": N_("Proven winnable. It takes some looking ahead."),
    "hard": N_("Proven winnable, but only just. Expect to undo and try again."),
}
_ABOUT_ANY = {
    "scorpion": N_("A plain shuffle. About one in eight can be won."),
    "wasp": N_("A plain shuffle. Most can be won, but not all."),
}


class NewDealDialog(Dialog):
    """This is the question asked before a new deal, so it says what that would cost."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._variant, self._level = host.variant, self.session.settings.level
        self.focus = "level"

    def build(self, canvas: Canvas) -> None:
        theme, losing = canvas.theme, self.session.at_stake(self._variant)
        inside = self.frame(canvas, _("New deal"), 540, 274 if losing else 246)
        row = cut_top(inside, 42, 10)
        self.add(variant_choice(row, self._variant, self._choose_variant, self._deal))
        row = cut_top(inside, 42, 10)
        self.add(
            Choice(
                row,
                "level",
                _("Level"),
                level_choices(),
                self._level,
                self._choose_level,
                self._deal,
            )
        )
        about = (
            _ABOUT_ANY.get(self._variant.name, N_("A plain shuffle. It may have no win."))
            if self._level == ANY
            else _ABOUT[self._level]
        )
        self.add(Label(cut_top(inside, 24, 4), _(about), 16, theme.dim))
        guard = _("Guard: take a losing move back at once")
        on, row = self.session.settings.guard, cut_top(inside, 42, 10)
        self.add(
            Switch(row, "guard", guard, on, lambda on: self.host.change(guard=on))
        ).helps = True
        if losing:
            warning = loss_warning(losing)
            self.add(Label(cut_top(inside, 24), warning, 16, theme.bad, "Semibold"))
        cancel, deal = columns(cut_bottom(inside, 44), 2, 12)
        self.add(Button(cancel, "cancel", _("Cancel"), self.host.back, Action.CANCEL))
        self.add(Button(deal, "deal", _("Deal"), self._deal, Action.CONFIRM, primary=True))

    def _choose_variant(self, variant: Variant) -> None:
        self._variant = variant

    def _choose_level(self, level: str) -> None:
        self._level = level

    def _deal(self) -> None:
        self.host.change(level=self._level)
        deal = self.session.fresh_deal(self._variant, self._level)
        self.host.open(routes.OpenDeal(deal, warned=True))


class NumberDialog(Dialog):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._text = self._error = ""
        self.focus = "number"

    def build(self, canvas: Canvas) -> None:
        theme = canvas.theme
        inside = self.frame(canvas, _("Play a deal by number"), 540, 262)
        row = cut_top(inside, 42, 10)
        self.add(variant_choice(row, self.session.variant, self._choose, self._play))
        row = cut_top(inside, 50, 10)
        example = _("0 to {most}").format(most=MAX_DEAL)
        self.add(TextField(row, "number", _("Number"), self._text, example, self._edit, self._play))
        # A keypad, for a player with no keyboard.
        *digits, erase = columns(cut_top(inside, 36, 10), 11, 5)
        for digit, rect in zip("1234567890", digits, strict=True):
            self.add(Button(rect, digit, digit, partial(self._append, digit)))
        self.add(
            IconButton(erase, "erase", _("Erase"), "left", lambda: self._edit(self._text[:-1]))
        )
        about = _("A number gives the same cards on every computer.")
        self.add(
            Paragraph(inside, self._error or about, 16, theme.bad if self._error else theme.dim)
        )
        cancel, paste, play = columns(cut_bottom(inside, 44), 3, 12)
        self.add(Button(cancel, "cancel", _("Cancel"), self.host.back, Action.CANCEL))
        self.add(Button(paste, "paste", _("Paste"), self._paste, Action.PASTE))
        self.add(Button(play, "play", _("Play"), self._play, Action.CONFIRM, primary=True))

    def _choose(self, variant: Variant) -> None:
        self.host.change(variant=variant.name)

    def _edit(self, text: str) -> None:
        self._text, self._error = text, ""

    def _append(self, digit: str) -> None:
        self.focus = "number"
        self.type(digit)

    def _refuse(self, error: NotationError) -> None:
        self._error = notation_words(error)

    def _paste(self) -> None:
        try:
            game = pasted_game(self.host.variant)
        except NotationError as error:
            self._refuse(error)
            return
        if game.moves:
            self.host.open(routes.Practice(game))
        else:
            self._choose(game.variant)
            self._edit(str(game.number))
            self.focus = "number"

    def _play(self) -> None:
        try:
            self.host.open(routes.OpenGame(parse_game(self._text, self.session.variant)))
        except NotationError as error:
            self._refuse(error)

    def shortcut(self, key: Key) -> None:
        if key.action is Action.DIGIT and not self.typing:
            self._append(str(key.digit))
        else:
            super().shortcut(key)
