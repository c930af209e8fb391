from fractions import Fraction

from .money import round_half_up
from .periods import days_of
from .plans import PRICES
from .tax import tax_on


def invoice(account, year, month):
    days = days_of(year, month)
    active = [day for day in days if account.is_active(day)]
    subtotal = round_half_up(Fraction(sum(PRICES[account.plan_on(day)] for day in active), len(days)))
    tax = tax_on(subtotal, account.country)
    return {"account": account.name, "subtotal": subtotal, "tax": tax, "total": subtotal + tax}
