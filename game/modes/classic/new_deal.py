"""Choosing a deal: a new one by level, or a known one by number."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.i18n import _, pgettext
from game.i18n.cards import variant_title
from game.i18n.deals import layout_words, level_choices, level_words, loss_warning
from game.i18n.refusals import notation_words
from game.modes.classic.attempts import deal_in_place
from game.play.deals import Deal
from game.play.session import Session
from game.rules import SCORPION, Game, NotationError, Variant, parse_game
from game.rules.deals import MAX_DEAL
from game.rules.levels import HARD
from game.solver import catalogue
from game.store import ProgressKind
from game.ui import routes
from game.ui.kit.canvas import Canvas
from game.ui.kit.frames import Dialog
from game.ui.kit.host import Host
from game.ui.kit.keys import Action, Buttons, Key
from game.ui.kit.pasting import PasteError, pasted
from game.ui.kit.records import Feed, RecordDialog
from game.ui.kit.signs import draw_level, level_colour
from game.ui.kit.widgets.base import Label, Look, Paragraph
from game.ui.kit.widgets.boxes import (
    centred,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    grid,
)
from game.ui.kit.widgets.buttons import Button, IconButton
from game.ui.kit.widgets.emblems import EmblemCards, EmblemTabs, variant_titles
from game.ui.kit.widgets.inputs import Choice, Switch, TextField


class _Levels(Choice[str]):
    def draw(self, canvas: Canvas, look: Look) -> None:
        theme = canvas.theme
        for level, option in zip(self._values, self.parts, strict=True):
            cell = option.rect.inflate(-4, 0)
            lit = option.selected or (look.pointer and cell.collidepoint(look.pointer))
            edge = level_colour(theme, level) if option.selected else None
            canvas.box(cell, theme.hover if lit else theme.control, edge, 12, 2.5)
            name = cut_bottom(cell, 40).inflate(-10, -2)
            draw_level(canvas, (cell.centerx, cell.centery + 5), 28, level)
            ink = theme.text if option.selected else theme.dim
            canvas.label(option.label, name, 18, ink, "Bold", "centre")


class _Guard(Switch):
    helps = True

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, rest = canvas.theme, self.rect.copy()
        self.draw_plate(canvas, look, primary=self.on)
        ink, name = self.inks(canvas, self.on)[0], cut_bottom(rest, 40).inflate(-10, -2)
        width = min(rest.w - 12, 34 + canvas.width_of(self.value, 16, "Semibold") + 2)
        state = centred(rest, width, rest.h).move(0, 5)
        canvas.icon("guard", cut_left(state, 28, 6).center, 28, ink if self.on else theme.dim)
        canvas.label(self.value, state, 16, ink, "Semibold")
        canvas.label(self.label, name, 18, ink, "Bold", "centre")


class NewDealFacts(NamedTuple):
    """What the dialog shows for the chosen variant and level. `at_stake` would become a loss."""

    variant: Variant
    level: str
    at_stake: Deal | None
    is_new_variant: bool
    next_is_fair: bool


def _gather(session: Session, variant: Variant, level: str) -> NewDealFacts:
    store = session.store
    learnt = variant == SCORPION or store.progress.of(ProgressKind.LESSON, variant.name)
    is_new = not learnt and not store.played_numbers(variant)
    is_fair = level == HARD and _has_fair_deals_left(session, variant)
    return NewDealFacts(variant, level, deal_in_place(session, variant), is_new, is_fair)


def _has_fair_deals_left(session: Session, variant: Variant) -> bool:
    played = session.store.played_numbers(variant)
    return any(number not in played for number in catalogue.listed(variant, "fair"))


def open_new_deal(host: Host) -> Dialog:
    session = host.session
    feed = Feed(session, _gather, variant=host.variant, level=session.settings.level)
    return NewDealDialog(host, feed)


class NewDealDialog(RecordDialog[NewDealFacts]):
    """The question asked before a new deal. It says what dealing would cost."""

    def __init__(self, host: Host, feed: Feed[NewDealFacts]) -> None:
        super().__init__(host, feed)
        self.focus = "level"

    def build(self, canvas: Canvas) -> None:
        theme, variant, level = canvas.theme, self.facts.variant, self.facts.level
        inside = self.frame(canvas, _("New deal"), 740, 440)
        corner = FRect(inside.right - 240, inside.y - 54, 240, 44)
        self.add(EmblemCards(cut_top(inside, 150, 2), variant, self._choose_variant, self._deal))
        self.add(Label(cut_top(inside, 40, 4), layout_words(variant), 17, align="centre"))
        row = cut_top(inside, 88, 2)
        guard, on = cut_right(row, 146, 14).inflate(-6, -6), self.session.settings.guard
        choose = self._choose_level
        self.add(_Levels(row, "level", _("Level"), level_choices(), level, choose, self._deal))
        self.add(_Guard(guard, "guard", _("Guard"), on, self._set_guard))
        about = level_words(variant, level, self.facts.next_is_fair)
        self.add(Label(cut_top(inside, 40), about, 17, align="centre", id="about"))
        note = _("The guard takes a losing move back at once. Only then does it count as help.")
        self.add(Label(cut_top(inside, 38), note, 16, theme.dim, align="centre"))
        self._footer(canvas, cut_bottom(inside, 66))
        self.add(Button(corner, "by-number", _("Deal by number"), self._by_number, icon="number"))

    def _footer(self, canvas: Canvas, row: FRect) -> None:
        deal, cancel = cut_right(row, 190, 10), cut_right(row, 150, 14)
        if losing := self.facts.at_stake:
            warning = loss_warning(losing)
            room = centred(row, row.w, canvas.height_of(warning, 16, row.w, "Semibold"))
            self.add(Paragraph(room, warning, 16, canvas.theme.bad, "Semibold", id="at-stake"))
        elif self.facts.is_new_variant:
            words = _("New to {variant}? Take its lesson").format(
                variant=variant_title(self.facts.variant)
            )
            learn = self.going(routes.OpenMode("journey", f"aside:{self.facts.variant.name}"))
            self.add(Button(row.inflate(0, -14), "lesson", words, learn, icon="lesson"))
        deal, cancel = deal.inflate(0, -14), cancel.inflate(0, -14)
        self.add(Button(cancel, "cancel", _("Cancel"), self.host.back, Action.CANCEL))
        self.add(
            Button(
                deal,
                "deal",
                pgettext("button that deals the cards", "Deal"),
                self._deal,
                Action.CONFIRM,
                primary=True,
                size=22,
            )
        )

    def _choose_variant(self, variant: Variant) -> None:
        self.feed.choose(variant=variant)

    def _choose_level(self, level: str) -> None:
        self.feed.choose(level=level)

    def _by_number(self) -> None:
        host = self.host
        host.change(variant=self.facts.variant.name)
        host.back()
        host.open(routes.DealByNumber())

    def _set_guard(self, on: bool) -> None:
        self.host.change(guard=on)

    def _deal(self) -> None:
        self.host.change(level=self.facts.level)
        deal = self.session.fresh_deal(self.facts.variant, self.facts.level)
        self.host.open(routes.OpenDeal(deal, warned=True))


class NumberDialog(Dialog):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._text = self._error = ""
        self.focus = "number"

    def build(self, canvas: Canvas) -> None:
        theme = canvas.theme
        inside = self.frame(canvas, _("Play a deal by number"), 560, 366)
        row = cut_top(inside, 42, 10)
        self.add(EmblemTabs(row, variant_titles(), self.session.variant, self._choose, self._play))
        row = cut_top(inside, 50, 10)
        example = _("0 to {most}").format(most=MAX_DEAL)
        self.add(TextField(row, "number", _("Number"), self._text, example, self._edit, self._play))
        # A keypad, for a player with no keyboard.
        keypad = cut_top(inside, 98, 12)
        erase = cut_right(keypad, 80, 6)
        keys = grid(keypad, 2, 5, 6, 6)
        for digit, rect in zip("1234567890", keys, strict=True):
            self.add(Button(rect, digit, digit, partial(self._append, digit), size=24))
        self.add(
            IconButton(erase, "erase", _("Erase"), "left", lambda: self._edit(self._text[:-1]))
        )
        buttons = cut_bottom(inside, 44, 4)
        about = _(
            "A number gives the same cards everywhere. Paste also opens a game or a set table."
        )
        self.add(
            Paragraph(inside, self._error or about, 16, theme.bad if self._error else theme.dim)
        )
        cancel, paste, play = columns(buttons, 3, 12)
        self.add(Button(cancel, "cancel", _("Cancel"), self.host.back, Action.CANCEL))
        self.add(Button(paste, "paste", _("Paste"), self._paste, Action.PASTE))
        self.add(Button(play, "play", _("Play"), self._play, Action.CONFIRM, primary=True))

    def _choose(self, variant: Variant) -> None:
        self.host.change(variant=variant.name)

    def _edit(self, text: str) -> None:
        self._text, self._error = text, ""

    def _append(self, digit: str) -> None:
        on_key, self.focus = self.focus, "number"
        self.type(digit)
        # A pad would have to find its way back to the keypad after every digit.
        if self.host.canvas.buttons is not Buttons.KEYS:
            self.focus = on_key

    def _paste(self) -> None:
        try:
            shared = pasted(self.host.variant)
        except PasteError as error:
            self._error = str(error)
            return
        if not isinstance(shared, Game):
            self.host.open(routes.OpenRun(shared.number))
        elif shared.moves or shared.number is None:
            self.host.open(routes.OpenGame(shared, practice=True))
        else:
            self._choose(shared.variant)
            self._edit(str(shared.number))
            self.focus = "number"

    def _play(self) -> None:
        try:
            self.host.open(routes.OpenGame(parse_game(self._text, self.session.variant)))
        except NotationError as error:
            self._error = notation_words(error)

    def shortcut(self, key: Key) -> None:
        if key.action is Action.DIGIT and not self.typing:
            self._append(str(key.digit))
        else:
            super().shortcut(key)
