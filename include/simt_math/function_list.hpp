// The one list of functions. It feeds the umbrella header, the array interfaces, the verifier, the
// benchmark and the tests, each of which defines SIMT_MATH_FUNCTION and includes this file.
//
// SIMT_MATH_FUNCTION(name, signature, typical inputs, domain, promises)
//
// The signature is the one that the function's header publishes. The benchmark draws typical inputs
// from the one range and wide ones from the domain. The promises (verify/catalog/promises.hpp) begin
// with `cuda` and the bound in ULP that it documents, if CUDA has the function. They also say whether
// the function takes a vote.

// Only the umbrella header asks for these. Without them, this file is C too.
#ifdef SIMT_MATH_INCLUDE_FUNCTIONS
#include "float/acosf.hpp"
#include "float/acoshf.hpp"
#include "float/acospif.hpp"
#include "float/asinf.hpp"
#include "float/asinhf.hpp"
#include "float/asinpif.hpp"
#include "float/atan2f.hpp"
#include "float/atan2pif.hpp"
#include "float/atanf.hpp"
#include "float/atanhf.hpp"
#include "float/atanpif.hpp"
#include "float/cbrtf.hpp"
#include "float/ceilf.hpp"
#include "float/clampf.hpp"
#include "float/copysignf.hpp"
#include "float/cosf.hpp"
#include "float/coshf.hpp"
#include "float/cospif.hpp"
#include "float/cyl_bessel_i0f.hpp"
#include "float/cyl_bessel_i1f.hpp"
#include "float/erfcf.hpp"
#include "float/erfcinvf.hpp"
#include "float/erfcxf.hpp"
#include "float/erff.hpp"
#include "float/erfinvf.hpp"
#include "float/exp10f.hpp"
#include "float/exp10m1f.hpp"
#include "float/exp2f.hpp"
#include "float/exp2m1f.hpp"
#include "float/expf.hpp"
#include "float/expm1f.hpp"
#include "float/fabsf.hpp"
#include "float/fdimf.hpp"
#include "float/fdividef.hpp"
#include "float/floorf.hpp"
#include "float/fmaf.hpp"
#include "float/fmaxf.hpp"
#include "float/fminf.hpp"
#include "float/fmodf.hpp"
#include "float/frexpf.hpp"
#include "float/gelu_tanhf.hpp"
#include "float/geluf.hpp"
#include "float/hypotf.hpp"
#include "float/ilogbf.hpp"
#include "float/isfinite.hpp"
#include "float/isinf.hpp"
#include "float/isnan.hpp"
#include "float/j0f.hpp"
#include "float/j1f.hpp"
#include "float/jnf.hpp"
#include "float/ldexpf.hpp"
#include "float/lgammaf.hpp"
#include "float/llrintf.hpp"
#include "float/llroundf.hpp"
#include "float/log10f.hpp"
#include "float/log10p1f.hpp"
#include "float/log1pf.hpp"
#include "float/log2f.hpp"
#include "float/log2p1f.hpp"
#include "float/logbf.hpp"
#include "float/logf.hpp"
#include "float/logsigmoidf.hpp"
#include "float/lrintf.hpp"
#include "float/lroundf.hpp"
#include "float/mishf.hpp"
#include "float/modff.hpp"
#include "float/nearbyintf.hpp"
#include "float/nextafterf.hpp"
#include "float/norm3df.hpp"
#include "float/norm4df.hpp"
#include "float/normcdff.hpp"
#include "float/normcdfinvf.hpp"
#include "float/normf.hpp"
#include "float/powf.hpp"
#include "float/rcbrtf.hpp"
#include "float/remainderf.hpp"
#include "float/remquof.hpp"
#include "float/rhypotf.hpp"
#include "float/rintf.hpp"
#include "float/rnorm3df.hpp"
#include "float/rnorm4df.hpp"
#include "float/rnormf.hpp"
#include "float/roundf.hpp"
#include "float/rsqrtf.hpp"
#include "float/scalblnf.hpp"
#include "float/scalbnf.hpp"
#include "float/sigmoidf.hpp"
#include "float/signbit.hpp"
#include "float/siluf.hpp"
#include "float/sincosf.hpp"
#include "float/sincospif.hpp"
#include "float/sinf.hpp"
#include "float/sinhf.hpp"
#include "float/sinpif.hpp"
#include "float/softplusf.hpp"
#include "float/sqrtf.hpp"
#include "float/tanf.hpp"
#include "float/tanhf.hpp"
#include "float/tanpif.hpp"
#include "float/tgammaf.hpp"
#include "float/truncf.hpp"
#include "float/y0f.hpp"
#include "float/y1f.hpp"
#include "float/ynf.hpp"
#endif

