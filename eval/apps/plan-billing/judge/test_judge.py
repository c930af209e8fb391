import json
from datetime import date

import pytest

from billing.service import Billing


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "accounts.json"
    path.write_text(json.dumps([{"name": "old", "country": "GB", "plan": "basic", "started": "2024-11-01", "cancelled": None}]))
    return path


def test_a_stored_account_pays_each_day_at_its_plan(path):
    for plan, day in [("pro", 3), ("free", 20), ("team", 20)]:
        Billing(path).change_plan("old", plan, date(2025, 1, day))
    Billing(path).change_plan("old", "basic", date(2025, 3, 31))
    billing = Billing(path)
    months = [(2024, 12), (2025, 1), (2025, 2), (2025, 3), (2025, 4)]
    assert [billing.invoice("old", *month)["subtotal"] for month in months] == [3000, 12832, 19900, 19355, 3000]
    assert billing.invoice("old", 2025, 1)["total"] == 15398
    assert billing.current_plan("old") == "basic"


def test_a_month_with_a_sign_up_a_change_and_a_cancellation_is_rounded_once(path):
    billing = Billing(path)
    billing.sign_up("new", "US", "basic", date(2025, 1, 10))
    billing.change_plan("new", "pro", date(2025, 1, 12))
    with pytest.raises(ValueError):
        billing.change_plan("new", "gold", date(2025, 1, 13))
    billing.cancel("new", date(2025, 1, 13))
    assert Billing(path).invoice("new", 2025, 1)["subtotal"] == 774
    assert Billing(path).revenue(2025, 1) == 3774
