#!/usr/bin/env bash
# check_compile_error.sh PATTERN COMMAND...: COMMAND fails, and its output matches PATTERN.
set -euo pipefail

if output=$("${@:2}" 2>&1); then
  echo "expected a failure of: ${*:2}" >&2
  exit 1
fi
grep -E -- "$1" <<<"$output"
