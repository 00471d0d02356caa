"""Each system's adapter is made and called as accesskit's source asks, shown on a stand-in."""

import sys
import tomllib
from pathlib import Path
from unittest.mock import Mock, call

import pytest
from packaging.requirements import Requirement
from pygame import Rect

from game.app.reader import bridge

HANDLE = 0x1234


@pytest.fixture
def attach(monkeypatch):
    """Returns the bridge, and one mock for both the library and the window."""

    def attach(platform):
        library = Mock()
        library.window.handle = HANDLE
        monkeypatch.setitem(sys.modules, "accesskit", library)
        monkeypatch.setattr(bridge, "sys", Mock(platform=platform))
        monkeypatch.setattr(bridge, "_BEFORE_SHOWING", platform != "linux")
        line = bridge.Bridge()
        line.attach(library.window)
        return line, library

    return attach


def test_on_linux_it_waits_for_the_first_frame_and_calls_only_while_a_reader_listens(attach):
    line, library = attach("linux")
    assert not library.mock_calls
    assert not line.poll()
    start, _act, stop = library.unix.Adapter.call_args.args
    adapter = library.unix.Adapter.return_value
    line.send("early")
    assert start() is None
    line.send("tree")
    stop()
    line.send("late")
    line.place(Rect(0, 0, 9, 9), True)
    assert [each.args[0]() for each in adapter.update_if_active.call_args_list] == ["tree"]
    assert not adapter.update_window_focus_state.called
    start()
    assert line.poll() and line.owed_a_tree


def test_on_windows_the_window_is_subclassed_at_once_and_events_are_raised(attach):
    line, library = attach("win32")
    handle, start, _act = library.windows.SubclassingAdapter.call_args.args
    assert handle == HANDLE
    start()
    line.send("tree")
    line.place(Rect(0, 0, 9, 9), True)
    made = library.windows.SubclassingAdapter.return_value
    assert [name for name, *_ in made.mock_calls] == [
        "update_if_active",
        "update_if_active().raise_events",
    ]


def test_on_macos_the_focus_is_forwarded_to_the_window_that_has_the_surface(attach):
    line, library = attach("darwin")
    assert library.mock_calls[:2] == [
        call.window.get_surface(),
        call.macos.add_focus_forwarder_to_window_class("SDLWindow"),
    ]
    make = library.macos.SubclassingAdapter.for_window
    handle, start, _act = make.call_args.args
    assert handle == HANDLE
    start()
    line.place(Rect(0, 0, 9, 9), True)
    assert (
        make.return_value.mock_calls
        == call.update_view_focus_state(True).raise_events().call_list()
    )


@pytest.mark.parametrize(
    ("system", "machine", "wanted"),
    [("win32", "ARM64", False), ("win32", "AMD64", True), ("darwin", "arm64", True)],
)
def test_the_library_is_required_only_where_it_has_a_wheel(system, machine, wanted):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    requirements = map(Requirement, project["project"]["dependencies"])
    (marker,) = (each.marker for each in requirements if each.name == "accesskit")
    assert marker.evaluate({"sys_platform": system, "platform_machine": machine}) is wanted
