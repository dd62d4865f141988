## Languages.

settings_language = Language
settings_language_failed = That language could not be loaded. Check your internet, then try again.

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
settings_vibration_detail = The phone buzzes when you eat.
settings_pad = On-screen pad
settings_pad_detail = Tap four arrows to steer.
settings_two_keys = Two-key steering
settings_two_keys_detail = Steer like a car, with only left and right.

## The player's name.

settings_sharing = Sharing

## Keys.

# The heading of what is folded away, here and on other screens.
settings_advanced = Advanced
settings_keys = Keys
settings_keys_advice = Choose a key to change it. Esc stops.
settings_press_a_key = Press a key…
settings_no_key = No key
settings_reset_keys = Reset keys
