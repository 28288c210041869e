#!/usr/bin/env bash
# consume.sh WAY BUILD [CMAKE_OPTION...]: builds and runs a user's project outside the checkout.
set -euo pipefail

way=$1
build=$2
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
cp -r "$root/tests/package/consumer" "$root/examples" .

consume() {
  cmake -S consumer -B out -G Ninja --no-warn-unused-cli -DWAY="$way" -DEXAMPLES="$scratch/examples" -DFROM="$1" "${@:2}"
  cmake --build out
}

# A user of the headers or the arrays has none of our dependencies.
consume_alone() {
  consume "$1" -DCMAKE_DISABLE_FIND_PACKAGE_{CLI11,fmt,nlohmann_json,OpenMP,PkgConfig,GTest,benchmark,Python3}=ON
  out/host | grep 'cube roots: 1 2 -3 10'
}

# It is moved afterwards, as an unpacked tarball is.
install_package() {
  cmake --install "$build" --prefix installed >/dev/null
  mv installed moved
}

case $way in
  add_subdirectory) consume_alone "$root" ;;
  project_C | project_CUDA)
    # The array library is compiled by other tests. Here its link command must name every backend.
    cmake -S consumer/single_language -B out -G Ninja -DLANGUAGE="${way#project_}" \
      -DEXAMPLES="$scratch/examples" -DFROM="$root" -DCMAKE_TOOLCHAIN_FILE="$scratch/consumer/amd64.cmake" "${@:3}"
    cmake --build out --target example_object
    ninja -C out -t commands arrays >build_commands
    tail -n 1 build_commands | grep -E -- '-o arrays .*libsimt_math_array'
    if [[ $(uname -m) == x86_64 ]]; then
      grep -c -- '-DSIMT_MATH_KERNEL_BACKEND=avx512' build_commands
    fi
    ;;
  FetchContent)
    git init --quiet --initial-branch=main upstream
    cp -r "$root"/{CMakeLists.txt,cmake,include,src} upstream
    git -C upstream add .
    git -C upstream -c user.name=test -c user.email=test@example.invalid commit --quiet --message=sources
    consume_alone "file://$scratch/upstream"
    ;;
  find_package)
    install_package
    consume_alone "$scratch/moved"
    out/arrays_cpp | grep '^3 5 7 9 11 on'
    out/arrays_c | grep '^1 2 3 on'
    ;;
  verify)
    install_package
    consume "$scratch/moved"
    out/verify_test | grep -E '^\[  PASSED  \] [1-9]'
    moved/bin/simt-ulp sweep atanf --sample
    ;;
  pkg-config)
    install_package
    read -ra flags < <(PKG_CONFIG_PATH=$(dirname "$(find moved -name simt_math.pc)") pkg-config --cflags --libs simt_math_array)
    cc -std=c99 -Wall -Wextra -Wpedantic -Werror examples/arrays.c "${flags[@]}" -o arrays
    ./arrays | grep '^1 2 3 on'
    cc -static examples/arrays.c "${flags[@]}" -o static_arrays
    ./static_arrays | grep '^1 2 3 on'
    ;;
  CPack)
    cpack --config "$build/CPackConfig.cmake" -B packages
    dpkg-deb --field packages/*.deb Depends | grep libmpfr
    dpkg-deb --extract packages/*.deb deb
    mkdir tarball
    tar --extract --file packages/*.tar.gz --directory tarball --strip-components=1
    diff --recursive deb/usr/include tarball/include
    deb/usr/bin/simt-ulp eval atanf 1
    tarball/bin/simt-ulp eval atanf 1
    ;;
  *) exit 2 ;;
esac
