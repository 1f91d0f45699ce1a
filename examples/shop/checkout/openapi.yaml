openapi: 3.1.0
info:
  title: Checkout
  version: "1"
paths:
  /orders/{id}:
    get:
      parameters:
        - { name: id, in: path, required: true, schema: { type: string } }
      responses:
        "200":
          description: The order
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Order" }
        "404":
          description: There is no such order
components:
  schemas:
    Order:
      type: object
      required: [id, status, total, giftWrap]
      properties:
        id: { type: string }
        status: { type: string }
        total: { type: integer }
        giftWrap: { type: boolean }
