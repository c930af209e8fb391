def revenue(db, month):
    query = """SELECT COALESCE(SUM(quantity * price), 0) FROM orders
               JOIN order_lines ON order_id = id JOIN products USING (sku) WHERE substr(day, 1, 7) = ?"""
    return {"month": month, "revenue": db.execute(query, (month,)).fetchone()[0]}
