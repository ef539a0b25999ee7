# Brazilian Portuguese. It is model-written, and no native speaker has checked it.
#
# the 24 game = o jogo do 24
# make 24 = fazer 24
# hand = mão
# card = carta
# deal = dar as cartas
# game = jogo
# round = rodada
# match = partida
# race = corrida
# quiz = quiz
# knockout = mata-mata
# duel = duelo
# challenge = desafio
# sprint = sprint
# practice = treino
# daily = mão do dia; everyone's daily = mão do dia global
# streak = sequência
# hint = dica
# give up = desistir
# privately = em segredo, because “no privado” means by direct message
# keypad = teclado
# lobby = sala
# host = quem organiza
# team = equipe
# leaderboard = ranking
# season = temporada
# rating = rating
# record = estatísticas; personal best = recorde
# pattern = técnica, because padrão means default
# lesson = aula; term = semestre; pupil = estudante
# server = servidor
# channel = canal
# thread = tópico
# role = cargo
# moderator = moderador
# form of address = você, and no adjective or article that gives a player a gender
#
# CLDR counts 0 as `one`, but people say “0 pontos”, so a count that can be zero has a `[0]` form.

language-name = Português (Brasil)

## Words

name-any = Qualquer
name-easy = Fácil
name-medium = Média
name-hard = Difícil
name-expert = Expert
name-race = Corrida: vence quem acertar primeiro
name-quiz = Quiz: todo mundo responde em segredo
name-knockout = Mata-mata: não resolveu, está fora
name-classroom = Sala de aula
name-classic = Clássico
name-weekly = Toda semana
name-monthly = Todo mês
name-manual = Só com /admin season
name-monday = Segunda-feira
name-tuesday = Terça-feira
name-wednesday = Quarta-feira
name-thursday = Quinta-feira
name-friday = Sexta-feira
name-saturday = Sábado
name-sunday = Domingo
name-a4 = A4
name-letter = Carta
name-points = Pontos
name-wins = Vitórias
name-fastest = Melhor tempo
name-streak = Sequência diária
name-rating = Rating de duelo
name-daily = Tempos da mão de hoje
name-sprint = Melhor sprint
name-3x8 = 3 × 8
name-4x6 = 4 × 6
name-2x12 = 2 × 12
name-product = Multiplicar e somar ou subtrair o que sobra
name-sum = Somar e subtrair
name-quotient = Dividir no final
name-fractions = Frações
name-today = Hoje
name-week = Esta semana
name-season = Esta temporada
name-all = Desde sempre
name-view = Ver canal
name-send = Enviar mensagens
name-threads = Enviar mensagens em tópicos
name-embed = Inserir links
name-attach = Anexar arquivos
name-react = Adicionar reações
name-history = Ver histórico de mensagens
name-connect = Conectar
name-manage = Gerenciar mensagens

word-comma = {", "}
word-decimal-mark = {","}
word-date = { $day }/{ $month }/{ $year }
word-labelled = { $label }: { $value }
word-more = e mais { $count }
word-nobody = Ex-participante
word-points = { $count } { $count ->
        [0] pontos
        [one] ponto
       *[other] pontos
    }
word-wins = { $count } { $count ->
        [0] vitórias
        [one] vitória
       *[other] vitórias
    }
word-days = { $count } { $count ->
        [0] dias
        [one] dia
       *[other] dias
    }
word-hands = { $count } { $count ->
        [0] mãos
        [one] mão
       *[other] mãos
    }
word-players = { $count } { $count ->
        [0] participantes
        [one] participante
       *[other] participantes
    }
word-hints = { $count } { $count ->
        [0] dicas
        [one] dica
       *[other] dicas
    }
word-percent = { $percent }%
word-round = Rodada { $number }
word-hand = Mão { $number }
word-season = Temporada { $number }
time-seconds = { $seconds } s
time-whole-minutes = { $minutes } min
time-minutes = { $minutes } min { $seconds } s
time-hours = { $hours } h { $minutes } min

## Buttons and the form

button-answer = Responder
button-keypad = Teclado
button-undo = Desfazer
button-start-over = Recomeçar
button-deal = Dar cartas
button-start = Começar
button-skip = Pular
button-new-sprint = Novo sprint
button-challenge = Desafiar
button-take-challenge = Aceitar desafio
button-take-back = Anular
button-join = Entrar
button-leave = Sair
button-reveal = Revelar
button-pause = Pausar
button-go-on = Continuar
button-report = Relatório
button-replay = Refazer difíceis
button-hint = Dica
button-claim = Sem solução
button-give-up = Desistir
button-resume = Continuar jogando
button-next-hand = Próxima mão
button-another-way = Outro jeito
button-drill = Treinar: { $pattern }
button-rematch = Revanche
button-accept = Aceitar
button-decline = Recusar
button-previous = Anterior
button-next = Próxima
button-share = Compartilhar
button-daily = Jogar agora
button-cancel = Cancelar
button-season = Nova temporada
button-try-again = Tentar novamente
button-void = Anular rodada
button-clear = Zerar resultados
button-export = Exportar dados
button-delete = Excluir dados
button-delete-confirm = Excluir de vez
button-all-settings = Ver configurações
button-whole-server = Servidor todo
button-reset = Redefinir
button-on = Sim
button-off = Não
button-more = Mais opções
button-no-role = Sem cargo
button-inherit = Seguir servidor
button-default = Usar padrão
button-switch-off = Desativar
menu-board = Escolha um ranking
menu-period = Escolha um período
menu-rule = Mudar uma regra
menu-setting = Mudar uma configuração do servidor
menu-channel = Ver as regras de outro canal
menu-remove = Para quem organiza: remover ou readmitir alguém
form-title = Faça { $target } com { $hand }
form-label = Sua resposta
form-placeholder = Cada carta uma vez, com + - * / e parênteses
form-range = De { $min } a { $max }
keypad-how = Toque em uma carta, um sinal e outra carta.
keypad-zero = ⚠️ Não dá para dividir por zero.
keypad-card-first = Toque primeiro em uma carta.
keypad-won = 🏆 **{ $name }** venceu esta mão.
keypad-over = Esta mão já acabou.
keypad-solved = ✅ Você já resolveu esta mão.
keypad-waiting = ✅ Você já resolveu esta mão. Ainda tem gente jogando, e ela termina { $when }.
keypad-finish = Ainda dá para terminar, sem valer pontos.
keypad-last-call-cancel = Nem começou? Toque em uma tecla para ter mais tempo.

## A deal

deal-heading = Faça { $target } com { $hand }
deal-picture = Cartas de baralho: { $hand }
deal-match = Mão { $hand } de { $hands }
deal-quiz = Quiz: mão { $hand } de { $hands }
deal-knockout = Mata-mata: mão { $hand }
deal-duel = Duelo: { $first } contra { $second }, mão { $hand }
deal-unranked = Não vale pontos
deal-ends = ⏱️ Termina { $when }
deal-last-call = ⏳ **Última chamada!** Termina { $when }
deal-last-call-cancel = Nem começou? Aperte **Teclado** para ter mais tempo.
deal-last-call-final = ⏳ **Última chamada!** O jogo acaba { $when }
deal-answered = ✍️ { $count } { $count ->
        [0] pessoas responderam
        [one] pessoa já respondeu
       *[other] pessoas já responderam
    }
deal-answered-of = ✍️ Respostas: { $answered } de { $players }
deal-rule = Use cada carta uma vez, com + − × ÷.
deal-type = Digite a resposta aqui ou aperte Teclado.
deal-use-button =
    Use Teclado, Responder ou /answer:
    não consigo ler mensagens no chat.
deal-privately =
    Responda em segredo: Teclado ou Responder.
    Todo acerto vale pontos.
deal-or-out =
    Responda em segredo: Teclado ou Responder.
    Quem não resolver a tempo está fora.
