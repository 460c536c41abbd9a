## redhook backup and redhook restore

cli-help-backup = Сохранить все игры в файл; бота можно не останавливать.
cli-help-restore = Восстановить игры из резервной копии.
backup-help-file = Файл резервной копии.
backup-help-file-over = Заменить FILE, если он уже есть.
backup-help-games-over = Заменить существующие игры их копиями из файла.
backup-saving = Сохранение
backup-checking = Проверка файла
backup-restoring = Восстановление
backup-games = { $games ->
        [one] { $games } игра
        [few] { $games } игры
       *[many] { $games } игр
    }
backup-saved = Копия записана в { $file }: { backup-games }, { $size } КБ. В ней тайны и ключи к кубикам: никому её не показывайте.
backup-no-games = В этом Redis нет игр. Если они должны быть, проверьте REDHOOK_REDIS_URL и REDHOOK_DATA_DIR.
backup-restored = Копия от { $made } восстановлена: { backup-games }.
backup-replaced = Заменено существовавших игр: { $count }.
backup-displaced = Чатов, где другую игру сменила восстановленная: { $count }. Вытесненные игры сохранены, их могут удалить их Сценаристы.
backup-file-exists = Файл { $file } уже есть. Выберите другое имя или добавьте --overwrite, чтобы заменить его.
backup-not-a-file = { $file } — папка или устройство. Укажите имя файла.
backup-file-fails-backup = Не удаётся записать { $file }: { $reason }.
backup-file-fails-restore = Не удаётся прочитать { $file }: { $reason }.
backup-foreign = { $file } — не резервная копия Red Hook, либо она распакована. Ничего не восстановлено.
backup-damaged = Файл { $file } повреждён. Ничего не восстановлено; попробуйте другую копию.
backup-truncated = Файл { $file } повреждён: он обрывается раньше времени. Ничего не восстановлено; попробуйте другую копию.
backup-newer-file = Файл { $file } создан более новой версией. Ничего не восстановлено; сначала обновите Red Hook.
backup-newer-data = В Redis данные формата { $found }, а эта версия знает только формат { $known }. Ничего не изменено; сначала обновите Red Hook.
backup-games-exist = Игр из { $file }, которые уже существуют или чей чат занят другой игрой: { $count }. Ничего не восстановлено. С --overwrite копия заменит их, а сделанные после неё ходы пропадут.
backup-raced = В одном из чатов копии только что началась игра, и восстановление остановлено. Уже восстановлено игр: { $count }. Чтобы закончить, повторите команду с --overwrite.
backup-broken-backup = { $cause } Копия не создана.
backup-broken-restore = { $cause } Каждая игра либо восстановлена целиком, либо не тронута. Устраните причину и повторите команду с --overwrite.
backup-redis-lost = Redis перестал отвечать.
backup-redis-full = У Redis кончилась память.
backup-redis-read-only = Этот Redis — реплика только для чтения.
backup-redis-refuses = Redis отклонил команду; причину подскажут redhook doctor и журнал сервера.
