daily_name = Harian #{ $number }
daily_next_game = Game baru dalam { $hours } jam { $minutes } mnt
daily_reminder = 🔥 { $streak } · Game harian sudah menunggumu

daily_medals = Medali
daily_medal_bronze = Perunggu
daily_medal_silver = Perak
daily_medal_gold = Emas
daily_medal_target_label = { $medal }, butuh skor
daily_medal_won_label = { $medal }, diraih dengan skor

daily_try =
    { $number ->
        [1] Percobaan pertama
       *[other] Percobaan ke-{ $number }
    }
daily_later_try = Percobaan ulang
daily_will_be_result = Ini akan jadi hasilmu
daily_is_result = Ini hasilmu
daily_result =
    { $number ->
        [1] Skor percobaan pertamamu { $score }
       *[other] Hasilmu { $score }, dari percobaan ke-{ $number }
    }
daily_your_result = Hasilmu
daily_result_unfinished = Belum selesai
daily_first_try_rule = Percobaan pertama jadi hasilmu. Medali bisa diraih di percobaan mana pun.

daily_streak_to_start = Main hari ini tanpa bantuan untuk memulai runtunan
daily_streak_at_stake = Main sekali tanpa bantuan hari ini, biar runtunan { $days } harimu tidak putus
daily_streak = 🔥 Runtunan: { $days } hari

daily_spare_days =
    { $count ->
        [0] Tak ada hari cadangan
       *[other] ❤️ { $count } hari cadangan
    }
daily_spare_rule = Bolos sehari? Hari cadangan menjaga runtunanmu.
daily_spare_used = Hari cadangan menyelamatkan runtunanmu!
daily_spare_earned = Kamu dapat hari cadangan!
daily_spare_next = Main { $days } hari lagi untuk dapat hari cadangan.
daily_spare_full = Hari cadanganmu sudah penuh.

daily_today = Hari ini
daily_play_today = Main game hari ini
daily_best = Terbaikmu hari ini: { $score }
daily_calendar = Kalender
daily_earlier_game = Game harian yang lalu
daily_open_earlier_game = Buka
daily_earlier_month = Bulan sebelumnya
daily_later_month = Bulan berikutnya
daily_legend_kept = Main di hari itu
daily_legend_spared = Ditolong hari cadangan
daily_calendar_note = Hari mana pun bisa dimainkan demi medali. Hanya game hari ini yang menambah runtunan.

daily_monday = Sen
daily_tuesday = Sel
daily_wednesday = Rab
daily_thursday = Kam
daily_friday = Jum
daily_saturday = Sab
daily_sunday = Min

daily_month =
    { $month ->
        [1] Januari { $year }
        [2] Februari { $year }
        [3] Maret { $year }
        [4] April { $year }
        [5] Mei { $year }
        [6] Juni { $year }
        [7] Juli { $year }
        [8] Agustus { $year }
        [9] September { $year }
        [10] Oktober { $year }
        [11] November { $year }
       *[12] Desember { $year }
    }

daily_day =
    { $month ->
        [1] { $day } Januari
        [2] { $day } Februari
        [3] { $day } Maret
        [4] { $day } April
        [5] { $day } Mei
        [6] { $day } Juni
        [7] { $day } Juli
        [8] { $day } Agustus
        [9] { $day } September
        [10] { $day } Oktober
        [11] { $day } November
       *[12] { $day } Desember
    }
daily_day_score = skor { $score }
daily_day_kept = main di hari itu
daily_day_spared = ditolong hari cadangan
