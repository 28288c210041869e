// What each primitive costs in sm_90 instructions. A primitive that is not listed is, on the
// device as here, its portable definition.
#pragma once

#include "../lane/primitives.hpp"
#include "machine.hpp"

namespace simt_math::lockstep {

namespace op = lane::op;

/// Slots, in the order of `Unit`.
template <unsigned Arithmetic, unsigned Logic = 0, unsigned Special = 0, unsigned Memory = 0,
          unsigned Control = 0>
struct Slots {
  template <int WarpSize>
  SIMT_MATH_INLINE static void charge(bool is_issued = true) {
    charge<WarpSize, Unit::arithmetic, Arithmetic>(is_issued);
    charge<WarpSize, Unit::logic, Logic>(is_issued);
    charge<WarpSize, Unit::special, Special>(is_issued);
    charge<WarpSize, Unit::memory, Memory>(is_issued);
    charge<WarpSize, Unit::control, Control>(is_issued);
  }

 private:
  template <int WarpSize, Unit Class, unsigned Count>
  SIMT_MATH_INLINE static void charge(bool is_issued) {
    if constexpr (Count != 0) {
      machine.charge<WarpSize>(Class, is_issued ? Count : 0);
    }
  }
};
using Free = Slots<0>;
using Arithmetic = Slots<1>;
using Logic = Slots<0, 1>;
using Special = Slots<0, 0, 1>;

// Declarations only: `decltype(cost(op, first operand))` is the answer.
#define SIMT_MATH_COST(name, Kind, ...) \
  template <class B>                    \
  __VA_ARGS__ cost(op::name, lane::Kind<B>);

// A register is both types, and instructions negate and take magnitudes as they read it.
SIMT_MATH_COST(bits, Float, Free)
SIMT_MATH_COST(from_bits, Int, Free)
SIMT_MATH_COST(negate, Float, Free)
SIMT_MATH_COST(abs, Float, Free)
SIMT_MATH_COST(invert, Mask, Free)
// A comparison can combine its result with another's.
SIMT_MATH_COST(bit_and, Mask, Free)
SIMT_MATH_COST(bit_or, Mask, Free)

SIMT_MATH_COST(add, Float, Arithmetic)
SIMT_MATH_COST(subtract, Float, Arithmetic)
SIMT_MATH_COST(multiply, Float, Arithmetic)
SIMT_MATH_COST(fma, Float, Arithmetic)

SIMT_MATH_COST(less, Float, Logic)
SIMT_MATH_COST(less_equal, Float, Logic)
SIMT_MATH_COST(equal, Float, Logic)
SIMT_MATH_COST(unordered, Float, Logic)
SIMT_MATH_COST(min_ordered, Float, Logic)
SIMT_MATH_COST(max_ordered, Float, Logic)
SIMT_MATH_COST(min_number, Float, Logic)
SIMT_MATH_COST(max_number, Float, Logic)
SIMT_MATH_COST(at_most, Float, Logic)
SIMT_MATH_COST(at_least, Float, Logic)
SIMT_MATH_COST(copysign, Float, Logic)
SIMT_MATH_COST(mantissa, Float, Logic)
SIMT_MATH_COST(select, Mask, Logic)
SIMT_MATH_COST(bit_xor, Mask, Logic)

SIMT_MATH_COST(add, Int, Logic)
SIMT_MATH_COST(subtract, Int, Logic)
SIMT_MATH_COST(multiply, Int, Logic)
SIMT_MATH_COST(multiply_high, Int, Logic)
SIMT_MATH_COST(less, Int, Logic)
SIMT_MATH_COST(less_equal, Int, Logic)
SIMT_MATH_COST(equal, Int, Logic)
SIMT_MATH_COST(min_ordered, Int, Logic)
SIMT_MATH_COST(max_ordered, Int, Logic)
SIMT_MATH_COST(bit_and, Int, Logic)
SIMT_MATH_COST(bit_or, Int, Logic)
SIMT_MATH_COST(bit_xor, Int, Logic)
SIMT_MATH_COST(shift_left, Int, Logic)
SIMT_MATH_COST(shift_right, Int, Logic)

SIMT_MATH_COST(rint, Float, Special)
SIMT_MATH_COST(floor, Float, Special)
SIMT_MATH_COST(ceil, Float, Special)
SIMT_MATH_COST(trunc, Float, Special)
SIMT_MATH_COST(to_float, Int, Special)
SIMT_MATH_COST(from_half, Int, Arithmetic)
SIMT_MATH_COST(to_half, Float, Special)
SIMT_MATH_COST(fast_rcp, Float, Special)
SIMT_MATH_COST(fast_sqrt, Float, Special)
SIMT_MATH_COST(fast_rsqrt, Float, Special)
SIMT_MATH_COST(fast_exp2, Float, Special)
SIMT_MATH_COST(fast_log2, Float, Special)

SIMT_MATH_COST(exponent, Float, Slots<0, 2, 1>)
SIMT_MATH_COST(rcp_unchecked, Float, Slots<2, 0, 1>)
SIMT_MATH_COST(div_unchecked, Float, Slots<5, 0, 1>)
SIMT_MATH_COST(sqrt_unchecked, Float, Slots<5, 0, 1>)

// The path of ordinary operands: the steps, a range check, a branch and its reconvergence. The
// call that extreme operands make is not charged, which flatters code that uses these.
SIMT_MATH_COST(ieee_div, Float, Slots<5, 1, 1, 0, 3>)
SIMT_MATH_COST(ieee_sqrt, Float, Slots<4, 2, 1, 0, 3>)
#undef SIMT_MATH_COST

// One load fetches four columns. The first column also pays for the address.
template <const auto& Table, int Column, class B>
Slots<0, Column == 0 ? 3 : 0, 0, Column % 4 == 0 ? 1 : 0> cost(op::lookup<Table, Column>,
                                                               lane::Int<B>);

/// An instruction holds one constant, and zero has a register of its own. Any other must be moved
/// into one first.
enum class Operand : std::uint8_t { computed, zero, constant };

template <class Op, class... Operands>
SIMT_MATH_INLINE constexpr bool needs_a_move(Op /*op*/, Operands... operands) {
  return (int{operands == Operand::constant} + ...) > 1;
}

}  // namespace simt_math::lockstep
