## Слова

language-name = Русский
scenarist = Сценарист
fatigue = Усталость
term-weakness = слабость
term-help = помощь
term-secret = тайна
term-minus = минус
term-plus = плюс
owner-table = весь стол
until = (до { $time })
done = Готово.
dismissed = Хорошо, оставим как есть.
stage-1 = Этап 1. Подготовка
stage-2 = Этап 2. Канун
stage-3 = Этап 3. Праздник
stage-hint-1 = Каждый герой представляет свой проект для праздника, остальные могут подключиться.
stage-hint-2 = Сыплются неприятности, и герои встречают их сообща.
stage-hint-3 = Пора улучшать проекты, устранять проблемы и отбиваться от новых неприятностей.
phase-finale = Финал
phase-ended = Игра окончена

## Кубики и шансы

pool-sum =
    { $dice ->
        [0] Штрафы съедают <b>все кубики</b>
        [one] В броске <b>{ $dice } кубик</b>
        [few] В броске <b>{ $dice } кубика</b>
       *[many] В броске <b>{ $dice } кубиков</b>
    } ({ $sum })
pool-empty = Кубиков пока нет.
pool-none = Без кубиков.
pool-only-penalties = Кубиков пока нет, а штрафы отнимут { $dice }: { $sum }.
pool-only-penalty =
    Кубиков пока нет, а «{ $name }» отнимет { $dice ->
        [1] один
       *[other] { $dice }
    }.
pool-only-fatigue =
    Кубиков пока нет. Усталость отнимет { $dice ->
        [1] один
       *[other] { $dice }
    }.
pool-only-secret = В броске только <b>3 кубика</b> тайны
pool-secret-spared = В броске только <b>3 кубика</b> тайны, штрафы им не страшны ({ $sum })
pool-bounded = — больше { $most } в горсть не помещается
pool-secret = и ещё <b>3</b> за тайну
pool-unmarked = Не в счёт: { $names }
pool-claimed = Одолжено у другого проекта: { $names }
dice-rolled = 🎲 { $faces }
dice-typed = 🎲 { $faces } <i>(настоящие кубики)</i>
dice-with-secret = { $pool } · тайна: { $secret }
dice-only-secret = тайна: { $secret }
dice-effort-fatigue = 💪 { $faces } <i>(усилие за Усталость 1)</i>
dice-effort-experience = ⭐ { $faces } <i>(усилие за 1 опыт)</i>
dice-count =
    Успехов { $hits }, но { $ones ->
        [1] один съеден единицей
       *[other] { $ones } съедено единицами
    }: остаётся <b>{ $net }</b>
dice-count-eaten =
    { $hits ->
        [1] Единица съедает единственный успех
        [2] Единицы съедают оба успеха
       *[other] Успехов { $hits }, но единицы съедают все
    }
dice-count-below =
    Единицы съедают { $hits ->
        [1] единственный успех
        [2] оба успеха
       *[other] все успехи
    } и уводят в минус: <b>{ $net }</b>
dice-count-hits =
    Пятёрки и шестёрки дают <b>{ $hits } { $hits ->
        [one] успех
        [few] успеха
       *[many] успехов
    }</b>
dice-count-ones = Ни одного успеха, а с единицами выходит <b>{ $net }</b>
dice-count-none = Ни одного успеха
chances = успех { $success } · фиаско { $fiasco }
chances-needed = шанс набрать { $needed } в одиночку — { $success } · фиаско { $fiasco }
chances-beyond = в одиночку не вытянуть, нужно { $needed } · фиаско { $fiasco }
chances-still = шанс, что по-прежнему хватит: { $success } · фиаско { $fiasco }
chances-fiasco = фиаско { $fiasco }
chances-exposure = раскрытие тайны { $chance }
chances-harm = 🔮 риск навредить { $chance }
chances-harm-short = риск навредить { $chance }
outlook = 🔮 Шанс справиться с одного захода, если герои потратят половину оставшихся талантов или все:
free-roll =
    🎲 { $name } бросает { $dice } { $dice ->
        [one] кубик
        [few] кубика
       *[many] кубиков
    } просто так:
