event-tickets:
  en:
    direct:
      - How do I buy a ticket?
      - Where can I get tickets?
      - How do I register for the event?
      - Are tickets still available?
      - Can I buy a ticket at the door?
    indirect:
      - I want to come to the show, how do I get in
      - is it sold out
      - two for Saturday's concert please
      - is there a box office on the night
      - where do I grab a festival pass
      - put me on the attendee list
      - any seats left for the premiere
      - when does the presale open
      - can I pay on the gate
      - our team would like to attend the conference
      - do I need to RSVP for the lecture
  ru:
    direct:
      - Как купить билет?
      - Где продаются билеты?
      - Как зарегистрироваться на мероприятие?
      - Остались ли билеты?
      - Можно ли купить билет на входе?
    indirect:
      - хочу на концерт, как попасть
      - уже всё раскупили
      - мне два на субботний спектакль
      - касса в день шоу работать будет
      - где взять проходку на фестиваль
      - внесите меня в список участников
      - на премьеру места ещё есть
      - когда старт продаж
      - на месте заплатить и пройти получится
      - хотим отделом сходить на конференцию
      - у вас солд-аут или ещё успеваю

ticket-transfer:
  en:
    direct:
      - Can I give my ticket to someone else?
      - How do I change the name on my ticket?
      - Are tickets transferable?
      - Can I resell my ticket?
      - Can someone else attend in my place?
    indirect:
      - I can't go but my brother would love to
      - a colleague is coming to the conference instead of me
      - the pass says Anna but Maria will use it
      - will they check that the ID matches the buyer
      - got a spare, may I sell it on
      - we broke up and I'm taking a different person
      - how do I sign my seat over to a friend
      - bought it off a guy online and it still has his details
      - can we swap one delegate for another
      - I'm ill, could my wife use my entry
      - want to hand my spot to a mate
  ru:
    direct:
      - Можно ли передать билет другому человеку?
      - Как переоформить билет на другое имя?
      - Билеты именные?
      - Можно ли перепродать билет?
      - Может ли кто-то пойти вместо меня?
    indirect:
      - сам не иду, а брат бы с радостью
      - на конференцию за меня поедет коллега
      - в проходке Анна, а придёт Мария
      - паспорт с фамилией покупателя сверяют
      - остался лишний, можно его кому-то сбыть
      - расстались, пойду с другим, а данные бывшего
      - как переписать своё место на друга
      - взял с рук, там чужая фамилия
      - надо заменить одного участника от компании
      - заболел, жена по моему коду пройдёт
      - хочу уступить свою регистрацию подруге

showing-ticket:
  en:
    direct:
      - Do I need to print my ticket?
      - Can I show my ticket on my phone?
      - Where do I find my e-ticket?
      - What do I show at the entrance?
      - What if I lost my ticket?
    indirect:
      - I don't have a printer, will you let me in
      - is a screenshot of the QR enough
      - deleted the email with the barcode
      - what if my battery dies in the queue
      - does Apple Wallet work at the gate
      - do I swap the PDF for a paper one
      - can you resend my pass for tonight
      - can the door staff find me by surname
      - all four codes are on one mobile, is that okay
      - paid for the concert but have nothing to scan
      - will the scanner read a cracked screen
  ru:
    direct:
      - Нужно ли распечатывать билет?
      - Можно ли показать билет с телефона?
      - Где найти мой электронный билет?
      - Что предъявить на входе?
      - Что делать, если я потерял билет?
    indirect:
      - принтера нет, так пропустите
      - скриншота куар-кода хватит
      - удалил письмо со штрихкодом
      - а если мобильник сядет в очереди на контроль
      - пдф надо менять в кассе на бумажный
      - вышлите ещё раз мою проходку на сегодня
      - на контроле по фамилии найдут
      - все четыре кода в одном смартфоне, пройдём
      - за концерт заплатил, а сканировать нечего
      - с экрана турникет считает
      - контролёру бумажка нужна

