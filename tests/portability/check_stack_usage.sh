#!/usr/bin/env bash
# check_stack_usage.sh COMPILER FLAG...: a call in a debug build uses under 16 KB of stack on a host,
# and under 2 KB with nvcc -G.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

compile=("$@" -std=c++17 -I../../include '-DSELECTED_FUNCTIONS="large_functions.inc"' stack_frames.cpp)
if [[ $1 == *nvcc ]]; then
  bytes=$("${compile[@]}" --cubin -Xptxas=-v -o /dev/null 2>&1 |
    grep -oP '\d+(?= bytes cumulative stack size)' | sort -n | tail -n 1)
  echo "the largest kernel uses $bytes bytes"
  ((bytes < 2000))
else
  "${compile[@]}" -S -o - | python3 -B bound_stack_usage.py 16000
fi
