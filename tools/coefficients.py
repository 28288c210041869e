#!/usr/bin/python3
"""Reruns the recipes of the project's constants through Sollya or MPFR.

A recipe is a comment, `// recipe: EXPRESSION`, continued on lines indented by two more spaces,
directly above a `constexpr` declaration. Its value is a number, a list, or a list of rows. It is
in Sollya (see recipes.sollya), or after `// mpfr recipe:` in Python (see mpfr_recipes.py).

Fails if a declaration disagrees with its recipe, or if a float literal too long to be typed from
memory has none. With --write, rewrites the declarations instead; run clang-format afterwards.
"""

import argparse
import ast
import os
import re
import struct
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import mpfr_recipes
from mpfr_recipes import RecipeError

Value = float | list["Value"]

TOOLS = Path(__file__).resolve().parent
SOURCE_DIRECTORIES = [TOOLS.parent / "include", TOOLS.parent / "src"]
# A fit that does not converge runs for ever.
SECONDS_A_RECIPE = 120

RECIPE = re.compile(
    r"// (?P<mpfr>mpfr )?recipe: (?P<recipe>.*\n(?://   .*\n)*)"
    r"(?:inline )?constexpr (?P<type>float|unsigned) (?P<name>\w+)[^=]*=\s*(?P<value>[^;]*);"
)
DYADIC = re.compile(r"(-?\d+)b(-?\d+)")
LONG_LITERAL = re.compile(r"0x[0-9a-f]\.[0-9a-f]{3,}p[-+]?\d+f|\b\d*\.\d{5,}(?:e[-+]?\d+)?f")


def run_sollya(recipe: str) -> Value:
    script = (TOOLS / "recipes.sollya").read_text() + f"print({recipe});\nquit;\n"
    try:
        output = subprocess.run(
            ["sollya", "--warnonstderr"],
            input=script,
            capture_output=True,
            text=True,
            check=False,
            timeout=SECONDS_A_RECIPE,
        ).stdout.strip()
    except subprocess.TimeoutExpired as error:
        raise RecipeError(f"Sollya did not finish in {SECONDS_A_RECIPE} s") from error
    literal = DYADIC.sub(lambda m: repr(int(m[1]) * 2.0 ** int(m[2])), output)
    try:
        value: Value = ast.literal_eval(literal.replace("[|", "[").replace("|]", "]"))
    except (SyntaxError, ValueError) as error:
        raise RecipeError(f"Sollya gave no numbers, but: {output!r}") from error
    return value


def spell(value: Value, element_type: str) -> str:
    """The C++ initialiser of a value."""
    if isinstance(value, list):
        is_table = isinstance(value[0], list)
        items = ", ".join(spell(item, element_type) for item in value)
        # A trailing comma makes clang-format give each row a line.
        return "{" + items + ("," if is_table else "") + "}"
    if element_type == "unsigned":
        return f"0x{int(value):08x}U"
    if struct.unpack("f", struct.pack("f", value))[0] != value:
        raise RecipeError(f"{value!r} is not a float")
    return re.sub(r"\.?0*p", "p", float(value).hex()) + "f"


def line_of(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def process(path: Path, write: bool) -> list[str]:
    """Checks or rewrites one file, and returns its faults."""
    text = path.read_text()
    faults = []

    def rerun(match: re.Match[str]) -> str:
        place = f"{path}:{line_of(text, match.start())}: {match['name']}"
        try:
            run = mpfr_recipes.evaluate if match["mpfr"] else run_sollya
            expected = spell(run(match["recipe"].replace("//", "")), match["type"])
        except RecipeError as error:
            faults.append(f"{place}: {error}")
            return match[0]
        if "".join(expected.split()) == "".join(match["value"].split()):
            return match[0]
        if not write:
            faults.append(f"{place} disagrees with its recipe, which gives {expected}")
        return text[match.start() : match.start("value")] + expected + ";"

    rewritten = RECIPE.sub(rerun, text)
    if write and rewritten != text:
        path.write_text(rewritten)

    rest = RECIPE.sub(lambda match: "\n" * match[0].count("\n"), text)
    for stray in re.finditer(r"^// (mpfr )?recipe:", rest, re.MULTILINE):
        faults.append(f"{path}:{line_of(rest, stray.start())}: no declaration follows this recipe")
    for stray in LONG_LITERAL.finditer(rest):
        faults.append(f"{path}:{line_of(rest, stray.start())}: {stray[0]} has no recipe")
    return faults


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--write", action="store_true", help="rewrite what disagrees")
    parser.add_argument("files", nargs="*", type=Path, help="default: all of include/ and src/")
    arguments = parser.parse_args()
    files = arguments.files or sorted(
        path for directory in SOURCE_DIRECTORIES for path in directory.rglob("*.[ch]pp")
    )
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = pool.map(lambda path: process(path, arguments.write), files)
        faults = [fault for result in results for fault in result]
    print("\n".join(faults) or "Every constant agrees with its recipe.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
