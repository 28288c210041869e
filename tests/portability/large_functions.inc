// The functions of function_list.hpp with the most temporaries.
SIMT_MATH_FUNCTION(sinf, FLOATS_1, )
SIMT_MATH_FUNCTION(powf, FLOATS_2, )
SIMT_MATH_FUNCTION(lgammaf, FLOATS_1, )
SIMT_MATH_FUNCTION(jnf, INT_AND_FLOAT, )
