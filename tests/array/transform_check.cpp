// `transform` on partial vectors of each element type. CMake builds this for several instruction
// sets and assembler dialects, and as CUDA source, and runs it on several processors.
#include <cfenv>
#include <cstdio>
#include <simt_math/transform.hpp>

int main() {
  constexpr int capacity = 70;
  int failure_count = 0;
  for (int n = 1; n < capacity; ++n) {
    // Each quotient is finite, but the last dividend over the first divisor would overflow.
    simt_math::Half dividends[capacity];
    float divisors[capacity];
    int exponents[capacity];
    float quotients[capacity] = {};
    for (int i = 0; i < capacity; ++i) {
      dividends[i].bits = i == 0 ? 0x3c00 : 0x7800;  // 1, then 2^15
      divisors[i] = i == 0 ? 0x1p-120f : 0x1p10f;
      exponents[i] = i == 0 ? -118 : -3;
    }
    std::feclearexcept(FE_ALL_EXCEPT);
    simt_math::transform(dividends, divisors, quotients, n, [](auto a, auto b) { return a / b; });
    const int raised = std::fetestexcept(FE_INVALID | FE_OVERFLOW | FE_DIVBYZERO);

    // Shifted by one element, which needs descending order.
    simt_math::transform(quotients, exponents, quotients + 1, n,
                         [](auto x, auto exponent) { return simt_math::ldexpf(x, exponent); });
    simt_math::transform(quotients + 1, dividends, n, [](auto x) { return simt_math::sqrtf(x); });
    int mismatch_count = dividends[n].bits == 0x7800 ? 0 : 1;
    for (int i = 0; i < n; ++i) {
      mismatch_count += dividends[i].bits == 0x4000 ? 0 : 1;  // 2
    }
    if (raised != 0 || mismatch_count != 0) {
      std::printf("n = %d: exception flags %#x, %d mismatches\n", n, raised, mismatch_count);
      ++failure_count;
    }
  }
  return failure_count == 0 ? 0 : 1;
}
