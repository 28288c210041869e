// Dispatch of your own, in a file that is built with no -m flag.
#include <immintrin.h>

#include <simt_math/array.hpp>
#include <simt_math/target/avx512.hpp>

__attribute__((target("avx512f"))) static void log_16(const float* x, float* y) {
  _mm512_storeu_ps(y, simt_math::logf(_mm512_loadu_ps(x)));
}

void log_of_sixteen(const float* x, float* y) {
  if (__builtin_cpu_supports("avx512f")) {
    log_16(x, y);
  } else {
    simt_math::array::logf(x, y, 16);
  }
}
