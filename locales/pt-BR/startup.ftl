language_name = Português

startup_title = Dragon Snake: o jogo da cobrinha
startup_loading = Carregando Dragon Snake…
startup_failed = Não deu para carregar o jogo. Confira sua internet ou tente um navegador mais novo.
startup_crashed = O jogo parou por causa de um erro.
startup_no_webassembly = O jogo precisa de WebAssembly. Ative esse recurso ou tente outro navegador.
startup_old_browser = Este navegador é antigo demais. Use pelo menos Chrome 111, Firefox 121, Safari ou iOS 16.2.
startup_reload = Recarregar
