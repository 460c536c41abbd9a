## Reaching Telegram

cli-bad-proxy = REDHOOK_PROXY должен выглядеть как http://user:password@host:3128 или socks5://user:password@host:1080; знаки / ? # в пароле кодируются через %. В имени и в пароле — до 255 знаков ASCII, без кириллицы; в имени не должно быть двоеточия. MTProto-прокси не подходит.
cli-bad-system-proxy = В HTTPS_PROXY записан не адрес прокси HTTP или SOCKS5 либо в имени или пароле есть знаки не из ASCII. Исправьте его или задайте REDHOOK_PROXY: он главнее.
cli-telegram-no-way = Нет связи с Telegram Bot API по адресу { $url }. { $why }
cli-telegram-no-way-by-proxy = Нет связи с Telegram Bot API по адресу { $url } через прокси { $proxy }. { $why }
cli-cause-name = Имя сервера не находится: { $detail }. Проверьте DNS и REDHOOK_API_URL. Если Telegram заблокирован, задайте REDHOOK_PROXY.
cli-cause-connection = Не удаётся подключиться: { $detail }. Проверьте сеть и REDHOOK_API_URL. Если Telegram заблокирован, задайте REDHOOK_PROXY.
cli-cause-timeout = Ответ не приходит вовремя. Если Telegram заблокирован, нужен работающий прокси в REDHOOK_PROXY.
cli-cause-certificate = Сертификат не проходит проверку: { $detail }. Проверьте часы на этой машине. Если у вашей сети или сервера свой удостоверяющий центр, укажите его файл в SSL_CERT_FILE.
cli-cause-tls = Защищённое соединение не устанавливается: { $detail }. Проверьте, что на этом порту сервер отвечает по HTTPS.
cli-cause-cut-off = Соединение обрывается раньше, чем приходит ответ: { $detail }. Если Telegram заблокирован, нужен работающий прокси в REDHOOK_PROXY.
cli-cause-no-proxy = Недоступен сам прокси: { $detail }. Проверьте его адрес и запущен ли он.
cli-cause-proxy-password = Прокси не принимает имя или пароль: { $detail }.
cli-cause-proxy-refuses = Прокси не пропускает запрос: { $detail }. Проверьте его правила и тип: HTTP или SOCKS5.
cli-cause-stranger = Отвечает не Bot API: { $detail }. Проверьте REDHOOK_API_URL, а также прокси и фильтры на пути.
cli-cause-failing = Сервер отвечает ошибкой: { $detail }. Попробуйте чуть позже.
cli-cause-no-files = Сервер Bot API не отдаёт файлы: { $detail }. Запустите его с --local и откройте боту его папку по тому же пути.
cli-doctor-proxy = Запросы идут через прокси { $proxy }.
cli-doctor-redis-forbids = Redis запрещает этому пользователю { $commands }, а без этого бот не работает. Выдайте права: ACL SETUSER имя ~redhook:* +@read +@write +@scripting +@connection +time +info

## The rehearsal

cli-help-chat = Провести репетицию в этом чате: отправить по сообщению каждого вида, а потом удалить их.
cli-bad-chat = После --chat нужен id чата, например -1001234567890, или @имя публичной группы. Бот пишет id в журнал, когда его добавляют в группу.
cli-rehearsal-skipped = Репетиция откладывается, пока Telegram не примет бота.
cli-rehearsal-no-chat = Чат { $chat } недоступен. Проверьте id и добавьте бота в группу или отправьте ему /start. { $why }
cli-rehearsal-channel = «{ $name }» — канал, а играют в группах.
cli-rehearsal-moved = Группа стала супергруппой, её id теперь { $chat }.
cli-rehearsal-chat = Репетиция в чате «{ $name }».
cli-rehearsal-hears = Бот видит там команды и без своего имени, например /act.
cli-rehearsal-deaf = Если в группе есть другой бот, простое /act может до нашего не дойти. Сделайте его администратором или пишите /act@{ $bot }.
cli-rehearsal-text = Ред-Хук проверяет этот чат. Сообщения сейчас исчезнут.
cli-rehearsal-passed = { $what }.
cli-rehearsal-failed = { $what }. { $why }
cli-rehearsal-untried = { $what }: без предыдущего шага проверить нельзя.
cli-rehearsal-no-pin = { $what }: пока у бота нет такого права, табло останется незакреплённым. { $why }
cli-rehearsal-no-reaction = { $what }: вместо неё бот будет отвечать словами. { $why }
cli-rehearsal-refused = Telegram отказывает: { $reason }
cli-rehearsal-unstyled = Telegram принимает сообщение, но теряет { $styles }.
cli-rehearsal-garbled = Файл возвращается изменённым.
cli-rehearsal-cleaned = Сообщения репетиции удалены.
cli-rehearsal-left =
    Не удаётся удалить { $count } { $count ->
        [one] сообщение
        [few] сообщения
       *[many] сообщений
    } репетиции. { $why }
cli-step-text = Простой текст
cli-step-styles = Текст с оформлением
cli-step-time = Время в часовом поясе читателя
cli-step-buttons = Ответ с кнопками
cli-step-edit = Правка
cli-step-pin = Закрепление
cli-step-reaction = Реакция
cli-step-photo = Фото
cli-step-album = Альбом
cli-step-file = Файл
cli-step-download = Скачивание файла
