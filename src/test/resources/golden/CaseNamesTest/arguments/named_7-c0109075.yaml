--- !!meta-data
sent: String
--- !!data
"7"
