// The primitives that every backend supplies. Their specification is the portable backend
// (portable.hpp). Whatever rounds does so to nearest, keeps subnormals, and is opaque to the
// compiler, so that no flag fuses, reorders or approximates it.
#pragma once

#include "types.hpp"

namespace simt_math::lane {

// On floats and on integers.
SIMT_MATH_OPERATOR(add, +)
SIMT_MATH_OPERATOR(subtract, -)
SIMT_MATH_OPERATOR(multiply, *)
SIMT_MATH_OPERATOR(less, <)

// On floats. A comparison with NaN is false.
SIMT_MATH_OPERATOR(less_equal, <=)
SIMT_MATH_OPERATOR(equal, ==)

/// fma(a, b, c): a·b + c, rounded once.
SIMT_MATH_PRIMITIVE(fma)
/// ieee_div(a, b) and ieee_sqrt(x): correctly rounded on all operands. On a device each hides a
/// branch and a call, so the library's functions use `div_unchecked` and `sqrt_unchecked` there.
SIMT_MATH_PRIMITIVE(ieee_div)
SIMT_MATH_PRIMITIVE(ieee_sqrt)
/// rint(x): the nearest integer, ties to even. The sign of a zero result is x's.
SIMT_MATH_PRIMITIVE(rint)
/// to_float(i): the signed integer i, rounded to a float.
SIMT_MATH_PRIMITIVE(to_float)

/// select(mask, a, b): a where the mask is set, b elsewhere.
SIMT_MATH_PRIMITIVE(select)
/// lane_bits(mask): a LaneSet whose bit i is lane i. A device thread sees its own lane only.
SIMT_MATH_PRIMITIVE(lane_bits)

// On integers and on masks.
SIMT_MATH_OPERATOR(bit_and, &)
SIMT_MATH_OPERATOR(bit_or, |)
SIMT_MATH_OPERATOR(bit_xor, ^)

// On integers. Domain: a count from 0 to 31.
SIMT_MATH_OPERATOR(shift_left, <<)
SIMT_MATH_OPERATOR(shift_right, >>)

/// bits(x) and from_bits(i): the same 32 bits, read as the other type. NaNs differ between
/// backends, so the bits of a computed NaN may only feed a result that is NaN anyway.
SIMT_MATH_PRIMITIVE(bits)
SIMT_MATH_PRIMITIVE(from_bits)

namespace op {
struct invert {};
}  // namespace op

template <class B>
SIMT_MATH_INLINE Mask<B> operator!(const Mask<B>& mask) {
  return lane::apply(op::invert{}, mask);
}

template <class L, class R, class = typename FirstBackend<L, R>::Type>
SIMT_MATH_INLINE auto operator>(L a, R b) {
  return b < a;
}

template <class L, class R, class = typename FirstBackend<L, R>::Type>
SIMT_MATH_INLINE auto operator>=(L a, R b) {
  return b <= a;
}

}  // namespace simt_math::lane
