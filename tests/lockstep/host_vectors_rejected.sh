#!/usr/bin/env bash
# host_vectors_rejected.sh COMPILER: a host vector cannot mask an assignment, so each control-flow
# construct must compile on one lane, and fail on four with an error that names the alternative.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../../include"

compiler=$1
# compile BACKEND STATEMENT
compile() {
  "$compiler" -std=c++17 -I. -fsyntax-only -xc++ - <<SOURCE
#include <simt_math/lane/backend/interleaved.hpp>
#include <simt_math/lane/backend/portable.hpp>
#include <simt_math/lane/control.hpp>
using namespace simt_math::lane;
using V = Float<$1>;
void run(V x) { $2; }
SOURCE
}

for statement in \
  'when(x < 0, [&] { x = 1; })' \
  'branch(x < 0, [&] { return x = 1; }, [&] { return x; })' \
  'loop(x, [](V y) { return y < 0; }, [](V y) { return y + 1; })' \
  'for (Loop<V> loop; loop.continues(x < 0);) x += 1' \
  'Returns<V> returns'; do
  compile Portable "$statement"
  if errors=$(compile 'Interleaved<Portable, 4>' "$statement" 2>&1); then
    echo "compiles on a host vector: $statement"
    exit 1
  fi
  grep -q 'cannot mask an assignment. Use select' <<<"$errors"
done
