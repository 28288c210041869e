// The library's functions and tiers, as the programs and tests see them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "float/shape.hpp"
#include "verify/catalog/promises.hpp"
#include "verify/sweep/subject.hpp"

namespace simt_math::verify {

/// One result of one function.
struct Function {
  /// As users write it; with two results, followed by a dot and the result's name.
  std::string name;
  kernels::Shape shape;
  int part = 0;
  std::array<Interval, max_arity> typical;
  Interval domain;
  Promises promises;
  Reference reference;

  [[nodiscard]] int arity() const { return shape.arity; }
  /// It takes one or two floats, and is neither exact nor correctly rounded.
  [[nodiscard]] bool is_inexact() const {
    return arity() <= 2 && shape.integer_axis < 0 && promises.precise.bound > 0.5;
  }
  /// With the precise tier's rules, and nothing yet to run.
  [[nodiscard]] Subject subject() const;
  [[nodiscard]] std::string_view base_name() const {
    return std::string_view(name).substr(0, name.find('.'));
  }
};

const std::vector<Function>& functions();

/// Throws UsageError if there is none of that name.
const Function& find_function(std::string_view name);

enum class Tier : std::uint8_t { precise, fast, legacy };
inline constexpr std::array all_tiers = {Tier::precise, Tier::fast, Tier::legacy};

std::string_view name_of(Tier tier);
Tier find_tier(std::string_view name);

/// The baselines promise nothing, and are held to the fast tier's rules.
Rules rules_of(Tier tier, const Promises& promises = {});

}  // namespace simt_math::verify
