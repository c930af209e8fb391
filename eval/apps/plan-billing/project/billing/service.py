from . import store
from .accounts import Account
from .invoices import invoice
from .plans import check_plan


class Billing:
    def __init__(self, path):
        self.path = path
        self.accounts = store.load(path)

    def sign_up(self, name, country, plan, day):
        if name in self.accounts:
            raise ValueError(f"{name} is taken")
        self.accounts[name] = Account(name, country, check_plan(plan), day)
        store.save(self.path, self.accounts)

    def change_plan(self, name, plan, day):
        self.accounts[name].change_plan(plan, day)
        store.save(self.path, self.accounts)

    def cancel(self, name, day):
        self.accounts[name].cancelled = day
        store.save(self.path, self.accounts)

    def current_plan(self, name):
        return self.accounts[name].plan

    def invoice(self, name, year, month):
        return invoice(self.accounts[name], year, month)

    def revenue(self, year, month):
        return sum(self.invoice(name, year, month)["subtotal"] for name in self.accounts)
