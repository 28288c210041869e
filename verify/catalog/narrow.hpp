// The functions of one float on a 16-bit format, as subjects whose inputs and results are floats
// that the format holds.
#pragma once

#include <optional>

#include "verify/catalog/functions.hpp"

namespace simt_math::verify {

struct NamedFormat {
  std::string_view name;
  Format format;
};
inline constexpr std::array<NamedFormat, 3> formats = {
    {{"float", {}}, {"half", {11, -14, 16}}, {"bfloat16", {8, -126, 128}}}};

/// All 65,536 values, in the order of their bits.
std::vector<Arguments> all_values(const Format& format);

/// Holds a subject to below 1 ULP of the format, in plain ULP even beside a Bessel function's zeros.
void judge_in(const Format& format, Subject& subject);

using NarrowCall = void (*)(const std::uint16_t* x, std::uint16_t* y, std::size_t n);

/// The array library's function. Null if there is no such form.
NarrowCall narrow_call(const Function& function, Tier tier, const Format& format);

/// Of the value, or of the next one toward zero.
std::uint16_t bits_in(const Format& format, float x);

/// The array library's. Nothing if the function has no such form.
std::optional<Subject> narrow_subject(const Function& function, Tier tier, const Format& format);

}  // namespace simt_math::verify
