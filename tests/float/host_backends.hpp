// The backends that model no device, as parameters for `OnEachBackend`.
#pragma once

#include "tests/support/support.hpp"

namespace simt_math::test {

inline std::vector<std::string_view> get_host_backend_names() {
  std::vector<std::string_view> names = backend_names();
  names.erase(std::remove(names.begin(), names.end(), "emulator"), names.end());
  return names;
}

}  // namespace simt_math::test
