"""Wins a game over the AT-SPI bus, knowing only what the tree says. Prints what was announced.

It runs under the system's Python, which has pyatspi. It opens the deal from the menu, always
clicks the first card that says it can go somewhere, and deals the stock when none does.
"""

import json
import sys
import time

import pyatspi
from gi.repository import Atspi, GLib

PATIENCE = 60
announced = []


def until(probe):
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if answer := probe():
                return answer
        except (GLib.Error, AttributeError, LookupError):
            pass  # The node left the tree while it was being read.
        time.sleep(0.005)
    sys.exit(f"gave up after {announced}")


def scene():
    return pyatspi.Registry.getDesktop(0)[0][0][0]


def control(name):
    return next((node for node in children(scene()) if node.name.split(",")[0] == name), None)


def click(node):
    action = node.queryAction()
    assert action.getName(0) == "click"
    return action.doAction(0)


def children(node):
    """Plain iteration asks for the count again at each step."""
    return map(node.getChildAtIndex, range(node.childCount))


def hear(event):
    """As Orca does: the description of whatever takes the focus, and any change to it."""
    try:
        if event.type.startswith("object:property-change"):
            announced.append(event.any_data.strip())
        elif event.detail1:
            announced.append(event.source.description.strip())
    except GLib.Error:
        pass


def wait_to_hear(words, since):
    until(lambda: any(words in each for each in announced[since:]))


def open_deal(number):
    until(lambda: click(control("Play")))
    until(lambda: click(control("Deal by number")))
    for typed, digit in enumerate(number, 1):
        until(lambda digit=digit: click(control(digit)))
        until(lambda typed=typed: control("Number").queryText().getText(0, -1) == number[:typed])
    until(lambda: click(control("Play")))
    wait_to_hear(f"Deal #{number}", 0)


def win():
    columns = [node for node in children(scene()) if node.getRole() == pyatspi.ROLE_LIST]
    while not any("This game is won" in each for each in announced):
        cards = (card for column in columns for card in children(column))
        node = next((card for card in cards if "can go to" in card.name), None) or control("Stock")
        name, since = node.name.split(",")[0], len(announced)
        click(node)
        wait_to_hear("The stock is dealt" if name == "Stock" else f"{name} to column", since)


Atspi.set_timeout(PATIENCE * 1000, PATIENCE * 1000)
pyatspi.Registry.registerEventListener(
    hear, "object:state-changed:focused", "object:property-change:accessible-description"
)
open_deal(sys.argv[1])
win()
until(lambda: scene().name == "You won!" and control("Next deal"))
print(json.dumps(announced))
