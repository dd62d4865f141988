## The buttons beside the title.

editor_try = Try
editor_share = Share

## The buttons beside the drawing.

editor_tools = Tool
editor_changes = Changes
editor_undo = Undo
editor_redo = Redo
editor_zoom = Zoom
editor_zoom_in = Zoom in
editor_zoom_out = Zoom out
editor_zoom_fit = Show the whole board
# $keys is such as "P" or "Ctrl+Z".
editor_tooltip = { $name } ({ $keys })
editor_undo_keys = Ctrl+Z
editor_redo_keys = Ctrl+Y
editor_undo_keys_apple = ⌘Z
editor_redo_keys_apple = ⇧⌘Z

## The drawing, and the line under it.

editor_drawing = Drawing
editor_can_be_shared = You won this level, so you can share it.
editor_must_be_won = Try your level. When you win it, you can share it.
editor_not_saved = Not saved!

## How to mend a level. Each follows a sentence that says what is wrong.

editor_mend_no_start = Pick Snake 1 and draw it.
editor_mend_erase_snake = Erase the head of one snake.
editor_mend_player = Pick this snake's brush, and change who steers it.
editor_mend_no_rival = Draw Snake 2, or pick another goal.
editor_mend_needless_rival = Pick that goal, or erase this snake's head.
editor_mend_speed = Pick another speed.
editor_mend_no_room = Pick its brush, then move it, turn it or make it shorter.
editor_mend_added_snake = Erase what is in the way, or move the first snake.
editor_mend_walls = Erase a wall to let the snake through.
editor_mend_no_exit = Draw an exit, or pick another goal.
editor_mend_needless_exit = Pick that goal, or erase the exit.
editor_mend_too_few_apples = Draw more apples, or ask for fewer.
editor_mend_twists = Change the twists, or erase it.
editor_mend_half_gate = Draw the gate again, or erase it.
editor_mend_ownerless = Draw another apple, or erase it.

## The tips at the foot of the settings.

editor_tips = Tips
editor_tips_mouse = Mouse
editor_tips_mouse_text = The right button erases. Alt with a click picks up a brush. The wheel zooms. Hold Space or the middle button to move the board.
editor_tips_touch = Fingers
editor_tips_touch_text = One finger draws. Two fingers zoom and move the board.
editor_tips_keys = Keys
editor_keys = Arrows move, Space paints, Shift with an arrow draws, and Delete erases.

## The palette.

editor_symmetries = Mirror
editor_current_symmetry = Mirror: { $symmetry }
editor_no_symmetry = Mirror: Off
editor_brushes = Brush
editor_current_brush = Brush: { $brush }

## A field for a number. $name is its label, such as "Rows".

editor_number_less = { $name }: less
editor_number_more = { $name }: more
editor_number_range = Type a whole number from { $least } to { $most }.

## The settings of a snake.

editor_facing = Facing
editor_facing_up = Up
editor_facing_right = Right
editor_facing_down = Down
editor_facing_left = Left
editor_steered_by = Steered by
editor_length = Length

## The settings of the level.

editor_level = Level
editor_title = Title
editor_cut_off = Some of your drawing is outside the board. Make the board bigger to get it back.
editor_random_apples = New apples
# The number of apples that the game keeps on the board.
editor_apples_at_once = On the board
editor_apples_none = No new apples appear. There are only the ones that you draw.
editor_apples_some = New apples appear until there are at least { $count } on the board. The ones that you draw count too.
editor_seed = Seed
editor_seed_note = Another seed puts new things in other places.
editor_step_millis = Milliseconds a step
editor_twist_summary = { $twist }: { $summary }

## The goal.

editor_goals = Goal
editor_current_goal = Goal: { $goal }
editor_apples_to_eat = To eat
editor_apples_before_exit = To eat first
editor_steps_to_last = Steps

## Exporting a level.

editor_as_text = As text
editor_export_file = Export a file
editor_copy_text = Copy the text

## The list of the player's levels.

editor_new_level = New level
editor_no_levels = Whatever you draw is kept here, as you draw it.
editor_level_won = Won, and ready to share
editor_level_not_won = Not won yet
editor_open = Open
editor_copy = Copy
editor_delete = Delete

## Importing a level.

editor_import = Import
editor_level_text = A level's text
editor_import_text = Import the text
editor_import_file = Import a file
editor_text_empty = There is no text to import. Paste a level, or pick a file.
editor_file_empty = This file is empty.
editor_file_too_large = A level's text is at most { $kilobytes } KB.
editor_file_not_utf8 = This file is not UTF-8 text. Save it again as UTF-8, or paste its text.
editor_file_unreadable = The file could not be read.
