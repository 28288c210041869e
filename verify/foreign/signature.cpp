#include "verify/foreign/signature.hpp"

#include <fmt/format.h>

#include <regex>

#include "verify/foreign/call_lanes.hpp"

namespace simt_math::verify {
namespace {

template <std::size_t>
using ColumnFor = const float*;

template <std::size_t... Argument>
void call_with_arrays(void* function, const float* const* arguments, float* results,
                      std::size_t count) {
  reinterpret_cast<void (*)(ColumnFor<Argument>..., float*, std::size_t)>(function)(
      arguments[Argument]..., results, count);
}

void call_arrays(void* function, int arity, const float* const* arguments, float* results,
                 std::size_t count) {
  constexpr std::array by_arity = {call_with_arrays<0>, call_with_arrays<0, 1>,
                                   call_with_arrays<0, 1, 2>, call_with_arrays<0, 1, 2, 3>};
  by_arity[arity - 1](function, arguments, results, count);
}

decltype(&call_arrays) caller_for(int lanes) {
#if defined(__x86_64__)
  if (lanes == 8 && __builtin_cpu_supports("avx")) {
    return call_lanes<8>;
  }
  if (lanes == 16 && __builtin_cpu_supports("avx512f")) {
    return call_lanes<16>;
  }
#endif
  if (lanes > 4) {
    throw UsageError(fmt::format("this processor has no vectors of {} floats", lanes));
  }
  return lanes == 0 ? call_arrays : lanes == 1 ? call_lanes<1> : call_lanes<4>;
}

}  // namespace

std::string Signature::declaration(int arity, std::string_view pointer,
                                   std::string_view count_type) const {
  const std::string type = lanes == 0   ? "const float*"
                           : lanes == 1 ? "float"
                                        : fmt::format("float_x{}", lanes);
  const auto parameters = fmt::to_string(fmt::join(std::vector(arity, type), ", "));
  return lanes == 0 ? fmt::format("void (*{})({}, float*, {})", pointer, parameters, count_type)
                    : fmt::format("{} (*{})({})", type, pointer, parameters);
}

Run Signature::bind(void* function, int arity) const {
  return [call = caller_for(lanes), function, arity](const float* const* arguments, float* results,
                                                     std::size_t count) {
    call(function, arity, arguments, results, count);
  };
}

const Signature& signature_in_name(const std::string& symbol) {
  static const std::regex with_lanes("^(?:_ZGV[a-z]N|(?:Sleef|__svml)_\\w*?f)(4|8|16)(?:v|_|$)");
  std::smatch match;
  const int lanes = std::regex_search(symbol, match, with_lanes) ? std::stoi(match[1]) : 1;
  return *std::find_if(signatures.begin(), signatures.end(),
                       [&](const Signature& signature) { return signature.lanes == lanes; });
}

}  // namespace simt_math::verify
