producer: payments
topics:
  payments.captured:
    schema: schemas/payment-captured.avsc
    retention: 14d