deal-visiting =
    Aperte Teclado ou Responder, ou use /answer.
    Não vejo as mensagens deste chat.
deal-powers = Também valem potências e fatoriais.
deal-hints = Com dica, você ganha menos pontos.
deal-off-the-boards = Os pontos valem na partida, mas não no ranking.
deal-claims =
    Esta mão pode não ter solução.
    Dizer isso e errar custa { $points } pontos.
deal-lacking = Faltam permissões para mim aqui ({ $permissions }), então { $without ->
        [picture] não mostro a imagem
        [reactions] não marco as respostas digitadas
       *[both] não mostro a imagem nem marco as respostas digitadas
    }.

## Verdicts and hints

verdict-right = ✅ Acertou!
verdict-right-quiz =
    ✅ Acertou!
    As respostas aparecem no fim da mão.
verdict-for-fun =
    ✅ Acertou!
    Como você está fora, não vale pontos.
verdict-behind = Você ficou a { $margin } do primeiro lugar.
verdict-beaten =
    ✅ Acertou, mas tarde demais para pontuar.
    🏆 **{ $name }** chegou { $margin } antes.
verdict-delayed =
    ✅ Acertou, mas a resposta demorou a chegar.
    🏆 **{ $name }** venceu esta mão.
verdict-late = ✅ Acertou, mas a mão já tinha acabado.
verdict-late-typed = **{ $name }**, você acertou, mas a mão já tinha acabado.
verdict-claim-wrong = ❌ Esta mão tem solução, sim. Você está fora da rodada{ $points ->
        [0] {""}
        [one] {" "}e perde { $points } ponto
       *[other] {" "}e perde { $points } pontos
    }.
verdict-chat = Isso não parece uma resposta. Use cada carta uma vez, com + − × ÷ e parênteses.
verdict-aloud = Aqui, resposta no chat não conta. Aperte **Teclado** ou **Responder** e mande a sua em segredo.
verdict-removed = { $name }, apaguei sua mensagem porque ela entregava a resposta. Se você está jogando, mande por **Teclado** ou **Responder** para pontuar.
verdict-steps = Mande todos os passos em uma só mensagem, separados por vírgulas, ou aperte **Teclado**.
verdict-hint-button = Quer uma dica? Aperte **Dica**, abaixo das cartas. Só você vai ver.
verdict-give-up-button = Para pular esta mão, aperte **Desistir**, abaixo das cartas.
verdict-skip-button = Para trocar de mão, aperte **Pular**, abaixo do teclado.

mistake-value = Isso dá { $value }, não { $target }.
mistake-reading = Entendi { $reading }, que dá { $value }, não { $target }.
mistake-left-out = Faltou usar { $count ->
        [one] um { $cards }
       *[other] estas cartas: { $cards }
    }.
mistake-overused = Você usou o { $card } { $used ->
        [2] duas vezes
        [3] três vezes
        [4] quatro vezes
       *[other] { $used } vezes
    }, mas a mão só tem { $dealt ->
        [1] um
        [2] dois
        [3] três
       *[other] { $dealt }
    }.
mistake-not-dealt = Não tem nenhum { $number } nesta mão.
mistake-reused = Você fez { $number } uma vez, mas usou duas.
mistake-false-step = { $step } dá { $value }, não { $claimed }.
mistake-zero = Essa conta divide por zero.
mistake-power = Neste jogo não vale potência.
mistake-factorial = Neste jogo não vale fatorial.
mistake-decimal = Não vale formar decimais nem números mistos com as cartas: use cada uma como ela é, sem arredondar as frações.
mistake-floor = Aqui a divisão é exata: não vale arredondar para baixo com //.
mistake-operation = Essa operação não existe neste jogo.
mistake-inexact = A raiz precisa ser exata, e o fatorial pede um inteiro de 0 para cima.
mistake-unreadable = Não entendi: parece que falta um número ou um sinal.
mistake-too-large = Os números dessa conta ficam grandes demais para mim.
mistake-too-deep = Tem parênteses demais, um dentro do outro.
mistake-too-long = Ficou longo demais. Mande só a resposta.
mistake-guesses = Uma resposta de cada vez, por favor.

hint-last = Tente terminar com { $step }.
hint-first = Comece com { $step }.
hint-worth = Agora esta mão vale { $points } pontos para você.
hint-delay = As dicas somam { $time } ao seu tempo.
hint-more = Peça outra dica para ver o primeiro passo.

## Results

result-win = 🏆 **{ $name }** venceu em { $time }
result-claim = 🏆 **{ $name }** disse “Sem solução” em { $time } e acertou
result-points = +{ $points } { $points ->
        [0] pontos
        [one] ponto
       *[other] pontos
    }
result-capped = { $points } deles { $points ->
        [one] passa do limite de hoje e fica
       *[other] passam do limite de hoje e ficam
    } fora do ranking
result-solo-capped = { $points } deles { $points ->
        [one] passa do limite de hoje para mãos sem rivais e fica
       *[other] passam do limite de hoje para mãos sem rivais e ficam
    } fora do ranking
result-close = 🥈 **{ $name }** chegou { $margin } depois
result-behind = **{ $name }** chegou { $margin } depois
result-repeat = Resposta idêntica a uma anterior só tem 1 s de tolerância.
result-penalty = Disseram “Sem solução” e erraram: { $names }
result-timeout = ⏰ Acabou o tempo!
result-given-up = 🏳️ Esta mão foi pulada.
result-unsolved = 🏳️ Ninguém resolveu esta.
result-withdrawn = 🙊 Teve spoiler de { $names }, então esta mão será trocada.
result-spoiled = 🙊 Teve spoiler nesta mão: postaram uma resposta no canal.
result-spoiled-by = 🙊 Teve spoiler da plateia: { $names }.
result-quiz = 📝 { $right } de { $players } { $right ->
        [0] acertaram
        [one] acertou
       *[other] acertaram
    }:
result-no-solution = Sem solução
result-solution = Uma solução: { $solution }
result-another = Outro jeito: { $solution }
result-impossible = Esta mão não tem solução.
result-concealed = Esta mão também está em jogo em outro lugar, então não mostro a solução.
result-count = { $count } { $count ->
        [0] soluções
        [one] solução
       *[other] soluções
    }
result-score = Placar: { $scores }
result-hands = Mãos ganhas: { $scores }
result-next = Próxima mão { $when }.
result-paused = ⏸️ Em pausa, esperando quem organiza, por até uma hora.
result-out = 💥 Fora: { $names }
result-outage = ⚠️ Fiquei fora do ar durante parte desta mão. Desculpe!
result-outage-nobody-out = ⚠️ Fiquei fora do ar durante parte desta mão, então ela não elimina ninguém. Desculpe!
result-nobody-out = Ninguém caiu nesta mão.
result-left = { $count ->
        [one] Resta
       *[other] Restam
    } { $count }: { $names }
result-left-count = Ainda no jogo: { $players }

finale-match = 🏁 **Fim de partida**
finale-last-standing = 👑 **Só { $name } ficou de pé**
finale-average = média de { $points }
finale-best = Destaques:
finale-idle = 💤 **Duas mãos sem ninguém tentar: fim de jogo**
finale-stopped = ⏹️ **O jogo foi encerrado**
finale-broken = ⚠️ **O jogo acabou mais cedo: as cartas foram apagadas ou não puderam ser mostradas**
finale-no-score = Ninguém pontuou.
finale-duel = ⚔️ **{ $winner }** venceu o duelo contra **{ $loser }**!
finale-forfeit = ⚔️ **{ $loser }** abandonou, e **{ $winner }** venceu o duelo!
finale-draw = Ninguém venceu o duelo, e os ratings não mudam.
finale-unplayed = Nenhuma mão foi mostrada, então os ratings não mudam.
finale-disturbed = O duelo parou antes de alguém vencer duas mãos, então os ratings não mudam.
finale-outage = Fiquei fora do ar durante o duelo e alguém não respondeu mais, então os ratings não mudam.
finale-too-often = Essa dupla já fez { $count } duelos valendo rating hoje, então este não conta.
finale-ratings =
    { $winner } { $high } (+{ $moved })
    { $loser } { $low } (−{ $moved })
