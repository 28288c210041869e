// Compiled, not run: the integer vectors of the target's intrinsics are accepted, and with
// -DMISMATCH=1 or 2 a vector of another element type is rejected instead of being reinterpreted.
#include <simt_math/float/atan2f.hpp>
#include <simt_math/float/frexpf.hpp>
#include <simt_math/float/ldexpf.hpp>
#include <simt_math/float/remquof.hpp>

#if defined(__aarch64__)
#include <arm_neon.h>
using Floats = float32x4_t;
using Ints = int32x4_t;
#else
#include <emmintrin.h>
using Floats = __m128;
using Ints = __m128i;
#endif

Floats call_with_ints(Floats x, Ints* n) {
  return simt_math::ldexpf(simt_math::remquof(simt_math::frexpf(x, n), 2, n), *n);
}

#if MISMATCH == 1
Floats call_with_float_exponent(Floats x) { return simt_math::ldexpf(x, x); }
#elif MISMATCH == 2
Floats call_with_int_operand(Floats x, Ints n) { return simt_math::atan2f(x, n); }
#endif
