#!/usr/bin/env bash
# check_code.sh CASE COMPILER: compiles for a target that cannot run here, and reads the assembly.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

compiler=$2
compile() { "$compiler" -std=c++17 -O2 -Wall -Wextra -Werror -I../../include -S -o - "$@"; }
compile_hip() { compile -x hip -nogpulib -nogpuinc --offload-arch="$1" "${@:2}" device_calls.cpp; }
compile_amdgpu() { compile_hip "$@" --cuda-device-only; }
compile_cuda() { compile -x cuda -nocudalib -nocudainc --cuda-path=/nonexistent --cuda-gpu-arch=sm_80 --cuda-feature=+ptx70 "$@" device_calls.cpp; }

fail() {
  echo "$1" >&2
  exit 1
}
expect_match() { grep -Eq -- "$1" <<<"$output" || fail "expected a match for '$1'"; }
expect_no_match() { ! grep -E -- "$1" <<<"$output" || fail "expected no match for '$1'"; }

case $1 in
  hip)
    compile_amdgpu gfx90a -DWARP_SIZE=64 >/dev/null
    compile_amdgpu gfx1100 -DWARP_SIZE=32 -O0 >/dev/null
    compile_amdgpu gfx1100 -DWARP_SIZE=64 -mwavefrontsize64 >/dev/null
    for level in -O0 -O2; do
      if output=$(compile_amdgpu gfx90a $level -fgpu-flush-denormals-to-zero 2>&1); then
        fail "the precise tier compiles at $level with subnormals flushed"
      fi
      expect_match 'error.*without -fgpu-flush-denormals-to-zero'
    done
    compile_amdgpu gfx90a -fgpu-flush-denormals-to-zero -DTIER=simt_math::fast >/dev/null
    output=$(compile_amdgpu gfx90a -DADD_ZERO -ffast-math -fno-finite-math-only)
    expect_match v_add_f32
    output=$(compile_amdgpu gfx90a -DCALLER_PRODUCT)
    expect_match v_mul_f32
    expect_no_match 'v_(fma|mad|mac)'
    output=$(compile_hip gfx90a --cuda-host-only)
    expect_match vfmadd213ps
    ;;
  cuda)
    output=$(compile_cuda --cuda-device-only)
    expect_match '^[.a-z ]*\.global .*table'
    expect_no_match '\.const'
    output=$(compile_cuda --cuda-host-only -Wno-unused-command-line-argument)
    expect_match vfmadd213ps
    ;;
  openmp)
    output=$(compile -fopenmp --offload-arch=sm_80 -nogpulib -nogpuinc --offload-device-only device_calls.cpp)
    expect_match 'fma\.rn\.f32'
    expect_no_match 'vfmadd|cpuid|\.const'
    ;;
  windows)
    for environment in msvc gnu; do
      output=$(compile --target=x86_64-pc-windows-$environment host_calls.cpp)
      expect_match cpuid
      expect_no_match __cpu_
    done
    ;;
  nvcc_host)
    # Without -O too, host code has the FMA instruction, and keeps its operands in registers.
    object=$(mktemp)
    trap 'rm -f "$object"' EXIT
    "$compiler" -std=c++17 -I../../include -x cu -c device_calls.cpp -o "$object"
    output=$(objdump --disassemble "$object")
    expect_match 'vfmadd213ps +%xmm[0-9]+,%xmm'
    expect_no_match 'vfmadd213ps.*\(%rbp\)'
    ;;
  fma4)
    output=$(compile -march=bdver1 host_calls.cpp)
    expect_match cpuid
    ;;
  *) fail "unknown CASE '$1'" ;;
esac
