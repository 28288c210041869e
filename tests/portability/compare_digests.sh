#!/usr/bin/env bash
# compare_digests.sh REFERENCE LINKER RUNNER COMPILER FLAG...: compiles digests.cpp with COMPILER, and
# compares its output with that of the program REFERENCE. LINKER and RUNNER are command lines. Linking
# is separate, because -ffast-math would add startup code that flushes subnormals.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
read -ra linker <<<"$2"
read -ra runner <<<"$3"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

"$4" -std=c++17 -I"$here/../../include" "${@:5}" -c "$here/digests.cpp" -o "$scratch/digests.o"
if nm --demangle "$scratch/digests.o" | grep -E ' W .*simt_math::'; then
  echo "these weak symbols would be shared with files built with other flags" >&2
  exit 1
fi
"${linker[@]}" "$scratch/digests.o" -o "$scratch/digests"
"$1" >"$scratch/expected"
grep -c '^sinf ' "$scratch/expected"
"${runner[@]}" "$scratch/digests" | diff "$scratch/expected" -
