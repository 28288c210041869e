// Whose function a device kernel runs. No standard header is needed, so NVRTC can compile this.
#pragma once

#include <simt_math/array/assign.hpp>

namespace simt_math::kernels {

SIMT_MATH_CONSTEXPR bool starts_with(const char* text, const char* start) {
  return *start == '\0' || (*text == *start && starts_with(text + 1, start + 1));
}

/// `promises` is the text of the function's last field in function_list.hpp.
SIMT_MATH_CONSTEXPR bool cuda_has(const char* promises) { return starts_with(promises, "cuda("); }

/// Whether CUDA has a function of this name with two underscores before it.
SIMT_MATH_CONSTEXPR bool has_intrinsic(const char* name) {
  const char* const names[] = {"sinf",   "cosf", "tanf",  "sincosf", "tanhf", "expf",
                               "exp10f", "logf", "log2f", "log10f",  "powf",  "fdividef"};
  bool found = false;
  for (const char* each : names) {
    found = found || (starts_with(name, each) && starts_with(each, name));
  }
  return found;
}

/// A norm of an array, as a function of its four elements.
template <class Caller>
struct OfFour {
  template <class T>
  SIMT_MATH_INLINE float operator()(T a, T b, T c, T d) const {
    const T values[] = {a, b, c, d};
    return Caller{}(4, values);
  }
};
template <class Caller, bool IsArray>
struct Elementwise {
  using Type = Caller;
};
template <class Caller>
struct Elementwise<Caller, true> {
  using Type = OfFour<Caller>;
};

}  // namespace simt_math::kernels

/// At global scope, where CUDA's own are found: the types callers::<family>_<name>.
#define SIMT_MATH_DECLARE_CALLER(family, name, signature, function)                                \
  namespace callers {                                                                              \
  namespace {                                                                                      \
  SIMT_MATH_CALLER(family##_##name##_itself, function)                                             \
  using family##_##name = ::simt_math::kernels::Elementwise<family##_##name##_itself,              \
                                                            ::simt_math::kernels::starts_with(     \
                                                                #signature, "FLOAT_ARRAY")>::Type; \
  }                                                                                                \
  }
