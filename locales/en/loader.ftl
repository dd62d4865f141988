## While the second part of the game is being downloaded.

# The title of any screen that has not arrived yet.
loader_title = Loading…
loader_back = Back
loader_waiting_for_rivals = Waiting for the rivals to load…

## When that download has failed.

loader_failed = Part of the game could not be loaded. You can play on, or reload: your game is kept.
loader_retry = Retry
