def summary(db, name):
    query = """SELECT COUNT(DISTINCT id) AS orders, COALESCE(SUM(quantity * price), 0) AS spent FROM orders
               JOIN order_lines ON order_id = id WHERE customer = ?"""
    return dict(db.execute(query, (name,)).fetchone())
