"""The loop, the window, the devices and the routes. Only the shell knows every scene."""
