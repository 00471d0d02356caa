import pytest

from game.modes.sting import ledger
from game.modes.sting.charms import CHARMS, idle_charms
from game.modes.sting.standing import MOST_LIVES, Deed, OnBoard, Standing
from game.modes.sting.twists import TWISTS
from game.rules.cards import BY_NAME

PLAIN = Deed(BY_NAME["5C"], points=50, homes=1, thought=3.0)


def holding(*charms, **standing):
    run = Standing()
    for charm in charms:
        run = ledger.took(run, charm).standing
    return run._replace(**standing)


# What a move of 50 points scores with the charm, where the deed and the run are as given.
SCORES = [
    ("ruby", {"card": BY_NAME["5H"]}, {}, 200),
    ("crown", {"card": BY_NAME["JC"]}, {}, 200),
    ("beetle", {"carried": 5}, {}, 125),
    ("twins", {}, {"board": OnBoard(last_card=BY_NAME["9C"])}, 150),
    ("broom", {}, {"board": OnBoard(emptied=5)}, 100),
    ("pearl", {}, {"suits": 10}, 100),
    ("dice", {}, {"board": OnBoard(moves=5)}, 200),
    ("comet", {"links": True}, {"chain": 6}, 2400),
    ("ember", {}, {"lives": 1}, 100),
    ("hare", {"thought": 1.9}, {}, 150),
    ("thorn", {}, {"stings": 5}, 150),
]


@pytest.mark.parametrize(("charm", "deed", "run", "points"), SCORES)
def test_a_charm_fires_when_its_line_says_and_not_on_a_plain_move(charm, deed, run, points):
    change = ledger.moved(holding(charm, **run), PLAIN._replace(**deed))
    assert (change.points, [firing.id for firing in change.firings]) == (points, [charm])
    assert ledger.moved(holding(charm), PLAIN)[1:] == ledger.moved(Standing(), PLAIN)[1:]


def test_points_are_added_before_the_multipliers_and_the_prism_counts_the_others():
    run = holding("prism", "candle", "beetle", "ruby", chain=2)
    change = ledger.moved(run, PLAIN._replace(card=BY_NAME["5H"], carried=5, links=True))
    # The chain's 4, the Ruby's 4, the Candle's 2 and the Prism's 1.6 come to 51.2.
    assert (change.times, change.points) == (52, (50 + 75) * 52)


def test_a_move_that_earns_nothing_fires_nothing_so_it_cannot_be_farmed():
    change = ledger.moved(holding(*CHARMS), Deed(BY_NAME["KH"], carried=9, thought=0.1))
    assert change[1:] == (0, 1, 0, 0, ())


def test_silk_saves_a_chain_four_times_a_board():
    run, chains = holding("silk", chain=4), []
    for _ in range(5):
        run = ledger.moved(run, PLAIN).standing
        chains.append(run.chain)
    assert (chains, idle_charms(run, False, 0)) == ([4, 4, 4, 4, 1], {"silk"})


def test_the_hermit_pays_only_for_the_start_of_a_chain():
    first = ledger.moved(holding("hermit"), PLAIN)
    assert (first.points, ledger.moved(first.standing, PLAIN._replace(links=True)).points) == (
        600,
        100,
    )


def test_a_sting_breaks_the_glass_and_the_owl_warns_once_a_board():
    warned = ledger.blundered(holding("owl", "glass", chain=3)).standing
    assert (warned.lives, warned.chain, warned.seconds) == (3, 3, Standing().seconds - 75)
    assert ledger.moved(warned, PLAIN).points == 150  # 2.5 is rounded up
    stung = ledger.blundered(warned).standing
    assert (stung.lives, stung.chain, ledger.moved(stung, PLAIN).points) == (2, 0, 50)
    assert ledger.blundered(ledger.cleared(stung).standing).standing.lives == 2


def test_no_price_ends_a_run():
    assert ledger.took(Standing(lives=1), "fang").standing.lives == 1
    assert ledger.took(Standing(), "fang").standing.lives == 2
    assert ledger.blundered(holding("owl", seconds=7)).standing.seconds == 5
    assert ledger.blundered(holding("owl", seconds=2)).standing.seconds == 2
    assert ledger.timed_out(holding("phoenix", lives=1)).standing.seconds == 0
    assert ledger.timed_out(holding("phoenix")).standing[1:3] == (2, 180)


def test_the_scales_trade_seconds_for_points_and_the_chest_multiplies_them():
    plain, traded = (
        ledger.cleared(holding(*held, seconds=130)) for held in ((), ("scales", "chest"))
    )
    assert (traded.points, traded.seconds) == ((plain.points + 40_000) * 5, plain.seconds - 10)


def test_lives_are_given_up_to_five_and_never_after_the_win():
    twist, suit = OnBoard(twist="veil"), PLAIN._replace(finished="C")
    assert ledger.moved(holding("lotus", "scarab", board=twist), suit).standing.lives == 5
    for run in ({"lives": MOST_LIVES}, {"stage": 11}, {"board": twist._replace(finished="H")}):
        assert not ledger.moved(holding("lotus", **{"board": twist} | run), suit).firings


def test_charms_and_the_wasp_set_the_pace_of_the_clock():
    run = holding("candle", "tortoise", seconds=100, board=OnBoard(twist="wasp"))
    assert ledger.waited(run, 10).seconds == pytest.approx(100 - 10 * 1.1 * 0.75 * 1.5)


def test_the_procession_pays_for_suits_in_their_turn_until_one_is_not():
    run, paid = Standing(board=OnBoard("procession", "HSCD")), []
    for suit in "HCSD":
        change = ledger.moved(run, PLAIN._replace(finished=suit))
        run, paid = change.standing, [*paid, change.points]
    assert paid == [250, 50, 50, 50]


def test_there_are_enough_charms_and_twists_and_no_id_means_two_things():
    assert len(CHARMS) >= 18 and len(TWISTS) >= 6 and not CHARMS.keys() & TWISTS.keys()
