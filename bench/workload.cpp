#include "bench/workload.hpp"

#include <cmath>
#include <limits>
#include <random>

namespace simt_math::bench {
namespace {

// The engine's output is standard. The library's distributions are not, so none is used.
using Random = std::mt19937;

double fraction(Random& random) { return static_cast<double>(random()) * 0x1p-32; }

float wide(const verify::Interval& domain, Random& random) {
  while (true) {
    const float x = verify::float_of(random());
    if (x >= domain.low && x <= domain.high) {
      return x;
    }
  }
}

}  // namespace

std::string_view name_of(Inputs inputs) {
  constexpr std::array<std::string_view, 3> names = {"typical", "wide", "dirty"};
  return names[static_cast<std::size_t>(inputs)];
}

Workload::Workload(const Function& function, Inputs inputs) {
  Random random;
  for (int i = 0; i < function.arity(); ++i) {
    for (float& x : arrays_[i].values) {
      x = inputs == Inputs::wide ? wide(function.domain, random)
                                 : function.typical[i].at(fraction(random));
      if (i == function.shape.integer_axis) {
        x = std::round(function.typical[i].at(fraction(random)));
      }
    }
  }
  for (std::size_t i = 0; inputs == Inputs::dirty && i < size; ++i) {
    if (random() % 16 == 0) {
      auto& chosen = arrays_[random() % function.arity()];
      chosen.values[i] = dirt[random() % dirt.size()];
    }
  }
}

void Workload::run(kernels::Kernel kernel, std::size_t count) {
  std::array<const float*, verify::max_arity> arguments{};
  for (int i = 0; i < verify::max_arity; ++i) {
    arguments[i] = argument(i);
  }
  kernel(arguments.data(), arrays_.back().values.data(), count);
}

}  // namespace simt_math::bench
