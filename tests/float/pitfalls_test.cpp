// One test for each kind of fault that math libraries are known for. Every case must be within its
// bound in both tiers, on every backend, with and without -ffast-math, and keep its bits among
// hostile neighbours.
#include "tests/support/support.hpp"
#include "verify/sweep/neighbours.hpp"

namespace simt_math::test {
namespace {

struct Input {
  std::string_view function;
  Arguments arguments;
};

void expect_unmoved_by_neighbours(const Subject& subject, const Arguments& arguments, float alone) {
  Batch batch;
  batch.count = 64;
  for (const int lane : {0, 21, 63}) {
    for (int axis = 0; axis < max_arity; ++axis) {
      for (int i = 0; i < batch.count; ++i) {
        batch.arguments[axis][i] =
            i == lane ? arguments[axis] : special_values()[(i + axis) % special_values().size()];
      }
    }
    batch.run(subject);
    EXPECT_TRUE(same_bits(batch.results[lane], alone));
  }
}

void expect_right(const Target& target, const Arguments& arguments) {
  SCOPED_TRACE(target.function->name + "(" + hex(arguments, target.function->arity()) + "), " +
               std::string(name_of(target.tier)) + ", " + std::string(target.backend->name));
  const Subject subject = target.subject();
  const float result = subject(arguments);
  EXPECT_TRUE(subject.rules.allows(subject.judge(arguments, result).error)) << hex(result);
  EXPECT_FALSE(result < subject.rules.lowest || result > subject.rules.highest) << hex(result);
  if (target.tier == Tier::precise) {
    EXPECT_TRUE(same_bits(result, target_of(target.function->name).subject()(arguments)));
  }
  expect_unmoved_by_neighbours(subject, arguments, result);
}

void expect_right(const std::vector<Input>& inputs) {
  for (const auto& [name, arguments] : inputs) {
    for (const Backend& backend : backends()) {
      for (const Tier tier : {Tier::precise, Tier::fast}) {
        for (const bool fast_math : {false, true}) {
          if (backend.runs_here && !(fast_math && backend.name == "emulator")) {
            expect_right({&find_function(name), tier, &backend, fast_math}, arguments);
          }
        }
      }
    }
  }
}

constexpr float largest = std::numeric_limits<float>::max();

TEST(Pitfalls, PrematureOverflow) {
  expect_right({{"sinhf", {89.41f}},
                {"coshf", {-89.41f}},
                {"expm1f", {88.72f}},
                {"log1pf", {largest}},
                {"cyl_bessel_i0f", {91.9f}},
                {"tgammaf", {35.04f}},
                {"lgammaf", {4.08e36f}},
                {"erfcxf", {-9.38f}},
                {"ynf", {123, 44.54f}}});
}

TEST(Pitfalls, IntermediateOverflow) {
  expect_right({{"asinhf", {2e19f}},
                {"acoshf", {largest}},
                {"hypotf", {2e38f, 2e38f}},
                {"rhypotf", {3e-39f, 4e-39f}},
                {"norm4df", {1e30f, -1e30f, 1e-30f, 1e30f}},
                {"tanhf", {60}},
                {"sigmoidf", {-500}},
                {"gelu_tanhf", {1e13f}},
                {"mishf", {50}}});
}

TEST(Pitfalls, MissedOverflow) {
  expect_right({{"hypotf", {largest, 1e37f}},
                {"expf", {88.7229f}},
                {"powf", {10, 38.6f}},
                {"ldexpf", {1, 128}}});
}

TEST(Pitfalls, Cancellation) {
  expect_right({{"asinhf", {-3e5f}},
                {"expm1f", {3e-6f}},
                {"sinhf", {0.022f}},
                {"log1pf", {-7e-8f}},
                {"atanhf", {2e-4f}},
                {"geluf", {-7}},
                {"gelu_tanhf", {-8}},
                {"erfinvf", {1e-5f}},
                {"lgammaf", {2.0001f}},
                {"j0f", {2.4048f}}});
}

TEST(Pitfalls, TailAccuracy) {
  expect_right({{"erfinvf", {1 - 0x1p-22f}},
                {"erfcinvf", {1e-37f}},
                {"normcdfinvf", {1e-30f}},
                {"erfcf", {9}},
                {"normcdff", {-12.5f}}});
}

TEST(Pitfalls, PrematureUnderflow) {
  expect_right({{"siluf", {-90}},
                {"mishf", {-91}},
                {"geluf", {-13.1f}},
                {"sigmoidf", {-80}},
                {"sinf", {3e-25f}},
                {"tgammaf", {-34.5f}}});
}

TEST(Pitfalls, SeamsBetweenMethods) {
  for (const auto& [function, seam] : {std::pair{"logsigmoidf", 0.0f},
                                       {"softplusf", -41.6f},
                                       {"asinf", 0.5f},
                                       {"erfinvf", 0.5f},
                                       {"sinf", 0x1p17f},
                                       {"lgammaf", 8.0f},
                                       {"tgammaf", 7.0f},
                                       {"lgammaf", 0.5f},
                                       {"y1f", 0x1p-4f},
                                       {"y0f", 40.75f},
                                       {"j1f", 50.25f},
                                       {"erfcxf", 14.875f}}) {
    expect_right({{function, {std::nextafter(seam, -inf)}},
                  {function, {seam}},
                  {function, {std::nextafter(seam, inf)}}});
  }
}

TEST(Pitfalls, ReductionThatWrapsAround) {
  expect_right({{"softplusf", {-3e9f}},
                {"expf", {-1e10f}},
                {"exp2f", {5e9f}},
                {"exp10f", {-largest}},
                {"powf", {2, -4294967296.0f}}});
}

TEST(Pitfalls, ResultsOutOfRange) {
  expect_right({{"tanhf", {8.7f}},
                {"tanhf", {-9.2f}},
                {"sigmoidf", {17.2f}},
                {"erff", {3.95f}},
                {"sinf", {1.5708f}},
                {"cosf", {0x1.e43ffep-14f}},
                {"cospif", {1e-5f}}});
}

TEST(Pitfalls, StepsBackwardInARisingFunction) {
  for (const char* function : {"sigmoidf", "tanhf", "erff", "softplusf"}) {
    const Subject subject = target_of(function).subject();
    for (int step = -2000; step < 2000; ++step) {
      ASSERT_LE(subject({static_cast<float>(step) / 64}),
                subject({static_cast<float>(step + 1) / 64}))
          << function << " " << step;
    }
  }
}

// The second of these is the float that is nearest to a multiple of π/2.
TEST(Pitfalls, LargeAngles) {
  for (const char* function : {"sinf", "cosf", "tanf", "j0f"}) {
    expect_right({{function, {largest}},
                  {function, {0x1.f37c8ap95f}},
                  {function, {-130000}},
                  {function, {7e11f}}});
  }
}

TEST(Pitfalls, WhatFastMathOrAnInstructionSetChanges) {
  expect_right({{"sinf", {9000}},
                {"powf", {-1, 3}},
                {"powf", {10, -2}},
                {"exp2f", {-11.3f}},
                {"logf", {1.1f}},
                {"tanhf", {0.6f}},
                {"atan2f", {2, 0}}});
}

TEST(Pitfalls, SignedZeros) {
  for (const Function& function : functions()) {
    expect_right({{function.name, {-0.0f, -0.0f}},
                  {function.name, {0, -0.0f}},
                  {function.name, {-0.0f, 3}}});
  }
}

TEST(Pitfalls, CornersOfPow) {
  const std::array values = {0.0f, -0.0f, 1.0f,        -1.0f, 0.5f, -0.5f,
                             2.0f, -3.0f, 16777215.0f, inf,   -inf, nan};
  for (const float x : values) {
    for (const float y : values) {
      expect_right({{"powf", {x, y}}});
    }
  }
  expect_right({{"powf", {1 - 0x1p-22f, -3e8f}}});
}

TEST(Pitfalls, Subnormals) {
  expect_right({{"exp2f", {-148.5f}},
                {"powf", {0.5f, 140}},
                {"log2f", {3e-45f}},
                {"erff", {1.1e-38f}},
                {"sqrtf", {1e-44f}},
                {"fdividef", {3e-39f, 7}},
                {"fmodf", {1, 1e-42f}}});
}

TEST(Pitfalls, NanThatIsLostOrComesFromInfinity) {
  for (const Function& function : functions()) {
    if (function.shape.integer_axis != 0) {
      expect_right({{function.name, {nan, 2}},
                    {function.name, {-nan, 2}},
                    {function.name, {inf, 2}},
                    {function.name, {-inf, 2}}});
    }
  }
  expect_right({{"hypotf", {nan, inf}}, {"norm3df", {-inf, 1, nan}}, {"rhypotf", {inf, nan}}});
}

}  // namespace
}  // namespace simt_math::test
