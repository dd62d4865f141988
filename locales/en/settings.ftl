## Themes.

settings_theme = Theme
settings_theme_dark = Dark
settings_theme_light = Light
settings_theme_lcd = LCD
settings_theme_contrast = High contrast

## Switches.

settings_playing = Playing
settings_mute = Mute
settings_mute_detail = No sounds.
settings_vibration = Vibration
settings_vibration_detail = A buzz for each bite, on phones that can.
settings_pad = On-screen pad
settings_pad_detail = Four arrows to tap, beside swiping.
settings_two_keys = Two-key steering
settings_two_keys_detail = Left and right turn the snake to its own left and right.

## Keys.

settings_keys = Keys
settings_keys_advice = Choose a key to replace it. Esc cancels.
settings_press_a_key = Press a key…
settings_no_key = No key
settings_reset_keys = Reset keys
