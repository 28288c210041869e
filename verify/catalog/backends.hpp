// The backends that the kernels of src/ were compiled for.
#pragma once

#include <string_view>
#include <vector>

#include "float/kernel.hpp"
#include "verify/catalog/functions.hpp"

namespace simt_math::verify {

/// One compilation of the kernels.
struct Build {
  std::array<const kernels::NamedKernel*, all_tiers.size()> tiers = {};

  /// Null for a function that has no baseline.
  [[nodiscard]] kernels::Kernel find(const Function& function, Tier tier) const;
};

struct Backend {
  std::string_view name;
  /// The processor features that it needs, in words.
  std::string_view needs;
  bool runs_here = true;
  Build strict;
  Build fast_math;

  [[nodiscard]] const Build& build(bool with_fast_math) const {
    return with_fast_math ? fast_math : strict;
  }
};

/// The host's from narrowest to widest, then the emulator.
const std::vector<Backend>& backends();

/// Throws UsageError if there is none of that name, or if this processor cannot run it.
const Backend& find_backend(std::string_view name);

const Backend& widest_backend();

}  // namespace simt_math::verify

/// Declares the exports of one compilation, at namespace scope; and names them as a `Build`.
#define SIMT_MATH_DECLARE_BUILD(build)                  \
  namespace simt_math::kernels::build {                 \
  extern const NamedKernel precise[], fast[], legacy[]; \
  }
#define SIMT_MATH_BUILD(build)                                              \
  ::simt_math::verify::Build {                                              \
    {                                                                       \
      kernels::build::precise, kernels::build::fast, kernels::build::legacy \
    }                                                                       \
  }
