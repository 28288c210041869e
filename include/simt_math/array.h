// Every elementwise function over arrays, for C. Link simt_math::array. For atan2f and expf:
//
//     void simt_math_atan2f(const float* a, const float* b, float* y, size_t n);
//     void simt_math_atan2f_mixed(const float* a, const float* b, float* y, size_t n,
//                                 unsigned scalars);
//     void simt_math_expf_f16(const uint16_t* x, uint16_t* y, size_t n);
//     void simt_math_expf_bf16(const uint16_t* x, uint16_t* y, size_t n);
//
// Where bit i of `scalars` is set, input i points to one value. The fast tier's names begin with
// simt_math_fast_.
//
// An output may overlap inputs: as with memmove, the result is as if they were read first. If neither
// ascending nor descending order gives that, or two outputs overlap, the call prints the operands'
// names and aborts before it writes anything.
#pragma once

// NOLINTBEGIN(modernize-deprecated-headers, modernize-redundant-void-arg)
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "array/operands.h"

#ifdef __cplusplus
extern "C" {
#endif

/// "avx512", "avx2", "neon" or "portable": the widest that the processor has, or the one that the
/// environment variable SIMT_MATH_BACKEND names.
const char* simt_math_backend(void);

/// Lets calls on large arrays use up to so many threads; zero means OpenMP's default. It starts at
/// one, and holds for the whole process. Returns the number that is now in force.
int simt_math_set_threads(int count);

#define SIMT_MATH_PLAIN(name, operands) void name(SIMT_MATH_POINTERS(operands), size_t n);
#define SIMT_MATH_MIXED(name, operands) \
  void name##_mixed(SIMT_MATH_POINTERS(operands), size_t n, unsigned scalars);
#define SIMT_MATH_NARROW(name, operands)                     \
  void name##_f16(const uint16_t* x, uint16_t* y, size_t n); \
  void name##_bf16(const uint16_t* x, uint16_t* y, size_t n);
#define SIMT_MATH_FUNCTION(name, signature, ...)                                                   \
  SIMT_MATH_FORMS(simt_math_##name, signature, SIMT_MATH_PLAIN, SIMT_MATH_MIXED, SIMT_MATH_NARROW) \
  SIMT_MATH_FORMS(simt_math_fast_##name, signature, SIMT_MATH_PLAIN, SIMT_MATH_MIXED,              \
                  SIMT_MATH_NARROW)
#include "function_list.hpp"
#undef SIMT_MATH_FUNCTION
#undef SIMT_MATH_PLAIN
#undef SIMT_MATH_MIXED
#undef SIMT_MATH_NARROW

#ifdef __cplusplus
}
#endif
// NOLINTEND(modernize-deprecated-headers, modernize-redundant-void-arg)
