// The digests of the sample, as tests/float/sample_digests.txt stores them. `tools/digests write`
// regenerates that file.
#pragma once

#include <fstream>
#include <map>
#include <string>

#include "verify/catalog/functions.hpp"

namespace simt_math::test {

/// Throws std::out_of_range if the file has no line for the function and tier.
inline std::uint64_t get_stored_digest(const verify::Function& function, verify::Tier tier) {
  static const auto digests = [] {
    std::map<std::pair<std::string, std::string>, std::uint64_t> stored;
    std::ifstream file(PROJECT_ROOT "/tests/float/sample_digests.txt");
    for (std::string name, tier_name; file >> name >> tier_name;) {
      file >> std::hex >> stored[{name, tier_name}];
    }
    return stored;
  }();
  return digests.at({function.name, std::string(name_of(tier))});
}

}  // namespace simt_math::test
