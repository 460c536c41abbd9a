## Подписи кнопок. На телефоне две помещаются в ряд, только если каждая короче примерно 17 знаков.

button-back = ‹ Назад
button-cancel = Отмена
button-confirm = Подтвердить
button-new-game = 🎪 Новая игра на русском
button-who = Это я
button-heroes = 🎭 Взять героя
button-all-heroes = Все герои
button-look = 🎭 Посмотреть: { $hero }
button-take = Играть: { $hero }
button-own-hero = ✍️ Привести своего героя
button-my-secret = 🤫 Мой лист и тайна
button-private = 💬 Открыть личный чат
button-sheet = 📜 Листы
button-more = ☰ Ещё
button-act = 🎲 Действовать
button-project = 🎡 Мой проект
button-festival = 🛠 Проекты и проблемы
button-improve = 🎡 { $value } · { $title }
button-work-off = 🕳 { $rating } · { $title }
button-rules = 📖 Правила
button-guide = ❔ Команды
button-free-roll = 🎲 Просто бросок
button-odds = 🔮 Шансы
button-chronicle = 📕 Хроника
button-json = 🗂 Выгрузка JSON
button-away = 💤 Отлучусь
button-return = 👋 Я снова тут
button-leave = 🚪 Выйти из игры
button-ask-pause = ⏸ Пауза анонимно
button-bring-board = ⬇️ Табло вниз
button-take-over = 🪑 Принять игру
button-take-chair = 🪑 Стать Сценаристом

## Действия

button-join-in = 🎲 Участвовать
button-take-task = 🎲 Взяться
button-pass = Пас
button-aim = 🎯 Цель
button-to-resources = Ресурсы ›
button-to-extras = Тайна и слабость ›
button-to-weakness = Слабость ›
button-to-factors = Что ещё влияет ›
button-claim = Одолжить у другого проекта…
button-move-to = ➡️ Перенести в «{ $scene }»
button-edge = ✨ Добыть преимущество
button-edge-unnamed = Назвать по действию
button-secret = 🤫 Тайна: +3 кубика, но с риском
button-weakness = 🩹 Слабость: −2 кубика, +1 опыт
button-weakness-help = 🩹 Слабость: −2 кубика
button-roll = 🎲 Бросить
button-roll-nothing = Без кубиков
button-roll-real = 🎲 Бросить свои
button-call-help = 📣 На помощь!
button-bring-card = ⬇️ Показать карточку
button-help = 🤝 Помочь
button-decline = Не в этот раз
button-withdraw = Отменить действие
button-keep = Оставить
button-keep-instead = Оставить первый бросок
button-effort-fatigue = 💪 Перебросить за Усталость 1
button-effort-experience = ⭐ Перебросить за 1 опыт
button-again = ↻ Ещё раз
button-keep-name = Оставить прежнее название
button-make-project = 🎡 Сделать из этого проект
button-no-epilogue = Обойдусь без эпилога

## В личном чате

button-add-to-group = ➕ Добавить меня в группу
button-todo = 📌 Мои ходы
button-games = 🎪 Мои игры
button-settings = ⚙️ Настройки
button-to-card = ↗️ К карточке
button-to-draft = ↗️ К начатому действию
button-bring-mine = ⬇️ Повторить карточку в группе
button-whisper-back = 🤫 Шепнуть Сценаристу
button-rewrite = ✍️ Править лист
button-zone = 🌍 Часовой пояс
button-quiet = 🌙 Тихие часы
button-reminders = Напоминания
button-forget = Удалить мои настройки
button-build-send = Герой готов
button-build-clear = Начать заново

## Пульт

button-desk = 🕯 Пульт
button-announce = Объявить
button-correct = ✏️ Сначала поправить
button-open-scene = ✏️ Править сцену
button-award = Наградить: { $value }
button-no-reward = Без награды
button-no-state = На этот раз без состояния
button-add-state = + Состояние
button-add-hindrance = + Трудность
button-approve = Принять
button-reject = Вернуть
button-pause = ⏸ Пауза
button-resume = ▶️ Продолжить
button-end = Закончить без последнего слова
button-scenes =
    { $count ->
        [none] 🎬 Сцены
       *[other] 🎬 Сцены: { $count }
    }
