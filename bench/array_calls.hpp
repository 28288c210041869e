// The array library's C functions from floats to a float, by name.
#pragma once

#include <simt_math/array.h>

#include <map>
#include <string_view>
#include <utility>

#include "float/shape.hpp"

namespace simt_math::bench {

/// As a kernel, and then a bit for each argument that points to one value.
using ArrayCall = void (*)(const float* const* arguments, float* results, std::size_t count,
                           unsigned scalars);

template <auto Plain, auto Mixed, std::size_t... Argument>
constexpr ArrayCall array_call_over(std::index_sequence<Argument...> /*arguments*/) {
  return [](const float* const* arguments, float* results, std::size_t count,
            [[maybe_unused]] unsigned scalars) {
    if constexpr (sizeof...(Argument) > 1) {
      if (scalars != 0) {
        return Mixed(arguments[Argument]..., results, count, scalars);
      }
    }
    Plain(arguments[Argument]..., results, count);
  };
}

#define SIMT_MATH_ONE_INPUT(name, operands) \
  {#name, array_call_over<simt_math_##name, nullptr>(std::make_index_sequence<1>{})},
#define SIMT_MATH_SEVERAL(name, operands) \
  {#name, several<simt_math_##name, simt_math_##name##_mixed>(simt_math_##name)},

template <auto Plain, auto Mixed, class... Parameters>
constexpr ArrayCall several(void (* /*type*/)(Parameters...)) {
  constexpr std::size_t arity = sizeof...(Parameters) - 2;
  if constexpr ((int{std::is_same_v<Parameters, const float*>} + ...) == arity) {
    return array_call_over<Plain, Mixed>(std::make_index_sequence<arity>{});
  } else {
    return nullptr;
  }
}

/// The precise tier's. Null for a function that has no such form.
inline ArrayCall find_array_call(std::string_view name) {
  static const std::map<std::string_view, ArrayCall> calls = {
#define SIMT_MATH_FUNCTION(name, signature, ...) \
  SIMT_MATH_FORMS(name, signature, SIMT_MATH_NO_FORM, SIMT_MATH_SEVERAL, SIMT_MATH_ONE_INPUT)
#include <simt_math/function_list.hpp>
#undef SIMT_MATH_FUNCTION
  };
  return calls.count(name) == 0 ? nullptr : calls.at(name);
}
#undef SIMT_MATH_SEVERAL
#undef SIMT_MATH_ONE_INPUT

}  // namespace simt_math::bench
