#!/usr/bin/env bash
# check.sh [FOLDER]: everything that needs a GPU, from the bundle that `tools/run bundle` makes.
# The reports go to FOLDER. Exit status 0: all passed; 1: something failed or ran out of time;
# 77: there is no GPU.
set -uo pipefail

bundle=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
out=${1:-reports}
export PATH=$bundle/bin:$PATH LD_LIBRARY_PATH=${LD_LIBRARY_PATH:+$LD_LIBRARY_PATH:}$bundle/lib
failed=0

# stage NAME SECONDS STATUS COMMAND...: passes if the command ends in time, with at most that status.
# The limits add up to under ten minutes. A sweep that is cut short goes on at the next run.
stage() {
  local start=$SECONDS status=0
  timeout "$2" "${@:4}" >"$out/$1.txt" 2>&1 || status=$?
  if ((status <= $3)); then
    echo "$1: done in $((SECONDS - start)) s"
  else
    echo "$1: FAILED with status $status; see $out/$1.txt"
    failed=1
  fi
}

on_gpu
case $? in
  0) ;;
  77) exit 77 ;;
  *) failed=1 ;;
esac
mkdir -p "$out"

stage control_flow 20 0 control_flow_on_gpu

host=$(simt-ulp list | awk '/the default/ { print $1 }')
# With two backends, a sweep fails if their precise digests differ.
stage precise 170 0 simt-ulp sweep --all --backend "cuda,$host" --json "$out/precise.json"
stage fast 120 0 simt-ulp sweep --all --backend cuda --tier fast --json "$out/fast.json"
stage half 15 0 simt-ulp sweep --all --backend cuda --type half
stage bfloat16 15 0 simt-ulp sweep --all --backend cuda --type bfloat16
stage times 120 0 simt-bench fast-math --backend cuda --json "$out/times.json"
# CUDA's own errors are findings, and no failure of ours.
stage cuda 130 1 simt-ulp sweep --all --backend cuda --tier cuda,intrinsic --json "$out/cuda.json"
exit "$failed"
