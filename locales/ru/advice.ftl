## Советы Сценаристу

button-advice = 💡 Подсказать ход
advice = 💡 Мои советы, самый срочный — первым. Одно нажатие, и ход сделан.
advice-none = 💡 Сейчас мне посоветовать нечего.
advice-difficulty = 🎯 Сложность { $difficulty }: { $scene }
advice-verdict = ⚖️ Объявить: { $scene }
advice-hopeless = 🏳 Закончить: { $scene }
advice-round = 🔁 Новый раунд: { $scene }
advice-cancel = ✖️ Отменить: { $scene }
advice-trouble = ⚡ Обрушить: { $title }
advice-rating = 🕳 Тяжесть { $rating }: { $title }
advice-award = 🏅 Награда { $value }: { $title }
advice-state = 🔦 { $hero }: { $name }
advice-lift = ↩️ Снять состояние: { $hero }
advice-waive = Оставить как есть
advice-approve = 🎭 Одобрить: { $hero }
advice-send-back = 🎭 Вернуть лист: { $hero }
advice-narrate = 📣 Рассказать игрокам
advice-stage = ⏭ { $stage }
advice-finale = 🏁 Начать финал
advice-finale-note = Я расскажу развязку и попрошу эпилоги. Отменить это нельзя.
advice-end = 🎪 Закончить игру
toast-advice-taken = Готово.
toast-advice-over = Игра ушла вперёд, и этот совет устарел. Вот свежий.
desk-trouble-fitted =
    <i>В расчёте на { $heroes ->
        [one] { $heroes } героя
        [few] { $heroes } героев
       *[many] { $heroes } героев
    }. В наборе сложность — { $difficulty }.</i>
