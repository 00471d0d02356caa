from game.ui import routes


def test_the_language_changes_in_mid_game_and_is_remembered(launch):
    with launch() as player:
        player.open("scorpion 5 6S-6")
        player.app.open(routes.OpenSettings())
        player.settle()
        player.press("page", "language")
        player.press("language-de")
        assert "Optionen" in player.words
        player.key("escape")
        player.settle()
        assert "Talon" in player.words
    with launch() as player:
        assert "Talon" in player.words


def test_about_says_how_the_translations_were_made_and_how_to_correct_one(player):
    player.app.open(routes.About())
    player.settle()
    assert "model-translated" in player.words
    assert "docs/languages.md" in player.words
