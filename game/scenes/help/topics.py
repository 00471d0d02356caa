"""What the help pages say. Each has a few topics, and a picture for each."""

from functools import partial
from typing import NamedTuple

from game.coach.patterns import Pattern
from game.i18n import _
from game.i18n.cards import card_label, variant_title
from game.i18n.deals import layout_words
from game.i18n.knots import pattern_title, pattern_words
from game.rules import VARIANTS, Variant
from game.rules.cards import BY_NAME
from game.rules.score import MULTIPLIERS, POINTS, AwardKind
from game.scenes.help import pictures
from game.scenes.help.pictures import AMBER, BLUE, GREEN, RED, Paint, cards, sign
from game.ui.table.patterns import draw_pattern

# The pictures of knots, as piles for `draw_pile`.
TYING, AVOIDING = ("*3H *5H", "6H 4H"), ("6H *4H", "3H 5H")


class Topic(NamedTuple):
    title: str
    text: str
    picture: Paint


class Chapter(NamedTuple):
    """A variant's has its emblem for an icon, and opens with its deal across the page."""

    title: str
    icon: str | Variant
    topics: tuple[Topic, ...]


def chapters() -> dict[str, Chapter]:
    return {
        "rules": Chapter(_("Rules"), "cards", _rules()),
        **{name: Chapter(variant_title(v), v, _variant(v)) for name, v in VARIANTS.items()},
        "knots": Chapter(_("Knots"), "knot", _knots()),
        "patterns": Chapter(_("Common knots"), "chain", _patterns()),
        "luck": Chapter(_("Blunders and luck"), "luck", _luck()),
        "score": Chapter(_("Score and stars"), "star", _score()),
        "sting": Chapter(_("Sting"), "sting", _sting()),
        "hints": Chapter(_("Getting help"), "hint", _hints()),
        "strategy": Chapter(_("Tips"), "lesson", _strategy()),
        "keys": Chapter(_("Keys"), "keys", ()),
    }


def _rules() -> tuple[Topic, ...]:
    return (
        Topic(
            _("Build down in suit"),
            _("A card goes on its home: the next higher of its suit, at another column’s foot."),
            cards("? 2D *7C", "JH 8C"),
        ),
        Topic(
            _("Lift any face-up card"),
            _("Whatever lies on it comes along. A face-down card turns up once it is uncovered."),
            cards("? *9H *2S *QD", "TH"),
        ),
        Topic(
            _("Four runs win"),
            _("Build each suit from King down to Ace, in a column of its own."),
            cards("KH QH JH", "KS QS JS", "KD QD JD", "KC QC JC"),
        ),
    )


def _variant(variant: Variant) -> tuple[Topic, ...]:
    if variant.any_card_fills_gap:
        text = _("An empty column takes any face-up card, with its pile.")
        gaps = Topic(_("Any card fills a gap"), text, cards("JD *5H *9C", ""))
    else:
        text = _("Only a King, with its pile, can go to an empty column.")
        gaps = Topic(_("Kings fill the gaps"), text, cards("4H *KS *6D", ""))
    if variant.has_reserve:
        text = _("Play either of its two cards at any time. Nothing goes back.")
        rest = Topic(_("The reserve"), text, cards("2H", "*9C", "TC"))
    else:
        text = _("Deal it once, when you choose: a card each to columns 1, 2 and 3.")
        rest = Topic(_("The stock"), text, cards("? ? ?", "9D", "4S", "7H"))
    start = Topic(variant_title(variant), layout_words(variant), pictures.start_of(variant))
    return start, gaps, rest


def _knots() -> tuple[Topic, ...]:
    three, four, five, six = (card_label(BY_NAME[f"{rank}H"]) for rank in range(3, 7))
    names = {"three": three, "four": four, "five": five, "six": six}
    knot = _("The {five} needs the {six}, which is under the {four}, which needs the {five}.")
    tying = _("The {three} fits, but it brings the {five} along. The {six} is buried for good.")
    avoiding = _("Move the {four} first. That frees the {six}, and the rest follows.")
    return (
        Topic(
            _("Cards that wait for ever"),
            knot.format_map(names),
            partial(draw_pattern, pattern=Pattern.CARRIED_HOME),
        ),
        Topic(_("One move ties it"), tying.format_map(names), cards(*TYING)),
        Topic(_("Order matters"), avoiding.format_map(names), cards(*AVOIDING)),
    )


def _patterns() -> tuple[Topic, ...]:
    return tuple(
        Topic(pattern_title(each), pattern_words(each), partial(draw_pattern, pattern=each))
        for each in Pattern
    )


def _luck() -> tuple[Topic, ...]:
    return (
        Topic(
            _("A blunder"),
            _("A move that ties a knot in cards that you could see. Only this is your fault."),
            sign("sting", RED),
        ),
        Topic(
            _("A risk"),
            _("A move that loses without such a knot, when another had clearly better odds."),
            sign("unsure", AMBER),
        ),
        Topic(
            _("Bad luck"),
            _("Any other move that loses. It costs no star."),
            sign("luck", GREEN),
        ),
    )


def _score() -> tuple[Topic, ...]:
    points = _(
        "{home} for a card on its home, {turn} for turning one up, "
        "{column} for an empty column, {suit} for a whole suit."
    ).format(
        home=POINTS[AwardKind.HOME],
        turn=POINTS[AwardKind.TURN],
        column=POINTS[AwardKind.COLUMN],
        suit=POINTS[AwardKind.SUIT],
    )
    chains = _(
        "Score with a move that the last one made possible. Each link doubles, up to ×{most}."
    )
    return (
        Topic(_("Points"), points, cards("? *6S", "8S 7S")),
        Topic(_("Chains"), chains.format(most=MULTIPLIERS[-1]), pictures.multipliers),
        Topic(
            _("Stars"),
            _("One for a win, two without help, three with no blunder and no risk that lost."),
            pictures.stars,
        ),
    )


def _sting() -> tuple[Topic, ...]:
    return (
        Topic(
            _("Nine boards, one clock"),
            _("Clear them all to win the run. Progress adds time. No undo, and no help."),
            sign("clock", AMBER),
        ),
        Topic(
            _("Three lives"),
            _("A losing move comes straight back. Only a blunder costs a life and the chain."),
            sign("life", RED, 3),
        ),
        Topic(
            _("Charms and twists"),
            _("Take one of three charms between boards. Every third board has a twist."),
            sign("spark", BLUE),
        ),
    )


def _hints() -> tuple[Topic, ...]:
    return (
        Topic(
            _("Ask at any time"),
            _("A hint shows a winning move. “Can I still win?” finds the move that lost."),
            sign("hint", GREEN),
        ),
        Topic(
            _("The half-filled disc means help"),
            _(
                "A button with it marks the deal as assisted. "
                "A win then counts, but earns one star and sets no record."
            ),
            sign("marks", AMBER),
        ),
        Topic(
            _("The guard"),
            _("Turn it on in New deal, and a losing move slides back at once. That is help too."),
            sign("guard", BLUE),
        ),
    )


def _strategy() -> tuple[Topic, ...]:
    return (
        Topic(
            _("Turn up hidden cards first"),
            _("Other cards are waiting for them. Favour the moves that reach them."),
            cards("? ? *9D", "3C TD"),
        ),
        Topic(
            _("Look at the foot of the pile"),
            _("Its last card becomes the new foot, and nothing goes on an Ace."),
            cards("*JS *4D *AH", "QS"),
        ),
        Topic(
            _("Undo is free"),
            _("It costs no points and leaves no mark. Try a line, and come back."),
            sign("undo", GREEN),
        ),
    )
