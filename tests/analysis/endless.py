"""A job for the solver's process that never ends by itself."""


def work_until_stopped(stop):
    while not stop():
        pass
