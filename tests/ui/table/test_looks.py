import pygame
import pytest
from pygame import FRect

from game.rules import VARIANTS, parse_game
from game.ui.kit.art.theme import THEMES
from game.ui.kit.canvas import Canvas
from game.ui.table.layout import Grid, Layout
from tests.support.known import TALL
from tests.support.monkey import Monkey

LEGIBLE_CAP = 11


@pytest.mark.parametrize("name", ["settings", "stats", "today", "new-deal"])
def test_tab_reaches_every_control_and_the_focus_shows(player, name):
    player.press(name)
    player.settle()
    scene, pictures = player.app.scene, {}
    usable = {widget.id for widget in scene.controls if widget.enabled}
    for _ in usable:
        player.key("tab")
        pictures[scene.focus] = pygame.image.tobytes(player.app.window.surface, "RGB")
    assert set(pictures) == usable
    assert len(set(pictures.values())) == len(usable)


def index_shows(player, card):
    """Whether the window holds every solid pixel of the card's index, at a legible size."""
    board, surface = player.table.board, player.app.window.surface
    slot = board.layout.slots[card]
    index, strip = board.deck.index(card, slot.strip), board.layout.index_rect(card)
    solid = pygame.mask.from_surface(index, 250)
    area = index.get_rect(topleft=(strip.x, strip.y + (strip.h - index.height) // 2))
    inked = pygame.mask.from_threshold(surface.subsurface(area), board.deck.ink(card), (90,) * 3)
    legible = board.deck.rank_height(slot.strip) >= LEGIBLE_CAP
    return legible and solid.overlap_area(inked, (0, 0)) >= 0.98 * solid.count() > 0


@pytest.mark.parametrize(
    ("size", "readable_up_to", "calm"),
    [
        ((800, 540), 26, True),
        ((800, 600), 26, False),
        ((1366, 768), 38, True),
        ((1920, 1080), 48, False),
        ((3840, 2160), 48, False),
    ],
)
def test_every_card_of_a_tall_column_can_be_read_and_picked(launch, size, readable_up_to, calm):
    with launch(size, animation="none", mark_partners=False, calm=calm) as player:
        for case in TALL:
            player.open(case["game"])
            player.hover((5, 5))
            position, board = player.table.position, player.table.board
            cards = max(map(position.face_up, range(7)), key=len)
            for card in cards:
                if case["tallest"] > readable_up_to:
                    player.hover(player.card(card))
                assert index_shows(player, card), (case["tallest"], card)
                assert board.card_at(player.card(card)) == card


def test_the_cursor_spreads_a_crowded_column_too(launch):
    with launch(animation="none") as player:
        player.open(TALL[-1]["game"])
        player.key("end")
        for card in reversed(player.table.position.face_up(6)):
            assert player.table.keys.card == card
            assert player.table.board.layout.slots[card].strip >= 16
            player.key("up")


def test_face_down_cards_are_squeezed_first_then_the_insides_of_runs():
    position = parse_game(TALL[3]["game"]).position
    column = max(range(7), key=lambda n: len(position.columns[n]))
    cards = position.columns[column]
    inside = [
        card
        for row, card in enumerate(cards)
        if position.is_joined(column, row) and position.is_joined(column, row + 1)
    ]
    loose = [card for card in position.face_up(column)[:-1] if card not in inside]
    kinds = {"down": cards[: position.hidden[column]], "inside": inside, "loose": loose}
    canvas, order = Canvas((960, 720), THEMES["emerald"], True, False), []
    for height in range(2400, 700, -5):
        grid = Grid.fit(canvas, position, FRect(0, 0, 1000, height))
        slots, band = Layout(position, grid).slots, grid.deck.band
        full = {"down": int(grid.width * 0.08), "inside": band, "loose": band}
        squeezed = [k for k in kinds if max(slots[card].strip for card in kinds[k]) < full[k]]
        order += [kind for kind in squeezed if kind not in order]
    assert order == ["down", "inside", "loose"]


def test_a_monkey_breaks_nothing(player):
    monkey = Monkey(player, seed=1)
    for name in VARIANTS:
        player.open(f"{name} 5")
        monkey.run(1000)
    assert monkey.scenes["TableScene"] > 300
    assert len(monkey.scenes) >= 6
    assert len(monkey.variants) >= 3


def test_a_drag_on_a_screen_that_grew_to_4k_draws_no_card_again(player, monkeypatch):
    player.open(TALL[-1]["game"])
    player.app.window.native.size = 3840, 2160
    player.app.change(animation="none")
    player.frame()
    player.drag(player.card(player.table.position.columns[6][-20]), (500, 100), drop=False)
    drawn = []
    monkeypatch.setattr("game.ui.kit.art.deck.card_face", lambda *card: drawn.append(card))
    player.hover((510, 100))
    assert player.table.board.motion.held
    assert not drawn


def test_a_setting_changed_in_a_dialog_shows_in_the_scene_beneath(player):
    player.press("style", "arcade")
    player.press("new-deal")
    player.press("by-number")
    player.press("variant", "wasp")
    assert player.app.stack[0].find("variant").value == "Wasp"
    Monkey(player, seed=0).check()


def test_two_changes_of_mode_in_one_frame_leave_the_window_painted(player):
    for _ in range(2):
        player.post(pygame.KEYDOWN, key=pygame.K_f, mod=0, scancode=0, unicode="")
    player.frame()
    assert player.app.window.surface.get_at((5, 5))[:3] != (0, 0, 0)