finale-season = 🏁 **Fim da temporada { $number }**
finale-next-season = A temporada { $number } começa agora.
crown-given = 👑 { $role } vai para **{ $names }**
crown-passed-over = O cargo não vai para { $names }, que { $count ->
        [one] saiu
       *[other] saíram
    } do servidor.
crown-unclaimed = 👑 Quem liderou a temporada { $season } já saiu do servidor, então { $role } não muda de dono.
crown-failed = ⚠️ Não consegui dar o cargo de campeão da temporada { $season }, e não o tirei de ninguém.
    {"**"}Para admins:** { $reason }
crown-partly = ⚠️ Não consegui dar o cargo a todo mundo que empatou.
    {"**"}Para admins:** { $reason }
crown-unreturned = ⚠️ Não consegui tirar o cargo de quem venceu antes.
    {"**"}Para admins:** { $reason }
crown-again = Estou tentando de novo e aviso o resultado.
crown-reason-given = Venceu a temporada { $season } do jogo do 24
crown-reason-earlier = Venceu uma temporada do jogo do 24
crown-reason-taken = Não tem mais o título do jogo do 24

## Lobbies, and a host's report

lobby-race = Corrida de { $hands }
lobby-quiz = Quiz de { $hands }
lobby-knockout = Mata-mata de até { $hands }
lobby-teams = { $count } equipes
lobby-rule-knockout = Quem não resolver uma mão está fora.
lobby-rule-teams = A pontuação da equipe é a média dos integrantes.
lobby-players = Participantes ({ $count }) { $names }
lobby-waits =
    Quem organiza ou modera deve apertar Começar.
    Senão, a sala fecha { $when }.
lobby-starts = ⏱️ Começa { $when }
lobby-first-hand = 🚦 Preparem-se! Primeira mão { $when }.
lobby-closed = A sala fechou sem partida.
lobby-late = Você entrou. Jogue a partir da mão que está na mesa.
lobby-listed = A partida já está no canal. Só você vê as mãos dela:
    { $hands }
lobby-no-lesson = Isto é uma corrida, que não entra no relatório do semestre. Para uma aula, acrescente `mode:quiz`.
lobby-will-pause = ⏸️ **{ $name }** vai pausar depois desta mão.
lobby-paused = ⏸️ **{ $name }** pausou a partida, por até uma hora.
lobby-goes-on = ▶️ A partida continua depois desta mão.
lobby-team = { $number ->
        [1] 🔴 Equipe vermelha
        [2] 🔵 Equipe azul
        [3] 🟢 Equipe verde
       *[4] 🟡 Equipe amarela
    }
report-title =
    ## Relatório
    { $count } { $count ->
        [one] participante
       *[other] participantes
    } · { $hands } · { $percent }% das mãos resolvidas
report-hardest = Mãos mais difíceis
report-hand = Mão { $number } ({ $cards }): { $solved } de { $players }
report-help = Podem precisar de ajuda
report-silent = Sem nenhuma resposta
report-file = Os arquivos trazem todas as mãos de cada participante.
report-concealed = Uma destas mãos está em jogo, então as respostas dela ficaram de fora. Peça de novo quando ela acabar.
report-workbook = Aqui está o mesmo relatório para Excel e outras planilhas.
term-title = ## Relatório do semestre
term-lessons = { $count } { $count ->
        [one] aula
       *[other] aulas
    }
term-pupils = { $count } { $count ->
        [one] estudante
       *[other] estudantes
    }
term-solved = { $share } das mãos resolvidas
term-by-lesson = Últimas aulas
term-by-pattern = Técnicas, da mais fraca à mais forte
term-other-hands = Outras mãos
term-improved = Melhoraram
term-slipping = Em queda
term-each = Cada estudante nas últimas aulas
term-file = A dificuldade varia de aula para aula, então veja as tendências só como um indício.
    Os arquivos trazem os detalhes por estudante, aula e técnica.
term-workbook = Esta planilha mostra a porcentagem que cada estudante resolveu, por aula e por técnica.
sheet-report = Relatório
sheet-by-lesson = Por aula
sheet-by-pattern = Por técnica
column-name = Nome
column-id = ID do Discord
column-team = Equipe
column-hand = Mão
column-cards = Cartas
column-result = Resultado
column-answer = Resposta
column-tries = Tentativas
column-seconds = Segundos
column-hints = Dicas
column-points = Pontos
column-date = Data
column-level = Dificuldade
column-hands = Mãos
column-solved = Resolvidas
column-share = % resolvidas
column-trend = Tendência
cell-right = acertou
cell-wrong = errou
cell-out = fora
cell-no-answer = não respondeu
worksheet-title = Faça { $target }
worksheet-rule = Faça { $target } com cada mão. Use cada carta uma vez, com + − × ÷ e parênteses.
worksheet-name = Nome
worksheet-date = Data
worksheet-example = Exemplo com { $hand }:  { $steps }
worksheet-example-whole = Em uma linha:  { $answer }
worksheet-fractions = usa frações
worksheet-others = { $count ->
        [0] solução única
        [one] mais 1 solução
       *[other] mais { $count } soluções
    }
# These two are not translated. They name the font that suits this language, and the Debian package that has it.
worksheet-font = Noto Sans
worksheet-font-package = fonts-noto-core
worksheet-answers = Gabarito
worksheet-footer = make24 · seed { $seed }
worksheet-ready = Aqui está uma folha com { $hands } para imprimir ou postar. Ela não traz as respostas.
worksheet-again = As mesmas opções com `seed:{ $seed }` geram a mesma folha, menos as mãos que estiverem em jogo.
worksheet-key = Aqui está o gabarito, só para você.
worksheet-in-english = A folha saiu em inglês porque não há fonte instalada para o seu idioma. `make24 doctor` indica o pacote.
worksheet-without-title = Seu título ficou de fora porque não consigo imprimir alguns caracteres dele.
worksheet-saved = Salvei { $hands } em { $file }.
worksheet-key-saved = Salvei o gabarito em { $file }.
worksheet-seed = A seed é { $seed }.
worksheet-same-file = O gabarito precisa de um arquivo próprio, mas você indicou { $file } para os dois.
worksheet-in-the-way = { $file } já existe e não é um PDF, então não mexi nele.

## Duels, stopping and giving up

duel-challenge = ⚔️ { $opponent }, **{ $challenger }** desafiou você para um duelo: vence quem levar { $wins } mãos. O desafio expira { $when }.
duel-open = ⚔️ **{ $challenger }** topa duelar com qualquer pessoa: vence quem levar { $wins } mãos. O desafio expira { $when }.
duel-open-lapsed = O desafio de **{ $challenger }** não está mais de pé.
duel-accepted = ⚔️ **{ $opponent }** aceitou o desafio de **{ $challenger }**. Vence quem levar { $wins } mãos. Preparem-se!
duel-declined = **{ $opponent }** recusou o desafio de **{ $challenger }**.
duel-lapsed = O desafio de **{ $challenger }** para **{ $opponent }** não está mais de pé.
stop-done = Encerrando o jogo.
stop-after-hand = O jogo acaba { $when }, depois desta mão.
stop-forfeit = Você abandonou o duelo.
stop-vote = Anotado. A rodada acaba quando mais { $count ->
        [one] uma pessoa desistir
       *[other] { $count } pessoas desistirem
    }. Até lá, você ainda pode responder.
