opening-hours:
  en:
    direct:
      - What are your opening hours?
      - When are you open?
      - What time do you close?
      - What time do you open?
      - Business hours
    indirect:
      - I finish work at seven, will I still catch you
      - how early can I show up
      - anyone there right now or have you gone home
      - do you shut for lunch
      - is it a 24/7 place
      - don't want to drive over and find the door locked
      - till when can I pop in tonight
      - would 8am be too soon to swing by
      - how late do you guys go on weekdays
      - when do the shutters come down
      - I'm on night shifts, could I drop in around midnight
  ru:
    direct:
      - Какой у вас график работы?
      - Во сколько вы открываетесь?
      - До скольки вы работаете?
      - Часы работы
      - Какой режим работы?
      - Когда вы работаете?
    indirect:
      - успею к вам, если выеду в восемь вечера
      - хочу заскочить с утра пораньше, уже пустите
      - у вас перерыв на обед бывает
      - вы круглосуточно или нет
      - сейчас есть кто на месте
      - стою у двери, заперто, когда придёте
      - в какое время вас можно застать
      - освобожусь поздно, не закроетесь ещё
      - со скольки завтра можно подходить
      - боюсь приехать и поцеловать замок
      - по будням вы допоздна сидите
      - вы сейчас открыты
      - к девяти утра уже будете на месте
weekend-hours:
  en:
    direct:
      - Are you open at weekends?
      - Do you work on Saturdays?
      - Are you open on Sunday?
      - What are your weekend hours?
      - Which days of the week are you closed?
    indirect:
      - I can't get away Monday to Friday, any other option to visit
      - is it weekdays only with you
      - thinking of popping in this Saturday
      - anybody in on a Sunday afternoon
      - are you a seven days a week place
      - my only day off is Sunday, worth coming
      - same times on sat and sun?
      - do you take a day off each week
      - if I miss you Friday must I wait till Monday
      - we're in town just for the weekend, will we catch you
      - is Saturday a half day
  ru:
    direct:
      - Работаете ли вы в выходные?
      - Вы открыты в субботу?
      - В воскресенье работаете?
      - Какой график в выходные дни?
      - Есть ли у вас выходной?
    indirect:
      - в будни никак не вырваться, в другие дни к вам можно
      - у вас пятидневка или каждый день
      - в сб кто-нибудь будет на месте
      - хотим заехать в воскресенье по пути с дачи
      - на выхах к вам реально попасть
      - суббота у вас короткий день
      - если в пятницу не успею, то только в понедельник
      - вы все семь дней в неделю
      - по каким дням недели отдыхаете
      - свободен только по воскресеньям, застану вас
      - сб и вс как обычно или закрыто
holiday-hours:
  en:
    direct:
      - Are you open on public holidays?
      - What are your holiday opening hours?
      - Do you work over Christmas and New Year?
      - Are you closed on bank holidays?
      - Holiday schedule
    indirect:
      - will anyone be in on December 25th
      - can I come by on Easter Monday
      - do you shut down over the festive season
      - business as usual on Thanksgiving?
      - when are you back after New Year
      - is Boxing Day a normal day for you
      - planning to visit on the 4th of July
      - closing early on Christmas Eve?
      - Monday's a national day off, does that include you
      - what about January first, doors open
      - are you taking a break for Labor Day
  ru:
    direct:
      - Как вы работаете в праздники?
      - Работаете ли вы в праздничные дни?
      - Какой график на новогодние каникулы?
      - Вы открыты в майские праздники?
      - Режим работы в праздничные дни
    indirect:
      - 31 декабря до скольки будете
      - первого января к вам можно
      - на майских отдыхаете или трудитесь
      - восьмого марта кто-нибудь будет на месте
      - когда выходите после новогодних
      - в красные дни календаря закрыты
      - хочу заехать 23 февраля, получится
      - на Рождество двери открыты
      - девятого мая всё как обычно
      - вся страна четвёртого ноября гуляет, а вы
      - в предпраздничный день у вас сокращённый
