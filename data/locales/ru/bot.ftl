## The menu

command-start = Поздороваться
command-help = Что я умею
command-ask = Задать вопрос
command-theme = Посмотреть темы
command-mode = Выбрать, как я отвечаю
command-lang = Выбрать язык
command-reset = Начать разговор заново

## Guidance

start = Здравствуйте! Я бот Говорун. Спрашивайте своими словами, по-русски или по-английски, а я поищу ответ. Что ещё я умею, покажет /help.
help-private = Просто пишите мне своими словами, по-русски или по-английски. Если я не буду уверен, что понял, то переспрошу.
help-group = В группе я говорю, только когда ко мне обращаются: напишите /ask, ответьте на моё сообщение или упомяните меня.
ask-what = О чём вы хотите спросить? Ответьте на это сообщение.

## Answers

unknown = Ответа на это я не знаю. Попробуйте спросить иначе.
did-you-mean = Возможно, вы хотели спросить:
offer-declined = Хорошо. Попробуйте спросить иначе.

## What people say to an offer, with commas between the choices

offer-words-yes = да, ага, угу, ок, верно, именно, точно, конечно, да да, да пожалуйста, да это, давай, давайте
offer-words-no = нет, неа, не, не то, нет не то, не это, ничего из этого, нет спасибо
offer-words-1 = один, первое, первый, первый вариант, первый вопрос
offer-words-2 = два, второе, второй, второй вариант, второй вопрос
offer-words-3 = три, третье, третий, третий вариант, третий вопрос

## Settings

mode-current = Сейчас включён режим { $mode }.
mode-set = Включён режим { $mode }.
mode-unknown = Такого режима нет. Можно выбрать: { $modes }.
mode-aiml = aiml: я отвечаю по своей базе знаний.
mode-aiml-needs = aiml недоступен: нужны файлы базы знаний.
mode-rnn = rnn: ответы сочиняет нейросеть.
mode-rnn-needs = rnn недоступен: не удалось загрузить разговорную модель.
mode-ripple = ripple: я выбираю ответ по вашему настроению и по тому, о чём мы говорили.
mode-ripple-needs = ripple недоступен: нужны файлы базы знаний.
mode-pandorabots = pandorabots: отвечает бот, размещённый на Pandorabots.
mode-pandorabots-needs = pandorabots недоступен: мой владелец должен указать ключи бота, размещённого на Pandorabots.

language-en = English
language-ru = Русский
language-auto = Автоматически
language-en-names = английский англ
language-ru-names = русский рус
language-auto-names = авто автоматически
language-current = Язык: { $language }.
language-set = Теперь я говорю по-русски.
language-freed = Буду отвечать на том языке, на котором вы пишете.
language-unknown = Такого языка я не знаю. Можно выбрать: { $choices }.

# The themes of the small talk that /theme offers.
inviting-themes = О боте, Еда, Животные, Загадки, Кино, Книги, Космос, Музыка, Слова, Стихи и сказки, Факты, Шутки
theme-current = Сейчас тема — «{ $theme }».
theme-none = Темы у нас пока нет.
theme-set = Поговорим на тему «{ $theme }».
theme-shown = Вот что я знаю на тему «{ $theme }».
theme-unknown = Такой темы у меня нет. Список тем покажет /theme.

reset-done = Готово: я забыл наш разговор и всё, что вы рассказали о себе.
reset-own = Готово: я забыл всё, что вы мне рассказали. Историю группы может сбросить администратор.

## When there is no answer to give

admins-only = Это могут только администраторы группы.
unknown-command = Такой команды я не знаю. Список команд покажет /help.
too-long = Для меня это слишком длинно: за раз я читаю не больше { $limit } символов.
apology = Простите, у меня что-то пошло не так. Попробуйте ещё раз.
attachment-none = Слушаю вас. О чём вы хотите спросить?
attachment-sticker = Люблю хорошие стикеры, хотя слова мне ближе. О чём вы хотите спросить?
attachment-photo = Картинок я, увы, не вижу. Расскажете словами?
attachment-voice = Слушать записи я, увы, не умею. Напишете текстом?
attachment-other = Я, увы, читаю только текст. Напишете словами?

## The terminal

terminal-welcome = Говорун слушает. Список команд — /help, выход — Ctrl+D.
terminal-token = Чтобы запустить бота в Telegram, получите токен у @BotFather и задайте GOVORUN_TOKEN.
