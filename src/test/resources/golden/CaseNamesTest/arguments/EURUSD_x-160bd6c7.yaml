--- !!meta-data
sent: String
--- !!data
x