address:
  en:
    direct:
      - Where are you located?
      - What is your address?
      - Where can I find you?
      - Where is your office?
      - Do you have a physical store?
      - Where is your shop?
    indirect:
      - drop me a pin
      - what do I type into the satnav
      - which street are you on
      - I'd like to come in person, where to
      - what part of town are you guys in
      - the taxi driver is asking where we're going
      - is there an actual place I can walk into
      - send your location on the map
      - whereabouts are you based
      - heard you moved, where to
      - what's the building number and postcode
  ru:
    direct:
      - Где вы находитесь?
      - Какой у вас адрес?
      - Где вас найти?
      - Где расположен ваш офис?
      - Есть ли у вас офлайн-магазин?
      - Где находится ваш магазин?
    indirect:
      - скиньте геолокацию пожалуйста
      - что вбить в навигатор
      - вы на какой улице
      - хочу приехать лично, куда ехать
      - территориально вы где
      - в каком районе сидите
      - вызываю такси, какую точку ставить
      - говорят, вы переехали, куда
      - напомните номер дома
      - покажите себя на карте
      - к вам ножками прийти можно или вы только в интернете
      - на какой вы улице
      - куда подъезжать
getting-there:
  en:
    direct:
      - How do I get to you?
      - How can I reach you by public transport?
      - What is the nearest station?
      - Directions
      - How do I find the entrance?
      - Is it far from the station?
    indirect:
      - which bus should I take
      - I don't drive, what's the best route
      - where do I get off the tram
      - is it walkable from the subway
      - I'm outside the building and can't see your door
      - coming from the airport, which way is easiest
      - I'm lost, any landmarks nearby
      - which exit off the motorway
      - been circling the block looking for your sign
      - does a train stop anywhere near
      - left or right when I come out of the metro
  ru:
    direct:
      - Как до вас добраться?
      - Как доехать общественным транспортом?
      - Какое метро рядом?
      - Схема проезда
      - Как найти вход?
      - Как к вам проехать?
    indirect:
      - какая маршрутка к вам идёт
      - на какой остановке выходить
      - от вокзала пешком далеко
      - хожу вокруг дома, не вижу вывески
      - заходить со двора или с улицы
      - я без машины, на чём ехать
      - заблудилась, дайте ориентир
      - из какого вагона выходить и куда потом
      - где сворачивать с шоссе
      - электричка до вас ходит
      - зашёл в бизнес-центр, дальше куда идти
      - от остановки далеко идти
parking:
  en:
    direct:
      - Is there parking?
      - Where can I park?
      - Do you have a car park?
      - Is parking free?
      - Do you offer customer parking?
    indirect:
      - where do I leave the car
      - I'll be driving, any spaces outside
      - will I get a ticket if I stop out front
      - is there a garage under the building
      - do I need coins for the meter
      - got room for a van while I'm inside
      - don't want to get towed while visiting
      - do you validate the garage stub
      - is it hard to find a spot near you
      - somewhere to put my motorbike?
      - can visitors use the lot behind you
      - I'm driving, where do I leave it
  ru:
    direct:
      - Есть ли у вас парковка?
      - Где можно припарковаться?
      - Парковка бесплатная?
      - Есть ли стоянка для клиентов?
      - Есть ли рядом паркинг?
    indirect:
      - куда машину поставить
      - буду за рулём, там есть где встать
      - авто не эвакуируют, если брошу у входа
      - шлагбаум откроете, чтобы заехать и постоять
      - где тачку кинуть на часок
      - во дворе места для машин обычно есть
      - за стоянку у здания надо платить
      - не оштрафуют, если оставлю автомобиль на улице
      - приеду на газели, найдётся куда приткнуться
      - подземный гараж для гостей имеется
      - мотоцикл возле вас есть где оставить
      - я за рулём, где встать
      - авто есть где оставить
