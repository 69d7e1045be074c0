"""Made-up answers, in the shapes that the services document."""

from core.words import fold


def place(name, region, country, population, latitude, timezone="Europe/Moscow"):
    return {
        "id": int(latitude * 100),
        "name": name,
        "admin1": region,
        "country": country,
        "population": population,
        "latitude": latitude,
        "longitude": 10.5,
        "timezone": timezone,
    }


GAZETTEER = [
    place("Казанище", "Дагестан", "Россия", 9000, 42.7),
    place("Казани", "Битола", "Северная Македония", 70, 41.0),
    place("Казань", "Татарстан", "Россия", 1_200_000, 55.8),
    place("Москва", "Москва", "Россия", 12_000_000, 55.7),
    place("Нижний Новгород", "Нижегородская область", "Россия", 1_200_000, 56.3),
    place("Йошкар-Ола", "Марий Эл", "Россия", 270_000, 56.6),
    place("Путилково", "Московская область", "Россия", 30_000, 55.9),
    place("Кировск", "Мурманская область", "Россия", 26_000, 67.6),
    place("Кировск", "Ленинградская область", "Россия", 27_000, 59.9),
    place("Токио", "Токио", "Япония", 9_000_000, 35.7, "Asia/Tokyo"),
    place("Tokyo", "Tokyo", "Japan", 9_000_000, 35.7, "Asia/Tokyo"),
    place("Kazan", "Tatarstan", "Russia", 1_200_000, 55.8),
    place("Lisbon", "Lisbon", "Portugal", 500_000, 38.7, "Europe/Lisbon"),
    place("Paris", "Île-de-France", "France", 2_100_000, 48.9, "Europe/Paris"),
    place("Paris", "Texas", "United States", 25_000, 33.7, "America/Chicago"),
    place("Bathurst", "New South Wales", "Australia", 44_000, -33.4, "Australia/Sydney"),
    place("Bath", "England", "United Kingdom", 95_000, 51.4, "Europe/London"),
    place("Springfield", "Illinois", "United States", 115_000, 39.8, "America/Chicago"),
    place("Springfield", "Massachusetts", "United States", 155_000, 42.1, "America/New_York"),
    place("Oldtown", "", "", 10, 1.0, "Atlantis/Sunken"),
]


def geocoding(request):
    name, _, region = fold(request.query["name"]).partition(", ")
    results = [
        each
        for each in GAZETTEER
        if fold(each["name"]).startswith(name)
        and (not region or region in (fold(each["admin1"]), fold(each["country"])))
    ]
    return {"results": results} if results else {"generationtime_ms": 0.2}


# The first day is a Wednesday.
FORECAST = {
    "utc_offset_seconds": 19800,
    "current": {
        "temperature_2m": -4.6,
        "apparent_temperature": -9.2,
        "relative_humidity_2m": 81,
        "wind_speed_10m": 3.7,
        "weather_code": 71,
    },
    "daily": {
        "time": [f"2027-03-{day}" for day in range(10, 17)],
        "temperature_2m_max": [-3.2, -0.2, 2.4, 5.1, 3.0, -1.4, 1.2],
        "temperature_2m_min": [-8.1, -6.0, -1.2, 0.9, -2.2, -11.3, -4.0],
        "weather_code": [73, 3, 61, 63, 2, 0, 1],
        "precipitation_sum": [4.2, 0.0, 1.5, 12.6, 0.3, 0, 0],
        "precipitation_probability_max": [80, 0, 45, 95, 10, 0, 0],
    },
}


def frankfurter(request):
    base, quote = request.path.split("/")[-2:]
    dollars = {"USD": 1, "EUR": 1.25, "GBP": 1.5, "RUB": 1 / 81.37}
    rate = round(dollars.get(base, 0.01) / dollars.get(quote, 0.01), 4)
    return {"date": "2027-03-09", "base": base, "quote": quote, "rate": rate}


def fixing(*valutes):
    rows = "".join(
        f"<Valute><CharCode>{code}</CharCode><Nominal>{nominal}</Nominal>"
        f"<Name>Валюта</Name><Value>{value}</Value></Valute>"
        for code, nominal, value in valutes
    )
    head = '<?xml version="1.0" encoding="windows-1251"?>'
    return f'{head}<ValCurs Date="06.03.2027">{rows}</ValCurs>'.encode("cp1251")


def pods(answer, reading="the question"):
    def pod(name, text, **more):
        return {"id": name, "error": False, "subpods": [{"plaintext": text}], **more}

    found = [pod("Input", reading), pod("Aside", "an aside"), pod("Main", answer, primary=True)]
    return {"queryresult": {"success": True, "error": False, "pods": found}}


def page(title, index, **more):
    url = f"https://wiki.example/{index}"
    return {"title": title, "index": index, "fullurl": url, "extract": f"About {title}.", **more}


def work(number, **more):
    return {
        "url": f"https://pictures.example/{number}.jpg",
        "foreign_landing_url": f"https://pictures.example/{number}",
        "title": f"Panda {number}",
        "creator": "A photographer",
        "license": "by-sa",
        "license_version": "2.0",
        "license_url": "https://licences.example/by-sa",
        **more,
    }


def memory_match(text, status=200, **more):
    return {"responseData": {"translatedText": text}, "responseStatus": status, **more}


def grant(number, expires_in=3599):
    tokens = {"access_token": f"access-{number}", "refresh_token": f"refresh-{number}"}
    return {**tokens, "expires_in": expires_in, "token_type": "bearer"}


UPLOAD = {
    "title": "Night Tram",
    "permalink_url": "https://sound.example/tram",
    "duration": 185_000,
    "user": {"username": "depot"},
}
SONG = {"trackName": "Day Bus", "artistName": "Route 9", "trackViewUrl": "https://tunes.example/1"}
ENTITY = {
    "name": "Quokka",
    "detailedDescription": {
        "articleBody": "A small marsupial.",
        "url": "https://wiki.example/quokka",
        "license": "https://licences.example/by-sa",
    },
}
BRAVE_HIT = {
    "title": "Brave panda",
    "url": "https://site.example/page",
    "properties": {"url": "https://site.example/panda.jpg"},
}
SEARXNG_HIT = {"title": "Own panda", "img_src": "https://site.example/own.jpg", "url": None}

HEALTHY = {
    "open_meteo_geocoding": geocoding,
    "open_meteo": FORECAST,
    "frankfurter": frankfurter,
    "cbr": fixing(("USD", 1, "80,0000"), ("EUR", 1, "96,0000"), ("JPY", 100, "50,0000")),
    "wolfram": pods("forty-two"),
    "google_kg": {"itemListElement": [{"result": ENTITY}]},
    "wikipedia": {"query": {"pages": [page("Wombat", 2), page("Numbat", 1)]}},
    "brave": {"results": [BRAVE_HIT]},
    "searxng": {"results": [SEARXNG_HIT], "unresponsive_engines": []},
    "openverse": {"results": [work(number) for number in range(1, 5)]},
    "soundcloud_auth": grant(1),
    "soundcloud": {"collection": [UPLOAD]},
    "itunes": {"resultCount": 1, "results": [SONG]},
    "yandex": {"translations": [{"text": "from Yandex"}]},
    "azure": [{"translations": [{"text": "from Azure", "to": "en"}]}],
    "libretranslate": {"translatedText": "from Libre"},
    "mymemory": memory_match("it&#39;s from memory"),
    "pandorabots": {"status": "ok", "responses": ["Hi there.", "Well?"], "sessionid": 77},
}
