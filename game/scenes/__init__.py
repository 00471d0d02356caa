"""The scenes, one to a file."""
