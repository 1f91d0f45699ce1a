producer: checkout
topics:
  orders.order-placed:
    schema: schemas/order-placed.avsc
    retention: 7d
openapi: openapi.yaml
