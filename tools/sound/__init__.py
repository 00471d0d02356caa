"""The synthesiser, and the effects and music that it plays."""
