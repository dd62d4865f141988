language_name = 日本語

startup_title = Dragon Snake｜ヘビゲーム
startup_loading = Dragon Snakeを読みこみ中…
startup_failed = ゲームを読みこめなかったよ。インターネットをたしかめるか、新しいブラウザでためしてね。
startup_crashed = エラーでゲームが止まったよ。
startup_no_webassembly = このゲームにはWebAssemblyが必要だよ。オンにするか、ほかのブラウザでためしてね。
startup_old_browser = このブラウザは古くて、あそべないよ。Chrome 111、Firefox 121、SafariかiOS 16.2、またはもっと新しいものを使ってね。
startup_reload = 読みこみ直す
