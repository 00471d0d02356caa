import pygame
import pytest

from game.i18n.formats import number_words
from game.rules import format_game
from game.rules.score import AwardKind, tallies
from tests.support.plays import WON_GAME, win

TALLIES = tallies(WON_GAME)


@pytest.fixture
def heard(monkeypatch):
    sounds = []
    play = lambda _, name, step=0: sounds.append((name, step))  # noqa: E731
    monkeypatch.setattr("game.app.sound.Sounds.play", play)
    return sounds


def about_to(player, wanted):
    """Opens the won game just before the first move whose scoring is wanted."""
    number = next(n for n, tally in enumerate(TALLIES) if wanted(tally.last))
    player.open(format_game(WON_GAME.at(number - 1)))
    player.settle()
    return number


def is_as_if_drawn_afresh(player):
    app = player.app
    shown = pygame.image.tobytes(app.window.surface, "RGB")
    player.post(pygame.WINDOWEXPOSED)
    player.frame(0)
    return shown == pygame.image.tobytes(app.window.surface, "RGB")


def test_the_score_waits_for_its_points_then_counts_up_and_rests(player):
    number = about_to(player, lambda scoring: scoring.chain == 3)
    before, after = TALLIES[number - 1].score, TALLIES[number].score
    meter, counted = player.table.board.meter, []
    player.drag_move(WON_GAME.moves[number - 1])
    while player.app.animating:
        counted.append(meter.shown)
        player.frame(1 / 20)
        assert is_as_if_drawn_afresh(player)
    assert counted[:8] == [before] * 8
    assert counted == sorted(counted)
    assert len(set(counted)) > 3
    assert number_words(after) in player.words
    assert player.find("chain").value == "×4"


def test_a_chain_rises_in_pitch(player, heard):
    number = about_to(player, lambda scoring: scoring.chain == 4)
    for _ in range(3):
        player.key("u")
    heard.clear()
    for move in WON_GAME.moves[number - 4 : number]:
        player.table.play(move)
    pitches = [step for name, step in heard if name == "chain"]
    assert len(pitches) == 3
    assert pitches[0] < pitches[1] < pitches[2]


@pytest.mark.parametrize("settings", [{}, {"reduced_motion": True}], ids=["lively", "calm"])
@pytest.mark.parametrize(
    ("kind", "sound"),
    [(AwardKind.TURN, "reveal"), (AwardKind.COLUMN, "column"), (AwardKind.SUIT, "suit")],
)
def test_each_feat_has_a_moment_and_reduced_motion_calms_it(launch, heard, settings, kind, sound):
    with launch(**settings) as player:
        number = about_to(
            player, lambda scoring: scoring.awards and scoring.awards[-1].kind is kind
        )
        heard.clear()
        player.table.play(WON_GAME.moves[number - 1])
        board = player.table.board
        assert bool(board.sparks) != bool(settings)
        assert (board.meter.shown == TALLIES[number].score) == bool(settings)
        player.settle()
        assert (sound, 0) in heard


def test_undo_in_mid_flight_and_redo_earn_nothing(player):
    number = about_to(player, lambda scoring: scoring.chain == 2)
    board = player.table.board
    player.table.play(WON_GAME.moves[number - 1])
    player.wait(0.4)
    player.key("u")
    assert (board.meter.shown, bool(board.effects)) == (TALLIES[number - 1].score, False)
    player.key("r")
    assert (board.meter.shown, bool(board.effects)) == (TALLIES[number].score, False)


def test_however_fast_the_moves_the_table_lights_up_at_most_three_times_a_second(player):
    player.open(format_game(WON_GAME.at(0)))
    moments, lit = player.table.presenter.effects, []
    moments._glow = moments._beam = lambda *_: lit.append(player.app.time)
    for move in WON_GAME.moves[:30]:
        player.table.play(move)
        player.frame(0.1)
    times = sorted(set(lit))
    assert len(times) > 4
    assert all(later - earlier > 1 for earlier, later in zip(times, times[3:], strict=False))


def test_the_quiet_game_shows_no_score_chain_or_clock(launch, heard):
    with launch(calm=True) as player:
        number = about_to(player, lambda scoring: scoring.chain == 2 and len(scoring.awards) == 1)
        heard.clear()
        player.table.play(WON_GAME.moves[number - 1])
        assert not any(map(player.table.find, ("score", "chain", "clock")))
        assert not (player.table.board.effects or player.table.board.sparks)
        assert heard == [("place", 0)]


def test_playing_again_shows_the_score_to_beat_and_marks_passing_it(launch, heard):
    with launch() as player:
        win(player)
        player.open(format_game(WON_GAME.at(0)))
        assert number_words(TALLIES[-1].score) in player.words
        player.table.controller.mode.to_beat = TALLIES[2].score
        for number, move in enumerate(WON_GAME.moves[:4], 1):
            heard.clear()
            player.table.play(move)
            player.settle()
            assert (("trophy", 0) in heard) == (number == 3)


def test_the_panel_has_five_buttons_with_tips_and_marks_those_that_help(player):
    player.open(format_game(WON_GAME.at(2)))
    buttons = [widget for widget in player.table.controls if widget.id != "stock"]
    assert [button.id for button in buttons] == ["undo", "redo", "hint", "verdict", "more"]
    player.settle()
    for button in buttons:
        player.hover(button.rect.center)
        assert button.label in player.words
        assert ("Marks this deal" in player.words) == (button.id in ("hint", "verdict"))
    player.press("more")
    assert [widget.id for widget in player.app.scene.controls if widget.helps] == ["review"]
    player.key("s")
    assert player.table.controller.game.cursor == 0
