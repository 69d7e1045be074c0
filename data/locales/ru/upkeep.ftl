## The menu

command-teach = Научить меня ответу
command-taught = Выученные ответы: посмотреть, изменить, удалить
command-unanswered = На что я не смог ответить
command-export = Выгрузить выученные ответы в таблицу
command-stats = Сколько меня спрашивают и сколько я отвечаю
command-listen = Отвечать в группе без обращения
command-files = Присланные файлы базы знаний
command-privacy = Что я храню и кто это видит
command-forget = Стереть всё, что я храню о вас
command-id = Показать ваш id

## Shared words

more = Ещё
cancel = Отмена
cancelled = Отменено. Ничего не изменилось.
reply-to-this = Ответьте на это сообщение.
owners-only = Это может только мой владелец, в личном чате. Если это вы, впишите свой /id в GOVORUN_OWNERS.
not-allowed = Извините, это закрытый бот. Владелец может открыть вам доступ, если вы сообщите ему свой /id.
flood = Столько я прочесть не успеваю. Ближайшую минуту буду пропускать ваши сообщения.

## Teaching

teach-question = Пришлите вопрос. Можно несколько формулировок, каждую с новой строки.
teach-answer =
    Теперь пришлите ответ на это:
    { $questions }
teach-done-shared = Выучил, для всех чатов:
teach-done-group = Выучил, для этой группы:
teach-full = Здесь помещается не больше { $limit } выученных ответов. Удалите лишние в /taught или перенесите их в таблицу через /export.
teach-too-much = У ответа может быть до { $wordings } формулировок, не длиннее { $length } символов каждая. Ничего не сохранено.
taught-list = Выученных ответов: { $count }. Страница { $page } из { $pages }.
taught-none = Здесь меня ещё ничему не учили. Начните с /teach.
taught-gone = Этого ответа здесь больше нет. Остальные покажет /taught.
taught-open = Посмотреть или изменить
taught-answer = Изменить ответ
taught-questions = Изменить формулировки
taught-delete = Удалить
taught-deleted = Удалено:
taught-same-as = Тот же ответ, что на «{ $question }».
export-question = Вопрос
export-answer = Ответ
export-done = Выученных ответов: { $count }. Эту таблицу можно править и использовать как файл базы знаний.

## What was missed

unanswered-none = Вопросов без ответа нет.
unanswered-times =
    { $count ->
        [few] Спросили { $count } раза:
       *[other] Спросили { $count } раз:
    }
unanswered-proposal = Предложение: после этого выбирали «{ $question }» (выборов: { $count }).
unanswered-approve = Принять предложение
unanswered-teach = Научить ответу
unanswered-attach = Привязать к готовому ответу
unanswered-dismiss = Убрать из списка
unanswered-dismissed = Убрал.
unanswered-gone = Этих вопросов в списке больше нет. Остальные покажет /unanswered.
unanswered-which = Ответ на какой вопрос им подходит? Выберите или пришлите в ответ несколько слов для поиска.
unanswered-search = Похожего вопроса я не нашёл. Пришлите в ответ несколько слов из него.

## Files

file-kind = Я могу учиться по таблице (CSV, TSV, XLSX, XLS, ODS), файлу AIML или YAML.
file-too-large = Я принимаю файлы до { $each } МБ, всего не больше { $files } файлов и { $total } МБ. Удалить лишние можно в /files.
file-broken = Оставляю прежнюю базу знаний из-за этих ошибок:
file-summary = Вот что изменит { $name }.
file-added-questions = Новых вопросов: { $count }
file-changed-questions = Изменённых ответов: { $count }
file-removed-questions = Удалённых вопросов: { $count }
file-confirm = Использовать этот файл
file-live = Теперь я отвечаю и по файлу { $name }.
file-gone = Этот файл больше не ждёт подтверждения. Пришлите его ещё раз.
file-remove = Удалить { $name }
file-removed = Файл { $name } удалён.
files-list = Вот файлы, которые мне прислали. Файл с тем же именем заменяет прежний.
files-none = Файлов мне ещё не присылали. Пришлите сюда таблицу или файл AIML, и я покажу, что изменится.
upload-failed = Не получилось скачать файл. Пришлите его ещё раз.

## Listening

listen-groups-only = Это для групп. Здесь я и так отвечаю на каждое сообщение.
listen-on-words = on вкл да
listen-off-words = off выкл нет
listen-is-on = Слушаю: если буду совсем уверен в вопросе, отвечу без обращения.
listen-is-off = Не слушаю: говорю, только когда ко мне обращаются.
listen-turn-on = Начать слушать
listen-turn-off = Перестать слушать
listen-deaf = Но режим приватности Telegram не пропускает ко мне ваши сообщения. Сделайте меня администратором или попросите моего владельца выключить его командой /setprivacy у @BotFather и добавьте меня заново.

## Statistics

stats-period =
    { $days ->
        [1] Сегодня
        [one] За { $days } день
        [few] За { $days } дня
       *[other] За { $days } дней
    }
stats-line =
    { $label }: { $messages } { $messages ->
        [one] сообщение
        [few] сообщения
       *[other] сообщений
    }, с ответом { $share }%
stats-questions = Частые вопросы
stats-themes = Частые темы

## Privacy

privacy-kept =
    Что я храню на сервере моего владельца:
    • Последние { $turns } обменов репликами, в течение { $idle } дней после последнего.
    • То, что вы просили запомнить, например имя или город, и настройки чата, пока вы их не сотрёте.
    • Вопросы, на которые я не ответил, в течение { $unanswered } дней. Их видят мой владелец и администраторы группы, где их задали, без указания автора.
    • Счётчики сообщений, без ваших слов, в течение { $counts } дней.
    Сообщения в группе, обращённые не ко мне, я не храню.
privacy-services = Вся переписка идёт через Telegram. Другие сервисы видят текст только в этих случаях:
privacy-translation = мои ответы, когда их нужно перевести
privacy-pandorabots = ваши сообщения в режиме pandorabots
privacy-forget = /forget сотрёт всё, что я храню о вас, во всех чатах.
forget-done = Готово: я стёр всё, что хранил о вас.
id-person = Ваш id: { $id }
id-group = Id этой группы: { $id }
