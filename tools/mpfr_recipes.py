"""What an `mpfr recipe` may call: gmpy2's functions, and those below.

These recipes are for what Sollya lacks, such as the Bessel and gamma functions, and for tables of
many polynomials. Each states the accuracy in bits that it must reach, and fails if it does not.
"""

import math
import struct
from collections.abc import Callable, Sequence
from typing import Any

import gmpy2

Real = Any  # gmpy2.mpfr, which has no type stubs
Function = Callable[[Real], Real]

PRECISION = 160
TABLE_ROWS = 32


class RecipeError(Exception):
    """A recipe that gives no usable value."""


def nearest(value: Real) -> float:
    return float(gmpy2.mpfr(value, 24))


def two_parts(value: Real) -> list[float]:
    return [nearest(value), nearest(value - nearest(value))]


def solve(f: Function, guess: float) -> Real:
    """A zero of f, by the secant method."""
    a, b = gmpy2.mpfr(guess), gmpy2.mpfr(guess) + 1e-3
    at_a, at_b = f(a), f(b)
    while at_a != 0 and abs(a - b) > 2**-110:
        a, b = b, b - at_b * (b - a) / (at_b - at_a)
        at_a, at_b = at_b, f(b)
    return a


def bisect(f: Function, first: Real, second: Real) -> Real:
    """A zero of f between two points where its signs differ, to 2^-50 of their distance."""
    is_negative = f(first) < 0
    for _ in range(50):
        middle = (first + second) / 2
        first, second = (middle, second) if (f(middle) < 0) == is_negative else (first, middle)
    return second


def erfcx(x: Real) -> Real:
    return gmpy2.exp(x * x) * gmpy2.erfc(x)


def erfcinv(y: Real) -> Real:
    return solve(lambda x: gmpy2.log(gmpy2.erfc(x) / y), float(gmpy2.sqrt(-gmpy2.log(y))))


def erfinv(p: Real) -> Real:
    return solve(lambda x: gmpy2.erf(x) - p, float(p))


def bessel_i(order: int, x: Real) -> Real:
    term = (x / 2) ** order
    total, k = term, 0
    while term > total * 2**-PRECISION:
        k += 1
        term *= x * x / (4 * k * (k + order))
        total += term
    return total


def first_and_second_kind(order: int, x: Real) -> tuple[Real, Real]:
    return (gmpy2.j0(x), gmpy2.y0(x)) if order == 0 else (gmpy2.j1(x), gmpy2.y1(x))


def bessel_modulus(order: int, x: Real) -> Real:
    """M·√x, where J = M·cos θ and Y = M·sin θ."""
    return gmpy2.hypot(*first_and_second_kind(order, x)) * gmpy2.sqrt(x)


def bessel_phase(order: int, x: Real) -> Real:
    """(θ − x + (2·order + 1)·π/4)·x."""
    j, y = first_and_second_kind(order, x)
    pi = gmpy2.const_pi()
    return gmpy2.remainder(gmpy2.atan2(y, j) - x + (2 * order + 1) * pi / 4, 2 * pi) * x


def bessel_phase_tail(order: int, u: Real) -> Real:
    """T(u), where bessel_phase = a + b·u + u²·T(u) and u = 1/x² (DLMF 10.18.18)."""
    mu = gmpy2.mpfr(4 * order**2)
    a, b = (mu - 1) / 8, (mu - 1) * (mu - 25) / 384
    return (bessel_phase(order, u**-0.5) - a - b * u) / u**2


def bessel_modulus_excess(order: int, u: Real) -> Real:
    """bessel_modulus/√c − 1, where u = 1/x² and c is 2/π rounded to a float."""
    return bessel_modulus(order, u**-0.5) / gmpy2.sqrt(nearest(2 / gmpy2.const_pi())) - 1


def chebyshev_points(low: Real, high: Real, count: int) -> list[Real]:
    angles = (gmpy2.const_pi() * (i + 0.5) / count for i in range(count))
    return [(low + high) / 2 + (high - low) / 2 * gmpy2.cos(angle) for angle in angles]


def interpolate(f: Function, low: Real, high: Real, terms: int) -> list[Real]:
    """The coefficients of the polynomial through f at Chebyshev points."""
    # Shifted by a hair, so that none is the centre, where f may be 0/0.
    points = [x + 2**-40 for x in chebyshev_points(low, high, terms)]
    values = [f(x) for x in points]
    for order in range(1, terms):
        for i in range(terms - 1, order - 1, -1):
            values[i] = (values[i] - values[i - 1]) / (points[i] - points[i - order])
    for node in range(terms - 2, -1, -1):
        for i in range(node, terms - 1):
            values[i] -= points[node] * values[i + 1]
    return values


def require_bits(f: Function, terms: Sequence[Real], low: Real, high: Real, bits: float) -> None:
    for x in chebyshev_points(low, high, 16):
        error = abs(sum(c * x**i for i, c in enumerate(terms)) / f(x) - 1)
        if error > 2**-bits:
            raise RecipeError(f"only {-gmpy2.log2(error):.1f} bits at {x:.4f}, of {bits}")


