"""The pages of the help."""

from game.coach.knot import knot_tied_by
from game.coach.patterns import Pattern, pattern_of
from game.rules import SCORPION, VARIANTS, Card, Game, Move, Position
from game.rules.cards import BY_NAME
from game.scenes.help import topics
from game.solver import solve


def test_the_help_pictures_a_real_knot_and_the_move_that_avoids_it():
    def cards(names):
        return tuple(BY_NAME[name.lstrip("*")] for name in names.split())

    def run(suit, high, low):
        return tuple(Card(rank, suit) for rank in range(high, low - 1, -1))

    pictured = tuple(map(cards, topics.TYING))
    others = (run("H", 13, 7), run("H", 2, 1), *(run(suit, 13, 1) for suit in "CDS"))
    start = Game.set_out(Position(SCORPION, pictured + others, (0,) * 7, ()))
    knot = knot_tied_by(start.position.view(), Move(BY_NAME["3H"], 1))
    assert (set(knot.cards), pattern_of(knot)) == (set(cards("4H 5H 6H")), Pattern.CARRIED_HOME)
    assert set(map(cards, topics.AVOIDING)) == set(pictured)
    assert solve(start.play(Move(BY_NAME["4H"], 0)).position).verdict == "winnable"


def test_the_arrows_turn_every_page_of_the_help(player):
    player.key("f1")
    titles = [page.label for page in player.find("page").parts]
    for title in titles:
        assert player.find("page").value == title
        player.key("down")
    assert {variant.title for variant in VARIANTS.values()} < set(titles)
