--- !!meta-data
sent: String
--- !!data
EURUSD
