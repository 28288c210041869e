#!/usr/bin/env bash
# each_header.sh COMPILER STANDARD: every host header compiles alone, without a warning.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../../include"

# The list is no header of its own, and three backends are for other compilers.
find simt_math -name '*.hpp' -o -name '*.h' | grep -Ev '/(function_list|cuda|hip|neon)\.hpp$' |
  while read -r header; do
    flags=()
    if [[ $header == */backend/avx512.hpp ]]; then
      flags=(-mavx512f)
    fi
    echo "#include <$header>" | "$1" -std="$2" -Wall -Wextra -Werror "${flags[@]}" -I. -fsyntax-only -xc++ -
  done
