#!/usr/bin/env bash
# compare.sh HOST_DIGESTS ARM_BUILD: the NEON and portable backends under qemu have x86's bits.
set -euo pipefail

on_arm() { qemu-aarch64 -L /usr/aarch64-linux-gnu "$@"; }
# The fast tier chooses by a backend's properties, and NEON has those of AVX2. Only x86's reciprocal
# root is an approximation.
comparable() { grep -Ev 'fast_r(sqrt|hypot|norm)'; }
compare() {
  diff <(SIMT_MATH_BACKEND=$1 "$3" 2>&1 | sed "1s/$1/$2/" | comparable) \
    <(SIMT_MATH_BACKEND=$2 on_arm "$4" 2>&1 | comparable)
}

(($("$1" | wc -l) > 500))
compare avx2 neon "$1" "$2/digests"
compare portable portable "$1" "$2/digests"
on_arm "$2/host_example" | grep 'cube roots: 1 2 -3 10'
