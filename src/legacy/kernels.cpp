// The baselines, on the backend that the build names. They are the kind of code that SIMT
// libraries shipped before straight-line bodies, faults included: the benchmark's "before", and
// real subjects for the verifier.
#include "float/kernel_loop.hpp"
#include "legacy/baselines.hpp"

namespace simt_math::kernels::SIMT_MATH_KERNEL_BUILD {

#define SIMT_MATH_BASELINE(name, arity) SIMT_MATH_KERNEL(legacy, name, FLOATS_##arity)
extern constexpr NamedKernel legacy[] = {SIMT_MATH_BASELINES{}};

}  // namespace simt_math::kernels::SIMT_MATH_KERNEL_BUILD