// clang-format off

// Trigonometric
SIMT_MATH_FUNCTION(sinf, FLOATS_1, uniform(-10, 10), everywhere(),
                   cuda("2").odd().within(-1, 1).votes())
SIMT_MATH_FUNCTION(cosf, FLOATS_1, uniform(-10, 10), everywhere(),
                   cuda("2").even().within(-1, 1).votes())
SIMT_MATH_FUNCTION(tanf, FLOATS_1, uniform(-10, 10), everywhere(), cuda("4").odd().votes())
SIMT_MATH_FUNCTION(sincosf, FLOAT_TO_TWO, uniform(-10, 10), everywhere(),
                   cuda("2").within(-1, 1).votes())
SIMT_MATH_FUNCTION(sinpif, FLOATS_1, uniform(-10, 10), everywhere(), cuda("1").odd().within(-1, 1))
SIMT_MATH_FUNCTION(cospif, FLOATS_1, uniform(-10, 10), everywhere(), cuda("1").even().within(-1, 1))
SIMT_MATH_FUNCTION(tanpif, FLOATS_1, uniform(-10, 10), everywhere(), promises().odd())
SIMT_MATH_FUNCTION(sincospif, FLOAT_TO_TWO, uniform(-10, 10), everywhere(), cuda("1").within(-1, 1))
SIMT_MATH_FUNCTION(asinf, FLOATS_1, uniform(-1, 1), between(-1, 1),
                   cuda("2").odd().within(-pi / 2, pi / 2))
SIMT_MATH_FUNCTION(acosf, FLOATS_1, uniform(-1, 1), between(-1, 1), cuda("2").within(0, pi))
SIMT_MATH_FUNCTION(atanf, FLOATS_1, uniform(-10, 10), everywhere(),
                   cuda("2").odd().within(-pi / 2, pi / 2))
SIMT_MATH_FUNCTION(atan2f, FLOATS_2, uniform(-10, 10), everywhere(),
                   cuda("3").odd().within(-pi, pi))
SIMT_MATH_FUNCTION(asinpif, FLOATS_1, uniform(-1, 1), between(-1, 1),
                   promises().odd().within(-0.5, 0.5))
SIMT_MATH_FUNCTION(acospif, FLOATS_1, uniform(-1, 1), between(-1, 1), promises().within(0, 1))
SIMT_MATH_FUNCTION(atanpif, FLOATS_1, uniform(-10, 10), everywhere(),
                   promises().odd().within(-0.5, 0.5))
SIMT_MATH_FUNCTION(atan2pif, FLOATS_2, uniform(-10, 10), everywhere(),
                   promises().odd().within(-1, 1))

// Hyperbolic
SIMT_MATH_FUNCTION(sinhf, FLOATS_1, uniform(-10, 10), between(-89, 89), cuda("3").odd())
SIMT_MATH_FUNCTION(coshf, FLOATS_1, uniform(-10, 10), between(-89, 89),
                   cuda("2").even().within(1, inf))
SIMT_MATH_FUNCTION(tanhf, FLOATS_1, uniform(-5, 5), everywhere(), cuda("2").odd().within(-1, 1))
SIMT_MATH_FUNCTION(asinhf, FLOATS_1, uniform(-10, 10), everywhere(), cuda("3").odd())
SIMT_MATH_FUNCTION(acoshf, FLOATS_1, uniform(1, 20), from(1), cuda("4").within(0, inf))
SIMT_MATH_FUNCTION(atanhf, FLOATS_1, uniform(-0.99, 0.99), between(-1, 1), cuda("3").odd())

