// A function to sweep on a GPU: simt-ulp sweep expf --backend cuda --source device_function.cu --symbol my_exp
__device__ float my_exp(float x) { return exp2f(x * 1.442695f); }
