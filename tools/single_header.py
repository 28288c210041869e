#!/usr/bin/env python3
"""Writes simt_math.hpp and all that it includes as one file, for NVRTC and the like."""

import argparse
import re
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1] / "include/simt_math"


def expanded(path: Path, seen: set[Path]) -> Iterator[str]:
    """A file that was met only under an #if may be needed again, so each keeps a guard."""
    if path in seen:
        return
    seen.add(path)
    guard = "SIMT_MATH_HAS_" + re.sub(r"\W", "_", str(path.relative_to(ROOT))).upper()
    yield f"#ifndef {guard}\n#define {guard}"
    outer: list[set[Path]] = []
    for line in path.read_text().splitlines():
        if included := re.fullmatch(r'#include "(.+)"', line):
            yield from expanded((path.parent / included[1]).resolve(), seen)
        elif line != "#pragma once":
            yield line
        if line.startswith("#if"):
            outer.append(set(seen))
        elif line.startswith(("#el", "#endif")):
            seen.intersection_update(outer.pop() if line.startswith("#endif") else outer[-1])
    yield f"#endif  // {guard}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    lines = ["// simt_math in one header. It is generated: edit the sources, and not this."]
    lines += expanded(ROOT / "simt_math.hpp", set())
    parser.parse_args().output.write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
