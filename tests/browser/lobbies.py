"""What a host does in a lobby. By key, since a tap on what has just appeared counts as a slip."""

from contextlib import contextmanager

from playwright.sync_api import expect


def close_sheet(page):
    page.keyboard.press("Escape")
    expect(page.locator("dialog[open]")).to_have_count(0)


@contextmanager
def choices(page):
    """While it lasts, the sheet with the game and its options is open."""
    page.locator(".for-game").press("Enter")
    yield page.get_by_role("dialog")
    close_sheet(page)


def add_person(page, name, face=None):
    page.get_by_role("button", name="New player").press("Enter")
    if face:
        page.get_by_role("radio", name=face).press("Space")
    page.get_by_role("dialog").get_by_label("Name", exact=True).fill(name)
    page.get_by_role("dialog").get_by_role("button", name="Add", exact=True).press("Enter")
    expect(page.get_by_role("dialog", name="New player")).to_have_count(0)


def open_seat(page, name):
    page.locator(".seats").get_by_role("button", name=name).press("Enter")
    return page.get_by_role("dialog").last
