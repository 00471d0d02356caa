"""Hints: they win, they end, and they own up."""

import pytest

from game.coach import choose_hint, hints
from game.coach.choices import is_detour
from game.coach.knot import knot_tied_by
from game.i18n.cards import card_label
from game.i18n.coaching import hint_words, warning_words
from game.rules import WASP, parse_game
from tests.coach.samples import LOST_GAMES, NEED_A_SHIFT, every_variant, winnable_deals
from tests.solver.samples import cramped_position, late_position, replay
from tests.support.known import LOSSES, WON
from tests.support.sample_games import KNOTTED


def follow(position):
    """How many detours the hints took."""
    positions, line, detours = [position], (), 0
    while hint := choose_hint(positions[-1], line=line, avoid=positions[:-1]):
        assert hint.move == hint.line[0] and replay(positions[-1], hint.line)[-1].won
        detours += is_detour(positions[-1], hint.move)
        positions.append(positions[-1].play(hint.move))
        assert positions[-1] not in positions[:-1]
        line = hint.line[1:]
    assert positions[-1].won
    return detours


@every_variant
def test_following_hints_wins_and_never_repeats(variant, monkeypatch):
    monkeypatch.setattr(hints, "EFFORT", 200)
    follow(next(winnable_deals(variant)))


@pytest.mark.parametrize("position", NEED_A_SHIFT)
def test_hints_take_a_detour_only_where_the_win_needs_one(position):
    assert follow(position)
    assert not follow(late_position(WASP, 7, 9, gaps=1))


@pytest.mark.parametrize("text", [WON[0], "1"])
def test_no_hint_once_won_or_lost(text):
    assert choose_hint(parse_game(text).position) is None


def test_a_hint_has_good_odds_or_admits_that_it_peeks():
    admitted = 0
    for row, game in list(zip(LOSSES, LOST_GAMES, strict=True))[:16]:
        position = game.undo().position
        hint = choose_hint(position)
        others = [m for m in position.legal_moves() if not is_detour(position, m)]
        behind = max(row["odds"][str(move)] for move in others) - row["odds"][str(hint.move)]
        assert behind < 0.25 or hint.only_hidden_cards_favour, row
        assert ("hidden cards" in hint_words(hint)) == hint.only_hidden_cards_favour
        assert not (hint.only_hidden_cards_favour and row["odds"][str(hint.move)] == 1)
        admitted += hint.only_hidden_cards_favour
    assert admitted


def test_a_hint_warns_of_a_move_that_knots_in_plain_sight():
    position = parse_game(KNOTTED).undo().position
    hint = choose_hint(position)
    assert knot_tied_by(position.view(), hint.tempting)
    assert warning_words(hint).startswith(f"Beware: {card_label(hint.tempting.card)} ")


def test_a_hint_does_not_lead_to_a_position_that_is_to_be_avoided():
    position = late_position(WASP, 7, 9, gaps=1)
    visited = position.play(choose_hint(position).move)
    assert position.play(choose_hint(position, avoid=[visited]).move) != visited


def test_a_hint_passes_over_a_move_that_would_need_a_detour_later():
    position = cramped_position(1043)
    line = choose_hint(position).line
    assert not any(map(is_detour, replay(position, line), line))
