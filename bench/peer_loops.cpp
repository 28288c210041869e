// Compiled once for each SIMT_MATH_PEER_LANES, with the -m flags of that width.
#include "bench/peer_loops.hpp"

#include <utility>

namespace simt_math::bench {
namespace {

constexpr int lanes = SIMT_MATH_PEER_LANES;
#if SIMT_MATH_PEER_LANES == 1
using Vector = float;
#else
using Vector = float __attribute__((vector_size(lanes * sizeof(float))));
#endif

void* symbols[peer_slots];

template <std::size_t>
using VectorFor = Vector;

/// The arrays are aligned, and hold whole vectors.
template <int Slot, std::size_t... Argument>
void loop(const float* const* arguments, float* results, std::size_t count) {
  const auto function = reinterpret_cast<Vector (*)(VectorFor<Argument>...)>(symbols[Slot]);
  const Vector* const in[] = {reinterpret_cast<const Vector*>(arguments[Argument])...};
  auto* const out = reinterpret_cast<Vector*>(results);
  for (std::size_t i = 0; i < count / lanes; ++i) {
    out[i] = function(in[Argument][i]...);
  }
}

template <int... Slot>
kernels::Kernel loop_for(int slot, int arity, std::integer_sequence<int, Slot...> /*slots*/) {
  static constexpr kernels::Kernel loops[][2] = {{loop<Slot, 0>, loop<Slot, 0, 1>}...};
  return loops[slot][arity - 1];
}

Ingredients bound[formula_slots];

template <int Slot>
struct Formulas {
  static Vector call(void* symbol, Vector x) {
    return reinterpret_cast<Vector (*)(Vector)>(symbol)(x);
  }

  static Vector sigmoid(Vector x) { return 1 / (1 + call(bound[Slot].exp, -x)); }
  static Vector silu(Vector x) { return x / (1 + call(bound[Slot].exp, -x)); }
  static Vector softplus(Vector x) { return call(bound[Slot].log1p, call(bound[Slot].exp, x)); }
  static Vector logsigmoid(Vector x) { return -softplus(-x); }
  static Vector mish(Vector x) { return x * call(bound[Slot].tanh, softplus(x)); }
  static Vector gelu(Vector x) { return 0.5f * x * (1 + call(bound[Slot].erf, x * 0.70710678f)); }
  static Vector gelu_tanh(Vector x) {
    return 0.5f * x * (1 + call(bound[Slot].tanh, x * (0.79788456f + 0.035677408f * x * x)));
  }

  template <Vector (*Formula)(Vector)>
  [[gnu::flatten]] static void loop(const float* const* arguments, float* results,
                                    std::size_t count) {
    const auto* const in = reinterpret_cast<const Vector*>(arguments[0]);
    for (std::size_t i = 0; i < count / lanes; ++i) {
      reinterpret_cast<Vector*>(results)[i] = Formula(in[i]);
    }
  }

  static constexpr kernels::NamedKernel loops[] = {
      {"sigmoidf", {loop<sigmoid>}},     {"siluf", {loop<silu>}},
      {"softplusf", {loop<softplus>}},   {"logsigmoidf", {loop<logsigmoid>}},
      {"mishf", {loop<mish>}},           {"geluf", {loop<gelu>}},
      {"gelu_tanhf", {loop<gelu_tanh>}}, {}};
};

template <int... Slot>
const kernels::NamedKernel* formulas_for(int slot, std::integer_sequence<int, Slot...> /*slots*/) {
  static constexpr const kernels::NamedKernel* lists[] = {Formulas<Slot>::loops...};
  return lists[slot];
}

}  // namespace

template <>
kernels::Kernel bind_formula<lanes>(int slot, const Ingredients& ingredients,
                                    std::string_view name) {
  bound[slot] = ingredients;
  const kernels::NamedKernel* each =
      formulas_for(slot, std::make_integer_sequence<int, formula_slots>{});
  while (each->name != nullptr && each->name != name) {
    ++each;
  }
  return each->parts[0];
}

template <>
kernels::Kernel bind_peer<lanes>(int slot, void* symbol, int arity) {
  symbols[slot] = symbol;
  return loop_for(slot, arity, std::make_integer_sequence<int, peer_slots>{});
}

}  // namespace simt_math::bench
