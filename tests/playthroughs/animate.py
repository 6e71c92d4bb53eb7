#!/usr/bin/python3
"""Draws one good turn of a recording as a GIF: animate.py DANGERCLOSE RECORDING OUT.gif

The turn is the throw that kills most and grazes a friend, in the first few fights. The frames
are those of `dangerclose replay --cast`. Needs python3-pyte, python3-pil and fonts-dejavu-core.
"""

import json
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pyte
from PIL import Image, ImageDraw, ImageFont

CELL_WIDTH, CELL_HEIGHT, FONT_SIZE, MARGIN = 11, 22, 18, 12
INK, PAPER = "#d0d0d0", "#0c0c10"
LINES_TRIED = 60
SLOWER = 2  # than in play
STILL = 3.5  # seconds for which the forecast, and the end, are held for reading

Script = list[str]


def output_of(program: str, script: Script, command: str, option: str) -> list[Any]:
    """The JSON lines that a subcommand writes to the file that its option names."""
    with tempfile.TemporaryDirectory() as folder:
        played, written = Path(folder, "turn.play"), Path(folder, "out")
        played.write_text("\n".join([*script, "expect run outcome=going", ""]))
        subprocess.run([program, command, played, option, written], check=True, capture_output=True)
        return [json.loads(line) for line in written.read_text().splitlines()]


def worth(program: str, script: Script) -> int:
    """Of the script's last command."""
    before = len(output_of(program, script[:-1], "run", "--events"))
    events = output_of(program, script, "run", "--events")[before:]
    own = [event["event"] for event in events if event.get("source") == "you"]
    grazes = own.count("forgiven") == 1 and not any(e["event"] == "downed" for e in events)
    ends_fight = any(event["event"] in ("news", "tidings") for event in events)
    hurts_self = any(e.get("source") == e.get("target") == "you" for e in events)
    return own.count("killed") if grazes and not ends_fight and not hurts_self else 0


def draw(screen: Any) -> Image.Image:
    fonts = [ImageFont.truetype(f"DejaVuSansMono{cut}.ttf", FONT_SIZE) for cut in ("", "-Bold")]
    size = (screen.columns * CELL_WIDTH + 2 * MARGIN, screen.lines * CELL_HEIGHT + 2 * MARGIN)
    image = Image.new("RGB", size, PAPER)
    pen = ImageDraw.Draw(image)
    for y in range(screen.lines):
        for x in range(screen.columns):
            cell = screen.buffer[y][x]
            ink = INK if cell.fg == "default" else f"#{cell.fg}"
            paper = PAPER if cell.bg == "default" else f"#{cell.bg}"
            if cell.reverse:
                ink, paper = paper, ink
            left, top = MARGIN + x * CELL_WIDTH, MARGIN + y * CELL_HEIGHT
            right, bottom = left + CELL_WIDTH - 1, top + CELL_HEIGHT - 1
            pen.rectangle((left, top, right, bottom), paper)
            pen.text((left, top), cell.data, ink, fonts[cell.bold])
            if cell.underscore:
                pen.line((left, bottom - 1, right, bottom - 1), ink)
    return image


def frames(program: str, script: Script) -> list[tuple[Image.Image, float]]:
    """The forecast of the script's last command, then each frame of it; and the seconds of each."""
    header, *writes = output_of(program, script, "replay", "--cast")
    screen = pyte.Screen(header["width"], header["height"])
    stream = pyte.Stream(screen)
    shown: list[tuple[Image.Image, float]] = []
    for (time, _, text), (until, _, _) in zip(writes, writes[1:]):
        if not shown and "THE END" in text:
            shown.append((draw(screen), STILL))
        stream.feed(text)
        if shown:
            shown.append((draw(screen), min(STILL, SLOWER * (until - time))))
    return shown


def in_one_palette(images: Sequence[Image.Image]) -> list[Image.Image]:
    """So that the file holds only what each frame changes."""
    width, height = images[0].size
    sheet = Image.new("RGB", (width, height * len(images)))
    for i, image in enumerate(images):
        sheet.paste(image, (0, i * height))
    palette = sheet.quantize(method=Image.Quantize.FASTOCTREE)
    return [image.quantize(palette=palette, dither=Image.Dither.NONE) for image in images]


def main() -> None:
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    program, recording, picture = sys.argv[1:]
    lines = Path(recording).read_text().splitlines()[:LINES_TRIED]
    throws = [lines[: i + 1] for i, line in enumerate(lines) if line.startswith("throw ")]
    script = max(throws, key=lambda script: worth(program, script))
    images, seconds = zip(*frames(program, script))
    durations = [round(1000 * each) for each in seconds]
    first, *rest = in_one_palette(images)
    first.save(picture, save_all=True, append_images=rest, duration=durations, loop=0)


if __name__ == "__main__":
    main()
