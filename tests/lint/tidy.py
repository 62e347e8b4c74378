#!/usr/bin/python3
"""Runs clang-tidy on each folder as one translation unit, because nearly all of its time goes on Qt's headers.

Usage: tidy.py BUILD_FOLDER [FOLDER...]
The build folder need only be configured.
"""

import json
import os
import re
import shlex
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# Flags of two words, as one. "-Wp" keeps clang from trying to load GCC's compiled form of the precompiled header.
JOINED = {"-isystem": "-isystem", "-include": "-Wp,-include,"}


def compiler_flags(build: Path) -> dict[Path, list[str]]:
    """Each source's includes and definitions, which are all that clang needs of the compiler's command."""
    flags = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = iter(shlex.split(entry["command"]))
        joined = [JOINED[word] + next(words) if word in JOINED else word for word in words]
        flags[Path(entry["file"]).resolve()] = [
            word for word in joined if word.startswith(("-I", "-D", *JOINED.values())) and "_autogen" not in word]
    return flags


def units(folders: list[Path]) -> list[list[Path]]:
    """The largest first, so that the cores finish together."""
    groups = defaultdict(list)
    for source in sorted({source for folder in folders for source in folder.rglob("*.cpp")}):
        includes_itself = "HWY_TARGET_INCLUDE" in source.read_text(encoding="utf-8")
        groups[source if includes_itself else source.parent].append(source)
    return sorted(groups.values(), key=lambda unit: -sum(source.stat().st_size for source in unit))


def unity_text(sources: list[Path]) -> str:
    """Programs each get a namespace, since their names may clash; their headers are read first, outside it."""
    headers, bodies = [], []
    for index, source in enumerate(sources):
        body = f'#include "{source}" // NOLINT(bugprone-suspicious-include)'
        if source.stem.endswith("_test"):
            headers += re.findall(r'^#include [<"].*(?<!\.moc)[>"]', source.read_text(encoding="utf-8"), re.MULTILINE)
            body = f"namespace program{index} {{\n{body}\n}}"
        bodies.append(body)
    return "\n".join([*dict.fromkeys(headers), *bodies, ""])


class Tidy:
    def __init__(self, build: Path) -> None:
        self.flags = compiler_flags(build)
        self.scratch = build / "lint"
        self.scratch.mkdir(exist_ok=True)

    def findings(self, sources: list[Path]) -> str:
        if len(sources) == 1:
            return self.run(sources[0], sources)
        folder = sources[0].parent.relative_to(ROOT)
        unity = self.scratch / f"{'_'.join(folder.parts)}.cpp"
        unity.write_text(unity_text(sources), encoding="utf-8")
        report = self.run(unity, sources)
        if clash := re.search(r".*(redefinition|ambiguous).*\[clang-diagnostic-error\]", report):
            print(f"Names clash within {folder}, so it is checked slowly, file by file:\n{clash[0]}")
            return "".join(self.findings([source]) for source in sources)
        return report

    def run(self, unit: Path, sources: list[Path]) -> str:
        for source in sources:
            (self.scratch / f"{source.stem}.moc").touch()  # Generated code is not checked.
        # A source that this configuration does not build, such as a fuzzer, may include anything.
        everything = [flag for flags in self.flags.values() for flag in flags if not flag.startswith("-D")]
        flags = dict.fromkeys(flag for source in sources for flag in self.flags.get(source, everything))
        result = subprocess.run(
            ["clang-tidy-19", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", unit, "--",
             "-std=c++20", "-fPIC", "-UNDEBUG", f"-I{self.scratch}", f"-iquote{sources[0].parent}", *flags],
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8")
        return result.stdout if result.returncode else ""


def main(build: str, *names: str) -> int:
    folders = [Path(name).resolve() for name in names] or [ROOT / "src", ROOT / "ui", ROOT / "tests"]
    work = units(folders)
    if not work:
        sys.exit(f"There are no C++ sources in {', '.join(names)}")
    failed = False
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for report in pool.map(Tidy(Path(build)).findings, work):
            print(report, end="", flush=True)
            failed = failed or bool(report)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
