## Where a fault is

reading-at-line = Строка { $line }. { $cause }
reading-at-path = Строка { $line } ({ $path }). { $cause }

## Any file

reading-empty = Здесь пусто: читать нечего.
reading-file-too-big = Файл слишком велик: предел — { $megabytes } МБ.
reading-not-text = Это не простой текстовый файл. Сохраните лист героя как .txt, а набор — как .yaml или .json.
reading-encoding = Текст повреждён или записан в незнакомой кодировке. Сохраните его в UTF-8.
reading-bad-character = Здесь испорченный или непечатаемый символ ({ $code }). Наберите строку заново.
reading-too-long = «{ $text }» — слишком длинно: { $length } { $length ->
        [one] знак
        [few] знака
       *[many] знаков
    }, а можно не больше { $limit }.
reading-too-many = Слишком много { $what ->
        [talents] талантов
        [resources] ресурсов
        [heroes] героев
        [projects] проектов
        [characters] персонажей
        [ties] связей
        [worsens] поворотов к худшему
        [states] состояний
        [exposed_states] состояний
        [hindrances] трудностей
        [lines] реплик одного вида
       *[troubles] неприятностей
    }: предел — { $limit }.
reading-not-whole = «{ $text }»: нужно целое число от { $lowest } до { $highest }, записанное цифрами.
reading-out-of-range = «{ $text }»: число должно быть от { $lowest } до { $highest }.
reading-repeated-name = «{ $text }» уже есть в строке { $first }. Переименуйте или уберите повтор.
reading-no-talents = Герою нужен хотя бы один талант. В листе это выглядит так: «Таланты: жонглирование 2, такт 1».

## Sheets

reading-sheet-too-long = Для одного героя это слишком длинно: в листе помещается { $limit } { $limit ->
        [one] знак
        [few] знака
       *[many] знаков
    }.
reading-no-name = У героя нет имени. Добавьте строку вроде «Имя: Ада Марш».
reading-unknown-label = «{ $text }» похоже на заголовок, но в листе бывают только Имя, Таланты, Ресурсы, Слабость, Тайна и Описание. Если двоеточие — часть названия или текста, возьмите его целиком в кавычки.
reading-misspelt-label = Заголовка «{ $text }» нет. Может быть, «{ $suggestion }»?
reading-repeated-label = «{ $text }» повторяет раздел из строки { $first }. В листе один герой, и каждый раздел пишется один раз.
reading-label-inside = Заголовок «{ $text }» стоит посреди строки. Начните с него новую строку, а если это не заголовок — возьмите весь текст в кавычки.
reading-label-or-text = «{ $text }»: здесь «{ $label }» — заголовок? Если да, поставьте после него двоеточие и текст. Если нет, возьмите его в кавычки.
reading-stray-line = Непонятно, к чему относится «{ $text }». Перенесите это в нужный раздел листа или уберите.
reading-no-number = После «{ $text }» нужно число, например: «жонглирование 2». Если в названии есть запятая, возьмите его в кавычки.
reading-number-alone = «{ $text }» — число без названия. Сначала пишется название: «жонглирование 2».
reading-one-or-two = «{ $text }» — это один пункт или несколько? Разделите их запятой с пробелом или возьмите название в кавычки.
reading-name-or-number = «{ $text }»: число здесь — часть названия? Пишите значение через пробел: «жонглирование 2».

## Packs

reading-syntax = Ошибка в YAML или JSON: «{ $text }». Проверьте отступы, двоеточия, запятые и кавычки здесь и строкой выше.
reading-tab = Отступ перед «{ $text }» сделан табуляцией. В YAML годятся только пробелы.
reading-colon = «{ $text }»: неожиданное двоеточие. Возьмите текст с двоеточием в "двойные кавычки" и проверьте отступ здесь и строкой выше.
reading-unclosed = «{ $text }»: не закрыта кавычка или скобка либо пропущена запятая.
reading-unquoted-placeholder = Здесь YAML спотыкается о скобки в { $text }. Возьмите весь текст в "двойные кавычки".
reading-comment = Всё от знака # после «{ $text }» пропадёт как комментарий. Возьмите текст в "двойные кавычки", а если это и есть комментарий — поставьте пробел после #.
reading-comma = У «{ $text }» нет своего значения. Текст с запятой берите в "двойные кавычки", а после двоеточия у ключа ставьте пробел.
reading-tag = «{ $text }» — тег YAML, в наборе они запрещены. Текст, который начинается с !, берите в "двойные кавычки".
reading-unknown-alias = Ссылке *{ $text } не на что указывать: выше нет такого законченного блока. Текст, который начинается с *, берите в "двойные кавычки".
reading-runaway = Если раскрыть ссылки (алиасы), в файле окажется куда больше, чем вмещает набор. Уберите повторы.
reading-too-deep = Слишком глубокая вложенность: уровней может быть не больше { $limit }.
reading-second-document = Здесь начинается второй документ YAML. В файле должен быть один набор: уберите --- выше.
reading-newer-format = У набора формат { $found }, а эта версия бота читает формат { $known }.
reading-wrong-shape = { $expected ->
        [list] Здесь нужен список: каждый пункт начинается с «- ».
        [mapping] Здесь нужны ключи со значениями в виде «ключ: значение».
        [number] Здесь нужно число.
       *[text] Здесь нужен текст. Если в нём есть скобки или двоеточие, возьмите его в "двойные кавычки".
    }
reading-unknown-key = Ключа «{ $text }» здесь быть не может. Допустимы: { $known }.
reading-misspelt-key = Ключа «{ $text }» нет. Может быть, «{ $suggestion }»?
reading-repeated-key = Ключ «{ $text }» уже есть в строке { $first }. Если здесь начинается новый пункт, перед ним нужно «- ».
reading-missing-key = Не хватает ключа «{ $key }».
reading-blank = Не указано значение.
reading-misspelt-hero = В наборе нет героя по имени «{ $text }». Может быть, «{ $suggestion }»?
reading-tie-to-self = «{ $text }» — это тот же самый герой. В связи нужно назвать другого.
reading-repeated-tie = Связь этих двух героев уже описана в строке { $first }. Каждая пара пишется один раз, у любого из двоих.
reading-no-placeholder = «{ $text }»: поставьте { $placeholder } там, где должно быть название.
reading-stray-placeholder = Вместо { $text } здесь ничего не подставится. В концовке {"{"}project{"}"} пишется в «project», а {"{"}problem{"}"} — в «problem».
reading-line-placeholder = Вместо { $text } здесь ничего не подставится. В репликах «{ $kind }» { $allowed ->
        [none] фигурные скобки не нужны.
       *[other] можно писать только { $allowed }, буква в букву.
    }

## redhook check

reading-no-file = Файла { $file } нет.
reading-folder = { $file } — это папка. Укажите лист героя или набор.
reading-cannot-open = Не удаётся прочитать { $file }: { $reason }.
reading-pack = Набор: { $title }
reading-heroes = Героев: { $count }
reading-projects = Проектов: { $count }
reading-troubles = Неприятностей: { $count }
reading-characters = Персонажей: { $count }
reading-lines = Реплик для бота-Сценариста: { $count }
reading-story-parts = Заготовки: { $parts }
reading-project = { $title }: сложность { $difficulty }
reading-trouble = { $title }: этап { $stage }, сложность { $difficulty }, предел фиаско { $limit }
reading-help-file = Лист героя или набор в YAML или JSON.
reading-help-json = Вывести прочитанное в JSON.
