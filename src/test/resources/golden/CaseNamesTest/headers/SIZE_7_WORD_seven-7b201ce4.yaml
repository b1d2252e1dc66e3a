--- !!meta-data
sent: Integer
--- !!data
7
