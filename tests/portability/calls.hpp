// Calls a function of any signature on one block of inputs. It includes no standard header, so that
// it compiles for targets whose headers are not installed.
#pragma once

#include <simt_math/simt_math.hpp>

// One function of each kind: tables of floats and of integers, votes, division, roots, integer
// arguments and results. -DALL_FUNCTIONS selects every function instead.
#if defined(ALL_FUNCTIONS)
#define SELECTED_FUNCTIONS <simt_math/function_list.hpp>
#elif !defined(SELECTED_FUNCTIONS)
#define SELECTED_FUNCTIONS "representative_functions.inc"
#endif

namespace portability {

/// The operands of `sizeof(T) / 4` calls, as bits. T is float or a vector of floats.
template <class T>
struct Block {
  using Ints = decltype(simt_math::ilogbf(T{}));
  static constexpr int lane_count = sizeof(T) / 4;
  static constexpr int float_operand_count = 4;

  unsigned float_operands[float_operand_count][lane_count];
  int int_operands[lane_count];
  /// A function with one result leaves the second row unchanged.
  unsigned results[2][lane_count];

  SIMT_MATH_INLINE T get_floats(int index) const {
    return simt_math::lane::bit_cast<T>(float_operands[index]);
  }
  SIMT_MATH_INLINE Ints get_ints() const { return simt_math::lane::bit_cast<Ints>(int_operands); }

  template <class Value>
  SIMT_MATH_INLINE void store_bits(int index, Value value) {
    static_assert(sizeof value == sizeof(T));
    __builtin_memcpy(results[index], &value, sizeof value);
  }
  /// Stores every NaN as the same one.
  SIMT_MATH_INLINE void store_floats(int index, T value) {
    store_bits(index, value);
    for (unsigned& bits : results[index]) {
      bits = (bits & 0x7fffffff) > 0x7f800000 ? 0x7fc00000 : bits;
    }
  }
  template <class Mask>
  SIMT_MATH_INLINE void store_mask(Mask mask) {
    if constexpr (sizeof mask == sizeof(T)) {
      store_bits(0, mask);
    } else {
      for (int i = 0; i < lane_count; ++i) {
        results[0][i] = (static_cast<unsigned>(mask) >> i & 1) != 0 ? ~0U : 0;
      }
    }
  }

  // For the signatures that have no vector form.
  [[nodiscard]] SIMT_MATH_INLINE float get_float(int index, int lane) const {
    return simt_math::lane::bit_cast<float>(float_operands[index][lane]);
  }
  SIMT_MATH_INLINE void store_long_long(int lane, long long value) {
    results[0][lane] = static_cast<unsigned>(value);
    results[1][lane] = static_cast<unsigned>(value >> 32);
  }
  /// Saturates to 32 bits, which is the width of `long` on some targets.
  SIMT_MATH_INLINE void store_long(int lane, long long value) {
    constexpr long long int_max = 0x7fffffff;
    store_long_long(lane, value > int_max ? int_max : (value < ~int_max ? ~int_max : value));
  }
  SIMT_MATH_INLINE void store_float(int lane, float value) {
    const auto bits = simt_math::lane::bit_cast<unsigned>(value);
    results[0][lane] = (bits & 0x7fffffff) > 0x7f800000 ? 0x7fc00000 : bits;
  }
};

}  // namespace portability

// CALL_<signature>(f) is the body of a function with a parameter `Block<T>& block`.
#define OPERAND(index) block.get_floats(index)
#define FOR_EACH_LANE for (int i = 0; i < block.lane_count; ++i)
#define CALL_FLOATS_1(f) block.store_floats(0, f(OPERAND(0)));
#define CALL_FLOATS_2(f) block.store_floats(0, f(OPERAND(0), OPERAND(1)));
#define CALL_FLOATS_3(f) block.store_floats(0, f(OPERAND(0), OPERAND(1), OPERAND(2)));
#define CALL_FLOATS_4(f) block.store_floats(0, f(OPERAND(0), OPERAND(1), OPERAND(2), OPERAND(3)));
#define CALL_FLOAT_AND_INT(f) block.store_floats(0, f(OPERAND(0), block.get_ints()));
#define CALL_INT_AND_FLOAT(f) block.store_floats(0, f(block.get_ints(), OPERAND(0)));
#define CALL_FLOAT_TO_INT(f) block.store_bits(0, f(OPERAND(0)));
#define CALL_FLOAT_TO_BOOL(f) block.store_mask(f(OPERAND(0)));
#define CALL_FLOAT_TO_TWO(f)      \
  T first, second;                \
  f(OPERAND(0), &first, &second); \
  block.store_floats(0, first);   \
  block.store_floats(1, second);
#define CALL_FLOAT_WITH_FLOAT(f)                 \
  T second;                                      \
  block.store_floats(0, f(OPERAND(0), &second)); \
  block.store_floats(1, second);
#define CALL_WITH_INT(f, ...)                     \
  auto second = block.get_ints();                 \
  block.store_floats(0, f(__VA_ARGS__, &second)); \
  block.store_bits(1, second);
#define CALL_FLOAT_WITH_INT(f) CALL_WITH_INT(f, OPERAND(0))
#define CALL_FLOATS_2_WITH_INT(f) CALL_WITH_INT(f, OPERAND(0), OPERAND(1))
#define CALL_FLOAT_TO_LONG(f) \
  FOR_EACH_LANE { block.store_long(i, f(block.get_float(0, i))); }
#define CALL_FLOAT_TO_LONG_LONG(f) \
  FOR_EACH_LANE { block.store_long_long(i, f(block.get_float(0, i))); }
#define CALL_FLOAT_AND_LONG(f) \
  FOR_EACH_LANE { block.store_float(i, f(block.get_float(0, i), block.int_operands[i])); }
#define CALL_FLOAT_ARRAY(f)                                                 \
  FOR_EACH_LANE {                                                           \
    const float elements[] = {block.get_float(0, i), block.get_float(1, i), \
                              block.get_float(2, i)};                       \
    block.store_float(i, f(3, elements));                                   \
  }
