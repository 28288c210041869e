"""Reads compiled kernels: NVIDIA's through cuobjdump, and AMD's as assembly."""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Dialect:
    """Patterns that match an instruction's text."""

    special: str
    branch: str
    vote: str
    forbidden: dict[str, str]


SASS = Dialect(
    special=r"\bMUFU\b",
    branch=r"\b(BRA|BRX|JMP)\b|@!?U?P\d EXIT",
    vote=r"\bVOTEU?\b",
    forbidden={
        "a call": r"\b(CALL|RET)\b",
        "a spill": r"\b(LDL|STL)\b",
        "double precision": r"\bD(ADD|MUL|FMA|SETP)\b|\.F64\b",
    },
)
GCN = Dialect(
    special=r"^v_(rcp|rsq|sqrt|exp|log)_f32",
    branch=r"^s_c?branch|saveexec|^v_cmpx",
    vote=r"^s_cbranch_(vcc|scc)",
    forbidden={
        "a call": r"^s_(swappc|setpc)",
        "a spill": r"^(scratch_|buffer_|ds_(write|store))",
        "double precision": r"_f64",
    },
)


@dataclass
class Kernel:
    instructions: list[str]
    registers: int
    dialect: Dialect

    def count(self, pattern: str) -> int:
        return sum(re.search(pattern, text) is not None for text in self.instructions)

    def lane_branches(self) -> list[str]:
        """The branches at which the lanes of a warp could part."""
        if self.dialect is GCN:
            return [text for text in self.instructions if re.search("saveexec|^v_cmpx", text)]
        found = []
        uniform: set[str] = set()  # the predicates that only a vote has set
        for text in self.instructions:
            guard = re.match(r"@!?(P\d) ", text)
            words = re.split(r"[ ,]+", text[guard.end() if guard else 0 :])
            predicates = [word.lstrip("!") for word in words if re.fullmatch(r"!?P\d", word)]
            if re.search(self.dialect.branch, text):
                if not uniform.issuperset(predicates + ([guard[1]] if guard else [])):
                    found.append(text)
            elif words[0].startswith("VOTE"):
                uniform.update(word for word in words[1:-1] if word in predicates)
            else:
                # A predicate that is written comes first, or after the register that is.
                uniform.difference_update(words[1:3])
        return found


def read_cubin(path: Path) -> dict[str, Kernel]:
    listing = subprocess.check_output(["cuobjdump", "-sass", "-res-usage", path], text=True)
    registers = dict(re.findall(r"Function (\w+):\s+REG:(\d+)", listing))
    parts = re.split(r"Function : (\w+)", listing)
    kernels = {}
    for name, text in zip(parts[1::2], parts[2::2], strict=True):
        lines = re.findall(r"/\*[0-9a-f]{4}\*/\s+(.*?)\s*;", text)
        # The code ends in a branch to itself, and padding.
        while not re.search(r"\b(EXIT|RET)\b", lines[-1]):
            lines.pop()
        kept = [line for line in lines if line != "NOP"]
        kernels[name] = Kernel(kept, int(registers[name]), SASS)
    return kernels


def read_assembly(path: Path) -> dict[str, Kernel]:
    kernels = {}
    pattern = r"^(\w+): +; @\w+$(.*?)^\.Lfunc_end.*?; NumVgprs: (\d+)"
    for name, text, registers in re.findall(pattern, path.read_text(), re.MULTILINE | re.DOTALL):
        lines = re.findall(r"^\t([a-z]\w*_.*?)\s*(?:;.*)?$", text, re.MULTILINE)
        kernels[name] = Kernel(lines, int(registers), GCN)
    return kernels


def read(path: Path) -> dict[str, Kernel]:
    return read_cubin(path) if path.suffix == ".cubin" else read_assembly(path)