chart-title =
    🔮 <b>Что { $dice ->
        [one] даёт
        [few] дают
       *[many] дают
    } { $dice } { $dice ->
        [one] кубик
        [few] кубика
       *[many] кубиков
    }</b>
chart-fiasco = Фиаско: <b>{ $plain }</b>, с усилием { $effort }
chart-least = Не меньше { $net }: <b>{ $plain }</b>, с усилием { $effort }
dice-menu-roll = Сколько кубиков бросить? Нажмите кнопку или ответьте числом.
dice-menu-odds = Для скольких кубиков посчитать шансы? Нажмите кнопку или ответьте числом.

## Сбор действия

walk-acts = 🎭 <b>{ $hero }</b> действует
walk-in-scene = 🎭 <b>{ $hero }</b> · { $scene }
walk-helps = 🤝 { $lead } зовёт, <b>{ $hero }</b> помогает
walk-difficulty = Сложность: <b>{ $difficulty }</b>
walk-aim = Цель: { $aim }
walk-concerns = Проект: «{ $project }»
walk-awaited = ☝️ Вас ждут в сцене { $scene }. А это отдельная задача: что потратите здесь, там уже не поможет.
walk-heard = 👂 Слышу в вашем рассказе: { $talents }
walk-barred = 🚫 «{ $talent }» не в счёт: { $hero } уже применяет здесь похожий талант — «{ $theirs }».
walk-spent = 🚫 «{ $talent }» не в счёт: этот талант уже потрачен.
walk-no-dice = ⚠️ Без единого кубика это верное фиаско.
walk-no-help-dice = ⚠️ Без единого кубика от помощи не будет толку.
aim-plain = Просто добиться своего
aim-heal = 💊 { $hero }: лечить «{ $name }»
aim-edge = ✨ преимущество «{ $name }»
aim-ease = 🧹 Ослабить «{ $name }»
edge-unnamed = задел
step-what = 👉 { $player }, что делает { $hero }? <b>Ответьте на эту карточку.</b> Таланты назовите в ответе или отметьте ниже.
step-talents =
    👉 { $player }, какие <b>таланты</b> пойдут в дело? Каждый работает раз за { $per ->
        [scene] сцену
       *[stage] этап
    }.
step-resources = 👉 { $player }, потратите <b>ресурсы</b>? Каждый пункт даёт кубик и уже не вернётся.
step-extras = 👉 { $player }, что <b>ещё</b> влияет на бросок? Отметьте то, что подходит по сюжету.
step-aim = 👉 { $player }, какая у вас <b>цель</b>? Каждый успех снимает уровень состояния или даёт кубик преимущества. Если дело касается проекта, отметьте его.
step-edge = 👉 { $player }, как назовём преимущество? Напишите <b>в ответ на эту карточку</b>.
step-claim = 👉 { $player }, здесь и правда поможет преимущество <b>другого проекта</b>? Все увидят, что вы его одолжили.

## Заявленное действие

action-helped = 🤝 { $helpers }
action-helper-gives = { $hero } добавляет { $dice }
action-helper-takes = { $hero } мешает и отнимает { $dice }
action-helper-nothing = { $hero } старается впустую
action-calls = 📣 { $heroes }, подсобите? Нажмите «Помочь» или напишите в ответ, что делает герой. Когда { $player } бросит кубики, будет поздно.
action-roll-now = 👉 { $player }, ваш бросок.
action-type =
    👉 { $player }, бросьте <b>{ $count } { $count ->
        [one] кубик
        [few] кубика
       *[many] кубиков
    }</b> и напишите <b>в ответ на эту карточку</b>, что выпало.
action-type-secret =
    { $count ->
        [1] Кубик тайны пишите последним.
       *[other] { $count } кубика тайны пишите последними.
    }
