// Portable definitions on integers and masks. C++'s own operators mean the same on `unsigned` and
// on the compiler's vectors of it, so most backends need nothing else.
#pragma once

#include "required.hpp"

namespace simt_math::lane {

#define SIMT_MATH_BUILT_IN(Type, name, symbol)                        \
  template <class B>                                                  \
  SIMT_MATH_INLINE Type<B> portable(op::name, Type<B> a, Type<B> b) { \
    return wrap<Type<B>>(a.raw symbol b.raw);                         \
  }
SIMT_MATH_BUILT_IN(Int, add, +)
SIMT_MATH_BUILT_IN(Int, subtract, -)
SIMT_MATH_BUILT_IN(Int, multiply, *)
SIMT_MATH_BUILT_IN(Int, bit_and, &)
SIMT_MATH_BUILT_IN(Int, bit_or, |)
SIMT_MATH_BUILT_IN(Int, bit_xor, ^)
SIMT_MATH_BUILT_IN(Mask, bit_and, &)
SIMT_MATH_BUILT_IN(Mask, bit_or, |)
SIMT_MATH_BUILT_IN(Mask, bit_xor, ^)
#undef SIMT_MATH_BUILT_IN

// The counts are masked because lanes that a branch has switched off may hold anything.
template <class B>
SIMT_MATH_INLINE Int<B> portable(op::shift_left, Int<B> a, Int<B> count) {
  return wrap<Int<B>>(a.raw << (count.raw & 31U));
}

template <class B>
SIMT_MATH_INLINE Int<B> portable(op::shift_right, Int<B> a, Int<B> count) {
  using Signed = typename B::SignedInts;
  const Signed shifted = bit_cast<Signed>(a.raw) >> bit_cast<Signed>(count.raw & 31U);
  return wrap<Int<B>>(bit_cast<typename B::Ints>(shifted));
}

template <class B>
SIMT_MATH_INLINE Int<B> portable(op::bits, Float<B> x) {
  return wrap<Int<B>>(bit_cast<typename B::Ints>(x.raw));
}

template <class B>
SIMT_MATH_INLINE Float<B> portable(op::from_bits, Int<B> i) {
  return wrap<Float<B>>(bit_cast<typename B::Floats>(i.raw));
}

template <class B>
SIMT_MATH_INLINE Int<B> portable(op::select, Mask<B> mask, Int<B> a, Int<B> b) {
  return bits(select(mask, from_bits(a), from_bits(b)));
}

/// multiply_high(a, b): the upper half of the 64-bit product of a and b, read as unsigned.
SIMT_MATH_PRIMITIVE(multiply_high)
template <class B>
SIMT_MATH_INLINE Int<B> portable(op::multiply_high, Int<B> a, Int<B> b) {
  const Int<B> a_low = a & 0xffff;
  const Int<B> b_low = b & 0xffff;
  const Int<B> a_high = (a >> 16) & 0xffff;
  const Int<B> b_high = (b >> 16) & 0xffff;
  const Int<B> first = a_high * b_low + (((a_low * b_low) >> 16) & 0xffff);
  const Int<B> second = a_low * b_high + (first & 0xffff);
  return a_high * b_high + ((first >> 16) & 0xffff) + ((second >> 16) & 0xffff);
}

}  // namespace simt_math::lane
