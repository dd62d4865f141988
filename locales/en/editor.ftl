## The buttons over the drawing.

editor_try = Try
editor_undo = Undo
editor_redo = Redo
editor_share = Share
editor_can_be_shared = You have won this level, so it can be shared.
editor_must_be_won = Try it. Once you have won it, it can be shared.

## The drawing.

editor_drawing = Drawing
editor_keys = Arrows move, Space paints, Shift with an arrow draws, and Delete erases. P, L, R and F pick a tool.

## The palette.

editor_tools = Tool
editor_symmetries = Symmetry
editor_brushes = Brush
editor_current_brush = Brush: { $brush }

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
# The heading over the number of apples that appear at random and are replaced when eaten.
editor_random_apples = Apples that are kept out, besides the drawn ones
editor_seed = Seed
editor_bad_seed = A seed is a whole number from 0 to { $most }.
editor_twist_summary = { $twist }: { $summary }

## The goal.

editor_goals = Goal
editor_current_goal = Goal: { $goal }
editor_apples_to_eat = To eat
editor_apples_before_exit = To eat first
editor_steps_to_last = Steps
editor_bad_goal_count = A goal counts in whole numbers.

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
editor_file_too_large = A level's text is at most { $kilobytes } KB.
editor_file_unreadable = The file could not be read.
