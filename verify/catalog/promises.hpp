// What a function promises beyond the tiers' usual bounds, in the words of function_list.hpp.
#pragma once

#include <string_view>

#include "verify/sweep/judge.hpp"

namespace simt_math::verify {

struct Promises {
  Rules precise = {1, false, false};
  Rules fast = {4, true, true};
  /// CUDA's documented bound, for comparison; empty where it has none.
  std::string_view cuda;
  /// The function has a stage behind `any`.
  bool has_vote = false;

  Promises votes() && {
    has_vote = true;
    return *this;
  }
  Promises odd() && {
    precise.parity = fast.parity = Parity::odd;
    return *this;
  }
  Promises even() && {
    precise.parity = fast.parity = Parity::even;
    return *this;
  }
  Promises exact() && {
    precise.bound = fast.bound = 0;
    precise.inclusive = true;
    fast.may_flush = false;
    return *this;
  }
  Promises correctly_rounded() && {
    precise.bound = 0.5;
    precise.inclusive = true;
    return *this;
  }
  Promises activation() && {
    fast.bound = 8;
    return *this;
  }
  Promises bessel() && {
    precise.bound = 4;
    precise.inclusive = true;
    return *this;
  }

  /// The function's range, with each end rounded to the nearest float.
  Promises within(double lowest, double highest) && {
    precise.lowest = fast.lowest = static_cast<float>(lowest);
    precise.highest = fast.highest = static_cast<float>(highest);
    return *this;
  }
};

}  // namespace simt_math::verify
