// The conversions here are by arithmetic, apart from the library's, so that they check those too.
#include "verify/catalog/narrow.hpp"

#include <simt_math/array.h>

#include <map>

namespace simt_math::verify {
namespace {

constexpr std::uint32_t value_count = 1U << 16;

float value_of(std::uint32_t bits, const Format& format) {
  const std::uint32_t unit = 1U << (format.digits - 1);
  const std::uint32_t fraction = bits % unit;
  const int exponent =
      static_cast<int>(bits % (value_count / 2) / unit) + format.least_exponent - 1;
  const bool subnormal = exponent < format.least_exponent;
  float magnitude = std::ldexp(static_cast<float>(fraction + (subnormal ? 0 : unit)),
                               std::max(exponent, format.least_exponent) - (format.digits - 1));
  if (exponent == format.overflow_exponent) {
    magnitude = float_of(infinity_bits | fraction << (24 - format.digits));
  }
  return float_of(bits_of(magnitude) | (bits < value_count / 2 ? 0 : sign_bit));
}

/// For half, then bfloat16, in the precise tier and then the fast one.
const std::map<std::string_view, std::array<NarrowCall, 4>> calls = {
#define SIMT_MATH_NARROW(name, operands)                                          \
  {#name,                                                                         \
   {simt_math_##name##_f16, simt_math_##name##_bf16, simt_math_fast_##name##_f16, \
    simt_math_fast_##name##_bf16}},
#define SIMT_MATH_FUNCTION(name, signature, ...) \
  SIMT_MATH_FORMS(name, signature, SIMT_MATH_NO_FORM, SIMT_MATH_NO_FORM, SIMT_MATH_NARROW)
#include <simt_math/function_list.hpp>
};

}  // namespace

std::uint16_t bits_in(const Format& format, float x) {
  std::uint32_t found = 0;
  for (std::uint32_t bit = value_count / 4; bit != 0; bit /= 2) {
    found |= bits_of(value_of(found | bit, format)) <= (bits_of(x) & ~sign_bit) ? bit : 0;
  }
  return static_cast<std::uint16_t>(found | (bits_of(x) & sign_bit) >> 16);
}

NarrowCall narrow_call(const Function& function, Tier tier, const Format& format) {
  const auto found = calls.find(function.name);
  if (found == calls.end() || tier == Tier::legacy) {
    return nullptr;
  }
  return found->second[(tier == Tier::fast ? 2 : 0) + (format.digits == 8 ? 1 : 0)];
}

std::vector<Arguments> all_values(const Format& format) {
  std::vector<Arguments> values(value_count);
  for (std::uint32_t bits = 0; bits < value_count; ++bits) {
    values[bits] = {value_of(bits, format)};
  }
  return values;
}

void judge_in(const Format& format, Subject& subject) {
  Rules& rules = subject.rules;
  rules.format = format;
  if (rules.bound > 1) {
    rules.bound = 1;
    rules.inclusive = false;
  }
  // The range's ends are rounded to the format as any result is.
  for (float* end : {&rules.lowest, &rules.highest}) {
    const int last_place = std::isnormal(*end) ? std::ilogb(*end) - (format.digits - 1) : 0;
    *end = std::ldexp(std::rint(std::ldexp(*end, -last_place)), last_place);
  }
}

std::optional<Subject> narrow_subject(const Function& function, Tier tier, const Format& format) {
  const NarrowCall call = narrow_call(function, tier, format);
  if (call == nullptr) {
    return std::nullopt;
  }
  Subject subject = function.subject();
  subject.rules = rules_of(tier, function.promises);
  judge_in(format, subject);
  subject.origin = {std::string(name_of(tier)), simt_math_backend()};
  subject.run = [call, format](const float* const* arguments, float* results, std::size_t count) {
    std::vector<std::uint16_t> bits(count);
    std::transform(arguments[0], arguments[0] + count, bits.begin(),
                   [&](float x) { return bits_in(format, x); });
    call(bits.data(), bits.data(), count);
    std::transform(bits.begin(), bits.end(), results,
                   [&](std::uint16_t y) { return value_of(y, format); });
  };
  return subject;
}

}  // namespace simt_math::verify
