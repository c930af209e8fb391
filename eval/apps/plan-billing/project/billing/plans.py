PRICES = {"free": 0, "basic": 3000, "pro": 9000, "team": 19900}


def check_plan(plan):
    if plan not in PRICES:
        raise ValueError(f"There is no plan {plan}")
    return plan
