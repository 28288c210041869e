// The lockstep emulator: a warp of 32 or 64 lanes as one more backend.
//
// Each primitive issues once for the whole warp and is charged what it costs on a device. A result
// computed outside a primitive's domain is poisoned. Poison spreads through everything but the
// unchosen side of a select, and throws if it is stored or decides a branch.
#pragma once

#include <stdexcept>

#include "../lane/backend/interleaved.hpp"
#include "../lane/control.hpp"
#include "../lane/entry.hpp"
#include "approximations.hpp"
#include "costs.hpp"
#include "domains.hpp"
#include "machine.hpp"
#include "region.hpp"
#include "register.hpp"

namespace simt_math::lockstep {

/// `Host` is the backend that does the arithmetic.
template <class Host, int Size>
struct Lockstep : lane::BackendDefaults {
  static_assert(Size == 32 || Size == 64);
  static constexpr int lanes = Size;
  static constexpr int warp_size = Size;
  static constexpr bool special_function_unit = true;

  using Set = lane::LaneSet<Size>;
  using Values = lane::Interleaved<Host, Size / Host::lanes>;
  using Floats = Register<lane::Float<Values>>;
  using Ints = Register<lane::Int<Values>>;
  using Masks = Register<lane::Mask<Values>>;
  using F32 = lane::Float<Lockstep>;
  using I32 = lane::Int<Lockstep>;
  using M = lane::Mask<Lockstep>;

  SIMT_MATH_INLINE static Set active() { return static_cast<Set>(machine.active); }

  SIMT_MATH_INLINE static Floats splat(float value) {
    return {value, splat(lane::bit_cast<unsigned>(value)).operand};
  }
  SIMT_MATH_INLINE static Ints splat(unsigned value) {
    return {value, value == 0 ? Operand::zero : Operand::constant};
  }

  // Neither is charged, and neither touches the memory of a lane that is switched off.
  SIMT_MATH_INLINE static void load(Floats& raw, const float* source) {
    Each<float> each{};
    for (int i = 0; !is_whole() && i < Size; ++i) {
      each.at[i] = is_active(i) ? source[i] : 0;
    }
    raw.initialize(lane::Float<Values>::load(is_whole() ? source : each.at), 0, Operand::computed);
  }
  SIMT_MATH_INLINE static void store(const Floats& raw, float* destination) {
    refuse_poison(raw.poison);
    Each<float> each;
    raw.values.store(is_whole() ? destination : each.at);
    for (int i = 0; !is_whole() && i < Size; ++i) {
      if (is_active(i)) {
        destination[i] = each.at[i];
      }
    }
  }

  template <class T>
  SIMT_MATH_INLINE static F32 gather(const T* array, const I32& index) {
    const Each<int> places = addresses(index);
    Each<float> each{};
    for (int i = 0; i < Size; ++i) {
      each.at[i] = is_active(i) ? lane::bit_cast<float>(array[places.at[i]]) : 0;
    }
    return make(lane::Float<Values>::load(each.at), 0);
  }
  template <class T>
  SIMT_MATH_INLINE static void scatter(T* array, const I32& index, const F32& value) {
    refuse_poison(value.raw.poison);
    const Each<int> places = addresses(index);
    const Each<T> each = each_of<T>(bits(value));
    for (int i = 0; i < Size; ++i) {
      if (is_active(i)) {
        array[places.at[i]] = each.at[i];
      }
    }
  }

  /// Any primitive that the device has instructions for. On constants alone, the compiler runs it.
  template <class Op, class A, class... Rest, class Cost = decltype(cost(Op{}, A{}))>
  SIMT_MATH_INLINE static auto run(Op op, const A& a, const Rest&... rest) {
    const bool is_computed =
        ((rest.raw.operand == Operand::computed) || ... || (a.raw.operand == Operand::computed));
    Cost::template charge<Size>(is_computed);
    if constexpr (sizeof...(Rest) == 2) {
      Logic::charge<Size>(is_computed && needs_a_move(op, a.raw.operand, rest.raw.operand...));
    }
    return make(evaluate(0, op, a.raw.values, rest.raw.values...), poison_of(op, a, rest...),
                is_computed            ? Operand::computed
                : sizeof...(Rest) == 0 ? a.raw.operand
                                       : Operand::constant);
  }

