from .errors import ApiError


def get(db, sku):
    row = db.execute("SELECT sku, name, price FROM products WHERE sku = ?", (sku,)).fetchone()
    if row is None:
        raise ApiError(404, f"no product {sku}")
    return dict(row)


def catalogue(db):
    return [dict(row) for row in db.execute("SELECT sku, name, price FROM products ORDER BY sku")]


def add(db, body):
    db.execute("INSERT INTO products (sku, name, price) VALUES (:sku, :name, :price)", body)
    return get(db, body["sku"])


def change(db, body, sku):
    product = {**get(db, sku), **body, "sku": sku}
    if product["price"] < 0:
        raise ApiError(400, "a price cannot be negative")
    db.execute("UPDATE products SET name = :name, price = :price WHERE sku = :sku", product)
    return get(db, sku)
