--- !!meta-data
sent: String
--- !!data
"null"