  /// The one portable definition that has a narrower domain than its steps.
  SIMT_MATH_INLINE static F32 run(op::scale op, const F32& y, const F32& k) {
    F32 result = portable(op, y, k);
    result.raw.poison |= outside_domain(op, y, k);
    return result;
  }

  SIMT_MATH_INLINE static lane::Long<Lockstep> run(op::to_long, const F32& x) {
    Special::charge<Size>();
    const auto [low, high] = to_long(x.raw.values);
    return {make(low, x.raw.poison), make(high, x.raw.poison)};
  }

  SIMT_MATH_INLINE static Set run(op::lane_bits, const M& mask) {
    refuse_poison(mask.raw.poison);
    return lane_bits(mask.raw.values) & active();
  }
  SIMT_MATH_INLINE static unsigned long long run(op::ballot, const M& mask) {
    machine.charge<Size>(Unit::control, 1);
    return lane_bits(mask);
  }
  SIMT_MATH_INLINE static bool run(op::any, const M& mask) {
    machine.charge<Size>(Unit::control, 2);  // the vote, and the branch on it
    return lane_bits(mask) != 0;
  }

  /// Free: a kernel reads it once.
  SIMT_MATH_INLINE static I32 run(op::lane_id, const I32& /*unused*/) {
    Each<int> each;
    for (int i = 0; i < Size; ++i) {
      each.at[i] = i;
    }
    return from_each(each, 0);
  }

#define SIMT_MATH_SHUFFLE(name, source)                                                    \
  SIMT_MATH_INLINE static I32 run(op::name, const I32& value, const I32& which) {          \
    return exchange(value, which, []([[maybe_unused]] int own, int n) { return source; }); \
  }
  SIMT_MATH_SHUFFLE(shuffle, n)
  SIMT_MATH_SHUFFLE(shuffle_xor, own ^ n)
  SIMT_MATH_SHUFFLE(shuffle_down, own + n < Size ? own + n : own)
  SIMT_MATH_SHUFFLE(shuffle_up, own >= n ? own - n : own)
#undef SIMT_MATH_SHUFFLE

 private:
  template <class T>
  struct Each {
    T at[Size];
  };

  SIMT_MATH_INLINE static bool is_whole() { return active() == ~Set{0}; }
  SIMT_MATH_INLINE static bool is_active(int lane) { return (active() >> lane & 1) != 0; }

  SIMT_MATH_INLINE static void refuse_poison(Set poisoned_lanes) {
    if ((poisoned_lanes & active()) != 0) {
      throw std::domain_error("a result rests on a primitive used outside its domain");
    }
  }

  template <template <class> class Kind>
  SIMT_MATH_INLINE static Kind<Lockstep> make(const Kind<Values>& values, Set poison,
                                              Operand operand = Operand::computed) {
    Kind<Lockstep> result;
    result.raw.initialize(values, poison, operand);
    return result;
  }

  template <class T>
  SIMT_MATH_INLINE static Each<T> each_of(const I32& lanes) {
    Each<float> each;
    from_bits(lanes.raw.values).store(each.at);
    return lane::bit_cast<Each<T>>(each);
  }
  SIMT_MATH_INLINE static I32 from_each(const Each<int>& each, Set poison) {
    return make(bits(lane::Float<Values>::load(lane::bit_cast<Each<float>>(each).at)), poison);
  }

  SIMT_MATH_INLINE static Each<int> addresses(const I32& index) {
    refuse_poison(index.raw.poison);
    Slots<0, 1, 0, 1>::charge<Size>();
    return each_of<int>(index);
  }

