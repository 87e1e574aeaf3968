# Portuguese, model-written. See en.yaml.
labels:
  home: início
  edit: editar, alterar
  onward: próximo, próxima, seguinte, continuar, avançar, prosseguir
  begin: começar, comece, iniciar
  commit: confirmar, enviar, salvar, finalizar, concluir, criar, verificar, pagar, fazer pedido
  add: adicionar, adicionar ao carrinho, novo, nova
  buy: comprar, pedir, comprar agora
  book: reservar, agendar, inscrever se
  browse: loja, produtos, cardápio, catálogo
  basket: carrinho, sacola, meu pedido
  checkout: finalizar compra, fechar pedido, ir para o pagamento
  sign_up: cadastrar, cadastre se, cadastro, criar conta, criar uma conta, criar minha conta, registar, não tem conta, não tem uma conta
  log_in: entrar, fazer login, iniciar sessão, já tem conta, já tenho conta, já tem uma conta
  guest: convidado, visitante
  account: conta, perfil
  subscribe: assinar newsletter, subscrever
  search: buscar, pesquisar
  keep: salvar, favoritar
  skip: pular, agora não, depois
  agree: aceitar, aceito, sim, entendi, concordo
  decline: recusar, rejeitar, não
  close: fechar, cancelar
  back: voltar, anterior, continuar comprando
  undo: remover, excluir, limpar, sair
  sideshow: esqueci, esqueceu, reenviar, continuar com google, entrar com google
goals:
  edit: alterar, altere, edite, mude, corrija, atualize
  undo: remova, exclua, apague
  negation: não, nunca, sem
  buy: comprar, compre, peça, encomendar
  add: ao carrinho
  book: reservar, agendar, agende
  sign_up: cadastre se, criar uma conta, crie uma conta
  log_in: fazer login, faça login
  keep: salvar, salve
  commit: criar, crie, adicionar, adicione, envie, altere
  seek: encontrar, encontre, descubra, veja, quanto, onde, qual
  and: e
  other: pedido, confirme, produto
fields:
  name: nome, nome completo
  first_name: primeiro nome
  last_name: sobrenome, apelido
  username: usuário, utilizador
  email: correio
  password: senha, palavra passe
  phone: telefone, celular, telemóvel
  street: endereço, morada, rua
  city: cidade
  postcode: cep
  country: país
  company: empresa, razão social
  birthday: nascimento, data de nascimento
  date: data
  time: horário
  card: cartão, número do cartão
  expiry: validade
  code: código
  count: quantidade, pessoas
  amount: preço, valor
  title: título, assunto
  message: mensagem, descrição
  note: observações, complemento
  promo: cupom
  search: pesquisar, busca
cues:
  missing: não encontrada
  age: maior de idade, maior de 18
  offer: oferta, promoções, novidades
  success: obrigado, sucesso, confirmado, criada, bem vindo
  added: adicionado
  error: obrigatório, inválido, inválida, incorreta, preencha, informe, não coincidem, pelo menos
  loading: carregando, aguarde, processando
  empty: nenhum resultado
  optional: opcional
  terms: termos, aceito, concordo
  prompt: selecione, escolha
  again: confirmar, confirme, repita
  today: hoje
  tomorrow: amanhã
filler: o os um uma da das na no em ao com meu minha seu sua agora
numbers: dois três quatro cinco seis
common: um uma os em seu sua meu minha da dos das na com não você mais contas ajuda contato sobre
signs:
  error: erro, não
  greeting: bom dia, boa tarde, boa noite
  hail: olá, bem vindo, bem vinda
  none: nenhum, nenhuma
  vacant: vazio, vazia, está vazio, está vazia
  owner: seu, sua, meu, minha, o
  stage: passo, etapa, pergunta
wording:
  back: "Voltar para %s"
  onward: "Ir para %s"
  verbs: criar, crie, adicionar, confirmar, escolha, entrar, pagar, reservar, finalizar
  unnaming: bem-vindo, bem-vinda, olá, obrigado, passo