phone-number:
  en:
    direct:
      - What is your phone number?
      - How can I contact you?
      - How do I call you?
      - Do you have a hotline?
      - Contact details
    indirect:
      - I'd rather ring than type
      - what do I dial to get you
      - give me your digits
      - easier to explain by voice, where do I call
      - is there a landline for the front desk
      - got a toll-free line?
      - the number on Google doesn't connect, is there another
      - can I give you guys a bell
      - need a mobile I can reach you on
      - what's the best way to get hold of you
      - are you on WhatsApp, what number
  ru:
    direct:
      - Какой у вас номер телефона?
      - Как с вами связаться?
      - Как вам позвонить?
      - Есть ли горячая линия?
      - Ваши контакты
    indirect:
      - куда вам набрать
      - проще голосом объяснить, дайте номерок
      - не могу дозвониться, есть другой номер
      - городской у вас имеется
      - скиньте сотовый для связи
      - есть бесплатный 8-800
      - печатать неудобно, хочу звякнуть
      - по какому номеру вы в ватсапе
      - потерял визитку, продиктуйте цифры
      - как выйти с вами на связь
      - телефончик администратора не подскажете
email-address:
  en:
    direct:
      - What is your email address?
      - Can I contact you by email?
      - Where can I write to you?
      - What is the support email?
      - How do I send you an email?
    indirect:
      - I need to send you some attachments, where to
      - which inbox should I use
      - my message to you bounced, what's the right address
      - I'd prefer to put it in writing
      - where do I forward this PDF
      - is it info@ or something else
      - got a mailbox for general enquiries
      - who do I cc on your side
      - too long for chat, can I mail it over
      - where can I drop you a line
      - want to send scans from Outlook, what goes in the To field
  ru:
    direct:
      - Какая у вас электронная почта?
      - Можно написать вам на email?
      - Куда отправить письмо?
      - Адрес электронной почты поддержки
      - Как связаться с вами по почте?
    indirect:
      - дайте ваше мыло
      - на какой ящик скинуть файлы
      - письмо вернулось с ошибкой, куда слать
      - хочу изложить всё письменно, куда направить
      - нужно переслать вам сканы
      - имейл свой подскажите
      - в чат вложение не лезет, куда его выслать
      - электронку вашу можно
      - что указать в поле кому
      - мне удобнее переписка через почтовый ящик
      - продиктуйте адрес, который с собачкой
talk-to-human:
  en:
    direct:
      - How can I talk to a real person?
      - Can I speak to an operator?
      - Connect me to support
      - How do I reach a live agent?
      - I want to talk to a manager
      - How do I contact customer support?
    indirect:
      - I'm done chatting with a robot
      - is there anybody alive in here
      - you're not understanding me, get someone who will
      - put me through to staff
      - no more automated replies please
      - this needs an actual employee to look at it
      - hand me over to one of your people
      - bot, go fetch your boss
      - someone with a pulse please
      - these canned answers aren't helping
      - transfer me to a rep
  ru:
    direct:
      - Как связаться с живым человеком?
      - Позовите оператора
      - Соедините с менеджером
      - Как поговорить с сотрудником?
      - Как написать в поддержку?
    indirect:
      - надоело общаться с роботом
      - тут есть кто живой
      - ты меня не понимаешь, зови старшего
      - хватит шаблонных ответов
      - переключи на специалиста
      - бот, ты бесполезен, дай кого-нибудь из людей
      - мой вопрос автоответчик не решит
      - пусть подключится консультант
      - не хочу с железякой разговаривать
      - мне нужен кто-то из персонала, а не программа
      - админа в чат пожалуйста
      - мне нужен живой сотрудник
      - есть тут кто-нибудь кроме бота
