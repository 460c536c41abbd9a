## Действия

told-declares = 🎭 { $hero } действует
told-helps = 🤝 { $hero } помогает
told-declines = { $hero } в этот раз не помогает.
told-help-closed = ⌛ Помощь больше не принимается, бросает { $hero }.
told-rolls = 🎲 { $hero } бросает: { $faces }
told-effort = 💪 { $hero } делает усилие и перебрасывает: { $faces }
told-effort-chosen = 💪 { $hero } решается на усилие.
told-adds = 🎲 { $hero } добрасывает: { $faces }
told-foreseen = 👁 { $hero } бросает кубики, которые уже видели до отмены хода, но с другой заявкой: { $faces }
told-kept = { $hero } оставляет бросок как есть.
told-reopened = 💪 После поправки { $hero } может сделать особое усилие.
told-kept-silence = ⌛ Время вышло: { $hero } оставляет бросок как есть.
told-faces-waived = { $hero } обходится без добавленных кубиков.
told-earned = ⭐ { $hero } получает очко опыта.
told-exposed = 🔦 <b>{ $hero } выдаёт свою тайну:</b> { $secret }
told-exposure-struck = 🤫 { $hero } снова хранит свою тайну. Вы ничего не слышали.
told-corrected = ✏️ Сценарист правит заявку ({ $hero }): { $changes }
told-struck = вычёркивает <s>{ $terms }</s>
told-added = добавляет <b>{ $terms }</b>
told-refunded = { $hero }: действие отменено, потраченное возвращено.
told-help-refunded = { $hero }: помощь отменена, потраченное возвращено.
told-lapsed = ⌛ { $hero }: броска так и нет, потраченное возвращено.

## Сцены

told-opened = 🎬 Открывается сцена: { $scene }.
told-passes = { $hero } пасует: { $scene }.
told-goes-on = ⌛ { $hero } не отвечает, и сцена { $scene } не ждёт.
told-no-project = ⌛ { $hero } пока без проекта, игра идёт дальше. Представить его можно до конца первого этапа.
told-allowed = ✏️ С разрешения Сценариста { $hero } может применить «{ $talent }»: { $scene }.
told-verdict = ⚖️ <b>Вердикт:</b> { $scene }
told-gave-up = Герои сдаются.
told-round = ⚡ Начинается раунд { $round }.
told-scene-cancelled = Сцена отменена: { $scene }.
told-concerns = 🎡 Сцена { $scene } затрагивает проект «{ $project }».
told-concerns-not = 🎡 Сцена { $scene } больше не затрагивает проект «{ $project }».
told-scene-lapsed = ⌛ Никто не действует, и сцена снимается: { $scene }.
told-no-state = { $hero } на этот раз обходится без состояния.
told-no-reward = За «{ $title }» награды не будет.

## Числа

told-state-new = 🤕 { $hero } получает состояние: <b>{ $name } { $new }</b>.
told-state-changed = 🤕 { $hero }: <b>{ $name }</b> { $old } → <b>{ $new }</b>.
told-state-gone = 💊 { $hero } избавляется от состояния «<b>{ $name }</b>».
told-modifier-advantage = ✨ Преимущество: <b>{ $name } { $value }</b> ({ $owner }).
told-modifier-hindrance = 🌫 Трудность: <b>{ $name } { $value }</b> ({ $owner }).
told-modifier-gone = «{ $name }» больше не действует ({ $owner }).
told-project-advantage = 🎡 «{ $title }» входит в программу с <b>преимуществом +{ $value }</b>.
told-project-complication = 🎡 «{ $title }» входит в программу с <b>осложнением { $value }</b>.
told-project-even = 🎡 «{ $title }» входит в программу без преимуществ и осложнений.
told-project-changed = 🎡 «{ $title }»: { $old } → <b>{ $new }</b>.
told-project-retired = 🎡 «{ $title }» уходит из программы.
told-problem-new = 🕳 «{ $title }» — теперь <b>проблема, тяжесть { $new }</b>.
told-problem-changed = 🕳 Проблема «{ $title }»: { $old } → <b>{ $new }</b>.
told-problem-gone = 🧹 Проблемы «{ $title }» больше нет.
told-number = ✏️ { $label }: <b>{ $value }</b>
told-refreshed = ♻️ { $hero } снова может применять все таланты.
told-refreshed-one = ♻️ { $hero } снова может применить «{ $talent }».
dial-experience = опыт
dial-efforts = сделано усилий
dial-strength = сила таланта «{ $name }»
dial-points = остаток ресурса «{ $name }»
dial-state = { $name }
dial-modifier = «{ $name }»
dial-project = проект «{ $name }»
dial-problem = проблема «{ $name }»
dial-difficulty = сложность
dial-limit = предел фиаско
dial-progress = пройдено
dial-fiascos = фиаско

