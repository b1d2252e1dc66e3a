# The bytes of each accepted version of this test's messages. Every run decodes them with today's code.
# To stop reading a version, add a line 'retired: why' under its 'version' line.
--- !!data
version: 1
messages: [
  {
    type: FeedIn,
    name: quote,
    via: BINARY,
    hex: "33000000b90571756f74658227000000c673796d626f6ca7281f3b2616000000c474696d65a78052e2c19bfa9818c5707269636594c954",
    value: {
      quote: {
        symbol: EURUSD,
        time: "2026-03-02T09:00:00.25",
        price: 1.0825
      }
    }
  },
  {
    type: FeedOut,
    name: published,
    via: BINARY,
    hex: "37000000b9097075626c69736865648227000000c673796d626f6ca7281f3b2616000000c474696d65a78052e2c19bfa9818c5707269636594c954",
    value: {
      published: {
        symbol: EURUSD,
        time: "2026-03-02T09:00:00.25",
        price: 1.0825
      }
    }
  }
]
