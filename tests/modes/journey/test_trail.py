"""The map, the order of its steps, and the whole deals that end its lands."""

from random import Random

import pygame
import pytest

from game.coach.choices import choices
from game.coach.knot import knot_tied_by
from game.modes.journey import challenges, library, trail
from game.modes.journey.exercise import DEALS, exercise_of
from game.modes.journey.lessons import LESSONS
from game.modes.journey.tips import tip_for
from game.play.commands import Command
from game.rules import Game, format_game
from game.solver import catalogue, solve
from game.store import ProgressKind
from tests.support.journey import begin, go_to, walk
from tests.support.sessions import NOON, play, settle

STEPS = list(trail.places())
COACHED = exercise_of(trail.steps_of(1)[-1]).start
WIN = solve(COACHED.position).line


def step_on(player):
    return player.table.controller.mode.step


def test_the_steps_are_mixed_and_each_land_teaches_its_pattern_and_ends_in_a_deal():
    assert 145 <= len(STEPS) <= 160
    assert all(len({step.kind for step in STEPS[n : n + 3]}) > 1 for n in range(len(STEPS) - 2))
    for kind, ids in (("lesson", LESSONS), ("challenge", challenges.of_the_journey())):
        assert [step.id for step in STEPS if step.kind == kind] == list(ids)
    assert [trail.steps_of(land)[-1].id for land in trail.PATTERNS] == list(DEALS)
    for land, pattern in trail.PATTERNS.items():
        ids = [step.id for step in trail.steps_of(land) if step.kind == "puzzle"]
        patterns = [library.puzzles()[id_].pattern for id_ in ids]
        assert patterns.count(pattern) >= len(patterns) / 2
        assert set(patterns) <= {trail.PATTERNS[each + 1] for each in range(land)}


def test_no_variant_or_stock_comes_before_its_lesson():
    taught = {"scorpion"}
    for step in STEPS:
        taught.add(step.id)
        position = exercise_of(step).start.position
        assert position.variant.name in taught and (not position.stock or "stock" in taught)


def test_every_puzzle_is_on_the_map_or_under_its_pattern():
    others = [step for pattern in trail.PATTERNS.values() for step in trail.other_puzzles(pattern)]
    ids = [step.id for step in STEPS + others if step.kind == "puzzle"]
    assert sorted(ids) == sorted(library.puzzles())


def test_the_map_leads_on_by_one_key_and_a_skipped_step_waits(player):
    player.press("journey")
    player.key("return")
    assert step_on(player) == STEPS[0]
    player.key("n")
    assert step_on(player) == STEPS[1]
    for move in challenges.find(STEPS[1].id).line:
        player.drag_move(move)
    player.key("escape")
    assert [player.find(str(step)).value for step in STEPS[:2]] == [
        "Not done",
        "Done, 3 of 3 stars",
    ]
    player.key("n")
    assert step_on(player) == STEPS[2]
    figures = trail.figures(player.session.store.progress)
    assert (figures.done, figures.stars, figures.at_par) == (1, 3, 1)
    assert trail.JourneyProgress(player.session.store.progress).next_step() == STEPS[2]


def test_any_stone_can_be_opened_and_looking_at_it_loses_no_place(player):
    player.press("journey")
    player.press("land-4")
    player.key(pygame.K_PAGEDOWN)
    player.press(str(STEPS[-2]))
    assert step_on(player) == STEPS[-2]
    player.key("escape")
    player.press("next")
    assert step_on(player) == STEPS[0]


def test_when_every_step_is_done_the_map_says_so(player):
    walk(player.session, len(STEPS))
    go_to(player, "next")
    assert "Every step is done" in player.words
    figures = trail.figures(player.session.store.progress)
    assert (
        figures.lands_done,
        trail.JourneyProgress(player.session.store.progress).next_step(),
    ) == (
        5,
        None,
    )


@pytest.mark.parametrize("id", DEALS)
def test_each_whole_deal_can_be_won_for_three_stars_and_is_no_listed_deal(session, id):
    controller = begin(session, "deal", id)
    play(controller, *solve(controller.position).line)
    assert controller.mode.standing.stars == 3 and catalogue.level_of(*DEALS[id]) is None
    assert not begin(session, "deal", id).game.moves


def test_a_whole_deal_resumes_with_its_help_and_its_undone_moves(start_session):
    with start_session() as session:
        controller = begin(session, "deal", "dunes")
        play(controller, *WIN[:6])
        controller.do(Command.UNDO)
        controller.do(Command.HINT)
    with start_session() as session:
        controller = begin(session, "deal", "dunes")
        assert (controller.game.moves, controller.mode.undone) == (WIN[:5], (WIN[:6],))
        play(controller, *WIN[5:])
        settle(session, controller)
        assert controller.mode.standing.stars == 1


def test_a_review_just_before_the_last_move_of_a_whole_deal_is_help(session):
    controller = begin(session, "deal", "dunes")
    play(controller, *WIN[:-1])
    session.give_help(controller.game)
    play(controller, WIN[-1])
    assert controller.mode.result.stars == 1


def test_the_coach_warns_of_a_knot_and_tying_it_anyway_costs_the_third_star(session):
    controller, rng = begin(session, "deal", "dunes"), Random(2)
    while "ties a knot" not in tip_for(controller.game).headline:
        moves = choices(controller.position)
        play(controller, rng.choice([move for move in moves if move.card] or moves))
    view = controller.position.view()
    play(controller, next(m for m in choices(controller.position) if knot_tied_by(view, m)))
    assert tip_for(controller.game).offers_undo
    controller.do(Command.UNDO)
    play(controller, *solve(controller.position).line)
    settle(session, controller)
    assert controller.mode.standing.stars == 2


def test_damaged_moves_start_the_deal_again(session):
    session.store.progress.save_moves(ProgressKind.DEAL, "dunes", NOON, "AS-1 nonsense")
    assert begin(session, "deal", "dunes").game == COACHED


def test_a_copy_from_the_middle_of_a_whole_deal_asks_first_and_counts_as_help(player):
    go_to(player, "deal:dunes")
    for move in WIN[:4]:
        player.table.play(move)
    player.paste(format_game(Game.set_out(player.table.position)))
    player.press("confirm")
    player.key("h")
    assert player.session.store.progress.of(ProgressKind.DEAL, "dunes").helped


def test_the_coached_deal_tells_what_a_hint_costs_and_leads_to_the_next_land(launch):
    with launch(animation="none") as player:
        go_to(player, "deal:dunes")
        heard = set()
        for move in WIN:
            heard.add(player.find("message-detail").label)
            player.table.play(move)
        assert any("with a hint this win earns one star" in each for each in heard)
        player.key("return")
        assert player.find(str(trail.steps_of(2)[0])) and player.app.scene.focus == "next"