button-troubles = ⚡ Неприятности
button-project-sheet = 🎡 Бланк проектов
button-narrate = 📖 Рассказать
button-voice = 🗣 От лица персонажа
button-undo = ↩️ Отменить ход
button-undo-more = ↩️ Отменить ещё
button-options = ⚙️ Игра
button-next-stage = ⏭ Новый этап
button-finale = 🏁 Финал
button-own-state = + Другое…
button-task = 🎯 Дать задачу
button-whisper = 🤫 Шепнуть
button-modifier = ± Преимущество или трудность
button-numbers = 🔢 Числа
button-seat = 🪑 Игрок
button-refresh-all = ♻️ Вернуть все таланты
button-proxy = Ходить за этого героя
button-stop-proxy = Больше не ходить за героя
button-mark-away = Отметить: в отлучке
button-mark-back = Отметить: снова в игре
button-release = Освободить для другого игрока
button-fix = ✏️ Действие: { $hero }
button-fix-help = ✏️ Помощь: { $hero }
button-barred = Разрешить похожий талант
button-strike = Отменить и вернуть потраченное
button-closing-0 = Закрыть сейчас
button-closing-1 = Герои сдаются
button-closing-2 = Отменить раунд
button-closing-3 = Отменить сцену
button-own-trouble = ✍️ Своя
button-unleash = ⚡ Обрушить на героев
button-prepare = 🗝 Настроить
button-easier = Сложность −1
button-harder = Сложность +1
button-limit-down = Предел −1
button-limit-up = Предел +1
button-discard = Выбросить
button-auto = Автоматические вердикты
button-house = 🏠 Свои правила
button-pack = 📦 Набор
button-download-pack = Скачать встроенный набор
button-new-hero = ✍️ Новый герой
button-successor = 🪑 Передать игру
button-offer-chair = Предложить всей группе
button-withdraw-offer = Отозвать предложение
button-delete = Удалить игру
button-pace =
    { $hours ->
        [0] Без сроков
       *[other] { $hours } ч
    }

## Всплывающие подсказки

toast-begun = Ваша карточка — внизу чата.
toast-begun-already = Вы уже начали: ваша карточка ниже.
toast-scene-over = Той сцены уже нет, так что это отдельная задача.
toast-pool =
    В броске { $dice } { $dice ->
        [one] кубик
        [few] кубика
       *[many] кубиков
    }
toast-pool-secret =
    { $dice ->
        [0] В броске только 3 кубика тайны
        [one] В броске { $dice } кубик и ещё 3 за тайну
        [few] В броске { $dice } кубика и ещё 3 за тайну
       *[many] В броске { $dice } кубиков и ещё 3 за тайну
    }
toast-pool-changed = Пока вы выбирали, ваши кубики изменились, так что я не бросаю. Взгляните на карточку ещё раз.
toast-pick-talent = Бросать нечего. Отметьте талант или назовите его в ответе на карточку.
toast-pick-more = Штрафы съедают все кубики. Добавьте ещё талант.
toast-pick-other = Бросать нечего. Потратьте ресурс, рискните тайной или откажитесь от хода.
toast-pick-nothing = Кубиков у вас не осталось. Что можно сделать, видно на карточке.
toast-no-dice-yet = Бросать пока нечего. Дождитесь помощи или выберите на карточке, как быть.
toast-called = Зову остальных. Бросить можно в любой момент.
toast-type-faces = Бросьте кубики и напишите в ответ на карточку, что выпало.
toast-rolled = 🎲 { $faces }
toast-kept = Оставляем как есть.
toast-declined = Хорошо, в этот раз без вас.
toast-passed = Вы пасуете.
toast-taken = Ваш герой — { $hero }.
toast-away = Вы в отлучке: сцены не ждут вас до вашего следующего хода.
toast-back = С возвращением!
toast-brought = Готово: смотрите внизу группы.
toast-file = Файл уже в пути.
toast-corrected = Исправлено, стол об этом узнает.
toast-unleashed = Неприятность уже летит в группу.
toast-pause-asked = Игра на паузе. Кто попросил, никто не узнает.
toast-no-epilogue = Хорошо, без эпилога.
toast-ask-again = С тех пор игра ушла вперёд. Проверьте и подтвердите ещё раз.
button-lead-rolls = 🎲 Бросить: { $hero }
