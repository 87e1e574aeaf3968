# ricardogejao/Logisticssuperappprototype at d59b6e670e72e4c29641035228079e2e966efff7; Figma Make, phone, Portuguese
variants: [{app: ricardogejao+Logisticssuperappprototype.zip}]
max_steps: 40
tasks:
  - id: send-money
    goal: Você já tem cadastro. Mande 80 reais do seu saldo para a Maria Souza.
    data:
      CPF: "52998224725"
      senha: Estrada2027
      valor: "80"
    expect:
      - text: Transferência realizada com sucesso
    path:
      - {action: type, target: CPF, text: "52998224725"}
      - {action: type, target: Senha, text: Estrada2027}
      - {action: click, target: Entrar}
      - {action: click, target: Conta Digital}
      - {action: click, target: Pix}
      - {action: click, target: Maria Souza}
      - {action: type, target: Valor a transferir, text: "80"}
      - {action: click, target: Confirmar Transferência}
  - id: report-flat-tyre
    goal: Você já tem cadastro e está no meio de uma viagem. Um pneu furou e as duas cargas vão atrasar. Avise a empresa pelo aplicativo.
    data:
      CPF: "52998224725"
      senha: Estrada2027
      o que aconteceu: Pneu furou no km 120 da Dutra
    expect:
      - url: /trip/report-problem/success
    path:
      - {action: type, target: CPF, text: "52998224725"}
      - {action: type, target: Senha, text: Estrada2027}
      - {action: click, target: Entrar}
      - {action: click, target: "Ordem #8932"}
      - {action: click, target: Reportar ocorrência}
      - {action: click, target: Todas as ofertas}
      - {action: click, target: Continuar}
      - {action: click, target: Pneu furado}
      - {action: click, target: Continuar para detalhes}
      - {action: type, target: Descrição do problema, text: Pneu furou no km 120 da Dutra}
      - {action: click, target: Enviar ocorrência}
