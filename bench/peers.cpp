#include "bench/peers.hpp"

#include <dlfcn.h>
#include <fmt/format.h>

#include <map>

#include "bench/peer_loops.hpp"

namespace simt_math::bench {
namespace {

using Names = std::vector<std::string>;
using verify::Tier;

std::string_view svml_name(std::string_view name) {
  static const std::map<std::string_view, std::string_view> renamed = {
      {"normcdff", "cdfnormf"},
      {"normcdfinvf", "cdfnorminvf"},
      {"rsqrtf", "invsqrtf"},
      {"rcbrtf", "invcbrtf"}};
  return renamed.count(name) != 0 ? renamed.at(name) : name;
}

// The suffixes name one instruction set's code, and skip a dispatch that costs up to 60%.
Names svml_symbols(const Function& function, Tier tier, int lanes) {
  return {fmt::format("__svml_{}{}{}_{}", svml_name(function.name), lanes,
                      tier == Tier::precise ? "_ha" : "", lanes == 16 ? "z0" : "l9")};
}

Names sleef_symbols(const Function& function, Tier tier, int lanes) {
  Names names;
  for (const int tenths_of_ulp : {35, 10, 5}) {
    if (tier == Tier::fast || tenths_of_ulp <= 10) {
      names.push_back(fmt::format("Sleef_{}{}_u{:02}{}", function.name, lanes, tenths_of_ulp,
                                  lanes == 16 ? "avx512f" : "avx2"));
    }
  }
  return names;
}

// It promises 4 ULP, so it has no entry in the precise class.
Names libmvec_symbols(const Function& function, Tier tier, int lanes) {
  if (tier == Tier::precise) {
    return {};
  }
  return {fmt::format("_ZGV{}N{}{}_{}", lanes == 16 ? 'e' : 'd', lanes,
                      std::string(function.arity(), 'v'), function.name)};
}

Names c_symbols(const Function& function, Tier /*tier*/, int /*lanes*/) {
  return {std::string(function.name)};
}

kernels::Kernel loop_around(void* symbol, int arity, int lanes) {
  static std::map<int, std::map<void*, int>> slots_by_width;
  auto& slots = slots_by_width[lanes];
  const int slot = slots.emplace(symbol, slots.size()).first->second;
  if (slot >= peer_slots) {
    throw std::length_error("more peer functions than bench::peer_slots");
  }
#if defined(__x86_64__)
  if (lanes > 1) {
    return (lanes == 16 ? bind_peer<16> : bind_peer<8>)(slot, symbol, arity);
  }
#endif
  return bind_peer<1>(slot, symbol, arity);
}

}  // namespace

bool is_raced(const Function& function) {
  return function.is_inexact() && function.shape.results == 1;
}

Peer::Peer(std::string name, const std::string& file, Symbols symbols, int lanes)
    : name_(std::move(name)),
      symbols_(symbols),
      lanes_(lanes),
      library_(dlopen(file.c_str(), RTLD_NOW)) {
  if (library_ == nullptr) {
    absence_ = dlerror();
  }
}

void* Peer::symbol_of(const Function& function, Tier tier) const {
  for (const std::string& name : symbols_(function, tier, lanes_)) {
    if (void* const symbol = library_ == nullptr ? nullptr : dlsym(library_, name.c_str())) {
      return symbol;
    }
  }
  return nullptr;
}

kernels::Kernel Peer::find(const Function& function, Tier tier) const {
  void* const symbol = is_raced(function) ? symbol_of(function, tier) : nullptr;
  return symbol == nullptr ? nullptr : loop_around(symbol, function.arity(), lanes_);
}

kernels::Kernel Peer::compose(const Function& function, Tier tier) const {
  const auto part = [&](const char* name) { return symbol_of(verify::find_function(name), tier); };
  const Ingredients parts = {part("expf"), part("log1pf"), part("erff"), part("tanhf")};
  if (parts.exp == nullptr || parts.log1p == nullptr || parts.erf == nullptr ||
      parts.tanh == nullptr) {
    return nullptr;
  }
  static std::map<int, std::map<std::pair<void*, Tier>, int>> slots_by_width;
  auto& slots = slots_by_width[lanes_];
  const int slot = slots.emplace(std::pair(library_, tier), slots.size()).first->second;
#if defined(__x86_64__)
  if (lanes_ > 1) {
    return (lanes_ == 16 ? bind_formula<16> : bind_formula<8>)(slot, parts, function.name);
  }
#endif
  return bind_formula<1>(slot, parts, function.name);
}

std::vector<Peer> vector_peers(int lanes) {
  return {{"svml", "libsvml.so", svml_symbols, lanes},
          {"sleef", "libsleef.so.3", sleef_symbols, lanes},
          {"libmvec", "libmvec.so.1", libmvec_symbols, lanes}};
}

Peer c_library() { return {"libm", "libm.so.6", c_symbols, 1}; }

}  // namespace simt_math::bench
