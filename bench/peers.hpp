// Other libraries, loaded at run time so that none is needed to build.
#pragma once

#include <string>
#include <vector>

#include "bench/workload.hpp"

namespace simt_math::bench {

/// Peers are raced on the inexact functions from one or two floats to one.
bool is_raced(const Function& function);

class Peer {
 public:
  /// The names that a function may have, best first, in the peer's class for the tier.
  using Symbols = std::vector<std::string> (*)(const Function&, verify::Tier, int lanes);

  Peer(std::string name, const std::string& file, Symbols symbols, int lanes);

  [[nodiscard]] const std::string& name() const { return name_; }
  /// Why it could not be loaded; empty if it was.
  [[nodiscard]] const std::string& absence() const { return absence_; }

  /// A kernel for a `Workload`, or null if the peer has no such function in that class.
  [[nodiscard]] kernels::Kernel find(const Function& function, verify::Tier tier) const;
  /// The same for an activation's usual formula, in the peer's functions.
  [[nodiscard]] kernels::Kernel compose(const Function& function, verify::Tier tier) const;

 private:
  [[nodiscard]] void* symbol_of(const Function& function, verify::Tier tier) const;

  std::string name_;
  std::string absence_;
  Symbols symbols_;
  int lanes_;
  void* library_;
};

/// SVML, SLEEF and libmvec, for 8 or 16 lanes.
std::vector<Peer> vector_peers(int lanes);

/// The C library's scalar functions.
Peer c_library();

}  // namespace simt_math::bench
