"""The Controls page of the settings, and the dialog that asks for a new key or button."""

from functools import partial

from pygame import FRect

from game.i18n import _
from game.ui.kit.bindings import JOBS, KEYBOARD, PAD, Device, Scheme
from game.ui.kit.canvas import Canvas
from game.ui.kit.frames import Dialog
from game.ui.kit.host import Host
from game.ui.kit.keys import Buttons, Key
from game.ui.kit.prompts import FIXED_KEYS, button_words, cap_width, draw_cap
from game.ui.kit.scene import Scene
from game.ui.kit.widgets.base import Heading, Label, Look, Paragraph
from game.ui.kit.widgets.boxes import columns, cut_bottom, cut_left, cut_right, cut_top
from game.ui.kit.widgets.buttons import Button, Clickable
from game.ui.kit.widgets.inputs import CarefulChoice, Switch

ROW, GAP, CELL, CELL_GAP, ACROSS = 46, 10, 44, 4, 3


def _scheme(host: Host, device: Device) -> Scheme:
    bindings = host.canvas.bindings
    return bindings.keys if device is KEYBOARD else bindings.pad


def _markings(host: Host, device: Device) -> Buttons:
    if device is KEYBOARD:
        return Buttons.KEYS
    return Buttons.SHAPES if host.canvas.buttons is Buttons.SHAPES else Buttons.LETTERS


class _JobButton(Clickable):
    """A job and what does it. A button that the player chose stands out."""

    def __init__(self, rect: FRect, host: Host, device: Device, job: str) -> None:
        scheme, self._markings = _scheme(host, device), _markings(host, device)
        fixed = FIXED_KEYS.get(JOBS[job].meaning.action) if device is KEYBOARD else None
        self._names = [name for name in (fixed, scheme.buttons[job]) if name]
        self._chosen = scheme.changes.get(job)
        words = ", ".join(button_words(name, self._markings) for name in self._names)

        def ask() -> None:
            host.push(ChangeDialog(host, device, job))

        super().__init__(rect, f"job-{job}", _(JOBS[job].title), ask, words)

    def draw(self, canvas: Canvas, look: Look) -> None:
        self.draw_plate(canvas, look)
        theme, room = canvas.theme, self.rect.inflate(-20, -2)
        for name in reversed(self._names):
            place = cut_right(room, cap_width(canvas, name, self._markings), 5).midright
            ink = theme.accent if name == self._chosen else theme.text
            draw_cap(canvas, name, self._markings, place, ink)
        canvas.label(self.label, room, 16)


