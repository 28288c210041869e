// A float kernel as one over arrays of a 16-bit format.
#pragma once

#include <cstddef>
#include <cstring>

#include "float/array_kernels.hpp"

namespace simt_math::kernels {

using UnaryKernel = decltype(ArrayTier::expf);

/// Converts through a buffer of floats that stays in the first-level cache, in ascending order.
/// Each step takes whole vectors, because a load would stall on a store of part of one.
template <class Format>
struct Float16Kernel {
  const Conversions<Format>* convert;
  UnaryKernel kernel;

  SIMT_MATH_HOST_INLINE void operator()(const Format* x, Format* y, std::size_t n,
                                        unsigned /*flags*/) const {
    run_chunks(x, y, n, *this);
  }

 private:
  static constexpr std::size_t chunk_size = 1024;
  static constexpr std::size_t maximum_lanes = 16;

  [[gnu::noinline]] static void run_chunks(const Format* x, Format* y, std::size_t n,
                                           Float16Kernel self) {
    for (std::size_t begin = 0; begin < n; begin += chunk_size) {
      const std::size_t size = n - begin < chunk_size ? n - begin : chunk_size;
      size < self.convert->lanes ? self.run_partial_vector(x + begin, y + begin, size)
                                 : self.run_chunk(x + begin, y + begin, size);
    }
  }

  /// Domain: `size` is from one vector to `chunk_size`. A last vector overlaps the others.
  SIMT_MATH_HOST_INLINE void run_chunk(const Format* x, Format* y, std::size_t size) const {
    alignas(64) float floats[chunk_size];
    const std::size_t whole = size & ~(convert->lanes - 1);
    const std::size_t last = whole == size ? 0 : convert->lanes;
    convert->widen(x, floats, whole, 0);
    if (last != 0) {
      convert->widen(x + size - last, floats + whole, last, 0);
    }
    kernel(floats, floats, whole + last, 0);
    convert->narrow(floats, y, whole, 0);
    if (last != 0) {
      convert->narrow(floats + whole, y + size - last, last, 0);
    }
  }

  /// Domain: `size` is less than a vector, and not zero.
  SIMT_MATH_HOST_INLINE void run_partial_vector(const Format* x, Format* y,
                                                std::size_t size) const {
    alignas(64) float floats[maximum_lanes];
    alignas(32) Format results[maximum_lanes];
    convert->widen_few(x, floats, static_cast<int>(size));
    kernel(floats, floats, convert->lanes, 0);
    convert->narrow(floats, results, convert->lanes, 0);
    copy_partial_vector(y, results, size);
  }

  /// Up to `maximum_lanes` elements, as two copies of a fixed size that may overlap.
  template <std::size_t Size = maximum_lanes / 2>
  SIMT_MATH_HOST_INLINE static void copy_partial_vector(Format* destination, const Format* source,
                                                        std::size_t size) {
    if (size >= Size) {
      std::memcpy(destination, source, Size * sizeof(Format));
      std::memcpy(destination + size - Size, source + size - Size, Size * sizeof(Format));
    } else if constexpr (Size > 1) {
      copy_partial_vector<Size / 2>(destination, source, size);
    }
  }
};

}  // namespace simt_math::kernels