complaint:
  en:
    direct:
      - How do I make a complaint?
      - Where can I complain about the service?
      - I want to file a complaint
      - What is your complaints procedure?
      - How do I report a member of staff?
    indirect:
      - your employee was incredibly rude to me
      - I've never been treated so badly
      - who do I escalate this to
      - the owner needs to hear what happened today
      - the guy at the counter shouted at my mother
      - I want this appalling experience on record
      - staff ignored us and then laughed about it
      - absolutely disgraceful, someone should answer for this
      - where do I raise a formal grievance
      - the driver swore at me
      - I'm very unhappy with how this was handled
  ru:
    direct:
      - Как оставить жалобу?
      - Куда пожаловаться на обслуживание?
      - Как подать претензию?
      - Хочу пожаловаться на сотрудника
      - Где книга жалоб?
    indirect:
      - мне у вас нахамили
      - такого отношения я ещё нигде не встречал
      - хочу, чтобы руководство узнало об этом безобразии
      - продавщица на меня наорала
      - примите меры к своему работнику
      - это беспредел, кому писать
      - курьер вёл себя по-свински
      - разберитесь, или иду в Роспотребнадзор
      - сервис отвратительный, я это так не оставлю
      - нас полчаса игнорировали, а потом нагрубили
      - кто у вас отвечает за хамство персонала
leave-review:
  en:
    direct:
      - How can I leave a review?
      - Where can I give feedback?
      - Can I rate your service?
      - Where do I write a testimonial?
      - Where can I find customer reviews?
    indirect:
      - you were brilliant and I want to tell everyone
      - where do I give you five stars
      - I'd like to praise the lady who helped me
      - are you on Trustpilot
      - happy to share my experience, send a link
      - your team deserves a public shout-out
      - what do other customers say about you
      - I want to post my impressions with photos
      - how do I pass on a compliment to staff
      - would it help if I wrote something nice on Google
      - got a few thoughts on how it went, where to post
  ru:
    direct:
      - Как оставить отзыв?
      - Где написать отзыв о вас?
      - Как оценить вашу работу?
      - Куда отправить обратную связь?
      - Где почитать отзывы?
    indirect:
      - всё очень понравилось, хочу рассказать другим
      - куда поставить вам пять звёзд
      - хочу похвалить вашего сотрудника
      - где можно поделиться впечатлениями
      - что о вас люди пишут
      - дайте ссылку, черкну пару добрых слов
      - хочется выразить благодарность публично
      - вы есть на Отзовике
      - готова выложить своё мнение с фотографиями
      - интересно мнение тех, кто уже обращался
      - могу расхвалить вас на Яндекс Картах, надо
jobs:
  en:
    direct:
      - Are you hiring?
      - Do you have any vacancies?
      - How can I apply for a job?
      - Careers
      - Can I work for you?
    indirect:
      - where do I send my CV
      - I'd love to join the team
      - need an extra pair of hands over the summer?
      - student looking for part-time shifts
      - do you take interns
      - who handles recruitment there
      - five years of experience and looking for a new employer
      - any openings for drivers
      - saw the help wanted sign in your window
      - just got laid off, are you taking people on
      - how do I get an interview with you
  ru:
    direct:
      - Есть ли у вас вакансии?
      - Как устроиться к вам на работу?
      - Вам нужны сотрудники?
      - Работа в компании
      - Куда отправить резюме?
    indirect:
      - хочу к вам в команду
      - ищу подработку на лето
      - стажёров без опыта берёте
      - как связаться с отделом кадров
      - курьеры вам не требуются
      - можно прийти на собеседование
      - видел объявление о наборе персонала
      - я студент, могу выходить на смены по вечерам
      - сколько платите продавцам, хочу попробовать
      - уволился недавно, возьмёте к себе
      - лишние руки не нужны
