// Runs the masked loads and stores of an array's tail, and the binary16 conversions.
#include <cstdio>
#include <simt_math/transform.hpp>

int main() {
  constexpr int count = 21;
  float values[count + 1];
  simt_math::Half halves[count];
  for (int i = 0; i <= count; ++i) {
    values[i] = static_cast<float>(i);
  }
  simt_math::transform(values, halves, count, [](auto x) { return x + 1.0f; });
  simt_math::transform(halves, values, count, [](auto x) { return x * 2.0f; });
  for (int i = 0; i <= count; ++i) {
    const auto expected = static_cast<float>(i < count ? 2 * (i + 1) : i);
    if (values[i] != expected) {
      std::printf("values[%d] is %g; expected %g\n", i, values[i], expected);
      return 1;
    }
  }
}