def series(f: Function, high: float, terms: int, bits: float) -> list[float]:
    """A polynomial for f on (0, high]."""
    coefficients = [nearest(c) for c in interpolate(f, gmpy2.mpfr(0), high, terms)]
    require_bits(f, coefficients, gmpy2.mpfr(0), high, bits)
    return coefficients


def piece(
    f: Function, low: float, high: float, zeros: Sequence[float], degree: int, bits: float
) -> list[float]:
    middle = (low + high) / 2
    nearby = [zero for zero in zeros if abs(zero - middle) < high - low]
    centre = gmpy2.mpfr(nearby[0] if nearby else 0 if low == 0 else middle)
    value = f(centre)
    start, end = low - centre, high - centre
    slope, *higher = interpolate(lambda t: (f(centre + t) - value) / t, start, end, degree)
    # At a zero all of the value is in the low part, which is added last.
    value_parts = [0.0, nearest(value)] if nearby else two_parts(value)
    higher = [nearest(c) for c in higher]
    try:
        require_bits(lambda t: f(centre + t), [value, slope, *higher], start, end, bits)
    except RecipeError as error:
        raise RecipeError(f"about {float(centre)}: {error}") from error
    return [float(centre), *value_parts, *two_parts(slope), *higher]


def pieces(
    f: Function,
    start: float,
    end: float,
    *,
    offset: float,
    rows_a_binade: int,
    degree: int,
    bits: float,
    zeros: Sequence[float] = (),
    unused: tuple[float, float] | None = None,
) -> list[list[float]]:
    """The table that float/core/piecewise.hpp describes. `zeros` are guesses of f's zeros."""
    shift = 24 - rows_a_binade.bit_length()

    def row_of(x: float) -> int:
        return int(struct.unpack("I", struct.pack("f", x + offset))[0] >> shift)

    def edge(row: int) -> float:
        return float(struct.unpack("f", struct.pack("I", row << shift))[0] - offset)

    rows = range(row_of(start), row_of(end) + 1)
    if len(rows) > TABLE_ROWS:
        raise RecipeError(f"{len(rows)} rows do not fit a table")
    exact_zeros = [nearest(solve(f, guess)) for guess in zeros]
    table = [[0.0] * (degree + 4)] * TABLE_ROWS
    for row in rows:
        if (edge(row), edge(row + 1)) != unused:
            table[row % TABLE_ROWS] = piece(f, edge(row), edge(row + 1), exact_zeros, degree, bits)
    return table


def accurate_centre(f: Function, low: Real, high: Real, grid: int | None) -> tuple[float, float]:
    """A float near the middle at which f is all but a float, or a multiple of 2^-grid; and that."""
    middle = (low + high) / 2
    terms = interpolate(lambda t: f(middle + t), low - middle, high - middle, 16)

    def near(x: Real) -> Real:
        return sum(term * (x - middle) ** i for i, term in enumerate(terms))

    def attempt(steps: int) -> tuple[Real, float, float]:
        target = (gmpy2.rint(terms[0] / step) + steps) * step
        centre = middle
        for _ in range(8):
            centre = min(max(centre + (target - near(centre)) / terms[1], least), most)
        return abs(near(nearest(centre)) - target), nearest(centre), float(target)

    step = 2.0 ** (-grid if grid else math.frexp(max(abs(f(high)), abs(terms[0])))[1] - 24)
    least, most = sorted([middle - (high - low) / 3, middle + (high - low) / 3])
    return min(attempt(steps * abs(steps)) for steps in range(-24, 25))[1:]


