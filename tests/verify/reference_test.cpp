// The fitted reference against MPFR on every input.
#include <set>

#include "tests/support/support.hpp"
#include "verify/reference/curve.hpp"
#include "verify/sweep/span_check.hpp"

namespace simt_math::test {
namespace {

class FittedReference : public testing::TestWithParam<std::string_view> {};

/// What sort of value it is. This changes at every pole, zero, domain end and threshold.
int sort_of(double exact) {
  const std::array<double, 6> limits = {0, 0x1p-150, 0x1p-126, 1, 0x1p128, HUGE_VAL};
  const auto size = std::count_if(limits.begin(), limits.end(), [&](double limit) {
    return limit == 0 ? exact != 0 : std::abs(exact) >= limit;
  });
  return std::isnan(exact) ? -1 : static_cast<int>(2 * size) + (std::signbit(exact) ? 1 : 0);
}

/// Bisects between neighbours of a grid: each binade's start, and the quarters up to 64.
std::vector<std::uint32_t> thresholds_of(const Reference& reference, const Line& line) {
  std::set<std::uint32_t> grid;
  for (std::uint32_t i = 0; i < 256; ++i) {
    for (const std::uint32_t sign : {0U, sign_bit}) {
      grid.insert({sign | i << 23, sign | bits_of(static_cast<float>(i) / 4)});
    }
  }
  const auto sort_at = [&](std::uint32_t bits) { return sort_of(reference.exact(line.at(bits))); };
  std::vector<std::uint32_t> found;
  for (auto next = std::next(grid.begin()); next != grid.end(); ++next) {
    const int last_sort = sort_at(*next);
    for (std::uint32_t low = *std::prev(next), steps = 0; steps < 4 && sort_at(low) != last_sort;
         ++steps) {
      const int sort = sort_at(low);
      for (std::uint32_t high = *next; high - low > 1;) {
        const std::uint32_t middle = low + (high - low) / 2;
        (sort_at(middle) == sort ? low : high) = middle;
      }
      found.push_back(++low);
    }
  }
  return found;
}

/// Compares every input of the block, by the pieces that a sweep would have.
class BlockCheck {
 public:
  BlockCheck(const Reference& reference, const Line& line)
      : reference_(reference), line_(line), curve_(reference, line) {}

  void around(std::uint32_t centre, std::uint32_t radius) {
    for (std::uint32_t bits = centre - radius; bits != centre + radius; ++bits) {
      double estimate = 0;
      curve_.fill(piece_at(bits), {bits, 1}, &estimate);
      const double exact = reference_.exact(line_.at(bits));
      if (std::abs(exact) > 0x1p-170 && std::abs(exact) < 0x1p129) {
        // That is within 2^-17 ULP.
        ASSERT_NEAR(estimate, exact, estimate_tolerance * std::abs(exact)) << hex(float_of(bits));
      } else {
        ASSERT_TRUE(same_bits(static_cast<float>(estimate), static_cast<float>(exact)))
            << hex(float_of(bits));
      }
    }
  }

 private:
  const Piece& piece_at(std::uint32_t bits) {
    constexpr std::uint32_t span_size = 1U << 20;
    std::vector<Piece>& pieces = fitted_[bits / span_size];
    if (pieces.empty()) {
      pieces = curve_.fit({bits / span_size * span_size, span_size});
    }
    return *std::find_if(pieces.begin(), pieces.end(), [&](const Piece& piece) {
      return bits - piece.span.first < piece.span.count;
    });
  }

  const Reference& reference_;
  Line line_;
  Curve curve_;
  std::map<std::uint32_t, std::vector<Piece>> fitted_;
};

TEST_P(FittedReference, AgreesWithMpfrOnRandomBlocksAndAtEveryThreshold) {
  const Function& function = find_function(GetParam());
  const Line line{{0, function.arity() > 1 ? 1.9f : 0}};
  BlockCheck check(function.reference, line);
  for (std::uint64_t i = 0; i < 32; ++i) {
    const std::uint64_t random = scramble(i);
    check.around(static_cast<std::uint32_t>(random), 32);
    check.around(bits_of(function.typical[0].at(static_cast<double>(random >> 32) * 0x1p-32)), 32);
  }
  // The ends of the identities, and the float that is nearest to a multiple of π/2.
  for (const float x : {0.0f, 2.0f, 32.0f, 0x1p24f, inf, 0x1.f37c8ap+95f}) {
    check.around(bits_of(x), 32);
    check.around(bits_of(-x), 32);
  }
  for (const std::uint32_t bits : thresholds_of(function.reference, line)) {
    check.around(bits, 8);
  }
}

TEST_P(FittedReference, GivesTheFindingsOfMpfr) {
  const Subject subject = target_of(GetParam()).subject();
  const Line line{{0, subject.arity > 1 ? 1.3f : 0}};
  for (const float x : {0.3f, 0.999f, 1.0f, -88.7f, 1000.0f}) {
    Options options;
    Findings fitted;
    Findings direct;
    check_span(subject, options, line, {bits_of(x), 3000}, false, fitted);
    options.method = Method::mpfr;
    check_span(subject, options, line, {bits_of(x), 3000}, false, direct);
    EXPECT_NEAR(fitted.leaders.at(0).rank, direct.leaders.at(0).rank, 2e-5) << x;
    EXPECT_NEAR(static_cast<double>(fitted.correctly_rounded),
                static_cast<double>(direct.correctly_rounded), 1)
        << x;
    EXPECT_EQ(fitted.inputs, direct.inputs);
    EXPECT_EQ(fitted.digest, direct.digest);
  }
}

TEST(ComposedReference, ItsErfcIsMpfrs) {
  const Reference& own = find_function("erfcf").reference;
  for (int i = -3000; i <= 3000; ++i) {
    const Arguments x = {static_cast<float>(i) / 233};
    ASSERT_NEAR(own.for_fit(x), own.exact(x), own.exact(x) * 0x1p-51) << x[0];
  }
}

/// Those that a sweep or a search follows along lines.
std::vector<std::string_view> fitted_functions() {
  std::vector<std::string_view> names;
  for (const Function& function : functions()) {
    if (function.arity() == 1 || function.is_inexact()) {
      names.push_back(function.name);
    }
  }
  return names;
}

INSTANTIATE_TEST_SUITE_P(, FittedReference, testing::ValuesIn(fitted_functions()), named);

}  // namespace
}  // namespace simt_math::test
