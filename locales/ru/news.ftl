## Действия

told-declares = 🎭 { $hero } действует
told-helps = 🤝 { $hero } помогает
told-declines = { $hero } в этот раз не помогает.
told-help-closed = ⌛ Помощи больше не ждём, бросает { $hero }.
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
told-exposed = 🔦 <b>Тайна раскрыта! Вот что скрывает { $hero }:</b> { $secret }
told-exposure-struck = 🤫 { $hero } снова хранит свою тайну. Вы ничего не слышали.
told-corrected = ✏️ Сценарист правит заявку ({ $hero }): { $changes }.
told-struck = вычёркивает <s>{ $terms }</s>
told-added = добавляет <b>{ $terms }</b>
told-the-secret = тайну
told-the-weakness = слабость
told-refunded = Действие отменяется, и { $hero } ничего на него не тратит.
told-help-refunded = Помощь отменяется, и { $hero } ничего на неё не тратит.
told-lapsed = ⌛ { $hero } так и не бросает кубики. Действие отменяется и ничего не стоит.

## Сцены

told-opened = 🎬 Начинается сцена { $scene }.
told-passes = { $hero } пасует в сцене { $scene }.
told-goes-on = ⌛ { $hero } молчит, и сцена { $scene } идёт дальше.
told-no-project = ⌛ { $hero } пока без проекта, игра идёт дальше. Представить его можно до конца первого этапа.
told-allowed = ✏️ Сценарист разрешает: { $hero } может применить «{ $talent }» в сцене { $scene }.
told-verdict = ⚖️ <b>Вердикт:</b> { $scene }
told-gave-up = Герои сдаются.
told-round = ⚡ Начинается раунд { $round }.
told-scene-cancelled = Сцена { $scene } отменяется.
told-concerns = 🎡 Сцена { $scene } затрагивает проект «{ $project }».
told-concerns-not = 🎡 Сцена { $scene } больше не затрагивает проект «{ $project }».
told-scene-lapsed = ⌛ Желающих нет, и сцена { $scene } отменяется.
told-no-state = { $hero } на этот раз обходится без состояния.
told-no-reward = За «{ $title }» награды не будет.

## Числа

told-state-new = 🤕 { $hero } получает состояние <b>«{ $name }»</b> (−{ $new }).
told-state-changed = 🤕 { $hero }: <b>«{ $name }»</b> теперь <b>−{ $new }</b>, а не −{ $old }.
told-state-gone = 💊 { $hero } избавляется от состояния «<b>{ $name }</b>».
told-modifier-advantage =
    ✨ { $whose ->
        [hero] { $owner }, вам на руку
        [project] Проекту «{ $owner }» на руку
       *[table] Любого из вас может выручить
    } преимущество <b>«{ $name }»</b> ({ $value }).
told-modifier-hindrance =
    🌫 { $whose ->
        [hero] { $owner }, вам мешает
        [project] Проекту «{ $owner }» мешает
       *[table] Любому из вас может помешать
    } трудность <b>«{ $name }»</b> ({ $value }).
told-modifier-gone =
    { $whose ->
        [hero] { $owner }, для вас «{ $name }»
        [project] Для проекта «{ $owner }» «{ $name }»
       *[table] «{ $name }»
    } больше не в счёт.
told-project-advantage = 🎡 «{ $title }» — теперь в программе, с <b>преимуществом +{ $value }</b>.
told-project-complication = 🎡 «{ $title }» — теперь в программе, но с <b>осложнением −{ $value }</b>.
told-project-even = 🎡 «{ $title }» — теперь в программе, не лучше и не хуже задуманного.
told-project-changed = 🎡 У проекта «{ $title }» теперь <b>{ $new }</b> вместо { $old }.
told-project-same = 🎡 У проекта «{ $title }» по-прежнему <b>{ $value }</b>.
told-project-retired = 🎡 Проект «{ $title }» снят с программы.
told-problem-new = 🕳 Неприятность «{ $title }» остаётся <b>проблемой</b>, тяжесть — <b>{ $new }</b>.
told-problem-changed = 🕳 Тяжесть проблемы «{ $title }» теперь <b>{ $new }</b>, а не { $old }.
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
dial-progress = набрано успехов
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
told-revised = ✏️ { $hero } теперь с обновлённым листом: /sheet.
told-chair-offered = 🪑 Сценарист ищет, кому передать игру. Игроку для этого придётся оставить своего героя.
told-chair-kept = 🪑 Сценарист всё-таки остаётся.
told-scenarist = 🕯 Теперь Сценарист — { $player }.
told-whisper = 🤫 <b>{ $hero }, Сценарист шепчет вам:</b>
told-answer = 🤫 <b>{ $hero } шепчет:</b>
told-epilogue = 🖋 { $hero } рассказывает эпилог.

## Ход игры

told-pack = 📦 В игре новый набор героев, проектов и неприятностей: «{ $title }».
pack-untitled = без названия
told-language = 🌍 Теперь игра идёт на русском.
told-pace =
    { $hours ->
        [0] ⏱ Играем вживую: без сроков и напоминаний.
        [one] ⏱ На ход даётся { $hours } час, отсчёт — с этой минуты.
        [few] ⏱ На ход даётся { $hours } часа, отсчёт — с этой минуты.
       *[many] ⏱ На ход даётся { $hours } часов, отсчёт — с этой минуты.
    }
told-auto-on = ⚖️ Теперь вердикты объявляю я, если не нужно решение Сценариста.
told-auto-off = ⚖️ Вердикты снова объявляет Сценарист.
told-paused = ⏸ Сценарист ставит игру на паузу. Часы стоят.
told-pause-asked = ⏸ Кто-то за столом просит паузу, и объяснять ничего не нужно. Игра стоит, пока Сценарист её не продолжит.
told-resumed = ▶️ Играем дальше! Все сроки отсчитываются заново.
told-began = ▶️ Игра начинается.
told-house = 🏠 Со следующего действия играем так: { $rules }.
told-stage =
    🎪 <b>{ $stage }</b>
    { $hint } Все таланты снова при вас.
told-narrator = 📖 <b>Сценарист</b>
told-voice = 🗣 <b>{ $name }</b>
told-finale = 🏁 <b>Финал!</b> Кубики убраны, Ред-Хук подсчитывает убытки.
told-ended = 🎪 Праздник окончен, и в городской летописи о нём запишут: <b>«{ $ending }»</b>. Спасибо за игру! Можно сыграть ещё тем же составом или начать с чистого листа: /newgame.
told-undone = ↩️ Сценарист отменяет ход.
undo-told = ↩️ <b>Сценарист отменяет этот ход:</b>
undo-refund = Всё потраченное возвращается.
undo-confirm = ↩️ <b>Отменить этот ход?</b>
undo-minor = Ответ на один из моих вопросов.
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
    🎪 <b>Ред-Хук, Нью-Йорк.</b> Над доками туман, под причалом кто-то ворочается, а враждующие культы квартала договорились устроить общий праздник.

    Во главе культов — вы. Сценарист — { $player }.
    <blockquote expandable>🔒 Кубики под печатью, подменить их уже нельзя.
    В финале откроется ключ, и каждый бросок можно будет проверить.
    SHA-256 ключа:
    <code>{ $hash }</code></blockquote>
recalled-exposed = 🔦 Тайна раскрыта: все узнают, что скрывает { $hero }.
recalled-away = 💤 { $hero } в отлучке, сцены не ждут.
recalled-left = 🚪 { $hero } остаётся без игрока.