ticket-types:
  en:
    direct:
      - What types of tickets are there?
      - What is included in a VIP ticket?
      - What is the difference between ticket categories?
      - Is there a one-day ticket?
      - What does my ticket include?
    indirect:
      - is the premium pass worth it
      - I only want to come on the Sunday of the festival
      - does standard get me into the afterparty
      - what do gold holders get that others don't
      - are workshops covered by the basic tier
      - can I bump mine up to backstage
      - general admission versus fan zone, what changes
      - does the top package come with a meet and greet
      - which pass covers all three days
      - confused by all the entry options
      - who gets into the lounge
  ru:
    direct:
      - Какие бывают виды билетов?
      - Что входит в VIP-билет?
      - Чем отличаются категории билетов?
      - Есть ли билет на один день?
      - Что включено в мой билет?
    indirect:
      - за премиум есть смысл переплачивать
      - хочу только на воскресенье фестиваля
      - со стандартом на афтепати пустят
      - что дают за голд, чего нет у остальных
      - мастер-классы в базовом пакете участника есть
      - можно повысить свой до бэкстейджа
      - танцпол и фан-зона, в чём разница
      - встреча с артистом в дорогом варианте будет
      - что взять, чтобы ходить все три дня
      - запутался в вариантах участия
      - кого пускают в лаунж

event-seating:
  en:
    direct:
      - Is seating assigned?
      - Can I choose my seat?
      - Is the event seated or standing?
      - Where can I see the seating plan?
      - Can we sit together?
    indirect:
      - will I be on my feet all night
      - is it a free-for-all for chairs
      - can you see the stage from the balcony
      - we bought separately but want to be side by side
      - should I come early to get the front row
      - is there a pillar in the way of row F
      - are the places numbered
      - I'd like to be on the aisle
      - is there a map of the hall
      - will there be anywhere to rest my legs during the gig
      - stalls or circle for the better view
  ru:
    direct:
      - Какая рассадка на мероприятии?
      - Можно ли выбрать место в зале?
      - Места сидячие или стоячие?
      - Где посмотреть схему зала?
      - Можно ли сесть рядом?
    indirect:
      - весь вечер на ногах придётся провести
      - стулья кто успел, тот и занял
      - с балкона сцену видно
      - покупали отдельно, а хотим быть вместе
      - надо прийти пораньше ради первого ряда
      - в шестом ряду колонна не загораживает
      - кресла в зале пронумерованы
      - хочу с краю у прохода
      - на концерте будет куда присесть
      - откуда обзор лучше, из партера или амфитеатра
      - садиться можно куда угодно

event-date-and-time:
  en:
    direct:
      - When does the event take place?
      - What time does the event start?
      - What time do doors open?
      - What time does the event end?
      - What are the dates of the event?
    indirect:
      - how early should I get to the gig
      - will it be over before the last train
      - which weekend is the festival this year
      - is seven when you let people in or when it begins
      - need to tell the babysitter when the show finishes
      - what days should I book off for the conference
      - when does it all kick off
      - will it run past midnight
      - remind me which night the concert is
      - from when can we queue to get inside
      - has next year's edition been fixed in the calendar
  ru:
    direct:
      - Когда пройдёт мероприятие?
      - Во сколько начало мероприятия?
      - Во сколько открываются двери?
      - Во сколько закончится мероприятие?
      - В какие даты проходит мероприятие?
    indirect:
      - за сколько приходить на концерт
      - на последнее метро успею
      - в какие выходные фестиваль в этом году
      - в семь только запускают или уже играют
      - надо сказать няне, когда кончится спектакль
      - на какие дни брать отгул ради конференции
      - когда сбор гостей
      - до полуночи разойдёмся
      - напомните, какого числа шоу
      - с какого часа пускают в зал
      - уже известно, когда будет следующий форум

event-programme:
  en:
    direct:
      - What is the event programme?
      - Who is performing?
      - Where can I see the agenda?
      - Who are the speakers?
      - What is the line-up?
    indirect:
      - who's headlining on Saturday
      - what talks are on after lunch
      - is there a support act
      - when does my favourite band go on
      - what's happening on the second stage
      - any workshops or only lectures
      - have the set times been posted
      - what is there to do all day at the festival
      - who's giving the keynote
      - I want to plan which sessions to catch
      - any big names this year
  ru:
    direct:
      - Какая программа мероприятия?
      - Кто будет выступать?
      - Где посмотреть расписание докладов?
      - Кто спикеры?
      - Какой лайнап?
    indirect:
      - кто в субботу хедлайнер
      - о чём будут рассказывать после обеда
      - кто играет на разогреве
      - когда на сцену выйдет моя любимая группа
      - что происходит на второй площадке
      - мастер-классы будут или одни лекции
      - тайминг сетов уже выложили
      - чем заниматься весь день на фестивале
      - кто открывает пленарку
      - хочу спланировать, на какие секции идти
      - звёзд в этом году привезёте

