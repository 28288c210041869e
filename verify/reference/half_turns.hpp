// Exact values of the functions that rest on sin πx, where the floats are too far apart for a
// polynomial to follow them. From 2^24 on every float is even, and they are constant.
#pragma once

#include "verify/reference/reference.hpp"

namespace simt_math::verify {

void fill_cospi(Span inputs, double* exact);
void fill_sinpi(Span inputs, double* exact);
void fill_tanpi(Span inputs, double* exact);

/// Below zero, by reflection.
void fill_lgamma(Span inputs, double* exact);
void fill_tgamma(Span inputs, double* exact);

constexpr Identity by_half_turns(void (*fill)(Span, double*), int side = 0) {
  return {2.0f, 0x1p24f, fill, false, side};
}

}  // namespace simt_math::verify
