// Exact values of the functions that rest on sin x, where the floats are too far apart for a
// polynomial to follow them.
#pragma once

#include <limits>

#include "verify/reference/reference.hpp"

namespace simt_math::verify {

void fill_cos(Span inputs, double* exact);
void fill_sin(Span inputs, double* exact);
void fill_tan(Span inputs, double* exact);

/// By Hankel's expansion, from 32 on. The error is relative, also beside the zeros.
void fill_j0(Span inputs, double* exact);
void fill_j1(Span inputs, double* exact);
void fill_y0(Span inputs, double* exact);
void fill_y1(Span inputs, double* exact);

constexpr Identity by_radians(void (*fill)(Span, double*), float from = 2, int side = 0) {
  return {from, std::numeric_limits<float>::infinity(), fill, true, side};
}

}  // namespace simt_math::verify
