// The library for functions that are marked __attribute__((target("avx2,fma"))), in a file that is built
// with no -m flag. Include it in place of simt_math.hpp. Every call in the file, on __m256 or any
// other type, must then be from such a function.
#pragma once

#if defined(SIMT_MATH_INLINE)
#error "a file can include only one header of simt_math/target, and before any other of simt_math's"
#endif
#define SIMT_MATH_TARGET 256

#include "../simt_math.hpp"
