// The HIP backend, for AMD's GPUs: a lane is a thread. It needs no header of ROCm's.
//
// Each rounded result passes through an empty asm, so that no flag fuses or reorders it. The
// instructions are left to the compiler, which alone knows the waits that they need.
#pragma once

#include "one_lane.hpp"
#include "root_correction.hpp"

namespace simt_math::lane {

// A mask is a word, because AMD's calling convention leaves a struct of one bool in memory.
struct Hip : OneLane<Hip, unsigned> {
  static constexpr bool special_function_unit = true;
  static constexpr bool splits_subnormals = true;
  // clang 22 has no macro for the size. This builtin requires the target feature wavefrontsize32.
  static constexpr int warp_size = __has_builtin(__builtin_amdgcn_ballot_w32) ? 32 : 64;
  using OneLane::run;

  /// Hidden, or the caller's own product would be fused into the function's first sum.
  SIMT_MATH_INLINE static void load(float& raw, const float* source) { raw = hide(*source); }

#define SIMT_MATH_UNARY(name, builtin) \
  SIMT_MATH_INLINE static F32 run(op::name, F32 x) { return hide(builtin(x.raw)); }
  SIMT_MATH_UNARY(rint, __builtin_rintf)
  SIMT_MATH_UNARY(floor, __builtin_floorf)
  SIMT_MATH_UNARY(ceil, __builtin_ceilf)
  SIMT_MATH_UNARY(trunc, __builtin_truncf)
  // AMD documents each as within 1 ULP, with subnormals flushed.
  SIMT_MATH_UNARY(fast_rcp, __builtin_amdgcn_rcpf)
  SIMT_MATH_UNARY(fast_sqrt, __builtin_amdgcn_sqrtf)
  SIMT_MATH_UNARY(fast_rsqrt, __builtin_amdgcn_rsqf)
  SIMT_MATH_UNARY(fast_exp2, __builtin_amdgcn_exp2f)
  SIMT_MATH_UNARY(fast_log2, __builtin_amdgcn_logf)
#undef SIMT_MATH_UNARY

  SIMT_MATH_INLINE static F32 run(op::add, F32 a, F32 b) { return hide(seen(a) + seen(b)); }
  SIMT_MATH_INLINE static F32 run(op::subtract, F32 a, F32 b) { return hide(seen(a) - seen(b)); }
  SIMT_MATH_INLINE static F32 run(op::multiply, F32 a, F32 b) { return hide(seen(a) * seen(b)); }
  SIMT_MATH_INLINE static F32 run(op::fma, F32 a, F32 b, F32 c) {
    return hide(__builtin_fmaf(seen(a), seen(b), seen(c)));
  }

  SIMT_MATH_INLINE static M run(op::less, F32 a, F32 b) { return ordered(seen(a) < seen(b), a, b); }
  SIMT_MATH_INLINE static M run(op::less_equal, F32 a, F32 b) {
    return ordered(seen(a) <= seen(b), a, b);
  }
  SIMT_MATH_INLINE static M run(op::equal, F32 a, F32 b) {
    return ordered(seen(a) == seen(b), a, b);
  }

  SIMT_MATH_INLINE static F32 run(op::min_ordered op, F32 a, F32 b) {
    return assumes_no_nan() ? portable(op, a, b) : F32(__builtin_fminf(a.raw, b.raw));
  }
  SIMT_MATH_INLINE static F32 run(op::max_ordered op, F32 a, F32 b) {
    return assumes_no_nan() ? portable(op, a, b) : F32(__builtin_fmaxf(a.raw, b.raw));
  }

  SIMT_MATH_INLINE static F32 run(op::mantissa, F32 x) {
    return F32(__builtin_amdgcn_frexp_mantf(x.raw)) * 2.0f;
  }
  SIMT_MATH_INLINE static F32 run(op::exponent, F32 x) {
    return static_cast<float>(__builtin_amdgcn_frexp_expf(x.raw) - 1);
  }

  /// The hardware's own steps: scale both operands, refine an estimate, and undo the scaling in the
  /// last FMA. They have no branch, so they serve `div_unchecked` and `rcp_unchecked` too.
  SIMT_MATH_INLINE static F32 run(op::ieee_div, F32 a, F32 b) {
    bool rescales = false;
    const F32 divisor = __builtin_amdgcn_div_scalef(a.raw, b.raw, false, &rescales);
    const F32 dividend = __builtin_amdgcn_div_scalef(a.raw, b.raw, true, &rescales);
    const F32 estimate = fast_rcp(divisor);
    const F32 reciprocal = fma(fnma(divisor, estimate, 1.0f), estimate, estimate);
    const F32 rough = dividend * reciprocal;
    const F32 close = fma(fnma(divisor, rough, dividend), reciprocal, rough);
    const F32 residual = fnma(divisor, close, dividend);
    const float quotient =
        __builtin_amdgcn_div_fmasf(residual.raw, reciprocal.raw, close.raw, rescales);
    return hide(__builtin_amdgcn_div_fixupf(quotient, b.raw, a.raw));
  }

  SIMT_MATH_INLINE static F32 run(op::sqrt_unchecked, F32 x) {
    return corrected_root(x, fast_sqrt(x));
  }
  SIMT_MATH_INLINE static F32 run(op::ieee_sqrt, F32 x) {
    const M tiny = abs(x) < 0x1p-100f;
    return sqrt_unchecked(x * select(tiny, 0x1p50f, 1.0f)) * select(tiny, 0x1p-25f, 1.0f);
  }

  SIMT_MATH_INLINE static I32 run(op::multiply_high, I32 a, I32 b) {
    return static_cast<unsigned>(static_cast<unsigned long long>(a.raw) * b.raw >> 32);
  }

  // A ballot is among the active lanes.
  SIMT_MATH_INLINE static unsigned long long run(op::ballot, M mask) {
    return __builtin_amdgcn_ballot_w64(mask.raw);
  }
  SIMT_MATH_INLINE static bool run(op::any, M mask) { return ballot(mask) != 0; }
  SIMT_MATH_INLINE static I32 run(op::lane_id, I32 /*unused*/) {
    return __builtin_amdgcn_mbcnt_hi(~0U, __builtin_amdgcn_mbcnt_lo(~0U, 0));
  }
  SIMT_MATH_INLINE static I32 run(op::shuffle, I32 value, I32 source) {
    return __builtin_amdgcn_ds_bpermute(static_cast<int>(source.raw * 4),
                                        static_cast<int>(value.raw));
  }

 private:
  SIMT_MATH_INLINE static float hide(float value) {
    asm("" : "+v"(value));
    return value;
  }
  /// Whether the optimiser folds x + 0 to x. -fno-signed-zeros defines no macro, and reassociation
  /// requires it.
  SIMT_MATH_INLINE static bool ignores_signed_zeros() {
    const float unknown = get_unknown_float();
    const bool is_unchanged = bit_cast<unsigned>(unknown + 0.0f) == bit_cast<unsigned>(unknown);
    return __builtin_constant_p(is_unchanged);
  }
  /// An operand. It is hidden where the flags permit folding x − x, x·0, x + 0 or x·c + x.
  SIMT_MATH_INLINE static float seen(F32 x) {
    if (assumes_no_nan() || ignores_signed_zeros()) {
      asm volatile("" : "+v"(x.raw));
    }
    return x.raw;
  }
};

}  // namespace simt_math::lane
