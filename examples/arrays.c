// The array library from C. Build: cc arrays.c $(pkg-config --cflags --libs simt_math_array)
#include <simt_math/array.h>
#include <stdio.h>

int main(void) {
  float x[] = {1, 2, 3};
  const float base = 2;
  simt_math_powf_mixed(&base, x, x, 3, 1);  // bit 0: the first input is one value
  simt_math_log2f(x, x, 3);
  printf("%g %g %g on %s\n", x[0], x[1], x[2], simt_math_backend());
  return 0;
}
