from fractions import Fraction
from math import floor


def round_half_up(amount):
    return floor(amount + Fraction(1, 2))
