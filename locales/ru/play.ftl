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
    В броске: { $sum } = <b>{ $dice } { $dice ->
        [one] кубик
        [few] кубика
       *[many] кубиков
    }</b>
pool-empty = Кубиков пока нет.
pool-none = Без кубиков.
pool-only-penalties = Кубиков пока нет. Штрафы: { $sum }.
pool-only-secret = В броске только <b>3 кубика</b> тайны
pool-bounded = (больше { $most } не бывает)
pool-secret = + <b>3</b> за тайну
pool-unmarked = Не учтено: { $names }
pool-claimed = Заявлено от другого проекта: { $names }
dice-rolled = 🎲 { $faces }
dice-typed = 🎲 { $faces } <i>(настоящие кубики)</i>
dice-with-secret = { $pool } · тайна: { $secret }
dice-effort-fatigue = 💪 { $faces } <i>(усилие за Усталость 1)</i>
dice-effort-experience = ⭐ { $faces } <i>(усилие за 1 опыт)</i>
dice-count = { $hits } за пятёрки и шестёрки − { $ones } за единицы = <b>{ $net }</b>
dice-count-none = Ни одного успеха
chances = успех { $success } · фиаско { $fiasco }
chances-needed = в одиночку добрать { $needed }: { $success } · фиаско { $fiasco }
chances-fiasco = фиаско { $fiasco }
chances-exposure = раскрытие тайны { $chance }
chances-harm = 🔮 риск навредить { $chance }
chances-harm-short = риск навредить { $chance }
outlook = 🔮 Шанс справиться с одного захода, потратив половину оставшихся талантов или все:
free-roll =
    🎲 { $name } бросает { $dice } { $dice ->
        [one] кубик
        [few] кубика
       *[many] кубиков
    } вне игры:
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
walk-awaited = ☝️ Вашего хода ждёт сцена: { $scene }. А это отдельная задача: потраченное на неё в сцене уже не поможет.
walk-heard = 👂 Названо в посте: { $talents }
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
step-talents = 👉 { $player }, какие <b>таланты</b> пойдут в дело? Отмеченный даёт кубики и считается потраченным.
step-resources = 👉 { $player }, потратите <b>ресурсы</b>? Каждое нажатие — один кубик; потраченное не вернётся.
step-extras = 👉 { $player }, что <b>ещё</b> влияет на бросок? Отметьте то, что подходит по сюжету.
step-aim = 👉 { $player }, какова <b>цель</b>? Каждый успех снимает уровень состояния или даёт кубик преимущества. Ещё можно указать проект, о котором идёт речь.
step-edge = 👉 { $player }, как назовём преимущество? <b>Ответьте на эту карточку</b> названием.
step-claim = 👉 { $player }, здесь и правда поможет преимущество <b>другого проекта</b>? Стол и Сценарист увидят, что вы его заявили.

## Заявленное действие

action-helped = Помощь: { $helpers }
action-calls = 📣 Нужна помощь! Могут помочь: { $heroes } — нажмите «Помочь» или напишите в ответ, что делает герой. { $player } может бросить в любой момент, и тогда помогать будет поздно.
action-roll-now = 👉 { $player }, ваш бросок.
action-type =
    👉 { $player }, бросьте <b>{ $count } { $count ->
        [one] кубик
        [few] кубика
       *[many] кубиков
    }</b> и <b>ответьте на эту карточку</b>, что выпало.
action-type-secret = Кубики тайны пишите последними, их { $count }.
action-keep = 👉 { $player }, нажмите «Оставить», чтобы идти дальше.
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
action-help-nothing = 🤝 <b>{ $hero } старается помочь,</b> но { $lead } остаётся при своих
action-too-late = Неприятность уже взяла верх, так что броска не будет. Потраченное вернётся с вердиктом.
action-awaits-verdict = ⏳ Ждём вердикта Сценариста.
ending-dropped = Отменено. Ничего не потрачено.
ending-lapsed = ⌛ Время вышло. Ничего не потрачено.
ending-overtaken = Игра ушла вперёд. Ничего не потрачено.
ending-refunded = Отменено. Всё потраченное возвращено.
ending-cancelled = Отменено.
ending-undone = ↩️ Ход отменён Сценаристом.
ending-named = 🏆 Награда записана в бланк проектов.
ending-rolled = 🎲 { $hero }: бросок ниже.
ending-project-stays = Ничего не потрачено, а ваш проект остаётся. Отозвать его можно на карточке проекта.

## Сцены