stop-vote-last = Anotado. Você ainda pode responder até a mão acabar.

## The daily

daily-title = Mão do dia { $date }
daily-title-everyone = Mão do dia global: { $date }
daily-invitation =
    Uma mão, contra o relógio.
    O tempo só corre depois de apertar **Começar**.
daily-open =
    ⏱️ Você começou { $started }
    O dia termina { $ends }
daily-tries = Errar não custa nada.
daily-hint = Cada dica soma um minuto e reduz seus pontos.
daily-hint-everyone = Cada dica soma um minuto.
daily-solved =
    ✅ Você resolveu em { $time }
    { $answer }
daily-given-up = 🏳️ Desta vez você desistiu.
daily-rank = { $rank }º lugar hoje
daily-streak = 🔥 Sequência: { $days }
daily-next = A próxima mão sai { $when }.
daily-shared = 🃏 **{ $name }** resolveu a { $whose ->
        [everyone] mão do dia global de
       *[server] mão do dia
    } { $date } em { $time }
daily-shared-given-up = 🃏 A { $whose ->
        [everyone] mão do dia global de
       *[server] mão do dia
    } { $date } derrotou **{ $name }**
daily-announce =
    🃏 **Saiu a mão do dia { $date }.**
    O tempo só corre quando você começar.
daily-server-streak = 🔥 Sequência do servidor: { $days }
daily-solution =
    A mão de ontem era { $hand }:
    { $solution }
daily-yesterday = Melhores tempos de ontem:
daily-yesterday-count = { $count } { $count ->
        [one] pessoa resolveu
       *[other] pessoas resolveram
    } a mão de ontem.
daily-yesterday-none = Ninguém resolveu a mão de ontem.
daily-aloud = **{ $name }**, a mão do dia se responde em segredo, para ninguém tomar spoiler. Por favor, apague sua mensagem e responda pelo botão abaixo.

## Solo play

sprint-title = ## 🏃 Sprint
sprint-rules =
    Resolva o máximo de mãos que conseguir.
    Você tem { $start } s. A dificuldade aumenta.
    Acertar soma { $bonus } s, e pular tira { $cost } s.
    Um sprint dura no máximo dez minutos.
sprint-own-range = Só sprints com cartas de 1 a 13 entram no ranking.
sprint-score = Resolvidas: **{ $count }**
sprint-move-solved = ✅ Acertou! +{ $seconds } s
sprint-move-at-limit = ✅ Acertou! O relógio já está no máximo.
sprint-move-skipped = ⏭️ Pulou. −{ $seconds } s
sprint-over = ## 🏁 Você resolveu { $hands }
sprint-outage = ⚠️ Fiquei fora do ar por uns { $seconds } s neste sprint, então você teve menos tempo. Desculpe!
sprint-record = 🎉 Novo recorde pessoal!
sprint-best = Seu recorde: { $hands }
sprint-skipped = **Não resolvidas**
sprint-concealed = está em jogo em outro lugar
sprint-not-ranked = Desafios não entram no ranking.
sprint-challenge =
    🏃 **{ $name }** resolveu { $hands } em um sprint.
    E você? Uma só tentativa, com as mesmas mãos.
practice-range = Suas cartas no modo solo: de { $min } a { $max }
practice-drill = Técnica da vez: { $pattern }
practice-unfinished = Esta mão fica aqui até você resolver ou desistir.
practice-return = Você já tropeçou nesta antes. Não vale rating.
practice-repeat = Acabaram as mãos novas, então esta não vale rating.
practice-solved = ✅ Você resolveu { $hand } em { $time }
practice-pattern = Técnica: { $pattern }
practice-missed = 🏳️ Você desistiu da mão { $hand }
practice-rating = Rating de treino: **{ $rating }**
practice-provisional = Rating de treino: **{ $rating }** (provisório)
practice-unrated = Seu rating não muda.
practice-comes-back = Esta mão volta { $when }.
practice-halved = Com dica, contou como meio acerto.
practice-given-a-step = Mostrei um passo, então contou como não resolvida.
coach-check-cost = **Dica** confere seus passos, mas a mão vale metade
    e seu rating pode cair mesmo se você resolver.
coach-nothing-to-check = Ainda não há passos para conferir: esta dica é de graça.
coach-on-track = 👍 Daqui ainda dá para chegar a 24.
coach-undo = Assim não dá mais para chegar a 24. Desfaça { $count ->
        [one] o último passo
       *[other] { $count } passos
    }.
coach-undone = ↩️ Desfiz { $count ->
        [one] o último passo
       *[other] { $count } passos
    }.
coach-step = Próximo passo: { $step }
coach-again = Aperte **Dica** de novo para ver o próximo passo.
coach-again-rated =
    Aperte **Dica** de novo para ver o próximo passo.
    Aí a mão conta como não resolvida e volta depois.
coach-again-unrated =
    Aperte **Dica** de novo para ver o próximo passo.
    Aí a mão volta depois.
coach-counts-as-missed = Esta mão conta como não resolvida e volta depois.
give-up-daily = **Desistir da mão de hoje?**
    Não tem segunda chance.
give-up-streak = **Desistir da mão de hoje?**
    Você perde sua sequência de { $days }.
give-up-rating = **Desistir e ver uma solução?**
    Isso custa { $count } { $count ->
        [0] pontos
        [one] ponto
       *[other] pontos
    } de rating.
way-factors = Mire em { $step }. Ache ou forme um dos dois números e faça o outro com as cartas que sobrarem.
way-factors-dealt = Duas das cartas já resolvem: { $step }.
way-product = O segredo é uma multiplicação: { $step }. Chegue a 24 com o que sobrou.
way-two-products = Faça dois produtos cuja soma ou diferença seja 24: { $first } e { $second }.
way-sum = Basta somar e subtrair para chegar a 24.
way-sum-of-quotients = Divida para obter um número menor e chegue a 24 somando ou subtraindo.
way-quotient = Faça um múltiplo de 24, aqui { $multiple }, e divida por { $divisor }.
way-fraction = Mire em { $step }. Separe o número inteiro e forme a fração com as outras cartas.
way-pair = { $step } dá o 1 que falta, como qualquer par de números iguais.
way-spare-zero = { $step } dá 0, então essas cartas se anulam.
way-spare-one = { $step } dá 1, e multiplicar ou dividir por 1 não muda nada.
way-spare-card = Sobrou um 1? É fácil: multiplicar ou dividir por ele não muda nada.

## Solutions

solve-count = Com { $hand }, dá para fazer { $target } de { $count ->
        [one] um jeito só
       *[other] { $count } jeitos diferentes
    }.
solve-difficulty = Dificuldade: { $level }, cerca de { $time } para quem tem prática.
solve-steps = A solução mais simples, passo a passo:
solve-none = Não dá para fazer { $target } com { $hand }: não existe solução.
solve-none-classic = Não dá para fazer { $target } com { $hand } usando só + − × ÷.
solve-powers = Com potências e fatoriais: { $solution }
solve-powers-none = Até onde consigo procurar, não achei solução com potências e fatoriais, mas pode existir.
solve-powers-out-of-budget = Minha busca com potências e fatoriais chegou ao limite antes de terminar, então é bem possível que haja solução.
solve-nearest = O mais próximo é { $nearest }.
solve-page = Página { $page } de { $pages }

## Boards and records

board-empty = Ainda não tem ninguém neste ranking. Comece com { $command }!
board-absent = Você ainda não está neste ranking.
board-page = Página { $page }
board-one-period = Este ranking só tem um período: { $period }.
stats-none = **{ $name }** ainda não jogou nenhuma mão valendo pontos aqui.
stats-no-solo = **{ $name }** ainda não tem estatísticas no modo solo. É só começar com `/daily`, `/practice` ou `/sprint`.
stats-total = Resolveu { $solved } de { $rounds } { $rounds ->
        [0] mãos
        [one] mão
       *[other] mãos
    }
