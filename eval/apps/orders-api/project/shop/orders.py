from . import products
from .errors import ApiError


def place(db, body):
    order_id = db.execute("INSERT INTO orders (customer, day) VALUES (:customer, :day)", body).lastrowid
    for line in body["lines"]:
        product = products.get(db, line["sku"])
        if line["quantity"] < 1:
            raise ApiError(400, "a quantity must be at least 1")
        db.execute(
            "INSERT INTO order_lines (order_id, sku, quantity) VALUES (?, ?, ?)",
            (order_id, product["sku"], line["quantity"]),
        )
    return get(db, order_id)


def get(db, order_id):
    order = db.execute("SELECT id, customer, day FROM orders WHERE id = ?", (order_id,)).fetchone()
    if order is None:
        raise ApiError(404, f"no order {order_id}")
    query = "SELECT sku, quantity, price FROM order_lines JOIN products USING (sku) WHERE order_id = ? ORDER BY sku"
    lines = [dict(row) for row in db.execute(query, (order_id,))]
    return {**order, "lines": lines, "total": sum(line["quantity"] * line["price"] for line in lines)}