action-keep = 👉 { $player }, нажмите «Оставить», чтобы идти дальше.
action-enough = Этого уже хватает.
action-keep-or-effort =
    👉 { $player }, оставить так или сделать особое усилие и перебросить { $dice } { $dice ->
        [one] кубик
        [few] кубика
       *[many] кубиков
    }?
action-effort-chances = 🔮 После переброса: { $chances }
action-would-expose = ⚠️ Если оставить так, тайна раскроется.
action-exposed = 🔦 Тайна раскрыта!
action-earned = ⭐ +1 опыт за слабость
action-foreseen = 👁 Эти кубики уже видели до отмены хода, а заявка с тех пор изменилась.
action-fiasco = 💥 <b>{ $hero }: фиаско</b>
action-short = ❌ <b>{ $hero }: не хватает,</b> { $successes } из { $difficulty }
action-successes =
    ✅ <b>{ $hero }: { $successes } { $successes ->
        [one] успех
        [few] успеха
       *[many] успехов
    }</b>
action-help-gives =
    🤝 <b>{ $hero } помогает:</b> { $lead } получает <b>{ $dice } { $dice ->
        [one] кубик
        [few] кубика
       *[many] кубиков
    }</b>
action-help-takes =
    💥 <b>{ $hero } только мешает:</b> { $lead } теряет <b>{ $dice } { $dice ->
        [one] кубик
        [few] кубика
       *[many] кубиков
    }</b>
action-help-nothing = 🤝 <b>{ $hero } старается помочь,</b> но без толку: { $lead } не получает ни кубика
action-too-late = Бросать поздно: неприятность уже взяла верх. Потраченное вернётся с вердиктом.
action-awaits-verdict = ⏳ Ждём вердикта Сценариста.
ending-dropped = Отменено. Ничего не потрачено.
ending-lapsed = ⌛ Время вышло. Ничего не потрачено.
ending-overtaken = Игра ушла вперёд. Ничего не потрачено.
ending-refunded = Отменено. Всё потраченное возвращается.
ending-cancelled = Отменено.
ending-next-round = Этот раунд обходится без вердикта, а неприятность продолжается ниже.
ending-undone = ↩️ Сценарист отменяет этот ход.
ending-named = 🏆 Награда записана в бланк проектов.
ending-rolled = 🎲 { $hero }: бросок ниже.
ending-project-stays = Ничего не потрачено, а ваш проект остаётся. Отозвать его можно на карточке проекта.

## Сцены

scene-untitled = «{ $hero } действует»
scene-name-task = «{ $title }»
scene-name-project = «{ $title }»
scene-name-trouble = «{ $title }»
scene-name-improve = «{ $title }» (улучшение)
scene-name-work-off = «{ $title }» (устранение)
scene-task = 🎯 { $hero } получает задачу: <b>{ $title }</b>
scene-project = 🎡 Проект: <b>{ $title }</b>
scene-trouble = ⚡ Неприятность: <b>{ $title }</b> · раунд { $round }
scene-improve = 🛠 Улучшаем проект: <b>{ $title }</b>
scene-work-off = 🛠 Устраняем проблему: <b>{ $title }</b>
scene-author = Представляет { $hero }
scene-difficulty-due = Сложность назовёт Сценарист, ждать её не нужно.
scene-rating = Тяжесть проблемы — <b>{ $rating }</b>, и каждый успех её убавляет.
scene-standing =
    Успехи: <b>{ $progress } из { $difficulty }</b>{ $fiascos ->
        [0] .
       *[other] , фиаско: <b>{ $fiascos }</b>.
    }
scene-ahead =
    <b>{ $progress } { $progress ->
        [one] успех
        [few] успеха
       *[many] успехов
    }</b>, а хватило бы { $difficulty ->
        [1] одного
       *[other] { $difficulty }
    }.
scene-behind =
    Нужно { $difficulty }, { $earlier ->
        [0] а
       *[other] с прошлых раундов есть { $earlier }, а этот
    } раунд пока в минусе ({ $total }): до победы <b>{ $needed }</b>.