def short_pieces(
    f: Function,
    end: float,
    *,
    offset: float,
    rows: int,
    degree: int,
    bits: float,
    grid: int | None = None,
    odd: bool = False,
    lead: bool = False,
) -> list[list[float]]:
    """The table that float/core/short_pieces.hpp describes, for f from zero to `end`.

    With `grid` the values are multiples of 2^-grid, and `bits` is absolute. An `odd` function has
    its first row about zero. With `lead`, the slope is a power of two and the rest.
    """

    def edge(row: int) -> Real:
        return (2 ** (row // 4) * (1 + gmpy2.mpfr(row % 4) / 4) - 1 - 2**-12) * offset

    def make(row: int) -> list[float]:
        low, high = edge(row) if row else gmpy2.mpfr(0), min(edge(row + 1), end, key=abs)
        centre, value = (0.0, 0.0) if odd and row == 0 else accurate_centre(f, low, high, grid)
        exact, start, stop = f(gmpy2.mpfr(centre)), low - centre, high - centre
        slope, *higher = interpolate(lambda t: (f(centre + t) - exact) / t, start, stop, degree)
        leading = [float(2 ** gmpy2.rint(gmpy2.log2(slope)))] if lead else []
        terms = [nearest(c) for c in (slope - sum(leading), *higher)]
        for t in chebyshev_points(start, stop, 16):
            secant = sum(leading) + sum(c * t**i for i, c in enumerate(terms))
            error = abs(value + secant * t - f(centre + t)) / (1 if grid else abs(f(centre + t)))
            if error > 2**-bits:
                raise RecipeError(f"only {-gmpy2.log2(error):.1f} bits about {centre}, of {bits}")
        return [centre, value, *leading, *terms]

    if abs(edge(rows)) <= abs(end):
        raise RecipeError(f"{rows} rows end at {edge(rows):.3f}")
    made = [make(row) for row in range(rows) if row == 0 or abs(edge(row)) < abs(end)]
    made += [made[-1]] * (rows - len(made))
    # The bits of 1.0 name the fourth row from the end.
    return made[4:] + made[:4]


def choose_centre(f: Function, low: Real, high: Real) -> Real:
    """A float about which f's polynomial on [low, high] cancels little and stays monotonic.

    It is the float nearest to a zero, or else to an extremum. Otherwise it is in the half where |f|
    is smaller, and f there is almost exactly representable (Gal's accurate tables).
    """

    def differentiate(x: Real) -> Real:
        return (f(x + 2**-30) - f(x - 2**-30)) * 2**29

    if low == 0:
        return low
    for g in (f, differentiate):
        if g(low) * g(high) < 0:
            return gmpy2.mpfr(nearest(bisect(g, low, high)))
    smaller = min(low, high, key=lambda x: abs(f(x)))
    return gmpy2.mpfr(accurate_centre(f, (low + high) / 2, smaller, None)[0])


def fit_bessel_rows(
    f: Function, *, binade_rows: int, degree: int, bits: float
) -> list[list[float]]:
    """The table that float/core/bessel.hpp describes. Its last `binade_rows` end at x = π."""

    def fit_row(row: int) -> list[float]:
        binade = 2.0 ** (row - TABLE_ROWS + 1)
        ends = (row, row + 1) if row < TABLE_ROWS - binade_rows else (binade, 2 * binade)
        low, high = (end * gmpy2.const_pi() / 2 for end in ends)
        centre = choose_centre(f, low, high)
        value, start, end = f(centre), low - centre, high - centre
        secant = interpolate(lambda t: (f(centre + t) - value) / t, start, end, degree)
        terms = [nearest(c) for c in (value, *secant)]
        try:
            require_bits(lambda t: f(centre + t), terms, start, end, bits)
        except RecipeError as error:
            raise RecipeError(f"about {float(centre)}: {error}") from error
        return [float(centre), *terms]

    unused = [0.0] * (degree + 2)
    return [unused if binade_rows and row < 2 else fit_row(row) for row in range(TABLE_ROWS)]


def fit_gamma_zero_rows(threshold: float, degree: int, bits: float) -> list[list[float]]:
    """The table that float/core/gamma_zeros.hpp describes, where |ln |Γ|| is below `threshold`."""

    def fit_row(half_unit: int) -> list[float]:
        pole, middle = gmpy2.mpfr(-((half_unit + 1) // 2)), -gmpy2.mpfr(half_unit // 2) - 0.61
        sign = gmpy2.sign(gmpy2.gamma(middle))

        def f(x: Real) -> Real:
            """1/|Γ(x)| − 1, continued analytically through the pole."""
            return gmpy2.mpfr(-1) if x == pole else sign / gmpy2.gamma(x) - 1

        def find_crossing(level: Real) -> Real:
            return bisect(lambda x: f(x) - level, pole, middle) if f(middle) > level else middle

        centre = gmpy2.mpfr(nearest(find_crossing(0)))
        value = f(centre)
        start, end = sorted(find_crossing(gmpy2.expm1(y)) - centre for y in (-threshold, threshold))
        # Wider, so that the higher coefficients of a very short interval stay moderate.
        start, end = min(start, -(2.0**-6)), max(end, 2.0**-6)
        slope, curvature, *higher = interpolate(
            lambda t: (f(centre + t) - value) / t, start, end, degree
        )
        higher = [nearest(c) for c in higher]
        require_bits(lambda t: f(centre + t), [value, slope, curvature, *higher], start, end, bits)
        return [float(centre), *two_parts(value), *two_parts(slope), *two_parts(curvature), *higher]

    return [fit_row(row if row >= 4 else row + 16) for row in range(16)]


def erfinv_over_p(v: Real) -> Real:
    """erfinv(p)/p, where v = ln(1 − p²)."""
    p = gmpy2.sqrt(-gmpy2.expm1(v))
    return erfcinv(gmpy2.exp(v) / (1 + p)) / p


def evaluate(recipe: str) -> Any:
    gmpy2.get_context().precision = PRECISION
    return eval(f"({recipe})", {**vars(gmpy2), "pi": gmpy2.const_pi(), **globals()})
