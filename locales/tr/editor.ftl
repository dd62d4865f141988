editor_try = Dene
editor_share = Paylaş

editor_tools = Araç
editor_changes = Değişiklikler
editor_undo = Geri al
editor_redo = Yinele
editor_zoom = Büyüteç
editor_zoom_in = Yakınlaştır
editor_zoom_out = Uzaklaştır
editor_zoom_fit = Tüm alanı göster
editor_tooltip = { $name } ({ $keys })
editor_undo_keys = Ctrl+Z
editor_redo_keys = Ctrl+Y
editor_undo_keys_apple = ⌘Z
editor_redo_keys_apple = ⇧⌘Z

editor_drawing = Çizim
editor_can_be_shared = Bu bölümü geçtin, artık paylaşabilirsin.
editor_must_be_won = Bölümünü dene. Geçince paylaşabilirsin.
editor_not_saved = Kaydedilmedi!

editor_mend_no_start = Yılan 1’i seç ve çiz.
editor_mend_erase_snake = Yılanlardan birinin başını sil.
editor_mend_player = Bu yılanın fırçasını seç ve onu kimin yöneteceğini değiştir.
editor_mend_no_rival = Yılan 2’yi çiz ya da başka bir hedef seç.
editor_mend_needless_rival = O hedefi seç ya da bu yılanın başını sil.
editor_mend_speed = Başka bir hız seç.
editor_mend_no_room = Fırçasını seç, sonra yılanı taşı, döndür ya da kısalt.
editor_mend_added_snake = Yoldakini sil ya da ilk yılanı taşı.
editor_mend_walls = Yılan geçebilsin diye bir duvarı sil.
editor_mend_no_exit = Bir çıkış çiz ya da başka bir hedef seç.
editor_mend_needless_exit = O hedefi seç ya da çıkışı sil.
editor_mend_too_few_apples = Daha çok elma çiz ya da hedefi küçült.
editor_mend_twists = Çeşnileri değiştir ya da bunu sil.
editor_mend_half_gate = Geçidi yeniden çiz ya da sil.
editor_mend_ownerless = Bir elma daha çiz ya da bunu sil.

editor_tips = Püf noktaları
editor_tips_mouse = Fare
editor_tips_mouse_text = Sağ tuş siler. Alt ile tıklamak o karenin fırçasını alır. Tekerlek yakınlaştırır. Alanı kaydırmak için Boşluk tuşunu ya da orta tuşu basılı tut.
editor_tips_touch = Parmaklar
editor_tips_touch_text = Tek parmak çizer. İki parmak alanı yakınlaştırır ve kaydırır.
editor_tips_keys = Tuşlar
editor_keys = Oklar gezdirir, Boşluk boyar, Shift ile ok çizer, Delete siler.

editor_symmetries = Ayna
editor_current_symmetry = Ayna: { $symmetry }
editor_no_symmetry = Ayna: Kapalı
editor_brushes = Fırça
editor_current_brush = Fırça: { $brush }

editor_number_less = { $name }: azalt
editor_number_more = { $name }: artır
editor_number_range = { $least } ile { $most } arasında bir tam sayı yaz.

editor_facing = Yön
editor_facing_up = Yukarı
editor_facing_right = Sağ
editor_facing_down = Aşağı
editor_facing_left = Sol
editor_steered_by = Yöneten
editor_length = Uzunluk

editor_level = Bölüm
editor_title = Başlık
editor_cut_off = Çiziminin bir kısmı dışarıda kaldı. Geri getirmek için alanı büyüt.
editor_random_apples = Yeni elmalar
editor_apples_at_once = Alanda
editor_apples_none = Yeni elma çıkmaz. Yalnızca senin çizdiklerin olur.
editor_apples_some = Alanda en az { $count } elma olana kadar yenileri çıkar. Çizdiklerin de sayılır.
editor_seed = Tohum
editor_seed_note = Tohum değişirse yeni şeyler başka yerlerde çıkar.
editor_step_millis = Adım başına milisaniye
editor_twist_summary = { $twist }: { $summary }

editor_goals = Hedef
editor_current_goal = Hedef: { $goal }
editor_apples_to_eat = Yenecek
editor_apples_before_exit = Önce yenecek
editor_steps_to_last = Adım

editor_as_text = Metin olarak
editor_export_file = Dosyaya aktar
editor_copy_text = Metni kopyala

editor_new_level = Yeni bölüm
editor_no_levels = Çizdiğin her şey anında buraya kaydedilir.
editor_level_won = Geçildi, paylaşmaya hazır
editor_level_not_won = Henüz geçilmedi
editor_open = Aç
editor_copy = Kopyala
editor_delete = Sil

editor_import = İçe aktar
editor_level_text = Bölüm metni
editor_import_text = Metinden aktar
editor_import_file = Dosyadan aktar
editor_text_empty = Aktarılacak metin yok. Bir bölüm yapıştır ya da dosya seç.
editor_file_empty = Bu dosya boş.
editor_file_too_large = Bölüm metni en fazla { $kilobytes } KB olabilir.
editor_file_not_utf8 = Bu dosya UTF-8 metni değil. UTF-8 olarak yeniden kaydet ya da metnini yapıştır.
editor_file_unreadable = Dosya okunamadı.
