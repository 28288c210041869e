// An MPFR number that owns its storage.
#pragma once

#include <mpfr.h>

#include <limits>

namespace simt_math::verify {

class BigFloat {
 public:
  BigFloat() : BigFloat(std::numeric_limits<float>::digits) {}
  explicit BigFloat(mpfr_prec_t precision) { mpfr_init2(value_, precision); }
  ~BigFloat() { mpfr_clear(value_); }
  BigFloat(const BigFloat&) = delete;
  BigFloat& operator=(const BigFloat&) = delete;

  operator mpfr_ptr() { return value_; }

 private:
  mpfr_t value_;
};

}  // namespace simt_math::verify
