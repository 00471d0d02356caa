"""Explanations of lost positions."""

import re
from collections import Counter

from game.coach import Link, Tie, find_knot, picture_loss
from game.i18n.coaching import MAX_KNOT_WORDS, knot_words, link_words, picture_words
from game.rules import SCORPION, VARIANTS, WASP, deal, parse_game
from game.rules.cards import BY_NAME, PACK
from game.solver.reach import is_locked
from tests.coach.samples import LOST_GAMES, every_variant
from tests.solver.samples import random_game, replay, table
from tests.support.known import POSITIONS

BY_LABEL = {card.label: card for card in PACK}
CARD = r"((?:10|[A2-9JQK])[♣♦♥♠])"


def cards_in(pattern, sentence):
    for match in re.finditer(pattern.replace("_", CARD), sentence):
        yield [BY_LABEL[label] for label in match.groups()]


def check_claims(position, sentence):
    """Check each claim about where cards lie, and return how many there were."""
    claims = 0
    for waiting, home, cover in cards_in("_ needs _, which is under _", sentence):
        assert position.pile(home)[1] == cover and waiting.goes_on(home)
        claims += 1
    for card, cover in cards_in("_ is face down under _", sentence):
        assert position.pile(card)[1] == cover and not position.is_face_up(card)
        claims += 1
    for card, home in cards_in("_ needs _, which is in its own pile", sentence):
        assert home in position.pile(card) and card.goes_on(home)
        claims += 1
    for (king,) in cards_in("_ needs an empty column", sentence):
        assert is_buried_king(position, king)
    for card, home, cover, again in cards_in(
        "_ needs _, which is under _, which needs _", sentence
    ):
        assert again == card and cover.goes_on(card) and card.goes_on(home)
    for king, head in cards_in("_ needs a column, and _ blocks one", sentence):
        assert is_buried_king(position, king) and position.locate(head)[1] == 0
        claims += 1
    return claims + ("empty column" in sentence)


def is_buried_king(position, card):
    return card.home is None and not any(cards[:1] == (card,) for cards in position.columns)


def is_true(position, link):
    kind, card, other = link
    match kind:
        case Tie.NEEDS:
            return card.goes_on(other)
        case Tie.UNDER:
            return position.pile(card)[1] == other
        case Tie.FACE_DOWN:
            return position.pile(card)[1] == other and not position.is_face_up(card)
        case Tie.CARRIES:
            return card.goes_on(other) and other in position.pile(card)
        case Tie.RIDES:
            return card in position.pile(other)[1:]
        case Tie.NEEDS_GAP:
            return is_buried_king(position, card) and (not other or not position.locate(other)[1])
    return is_buried_king(position, card) and is_buried_king(position, other)


def check_knot(position, knot):
    assert knot.cards
    assert knot.has_hidden == (not all(map(position.is_face_up, knot.cards)))
    joined = {knot.links[0].card}
    for link in knot.links:
        assert link.card in joined, "each arrow starts where an earlier one has been"
        assert is_true(position, link), link
        assert 2 <= len(link_words(link).split()) <= 5
        joined.add(link.other)
    assert all(map(position.is_face_up, knot.marked(False)))
    told, discreet = knot_words(knot, True), knot_words(knot, False)
    assert max(len(told), len(discreet)) <= MAX_KNOT_WORDS
    assert check_claims(position, told), told
    check_claims(position, discreet)
    assert all(card in knot.cards for (card,) in cards_in("_", told)), told
    assert all(position.is_face_up(card) for (card,) in cards_in("_", discreet))
    assert (told != discreet) == knot.has_hidden
    for reveal, words in ((True, told), (False, discreet)):
        for count in re.findall(r"(\d+) (?:cards|Kings)", words):
            assert int(count) == len(knot.marked(reveal))


def test_knots_are_true_short_and_keep_secrets():
    seen = Counter()
    for variant in VARIANTS.values():
        for number in range(120):
            position = random_game(variant, number, number % 40).position
            knot = find_knot(position)
            assert (knot is not None) == is_locked(position)
            if knot:
                seen[variant, knot.has_hidden] += 1
                check_knot(position, knot)
    assert len(seen) == 2 * len(VARIANTS)


def test_winnable_positions_have_no_knot():
    for case in POSITIONS:
        if case["verdict"] == "winnable":
            assert find_knot(parse_game(case["game"]).position) is None


def test_two_cards_on_each_others_homes_are_the_whole_knot():
    knot = find_knot(deal(SCORPION, 9))
    assert sorted(map(str, knot.cards)) == ["2S", "3S", "9S", "TS"]
    assert knot_words(knot) == (
        "A knot of 4 cards. 9♠ needs 10♠, which is under 2♠. 2♠ needs 3♠, which is under 9♠."
    )


def test_the_count_is_that_of_the_marks():
    knot = find_knot(parse_game("wasp 10006920 2D-5 AD-5 JC-6").position)
    king, queen, jack = (BY_NAME[name] for name in ("KC", "QC", "JC"))
    assert knot.shown(False) == (
        Link(Tie.NEEDS_GAP, king, jack),
        Link(Tie.NEEDS, jack, queen),
        Link(Tie.UNDER, queen, king),
    )
    assert knot_words(knot).startswith("A knot of 3 cards.")


def test_a_ring_of_three_is_one_sentence():
    position = table(SCORPION, "6H 4H..AH 5H", "KH..7H", "KS..AS", "KD..AD", "KC..AC")
    assert knot_words(find_knot(position)).endswith(
        "5♥ needs 6♥, which is under 4♥, which needs 5♥."
    )


def test_a_king_with_no_column_is_shown_even_where_the_ring_is_hidden():
    knot = find_knot(LOST_GAMES[2].position)
    assert knot.has_hidden and len(knot.cards) == 4
    assert knot_words(knot) == "K♠ needs an empty column. No column can ever be emptied."
    assert knot.marked(False) == (BY_NAME["KS"],)


def test_a_face_down_home_is_named_only_on_request():
    columns = ("(KS) QS..AS", "KH..AH", "KD..AD", "KC..AC")
    knot = find_knot(table(SCORPION, *columns))
    assert "Q♠ needs K♠, which is under Q♠" in knot_words(knot, True)
    assert not re.search(CARD, knot_words(knot, False))
    assert knot.shown(False) == ()
    assert find_knot(table(WASP, *columns)) is None


@every_variant
def test_a_dead_end_always_has_a_knot(variant):
    ends = [random_game(variant, number, 60).position for number in range(40)]
    dead = [position for position in ends if position.dead_end]
    assert dead
    assert all(map(find_knot, dead))


def test_every_known_loss_has_a_true_picture_and_most_are_small():
    small = 0
    for game in LOST_GAMES:
        picture = picture_loss(game.position)
        end = replay(game.position, picture.line)[-1]
        check_knot(end, picture.knot)
        assert picture.turns_cards == (end.view().unseen != game.position.view().unseen)
        named = [card for (card,) in cards_in("_", picture_words(picture))]
        assert all(map(game.position.is_face_up, named))
        small += len(picture.line) <= 6 if picture.line else len(picture.knot.cards) <= 6
    assert small >= 0.8 * len(LOST_GAMES)
