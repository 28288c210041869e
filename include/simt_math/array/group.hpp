// One device thread's share of an array call: four elements of each operand, moved with one 16-byte
// access wherever the address allows. This is plain C++, so that a host can test it.
#pragma once

#include <cstddef>

#include "../lane/types.hpp"
#include "assign.hpp"
#include "elements.hpp"

namespace simt_math::lane {

template <class T>
struct alignas(sizeof(T) < 4 ? 4 * sizeof(T) : 16) Four {
  T at[4];
};

/// The elements from `first` on, which may begin before the array and end after it.
struct Group {
  std::ptrdiff_t first;
  std::ptrdiff_t count;

  /// Groups are laid so that those of the first output are aligned.
  template <class T>
  SIMT_MATH_INLINE static std::ptrdiff_t offset_for(const T* output) {
    return static_cast<std::ptrdiff_t>(reinterpret_cast<std::uintptr_t>(output) / sizeof(T) % 4);
  }

  [[nodiscard]] SIMT_MATH_INLINE bool has(int i) const {
    return first + i >= 0 && first + i < count;
  }

  template <class T>
  SIMT_MATH_INLINE bool is_one_access(const T* array) const {
    return has(0) && has(3) &&
           reinterpret_cast<std::uintptr_t>(array + first) % alignof(Four<T>) == 0;
  }

  template <class T>
  SIMT_MATH_INLINE Four<T> load(const Operand<T>& operand) const {
    if (!operand.is_scalar && is_one_access(operand.array)) {
      return *reinterpret_cast<const Four<T>*>(operand.array + first);
    }
    // A place outside the array takes an element of this group, which no other thread writes.
    Four<T> four;
    for (int i = 0; i < 4; ++i) {
      four.at[i] = operand.is_scalar ? operand.value
                                     : operand.array[has(i)      ? first + i
                                                     : first < 0 ? 0
                                                                 : first];
    }
    return four;
  }
  template <class T>
  SIMT_MATH_INLINE Four<T> load(T* /*output*/) const {
    return {};
  }

  template <class T>
  SIMT_MATH_INLINE void store(const Four<T>& four, T* output) const {
    if (is_one_access(output)) {
      *reinterpret_cast<Four<T>*>(output + first) = four;
      return;
    }
    for (int i = 0; i < 4; ++i) {
      if (has(i)) {
        output[first + i] = four.at[i];
      }
    }
  }
  template <class T>
  SIMT_MATH_INLINE void store(const Four<T>& /*four*/, const Operand<T>& /*input*/) const {}

  template <class Function, class... Operands>
  SIMT_MATH_INLINE void run(const Function& function, const Operands&... operands) const {
    if (first < count) {
      Step<Operands...>::run(*this, function, operands..., load(operands)...);
    }
  }

 private:
  template <class... Operands>
  struct Step {
    template <class Function, class... T>
    SIMT_MATH_INLINE static void run(const Group& group, const Function& function,
                                     const Operands&... operands, Four<T>... fours) {
      function(fours.at[0]...);
      function(fours.at[1]...);
      function(fours.at[2]...);
      function(fours.at[3]...);
      (group.store(fours, operands), ...);
    }
  };
};

}  // namespace simt_math::lane