event-age-limit:
  en:
    direct:
      - Is there an age limit?
      - What is the minimum age to attend?
      - Can minors attend the event?
      - Is the event 18+?
      - Can I take a child to the event?
    indirect:
      - I'm sixteen, will they let me in
      - is the show suitable for a seven-year-old
      - can my teenager go without an adult
      - I turn eighteen a week after the gig
      - will you be carding people at the door
      - is it grown-ups only
      - does a note from my parents get me in
      - my little brother is in year nine, can he come to the concert
      - is it an all-ages night
      - too young for the festival at fourteen
      - would a toddler be admitted to the performance
  ru:
    direct:
      - Есть ли возрастное ограничение?
      - Со скольки лет можно на мероприятие?
      - Пускают ли несовершеннолетних?
      - Мероприятие 18+?
      - Можно ли взять на мероприятие ребёнка?
    indirect:
      - мне шестнадцать, пройду
      - семилетке спектакль подойдёт
      - подросток может пойти без взрослых
      - восемнадцать исполнится через неделю после концерта
      - на входе будут смотреть год рождения
      - там только для взрослых
      - с запиской от родителей пропустят
      - брат в восьмом классе, ему на рейв можно
      - какой ценз у шоу
      - школьникам на фестиваль вход открыт
      - трёхлетку на представление пустите

dress-code:
  en:
    direct:
      - Is there a dress code?
      - What should I wear to the event?
      - Is formal dress required?
      - Can I come in casual clothes?
      - Do I need a costume?
    indirect:
      - will jeans get me turned away
      - is it black tie
      - are trainers okay at the club
      - don't want to be the only one in a gown
      - do I need a jacket for dinner
      - is there a colour theme for outfits
      - how fancy do people get
      - coming straight from work in a hoodie, fine
      - are shorts and flip-flops acceptable
      - must I be in cosplay
      - heels or can I keep it relaxed
  ru:
    direct:
      - Есть ли дресс-код?
      - Как одеться на мероприятие?
      - Обязателен ли вечерний наряд?
      - Можно ли прийти в повседневной одежде?
      - Нужен ли костюм?
    indirect:
      - в джинсах не развернут
      - мне что, смокинг доставать
      - в кроссовках фейсконтроль пройду
      - не хочу одна оказаться в платье в пол
      - пиджак на ужин обязателен
      - есть цветовая гамма для образов
      - насколько нарядно там все выглядят
      - еду с работы в худи, нормально
      - в шортах и сланцах пустят
      - без косплея можно
      - в чём идти на вечеринку

re-entry:
  en:
    direct:
      - Is re-entry allowed?
      - Can I leave and come back?
      - Can I re-enter with the same ticket?
      - What is the re-entry policy?
      - Is my ticket valid for multiple entries?
    indirect:
      - can I nip out to the car halfway through
      - once I'm in am I stuck there
      - do you stamp hands for pass-outs
      - we'd like lunch in town and then return to the festival
      - does the wristband work more than once
      - if I step outside for air will security let me back
      - want to nap at the hotel between sets
      - are there ins and outs
      - will my code scan a second time
      - need to pop home to feed the dog and rejoin later
      - do I pay again if I exit the grounds
  ru:
    direct:
      - Возможен ли повторный вход?
      - Можно ли выйти и вернуться?
      - Можно ли зайти второй раз по тому же билету?
      - Какие правила повторного входа?
      - Билет даёт многократный вход?
    indirect:
      - можно сбегать до машины посреди концерта
      - если зашёл, то уже до конца сидеть
      - печать на руку ставите, чтобы впустили обратно
      - хотим пообедать в городе и снова на фестиваль
      - браслет срабатывает больше одного раза
      - выскочу подышать, охрана назад пропустит
      - хочу вздремнуть в отеле между сетами
      - туда-сюда ходить разрешено
      - код второй раз отсканируется
      - надо отлучиться покормить собаку и приехать опять
      - за территорию выйду, заново платить