stats-accuracy = Acertos: { $percent }% ({ $right } de { $answers } { $answers ->
        [0] respostas
        [one] resposta
       *[other] respostas
    })
stats-best = Melhor tempo: { $time }
stats-median = Tempo típico (mediana): { $time }
stats-level = { $level }: { $solved } de { $rounds }
stats-streak = Sequência diária: { $days } (recorde: { $best })
stats-streak-over = Melhor sequência diária: { $best }
stats-own-streak = Sequência na mão do dia global: { $days } (recorde: { $best })
stats-own-streak-over = Melhor sequência na mão do dia global: { $best }
stats-own-streak-none = Mão do dia global: já jogou, mas ainda não resolveu
stats-dailies = Mãos do dia resolvidas: { $count } · { $points }
stats-since = { $moved } desde { $date }
stats-strongest = Ponto forte: { $pattern } ({ $solved } de { $tried })
stats-weakest = Ponto fraco: { $pattern } ({ $solved } de { $tried })
stats-sprint = Melhor sprint: { $hands }
stats-sprint-with = Melhor sprint de { $min } a { $max }: { $hands }
stats-rating-chart = O gráfico mostra a evolução do rating de treino.
stats-rating = Rating de duelo: { $rating }
stats-rival = Contra { $name }: venceu { $won }, perdeu { $lost }
stats-chart = O gráfico mostra a mediana do tempo por mão, em segundos, semana a semana.

## Settings

config-saved = Salvo. Os jogos em andamento mantêm suas regras.
config-reset = Tudo voltou ao padrão. Os resultados foram mantidos.
config-reset-ask = Redefinir todas as configurações? Você vai perder estas:
config-reset-channel-ask = Redefinir as regras de { $channel }? Você vai perder estas:
config-reset-note = Os resultados são mantidos. Não dá para desfazer.
config-nothing-to-reset = Não há nada para redefinir.
config-unchanged = Todas as regras já estavam assim.
config-already = Já estava assim.
config-rules-here = Regras de { $channel }
config-rules-server = Regras do servidor
config-server = Configurações do servidor
config-range = Cartas de { $min } a { $max }
config-cards = { $count } cartas por mão
config-target = Alvo: { $number }
config-timer = { $seconds } segundos por mão
config-difficulty = Dificuldade: { $level }
config-fractions = Mãos que exigem frações: { $enabled }
config-powers = Potências e fatoriais: { $enabled }
config-impossible = Mãos impossíveis: { $enabled }
config-faces = A, J, Q e K nas cartas: { $enabled }
config-hints = Dicas: { $enabled }
config-speed-bonus = Bônus de rapidez no quiz: { $enabled }
config-moderated = Só moderadores conduzem partidas: { $enabled }
config-teacher-paced = Pausa após cada mão do quiz: { $enabled }
config-private-records = Cada pessoa só vê as próprias estatísticas: { $enabled }
config-on = sim
config-off = não
config-from-default = padrão
config-from-server = definido para o servidor
config-from-channel = definido para { $channel }
config-overrides = Canais com regras próprias: { $channels }
config-hidden = Fora dos rankings: { $players }
config-channels = { $list ->
        [except] Dá para jogar em todos os canais, menos em: { $channels }
       *[only] Só dá para jogar em: { $channels }
    }
config-channels-off = Dá para jogar em todos os canais
config-language = Idioma: { $language }
config-timezone = Fuso horário: { $zone } (hora atual: { $time })
config-daily = A mão do dia é postada em { $channel } às { $time }{ $ping }{ $next }
config-pings = , marcando { $role }
config-next = ; próxima vez: { $when }
config-no-ping = ⚠️ Esse cargo só será notificado se você deixar qualquer pessoa mencioná-lo ou me der, nesse canal, a permissão de mencionar todos os cargos.
config-daily-off = A mão do dia não é anunciada
config-cap = Limite diário: { $points } por pessoa
config-cap-off = Sem limite diário de pontos
config-solo = Mãos sem rivais: até { $points } por dia
config-solo-off = Sem limite de pontos em mãos sem rivais
config-schedule = { $kind }{ $level }, toda semana em { $channel } · { $day }, às { $time }{ $ping }{ $next }
config-seasons = Virada automática de temporada em { $channel }: { $length }{ $next }
config-champion = O cargo de campeão é { $role }
config-schedule-off = Sem partida semanal
config-seasons-off = A temporada só vira com `/admin season`
config-champion-off = Sem cargo de campeão
config-seen-elsewhere = ⚠️ Os resultados são do servidor todo, então ainda aparecem nos outros canais. Para ocultar em todos, use `/config private-records` sem canal.
config-kept-in = Estes canais mantêm as próprias regras: { $channels }
config-match-barred = ⚠️ A partida semanal não vai abrir, porque não é permitido jogar em { $channel }. Mude a partida de canal ou libere esse canal.
panel-applies-here = As mudanças valem só para { $channel }.
panel-applies-everywhere = As mudanças valem para o servidor todo.
panel-not-set = Não definido
setting-range = Faixa de cartas
setting-cards = Cartas por mão
setting-target = Alvo
setting-timer = Tempo por mão
setting-difficulty = Dificuldade
setting-fractions = Mãos que exigem frações
setting-powers = Potências e fatoriais
setting-impossible = Mãos impossíveis
setting-faces = Figuras
setting-hints = Dicas
setting-speed-bonus = Bônus de rapidez
setting-moderated = Só moderadores conduzem partidas
setting-teacher-paced = Pausa após cada mão do quiz
setting-private-records = Estatísticas privadas
setting-channels = Canais de jogo
setting-language = Idioma
setting-timezone = Fuso horário
setting-daily = Anúncio da mão do dia
setting-cap = Limite diário de pontos
setting-solo = Pontos por jogar sem rivais
setting-schedule = Partida semanal
setting-seasons = Temporadas
setting-champion = Cargo de campeão
about-range = Cartas acima de 13 aparecem com o número.
about-cards = O jogo clássico usa quatro.
about-target = É o número a que se deve chegar.
about-timer = A mão termina quando o tempo acaba.
about-difficulty = Ainda dá para pedir outra dificuldade no comando.
about-fractions = Algumas mãos, como 3 3 8 8, precisam de uma fração no caminho.
about-powers = As respostas podem usar ^ e !, como em (1+1+1+1)!.
about-impossible = Cerca de uma em cada cinco mãos vem sem solução, e vence quem disser isso primeiro.
about-faces = Desative para mostrar só números.
about-hints = Vale para as rodadas e a mão do dia. O treino sempre tem dicas.
about-speed-bonus = Sem ele, todo acerto no quiz vale o mesmo.
about-moderated = Os demais não podem iniciar partidas ou duelos, nem encerrar as mãos deles antes da hora.
about-teacher-paced = A próxima mão só vem quando quem organiza aperta Continuar.
about-private-records = Os jogadores não veem os resultados uns dos outros, e cada quiz conta para o relatório do semestre.
about-channels = Os tópicos seguem a regra do canal.
about-language = Vale para as mensagens públicas. As privadas saem no idioma de cada pessoa.
about-timezone = Os dias e as semanas começam à meia-noite desse fuso.
about-daily = Todo dia anuncio a nova mão neste canal.
about-cap = Os pontos acima do limite ficam fora do ranking.
about-solo = Vale para as mãos que ninguém mais abriu nem tentou.
about-schedule = Toda semana abro uma sala, e a partida começa cinco minutos depois.
about-seasons = Cada temporada termina com um pódio, e a seguinte começa com os rankings zerados.
about-champion = Quem vence cada temporada ganha este cargo.
part-min = Carta mais baixa
part-max = Carta mais alta
part-count = Cartas
part-number = Alvo
part-seconds = Segundos
part-level = Dificuldade
part-enabled = Sim ou não
part-only = Permitir jogos só em…
part-except = Permitir jogos em todos, menos em…
part-language = Idioma
part-zone = Fuso horário
part-channel = Canal
part-hour = Hora
part-role = Cargo
part-points = Pontos por dia
part-day = Dia
part-time = Horário
part-rounds = Mãos
part-difficulty = Dificuldade
part-mode = Modo
part-teams = Equipes
part-turn = Nova temporada

