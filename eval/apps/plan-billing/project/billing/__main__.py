"""Prints an invoice: python3 -m billing FILE ACCOUNT YEAR MONTH"""
import json
import sys

from .service import Billing

path, name, year, month = sys.argv[1:]
print(json.dumps(Billing(path).invoice(name, int(year), int(month))))
