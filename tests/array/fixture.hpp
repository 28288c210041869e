// Tests of the array library run on the backend that SIMT_MATH_BACKEND names, once for each.
#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <simt_math/array.hpp>
#include <string>

namespace simt_math::test {

class Arrays : public testing::Test {
  void SetUp() override {
    const char* const requested = std::getenv("SIMT_MATH_BACKEND");
    if (requested != nullptr && std::string(requested) != array::backend()) {
      GTEST_SKIP() << "this processor lacks " << requested;
    }
  }
  void TearDown() override { array::set_threads(1); }
};

/// Enough floats for two threads.
inline constexpr std::size_t threaded_length = 2'200'003;

}  // namespace simt_math::test
