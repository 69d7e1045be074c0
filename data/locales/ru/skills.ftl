### A `-theme` message is the theme of that skill's follow-ups in data/skills/aiml.

## Any skill

skill-down = Сервис, который мне для этого нужен, сейчас не отвечает. Попробуйте через несколько минут.
skill-off = Здесь это отключено. Что я умею, покажет /help.
skill-not-set-up = Это не настроено. Владельцу бота нужно задать ключ одного из сервисов, перечисленных в GOVORUN_{ $skill }_PROVIDERS.
skill-limit-minute = Слишком много запросов подряд. Попробуйте через минуту.
skill-limit-day = На сегодня ваши запросы к этому сервису закончились. Попробуйте завтра.
pandorabots-down = Бот на Pandorabots сейчас не отвечает. Попробуйте позже или выберите другой режим: /mode.

## Places

place-not-found = Не могу найти такое место. Проверьте название или добавьте страну: Порту, Португалия.
place-which = Какое место вы имеете в виду?
place-shared = Указанная точка
place-credit = Названия мест: GeoNames

## /weather

command-weather = Погода сейчас и на неделю
weather-examples =
    /weather Казань
    /weather завтра в Нижнем Новгороде
weather-theme = Погода
weather-ask = Для какого места? Напишите в ответ название или отправьте геопозицию.
weather-not-found = Для этого места и дня прогноза нет. Я вижу на неделю вперёд.
weather-now = Сейчас
weather-today = Сегодня
weather-tomorrow = Завтра
weather-feels = ощущается как { $temperature }
weather-wind = ветер { $speed } м/с
weather-humidity = влажность { $percent }%
weather-chance = вероятность осадков { $percent }%
weather-credit = Данные о погоде: Open-Meteo.com
weather-chart-temperature = Максимум и минимум, °C
weather-chart-precipitation = Осадки, мм
weather-sky = { $code ->
    [0] ☀️ ясно
    [1] 🌤 малооблачно
    [2] ⛅ переменная облачность
    [3] ☁️ пасмурно
    [45] 🌫 туман
    [48] 🌫 туман с изморозью
    [51] 🌦 слабая морось
    [53] 🌦 морось
    [55] 🌧 сильная морось
    [56] 🌧 слабая ледяная морось
    [57] 🌧 ледяная морось
    [61] 🌦 небольшой дождь
    [63] 🌧 дождь
    [65] 🌧 сильный дождь
    [66] 🌧 слабый ледяной дождь
    [67] 🌧 ледяной дождь
    [71] 🌨 небольшой снег
    [73] 🌨 снег
    [75] 🌨 сильный снег
    [77] 🌨 снежные зёрна
    [80] 🌦 кратковременный дождь
    [81] 🌧 ливень
    [82] 🌧 сильный ливень
    [85] 🌨 кратковременный снег
    [86] 🌨 сильный снегопад
    [95] ⛈ гроза
    [96] ⛈ гроза с градом
    [99] ⛈ гроза с сильным градом
   *[other] нет данных об облачности
}

## /time

command-time = Время в любом городе
time-examples = /time Токио
time-theme = Время
time-ask = Где именно? Напишите в ответ название места или отправьте геопозицию.
time-not-found = Не могу узнать, который там час. Назовите ближайший крупный город.

## /rate

command-rate = Курсы валют
rate-examples =
    /rate 100 usd rub
    /rate 50 евро в тенге
rate-theme = Курсы валют
rate-ask = Какие валюты? Напишите в ответ, например: 100 долларов в рублях
rate-unclear = Нужны сумма и одна или две валюты, например: /rate 100 долларов в рублях
rate-unknown-word = Я не знаю валюту «{ $word }». Попробуйте её код из трёх букв: /rate 100 usd rub
rate-not-found = Для этих валют курса не нашлось.
rate-date = Справочный курс на { $date }
rate-frankfurter = Frankfurter
rate-cbr = Банк России

## /calc

command-calc = Посчитать или перевести единицы
calc-examples =
    /calc 15% от 80
    /calc 5 миль в км
calc-ask = Что посчитать? Напишите в ответ, например: (2 + 3) * 4
calc-not-found = Не получается это посчитать. Я знаю арифметику, проценты, функции и единицы: sqrt(2) * 3; 15% от 80; 5 миль в км.
calc-too-large = Тут нужны числа длиннее { $digits } цифр, а это мне не по силам.
calc-too-deep = Для меня тут слишком много вложенных действий.
calc-zero = На ноль делить нельзя.
calc-undefined = Среди действительных чисел у этого нет значения.
calc-units = Эти единицы несовместимы.

## /translate

command-translate = Перевести текст или сообщение, на которое вы отвечаете
translate-examples =
    /translate Good morning
    /translate de Доброе утро
translate-theme = Перевод
translate-ask = Что перевести? Напишите текст в ответ.
translate-not-found = Между этими языками я переводить не умею. Укажите другой: /translate de Доброе утро
translate-same = Текст уже на этом языке. Укажите другой: /translate de Доброе утро
translate-too-long = Для бесплатного переводчика, которым я пользуюсь, это слишком длинно. Присылайте по два-три предложения.
translate-into = На { $language }
translate-credit = Перевод на { $language } · { $service }

## /fact

command-fact = Справка из энциклопедии
fact-examples = /fact Софья Ковалевская
fact-ask = О чём найти справку? Напишите в ответ имя или тему.
fact-not-found = Статьи об этом не нашлось. Попробуйте имя или тему покороче.
fact-wikipedia = Википедия
fact-source = Источник
fact-licence = Лицензия

## /image

command-image = Найти картинку
image-examples = /image малая панда
image-theme = Картинки
image-ask = Что должно быть на картинке? Напишите в ответ пару слов.
image-not-found = Таких картинок не нашлось. Попробуйте другие слова, можно по-английски.
image-no-more = Больше картинок не нашлось. Попробуйте другие слова.
image-more = Ещё
image-untitled = Без названия
image-openverse = Используется Openverse API; бот не одобрен и не сертифицирован Openverse.

## /music

command-music = Найти песню
music-examples = /music Кино Группа крови
music-ask = Какую песню или исполнителя найти? Напишите в ответ.
music-not-found = Такой музыки не нашлось. Попробуйте указать исполнителя и название.
music-found = Нашлось в { $service }:

## /wolfram

command-wolfram = Спросить Wolfram|Alpha
wolfram-examples = /wolfram distance to the Moon
wolfram-ask = О чём спросить Wolfram|Alpha? Напишите вопрос в ответ, лучше по-английски.
wolfram-not-found = У Wolfram|Alpha нет ответа. Лучше всего он понимает короткие вопросы по-английски.
wolfram-not-set-up = Wolfram|Alpha не настроен. Владельцу бота нужно получить AppID на developer.wolframalpha.com и задать GOVORUN_WOLFRAM_KEY.
