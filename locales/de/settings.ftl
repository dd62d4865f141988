settings_language = Sprache
settings_language_failed = Diese Sprache ließ sich nicht laden. Prüf dein Internet und versuch es noch mal.

settings_theme = Design
settings_theme_dark = Dunkel
settings_theme_light = Hell
settings_theme_lcd = LCD
settings_theme_contrast = Hoher Kontrast

settings_playing = Spielen
settings_mute = Ton aus
settings_mute_detail = Keine Geräusche.
settings_vibration = Vibration
settings_vibration_detail = Das Handy brummt, wenn du frisst.
settings_pad = Steuerkreuz
settings_pad_detail = Lenke mit vier Pfeilen auf dem Bildschirm.
settings_two_keys = Lenken mit zwei Tasten
settings_two_keys_detail = Lenke wie im Auto, nur mit links und rechts.

settings_sharing = Teilen

settings_advanced = Erweitert
settings_keys = Tasten
settings_keys_advice = Wähle eine Taste, um sie zu ändern. Esc bricht ab.
settings_press_a_key = Drück eine Taste …
settings_no_key = Keine Taste
settings_reset_keys = Tasten zurücksetzen