admin-season-ask = Começar a temporada { $next }? O pódio da temporada { $current } será postado aqui, e os rankings dela continuam disponíveis.
admin-season-done = A temporada { $number } começou. As anteriores ficam em `/leaderboard season:`.
admin-void-ask = Anular a rodada { $round } ({ $hand })? Os pontos, a vitória e os tempos dela serão retirados de { $players } { $players ->
        [one] participante
       *[other] participantes
    }. Os ratings não mudam. Não dá para desfazer.
admin-void-done = Rodada { $round } anulada.
admin-void-daily-ask = Anular o resultado de **{ $name }** na mão do dia { $date } ({ $time })? O tempo, os pontos e esse dia da sequência serão apagados, sem segunda chance. Não dá para desfazer.
admin-void-sprint-ask = Anular o melhor sprint de **{ $name }** aqui ({ $hands })? Passa a valer o segundo melhor. Não dá para desfazer.
admin-taken-back = Anulado.
admin-hidden = **{ $name }** saiu dos rankings, mas ainda pode jogar. Com `hidden:False`, volta com todos os resultados.
admin-shown = **{ $name }** voltou aos rankings.
admin-clear-ask = Zerar todos os resultados de **{ $name }** neste servidor (pontos, vitórias, tempos, sequência e rating)? Os ratings dos demais não mudam. Não dá para desfazer.
admin-clear-done = Resultados zerados.
admin-export-done = Aqui estão os resultados de { $players } { $players ->
        [0] participantes
        [one] participante
       *[other] participantes
    }.
admin-cancelled = Nada foi alterado.

privacy-about =
    ## Seus dados
    Em cada servidor em que você joga, guardo seu ID do Discord e seu nome de exibição, seus resultados (pontos, tempos e número de dicas e de erros), suas mãos do dia, seus sprints e seu rating e histórico de duelos.
    Guardo por 30 dias sua resposta a cada mão de uma partida, certa ou errada; quem organiza a partida e os moderadores podem vê-la.
    Em uma sala de aula com estatísticas privadas, guardo por 180 dias quantas mãos você tentou e resolveu em cada aula; os admins podem ver isso.
    Seu rating e suas mãos de treino, sua faixa de cartas, seus melhores sprints e sua sequência na mão do dia global ficam guardados até um ano depois do último uso.
    O chat nunca é guardado. Qualquer outra resposta fica guardada até o resultado ser postado, ou por até quatro dias no caso da mão do dia.
    Os dados de um servidor são excluídos 30 dias depois que me removem dele.
privacy-export = Aqui estão seus dados de todos os servidores.
privacy-delete-ask = Excluir seus dados de **todos** os servidores? Você abandona os jogos em que está e não ganha segunda chance na mão de hoje. Não dá para desfazer.
privacy-deleted = Seus dados foram excluídos. Só guardo seu ID, por até um dia, para que a mão de hoje e os jogos em andamento não sejam jogados de novo.

help-text =
    ## Como jogar 24
    Faça **24** com as cartas. Use **cada carta uma vez**, com + − × ÷ e parênteses.
    Com 2 4 6 7, uma resposta é `(7-4)x(6+2)` ou, passo a passo, `7-4=3, 6+2=8, 3x8=24`. { $typing ->
        [yes] Digite no canal ou use o botão **Teclado**.
       *[no] Use **Teclado**, **Responder** ou `/answer`: não consigo ler mensagens no chat.
    } Vence quem acertar primeiro, e quem acertar até 2 segundos depois leva metade dos pontos.

    {"**"}Comece com `/deal`.**
    { $place ->
        [elsewhere] Solo: `/daily` `/sprint` `/practice`
            E mais: `/stats` `/solve` `/privacy`
            -# Nos servidores em que estou também há partidas, duelos e rankings.
       *[server] Com amigos: `/match` `/duel`
            Com sala de espera: `/match lobby:True`
            Em equipes: `/match teams:2`
            Solo: `/daily` `/sprint` `/practice`
            Resultados: `/leaderboard` `/stats`
            E mais: `/solve` `/stop` `/privacy`
    }
help-moderators =
    Para admins: `/config` `/admin`
    Para professores: `/config preset` `/worksheet`
help-welcome =
    👋 **Faça 24** com quatro cartas: use cada uma só uma vez, com + − × ÷.
    Aperte **Teclado** ou digite a resposta: com 2 4 6 7, `(7-4)x(6+2)`.
    Vence quem acertar primeiro. Comece com `/deal`; tem mais em `/help`.

## Refusals

refuse-card = “{ $word }” não é uma carta. Use números de 1 a 100 ou A, J, Q e K, separados por espaços, como em 3 3 8 8.
refuse-hand-size = Uma mão tem de 2 a 6 cartas, mas você mandou { $count }. Escreva assim: 3 3 8 8.
refuse-range = O valor de “{ $name }” precisa estar entre { $min } e { $max }.
refuse-swapped = A faixa está invertida: a carta mais baixa ({ $min }) é maior que a mais alta ({ $max }).
refuse-min-alone = Você escolheu { $min } como carta mais baixa, mas a mais alta ainda é { $max }. Informe também o max.
refuse-max-alone = Você escolheu { $max } como carta mais alta, mas a mais baixa ainda é { $min }. Informe também o min.
refuse-no-hand = Não achei nenhuma mão de { $cards } cartas de { $min } a { $max } que dê { $target }{ $conditions }. Tente uma faixa maior ou outras regras.
refuse-no-hand-level = {" "}na dificuldade { $level }
refuse-no-hand-whole = {" "}sem frações
refuse-unsolvable = Não achei como fazer { $target } com { $hand }. Tente outra mão.
refuse-impossible-powers = Não dá para combinar mãos impossíveis com potências e fatoriais. Desative antes uma das duas opções.
refuse-in-channel = Em { $channel }: { $reason }
refuse-channel-limit = A lista está cheia: cabem até { $limit } canais.
refuse-no-other-channel = A lista ficaria sem nenhum canal. Libere outro antes, ou não informe o canal para liberar todos.
refuse-no-channel-to-close = Informe em `channel:` qual canal deixar de fora. Nada foi alterado.
refuse-number = “{ $typed }” não é um número inteiro. Escreva com algarismos, como 90.
refuse-no-value = Isso não pode ficar em branco. Nada foi alterado.
refuse-closed-here = Os jogos estão desativados em { $channel }. Você pode jogar nos outros canais.
refuse-zone = Não conheço o fuso horário “{ $typed }”. Informe uma cidade grande, como São Paulo, ou a diferença de horas, como UTC-3.
refuse-zone-choice = “{ $typed }” pode indicar mais de um fuso horário. Informe um destes: { $zones }
refuse-not-here = Neste servidor só dá para jogar em { $channels }.
refuse-lacking = Para ter jogo aqui, preciso destas permissões: { $permissions }. Um admin pode liberá-las nas configurações do canal.
refuse-lacking-there = Para postar em { $channel }, preciso destas permissões lá: { $permissions }. Nada foi alterado.
refuse-forum = { $channel } é um fórum, e não consigo postar direto em um fórum. Informe um canal de texto em `channel:`. Nada foi alterado.
refuse-unchecked-channel = Não consegui verificar { $channel } agora. Nada foi alterado; tente de novo.
refuse-absent = Este servidor tem meus comandos, mas eu não estou nele, então não consigo ver respostas nem postar resultados. Um admin pode me adicionar por este link: <{ $link }>
refuse-private-thread = Não estou neste tópico privado, então não veria suas respostas. Me mencione aqui para eu entrar e tente de novo.
refuse-servers-only = Isso só funciona nos servidores em que estou. Aqui você pode jogar `/deal`, `/daily`, `/practice` e `/sprint`.
refuse-no-pattern = Não achei nenhuma mão assim com cartas de { $min } a { $max }. Tente outra técnica ou uma faixa maior.
refuse-practice-over = Essa mão já acabou. A próxima está em `/practice`.
refuse-sprint-gone = Esse sprint não está mais disponível. Comece o seu com `/sprint`.
refuse-sprint-running = Termine antes o seu sprint em andamento. Volte a ele com `/sprint`.
refuse-own-record = Aqui você só pode ver as suas próprias estatísticas.
refuse-everyone = Escolha um cargo em que só entra quem quer, não @everyone. Nada foi alterado.
refuse-nothing-to-void = Essa pessoa não tem nada desse tipo para anular aqui.
refuse-newer-settings = Uma versão mais nova do bot mexeu nas configurações, e não consigo mudá-las sem perder algumas. Tente de novo quando o bot for atualizado.
refuse-admin = Para isso, você precisa da permissão Gerenciar servidor.
refuse-running =
    Já tem um jogo rolando aqui. { $link }
    -# Quem começou ou um moderador pode encerrar com `/stop`.
