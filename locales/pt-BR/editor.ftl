editor_try = Testar
editor_share = Compartilhar

editor_tools = Ferramenta
editor_changes = Mudanças
editor_undo = Desfazer
editor_redo = Refazer
editor_zoom = Zoom
editor_zoom_in = Aproximar
editor_zoom_out = Afastar
editor_zoom_fit = Ver o tabuleiro todo
editor_tooltip = { $name } ({ $keys })
editor_undo_keys = Ctrl+Z
editor_redo_keys = Ctrl+Y
editor_undo_keys_apple = ⌘Z
editor_redo_keys_apple = ⇧⌘Z

editor_drawing = Desenho
editor_can_be_shared = Você venceu a fase e já pode compartilhar.
editor_must_be_won = Teste sua fase. Vença para compartilhar.
editor_not_saved = Não foi salva!

editor_mend_no_start = Escolha a Cobra 1 e desenhe.
editor_mend_erase_snake = Apague a cabeça de uma cobra.
editor_mend_player = Escolha o pincel desta cobra e troque quem guia.
editor_mend_no_rival = Desenhe a Cobra 2 ou escolha outro objetivo.
editor_mend_needless_rival = Escolha esse objetivo ou apague a cabeça desta cobra.
editor_mend_speed = Escolha outra velocidade.
editor_mend_no_room = Escolha o pincel dela e mova, vire ou encurte a cobra.
editor_mend_added_snake = Apague o que está no caminho ou mova a primeira cobra.
editor_mend_walls = Apague uma parede para a cobra passar.
editor_mend_no_exit = Desenhe uma saída ou escolha outro objetivo.
editor_mend_needless_exit = Escolha esse objetivo ou apague a saída.
editor_mend_too_few_apples = Desenhe mais maçãs ou peça menos.
editor_mend_twists = Mude as variações ou apague a peça.
editor_mend_half_gate = Desenhe o portão de novo ou apague o que sobrou.
editor_mend_ownerless = Desenhe outra maçã ou apague a peça.

editor_tips = Dicas
editor_tips_mouse = Mouse
editor_tips_mouse_text = O botão direito apaga. Alt com um clique pega um pincel. A rodinha dá zoom. Segure Espaço ou o botão do meio para mover o tabuleiro.
editor_tips_touch = Dedos
editor_tips_touch_text = Um dedo desenha. Dois dedos dão zoom e movem o tabuleiro.
editor_tips_keys = Teclas
editor_keys = As setas movem, Espaço pinta, Shift com uma seta desenha e Delete apaga.

editor_symmetries = Espelho
editor_current_symmetry = Espelho: { $symmetry }
editor_no_symmetry = Espelho: não
editor_brushes = Pincel
editor_current_brush = Pincel: { $brush }

editor_number_less = { $name }: menos
editor_number_more = { $name }: mais
editor_number_range = Digite um número inteiro de { $least } a { $most }.

editor_facing = Direção
editor_facing_up = Cima
editor_facing_right = Direita
editor_facing_down = Baixo
editor_facing_left = Esquerda
editor_steered_by = Quem guia
editor_length = Tamanho

editor_level = Fase
editor_title = Título
editor_cut_off = Parte do seu desenho ficou fora do tabuleiro. Aumente o tabuleiro para ela voltar.
editor_random_apples = Maçãs novas
editor_apples_at_once = No tabuleiro
editor_apples_none = Não aparecem maçãs novas. Só valem as que você desenhar.
editor_apples_some = Aparecem maçãs novas até ter pelo menos { $count } no tabuleiro. As que você desenhar também contam.
editor_seed = Semente
editor_seed_note = Com outra semente, as coisas novas aparecem em outros lugares.
editor_step_millis = Milissegundos por passo
editor_twist_summary = { $twist }: { $summary }

editor_goals = Objetivo
editor_current_goal = Objetivo: { $goal }
editor_apples_to_eat = Para comer
editor_apples_before_exit = Comer antes
editor_steps_to_last = Passos

editor_as_text = Como texto
editor_export_file = Exportar arquivo
editor_copy_text = Copiar o texto

editor_new_level = Nova fase
editor_no_levels = Tudo o que você desenhar fica salvo aqui.
editor_level_won = Vencida e pronta para compartilhar
editor_level_not_won = Falta vencer
editor_open = Abrir
editor_copy = Copiar
editor_delete = Excluir

editor_import = Importar
editor_level_text = Texto de uma fase
editor_import_text = Importar o texto
editor_import_file = Importar arquivo
editor_text_empty = Não tem texto para importar. Cole uma fase ou escolha um arquivo.
editor_file_empty = Este arquivo está vazio.
editor_file_too_large = O texto de uma fase tem no máximo { $kilobytes } KB.
editor_file_not_utf8 = Este arquivo não é texto UTF-8. Salve de novo como UTF-8 ou cole o texto dele.
editor_file_unreadable = Não deu para ler o arquivo.
