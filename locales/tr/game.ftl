game_menu = Menü
game_3d = 3D
game_mute = Sessiz
game_full_screen = Tam ekran
game_help = Yardım

game_score = Puan
game_top_score = Rekor
game_ghost_score = Hayalet
game_steps = Adım

game_area_label = Yılan. { $keys } ile yön ver.
game_briefing_twists = Çeşniler

game_start_by_keys = Başlamak için { $keys } tuşlarına bas
game_start_by_swipe = Başlamak için kaydır
game_start_by_pad = Başlamak için kaydır ya da oklara dokun
game_steer_by_keys = { $keys } ile yön ver
game_steer_by_swipe = Yön vermek için kaydır
game_steer_by_pad = Yön vermek için kaydır ya da oklara dokun

game_paused = Duraklatıldı
game_practice = Antrenman
game_another_day = Bugünün oyunu değil
game_way_out = Çizgi kurtuluş yolunu gösteriyor. Denemek için yön ver
game_autopilot_will_win = Otopilot alanı dolduracak. Devralmak için yön ver
game_autopilot_trying = Otopilot elinden geleni yapıyor. Devralmak için yön ver
game_blocked = Güvenli bir dönüş bekleniyor
game_best_so_far = Şimdiye kadarki en iyi puan
game_stalled = Yiyecek elma yok mu? “Bitir”e bas
game_can_finish = Bırakmak isteyince “Bitir”e bas

game_start = Başla
game_pause = Duraklat
game_resume = Devam
game_play_again = Yine oyna
game_new = Yeni oyun
game_today = Bugünün oyunu
game_finish = Bitir
game_rewind = Geri sar
game_hints = İpuçları
game_autopilot = Otopilot
game_take_over = Devral
game_fast_forward = İleri sar ×{ $rate }

game_restart_title = Yeni oyun başlasın mı?
game_restart_consequence = Bu oyun burada { $score } puanla biter.
game_restart_consequence_with_key = Bu oyun burada { $score } puanla biter. Onaylamak için { $key } tuşuna bas.
game_restart_confirm = Yeni oyun başlat
