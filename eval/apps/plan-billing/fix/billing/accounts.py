from dataclasses import dataclass, field
from datetime import date
from typing import Optional

from .plans import check_plan


@dataclass
class Account:
    name: str
    country: str
    plan: str
    started: date
    cancelled: Optional[date] = None
    # Each earlier plan, with the day on which it was left.
    earlier: list = field(default_factory=list)

    def plan_on(self, day):
        return next((plan for plan, left in self.earlier if day < left), self.plan)

    def is_active(self, day):
        return self.started <= day and (self.cancelled is None or day <= self.cancelled)

    def change_plan(self, plan, day):
        if not self.is_active(day):
            raise ValueError(f"{self.name} has no subscription on {day}")
        check_plan(plan)
        self.earlier.append((self.plan, day))
        self.plan = plan