scene-untitled = задача ({ $hero })
scene-name-task = «{ $title }»
scene-name-project = «{ $title }»
scene-name-trouble = «{ $title }»
scene-name-improve = улучшение «{ $title }»
scene-name-work-off = устранение «{ $title }»
scene-task = 🎯 { $hero } получает задачу: <b>{ $title }</b>
scene-project = 🎡 Проект: <b>{ $title }</b>
scene-trouble = ⚡ Неприятность: <b>{ $title }</b> · раунд { $round }
scene-improve = 🛠 Улучшаем проект: <b>{ $title }</b>
scene-work-off = 🛠 Устраняем проблему: <b>{ $title }</b>
scene-author = Представляет { $hero }
scene-difficulty-due = Сложность назовёт Сценарист, ждать её не нужно.
scene-rating = Тяжесть проблемы — <b>{ $rating }</b>, итог вычитается из неё.
scene-standing = Успехи: <b>{ $progress } из { $difficulty }</b>. Фиаско: <b>{ $fiascos }</b>,
scene-spare = можно пережить ещё { $spare }.
scene-no-spare = следующее станет роковым.
scene-over-limit = а предел — { $limit }.
scene-round-total = Счёт раунда: { $total }.
scene-within-limit = предел — { $limit }.
scene-total = Пока набрано: <b>{ $total }</b>.
scene-needs = Осталось набрать <b>{ $needed }</b>.
scene-concerns = 🎡 Затрагивает: { $projects }
scene-summed = <i>Успехи складываются, фиаско отнимает { $cost }.</i>
scene-joint = <i>Совместная работа: успехи складываются, фиаско отнимает { $cost }, похожие таланты не повторяются.</i>
scene-acting = 🎲 { $hero } действует
scene-share = ✅ { $hero } <b>{ $value }</b>
scene-fiasco = 💥 { $hero } <b>{ $value }</b>, фиаско
scene-passed = Пас: { $heroes }
scene-silent = Без ответа: { $heroes }
scene-still-open = До вердикта ещё можно вступить: { $heroes }.
scene-waits = 👉 Ещё ходят: { $heroes }
scene-unanswered = Никто не сделал хода. Ещё можно поучаствовать — иначе Сценарист закроет сцену.
outcome-sum = { $sum } — итого <b>{ $total }</b>
outcome-no-rolls = Бросков нет, итог — <b>0</b>.
outcome-margin = Итог { $total } − сложность { $difficulty } = <b>{ $value }</b>
end-success = ✅ <b>Успех:</b> { $successes } при сложности { $difficulty }.
end-failure = ❌ <b>Неудача:</b> { $successes } при сложности { $difficulty }.
end-fiasco = 💥 <b>Фиаско.</b>
end-solved = 🏆 <b>Неприятность улажена!</b> Сценарист может дать награду.
end-scraped = 😮‍💨 <b>Улажено, но еле-еле:</b> ни награды, ни проблемы.
end-failed = 🕳 <b>Неприятность берёт верх.</b> Остаётся проблема, её тяжесть оценит Сценарист.
end-another-round = Пока не улажено.
end-worked-off = Проблема остаётся как есть.
naming =
    🏆 «{ $title }» приносит столу преимущество <b>{ $value }</b>.

    👉 Любой игрок: <b>ответьте на эту карточку</b>, чтобы дать ему название, или выберите ниже.
ideas = 🎡 { $player }, чем ваш культ удивит гостей праздника? Выберите идею или <b>ответьте на это сообщение</b> своим названием.
ideas-none = 🎡 { $player }, чем ваш культ удивит гостей праздника? <b>Ответьте на это сообщение</b> названием.
festival = 🛠 Можно улучшить проект 🎡 (каждый — один раз) или устранить проблему 🕳. Участвуют все желающие.
festival-nothing = Улучшать больше нечего, и проблем нет.

## Герои

roster = 🎭 <b>Кем вы будете?</b> Нажмите на главу культа, чтобы узнать подробности.
roster-empty = 🎭 Готовых героев разобрали, но можно привести своего.
offer-secret = <i>Тайну героя его игрок узнает в личном чате.</i>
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
leave-confirm = Выйти из игры? { $hero } останется как есть: героя сможете снова взять вы или кто-то другой (/join).

## Табло

board-title = 🎪 <b>Ред-Хук · { $stage }</b>
board-finale =
    🎪 <b>Ред-Хук · Финал</b>
    Счёт праздника: <b>{ $score }</b>.
board-ended =
    🎪 <b>Ред-Хук · Праздник окончен</b>
    Счёт: <b>{ $score }</b>. Новая игра — /newgame.
