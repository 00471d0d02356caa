"""What a screen reader is sent, hears and can do."""

import random
import re

import pytest
from accesskit import Action, Role, Toggled

from game.app.reader import guide, wire
from game.i18n.cards import spoken_card
from game.i18n.speech import once_each, spoken
from game.modes.journey import library
from game.modes.journey.puzzle import Task
from game.rules import VARIANTS, Game, parse_game
from game.rules.cards import PACK
from game.ui import routes
from tests.support.listening import Listener
from tests.support.sample_games import KNOTTED, WON
from tests.support.tour.sting import RUN, blunder, mode_of

DEAL = "scorpion 5"


@pytest.fixture
def player(launch):
    with launch(animation="none", draws=False) as driver:
        yield driver


@pytest.fixture
def reader(player):
    return Listener(player)


@pytest.mark.parametrize(
    ("written", "said"),
    [
        (
            "9♥ uncovers the 10♠ for the A♣.",
            "9 of hearts uncovers the 10 of spades for the ace of clubs.",
        ),
        ("Why not Q♦?", "Why not queen of diamonds?"),
        ("1:32  ·  50 moves", "1:32, 50 moves"),
        ("Win a game. · Earned", "Win a game. Earned"),
        ("all ♠\nand\0more", "all Spades and more"),
    ],
)
def test_written_words_are_turned_into_spoken_ones(written, said):
    assert spoken(written) == said


def test_a_sentence_is_said_once():
    assert once_each("Stung!", "A knot. Try again", "", "A knot.") == "Stung! A knot. Try again."


def test_a_card_says_what_it_is_what_lies_on_it_and_where_it_can_go(player, reader):
    player.open(DEAL)
    position = player.table.position
    for column in range(7):
        names, cards = reader.column(column + 1), position.face_up(column)
        assert names[: -len(cards)] == ["3 face-down cards"] * (column < 4)
        for name, card in zip(names[-len(cards) :], cards, strict=True):
            targets = [m.column + 1 for m in position.legal_moves() if m.card == card]
            assert name.startswith(f"{spoken_card(card)}, ")
            assert [int(n) for n in re.findall(r"can go to column (\d)", name)] == targets
            load = position.pile(card)[1:]
            assert (f"under {spoken_card(load[0])}" if load else "nothing on it") in name


@pytest.mark.parametrize("variant", VARIANTS)
def test_shuffling_the_hidden_cards_changes_nothing_that_is_sent_or_said(player, reader, variant):
    def told(position):
        player.app.open(routes.OpenGame(Game.set_out(position), practice=True))
        player.frame(0)
        readings = [reader.key(key) for key in ("l", "t", *("c", "right") * 11)]
        nodes = reader.tree.children[0].children
        return readings, nodes

    position = parse_game(f"{variant} 7").position
    unseen = list(position.view().unseen)
    random.Random(1).shuffle(unseen)
    other = position.view().filled(unseen)
    assert other != position
    readings, nodes = told(position)
    assert (readings, nodes) == told(other)
    for card in unseen:
        assert not any(name.startswith(spoken_card(card)) for name in reader.names)


def test_a_click_plays_and_the_move_its_turned_card_and_its_points_are_said(player, reader):
    player.open(DEAL)
    unseen, turned = set(player.table.position.view().unseen), None
    while not turned:
        name = next(name for name in reader.names if "can go to" in name)
        reader.take()
        score, said = player.table.controller.score, reader.click(name)
        card, column = player.table.controller.game.moves[-1].card, name.split("column ")[1][0]
        assert said.startswith(f"{spoken_card(card)} to column {column}.")
        assert f"{player.table.controller.score - score} points." in said
        assert reader.focus.label.startswith(spoken_card(card))
        turned = unseen - set(player.table.position.view().unseen)
    assert f"Turned up {spoken_card(*turned)} in column" in said
    assert reader.key("u") == f"Undone: {spoken_card(card)} to column {column}."
    assert reader.key("r").startswith(f"Redone: {spoken_card(card)} to column {column}. Turned up")


def test_the_cursor_is_the_focus_and_the_focus_moves_the_cursor(player, reader):
    player.open(DEAL)
    for key in ("tab", "up", "right", "end"):
        player.key(key)
        assert reader.focus.label.startswith(spoken_card(player.table.keys.card))
    head = player.table.position.columns[6][0]
    reader.ask(Action.FOCUS, reader.find(spoken_card(head)))
    assert player.table.keys.card == head
    player.key("f6")
    assert reader.focus.role == Role.BUTTON


