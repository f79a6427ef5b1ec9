"""Collecting garbage in pauses too short to feel."""

import gc
import threading
import time

# Python collects by net growth. A busy server replaces objects without growing, so the young
# would pile up, and every table would wait while they were all inspected.
YOUNG_EVERY_SECONDS = 0.1
# A look at everything takes half a second at 5,000 tables, so it gets this share of the time.
FULL_SHARE = 1 / 500


def _collect() -> None:
    full_due = time.monotonic() + 10
    while True:
        time.sleep(YOUNG_EVERY_SECONDS)
        if (began := time.monotonic()) < full_due:
            gc.collect(1)
        else:
            gc.collect()
            full_due = began + (time.monotonic() - began) / FULL_SHARE


def start() -> None:
    gc.disable()
    threading.Thread(target=_collect, name="collector", daemon=True).start()
