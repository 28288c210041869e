#include <cub/block/block_reduce.cuh>
#include <stdexcept>

#include "cuda/device.hpp"

namespace simt_math::kernels {

namespace strict {
extern const DeviceKernel device_kernels[];
}
namespace fast_math {
extern const DeviceKernel device_kernels[];
}

namespace {

using verify::Screened;
using verify::ScreenJob;
using verify::ScreenRules;

constexpr int threads = 256;

void check(cudaError_t error) {
  if (error != cudaSuccess) {
    throw std::runtime_error(std::string("CUDA: ") + cudaGetErrorString(error));
  }
}

__global__ void count_up(float* column, std::uint32_t first, std::uint32_t step,
                         std::uint32_t count) {
  const std::uint32_t i = blockIdx.x * threads + threadIdx.x;
  if (i < count) {
    column[i] = __uint_as_float(first + i * step);
  }
}

/// One block a job.
__global__ void __launch_bounds__(threads)
    screen_jobs(const __grid_constant__ ScreenRules rules, const ScreenJob* jobs,
                const float* results, Screened* found) {
  const ScreenJob job = jobs[blockIdx.x];
  Screened own;
  for (std::uint32_t i = threadIdx.x; i < job.inputs.count; i += threads) {
    own = own + rules.screen(job, results, i);
  }
  using Reduce = cub::BlockReduce<Screened, threads>;
  __shared__ Reduce::TempStorage scratch;
  const Screened all = Reduce(scratch).Sum(own);
  if (threadIdx.x == 0) {
    found[blockIdx.x] = all;
  }
}

class CudaDevice : public Device {
 public:
  CudaDevice() {
    check(cudaGetDeviceProperties(&properties_, 0));
    cudaFuncAttributes attributes;
    check(cudaFuncGetAttributes(&attributes, count_up));  // fails on a GPU older than the build's
  }

  std::string name() const override { return properties_.name; }
  const DeviceKernel* kernels(bool with_fast_math) const override {
    return with_fast_math ? fast_math::device_kernels : strict::device_kernels;
  }

  void* allocate(std::size_t bytes) override {
    void* memory = nullptr;
    check(cudaMalloc(&memory, bytes));
    return memory;
  }
  void release(void* memory) override { cudaFree(memory); }
  void copy(void* to, const void* from, std::size_t bytes) override {
    check(cudaMemcpy(to, from, bytes, cudaMemcpyDefault));
  }

  void enumerate(float* column, std::uint32_t first, std::uint32_t step,
                 std::uint32_t count) override {
    count_up<<<(count + threads - 1) / threads, threads>>>(column, first, step, count);
    check(cudaGetLastError());
  }

  void screen(const ScreenRules& rules, const ScreenJob* jobs, std::size_t count,
              const float* results, Screened* found) override {
    screen_jobs<<<static_cast<unsigned>(count), threads>>>(rules, jobs, results, found);
    check(cudaGetLastError());
  }

  double seconds(const std::function<void()>& work) override {
    cudaEvent_t start;
    cudaEvent_t end;
    check(cudaEventCreate(&start));
    check(cudaEventCreate(&end));
    check(cudaEventRecord(start));
    work();
    check(cudaEventRecord(end));
    check(cudaEventSynchronize(end));
    float milliseconds = 0;
    check(cudaEventElapsedTime(&milliseconds, start, end));
    check(cudaEventDestroy(start));
    check(cudaEventDestroy(end));
    return milliseconds * 1e-3;
  }

 private:
  cudaDeviceProp properties_ = {};
};

}  // namespace
}  // namespace simt_math::kernels

simt_math::kernels::Device* simt_math_open_device() { return new simt_math::kernels::CudaDevice; }
