// The ways to call someone else's function, which takes one to four floats and gives one.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "verify/sweep/subject.hpp"

namespace simt_math::verify {

struct Signature {
  std::string_view name;
  /// Of each argument and the result; zero for whole arrays.
  int lanes;

  /// A pointer to such a function, in C. `float_xN` is a vector of N floats.
  [[nodiscard]] std::string declaration(int arity, std::string_view pointer,
                                        std::string_view count_type = "size_t") const;
  /// Throws UsageError if this processor has no such vectors.
  [[nodiscard]] Run bind(void* function, int arity) const;
};

inline constexpr std::array<Signature, 5> signatures = {
    {{"scalar", 1}, {"x4", 4}, {"x8", 8}, {"x16", 16}, {"array", 0}}};

/// What the names of libmvec, SLEEF and SVML say; any other name is taken to be scalar.
const Signature& signature_in_name(const std::string& symbol);

}  // namespace simt_math::verify