class ControlsPage:
    """The Controls page of the settings. `build` takes its rows off the top of `room`."""

    def __init__(self, scene: Scene) -> None:
        self._scene, self._host = scene, scene.host
        self._tab = "keys" if self._host.canvas.buttons is Buttons.KEYS else "pad"

    def build(self, room: FRect) -> None:
        row = cut_top(room, ROW, GAP)
        tabs = {"keys": _("Keys"), "pad": _("Controller"), "touch": _("Touch")}
        tabs_rect = cut_left(row, row.w * 0.6, GAP)
        self._scene.add(
            CarefulChoice(tabs_rect, "device", _("Device"), tabs, self._tab, self._turn_to)
        )
        if self._tab == "touch":
            self._touch(room)
            return
        device = KEYBOARD if self._tab == "keys" else PAD
        restore = partial(self._restore, device)
        self._scene.add(Button(row, "restore", _("Restore defaults"), restore, icon="restart"))
        self._jobs(room, device)
        if device is KEYBOARD:
            self._note(room, _("Choose a job, then press its new key."))
        else:
            label, on = _("Use game controllers"), self._host.session.settings.pads
            self._scene.add(Switch(cut_top(room, ROW, GAP), "pads", label, on, self._switch_pads))
            self._note(room, _("The D-pad and the left stick always move the cursor."))

    def _turn_to(self, tab: str) -> None:
        self._tab = tab

    def _jobs(self, room: FRect, device: Device) -> None:
        """Column by column, so that jobs of a kind stand together."""
        jobs = list(device.defaults)
        down = -(-len(jobs) // ACROSS)
        grid = cut_top(room, down * (CELL + CELL_GAP) - CELL_GAP, GAP)
        lanes = columns(grid, ACROSS, GAP)
        for index, job in enumerate(jobs):
            cell = cut_top(lanes[index // down], CELL, CELL_GAP)
            self._scene.add(_JobButton(cell, self._host, device, job))

    def _note(self, room: FRect, words: str) -> None:
        self._scene.add(Label(cut_top(room, 24, GAP), words, 16, self._host.canvas.theme.dim))

    def _touch(self, room: FRect) -> None:
        gestures = {
            _("Tap"): _("Press a button, or play a card. A near miss counts."),
            _("Drag"): _("Carry a card and its pile to another column."),
            _("Hold"): _("See a card’s partners, a crowded column or a tip. Nothing is played."),
            _("Swipe"): _("Scroll a list, or turn a page."),
        }
        for name, does in gestures.items():
            row = cut_top(room, ROW, GAP)
            accent = self._host.canvas.theme.accent
            self._scene.add(Heading(cut_left(row, 150, GAP), name, 20, accent, "Bold"))
            self._scene.add(Label(row, does))

    def _restore(self, device: Device) -> None:
        self._host.change(**{device.setting: {}})
        self._host.say(_("The defaults are back."))

    def _switch_pads(self, on: bool) -> None:
        if on or self._host.canvas.buttons is Buttons.KEYS:
            self._host.change(pads=on)
        else:
            self._host.say(_("A controller cannot turn itself off. Use the mouse, keys or touch."))


class ChangeDialog(Dialog):
    """Waits for a key or a button. If another job has that one, it says so and asks."""

    def __init__(self, host: Host, device: Device, job: str) -> None:
        super().__init__(host)
        self._device, self._job = device, job
        self._scheme, self._markings = _scheme(host, device), _markings(host, device)
        self._remark = ""
        # What the player is being asked to agree to, after a clash.
        self._proposed: Scheme | None = None

    @property
    def takes_any_key(self) -> bool:
        on_keys = self.host.canvas.buttons is Buttons.KEYS
        return not self._proposed and on_keys == (self._device is KEYBOARD)

    def press(self, key: Key) -> None:
        if self.takes_any_key and key.name:
            self._markings = self.host.canvas.buttons
            self._try(key.name)
        elif self.takes_any_key and key.action not in FIXED_KEYS:
            self._remark = _("That key cannot be used. Try a letter, a symbol or an F key.")
            self.refresh()
        else:
            super().press(key)

    def _words(self, button: str) -> str:
        return button_words(button, self._markings)

    def _try(self, button: str) -> None:
        scheme, rival = self._scheme.giving(self._job, button), self._scheme.jobs.get(button)
        if not scheme:
            self._remark = _(
                "Click and Cancel stay on the four buttons that every controller has. "
                "Try another button."
            )
        elif rival and rival != self._job:
            self._proposed, self.focus = scheme, "take"
            self._remark = self._clash_words(button, rival, scheme)
        else:
            self._keep(scheme)
        self.refresh()

    def _clash_words(self, button: str, rival: str, scheme: Scheme) -> str:
        left_with = scheme.buttons[rival] or FIXED_KEYS[JOBS[rival].meaning.action]
        words = _("{key} is in use for “{job}”. If you take it, that will be on {other}.")
        title = _(JOBS[rival].title)
        return words.format(key=self._words(button), job=title, other=self._words(left_with))

    def _keep(self, scheme: Scheme) -> None:
        host, job = self.host, JOBS[self._job]
        key = self._words(scheme.buttons[self._job] or FIXED_KEYS[job.meaning.action])
        host.back()
        host.change(**{self._device.setting: scheme.changes})
        host.say(_("“{job}” is on {key}.").format(job=_(job.title), key=key))

    def _question(self) -> str:
        now = self._words(self._scheme.buttons[self._job])
        if self._device is PAD:
            words = _("Press its new button on the controller, or {key} to keep that.")
        elif fixed := FIXED_KEYS.get(JOBS[self._job].meaning.action):
            words, now = _("Press a second key for it. {key} will still work."), self._words(fixed)
        else:
            words = _("Press its new key, or {key} to keep that.")
        return words.format(key=now)

    def build(self, canvas: Canvas) -> None:
        inside = self.frame(canvas, _(JOBS[self._job].title), 520, 170)
        left, right = columns(cut_bottom(inside, 46, GAP), 2, 12)
        if not self._proposed:
            self.add(Label(cut_top(inside, 50, 4), self._question(), 19, weight="Semibold"))
        if self._remark:
            size = 19 if self._proposed else 17
            self.add(Paragraph(inside, self._remark, size, canvas.theme.bad, id="remark"))
        self.add(Button(left, "cancel", _("Cancel"), self.host.back))
        if self._proposed:
            take = partial(self._keep, self._proposed)
            self.add(Button(right, "take", _("Take it"), take, primary=True))
        else:
            default = partial(self._try, self._device.defaults[self._job])
            changed = self._job in self._scheme.changes
            self.add(Button(right, "default", _("Use the default"), default, enabled=changed))
