"""Collecting garbage in pauses too short to feel."""

import gc
import itertools
import threading
import time

# Python collects by net growth. A busy server replaces objects without growing, so the young
# would pile up, and every table would wait while they were all inspected.
YOUNG_EVERY_SECONDS = 0.1
# Rooms hold no cycles, so little is left for the long look at everything.
ALL_EVERY = 6000


def _collect() -> None:
    for turn in itertools.count(1):
        time.sleep(YOUNG_EVERY_SECONDS)
        gc.collect(1 if turn % ALL_EVERY else 2)


def start() -> None:
    gc.disable()
    threading.Thread(target=_collect, name="collector", daemon=True).start()
