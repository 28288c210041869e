// x^(±1/3), for x = m·2^(3q + i) with i = 0, 1 or 2: 2^±q · (c·2^i)^(±1/3) · (1 + r)^(±1/3), where c
// is near m and r = m/c − 1.
//
// Each c is chosen so that 1/c is a float and its root nearly is. The table then needs no low parts,
// and the last addition is the only rounding of the result's size.
//
// A table's rows for i = 0, 1 and 2 begin at 0, 11 and 21, and row j of each has m within 1/18 of
// 1 + j/9. Rows 10 and 31 are never read. The columns are 1/c and the root.
#pragma once

#include "arithmetic.hpp"

namespace simt_math::body {

// recipe: nearest(1 / 3)
inline constexpr float one_third = 0x1.555556p-2f;

/// `Series` is ((1 + r)^(±1/3) − 1)/r. Domain: a positive and finite.
template <const auto& Table, const auto& Series, bool Reciprocal, class V>
SIMT_MATH_INLINE V cube_root_by_table(V a) {
  const auto [m, e] = split(a);
  // In 32nds, the first FMA rounds to j and the second adds 32q and the first row for i.
  const V shifted = fma(e, one_third, fma(m, 9.0f / 32, grid_shift<32> - 9.0f / 32));
  const auto [inverse, row_root] = lookup<Table>(bits(shifted));
  const auto q = whole_part_as_exponent<32>(shifted);
  const V root = from_bits(Reciprocal ? bits(row_root) - q : bits(row_root) + q);
  const V r = fms(m, inverse, 1.0f);
  return fma(root * r, polynomial<Series>(r), root);
}

}  // namespace simt_math::body
