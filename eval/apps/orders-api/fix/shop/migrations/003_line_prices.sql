ALTER TABLE order_lines ADD COLUMN price INTEGER;
UPDATE order_lines SET price = (SELECT price FROM products WHERE products.sku = order_lines.sku);
