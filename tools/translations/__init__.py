"""Keeps translations/*.po in step with the source, and makes from them what the game reads."""
