#include "verify/sweep/batch.hpp"

namespace simt_math::verify {
namespace {

SIMT_MATH_WIDEST_VECTORS void count_up(Span inputs, float* floats) {
#pragma GCC unroll 4
  for (std::uint32_t i = 0; i < inputs.count; ++i) {
    floats[i] = float_of(inputs.first + i);
  }
}

}  // namespace

void Batch::follow(const Line& line) {
  for (int i = 0; i < max_arity; ++i) {
    arguments[i].fill(line.fixed[i]);
  }
}

void Batch::enumerate(const Line& line, Span inputs) {
  count_up(inputs, arguments[line.axis].data());
  count = static_cast<int>(inputs.count);
}

void Batch::assign(const Arguments* inputs, int input_count) {
  count = input_count;
  for (int i = 0; i < count; ++i) {
    for (int argument = 0; argument < max_arity; ++argument) {
      arguments[argument][i] = inputs[i][argument];
    }
  }
}

void Batch::run(const Subject& subject) {
  last_call = {{}, results.data(), count};
  for (int i = 0; i < max_arity; ++i) {
    last_call.arguments[i] = arguments[i].data();
  }
  write_faults = call_subject(subject, last_call);
}

}  // namespace simt_math::verify
