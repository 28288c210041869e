#include "verify/foreign/call_lanes.hpp"

#include "verify/sweep/lanes_loop.hpp"

namespace simt_math::verify {
namespace {

#if SIMT_MATH_CALL_LANES == 1
using Lanes = float;
#else
using Lanes = float __attribute__((vector_size(SIMT_MATH_CALL_LANES * sizeof(float))));
#endif

template <std::size_t>
using LanesFor = Lanes;

template <std::size_t... Argument>
void call(void* function, const float* const* arguments, float* results, std::size_t count) {
  lanes_loop<Lanes>(reinterpret_cast<Lanes (*)(LanesFor<Argument>...)>(function), arguments,
                    results, count, std::index_sequence<Argument...>{});
}

}  // namespace

template <>
void call_lanes<SIMT_MATH_CALL_LANES>(void* function, int arity, const float* const* arguments,
                                      float* results, std::size_t count) {
  constexpr decltype(&call<0>) by_arity[] = {call<0>, call<0, 1>, call<0, 1, 2>, call<0, 1, 2, 3>};
  by_arity[arity - 1](function, arguments, results, count);
}

}  // namespace simt_math::verify
