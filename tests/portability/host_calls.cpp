// Each kind of call that tests the processor. check_code.sh reads its assembly.
#include <simt_math/float/expf.hpp>
#include <simt_math/float/normf.hpp>

using Vector = float __attribute__((vector_size(16)));

float call_scalar(float x) { return simt_math::expf(x); }
Vector call_vector(Vector x) { return simt_math::expf(x); }
float call_array(int count, const float* values) { return simt_math::normf(count, values); }
