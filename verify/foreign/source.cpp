// The function is reached through a pointer, so it is compiled as the user's own callers get it and
// not inlined into a loop of ours.
#include "verify/foreign/source.hpp"

#include <dlfcn.h>
#include <fcntl.h>
#include <fmt/format.h>

#include <fstream>
#include <regex>

#include "verify/foreign/process.hpp"

namespace simt_math::verify {
namespace {

struct Exported {
  void* function;
  int signature;
};

constexpr std::string_view preamble = R"(#include <stddef.h>
typedef float simt_ulp_float_x4 __attribute__((vector_size(16)));
typedef float simt_ulp_float_x8 __attribute__((vector_size(32)));
typedef float simt_ulp_float_x16 __attribute__((vector_size(64)));
#define float_x4 simt_ulp_float_x4
#define float_x8 simt_ulp_float_x8
#define float_x16 simt_ulp_float_x16
struct simt_ulp_exported { void (*function)(void); int signature; };
#pragma GCC diagnostic ignored "-Wunused-function"
)";

/// Calls `write(index in signatures, count type)` for each type that the function may have.
template <class Write>
void for_each_type(const Source& source, Write write) {
  for (std::size_t i = 0; i < signatures.size(); ++i) {
    if (source.signature != nullptr && source.signature != &signatures[i]) {
      continue;
    }
    write(i, "size_t");
    for (const char* count_type : {"int", "unsigned", "long"}) {
      if (signatures[i].lanes == 0) {
        write(i, count_type);
      }
    }
  }
}

/// Overloads pick the type. An int for the first parameter makes the first of them the best match.
std::string cpp_wrapper(const Source& source) {
  std::string text;
  for_each_type(source, [&](std::size_t i, const char* count_type) {
    text += fmt::format(
        "static inline simt_ulp_exported function_of_floats({}, {}) {{ return "
        "{{reinterpret_cast<void (*)()>(f), {}}}; }}\n",
        text.empty() ? "int" : "long", signatures[i].declaration(source.arity, "f", count_type), i);
  });
  return text +
         fmt::format(
             "extern \"C\" __attribute__((visibility(\"default\")))\n"
             "simt_ulp_exported simt_ulp_subject() {{ return function_of_floats(0, {}); }}\n",
             source.symbol);
}

std::string c_wrapper(const Source& source) {
  std::string choices;
  for_each_type(source, [&](std::size_t i, const char* count_type) {
    choices +=
        fmt::format(",\n  {}: {}", signatures[i].declaration(source.arity, "", count_type), i);
  });
  return fmt::format(
      "__attribute__((visibility(\"default\"))) struct simt_ulp_exported simt_ulp_subject(void) "
      "{{\n"
      "  struct simt_ulp_exported found = {{(void (*)(void))&{0}, __extension__ "
      "_Generic(&{0}{1})}};\n"
      "  return found;\n}}\n",
      source.symbol, choices);
}

/// To include before the source. A device function has no address to trace to its file, so this
/// tests whether CUDA's own headers already provide the name. They declare nothing that matters
/// outside the global namespace and std.
std::string make_cuda_name_check(const Source& source) {
  static const std::regex global_name("(?:::)?(?:std::)?(\\w+)");
  std::smatch match;
  if (!std::regex_match(source.symbol, match, global_name)) {
    return "";
  }
  return fmt::format(R"(template <class T>
constexpr auto simt_ulp_is_builtin(T x, int) -> decltype(void({0}({1})), true) {{ return true; }}
template <class T>
constexpr bool simt_ulp_is_builtin(T, long) {{ return false; }}
static_assert(!simt_ulp_is_builtin(0.0f, 0),
  "'{0}' is CUDA's own function, and not defined in --source; --symbol names another");
)",
                     match.str(1), fmt::join(std::vector<std::string>(source.arity, "x"), ", "));
}

