"""Games under way, help, scores, losses, runs and progress."""

from dataclasses import replace
from datetime import timedelta

import pytest

from game.rules import SCORPION, WASP, Game, parse_game
from game.rules.score import score, tallies
from game.store import ProgressKind, Settings, StepStanding, Store, StoredLoss
from tests.store.samples import NOON, WASP_GAME, WINNING, lost, playing, sql, won
from tests.support.history import as_first_release
from tests.support.sample_games import BURIED, KNOTTED, WRONG_KING
from tests.support.sessions import MISTAKEN
from tests.support.sting import runs_in, save_run

DAY = NOON.date()
OTHER = Game.start(SCORPION, 7)


def ids(attempts):
    return [attempt.id for attempt in attempts]


def test_each_variant_and_each_daily_has_a_game_under_way(store):
    plain, wasp, today, yesterday = map(
        store.save,
        (playing(), playing(game=WASP_GAME), playing(daily=DAY), playing(daily=DAY - timedelta(1))),
    )
    assert store.under_way() == [yesterday, today, wasp, plain]
    store.save(wasp)
    assert (store.current(), store.under_way()) == (wasp, [wasp, yesterday, today, plain])
    assert store.history_count(None, "lost") == 0
    other = store.save(playing(game=OTHER))
    assert store.under_way() == [other, wasp, yesterday, today]
    assert ids(store.history(None, "lost", 0, 9)) == [plain.id]


def test_only_the_attempt_last_played_is_current(store):
    wasp, daily, plain = map(store.save, (playing(game=WASP_GAME), playing(daily=DAY), playing()))
    store.give_up(daily.id)
    store.save_clock(wasp.id, 3)
    assert (store.current(), store.load(daily.id).result) == (plain, "lost")
    store.save(plain._replace(game=WINNING, result="won"))
    store.give_up(plain.id)
    assert (store.current(), ids(store.under_way())) == (None, [wasp.id])
    assert store.load(plain.id).result == "won"


def test_streaks_follow_the_order_of_finishing_whatever_the_clock_does(store, monkeypatch):
    early = store.save(playing(daily=DAY))
    store.save(won())
    monkeypatch.setattr("time.time_ns", lambda: 0)
    store.save(won())
    assert store.figures(SCORPION).streak == 2
    store.give_up(early.id)
    assert (store.figures(SCORPION).streak, store.figures(SCORPION).best_streak) == (0, 2)
    store.save(won())
    assert store.figures(SCORPION).streak == 1


@pytest.mark.parametrize("how", ["given up", "displaced", "by the first release"])
def test_a_game_restarted_and_then_left_shows_its_moves(store, how, request):
    game = Game.start(SCORPION, 5, WINNING.moves[:9])
    attempt = store.save(playing(game=game.at(0)))
    assert store.current().game.cursor == 0
    store.save(playing(game=OTHER)) if how == "displaced" else store.give_up(attempt.id)
    if how == "by the first release":
        sql(store.folder, "UPDATE attempts SET cursor = 0")
        as_first_release(store.folder, store.folder / "old")
        store = Store.read(store.folder / "old")
        request.addfinalizer(store.close)
    (row,) = store.history(None, "lost", 0, 9)
    assert (row.moves, row.score, store.load(attempt.id).game) == (9, score(game), game)
    assert len(next(store.entries()).game.split()) == 2 + 9


def test_undone_lines_come_back(store):
    moves = WINNING.moves
    for undone in (None, (), (moves[:5], moves[:9], moves[:2], moves[3:6], ())):
        assert store.load(store.save(won(undone=undone)).id).undone == undone


def test_help_belongs_to_the_deal_and_outlasts_a_reset(data_folder):
    with Store.open(data_folder) as store:
        before, under_way = store.save(won()), store.save(playing())
        store.mark_helped(SCORPION, 5)
        assert (store.current().assisted, store.load(before.id).assisted) == (True, False)
        store.save(under_way)
        assert store.current().assisted
        store.reset()
    with Store.open(data_folder) as store:
        helped = [store.is_helped(*deal) for deal in ((SCORPION, 5), (WASP, 5), (SCORPION, 6))]
        assert helped == [True, False, False]
        assert store.save(won(1)).assisted
        assert store.figures(SCORPION).best_seconds is store.best_score(SCORPION, 5) is None


def test_scores_and_stars(store):
    for attempt in (won(assisted=True, flawless=True), lost(flawless=True), playing(2)):
        store.save(attempt)
    assert store.best_score(SCORPION, 5) is None
    for flawless in (None, False, True):
        store.save(won(undone=(), flawless=flawless))
    rows, last = store.history(None, None, 0, 9)[::-1], tallies(WINNING)[-1]
    assert [row.stars for row in rows] == [1, 0, 0, 2, 2, 3]
    assert [row.score for row in rows[:3]] == [last.score, *(score(WINNING.at(n)) for n in (1, 2))]
    assert (store.best_score(SCORPION, 5), rows[-1].longest_chain) == (
        last.score,
        last.longest_chain,
    )


