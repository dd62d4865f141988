editor_try = Coba
editor_share = Bagikan

editor_tools = Alat
editor_changes = Perubahan
editor_undo = Urungkan
editor_redo = Ulangi
editor_zoom = Zum
editor_zoom_in = Perbesar
editor_zoom_out = Perkecil
editor_zoom_fit = Lihat seluruh papan
editor_tooltip = { $name } ({ $keys })
editor_undo_keys = Ctrl+Z
editor_redo_keys = Ctrl+Y
editor_undo_keys_apple = ⌘Z
editor_redo_keys_apple = ⇧⌘Z

editor_drawing = Gambar
editor_can_be_shared = Kamu sudah menang, jadi level ini bisa dibagikan.
editor_must_be_won = Menangkan levelmu dulu, baru bisa dibagikan.
editor_not_saved = Belum tersimpan!

editor_mend_no_start = Pilih Ular 1, lalu gambar.
editor_mend_erase_snake = Hapus kepala salah satu ular.
editor_mend_player = Pilih kuas ular ini, lalu ganti penyetirnya.
editor_mend_no_rival = Gambar Ular 2, atau pilih tujuan lain.
editor_mend_needless_rival = Pilih tujuan itu, atau hapus kepala ular ini.
editor_mend_speed = Pilih kecepatan lain.
editor_mend_no_room = Pilih kuasnya, lalu pindahkan, putar, atau pendekkan ularnya.
editor_mend_added_snake = Hapus penghalangnya, atau pindahkan ular pertama.
editor_mend_walls = Hapus satu dinding biar ular bisa lewat.
editor_mend_no_exit = Gambar pintu keluar, atau pilih tujuan lain.
editor_mend_needless_exit = Pilih tujuan itu, atau hapus pintu keluarnya.
editor_mend_too_few_apples = Gambar apel lagi, atau kurangi targetnya.
editor_mend_twists = Ganti variasinya, atau hapus benda ini.
editor_mend_half_gate = Gambar ulang gerbangnya, atau hapus saja.
editor_mend_ownerless = Gambar satu apel lagi, atau hapus benda ini.

editor_tips = Tips
editor_tips_mouse = Mouse
editor_tips_mouse_text = Klik kanan untuk menghapus. Alt dan klik untuk mengambil kuas. Putar roda untuk zum. Tahan Spasi atau tombol tengah untuk menggeser papan.
editor_tips_touch = Jari
editor_tips_touch_text = Satu jari untuk menggambar. Dua jari untuk zum dan menggeser papan.
editor_tips_keys = Tombol
editor_keys = Panah untuk berpindah, Spasi untuk mengecat, Shift dan panah untuk menggambar, Delete untuk menghapus.

editor_symmetries = Cermin
editor_current_symmetry = Cermin: { $symmetry }
editor_no_symmetry = Cermin: Mati
editor_brushes = Kuas
editor_current_brush = Kuas: { $brush }

editor_number_less = { $name }: kurangi
editor_number_more = { $name }: tambah
editor_number_range = Ketik bilangan bulat dari { $least } sampai { $most }.

editor_facing = Hadap
editor_facing_up = Atas
editor_facing_right = Kanan
editor_facing_down = Bawah
editor_facing_left = Kiri
editor_steered_by = Disetir oleh
editor_length = Panjang

editor_level = Level
editor_title = Judul
editor_cut_off = Sebagian gambarmu ada di luar papan. Besarkan papannya biar muncul lagi.
editor_random_apples = Apel baru
editor_apples_at_once = Di papan
editor_apples_none = Tidak ada apel baru. Hanya ada apel yang kamu gambar.
editor_apples_some = Apel baru muncul sampai ada paling sedikit { $count } di papan. Apel yang kamu gambar ikut dihitung.
editor_seed = Seed
editor_seed_note = Ganti seed, dan benda baru muncul di tempat lain.
editor_step_millis = Milidetik per langkah
editor_twist_summary = { $twist }: { $summary }

editor_goals = Tujuan
editor_current_goal = Tujuan: { $goal }
editor_apples_to_eat = Target apel
editor_apples_before_exit = Makan dulu
editor_steps_to_last = Langkah

editor_as_text = Sebagai teks
editor_export_file = Ekspor file
editor_copy_text = Salin teks

editor_new_level = Level baru
editor_no_levels = Semua yang kamu gambar langsung tersimpan di sini.
editor_level_won = Sudah menang, siap dibagikan
editor_level_not_won = Belum menang
editor_open = Buka
editor_copy = Salin
editor_delete = Hapus

editor_import = Impor
editor_level_text = Teks level
editor_import_text = Impor teks
editor_import_file = Impor file
editor_text_empty = Tidak ada teks untuk diimpor. Tempel teks level, atau pilih file.
editor_file_empty = File ini kosong.
editor_file_too_large = Teks level paling besar { $kilobytes } KB.
editor_file_not_utf8 = File ini bukan teks UTF-8. Simpan ulang sebagai UTF-8, atau tempel teksnya.
editor_file_unreadable = File tidak bisa dibaca.
