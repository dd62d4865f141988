level_numbered_title = { $number }. { $title }
level_aim = { $goal }.

level_card_label = Bölüm
level_boss = Patron: { $names }.
level_turn_based = Adım adım
level_turn_based_detail = Sen kıpırdamadan hiçbir şey kıpırdamaz.
level_target_steps = en çok { $steps } adımda
level_target_score = { $score } puanla
level_ghost = Hayalet
level_ghost_result = { $steps } adım, { $score } puan

level_undo = Geri al
level_start_over = Baştan başla
level_map = Harita
level_watch_ghost = Hayaleti izle
level_edit = Düzenle
level_edit_copy = Kopyasını düzenle
level_go_on = Devam
level_next = Sonraki bölüm
level_skip = Bölümü atla

level_slow_offer = Çok mu hızlı? Tek yıldız için daha yavaş oyna.
level_go_slow = Yavaş oyna
level_go_full_speed = Tam hız
level_target_slow = bu yavaş hızda
level_slow_win = Daha çok yıldız için tam hızda kazan.

level_totals = { $steps } adım, { $score } puan.
level_steps_taken = { $steps } adım.
level_stars_earned = { $total } üzerinden { $count } yıldız
level_next_star_steps = { $stars } için en çok { $steps } adımda kazan.
level_next_star_score = { $stars } için { $score } puanla kazan.
level_all_stars = Bu bölümün bütün yıldızları sende.
level_practice = Antrenman yıldız da bağlantı da kazandırmaz.
level_ready_to_share = Bölümün paylaşmaya hazır.
level_missed_goal = Hedef: { $goal }.
