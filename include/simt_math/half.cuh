// The functions of one float, on __half, __nv_bfloat16 and their pairs. Each computes in float and
// rounds once.
#pragma once

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include "array/operands.h"
#include "simt_math.hpp"

namespace simt_math {
namespace lane {

/// Defined for the four types, with a `map` that applies a float function to each element.
template <class T>
struct Narrow;

#define SIMT_MATH_FORMAT(One, Two, widen, narrow)                                \
  template <>                                                                    \
  struct Narrow<One> {                                                           \
    using Type = One;                                                            \
    SIMT_MATH_INLINE static float to_float(One x) { return widen(x); }           \
    SIMT_MATH_INLINE static One from_float(float x) { return narrow(x); }        \
    template <class Entry>                                                       \
    SIMT_MATH_INLINE static One map(One x) {                                     \
      return from_float(call<Entry, float>(to_float(x)));                        \
    }                                                                            \
  };                                                                             \
  template <>                                                                    \
  struct Narrow<Two> {                                                           \
    using Type = Two;                                                            \
    template <class Entry>                                                       \
    SIMT_MATH_INLINE static Two map(Two pair) {                                  \
      return {Narrow<One>::map<Entry>(pair.x), Narrow<One>::map<Entry>(pair.y)}; \
    }                                                                            \
  };
SIMT_MATH_FORMAT(__half, __half2, __half2float, __float2half_rn)
SIMT_MATH_FORMAT(__nv_bfloat16, __nv_bfloat162, __bfloat162float, __float2bfloat16_rn)
#undef SIMT_MATH_FORMAT

}  // namespace lane

#define SIMT_MATH_IN_TIER(name, tier)                                  \
  template <class T, class = typename lane::Narrow<T>::Type>           \
  static SIMT_MATH_INLINE T name(T x) {                                \
    return lane::Narrow<T>::template map<body::tier::name##_entry>(x); \
  }
#define SIMT_MATH_NARROW(name, operands) \
  SIMT_MATH_IN_TIER(name, precise)       \
  namespace fast {                       \
  SIMT_MATH_IN_TIER(name, fast)          \
  }
#define SIMT_MATH_FUNCTION(name, signature, ...) \
  SIMT_MATH_FORMS(name, signature, SIMT_MATH_NO_FORM, SIMT_MATH_NO_FORM, SIMT_MATH_NARROW)
#include "function_list.hpp"
#undef SIMT_MATH_FUNCTION
#undef SIMT_MATH_NARROW
#undef SIMT_MATH_IN_TIER

}  // namespace simt_math
