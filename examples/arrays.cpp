// The array library, and an expression of your own. Link simt_math::array.
#include <cstdio>
#include <simt_math/array.hpp>
#include <simt_math/transform.hpp>
#include <vector>

int main() {
  const std::vector<float> x = {1, 2, 3, 4, 5};
  std::vector<float> y(x.size());
  simt_math::array::powf(x.data(), 3, y.data(), y.size());

  const float gain = 2;
  simt_math::transform(y.data(), y.data(), y.size(),
                       [=](auto v) { return gain * simt_math::cbrtf(v) + 1; });
  std::printf("%g %g %g %g %g on %s\n", y[0], y[1], y[2], y[3], y[4], simt_math::array::backend());
}
