#!/usr/bin/env bash
# bundle.sh BUILD: gathers the programs, the libraries that they load, and check.sh in BUILD/gpu.
set -euo pipefail

build=$1
here=$(dirname "${BASH_SOURCE[0]}")
bundle=$build/gpu
rm -rf "$bundle"
mkdir -p "$bundle"/{bin,lib}
cp "$here/check.sh" "$bundle"
cp "$build"/bin/{simt-ulp,simt-bench,on_gpu,control_flow_on_gpu} "$bundle/bin"
cp "$build/lib/libsimt_math_cuda.so" "$bundle/lib"

# The C library belongs with the other machine's loader and driver.
ldd "$bundle"/bin/* | awk '/=> \// && $1 !~ /^lib(c|m|dl|rt|pthread)\.so/ && !seen[$1]++ { print $3 }' |
  xargs cp --target-directory="$bundle/lib"
strip "$bundle"/bin/*
echo "Copy $bundle to a machine with a GPU, and run check.sh there."
