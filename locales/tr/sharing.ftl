sharing_share = Paylaş
sharing_send_back = Karşılık ver
sharing_copy_result = Sonucu kopyala

sharing_link_copied = Bağlantı kopyalandı.
sharing_text_copied = Metin kopyalandı.
sharing_result_copied = Sonuç kopyalandı.
sharing_answer_copied = Bağlantı kopyalandı. Arkadaşına gönder!
sharing_copy_by_hand = Paylaşmak için bunu kopyala:
sharing_field_label = Kopyalanacak metin
sharing_save_refused = Tarayıcı dosyayı kaydetmeye izin vermedi.

sharing_challenge = 🐲 Dragon Snake’te { $score } puan yaptım. Beni geçebilir misin?
sharing_challenge_practice = 🐲 Dragon Snake’te biraz yardımla { $score } puan yaptım. Geçebilir misin?
sharing_challenge_level = 🐲 Dragon Snake’in bu bölümünü geçebilir misin?
sharing_challenge_match = 🐲 Dragon Snake maçımı izle!

sharing_answer_won = 🐲 Dragon Snake’te seni { $own }–{ $other } yendim. Sıra sende!
sharing_answer_lost = 🐲 Dragon Snake’te beni { $other }–{ $own } yendin. İşte benim denemem!
sharing_answer_drawn = 🐲 Dragon Snake’te ikimiz de { $own } puan yaptık. Sıra sende!
sharing_answer_won_level = 🐲 Dragon Snake’in bu bölümünde seni yendim. Sıra sende!
sharing_answer_level = 🐲 Dragon Snake’in bu bölümünü ben de geçtim. İşte benim denemem!

sharing_result_title = 🐲 Dragon Snake { $game }
sharing_result_title_with_medal = 🐲 Dragon Snake { $game } { $medal }
sharing_result_score = 🍎 { $steps } adımda { $score } puan
sharing_result_practice_score = 🍎 { $steps } adımda { $score } puan (antrenman)
sharing_result_try = 🎯 { $name }
sharing_result_later_try =
    { $number ->
        [1] 🔁 { $name } (ilk deneme: { $score })
       *[other] 🔁 { $name } ({ $number }. deneme: { $score })
    }
sharing_result_streak = 🔥 Seri { $streak }
