// Calls whose operands overlap give the results of a call on disjoint copies, or abort.
#include <algorithm>
#include <csignal>
#include <numeric>
#include <simt_math/array/overlap.hpp>

#include "tests/array/fixture.hpp"
#include "tests/array/forms.hpp"
#include "tests/array/guarded.hpp"

namespace simt_math::test {
namespace {

using Bytes = std::vector<unsigned char>;
using lane::OperandLayout;

/// Simulates a call one element at a time, and reports whether any byte is accessed after a write.
bool is_order_safe(const std::vector<OperandLayout>& operands, const Bytes& memory, std::size_t n,
                   bool is_descending) {
  Bytes is_written(memory.size());
  for (std::size_t step = 0; step < n; ++step) {
    for (const auto& [address, size, is_output] : operands) {
      const std::size_t index = is_descending ? n - 1 - step : step;
      const auto offset = static_cast<const unsigned char*>(address) - memory.data();
      unsigned char* const flags = is_written.data() + offset + index * size;
      if (std::count(flags, flags + size, 1) != 0) {
        return false;
      }
      std::fill_n(flags, size, is_output);
    }
  }
  return true;
}

TEST(Hazards, MatchAnElementwiseSimulation) {
  std::mt19937 random(1);
  const Bytes memory(128);
  for (int trial = 0; trial < 20'000; ++trial) {
    const std::size_t n = random() % 7;
    OperandLayout operands[4];
    for (int k = 0; k < 4; ++k) {
      const bool is_output = k >= 2 + trial % 2;
      const std::size_t size = !is_output && random() % 5 == 0 ? 0 : 1U << random() % 4;
      operands[k] = {&memory[random() % 64], size, is_output};
    }
    const lane::Hazards hazards = lane::find_hazards(operands, n);
    const std::vector<OperandLayout> list(operands, operands + 4);
    ASSERT_EQ(hazards.ascending.exists, !is_order_safe(list, memory, n, false)) << trial;
    ASSERT_EQ(hazards.descending.exists, !is_order_safe(list, memory, n, true)) << trial;
  }
}

/// Places all operands at random in one buffer. Returns false, without a call, if no order is safe.
bool check_random_overlap(const Form& form, std::size_t n, std::mt19937& random) {
  Bytes memory(24 * n + 64);
  std::vector<OperandLayout> layouts;
  std::vector<unsigned char*> operands;
  unsigned scalars = 0;
  for (const Element& element : form.operands) {
    const bool is_scalar = element.is_input && form.takes_scalars && random() % 3 == 0;
    scalars |= static_cast<unsigned>(is_scalar) << operands.size();
    const std::size_t offset_limit = random() % 2 == 0 ? 32 : 12 * n;
    operands.push_back(&memory[random() % offset_limit / element.size * element.size]);
    layouts.push_back({operands.back(), is_scalar ? 0 : element.size, !element.is_input});
  }
  if (!is_order_safe(layouts, memory, n, false) && !is_order_safe(layouts, memory, n, true)) {
    return false;
  }
  // Integers are drawn last, so that no float's bits are read as a very large Bessel order.
  for (const bool is_integer : {false, true}) {
    for (std::size_t k = 0; k < operands.size(); ++k) {
      const Element& element = form.operands[k];
      for (std::size_t i = 0; element.is_input && element.is_integer == is_integer && i < n; ++i) {
        element.draw(random, operands[k] + i * element.size);
      }
    }
  }

  std::vector<Bytes> copies(operands.size(), memory);
  std::vector<unsigned char*> disjoint_operands(operands.size());
  for (std::size_t k = 0; k < operands.size(); ++k) {
    disjoint_operands[k] = copies[k].data() + (operands[k] - memory.data());
  }
  Bytes expected = memory;
  form.call(disjoint_operands.data(), n, scalars);
  form.call(operands.data(), n, scalars);
  for (std::size_t k = 0; k < operands.size(); ++k) {
    const Element& element = form.operands[k];
    for (std::size_t at = 0; !element.is_input && at < n * element.size; at += element.size) {
      // All NaNs are equivalent, so equivalent results are copied as they are.
      if (element.read(operands[k] + at) != element.read(disjoint_operands[k] + at)) {
        ADD_FAILURE() << form.name << ": element " << at / element.size << " of " << n;
        return true;
      }
      std::memcpy(&expected[operands[k] - memory.data() + at], operands[k] + at, element.size);
    }
  }
  EXPECT_TRUE(memory == expected) << form.name << " wrote outside its outputs, with n = " << n;
  return true;
}

TEST_F(Arrays, OverlappingOperandsMatchDisjointCopies) {
  std::mt19937 random(2);
  for (const Form& form : all_forms()) {
    for (const std::size_t minimum_length : {1, 2, 20, 250, 520}) {
      while (!check_random_overlap(form, minimum_length + random() % 12, random)) {
      }
      ASSERT_FALSE(HasFailure());
    }
  }
}

TEST_F(Arrays, LargeShiftedCallsMatchMemmove) {
  array::set_threads(2);
  for (const int shift : {-70'000, -1, 1, 70'000}) {
    std::vector<float> actual(threaded_length + std::abs(shift));
    std::iota(actual.begin(), actual.end(), 0.0f);
    std::vector<float> expected = actual;
    const int source = std::max(-shift, 0);
    std::memmove(&expected[source + shift], &expected[source], threaded_length * sizeof(float));
    array::fabsf(&actual[source], &actual[source + shift], threaded_length);
    EXPECT_TRUE(actual == expected) << "shift " << shift;
  }
}

using ArraysDeathTest = Arrays;

TEST_F(ArraysDeathTest, UnsafeOverlapAbortsBeforeAnyWrite) {
  // A write would end the process with SIGSEGV instead.
  const Guarded memory(4096);
  ASSERT_EQ(mprotect(memory.begin(), memory.end() - memory.begin(), PROT_READ), 0);
  auto* const x = memory.last<float>(1000);
  const testing::KilledBySignal aborts(SIGABRT);
  EXPECT_EXIT(array::fmaxf(x, x + 2, x + 1, 100), aborts,
              "simt_math_fmaxf.*n = 100: output y .* input a .* ascending.* input b .* descending");
  EXPECT_EXIT(array::fast::clampf(x + 2, 0, x, x + 1, 3), aborts,
              "simt_math_fast_clampf_mixed.* input c .* ascending.* input a .* descending");
  EXPECT_EXIT(array::sincosf(x, x + 200, x + 299, 100), aborts, "output cosine .* output sine");
  EXPECT_EXIT(array::frexpf(x + 200, x + 101, reinterpret_cast<int*>(x + 201), 100), aborts,
              "output exponent .* input x .* output y .* input x");
  EXPECT_EXIT(array::isnan(x, reinterpret_cast<bool*>(x + 10), 100), aborts,
              "simt_math_isnan.* output y .* input x");
}

}  // namespace
}  // namespace simt_math::test
