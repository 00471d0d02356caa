"""Words that only a screen reader says: cards, columns and moves, with no suit signs."""

import re
from collections.abc import Sequence

from game.i18n.cards import card_label, move_words, spoken_card, suit_name
from game.i18n.language import N_, _, ngettext, pgettext, unbroken
from game.rules import Card, Move
from game.rules.cards import PACK, SUIT_SIGNS

# The badge on a card that a puzzle offers as an answer.
CHOICE = "unsure"
# A cross is on a losing move, or on a wrong answer that may itself be safe.
_BADGES = {
    CHOICE: N_("marked"),
    "cross": N_("marked with a cross"),
    "check": N_("marked with a tick"),
    "flame": N_("keeps the chain going"),
}
_SUITS = {sign: suit for suit, sign in SUIT_SIGNS.items()}
_SIGN = re.compile(f"[{''.join(_SUITS)}]")
_DOT = re.compile(r"(\.?)\s+·\s+")
_STOPS = tuple(".!?…。！？")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[。！？])\s*")
_SHORTEST_RUN = 3


def spoken(text: str) -> str:
    """Written words as they are to be said: 9♥ becomes 9 of hearts."""
    if _SIGN.search(text):
        names = {card_label(card): spoken_card(card) for card in PACK}
        labels = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
        text = re.sub(labels, lambda found: names[found[0]], text)
        text = _SIGN.sub(lambda found: suit_name(_SUITS[found[0]]), text)
    text = _DOT.sub(lambda found: ". " if found[1] else ", ", text)
    return "".join(letter if letter.isprintable() else " " for letter in unbroken(text)).strip()


def listed(*parts: str) -> str:
    return ", ".join(filter(None, parts))


def stopped(words: str) -> str:
    """With a full stop, so that the voice pauses before what follows."""
    return words if not words or words.endswith(_STOPS) else f"{words}."


def once_each(*parts: str) -> str:
    """The parts as one speech, leaving out each sentence that an earlier part has said."""
    said: list[str] = []
    for part in filter(None, parts):
        said += [each for each in _SENTENCE_END.split(stopped(part)) if each and each not in said]
    return " ".join(said)


def reading(title: str, *parts: str) -> str:
    return f"{title}: {listed(*parts)}"


def column_title(column: int) -> str:
    return _("Column {column}").format(column=column + 1)


def empty_words() -> str:
    return pgettext("a column or a text field", "empty")


def face_down_words(count: int) -> str:
    return ngettext("{count} face-down card", "{count} face-down cards", count).format(count=count)


def face_down_card_words(card: Card) -> str:
    return _("face down: {card}").format(card=spoken_card(card))


def run_names(cards: Sequence[Card]) -> list[str]:
    """Each card, but a run in suit by its two ends."""
    runs: list[list[Card]] = []
    for card in cards:
        if runs and runs[-1][-1] == card.home:
            runs[-1].append(card)
        else:
            runs.append([card])
    words = _("{first} down to {last}")
    return [
        words.format(first=spoken_card(run[0]), last=spoken_card(run[-1]))
        if len(run) >= _SHORTEST_RUN
        else listed(*map(spoken_card, run))
        for run in runs
    ]


def foot_words(column: int, foot: Card | None) -> str:
    words = _("Column {column} ends in {card}.") if foot else _("Column {column} is empty.")
    return words.format(column=column + 1, card=foot and spoken_card(foot))


def selected_words() -> str:
    return pgettext("a card is", "selected")


def placing_words() -> str:
    return _("Press a column’s number to put it there.")


def badge_words(badge: str) -> str:
    return _(_BADGES[badge]) if badge in _BADGES else ""


def reach_words(moves: Sequence[Move], at_home: bool) -> str:
    """Where a card can go."""
    if not moves:
        return pgettext("a card is", "on its home") if at_home else _("no move")
    words = ngettext("can go to column {columns}", "can go to columns {columns}", len(moves))
    return words.format(columns=_columns(moves))


def load_words(load: Sequence[Card]) -> str:
    """What lies on a card."""
    if not load:
        return _("nothing on it")
    if not (more := len(load) - 1):
        return _("under {card}").format(card=spoken_card(load[0]))
    words = ngettext("under {card} and {count} more", "under {card} and {count} more", more)
    return words.format(card=spoken_card(load[0]), count=more)


def lies_in_words(column: int) -> str:
    return _("That card is in column {column}.").format(column=column + 1)


def unseen_words() -> str:
    return _("That card is not face up.")


def with_key(words: str, key: str) -> str:
    return f"{words} ({key})" if key else words


def options_words(moves: Sequence[Move], stock_key: str) -> str:
    """All the moves of one card. The cursor cannot reach the stock, so its key is told."""
    if not moves[0].card:
        return with_key(move_words(moves[0]), stock_key)
    if len(moves) == 1:
        return move_words(moves[0], spoken_card)
    words = _("{card} to any of columns {columns}")
    return words.format(card=spoken_card(moves[0].card), columns=_columns(moves))


def _columns(moves: Sequence[Move]) -> str:
    return listed(*(str(move.column + 1) for move in moves))


def move_count_words(count: int) -> str:
    if not count:
        return _("No card can move")
    return ngettext("{count} move", "{count} moves", count).format(count=count)


def suggested_words(move: str) -> str:
    return _("Suggested: {move}.").format(move=move)


def marked_words(cards: Sequence[Card | None], stock_key: str) -> str:
    stock = with_key(_("Stock"), stock_key)
    names = listed(*(spoken_card(card) if card else stock for card in cards))
    return names and _("Marked: {cards}.").format(cards=names)


def bar_buttons_words(reach: str, buttons: Sequence[tuple[str, str]]) -> str:
    """The bar's buttons, each given as its key, if it has one, and its label."""
    names = listed(*(with_key(label, key) for key, label in buttons))
    return names and _("{key} reaches these buttons: {buttons}.").format(key=reach, buttons=names)


def playing_keys_words(next: str, play: str) -> str:
    words = _("{next} goes to a card that can move, and {play} plays it.")
    return words.format(next=next, play=play)


def reading_keys_words(moves: str, column: str, table: str, help: str) -> str:
    words = _("{moves} reads the moves, {column} the column and {table} the table. {help} is help.")
    return words.format(moves=moves, column=column, table=table, help=help)


def shortcut_words(key: str) -> str:
    return key and _("Key: {key}").format(key=key)


def unavailable_words() -> str:
    return _("Unavailable")
