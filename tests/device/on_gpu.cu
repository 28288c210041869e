// The interfaces that only nvcc compiles. With an argument, it checks what host code can run, on any
// machine. With none, it checks the array kernels, `transform`, votes and shuffles on a GPU.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <numeric>
#include <simt_math/array.hpp>
#include <simt_math/device_array.cuh>
#include <simt_math/transform.hpp>
#include <vector>

#include "examples/emulator/warp_kernels.hpp"

namespace {

constexpr int skipped = 77;
int failures = 0;

void expect(bool holds, const char* what) {
  if (!holds && ++failures < 20) {
    std::printf("FAILED: %s\n", what);
  }
}

bool same(float a, float b) { return (a != a && b != b) || std::memcmp(&a, &b, sizeof a) == 0; }

template <class Format, class Pair, class HostFormat>
void check_overloads_on_host() {
  std::vector<HostFormat> values(1 << 16);
  for (std::size_t i = 0; i < values.size(); ++i) {
    values[i].bits = static_cast<std::uint16_t>(i);
  }
  std::vector<HostFormat> results(values.size());
  simt_math::array::geluf(values.data(), results.data(), values.size());
  const auto as_format = [](HostFormat x) { return simt_math::lane::bit_cast<Format>(x); };
  for (std::size_t i = 0; i < values.size(); ++i) {
    const Pair pair = simt_math::geluf(Pair{as_format(values[i]), as_format(values[i ^ 1])});
    static_assert(std::is_same_v<decltype(simt_math::fast::expf(pair.x)), Format>);
    expect(same(pair.x, as_format(results[i])) && same(pair.y, as_format(results[i ^ 1])),
           "a 16-bit overload has the array library's bits");
  }
}

template <class T>
T* managed(std::size_t count) {
  T* memory = nullptr;
  expect(cudaMallocManaged(&memory, count * sizeof(T)) == cudaSuccess, "allocation");
  return memory;
}

void finish(cudaError_t launch = cudaGetLastError()) {
  expect(launch == cudaSuccess && cudaDeviceSynchronize() == cudaSuccess, "a kernel runs");
}

void check_arrays() {
  constexpr int room = 5000;
  float* const x = managed<float>(room);
  float* const y = managed<float>(room);
  int* const exponents = managed<int>(room);
  for (int i = 0; i < room; ++i) {
    x[i] = 0.37f * static_cast<float>(i + 1);
  }
  for (const int n : {0, 1, 3, 4, 5, 1023, 1024, 1025, 4099}) {
    for (int offsets = 0; offsets < 16; ++offsets) {
      const float* const in = x + offsets % 4;
      float* const out = y + 1 + offsets / 4;
      std::fill_n(y, room, -1.0f);
      finish(simt_math::device::powf(in, 1.5f, out, n));
      for (int i = -1; i <= n; ++i) {
        expect(same(out[i], i < 0 || i == n ? -1 : simt_math::powf(in[i], 1.5f)),
               "powf with a scalar");
      }
      finish(simt_math::device::frexpf(out, out, exponents, n));
      finish(simt_math::device::ldexpf(out, exponents, out, n));
      expect(n == 0 || same(out[n - 1], simt_math::powf(in[n - 1], 1.5f)), "two results, in place");
    }
  }
  __half* const halves = managed<__half>(3);
  halves[0] = halves[1] = halves[2] = 4.0f;
  finish(simt_math::device::sqrtf(halves + 1, halves + 1, 2));
  expect(halves[0] == __half(4.0f) && halves[2] == __half(2.0f), "an array of halves");
}

void check_literal_zero() {
  float* const x = managed<float>(2);
  x[0] = -1;
  finish(simt_math::device::fmaxf(x, 0, x + 1, 1));
  expect(x[1] == 0, "fmaxf(x, 0)");
  finish(simt_math::device::jnf(0L, 0U, x + 1, 1));
  expect(x[1] == 1, "jnf(0L, 0U)");
}

void check_launch_status() {
  float* const x = managed<float>(256);
  void* oversized = nullptr;
  expect(cudaMalloc(&oversized, 1ULL << 50) == cudaErrorMemoryAllocation, "an earlier error");
  expect(simt_math::device::expf(x, x, 256) == cudaSuccess, "a launch returns its own status");
  expect(cudaGetLastError() == cudaErrorMemoryAllocation, "a launch keeps the earlier error");
  finish();
}

/// These calls launch nothing, so `x` may be host memory.
void check_overlap_is_rejected(float* x) {
  constexpr int n = 100;
  std::fill_n(x, 3 * n, -1.0f);
  for (const cudaError_t status :
       {simt_math::device::fabsf(x, x + 1, n), simt_math::device::fmaxf(0, x + n - 1, x, n),
        simt_math::device::isnan(x, reinterpret_cast<bool*>(x), n),
        simt_math::device::frexpf(x, x + n, reinterpret_cast<int*>(x + n + 1), n),
        simt_math::device::sqrtf(reinterpret_cast<__half*>(x) + 1, reinterpret_cast<__half*>(x),
                                 n)}) {
    expect(status == cudaErrorInvalidValue, "a partial overlap is an error");
  }
  cudaDeviceSynchronize();
  expect(std::count(x, x + 3 * n, -1.0f) == 3 * n, "a rejected call writes nothing");
}

struct ScaledGelu {
  template <class Value>
  __host__ __device__ Value operator()(Value x) const {
    return 3.0f * simt_math::geluf(x) + 0.1f;
  }
};

struct SumOfProducts {
  template <class Value, class... Values>
  __host__ __device__ Value operator()(Value a, Value b, Values... rest) const {
    return ((a * b - 0.3f) + ... + select(rest < a, rest * 0.7f, fma(rest, b, a) / 3));
  }
};

struct ScaledByExponent {
  template <class Value, class Integer>
  __host__ __device__ auto operator()(Value x, Integer n) const {
    return simt_math::ldexpf(x, n) * 0.3f + x;
  }
};

/// Generic, but written for plain floats.
struct GenericWithBranches {
  template <class Value>
  __host__ __device__ Value operator()(Value x) const {
    if (x > 2 && x < 3) {
      return ::floorf(x) + static_cast<int>(x);
    }
    return x > 0 ? x : 0;
  }
};

/// Generic, but written for plain ints.
struct Dequantize {
  template <class Integer>
  __host__ __device__ float operator()(Integer n) const {
    if (n > -0.5f) {
      return 0.5f * n;
    }
    return n / 4 + n % 4 * 0.25f;
  }
};

struct FloatRelu {
  __host__ __device__ float operator()(float x) const { return x > 0 ? x : 0.0f; }
};

struct HalfNegation {
  __host__ __device__ __half operator()(__half x) const { return __hneg(x); }
};

/// Runs the kernel of `device::transform` on a GPU.
struct DeviceRunner {
  template <class T>
  static T* allocate(std::size_t count) {
    return managed<T>(count);
  }
  template <class Function, class Y, class... T>
  static void run(Function function, Y* y, std::size_t n, const T*... inputs) {
    finish(simt_math::device::transform(inputs..., y, n, function));
  }
};

/// Runs that kernel's function of one element on the host.
struct HostRunner {
  template <class T>
  static T* allocate(std::size_t count) {
    return new T[count];
  }
  template <class Function, class Y, class... T>
  static void run(Function function, Y* y, std::size_t n, const T*... inputs) {
    for (std::size_t i = 0; i < n; ++i) {
      y[i] = simt_math::lane::ElementFunction<Function, Y>{function}(inputs[i]...);
    }
  }
};

template <class Runner>
void check_transform() {
  constexpr int n = 4099;
  float* const x = Runner::template allocate<float>(n + 3);
  float* const y = Runner::template allocate<float>(n);
  int* const exponents = Runner::template allocate<int>(n);
  auto* const halves = Runner::template allocate<simt_math::Half>(2 * n);
  auto* const cuda_halves = reinterpret_cast<__half*>(halves);
  for (int i = 0; i < n + 3; ++i) {
    x[i] = static_cast<float>(i - n / 2) / 511;
    exponents[i % n] = i % 200 - 150;
    halves[i % n].bits = static_cast<std::uint16_t>(5 * i);
  }
  const auto compare_with_host = [](const char* what, auto function, auto* output,
                                    auto*... inputs) {
    std::vector<std::remove_pointer_t<decltype(output)>> expected(n);
    simt_math::transform(inputs..., expected.data(), n, function);
    Runner::run(function, output, n, inputs...);
    expect(std::memcmp(output, expected.data(), n * sizeof *output) == 0, what);
  };
  compare_with_host("transform of one input", ScaledGelu{}, y, x);
  compare_with_host("transform of two inputs", SumOfProducts{}, y, x, x + 1);
  compare_with_host("transform of three inputs", SumOfProducts{}, y, x + 1, halves, x);
  compare_with_host("transform of four inputs", SumOfProducts{}, y, x + 2, x + 1, x + 3, x);
  compare_with_host("transform of int", ScaledByExponent{}, y, x, exponents);
  compare_with_host("transform of Half", ScaledGelu{}, halves + n, halves);

  const std::vector<simt_math::Half> expected_halves(halves + n, halves + 2 * n);
  Runner::run(ScaledGelu{}, cuda_halves, n, cuda_halves);
  expect(std::memcmp(halves, expected_halves.data(), n * sizeof *halves) == 0,
         "transform of __half, in place");
  Runner::run(HalfNegation{}, cuda_halves, n, cuda_halves);
  expect(halves[n - 1].bits == (expected_halves[n - 1].bits ^ 0x8000), "a function of __half");

  Runner::run(FloatRelu{}, y, n, x);
  expect(y[0] == 0 && y[n - 1] == x[n - 1], "a function of float");
  Runner::run(Dequantize{}, y, n, exponents);
  expect(y[100] == -12.5f && y[153] == 1.5f, "a generic function of int");
  Runner::run(GenericWithBranches{}, y, n, x);
  expect(y[0] == 0 && y[n / 2 + 1200] == 4 && y[n - 1] == x[n - 1], "a generic function of float");
}

/// Lanes go through different branches and different numbers of turns, and some leave at once.
__host__ __device__ float with_votes(float x, int lane) {
  if (lane % 5 == 0) {
    return x;
  }
  for (int turn = 0; turn < lane % 3; ++turn) {
    x = lane % 2 == 0 ? simt_math::fmodf(x, 0.3f) + 1e9f : simt_math::sinf(x) * 1e7f;
  }
  return simt_math::j0f(x);
}

__global__ void vote_in_branches(float* x) {
  x[threadIdx.x] = with_votes(x[threadIdx.x], threadIdx.x);
}

__global__ void rank_and_sum(const float* keys, int count, float* top, int* indices) {
#if defined(__CUDA_ARCH__)
  using Thread = simt_math::lane::Float<simt_math::lane::Cuda>;
  warp_kernels::top_k<Thread>(keys, count, 3, top, indices);
  warp_kernels::sum<Thread>(keys, count).store(top + 3);
#endif
}

void check_warps() {
  float* const x = managed<float>(128);
  const auto input = [](int lane) {
    return lane % 7 == 1 ? 1e30f / static_cast<float>(lane) : static_cast<float>(lane);
  };
  for (const int threads : {1, 7, 32, 45}) {
    for (int lane = 0; lane < threads; ++lane) {
      x[lane] = input(lane + 1);
    }
    vote_in_branches<<<1, threads>>>(x);
    finish();
    for (int lane = 0; lane < threads; ++lane) {
      expect(same(x[lane], with_votes(input(lane + 1), lane)),
             "votes in partial and divergent warps");
    }
  }
  int* const indices = managed<int>(3);
  std::iota(x, x + 100, 1.0f);
  rank_and_sum<<<1, 32>>>(x, 100, x + 100, indices);
  finish();
  expect(x[100] == 100 && x[102] == 98 && indices[1] == 98 && x[103] == 5050, "shuffles");
}

}  // namespace

int main(int argc, char** /*argv*/) {
  if (argc > 1) {
    check_overloads_on_host<__half, __half2, simt_math::Half>();
    check_overloads_on_host<__nv_bfloat16, __nv_bfloat162, simt_math::Bfloat16>();
    check_transform<HostRunner>();
    check_overlap_is_rejected(std::vector<float>(300).data());
  } else if (int count = 0; cudaGetDeviceCount(&count) != cudaSuccess || count == 0) {
    std::puts("skipped: there is no GPU");
    return skipped;
  } else {
    check_arrays();
    check_literal_zero();
    check_launch_status();
    check_overlap_is_rejected(managed<float>(300));
    check_transform<DeviceRunner>();
    check_warps();
  }
  std::printf("%d failures\n", failures);
  return failures == 0 ? 0 : 1;
}