bad-weather:
  en:
    direct:
      - What happens if the weather is bad?
      - Will the event go ahead in the rain?
      - Is the event cancelled in bad weather?
      - Is there shelter if it rains?
      - What is your weather policy?
    indirect:
      - forecast says thunderstorms on Saturday
      - is it still on if it pours
      - are we going to get soaked
      - is there an indoor backup
      - it's blowing a gale, does the boat trip run
      - do you carry on in snow
      - is the audience area under a roof
      - minus twenty tomorrow, is the walk happening
      - rain or shine
      - what's plan B for a washout
      - would a heatwave stop the race
  ru:
    direct:
      - Что будет в случае плохой погоды?
      - Состоится ли мероприятие в дождь?
      - Отменят ли мероприятие из-за непогоды?
      - Есть ли укрытие от дождя?
      - Зависит ли проведение от погоды?
    indirect:
      - на субботу обещают грозу
      - если польёт, всё в силе
      - мы там не промокнем до нитки
      - запасная площадка под крышей есть
      - ветер штормовой, теплоход пойдёт
      - в метель тоже проводите
      - над зрителями навес будет
      - завтра минус двадцать пять, экскурсия будет
      - какой план Б на случай ливня
      - в такую жару забег не остановят
      - мчс прислало предупреждение, опен-эйр не сорвётся

event-postponed:
  en:
    direct:
      - What happens if the event is cancelled or postponed?
      - Is my ticket valid for the new date?
      - Has the event been rescheduled?
      - How will I know if the event is cancelled?
      - Is the event still going ahead?
    indirect:
      - heard the singer is ill, is the gig off
      - the show moved to May, do I need to do anything
      - rumour says the festival isn't happening
      - what if you call the whole thing off
      - do our old passes carry over
      - will you warn us if plans change on your side
      - the tour got pushed back, what about my seats
      - poster now shows a different day from the one I bought
      - what if too few people sign up and you scrap it
      - is there a replacement night for the pulled performance
      - the listing vanished, is the concert dead
  ru:
    direct:
      - Что будет, если мероприятие отменят или перенесут?
      - Действует ли билет на новую дату?
      - Мероприятие перенесли?
      - Как я узнаю об отмене мероприятия?
      - Мероприятие точно состоится?
    indirect:
      - говорят, солист заболел, концерта не будет
      - шоу сдвинули на май, мне что-то надо делать
      - ходят слухи, что фестиваль накрылся
      - а если у вас всё сорвётся
      - старые проходки останутся в силе
      - предупредите, если у организаторов что-то поменяется
      - тур отложили, что с моими местами
      - на афише теперь другое число, чем я покупал
      - если не наберётся народ, вы всё свернёте
      - вместо снятого спектакля другой день назначат
      - анонс пропал с сайта, выступление слетело

event-streaming:
  en:
    direct:
      - Will the event be streamed?
      - Can I attend the event online?
      - Is there a live broadcast?
      - Will the talks be recorded?
      - Where can I watch the event afterwards?
    indirect:
      - can't travel but would love to follow from home
      - will it be on YouTube
      - is there a virtual pass
      - two talks clash, can I see one later
      - where's the link to tune in
      - I'm in another country, can I still catch the keynote
      - will you publish videos from the stage
      - is the conference hybrid
      - my gran wants to see the ceremony from her sofa
      - any replay of last night's concert
      - can remote viewers join in
  ru:
    direct:
      - Будет ли трансляция мероприятия?
      - Можно ли участвовать в мероприятии онлайн?
      - Будет ли прямой эфир?
      - Будут ли записи докладов?
      - Где посмотреть мероприятие в записи?
    indirect:
      - приехать не могу, а из дома последить хочется
      - на ютубе покажете
      - стрим с площадки планируется
      - два выступления одновременно, одно потом увижу
      - где ссылка, чтобы подключиться к форуму
      - я в другой стране, пленарку послушать смогу
      - видео со сцены выложите
      - конференция в гибридном формате
      - бабушка хочет увидеть церемонию с дивана
      - вчерашний концерт где-то пересмотреть можно
      - удалённым зрителям как присоединиться

taking-photos:
  en:
    direct:
      - Can I take photos?
      - Is filming allowed?
      - Can I bring a camera?
      - What is the photography policy?
      - Can I record video at the event?
    indirect:
      - will security mind my DSLR
      - okay to grab a few clips for my stories
      - is flash a problem
      - I'd like to vlog while I'm there
      - are tripods permitted
      - do phones have to stay in pockets during the show
      - can I snap the exhibits
      - need permission for a long lens
      - may I fly a drone over the grounds
      - is a selfie with the stage behind me fine
      - can I wear a GoPro in the crowd
  ru:
    direct:
      - Можно ли фотографировать?
      - Разрешена ли видеосъёмка?
      - Можно ли пронести фотоаппарат?
      - Какие правила фото- и видеосъёмки?
      - Можно ли снимать на мероприятии?
    indirect:
      - охрана к зеркалке не придерётся
      - пару сторис запилить можно
      - вспышка не запрещена
      - хочу вести влог прямо оттуда
      - со штативом пустят
      - телефон во время спектакля доставать нельзя
      - экспонаты щёлкать разрешается
      - на большой объектив нужно согласование
      - дрон над площадкой поднять дадите
      - селфи на фоне сцены сделать можно
      - гоупро в толпе включать не возбраняется

