from game.store import Settings, Store
from tests.support.desktop import until
from tests.window.support import DEAL, SMALL, WINNER


def test_a_small_change_reaches_the_screen_and_leaves_no_trace(desktop, launch, data_folder):
    with Store.open(data_folder) as store:
        store.save_settings(Settings(animation="none", sound=False, clock="never"))
    desktop.point((0, 0))
    live, start = launch(*DEAL, *SMALL), WINNER.at(0)
    card, _home = live.places(start, WINNER.moves[0])
    felt = live.area.right - 20, live.area.bottom - 10
    before = live.screenshot()
    desktop.point(card)
    until(lambda: live.shows_other_than(before), "the card to be marked")
    desktop.point(felt)
    until(lambda: not live.shows_other_than(before), "the marks to go")
