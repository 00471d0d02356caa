import argparse
import os
import signal
import tempfile
from pathlib import Path

from tests.support import monkey as package
from tests.support.driver import Driver

REPORT_EVERY = 50_000


def main() -> None:
    parser = argparse.ArgumentParser(description=package.__doc__)
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(
            SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", SCORPION_DATA_DIR=folder
        )
        with Driver(Path(folder), (800, 600)) as player:
            # SDL would turn this signal into a quit event, which the monkey plays through.
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
            monkey = package.Monkey(player, options.seed)
            try:
                while monkey.events < options.events:
                    monkey.run(min(REPORT_EVERY, options.events - monkey.events))
                    print(f"{monkey.events:,} events", flush=True)
            finally:
                print(f"Stopped at {monkey.events:,}. Turns in each scene: {dict(monkey.scenes)}")
                print(f"Turns at each variant's table: {dict(monkey.variants)}")
                print(f"Turns in each mode: {dict(monkey.modes)}")
                print(f"Words that were clipped: {sorted(monkey.clipped)}")


if __name__ == "__main__":
    main()
