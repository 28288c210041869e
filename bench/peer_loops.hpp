// Array loops around other libraries' functions.
#pragma once

#include <string_view>

#include "float/kernel.hpp"

namespace simt_math::bench {

/// Each symbol gets a loop of its own. A call site that several shared would be mispredicted, and
/// the peer would look slower than it is.
inline constexpr int peer_slots = 320;

/// Makes loop number `slot` call `symbol`, a function of `arity` vectors, and returns it.
template <int Lanes>
kernels::Kernel bind_peer(int slot, void* symbol, int arity);

/// The functions that users compose an activation from.
struct Ingredients {
  void* exp;
  void* log1p;
  void* erf;
  void* tanh;
};

/// One for each peer and tier.
inline constexpr int formula_slots = 6;

/// A loop over the activation's usual formula, or null if `name` is no activation.
template <int Lanes>
kernels::Kernel bind_formula(int slot, const Ingredients& ingredients, std::string_view name);

}  // namespace simt_math::bench