def test_keys_read_out_the_column_and_the_moves_again_and_again(player, reader):
    player.open(DEAL)
    position = player.table.position
    cards = ", ".join(map(spoken_card, position.face_up(0)))
    assert reader.key("c") == f"Column 1: 3 face-down cards, {cards}."
    said = reader.key("l")
    assert said.startswith(f"{len(position.legal_moves())} moves.")
    for move in position.legal_moves()[:-1]:
        assert f"{spoken_card(move.card)} to column {move.column + 1}." in said
    assert said.endswith("Deal the stock (Space).")
    assert reader.key("l") == said
    assert f"Column 7 ends in {spoken_card(position.columns[6][-1])}." in reader.key("t")
    assert not player.table.controller.assisted


@pytest.mark.parametrize("for_orca", [True, False])
def test_words_go_to_orca_on_the_focus_and_to_others_in_a_live_region(
    player, reader, monkeypatch, for_orca
):
    for module in (guide, wire):
        monkeypatch.setattr(module, "FOR_ORCA", for_orca)
    player.open(DEAL)
    sent = []
    for _ in range(2):
        said = reader.key("c")
        live = [(id, node.value) for id, node in reader.nodes.items() if node.live]
        assert [words for _, words in live] == [said] * (not for_orca)
        assert (said in (reader.focus.description or "")) == for_orca
        sent.append((live, reader.focus.description))
    assert sent[0] != sent[1]
    assert reader.toolkit == ("GTK" if for_orca else None)


def test_for_orca_a_renamed_focus_and_the_head_of_a_longer_list_are_new_nodes(
    player, reader, monkeypatch
):
    monkeypatch.setattr(guide, "FOR_ORCA", True)
    player.open(DEAL)
    player.key("up")
    player.key("down")
    first, heads = reader.find("7 of hearts"), reader.heads()
    reader.key("c")
    assert reader.find("7 of hearts") == first
    said = reader.key("space")
    assert reader.find("7 of hearts, no move, under 3 of spades") != first
    assert reader.focus.description.strip() == said
    assert [a != b for a, b in zip(heads, reader.heads(), strict=True)] == [True] * 3 + [False] * 4
    reader.key("return")
    reader.key("escape")
    assert reader.focus.description == (
        "7 of hearts needs the 8 of hearts, which is covered. That card is in column 7."
    )


def test_refusals_toasts_and_hints_are_said(player, reader):
    player.open(DEAL)
    stuck = next(name for name in reader.names if "no move" in name)
    assert "9 of clubs needs the 10 of clubs." in reader.click(stuck)
    assert "selected" in reader.focus.label
    player.key("escape")
    player.key("space")
    assert reader.key("space") == "The stock has already been dealt."
    assert reader.node("Stock").label == "Stock, dealt"
    player.key("u")
    player.key("h")
    said, move = reader.until("Suggested"), player.table.controller.suggestion
    assert f"Suggested: {spoken_card(move.card)} to column {move.column + 1}." in said


def test_a_knot_is_told_in_words_a_link_at_a_time_with_the_way_out(player, reader):
    # The table on show is from before the stock was dealt, and so lacks three of the cards.
    player.open(f"{KNOTTED} stock")
    player.key("w")
    said = reader.until("neither can ever move")
    assert "3 of hearts to column 7, was a blunder." in said
    assert "2 of hearts needs 3 of hearts, which is in the pile" in said
    assert "3 of hearts went onto 4 of hearts" in reader.click("Step by step")
    assert "only if 4 of hearts moves." in reader.click("Next")
    reader.click("Close")
    assert reader.click("Rewind").count("From here it can still be won.") == 1
    assert player.table.controller.game.cursor == 0


def test_a_reserve_card_is_clicked_like_any_other(player, reader):
    games = (parse_game(f"three-blind-mice {number}") for number in range(1, 50))
    game, move = next(
        (game, move)
        for game in games
        for move in game.position.legal_moves()
        if move.card in game.position.reserve
    )
    player.open(f"three-blind-mice {game.number}")
    reader.click(f"{spoken_card(move.card)}, can go to column {move.column + 1}")
    assert player.table.controller.game.moves == (move,)


def test_a_selected_card_is_put_in_an_empty_column(player, reader):
    game = parse_game(WON)
    cursor = next(i for i, m in enumerate(game.moves) if not game.positions[i].columns[m.column])
    move = game.moves[cursor]
    player.app.change(one_click=False)
    player.app.open(routes.OpenGame(game.at(cursor).play(), practice=True))
    player.frame()
    assert reader.column(move.column + 1) == ["empty"]
    said = reader.click(spoken_card(move.card))
    assert reader.focus.label.startswith(f"{spoken_card(move.card)}, selected, can go to column")
    assert said.endswith("Press a column’s number to put it there.")
    reader.click("empty")
    assert player.table.position == game.positions[cursor + 1]


