#!/usr/bin/env bash
# check_x86.sh CASE COMPILER: runs small programs on processors that qemu-x86_64 emulates.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
compiler=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

build() { "$compiler" -std=c++17 -O1 -Wall -Wextra -Werror -I"$here/../../include" "$here/$1" -o "$scratch/program" "${@:2}"; }
run_on() { qemu-x86_64 -cpu "$1" "$scratch/program" 2>/dev/null; }

case $1 in
  features)
    build cpu_features.cpp
    run_on Dhyana | grep -x 'avx=1 fma=1 f16c=1 avx2=1 avx512f=0'
    run_on Haswell,-f16c | grep -x 'avx=1 fma=1 f16c=0 avx2=1 avx512f=0'
    run_on Haswell,-xsave | grep -x 'avx=0 fma=0 f16c=0 avx2=0 avx512f=0'
    run_on Opteron_G4 | grep -x 'avx=1 fma=0 f16c=0 avx2=0 avx512f=0'
    run_on Opteron_G5 | grep -x 'avx=1 fma=1 f16c=1 avx2=0 avx512f=0'
    ;;
  intel_syntax)
    build transform_tail.cpp -masm=intel -mavx2 -mfma
    run_on Haswell
    run_on Haswell,-f16c
    build transform_tail.cpp -masm=intel -mavx512f
    if grep -qw avx512f /proc/cpuinfo; then
      "$scratch/program"
    fi
    ;;
  *) exit 2 ;;
esac
