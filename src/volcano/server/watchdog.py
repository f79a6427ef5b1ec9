"""Runs a program until this one's input closes, which it does however the server dies."""

import os
import subprocess
import sys
import threading


def main(command: list[str]) -> int:
    try:
        program = subprocess.Popen(command, stdin=subprocess.DEVNULL)
    except OSError as problem:
        print(problem.strerror)
        return 1

    def end_with_input() -> None:
        os.read(sys.stdin.fileno(), 1)
        program.kill()

    threading.Thread(target=end_with_input, daemon=True).start()
    return program.wait()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