refuse-running-away = Já tem um jogo rolando aqui. Vá até o fim ou aperte **Desistir**.
refuse-starting = Já tem uma partida rolando aqui. A primeira mão sai { $when }.
refuse-waiting = Já tem uma partida aqui, e ela está pausada. Quem organiza ou um moderador pode apertar **Continuar** ou encerrar com `/stop`.
refuse-no-game = Não tem nenhum jogo rolando aqui. Comece um com `/deal`.
refuse-between = Ainda não tem cartas na mesa. Só um instante!
refuse-round-over = Essa rodada já acabou. Procure a mão mais recente ou comece outra com `/deal`.
refuse-guarded = Isso entregaria uma mão que está em jogo, ou a mão do dia. Peça de novo quando ela acabar.
refuse-not-playing = Este jogo é só para quem entrou nele. Se a sala ainda tiver o botão **Entrar**, é só apertar.
refuse-not-host = Só quem começou este jogo ou um moderador pode fazer isso.
refuse-moderators = Aqui, só moderadores iniciam partidas e duelos. Você pode jogar `/deal`, `/practice` e `/sprint`.
refuse-knocked-out = Você está fora, mas pode continuar jogando sem valer pontos.
refuse-knockout-teams = Mata-mata não tem equipes. Tire `teams:` ou escolha corrida ou quiz.
refuse-match-over = Essa partida já acabou.
refuse-paused = A partida já está pausada.
refuse-not-paused = A partida não está pausada.
refuse-no-report = Não há relatório: ninguém respondeu ou a partida foi há mais de 30 dias.
refuse-already-in = Você já entrou.
refuse-already-on = Você já está na { $team }. Aperte outra equipe para trocar.
refuse-not-in = Você não está nesta sala.
refuse-nobody-to-remove = Essa pessoa não está nesta sala.
refuse-removed = Removeram você desta partida. Só quem organiza ou um moderador pode deixar você voltar.
refuse-lobby-full = A sala está cheia: cabem { $limit } participantes.
refuse-lobby-over = Essa sala ou esse desafio não está mais disponível.
refuse-one-team = Para começar, precisa ter gente em pelo menos duas equipes.
refuse-too-few = Para começar, precisa de pelo menos { $count ->
        [one] uma pessoa
       *[other] { $count } pessoas
    }.
refuse-few-hands = Você pediu { $wanted } { $wanted ->
        [one] mão
       *[other] mãos
    }, mas só { $count } { $count ->
        [one] se encaixa
       *[other] se encaixam
    }. Peça menos ou amplie os critérios.
refuse-few-found = Você pediu { $wanted } { $wanted ->
        [one] mão
       *[other] mãos
    }, mas só achei { $count } nessa faixa tão grande. Peça menos ou amplie os critérios.
refuse-none-fit = Não achei nenhuma mão que atenda a tudo isso. Amplie a faixa de cartas, ou tire a técnica ou a dificuldade.
refuse-listed-size = “{ $typed }” não é uma mão de { $cards } cartas. Separe as mãos com vírgula, como em 3 3 8 8, 1 5 5 5.
refuse-list-long = Essa lista tem { $count } mãos, e o limite é { $most }.
refuse-with-list = `list:` já define as mãos, então tire `{ $option }:`.
refuse-fractions-both = Você pediu a técnica “Frações” e, ao mesmo tempo, mãos sem frações. Tire uma das duas opções.
refuse-title = Esse título não cabe na página. Ele pode ter até { $limit } caracteres.
refuse-no-hard-hand = Essa partida não tem mais nenhuma mão difícil para refazer.
refuse-no-lessons = Não houve aulas nos últimos 180 dias. Uma aula é um quiz ou mata-mata jogado com estatísticas privadas, como depois de `/config preset name:classroom`.
refuse-time = Não entendi o horário “{ $typed }”. Escreva como 19:30 ou 19h30.
refuse-no-time = Informe tanto `day:` quanto `time:`. Sem nenhuma opção, a partida semanal é cancelada.
refuse-role-gone = Esse cargo não existe mais. Escolha outro com `/config champion`.
refuse-role-managed = Esse cargo é gerenciado pelo Discord ou por um app, então ninguém pode dá-lo. Crie um novo para ser o cargo de campeão.
refuse-role-powerful = Esse cargo tem permissões de moderação, como Expulsar membros, Fixar mensagens ou Ignorar modo lento, que ninguém deveria ganhar em um jogo. Crie um novo sem elas.
refuse-role-permission = Para dar um cargo, preciso da permissão Gerenciar cargos.
refuse-role-above-bot = Esse cargo não está abaixo do meu cargo mais alto, então não posso dá-lo. Arraste o meu para cima dele nos cargos do servidor.
refuse-role-above-admin = Você não poderia dar esse cargo: é preciso ter Gerenciar cargos e um cargo mais alto.
refuse-role-refused = O Discord não deixou. Preciso da permissão Gerenciar cargos, e meu cargo tem que ficar acima desse nos cargos do servidor.
refuse-role-two-factor = Este servidor exige autenticação de dois fatores para moderar. Quem mantém este bot precisa ativá-la na conta do Discord que é dona dele.
refuse-role-unknown = Não consegui verificar esse cargo agora. Nada foi alterado; tente de novo.
refuse-no-crown = Não há cargo para dar por essa temporada: outra mais recente já terminou ou o cargo de campeão está desativado.
refuse-out = Você está fora desta rodada.
refuse-solved = Você já resolveu esta.
refuse-scored = Você já resolveu esta, então não pode encerrá-la para os outros.
refuse-no-hints = Esta mão não tem dicas.
refuse-not-invited = Esse botão é para outra pessoa. Comece seu próprio duelo com `/duel`.
refuse-duel-self = Para duelar, precisa de outra pessoa. Que tal correr contra o relógio em `/daily`?
refuse-duel-bot = Bots não duelam. Escolha uma pessoa!
refuse-cooldown = Você acabou de lançar um desafio. Pode lançar outro { $when }.
refuse-daily-over = Essa mão do dia já acabou. A de hoje está em `/daily`.
refuse-daily-seen = Você já viu a mão de hoje, e não tem segunda chance. Volte amanhã!
refuse-shared = Você já compartilhou esse resultado.
refuse-round = A rodada { $round } não tem pontos para anular. O número da rodada fica abaixo do resultado, como Rodada 6 ou #6.
refuse-season = Essa temporada não existe. Este servidor está na temporada { $latest }.
refuse-export = O arquivo é maior do que o Discord me deixa enviar aqui. Quem mantém o bot pode tirá-lo de um backup.
refuse-unknown = Não reconheço mais esse botão ou comando. Veja em `/help` o que sei fazer.
refuse-search-busy = Estou no meio de outras buscas demoradas. Tente de novo daqui a pouco.
refuse-too-fast = São muitos pedidos de uma vez. Tente de novo daqui a pouco.
trouble-database = Estou sem acesso ao meu banco de dados, então isso pode não ter sido registrado. Tente de novo daqui a pouco.
trouble-stalled = ⏳ Estou sem acesso ao meu banco de dados. Vou continuar tentando por alguns segundos.
trouble-slow = Demorei demais. Aperte de novo, por favor.
trouble-upload = Não consegui enviar o arquivo. Tente de novo daqui a pouco.
reply-in-private = A resposta a isto é privada.
trouble-typed = Estou sem acesso ao meu banco de dados. Continue digitando suas respostas aqui: quando ele voltar, confiro todas pelo horário de envio.

