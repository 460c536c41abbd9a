## Help

cli-help = «Ред-Хук» — Telegram-бот, который ведёт комическую сюжетную игру по Лавкрафту. Настройки берутся из переменных REDHOOK_* или из файла .env.
cli-help-serve = Запустить бота: через вебхук, если задан его адрес, иначе опросом.
cli-help-odds = Показать точные шансы броска.
cli-help-check = Проверить лист героя или набор.
cli-help-doctor = Проверить токен, вебхук и Redis, а с --chat провести репетицию в чате.

## Failures

cli-no-such-command = Команды «{ $name }» нет. Есть такие: { $known }.
cli-usage-missing = Не хватает аргумента { $name }. Справка: { $command } --help.
cli-usage-option = Параметра { $name } нет. Справка: { $command } --help.
cli-usage = Ошибка в аргументах: { $reason }. Справка: { $command } --help.
cli-unexpected = Ошибка в самой программе: { $kind } в { $place }. Пожалуйста, сообщите о ней.
cli-token-missing = Не задан токен бота. Получите его у @BotFather и укажите в REDHOOK_BOT_TOKEN — в окружении или в файле .env.
cli-token-rejected = Telegram не принимает токен бота. Сверьте REDHOOK_BOT_TOKEN с тем, что показывает @BotFather.
cli-port-taken = Порт { NUMBER($port, useGrouping: 0) } на { $host } уже занят. Освободите его или задайте другой в REDHOOK_PORT.
cli-cannot-listen = Не удаётся открыть порт { NUMBER($port, useGrouping: 0) } на { $host }: { $reason }. Проверьте REDHOOK_HOST и REDHOOK_PORT.
cli-webhook-refused = Telegram не принимает вебхук: { $reason }. Проверьте REDHOOK_WEBHOOK_URL.
cli-newer-format = Данные сохранены в формате { $found }, а эта версия знает только формат { $known }. Обновите бота; данные не тронуты.

## Settings

cli-env-encoding = Файл { $path } не в UTF-8. Пересохраните его в этой кодировке.
cli-env-unreadable = Не удаётся прочитать { $path }: { $reason }.
cli-env-line = Строка { $line } в { $path } не похожа на ИМЯ=значение. Возможно, пропущен знак = или не закрыта кавычка.
cli-bad-bot-token = REDHOOK_BOT_TOKEN не похож на токен бота. Скопируйте его у @BotFather целиком: цифры, двоеточие, затем буквы и цифры.
cli-bad-webhook-url = В REDHOOK_WEBHOOK_URL нужен полный адрес, например https://bot.example.org/telegram.
cli-bad-webhook-https = В REDHOOK_WEBHOOK_URL нужен адрес https:// с портом 443, 80, 88 или 8443: на другие Telegram не обращается.
cli-bad-webhook-path = В REDHOOK_WEBHOOK_URL нужен другой путь: /healthz, /readyz и /metrics заняты.
cli-bad-webhook-secret = В REDHOOK_WEBHOOK_SECRET допустимо от 1 до 256 знаков: латинские буквы, цифры, _ и -.
cli-bad-host = В REDHOOK_HOST нужен только адрес или имя, например 127.0.0.1.
cli-bad-port = В REDHOOK_PORT нужно целое число от 0 до 65535.
cli-bad-redis-url = В REDHOOK_REDIS_URL нужен адрес вида redis://:пароль@хост:6379/0, rediss://… или unix:///путь; знаки / ? # в пароле кодируются через %.
cli-bad-data-dir = В REDHOOK_DATA_DIR нужен путь к папке.
cli-bad-api-url = В REDHOOK_API_URL нужен полный адрес, например http://127.0.0.1:8081.
cli-bad-pacing = В REDHOOK_PACING допустимо только true или false.
cli-bad-log-level = В REDHOOK_LOG_LEVEL допустимо только debug, info, warning или error.

## Redis