partnership:
  en:
    direct:
      - How can I become a partner?
      - Are you open to collaboration?
      - Who do I contact with a business proposal?
      - Do you have an affiliate programme?
      - How do I become your supplier?
    indirect:
      - I'm a blogger and would love to feature you
      - we make candles and want you to stock them
      - let's do a joint promotion
      - who should I pitch our services to
      - up for a collab?
      - our audiences overlap, we could team up
      - can I talk to your purchasing department about our range
      - I have 50k followers, interested in a sponsored post
      - our firm has an offer that benefits us both
      - I'd like to be a brand ambassador
      - who handles advertising deals on your side
  ru:
    direct:
      - Как стать вашим партнёром?
      - Предложение о сотрудничестве
      - Куда отправить коммерческое предложение?
      - Есть ли партнёрская программа?
      - Как стать вашим поставщиком?
    indirect:
      - я блогер, давайте по бартеру
      - мы производители, хотим к вам на полки
      - есть идея совместной акции
      - кому скинуть наше КП
      - как насчёт коллаборации
      - предлагаю взаимный пиар
      - выведите на отдел закупок, есть что предложить
      - могу прорекламировать вас в своём канале
      - у нас похожая аудитория, давайте объединимся
      - хочу стать амбассадором бренда
      - наша фирма может быть вам полезна, с кем обсудить
wholesale:
  en:
    direct:
      - Do you sell wholesale?
      - Do you offer bulk discounts?
      - What are your wholesale terms?
      - Can I place a bulk order?
      - Do you have trade prices?
    indirect:
      - I need 500 units, what's the deal
      - want to resell your stuff in my shop
      - is it cheaper by the pallet
      - we'd be buying by the case every month
      - better rate if I take a hundred?
      - looking to become a distributor
      - do retailers get a special price list
      - kitting out 200 employees, can you quote for volume
      - does the unit cost drop with quantity
      - I run a chain of kiosks and need regular large lots
      - how many must I take for dealer pricing
  ru:
    direct:
      - Работаете ли вы с оптом?
      - Есть ли оптовые цены?
      - Какие условия для оптовиков?
      - Можно купить оптом?
      - Есть ли скидка за объём?
    indirect:
      - нужна партия в тысячу штук
      - хочу брать у вас на перепродажу
      - коробками дешевле выйдет
      - у меня своя точка, хочу закупаться у вас
      - если возьму сотню, по цене подвинетесь
      - как стать вашим дилером
      - паллетами отгружаете или только в розницу
      - нужно много, на весь завод, посчитаете
      - от какого количества начинается спеццена
      - пришлите прайс для магазинов
      - организую совместную закупку на полсотни человек
licences:
  en:
    direct:
      - Are you licensed?
      - Do you have the necessary licences and permits?
      - Can I see your licence?
      - Is your business accredited?
      - Do you operate legally?
    indirect:
      - how do I know you're allowed to do this
      - who regulates you
      - show me your official paperwork
      - is this outfit above board
      - are you on any government register
      - has an authority approved your activity
      - I want to check your credentials before committing
      - what's your permit number
      - are you authorised or just some guys
      - do you belong to a recognised professional body
      - need proof you're cleared to operate
  ru:
    direct:
      - Есть ли у вас лицензия?
      - Где посмотреть вашу лицензию?
      - Есть ли разрешительные документы?
      - Есть ли у вас аккредитация?
      - Вы работаете официально?
    indirect:
      - вы вообще имеете право этим заниматься
      - у вас всё по закону или подпольно
      - кто вам выдал разрешение на деятельность
      - в каком реестре вас можно проверить
      - покажите бумаги, что вам это разрешено
      - не шарашкина ли вы контора
      - допуск СРО имеется
      - вас какой-нибудь надзор контролирует
      - хочу убедиться, что фирма легальная
      - государство вашу деятельность одобрило
      - на каком основании вы оказываете такие услуги
social-media:
  en:
    direct:
      - Are you on social media?
      - Where can I follow you?
      - Do you have an Instagram?
      - What are your social media pages?
      - Do you have a Telegram channel?
    indirect:
      - what's your handle
      - I want to tag you in my story
      - are you guys on TikTok
      - link to your Facebook please
      - where do you post news and photos
      - can't find you on insta
      - is this profile with your logo really yours
      - got a YouTube I can subscribe to
      - I'd like your updates in my feed
      - do you tweet at all
      - where can I see your reels
  ru:
    direct:
      - Есть ли вы в соцсетях?
      - Где на вас подписаться?
      - Есть ли у вас группа ВКонтакте?
      - Ваши социальные сети
      - Есть ли у вас телеграм-канал?
    indirect:
      - хочу отметить вас в сторис
      - киньте ссылку на инсту
      - как называется ваш паблик
      - где следить за вашими новостями
      - какой у вас ник
      - в вк вас не нахожу
      - на ютубе что-нибудь выкладываете
      - эта страничка с вашим логотипом точно ваша
      - в Одноклассниках вы есть
      - где вы постите фоточки
      - блог какой-нибудь ведёте
