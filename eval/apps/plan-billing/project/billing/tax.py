from fractions import Fraction

from .money import round_half_up

PERCENT = {"DE": 19, "GB": 20}


def tax_on(subtotal, country):
    return round_half_up(Fraction(subtotal * PERCENT.get(country, 0), 100))
