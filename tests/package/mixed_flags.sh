#!/usr/bin/env bash
# mixed_flags.sh COMPILER ARRAY_LIBRARY LINK_FLAG...: files built with different -m flags link into a
# program that runs on a processor with none of them. Unoptimised code shares the most.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
compiler=$1
libraries=("${@:2}")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

compile() { "$compiler" -std=c++17 -O0 -I"$here/../../include" -c "$here/one_width.cpp" -DNAME="$1" -o "$1.o" "${@:2}"; }
compile plain -DHAS_MAIN
compile with_avx2 -mavx2 -mfma
compile with_avx512f -mavx512f

"$compiler" with_avx512f.o with_avx2.o plain.o "${libraries[@]}" -o widest_first
"$compiler" plain.o with_avx2.o with_avx512f.o "${libraries[@]}" -o widest_last
for program in ./widest_first ./widest_last; do
  qemu-x86_64 -cpu qemu64 "$program" | grep -x '2 0 0 portable'
  qemu-x86_64 -cpu Haswell "$program" 2>/dev/null | grep -x '2 4 0 avx2'
  "$program" | grep -E '^2 [04] [06] '
done
