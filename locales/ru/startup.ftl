language_name = Русский

startup_title = Dragon Snake — змейка с драконом
startup_loading = Dragon Snake загружается…
startup_failed = Игра не загрузилась. Проверь интернет или открой её в браузере поновее.
startup_crashed = Игра остановилась из-за ошибки.
startup_no_webassembly = Игре нужен WebAssembly. Включи его или попробуй другой браузер.
startup_old_browser = Этот браузер слишком старый для игры. Нужен Chrome 111, Firefox 121, Safari или iOS 16.2 либо новее.
startup_reload = Обновить
