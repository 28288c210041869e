// Every function of simt_math: simt_math::name is the precise tier, simt_math::fast::name the fast.
#pragma once

#define SIMT_MATH_INCLUDE_FUNCTIONS
#define SIMT_MATH_FUNCTION(...)
#include "function_list.hpp"
#undef SIMT_MATH_FUNCTION
#undef SIMT_MATH_INCLUDE_FUNCTIONS
