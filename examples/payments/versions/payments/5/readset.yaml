producer: payments
topics:
  payments.captured:
    schema: schemas/payment-captured.avsc
    retention: 14d
  payments.captured.v2:
    schema: schemas/payment-captured-v2.avsc
    retention: 14d
