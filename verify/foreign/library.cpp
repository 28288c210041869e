#include "verify/foreign/library.hpp"

#include <dlfcn.h>
#include <fmt/format.h>
#include <link.h>

#include <filesystem>
#include <map>

#include "verify/floats.hpp"

namespace simt_math::verify {
namespace {

// A library's calls of its own expf must not reach this program's. The sanitizers refuse the flag.
#if defined(__SANITIZE_ADDRESS__)
constexpr int own_symbols_first = 0;
#else
constexpr int own_symbols_first = RTLD_DEEPBIND;
#endif

link_map* map_of(void* handle) {
  link_map* map = nullptr;
  dlinfo(handle, RTLD_DI_LINKMAP, static_cast<void*>(&map));
  return map;
}

}  // namespace

Library::Library(const std::string& file) {
  // The loader does not look for a bare name in the working directory, and the library's
  // constructors may change that directory before the file is fingerprinted.
  const std::string path =
      std::filesystem::exists(file) ? std::filesystem::absolute(file).string() : file;
  const InMode in(FloatMode::standard());
  handle_ = dlopen(path.c_str(), RTLD_NOW | own_symbols_first);
  if (handle_ == nullptr) {
    throw UsageError(fmt::format("cannot load library: {}", dlerror()));
  }
  mode_ = FloatMode::current();
}

const Library& Library::load(const std::string& file) {
  // Only the first loading runs its constructors, and shows its mode.
  static std::map<void*, Library> loaded;
  const Library library(file);
  return loaded.try_emplace(library.handle_, library).first->second;
}

void* Library::find(const std::string& symbol) const {
  void* const address = dlsym(handle_, symbol.c_str());
  return contains(address) ? address : nullptr;
}

bool Library::contains(const void* address) const {
  Dl_info info{};
  void* owner = nullptr;
  return dladdr1(address, &info, &owner, RTLD_DL_LINKMAP) != 0 && owner == map_of(handle_);
}

}  // namespace simt_math::verify
