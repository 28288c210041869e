// Compiles a file to a cubin with NVRTC, which has no standard header: SOURCE OUTPUT OPTION...
#include <nvrtc.h>

#include <fstream>
#include <iostream>
#include <string>

int main(int argc, char** argv) {
  std::ifstream file(argv[1]);
  const std::string source(std::istreambuf_iterator<char>(file), {});
  nvrtcProgram program = nullptr;
  nvrtcCreateProgram(&program, source.c_str(), argv[1], 0, nullptr, nullptr);
  const nvrtcResult result = nvrtcCompileProgram(program, argc - 3, argv + 3);

  std::size_t size = 0;
  nvrtcGetProgramLogSize(program, &size);
  std::string text(size, '\0');
  nvrtcGetProgramLog(program, text.data());
  std::cerr << text.c_str();
  if (result != NVRTC_SUCCESS || size > 1) {
    return 1;
  }
  nvrtcGetCUBINSize(program, &size);
  text.resize(size);
  nvrtcGetCUBIN(program, text.data());
  return std::ofstream(argv[2], std::ios::binary) << text ? 0 : 1;
}
