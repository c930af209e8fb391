import re

from . import customers, orders, products, reports
from .db import connect
from .errors import ApiError

ROUTES = [
    ("GET", r"/products", products.catalogue),
    ("POST", r"/products", products.add),
    ("PATCH", r"/products/([\w-]+)", products.change),
    ("POST", r"/orders", orders.place),
    ("GET", r"/orders/(\d+)", orders.get),
    ("GET", r"/customers/(\w+)", customers.summary),
    ("GET", r"/revenue/(\d{4}-\d\d)", reports.revenue),
]


class App:
    def __init__(self, path=":memory:"):
        self.db = connect(path)

    def request(self, method, path, body=None):
        """Returns the status and the body. Each request is one transaction."""
        for verb, pattern, handler in ROUTES:
            if verb == method and (match := re.fullmatch(pattern, path)):
                try:
                    with self.db:
                        return 200, handler(self.db, *([] if method == "GET" else [body]), *match.groups())
                except ApiError as error:
                    return error.status, {"error": str(error)}
        return 404, {"error": "no such route"}
