// A subject that uses MPFR shares its thread-local settings with the reference.
#pragma once

#include <mpfr.h>

namespace simt_math::verify {

/// Restores this thread's MPFR exponent range, default precision and default rounding mode.
class MpfrStateGuard {
 public:
  MpfrStateGuard() = default;
  ~MpfrStateGuard() {
    mpfr_set_emin(min_exponent_);
    mpfr_set_emax(max_exponent_);
    mpfr_set_default_prec(precision_);
    mpfr_set_default_rounding_mode(rounding_);
  }
  MpfrStateGuard(const MpfrStateGuard&) = delete;
  MpfrStateGuard& operator=(const MpfrStateGuard&) = delete;

 private:
  mpfr_exp_t min_exponent_ = mpfr_get_emin();
  mpfr_exp_t max_exponent_ = mpfr_get_emax();
  mpfr_prec_t precision_ = mpfr_get_default_prec();
  mpfr_rnd_t rounding_ = mpfr_get_default_rounding_mode();
};

}  // namespace simt_math::verify
