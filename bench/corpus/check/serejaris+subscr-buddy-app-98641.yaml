# serejaris/subscr-buddy-app-98641 at 87ea593b525756cb6d14320309c8b9311d03dc36; Lovable, desktop, Russian
variants: [{app: serejaris+subscr-buddy-app-98641.zip}]
tasks:
  - id: record-yearly
    goal: Вы стали платить за Кинопоиск, 2400 рублей раз в год. Внесите это в свой учёт регулярных трат.
    data: {сервис: Кинопоиск, стоимость: "2400", дата списания: "2027-03-15", раздел: Кино}
    expect: [{text: Кинопоиск}, {text: 1167 ₽}, {text: 15.03.2027}]
    path:
      - {action: click, target: "Начать бесплатно"}
      - {action: click, target: "Добавить подписку"}
      - {action: type, target: "Название", text: "Кинопоиск"}
      - {action: type, target: "Цена (₽)", text: "2400"}
      - {action: click, target: "Период"}
      - {action: click, target: "Год"}
      - {action: type, target: "Следующий платеж", text: "2027-03-15"}
      - {action: type, target: "Категория", text: "Кино"}
      - {action: click, target: "Добавить"}
  - id: correct-price
    goal: Spotify подорожал и теперь стоит 249 рублей в месяц. Сделайте так, чтобы в вашем учёте он значился один раз и с новой стоимостью.
    data: {сервис: Spotify, стоимость: "249", дата списания: "2027-02-10", раздел: Музыка}
    expect: [{text: Spotify}, {text: 249 ₽}, {text: 1047 ₽}, {no_text: 169 ₽}]
    path:
      - {action: click, target: "Начать бесплатно"}
      - {action: click, target: "trash2 icon", near: "169 ₽"}
      - {action: click, target: "Добавить подписку"}
      - {action: type, target: "Название", text: "Spotify"}
      - {action: type, target: "Цена (₽)", text: "249"}
      - {action: type, target: "Следующий платеж", text: "2027-02-10"}
      - {action: type, target: "Категория", text: "Музыка"}
      - {action: click, target: "Добавить"}
