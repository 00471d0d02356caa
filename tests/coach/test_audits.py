"""Audits and reports."""

import pickle

from game.coach import Blame, audit, audits, report, reports
from game.coach.patterns import Pattern
from game.coach.reports import Gamble
from game.i18n.coaching import report_words
from game.rules import SCORPION, Game, parse_game
from game.rules.notation import parse_move
from game.solver import Verdict, solve
from tests.coach.samples import LOST_GAMES, verdict
from tests.solver.samples import table
from tests.support.known import WON

TOO_SOON = "scorpion 10023676 2S-5 4C-3 QC-7 TS-3 9D-4 4H-5 6H-6 3H-5 QH-6 AH-4"
RISK, LUCK = LOST_GAMES[2], LOST_GAMES[3]


def won_after(game):
    return game.play(*solve(game.position).line)


def forbid(*_, **__):
    raise AssertionError("no search is needed")


def test_a_won_line_costs_nothing(monkeypatch):
    monkeypatch.setattr(audits, "review", forbid)
    game = parse_game(WON[0])
    found = audit(game, [game.moves[:7]])
    assert (found.losing_moves, found.complete, found.flawless) == ((), True, True)


def test_an_undone_risk_is_found_once_with_its_branch():
    final = won_after(RISK.undo())
    further = RISK.play(RISK.position.legal_moves()[0])
    found = audit(final, [further.moves, RISK.moves])
    (loss,) = found.losing_moves
    assert (loss.game, loss.blame, loss.undone) == (RISK, Blame.RISK, True)
    assert loss.branch == RISK.cursor - 1
    assert verdict(loss.before.position.play(loss.explanation.safer)) is Verdict.WINNABLE
    assert found.flawless is False
    assert pickle.loads(pickle.dumps(found)) == found
    assert report_words(report(final, found))[:2] == ["Won.", "You took back 1 risk that lost."]


def test_bad_luck_leaves_a_game_flawless():
    found = audit(won_after(LUCK.undo()), [LUCK.moves], brief=True)
    assert [loss.blame for loss in found.losing_moves] == [Blame.LUCK]
    assert found.flawless


def test_moves_beyond_the_cursor_count_as_undone():
    (loss,) = audit(RISK.at(2), brief=True).losing_moves
    assert (loss.branch, loss.undone, loss.game) == (2, True, RISK)


def test_a_set_table_is_audited_too():
    game = Game.set_out(RISK.undo().position, RISK.moves[-1:])
    assert [(loss.game, loss.blame) for loss in audit(game).losing_moves] == [(game, Blame.RISK)]


def test_a_stopped_audit_claims_nothing():
    found = audit(RISK, stop=lambda: True)
    assert (found.complete, found.flawless) == (False, None)


def test_a_knot_counts_once_however_long_it_is_on_offer():
    columns = ("3H 5H", "6H 4H", "KH..7H", "2H AH", "KS..AS", "KD..AD", "KC..AC")
    start = Game.set_out(table(SCORPION, *columns))
    assert audit(won_after(start), brief=True).knots == ((Pattern.CARRIED_HOME, 1, 0),)
    found = audit(won_after(start), [[parse_move("3H-2")]], brief=True)
    assert (found.knots, found.flawless) == (((Pattern.CARRIED_HOME, 1, 1),), False)


def test_no_move_is_both_the_best_find_and_a_lucky_escape(monkeypatch):
    final = won_after(parse_game(TOO_SOON).undo())
    save = report(final, audit(final)).save
    monkeypatch.setattr(reports, "_gambles", lambda *_: [Gamble(save.number, save.move, 0.5)])
    found = report(final, audit(final))
    assert found.gamble.number == save.number != (found.save and found.save.number)


def test_reports_of_games_that_were_not_won():
    def words(game):
        return report_words(report(game, audit(game)))

    assert words(parse_game("1 stock")) == ["This deal never had a win."]
    assert words(parse_game("5"))[0] == "This game could still be won."
    assert words(RISK)[0] == f"The game was lost at move {RISK.cursor}."


def test_a_report_finds_the_move_that_saved_the_game():
    final = won_after(parse_game(TOO_SOON).undo())
    found = report(final, audit(final))
    before = final.positions[found.save.number - 1]
    cards = {move.card for move in before.legal_moves() if not before.is_shift(move)} - {None}
    safe = {m.card for m in before.legal_moves() if verdict(before.play(m)) is Verdict.WINNABLE}
    assert len(cards - safe) == found.save.losing <= found.traps
    assert report_words(found)[0] == "Won with no blunder and no lost risk."
