language_name = Deutsch

startup_title = Dragon Snake – das Schlangenspiel
startup_loading = Dragon Snake lädt …
startup_failed = Das Spiel ließ sich nicht laden. Prüf dein Internet oder nimm einen neueren Browser.
startup_crashed = Das Spiel hat wegen eines Fehlers angehalten.
startup_no_webassembly = Das Spiel braucht WebAssembly. Schalte es ein oder nimm einen anderen Browser.
startup_old_browser = Dieser Browser ist zu alt für das Spiel. Es braucht mindestens Chrome 111, Firefox 121, Safari oder iOS 16.2.
startup_reload = Neu laden
