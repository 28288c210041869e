// Each primitive as a function of three floats, so that it can run as a kernel on every backend.
#pragma once

/// Expands SIMT_MATH_PROBE(name, expression in a, b and c) for each.
#define SIMT_MATH_PROBES                                                                        \
  SIMT_MATH_PROBE(add, a + b)                                                                   \
  SIMT_MATH_PROBE(subtract, a - b)                                                              \
  SIMT_MATH_PROBE(multiply, (a * b))                                                            \
  SIMT_MATH_PROBE(unfused, (a * b) + c)                                                         \
  SIMT_MATH_PROBE(round_trip, (a + 0x1.8p23f) - 0x1.8p23f)                                      \
  SIMT_MATH_PROBE(fma, fma(a, b, c))                                                            \
  SIMT_MATH_PROBE(fms, fms(a, b, c))                                                            \
  SIMT_MATH_PROBE(fnma, fnma(a, b, c))                                                          \
  SIMT_MATH_PROBE(ieee_div, ieee_div(a, b))                                                     \
  SIMT_MATH_PROBE(ieee_sqrt, ieee_sqrt(a))                                                      \
  SIMT_MATH_PROBE(div_unchecked, div_unchecked(a, b))                                           \
  SIMT_MATH_PROBE(rcp_unchecked, rcp_unchecked(a))                                              \
  SIMT_MATH_PROBE(sqrt_unchecked, sqrt_unchecked(a))                                            \
  SIMT_MATH_PROBE(rint, rint(a))                                                                \
  SIMT_MATH_PROBE(floor, floor(a))                                                              \
  SIMT_MATH_PROBE(ceil, ceil(a))                                                                \
  SIMT_MATH_PROBE(trunc, trunc(a))                                                              \
  SIMT_MATH_PROBE(negate, -a)                                                                   \
  SIMT_MATH_PROBE(abs, abs(a))                                                                  \
  SIMT_MATH_PROBE(copysign, copysign(a, b))                                                     \
  SIMT_MATH_PROBE(min_ordered, min_ordered(a, b))                                               \
  SIMT_MATH_PROBE(max_ordered, max_ordered(a, b))                                               \
  SIMT_MATH_PROBE(at_most, at_most(a, b))                                                       \
  SIMT_MATH_PROBE(at_least, at_least(a, b))                                                     \
  SIMT_MATH_PROBE(less, select(a < b, 1.0f, c))                                                 \
  SIMT_MATH_PROBE(less_equal, select(a <= b, 1.0f, c))                                          \
  SIMT_MATH_PROBE(equal, select(a == b, 1.0f, c))                                               \
  SIMT_MATH_PROBE(unordered, select(unordered(a, b), 1.0f, c))                                  \
  SIMT_MATH_PROBE(mask_logic, select((((a < b) & (b < c)) | !(a < c)) ^ (a < 0.0f), a, b))      \
  SIMT_MATH_PROBE(exponent, exponent(a))                                                        \
  SIMT_MATH_PROBE(mantissa, mantissa(a))                                                        \
  SIMT_MATH_PROBE(split_exponent, split(a).exponent)                                            \
  SIMT_MATH_PROBE(split_mantissa, split(a).mantissa)                                            \
  SIMT_MATH_PROBE(scale, scale(a, b))                                                           \
  SIMT_MATH_PROBE(override_as_identity, override_as_identity(a, b))                             \
  SIMT_MATH_PROBE(override_as_logarithm, override_as_logarithm(a, b))                           \
  SIMT_MATH_PROBE(override_as_reciprocal_root, override_as_reciprocal_root(a, b))               \
  SIMT_MATH_PROBE(min_number, min_number(a, b))                                                 \
  SIMT_MATH_PROBE(max_number, max_number(a, b))                                                 \
  SIMT_MATH_PROBE(to_float, to_float(bits(a)))                                                  \
  SIMT_MATH_PROBE(integer_sum, to_float(bits(a) * bits(b) + bits(c) - 5))                       \
  SIMT_MATH_PROBE(integer_order,                                                                \
                  to_float(min_ordered(bits(a), bits(b)) ^ max_ordered(bits(b), bits(c))))      \
  SIMT_MATH_PROBE(integer_less, select(bits(a) < bits(b), 1.0f, c))                             \
  SIMT_MATH_PROBE(shifts, to_float((bits(a) << (bits(b) & 31)) | (bits(c) >> (bits(b) & 31))))  \
  SIMT_MATH_PROBE(multiply_high, to_float(multiply_high(bits(a), bits(b)) & 0xffffff))          \
  SIMT_MATH_PROBE(from_half, from_half(bits(a) & 0xffff))                                       \
  SIMT_MATH_PROBE(to_half, from_half(to_half(a)))                                               \
  SIMT_MATH_PROBE(integer_equal,                                                                \
                  select(((bits(a) >> 28) == (bits(b) >> 28)) ^ (bits(a) <= bits(c)), 1.0f, c)) \
  SIMT_MATH_PROBE(lookup_16, lookup<exp_table>(bits(a)).second)                                 \
  SIMT_MATH_PROBE(lookup_32, lookup<log_table>(bits(a)).third)                                  \
  SIMT_MATH_PROBE(to_long, extract_24_bits(to_long(a), bits(b)))                                \
  SIMT_MATH_PROBE(lane_bits, spread_lane_bits(a < b))                                           \
  SIMT_MATH_PROBE(any, check_vote((bits(a) & 31) == 1) ? a : b)                                 \
  SIMT_MATH_PROBE(from_bfloat16, from_bfloat16(bits(a) & 0xffff))                               \
  SIMT_MATH_PROBE(to_bfloat16, from_bfloat16(to_bfloat16(a)))                                   \
  SIMT_MATH_PROBE(fast_rcp, fast_rcp(a))                                                        \
  SIMT_MATH_PROBE(fast_sqrt, fast_sqrt(a))                                                      \
  SIMT_MATH_PROBE(fast_rsqrt, fast_rsqrt(a))                                                    \
  SIMT_MATH_PROBE(rcp_estimate, rcp_estimate(a))                                                \
  SIMT_MATH_PROBE(sqrt_estimate, sqrt_estimate(a))                                              \
  SIMT_MATH_PROBE(vote, any(a < b) ? select(a < b, a, c) : c)
