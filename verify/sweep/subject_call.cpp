#include "verify/sweep/subject_call.hpp"

#include <fmt/format.h>

#include <vector>

#include "verify/sweep/mpfr_state.hpp"

namespace simt_math::verify {
namespace {

/// Two quiet NaNs. A subject can compute either one, but not both from the same input.
constexpr std::uint32_t first_poison = 0x7fdead01;
constexpr std::uint32_t second_poison = 0xffe152fe;

SIMT_MATH_WIDEST_VECTORS void fill_bits(float* values, int count, std::uint32_t bits) {
#pragma GCC unroll 4
  for (int i = 0; i < count; ++i) {
    values[i] = float_of(bits);
  }
}

SIMT_MATH_WIDEST_VECTORS int count_bits(const float* values, int count, std::uint32_t bits) {
  int match_count = 0;
#pragma GCC unroll 4
  for (int i = 0; i < count; ++i) {
    match_count += bits_of(values[i]) == bits ? 1 : 0;
  }
  return match_count;
}

void call_isolated(const Subject& subject, const SubjectCall& call) {
  const MpfrStateGuard mpfr_state;
  const InMode in(subject.mode);
  subject.run(call.arguments.data(), call.results, static_cast<std::size_t>(call.count));
}

std::optional<int> find_overwritten_guard(const SubjectCall& call, int guard_count) {
  for (int index : {-guard_count, call.count}) {
    if (count_bits(call.results + index, guard_count, first_poison) != guard_count) {
      while (bits_of(call.results[index]) == first_poison) {
        ++index;
      }
      return index;
    }
  }
  return std::nullopt;
}

/// Repeats the call on the second poison, and then restores the first call's results.
void find_unwritten_results(const Subject& subject, const SubjectCall& call, WriteFaults& faults) {
  const std::vector<float> first_results(call.results, call.results + call.count);
  fill_bits(call.results, call.count, second_poison);
  call_isolated(subject, call);
  for (int i = call.count - 1; i >= 0; --i) {
    if (bits_of(first_results[i]) == first_poison && bits_of(call.results[i]) == second_poison) {
      ++faults.unwritten_count;
      faults.first_unwritten_index = i;
    }
    call.results[i] = first_results[i];
  }
}

}  // namespace

std::string SubjectCall::describe(int arity) const {
  const auto format_address = [](const std::string& name, const float* address) {
    return fmt::format(", {} = {}k + {}", name, vector_alignment,
                       reinterpret_cast<std::uintptr_t>(address) % vector_alignment);
  };
  std::string text = fmt::format("n = {}", count);
  for (int i = 0; i < arity; ++i) {
    text += format_address(arity == 1 ? "x" : fmt::format("x{}", i + 1), arguments[i]);
  }
  return text + format_address("y", results);
}

std::string SubjectCall::describe_result(int arity, int index) const {
  return fmt::format("y[{}]; {}", index, describe(arity));
}

WriteFaults call_subject(const Subject& subject, const SubjectCall& call, int guard_count) {
  WriteFaults faults;
  if (!subject.is_array) {
    call_isolated(subject, call);
    return faults;
  }
  fill_bits(call.results - guard_count, call.count + 2 * guard_count, first_poison);
  call_isolated(subject, call);
  faults.out_of_bounds_index = find_overwritten_guard(call, guard_count);
  if (count_bits(call.results, call.count, first_poison) != 0) {
    find_unwritten_results(subject, call, faults);
  }
  return faults;
}

}  // namespace simt_math::verify
