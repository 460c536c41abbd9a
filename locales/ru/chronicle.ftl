## The cover

chronicle-name = Праздник в Ред-Хуке
chronicle-name-top = Праздник
chronicle-name-bottom = в Ред-Хуке
chronicle-place = Бруклин · Нью-Йорк
chronicle-presents = с дозволения звёзд и без ведома полиции представляет
chronicle-billing = Бедствие в трёх этапах, с кубиками
chronicle-scenarist = Сценарист:
chronicle-bot = бот
chronicle-organiser = Организатор:
chronicle-date = { $day } { $month ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    } { $year }
chronicle-decimal-mark = ,
chronicle-running-playing = Игра идёт · этап { $stage } из 3
chronicle-running-finale = Игра идёт · финал

## The programme

chronicle-programme = Программа
chronicle-programme-over = На удивление почтеннейшей публике
chronicle-no-projects = Ни одного номера не объявлено.
chronicle-presented-by = представляет { $hero }
chronicle-improved = в новой редакции
chronicle-complication = загвоздка: { $name }
chronicle-problems = Дирекция приносит извинения
chronicle-modifiers = Преимущества и трудности
chronicle-score = Счёт
chronicle-score-so-far = Пока что
chronicle-score-sum = { $projects ->
        [0] Проектов нет
        [1] Проект приносит 1 очко
        [one] Проекты приносят { $projects } очко
        [few] Проекты приносят { $projects } очка
       *[many] Проекты приносят { $projects } очков
    }{ $advantages ->
        [0] {""}
       *[other] , успех у публики добавляет { $advantages }
    }{ $complications ->
        [0] {""}
       *[other] , осложнения отнимают { $complications }
    }{ $problems ->
        [0] {""}
       *[other] , проблемы обходятся в { $problems }
    }.

## The heroes

chronicle-heroes = Герои
chronicle-heroes-over = В порядке появления
chronicle-no-heroes = Роли не распределены.
chronicle-played-by = в роли: { $players }
chronicle-resources = Ещё в запасе
chronicle-weakness = Слабость
chronicle-states = Состояния
chronicle-experience = Опыт
chronicle-secret = Тайна
chronicle-secret-kept = не раскрыта
chronicle-exposed = Тайна раскрыта

## The story

chronicle-stage-over = { $stage ->
        [1] Этап первый
        [2] Этап второй
       *[3] Этап третий
    }
chronicle-stage-name = { $stage ->
        [1] Подготовка
        [2] Канун
       *[3] Праздник
    }
chronicle-no-scenes = Всё подозрительно тихо.
chronicle-scene = Сцена { $number }
chronicle-scene-resumed = Вернёмся к сцене { $number }
chronicle-kind-task = задача
chronicle-kind-project = проект
chronicle-kind-trouble = неприятность
chronicle-kind-improve = улучшение проекта
chronicle-kind-work-off = решение проблемы
chronicle-kind-heal = лечение
chronicle-kind-edge = поиск преимущества
chronicle-kind-ease = борьба с трудностью
chronicle-difficulty = сложность { $difficulty }
chronicle-helps = приходит на помощь, когда зовёт { $hero }
chronicle-wordless = действует без лишних слов
chronicle-onlooker = { $name }, голос из зала
chronicle-term-weakness = слабость
chronicle-term-help = помощь
chronicle-secret-dice = тайна
chronicle-typed = настоящие кубики
chronicle-fewer-dice = из них брошено { $dice }
chronicle-no-dice = ни одного кубика
chronicle-not-rolled = Жребий ещё не брошен.
chronicle-deed-cancelled = Отменено: до дела не доходит.
chronicle-fiasco-costs = Фиаско: в зачёт идёт −{ $cost }
chronicle-fiasco-free = Фиаско: в зачёт идёт 0
chronicle-counts-nothing = Не фиаско, так что в зачёт идёт 0
chronicle-effort-fatigue = Особое усилие ценой Усталости:
chronicle-effort-experience = Особое усилие ценой опыта:
chronicle-passed = { $count ->
        [1] Остаётся в стороне:
       *[other] Остаются в стороне:
    }