scene-fiascos =
    { $fiascos ->
        [1] На счету <b>одно фиаско</b>.
       *[other] На счету <b>{ $fiascos } фиаско</b>.
    }
scene-spare =
    Можно пережить { $fiascos ->
        [0] { $spare } фиаско
       *[other] ещё { $spare }
    }.
scene-no-spare = Любое новое фиаско станет роковым.
scene-over-limit =
    { $limit ->
        [0] А нельзя было ни одного.
       *[other] А пережить можно было только { $limit }.
    }
scene-within-limit =
    { $fiascos ->
        [0] И ни одного фиаско.
       *[other] Пережить можно было { $limit }.
    }
scene-total = Пока набрано <b>{ $total }</b>.
scene-needs = Осталось набрать <b>{ $needed }</b>.
scene-concerns = 🎡 Это коснётся проектов: { $projects }
scene-summed = <i>Успехи складываются, фиаско отнимает { $cost }.</i>
scene-joint = <i>Совместная работа: успехи складываются, фиаско отнимает { $cost }, похожие таланты не повторяются.</i>
scene-acting = 🎲 { $hero } действует
scene-share = ✅ { $hero } <b>{ $value }</b>
scene-fiasco = 💥 { $hero } <b>{ $value }</b>, фиаско
scene-passed = Пас: { $heroes }
scene-silent = Не слышно ответа: { $heroes }
scene-still-open = { $heroes }, до вердикта ещё можно вступить.
scene-waits = 👉 Ещё ходят: { $heroes }
scene-unanswered = Желающих пока нет. Вступить ещё можно, пока Сценарист не закроет сцену.
outcome-sum = { $sum } — итого <b>{ $total }</b>
outcome-no-rolls = За кубики никто не берётся.
outcome-against = Нужно было { $difficulty }, вышло { $total }.
outcome-short = Нужно было { $difficulty }, вышло { $total }: не хватило <b>{ $gap }</b>.
outcome-exact = Нужно было { $difficulty }, ровно столько и вышло.
outcome-spare = Нужно было { $difficulty }, а вышло { $total }: на <b>{ $gap }</b> больше.
end-success =
    ✅ <b>Получилось!</b> { $successes } { $successes ->
        [one] успех
        [few] успеха
       *[many] успехов
    }{ $difficulty ->
        [1] .
       *[other] { " " }при сложности { $difficulty }.
    }
end-failure = ❌ <b>Не вышло:</b> набрано { $successes }, а нужно { $difficulty }.
end-fiasco = 💥 <b>Фиаско.</b>
end-solved = 🏆 <b>Неприятность улажена!</b> Сценарист может дать награду.
end-scraped = 😮‍💨 <b>Улажено, но еле-еле:</b> ни награды, ни проблемы.
end-failed = 🕳 <b>Неприятность берёт верх</b> и оставляет проблему.
end-another-round = Пока не улажено.
end-worked-off = Проблема остаётся как есть.
naming =
    🏆 Неприятность «{ $title }» позади, и у вас преимущество <b>{ $value }</b>.

    👉 Как это сыграло вам на руку? Расскажите <b>в ответ на эту карточку</b> или предложите название в двух словах.
ideas = 🎡 { $player }, чем ваш культ удивит гостей праздника? Выберите идею или напишите своё название <b>в ответ на это сообщение</b>.
ideas-none = 🎡 { $player }, чем ваш культ удивит гостей праздника? Напишите название <b>в ответ на это сообщение</b>.
festival = 🛠 За что возьмёмся? Можно улучшить проект 🎡 (каждый — один раз) или устранить проблему 🕳. Участвуют все желающие.
festival-nothing = Улучшать больше нечего, и проблем нет.

## Герои

