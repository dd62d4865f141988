page_dismiss = Tutup
page_cancel = Batal

page_finish_title = Selesaikan game ini?
page_finish_consequence = Game berakhir di sini, dengan skor { $score }.
page_finish_confirm = Selesaikan

page_hints_title = Tampilkan petunjuk?
page_hints_confirm = Tampilkan
page_autopilot_title = Biarkan autopilot main?
page_autopilot_confirm = Serahkan
page_practice_consequence = Skormu, { $score }, tetap disimpan. Sisa game ini jadi latihan.
page_level_practice_consequence = Sisa percobaan ini jadi latihan, tanpa bintang atau tautan.

page_discard_title = Buang game ini?
page_discard_consequence = { $game } berakhir sekarang.
page_discard_score = Skornya tetap disimpan.
page_discard_practice = Ini latihan, jadi tidak masuk rekor.
page_discard_level = Bintang yang kamu punya tetap aman.
page_discard_against_rivals = Menyerah dihitung kalah.
page_discard_match = Tidak ada yang menang.
page_discard_confirm = Buang game

page_delete_level_title = Hapus level ini?
page_delete_level_consequence = “{ $title }” akan dihapus dari browser ini. Tautan yang sudah kamu bagikan tetap bisa dibuka.
page_delete_level_unknown = Level ini
page_delete_level_confirm = Hapus level

page_remove_run_title = Hapus game ini?
page_remove_run_consequence = Skor dan rekamannya akan hilang dari rekormu.
page_remove_run_confirm = Hapus game