@pytest.mark.parametrize("task", Task)
def test_a_puzzle_shows_its_hidden_cards_and_is_solved_by_trying_the_marked(player, reader, task):
    puzzles = (each for each in library.puzzles().values() if each.task is task)
    puzzle = next(each for each in puzzles if any(each.game.position.hidden))
    player.app.open(routes.OpenMode("journey", f"puzzle:{puzzle.id}"))
    player.frame()
    position, marked = puzzle.game.position, re.search(r"Marked: (.*?)\.", reader.take())[1]
    covered = {c for c in PACK if position.locate(c) and not position.is_face_up(c)}
    shown = {name for name in reader.names if name.startswith("face down")}
    assert shown == {f"face down: {spoken_card(card)}" for card in covered}
    for name in marked.split(", "):
        said = reader.click(name.removesuffix(" (Space)"))
        said += reader.take()
        if "Solved" in said:
            break
        assert "The move was taken back." in said
    assert player.table.controller.mode.result


def test_the_first_sting_run_can_be_untimed_and_a_sting_is_said(player, reader):
    assert "For an untimed run, turn on “No clock, ranked apart”." in reader.click("Sting")
    reader.click("No clock, ranked apart")
    assert reader.node("No clock").toggled == Toggled.TRUE
    assert "3 lives left." in reader.click("Start a run")
    assert mode_of(player).run.untimed
    player.app.open(routes.OpenRun(RUN))
    player.frame()
    blunder(player)
    said = reader.until("2 lives left.")
    assert "Stung!" in said


def test_choices_sliders_and_fields_can_be_set(player, reader):
    reader.click("Settings")
    slider = reader.find("Effects")
    reader.ask(Action.SET_VALUE, slider, 35.0)
    reader.ask(Action.INCREMENT, slider)
    reader.ask(Action.SET_VALUE, slider, float("nan"))
    assert player.session.settings.volume == reader.nodes[slider].numeric_value == 40
    reader.click("Back")
    reader.ask(Action.CLICK, slider)
    reader.click("Play")
    reader.click("Deal by number")
    for number in ("123", "45"):
        reader.ask(Action.SET_VALUE, reader.find("Number"), number)
    assert reader.node("Number").value == "45"
    assert "Deal #45." in reader.click("Play")


def test_a_page_is_read_with_its_values_and_its_captions_are_not_said_twice(player, reader):
    reader.click("Settings")
    assert reader.click("General") == ""
    assert f"Effects, {player.session.settings.volume}." in reader.key("t")
    reader.click("Back")
    said = reader.click("Today")
    assert "Start a streak" in said
    assert "Mon" not in said


def test_the_celebration_has_a_focus_which_leads_to_the_result(launch):
    game = parse_game(WON)
    with launch(draws=False) as player:
        reader = Listener(player)
        player.app.open(routes.OpenGame(game.at(game.cursor - 1).play(), practice=True))
        player.frame()
        player.key("tab")
        assert reader.key("return").endswith("This game is won.")
        player.until(lambda: "You won!" in reader.names, 0.1)
        assert reader.focus.label == "Result"
        reader.ask(Action.CLICK, reader.focus_id)
        assert "Score, 8,390." in reader.take()


def test_a_dialog_hides_the_cards_since_the_clock_has_stopped(player, reader):
    player.open(DEAL)
    assert "Column 1" in reader.names
    player.key("n")
    assert "Column 1" not in reader.names


def test_nothing_is_sent_at_rest_nor_once_the_reader_has_gone(player, reader):
    player.open(DEAL)
    sent = reader.updates
    player.wait(3)
    reader.stop()
    player.key("space")
    player.key("c")
    assert reader.updates == sent
    assert player.app.reader.guide is None


def test_japanese_is_sent_without_the_marks_at_which_lines_break(player, reader):
    def sent():
        player.frame()
        return "".join([*reader.names, *(node.description or "" for node in reader.nodes.values())])

    player.app.change(language="ja")
    player.open(DEAL)
    assert "スペードのクイーン" in sent() and "\u200b" not in sent()
    player.app.open(routes.Help())
    assert "各スートを1列ずつ、キングからエースまで並べます。" in sent()
