// Cartesian to polar on the device. Build: nvcc -std=c++17 -arch=sm_90 -Iinclude -c kernel.cu
#include <simt_math/simt_math.hpp>

extern "C" __global__ void log_polar(const float* x, const float* y, float* angle,
                                     float* log_radius, int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) {
    angle[i] = simt_math::atan2f(y[i], x[i]);
    log_radius[i] = 0.5f * simt_math::fast::logf(x[i] * x[i] + y[i] * y[i]);
  }
}
