// Other people's functions that the options name.
#include <fmt/format.h>

#include "verify/catalog/named.hpp"
#include "verify/cli/program.hpp"
#include "verify/cli/subject_options.hpp"
#include "verify/device/device.hpp"
#include "verify/foreign/source.hpp"
#include "verify/verify.hpp"

namespace simt_math::verify {
namespace {

using Names = SubjectOptions::Names;

/// One function in one file.
struct Wanted {
  const Function* function;
  Origin origin;
  /// Null if the name or the compiler is to tell.
  const Signature* signature;
  bool may_flush;
  bool on_gpu;

  [[nodiscard]] Subject subject(const Library& library, void* address,
                                const Signature& found) const {
    Subject made = subject_of_run(function->name, function->arity(),
                                  on_gpu ? Run() : found.bind(address, function->arity()));
    made.is_array = !on_gpu && found.lanes == 0;
    made.rules.may_flush = may_flush;
    made.mode = library.mode();
    made.origin = origin;
    made.origin.signature = on_gpu ? "device" : found.name;
    if (on_gpu) {
      run_on_device(reinterpret_cast<kernels::Kernel>(address), made);
    }
    return made;
  }
};

std::function<std::optional<Subject>()> from_library(const Wanted& wanted, bool may_be_absent) {
  return [=]() -> std::optional<Subject> {
    const Origin& origin = wanted.origin;
    const Library& library = Library::load(origin.library);
    void* const address = library.find(origin.symbol);
    if (address != nullptr) {
      return wanted.subject(
          library, address,
          wanted.signature != nullptr ? *wanted.signature : signature_in_name(origin.symbol));
    }
    if (may_be_absent) {
      return std::nullopt;
    }
    throw UsageError(
        fmt::format("'{}' defines no symbol '{}'; --symbol names another, and a C++ function needs "
                    "extern \"C\"",
                    origin.library, origin.symbol));
  };
}

std::function<std::optional<Subject>()> from_source(Wanted wanted, const SubjectOptions& options) {
  const bool is_c = std::filesystem::path(wanted.origin.source).extension() == ".c";
  const char* const usual = std::getenv(is_c ? "CC" : "CXX");
  const std::string compiler = !options.compiler.empty()            ? options.compiler
                               : wanted.on_gpu                      ? "nvcc"
                               : usual != nullptr && *usual != '\0' ? usual
                               : is_c                               ? "cc"
                                                                    : "c++";
  wanted.origin.compile_command = compiler + " " + options.flags;
  const Source source{wanted.origin.source,
                      wanted.origin.symbol,
                      wanted.function->arity(),
                      wanted.signature,
                      CLI::detail::split_up(compiler),
                      CLI::detail::split_up(options.flags),
                      wanted.on_gpu};
  const std::string path = compile(source);
  return [=] {
    const Library& library = Library::load(path);
    if (wanted.on_gpu) {
      return wanted.subject(library, library.find(device_kernel_symbol), signatures[0]);
    }
    const Compiled compiled = function_in(library, source);
    return wanted.subject(library, compiled.function, compiled.signature);
  };
}

/// A list of one serves every implementation; a longer one has a value for each.
const std::string& pick(const Names& names, std::size_t index) {
  return names[names.size() == 1 ? 0 : index];
}

}  // namespace

void add_foreign_candidates(const SubjectOptions& options, std::vector<Candidate>& candidates) {
  Names files = options.libraries;
  files.insert(files.end(), options.sources.begin(), options.sources.end());
  if (files.empty()) {
    return;
  }
  const Names symbols = options.symbols.empty() ? Names{"{}"} : options.symbols;
  const std::size_t count = std::max({files.size(), symbols.size(), options.signatures.size()});
  for (const std::size_t size : {files.size(), symbols.size(), options.signatures.size()}) {
    if (size > 1 && size != count) {
      throw UsageError("give one --symbol and --signature for all the files, or one for each");
    }
  }
  const std::vector<const Function*> functions = find_functions(options.functions);
  for (std::size_t i = 0; i < count; ++i) {
    const bool is_library = (files.size() == 1 ? 0 : i) < options.libraries.size();
    if (pick(files, i).empty() || pick(symbols, i).empty()) {
      throw UsageError("the name of a library, a source or a symbol is empty");
    }
    if (functions.size() > 1 && pick(symbols, i).find("{}") == std::string::npos) {
      throw UsageError(fmt::format(
          "'{}' cannot be {} functions; in --symbol, write {{}} for each function's name",
          pick(symbols, i), functions.size()));
    }
    for (const Function* function : functions) {
      if (is_library && !function->shape.is_all_floats) {
        if (options.all) {
          continue;
        }
        throw UsageError(fmt::format(
            "{} does not take floats and return one; wrap it in a function that does, for --source",
            function->name));
      }
      Wanted wanted{
          function, {}, nullptr, options.flush_subnormals, options.on_gpu() && !is_library};
      (is_library ? wanted.origin.library : wanted.origin.source) = pick(files, i);
      wanted.origin.symbol = CLI::detail::find_and_replace(pick(symbols, i), "{}", function->name);
      if (!options.signatures.empty()) {
        wanted.signature = &find_named(signatures, pick(options.signatures, i), "signature",
                                       [](const Signature& each) { return each.name; });
      }
      candidates.push_back(
          {wanted.origin.label(),
           function->arity(),
           true,
           is_library ? from_library(wanted, options.all) : from_source(wanted, options),
           {},
           fmt::format("'{}' as '{}'", pick(files, i), pick(symbols, i))});
    }
  }
}

}  // namespace simt_math::verify
