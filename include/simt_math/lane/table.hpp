// Constant arrays as operands: table lookups and polynomials.
//
// The array is a template argument. That lets each backend lay it out in its own way at compile
// time, and lets device code use it, which cannot read a host variable.
#pragma once

#include "required.hpp"

namespace simt_math::lane {

template <class Array>
struct Shape;
template <class T, int N>
struct Shape<const T (&)[N]> {
  static constexpr int rows = N;
};
template <class T, int Rows, int Columns>
struct Shape<const T (&)[Rows][Columns]> {
  using Element = T;
  static constexpr int rows = Rows;
  static constexpr int columns = Columns;
};
template <const auto& Array>
using ShapeOf = Shape<decltype(Array)>;

/// A table's rows, each padded and aligned so that one wide load fetches four columns.
template <const auto& Table>
struct ByRow {
  static constexpr int rows = ShapeOf<Table>::rows;
  static constexpr int columns = ShapeOf<Table>::columns;
  static constexpr int stride = columns <= 2 ? 2 : (columns + 3) / 4 * 4;
  alignas(16) typename ShapeOf<Table>::Element at[rows][stride] = {};

  SIMT_MATH_CONSTEXPR ByRow() {
    for (int i = 0; i < rows * columns; ++i) {
      at[i / columns][i % columns] = Table[i / columns][i % columns];
    }
  }
};

/// A table's columns, to be held in vector registers.
template <const auto& Table>
struct ByColumn {
  static constexpr int rows = ShapeOf<Table>::rows;
  static constexpr int columns = ShapeOf<Table>::columns;
  alignas(64) typename ShapeOf<Table>::Element at[columns][rows] = {};

  SIMT_MATH_CONSTEXPR ByColumn() {
    for (int i = 0; i < rows * columns; ++i) {
      at[i % columns][i / columns] = Table[i / columns][i % columns];
    }
  }
};

template <const auto& Table>
inline constexpr ByRow<Table> by_row{};
template <const auto& Table>
inline constexpr ByColumn<Table> by_column{};

namespace op {
/// Required of every backend: `column`.
template <const auto& Table, int Column>
struct lookup {};
}  // namespace op

/// column<table, c>(index): one column of the row that the index's low bits name. The table has
/// 16 or 32 rows of floats, or of unsigneds, which arrive as a float's bits.
template <const auto& Table, int Column, class B>
SIMT_MATH_INLINE Float<B> column(const Int<B>& index) {
  static_assert(ShapeOf<Table>::rows == 16 || ShapeOf<Table>::rows == 32);
  return lane::apply(op::lookup<Table, Column>{}, index);
}

template <class V, int Columns>
struct Row;
template <class V>
struct Row<V, 2> {
  V first, second;
};
template <class V>
struct Row<V, 3> {
  V first, second, third;
};
template <class V>
struct Row<V, 4> {
  V first, second, third, fourth;
};

/// lookup<table>(index): a whole row of 2 to 4 columns, for a structured binding.
template <const auto& Table, class B, int... Column>
SIMT_MATH_INLINE auto lookup(const Int<B>& index) {
  constexpr int columns = ShapeOf<Table>::columns;
  if constexpr (sizeof...(Column) < columns) {
    return lookup<Table, B, Column..., sizeof...(Column)>(index);
  } else {
    return Row<Float<B>, columns>{column<Table, Column>(index)...};
  }
}

template <const auto& Array, int Index>
inline constexpr float element = Array[Index];

/// polynomial<c>(x): c[0] + c[1]·x + c[2]·x² + ..., by Horner's rule.
template <const auto& Coefficients, int First = 0, int Stride = 1, class V>
SIMT_MATH_INLINE V polynomial([[maybe_unused]] V x) {
  constexpr float coefficient = element<Coefficients, First>;
  if constexpr (First + Stride >= ShapeOf<Coefficients>::rows) {
    return coefficient;
  } else {
    return fma(polynomial<Coefficients, First + Stride, Stride>(x), x, coefficient);
  }
}

/// The same for the fast tier. A host runs the even and the odd terms side by side: that is one more
/// product, and half the wait. A device has other warps to run meanwhile.
template <const auto& Coefficients, class V>
SIMT_MATH_INLINE V long_polynomial(V x) {
  if constexpr (V::Backend::special_function_unit) {
    return polynomial<Coefficients>(x);
  } else {
    const V square = x * x;
    return fma(polynomial<Coefficients, 1, 2>(square), x, polynomial<Coefficients, 0, 2>(square));
  }
}

}  // namespace simt_math::lane
