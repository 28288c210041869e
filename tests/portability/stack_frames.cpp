// One caller for each selected function, whose stack usage check_stack_usage.sh reads.
#include "calls.hpp"

#if SIMT_MATH_GPU_SOURCE
#define CALLER extern "C" __global__ void
#else
#define CALLER extern "C" void
#endif

#if defined(VECTOR_BYTES)
using T = float __attribute__((vector_size(VECTOR_BYTES)));
#else
using T = float;
#endif

#define SIMT_MATH_FUNCTION(name, signature, ...)                                                 \
  CALLER call_precise_##name(portability::Block<T>& block){                                      \
      CALL_##signature(simt_math::name)} CALLER call_fast_##name(portability::Block<T>& block) { \
    CALL_##signature(simt_math::fast::name)                                                      \
  }
#include SELECTED_FUNCTIONS
