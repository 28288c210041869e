// Someone else's shared library. It stays loaded for good.
#pragma once

#include <string>

#include "verify/sweep/float_mode.hpp"

namespace simt_math::verify {

class Library {
 public:
  /// A path, or a name for the loader to search for. Throws UsageError if it cannot be loaded.
  static const Library& load(const std::string& file);

  /// Null unless this library itself defines it, and not merely one that it depends on.
  [[nodiscard]] void* find(const std::string& symbol) const;
  /// Whether the address lies in this library itself.
  [[nodiscard]] bool contains(const void* address) const;
  /// The mode that loading left the processor in, and so that a program which uses it runs in.
  [[nodiscard]] const FloatMode& mode() const { return mode_; }

 private:
  explicit Library(const std::string& file);

  void* handle_ = nullptr;
  FloatMode mode_;
};

}  // namespace simt_math::verify