board-paused = ⏸ <b>Пауза:</b> часы стоят.
board-scenarist = 🕯 Сценарист: { $name }
board-cast = 🎭 { $heroes }
board-hero = { $hero } ({ $player })
board-away = { $hero } ({ $player }, в отлучке)
board-nobody = 👉 Остальные — выбирайте героев, и начнём.
board-scene = 🎬 Идёт: { $scene }
board-trouble = ⚡ «{ $title }»: { $progress } из { $difficulty }, фиаско { $fiascos }, предел { $limit }
board-waiting = <b>Чей ход</b>
board-wait = 👉 { $who }: { $what }
board-helped = 🤝 { $hero } и помощники: довести бросок до конца
board-more = …и ещё { $count }. Свои ходы покажет /todo в личном чате.
more = Чем ещё помочь?
sheet-heading = <b>Бланк проектов</b>
sheet-project = 🎡 { $title }: <b>{ $value }</b>
sheet-advantage = ✨ { $name } <b>{ $value }</b> ({ $owner })
sheet-hindrance = 🌫 { $name } <b>{ $value }</b> ({ $owner })
sheet-problem = 🕳 { $title }: проблема <b>{ $rating }</b>
finale-score = 🏁 Счёт: { $projects } за проекты { $modifiers } за их качество − { $problems } за проблемы = <b>{ $score }</b>
finale-seed = <blockquote expandable>Ключ к кубикам этой игры, по нему можно проверить каждый бросок: <code>{ $seed }</code></blockquote>
finale-epilogues = 👉 { $heroes }: что ждёт вашего героя дальше? <b>Ответьте на эту карточку</b> эпилогом. Последнее слово — за Сценаристом.
finale-last-word = ⏳ Последнее слово — за Сценаристом.
epilogue-taken = 🖋 Записано в хронику. Чтобы переписать, ответьте на это сообщение.

## Чего ждут от человека

wait-present = представить проект
wait-act = участвовать или пасовать: { $about }
wait-help = { $about } зовёт на помощь — помочь или отказаться
wait-roll = бросить кубики — { $about }
wait-faces = написать, что выпало, — { $about }
wait-keep = оставить или перебросить — { $about }
wait-naming = назвать награду за «{ $about }»
wait-epilogue = рассказать эпилог
wait-difficulty = сложность — { $about }
wait-verdict = вердикт — { $about }
wait-exposure = состояние за тайну: { $about }
wait-rating = оценить проблему «{ $about }»
wait-reward = награда за «{ $about }»
wait-approval = одобрить лист «{ $about }»
wait-resume = продолжить игру
wait-next = открыть сцену или двинуть сюжет дальше
wait-unanswered = закрыть или отменить сцену, где никто не ходит: { $about }
wait-last-word = последнее слово
wait-lift = состояние: { $about }
wait-absent = решить, ждать ли героя ({ $about })
wait-won = закрыть раунд досрочно: { $about }
wait-hopeless = закончить { $about }
wait-begin = выбрать темп и начать
notice = 👉 <b>Ваш ход:</b>
reminder = ⏰ <b>Стол ждёт вас:</b>
notice-mention = 👉 { $who }: { $what }
notice-over = Это уведомление устарело.
notice-missed = ⌛ Время вышло, и игра пошла дальше. Ход был такой: { $what }.
reminder-mention = ⏰ { $who }: { $what }

## Файлы и чаты

file-html = 📕 Хроника праздника. Откройте её в браузере.
file-json = 🗂 Игра в формате JSON: всё, что открыто всему столу.
file-pack = 📦 Встроенный набор. Измените его и пришлите мне сюда.
file-refused = Telegram не даёт мне отправить сюда файл. Попробуйте /export в личном чате.
who = Вы пишете анонимно, и я не вижу, кто вы. Нажмите кнопку, и я продолжу.
room-topic-gone = Темы с игрой больше нет, так что игра продолжается здесь.
room-barred = Я больше не могу писать в группу. Игра цела, часы остановлены. Верните меня в группу или разрешите писать, и мы продолжим.
room-open = Я снова могу писать в группу, игра продолжается.
room-scenarist-closed = 🕯 { $player }, игру вы ведёте из личного чата со мной, а первым написать туда я не могу. Нажмите кнопку, затем «Начать». Ваши решения подождут.
room-scenarist-left = Сценариста больше нет в группе. Администратор может принять игру: /takeover.
whisper-knock = 🤫 { $player }, вас ждут в личном чате на пару слов.
epilogue-kept = 🖋 Ваш эпилог уже в хронике. Чтобы переписать его, ответьте на это сообщение.
scene-reply = <i>Нажмите кнопку или напишите в ответ, что делает герой.</i>
action-helpers-roll = ⏳ Помощники ещё бросают: { $heroes }. { $player } может не ждать, но тогда помощь закроется.
outcome-total = Итого: <b>{ $total }</b>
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
