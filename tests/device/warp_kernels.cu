// Compiled, not run: the emulator's examples are device code too, for CUDA and for HIP.
#include "examples/emulator/warp_kernels.hpp"

using Thread = simt_math::lane::Float<simt_math::lane::Native<1>::Type>;

extern "C" __attribute__((global)) void all_three(float* values, int* indices, int count) {
#if SIMT_MATH_CUDA || SIMT_MATH_HIP
  warp_kernels::softmax<Thread>(values, values, count);
  warp_kernels::top_k<Thread>(values, count, 5, values, indices);
  warp_kernels::sum<Thread>(values, count).store(values);
#endif
}
