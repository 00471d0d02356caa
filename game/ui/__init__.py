"""The window and everything in it. Only this package imports pygame."""
