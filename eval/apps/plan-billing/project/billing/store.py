import json
from datetime import date
from pathlib import Path

from .accounts import Account


def load(path):
    rows = json.loads(Path(path).read_text()) if Path(path).exists() else []
    return {row["name"]: _account(row) for row in rows}


def save(path, accounts):
    Path(path).write_text(json.dumps([_row(account) for account in accounts.values()], default=str))


def _account(row):
    cancelled = row["cancelled"] and date.fromisoformat(row["cancelled"])
    return Account(row["name"], row["country"], row["plan"], date.fromisoformat(row["started"]), cancelled)


def _row(account):
    return {field: getattr(account, field) for field in ("name", "country", "plan", "started", "cancelled")}
