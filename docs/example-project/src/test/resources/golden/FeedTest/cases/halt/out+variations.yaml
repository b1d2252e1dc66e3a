# For each variation of the case, the replies that are not the usual ones.
message 1 halt dropped: {
  replies to message 2: [
    {
      published: {
        symbol: EURUSD,
        time: "2026-03-02T09:00:00.25",
        price: 1.0825
      }
    }
  ]
}
message 1 halt doubled: {
  replies to message 1 again: [ ]
}
message 2 quote dropped: { }
message 2 quote doubled: { }
message 2 quote without symbol: {
  replies to message 2: [
    {
      published: {
        symbol: "",
        time: "2026-03-02T09:00:00.25",
        price: 1.0825
      }
    }
  ]
}
message 2 quote without time: { }
message 2 quote without price: { }
