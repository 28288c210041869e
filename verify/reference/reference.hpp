// The exact value of a function, from MPFR.
#pragma once

#include <mpfr.h>

#include <cstddef>
#include <utility>

#include "../floats.hpp"

namespace simt_math::verify {

/// Sets `result` to a function of the arguments, and returns MPFR's ternary value. It is made from
/// a function in MPFR's own style, such as mpfr_sin or mpfr_pow, or from one that takes an array.
class MpfrFunction {
 public:
  using Unary = int(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t rounding);
  using Binary = int(mpfr_ptr result, mpfr_srcptr x, mpfr_srcptr y, mpfr_rnd_t rounding);
  using General = int(mpfr_ptr result, const mpfr_srcptr* arguments, mpfr_rnd_t rounding);

  constexpr MpfrFunction() = default;
  constexpr MpfrFunction(Unary* function) : unary_(function) {}
  constexpr MpfrFunction(Binary* function) : binary_(function) {}
  constexpr MpfrFunction(General* function) : general_(function) {}
  /// A lambda that captures nothing.
  template <class Lambda, class = decltype(&Lambda::operator()),
            class = decltype(*+std::declval<Lambda>())>
  constexpr MpfrFunction(Lambda lambda) : MpfrFunction(+lambda) {}

  [[nodiscard]] bool takes(int arity) const {
    return general_ != nullptr || arity == (unary_ != nullptr ? 1 : 2);
  }

  int operator()(mpfr_ptr result, const mpfr_srcptr* x, mpfr_rnd_t rounding) const {
    return unary_ != nullptr    ? unary_(result, x[0], rounding)
           : binary_ != nullptr ? binary_(result, x[0], x[1], rounding)
                                : general_(result, x, rounding);
  }

 private:
  Unary* unary_ = nullptr;
  Binary* binary_ = nullptr;
  General* general_ = nullptr;
};

/// Another way to the exact values of a one-argument function, for magnitudes in [from, to),
/// where a polynomial cannot follow it. Both ends are zero, powers of two or infinite.
struct Identity {
  float from = 0;
  float to = 0;
  void (*fill)(Span inputs, double* exact) = nullptr;
  /// No value is a zero or a pole, so that a wrong special value shows as a huge or NaN error.
  bool ordinary = false;
  /// 1 or −1 if it serves inputs of that sign only.
  int side = 0;

  [[nodiscard]] bool covers(float x) const {
    return std::abs(x) >= from && std::abs(x) < to && (x < 0 ? side <= 0 : side >= 0);
  }
};

/// The unit of a function's errors, where that is not the ULP. Only searches and lists apply it.
struct ErrorScale {
  /// What one unit is, for every report to state.
  const char* definition = "";
  /// The float spacing is that of this magnitude, where it is larger than the value.
  double (*envelope)(const Arguments&) = nullptr;
  /// The error is counted in this many of those spacings.
  double (*unit)(const Arguments&) = nullptr;
};

struct Reference {
  MpfrFunction function;
  Identity identity = {};
  ErrorScale error_scale = {};
  /// Whether consecutive floats of one argument give a smooth curve. Null means always.
  bool (*is_smooth)(const Arguments& fixed, int axis) = nullptr;
  /// Of the result that `function` is given. A formula that works in it needs more than this.
  mpfr_prec_t precision = 53;
  /// The same function by a quicker way, if there is one, for a fit to go by.
  MpfrFunction::General* quicker = nullptr;

  [[nodiscard]] double envelope(const Arguments& arguments) const {
    return error_scale.envelope == nullptr ? 0 : error_scale.envelope(arguments);
  }

  [[nodiscard]] double get_unit(const Arguments& arguments) const {
    return error_scale.unit == nullptr ? 1 : error_scale.unit(arguments);
  }

  /// An operation that rounds nothing has an identity for every input, which makes no error.
  [[nodiscard]] bool is_exact() const { return identity.from == 0 && identity.to > 0; }

  /// The exact value rounded to odd: the last bit is set if any was lost. That keeps it on the
  /// right side of every float and of every midpoint between two. Finite values other than zero
  /// saturate at 2^±1000.
  [[nodiscard]] double exact(const Arguments& arguments) const;

  [[nodiscard]] double for_fit(const Arguments& arguments) const {
    return quicker == nullptr ? exact(arguments) : Reference{quicker}.exact(arguments);
  }

  /// 1 if the function is larger at `to` than at `from`, −1 if smaller, and 0 if 192 bits show no
  /// difference.
  [[nodiscard]] int slope(const Arguments& from, const Arguments& to) const;
};

inline constexpr double largest_exact = 0x1p1000;
inline constexpr double smallest_exact = 0x1p-1000;

}  // namespace simt_math::verify
