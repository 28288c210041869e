// Every elementwise function over arrays. Link simt_math::array.
//
//     simt_math::array::atanf(x, y, n);
//     simt_math::array::fast::powf(x, 2.2f, y, n);  // any input of several may be a scalar
//
// Operands may overlap as array.h describes.
#pragma once

#include <cstddef>
#include <type_traits>

#include "array.h"
#include "array/elements.hpp"

namespace simt_math::array {

/// See simt_math_backend and simt_math_set_threads in array.h.
SIMT_MATH_HOST_INLINE const char* backend() { return simt_math_backend(); }
SIMT_MATH_HOST_INLINE int set_threads(int count) { return simt_math_set_threads(count); }

namespace detail {
template <class... Truths>
SIMT_MATH_HOST_INLINE unsigned as_bits(Truths... truths) {
  unsigned bits = 0;
  int index = 0;
  ((bits |= static_cast<unsigned>(truths) << index++), ...);
  return bits;
}

template <class... Types>
using RequireScalar = std::enable_if_t<(std::is_arithmetic_v<Types> || ...)>;
}  // namespace detail

#define SIMT_MATH_POINTER(Type, name) name.pointer()
#define SIMT_MATH_IS_SCALAR(Type, name) name.is_scalar
#define SIMT_MATH_NEVER(Type, name) false
#define SIMT_MATH_DEDUCED_TYPE(Type, name) name##_type
#define SIMT_MATH_VOID(Type, name) void
#define SIMT_MATH_TYPE_PARAMETER(Type, name) class name##_type
#define SIMT_MATH_UNUSED_PARAMETER(Type, name) class = void
#define SIMT_MATH_DEDUCED_INPUT(Type, name) name##_type name
#define SIMT_MATH_TO_OPERAND(Type, name) Operand<Type>(name)

#define SIMT_MATH_PLAIN(name, operands)                                          \
  SIMT_MATH_HOST_INLINE void name(SIMT_MATH_POINTERS(operands), std::size_t n) { \
    SIMT_MATH_IN_C(name)(SIMT_MATH_NAMES(operands), n);                          \
  }
// A literal 0 converts to a null pointer in preference to an Operand. The template matches it exactly.
#define SIMT_MATH_MIXED(name, operands)                                                            \
  SIMT_MATH_HOST_INLINE void name(operands(SIMT_MATH_OPERAND, SIMT_MATH_OUTPUT), std::size_t n) {  \
    SIMT_MATH_IN_C(name##_mixed)(operands(SIMT_MATH_POINTER, SIMT_MATH_NAME), n,                   \
                                 detail::as_bits(operands(SIMT_MATH_IS_SCALAR, SIMT_MATH_NEVER))); \
  }                                                                                                \
  template <operands(SIMT_MATH_TYPE_PARAMETER, SIMT_MATH_UNUSED_PARAMETER),                        \
            class = detail::RequireScalar<operands(SIMT_MATH_DEDUCED_TYPE, SIMT_MATH_VOID)>>       \
  SIMT_MATH_HOST_INLINE void name(operands(SIMT_MATH_DEDUCED_INPUT, SIMT_MATH_OUTPUT),             \
                                  std::size_t n) {                                                 \
    name(operands(SIMT_MATH_TO_OPERAND, SIMT_MATH_NAME), n);                                       \
  }
#define SIMT_MATH_ON_FORMAT(name, Format, suffix)                              \
  SIMT_MATH_HOST_INLINE void name(const Format* x, Format* y, std::size_t n) { \
    SIMT_MATH_IN_C(name##suffix)(reinterpret_cast<const std::uint16_t*>(x),    \
                                 reinterpret_cast<std::uint16_t*>(y), n);      \
  }
#define SIMT_MATH_NARROW(name, operands) \
  SIMT_MATH_ON_FORMAT(name, Half, _f16) SIMT_MATH_ON_FORMAT(name, Bfloat16, _bf16)
#define SIMT_MATH_FUNCTION(name, signature, ...) \
  SIMT_MATH_FORMS(name, signature, SIMT_MATH_PLAIN, SIMT_MATH_MIXED, SIMT_MATH_NARROW)

#define SIMT_MATH_IN_C(name) simt_math_##name
#include "function_list.hpp"
#undef SIMT_MATH_IN_C

namespace fast {
#define SIMT_MATH_IN_C(name) simt_math_fast_##name
#include "function_list.hpp"
#undef SIMT_MATH_IN_C
}  // namespace fast

#undef SIMT_MATH_FUNCTION
#undef SIMT_MATH_NARROW
#undef SIMT_MATH_ON_FORMAT
#undef SIMT_MATH_MIXED
#undef SIMT_MATH_PLAIN
#undef SIMT_MATH_TO_OPERAND
#undef SIMT_MATH_DEDUCED_INPUT
#undef SIMT_MATH_UNUSED_PARAMETER
#undef SIMT_MATH_TYPE_PARAMETER
#undef SIMT_MATH_VOID
#undef SIMT_MATH_DEDUCED_TYPE
#undef SIMT_MATH_NEVER
#undef SIMT_MATH_IS_SCALAR
#undef SIMT_MATH_POINTER

}  // namespace simt_math::array
