"""The `fate` command."""

import gc

gc.set_threshold(20_000)  # imports make no garbage, and looking for it slows every start
