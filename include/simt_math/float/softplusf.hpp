// ln(1 + e^x) = max(x, 0) + ln(1 + e^−|x|). Below 2^-60 the logarithm is e^−|x| itself, so the precise
// tier applies the rest of its scale afterwards. The fast tier has a series within ±1, where the roundings
// of e^−|x| and its logarithm would exceed the step from one float to the next.
#pragma once

#include "core/activation.hpp"
#include "core/log1p.hpp"
#include "expf.hpp"

namespace simt_math::body {

// ln(1 + t)/t, for t up to 1/e.
// recipe: 1 .: fit(log1p(x), x, [|2, ..., 6|], [2^-20; 0.368])
inline constexpr float softplus_series[] = {0x1p+0f,         -0x1.fffd6ap-2f, 0x1.54ee4p-2f,
                                            -0x1.f55bb2p-3f, 0x1.59b8aap-3f,  -0x1.2b8ad8p-4f};

// (ln(1 + e^x) − ln 2 − x/2)/x², in x², for |x| up to 1.
// recipe: fit(log(2 * cosh(x / 2)) - log(2), 0, [|2, 4, 6, 8|], [2^-10; 1])
inline constexpr float central_softplus_series[] = {0x1.fffffcp-4f, -0x1.554da8p-8f, 0x1.69ab3p-12f,
                                                    -0x1.79fc96p-16f};

namespace precise {

template <class V>
SIMT_MATH_INLINE V softplusf(V x) {
  const auto decay = exp_of<FloatFloat<V>>(-min_ordered(abs(x), activation_limit));
  const auto logarithm = log1p_in_parts(times_exactly(decay.value, bounded_scale(decay.k)));
  const auto lead = exact_sum(x, logarithm.high);
  const V positive = lead.high + (lead.low + logarithm.low);
  const V negative = scale(rounded(logarithm), min_ordered(decay.k + 60.0f, 0.5f));
  return select(x < 0.0f, negative, select(x < activation_limit, positive, x));
}

}  // namespace precise

namespace fast {

template <class V>
SIMT_MATH_INLINE V softplusf(V x) {
  const V a = abs(x);
  const V square = guarded_square(x);
  const V near_value = ln2 + fma(square, polynomial<central_softplus_series>(square), x * 0.5f);
  const V decay = fast::expf(-a);
  const V far_value = fma(decay, polynomial<softplus_series>(decay), select(x > 0.0f, x, 0.0f));
  return select(a < 1.0f, near_value, far_value);
}

}  // namespace fast

}  // namespace simt_math::body

SIMT_MATH_PUBLISH(softplusf, TWO_BODIES, FLOATS_1)