def test_an_audit_settles_the_third_star_only_if_what_was_undone_is_known(store):
    known, unknown, faulty = (store.save(won(undone=each)) for each in ((), None, ()))
    under_way = store.save(playing(undone=()))
    assert store.unaudited(9) == [faulty, unknown, known]
    assert store.unaudited(1) == [faulty]
    losses = [StoredLoss(WINNING.at(3), "luck"), StoredLoss(WINNING.at(7), "risk")]
    for attempt in (known, unknown, under_way):
        store.save_audit(attempt.id, [], True)
    store.save_audit(faulty.id, losses, False)
    assert [store.load(each.id).stars for each in (known, unknown, faulty)] == [3, 2, 2]
    assert (store.unaudited(9), store.current().flawless) == ([], None)
    assert [loss.blame for loss in store.losing_moves.of_attempt(faulty.id)] == ["luck", "risk"]
    assert store.losing_moves.of_attempt(faulty.id)[1].game.moves == WINNING.moves[:7]


@pytest.mark.parametrize("spoil", ["moves = 'stock stock'", "undone = '0 stock stock'"])
def test_a_game_that_does_not_replay_holds_up_no_audit(store, spoil):
    good, bad = store.save(won()), store.save(won())
    sql(store.folder, f"UPDATE attempts SET {spoil} WHERE id = ?", bad.id)
    assert store.unaudited(1) == [good]


def test_only_small_knots_come_back_each_once_and_until_solved(store):
    ring, again, king = map(parse_game, (KNOTTED, "scorpion 113273 6D-6 3H-7", WRONG_KING))
    risk = StoredLoss(parse_game(BURIED), "risk")
    blunders = [StoredLoss(game, "blunder") for game in (ring, again, king)]
    store.save_audit(store.save(lost()).id, [risk, *blunders], False)
    store.save_audit(store.save(lost()).id, [StoredLoss(MISTAKEN, "blunder"), blunders[0]], False)
    newest, oldest = store.losing_moves.mistakes(9)
    assert {newest.game.number, oldest.game.number} == {MISTAKEN.number, ring.number}
    store.progress.record_try(ProgressKind.MISTAKE, newest.id, False, NOON)
    store.progress.record_try(ProgressKind.MISTAKE, oldest.id, True, NOON)
    assert store.losing_moves.mistakes(9) == [newest]
    with pytest.raises(ValueError, match="Blame"):
        store.losing_moves.save_for_run(1, [StoredLoss(ring, "either")])


def test_no_mistake_gives_away_a_deal_or_a_run_under_way(store):
    blunder = StoredLoss(parse_game(KNOTTED), "blunder")
    run = save_run(store, 1)
    store.losing_moves.save_for_run(run.id, [blunder])
    assert (store.losing_moves.of_run(run.id), store.losing_moves.mistakes(9)) == ([blunder], [])
    runs_in(store).save(replace(run, finished=True))
    assert [each.game for each in store.losing_moves.mistakes(9)] == [blunder.game]
    store.save(playing(game=parse_game("wasp 113273 stock")))
    assert store.losing_moves.mistakes(9) == []


def test_the_first_right_answer_is_final(store):
    later = NOON + timedelta(1)
    for id_, answers in {"a": [True, False], "b": [False, True, True], "c": [False]}.items():
        for when, solved in zip((NOON, later, NOON), answers, strict=False):
            store.progress.record_try(ProgressKind.PUZZLE, id_, solved, when)
    assert store.progress.all(ProgressKind.PUZZLE) == {
        "a": StepStanding(1, True, True, NOON, stars=1),
        "b": StepStanding(2, True, False, later),
        "c": StepStanding(1, False, False, NOON),
    }
    assert store.progress.of(ProgressKind.LESSON, "a") is None


def test_the_clock_alone_is_saved_and_redraws_nothing(store):
    attempt, finished = store.save(playing(4)), store.save(won(50))
    revision = store.revision
    store.save_clock(attempt.id, 12.25)
    store.save_clock(finished.id, 1)
    assert store.revision == revision
    with Store.read(store.folder) as killed:
        assert killed.load(attempt.id) == attempt._replace(seconds=12.25)
        assert killed.load(finished.id) == finished


def test_the_revision_follows_every_other_write(store):
    attempt, run = store.save(playing()), save_run(store, 1)
    seen = {store.revision}
    for write in (
        lambda: store.save(attempt._replace(game=WINNING.at(2))),
        lambda: store.mark_helped(SCORPION, 5),
        lambda: store.give_up(attempt.id),
        lambda: store.set_winnable(SCORPION, 5, False),
        lambda: store.save_audit(attempt.id, [], None),
        lambda: runs_in(store).save(replace(run, finished=True)),
        lambda: runs_in(store).set_initials(run.id, "Z"),
        lambda: store.losing_moves.save_for_run(run.id, []),
        lambda: store.progress.record_try(ProgressKind.LESSON, "a", True, NOON),
        lambda: store.save_settings(Settings(guard=True)),
        store.reset,
    ):
        write()
        assert store.revision not in seen
        seen.add(store.revision)


def test_a_deal_that_cannot_be_decided_is_not_asked_about_again(data_folder):
    with Store.open(data_folder) as store:
        store.save(lost()), store.save(lost(game=WASP_GAME))
        store.set_winnable(WASP, 7, None)
    with Store.open(data_folder) as store:
        store.save(lost(game=WASP_GAME))
        assert store.undecided_losses(9) == [(SCORPION, 5)]
        assert store.report(WASP).unwinnable_losses == 0
