from dataclasses import dataclass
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

    def is_active(self, day):
        return self.started <= day and (self.cancelled is None or day <= self.cancelled)

    def change_plan(self, plan, day):
        if not self.is_active(day):
            raise ValueError(f"{self.name} has no subscription on {day}")
        self.plan = check_plan(plan)
