#!/usr/bin/env bash
# Fails if an object file exports any of our code as a weak symbol. The linker keeps one copy of
# such a function, so link order would decide whose flags a program runs with.
set -euo pipefail

symbols=$(nm --demangle --print-file-name "$@")
grep -q 'simt_math::kernels' <<<"$symbols"
if grep -E ' W .*simt_math::' <<<"$symbols"; then
  exit 1
fi
