"""Slow work for the solver and the coach, done in another process so that no frame waits for it.

A frozen build starts its own executable with CHILD_FLAG as the only argument, and its entry
point must then call `game.analysis.child.serve()` and nothing else.
"""

CHILD_FLAG = "--solver-process"
