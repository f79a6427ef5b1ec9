"""Collecting garbage in pauses too short to feel."""

import gc
import threading
import time

# Python collects by net growth. A busy server replaces objects without growing, so the young
# would pile up, and every table would wait while they were all inspected.
YOUNG_EVERY_SECONDS = 0.1
# A look at everything takes a second at 5,000 tables. Rooms hold no cycles, so it can wait until
# the server is quiet, and gets only a small share of the time even then.
FULL_SHARE = 1 / 500
QUIET_SHARE = 0.25
LONGEST_WAIT_SECONDS = 3600


def _collect() -> None:
    full_due = time.monotonic()
    while True:
        began, worked = time.monotonic(), time.process_time()
        for _ in range(100):
            time.sleep(YOUNG_EVERY_SECONDS)
            gc.collect(1)
        now = time.monotonic()
        quiet = time.process_time() - worked < QUIET_SHARE * (now - began)
        if now >= full_due + (0 if quiet else LONGEST_WAIT_SECONDS):
            gc.collect()
            full_due = now + (time.monotonic() - now) / FULL_SHARE


def start() -> None:
    gc.disable()
    threading.Thread(target=_collect, name="collector", daemon=True).start()
