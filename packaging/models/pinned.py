"""What the fetchers share: the user's cache, checksums, and libraries that are installed only when they are needed."""

import hashlib
import os
import subprocess
import sys
import tempfile
from pathlib import Path

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "sfumato"


def sha256_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def pip(command: str, *arguments: str | Path) -> None:
    if subprocess.call([sys.executable, "-m", "pip", command, "--quiet", "--only-binary=:all:", *arguments]):
        sys.exit("pip failed. docs/install.md says how to build with no network.")


def scratch_with(*libraries: str) -> "tempfile.TemporaryDirectory[str]":
    """A folder from which those libraries can be imported for as long as it lasts."""
    scratch = tempfile.TemporaryDirectory()
    pip("install", "--no-compile", "--no-warn-conflicts", "--root-user-action=ignore", "--target", scratch.name,
        *libraries)
    sys.path.insert(0, scratch.name)
    return scratch
