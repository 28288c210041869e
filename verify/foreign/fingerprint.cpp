#include "verify/foreign/fingerprint.hpp"

#include <fmt/format.h>
#include <link.h>
#include <sys/auxv.h>
#include <xxhash.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <memory>
#include <random>

#include "verify/sweep/digest.hpp"
#include "verify/sweep/input_lists.hpp"
#include "verify/sweep/parallel.hpp"

namespace simt_math::verify {
namespace {

struct LoadedObjects {
  /// In load order, from the program on.
  std::vector<std::string> paths;
  bool has_unloaded = false;
};

LoadedObjects list_loaded_objects() {
  LoadedObjects objects;
  dl_iterate_phdr(
      [](dl_phdr_info* info, std::size_t /*size*/, void* data) {
        auto& list = *static_cast<LoadedObjects*>(data);
        list.has_unloaded = info->dlpi_subs != 0;
        // The vDSO has no file. Its program headers follow its ELF header.
        const bool is_vdso = reinterpret_cast<std::uintptr_t>(info->dlpi_phdr) ==
                             getauxval(AT_SYSINFO_EHDR) + sizeof(ElfW(Ehdr));
        if (list.paths.empty()) {
          list.paths.emplace_back("/proc/self/exe");
        } else if (!is_vdso) {
          list.paths.emplace_back(info->dlpi_name);
        }
        return 0;
      },
      &objects);
  return objects;
}

/// Stands for code that cannot be identified.
std::uint64_t make_unique_hash() {
  std::random_device entropy;
  return std::uniform_int_distribution<std::uint64_t>()(entropy);
}

std::uint64_t hash_file(const std::string& path) {
  const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(),
                                                                       XXH3_freeState);
  XXH3_64bits_reset(state.get());
  std::ifstream file(path, std::ios::binary);
  std::vector<char> block(1 << 16);
  while (file.read(block.data(), static_cast<std::streamsize>(block.size())).gcount() != 0) {
    XXH3_64bits_update(state.get(), block.data(), file.gcount());
  }
  return file.eof() ? XXH3_64bits_digest(state.get()) : make_unique_hash();
}

std::uint64_t digest_probe_results(const Subject& subject, const Options& options) {
  constexpr int probe_count = 2 * Batch::capacity;
  std::uint64_t digest = 0;
  // As a task, so that the subject runs in the same thread state as in a check.
  run_tasks(1, {}, {}, [&](std::uint64_t /*index*/) {
    std::vector<Arguments> inputs = pick_probe_inputs(subject, options, probe_count);
    std::sort(inputs.begin(), inputs.end(), comes_before);
    inputs.erase(std::unique(inputs.begin(), inputs.end(), std::not_fn(comes_before)),
                 inputs.end());
    Batch batch;
    for_each_batch(inputs, batch, [&] {
      batch.run(subject);
      digest += digest_of(batch, subject.arity);
    });
  });
  return digest;
}

}  // namespace

std::string hash_loaded_objects() {
  static std::map<std::string, std::uint64_t> file_hashes;
  std::vector<std::uint64_t> hashes;
  for (const std::string& path : list_loaded_objects().paths) {
    if (file_hashes.count(path) == 0) {
      file_hashes[path] = hash_file(path);
    }
    hashes.push_back(file_hashes[path]);
  }
  return fmt::format("{:016x}", XXH3_64bits(hashes.data(), hashes.size() * sizeof hashes[0]));
}

std::string fingerprint_external_subject(const Subject& subject, const Options& options) {
  const std::uint64_t digest = digest_probe_results(subject, options);
  // A device function loads no host library; what is unloaded then is the driver's.
  const bool is_identified = subject.screen || !list_loaded_objects().has_unloaded;
  return fmt::format("{}{:016x}", hash_loaded_objects(),
                     is_identified ? digest : make_unique_hash());
}

}  // namespace simt_math::verify