## In a terminal

play-intro = Use cada carta uma vez, com + - * / e parênteses. Você também pode digitar { $hint }, { $skip } ou { $quit }.
play-right = Acertou em { $time }! { $gain }
play-total = Você resolveu { $solved } de { $hands } e fez { $points }.
check-right = Certo: { $answer }
bank-total = { $hands } { $hands ->
        [one] mão
       *[other] mãos
    } no total; com { $solvable } dá para fazer { $target }.
bank-difficulty = Por dificuldade:
bank-pattern = Por combinação (mãos, com solução):
bank-shape = { $shape ->
        [p] todas diferentes
        [p2] um par
        [p22] dois pares
        [p222] três pares
        [p3] trinca
        [p32] full house
        [p33] duas trincas
        [p4] quadra
        [p42] quadra e par
        [p5] cinco iguais
       *[p6] seis iguais
    }
bank-too-large = São { $hands } mãos, e o limite para { $cards } cartas é { $limit }. Reduza a faixa com --min e --max.

## Commands

command-deal = Dê as cartas: vence quem resolver primeiro
command-answer = Responda em segredo à mão em jogo
command-solve = Veja as soluções de uma mão
command-match = Jogue várias mãos: corrida, quiz ou mata-mata, individual ou em equipes
command-duel = Desafie alguém, ou quem topar: vence quem levar três mãos
command-sprint = Resolva o máximo de mãos contra o relógio
command-practice = Treine com mãos na medida do seu rating
command-worksheet = Crie um PDF com mãos para imprimir, e o gabarito
command-daily = Jogue a mão do dia; só você vê
command-stop = Encerre seu sprint ou o jogo deste canal
command-leaderboard = Veja o ranking do servidor
command-stats = Veja as estatísticas de alguém
command-help = Aprenda a jogar
command-privacy = Veja, exporte ou exclua seus dados guardados
command-config = Mude as regras e as configurações
command-config-range = Defina a carta mais baixa e a mais alta
command-config-cards = Defina quantas cartas tem uma mão
command-config-target = Defina o número a alcançar
command-config-timer = Defina o tempo por mão
command-config-difficulty = Defina a dificuldade das mãos
command-config-fractions = Inclua ou tire as mãos que exigem frações
command-config-powers = Permita potências e fatoriais nas respostas
command-config-impossible = Inclua algumas mãos sem solução
command-config-faces = Mostre A, J, Q e K, ou só números
command-config-preset = Ajuste tudo para a sala de aula de uma vez, ou volte atrás
command-config-speed-bonus = Dê mais pontos às respostas rápidas no quiz
command-config-moderated = Só moderadores iniciam partidas e encerram as mãos delas
command-config-private-records = Deixe cada pessoa ver só as próprias estatísticas
command-config-schedule = Abra uma partida toda semana; sem opções, cancela
command-config-seasons = Vire a temporada automaticamente a cada semana ou mês
command-config-champion = Dê um cargo a quem vencer cada temporada
command-config-channels = Limite os jogos a certos canais e seus tópicos
command-config-language = Defina o idioma das mensagens públicas
command-config-timezone = Defina o fuso horário da virada do dia
command-config-daily = Poste a mão do dia em um canal; sem opções, desativa
command-config-cap = Limite os pontos que cada pessoa ganha por dia
command-config-solo = Limite os pontos diários de mãos que ninguém mais tentou
command-config-show = Veja e mude todas as configurações
command-config-reset = Volte as configurações ao padrão, após confirmar
command-admin = Gerencie temporadas e resultados
command-admin-season = Comece uma nova temporada
command-admin-void = Anule os resultados de uma rodada
command-admin-void-daily = Anule o último tempo de alguém na mão do dia
command-admin-void-sprint = Anule o melhor sprint de alguém
command-admin-hide = Tire alguém dos rankings, sem impedir de jogar
command-admin-clear = Zere os resultados de alguém
command-admin-export = Baixe os resultados em um arquivo CSV
command-admin-report = Relatório das aulas do semestre: o progresso de cada estudante

option-hand = Suas próprias cartas, como 3 3 8 8; não vale pontos
option-difficulty = A dificuldade das mãos
option-expression = Sua resposta, como (7-4)*(6+2)
option-cards = De duas a seis cartas, como 3 3 8 8 ou A 5 5 K
option-target = O número a alcançar
option-share = Mostrar para o canal todo
option-rounds = Quantas mãos: 5, se você não escolher, ou até 15 no mata-mata
option-mode = Corrida, quiz ou mata-mata
option-lobby = Abrir uma sala para o pessoal entrar antes de começar
option-teams = Quantas equipes jogam
option-hands = Quantas mãos: 12, se você não escolher
option-fractions = Se podem sair mãos que exigem frações
option-paper = O tamanho do papel
option-seed = Um número para gerar a mesma folha de novo
option-title = Um título para a folha
option-preset = Qual conjunto de regras
option-day = O dia da semana
option-time = O horário no fuso do servidor, como 19:30
option-turn = Quando a temporada termina
option-champion = O cargo; omita para não dar nenhum
option-opponent = Quem desafiar; omita para desafiar qualquer pessoa
option-pattern = Treinar uma técnica específica
option-match-pattern = Dar só mãos de uma técnica; os pontos ficam fora do ranking
option-list = Suas próprias mãos, como 3 3 8 8, 1 5 5 5
option-solo-min = Sua carta mais baixa no modo solo, daqui em diante
option-solo-max = Sua carta mais alta no modo solo, daqui em diante
option-period = O período em que contam pontos e vitórias
option-by = Qual ranking mostrar
option-season = O número de uma temporada passada
option-private = Mostrar só para você
option-player = Qual pessoa
option-min = A carta mais baixa
option-max = A carta mais alta
option-count = Cartas por mão
option-seconds = Segundos por mão
option-enabled = Ativar ou desativar
option-scope = Só para este canal; omita para o servidor todo
option-shown = De qual canal ver as regras; omita para este
option-allowed = Se é permitido jogar lá
option-listed = O canal; omita para liberar todos de novo
option-language = O idioma
option-zone = Cidade, fuso ou diferença de horas, como São Paulo ou UTC-3
option-announce = Onde postar
option-hour = A hora do anúncio, de 0 a 23; o dia ainda vira à meia-noite
option-role = Um cargo para marcar
option-hidden = Com False, a pessoa volta aos rankings
option-cap = Pontos por dia, ou 0 para não ter limite
option-round = O número abaixo do resultado da rodada