cli-redis-unreachable = Нет связи с Redis по адресу { $address }. Проверьте, запущен ли он и верен ли REDHOOK_REDIS_URL.
cli-redis-wrong-password = Redis по адресу { $address } не принимает имя пользователя или пароль. Проверьте их в REDHOOK_REDIS_URL.
cli-redis-bad-url = В REDHOOK_REDIS_URL после «?» стоит неизвестный или неверно записанный параметр.
cli-redis-refused = Redis по адресу { $address } отклоняет команды. Проверьте номер базы в REDHOOK_REDIS_URL, права пользователя и журнал сервера.
cli-redis-too-old = Версия Redis ({ $address }) — { $version }. Нужен Redis не ниже 7 или Valkey.
cli-redis-no-server = В PATH нет ни redis-server, ни valkey-server. Установите один из них (apt install redis-server, brew install redis или conda install -c conda-forge redis-server) либо задайте REDHOOK_REDIS_URL.
cli-redis-bad-folder = Не удаётся хранить данные в { $folder }: { $reason }. Проверьте эту папку или задайте другую в REDHOOK_DATA_DIR.
cli-redis-foreign-folder = Папка { $folder } принадлежит другому пользователю. Запустите команду от его имени или смените владельца папки.
cli-redis-will-not-start = Собственный Redis бота не запускается. Последняя запись в его журнале { $log }: { $reason }
cli-redis-unresponsive = Собственный Redis бота в { $folder } запущен, но не отвечает. Завершите этот процесс redis-server и попробуйте снова.

## The doctor

cli-doctor-fine = норма
cli-doctor-warning = внимание
cli-doctor-fault = СБОЙ
cli-doctor-faults =
    { $count ->
        [one] Найдена { $count } неполадка.
        [few] Найдены { $count } неполадки.
       *[many] Найдено { $count } неполадок.
    }
cli-doctor-token = Токен принадлежит боту @{ $name }.
cli-doctor-no-groups = Бота нельзя добавлять в группы. Разрешите это командой /setjoingroups у @BotFather.
cli-doctor-telegram-refuses = Telegram отвечает ошибкой: { $reason }
cli-doctor-polling = Вебхук не задан, бот получает обновления опросом.
cli-doctor-webhook = Вебхук зарегистрирован: { $url }
cli-doctor-webhook-unregistered = Вебхук { $url } ещё не зарегистрирован. Это сделает redhook serve при запуске.
cli-doctor-webhook-unwanted = В Telegram зарегистрирован вебхук { $url }, а REDHOOK_WEBHOOK_URL не задан. При запуске redhook serve снимет вебхук и перейдёт на опрос.
cli-doctor-webhook-elsewhere = В Telegram зарегистрирован вебхук { $url }, а не { $wanted }. Перезапустите redhook serve и проверьте, не пользуется ли токеном кто-то ещё.
cli-doctor-webhook-error = Последняя ошибка вебхука, { $minutes } мин назад: { $reason }
cli-doctor-pending =
    { $count ->
        [one] В Telegram ждёт доставки { $count } обновление.
        [few] В Telegram ждут доставки { $count } обновления.
       *[many] В Telegram ждут доставки { $count } обновлений.
    }
cli-doctor-redis = Redis { $version } отвечает по адресу { $address }.
cli-doctor-redis-private = Собственный Redis { $version } отвечает и хранит данные в { $address }.
cli-doctor-redis-silent = Redis по адресу { $address } отвечает, но запрещает INFO, поэтому сохранность данных и вытеснение не проверены.
cli-doctor-durable = Сохранность: appendonly включён, каждая запись попадает на диск до подтверждения.
cli-doctor-no-aof = Сохранность: appendonly выключен, при перезапуске Redis ходы пропадут. Задайте appendonly yes и appendfsync always.
cli-doctor-fsync-lax = Сохранность: в appendfsync стоит { $policy }, при сбое последние ходы могут пропасть. Задайте always.
cli-doctor-fsync-unknown = Сохранность: appendonly включён, но значение appendfsync сервер скрывает. Там должно стоять always.
cli-doctor-disk = Последняя запись Redis на диск не удалась. Проверьте свободное место и журнал сервера.
cli-doctor-no-eviction = Вытеснение: политика noeviction, Redis не удаляет игры.
cli-doctor-eviction = Вытеснение: политика { $policy }, при нехватке памяти Redis может удалить данные. Задайте maxmemory-policy noeviction.
cli-doctor-memory = Redis занимает { $percent }% от maxmemory. Когда память кончится, ходы перестанут приниматься.
cli-doctor-replica = Этот Redis — реплика только для чтения. Укажите в REDHOOK_REDIS_URL основной сервер.
cli-doctor-cluster = Этот Redis работает в режиме кластера, а боту нужен один основной сервер.
