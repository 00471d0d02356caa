"""The installed command on a real AT-SPI bus."""

from game.i18n.cards import move_words, spoken_card
from tests.window.support import DEAL, SMALL, WINNER, keys_for
from tests.window.unsighted import FORGIVING_DEAL, win_unsighted


def test_a_deal_is_found_and_won_by_what_the_tree_says(desktop, launch, data_folder):
    attempt, announced = win_unsighted(desktop, launch, data_folder)
    assert (attempt.game.number, attempt.result, attempt.assisted) == (FORGIVING_DEAL, "won", False)
    first = move_words(attempt.game.moves[0], spoken_card)
    assert any(words.startswith(first) for words in announced)
    assert sum("Turned up" in words for words in set(announced)) == 12
    assert any("This game is won" in words for words in announced)


def test_the_game_plays_where_the_library_cannot_load(desktop, launch, tmp_path):
    tried = tmp_path / "tried"
    (tmp_path / "accesskit.py").write_text(f"open({str(tried)!r}, 'w')\nraise ImportError")
    path = f"{tmp_path}:{desktop.env.get('PYTHONPATH', '')}".rstrip(":")
    live = launch(*DEAL, *SMALL, env={"PYTHONPATH": path})
    desktop.keys("l", *keys_for(WINNER.at(2)))
    live.saved(WINNER.at(2))
    assert live.quit() == 0
    assert tried.exists()