// Exponentials and logarithms
SIMT_MATH_FUNCTION(expf, FLOATS_1, uniform(-20, 20), between(-103, 88), cuda("2").within(0, inf))
SIMT_MATH_FUNCTION(exp2f, FLOATS_1, uniform(-20, 20), between(-149, 127), cuda("2").within(0, inf))
SIMT_MATH_FUNCTION(exp10f, FLOATS_1, uniform(-10, 10), between(-44, 38), cuda("2").within(0, inf))
SIMT_MATH_FUNCTION(expm1f, FLOATS_1, uniform(-5, 5), between(-103, 88), cuda("1").within(-1, inf))
SIMT_MATH_FUNCTION(exp2m1f, FLOATS_1, uniform(-5, 5), between(-149, 127),
                   promises().within(-1, inf))
SIMT_MATH_FUNCTION(exp10m1f, FLOATS_1, uniform(-5, 5), between(-44, 38), promises().within(-1, inf))
SIMT_MATH_FUNCTION(logf, FLOATS_1, logarithmic(1e-3, 1e3), from(0), cuda("1"))
SIMT_MATH_FUNCTION(log2f, FLOATS_1, logarithmic(1e-3, 1e3), from(0), cuda("1"))
SIMT_MATH_FUNCTION(log10f, FLOATS_1, logarithmic(1e-3, 1e3), from(0), cuda("2"))
SIMT_MATH_FUNCTION(log1pf, FLOATS_1, uniform(-0.9, 10), from(-1), cuda("1"))
SIMT_MATH_FUNCTION(log2p1f, FLOATS_1, uniform(-0.9, 10), from(-1), promises())
SIMT_MATH_FUNCTION(log10p1f, FLOATS_1, uniform(-0.9, 10), from(-1), promises())
SIMT_MATH_FUNCTION(powf, FLOATS_2, logarithmic(0.01, 100).then(-5, 5), from(0), cuda("4"))

// Roots and norms
SIMT_MATH_FUNCTION(sqrtf, FLOATS_1, logarithmic(1e-3, 1e3), from(0), cuda("0").correctly_rounded())
SIMT_MATH_FUNCTION(rsqrtf, FLOATS_1, logarithmic(1e-3, 1e3), from(0), cuda("2"))
SIMT_MATH_FUNCTION(cbrtf, FLOATS_1, uniform(-1000, 1000), everywhere(), cuda("1").odd())
SIMT_MATH_FUNCTION(rcbrtf, FLOATS_1, uniform(-1000, 1000), everywhere(), cuda("1").odd())
SIMT_MATH_FUNCTION(hypotf, FLOATS_2, uniform(-100, 100), everywhere(), cuda("3").even())
SIMT_MATH_FUNCTION(rhypotf, FLOATS_2, uniform(-100, 100), everywhere(), cuda("2").even())
SIMT_MATH_FUNCTION(norm3df, FLOATS_3, uniform(-100, 100), everywhere(), cuda("3").even())
SIMT_MATH_FUNCTION(rnorm3df, FLOATS_3, uniform(-100, 100), everywhere(), cuda("2").even())
SIMT_MATH_FUNCTION(norm4df, FLOATS_4, uniform(-100, 100), everywhere(), cuda("3").even())
SIMT_MATH_FUNCTION(rnorm4df, FLOATS_4, uniform(-100, 100), everywhere(), cuda("2").even())
SIMT_MATH_FUNCTION(normf, FLOAT_ARRAY, uniform(-100, 100), everywhere(), cuda("none").even())
SIMT_MATH_FUNCTION(rnormf, FLOAT_ARRAY, uniform(-100, 100), everywhere(), cuda("none").even())

// Special
SIMT_MATH_FUNCTION(erff, FLOATS_1, uniform(-4, 4), everywhere(), cuda("2").odd().within(-1, 1))
SIMT_MATH_FUNCTION(erfcf, FLOATS_1, uniform(-4, 8), everywhere(), cuda("4").within(0, 2))
SIMT_MATH_FUNCTION(erfcxf, FLOATS_1, uniform(-4, 20), from(-9), cuda("4").within(0, inf))
SIMT_MATH_FUNCTION(erfinvf, FLOATS_1, uniform(-0.999, 0.999), between(-1, 1), cuda("2").odd())
SIMT_MATH_FUNCTION(erfcinvf, FLOATS_1, uniform(0.001, 1.999), between(0, 2), cuda("4"))
SIMT_MATH_FUNCTION(normcdff, FLOATS_1, uniform(-6, 6), everywhere(), cuda("5").within(0, 1))
SIMT_MATH_FUNCTION(normcdfinvf, FLOATS_1, uniform(0.001, 0.999), between(0, 1), cuda("5"))
SIMT_MATH_FUNCTION(tgammaf, FLOATS_1, uniform(0.1, 20), between(-40, 35), cuda("5").votes())
SIMT_MATH_FUNCTION(lgammaf, FLOATS_1, uniform(0.1, 100), between(-1000000.0, 1e+36),
                   cuda("6, outside (-10.001, -2.264)").votes())
