// `simt-bench arrays`: the array library at each size, beside the limits of memory and of arithmetic.
#include <fmt/format.h>

#include <cmath>
#include <cstring>
#include <set>

#include "bench/array_calls.hpp"
#include "bench/commands.hpp"
#include "bench/limit.hpp"
#include "verify/catalog/narrow.hpp"

namespace simt_math::bench {
namespace {

constexpr std::array<std::size_t, 14> sizes = {1,       7,       16,      100,     512,
                                               2048,    1 << 14, 1 << 17, 1 << 18, 1 << 19,
                                               1 << 20, 1 << 22, 1 << 24, 1 << 26};
constexpr std::size_t longest = sizes.back();
/// Threads are tried from here on; on less the library does not ask for them.
constexpr std::size_t least_threaded = 1 << 17;

/// Aligned, and not a multiple of 4 KiB from the next.
class Array {
 public:
  explicit Array(int place) : memory_(longest + 8192), place_(place) {}
  float* data() {
    return memory_.data() +
           (-reinterpret_cast<std::uintptr_t>(memory_.data()) % 4096 + 1024UL * place_) / 4;
  }

 private:
  std::vector<float> memory_;
  int place_;
};

void copy_on(int threads, float* to, const float* from, std::size_t count) {
  if (threads == 1) {
    std::memcpy(to, from, count * sizeof(float));
    return;
  }
#pragma omp parallel for num_threads(threads)
  for (int part = 0; part < threads; ++part) {
    const std::size_t first = count * part / threads;
    std::memcpy(to + first, from + first, (count * (part + 1) / threads - first) * sizeof(float));
  }
}

class Roofline {
 public:
  Roofline(const Request& request, const Function& function)
      : request_(request), function_(function), call_(find_array_call(function.name)) {
    if (call_ == nullptr) {
      throw verify::UsageError(
          fmt::format("{} does not take arrays of floats to one of floats", function.name));
    }
    const Workload workload(function, Inputs::typical);
    for (int axis = 0; axis < function.arity(); ++axis) {
      float* const column = arrays_.emplace_back(axis).data();
      for (std::size_t first = 0; first < longest; first += Workload::size) {
        std::copy_n(workload.argument(axis), Workload::size, column + first);
      }
      columns_[axis] = column;
    }
    results_ = arrays_.emplace_back(function.arity()).data();
  }

  /// `scalars` has a bit for each argument that is one value.
  void add_rows(unsigned scalars, Json& rows) {
    for (const std::size_t size : sizes) {
      for (const int threads : std::set{1, size < least_threaded ? 1 : simt_math_set_threads(0)}) {
        simt_math_set_threads(threads);
        rows.push_back(measure(scalars, size, threads));
      }
    }
    simt_math_set_threads(1);
  }

 private:
  bool equals_scalar_calls(unsigned scalars, std::size_t size) {
    std::array<std::vector<float>, verify::max_arity> inputs;
    std::array<const float*, verify::max_arity> columns{};
    for (int axis = 0; axis < function_.arity(); ++axis) {
      for (std::size_t i = 0; i < Workload::size; ++i) {
        inputs[axis].push_back(columns_[axis][(scalars >> axis & 1) != 0 ? 0 : i]);
      }
      columns[axis] = inputs[axis].data();
    }
    std::vector<float> expected(Workload::size);
    verify::find_backend("scalar").strict.find(function_, verify::Tier::precise)(
        columns.data(), expected.data(), expected.size());
    std::fill_n(results_, size, std::nanf(""));
    call_(columns_.data(), results_, size, scalars);
    bool equal = true;
    for (std::size_t i = 0; i < size; ++i) {
      equal &= verify::canonical_bits(results_[i]) ==
               verify::canonical_bits(expected[i % Workload::size]);
    }
    return equal;
  }

