"""Audits, the order of two moves, and reports."""

import pickle

from game.coach import Blame, audit, examine, report, slips
from game.i18n.coaching import instead_words, order_words, report_words
from game.rules import Game, parse_game
from game.solver import Verdict, solve
from tests.coach.samples import LOST_GAMES, verdict
from tests.support.known import WON

TOO_SOON = "scorpion 10023676 2S-5 4C-3 QC-7 TS-3 9D-4 4H-5 6H-6 3H-5 QH-6 AH-4"
MISTAKE, LUCK = LOST_GAMES[2], LOST_GAMES[3]


def won_after(game):
    return game.play(*solve(game.position).line)


def forbid(*_, **__):
    raise AssertionError("no search is needed")


def test_a_won_line_costs_nothing(monkeypatch):
    monkeypatch.setattr(slips, "review", forbid)
    game = parse_game(WON[0])
    found = audit(game, [game.moves[:7]])
    assert (found.slips, found.complete, found.flawless) == ((), True, True)


def test_an_undone_mistake_is_found_once_with_its_branch():
    final = won_after(MISTAKE.undo())
    further = MISTAKE.play(MISTAKE.position.legal_moves()[0])
    found = audit(final, [further.moves, MISTAKE.moves])
    (slip,) = found.slips
    assert (slip.game, slip.blame, slip.undone) == (MISTAKE, Blame.MISTAKE, True)
    assert slip.branch == MISTAKE.cursor - 1
    assert verdict(slip.before.position.play(slip.instead.move)) is Verdict.WINNABLE
    assert found.flawless is False
    assert pickle.loads(pickle.dumps(found)) == found
    assert report_words(report(final, found))[:2] == ["Won in the end.", "You took back 1 mistake."]


def test_bad_luck_leaves_a_game_flawless():
    found = audit(won_after(LUCK.undo()), [LUCK.moves], brief=True)
    assert [slip.blame for slip in found.slips] == [Blame.LUCK]
    assert found.flawless


def test_moves_beyond_the_cursor_count_as_undone():
    (slip,) = audit(MISTAKE.at(2), brief=True).slips
    assert (slip.branch, slip.undone, slip.game) == (2, True, MISTAKE)


def test_a_set_table_is_audited_too():
    game = Game.set_out(MISTAKE.undo().position, MISTAKE.moves[-1:])
    assert [(slip.game, slip.blame) for slip in audit(game).slips] == [(game, Blame.MISTAKE)]


def test_a_stopped_audit_claims_nothing():
    found = audit(MISTAKE, stop=lambda: True)
    assert (found.complete, found.flawless) == (False, None)


def test_the_review_says_why_the_order_mattered():
    (slip,) = audit(parse_game(f"{TOO_SOON} 9H-1")).slips
    assert instead_words(slip) == "Instead: 9♥ uncovers the 8♠ for the 7♠."
    assert order_words(slip) == (
        "A♥ came too soon: the way to win moves 8♥ first. "
        "Played early, it carries 8♥ away with it. Playing 9♥ next was too late."
    )


def test_the_right_order_wins_and_keeps_secrets():
    orders = 0
    for game in LOST_GAMES[::14]:
        slip = examine(game)
        if slip.order:
            orders += 1
            waited = slip.before.play(*slip.order.line).position
            late = [move for move in waited.legal_moves() if move.card == game.moves[-1].card]
            assert Verdict.WINNABLE in [verdict(waited.play(move)) for move in late]
        assert not any(c.label in order_words(slip) for c in slip.before.position.view().unseen)
    assert orders > 5


def test_reports_of_games_that_were_not_won():
    def words(game):
        return report_words(report(game, audit(game)))

    assert words(parse_game("1 stock")) == ["This deal never had a win."]
    assert words(parse_game("5"))[0] == "This game could still be won."
    headline, blame, *_ = words(MISTAKE)
    assert headline == f"The win slipped away at move {MISTAKE.cursor}."
    assert blame.startswith("A mistake: ")


def test_a_report_finds_the_move_that_saved_the_game():
    final = won_after(parse_game(TOO_SOON).undo())
    found = report(final, audit(final))
    before = final.positions[found.save.number - 1]
    cards = {move.card for move in before.legal_moves() if not before.is_shift(move)} - {None}
    safe = {m.card for m in before.legal_moves() if verdict(before.play(m)) is Verdict.WINNABLE}
    assert len(cards - safe) == found.save.losing <= found.traps
    assert report_words(found)[0] == "Won without a mistake."
