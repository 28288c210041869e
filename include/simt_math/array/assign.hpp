// Calls a scalar function on one element of each operand of an array call. It needs no standard
// header, so NVRTC can compile it.
#pragma once

#include "../lane/config.hpp"

namespace simt_math::lane {

/// The last `Results` elements are the outputs.
template <class Function, int Results>
struct Assign {
  Function function;

  template <class... T>
  SIMT_MATH_INLINE void operator()(T&... elements) const {
    rotate<static_cast<int>(sizeof...(T)) - Results>(elements...);
  }

 private:
  /// Brings the outputs to the front.
  template <int Inputs, class First, class... Rest>
  SIMT_MATH_INLINE void rotate(First& first, Rest&... rest) const {
    if constexpr (Inputs != 0) {
      rotate<Inputs - 1>(rest..., first);
    } else if constexpr (Results == 1) {
      first = function(rest...);
    } else {
      with_two(0, first, rest...);
    }
  }

  // The first argument ranks the overloads: an int prefers a function that returns a result.
  template <class First, class Second, class... Inputs>
  SIMT_MATH_INLINE auto with_two(int /*rank*/, First& first, Second& second,
                                 Inputs&... inputs) const
      -> decltype(void(function(inputs..., &second))) {
    first = function(inputs..., &second);
  }
  template <class First, class Second, class... Inputs>
  SIMT_MATH_INLINE void with_two(long /*rank*/, First& first, Second& second,
                                 Inputs&... inputs) const {
    function(inputs..., &first, &second);
  }
};

}  // namespace simt_math::lane

/// Declares a type whose objects call the overloads of a function.
#define SIMT_MATH_CALLER(Name, function)                                         \
  struct Name {                                                                  \
    template <class... A>                                                        \
    SIMT_MATH_INLINE auto operator()(A... a) const -> decltype(function(a...)) { \
      return function(a...);                                                     \
    }                                                                            \
  };
