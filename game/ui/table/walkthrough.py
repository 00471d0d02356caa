"""The one way in which a loss is explained: slide by slide on the table, at the player's pace."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from game.coach import Blame, Explanation
from game.coach.patterns import Pattern
from game.i18n import _, language
from game.i18n.blame import blame_words
from game.i18n.knots import pattern_title
from game.rules import STOCK, Card, Position
from game.ui.kit.art.colours import Colour
from game.ui.kit.keys import Action
from game.ui.table.bar import ActionButton, Message, Plate
from game.ui.table.marks import BLUE, GOLD, RED, Mark, Marks
from game.ui.table.patterns import draw_pattern
from game.ui.table.showing import Showing
from game.ui.table.slides import Slide, details_of, slides_of

WAITING = Mark(RED, 0.12)
NEEDED = Mark(BLUE, 0.13, badge="home")
HELD = Mark((236, 96, 0), 0.2, badge="lock")
WAITING_AND_HELD = WAITING._replace(badge="lock")
LIT = Mark(GOLD, 0, outlined=False)
# The cards take this long to arrive, and then the arrows this long to grow.
SETTLE, GROW = 0.3, 0.35
_SIGNS: dict[Blame | None, tuple[str, Colour]] = {
    Blame.BLUNDER: ("cross", (255, 120, 108)),
    Blame.RISK: ("unsure", (255, 190, 92)),
    Blame.LUCK: ("luck", (120, 200, 255)),
    None: ("knot", (255, 140, 110)),
}


def blame_sign(blame: Blame | None) -> tuple[str, Colour]:
    """The icon and colour that stand for a kind of loss, everywhere."""
    return _SIGNS[blame]


class Slideshow(Showing):
    """A row of slides that the board shows in place of the game.

    The first slide stays until the player goes on, or does anything else with the cards. Once the
    player is `stepping`, a click, Enter or an arrow key turns the slides. Its words come from
    functions, since the language can change while it is on the table.
    """

    def __init__(
        self,
        slides: Callable[[], list[Slide]],
        headline: Callable[[], str],
        pattern: Pattern | None = None,
        details: Callable[[], list[Slide]] = list,
    ) -> None:
        main = slides()
        super().__init__(main[0].position)
        self.headline, self.index = headline, 0
        self.sign: tuple[str, Colour | None] = "", None
        self._pattern, self._main, self._closed = pattern, len(main), False
        self._make_slides: Callable[[], list[Slide]] = lambda: slides() + details()
        self._slides, self._language = main + details(), language.current()

    @property
    def slides(self) -> list[Slide]:
        if self._language != language.current():
            self._slides, self._language = self._make_slides(), language.current()
        return self._slides

    @property
    def slide(self) -> Slide:
        return self.slides[self.index]

    @property
    def position(self) -> Position:
        return self.slide.position

    @property
    def stepping(self) -> bool:
        return self.index > 0

    @property
    def grown(self) -> float:
        """How far the slide's arrows have grown, from 0 to 1."""
        return min(1.0, max(0.0, self.age - SETTLE) / GROW)

    @property
    def animating(self) -> bool:
        return self.grown < 1

    @property
    def over(self) -> bool:
        return self._closed

    def forward(self) -> None:
        if self.index == self._last:
            self.close()
        else:
            self._turn_to(self.index + 1)

    def back(self) -> None:
        self._turn_to(max(0, self.index - 1))

    def close(self) -> None:
        self._closed = True

    def press(self, action: Action | None, takes_enter: bool) -> bool:
        """Returns whether the key was one for the slides. Enter may belong to a focused button."""
        turns = {Action.RIGHT: self.forward, Action.LEFT: self.back, Action.CANCEL: self.close}
        if takes_enter:
            turns[Action.CONFIRM] = self.forward
        if not (self.stepping and action and action in turns):
            return False
        turns[action]()
        return True

    def marks(self) -> Marks:
        slide = self.slide
        cards = dict.fromkeys(slide.cards, LIT) | dict.fromkeys(slide.homes, NEEDED)
        cards |= {needed: NEEDED for card, needed in slide.threads if needed == card.home}
        cards |= dict.fromkeys(slide.held, HELD) | dict.fromkeys(slide.waiting, WAITING)
        cards |= dict.fromkeys(set(slide.waiting).intersection(slide.held), WAITING_AND_HELD)
        marks = Marks(cards, spotlight=bool(slide.waiting or slide.held))
        if STOCK in (slide.losing, slide.safer):
            for column in range(len(slide.position.stock)):
                marks.target(slide.position, column)
        if slide.losing:
            marks.judge(slide.losing, good=False)
        if slide.safer:
            marks.judge(slide.safer, good=True)
        return marks

    def message(self, extras: Sequence[ActionButton] = ()) -> Message:
        """The bar's message. The `extras` are more buttons, shown only with the first slide."""
        headline, buttons = self.headline(), [*extras]
        if self.stepping:
            step = _("Step {number} of {count}").format(number=self.index, count=self._last)
            headline = self._step_title(step) if self._last > 1 else headline
            buttons = self._stepping_buttons()
        elif len(self.slides) > 1:
            leads = not any(button.primary for button in extras)
            label = _("Step by step") if self.slide.waiting else _("Tell me more")
            first = ActionButton("next-step", label, partial(self._turn_to, 1), primary=leads)
            buttons.insert(0 if leads else 1, first)
        plate = None
        if pattern := self._pattern:
            plate = Plate(pattern_title(pattern), partial(draw_pattern, pattern=pattern))
        room_for = tuple(slide.sentence for slide in self.slides[1:] if self.stepping)
        sentence = self.slide.sentence
        return Message(headline, sentence, buttons, *self.sign, plate, (sentence, *room_for))

    @property
    def _last(self) -> int:
        """The details are stepped through only by those who have asked for them."""
        return (self._main if self.index < self._main else len(self.slides)) - 1

    def _step_title(self, step: str) -> str:
        return step

    def _turn_to(self, index: int) -> None:
        self.index, self.age = index, 0.0

    def _stepping_buttons(self) -> list[ActionButton]:
        onward = _("Done") if self.index == self._last else _("Next step")
        buttons = [
            ActionButton("previous-step", _("Previous step"), self.back, icon="left"),
            ActionButton("next-step", onward, self.forward, primary=True),
        ]
        if len(self.slides) > self._main:
            ask = partial(self._turn_to, self._main)
            buttons.append(
                ActionButton("details", _("Details"), ask, enabled=self.index < self._main)
            )
        return [*buttons, ActionButton("close-steps", _("Close"), self.close, icon="cross")]


class Walkthrough(Slideshow):
    """The slides that explain one losing move.

    Unless told to `reveal` them, it shows no face-down card but those that were `seen`. With the
    losing move's `number`, the headline tells that too. Unless `blames`, it does not say what kind
    of loss it was.
    """

    def __init__(
        self,
        explanation: Explanation,
        reveal: bool = False,
        seen: Iterable[Card] = (),
        number: int = 0,
        blames: bool = True,
    ) -> None:
        told = explanation if reveal else explanation.veiled(seen)
        told = told if blames else told._replace(blame=None)
        headline = partial(blame_words, told.blame, told.move, number)
        slides, details = partial(slides_of, told), partial(details_of, told)
        super().__init__(slides, headline, told.pattern, details)
        self.explanation = told
        if blames:
            self.sign = blame_sign(told.blame)

    def _step_title(self, step: str) -> str:
        """It says which table this is."""
        if self.position == self.explanation.before:
            return _("{step}: before the move").format(step=step)
        if self.position == self.explanation.after:
            return _("{step}: after the move").format(step=step)
        return _("{step}: if play goes on").format(step=step)
