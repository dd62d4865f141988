records_games = Oyun
records_wins = Galibiyet
records_apples = Elma
records_steps = Adım
records_against_rivals = Rakiplere karşı maçlar

records_filter = Listelenecek oyunlar
records_filter_all = Tümü
records_filter_daily = Günün oyunu
records_filter_levels = Bölümler
records_empty = Bir oyun oyna, rekorun burada görünsün.
records_show_more = Daha fazla

records_best_split = En hızlı { $apples } elma
records_split = { $apples } elma: { $time }
records_latest_run = Son oyun · { $date }
records_replay = İzle
records_race = Yarış
records_share = Paylaş
records_copy_result = Sonucu kopyala
records_remove = Kaldır
records_recent_scores = Son puanlar
records_chart = Eskiden yeniye puanlar: { $scores }

records_match_rounds = { $most }–{ $next }
records_match_tied = Durum { $most }–{ $most } berabere.
records_match_you_lead = { $most }–{ $next } öndesin.
records_match_leads = { $name }, { $most }–{ $next } önde.
records_match_you_won = { $most }–{ $next } kazandın.
records_match_won = { $name }, { $most }–{ $next } kazandı.
records_match_stopped_tied = { $most }–{ $most } berabereyken durduruldu.
records_match_you_led = Sen { $most }–{ $next } öndeyken durduruldu.
records_match_led = { $name }, { $most }–{ $next } öndeyken durduruldu.
records_level_you_won = Kazandın.
records_level_won = { $name } kazandı.
records_match_first_seat = İlk oyuncu { $count } tur kazandı.
records_matches = { $count } maç

records_backup_advice = Rekorlar bu tarayıcıda kalır. Korumak ya da taşımak için dışa aktar.
records_home_screen_advice = Ana Ekran’daki oyunun rekorları ayrıdır: birinden dışa aktar, ötekinde içe aktar.
records_export = Dışa aktar
records_import = İçe aktar
