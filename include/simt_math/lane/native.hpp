// The backend that this build has for each number of floats.
#pragma once

#include "primitives.hpp"

#if SIMT_MATH_CUDA
#include "backend/cuda.hpp"
#elif SIMT_MATH_HIP
#include "backend/hip.hpp"
#else
#include "backend/portable.hpp"
#endif
#if SIMT_MATH_NEON
#include "backend/neon.hpp"
#endif
#if SIMT_MATH_X86
#include "backend/avx.hpp"
#endif
#if SIMT_MATH_AVX512
#include "backend/avx512.hpp"
#endif

namespace simt_math::lane {

/// `Native<N>::Type` is the backend for N floats, or void where this build has none.
template <int Lanes>
struct Native {
  using Type = void;
};
#define SIMT_MATH_NATIVE(Backend) \
  template <>                     \
  struct Native<Backend::lanes> { \
    using Type = Backend;         \
  };
#if SIMT_MATH_CUDA
SIMT_MATH_NATIVE(Cuda)
#elif SIMT_MATH_HIP
SIMT_MATH_NATIVE(Hip)
#elif SIMT_MATH_X86
SIMT_MATH_NATIVE(X86Scalar)
SIMT_MATH_NATIVE(Avx128)
#else
SIMT_MATH_NATIVE(Portable)
#endif
#if SIMT_MATH_NEON
SIMT_MATH_NATIVE(Neon)
#endif
#if SIMT_MATH_AVX2
SIMT_MATH_NATIVE(Avx2)
#endif
#if SIMT_MATH_AVX512
SIMT_MATH_NATIVE(Avx512)
#endif
#undef SIMT_MATH_NATIVE

}  // namespace simt_math::lane
