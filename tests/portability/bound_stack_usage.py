#!/usr/bin/env python3
"""Reads x86-64 assembly from standard input, and bounds the stack usage of each `call_*` function.

The bound is the largest sum of frame sizes along a path of the call graph. No code is run, so this
covers instruction sets that the processor lacks.
"""

import argparse
import re
import sys
from collections import defaultdict
from functools import cache

RETURN_ADDRESS_BYTES = 8
RED_ZONE_BYTES = 128

frame_bytes: dict[str, int] = defaultdict(int)
callees: dict[str, set[str]] = defaultdict(set)


def parse_assembly() -> None:
    function = ""
    for line in sys.stdin:
        if label := re.match(r"([A-Za-z_][\w.$]*):", line):
            function = label[1]
        elif re.match(r"\s+pushq\s", line):
            frame_bytes[function] += 8
        elif size := re.match(r"\s+(?:subq\s+\$|addq\s+\$-|andq\s+\$-)(\d+), %rsp", line):
            frame_bytes[function] += int(size[1])
        elif call := re.match(r"\s+(?:callq?|jmp)\s+([A-Za-z_][\w.$]*)", line):
            callees[function].add(call[1])


@cache
def get_stack_bytes(function: str) -> int:
    deepest = max(map(get_stack_bytes, callees[function]), default=RED_ZONE_BYTES)
    return RETURN_ADDRESS_BYTES + frame_bytes[function] + deepest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("limit_bytes", type=int)
    limit_bytes = parser.parse_args().limit_bytes
    parse_assembly()
    callers = [function for function in frame_bytes if function.startswith("call_")]
    if not callers:
        sys.exit("the assembly defines no function named call_*")
    largest = max(callers, key=get_stack_bytes)
    print(f"{largest} uses {get_stack_bytes(largest)} bytes, the most of {len(callers)} functions")
    if get_stack_bytes(largest) >= limit_bytes:
        sys.exit(f"expected fewer than {limit_bytes} bytes")


if __name__ == "__main__":
    main()
