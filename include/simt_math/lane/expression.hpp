// The operators that users' own expressions expect. The library's functions do without them.
#pragma once

#include "derived.hpp"

namespace simt_math::lane {

/// Correctly rounded, on floats.
template <class L, class R, class = typename FirstBackend<L, R>::Type>
SIMT_MATH_INLINE auto operator/(L a, R b) {
  return ieee_div(a, b);
}

template <class L, class R, class = typename FirstBackend<L, R>::Type>
SIMT_MATH_INLINE auto operator!=(L a, R b) {
  return !(a == b);
}

template <class B>
SIMT_MATH_INLINE Mask<B> portable(op::equal, Int<B> a, Int<B> b) {
  return ((a ^ b) ^ sign_bit) < sign_bit + 1;
}
template <class B>
SIMT_MATH_INLINE Mask<B> portable(op::less_equal, Int<B> a, Int<B> b) {
  return !(b < a);
}

#define SIMT_MATH_COMPOUND(compound, symbol)                          \
  template <class L, class R, class = typename FirstBackend<L>::Type> \
  SIMT_MATH_INLINE L& operator compound(L & a, R b) {                 \
    return a = a symbol b;                                            \
  }
SIMT_MATH_COMPOUND(+=, +)
SIMT_MATH_COMPOUND(-=, -)
SIMT_MATH_COMPOUND(*=, *)
SIMT_MATH_COMPOUND(/=, /)
SIMT_MATH_COMPOUND(&=, &)
SIMT_MATH_COMPOUND(|=, |)
SIMT_MATH_COMPOUND(^=, ^)
SIMT_MATH_COMPOUND(<<=, <<)
SIMT_MATH_COMPOUND(>>=, >>)
#undef SIMT_MATH_COMPOUND

}  // namespace simt_math::lane
