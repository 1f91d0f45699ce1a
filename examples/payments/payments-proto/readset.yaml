producer: payments-proto
topics:
  payments.captured.proto:
    schema: schemas/payment-captured.proto
    retention: 14d
