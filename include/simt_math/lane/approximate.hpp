// Hardware approximations. Their bits differ between backends, so the precise tier uses none.
// Each may read a subnormal as zero, and may flush a subnormal result.
#pragma once

#include "required.hpp"

namespace simt_math::lane {

/// fast_rcp(x): 1/x within 1 ULP.
SIMT_MATH_PRIMITIVE(fast_rcp)
template <class V>
SIMT_MATH_INLINE V portable(op::fast_rcp, V x) {
  return ieee_div(1.0f, x);
}

/// fast_sqrt(x): √x within 2^-23, relative.
SIMT_MATH_PRIMITIVE(fast_sqrt)
template <class V>
SIMT_MATH_INLINE V portable(op::fast_sqrt, V x) {
  return ieee_sqrt(x);
}

/// fast_rsqrt(x): 1/√x within 2^-22.9, relative.
SIMT_MATH_PRIMITIVE(fast_rsqrt)
template <class V>
SIMT_MATH_INLINE V portable(op::fast_rsqrt, V x) {
  return ieee_div(1.0f, ieee_sqrt(x));
}

/// rcp_estimate(x) and sqrt_estimate(x): the cheapest that the hardware has, within 2^-10,
/// relative.
SIMT_MATH_PRIMITIVE(rcp_estimate)
template <class V>
SIMT_MATH_INLINE V portable(op::rcp_estimate, V x) {
  return fast_rcp(x);
}
SIMT_MATH_PRIMITIVE(sqrt_estimate)
template <class V>
SIMT_MATH_INLINE V portable(op::sqrt_estimate, V x) {
  return fast_sqrt(x);
}

/// rsqrt_estimate(x): the same, for x86, which refines it into `fast_rsqrt`.
SIMT_MATH_PRIMITIVE(rsqrt_estimate)

// These two exist only where the backend has a `special_function_unit`.

/// fast_exp2(x): 2^x within 2 ULP of the rounded result, and 1 at zero.
SIMT_MATH_PRIMITIVE(fast_exp2)
/// fast_log2(x): log2 x within 2^-22, absolute on (0.5, 2) and relative outside.
SIMT_MATH_PRIMITIVE(fast_log2)

}  // namespace simt_math::lane
