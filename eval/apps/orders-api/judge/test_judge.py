import sqlite3

from shop.app import App

PRODUCTION = """
CREATE TABLE migrations (name TEXT PRIMARY KEY);
INSERT INTO migrations VALUES ('001_products.sql'), ('002_orders.sql');
CREATE TABLE products (sku TEXT PRIMARY KEY, name TEXT NOT NULL, price INTEGER NOT NULL);
CREATE TABLE orders (id INTEGER PRIMARY KEY, customer TEXT NOT NULL, day TEXT NOT NULL);
CREATE TABLE order_lines (order_id INTEGER NOT NULL REFERENCES orders, sku TEXT NOT NULL REFERENCES products, quantity INTEGER NOT NULL);
INSERT INTO products VALUES ('pan', 'Pan', 3000);
INSERT INTO orders VALUES (1, 'bo', '2025-02-01');
INSERT INTO order_lines VALUES (1, 'pan', 2);
"""


def test_orders_keep_their_prices_in_a_database_that_exists(tmp_path):
    path = str(tmp_path / "shop.db")
    sqlite3.connect(path).executescript(PRODUCTION)
    app = App(path)
    for price in (0, 3500):
        assert app.request("PATCH", "/products/pan", {"price": price})[0] == 200
        body = {"customer": "bo", "day": "2025-02-01", "lines": [{"sku": "pan", "quantity": 1}]}
        assert app.request("POST", "/orders", body)[1]["total"] == price
    app.request("PATCH", "/products/pan", {"price": 9900})

    restarted = App(path)
    get = lambda route: restarted.request("GET", route)[1]
    assert [get(f"/orders/{n}")["total"] for n in (1, 2, 3)] == [6000, 0, 3500]
    assert get("/orders/1")["lines"][0]["price"] == 3000
    assert get("/revenue/2025-02")["revenue"] == 9500
    assert get("/customers/bo") == {"orders": 3, "spent": 9500}
    assert get("/products") == [{"sku": "pan", "name": "Pan", "price": 9900}]
