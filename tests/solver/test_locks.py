"""Explanations of lost positions."""

import re
from collections import Counter

from game.rules import SCORPION, VARIANTS, WASP, deal, parse_game
from game.rules.cards import PACK
from game.solver.locks import MAX_SENTENCE, find_lock, is_locked
from tests.known import POSITIONS
from tests.solver.samples import random_game, table

BY_LABEL = {card.label: card for card in PACK}
CARD = r"((?:10|[A2-9JQK])[♣♦♥♠])"


def cards_in(pattern, sentence):
    for match in re.finditer(pattern.replace("_", CARD), sentence):
        yield [BY_LABEL[label] for label in match.groups()]


def check_claims(position, sentence):
    """Check each claim about where cards lie, and return how many there were."""
    claims = 0
    for cover, home, waiting in cards_in("_ lies on the _ that _ needs", sentence):
        assert position.pile(home)[1] == cover and waiting.goes_on(home)
        claims += 1
    for card, cover in cards_in("_ is face down under _", sentence):
        assert position.pile(card)[1] == cover and not position.is_face_up(card)
        claims += 1
    for card, home in cards_in("_ is under the _ it needs", sentence):
        assert home in position.pile(card) and card.goes_on(home)
        claims += 1
    for card, home in cards_in("_ lies on the face-down _", sentence):
        assert position.pile(home)[1] == card and card.goes_on(home)
        assert not position.is_face_up(home)
        claims += 1
    if "empty column" in sentence:
        for (king,) in cards_in("_", sentence):
            assert king.home is None and position.locate(king) not in [(n, 0) for n in range(7)]
        claims += 1
    return claims


def test_sentences_are_true_short_and_keep_secrets():
    seen = Counter()
    for variant in VARIANTS.values():
        for number in range(400):
            position = random_game(variant, number, number % 40).position
            lock = find_lock(position)
            assert (lock is not None) == is_locked(position)
            if lock is None:
                continue
            seen[variant, lock.has_hidden] += 1
            assert lock.cards
            assert lock.has_hidden == (not all(map(position.is_face_up, lock.cards)))
            told, discreet = lock.sentence(True), lock.sentence(False)
            assert max(len(told), len(discreet)) <= MAX_SENTENCE
            assert check_claims(position, told), told
            assert all(card in lock.cards for (card,) in cards_in("_", told)), told
            assert all(position.is_face_up(card) for (card,) in cards_in("_", discreet))
            assert (told != discreet) == lock.has_hidden
    assert len(seen) == 4


def test_winnable_positions_have_no_lock():
    for case in POSITIONS:
        if case["verdict"] == "winnable":
            assert find_lock(parse_game(case["game"]).position) is None


def test_two_cards_on_each_others_homes_are_the_whole_lock():
    lock = find_lock(deal(SCORPION, 9))
    assert sorted(map(str, lock.cards)) == ["2S", "3S", "9S", "TS"]
    assert lock.sentence(False) == (
        "2♠ lies on the 10♠ that 9♠ needs, and 9♠ lies on the 3♠ that 2♠ needs, "
        "so neither can ever move."
    )


def test_a_face_down_home_is_named_only_on_request():
    columns = ("(KS) QS..AS", "KH..AH", "KD..AD", "KC..AC")
    lock = find_lock(table(SCORPION, *columns))
    assert "Q♠ lies on the face-down K♠" in lock.sentence(True)
    assert not re.search(CARD, lock.sentence(False))
    assert find_lock(table(WASP, *columns)) is None


def test_a_dead_end_always_has_a_lock():
    for variant in VARIANTS.values():
        ends = [random_game(variant, number, 60).position for number in range(40)]
        dead = [position for position in ends if position.dead_end]
        assert dead
        assert all(map(find_lock, dead))
