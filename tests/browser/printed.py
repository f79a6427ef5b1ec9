"""A page as a printer gets it. Lengths are millimetres, from the top left corner of the sheet."""

import re

import pypdfium2
from PIL import ImageChops, ImageOps, ImageStat

POINT = 25.4 / 72
DOTS = 3  # to a millimetre


class Sheet:
    def __init__(self, page):
        self.page, self.text = page, page.get_textpage()
        self.width, self.height = (side * POINT for side in page.get_size())
        self.picture = page.render(DOTS * POINT, grayscale=True).to_pil()

    def places(self, word):
        """The middle of its baseline, wherever it is printed."""
        search = self.text.search(word, match_case=True, match_whole_word=True)
        while found := search.get_next():
            first, length = found
            left, bottom, *_ = self.text.get_charbox(first)
            right = self.text.get_charbox(first + length - 1)[2]
            yield (left + right) / 2 * POINT, self.height - bottom * POINT

    def count(self, words):
        return len(re.findall(rf"\b{words}\b", self.text.get_text_range()))

    def inked(self, top=0, bottom=None):
        """The left, top, right and bottom of all that is printed in that band."""
        band = self.picture.crop(
            (0, top * DOTS, self.picture.width, (bottom or self.height) * DOTS)
        )
        box = band.point(lambda grey: 255 * (grey < 235)).getbbox()
        return box and [edge / DOTS + top * (n % 2) for n, edge in enumerate(box)]

    def around(self, x, y, reach):
        box = [x - reach, y - reach, x + reach, y + reach]
        return self.picture.resize((2 * reach, 2 * reach), box=[edge * DOTS for edge in box])


def printed(page):
    pdf = pypdfium2.PdfDocument(page.pdf(prefer_css_page_size=True))
    return [Sheet(each) for each in pdf]


def unlikeness(one, other):
    """From 0 for the same picture to 255."""
    return ImageStat.Stat(ImageChops.difference(one, other)).mean[0]


def darkness(picture):
    return ImageStat.Stat(ImageOps.invert(picture)).mean[0] / 255
