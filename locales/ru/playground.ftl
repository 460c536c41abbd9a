## The playground's page

playground-language = Русский
playground-title = Ред-Хук
playground-subtitle = песочница
playground-footnote = Бот настоящий, а Telegram — понарошку. Всё остаётся на этом компьютере.
playground-skip-to-group = Перейти к полю ввода в группе

playground-cast = Кто вы сейчас
playground-scenarist = Сценарист
playground-player = игрок
playground-move = ходит

playground-controls = Управление
playground-example = Разыграть пример
playground-others = Остальные ходят сами
playground-day = Промотать сутки
playground-day-passed = Проходят сутки.
playground-afresh = Начать заново
playground-hints = Подсказки
playground-dark = Тёмная тема
playground-confirm = Вы сядете за новый стол, а нынешняя игра пропадёт.
playground-confirm-yes = За новый стол
playground-confirm-no = Играть дальше

playground-become = Переключиться: { $name }
playground-show = Показать
playground-prefill = Вписать за меня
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
playground-attach = Прикрепить файл или фото
playground-send = Отправить
playground-reply = Ответить
playground-no-reply = Отменить ответ
playground-spoiler = Показать спойлер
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
playground-error-big = Файл слишком велик: песочница принимает не больше { $megabytes } МБ.
playground-error-empty = Файл пуст, а пустые файлы Telegram не отправляет.
playground-error-stranger = Песочница отвечает только своей странице, открытой по адресу 127.0.0.1 или localhost.
