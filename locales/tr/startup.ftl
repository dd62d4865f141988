language_name = Türkçe

startup_title = Dragon Snake: yılan oyunu
startup_loading = Dragon Snake yükleniyor…
startup_failed = Oyun yüklenemedi. İnternetini kontrol et ya da daha yeni bir tarayıcı dene.
startup_crashed = Oyun bir hata yüzünden durdu.
startup_no_webassembly = Oyun için WebAssembly gerekiyor. Onu aç ya da başka bir tarayıcı dene.
startup_old_browser = Bu tarayıcı oyun için çok eski. En az Chrome 111, Firefox 121, Safari ya da iOS 16.2 gerekiyor.
startup_reload = Yenile
