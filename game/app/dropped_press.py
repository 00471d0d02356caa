"""Putting back the press that SDL drops after the focus has left in the middle of a drag.

The release goes to another window, so SDL believes that the button is still down, and takes the
next press for a repeat. The desktop knows better, and can be asked.
"""

import pygame
from pygame import Event

from game.app import sdl


def _press(position: tuple[int, int]) -> Event:
    return Event(pygame.MOUSEBUTTONDOWN, pos=position, button=pygame.BUTTON_LEFT)


class DroppedPress:
    def __init__(self) -> None:
        self._expected = False
        # What SDL believed of the button when its queue was last emptied.
        self._held = False

    def events(self, dragging: bool) -> list[Event]:
        """All that is waiting in SDL's queue, with the press where it belongs."""
        # Asked before the queue is read, so that a release which is only late is not missed.
        really_down = self._held and pygame.mouse.get_pressed(desktop=True)[0]
        sdl.pump_events()
        events = pygame.event.get(pump=False)
        let_go = not dragging or any(event.type == pygame.WINDOWFOCUSLOST for event in events)
        in_doubt, self._held = self._held and let_go, pygame.mouse.get_pressed()[0]
        for index, event in enumerate(events if in_doubt else ()):
            if event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
                missing, self._expected = [_press(event.pos)] if self._expected else [], False
                return [*events[:index], *missing, *events[index:]]
        if self._expected and really_down and pygame.mouse.get_focused():
            self._expected = False
            return [*events, _press(pygame.mouse.get_pos())]
        self._expected = in_doubt and (self._expected or not really_down)
        return events
