import pytest

from shop.app import App


@pytest.fixture
def app():
    app = App()
    app.request("POST", "/products", {"sku": "mug", "name": "Mug", "price": 600})
    return app


def order(app, sku, quantity):
    body = {"customer": "ann", "day": "2025-03-04", "lines": [{"sku": sku, "quantity": quantity}]}
    return app.request("POST", "/orders", body)


def test_an_order_is_added_up(app):
    assert order(app, "mug", 3)[1]["total"] == 1800
    assert app.request("GET", "/revenue/2025-03")[1]["revenue"] == 1800
    assert app.request("GET", "/customers/ann")[1] == {"orders": 1, "spent": 1800}


def test_a_new_order_pays_the_new_price(app):
    app.request("PATCH", "/products/mug", {"price": 700})
    assert order(app, "mug", 1)[1]["total"] == 700


def test_a_refused_order_leaves_nothing(app):
    assert order(app, "vase", 1)[0] == 404
    assert app.request("GET", "/orders/1")[0] == 404
