--- !!meta-data
sent: String
--- !!data
"\""
