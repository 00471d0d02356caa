"""The panel beside the cards, or above them in a tall window."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.play.controller import Controller
from game.rules import STOCK
from game.rules.notation import format_time
from game.rules.position import JOINS_IN_A_SUIT
from game.solver import Verdict
from game.text import N_, _
from game.text.cards import level_title, variant_title
from game.text.formats import (
    day_words,
)
from game.ui.kit.art.colours import mix
from game.ui.kit.art.faces import ASPECT
from game.ui.kit.art.text import glyph
from game.ui.kit.canvas import Canvas
from game.ui.kit.easing import clamp
from game.ui.kit.keys import Action
from game.ui.kit.prompts import draw_prompt, prompt_width
from game.ui.kit.widgets.base import Label, Look, Picture
from game.ui.kit.widgets.boxes import columns, cut_bottom, cut_left, cut_right, cut_top, rows
from game.ui.kit.widgets.buttons import Button, Clickable
from game.ui.table.state import TableState

WIDTH, HEIGHT = 216, 196
STOCK_FAN = 9
_VERDICTS = {
    Verdict.WINNABLE: (N_("Still winnable"), "check"),
    Verdict.LOST: (N_("Cannot be won"), "cross"),
    Verdict.UNKNOWN: (N_("Not sure"), "unsure"),
}


@dataclass(frozen=True, slots=True)
class Split:
    panel: FRect
    cards: FRect


def split_window(canvas: Canvas, side: str) -> Split:
    cards = canvas.area.copy()
    if canvas.portrait:
        return Split(cut_top(cards, HEIGHT), cards)
    return Split((cut_right if side == "right" else cut_left)(cards, WIDTH), cards)


def draw_ground(canvas: Canvas, rect: FRect) -> None:
    canvas.fill(rect.inflate(2, 2), mix(canvas.theme.panel, canvas.theme.line, 0.6))
    canvas.fill(rect, canvas.theme.panel)


def deal_caption(controller: Controller) -> str:
    deal = controller.mode.deal
    if not deal or not controller.mode.counted:
        return _("Practice, not counted")
    if controller.mode.win and not controller.game.position.won:
        return _("Already won, not counted")
    level = level_title(deal.level)
    if deal.daily:
        return _("Daily, {day} · {level}").format(day=day_words(deal.daily), level=level)
    return level


class _Stock(Clickable):
    live = True

    def __init__(self, rect: FRect, table: TableState) -> None:
        super().__init__(rect, "stock", _("Stock"), table.commands[Action.STOCK])
        self.enabled = bool(table.position.stock)
        self._table = table
        self.card = FRect(rect.topleft, (rect.h / ASPECT, rect.h))

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, table, card = canvas.theme, self._table, self.card
        deck, sprites = canvas.deck(card.w), table.board.motion.sprites
        waiting = sum(not sprite.grown for sprite in sprites.values())
        if not waiting:
            canvas.box(card, None, theme.line, radius=6, thickness=1.5)
        for index in range(min(3, waiting)):
            rise = 2 if look.pointer and self.enabled else 0
            canvas.image(deck.back(), (card.centerx + index * STOCK_FAN, card.centery - rise))
        if table.suggestion == STOCK:
            fan = FRect(card.topleft, (card.w + 2 * STOCK_FAN, card.h))
            canvas.box(fan.inflate(8, 8), None, theme.accent, thickness=3)
        x, y = card.right + 2 * STOCK_FAN + 14, card.centery
        canvas.text(self.label, (x, y - 13), weight="Semibold")
        if self.enabled:
            right = x + prompt_width(canvas, Action.STOCK)
            draw_prompt(canvas, Action.STOCK, (right, y + 13), theme.dim)
        else:
            canvas.text(_("dealt"), (x, y + 11), 15, theme.dim)


class _VerdictButton(Clickable):
    def __init__(self, rect: FRect, table: TableState, verdict: Verdict) -> None:
        ask, words = table.commands[Action.VERDICT], _(_VERDICTS[verdict][0])
        super().__init__(rect, "verdict", _("Can I still win?"), ask, words)
        self._verdict = verdict

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, rect = canvas.theme, self.rect
        words, icon = self.value, _VERDICTS[self._verdict][1]
        colour = {Verdict.WINNABLE: theme.good, Verdict.LOST: theme.bad}.get(self._verdict)
        colour = colour or theme.dim
        canvas.box(rect, theme.hover if look.pointer else theme.control, colour, thickness=1.5)
        canvas.icon(icon, (rect.x + 18, rect.centery), 15, colour)
        cap = draw_prompt(canvas, Action.VERDICT, (rect.right - 7, rect.centery), colour)
        canvas.text(
            words, (rect.x + 32, rect.centery), 16, colour, "Semibold", fit=cap.x - rect.x - 36
        )


class Panel:
    """Adds its widgets to the table. `stock` is where the stock's cards lie."""

    def __init__(self, table: TableState, canvas: Canvas, split: Split) -> None:
        self._table, self._canvas = table, canvas
        table.add(Picture(split.panel, draw_ground))
        inside = split.panel.inflate(-28, -24)
        buttons = self._buttons()
        if canvas.portrait:
            first, second = cut_left(inside, 188, 22), cut_left(inside, 188, 22)
            self._heading(cut_top(first, 70, 8))
            self._stock(first)
            self._figures(cut_top(second, 48, 6))
            self._verdict(cut_bottom(second, 37, 8))
            self._suits(second)
            flat = [button for row in buttons for button in row]
            buttons = [flat[start : start + 3] for start in range(0, len(flat), 3)]
        else:
            roomy = clamp((inside.h - 576) / 120, 0, 1.3)
            self._heading(cut_top(inside, 68, 6 + 4 * roomy))
            self._stock(cut_top(inside, 66 + 30 * roomy, 8 + 4 * roomy))
            self._figures(cut_top(inside, 46, 4 + 4 * roomy))
            self._suits(cut_top(inside, 64 + 14 * roomy, 8 + 6 * roomy))
            self._verdict(cut_top(inside, 33 + 6 * roomy, 6 + 4 * roomy))
            inside = cut_bottom(inside, min(inside.h, len(buttons) * 44))
        for row, area in zip(buttons, rows(inside, len(buttons), 6), strict=True):
            for button, rect in zip(row, columns(area, len(row), 6), strict=True):
                button.rect = rect
                table.add(button)

    def _heading(self, rect: FRect) -> None:
        table, theme = self._table, self._canvas.theme
        deal = table.controller.game
        table.add(Label(cut_top(rect, 30), variant_title(deal.variant), 28, weight="Bold"))
        assisted = table.controller.assisted and table.controller.mode.counted
        number = _("Deal #{number} · assisted") if assisted else _("Deal #{number}")
        table.add(Label(cut_top(rect, 19), number.format(number=deal.number), 15, theme.dim))
        if table.session.store.saving:
            table.add(Label(rect, deal_caption(table.controller), 15, theme.dim))
        else:
            table.add(Label(rect, _("Not saving this game"), 15, theme.bad, "Semibold"))

    def _stock(self, rect: FRect) -> None:
        self.stock = self._table.add(_Stock(rect, self._table)).card.move(STOCK_FAN, 0)

    def _figures(self, rect: FRect) -> None:
        table = self._table

        def draw(canvas: Canvas, rect: FRect) -> None:
            figures = (
                {_("Time"): format_time(table.controller.seconds)}
                if table.session.settings.show_clock
                else {}
            )
            figures[_("Moves")] = str(
                table.controller.game.cursor - table.controller.mode.first_move
            )
            figures[_("Hidden")] = str(sum(table.position.hidden))
            for (name, value), cell in zip(figures.items(), columns(rect, 3, 10), strict=False):
                canvas.text(name, (cell.x, cell.y + 9), 14, canvas.theme.dim)
                canvas.text(value, (cell.x, cell.y + 31), 22, weight="Bold", fit=cell.w + 4)

        table.add(Picture(rect, draw)).live = True

    def _suits(self, rect: FRect) -> None:
        joins = self._table.position.joins()

        def draw(canvas: Canvas, rect: FRect) -> None:
            theme = canvas.theme
            for suit, row in zip("SHCD", rows(rect, 4, 0), strict=True):
                done, y = joins[suit] == JOINS_IN_A_SUIT, row.centery
                colour = theme.good if done else theme.accent
                canvas.image(glyph(suit, canvas.px(14), theme.text), (row.x + 7, y))
                track = FRect(row.x + 22, y - 3.5, row.w - 60, 7)
                canvas.box(track, theme.hover, radius=3.5)
                if joins[suit]:
                    track.w *= joins[suit] / JOINS_IN_A_SUIT
                    canvas.box(track, colour, radius=3.5)
                if done:
                    canvas.icon("check", (row.right - 16, y), 14, colour)
                else:
                    count = f"{joins[suit]}/{JOINS_IN_A_SUIT}"
                    canvas.text(count, (row.right, y), 13, theme.dim, align="right")

        self._table.add(Picture(rect, draw))

    def _verdict(self, rect: FRect) -> None:
        table, advice = self._table, self._table.controller.answers
        if table.controller.finish:
            table.add(
                Button(
                    rect,
                    "finish",
                    _("Finish"),
                    table.commands[Action.FINISH],
                    Action.FINISH,
                    primary=True,
                )
            )
        elif advice.verdict:
            table.add(_VerdictButton(rect, table, advice.verdict))
        elif table.session.settings.verdict != "never" and not table.position.won:
            label = _("Thinking…") if advice.thinking else _("Can I still win?")
            ask = table.commands[Action.VERDICT]
            table.add(Button(rect, "verdict", label, ask, Action.VERDICT, size=16))

    def _buttons(self) -> list[list[Button]]:
        table, game, host = self._table, self._table.controller.game, self._table.host
        button = partial(Button, FRect(), size=16, flush_left=True)

        def command(id: str, label: str, action: Action, enabled: bool = True) -> Button:
            return button(id, label, table.commands[action], action, enabled=enabled)

        screen = _("Window") if host.fullscreen else _("Full screen")
        leave = button("leave-practice", _("Leave practice"), host.back)
        return [
            [
                command("undo", _("Undo"), Action.UNDO, table.can_undo),
                command("redo", _("Redo"), Action.REDO, game.can_redo),
            ],
            [command("hint", _("Hint"), Action.HINT, not game.position.won)],
            [
                leave
                if not table.controller.mode.counted
                else command("new-deal", _("New deal"), Action.NEW)
            ],
            [
                button(
                    "restart", _("Restart"), table.commands[Action.RESTART], enabled=table.can_undo
                ),
                button(
                    "review", _("Review"), table.commands[Action.REVIEW], enabled=bool(game.moves)
                ),
            ],
            [command("pause", _("Pause"), Action.PAUSE), command("help", _("Help"), Action.HELP)],
            [button("full-screen", screen, host.toggle_fullscreen, Action.FULLSCREEN)],
            [button("more", _("More…"), table.show_more), command("menu", _("Menu"), Action.MENU)],
        ]
