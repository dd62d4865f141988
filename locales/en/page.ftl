## Buttons that close a message or a dialog.

page_dismiss = Dismiss
page_cancel = Cancel

## Questions before something that cannot be taken back. Each has a title, its consequence, and the
## label of the button that goes ahead.

page_finish_title = Finish this game?
page_finish_consequence = It ends here, with a score of { $score }.
page_finish_confirm = Finish game

page_hints_title = Show hints?
page_hints_confirm = Show hints
page_autopilot_title = Let the autopilot play?
page_autopilot_confirm = Hand over
# The consequence of both hints and the autopilot.
page_practice_consequence = Your score of { $score } is kept. The rest of the game is practice.
page_level_practice_consequence = The rest of this try is practice, so it cannot win a star or a link.

page_discard_title = Discard this game?
# $game is a title, such as "Classic" or "Quest 3".
page_discard_consequence = { $game } ends now.
# One of these follows. For a match, who leads comes between the two.
page_discard_score = Its score is kept.
page_discard_practice = It was practice, so it sets no record.
page_discard_level = You keep the stars that you have.
page_discard_against_rivals = Giving up counts as a loss.
page_discard_match = Nobody wins.
page_discard_confirm = Discard game

page_delete_level_title = Delete this level?
page_delete_level_consequence = “{ $title }” leaves this browser. Links that you shared still work.
# Takes the place of the title of a level that another tab has already deleted.
page_delete_level_unknown = It
page_delete_level_confirm = Delete level

page_remove_run_title = Remove this game?
page_remove_run_consequence = Its score and its replay go from your records.
page_remove_run_confirm = Remove run
