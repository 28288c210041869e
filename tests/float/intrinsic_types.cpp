// Compiled, not run, with each set of -m flags: the types of <immintrin.h> go in and come out.
#include <immintrin.h>

#include <simt_math/simt_math.hpp>

__m128 call(__m128 x) { return simt_math::atan2f(simt_math::fast::logf(x), 2); }
#if defined(__AVX__)
__m256 call(__m256 x) { return simt_math::atan2f(simt_math::fast::logf(x), 2.0); }
#endif
#if defined(__AVX512F__)
__m512 call(__m512 x) { return simt_math::atan2f(1.0f, simt_math::fast::logf(x)); }
#endif

__m128i exponents(__m128 x) { return simt_math::ilogbf(simt_math::isnan(x)); }
#if defined(__AVX__)
__m256 scaled(__m256 x, __m256i* n) { return simt_math::ldexpf(simt_math::frexpf(x, n), *n); }
#endif
#if defined(__AVX512F__)
__mmask16 infinite(__m512 x, __m512i n) { return simt_math::isinf(simt_math::ldexpf(x, n)); }
#endif
