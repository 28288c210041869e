// Runs examples/vectors on this file's width, against the array library.
#include "examples/vectors/other_vectors.hpp"

#include <cstdio>
#include <numeric>
#include <simt_math/array.hpp>
#include <vector>

void log_of_sixteen(const float* x, float* y);

int main() {
  std::vector<float> x(16);
  std::iota(x.begin(), x.end(), 0.5f);
  std::vector<float> expected(x.size());
  simt_math::array::logf(x.data(), expected.data(), x.size());

  int failures = 0;
  using Example = void (*)(const float*, float*, std::size_t);
  const Example with_attribute = [](const float* in, float* out, std::size_t) {
    log_of_sixteen(in, out);
  };
  for (const Example example :
       {log_with_highway, log_with_xsimd, log_with_std_simd, with_attribute}) {
    std::vector<float> y(x.size());
    example(x.data(), y.data(), x.size());
    std::puts(y == expected ? "equal" : "DIFFERENT");
    failures += y == expected ? 0 : 1;
  }
  return failures;
}
