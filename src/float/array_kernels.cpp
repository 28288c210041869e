// The array library's kernels, on the backend that the build names. They are exported to the
// verifier too, so that what it sweeps is what users link.
#include "float/array_kernels.hpp"

#include <simt_math/array/loop.hpp>
#include <simt_math/simt_math.hpp>

#include "float/array_views.hpp"
#include "float/kernel_loop.hpp"

namespace simt_math::kernels::SIMT_MATH_KERNEL_BUILD {
namespace {

using B = lane::SIMT_MATH_ARRAY_LANES;

template <class Entry>
struct Body {
  template <class... V>
  SIMT_MATH_INLINE auto operator()(const V&... x) const {
    return Entry::run(x...);
  }
  template <class Lanes>
  SIMT_MATH_INLINE auto operator()(const lane::Float<Lanes>& x, const lane::Long<Lanes>& n) const {
    return Entry::run(x, n.first, n.second);
  }
};

struct Unchanged {
  template <class V>
  SIMT_MATH_INLINE static V run(const V& x) {
    return x;
  }
};

template <class Entry, class Out, class... T>
SIMT_MATH_INLINE void run_into(std::size_t count, unsigned flags, Out out, const T*... inputs) {
  constexpr unsigned scalars = sizeof...(T) == 1 ? 0 : lane::any_scalars;
  lane::run_array<B, scalars>(Body<Entry>{}, out, count, flags, inputs...);
}

/// Rotates the operands until the outputs come first.
template <class Entry, class First, class Second, class... Rest>
SIMT_MATH_INLINE void sort_and_run(std::size_t count, unsigned flags, First* first, Second* second,
                                   Rest*... rest) {
  if constexpr (std::is_const_v<First>) {
    sort_and_run<Entry>(count, flags, second, rest..., first);
  } else if constexpr (std::is_const_v<Second>) {
    run_into<Entry>(count, flags, lane::Outputs<First>{first}, second, rest...);
  } else {
    run_into<Entry>(count, flags, lane::Outputs<First, Second>{first, second}, rest...);
  }
}

template <class Entry, class Arrays>
struct Typed;
template <class Entry, class... T>
struct Typed<Entry, void (*)(T*...)> {
  static void run(T*... operands, std::size_t count, unsigned flags) {
    sort_and_run<Entry>(count, flags, operands...);
  }
};

template <class Format>
void widen_few(const Format* x, float* y, int count) {
  lane::load_block<B>(x, count).store(y);
}

template <class Format>
constexpr Conversions<Format> conversions = {
    B::lanes, widen_few<Format>, Typed<Unchanged, void (*)(const Format*, float*)>::run,
    Typed<Unchanged, void (*)(const float*, Format*)>::run};

}  // namespace

#define SIMT_MATH_TYPED(name, operands) \
  Typed<body::SIMT_MATH_TIER::name##_entry, void (*)(SIMT_MATH_POINTERS(operands))>::run
#define SIMT_MATH_MEMBER(name, operands) SIMT_MATH_TYPED(name, operands),
#define SIMT_MATH_FUNCTION(name, signature, ...) \
  SIMT_MATH_FORMS(name, signature, SIMT_MATH_MEMBER, SIMT_MATH_NO_FORM, SIMT_MATH_NO_FORM)
extern constexpr ArrayKernels arrays = {SIMT_MATH_KERNEL_NAME,
                                        {
#define SIMT_MATH_TIER precise
#include <simt_math/function_list.hpp>
#undef SIMT_MATH_TIER
                                        },
                                        {
#define SIMT_MATH_TIER fast
#include <simt_math/function_list.hpp>
#undef SIMT_MATH_TIER
                                        },
                                        conversions<Half>,
                                        conversions<Bfloat16>};
#undef SIMT_MATH_FUNCTION

// A norm has no array form, so it alone goes through the verifier's own loop.
template <class Entry, class Arrays, class Whole, int Part>
static constexpr Kernel kernel_for() {
  if constexpr (std::is_void_v<Whole>) {
    return ArrayView<Typed<Entry, Arrays>, Arrays, Part>::run;
  } else {
    return kernel_over<Call<Whole>>(std::make_index_sequence<4>{});
  }
}
#define SIMT_MATH_PART(name, signature, part)                                              \
  kernel_for<body::SIMT_MATH_TIER::name##_entry, SIMT_MATH_ARRAYS_OF(signature),           \
             std::conditional_t<SIMT_MATH_SHAPE(signature).passing == Shape::as_array,     \
                                SIMT_MATH_VIEW(SIMT_MATH_TIER, name, signature, 0), void>, \
             (part) % SIMT_MATH_SHAPE(signature).results>()
#define SIMT_MATH_FUNCTION(name, signature, ...) \
  {#name, {SIMT_MATH_PART(name, signature, 0), SIMT_MATH_PART(name, signature, 1)}},

#define SIMT_MATH_TIER precise
extern constexpr NamedKernel precise[] = {
#include <simt_math/function_list.hpp>
    {}};
#undef SIMT_MATH_TIER
#define SIMT_MATH_TIER fast
extern constexpr NamedKernel fast[] = {
#include <simt_math/function_list.hpp>
    {}};

}  // namespace simt_math::kernels::SIMT_MATH_KERNEL_BUILD
