#!/usr/bin/env bash
# expect_output.sh PATTERN COMMAND...: passes if the command exits with status 0 and its standard
# output and error match the extended regular expression. CTest's PASS_REGULAR_EXPRESSION ignores
# the status.
set -uo pipefail

pattern=$1
output=$("${@:2}" 2>&1)
status=$?
printf '%s\n' "$output"
if ((status != 0)); then
  echo "$2 exited with status $status" >&2
  exit 1
fi
# Command substitution removed the final newline.
if [[ ! $output$'\n' =~ $pattern ]]; then
  echo "the output of $2 does not match: $pattern" >&2
  exit 1
fi
