// How a thread layout changes divergence on the same data: a bright disc in a 64 by 64 image.
// Build: g++ -std=c++17 -O2 -Iinclude tiling.cpp. Give it layouts, such as '(4,8):(64,1)'.
#include <cmath>
#include <iostream>
#include <simt_math/lockstep/layout.hpp>
#include <simt_math/lockstep/profile.hpp>
#include <simt_math/simt_math.hpp>
#include <vector>

using namespace simt_math::lockstep;

template <class V>
void tone_map(const Layout& layout, std::vector<float> image) {
  layout.for_each_warp<V>(static_cast<int>(image.size()), [&](auto index) {
    const V x = gather(image.data(), index);
    scatter(image.data(), index,
            branch(
                x > 1, [&] { return 1 + simt_math::logf(x); },
                [&] { return simt_math::powf(x, 2.2f); }));
  });
}

int main(int argc, char** argv) try {
  constexpr int side = 64;
  std::vector<float> image;
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      image.push_back(std::hypot(row - side / 2, column - side / 2) < 20 ? 4 : 0.5f);
    }
  }
  const std::vector<std::string> usual = {"32:1", "(4,8):(64,1)", "(8,8):(1,64)"};
  for (const std::string& text :
       argc > 1 ? std::vector<std::string>(argv + 1, argv + argc) : usual) {
    const Layout layout(text);
    const Profile profile;
    layout.lanes() == 32 ? tone_map<Warp>(layout, image) : tone_map<Warp64>(layout, image);
    std::cout << text << '\n' << profile.summary() << '\n';
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
