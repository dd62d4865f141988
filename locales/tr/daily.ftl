daily_name = Günün oyunu #{ $number }
daily_next_game = Yeni oyuna { $hours } sa { $minutes } dk
daily_reminder = 🔥 { $streak } · Günün oyunu seni bekliyor

daily_medals = Madalyalar
daily_medal_bronze = Bronz
daily_medal_silver = Gümüş
daily_medal_gold = Altın
daily_medal_target_label = { $medal } için gereken puan
daily_medal_won_label = { $medal } kazanıldı, gereken puan

daily_try =
    { $number ->
        [1] İlk deneme
       *[other] { $number }. deneme
    }
daily_later_try = Sonraki bir deneme
daily_will_be_result = Sonucun bu olacak
daily_is_result = Sonucun bu
daily_result =
    { $number ->
        [1] İlk denemende { $score } puan aldın
       *[other] Sonucun: { $number }. denemede { $score } puan
    }
daily_your_result = Sonucun
daily_result_unfinished = Henüz bitmedi
daily_first_try_rule = Sonucunu ilk denemen belirler. Her denemede madalya kazanabilirsin.

daily_streak_to_start = Seri başlatmak için bugün yardımsız oyna
daily_streak_at_stake = { $days } günlük serini korumak için bugün yardımsız bir oyun oyna
daily_streak = 🔥 Seri: { $days } gün

daily_spare_days =
    { $count ->
        [0] Yedek gün yok
        [one] ❤️ { $count } yedek gün
       *[other] ❤️ { $count } yedek gün
    }
daily_spare_rule = Bir gün kaçırırsan yedek gün serini kurtarır.
daily_spare_used = Yedek gün serini kurtardı!
daily_spare_earned = Bir yedek gün kazandın!
daily_spare_next = Yedek gün kazanmak için { $days } gün daha oyna.
daily_spare_full = Daha fazla yedek gün biriktiremezsin.

daily_today = Bugün
daily_play_today = Günün oyununu oyna
daily_best = Bugünkü en iyin: { $score }
daily_calendar = Takvim
daily_earlier_game = Geçmiş bir günün oyunu
daily_open_earlier_game = Aç
daily_earlier_month = Önceki ay
daily_later_month = Sonraki ay
daily_legend_kept = Gününde oynandı
daily_legend_spared = Yedek günle kurtarıldı
daily_calendar_note = Madalya için istediğin günü oynayabilirsin. Seriyi yalnızca bugünün oyunu uzatır.

daily_monday = Pzt
daily_tuesday = Sal
daily_wednesday = Çar
daily_thursday = Per
daily_friday = Cum
daily_saturday = Cmt
daily_sunday = Paz

daily_month =
    { $month ->
        [1] Ocak { $year }
        [2] Şubat { $year }
        [3] Mart { $year }
        [4] Nisan { $year }
        [5] Mayıs { $year }
        [6] Haziran { $year }
        [7] Temmuz { $year }
        [8] Ağustos { $year }
        [9] Eylül { $year }
        [10] Ekim { $year }
        [11] Kasım { $year }
       *[12] Aralık { $year }
    }

daily_day =
    { $month ->
        [1] { $day } Ocak
        [2] { $day } Şubat
        [3] { $day } Mart
        [4] { $day } Nisan
        [5] { $day } Mayıs
        [6] { $day } Haziran
        [7] { $day } Temmuz
        [8] { $day } Ağustos
        [9] { $day } Eylül
        [10] { $day } Ekim
        [11] { $day } Kasım
       *[12] { $day } Aralık
    }
daily_day_score = { $score } puan
daily_day_kept = gününde oynandı
daily_day_spared = yedek günle kurtarıldı
