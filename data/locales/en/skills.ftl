### A `-theme` message is the theme of that skill's follow-ups in data/skills/aiml.

## Any skill

skill-down = The service I use for that isn't answering right now. Please try again in a few minutes.
skill-off = That is switched off here. /help lists what I can do.
skill-not-set-up = That isn't set up. My operator has to give a key to a provider listed in GOVORUN_{ $skill }_PROVIDERS.
skill-limit-minute = That's a lot of requests at once. Please try again in a minute.
skill-limit-day = You've used your share of that service for today. Please try again tomorrow.
pandorabots-down = The bot at Pandorabots isn't answering right now. Try again later, or choose another /mode.

## Places

place-not-found = I couldn't find that place. Check the spelling, or add the country: Porto, Portugal.
place-which = Which one do you mean?
place-shared = The shared location
place-credit = Places by GeoNames

## /weather

command-weather = The weather now and for the week
weather-examples =
    /weather Lisbon
    /weather Kazan tomorrow
weather-theme = Weather
weather-ask = For which place? Reply with its name, or share a location.
weather-not-found = I have no forecast for that place and day. I can see a week ahead.
weather-now = Now
weather-today = Today
weather-tomorrow = Tomorrow
weather-feels = feels like { $temperature }
weather-wind = wind { $speed } m/s
weather-humidity = humidity { $percent }%
weather-chance = { $percent }% chance of precipitation
weather-credit = Weather data by Open-Meteo.com
weather-chart-temperature = High and low, °C
weather-chart-precipitation = Precipitation, mm
weather-sky = { $code ->
    [0] ☀️ clear
    [1] 🌤 mostly clear
    [2] ⛅ partly cloudy
    [3] ☁️ overcast
    [45] 🌫 fog
    [48] 🌫 rime fog
    [51] 🌦 light drizzle
    [53] 🌦 drizzle
    [55] 🌧 dense drizzle
    [56] 🌧 light freezing drizzle
    [57] 🌧 freezing drizzle
    [61] 🌦 light rain
    [63] 🌧 rain
    [65] 🌧 heavy rain
    [66] 🌧 light freezing rain
    [67] 🌧 freezing rain
    [71] 🌨 light snow
    [73] 🌨 snow
    [75] 🌨 heavy snow
    [77] 🌨 snow grains
    [80] 🌦 light showers
    [81] 🌧 showers
    [82] 🌧 violent showers
    [85] 🌨 snow showers
    [86] 🌨 heavy snow showers
    [95] ⛈ thunderstorm
    [96] ⛈ thunderstorm with hail
    [99] ⛈ thunderstorm with heavy hail
   *[other] conditions unknown
}

## /time

command-time = The time anywhere in the world
time-examples = /time Tokyo
time-theme = Time
time-ask = Where? Reply with the name of a place, or share a location.
time-not-found = I couldn't tell the time there. Try the nearest large city.

## /rate

command-rate = Exchange rates
rate-examples =
    /rate 100 usd eur
    /rate £20 in yen
rate-theme = Exchange rates
rate-ask = Which currencies? Reply with something like: 100 usd eur
rate-unclear = I need an amount and one or two currencies, such as: /rate 100 usd eur
rate-unknown-word = I don't know the currency “{ $word }”. Try its three-letter code: /rate 100 usd eur
rate-not-found = I found no rate for those currencies.
rate-date = Reference rate for { $date }
rate-frankfurter = Frankfurter
rate-cbr = Bank of Russia

## /calc

command-calc = Calculate, or convert units
calc-examples =
    /calc 15% of 80
    /calc 5 miles in km
calc-ask = What shall I calculate? Reply with something like: (2 + 3) * 4
calc-not-found = I couldn't work that out. I know arithmetic, per cent, functions and units: sqrt(2) * 3, 15% of 80, 5 miles in km.
calc-too-large = That needs numbers of more than { $digits } digits, which is beyond me.
calc-too-deep = That is nested too deeply for me.
calc-zero = I can't divide by zero.
calc-undefined = That has no value among the real numbers.
calc-units = Those units don't go together.

## /translate

command-translate = Translate a text, or the message you reply to
translate-examples =
    /translate Доброе утро
    /translate de Good morning
translate-theme = Translation
translate-ask = What shall I translate? Reply with the text.
translate-not-found = I can't translate between those languages. Name another: /translate de Good morning
translate-same = That text is in that language already. Name another: /translate de Good morning
translate-too-long = That's too long for the free translator I use. Please send a few sentences at a time.
translate-into = Into { $language }
translate-credit = { $language } · translated by { $service }

## /fact

command-fact = Look something up in an encyclopedia
fact-examples = /fact Ada Lovelace
fact-ask = What shall I look up? Reply with a name or a subject.
fact-not-found = I found no article on that. Try a name or a shorter subject.
fact-wikipedia = Wikipedia
fact-source = Source
fact-licence = Licence

## /image

command-image = Find a picture
image-examples = /image red panda
image-theme = Pictures
image-ask = A picture of what? Reply with a word or two.
image-not-found = I found no pictures of that. Try other words.
image-no-more = Those are all the pictures I found. Try other words.
image-more = More
image-untitled = Untitled
image-openverse = Made with the Openverse API; not endorsed or certified by Openverse.

## /music

command-music = Find a song
music-examples = /music Take Five
music-ask = Which song or artist? Reply with a name.
music-not-found = I found no such music. Try the artist and the title.
music-found = Found on { $service }:

## /wolfram

command-wolfram = Ask Wolfram|Alpha
wolfram-examples = /wolfram distance to the Moon
wolfram-ask = What shall I ask Wolfram|Alpha? Reply with a question.
wolfram-not-found = Wolfram|Alpha has no answer to that. It does best with short questions in English.
wolfram-not-set-up = Wolfram|Alpha isn't set up. My operator has to get an AppID at developer.wolframalpha.com and set GOVORUN_WOLFRAM_KEY.
