## The playground's page

playground-language = Русский
playground-title = Ред-Хук
playground-subtitle = песочница
playground-footnote = Бот настоящий, а Telegram — понарошку. Всё остаётся на этом компьютере.
playground-skip-to-group = Перейти к полю ввода в группе

playground-cast = Кто вы сейчас
playground-scenarist = Сценарист
playground-organiser = организатор
playground-player = игрок
playground-move = ходит

playground-controls = Управление
playground-example = Разыграть пример
playground-others = Остальные ходят сами
playground-day = Промотать сутки
playground-day-passed = Проходят сутки.
playground-afresh = Начать заново
playground-automatic = Бот за Сценариста
playground-solo = Игра в одиночку
playground-hints = Подсказки
playground-dark = Тёмная тема
playground-confirm = Вы сядете за новый стол, а нынешняя игра пропадёт.
playground-confirm-yes = За новый стол
playground-confirm-no = Играть дальше

playground-become = Переключиться: { $name }
playground-show = Показать
playground-prefill = Вписать
playground-step = Шаг { $step } из { $total }.
playground-next = Следующий шаг
playground-done = Дальше играю я
playground-hide = Скрыть

## The two chats

playground-group = Группа
playground-private = Личный чат
playground-private-of = бот · этот чат видит только { $name }
playground-members = { $count ->
        [one] { $count } участник
        [few] { $count } участника
       *[many] { $count } участников
    }
playground-messages = Сообщения
playground-pinned = Закреплённое сообщение
playground-closed = Бот не может написать первым. Нажмите «Запустить», чтобы открыть чат.
playground-start = Запустить
playground-down = К последнему сообщению
playground-commands = Команды
playground-message = Сообщение
playground-attach = Прикрепить фото или файлы
playground-send = Отправить
playground-reply = Ответить
playground-no-reply = Отменить ответ
playground-spoiler = Показать спойлер
playground-no-sound = Отправлено без звука
playground-edit = Изменить
playground-editing = Правка
playground-edited = изменено
playground-no-edit = Оставить как было
playground-delete = Удалить сообщение
playground-photo = Фото
playground-hidden-photo = Показать скрытое фото
playground-veil = Скрыть следующие фото под спойлер
playground-styles = Оформление
playground-style-bold = Жирный
playground-style-italic = Курсив
playground-style-underline = Подчёркнутый
playground-style-strikethrough = Зачёркнутый
playground-style-spoiler = Спойлер
playground-style-code = Моноширинный
playground-style-quote = Цитата
playground-style-link = Ссылка
playground-ok = ОК
playground-size = { $kilobytes } КБ
playground-notice-pinned = { $name } закрепляет сообщение
playground-notice-joined = { $name } теперь в группе
playground-notice-left = { $name } покидает группу

## What can go wrong

playground-error-offline = Песочница остановлена. Запустите «redhook demo» снова, и страница оживёт.
playground-error-silent = Бот не отвечает. Причину поищите в терминале, где он запущен.
playground-error-stale = За столом уже кое-что изменилось. Попробуйте ещё раз.
playground-error-gone = Этого сообщения в чате уже нет.
playground-error-long = Слишком длинно: предел Telegram для такого текста — { $limit } { $limit ->
        [one] символ
        [few] символа
       *[many] символов
    }.
playground-error-endless = Слишком длинно: песочница принимает за раз самое большее { $limit } { $limit ->
        [one] символ
        [few] символа
       *[many] символов
    }. Отправьте по частям.
playground-error-big = Файл слишком велик: песочница принимает не больше { $megabytes } МБ.
playground-error-empty = Файл пуст, а пустые файлы Telegram не отправляет.
playground-error-stranger = Песочница отвечает только своей странице, открытой по адресу 127.0.0.1 или localhost.

## The command

cli-help-demo = Попробовать бота в браузере, без токена.
playground-cli-port = Порт страницы на 127.0.0.1.
playground-cli-no-browser = Только напечатать адрес.
playground-cli-ready = Песочница «Ред-Хука» открыта по адресу { $address } (остановить — Ctrl-C).
playground-cli-port-taken = Порт { $port } уже занят. Укажите другой в --port или уберите этот параметр.
playground-cli-cannot-listen = Не удаётся открыть порт { $port }: { $reason }. Укажите другой в --port.

## The table

playground-group-title = Оргкомитет праздника
playground-name-0 = Спрут
playground-name-1 = Чайка
playground-name-2 = Краб
playground-name-3 = Моль
playground-name-4 = Тритон

## Hints

