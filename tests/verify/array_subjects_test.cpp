// Array subjects whose faults show only at some lengths, alignments or previous outputs.
#include <gmock/gmock.h>

#include "tests/support/support.hpp"
#include "verify/verify.hpp"

namespace simt_math::test {
namespace {

using testing::HasSubstr;

void write_square_roots(const float* x, float* y, std::size_t n) {
  std::transform(x, x + n, y, [](float each) { return std::sqrt(each); });
}

/// Square roots, followed by `fault(x, y, n)`.
template <class Fault>
Subject make_faulty_subject(Fault fault) {
  return subject_of("sqrtf", [fault](const float* x, float* y, std::size_t n) {
    write_square_roots(x, y, n);
    fault(x, y, n);
  });
}

std::size_t get_offset(const float* address) {
  return reinterpret_cast<std::uintptr_t>(address) % 64 / sizeof(float);
}

/// Returns the description of the first faulty call.
std::string expect_flaw(Flaw flaw, const Subject& subject,
                        const Options& options = over(2, 2.01f)) {
  const Result result = sweep(subject, options);
  EXPECT_EQ(result.verdict(), Verdict::fail) << result;
  const std::string call = result.findings[flaw].first.value_or(Example{}).call;
  EXPECT_THAT(call, HasSubstr("n = ")) << result;
  EXPECT_THAT(as_text(result), HasSubstr(call));
  EXPECT_THAT(as_text(from_json(as_json({result})).at(0)), HasSubstr(call));
  return call;
}

TEST(ArraySubjects, CorrectLoopPassesWithTheScalarDigest) {
  const Result result = sweep(subject_of("sqrtf", write_square_roots), sampled());
  EXPECT_TRUE(passes(result));
  EXPECT_EQ(result.findings.digest, sample_digest(target_of("sqrtf")));
}

TEST(ArraySubjects, WrongResultAtOneLengthFails) {
  for (const std::size_t length : {3, 63, 129, 1025, 8192}) {
    const Subject subject = make_faulty_subject([length](const float*, float* y, std::size_t n) {
      if (n == length) {
        y[n - 1] *= 2;
      }
    });
    EXPECT_THAT(expect_flaw(Flaw::wrong_in_layout, subject),
                HasSubstr("n = " + std::to_string(length) + ","));
  }
}

TEST(ArraySubjects, WrongResultAtOnePairOfAlignmentsFails) {
  const Subject subject = make_faulty_subject([](const float* x, float* y, std::size_t n) {
    if (n == 21 && get_offset(x) == 5 && get_offset(y) == 11) {
      y[0] = 1;
    }
  });
  EXPECT_EQ(expect_flaw(Flaw::wrong_in_layout, subject),
            "y[0]; n = 21, x = 64k + 20, y = 64k + 44");
}

TEST(ArraySubjects, OneListedInputMeetsTheVectorBodyToo) {
  Options options;
  options.inputs = {{9}};
  expect_flaw(Flaw::wrong_in_layout, make_faulty_subject([](const float*, float* y, std::size_t n) {
                std::fill_n(y, n / 8 * 8, 4.0f);
              }),
              options);
}

TEST(ArraySubjects, TailMayDifferWithinTheBound) {
  Subject subject = make_faulty_subject([](const float*, float* y, std::size_t n) {
    std::transform(y + n / 8 * 8, y + n, y + n / 8 * 8,
                   [](float root) { return std::nextafter(root, 0.0f); });
  });
  subject.rules.bound = 2;
  EXPECT_TRUE(passes(sweep(subject, over(2, 2.1f))));
  subject.rules.bound = 1;
  expect_flaw(Flaw::wrong_in_layout, subject);
}

TEST(ArraySubjects, MissingTailFailsEvenWhereTheResultIsNan) {
  const Subject subject = subject_of("sqrtf", [](const float* x, float* y, std::size_t n) {
    write_square_roots(x, y, n / 4 * 4);
  });
  EXPECT_THAT(expect_flaw(Flaw::unwritten_output, subject, over(-2.01f, -2)),
              HasSubstr("is not written"));
  EXPECT_THROW(compare(subject, target_of("sqrtf").subject(), over(2, 2.01f)), UsageError);
}

TEST(ArraySubjects, SkippedOutputDoesNotInheritThePreviousBatch) {
  const Subject subject = subject_of("floorf", [](const float* x, float* y, std::size_t n) {
    for (std::size_t i = 0; i < n; ++i) {
      if (x[i] != 5.3f) {
        y[i] = std::floor(x[i]);
      }
    }
  });
  expect_flaw(Flaw::unwritten_output, subject, over(5, 5.5f));
  EXPECT_EQ(compare(target_of("floorf").subject(), subject, over(5, 5.5f)).differing, 1U);
}

TEST(ArraySubjects, NanPayloadIsNotMistakenForPoison) {
  float poison = 0;
  const Subject reader = subject_of(
      "sqrtf", [&](const float*, float* y, std::size_t) { poison = std::exchange(y[0], 0.0f); });
  static_cast<void>(reader({0}));
  ASSERT_TRUE(std::isnan(poison));
  EXPECT_TRUE(passes(sweep(make_faulty_subject([=](const float*, float* y, std::size_t n) {
                             std::fill_n(y, n, poison);
                           }),
                           over(-2.01f, -2))));
}

TEST(ArraySubjects, WriteOutsideTheOutputsFails) {
  const auto get_call = [](auto fault) {
    return expect_flaw(Flaw::out_of_bounds_write, make_faulty_subject(fault));
  };
  EXPECT_THAT(get_call([](const float*, float* y, std::size_t) { y[-1] = 0; }),
              HasSubstr("y[-1] is written"));
  get_call([](const float*, float* y, std::size_t n) { y[n + 200] = 0; });
  get_call([](const float* x, float* y, std::size_t n) {
    write_square_roots(x, y, (n + 15) / 16 * 16);
  });
  EXPECT_THAT(get_call([](const float* x, float*, std::size_t n) {
                std::fill_n(const_cast<float*>(x), n == 7 ? 1 : 0, 0.0f);
              }),
              HasSubstr("an input array is written"));
}

TEST(ArraySubjects, WrongTailOfTwoArgumentsFails) {
  const Subject subject =
      subject_of("fdimf", [](const float* a, const float* b, float* y, std::size_t n) {
        for (std::size_t i = 0; i < n; ++i) {
          y[i] = std::fdim(a[i], b[n == 5 ? 0 : i]);
        }
      });
  expect_flaw(Flaw::wrong_in_layout, subject, sampled());
}

}  // namespace
}  // namespace simt_math::test
