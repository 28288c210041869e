// The baselines' control flow. They assign to no variable from inside a branch and take no vote, so
// unlike users' kernels they can run on host vectors, and need no forced reconvergence on a device.
#pragma once

#include <simt_math/lane/control.hpp>

namespace simt_math::lockstep {
template <class Host, int Size>
struct Lockstep;
}  // namespace simt_math::lockstep

namespace simt_math::body::legacy {

/// A `lane::Region` for `Returns`, in which each side that any lane takes runs in every lane. Only
/// the results are blended.
template <class B>
class BlendingRegion {
 public:
  template <class Result, class Value>
  SIMT_MATH_INLINE bool return_lanes(const lane::Mask<B>& condition, Result& result, Value& value,
                                     lane::SourceLocation /*location*/) {
    const Lanes leaving = lane_bits(condition) & running_;
    if (leaving == 0) {
      return true;
    }
    // The lanes that stay get this value too, and overwrite it when they return.
    return_remaining_lanes(result, Result(value()));
    staying_ = running_ == all_lanes ? !condition : staying_ & !condition;
    running_ &= ~leaving;
    return running_ != 0;
  }

  template <class Result>
  SIMT_MATH_INLINE void return_remaining_lanes(Result& result, const Result& value) const {
    result = running_ == all_lanes ? value : blend(staying_, value, result);
  }

 private:
  using Lanes = lane::LaneSet<B::lanes>;
  static constexpr Lanes all_lanes = ~Lanes{0} >> (8 * sizeof(Lanes) - B::lanes);

  Lanes running_ = all_lanes;
  lane::Mask<B> staying_{};
};

template <class B>
struct RegionOf {
  using Type = BlendingRegion<B>;
};
/// The emulator counts divergence, so it needs its own regions.
template <class Host, int Size>
struct RegionOf<lockstep::Lockstep<Host, Size>> {
  using Type = lane::Region<lockstep::Lockstep<Host, Size>>;
};

template <class Result, class B = typename Result::Backend>
using Returns = lane::Returns<Result, B, typename RegionOf<B>::Type>;

/// As `lane::branch`.
template <class B, class Taken, class Otherwise>
static SIMT_MATH_INLINE auto if_else(const lane::Mask<B>& condition, Taken taken,
                                     Otherwise otherwise,
                                     lane::SourceLocation location = lane::SourceLocation()) {
  Returns<decltype(taken()), B> returns;
  return returns.when(condition, taken, location) ? returns.result() : returns.finally(otherwise());
}

}  // namespace simt_math::body::legacy