  Json measure(unsigned scalars, std::size_t size, int threads) {
    const verify::Backend& backend = verify::find_backend(simt_math_backend());
    // The same function inlined in a loop of its own. -ffast-math changes none of its instructions.
    const kernels::Kernel inlined = backend.fast_math.find(function_, verify::Tier::precise);
    const int arrays = function_.arity() + 1 - __builtin_popcount(scalars);
    const double bytes = arrays * double{sizeof(float)};

    Race race;
    const IssueRate rate(backend, race);
    const double& ns = race.enter([&] { call_(columns_.data(), results_, size, scalars); }, size);
    const double& copy_ns =
        race.enter([&] { copy_on(threads, results_, columns_[0], size); }, size);
    const double& inlined_ns =
        race.enter([&] { inlined(columns_.data(), results_, Workload::size); }, Workload::size);
    race.run(std::min<int>(request_.repetitions, 3 + static_cast<int>(longest / size)));

    const double operations = operations_an_element(inlined, function_);
    const double memory_limit = copy_ns * arrays / 2;
    const double arithmetic_limit = rate.nanoseconds_for(operations) / threads;
    std::string operands;
    for (int axis = 0; axis < function_.arity(); ++axis) {
      operands += (scalars >> axis & 1) != 0 ? 's' : 'a';
    }
    return {{"function", function_.name},
            {"operands", operands},
            {"elements", size},
            {"threads", threads},
            {"ns", ns},
            {"ns_a_call", ns * static_cast<double>(size)},
            {"over_inlined", ns / inlined_ns},
            {"gb_a_second", bytes / ns},
            {"operations_a_byte", operations * (backend.name == "avx2" ? 8 : 16) / bytes},
            {"share_of_copy", memory_limit / ns},
            {"share_of_limit", std::fmax(memory_limit, arithmetic_limit) / ns},
            {"bound_by", arithmetic_limit > memory_limit ? "arithmetic" : "copy"},
            {"equals_scalar", equals_scalar_calls(scalars, size) ? "yes" : "no"}};
  }

  const Request& request_;
  const Function& function_;
  ArrayCall call_;
  std::deque<Array> arrays_;
  std::array<const float*, verify::max_arity> columns_{};
  float* results_ = nullptr;
};

void add_narrow_rows(const Request& request, const Function& function, Json& rows) {
  const Workload workload(function, Inputs::typical);
  for (const verify::NamedFormat& type : {verify::formats[1], verify::formats[2]}) {
    const verify::NarrowCall call =
        verify::narrow_call(function, verify::Tier::precise, type.format);
    if (call == nullptr) {
      return;
    }
    std::vector<std::uint16_t> x(longest);
    std::vector<std::uint16_t> y(longest);
    for (std::size_t i = 0; i < longest; ++i) {
      x[i] = i < Workload::size ? verify::bits_in(type.format, workload.argument(0)[i])
                                : x[i % Workload::size];
    }
    for (const std::size_t size : {sizes[0], sizes[2], Workload::size, longest}) {
      Race race;
      const double& ns = race.enter([&] { call(x.data(), y.data(), size); }, size);
      race.run(size == longest ? 3 : request.repetitions);
      rows.push_back({{"function", function.name},
                      {"operands", type.name},
                      {"elements", size},
                      {"threads", 1},
                      {"ns", ns},
                      {"ns_a_call", ns * static_cast<double>(size)},
                      {"gb_a_second", 4 / ns}});
    }
  }
}

}  // namespace

Json time_arrays(const Request& request) {
  Json rows = Json::array();
  for (const Function* function : request.functions) {
    Roofline roofline(request, *function);
    roofline.add_rows(0, rows);
    add_narrow_rows(request, *function, rows);
    if (function->arity() > 1) {
      roofline.add_rows((1U << function->arity()) - 2, rows);
    }
  }
  fmt::print("{}, precise tier. An operand is an array (a) or a scalar (s).\n\n{}",
             simt_math_backend(),
             as_table({{"function", "function"},
                       {"operands", "operands"},
                       {"elements", "elements", "{:.0f}"},
                       {"threads", "threads", "{:.0f}"},
                       {"ns_a_call", "ns a call", "{:.1f}"},
                       {"ns", "an element", "{:.3f}"},
                       {"over_inlined", "over inlined", "{:.2f}"},
                       {"gb_a_second", "GB/s", "{:.1f}"},
                       {"operations_a_byte", "ops/byte", "{:.2f}"},
                       {"bound_by", "limit"},
                       {"share_of_limit", "share", "{:.2f}"},
                       {"equals_scalar", "equal"}},
                      rows));
  return {{"backend", simt_math_backend()}, {"results", rows}};
}

}  // namespace simt_math::bench
