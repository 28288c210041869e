#!/usr/bin/env bash
# check_system_macros.sh COMPILER FLAG...: every public header compiles after the system headers that
# define macros with ordinary names.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$here/../../include"

headers=(simt_math/{simt_math,transform,array}.hpp simt_math/array.h)
if [[ $1 == *nvcc ]]; then
  headers+=(simt_math/*.cuh)
else
  headers+=(simt_math/lockstep/*.hpp)
fi
{
  echo "#include \"$here/system_macros.hpp\""
  printf '#include <%s>\n' "${headers[@]}"
  echo 'float call(float x) { return simt_math::powf(x, 2); }'
} >"$scratch/source.cpp"
"$@" -I. -c "$scratch/source.cpp" -o "$scratch/source.o"
