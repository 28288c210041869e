// Any function as one from floats to a float. An integer result becomes its value or
// `unrepresentable_integer`, and a truth value 0 or 1.
#pragma once

#include <simt_math/float/core/arithmetic.hpp>
#include <simt_math/lane/control.hpp>

#include "float/shape.hpp"

namespace simt_math::kernels {

template <class Entry, int IntegerAxis, Shape::Passing Passing, int Part>
struct View {
  template <class V, class... Rest>
  SIMT_MATH_INLINE static V run(const V& first, const Rest&... rest) {
    if constexpr (Passing == Shape::as_array) {
      const V values[] = {first, rest...};
      return Entry::run(lane::Elements<typename V::Backend, V>{1 + sizeof...(Rest), values});
    } else if constexpr (Passing == Shape::as_long) {
      const auto n = integer(rest...);
      return Entry::run(first, n, high_half(n));
    } else if constexpr (IntegerAxis == 0) {
      return Entry::run(integer(first), rest...);
    } else if constexpr (IntegerAxis == 1) {
      return Entry::run(first, integer(rest...));
    } else {
      return as_float(Entry::run(first, rest...));
    }
  }

 private:
  template <class V>
  SIMT_MATH_INLINE static lane::IntOf<V> integer(const V& whole) {
    const lane::Uncharged<typename V::Backend> conversion;
    return body::small_to_int(
        trunc(max_ordered(min_ordered(whole, largest_integer), -largest_integer)));
  }
  template <class B>
  SIMT_MATH_INLINE static lane::Int<B> high_half(const lane::Int<B>& n) {
    const lane::Uncharged<B> conversion;
    return n >> 31;
  }

  template <class B>
  SIMT_MATH_INLINE static lane::Float<B> as_float(const lane::Float<B>& x) {
    return x;
  }
  template <class B>
  SIMT_MATH_INLINE static lane::Float<B> as_float(const lane::Int<B>& n) {
    const lane::Uncharged<B> conversion;
    return select(is_unrepresentable(n), unrepresentable_integer, to_float(n));
  }
  template <class B>
  SIMT_MATH_INLINE static lane::Float<B> as_float(const lane::Mask<B>& mask) {
    const lane::Uncharged<B> conversion;
    return select(mask, 1.0f, 0.0f);
  }
  template <class First, class Second>
  SIMT_MATH_INLINE static auto as_float(const lane::Pair<First, Second>& pair) {
    if constexpr (Part == 0) {
      return as_float(pair.first);
    } else {
      return as_float(pair.second);
    }
  }
};

}  // namespace simt_math::kernels

/// The view of one part of a function. Part 1 of a function with one result is part 0 again.
#define SIMT_MATH_VIEW(tier, name, signature, part)                                   \
  ::simt_math::kernels::View<                                                         \
      ::simt_math::body::tier::name##_entry, SIMT_MATH_SHAPE(signature).integer_axis, \
      SIMT_MATH_SHAPE(signature).passing, (part) % SIMT_MATH_SHAPE(signature).results>
