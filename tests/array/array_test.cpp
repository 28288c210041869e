// The array library, on the backend that SIMT_MATH_BACKEND names. CTest runs it once for each.
#include <gtest/gtest.h>

#include <algorithm>
#include <cfenv>
#include <deque>

#include "tests/array/fixture.hpp"
#include "tests/array/forms.hpp"
#include "tests/array/guarded.hpp"

namespace simt_math::test {
namespace {

/// One call with random places, scalars and aliasing, against a call for each element.
class Trial {
 public:
  Trial(const Form& form, std::size_t n, std::mt19937& random) : form_(form), n_(n) {
    for (const Element& element : form.operands) {
      const bool is_scalar = element.is_input && form.takes_scalars && random() % 2 == 0;
      scalars_ |= static_cast<unsigned>(is_scalar) << places_.size();
      const std::size_t bytes = (is_scalar ? 1 : n) * element.size;
      const Guarded& room = rooms_.emplace_back(bytes + 256);
      std::fill(room.begin(), room.end(), untouched);
      const std::array places = {room.begin(), room.end() - bytes,
                                 room.begin() + random() % 32 * element.size};
      places_.push_back(places[random() % places.size()]);
      for (std::size_t at = 0; element.is_input && at < bytes; at += element.size) {
        element.draw(random, places_.back() + at);
      }
    }
    const std::size_t shared = random() % (2 * places_.size());
    if (shared < places_.size() && form.operands[shared].is_input &&
        (scalars_ >> shared & 1) == 0 && form.operands[shared].size == form.operands.back().size) {
      places_.back() = places_[shared];
    }
  }

  /// Long arrays are compared in their first and last elements and in every 97th.
  testing::AssertionResult holds() {
    const auto expected = by_elements();
    const auto outside = around_outputs();
    form_.call(places_.data(), n_, scalars_);
    for (const auto& [element, place, value] : expected) {
      if (element->read(place) != value) {
        return testing::AssertionFailure() << form_.name << ": an element differs, of " << n_;
      }
    }
    return testing::AssertionResult(around_outputs() == outside)
           << form_.name << " wrote outside its " << n_ << " results";
  }

 private:
  static constexpr unsigned char untouched = 0xa5;
  using Expected = std::tuple<const Element*, const unsigned char*, std::uint64_t>;

  std::vector<Expected> by_elements() {
    std::vector<Expected> expected;
    std::vector<unsigned char*> one(places_.size());
    std::vector<std::uint64_t> results(places_.size());
    for (std::size_t i = 0; i < n_; i += i < 2000 || n_ - i < 2000 ? 1 : 97) {
      for (std::size_t k = 0; k < one.size(); ++k) {
        const Element& element = form_.operands[k];
        one[k] = element.is_input ? places_[k] + ((scalars_ >> k & 1) != 0 ? 0 : i * element.size)
                                  : reinterpret_cast<unsigned char*>(&results[k]);
      }
      form_.call(one.data(), 1, 0);
      for (std::size_t k = 0; k < one.size(); ++k) {
        if (const Element& element = form_.operands[k]; !element.is_input) {
          expected.emplace_back(&element, places_[k] + i * element.size, element.read(one[k]));
        }
      }
    }
    return expected;
  }

  /// All memory but the outputs.
  std::string around_outputs() {
    std::string bytes;
    for (const Guarded& room : rooms_) {
      unsigned char* from = room.begin();
      for (std::size_t k = 0; k < places_.size(); ++k) {
        if (!form_.operands[k].is_input && places_[k] >= room.begin() && places_[k] < room.end()) {
          bytes.append(from, places_[k]);
          from = places_[k] + n_ * form_.operands[k].size;
        }
      }
      bytes.append(from, room.end());
    }
    return bytes;
  }

