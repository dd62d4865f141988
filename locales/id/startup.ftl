language_name = Indonesia

startup_title = Dragon Snake: game ular
startup_loading = Memuat Dragon Snake…
startup_failed = Game gagal dimuat. Cek internetmu, atau coba browser yang lebih baru.
startup_crashed = Game berhenti karena ada kesalahan.
startup_no_webassembly = Game ini butuh WebAssembly. Nyalakan dulu, atau coba browser lain.
startup_old_browser = Browser ini terlalu usang untuk game ini. Pakai Chrome 111, Firefox 121, Safari atau iOS 16.2, atau yang lebih baru.
startup_reload = Muat ulang
