sharing_share = Bagikan
sharing_send_back = Kirim balasan
sharing_copy_result = Salin hasil

sharing_link_copied = Tautan disalin.
sharing_text_copied = Teks disalin.
sharing_result_copied = Hasil disalin.
sharing_answer_copied = Tautan disalin. Kirim ke temanmu!
sharing_copy_by_hand = Salin ini untuk dibagikan:
sharing_field_label = Teks untuk disalin
sharing_save_refused = Browser menolak menyimpan file.

sharing_challenge = 🐲 Skorku { $score } di Dragon Snake. Bisa kalahkan aku?
sharing_challenge_practice = 🐲 Skorku { $score } di Dragon Snake, pakai sedikit bantuan. Bisa lebih tinggi?
sharing_challenge_level = 🐲 Bisa menang di level Dragon Snake ini?
sharing_challenge_match = 🐲 Tonton pertandinganku di Dragon Snake!

sharing_answer_won = 🐲 Aku mengalahkanmu { $own }–{ $other } di Dragon Snake. Giliranmu!
sharing_answer_lost = 🐲 Kamu mengalahkanku { $other }–{ $own } di Dragon Snake. Ini hasilku!
sharing_answer_drawn = 🐲 Skor kita sama-sama { $own } di Dragon Snake. Giliranmu!
sharing_answer_won_level = 🐲 Aku mengalahkanmu di level Dragon Snake ini. Giliranmu!
sharing_answer_level = 🐲 Aku juga menang di level Dragon Snake ini. Ini hasilku!

sharing_result_title = 🐲 Dragon Snake { $game }
sharing_result_title_with_medal = 🐲 Dragon Snake { $game } { $medal }
sharing_result_score = 🍎 Skor { $score } dalam { $steps } langkah
sharing_result_practice_score = 🍎 Skor { $score } dalam { $steps } langkah (latihan)
sharing_result_try = 🎯 { $name }
sharing_result_later_try =
    { $number ->
        [1] 🔁 { $name } (percobaan pertama: { $score })
       *[other] 🔁 { $name } (percobaan ke-{ $number }: { $score })
    }
sharing_result_streak = 🔥 Runtunan { $streak }