/// The standard library's inline functions, such as std::exp, are compiled into the subject.
bool is_in_namespace_std(const void* function) {
  static const std::regex mangled_std("^_ZN?St");
  Dl_info info{};
  return dladdr(function, &info) != 0 && info.dli_saddr == function &&
         std::regex_search(info.dli_sname, mangled_std);
}

std::string cuda_wrapper(const Source& source) {
  std::string parameters;
  std::vector<std::string> elements;
  std::string columns;
  for (int i = 0; i < source.arity; ++i) {
    parameters += fmt::format(", const float* x{}", i);
    elements.push_back(fmt::format("x{}[i]", i));
    columns += fmt::format(", x[{}]", i);
  }
  return fmt::format(R"(#include <stdexcept>
__global__ void simt_ulp_each(float* y, size_t n{}) {{
  const size_t i = blockIdx.x * size_t(256) + threadIdx.x;
  if (i < n) y[i] = {}({});
}}
extern "C" void {}(const float* const* x, float* y, size_t n) {{
  simt_ulp_each<<<(n + 255) / 256, 256, 0, cudaStreamPerThread>>>(y, n{});
  if (const cudaError_t error = cudaGetLastError()) throw std::runtime_error(cudaGetErrorString(error));
}}
)",
                     parameters, source.symbol, fmt::join(elements, ", "), device_kernel_symbol,
                     columns);
}

}  // namespace

std::string compile(const Source& source) {
  const std::filesystem::path file = std::filesystem::absolute(source.file);
  if (!std::filesystem::is_regular_file(file)) {
    throw UsageError(fmt::format("there is no source file '{}'", source.file));
  }
  const bool is_c = file.extension() == ".c";
  const ScratchFolder scratch;
  const std::string wrapper = scratch / "simt_ulp_wrapper" + (source.on_gpu ? ".cu"
                                                              : is_c        ? ".c"
                                                                            : ".cpp");
  const std::string library = scratch / "subject.so";
  std::vector<std::string> command = source.compiler;
  command.insert(command.end(), {"-shared", "-o", library});
  if (source.on_gpu) {
    const std::string name_check = scratch / "simt_ulp_name_check.cuh";
    std::ofstream(name_check) << make_cuda_name_check(source);
    std::ofstream(wrapper) << cuda_wrapper(source);
    command.insert(command.end(), {"-include", name_check, "-include", file, "-Xcompiler=-fPIC",
                                   "-Xlinker=-s", wrapper});
  } else {
    std::ofstream(wrapper) << preamble << (is_c ? c_wrapper(source) : cpp_wrapper(source));
    // The map keeps the folder's random name out of the library, and so out of its fingerprint.
    command.insert(command.end(), {"-include", file, "-fPIC", "-Wl,-Bsymbolic",
                                   "-ffile-prefix-map=" + scratch / "" + "=", "-x",
                                   is_c ? "c" : "c++", wrapper, "-x", "none"});
  }
  command.insert(command.end(), source.flags.begin(), source.flags.end());
  command.emplace_back("-lm");
  if (!run_process(command)) {
    throw UsageError(fmt::format(
        "'{}' does not compile, or has no function {} that takes {} float{}, vector{} or array{}",
        source.file, source.symbol, source.arity, source.arity == 1 ? "" : "s",
        source.arity == 1 ? "" : "s", source.arity == 1 ? "" : "s"));
  }
  // Held open and then removed, so that no way of ending leaves it behind.
  return fmt::format("/proc/self/fd/{}", open(library.c_str(), O_RDONLY));
}

Compiled function_in(const Library& compiled, const Source& source) {
  const Exported exported = reinterpret_cast<Exported (*)()>(compiled.find("simt_ulp_subject"))();
  if (!compiled.contains(exported.function) || is_in_namespace_std(exported.function)) {
    throw UsageError(fmt::format(
        "'{}' defines no function '{}': that name refers to a library's; --symbol names another",
        source.file, source.symbol));
  }
  return {exported.function, signatures.at(exported.signature)};
}

}  // namespace simt_math::verify
