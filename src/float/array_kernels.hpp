// What one backend gives the array library.
#pragma once

#include <simt_math/array/operands.h>

#include <cstddef>
#include <simt_math/array/elements.hpp>

namespace simt_math::kernels {

/// The flags are those of simt_math/array/loop.hpp.
struct ArrayTier {
#define SIMT_MATH_MEMBER(name, operands) \
  void (*name)(SIMT_MATH_POINTERS(operands), std::size_t count, unsigned flags);
#define SIMT_MATH_FUNCTION(name, signature, ...) \
  SIMT_MATH_FORMS(name, signature, SIMT_MATH_MEMBER, SIMT_MATH_NO_FORM, SIMT_MATH_NO_FORM)
#include <simt_math/function_list.hpp>
#undef SIMT_MATH_FUNCTION
#undef SIMT_MATH_MEMBER
};

template <class Format>
struct Conversions {
  std::size_t lanes;
  /// Fills a whole vector from fewer elements.
  void (*widen_few)(const Format* x, float* y, int count);
  void (*widen)(const Format* x, float* y, std::size_t count, unsigned flags);
  void (*narrow)(const float* x, Format* y, std::size_t count, unsigned flags);
};

/// Plain data, so that choosing a backend runs none of its instructions.
struct ArrayKernels {
  const char* name;
  ArrayTier precise;
  ArrayTier fast;
  Conversions<Half> half;
  Conversions<Bfloat16> bfloat16;
};

}  // namespace simt_math::kernels