roster = 🎭 <b>Кем вы будете?</b> Выберите главу культа, и я вас познакомлю.
roster-empty = 🎭 Готовых героев разобрали, но можно привести своего.
offer-secret = <i>Возьмёте героя — расскажу его тайну в личном чате.</i>
hero-name = 🎭 <b>{ $hero }</b>
hero-played = 🎭 <b>{ $hero }</b> · { $player }
hero-vacant = без игрока
hero-away = (в отлучке)
hero-talents = <b>Таланты:</b> { $items }
hero-talents-left =
    <b>Таланты</b> (в запасе { $dice } { $dice ->
        [one] кубик
        [few] кубика
       *[many] кубиков
    }): { $items }
hero-resources = <b>Ресурсы:</b> { $items }
hero-weakness = <b>Слабость:</b> { $text }
hero-secret = <b>Тайна:</b> <tg-spoiler>{ $text }</tg-spoiler>
hero-secret-hidden = <b>Тайна:</b> пока не раскрыта
hero-secret-exposed = <b>Тайна раскрыта:</b> { $text }
hero-states = <b>Состояния:</b> { $items }
hero-modifiers = <b>Преимущества и трудности:</b> { $items }
hero-effort = <b>Опыт:</b> { $experience } · особое усилие в запасе
hero-effort-spent = <b>Опыт:</b> { $experience } · особое усилие потрачено
hero-play-in-group = Игра идёт в группе, а здесь я буду сообщать, когда ваш ход.
leave-confirm = Выйти из игры? { $hero } никуда не денется: героя сможете снова взять вы или кто-то другой (/join).

## Табло

board-title = 🎪 <b>Ред-Хук · { $stage }</b>
board-finale =
    🎪 <b>Ред-Хук · Финал</b>
    Счёт праздника: <b>{ $score }</b>.
board-ended =
    🎪 <b>Ред-Хук · Праздник окончен</b>
    Счёт: <b>{ $score }</b>. Можно сыграть ещё тем же составом или начать с чистого листа: /newgame.
board-paused = ⏸ <b>Пауза:</b> часы стоят.
board-scenarist = 🕯 Сценарист: { $name }
board-cast = 🎭 { $heroes }
board-hero = { $hero } ({ $player })
board-away = { $hero } ({ $player }, в отлучке)
board-nobody = 👉 Остальные — выбирайте героев, и начнём.
board-scene = 🎬 Идёт сцена { $scene }
board-trouble = ⚡ «{ $title }». { $standing }
board-waiting = <b>Чей ход</b>
board-wait = 👉 { $who }, { $what }
board-wait-scenarist = 👉 Слово за Сценаристом: { $what }
board-wait-story = 👉 Слово за Сценаристом
board-wait-last-word = 👉 Последнее слово — за Сценаристом
board-helped = 🤝 { $hero } и помощники берутся за кубики
board-more = …и ещё { $count }. Свои ходы покажет /todo в личном чате.
more = Чем ещё помочь?
sheet-heading = <b>Бланк проектов</b>
sheet-project = 🎡 { $title }: <b>{ $value }</b>
sheet-advantage = ✨ { $name } <b>{ $value }</b> ({ $owner })
sheet-hindrance = 🌫 { $name } <b>{ $value }</b> ({ $owner })
sheet-problem = 🕳 { $title }: проблема, тяжесть <b>{ $rating }</b>
finale-score = 🏁 Итог праздника <b>{ $score }</b>: { $parts }.
finale-score-projects = проекты приносят { $value }
finale-score-advantages = успех у публики добавляет { $value }
finale-score-complications = осложнения отнимают { $value }
finale-score-problems = проблемы обходятся в { $value }
finale-score-nothing = проектов нет, зато и проблем тоже
finale-seed = <blockquote expandable>Не верите кубикам? По этому ключу можно проверить каждый бросок: <code>{ $seed }</code></blockquote>
finale-epilogues = 👉 { $heroes }, что ждёт вас дальше? Напишите эпилог <b>в ответ на эту карточку</b>. Последнее слово — за Сценаристом.
finale-last-word = ⏳ Последнее слово — за Сценаристом.
epilogue-taken = 🖋 Записано в хронику. Чтобы поправить, измените своё сообщение.

