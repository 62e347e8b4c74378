#!/usr/bin/python3
"""Times seeks in long animations beside Pillow, and measures the memory of an export of few and of many pages."""

import random
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageDraw

PROGRAMS = Path(__file__).resolve().parents[3] / "build" / "release" / "bin"
FRAMES = 10_000
SCENE = 50


def recording() -> Iterator[Image.Image]:
    """A box moves over lines of text. With each scene every pixel changes, which gives a key frame."""
    for index in range(FRAMES):
        if index % SCENE == 0:
            scene = Image.new("P", (640, 360), 1 + index // SCENE % 2)
            scene.putpalette([0, 0, 0, 255, 255, 255, 230, 240, 255, 200, 30, 30, 30, 30, 120])
            for line in range(16):
                ImageDraw.Draw(scene).text((20, 20 + 20 * line), f"Line {line} of the scene from frame {index} " * 2,
                                           4 * (index // SCENE % 2))
        frame = scene.copy()
        frame.paste(3, (10 * (index % SCENE), 100, 10 * (index % SCENE) + 120, 190))
        yield frame


def pillow_seeks(file: Path, places: list[int]) -> Iterator[float]:
    for place in places:
        with Image.open(file) as picture:  # It cannot go back in an APNG.
            start = time.perf_counter()
            picture.seek(place)
            picture.load()
            yield 1000 * (time.perf_counter() - start)


def print_seeks(folder: Path) -> None:
    places = random.Random(1).sample(range(FRAMES), 200)
    print("| Format | MB | Opening, ms | Seek: median | longest | Pillow: median of 5 |\n|---|---|---|---|---|---|")
    for name, options in (("gif", {}), ("png", {"bits": 8}), ("webp", {"lossless": True, "method": 0, "kmax": SCENE})):
        file = folder / f"recording.{name}"
        first, *rest = recording()
        first.save(file, save_all=True, append_images=rest, duration=40, **options)
        opening, *seeks = map(float, subprocess.check_output(
            [PROGRAMS / "sfumato-seek-bench", file, *map(str, places)]).split())
        print(f"| {name} | {file.stat().st_size / 1e6:.0f} | {opening:.0f} | {statistics.median(seeks):.1f} "
              f"| {max(seeks):.1f} | {statistics.median(pillow_seeks(file, places[:5])):.0f} |", flush=True)


def print_memory(folder: Path) -> None:
    print("\n| TIFF pages | MB on disk | Peak MB |\n|---|---|---|")
    page = Image.effect_noise((1240, 1754), 40)
    for count in (20, 200):
        file = folder / "pages.tif"
        page.save(file, save_all=True, append_images=[page] * (count - 1))
        command = [PROGRAMS / "sfumato-cli", "render", file, "-f", "blur", "--force", "-o", folder / "out.tif"]
        peak = subprocess.run(["time", "-f", "%M", *map(str, command)], check=True, capture_output=True).stderr
        print(f"| {count} | {file.stat().st_size / 1e6:.0f} | {int(peak) / 1000:.0f} |", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print_seeks(Path(scratch))
        print_memory(Path(scratch))
