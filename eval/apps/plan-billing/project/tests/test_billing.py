from datetime import date

import pytest

from billing.service import Billing


@pytest.fixture
def billing(tmp_path):
    billing = Billing(tmp_path / "accounts.json")
    billing.sign_up("ada", "DE", "basic", date(2025, 4, 16))
    return billing


def test_the_first_month_is_billed_by_the_day(billing):
    bill = billing.invoice("ada", 2025, 4)
    assert (bill["subtotal"], bill["tax"], bill["total"]) == (1500, 285, 1785)


def test_a_cancellation_ends_the_bills(billing):
    billing.cancel("ada", date(2025, 6, 10))
    assert [billing.revenue(2025, month) for month in (5, 6, 7)] == [3000, 1000, 0]


def test_a_change_of_plan_is_kept(billing):
    billing.change_plan("ada", "pro", date(2025, 5, 1))
    reopened = Billing(billing.path)
    assert reopened.current_plan("ada") == "pro"
    assert reopened.invoice("ada", 2025, 5)["subtotal"] == 9000
