"""The shipped challenges, the search behind them, and how one is played."""

from collections import Counter
from datetime import date, timedelta
from hashlib import sha256
from random import Random

import pygame
import pytest

from game.i18n.cards import card_label
from game.modes.journey import challenges
from game.modes.journey.challenges import DAYS_IN_A_ROUND, FIRST_DAY, challenge_stars, of_the_day
from game.paths import asset
from game.play.commands import Command
from game.rules import VARIANTS
from game.rules.score import tallies
from game.solver.shortest import shortest_way
from game.store import ProgressKind
from tests.support import par
from tests.support.journey import begin, first_challenge, go_to, way_astray
from tests.support.sessions import NOON, play, settle

JOURNEY = list(challenges.of_the_journey().values())
GOALS = ("free", "empty", "suit", "points")


def days(first, count):
    return [each for n in range(count) for each in of_the_day(first + timedelta(n))]


def stars(session, challenge):
    standing = session.store.progress.of(ProgressKind.CHALLENGE, challenge.id)
    return standing.stars if standing else 0


def longer_way(challenge):
    """A way to the goal of one or two moves more than par."""
    for move in challenge.game.position.legal_moves():
        way = shortest_way(challenge.game.play(move), challenge.goal).moves
        if way and challenge.par <= len(way) <= challenge.par + 1:
            return move, *way
    return None


def test_the_journey_has_every_goal_and_variant_and_grows_harder():
    assert len(JOURNEY) >= 100
    assert min(Counter(each.goal.name for each in JOURNEY)[goal] for goal in GOALS) >= 15
    assert {each.variant_name for each in JOURNEY} == set(VARIANTS)
    assert (JOURNEY[0].par, max(each.par for each in JOURNEY)) == (3, 12)
    sums = [sum(each.par for each in JOURNEY[n : n + 20]) for n in range(0, 100, 20)]
    assert sums == sorted(sums)


@pytest.mark.parametrize("first", [FIRST_DAY, date(2026, 12, 1), date(2049, 9, 1)])
def test_no_table_comes_twice_in_a_year_and_each_day_grows_harder(first):
    year = days(first, 366)
    assert len({each.text for each in year + JOURNEY}) == len(year) + len(JOURNEY)
    assert all(a.par < b.par < c.par for a, b, c in zip(*[iter(year)] * 3, strict=True))


def test_ids_and_dates_never_change():
    files = ("journey.txt", "challenges.txt", "daily-challenges.txt")
    shipped = b"".join(asset(name).read_bytes() for name in files)
    later = "".join(each.as_row() for each in of_the_day(date(2031, 3, 9)))
    assert sha256(shipped + later.encode()).hexdigest()[:16] == "07ccfd1da2aaf854"


def test_an_id_finds_its_challenge_and_a_table_its_id():
    today = date(2061, 5, 5)
    for each in (JOURNEY[7], *of_the_day(today), *of_the_day(today - timedelta(DAYS_IN_A_ROUND))):
        assert challenges.find(each.id) == each
        assert challenges.id_of_table(each.text, today) == each.id
    for id_ in ("2025-12-31-1", "2026-02-30-1", "2026-02-03-4", "20260203-1", "", "-1"):
        assert challenges.find(id_) is None


def test_a_sample_of_pars_is_proved_again_by_trying_every_move():
    rng, every = Random(1), JOURNEY + days(date(2027, 3, 1), 30)
    short = [each for each in every if each.par < 6]
    sample = [*rng.sample(short, 16), *rng.sample([e for e in every if e.par in (6, 7, 8)], 3)]
    assert {each.goal.name for each in sample} == set(GOALS)
    assert [(each.id, fault) for each in sample for fault in par.faults(each)] == []


def test_the_proof_sees_a_line_that_is_too_short_or_too_long():
    challenge = next(filter(longer_way, JOURNEY))
    for line in (challenge.line[:-1], longer_way(challenge)):
        assert list(par.faults(challenge._replace(line=line)))


@pytest.mark.parametrize("goal", GOALS)
def test_the_search_is_exact_from_wherever_the_player_wanders(goal):
    rng = Random(goal)
    for challenge in rng.sample([e for e in JOURNEY if e.goal.name == goal and e.par < 5], 3):
        game = challenge.game.play(rng.choice(challenge.game.position.legal_moves()))
        way, start = shortest_way(game, challenge.goal), tallies(game)[-1]
        if way.moves:
            end = tallies(game.play(*way.moves))[-1]
            assert par.holds(challenge.goal, end.position, end.score)
        assert not par.is_within(start, challenge.goal, min(5, len(way.moves or range(6)) - 1))


