// Device code for clang's CUDA, HIP and OpenMP modes, which check_code.sh reads. It needs no header
// of CUDA's or ROCm's.
#include <simt_math/float/expf.hpp>
#include <simt_math/float/fdimf.hpp>
#include <simt_math/float/sinf.hpp>

#if !defined(TIER)
#define TIER simt_math
#endif

#if defined(_OPENMP)
void run_kernel(float* values) {
#pragma omp target map(tofrom : values[0 : 2])
  values[0] = TIER::sinf(TIER::expf(values[1]));
}
#elif SIMT_MATH_HOST && !SIMT_MATH_NVCC
// With clang, a kernel needs the runtime's declarations in the host pass.
#elif defined(CALLER_PRODUCT)
// The caller's product must be rounded before the function's subtraction.
extern "C" __attribute__((global)) void run_kernel(float* values) {
  values[0] = TIER::fdimf(values[1] * values[2], values[3]);
}
#elif defined(ADD_ZERO)
// The sum changes -0 to +0, so no flag may remove it.
extern "C" __attribute__((global)) void run_kernel(float* values) {
  (simt_math::lane::Float<simt_math::lane::Hip>::load(values) + 0.0f).store(values);
}
#else
extern "C" __attribute__((global)) void run_kernel(float* values) {
  values[0] = TIER::sinf(TIER::expf(values[1])) + TIER::fdimf(values[2], 1);
}
#endif

#if defined(WARP_SIZE) && SIMT_MATH_HIP
static_assert(simt_math::lane::Hip::warp_size == WARP_SIZE);
#endif

float call_on_host(float x) { return TIER::expf(x); }