event-photo-gallery:
  en:
    direct:
      - Where can I find photos from the event?
      - When will the event photos be published?
      - Will there be a photographer?
      - How do I get the official pictures?
      - Is there a photo gallery?
    indirect:
      - someone with a big camera snapped us, where does that end up
      - is Saturday's album up yet
      - I'd love the shot of me crossing the finish line
      - can I download the pics in full size
      - looking for myself in last night's snaps
      - do you send attendees the images afterwards
      - where did the photo booth strips get uploaded
      - need a picture of me on stage for my site
      - will a pro be capturing the evening
      - can I search the shots by bib number
      - waiting for the party pics
  ru:
    direct:
      - Где найти фотографии с мероприятия?
      - Когда выложат фото?
      - Будет ли на мероприятии фотограф?
      - Как получить официальные снимки?
      - Будет ли фотоотчёт?
    indirect:
      - нас щёлкнул парень с большой камерой, где это искать
      - субботний альбом уже готов
      - хочу кадр, где я финиширую
      - можно скачать фотки в исходном качестве
      - ищу себя на вчерашних карточках
      - участникам потом разошлёте, что наснимали
      - куда загрузили всё из фотобудки
      - нужен мой портрет со сцены для сайта
      - вечер будет снимать профессионал
      - по стартовому номеру свои кадры найду
      - ждём фоточки с вечеринки

prohibited-items:
  en:
    direct:
      - What items are prohibited?
      - What am I not allowed to bring in?
      - Is there a bag policy?
      - Will there be a security check?
      - What can I take into the venue?
    indirect:
      - will my backpack be too big for the gate
      - are umbrellas confiscated
      - I always carry a penknife, is that trouble
      - do you search people on the way in
      - can we take folding chairs onto the field
      - is a flag on a pole okay
      - will they take my deodorant spray off me
      - are there metal detectors
      - can I get my inhaler and pills past the guards
      - glass perfume bottle in my purse, problem
      - are flares and laser pointers banned
  ru:
    direct:
      - Что запрещено проносить?
      - Какие вещи нельзя брать на мероприятие?
      - Можно ли пройти с сумкой?
      - Будет ли досмотр на входе?
      - Что можно пронести на площадку?
    indirect:
      - с большим рюкзаком пропустят
      - зонты на входе отбирают
      - всегда ношу складной ножик, будут проблемы
      - на входе шмонают
      - раскладные стулья на поле взять можно
      - флаг на древке разрешён
      - дезодорант-спрей не заставят выкинуть
      - рамки металлоискателя стоят
      - ингалятор и таблетки охрана не изымет
      - в сумочке стеклянные духи, это ничего
      - перцовый баллончик придётся сдать

become-a-speaker:
  en:
    direct:
      - How can I become a speaker?
      - How do I submit a talk?
      - Is there a call for papers?
      - Can I perform at your event?
      - How do I apply to present?
    indirect:
      - I have a case study your audience would love
      - our band wants a slot at the festival
      - where do I send my abstract
      - is the CFP still open
      - I'd like to run a workshop there
      - do you take first-timers on stage
      - I'm a DJ, who handles the bookings for acts
      - got an idea for a lightning session
      - can I be on a panel
      - who picks the proposals and by when
      - I'd like to share my research from the podium
  ru:
    direct:
      - Как стать спикером?
      - Как подать доклад?
      - Идёт ли приём заявок на выступления?
      - Можно ли выступить на вашем мероприятии?
      - Как стать докладчиком?
    indirect:
      - у меня есть кейс, который зайдёт вашей публике
      - наша группа хочет сыграть на фестивале
      - куда отправить тезисы
      - колл фор пейперс ещё открыт
      - хочу провести у вас мастер-класс
      - новичков на сцену берёте
      - я диджей, кто у вас отбирает артистов
      - есть тема минут на десять, кому предложить
      - можно мне в панельную дискуссию
      - как связаться с программным комитетом насчёт своей темы
      - хотел бы рассказать со сцены о своём исследовании

