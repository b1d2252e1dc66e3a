--- !!meta-data
sent: String
--- !!data
"[\"own quotes\"]"
