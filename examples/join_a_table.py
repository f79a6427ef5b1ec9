"""A client that takes a seat in a lobby and plays one game at random.

python examples/join_a_table.py ws://127.0.0.1:8350 CODE
"""

import json
import random
import sys

from websockets.sync.client import connect


def play(server: str, code: str) -> list[int]:
    with connect(f"{server}/api/v1/tables/{code}/socket", proxy=None) as socket:

        def send(kind: str, **fields: object) -> None:
            socket.send(json.dumps({"type": kind, **fields}))

        send("hello")
        send("join", name="Dice")
        answered = set()
        for frame in map(json.loads, socket):
            if frame["type"] == "ping":
                send("pong")
            elif frame["type"] == "error":
                sys.exit(frame["error"]["message"])
            elif frame["type"] == "game":
                if "winners" in frame:
                    return frame["winners"]
                for seat, own in frame["own"].items():
                    if own["view"]["legal"] and (seat, own["decision"]) not in answered:
                        answered.add((seat, own["decision"]))
                        action = random.choice(own["view"]["legal"])
                        send("act", seat=int(seat), decision=own["decision"], action=action)
    sys.exit("The server closed the socket.")


if __name__ == "__main__":
    print("Winning seats:", play(*sys.argv[1:]))
