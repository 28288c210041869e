// Compiled once for each -m flag, with NAME as its function's name. See mixed_flags.sh.
#include <cstdio>
#include <simt_math/array.hpp>
#include <simt_math/transform.hpp>

float NAME(float value) {
  float x[70];
  for (float& each : x) {
    each = simt_math::exp2f(value);
  }
  simt_math::array::powf(x, 2, x, 70);
  simt_math::transform(x, x, 70, [](auto v) { return simt_math::log2f(v); });
  return x[69];
}

#if defined(HAS_MAIN)
float with_avx2(float value);
float with_avx512f(float value);

int main() {
  const bool avx2 = __builtin_cpu_supports("avx2");
  const bool avx512 = __builtin_cpu_supports("avx512f");
  std::printf("%g %g %g %s\n", NAME(1), avx2 ? with_avx2(2) : 0, avx512 ? with_avx512f(3) : 0,
              simt_math::array::backend());
}
#endif
