// Your own expression over arrays, in one pass on the widest lanes of the build.
//
//     simt_math::transform(x, y, n, [=](auto x) { return a * simt_math::geluf(x) + b; });
#pragma once

#include "array/loop.hpp"
#include "array/overlap.hpp"
#include "lane/cpu_features.hpp"
#include "simt_math.hpp"

namespace simt_math {
namespace lane {

#if SIMT_MATH_SPLITS_VECTORS
using Widest = Avx128;
#elif SIMT_MATH_AVX512
using Widest = Avx512;
#elif SIMT_MATH_AVX2
using Widest = Avx2;
#elif SIMT_MATH_X86_VECTORS
using Widest = Avx128;
#elif SIMT_MATH_NEON
using Widest = Neon;
#else
using Widest = Native<1>::Type;
#endif

/// The user's function as a kernel that works in ascending order.
template <class Function, class Y, class... T>
struct TransformKernel {
  Function function;

  SIMT_MATH_HOST_INLINE void operator()([[maybe_unused]] const T*... inputs, [[maybe_unused]] Y* y,
                                        [[maybe_unused]] std::size_t n,
                                        unsigned /*scalars*/) const {
#if SIMT_MATH_X86_VECTORS && !SIMT_MATH_FMA
    if (!cpu::has_features(cpu::fma)) {
      return run_array<Portable, 0>(function, Outputs<Y>{y}, n, 0, inputs...);
    }
#endif
    // The device pass parses host code too, but has no host backend.
#if !SIMT_MATH_CUDA && !SIMT_MATH_HIP
    run_array<Widest, 0>(function, Outputs<Y>{y}, n, 0, inputs...);
#endif
  }
};

template <class Kernel, class... T>
[[gnu::noinline]] static void transform_overlapping(Kernel kernel, const char* signature,
                                                    std::size_t n, T*... operands) {
  const OperandLayout layouts[] = {get_layout(operands)...};
  if (require_safe_order(signature, n, layouts).ascending.exists) {
    run_descending(kernel, n, 0, std::index_sequence_for<T...>{}, operands...);
  } else {
    kernel(operands..., n, 0);
  }
}

template <class Function, class Y, class... T>
SIMT_MATH_HOST_INLINE void transform(const char* signature, const Function& function, Y* y,
                                     std::size_t n, const T*... inputs) {
  const TransformKernel<Function, Y, T...> kernel{function};
  if (__builtin_expect(is_ascending_safe(n, 0, inputs..., y), 1)) {
    kernel(inputs..., y, n, 0);
  } else {
    transform_overlapping(kernel, signature, n, inputs..., y);
  }
}

}  // namespace lane

// y[i] = function(inputs[i]...), for one to four arrays of float, int, Half or Bfloat16. The
// function must be generic: it is called on lanes, of more than one width. `y` may overlap the
// inputs, as in array.h.

template <class A, class Y, class Function>
SIMT_MATH_HOST_INLINE void transform(const A* a, Y* y, std::size_t n, Function function) {
  lane::transform("simt_math::transform(a, y)", function, y, n, a);
}

template <class A, class B, class Y, class Function>
SIMT_MATH_HOST_INLINE void transform(const A* a, const B* b, Y* y, std::size_t n,
                                     Function function) {
  lane::transform("simt_math::transform(a, b, y)", function, y, n, a, b);
}

template <class A, class B, class C, class Y, class Function>
SIMT_MATH_HOST_INLINE void transform(const A* a, const B* b, const C* c, Y* y, std::size_t n,
                                     Function function) {
  lane::transform("simt_math::transform(a, b, c, y)", function, y, n, a, b, c);
}

template <class A, class B, class C, class D, class Y, class Function>
SIMT_MATH_HOST_INLINE void transform(const A* a, const B* b, const C* c, const D* d, Y* y,
                                     std::size_t n, Function function) {
  lane::transform("simt_math::transform(a, b, c, d, y)", function, y, n, a, b, c, d);
}

}  // namespace simt_math