playground-hint-new-game = До первого броска — минута. Нажмите подсвеченную кнопку: кто начал игру, тот и Сценарист.
playground-hint-new-automatic = Сценарист не обязателен: нажмите подсвеченную кнопку, и игру поведёт бот. А вы сыграете героем.
playground-hint-length = Вы организатор. Для первого раза выберите короткую игру: по одной неприятности на этап.
playground-hint-new-solo = Короткая игра для одного, прямо в личном чате. Нажмите подсвеченную кнопку.
playground-hint-solo-hero = Выберите героя. Сначала бот покажет его лист.
playground-hint-solo-take = Берите этого героя или полистайте других.
playground-hint-solo-scene = Вся надежда на вас. Беритесь за дело, пока есть кубики.
playground-hint-solo-naming = Преимущество ваше. Придумайте ему название.
playground-hint-solo-done = Дел на этом этапе больше нет? Так и скажите, и история пойдёт дальше.
playground-hint-solo-wait = Слово за ботом.
playground-hint-be-player = Игра началась. У Сценариста героя нет, так что пересядьте на место игрока.
playground-hint-be-scenarist = С первым броском! Вердикт выносит Сценарист — бот уже написал ему в личный чат.
playground-hint-be-other = Теперь ходит { $name }.
playground-hint-join = Возьмите героя: отправьте команду или выберите сами в закреплённом сообщении.
playground-hint-return = Бот считает, что вы отошли. Возвращайтесь за стол.
playground-hint-act = Теперь отправьте /act и напишите, что делает герой. Названный талант отметится сам.
playground-hint-what = Напишите в ответ на карточку, что делает герой. Названный там талант отметится сам.
playground-hint-aim = Выберите, ради чего герой действует.
playground-hint-talents = Отметьте подходящие таланты. Каждый даёт кубики по своей силе и тратится.
playground-hint-onward = Зелёная кнопка ведёт туда, где можно добрать кубиков.
playground-hint-empty = Кубиков на это нет, так что пропустите ход: это ничего не стоит.
playground-hint-risky = Ваши единицы могут отнять последние кубики, так что лучше откажитесь.
playground-hint-stuck = С этим действием ничего не выходит. Отмените его: это ничего не стоит.
playground-hint-no-dice = Единицы помощников отняли все кубики, а отступать поздно. Остаётся принять фиаско.
playground-hint-resources = Ресурсы тоже дают кубики, но тратятся навсегда.
playground-hint-advantage = Преимущество добавляет кубики, если подходит по сюжету, и не тратится.
playground-hint-extras = Тайна даёт три кубика, но может раскрыться.
playground-hint-call = Можно бросать сразу, а можно сперва позвать на помощь.
playground-hint-roll = Бросайте! Пятёрки и шестёрки идут в плюс, единицы — в минус.
playground-hint-faces = Здесь бросают настоящие кубики: ответьте на карточку выпавшими числами.
playground-hint-keep = Оставьте бросок или заплатите, чтобы перебросить промахи.
playground-hint-effort = Особое усилие перебрасывает все промахи. Похоже, самое время.
playground-hint-help = Вас зовут на помощь. Поделитесь кубиками или откажитесь.
playground-hint-scene = Сцена ждёт вас. Участвуйте или пасуйте: когда кубиков мало, недалеко до фиаско.
playground-hint-present = Каждый герой готовит к празднику свой проект. Представьте ваш.
playground-hint-idea = Выберите идею или предложите свою ответом на сообщение.
playground-hint-festival = Кубики ещё остались: улучшите проект или займитесь проблемой.
playground-hint-done = Дел на этом этапе больше нет? Так и скажите: когда скажут все, история пойдёт дальше.
playground-hint-naming = Вы заслужили преимущество. Придумайте ему название.
playground-hint-epilogue = Финал. Расскажите, что ждёт вашего героя.
playground-hint-difficulty = Проекту нужна сложность. Назначьте её в личном чате.
playground-hint-verdict = Кубики брошены. Объявите вердикт из личного чата.
playground-hint-narrate = Кубики брошены. Ответьте на вердикт парой слов для игроков или просто объявите его.
playground-hint-consequences = У этого вердикта будут последствия. Пульт подскажет какие: нужные кнопки подсвечены.
playground-hint-story = Игроки ждут рассказа. Слова подскажет пульт: нужные кнопки подсвечены.
playground-hint-suggestion = Нужно ваше решение, и у пульта есть совет: нужные кнопки подсвечены.
playground-hint-exposure = Тайна раскрыта. Выберите, каким состоянием это обернётся.
playground-hint-lift = Тайна всё-таки цела. Снимите состояние, полученное за неё.
playground-hint-rating = С неприятностью не справились. Оцените, насколько всё плохо.
playground-hint-reward = Неприятность позади. Наградите героев преимуществом.
playground-hint-approval = Игрок предлагает своего героя. Примите его или верните.
playground-hint-resume = Игра на паузе. Продолжите, когда захотите.
playground-hint-go-on = После вашей отмены бот ждёт. Разрешите ему продолжать, когда будете готовы.
playground-hint-give-up = Герои топчутся на месте. Откройте сцену и объявите, что они сдаются.
playground-hint-close = Из сцены ничего не вышло. Пульт подскажет, как быть: нужные кнопки подсвечены.
playground-hint-trouble = Что-то слишком тихо. Пульт предложит неприятность: нужные кнопки подсвечены.
playground-hint-stage = Этот этап сыгран. Начните следующий: нужные кнопки подсвечены.
playground-hint-finale = Пора заканчивать. Объявите финал: нужные кнопки подсвечены.
playground-hint-last-word = Эпилоги рассказаны. Последнее слово за вами.
playground-hint-others = Теперь сыграйте целую партию. Садитесь на любое место — остальные четверо справятся сами.
playground-hint-wait = Ходят остальные. В свой ход попробуйте «Промотать сутки»: увидите, что будет, если молчать.
playground-hint-ended = Конец! Хроника уже в группе. В следующий раз доверьте игру боту.
playground-hint-ended-automatic = Конец! Хроника уже в группе. А ещё можно сыграть без компании.
playground-hint-ended-solo = Конец! Хроника уже в этом чате. Теперь попробуйте в компании.

