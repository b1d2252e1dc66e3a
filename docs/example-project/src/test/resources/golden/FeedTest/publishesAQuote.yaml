--- !!meta-data
sent: quote
--- !!data
quote: {
  symbol: EURUSD,
  time: "2026-03-02T09:00:00.25",
  price: 1.0825
}
--- !!meta-data
received: published
--- !!data
published: {
  symbol: EURUSD,
  time: "2026-03-02T09:00:00.25",
  price: 1.0825
}