## Люди

told-hero-added = 🎭 В Ред-Хуке новое лицо: <b>{ $hero }</b>.
told-taken = 🎭 <b>{ $hero }</b> в игре! Играет { $player }.
told-left = 🚪 { $hero } остаётся без игрока. Героя может взять любой: /join.
told-away = 💤 { $hero } в отлучке, сцены ждать не будут. Чтобы вернуться, сделайте любой ход или повторите /away.
told-back = 👋 { $hero } снова в деле.
told-away-silent = 💤 { $hero } пропускает два хода подряд, и сцены больше не ждут. Чтобы вернуться, хватит любого хода.
told-proxy = 🕯 { $hero } пока в руках Сценариста.
told-proxy-ended = 🕯 { $hero } больше не в руках Сценариста.
told-revised = ✏️ Лист героя исправлен: { $hero }. Посмотреть — /sheet.
told-chair-offered = 🪑 Сценарист ищет, кому передать игру. Игроку для этого придётся оставить своего героя.
told-chair-kept = 🪑 Сценарист всё-таки остаётся.
told-scenarist = 🕯 Теперь Сценарист — { $player }.
told-whisper = 🤫 <b>{ $hero }, Сценарист шепчет вам:</b>
told-answer = 🤫 <b>{ $hero } шепчет:</b>
told-epilogue = 🖋 { $hero }: эпилог записан.

## Ход игры

told-pack = 📦 В игре новый набор героев, проектов и неприятностей: «{ $title }».
pack-untitled = без названия
told-language = 🌍 Теперь игра идёт на русском.
told-pace =
    { $hours ->
        [0] ⏱ Темп живой: без сроков и напоминаний.
       *[other] ⏱ Темп — { $hours } ч на ход. Если сроки уже идут, их отсчёт начинается заново.
    }
told-auto-on = ⚖️ Теперь вердикты объявляются сами, если не нужно решение Сценариста.
told-auto-off = ⚖️ Вердикты снова объявляет Сценарист.
told-paused = ⏸ Сценарист ставит игру на паузу. Часы стоят.
told-pause-asked = ⏸ Кто-то за столом просит паузу, и объяснять ничего не нужно. Игра стоит, пока Сценарист её не продолжит.
told-resumed = ▶️ Игра продолжается, все сроки отсчитываются заново.
told-began = ▶️ Игра начинается.
told-house = 🏠 Со следующего действия: { $rules }.
told-stage =
    🎪 <b>{ $stage }</b>
    { $hint } Все таланты снова доступны.
told-narrator = 📖 <b>Сценарист</b>
told-voice = 🗣 <b>{ $name }</b>
told-finale = 🏁 <b>Финал!</b> Кубики убраны, Ред-Хук подсчитывает убытки.
told-ended = 🎪 <b>Праздник окончен</b> со счётом <b>{ $score }</b>. Спасибо за игру! Начать новую — /newgame.
told-undone = ↩️ Сценарист отменяет ход.
undo-told = ↩️ <b>Сценарист отменяет этот ход,</b> всё потраченное возвращается:
undo-confirm = ↩️ <b>Отменить этот ход?</b>
undo-minor = Ответ на вопрос, который ждал решения.
undo-done = ↩️ Ход отменён.

## Свои правила

house-rule = { $rule } — <b>{ $choice }</b>
house-fiasco = Фиаско
house-fiasco-net = итог 0 или меньше
house-fiasco-no-hits = нет ни 5, ни 6
house-talents = Таланты возвращаются
house-talents-stage = каждый этап
house-talents-scene = каждую сцену
house-effort = Усилие за Усталость
house-effort-game = раз за игру
house-effort-stage = раз за этап
house-effort-any = при любом броске
house-early_cost = Цена фиаско на первом этапе
house-late_cost = Цена фиаско со второго этапа
house-dice = Кубики
house-dice-bot = бросает бот
house-dice-real = настоящие, вводят игроки
told-created =
    🎪 <b>Начинается новая игра!</b> Сценарист — { $player }.
    <blockquote expandable>🔒 Кубики опечатаны, подменить их уже нельзя.
    В финале откроется ключ, и каждый бросок можно будет проверить.
    SHA-256 ключа:
    <code>{ $hash }</code></blockquote>
recalled-exposed = 🔦 { $hero } выдаёт свою тайну.
