from calendar import monthrange
from datetime import date


def days_of(year, month):
    return [date(year, month, day) for day in range(1, monthrange(year, month)[1] + 1)]
