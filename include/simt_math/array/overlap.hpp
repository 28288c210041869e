// Array calls whose operands overlap. As with memmove, the result is as if every input were read
// before any output is written. Operands are listed inputs first, and inputs point to const. Bit i
// of `scalars` is set if input i is one value, which the caller has copied out of the arrays.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <initializer_list>
#include <type_traits>
#include <utility>

#include "elements.hpp"

namespace simt_math::lane {

struct OperandLayout {
  const void* address;
  /// Zero for a scalar, which overlaps nothing.
  std::size_t element_size;
  bool is_output;
};

template <class T>
SIMT_MATH_HOST_INLINE OperandLayout get_layout(T* operand, bool is_scalar = false) {
  return {operand, is_scalar ? 0 : sizeof(T), !std::is_const_v<T>};
}

/// a − b in bytes, modulo the size of the address space.
SIMT_MATH_HOST_INLINE std::size_t subtract_addresses(const void* a, const void* b) {
  return reinterpret_cast<std::uintptr_t>(a) - reinterpret_cast<std::uintptr_t>(b);
}

/// Domain: `n` and both element sizes are positive.
SIMT_MATH_HOST_INLINE bool intersects(OperandLayout a, OperandLayout b, std::size_t n) {
  return subtract_addresses(a.address, b.address) + n * a.element_size - 1 <
         n * (a.element_size + b.element_size) - 1;
}

/// The indices of an output and of an operand that it would corrupt.
struct Hazard {
  bool exists;
  int output;
  int other;
};

/// What rules out each order of processing the elements. Parallel execution needs both to be absent.
struct Hazards {
  Hazard ascending;
  Hazard descending;
};

template <int OperandCount>
SIMT_MATH_HOST_INLINE Hazards find_hazards(const OperandLayout (&operands)[OperandCount],
                                           std::size_t n) {
  Hazards hazards = {};
  for (int output = 0; output < OperandCount; ++output) {
    for (int other = 0; other < output && operands[output].is_output; ++other) {
      const OperandLayout& written = operands[output];
      const OperandLayout& read = operands[other];
      if (n == 0 || read.element_size == 0 || !intersects(written, read, n)) {
        continue;
      }
      const Hazard hazard = {true, output, other};
      if (read.is_output) {
        return {hazard, hazard};
      }
      // Ascending order needs &output[i] <= &input[i] for 0 < i < n, and descending order needs
      // the reverse. The difference is linear in i, so the two ends decide.
      for (const std::size_t i : {std::size_t{1}, n - 1}) {
        const auto difference =
            static_cast<std::ptrdiff_t>(subtract_addresses(written.address, read.address) +
                                        i * written.element_size - i * read.element_size);
        if (n > 1 && difference != 0) {
          (difference > 0 ? hazards.ascending : hazards.descending) = hazard;
        }
      }
    }
  }
  return hazards;
}

template <class Earlier, class Later>
SIMT_MATH_HOST_INLINE bool may_corrupt(Later* later, Earlier* earlier, std::size_t n) {
  if constexpr (std::is_const_v<Later>) {
    return false;
  } else if constexpr (std::is_const_v<Earlier> && sizeof(Earlier) == sizeof(Later)) {
    return subtract_addresses(later, earlier) - 1 < n * sizeof(Later) - 1;
  } else {
    return intersects(get_layout(later), get_layout(earlier), n);
  }
}

/// A conservative test for short calls, with one comparison for each output and other operand.
template <class First, class... Rest>
SIMT_MATH_HOST_INLINE bool is_ascending_safe([[maybe_unused]] std::size_t n,
                                             [[maybe_unused]] unsigned scalars,
                                             [[maybe_unused]] First* first, Rest*... rest) {
  if constexpr (sizeof...(Rest) == 0) {
    return true;
  } else {
    return ((scalars & 1) != 0 || !(may_corrupt(rest, first, n) || ...)) &&
           is_ascending_safe(n, scalars >> 1, rest...);
  }
}

/// Prints the name and address of operand `index` of a signature such as "fmaxf(a, b, y)".
static inline void print_operand(const char* signature, const OperandLayout* operands, int index) {
  const char* name = std::strchr(signature, '(') + 1;
  for (int i = 0; i < index; ++i) {
    name = std::strchr(name, ' ') + 1;
  }
  // NOLINTNEXTLINE(clang-analyzer-core.uninitialized.*): find_hazards gives only valid indices
  std::fprintf(stderr, "%s %.*s (%p)", operands[index].is_output ? "output" : "input",
               static_cast<int>(std::strcspn(name, ",)")), name, operands[index].address);
}

static inline void print_hazard(const char* signature, const OperandLayout* operands,
                                Hazard hazard) {
  print_operand(signature, operands, hazard.output);
  std::fputs(" would overwrite ", stderr);
  print_operand(signature, operands, hazard.other);
}

/// Returns hazards that leave at least one order, or aborts with a message that names the operands.
template <int OperandCount>
[[gnu::noinline]] static Hazards require_safe_order(const char* signature, std::size_t n,
                                                    const OperandLayout (&operands)[OperandCount]) {
  const Hazards hazards = find_hazards(operands, n);
  if (!hazards.ascending.exists || !hazards.descending.exists) {
    return hazards;
  }
  std::fprintf(stderr, "%s: operands overlap, with n = %zu: ", signature, n);
  print_hazard(signature, operands, hazards.ascending);
  if (!operands[hazards.ascending.other].is_output) {
    std::fputs(" in ascending order, and ", stderr);
    print_hazard(signature, operands, hazards.descending);
    std::fputs(" in descending order", stderr);
  }
  std::fputs("\n", stderr);
  std::fflush(stderr);
  std::abort();
}

/// Up to `capacity` elements of an operand. Those of an input array are copied to the stack.
template <class T>
struct Chunk {
  static constexpr std::size_t capacity = 256;
  alignas(64) std::remove_const_t<T> buffer[std::is_const_v<T> ? capacity : 1];
  T* pointer;

  SIMT_MATH_HOST_INLINE Chunk(T* operand, bool is_scalar, std::size_t begin, std::size_t count)
      : pointer(is_scalar ? operand : operand + begin) {
    if (std::is_const_v<T> && !is_scalar) {
      pointer = static_cast<T*>(std::memcpy(buffer, pointer, count * sizeof(T)));
    }
  }
};

/// Calls kernel(operands..., count, scalars), which works in ascending order, on chunks from the
/// last to the first.
template <class Kernel, std::size_t... Index, class... T>
[[gnu::noinline]] static void run_descending(const Kernel& kernel, std::size_t n, unsigned scalars,
                                             std::index_sequence<Index...> /*operands*/,
                                             T*... operands) {
  constexpr std::size_t capacity = Chunk<float>::capacity;
  while (n != 0) {
    const std::size_t count = (n - 1) % capacity + 1;
    n -= count;
    kernel(Chunk<T>(operands, (scalars >> Index & 1) != 0, n, count).pointer..., count, scalars);
  }
}

}  // namespace simt_math::lane