## The printed example

playground-example-project = Конференция писателей
playground-example-deed-1 = Выпрашивает у города библиотеку, а у богини — вступительный доклад.
playground-example-deed-2 = Пишет старым знакомым в Аркхем.
playground-example-deed-3 = Уверяет каждого автора, что остальные уже согласились.
playground-example-step-1 = Пример из книги правил. За столом Медея, Мойра и Георг. Включены настоящие кубики, чтобы ввести те же числа, что в книге.
playground-example-step-2 = Медея представляет проект — конференцию писателей. Бот спрашивает Сценариста в личном чате, какова сложность.
playground-example-step-3 = Сложность — 3. Медея заявляет пять талантов: 2 + 2 + 2 + 1 + 1, всего восемь кубиков.
playground-example-step-4 = На трёх кубиках пятёрка или шестёрка, но единица отнимает один успех: +2.
playground-example-step-5 = У Мойры один кубик, ещё три даёт тайна. Ни одного успеха: это фиаско, и проект теряет 1.
playground-example-step-6 = Кубики тайны подвели, и она раскрыта. Сценарист может дать Мойре состояние, но мы, как и книга, её пощадим.
playground-example-step-7 = Георг бросает шесть кубиков. Четыре успеха минус один за единицу: +3.
playground-example-step-8 = Сценарист получает готовый подсчёт: 2 − 1 + 3 = 4.
playground-example-step-9 = Четыре при сложности 3: конференция попадает в бланк проектов с преимуществом +1.

## What the automatic players say

playground-first-deed = уговаривает начальника порта одолжить нам маяк, и выручает талант «{ $talent }»
playground-deed-0 = Сверяется с книгой, которая кричит, когда её открывают.
playground-deed-1 = Напоминает о старом долге одному покойнику.
playground-deed-2 = Спокойно и подробно объясняет, что так и задумано.
playground-deed-3 = Чертит мелом круг и надеется, что он достаточно круглый.
playground-deed-4 = Пропускает вперёд младших культистов.
playground-deed-5 = Предъявляет разрешение. Чернила ещё шевелятся.
playground-deed-6 = Засучивает рукава и заводит заклинание попроще.
playground-deed-7 = Подкупает ближайшего свидетеля селёдкой.
playground-deed-8 = Проверяет, сошлись ли звёзды, и всё равно берётся за дело.
playground-deed-9 = Учреждает подкомиссию и берёт с неё клятву на крови.
playground-deed-10 = Трижды стучит в дверь подвала и вежливо просит.
playground-deed-11 = Прикрывает самое страшное флажками.
playground-aid-0 = Держит фонарь — по большей части ровно.
playground-aid-1 = Подпевает заклинанию басом.
playground-aid-2 = Заговаривает зубы полицейскому.
playground-aid-3 = Подаёт свечи и непрошеные советы.
playground-reward-0 = Благодарные соседи
playground-reward-1 = Свой человек на дне
playground-reward-2 = В кои-то веки хорошая пресса
playground-reward-3 = Запасное щупальце
playground-epilogue-0 = Уходит на покой и селится на маяке. Корабли привыкают делать крюк.
playground-epilogue-1 = Издаёт мемуары. Трое читателей идут на поправку.
playground-epilogue-2 = Баллотируется в городской совет. Кладбище голосует единогласно.
playground-epilogue-3 = Клянётся, что больше никогда, и снимает зал на будущий год.
playground-epilogue-4 = Уходит в море пешком и шлёт оттуда открытки.
playground-narration-0 = В гавани что-то огромное ворочается во сне.
playground-narration-1 = Чайки умолкают и всё записывают.
playground-narration-2 = Вечерняя газета валит всё на погоду.
playground-narration-3 = Полицейский смотрит, вспоминает о пенсии и идёт дальше.
playground-last-word-0 = Гаснут фонари, начинается прилив, и Ред-Хук решает никогда об этом не вспоминать.
