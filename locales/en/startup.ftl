## What this language calls itself. The picker shows it in every language.

language_name = English

## The page round the game, before the game runs or when it cannot. index.html has the same English.

# The name of the browser's tab.
startup_title = Dragon Snake
startup_loading = Loading Dragon Snake…
startup_failed = The game could not be loaded. Check your connection, or try a newer browser.
startup_crashed = The game stopped because of an error.
startup_no_webassembly = The game needs WebAssembly. Turn it on, or try another browser.
startup_old_browser = This browser is too old for the game. It needs Chrome 111, Firefox 121, Safari or iOS 16.2, or later.
startup_reload = Reload
