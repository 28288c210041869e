// Publishes a function's body under its public names.
//
//     SIMT_MATH_PUBLISH(atan2f, TWO_BODIES, FLOATS_2)
//
// The second word says how the tiers are written, and the third names the signature.
#pragma once

#include "call.hpp"
#include "floating_point_mode.hpp"

// The templates that functions are written as. Their names would be found by `using namespace
// simt_math` if they were not a level down.
namespace simt_math::body {
using namespace lane;
}  // namespace simt_math::body

#define SIMT_MATH_PUBLISH(name, bodies, signature)                    \
  namespace simt_math {                                               \
  SIMT_MATH_##bodies(name) SIMT_MATH_                                 \
      ##signature(name, body::precise::name##_entry) namespace fast { \
    SIMT_MATH_##signature(name, body::fast::name##_entry)             \
  }                                                                   \
  }

/// Makes a body into a type, body::tier::name_entry.
#define SIMT_MATH_ENTRY(tier, name, function) SIMT_MATH_CHECKED_ENTRY(tier, name, function, )
#define SIMT_MATH_PRECISE_ENTRY(name, function) \
  SIMT_MATH_CHECKED_ENTRY(precise, name, function, lane::require_subnormals();)
#define SIMT_MATH_CHECKED_ENTRY(tier, name, function, check) \
  namespace body::tier {                                     \
  struct name##_entry {                                      \
    template <class... V>                                    \
    SIMT_MATH_INLINE static auto run(const V&... x) {        \
      check return function(x...);                           \
    }                                                        \
  };                                                         \
  }

/// There are body::precise::name and body::fast::name.
#define SIMT_MATH_TWO_BODIES(name) \
  SIMT_MATH_PRECISE_ENTRY(name, precise::name) SIMT_MATH_ENTRY(fast, name, fast::name)

/// There is body::name<bool Precise>.
#define SIMT_MATH_BY_TIER(name) \
  SIMT_MATH_PRECISE_ENTRY(name, body::name<true>) SIMT_MATH_ENTRY(fast, name, body::name<false>)

/// There is body::name, which serves both tiers. They share one entry where it checks nothing.
#if SIMT_MATH_HIP
#define SIMT_MATH_ONE_BODY(name) \
  SIMT_MATH_PRECISE_ENTRY(name, body::name) SIMT_MATH_ENTRY(fast, name, body::name)
#else
#define SIMT_MATH_ONE_BODY(name)            \
  SIMT_MATH_PRECISE_ENTRY(name, body::name) \
  namespace body::fast {                    \
  using precise::name##_entry;              \
  }
#endif

// The scalar overload is no template. It therefore takes ints and doubles as CUDA's does, and after
// `using namespace simt_math` it clashes with the C library's instead of losing to it. Defined as
// the friend of a template, it is compiled only if it is called. Its body names the entry `Entry`.
#define SIMT_MATH_SCALAR(Result, name, entry, parameters, ...)      \
  [[maybe_unused]] static SIMT_MATH_INLINE Result name parameters;  \
  template <class Entry>                                            \
  struct name##_on_demand {                                         \
    friend SIMT_MATH_INLINE Result name parameters { __VA_ARGS__; } \
  };                                                                \
  static_assert(sizeof(name##_on_demand<entry>) != 0);

#include "signatures.hpp"
