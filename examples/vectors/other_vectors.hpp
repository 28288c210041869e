// The functions on other libraries' vectors. Each of those holds a register, or converts to one.
// Build with the flags for the width, such as -mavx2 -mfma; Highway wants -march=haswell -maes.
#pragma once

#include <hwy/highway.h>

#include <experimental/simd>
#include <simt_math/simt_math.hpp>
#include <xsimd/xsimd.hpp>

/// Highway, with static dispatch on x86-64.
inline void log_with_highway(const float* x, float* y, std::size_t n) {
  namespace hn = hwy::HWY_NAMESPACE;
  const hn::ScalableTag<float> tag;
  for (std::size_t i = 0; i < n; i += hn::Lanes(tag)) {
    const auto value = hn::LoadU(tag, x + i);
    hn::StoreU(decltype(value){simt_math::logf(value.raw)}, tag, y + i);
  }
}

inline void log_with_xsimd(const float* x, float* y, std::size_t n) {
  using Batch = xsimd::batch<float>;
  for (std::size_t i = 0; i < n; i += Batch::size) {
    const Batch::register_type raw = Batch::load_unaligned(x + i);
    Batch(simt_math::logf(raw)).store_unaligned(y + i);
  }
}

inline void log_with_std_simd(const float* x, float* y, std::size_t n) {
  namespace stdx = std::experimental;
  using Simd = stdx::native_simd<float>;
  using Raw = float __attribute__((vector_size(sizeof(Simd))));
  for (std::size_t i = 0; i < n; i += Simd::size()) {
    const Simd value(x + i, stdx::element_aligned);
    Simd(simt_math::logf(static_cast<Raw>(value))).copy_to(y + i, stdx::element_aligned);
  }
}
