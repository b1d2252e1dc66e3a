# A halt is announced.
---
halted: EURUSD
...
# That symbol's quotes are no longer published.
---
...