wheelchair-access:
  en:
    direct:
      - Are you wheelchair accessible?
      - Is there disabled access?
      - Do you have step-free access?
      - Is there a ramp or a lift?
      - Accessibility for people with reduced mobility
    indirect:
      - my dad can't manage stairs
      - I use a mobility scooter, will I get in
      - are there steps at the door
      - I'm on crutches, is it hard to get inside
      - are the doorways wide enough for a powerchair
      - mum walks with a frame, will she cope there
      - is there an adapted toilet
      - do you have an elevator, I can't climb
      - is the place ADA compliant
      - my friend is paraplegic, can he come along
      - is everything on one level, I have bad knees
  ru:
    direct:
      - Есть ли доступ для инвалидов-колясочников?
      - Есть ли у вас пандус?
      - Доступно ли помещение для маломобильных людей?
      - Есть ли безбарьерный вход?
      - Доступная среда
    indirect:
      - мама не может подниматься по лестнице
      - я на коляске, смогу заехать
      - на входе много ступенек
      - нога в гипсе, на костылях к вам попаду
      - кресло в двери пройдёт
      - дедушка с ходунками, ему будет удобно
      - подъёмник или лифт в здании есть
      - туалет оборудован для людей с ОВЗ
      - муж не ходит, поможете ему попасть внутрь
      - есть кнопка вызова для тех, кто сам не зайдёт
      - пороги высокие, а то я плохо передвигаюсь
about-us:
  en:
    direct:
      - What does your company do?
      - Who are you?
      - Tell me about your company
      - About us
      - How long have you been in business?
    indirect:
      - never heard of you, what's this all about
      - what's the story behind the brand
      - who founded this place
      - are you a family firm or a big chain
      - what line of work are you in
      - give me the elevator pitch
      - are you new or been around a while
      - what makes you different from the rest
      - a friend sent me here, what is this business
      - who's behind all this
      - how did it all get started
  ru:
    direct:
      - Чем занимается ваша компания?
      - Кто вы такие?
      - Расскажите о компании
      - О нас
      - Сколько лет вы на рынке?
    indirect:
      - первый раз о вас слышу, что за фирма
      - что за контора вообще
      - кто основал этот проект
      - вы давно существуете или только открылись
      - в двух словах, вы про что
      - чем вы лучше конкурентов
      - интересна история бренда
      - какой у вас род деятельности
      - попал сюда случайно, что тут у вас
      - это семейное дело или большая корпорация
      - с чего у вас всё начиналось
prices:
  en:
    direct:
      - What are your prices?
      - How much does it cost?
      - Where can I see the price list?
      - What are your rates?
      - Pricing
    indirect:
      - what's this going to set me back
      - give me a ballpark figure
      - are you guys expensive
      - what sort of budget do I need
      - how much do you charge
      - can I get a quote
      - what's the damage, roughly
      - not sure I can afford you, what are the numbers
      - what does the cheapest option go for
      - send over your fee sheet
      - would a hundred bucks cover it
  ru:
    direct:
      - Какие у вас цены?
      - Сколько это стоит?
      - Где посмотреть прайс-лист?
      - Какие у вас расценки?
      - Стоимость товаров и услуг
    indirect:
      - почём у вас всё
      - во сколько мне это обойдётся
      - сориентируйте по деньгам
      - на какой бюджет рассчитывать
      - у вас дорого или терпимо
      - какой ценник примерно
      - в пять тысяч уложусь
      - сколько берёте за работу
      - скиньте прейскурант, пожалуйста
      - во что это выльется по сумме
      - назовите хотя бы вилку от и до
