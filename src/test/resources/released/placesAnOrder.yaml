--- !!meta-data
note: "The client places a limit order; the venue accepts it."
--- !!meta-data
sent: Order
--- !!data
id: 1
symbol: EURUSD
quantity: 100
price: 1.0825
--- !!meta-data
received: Reply
--- !!data
orderId: 1
status: ACCEPTED