  template <class Source>
  SIMT_MATH_INLINE static I32 exchange(const I32& value, const I32& which, Source source_of) {
    // No lane is active in the rest of a loop's body after all that were in it have returned.
    if (!is_whole() && active() != 0) {
      throw std::domain_error("a shuffle needs every lane, and some are in another branch");
    }
    machine.charge<Size>(Unit::memory, 1);
    const Each<int> values = each_of<int>(value);
    Each<int> each = each_of<int>(which);
    Set poison = which.raw.poison;
    for (int i = 0; i < Size; ++i) {
      const bool in_domain = each.at[i] >= 0 && each.at[i] < Size;
      const int source = in_domain ? source_of(i, each.at[i]) : i;
      poison |= (in_domain ? value.raw.poison >> source & 1 : Set{1}) << i;
      each.at[i] = values.at[source];
    }
    return from_each(each, poison);
  }

  template <class Op, class... A>
  SIMT_MATH_INLINE static Set outside_domain(Op op, const A&... a) {
    return ~static_cast<Set>(in_domain(op, a.raw.values...)) & active();
  }

  template <class Op, class... A>
  SIMT_MATH_INLINE static Set poison_of(Op op, const A&... a) {
    return (a.raw.poison | ...) | outside_domain(op, a...);
  }
  template <class V>
  SIMT_MATH_INLINE static Set poison_of(op::select, const M& mask, const V& a, const V& b) {
    const Set chosen = lane_bits(mask.raw.values);
    return mask.raw.poison | (a.raw.poison & chosen) | (b.raw.poison & ~chosen);
  }

  // The first argument ranks the overloads: an int prefers a modelled approximation.
  template <class Op, class = decltype(approximate(Op{}, 0.0f))>
  SIMT_MATH_INLINE static lane::Float<Values> evaluate(int /*rank*/, Op op,
                                                       const lane::Float<Values>& x) {
    Each<float> each;
    x.store(each.at);
    // In a sweep, an operand is often that of the lane before.
    auto operand = ~lane::bit_cast<unsigned>(each.at[0]);
    float result = 0;
    for (float& value : each.at) {
      result = lane::bit_cast<unsigned>(value) == operand ? result : approximate(op, value);
      operand = lane::bit_cast<unsigned>(value);
      value = result;
    }
    return lane::Float<Values>::load(each.at);
  }
  template <class Op, class... V>
  SIMT_MATH_INLINE static auto evaluate(long /*rank*/, Op op, const V&... x) {
    return lane::apply(op, x...);
  }
};

#if SIMT_MATH_AVX512
using HostLanes = lane::Avx512;
#elif SIMT_MATH_AVX2
using HostLanes = lane::Avx2;
#elif SIMT_MATH_NEON
using HostLanes = lane::Neon;
#else
using HostLanes = lane::Portable;
#endif

using Warp = lane::Float<Lockstep<HostLanes, 32>>;
using Warp64 = lane::Float<Lockstep<HostLanes, 64>>;

}  // namespace simt_math::lockstep

template <class Host, int Size>
class simt_math::lane::Region<simt_math::lockstep::Lockstep<Host, Size>>
    : public lockstep::WarpRegion<lockstep::Lockstep<Host, Size>> {
 public:
  // Written out, to be inlined.
  SIMT_MATH_INLINE Region() {}   // NOLINT(modernize-use-equals-default)
  SIMT_MATH_INLINE ~Region() {}  // NOLINT(modernize-use-equals-default)
};

template <class Host, int Size>
struct simt_math::lane::Uncharged<simt_math::lockstep::Lockstep<Host, Size>> {
  SIMT_MATH_INLINE Uncharged() : saved_counts_(lockstep::machine.counts) {}
  SIMT_MATH_INLINE ~Uncharged() { lockstep::machine.counts = saved_counts_; }
  Uncharged(const Uncharged&) = delete;
  Uncharged& operator=(const Uncharged&) = delete;

 private:
  lockstep::Counts saved_counts_;
};
