# A halt is announced.
---
halt: EURUSD
...
# That symbol's quotes are no longer published.
---
quote: {
  symbol: EURUSD,
  time: 2026-03-02T09:00:00.25,
  price: 1.0825
}
...
