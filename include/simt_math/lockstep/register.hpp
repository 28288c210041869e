// A register of the emulator: the storage of a warp's Float, Int or Mask.
#pragma once

#include "../lane/backend/interleaved.hpp"
#include "../lane/control.hpp"
#include "costs.hpp"
#include "machine.hpp"

namespace simt_math::lockstep {

inline constexpr unsigned single_bits[] = {0x1,    0x2,    0x4,    0x8,   0x10,  0x20,
                                           0x40,   0x80,   0x100,  0x200, 0x400, 0x800,
                                           0x1000, 0x2000, 0x4000, 0x8000};

/// Copies to `destination` the lanes of `source` whose bit of `lanes` is set.
template <template <class> class Kind, class Host, int PartCount>
SIMT_MATH_INLINE void copy_lanes(LaneBits lanes,
                                 const Kind<lane::Interleaved<Host, PartCount>>& source,
                                 Kind<lane::Interleaved<Host, PartCount>>& destination) {
  const auto own_bit = bits(lane::Float<Host>::load(reinterpret_cast<const float*>(single_bits)));
  SIMT_MATH_UNROLL for (int i = 0; i < PartCount; ++i) {
    const auto is_copied = (own_bit & static_cast<unsigned>(lanes >> (i * Host::lanes))) > 0;
    destination.raw.part[i] = blend(is_copied, source.raw.part[i], destination.raw.part[i]);
  }
}

/// `Lanes` is the Float, Int or Mask of the host backend that does the arithmetic.
template <class Lanes>
struct Register {
  using Set = lane::LaneSet<Lanes::Backend::lanes>;

  Lanes values{};
  Set poison = 0;
  Operand operand = Operand::computed;

  Register() = default;
  Register(const Register&) = default;
  SIMT_MATH_INLINE Register(const Lanes& initial_values, Operand kind)
      : values(initial_values), operand(kind) {}

  /// Sets every lane, active or not.
  SIMT_MATH_INLINE void initialize(const Lanes& initial_values, Set poisoned_lanes, Operand kind) {
    values = initial_values;
    poison = poisoned_lanes;
    operand = kind;
  }

  /// Changes only the active lanes. It is not charged: each thread of a device has its own register.
  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): merging a register with itself keeps it
  SIMT_MATH_INLINE Register& operator=(const Register& source) {
    const auto active = static_cast<Set>(machine.active);
    const bool is_whole = active == ~Set{0};
    copy_lanes(active, source.values, values);
    poison = (source.poison & active) | (poison & ~active);
    operand = is_whole ? source.operand : Operand::computed;
    return *this;
  }
};

}  // namespace simt_math::lockstep
