"""Shows a shell session in xterm and takes the truth from the cell grid. In a layout, <32> sets a colour."""
import re
import subprocess
import tempfile
import time
from pathlib import Path

from PIL import Image, ImageGrab

from shot_template import fill
from shot_truth import SIZE, Item, Truth

COLUMNS, ROWS = 150, 44
COLOUR = r"<(\d[\d;]*)>"
MARK = "\x01(\\w+)\x02(.*?)\x03"


def photograph(text: str, settings: dict[str, str]) -> Image.Image:
    """The cells of the terminal. The display must be empty and black."""
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "session").write_text("\x1b[?25l" + text, encoding="utf-8")
        with subprocess.Popen(
                ["xterm", "-fa", settings["font"], "-fs", settings["size"], "-bg", settings["paper"],
                 "-fg", settings["ink"], "-b", "0", "-bw", "0", "-geometry", f"{COLUMNS}x{ROWS}+0+0",
                 "-e", "sh", "-c", "cat session; touch shown; exec sleep 60"], cwd=scratch) as xterm:
            try:
                previous = None
                for _ in range(60):
                    time.sleep(0.5)
                    screen = ImageGrab.grab().convert("RGB")
                    if Path(scratch, "shown").exists() and screen.getbbox() and screen == previous:
                        return screen.crop(screen.getbbox())
                    previous = screen
            finally:
                xterm.terminate()
    raise RuntimeError("xterm showed nothing")


def render_terminal(layout: Path) -> tuple[Image.Image, Truth]:
    settings, text = fill(layout, lambda kind, value: f"\x01{kind}\x02{value}\x03")
    text = text.rstrip("\n")
    cells = photograph(re.sub(COLOUR, "\x1b[\\1m", re.sub(MARK, r"\2", text)), settings)
    lines = re.sub(COLOUR, "", text).split("\n")
    if (len(lines) > ROWS or any(len(re.sub(MARK, r"\2", line)) > COLUMNS for line in lines)
            or cells.width % COLUMNS or cells.height % ROWS or cells.width > SIZE[0] - 8 or cells.height > SIZE[1] - 8):
        raise RuntimeError(f"{layout} does not fit its grid of {cells.size} pixels")
    width, height = cells.width // COLUMNS, cells.height // ROWS
    picture = Image.new("RGB", SIZE, settings["paper"])
    picture.paste(cells, (8, 8))

    def item(kind: str, value: str, column: int, row: int) -> Item:
        x, y = 8 + column * width, 8 + row * height
        return {"kind": kind, "text": value, "boxes": [[x, y, x + len(value) * width, y + height]]}

    truth: Truth = {"items": [], "words": []}
    for row, line in enumerate(lines):
        while found := re.search(MARK, line):
            truth["items"].append(item(found[1], found[2], found.start(), row))
            line = line[:found.start()] + " " * len(found[2]) + line[found.end():]
        truth["words"] += [item("word", word[0], word.start(), row) for word in re.finditer(r"\w+(\.\w+)*", line)]
    return picture, truth
