#include "verify/sweep/input_lists.hpp"

#include <cmath>
#include <simt_math/lane/derived.hpp>

#include "verify/sweep/neighbours.hpp"

namespace simt_math::verify {
namespace {

constexpr int lowest_exponent = -149;
constexpr int highest_exponent = 127;
constexpr int exponent_count = highest_exponent - lowest_exponent + 1;

/// The orders of Jn and Yn that a search covers, in either sign.
constexpr float highest_order = 65536;

/// An integer that comes first is a Bessel function's order; otherwise it is an exponent.
bool is_order(const Subject& subject, int axis) { return axis == 0 && subject.integer_axis == 0; }

/// An integer's ends and what lies just beyond them; a float's special values.
std::vector<float> specials_of(const Subject& subject, int axis) {
  if (axis != subject.integer_axis) {
    return special_values();
  }
  const auto low = static_cast<float>(subject.typical[axis].low);
  const auto high = static_cast<float>(subject.typical[axis].high);
  if (is_order(subject, axis)) {
    return {-highest_order, -high - 1, -2, -1, 0, 1, 2, 3, high, highest_order - 1};
  }
  return {-1e6f, low - 1, low, 0, 1, 2, 3, high, high + 1, 1e6f};
}

/// Every combination with one first argument; in a sample of three or more arguments, some.
std::vector<Arguments> special_inputs(const Subject& subject, float first, bool sample) {
  std::vector<Arguments> inputs = {{first}};
  for (int axis = 1; axis < subject.arity; ++axis) {
    std::vector<Arguments> extended;
    for (std::size_t i = 0; i < inputs.size(); i += sample && axis > 2 ? 13 : 1) {
      for (const float special : specials_of(subject, axis)) {
        extended.push_back(inputs[i]);
        extended.back()[axis] = special;
      }
    }
    inputs = extended;
  }
  return inputs;
}

/// One first exponent with every second one, in all four signs; in a sample, in one of them.
std::vector<Arguments> exponent_pairs(int first, bool sample) {
  std::vector<Arguments> pairs;
  for (int second = lowest_exponent; second <= highest_exponent; ++second) {
    for (int signs = 0; signs < 4; ++signs) {
      const std::uint64_t random = scramble(first * 4096L + second * 4L + signs);
      if (!sample || ((first + second) & 3) == signs) {
        pairs.push_back(
            {std::ldexp(random_mantissa(random), first) * (signs % 2 == 0 ? 1.0f : -1.0f),
             std::ldexp(random_mantissa(random >> 32), second) * (signs < 2 ? 1.0f : -1.0f)});
      }
    }
  }
  return pairs;
}

/// The arguments' exponents scatter about one centre, closely or widely. Half have short mantissas,
/// which make ties and exact results.
float scattered(std::uint64_t shared, std::uint64_t own) {
  constexpr std::array spreads = {0, 2, 26, exponent_count};
  const int spread = spreads[shared % spreads.size()];
  const int centre = (shared >> 8) % 2 == 0
                         ? 0
                         : lowest_exponent + static_cast<int>((shared >> 16) % exponent_count);
  const int exponent = centre - spread / 2 + static_cast<int>((own >> 32) % (spread + 1));
  const std::uint64_t kept = (own >> 24) % 2 == 0 ? own : own << ((own >> 56) % 24);
  return std::ldexp(random_mantissa(kept), exponent) * ((own >> 25) % 2 == 0 ? 1.0f : -1.0f);
}

double share_of(std::uint64_t random) { return static_cast<double>(random >> 11) * 0x1p-53; }

/// Half are uniform in the value, and half among the floats.
float within(const Range& range, std::uint64_t random) {
  const std::uint32_t low = rank_of(range.low);
  const float by_value = Interval{range.low, range.high}.at(share_of(random));
  return random % 2 == 0 && range.contains(by_value)
             ? by_value
             : float_ranked(low + (random >> 8) % (std::uint64_t{rank_of(range.high)} - low + 1));
}

/// Negates a quarter of the orders, and raises one in 256. A high order n comes with an x where the
/// result is neither zero nor infinite: above n − 32·∛n, and mostly near the turning point x = n.
void vary_order(Arguments& input, std::uint64_t random) {
  if (random % 256 == 0) {
    const double order = std::round(std::pow(highest_order, 0.4 + 0.6 * share_of(random)));
    const double offset = (2 * share_of(scramble(random)) - 1) * 32 * std::cbrt(order);
    input[0] = static_cast<float>(order);
    input[1] = static_cast<float>((order + offset) * (random % 1024 == 0 ? 3 : 1));
  }
  input[0] = (random >> 10) % 4 == 0 ? 0 - input[0] : input[0];
}

}  // namespace

std::vector<Arguments> random_inputs(const Subject& subject, const std::optional<Range>& range,
                                     std::uint64_t first, std::uint64_t count) {
  std::vector<Arguments> inputs(count);
  for (std::uint64_t i = 0; i < count; ++i) {
    const std::uint64_t shared = scramble(first + i);
    for (int axis = 0; axis < subject.arity; ++axis) {
      const std::uint64_t own = scramble(shared + axis);
      const float typical = subject.typical[axis].at(share_of(own));
      if (axis == subject.integer_axis) {
        // Small integers are the common ones.
        const float any = i % 3 == 0 ? typical / 16 : typical;
        inputs[i][axis] = std::round(range ? std::clamp(any, range->low, range->high) : any) + 0.0f;
      } else if (range) {
        inputs[i][axis] = within(*range, own);
      } else {
        inputs[i][axis] = (first + i) % 4 == 0 ? typical : scattered(shared, own);
      }
    }
    if (!range && is_order(subject, 0)) {
      vary_order(inputs[i], scramble(~shared));
    }
  }
  return inputs;
}

std::vector<Arguments> pick_probe_inputs(const Subject& subject, const Options& options,
                                         std::size_t max_count) {
  if (!options.inputs.empty()) {
    std::vector<Arguments> inputs(std::min(max_count, options.inputs.size()));
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      inputs[i] = options.inputs[i * options.inputs.size() / inputs.size()];
    }
    return inputs;
  }
  std::vector<Arguments> inputs = random_inputs(subject, options.range, 0, max_count);
  std::size_t index = 0;
  for (int axis = 0; axis < subject.arity; ++axis) {
    for (const float special : specials_of(subject, axis)) {
      if (!options.range || options.range->contains(special)) {
        inputs[scramble(++index) % max_count][axis] = special;
      }
    }
  }
  return inputs;
}

float random_mantissa(std::uint64_t random) {
  return float_of(lane::bits_of_one | (random & lane::fraction_field));
}

std::vector<InputList> fixed_lists(const Subject& subject, bool sample) {
  std::vector<InputList> lists;
  for (const float first : specials_of(subject, 0)) {
    lists.emplace_back(
        [&subject, first, sample] { return special_inputs(subject, first, sample); });
  }
  if (subject.arity == 2 && subject.integer_axis < 0) {
    for (int first = lowest_exponent; first <= highest_exponent; ++first) {
      lists.emplace_back([first, sample] { return exponent_pairs(first, sample); });
    }
  }
  return lists;
}

}  // namespace simt_math::verify
