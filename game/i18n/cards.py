"""Cards, moves, variants and levels, as the window names them."""

from game.i18n.language import N_, _, pgettext
from game.rules import Card, Move, Variant
from game.rules.cards import ACE, JACK, KING, QUEEN, SUIT_SIGNS, Naming
from game.rules.levels import ANY, EASY, HARD, MEDIUM

_SUIT_NAMES = {"C": N_("Clubs"), "D": N_("Diamonds"), "H": N_("Hearts"), "S": N_("Spades")}
# A phrase for each suit, since some languages inflect the suit after a rank.
_SPOKEN = {
    "C": N_("{rank} of clubs"),
    "D": N_("{rank} of diamonds"),
    "H": N_("{rank} of hearts"),
    "S": N_("{rank} of spades"),
}
_SPOKEN_RANKS = {ACE: N_("ace"), JACK: N_("jack"), QUEEN: N_("queen"), KING: N_("king")}
_VARIANT_TITLES = {
    "scorpion": N_("Scorpion"),
    "wasp": N_("Wasp"),
    "scorpion-ii": N_("Scorpion II"),
    "three-blind-mice": N_("Three Blind Mice"),
}
_LEVEL_TITLES = {EASY: N_("Easy"), MEDIUM: N_("Medium"), HARD: N_("Hard"), ANY: N_("Any shuffle")}


def rank_label(rank: int) -> str:
    """What the corner of a card shows: 10, or Q, which is D in German."""
    letters = {
        ACE: pgettext("rank letter", "A"),
        JACK: pgettext("rank letter", "J"),
        QUEEN: pgettext("rank letter", "Q"),
        KING: pgettext("rank letter", "K"),
    }
    return letters.get(rank, str(rank))


def card_label(card: Card) -> str:
    """10♠"""
    return rank_label(card.rank) + SUIT_SIGNS[card.suit]


def spoken_card(card: Card) -> str:
    """7 of hearts, queen of spades"""
    rank = _(_SPOKEN_RANKS[card.rank]) if card.rank in _SPOKEN_RANKS else card.rank
    return _(_SPOKEN[card.suit]).format(rank=rank)


def suit_name(suit: str) -> str:
    return _(_SUIT_NAMES[suit])


def variant_title(variant: Variant) -> str:
    return _(_VARIANT_TITLES[variant.name]) if variant.name in _VARIANT_TITLES else variant.title


def level_title(level: str) -> str:
    return _(_LEVEL_TITLES[level])


def move_words(move: Move, name: Naming = card_label) -> str:
    """Pass `spoken_card` as the name for a screen reader."""
    if move.card is None:
        return _("Deal the stock")
    return _("{card} to column {column}").format(card=name(move.card), column=move.column + 1)
