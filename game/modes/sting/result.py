"""Game over: the score, the initials, each sting to look at again, and one more run."""

from dataclasses import replace

from pygame import FRect

from game.coach import Blame
from game.i18n import _, pgettext
from game.i18n.formats import number_words
from game.modes.sting.initials import Initials, InitialsField
from game.modes.sting.parts import CREAM, GOLD, add_top_ten, draw_poster, draw_scorpion
from game.modes.sting.words import cleared_words, ending_words, run_words, standing_words
from game.rules.sharing import format_run_result
from game.store import Run
from game.ui import routes
from game.ui.kit.canvas import Canvas
from game.ui.kit.clipboard import copy_text
from game.ui.kit.easing import STEP, ease_out
from game.ui.kit.frames import Page
from game.ui.kit.host import Host
from game.ui.kit.keys import Action, Key
from game.ui.kit.widgets.base import Heading, Label, Picture
from game.ui.kit.widgets.boxes import centred, columns, cut_bottom, cut_right, cut_top
from game.ui.kit.widgets.buttons import Button, IconButton
from game.ui.table.effects import Sparks
from game.ui.table.lights import heat

COUNT_SECONDS = 1.1
# A key meant for the cards must not skip the result.
DEAF_SECONDS = 0.4


class ResultScene(Page):
    """The run is stored already. Until the initials are accepted, it has the last ones."""

    def __init__(self, host: Host, run: Run, just_ended: bool) -> None:
        super().__init__(host)
        self.alone = just_ended
        runs, last = self.session.store.runs, self.session.settings.initials
        self._run, self._opened_at = run, host.time - DEAF_SECONDS * (not just_ended)
        self._counted = 0.0 if just_ended and host.speed and not host.reduced_motion else 1.0
        self._sparks = Sparks()
        self._top = runs.top(run.untimed)
        ranked = run.id in (each.id for each in self._top)
        self.initials = Initials.starting_from(last) if just_ended and ranked else None
        slips = self.session.store.slips.of_run(run.id) if run.id else []
        self._stings = [slip.game for slip in slips if slip.blame == Blame.MISTAKE]
        if just_ended:
            self._sign(last)
            best = bool(self._top) and self._top[0].id == run.id
            host.sounds.play("trophy" if best else "over" if run.seconds > 0 else "points")
            self._celebrate(best and not self._counted)

    def _celebrate(self, wanted: bool) -> None:
        area = self.host.canvas.area
        for index in range(6 * wanted):
            at = area.w * (0.12 + 0.15 * index), area.h * (0.2 + 0.15 * (index % 2))
            self._sparks.burst(at, 18, 420, "star", heat(index % 5 + 1), 0.5 + 0.2 * index)

    def _sign(self, initials: str) -> None:
        if self._run.id:
            self.session.store.runs.set_initials(self._run.id, initials)

    def _accept(self) -> None:
        if self.initials:
            self._sign(str(self.initials))
            self.host.change(initials=str(self.initials))
            self._top = self.session.store.runs.top(self._run.untimed)
            self.initials, self.focus = None, "again"
            self.host.sounds.play("right")

    def close(self) -> None:
        if self.initials:
            self._sign(str(self.initials))
            self.session.change(initials=str(self.initials))
        super().close()

    def default_focus(self) -> str:
        return "initials" if self.initials else "again"

    def press(self, key: Key) -> None:
        if self.host.time - self._opened_at >= DEAF_SECONDS:
            super().press(key)

    def type(self, text: str) -> None:
        if self.host.time - self._opened_at >= DEAF_SECONDS:
            super().type(text)

    @property
    def animating(self) -> bool:
        return self._counted < 1 or bool(self._sparks)

    def step(self) -> None:
        self._counted = min(1.0, self._counted + STEP / COUNT_SECONDS)
        self._sparks.step(self.host.speed)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._sparks.draw(canvas)

    def build(self, canvas: Canvas) -> None:
        run = self._run
        header, body = self.frame(canvas, run_words(run), 1000, 640)
        copy = IconButton(
            cut_right(header, 46), "copy", _("Copy result"), "copy", self._copy, Action.COPY
        )
        left, right = columns(body, 2, 14)
        self._summary(left)
        self.add(copy)
        signed = replace(run, initials=str(self.initials))
        top = [signed if self.initials and each.id == run.id else each for each in self._top]
        title = _("Top ten, no clock") if run.untimed else _("Top ten")
        add_top_ten(self, self.sheet(right, title), top, None, run.id)

    def _summary(self, area: FRect) -> None:
        run = self._run
        self.add(Picture(area.copy(), draw_poster))
        inside = area.inflate(-36, -32)
        self.add(Heading(cut_top(inside, 44), ending_words(run), 36, CREAM, "Black", "centre"))
        score = Picture(
            cut_top(inside, 68), self._draw_score, _("Score"), number_words(run.score), "score"
        )
        self.add(score).live = True
        facts = [cleared_words(run.deals), _("Chain of {count}").format(count=run.longest_chain)]
        self.add(Label(cut_top(inside, 26), " · ".join(facts), 18, CREAM, "Semibold", "centre"))
        if self._top:
            standing = standing_words(run, self._top)
            self.add(
                Label(cut_top(inside, 26, 6), standing, 18, GOLD, "Bold", "centre", "standing")
            )
        again, reviews = cut_bottom(inside, 54, 10), cut_bottom(inside, 68 * bool(self._stings), 8)
        if self.initials:
            self._ask_initials(centred(inside, 300, 122), self.initials)
        else:
            self.add(Picture(inside, draw_scorpion))
        replay = self.going(routes.OpenMode("sting", "new"))
        self.add(
            Button(
                again,
                "again",
                _("Again"),
                replay,
                Action.NEW,
                primary=True,
                icon="restart",
                size=22,
            )
        )
        if self._stings:
            self._offer_reviews(reviews)

    def _offer_reviews(self, area: FRect) -> None:
        self.add(
            Label(cut_top(area, 24, 2), _("See why you were stung"), 16, CREAM, align="centre")
        )
        cells = columns(centred(area, 150 * len(self._stings), area.h), len(self._stings), 6)
        for number, (game, cell) in enumerate(zip(self._stings, cells, strict=True), 1):
            label, look = (
                pgettext("one of a run’s stings", "Sting {number}").format(number=number),
                self.going(routes.OpenReview(game)),
            )
            self.add(Button(cell, f"sting-{number}", label, look, helps=True, size=16))

    def _ask_initials(self, area: FRect, initials: Initials) -> None:
        self.add(Label(cut_top(area, 24, 4), _("Your initials"), 16, CREAM, align="centre"))
        accept = centred(cut_right(area, 54, 14), 54, 54)
        self.add(InitialsField(area, initials, self._accept))
        self.add(IconButton(accept, "accept", _("Done"), "check", self._accept))

    def _draw_score(self, canvas: Canvas, rect: FRect) -> None:
        shown = number_words(round(self._run.score * ease_out(self._counted)))
        counting = self._counted < 1
        canvas.text(shown, rect.center, 64, GOLD, "Black", "centre", rect.w, passing=counting)

    def _copy(self) -> None:
        run = self._run
        text = format_run_result(run.number, run.score, run.deals, run.stings, run.daily)
        copy_text(self.host, text, _("Copied the result. It gives away no move."))
