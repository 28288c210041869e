# The BSDs' spelling of x86-64. The backends must follow the compiler, and not this name.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR amd64)
