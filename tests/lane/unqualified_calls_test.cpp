// A name of <cmath> or <algorithm>, called unqualified on lanes, is looked up in their namespaces. It
// must find nothing there, or a primitive that is the public function on all arguments.
#include <gmock/gmock.h>

#include <cmath>
#include <limits>
#include <set>
#include <simt_math/lockstep/layout.hpp>
#include <simt_math/transform.hpp>
#include <string>

// Outside simt_math, as a user's code is. Not anonymous, because the fallbacks have no definition.
namespace unqualified_calls_test {

using simt_math::lockstep::Warp;
using WarpInt = simt_math::lane::IntOf<Warp>;

// clang-format off
/// Each has a form with the suffix f too.
#define FOR_EACH_MATH_NAME(X) \
  X(acos) X(acosh) X(asin) X(asinh) X(atan) X(atan2) X(atanh) X(cbrt) X(ceil) X(copysign) X(cos) X(cosh) \
  X(erf) X(erfc) X(exp) X(exp10) X(exp2) X(expm1) X(fabs) X(fdim) X(floor) X(fma) X(fmax) X(fmin) X(fmod) \
  X(frexp) X(hypot) X(ilogb) X(j0) X(j1) X(jn) X(ldexp) X(lgamma) X(llrint) X(llround) X(log) X(log10) \
  X(log1p) X(log2) X(logb) X(lrint) X(lround) X(modf) X(nearbyint) X(nextafter) X(nexttoward) X(pow) \
  X(rcp) X(remainder) X(remquo) X(rint) X(round) X(rsqrt) X(scalbln) X(scalbn) X(significand) X(sin) \
  X(sincos) X(sinh) X(sqrt) X(tan) X(tanh) X(tgamma) X(trunc) X(y0) X(y1) X(yn)
#define FOR_EACH_OTHER_NAME(X) \
  X(abs) X(div) X(fpclassify) X(isfinite) X(isgreater) X(isgreaterequal) X(isinf) X(isless) \
  X(islessequal) X(islessgreater) X(isnan) X(isnormal) X(isunordered) X(signbit) X(lerp) X(midpoint) \
  X(clamp) X(equal) X(max) X(min) X(minmax) X(swap)
// clang-format on

// A call resolves to one of these unless lookup finds an overload that is at least as good. A primitive
// takes any number of operands, so the call is then ambiguous, and its body is not instantiated.
struct NotFound {};
namespace fallback {
#define DECLARE(name)   \
  template <class... A> \
  NotFound name(A...);
#define DECLARE_WITH_SUFFIX(name) DECLARE(name) DECLARE(name##f)
FOR_EACH_MATH_NAME(DECLARE_WITH_SUFFIX)
FOR_EACH_OTHER_NAME(DECLARE)
}  // namespace fallback

template <class Call, class... A>
constexpr bool finds_overload = !std::is_invocable_r_v<NotFound, Call, A...>;

/// Whether lookup finds an overload for one to three floats, or one with an integer or a pointer.
template <class Call>
constexpr bool accepts_lanes(const Call& /*call*/) {
  return finds_overload<Call, Warp> || finds_overload<Call, Warp, Warp> ||
         finds_overload<Call, Warp, Warp, Warp> || finds_overload<Call, Warp, WarpInt> ||
         finds_overload<Call, WarpInt, Warp> || finds_overload<Call, Warp, Warp*> ||
         finds_overload<Call, Warp, WarpInt*>;
}

TEST(UnqualifiedCalls, FindOnlyTheExactOperations) {
  std::set<std::string> found_names;
#define LOOK_UP(name)                                                        \
  using fallback::name;                                                      \
  if (accepts_lanes([](auto... a) -> decltype(name(a...)) { return {}; })) { \
    found_names.insert(#name);                                               \
  }
#define LOOK_UP_WITH_SUFFIX(name) LOOK_UP(name) LOOK_UP(name##f)
  FOR_EACH_MATH_NAME(LOOK_UP_WITH_SUFFIX)
  FOR_EACH_OTHER_NAME(LOOK_UP)
  EXPECT_THAT(found_names,
              testing::ElementsAre("abs", "ceil", "copysign", "floor", "fma", "rint", "trunc"));
  // So the templates of <algorithm> that compare, such as std::min and std::sort, do not compile.
  EXPECT_FALSE((std::is_constructible_v<bool, decltype(Warp() < Warp())>));
}

/// Storing a result from outside a primitive's domain throws.
std::vector<unsigned> get_bits(const Warp& warp) {
  std::vector<unsigned> patterns(Warp::lanes);
  select(warp == warp, warp, 1.25f).store(reinterpret_cast<float*>(patterns.data()));
  return patterns;
}

TEST(UnqualifiedCalls, GiveThePublicFunctionsResults) {
  using std::abs, std::ceil, std::copysign, std::floor, std::fma, std::rint, std::trunc;
  using Limits = std::numeric_limits<float>;
  const float magnitudes[Warp::lanes] = {0.0f,
                                         Limits::denorm_min(),
                                         Limits::min(),
                                         0.5f,
                                         1.5f,
                                         2.5f,
                                         0x1.fffffep22f,
                                         0x1p31f,
                                         Limits::max(),
                                         Limits::infinity(),
                                         Limits::quiet_NaN()};
  for (const Warp& x : {Warp::load(magnitudes), -Warp::load(magnitudes)}) {
    const Warp y = shuffle_xor(x, 1);
    EXPECT_EQ(get_bits(abs(x)), get_bits(simt_math::fabsf(x)));
    EXPECT_EQ(get_bits(ceil(x)), get_bits(simt_math::ceilf(x)));
    EXPECT_EQ(get_bits(copysign(x, -y)), get_bits(simt_math::copysignf(x, -y)));
    EXPECT_EQ(get_bits(floor(x)), get_bits(simt_math::floorf(x)));
    EXPECT_EQ(get_bits(fma(x, y, x)), get_bits(simt_math::fmaf(x, y, x)));
    EXPECT_EQ(get_bits(rint(x)), get_bits(simt_math::rintf(x)));
    EXPECT_EQ(get_bits(trunc(x)), get_bits(simt_math::truncf(x)));
  }
}

}  // namespace unqualified_calls_test