def test_a_search_that_is_stopped_proves_nothing():
    way = shortest_way(JOURNEY[-1].game, JOURNEY[-1].goal, lambda: True)
    assert way.moves is None and not way.impossible


def test_stars_go_by_moves_over_par_and_help():
    assert [challenge_stars(5, moves, False) for moves in (5, 6, 7, 8)] == [3, 2, 2, 1]
    assert challenge_stars(5, 5, True) == 1


def test_trying_again_is_free_and_the_best_stars_stay(session):
    challenge = next(filter(longer_way, JOURNEY))
    controller = begin(session, "challenge", challenge.id)
    for line, best in ((longer_way(challenge), 2), (challenge.line, 3), (longer_way(challenge), 3)):
        controller.do(Command.RESTART)
        play(controller, *line)
        assert controller.mode.result and stars(session, challenge) == best
    assert not session.store.under_way() and session.store.history_count(None, None) == 0


def test_hints_lead_the_shortest_way_from_anywhere_and_leave_one_star_for_good(start_session):
    challenge = next(filter(longer_way, JOURNEY))
    detour = longer_way(challenge)
    with start_session(verdict="always") as session:
        controller = begin(session, "challenge", challenge.id)
        controller.do(detour[0])
        while not controller.mode.result:
            controller.do(Command.HINT)
            settle(session, controller)
            controller.do(Command.HINT)
        assert controller.game.cursor == len(detour) and stars(session, challenge) == 1
    with start_session() as session:
        play(begin(session, "challenge", challenge.id), *challenge.line)
        assert stars(session, challenge) == 1


@pytest.mark.parametrize(("wander", "earned"), [(way_astray, 3), (longer_way, 1)])
def test_a_hint_asked_during_the_search_costs_stars_only_if_it_shows_a_move(
    start_session, wander, earned
):
    challenge = next(filter(wander, JOURNEY[25:]))
    moves = wander(challenge)
    with start_session() as session:
        controller = begin(session, "challenge", challenge.id)
        play(controller, *(moves if wander is way_astray else moves[:1]), Command.HINT)
        assert controller.mode.wants_hint and not controller.suggestion
        settle(session, controller)
        assert bool(controller.suggestion) == (earned == 1)
        play(controller, Command.RESTART, *challenge.line)
        assert stars(session, challenge) == earned


def test_a_goal_out_of_reach_is_said_unasked_and_costs_nothing(player):
    challenge = next(filter(way_astray, JOURNEY[25:]))
    go_to(player, f"challenge:{challenge.id}")
    for move in way_astray(challenge):
        player.drag_move(move)
    player.until(lambda: "can no longer be reached" in player.words)
    player.key("h")
    player.key("return")
    assert "no longer" not in player.words
    player.table.do(Command.RESTART)
    for move in challenge.line:
        player.drag_move(move)
    assert "That is par" in player.words and stars(player.session, challenge) == 3


@pytest.mark.parametrize(("asks", "earned"), [(False, 3), (True, 1)])
def test_a_copy_may_be_played_on_but_help_with_it_costs_the_stars(player, asks, earned):
    challenge = of_the_day(NOON.date())[0]
    go_to(player, f"challenge:{challenge.id}")
    player.table.play(challenge.line[0])
    player.key("c", pygame.KMOD_LCTRL)
    player.key("v", pygame.KMOD_LCTRL)
    assert "Practice" in player.words
    player.table.play(challenge.line[1])
    if asks:
        player.key("h")
    go_to(player, f"challenge:{challenge.id}")
    for move in challenge.line:
        player.table.play(move)
    assert stars(player.session, challenge) == earned


def test_the_goal_is_marked_on_the_cards_and_the_moves_are_counted(player):
    challenge = first_challenge("free")
    go_to(player, f"challenge:{challenge.id}")
    player.drag_move(challenge.line[0])
    card = challenge.goal.target
    assert {card, card.home} <= set(player.table.marks().cards)
    assert f"Free the {card_label(card)}" in player.words
    assert player.find("moves").value == f"1, against a par of {challenge.par}"


def test_a_days_challenges_lead_to_each_other_and_then_back(player):
    go_to(player, f"challenge:{challenges.daily_ids(NOON.date())[0]}")
    for challenge in of_the_day(NOON.date()):
        for move in challenge.line:
            player.table.play(move)
        assert stars(player.session, challenge) == 3
        player.key("return")
    assert player.scene == "MenuScene"