  const Form& form_;
  std::size_t n_;
  unsigned scalars_ = 0;
  std::deque<Guarded> rooms_;
  std::vector<unsigned char*> places_;
};

TEST_F(Arrays, AnyLengthPlaceAndAliasingGivesEachElementItsOwnBits) {
  std::mt19937 random(6);
  for (const Form& form : all_forms()) {
    for (const std::size_t most : {0, 3, 16, 17, 70, 70, 200, 200, 1500}) {
      ASSERT_TRUE(Trial(form, most - random() % (most / 3 + 1), random).holds());
    }
  }
}

TEST_F(Arrays, ThreadedAndStreamingCallsMatchScalar) {
  std::mt19937 random(7);
  for (const Form& form : all_forms()) {
    for (const int threads : {1, 2}) {
      array::set_threads(threads);
      for (const char* name : {"fabsf", "clampf_mixed", "frexpf", "isnan", "floorf_bf16"}) {
        if (form.name == std::string("simt_math_") + name) {
          EXPECT_TRUE(Trial(form, 4'500'000 + random() % 100, random).holds());
        }
      }
    }
  }
}

TEST_F(Arrays, TheOverloadsTellScalarsFromArrays) {
  const std::array<float, 3> x = {1, 2, 3};
  std::array<float, 3> y{};
  array::powf(x.data(), 2, y.data(), 3);
  EXPECT_EQ(y, (std::array<float, 3>{1, 4, 9}));
  array::powf(2.0, x.data(), y.data(), 3);
  EXPECT_EQ(y, (std::array<float, 3>{2, 4, 8}));
  array::fast::clampf(y.data(), 0, 5.0f, y.data(), 3);
  EXPECT_EQ(y, (std::array<float, 3>{2, 4, 5}));
  array::ldexpf(x.data(), -1, y.data(), 3);
  EXPECT_EQ(y, (std::array<float, 3>{0.5f, 1, 1.5f}));
  array::expf(static_cast<const float*>(nullptr), nullptr, 0);

  Half half{0x4400};  // 4
  array::sqrtf(&half, &half, 1);
  EXPECT_EQ(half.bits, 0x4000);
  Bfloat16 brain{0x4180};  // 16
  array::log2f(&brain, &brain, 1);
  EXPECT_EQ(brain.bits, 0x4080);
}

TEST_F(Arrays, ALiteralZeroIsAScalarInAnyPosition) {
  using Floats = std::array<float, 2>;
  const float x[] = {-1, 2};
  Floats y{};
  const auto expect_results = [&y](Floats expected) {
    EXPECT_EQ(y, expected);
    y = {7, 7};
  };
  array::fmaxf(x, 0, y.data(), 2);
  expect_results({0, 2});
  array::fast::fminf(0L, x, y.data(), 2);
  expect_results({-1, 0});
  array::powf(x, 0U, y.data(), 2);
  expect_results({1, 1});
  array::atan2f(0, 0ULL, y.data(), 2);
  expect_results({0, 0});
  array::ldexpf(x, 0, y.data(), 2);
  expect_results({-1, 2});
  array::scalblnf(x, 0L, y.data(), 2);
  expect_results({-1, 2});
  array::jnf(0, 0, y.data(), 2);
  expect_results({1, 1});
  array::fmaf(x, 0, x, y.data(), 2);
  expect_results({-1, 2});
  int quotients[2];
  array::remquof(0, x, y.data(), quotients, 2);
  expect_results({0, 0});

  void (*const on_pointers)(const float*, const float*, float*, std::size_t) = array::fmaxf;
  on_pointers(x, x, y.data(), 2);
  expect_results({-1, 2});
}

/// The flags that a call raises on the `period` elements of each input, repeated to length `n`.
int get_raised_exceptions(const Form& form, std::size_t period, std::size_t n) {
  std::vector<std::vector<unsigned char>> arrays;
  std::vector<unsigned char*> operands;
  std::mt19937 random(period);
  for (const Element& element : form.operands) {
    unsigned char* const operand = arrays.emplace_back(n * element.size).data();
    for (std::size_t i = 0; i < period; ++i) {
      element.draw(random, operand + i * element.size);
    }
    for (std::size_t at = period * element.size; at < n * element.size; ++at) {
      operand[at] = operand[at - period * element.size];
    }
    operands.push_back(operand);
  }
  std::feclearexcept(FE_ALL_EXCEPT);
  form.call(operands.data(), n, 0);
  return std::fetestexcept(FE_INVALID | FE_OVERFLOW | FE_DIVBYZERO);
}

TEST_F(Arrays, SpareLanesRaiseNoExceptionOfTheirOwn) {
  for (const Form& form : all_forms()) {
    for (const std::size_t n : {1, 2, 3, 7}) {
      const int without_spare_lanes = get_raised_exceptions(form, n, 16 * n);
      ASSERT_EQ(get_raised_exceptions(form, n, n) & ~without_spare_lanes, 0)
          << form.name << ", with n = " << n;
    }
  }
}

TEST_F(Arrays, AScalarMayLieInTheOutput) {
  std::vector<float> x(3000, 4);
  simt_math_fdividef_mixed(x.data(), x.data(), x.data(), x.size(), 2);
  EXPECT_EQ(x, std::vector<float>(x.size(), 1));
}

}  // namespace
}  // namespace simt_math::test
