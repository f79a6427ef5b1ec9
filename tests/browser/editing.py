"""The board editor in a page, and a photo for it."""

import re

from PIL import Image

CHOOSE_PHOTO = """(bytes) => {
  const [input, files] = [document.querySelector("[accept^=image]"), new DataTransfer()];
  files.items.add(new File([new Uint8Array(bytes)], "board.jpg", { type: "image/jpeg" }));
  input.files = files.files;
  input.dispatchEvent(new Event("change"));
}"""
TOP_AND_BOTTOM = """() => {
  const canvas = document.querySelector(".ed-map canvas");
  return [0.4, 0.6].map((down) => {
    const at = [canvas.width / 2, canvas.height * down, 1, 1];
    const [red, , blue] = canvas.getContext("2d").getImageData(...at).data;
    return red > blue ? "red" : "blue";
  });
}"""


def phone_photo(folder):
    """As a phone that is held upright saves it: on its side, with a note. Its top is red."""
    image, notes = Image.new("RGB", (2400, 1800), "blue"), Image.Exif()
    image.paste("red", (0, 0, 1200, 1800))
    notes[0x0112] = 6
    image.save(path := folder / "IMG_0001.JPG", exif=notes, quality=30)
    return path


class Editor:
    def __init__(self, site, page, start=None):
        self.page = page
        site.open(page, "editor.html")
        page.wait_for_selector(".ed-start")
        if start:
            self.press(start)

    def press(self, name):
        self.page.get_by_role("button", name=re.compile(f"^{name}")).last.press("Enter")

    def use(self, tool):
        self.page.locator(f"[data-tool={tool}] input").press("Space")

    def on_screen(self, x, y):
        self.page.locator(".ed-map").scroll_into_view_if_needed()
        script = """([x, y]) => new DOMPoint(x, y)
          .matrixTransform(document.querySelector(".ed-map > svg").getScreenCTM()).toJSON()"""
        point = self.page.evaluate(script, [x, y])
        return point["x"], point["y"]

    def tap(self, tool, *points):
        self.use(tool)
        for point in points:
            self.page.touchscreen.tap(*self.on_screen(*point))

    def drag(self, start, end):
        self.page.mouse.move(*self.on_screen(*start))
        self.page.mouse.down()
        self.page.mouse.move(*self.on_screen(*end), steps=3)
        self.page.mouse.up()

    @property
    def board(self):
        kept = self.page.evaluate("JSON.parse(localStorage['volcano.editor'])")
        return kept["boards"][kept["at"]]

    @property
    def problems(self):
        self.page.wait_for_selector("[data-state=sound], [data-state=faulty]")
        rows = self.page.locator("[data-problem]")
        return rows.evaluate_all("(rows) => rows.map((row) => row.dataset.problem)")

    def marked(self, mark):
        spaces = self.page.locator(f".ed-map [data-{mark}]")
        return spaces.evaluate_all("(spaces) => spaces.map((space) => space.dataset.space)")