chronicle-silent = { $count ->
        [1] Упускает момент:
       *[other] Упускают момент:
    }
chronicle-forestalled = { $count ->
        [1] Не успевает вмешаться:
       *[other] Не успевают вмешаться:
    }
chronicle-claimed = из другого проекта
chronicle-scene-withdrawn = Проект отозван
chronicle-picture = Картинка из чата
chronicle-picture-hidden = Нажмите, если не боитесь
chronicle-picture-unfetched = Здесь должна быть картинка, но Telegram её не отдаёт. Ищите её в чате.
chronicle-picture-no-room = Здесь должна быть картинка, но в хронике ей не хватает места. Ищите её в чате.
chronicle-scene-open = Продолжение следует
chronicle-scene-cancelled = Сцена отменена
chronicle-end-success = Успех
chronicle-end-failure = Неудача
chronicle-end-fiasco = Фиаско
chronicle-end-entered = В программе
chronicle-end-improved = Лучше прежнего
chronicle-end-worse = Хуже прежнего
chronicle-end-worked-off = Дело поправлено
chronicle-end-eased = Отчасти поправлено
chronicle-end-no-better = Лучше не стало
chronicle-end-solved = Улажено
chronicle-end-scraped = Еле улажено
chronicle-end-failed = Провал
chronicle-end-gave-up = Герои сдаются
chronicle-end-another-round = Это ещё не всё
chronicle-sum-fiasco = { $hero }, фиаско
chronicle-sum-total = Всего
chronicle-sum-needed = Нужно
chronicle-sum-difficulty = Сложность
chronicle-sum-project = Проекту
chronicle-sum-round = За раунд { $round }
chronicle-sum-earlier = С прошлых раундов
chronicle-sum-progress = Набрано
chronicle-sum-ahead = Набрано (а хватило бы { $due ->
        [1] одного
       *[other] { $due }
    })
chronicle-sum-floor = Минус прощается
chronicle-sum-of = { $done } из { $due }
chronicle-sum-fiascos = Фиаско ({ $limit ->
        [0] нельзя ни одного
       *[other] пережить можно { $limit }
    })

## The finale

chronicle-finale = Финал
chronicle-finale-over = Чем всё кончается
chronicle-epilogue = Эпилог: { $hero }
chronicle-last-word = Последнее слово Сценариста
chronicle-curtain = Занавес
chronicle-no-curtain = Просим не расходиться

## Luck

chronicle-luck = Везение
chronicle-luck-over = Сошлись ли звёзды?
chronicle-luck-how = Честный кубик приносит в среднем одну шестую успеха. Линия показывает, насколько герой от броска к броску опережает это среднее или отстаёт от него. В любой точке честные кубики оказываются в закрашенной полосе примерно в 19 случаях из 20.
chronicle-luck-efforts = Кольцом отмечено особое усилие. Переброшенный кубик считается за два, неудачный и новый, так что усилием везения не купишь. Отменённые броски не в счёт.
chronicle-luck-typed = Настоящие кубики учтены со слов игроков.
chronicle-dice = { $dice ->
        [one] { $dice } кубик
        [few] { $dice } кубика
       *[many] { $dice } кубиков
    }
chronicle-luck-summary = { chronicle-dice }: { $net } при ожидаемых { $expected }
chronicle-luck-blessed = звёзды сошлись
chronicle-luck-lucky = кто-то в пучине благоволит
chronicle-luck-even = космос равнодушен
chronicle-luck-unlucky = знамения так себе
chronicle-luck-cursed = определённо проклятие

## The small print

chronicle-seed-hash = Хеш ключа к кубикам, объявленный до первого броска:
chronicle-seed = Ключ, открытый в финале:
chronicle-seed-check = Чтобы проверить кубики бота, получите файл командой /export json и передайте его в redhook verify.
chronicle-seed-later = Сам ключ хранится под печатью до финала.
chronicle-small-print = Убедительная просьба не кормить то, что выходит из гавани.

