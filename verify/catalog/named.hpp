// Finds an item by the name that a user typed.
#pragma once

#include <fmt/format.h>

#include <string_view>
#include <vector>

#include "verify/floats.hpp"

namespace simt_math::verify {

/// Throws a UsageError that lists the names, if none matches.
template <class Items, class NameOf>
const auto& find_named(const Items& items, std::string_view name, std::string_view kind,
                       NameOf name_of) {
  std::vector<std::string_view> known;
  for (const auto& item : items) {
    if (name_of(item) == name) {
      return item;
    }
    known.push_back(name_of(item));
  }
  throw UsageError(
      fmt::format("unknown {} '{}'; choose from {}", kind, name, fmt::join(known, ", ")));
}

}  // namespace simt_math::verify
