// Both tiers of every function, on the backend that the build names.
#include <simt_math/simt_math.hpp>

#include "float/kernel_loop.hpp"

namespace simt_math::kernels::SIMT_MATH_KERNEL_BUILD {

extern constexpr NamedKernel precise[] = {
#define SIMT_MATH_FUNCTION(name, signature, ...) SIMT_MATH_KERNEL(precise, name, signature)
#include <simt_math/function_list.hpp>
#undef SIMT_MATH_FUNCTION
    {}};

extern constexpr NamedKernel fast[] = {
#define SIMT_MATH_FUNCTION(name, signature, ...) SIMT_MATH_KERNEL(fast, name, signature)
#include <simt_math/function_list.hpp>
#undef SIMT_MATH_FUNCTION
    {}};

}  // namespace simt_math::kernels::SIMT_MATH_KERNEL_BUILD
