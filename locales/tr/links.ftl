link_bad_value = Bağlantıdaki “{ $name }” değeri “{ $value }” olamaz. Olabilecekler: { $accepts }.
link_quest_has_own_rules = Macera bölümlerinin kendi kuralları var, bu yüzden bağlantıdakiler kullanılmadı.
link_daily_has_own_rules = Günün oyunu herkes için aynı, bu yüzden bağlantıdaki diğer kurallar kullanılmadı.
link_seats_need_versus = Oyuncular, rakipler ve zorluk yalnızca mode=versus içindir, bu yüzden kullanılmadı.
link_plain_seats_instead = { $cause } Onun yerine bir oyuncu ve bir rakip var.
link_plain_mode_instead = { $cause } Onun yerine sade { $mode } modu açıldı.

link_accepts_range = { $least }–{ $most }
link_accepts_level = 1 ile { $last } arasında bir bölüm
link_accepts_date = YYYY-AA-GG biçiminde bir tarih ya da today
link_accepts_seed = 0 ile { $most } arasında bir tam sayı
link_accepts_size = SÜTUNxSATIR, her biri 5–64
link_accepts_speed = 30–1000 (adım başına ms), { $names }
link_accepts_twists = none ya da şunlardan bir liste: { $names }
