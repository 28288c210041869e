// Calls a function of vectors over columns. Each width is compiled apart, with its own -m flags.
#pragma once

#include <cstddef>

namespace simt_math::verify {

template <int Lanes>
void call_lanes(void* function, int arity, const float* const* arguments, float* results,
                std::size_t count);

}  // namespace simt_math::verify
