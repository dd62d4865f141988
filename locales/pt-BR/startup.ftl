language_name = Português

startup_title = Dragon Snake: o jogo da cobrinha
startup_loading = Carregando Dragon Snake…
startup_failed = Não deu para carregar o jogo. Confira sua internet ou tente um navegador mais novo.
startup_crashed = O jogo parou por causa de um erro.
startup_no_webassembly = O jogo precisa de WebAssembly. Ative esse recurso ou tente outro navegador.
startup_old_browser = Este navegador é antigo demais para o jogo. Use o Chrome 111, o Firefox 121, o Safari ou iOS 16.2, ou uma versão mais nova.
startup_reload = Recarregar
