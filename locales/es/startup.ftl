language_name = Español

startup_title = Dragon Snake: el juego de la serpiente
startup_loading = Cargando Dragon Snake…
startup_failed = No se pudo cargar el juego. Revisa tu conexión o prueba con un navegador más nuevo.
startup_crashed = El juego se detuvo por un error.
startup_no_webassembly = El juego necesita WebAssembly. Actívalo o prueba con otro navegador.
startup_old_browser = Este navegador es muy antiguo. Necesitas al menos Chrome 111, Firefox 121, Safari o iOS 16.2.
startup_reload = Recargar
