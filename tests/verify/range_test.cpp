#include "tests/support/support.hpp"

namespace simt_math::test {
namespace {

std::uint64_t count_of(const std::vector<Span>& spans) {
  std::uint64_t count = 0;
  for (const Span span : spans) {
    count += span.count;
  }
  return count;
}

std::uint64_t count_of(const std::string& range) { return count_of(spans_of(parse_range(range))); }

TEST(Ranges, IncludeBothEnds) {
  EXPECT_EQ(count_of("1:2"), (1U << 23) + 1);
  EXPECT_EQ(count_of("-0x1p1:-1"), (1U << 23) + 1);
  EXPECT_EQ(count_of("0.1:0.1"), 1U);
  EXPECT_EQ(count_of("-inf:inf"), 2 * (std::uint64_t{infinity_bits} + 1));
}

TEST(Ranges, PutMinusZeroBeforeZero) {
  EXPECT_EQ(count_of("0:0"), 1U);
  EXPECT_EQ(count_of("-0:0"), 2U);
  EXPECT_EQ(count_of("-0x1p-149:0x1p-149"), 4U);
}

TEST(Ranges, AcceptBitPatterns) {
  EXPECT_EQ(count_of("0x3f800000:0x3f800010"), 17U);
  EXPECT_EQ(count_of("0x80000001:0x00000001"), 4U);
}

TEST(Numbers, ParseToTheSpecifiedBits) {
  const std::vector<std::pair<const char*, std::uint32_t>> numbers = {
      {"0x3f800000", 0x3f800000},
      {"0XBF80000F", 0xbf80000f},
      {"0x7f800001", 0x7f800001},
      {"0x00000001", 1},
      {"0x0", 0},
      {"-0x0", 0x80000000},
      {"0x10p0", 0x41800000},
      {"0x1.8p0f", 0x3fc00000},
      {"0x1.8f", 0x3fc78000},
      {" 2.F ", 0x40000000},
      {"\u22121.5", 0xbfc00000},
      {"\u20131.5", 0xbfc00000},
      {"1e-45", 1},
      {"010", 0x41200000},
      {"16777216", 0x4b800000},
      {"1.#INF", 0x7f800000},
      {"-1.#INF00e+000", 0xff800000},
      {"-1.#IND", 0xffc00000},
      {"1.#QNAN0", 0x7fc00000},
      {"1.#SNAN", 0x7fa00000},
      {"-nan(ind)", 0xffc00000},
      {"nan(snan)", 0x7fa00000},
      {"NaN(0x7F800001)", 0x7f800001},
      {"nan(0x12)", 0x7fc00012}};
  for (const auto& [text, bits] : numbers) {
    EXPECT_EQ(bits_of(parse_float(text)), bits) << text;
  }
}

TEST(Numbers, AmbiguousOrMalformedTextIsRejected) {
  for (const char* text : {"0x1", "0x800000", "-0x3f800000", "0x3ff0000000000000", "3f800000",
                           "42e00000", "00800000", "1.#J", "1.#INFO", "--1", "+-1", "- 1", "1 2",
                           "1.5-", "nan(0x3f800000)", "nan(other)", "f", "0x"}) {
    EXPECT_THROW(parse_float(text), UsageError) << text;
  }
}

TEST(Numbers, DoublesAndIntegersAreNotRoundedToFloat) {
  EXPECT_EQ(parse_double("0.51"), 0.51);
  EXPECT_EQ(parse_double("0x3f000000"), 0.5);
  EXPECT_EQ(static_cast<std::uint64_t>(parse_integer("9999999999999999999")), 9999999999999999999U);
  EXPECT_EQ(parse_integer("0x00000010"), 16);
  EXPECT_THROW(parse_integer("2.00000001"), UsageError);
  EXPECT_THROW(parse_integer("inf"), UsageError);
}

TEST(Ranges, RefuseWhatIsMalformed) {
  for (const char* text : {"", "1", "1:", ":1", "1:2:3", "a:b", "1,5:2", "2:1", "0:-0", "nan:1",
                           "0:1e39", "1e-50:1"}) {
    EXPECT_THROW(parse_range(text), UsageError) << text;
  }
}

TEST(Ranges, AllInputsAndTheirSample) {
  EXPECT_EQ(count_of(spans_of({})), std::uint64_t{1} << 32);
  EXPECT_EQ(count_of(sample_of(spans_of({}))), std::uint64_t{1} << 22);
}

TEST(Ranges, DigestsOfPartsAddUp) {
  const Subject subject = target_of("logf").subject();
  EXPECT_EQ(check(subject, over(1, 1.3f)).digest +
                check(subject, over(std::nextafter(1.3f, 2.0f), 2)).digest,
            check(subject, over(1, 2)).digest);
}

}  // namespace
}  // namespace simt_math::test
