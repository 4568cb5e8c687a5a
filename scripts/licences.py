#!/usr/bin/env python3
"""Prints the licences of all that is built into the program:  scripts/licences.py RUST_TARGET

Each crate's own licence files are quoted, and a text that several share is printed once.
"""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

PROJECT = Path(__file__).resolve().parent.parent
NOTICE = re.compile(r"licen[cs]e|copying|copyright|notice|^ofl", re.IGNORECASE)
SOURCE_SUFFIXES = {".rs", ".py", ".toml", ".yml", ".sh"}
COMMON = Path("/usr/share/common-licenses")
MINGW = Path("/usr/share/doc/mingw-w64-common/copyright")
Crate = dict[str, Any]


def cargo(*arguments: str) -> str:
    return subprocess.run(["cargo", *arguments, "--locked"], cwd=PROJECT, stdout=subprocess.PIPE, text=True, check=True).stdout


def linked_crates(target: str) -> list[Crate]:
    tree = cargo("tree", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()[1:]}
    crates = json.loads(cargo("metadata", "--format-version", "1", "--filter-platform", target))["packages"]
    return [crate for crate in crates if (crate["name"], "v" + crate["version"]) in linked]


def standard_text(expression: str, holders: str) -> str:
    """For a crate that names its licence and carries no copy of it."""
    if "MIT" in expression:
        return re.sub(r"Copyright \(c\).*", lambda _: f"Copyright (c) {holders}", (PROJECT / "LICENSE").read_text())
    if expression == "BSL-1.0":
        return "The Boost Software License 1.0, which asks for no notice in a compiled program."
    for name in ["Apache-2.0", "CC0-1.0"]:
        if name in expression:
            return (COMMON / name).read_text()
    sys.exit(f"licences.py: there is no text of {expression}, the licence of {holders}")


def cantarell_text() -> str:
    """Its crate carries no copy. It is under the same licence as Galmuri."""
    holders = "Copyright (c) 2009-2011, Understanding Limited\nCopyright (c) 2010-2011, Jakub Steiner\n"
    return holders + (PROJECT / "fonts/LICENSE.txt").read_text().split("\n", 1)[1]


def texts(crate: Crate) -> list[str]:
    folder = Path(crate["manifest_path"]).parent
    files = [
        path
        for path in sorted(folder.rglob("*"))
        if path.is_file() and path.suffix not in SOURCE_SUFFIXES and NOTICE.search(str(path.relative_to(folder)))
    ]
    # Where the GPL is one of two choices, the other is taken.
    found = [path.read_text(errors="replace") for path in files if not path.name.startswith("LICENSE-GPL")]
    # One in a subfolder may cover only something that the crate bundles.
    if not any(path.parent == folder for path in files):
        holders = ", ".join(crate["authors"]) or f"the authors of {crate['name']}"
        found.append(standard_text(crate["license"], holders))
    return found


def main(target: str) -> None:
    users: defaultdict[str, list[str]] = defaultdict(list)
    users[standard_text("MIT", "The Rust Project Contributors").strip()].append("Rust's standard library (MIT OR Apache-2.0)")
    if "windows" in target:
        users[MINGW.read_text().strip()].append("The MinGW-w64 runtime")
    else:
        users[cantarell_text().strip()].append("The Cantarell font, which sctk-adwaita bundles for Wayland's title bars")
    for crate in linked_crates(target):
        for text in dict.fromkeys(text.strip() for text in texts(crate)):
            users[text].append(f"{crate['name']} {crate['version']} ({crate['license']}) {crate['repository'] or ''}".strip())
    print("Pentacade contains the software below, unchanged. Each one's source is at the address beside it.")
    for text, names in users.items():
        print("", "=" * 80, *names, "-" * 80, text, sep="\n")


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) == 2 else sys.exit(__doc__))