volunteering:
  en:
    direct:
      - How can I volunteer?
      - Do you need volunteers?
      - How do I join the volunteer team?
      - What do volunteers do?
      - What do volunteers get?
    indirect:
      - could you use an extra pair of hands
      - happy to work the door in exchange for entry
      - I have free weekends and want to help out
      - can I pitch in with setting up
      - student here, keen to be on the crew unpaid
      - no money to give but I can offer my time
      - do helpers get a t-shirt and meals
      - I could marshal on race day
      - need anyone to hand out badges
      - I've got a van and would gladly lend a hand
      - looking to do some community service hours with you
  ru:
    direct:
      - Как стать волонтёром?
      - Нужны ли вам волонтёры?
      - Как попасть в волонтёрскую команду?
      - Что делают волонтёры?
      - Что получают волонтёры?
    indirect:
      - лишние руки пригодятся
      - готов постоять на входе за проходку
      - выходные свободны, хочу быть полезен
      - могу помочь с монтажом площадки
      - я студент, возьмите в команду без оплаты
      - денег нет, но могу уделить время
      - помощников кормят и футболку дают
      - добровольцев на забег набираете
      - бейджи раздавать кто-нибудь нужен
      - есть машина, могу безвозмездно что-то отвезти
      - хочу поработать у вас за идею

event-sponsorship:
  en:
    direct:
      - How can we become a sponsor?
      - What sponsorship packages are there?
      - Can our company partner with the event?
      - How do we book an exhibitor stand?
      - Where can I get the sponsorship deck?
    indirect:
      - we'd like our logo on the stage
      - can our firm have a booth
      - we could fund the coffee break for a mention
      - interested in putting flyers in the goodie bags
      - our brand wants to reach your attendees
      - can we supply prizes in return for exposure
      - who do I talk to about backing the festival as a business
      - how much is a table in the expo hall
      - we have marketing budget for conferences this year
      - is the naming slot taken
      - I'd like a stall to show our products at the fair
  ru:
    direct:
      - Как стать спонсором?
      - Какие есть спонсорские пакеты?
      - Как стать партнёром мероприятия?
      - Как получить стенд на выставке?
      - Где взять предложение для спонсоров?
    indirect:
      - хотим свой логотип на сцене
      - наша фирма может поставить стойку в холле
      - оплатим кофе-брейк за упоминание
      - можно вложить наши листовки в пакеты участников
      - бренду интересна аудитория вашего форума
      - дадим призы в обмен на пиар
      - с кем обсудить поддержку фестиваля от бизнеса
      - почём место в экспозоне
      - есть маркетинговый бюджет на конференции
      - генеральный статус ещё никем не занят
      - хотим выставиться со своей продукцией на ярмарке
event-accommodation:
  en:
    direct:
      - Where can I stay?
      - Is accommodation provided?
      - Is there camping?
      - Are there hotels nearby?
      - Can I stay overnight?
    indirect:
      - coming from far away and need a bed
      - can I pitch a tent
      - where do people sleep
      - any partner rates for rooms
      - can we bring a campervan
      - don't fancy driving home at night
      - is lodging part of the ticket
      - somewhere to crash between the two days
      - recommend a place close to the venue
  ru:
    direct:
      - Где можно остановиться?
      - Предоставляется ли проживание участникам?
      - Есть ли кемпинг?
      - Есть ли рядом гостиницы?
      - Можно ли остаться с ночёвкой?
    indirect:
      - еду издалека, нужна койка
      - палатку поставить можно
      - где все спят
      - у партнёров номера подешевле есть
      - на автодоме пустите
      - не хочется ночью ехать домой
      - жильё в билет входит
      - где переночевать между двумя днями
      - посоветуйте отель поближе к площадке
first-aid:
  en:
    direct:
      - Is there first aid on site?
      - Is there a medical point?
      - What if I feel unwell?
      - Are there medics on duty?
      - Can I bring my medication?
    indirect:
      - who do I go to if I faint
      - where do I get a plaster
      - my insulin has to stay cold
      - is there an ambulance standing by
      - what if someone gets hurt
      - twisted my ankle, where now
      - is there a nurse about
      - I have a heart condition, is help close
      - need a painkiller
  ru:
    direct:
      - Есть ли медпункт?
      - Окажут ли первую помощь?
      - Что делать, если стало плохо?
      - Дежурят ли медики?
      - Можно ли взять с собой лекарства?
    indirect:
      - к кому бежать, если закружится голова
      - где взять пластырь
      - мне инсулин надо держать в холоде
      - скорая рядом стоит
      - а если кто-то поранится
      - подвернул ногу, куда идти
      - аптечка у вас есть
      - у меня сердце, помощь близко
      - нужна таблетка от боли
