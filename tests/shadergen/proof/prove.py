#!/usr/bin/python3
"""Runs exported files in the programs that they are for, and compares the pixels with Sfumato's own.

Usage: prove.py SFUMATO_CLI, on a display. Prints a line for each case, and fails if any is past its limit."""

import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
from PIL import Image

KIT = Path(__file__).resolve().parent
CLI = Path(sys.argv[1]).resolve()
PHOTO = Path("/usr/lib/python3/dist-packages/skimage/data/astronaut.png")
SIZE = (301, 203)
PAGE_MARGIN = 100
LARGEST_MEAN_ERROR = 0.5

Outcome = tuple[str, bool]


def run(folder: Path, *command: str | Path) -> str:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=300)
    if done.returncode != 0 or "SCRIPT ERROR" in done.stderr or "SHADER ERROR" in done.stderr:
        sys.exit(f"{shlex.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def export(folder: Path, flags: str) -> list[str]:
    """Writes the files of an export that has several, and returns their names."""
    parts = re.split(r"^// File: (.*)\n", run(folder, CLI, "kernel", *flags.split()), flags=re.MULTILINE)[1:]
    for name, text in zip(parts[::2], parts[1::2]):
        (folder / name).write_text(text)
    return parts[::2]


def write_source(folder: Path, transparent: bool) -> None:
    picture = Image.open(PHOTO).convert("RGBA").crop((100, 40, 100 + SIZE[0], 40 + SIZE[1]))
    if transparent:
        picture.paste((0, 255, 0, 0), (30, 30, 110, 90))
        picture.paste((255, 0, 0, 90), (200, 120, 301, 180))
    Image.fromarray(np.asarray(picture)).save(folder / "source.png")


def compared(folder: Path, title: str, limit: float, *render_flags: str) -> Outcome:
    """Holds result.png to what Sfumato renders. Colour counts as far as it is visible."""
    run(folder, CLI, "render", "source.png", "-o", "expected.png", "--force", "--backend", "cpu", *render_flags)
    result, expected = (np.asarray(Image.open(folder / name).convert("RGBA"), float)
                        for name in ("result.png", "expected.png"))
    apart = np.abs(result - expected)
    apart[..., :3] *= expected[..., 3:] / 255
    worst, mean = float(apart.max()), float(apart[..., :3].mean())
    return f"{title}: worst {worst:.1f} levels, mean {mean:.2f}", worst <= limit and mean <= LARGEST_MEAN_ERROR


def godot(folder: Path) -> Iterator[Outcome]:
    # Half floats between passes, and then the rounding of both results.
    limit = 2
    write_source(folder, transparent=True)
    shutil.copy(KIT / "godot_host.gd", folder)
    (folder / "project.godot").write_text("config_version=4\n")
    for step, extra in [("blur:sigma=4", ""), ("blur:sigma=1,sigma-y=9,light=encoded", "--merge-taps"),
                        ("blur:sigma=1,radius=2,iterations=3,spread=1.5,downsample=3", ""),
                        ("blur:sigma=40", "--merge-taps"),
                        ("kawase:sigma=3,light=encoded", "--method kawase"), ("kawase:sigma=20", "--method kawase")]:
        flags = " ".join("--" + setting.replace("=", " ") for setting in step.partition(":")[2].split(","))
        (folder / export(folder, f"{flags} {extra} --format godot3")[0]).rename(folder / "exported.gd")
        # The second is the way that Godot 4's Mobile renderer takes through the same shader and script.
        for way in ["--with-floats", "--without-floats"]:
            (folder / "result.png").unlink(missing_ok=True)
            run(folder, "godot3", "--video-driver", "GLES3", "--audio-driver", "Dummy", "--script", "godot_host.gd",
                way)
            yield compared(folder, f"Godot 3 {way}, {step}", limit, "-f", step)


def browser(folder: Path) -> Iterator[Outcome]:
    # Browsers stand three box blurs in for the Gaussian, which is within about 3% along each of the two axes.
    limit = 2 * 0.03 * 255
    write_source(folder, transparent=False)
    page = (SIZE[0] + 2 * PAGE_MARGIN, SIZE[1] + 2 * PAGE_MARGIN)
    on_page = [f"--crop={-PAGE_MARGIN},{-PAGE_MARGIN},{page[0]},{page[1]}", "--background", "#ffffff"]
    picture = "<img class=sfumato-blur src=source.png>"
    box = "<div class='box sfumato-backdrop' style='background: url(source.png)'></div>"

    def photograph(css: str, body: str) -> None:
        layout = (f"body {{ margin: 0 }} img, .box {{ position: absolute; left: {PAGE_MARGIN}px; top: {PAGE_MARGIN}px;"
                  f" width: {SIZE[0]}px; height: {SIZE[1]}px }}")
        (folder / "page.html").write_text(f"<!doctype html><style>{layout}{css}</style>{body}")
        # The page is our own and names no host. The sandbox cannot start as root or in most containers.
        run(folder, "chromium", "--headless", "--no-sandbox", "--user-data-dir=profile", "--force-color-profile=srgb",
            "--disable-background-networking", "--disable-component-update", "--host-resolver-rules=MAP * ~NOTFOUND",
            "--window-size=800,700", "--screenshot=shot.png", (folder / "page.html").as_uri())
        Image.open(folder / "shot.png").crop((0, 0, *page)).save(folder / "result.png")

    for x, y in [(4, 4), (16, 16), (8, 2)]:
        photograph(run(folder, CLI, "kernel", "--sigma", str(x), "--sigma-y", str(y), "--format", "css"), picture)
        step = f"blur:sigma={x},sigma-y={y},light=encoded,grow=true"
        yield compared(folder, f"Chromium, {step}", limit, "-f", step, *on_page)

    photograph(run(folder, CLI, "kernel", "--sigma", "6", "--format", "css"),
               "<img src=source.png><div class='box sfumato-backdrop'></div>")
    yield compared(folder, "Chromium, backdrop", limit, "-f", "blur:sigma=6,light=encoded,edge=mirror", *on_page)

    for shadow in ["4px 12px 24px 6px rgb(0 40 120 / 60%)", "0 20px 16px -8px #000a", "inset 5px 8px 14px 3px teal"]:
        photograph(f".box {{ box-shadow: {shadow} }}", box)
        yield compared(folder, f"Chromium, box-shadow: {shadow}", limit, "--box-shadow", shadow, *on_page)


def unity(folder: Path) -> Iterator[Outcome]:
    """Compiles the scripts against stand-ins for Unity's classes, which print what they are asked to draw."""
    for flags, draws in [("--sigma 2", "0:301x203 1:301x203"),
                         ("--sigma 2 --iterations 2 --downsample 4", "2:76x51" + " 0:76x51 1:76x51" * 2 + " 3:301x203"),
                         ("--sigma 4 --method kawase", "0:151x102 0:76x51 1:151x102 1:301x203")]:
        for pipeline, ending in [("unity", "held:0 warning"), ("unity-urp", "")]:
            script = export(folder, f"{flags} --format {pipeline}")[1]
            run(folder, "mcs", "-warnaserror", "-out:host.exe", script, KIT / "UnityStandIns.cs", KIT / "UnityHost.cs")
            printed = run(folder, "mono", "host.exe", Path(script).stem).split()
            yield f"Mono, {pipeline} {flags}: {' '.join(printed)}", printed == f"{draws} {ending}".split()


def main() -> int:
    proofs: list[Callable[[Path], Iterator[Outcome]]] = [godot, browser, unity]
    failures = 0
    for proof in proofs:
        with tempfile.TemporaryDirectory() as folder:
            for line, passed in proof(Path(folder)):
                print("ok    " if passed else "FAILED", line, flush=True)
                failures += not passed
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
