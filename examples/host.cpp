// One float, one vector and one emulated warp. Build: g++ -std=c++17 -O2 -Iinclude host.cpp
#include <cstdio>
#include <simt_math/lockstep/warp.hpp>
#include <simt_math/simt_math.hpp>

// The same type as __m128 or float32x4_t.
using Float4 = float __attribute__((vector_size(16)));

int main() {
  std::printf("atanf(0.5) = %a\n", simt_math::atanf(0.5f));

  const Float4 roots = simt_math::cbrtf(Float4{1, 8, -27, 1000});
  std::printf("cube roots: %g %g %g %g\n", roots[0], roots[1], roots[2], roots[3]);

  namespace lockstep = simt_math::lockstep;
  float values[lockstep::Warp::lanes] = {};
  simt_math::fast::expf(lockstep::Warp::load(values)).store(values);
  std::printf("fast::expf(0) = %g, in %d issue slots\n", values[0],
              static_cast<int>(lockstep::machine.counts.slots()));
}