SIMT_MATH_FUNCTION(j0f, FLOATS_1, uniform(0, 20), everywhere(),
                   cuda("9 below 8, then 2.2e-6 absolute").even().within(-1, 1).bessel().votes())
SIMT_MATH_FUNCTION(j1f, FLOATS_1, uniform(0, 20), everywhere(),
                   cuda("9 below 8, then 2.2e-6 absolute").odd().within(-1, 1).bessel().votes())
SIMT_MATH_FUNCTION(jnf, INT_AND_FLOAT, uniform(0, 128).then(0, 200), everywhere(),
                   cuda("2.2e-6 absolute (n = 128)").within(-1, 1).bessel().votes())
SIMT_MATH_FUNCTION(y0f, FLOATS_1, uniform(0.1, 20), from(0),
                   cuda("9 below 8, then 2.2e-6 absolute").bessel().votes())
SIMT_MATH_FUNCTION(y1f, FLOATS_1, uniform(0.1, 20), from(0),
                   cuda("9 below 8, then 2.2e-6 absolute").bessel().votes())
SIMT_MATH_FUNCTION(ynf, INT_AND_FLOAT, uniform(0, 128).then(0, 200), from(0),
                   cuda("2 + 2.5n below n, then 2.2e-6 absolute").bessel().votes())
SIMT_MATH_FUNCTION(cyl_bessel_i0f, FLOATS_1, uniform(-10, 10), between(-91, 91),
                   cuda("6").even().within(1, inf))
SIMT_MATH_FUNCTION(cyl_bessel_i1f, FLOATS_1, uniform(-10, 10), between(-91, 91), cuda("6").odd())

// Activations
SIMT_MATH_FUNCTION(sigmoidf, FLOATS_1, uniform(-10, 10), everywhere(),
                   promises().activation().within(0, 1))
SIMT_MATH_FUNCTION(logsigmoidf, FLOATS_1, uniform(-10, 10), everywhere(),
                   promises().activation().within(-inf, 0))
SIMT_MATH_FUNCTION(softplusf, FLOATS_1, uniform(-10, 10), everywhere(),
                   promises().activation().within(0, inf))
SIMT_MATH_FUNCTION(siluf, FLOATS_1, uniform(-10, 10), everywhere(), promises().activation())
SIMT_MATH_FUNCTION(geluf, FLOATS_1, uniform(-10, 10), everywhere(), promises().activation())
SIMT_MATH_FUNCTION(gelu_tanhf, FLOATS_1, uniform(-10, 10), everywhere(), promises().activation())
SIMT_MATH_FUNCTION(mishf, FLOATS_1, uniform(-10, 10), everywhere(), promises().activation())

// Exact operations
SIMT_MATH_FUNCTION(ceilf, FLOATS_1, uniform(-100, 100), everywhere(), cuda("0").exact())
SIMT_MATH_FUNCTION(floorf, FLOATS_1, uniform(-100, 100), everywhere(), cuda("0").exact())
SIMT_MATH_FUNCTION(truncf, FLOATS_1, uniform(-100, 100), everywhere(), cuda("0").exact().odd())
SIMT_MATH_FUNCTION(roundf, FLOATS_1, uniform(-100, 100), everywhere(), cuda("0").exact().odd())
SIMT_MATH_FUNCTION(rintf, FLOATS_1, uniform(-100, 100), everywhere(), cuda("0").exact().odd())
SIMT_MATH_FUNCTION(nearbyintf, FLOATS_1, uniform(-100, 100), everywhere(), cuda("0").exact().odd())
SIMT_MATH_FUNCTION(lrintf, FLOAT_TO_LONG, uniform(-100, 100), everywhere(), cuda("0").exact())
SIMT_MATH_FUNCTION(llrintf, FLOAT_TO_LONG_LONG, uniform(-100, 100), everywhere(), cuda("0").exact())
SIMT_MATH_FUNCTION(lroundf, FLOAT_TO_LONG, uniform(-100, 100), everywhere(), cuda("0").exact())
SIMT_MATH_FUNCTION(llroundf, FLOAT_TO_LONG_LONG, uniform(-100, 100), everywhere(),
                   cuda("0").exact())
