page_dismiss = Kapat
page_cancel = Vazgeç

page_finish_title = Bu oyun bitsin mi?
page_finish_consequence = Oyun burada { $score } puanla biter.
page_finish_confirm = Oyunu bitir

page_hints_title = İpuçları gösterilsin mi?
page_hints_confirm = İpuçlarını göster
page_autopilot_title = Otopilot oynasın mı?
page_autopilot_confirm = Devret
page_practice_consequence = { $score } puanın saklanır. Oyunun kalanı antrenman olur.
page_level_practice_consequence = Bu denemenin kalanı antrenman olur, yıldız ya da bağlantı kazandırmaz.

page_discard_title = Bu oyun bırakılsın mı?
page_discard_consequence = “{ $game }” burada biter.
page_discard_score = Puanı saklanır.
page_discard_practice = Antrenman olduğu için rekor sayılmaz.
page_discard_level = Yıldızların sende kalır.
page_discard_against_rivals = Pes etmek yenilgi sayılır.
page_discard_match = Kimse kazanmaz.
page_discard_confirm = Oyunu bırak

page_delete_level_title = Bu bölüm silinsin mi?
page_delete_level_consequence = “{ $title }” bu tarayıcıdan silinir. Paylaştığın bağlantılar çalışmaya devam eder.
page_delete_level_unknown = Bölüm
page_delete_level_confirm = Bölümü sil

page_remove_run_title = Bu oyun kaldırılsın mı?
page_remove_run_consequence = Puanı ve tekrarı rekorlarından silinir.
page_remove_run_confirm = Oyunu kaldır
