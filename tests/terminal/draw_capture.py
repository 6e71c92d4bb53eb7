#!/usr/bin/python3
"""Draws a colour capture of a terminal as a PNG.

    tmux capture-pane -e -p -N | draw_capture.py OUT.png [--light]

Needs Debian's python3-pil and fonts-dejavu-core.
"""
import argparse
import re
import sys
from dataclasses import dataclass, replace
from typing import Iterator

from PIL import Image, ImageDraw, ImageFont

Colour = tuple[int, ...]

CELL_WIDTH, CELL_HEIGHT, FONT_SIZE, MARGIN = 12, 24, 20, 14
BLACK: Colour = (12, 12, 16)
WHITE: Colour = (250, 250, 245)
GREY: Colour = (208, 208, 208)
BASIC = """000000 cd3131 0dbc79 c5a332 2472c8 bc3fbc 11a8cd d0d0d0
           666666 f14c4c 23d18b f5f543 3b8eea d670d6 29b8db ffffff""".split()
SWITCHES = {1: "bold", 2: "dim", 4: "underline", 7: "reverse"}


@dataclass(frozen=True)
class Style:
    ink: Colour | None = None
    paper: Colour | None = None
    bold: bool = False
    dim: bool = False
    underline: bool = False
    reverse: bool = False


Row = list[tuple[str, Style]]


def palette(index: int) -> Colour:
    if index < 16:
        return tuple(bytes.fromhex(BASIC[index]))
    if index >= 232:
        return (8 + 10 * (index - 232),) * 3
    levels = ((index - 16) // 36, (index - 16) // 6 % 6, (index - 16) % 6)
    return tuple(55 + 40 * level if level else 0 for level in levels)


def read_colour(code: int, rest: Iterator[int]) -> Colour | None:
    if code % 10 == 9:
        return None
    if code % 10 != 8:
        return palette(code % 10 + (8 if code >= 90 else 0))
    return palette(next(rest)) if next(rest) == 5 else (next(rest), next(rest), next(rest))


def restyle(style: Style, parameters: str) -> Style:
    codes = (int(code or 0) for code in parameters.split(";"))
    for code in codes:
        if code == 0:
            style = Style()
        elif code in SWITCHES:
            style = replace(style, **{SWITCHES[code]: True})
        elif code == 22:
            style = replace(style, bold=False, dim=False)
        elif code - 20 in SWITCHES:
            style = replace(style, **{SWITCHES[code - 20]: False})
        elif code // 10 in (3, 9):
            style = replace(style, ink=read_colour(code, codes))
        elif code // 10 in (4, 10):
            style = replace(style, paper=read_colour(code, codes))
    return style


def read_rows(capture: str) -> Iterator[Row]:
    style = Style()
    for line in capture.splitlines():
        row: Row = []
        for parameters, glyph in re.findall(r"\x1b\[([0-9;]*)m|([^\x0e\x0f])", line):
            if glyph:
                row.append((glyph, style))
            else:
                style = restyle(style, parameters)
        yield row


def colours(style: Style, light: bool) -> tuple[Colour, Colour]:
    ink = style.ink or (BLACK if light else GREY)
    paper = style.paper or (WHITE if light else BLACK)
    if style.dim:
        ink = tuple((a + b) // 2 for a, b in zip(ink, paper))
    return (paper, ink) if style.reverse else (ink, paper)


def draw(rows: list[Row], light: bool) -> Image.Image:
    fonts = [ImageFont.truetype(f"DejaVuSansMono{cut}.ttf", FONT_SIZE) for cut in ("", "-Bold")]
    size = (max(map(len, rows)) * CELL_WIDTH + 2 * MARGIN, len(rows) * CELL_HEIGHT + 2 * MARGIN)
    image = Image.new("RGB", size, colours(Style(), light)[1])
    pen = ImageDraw.Draw(image)
    for y, row in enumerate(rows):
        for x, (glyph, style) in enumerate(row):
            left, top = MARGIN + x * CELL_WIDTH, MARGIN + y * CELL_HEIGHT
            right, bottom = left + CELL_WIDTH - 1, top + CELL_HEIGHT - 1
            ink, paper = colours(style, light)
            pen.rectangle((left, top, right, bottom), paper)
            pen.text((left, top), glyph, ink, fonts[style.bold])
            if style.underline:
                pen.line((left, bottom - 1, right, bottom - 1), ink)
    return image


def main() -> None:
    parser = argparse.ArgumentParser(description="Draws a tmux colour capture as a PNG.")
    parser.add_argument("picture")
    parser.add_argument("--light", action="store_true", help="on a white background")
    arguments = parser.parse_args()
    rows = list(read_rows(sys.stdin.buffer.read().decode()))
    if not any(rows):
        sys.exit("draw_capture: the capture is empty")
    draw(rows, arguments.light).save(arguments.picture, optimize=True)


if __name__ == "__main__":
    main()
