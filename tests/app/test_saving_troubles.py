"""What the player is told when the data cannot be read or written."""

from game.store.files import FILE_NAME
from tests.support.plays import DEAL


def test_a_damaged_file_is_announced_and_the_game_plays_on(launch, data_folder):
    with launch() as player:
        player.open(DEAL + " TS-4")
    (data_folder / FILE_NAME).write_bytes(b"scrambled" * 999)
    with launch() as player:
        player.until(lambda: "damaged" in player.words)
        player.open("scorpion 5 6S-6")
        assert player.session.store.current().game.cursor == 1


def test_with_nowhere_to_save_it_says_so_and_plays_on(launch, data_folder):
    data_folder.write_text("a file where the folder should be")
    with launch() as player:
        player.open(DEAL + " TS-4")
        assert "Not saving" in player.words
