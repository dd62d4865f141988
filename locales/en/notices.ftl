## Messages that stay until they are dismissed. $cause is a whole sentence.

notice_finished_elsewhere = That game went on, or ended, in another tab.
notice_kept_in_menu = The unfinished game is kept in the menu.
notice_cannot_save = The game cannot be saved. { $cause }
notice_cannot_resume = The saved game cannot go on. { $cause }
notice_cannot_race = A match can be watched, but not raced.
notice_no_3d = 3D does not work here (it needs WebGL2), so the game stays flat.
notice_daily_not_out = The daily game of { $date } is not out yet. Pick a date up to { $today }.
notice_bad_date = Pick a date from 1970 to { $today }.
notice_level_unplayable = This level cannot be played yet. { $cause }
notice_backup_merged = The backup is added to your records.
