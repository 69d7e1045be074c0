## Режим ripple и ответы по тройкам

command-mood = Каким я вижу ваше настроение
mood-now = Мне кажется, { $feeling ->
        [happy] вам радостно
        [surprised] вы удивлены
        [sad] вам грустно
        [angry] вы сердитесь
        [afraid] вам тревожно
        [disgusted] вам неприятно
       *[neutral] вы спокойны
    }, хотя сужу я только по словам.
mood-point = Удовольствие { $pleasure }, возбуждение { $arousal }, доминирование { $dominance }.
mood-appraisal = Оценка { $evaluation }, уверенность { $certainty }.
mood-friendliness = Дружелюбие: { $percent }%.
mood-idle = За настроением я слежу только в режиме ripple: /mode ripple

ripple-sympathy = Сочувствую, это непросто.
# Тема встроенной беседы, ответы которой ничем не заменяются.
ripple-crisis-theme = Трудная минута

triples-more = …и ещё { $count }.