SIMT_MATH_FUNCTION(modff, FLOAT_WITH_FLOAT, uniform(-100, 100), everywhere(), cuda("0").exact())
SIMT_MATH_FUNCTION(frexpf, FLOAT_WITH_INT, uniform(-100, 100), everywhere(), cuda("0").exact())
SIMT_MATH_FUNCTION(fabsf, FLOATS_1, uniform(-10, 10), everywhere(), cuda("").exact().even())
SIMT_MATH_FUNCTION(copysignf, FLOATS_2, uniform(-10, 10), everywhere(), cuda("").exact())
SIMT_MATH_FUNCTION(fdimf, FLOATS_2, uniform(-10, 10), everywhere(), cuda("0").correctly_rounded())
SIMT_MATH_FUNCTION(fdividef, FLOATS_2, uniform(-10, 10), everywhere(),
                   cuda("").correctly_rounded().odd())
SIMT_MATH_FUNCTION(fmaf, FLOATS_3, uniform(-10, 10), everywhere(), cuda("0").correctly_rounded())
SIMT_MATH_FUNCTION(fmaxf, FLOATS_2, uniform(-10, 10), everywhere(), cuda("").exact())
SIMT_MATH_FUNCTION(fminf, FLOATS_2, uniform(-10, 10), everywhere(), cuda("").exact())
SIMT_MATH_FUNCTION(clampf, FLOATS_3, uniform(-10, 10), everywhere(), promises().exact())
SIMT_MATH_FUNCTION(fmodf, FLOATS_2, uniform(-10, 10), everywhere(), cuda("0").exact().odd().votes())
SIMT_MATH_FUNCTION(remainderf, FLOATS_2, uniform(-10, 10), everywhere(),
                   cuda("0").exact().odd().votes())
SIMT_MATH_FUNCTION(remquof, FLOATS_2_WITH_INT, uniform(-10, 10), everywhere(),
                   cuda("0").exact().votes())
SIMT_MATH_FUNCTION(ldexpf, FLOAT_AND_INT, uniform(-10, 10).then(-300, 300), everywhere(),
                   cuda("0").correctly_rounded().odd())
SIMT_MATH_FUNCTION(scalbnf, FLOAT_AND_INT, uniform(-10, 10).then(-300, 300), everywhere(),
                   cuda("0").correctly_rounded().odd())
SIMT_MATH_FUNCTION(scalblnf, FLOAT_AND_LONG, uniform(-10, 10).then(-300, 300), everywhere(),
                   cuda("0").correctly_rounded().odd())
SIMT_MATH_FUNCTION(logbf, FLOATS_1, logarithmic(1e-3, 1e3), everywhere(), cuda("0").exact().even())
SIMT_MATH_FUNCTION(ilogbf, FLOAT_TO_INT, logarithmic(1e-3, 1e3), everywhere(),
                   cuda("0").exact().even())
SIMT_MATH_FUNCTION(nextafterf, FLOATS_2, uniform(-10, 10), everywhere(), cuda("").exact())
SIMT_MATH_FUNCTION(isfinite, FLOAT_TO_BOOL, uniform(-10, 10), everywhere(), cuda("").exact())
SIMT_MATH_FUNCTION(isinf, FLOAT_TO_BOOL, uniform(-10, 10), everywhere(), cuda("").exact())
SIMT_MATH_FUNCTION(isnan, FLOAT_TO_BOOL, uniform(-10, 10), everywhere(), cuda("").exact())
SIMT_MATH_FUNCTION(signbit, FLOAT_TO_BOOL, uniform(-10, 10), everywhere(), cuda("").exact())
// clang-format on
