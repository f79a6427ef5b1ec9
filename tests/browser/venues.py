"""Where a game night is held: at a real server process on plain http, or on the host's phone."""

import re
import time

from playwright.sync_api import expect

from tests.browser.conftest import HOME_HOST


class AtAServer:
    def __init__(self, process, new_page):
        self._process, self.new_page = process, new_page
        self.home = f"http://{HOME_HOST}:{process.port}/"

    def tv_link(self, link):
        assert re.fullmatch(rf"{self.home}t/\w{{5}}", link)
        return link.replace("/t/", "/tv/")

    def crash(self, host, others):
        """Gives the moment, as pages' `Date.now()`."""
        self._process.kill()
        moment = time.time() * 1000
        for device in (host, *others):
            expect(device.page.get_by_text("Reconnecting")).to_be_visible()
        self._process.start()
        for device in (host, *others):
            expect(device.page.get_by_text("Reconnecting")).to_be_hidden()
        return moment


class OnTheHostsPhone:
    def __init__(self, peers, new_phone):
        self._relays, self.new_page, self.home = peers.relays, new_phone, peers.url

    def tv_link(self, link):
        assert re.fullmatch(rf"{self.home}table\.html\?table=\w{{12}}#[\w-]{{100,}}", link)
        return link.replace("#", "&tv#")

    def crash(self, host, others):
        """The page goes, and its worker with it. So do all the relays but one."""
        table = host.page.url
        host.page.goto("about:blank")
        moment = time.time() * 1000
        for relay in self._relays[:-1]:
            relay.stop()
        for device in others:
            expect(device.page.get_by_text(re.compile("Waiting for .*Ana.*phone"))).to_be_visible()
        host.page.goto(table)
        host.page.wait_for_selector("[data-entries]")
        for device in others:
            expect(device.page.get_by_text("’s phone")).to_be_hidden()
            assert device.page.workers == []
        return moment
