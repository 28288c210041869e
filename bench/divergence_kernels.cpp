// One logarithm, with its special cases handled in two ways. Compiled for each backend that runs it.
#include <simt_math/float/core/fast_log.hpp>
#include <simt_math/lane/control.hpp>

#include "float/kernel_loop.hpp"

namespace simt_math::body::style {
namespace {

struct early_returns_entry {
  template <class V>
  SIMT_MATH_INLINE static V run(V x) {
    Returns<V> returns;
    if (returns.when(unordered(x, x), [&] { return x; }) ||
        returns.when(x < 0.0f, [] { return not_a_number<V>(); }) ||
        returns.when(x < smallest_normal, [] { return -plus_infinity<V>(); }) ||
        returns.when(x == plus_infinity<V>(), [&] { return x; })) {
      return returns.result();
    }
    return returns.finally(log_by_polynomial(x));
  }
};

struct tail_overrides_entry {
  template <class V>
  SIMT_MATH_INLINE static V run(V x) {
    const V y = select(x < plus_infinity<V>(), log_by_polynomial(x), x);
    return select(x < 0.0f, not_a_number<V>(), select(x < smallest_normal, -plus_infinity<V>(), y));
  }
};

}  // namespace
}  // namespace simt_math::body::style

namespace simt_math::kernels::SIMT_MATH_KERNEL_BUILD {

extern constexpr NamedKernel styles[] = {SIMT_MATH_KERNEL(style, early_returns, FLOATS_1)
                                             SIMT_MATH_KERNEL(style, tail_overrides, FLOATS_1){}};

}  // namespace simt_math::kernels::SIMT_MATH_KERNEL_BUILD
