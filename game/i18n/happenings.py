"""What has just happened on the table, for those who cannot see it."""

from collections.abc import Iterator

from game.i18n.cards import move_words, spoken_card, suit_name
from game.i18n.coaching import sentences
from game.i18n.formats import number_words
from game.i18n.language import _, ngettext
from game.i18n.speech import foot_words, stopped
from game.play import events
from game.rules import Game, Move, Position
from game.rules.score import AwardKind, Scoring


def event_words(event: events.Event, scored: bool) -> str:
    """Empty for an event that the table puts in writing. Points are told only if `scored`."""
    match event:
        case events.Moved(game, before, move, scoring, automatic=False):
            points = _points_words(scoring) if scored else ""
            return sentences(*_move_words(move, before, game.position, scoring), points)
        case events.Jumped(game, before):
            return _jump_words(game, before)
        case events.TakenBack():
            return _("The move was taken back.")
        case events.Dealt():
            return _("New cards are dealt.")
        case events.Won():
            return _("This game is won.")
    return ""


def _move_words(move: Move, before: Position, after: Position, scoring: Scoring) -> Iterator[str]:
    yield stopped(move_words(move, spoken_card)) if move.card else _("The stock is dealt.")
    yield from _change_words(before, after)
    for award in scoring.awards:
        if award.kind is AwardKind.SUIT and award.card:
            yield _("Suit finished: {suit}.").format(suit=suit_name(award.card.suit))


def _change_words(before: Position, after: Position) -> Iterator[str]:
    """The cards that have come into sight, and the columns that are newly empty."""
    unseen, view = before.view().unseen, after.view()
    for column, cards in enumerate(view.columns):
        if cards and cards[-1] in unseen and cards[-1] in before.stock:
            yield foot_words(column, cards[-1])
        elif cards and cards[-1] in unseen:
            words = _("Turned up {card} in column {column}.")
            yield words.format(card=spoken_card(cards[-1]), column=column + 1)
        elif not cards and before.columns[column]:
            yield foot_words(column, None)


def _points_words(scoring: Scoring) -> str:
    if not (points := scoring.points):
        return ""
    words = ngettext("{points} point.", "{points} points.", points)
    chain = _("Chain times {multiplier}.").format(multiplier=scoring.multiplier)
    return sentences(words.format(points=number_words(points)), chain * (scoring.multiplier > 1))


def _jump_words(game: Game, before: Position) -> str:
    cursor = game.cursor
    if game.can_redo and game.positions[cursor + 1] is before:
        return _("Undone: {move}.").format(move=move_words(game.moves[cursor], spoken_card))
    if cursor and game.positions[cursor - 1] is before:
        redone = _("Redone: {move}.").format(move=move_words(game.moves[cursor - 1], spoken_card))
        return sentences(redone, *_change_words(before, game.position))
    return _("Back to before move {number}.").format(number=cursor + 1)
