// The functions that MPFR lacks, composed from its operations at a higher precision.
#pragma once

#include "verify/reference/reference.hpp"

namespace simt_math::verify::composed {

using Formula = int(mpfr_ptr result, const mpfr_srcptr* x, mpfr_rnd_t rounding);

Formula rsqrt, rcbrt, rhypot, norm3d, rnorm3d, norm4d, rnorm4d;
Formula erfc, erfcx, erfinv, erfcinv, normcdf, normcdfinv, lgamma;
Formula bessel_i0, bessel_i1, jn, yn;
Formula sigmoid, logsigmoid, softplus, silu, gelu, gelu_tanh, mish;

}  // namespace simt_math::verify::composed
