// Compiled once for each backend, as the kernels are.
#include "tests/lane/probes.hpp"

#include <simt_math/float/core/exp.hpp>
#include <simt_math/float/core/log.hpp>

#include "float/kernel_loop.hpp"

namespace simt_math::body::probe {
namespace {

/// The 24 bits from bit `selector & 40` on, which a float holds exactly.
template <class B>
SIMT_MATH_INLINE Float<B> extract_24_bits(const Long<B>& value, const Int<B>& selector) {
  const Int<B> half = select((selector & 32) == 0, value.first, value.second);
  return to_float((half >> (selector & 8)) & 0xffffff);
}

/// In each lane, its own bit of `lane_bits(mask)`.
template <class B>
SIMT_MATH_INLINE Float<B> spread_lane_bits(const Mask<B>& mask) {
  const auto set = lane_bits(mask);
  float values[B::lanes];
  for (int i = 0; i < B::lanes; ++i) {
    values[i] = (set >> i & 1) != 0 ? 1 : 0;
  }
  return Float<B>::load(values);
}

template <class B>
SIMT_MATH_INLINE bool check_vote(const Mask<B>& mask) {
  return any(mask) == portable(op::any{}, mask);
}

#define SIMT_MATH_PROBE(name, ...)                                                   \
  struct name##_entry {                                                              \
    template <class V>                                                               \
    SIMT_MATH_INLINE static V run(V a, [[maybe_unused]] V b, [[maybe_unused]] V c) { \
      return __VA_ARGS__;                                                            \
    }                                                                                \
  };
SIMT_MATH_PROBES
#undef SIMT_MATH_PROBE

}  // namespace
}  // namespace simt_math::body::probe

namespace simt_math::kernels::SIMT_MATH_KERNEL_BUILD {

#define SIMT_MATH_PROBE(name, ...) SIMT_MATH_KERNEL(probe, name, FLOATS_3)
extern constexpr NamedKernel probes[] = {SIMT_MATH_PROBES{}};

}  // namespace simt_math::kernels::SIMT_MATH_KERNEL_BUILD
