custom_start_from = Vorlage
custom_mode = Modus

custom_preview = Vorschau
custom_play = Spielen
custom_share = Teilen
