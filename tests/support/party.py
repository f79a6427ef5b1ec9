"""Several devices round one table of a `Site`."""

import time
from random import Random

from tests.support.client import Client


def wait_until(condition, seconds=30):
    """For what another thread does with no answer to wait for, such as noticing a close."""
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


class Party:
    """`people` devices with a seat each, the host's first, and then bots."""

    def __init__(self, site, game, people=2, bots=(), start=True, house=None, **options):
        self.site = site
        ticket = site.create(game, [None], False, house, **options)
        self.code, self._clients = ticket.code, []
        self.people = [self.connect(ticket.token)]
        for _ in range(people - 1):
            self.people.append(self.connect())
            self.people[-1].ask("join")
        for level in bots:
            self.people[0].ask("add", bot=level)
        if start:
            self.people[0].ask("start", after=0)
        self.sync()

    @property
    def room(self):
        return self.site.hub.rooms[self.code]

    def connect(self, token=None, **options):
        self._clients.append(Client(self.site.url, self.code, token, **options))
        return self._clients[-1]

    def sync(self):
        for client in self._clients:
            client.sync()

    def seat_id(self, place):
        return self.room.table.seats[place].id

    def drop(self, *clients):
        """Closes sockets, and waits until the server knows."""
        left = len(self.room.presence.connections) - len(clients)
        for client in clients:
            self._clients.remove(client)
            client.close()
        wait_until(lambda: len(self.room.presence.connections) == left)

    def send_away(self, *clients):
        self.drop(*clients)
        self.wait(5500)

    def bring_back(self, client):
        """The same device on a new socket."""
        again = self.connect(client.token)
        self.people = [again if person is client else person for person in self.people]
        self.wait(0)
        return again

    def wait(self, ms):
        self.site.advance(ms)
        self.sync()

    def restart(self):
        """Restarts the server. Nobody is back yet."""
        self.close()
        self.site.restart()

    def play_out(self, seed=0, until=lambda game: "winners" in game):
        """People play at random, and bots at their speed."""
        random = Random(seed)
        present = [person for person in self.people if person in self._clients]
        while not until(present[0].sync().game):
            asked = [person for person in present if person.sync().asked]
            for person in asked[:1]:
                seat = person.asked[0]
                person.ask("act", **person.move(seat, random.choice(person.view(seat)["legal"])))
            self.site.advance(100 if asked else 1000)
        self.sync()

    def close(self):
        while self._clients:
            self._clients.pop().close()
