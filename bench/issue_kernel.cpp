// A kernel that only issues arithmetic, on the backend that the build names. Its chains of FMAs and
// of sums are independent, as those have pipes of their own on some processors.
#include "float/kernel_loop.hpp"

namespace simt_math::kernels::SIMT_MATH_KERNEL_BUILD {

void issue_only(const float* const* arguments, float* results, std::size_t count) {
  using V = backend::SIMT_MATH_KERNEL_BACKEND;
  const float* const inputs = arguments[0];
  for (std::size_t i = 0; i < count; i += V::lanes) {
    V a = V::load(inputs + i);
    V b = a + 1.0f;
    V c = a + 2.0f;
    V d = a + 3.0f;
#pragma GCC unroll 8
    for (int step = 0; step < 8; ++step) {
      a = fma(a, 0.5f, 1.0f);
      b = fma(b, 0.5f, 1.0f);
      c = c + 1.0f;
      d = d + 1.0f;
    }
    ((a + b) + (c + d)).store(results + i);
  }
}

}  // namespace simt_math::kernels::SIMT_MATH_KERNEL_BUILD