other-branches:
  en:
    direct:
      - Do you have other branches?
      - Do you have locations in other cities?
      - Where are your other stores?
      - How many locations do you have?
      - Is there a branch near me?
    indirect:
      - is this your only shop
      - you're too far, anything closer to my side of town
      - moving to Leeds, are you there too
      - got an outlet up north
      - any plans to open in my city
      - which towns have one of your showrooms
      - is there a second site somewhere
      - are you nationwide or just the one place
      - I'm travelling, do you have a sister store abroad
      - list all your offices please
      - anything in the suburbs besides the downtown one
  ru:
    direct:
      - Есть ли у вас филиалы?
      - Есть ли вы в других городах?
      - Где ещё есть ваши магазины?
      - Сколько у вас отделений?
      - Какой филиал ближе ко мне?
    indirect:
      - у вас одна точка или несколько
      - до центра далеко, поближе ничего нет
      - переезжаю в Казань, вы там тоже есть
      - в Питере представительство имеется
      - у нас в городе открыться не планируете
      - а на левом берегу вас нет
      - вы сеть или единственный салон
      - в регионах офисы есть
      - дайте список всех ваших точек
      - кроме этого адреса ещё где-то сидите
      - в области тоже есть куда прийти
company-details:
  en:
    direct:
      - What are your legal company details?
      - What is your company registration number?
      - What is your registered business name?
      - What is your tax ID?
      - Legal information
    indirect:
      - which entity would I be contracting with
      - our lawyers need to run a check on you as a vendor
      - what name do I look up at Companies House
      - need your EIN for our records
      - are you an LLC or a sole trader
      - what goes in the counterparty box of the agreement
      - send your W-9 please
      - where is the firm officially incorporated
      - procurement wants your VAT number
      - who is the legal owner named on contracts
      - filling in a supplier form and need your corporate particulars
  ru:
    direct:
      - Какие у вас реквизиты?
      - Реквизиты компании
      - Какой у вас ИНН и ОГРН?
      - Как называется ваше юридическое лицо?
      - Какой у вас юридический адрес?
    indirect:
      - скиньте карточку предприятия
      - вы ООО или ИП
      - с кем именно я заключаю договор
      - безопасники хотят пробить контрагента, дайте данные
      - что вписать в шапку договора с вашей стороны
      - нужен ваш КПП и расчётный счёт
      - как найти вас в ЕГРЮЛ
      - на кого оформлена фирма
      - бухгалтер заводит вас в 1С, нужны сведения об организации
      - полное наименование организации подскажите
      - кто у вас гендиректор по документам
corporate-clients:
  en:
    direct:
      - Do you offer corporate programmes?
      - Do you have deals for company staff?
      - Do you provide services for businesses?
      - Is there a corporate rate?
      - Do you run corporate training?
    indirect:
      - I'm in HR and want this for forty employees
      - can we sign up the whole department
      - we'd like it as a staff perk
      - our firm is looking for a regular provider
      - could you come to our office and do it for the team
      - what would it be for all my colleagues
      - who handles business accounts
      - my boss wants to send ten of us
      - a package for our workforce
  ru:
    direct:
      - Есть ли корпоративные программы?
      - Есть ли предложения для сотрудников компаний?
      - Обслуживаете ли вы корпоративных клиентов?
      - Есть ли корпоративный тариф?
      - Проводите ли вы корпоративное обучение?
    indirect:
      - я эйчар, нужно на сорок работников
      - можно записать весь отдел
      - хотим включить вас в соцпакет
      - наша фирма ищет постоянного подрядчика
      - можете приезжать к нам в офис для команды
      - во что обойдётся на всех коллег
      - кто у вас ведёт бизнес-клиентов
      - начальник хочет отправить десятерых
      - нужен пакет на весь коллектив
