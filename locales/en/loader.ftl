## While a part of the game is being downloaded.

# It stands for any screen that has not arrived yet, and on the Retry button while that works.
loader_title = Loading…
loader_back = Back
loader_waiting_for_autopilot = Waiting for the autopilot to load…
loader_waiting_for_rivals = Waiting for the rivals to load…

## When that download has failed.

loader_failed = Part of the game could not be loaded. You can play on.
loader_retry = Retry