## redhook verify

cli-help-verify = Сверить кубики законченной игры с её ключом.
verify-help-file = Файл, полученный по команде /export json.
verify-no-export = { $file } — не выгрузка Red Hook. Чтобы её получить, отправьте /export json в чате игры.
verify-html = { $file } — веб-страница, возможно, хроника. Кубики проверяются по файлу, который присылает /export json.
verify-too-big = { $file } больше { $limit } МБ: таких выгрузок не бывает.
verify-broken = Файл { $file } оборван или изменён: ошибка JSON в строке { $line }, столбце { $column }. Возьмите файл в том виде, в каком его прислал бот.
verify-repeated = Файл { $file } правили: поле «{ $field }» указано дважды в одном месте.
verify-newer = { $file } — выгрузка формата { $found }, а эта версия читает формат { $known }. Обновите Red Hook.
verify-running = { $file } — выгрузка игры, которая ещё идёт, и ключа к кубикам в ней пока нет. Повторите выгрузку, когда начнётся финал.
verify-lacks = Файл { $file } нельзя проверить: в нём нет поля «{ $field }».
verify-bad-field = Файл { $file } нельзя проверить: в { $path } не хватает данных или значение не того типа.
verify-bad-entry = Файл { $file } не проходит проверку: в записи { $number } списка «{ $part }» не хватает данных или значение не того типа ({ $path }).
verify-failed = Кубики не проходят проверку.
verify-more = И ещё { $count } { $count ->
        [one] расхождение
        [few] расхождения
       *[many] расхождений
    }.
verify-at-rolls = Бросок { $number } в «rolls» ({ $hero }, бросок героя № { $roll }): { $what }
verify-at-dice-log = Запись { $number } в «dice_log» ({ $hero }, бросок героя № { $roll }): { $what }
verify-fault-seed = Ключ не соответствует своему хешу.
verify-fault-count = Записей в «dice_log»: { $found }, а в игре было { $due }.
verify-fault-rolls-made = { $hero }: бросков в «dice_log» — { $found }, а в игре было { $due }.
verify-fault-sequence = у неё номер { $found }, то есть какая-то запись удалена, добавлена или переставлена.
verify-fault-hero = указано имя не того героя, чьи это кубики.
verify-fault-faces = в файле { $given }, а ключ даёт { $due }.
verify-fault-typed-faces = в файле { $given }, а по «dice_log» введено { $due }.
verify-fault-not-typed = кубики помечены как введённые вручную, но настоящими кубиками тогда не играли.
verify-fault-no-such-face = такой грани у кубика нет.
verify-fault-places = по правилам бросались бы другие кубики: какой-то удалён, добавлен или переставлен.
verify-fault-out-of-turn = она не вяжется с прежними бросками героя.
verify-fault-marks = пометки о ручном вводе или отмене расходятся с остальными записями этого броска.
verify-fault-extra = в «dice_log» такого действующего броска нет.
verify-fault-order = по «dice_log» здесь должен быть другой бросок: { $hero }, № { $roll }.
verify-fault-net = указан итог { $given }, а грани дают { $due }.
verify-fault-effort = отметка об особом усилии расходится с «dice_log».
verify-fault-missing = этот бросок действует, но в «rolls» его нет.
verify-passed = Ключ соответствует хешу. { $dice ->
        [0] Бот кубиков не бросал.
       *[other] Все кубики бота ({ $dice }) получены из него.
    } Действующих бросков: { $rolls }.
verify-taken-back = Из этих кубиков взято назад: { $undone }; в отменённых действиях: { $cancelled }.
verify-cuts = Поправок, убравших кубики из броска: { $count }.
verify-typed = Без проверки: { $dice } { $dice ->
        [one] настоящий кубик
        [few] настоящих кубика
       *[many] настоящих кубиков
    } со слов игроков ({ $whose }).
verify-compare = Сравните этот хеш с объявленным в начале игры: { $hash }