languages-spoken:
  en:
    direct:
      - What languages do you speak?
      - Do your staff speak English?
      - Is the service available in other languages?
      - Can you provide an interpreter?
      - What language is it held in?
    indirect:
      - my English is poor, will I cope
      - anyone there know Spanish
      - mum only understands Polish
      - is there a translation
      - will there be subtitles
      - can I be served in my mother tongue
      - I'm foreign and worried I won't follow
      - is it all in German
      - do you have someone who signs
  ru:
    direct:
      - На каких языках вы говорите?
      - Говорит ли персонал по-английски?
      - Есть ли обслуживание на других языках?
      - Предоставляете ли вы переводчика?
      - На каком языке всё проходит?
    indirect:
      - я плохо знаю русский, справлюсь
      - кто-нибудь у вас понимает испанский
      - мама знает только узбекский
      - перевод будет
      - субтитры есть
      - можно общаться на родном
      - муж иностранец, его поймут
      - там всё по-немецки
      - сурдоперевод есть
round-the-clock:
  en:
    direct:
      - Are you open 24 hours?
      - Are you open at night?
      - Do you work around the clock?
      - Is there 24/7 access?
      - Is there an out-of-hours service?
    indirect:
      - can I turn up at 3am
      - anyone there after midnight
      - I work shifts and am only free in the small hours
      - do you ever lock the doors
      - who do I go to when everything is shut
      - will I get in before dawn
      - is it non-stop
      - is someone on duty overnight
      - can I stay till morning
  ru:
    direct:
      - Работаете ли вы круглосуточно?
      - Работаете ли вы ночью?
      - Есть ли доступ 24/7?
      - Есть ли ночной режим работы?
      - Можно ли обратиться в нерабочее время?
    indirect:
      - можно заявиться в три часа утра
      - после полуночи кто-нибудь есть
      - я по сменам, свободен только под утро
      - вы вообще когда-нибудь закрываетесь
      - куда идти, когда всё закрыто
      - до рассвета попаду
      - у вас без перерыва сутки напролёт
      - дежурный в ночь остаётся
      - до утра можно остаться
busy-hours:
  en:
    direct:
      - When is it least busy?
      - What are your peak hours?
      - Is it crowded?
      - Are there queues?
      - What is the best time to come?
    indirect:
      - I hate crowds, when should I show up
      - is it packed after work
      - will I have to stand in line
      - when's it nice and empty
      - how rammed does it get on Saturdays
      - many people there right now
      - want to avoid the rush
      - is it quieter in the morning
      - will I be fighting for space
  ru:
    direct:
      - Когда у вас меньше всего людей?
      - Какие у вас часы пик?
      - Много ли у вас посетителей?
      - Бывают ли очереди?
      - В какое время лучше приходить?
    indirect:
      - не люблю толпу, когда подойти
      - после работы битком
      - долго стоять придётся
      - когда у вас пусто
      - по субботам сильно забито
      - сейчас много народу
      - хочу не попасть в наплыв
      - утром посвободнее
      - толкаться не придётся
portfolio:
  en:
    direct:
      - Can I see examples of your work?
      - Do you have a portfolio?
      - Where can I see past projects?
      - Do you have before and after photos?
      - Do you have case studies?
    indirect:
      - show me what you've done for others
      - want to judge the quality first
      - any pictures of finished jobs
      - who have you worked for
      - have you made anything similar
      - I'd like to get a feel for your style
      - where's the gallery of results
      - got some references
      - what does the end result usually look like
  ru:
    direct:
      - Можно ли посмотреть примеры работ?
      - Есть ли у вас портфолио?
      - Где посмотреть выполненные проекты?
      - Есть ли фото до и после?
      - Есть ли у вас кейсы?
    indirect:
      - покажите, что делали другим
      - хочу сперва оценить качество
      - снимки готового есть
      - с кем вы уже работали
      - что-то похожее делали
      - хочу понять ваш стиль
      - где галерея результатов
      - скиньте, что у вас получалось
      - как обычно выглядит итог
