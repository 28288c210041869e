// Prints a digest of each selected function's precise results, on floats and on vectors of
// VECTOR_BYTES bytes. Every compiler, flag and target must print the same text. The exit status is 1
// if a result with a known value is wrong.
#include "calls.hpp"

extern "C" int printf(const char* format, ...);

#if !defined(VECTOR_BYTES)
#define VECTOR_BYTES 16
#endif

namespace {

using portability::Block;
using simt_math::lane::bit_cast;
#if SIMT_MATH_NVCC
using Vector = float;  // the library has no vector overloads under nvcc
#else
using Vector = float __attribute__((vector_size(VECTOR_BYTES)));
#endif

constexpr int input_count = 4096;

unsigned generate_random_bits(unsigned long long& state) {
  state = state * 6364136223846793005ULL + 1442695040888963407ULL;
  return static_cast<unsigned>(state >> 32);
}

/// A special value, any bits, a subnormal, or a magnitude near 1 or near 2^22.
unsigned generate_float_bits(unsigned long long& state) {
  constexpr unsigned special_values[] = {0,          1,          0x00800000, 0x3f000000,
                                         0x3f800000, 0x7f7fffff, 0x7f800000, 0x7fc00000};
  const unsigned bits = generate_random_bits(state);
  const unsigned sign = bits & 0x80000000;
  const unsigned choices[] = {sign | special_values[bits % 8], bits, bits & 0x807fffff,
                              sign | (bits % 0x04000000 + 0x3e000000),
                              sign | (bits % 0x02000000 + 0x49800000)};
  return choices[generate_random_bits(state) % 5];
}

/// As a float's bits, an int below -2^22 or just below INT_MAX can be a signalling NaN.
int generate_int(unsigned long long& state) {
  const int offset = static_cast<int>(generate_random_bits(state) % 400) - 200;
  const int bases[] = {0, 0, 0, -5000000, 0x7f900000};
  return bases[generate_random_bits(state) % 5] + offset;
}

template <class T>
void print_digest(const char* name, void (*call)(Block<T>&)) {
  unsigned long long state = 1;
  unsigned long long digest = 0;
  for (int first = 0; first < input_count; first += Block<T>::lane_count) {
    Block<T> block{};
    for (int i = 0; i < Block<T>::lane_count; ++i) {
      for (auto& operands : block.float_operands) {
        operands[i] = generate_float_bits(state);
      }
      block.int_operands[i] = generate_int(state);
    }
    call(block);
    for (int i = 0; i < Block<T>::lane_count; ++i) {
      for (const auto& results : block.results) {
        digest = (digest ^ digest >> 32 ^ results[i]) * 0x9e3779b97f4a7c15;
      }
    }
  }
  printf("%s %016llx\n", name, digest);
}

#define SIMT_MATH_FUNCTION(name, signature, ...) \
  template <class T>                             \
  void call_##name(Block<T>& block) {            \
    CALL_##signature(simt_math::name)            \
  }
#include SELECTED_FUNCTIONS
#undef SIMT_MATH_FUNCTION

/// Under -ffast-math, a compiler multiplies by the reciprocal of a divisor that is used three times.
template <class T>
void divide_by_shared_divisor(Block<T>& block) {
  const T divisor = block.get_floats(3);
  block.store_floats(0, simt_math::fdividef(block.get_floats(0), divisor));
  block.store_floats(
      1, simt_math::fdividef(simt_math::fdividef(block.get_floats(1), divisor), divisor));
}

int failure_count = 0;

#define EXPECT(condition)                                   \
  if (!(condition)) {                                       \
    printf("line %d: expected %s\n", __LINE__, #condition); \
    ++failure_count;                                        \
  }

template <class Real>
void check_classification(Real largest) {
  // Through memory, because -ffast-math lets a compiler assume that its own results are finite.
  volatile Real operands[] = {largest, 0};
  volatile Real infinity = operands[0] * operands[0];
  volatile Real nan = infinity * operands[1];
  EXPECT(simt_math::isfinite(largest) && !simt_math::isinf(largest) && !simt_math::isnan(largest))
  EXPECT(simt_math::signbit(-largest) && !simt_math::signbit(largest))
#if !SIMT_MATH_FINITE_ONLY
  EXPECT(simt_math::isinf(-infinity) && !simt_math::isfinite(infinity) &&
         !simt_math::isnan(infinity))
  EXPECT(simt_math::isnan(nan) && !simt_math::isfinite(nan) && !simt_math::isinf(nan))
#endif
  static_cast<void>(static_cast<Real>(nan));
}

// Before `main`, and before any constructor of the compiler's runtime library with default priority.
const float static_quotient = simt_math::fdividef(41, 41);

}  // namespace

int main() {
#define SIMT_MATH_FUNCTION(name, ...)                \
  print_digest<float>(#name " scalar", call_##name); \
  print_digest<Vector>(#name " vector", call_##name);
#include SELECTED_FUNCTIONS
  print_digest<float>("shared_divisor scalar", divide_by_shared_divisor);

  EXPECT(bit_cast<unsigned>(static_quotient) == 0x3f800000)
  EXPECT(simt_math::lrintf(3e9f) == (sizeof(long) == 4 ? __LONG_MAX__ : 3000000000LL))
  EXPECT(simt_math::llrintf(-5000000.0f) == -5000000)
  check_classification<double>(__DBL_MAX__);
  check_classification<long double>(__LDBL_MAX__ / 2);
  return failure_count == 0 ? 0 : 1;
}
