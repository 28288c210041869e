// The array form of each signature in function_list.hpp. This file is C as well as C++.
//
// SIMT_MATH_OPERANDS_<signature>(In, Out) lists the inputs and then the outputs, each with its
// element type and a name. SIMT_MATH_FORMS_<signature>(plain, mixed, narrow) keeps those of its
// arguments that the signature has: the form on arrays, the one whose inputs may be scalars, and the
// ones on 16-bit floats.
#pragma once

// clang-format off
#define SIMT_MATH_OPERANDS_FLOATS_1(In, Out) In(float, x), Out(float, y)
#define SIMT_MATH_OPERANDS_FLOATS_2(In, Out) In(float, a), In(float, b), Out(float, y)
#define SIMT_MATH_OPERANDS_FLOATS_3(In, Out) In(float, a), In(float, b), In(float, c), Out(float, y)
#define SIMT_MATH_OPERANDS_FLOATS_4(In, Out) \
  In(float, a), In(float, b), In(float, c), In(float, d), Out(float, y)
#define SIMT_MATH_OPERANDS_FLOAT_AND_INT(In, Out) In(float, x), In(int, exponent), Out(float, y)
#define SIMT_MATH_OPERANDS_FLOAT_AND_LONG(In, Out) In(float, x), In(long, exponent), Out(float, y)
#define SIMT_MATH_OPERANDS_INT_AND_FLOAT(In, Out) In(int, order), In(float, x), Out(float, y)
#define SIMT_MATH_OPERANDS_FLOAT_TO_BOOL(In, Out) In(float, x), Out(bool, y)
#define SIMT_MATH_OPERANDS_FLOAT_TO_INT(In, Out) In(float, x), Out(int, y)
#define SIMT_MATH_OPERANDS_FLOAT_TO_LONG(In, Out) In(float, x), Out(long, y)
#define SIMT_MATH_OPERANDS_FLOAT_TO_LONG_LONG(In, Out) In(float, x), Out(long long, y)
#define SIMT_MATH_OPERANDS_FLOAT_TO_TWO(In, Out) In(float, x), Out(float, sine), Out(float, cosine)
#define SIMT_MATH_OPERANDS_FLOAT_WITH_FLOAT(In, Out) In(float, x), Out(float, y), Out(float, whole)
#define SIMT_MATH_OPERANDS_FLOAT_WITH_INT(In, Out) In(float, x), Out(float, y), Out(int, exponent)
#define SIMT_MATH_OPERANDS_FLOATS_2_WITH_INT(In, Out) \
  In(float, a), In(float, b), Out(float, y), Out(int, quotient)
// A norm is not elementwise. It has no array form, and is verified at this length.
#define SIMT_MATH_OPERANDS_FLOAT_ARRAY SIMT_MATH_OPERANDS_FLOATS_4

#define SIMT_MATH_FORMS_FLOATS_1(plain, mixed, narrow) plain narrow
#define SIMT_MATH_FORMS_FLOATS_2(plain, mixed, narrow) plain mixed
#define SIMT_MATH_FORMS_FLOATS_3(plain, mixed, narrow) plain mixed
#define SIMT_MATH_FORMS_FLOATS_4(plain, mixed, narrow) plain mixed
#define SIMT_MATH_FORMS_FLOAT_AND_INT(plain, mixed, narrow) plain mixed
#define SIMT_MATH_FORMS_FLOAT_AND_LONG(plain, mixed, narrow) plain mixed
#define SIMT_MATH_FORMS_INT_AND_FLOAT(plain, mixed, narrow) plain mixed
#define SIMT_MATH_FORMS_FLOAT_TO_BOOL(plain, mixed, narrow) plain
#define SIMT_MATH_FORMS_FLOAT_TO_INT(plain, mixed, narrow) plain
#define SIMT_MATH_FORMS_FLOAT_TO_LONG(plain, mixed, narrow) plain
#define SIMT_MATH_FORMS_FLOAT_TO_LONG_LONG(plain, mixed, narrow) plain
#define SIMT_MATH_FORMS_FLOAT_TO_TWO(plain, mixed, narrow) plain
#define SIMT_MATH_FORMS_FLOAT_WITH_FLOAT(plain, mixed, narrow) plain
#define SIMT_MATH_FORMS_FLOAT_WITH_INT(plain, mixed, narrow) plain
#define SIMT_MATH_FORMS_FLOATS_2_WITH_INT(plain, mixed, narrow) plain mixed
#define SIMT_MATH_FORMS_FLOAT_ARRAY(plain, mixed, narrow)
// clang-format on

/// Nothing, for a form that is not wanted.
#define SIMT_MATH_NO_FORM(name, operands)

/// Expands each form that the signature has, as form(name, operands).
#define SIMT_MATH_FORMS(name, signature, plain, mixed, narrow)             \
  SIMT_MATH_FORMS_##signature(plain(name, SIMT_MATH_OPERANDS_##signature), \
                              mixed(name, SIMT_MATH_OPERANDS_##signature), \
                              narrow(name, SIMT_MATH_OPERANDS_##signature))

// The usual values of In and Out.
#define SIMT_MATH_INPUT(Type, name) const Type* name
#define SIMT_MATH_OUTPUT(Type, name) Type* name
#define SIMT_MATH_NAME(Type, name) name
#define SIMT_MATH_POINTERS(operands) operands(SIMT_MATH_INPUT, SIMT_MATH_OUTPUT)
#define SIMT_MATH_NAMES(operands) operands(SIMT_MATH_NAME, SIMT_MATH_NAME)
