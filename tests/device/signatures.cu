// Compiled, not run: each kind of public signature, from device and from host code of a .cu file.
#include <simt_math/device_array.cuh>
#include <simt_math/simt_math.hpp>

__host__ __device__ float each_signature(float x, const float* array) {
  float sine;
  float cosine;
  int n;
  simt_math::sincosf(x, &sine, &cosine);
  const float fraction = simt_math::frexpf(simt_math::remquof(sine, cosine, &n), &n);
  const float scaled = simt_math::scalblnf(simt_math::ldexpf(fraction, n), simt_math::lrintf(x));
  return simt_math::isnan(scaled)
             ? simt_math::normf(n, array)
             : simt_math::fast::powf(simt_math::jnf(simt_math::ilogbf(x), x), 2);
}

__global__ void kernel(float* data) { data[0] = each_signature(data[1], data); }

float on_host(const float* data) { return each_signature(data[0], data); }

// Every function accepts the lanes that device::transform passes to a generic function object.
#if defined(__CUDA_ARCH__)
namespace simt_math::lane {

using TransformLane = ConvertibleLane<Cuda>;

template <class T>
using LaneOf =
    std::conditional_t<is_same<T, bool>, Mask<TransformLane>,
                       std::conditional_t<sizeof(T) == 8, Long<TransformLane>,
                                          decltype(element_to_lane<TransformLane>(T{}))>>;

template <class Caller, class... T>
__device__ void assign_from_lanes(LaneOf<std::remove_const_t<T>>... operands) {
  Assign<Caller, (int{!std::is_const_v<T>} + ...)>{}(operands...);
}

#define SIMT_MATH_INPUT_TYPE(Type, name) const Type
#define SIMT_MATH_OUTPUT_TYPE(Type, name) Type
#define SIMT_MATH_INSTANTIATE(name, operands)                                      \
  (void)&assign_from_lanes<device::name##_caller,                                  \
                           operands(SIMT_MATH_INPUT_TYPE, SIMT_MATH_OUTPUT_TYPE)>; \
  (void)&assign_from_lanes<device::fast::name##_caller,                            \
                           operands(SIMT_MATH_INPUT_TYPE, SIMT_MATH_OUTPUT_TYPE)>;
#define SIMT_MATH_FUNCTION(name, signature, ...) \
  SIMT_MATH_FORMS(name, signature, SIMT_MATH_INSTANTIATE, SIMT_MATH_NO_FORM, SIMT_MATH_NO_FORM)

/// Inline and never called, so that no code is generated.
inline __device__ void instantiate_all_functions() {
#include <simt_math/function_list.hpp>
}

}  // namespace simt_math::lane
#endif