## Чего ждут от человека

wait-present = пора представить проект
wait-act = ваш ход в сцене { $about }
wait-help = { $about } зовёт на помощь
wait-roll = ваш бросок в сцене { $about }
wait-faces = напишите, что выпало в сцене { $about }
wait-keep = оставьте или перебросьте кубики в сцене { $about }
wait-naming = награде за «{ $about }» нужно название
wait-epilogue = пора рассказать эпилог
wait-difficulty = сложность сцены { $about }
wait-verdict = вердикт в сцене { $about }
wait-exposure = расплата за тайну ({ $about })
wait-rating = тяжесть проблемы «{ $about }»
wait-reward = награда за «{ $about }»
wait-approval = новый лист «{ $about }»
wait-resume = когда снять паузу
wait-next = что будет дальше
wait-unanswered = как быть со сценой { $about }, где никто не ходит
wait-last-word = пора завершить историю
wait-lift = снять ли состояние ({ $about })
wait-absent = ждать ли героя ({ $about })
wait-won = закрыть ли раунд в сцене { $about }
wait-hopeless = закончить ли сцену { $about }
wait-begin = темп и начало игры
notice = 👉 <b>Дело за вами:</b>
reminder = ⏰ <b>Стол ждёт вас:</b>
notice-mention = 👉 { $who }, { $what }
notice-mention-scenarist = 👉 { $who }, слово за вами: { $what }
notice-over = Игра с тех пор ушла вперёд.
notice-missed =
    ⌛ <s>{ $what }</s>
    Время вышло, и игра пошла дальше.
reminder-mention = ⏰ { $who }, { $what }
reminder-mention-scenarist = ⏰ { $who }, стол ждёт вашего слова: { $what }

## Файлы и чаты

file-html = 📕 Хроника праздника. Откройте её в браузере.
file-json = 🗂 Игра в формате JSON: только то, что знает весь стол.
file-pack = 📦 Встроенный набор. Измените его и пришлите мне сюда.
file-refused = Telegram не даёт мне отправить сюда файл. Попробуйте /export в личном чате.
who = Вы пишете анонимно, и я не вижу, кто вы. Нажмите кнопку, и я продолжу.
room-topic-gone = Темы с игрой больше нет, так что игра продолжается здесь.
room-barred = Я больше не могу писать в группу. Игра цела, часы остановлены. Верните меня в группу или разрешите писать, и мы продолжим.
room-open = Я снова могу писать в группу, игра продолжается.
room-scenarist-closed = 🕯 { $player }, игру вы ведёте из личного чата со мной, а первым написать туда я не могу. Нажмите кнопку, затем «Начать». Ваши решения подождут.
room-scenarist-left = Сценариста больше нет в группе. Администратор может стать Сценаристом (/takeover) или поручить игру мне, не бросая героя.
whisper-knock = 🤫 { $player }, вас ждут в личном чате на пару слов.
scene-reply = <i>Нажмите кнопку или напишите в ответ, что делает герой.</i>
action-helpers-roll = ⏳ Помощь уже в пути: { $heroes }. { $player } может бросить сейчас и обойтись без неё.
outcome-total = Итого <b>{ $total }</b>.
outlook-declared = 🔮 Шанс справиться с одного захода с такими кубиками:
outlook-chance = шанс
outlook-half = половина
outlook-all = все
stakes-act = Если время выйдет, сцена пойдёт дальше без вас.
stakes-present = Если время выйдет, игра пойдёт дальше без вашего проекта.
stakes-refund = Если время выйдет, действие отменится, а потраченное вернётся.
stakes-keep = Если время выйдет, бросок останется как есть.
stakes-fiasco = Если время выйдет, бросок останется как есть, а это <b>фиаско</b>.
stakes-exposure = ⚠️ Тогда <b>раскроется тайна</b>.
stakes-away = Это будет второй пропуск подряд, и { $hero } окажется в отлучке до своего следующего хода.
