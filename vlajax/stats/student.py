"""Student's quantile for a 95% interval. Importing SciPy's would take longer than all of a small analysis."""

import functools
import math

import numpy as np

NORMAL_975 = 1.959963984540054
_MOST_FREEDOM_SUMMED = 1000
# Fisher's expansion in 1 / freedom. Each term is z times a polynomial in z squared, over a divisor.
_EXPANSION = (((1, 1), 4), ((5, 16, 3), 96), ((3, 19, 17, -15), 384), ((79, 776, 1482, -1920, -945), 92160))


@functools.cache
def student_975(freedom: int) -> float:
    """Returns the 97.5% quantile of Student's t distribution, for a whole number of degrees of freedom from 1 up."""
    if freedom > _MOST_FREEDOM_SUMMED:
        terms = [float(np.polyval(factors, NORMAL_975**2)) / divisor for factors, divisor in _EXPANSION]
        return NORMAL_975 * float(np.polyval([*terms[::-1], 1], 1 / freedom))
    # With t = sqrt(freedom) tan(angle), the angle's density is proportional to cos(angle) ** (freedom - 1). The area
    # under that is concave, so Newton's method climbs from 0 to the root without passing it.
    angle, wanted = 0.0, 0.95 * _area(math.pi / 2, freedom - 1)
    while (step := (wanted - _area(angle, freedom - 1)) / math.cos(angle) ** (freedom - 1)) > 1e-10:
        angle += step
    return math.sqrt(freedom) * math.tan(angle + step)


def _area(angle: float, power: int) -> float:
    """The integral of cos ** power from 0 to the angle, by the reduction formula."""
    sine, cosine = math.sin(angle), math.cos(angle)
    area = sine if power % 2 else angle
    for each in range(2 + power % 2, power + 1, 2):
        area = (cosine ** (each - 1) * sine + (each - 1) * area) / each
    return area
