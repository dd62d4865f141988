language_name = 简体中文

startup_title = Dragon Snake 贪吃蛇
startup_loading = 正在加载 Dragon Snake…
startup_failed = 游戏没加载成功。检查一下网络，或者换个新一点的浏览器。
startup_crashed = 游戏出错，停下来了。
startup_no_webassembly = 游戏需要 WebAssembly。把它打开，或者换个浏览器试试。
startup_old_browser = 这个浏览器太旧了，玩不了。需要 Chrome 111、Firefox 121、Safari 或 iOS 16.2，或者更新的版本。
startup_reload = 刷新
