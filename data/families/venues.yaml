trial-visit:
  en:
    direct:
      - Do you offer a trial visit?
      - Is there a free trial class?
      - Can I try it before joining?
      - How do I get a trial session?
      - Is the first visit free?
    indirect:
      - I'd like to test the gym once before committing
      - do you do tasters
      - not sure yoga is for me, could I give it one go
      - can I sit in on a lesson to see if I like it
      - want to get a feel for the place first
      - any intro workout for people still deciding
      - could I work from there a day to check the vibe
      - don't want to sign for a year blind
      - can my daughter have a go before we decide
      - is there a demo lesson
      - let me sample one practice with no strings attached
  ru:
    direct:
      - Есть ли пробное занятие?
      - Можно ли прийти на пробную тренировку?
      - Первое посещение бесплатное?
      - Как попасть на пробный урок?
      - Можно ли попробовать перед покупкой абонемента?
    indirect:
      - хочу разок сходить и понять, моё ли это
      - есть ознакомительный визит
      - не уверена, что йога зайдёт, можно потестить
      - дадите посидеть на уроке, присмотреться
      - не хочу брать год вслепую
      - вводная тренировка для сомневающихся бывает
      - можно денёк поработать у вас, оценить обстановку
      - пусть дочка один раз позанимается, а там решим
      - демо-урок для начала дадите
      - хочется сначала прочувствовать зал, без обязательств
      - устроите тест-драйв клуба

freeze-membership:
  en:
    direct:
      - Can I freeze my membership?
      - How do I put my membership on hold?
      - How long can I freeze my pass for?
      - Can I suspend my gym membership?
      - What are the membership freeze rules?
    indirect:
      - away for a month and don't want my gym days wasted
      - broke my ankle, no training until spring
      - can the clock stop while I'm travelling
      - I'm pregnant and will return to the pool after the birth
      - need a break from workouts without losing my weeks
      - doctor says no exercise for six weeks, what about my pass
      - could you add my holiday onto the end of my club card
      - posted abroad for the summer, back in September to train
      - shame for my pass to tick away while I'm in hospital
      - want to park my club card for a bit
      - exams are coming, can my remaining swims wait
  ru:
    direct:
      - Можно ли заморозить абонемент?
      - Как приостановить клубную карту?
      - На какой срок можно заморозить абонемент?
      - Как оформить заморозку?
      - Какие условия заморозки карты?
    indirect:
      - уезжаю на месяц, жалко, что дни в зале сгорят
      - сломал ногу, до весны не до тренировок
      - можно остановить срок, пока я в отпуске
      - забеременела, вернусь в бассейн после родов
      - нужен перерыв, но чтобы недели не пропали
      - врач запретил нагрузки, что будет с моей картой
      - добавите время командировки в конец срока
      - ухожу на вахту, оставшиеся тренировки дождутся
      - ложусь в больницу, а абонемент тикает
      - хочу поставить фитнес на паузу
      - на лето еду на дачу, сохраните мои посещения до осени

single-visit-pass:
  en:
    direct:
      - Can I pay for a single visit?
      - Do you sell day passes?
      - Can I come without a membership?
      - Is there a drop-in rate?
      - Do you have pay-as-you-go entry?
    indirect:
      - in town for one night and want a workout
      - I only need a desk for today
      - not a member, can I still swim
      - I come too rarely for a monthly plan
      - can non-residents use the spa for an afternoon
      - just one yoga class now and then, no contract
      - could I pay at the door each time
      - is there a casual rate for occasional users
      - visiting family this weekend and need somewhere to lift
      - need a couple of hours in the coworking, nothing ongoing
      - do you do one-off entry
  ru:
    direct:
      - Есть ли разовое посещение?
      - Можно ли прийти без абонемента?
      - Сколько стоит разовый вход?
      - Можно ли купить пропуск на один день?
      - Можно ли платить за каждое посещение отдельно?
    indirect:
      - я в городе проездом, хочу потренироваться
      - стол нужен только на сегодня
      - клубной карты нет, поплавать пустите
      - хожу редко, на месяц брать невыгодно
      - в спа можно, если я не живу в отеле
      - хочу иногда заглядывать на йогу без договора
      - можно отдавать на входе за каждый раз
      - приехал к родне на выходные, ищу где позаниматься
      - нужно пару часов посидеть в коворкинге и всё
      - разовые у вас почём
      - мне бы просто один вечер в бассейне за деньги

bring-a-guest:
  en:
    direct:
      - Can I bring a guest?
      - Do members get guest passes?
      - Can a friend come with me on my membership?
      - What is your visitor policy?
      - Are visitors allowed?
    indirect:
      - my sister's in town and wants to train with me
      - can a client meet me at my desk
      - could my boyfriend come up to my room for the evening
      - do I get a plus-one at the pool
      - my mate isn't a member, can he tag along
      - how do I sign someone in at reception
      - a colleague wants to sit with me for an hour
      - can my mum come and watch from inside
      - does my card let a second person in with me
      - friends want to drop by while I'm staying with you
      - I'd like a workout buddy with me on Saturday
  ru:
    direct:
      - Можно ли привести гостя?
      - Есть ли гостевые визиты для друзей?
      - Можно ли провести друга по моему абонементу?
      - Какие правила для посетителей?
      - Можно ли приглашать гостей?
    indirect:
      - сестра приехала, хочет потренироваться со мной
      - клиент может подойти к моему рабочему месту
      - девушку в номер на вечер пропустят
      - в бассейн можно плюс один
      - у приятеля нет карты, пройдёт вместе со мной
      - как выписать пропуск на знакомого
      - коллега посидит со мной часок, не против
      - мама может зайти со мной за компанию
      - моя карта даёт право взять второго человека
      - ко мне заглянут друзья, пока я у вас живу
      - хочу в субботу позаниматься с напарником не из клуба


what-to-bring:
  en:
    direct:
      - What should I bring with me?
      - What do I need for my first workout?
      - Do you provide towels and mats?
      - What should I wear to class?
      - Do I need my own sports gear?
    indirect:
      - are ordinary trainers okay
      - I don't own a yoga mat
      - is a swim cap compulsory
      - packing my gym bag, what goes in it
      - can I borrow gloves there
      - will leggings and a t-shirt do
      - do you hand out robes and slippers
      - can I turn up empty-handed
      - need indoor shoes or is it barefoot
      - never climbed before, is a harness supplied
      - should I pack a water bottle
  ru:
    direct:
      - Что взять с собой?
      - Что нужно на первую тренировку?
      - Выдаёте ли вы полотенца и коврики?
      - В какой одежде приходить на занятие?
      - Нужен ли свой инвентарь?
    indirect:
      - обычные кроссовки подойдут
      - у меня нет коврика для йоги
      - шапочка в бассейн обязательна
      - собираю сумку в зал, что положить
      - перчатки на месте дадут
      - в лосинах и футболке нормально будет
      - халат и тапочки у вас или свои нести
      - можно явиться с пустыми руками
      - сменка нужна или занимаются босиком
      - коньков нет, у вас найдутся
      - веник и простыню в баню тащить

personal-trainer:
  en:
    direct:
      - Do you have personal trainers?
      - How do I get personal training?
      - Can I train one-to-one with a coach?
      - Is there an instructor in the gym?
      - Can a trainer make me a programme?
    indirect:
      - I've no idea how to use the machines
      - need someone to check my squat form
      - want a workout plan built around my bad knee
      - I only exercise when somebody pushes me
      - do you offer PT
      - could someone teach me to swim privately
      - I'd like a pro guiding me to lose ten kilos
      - will anyone show me what to do on the gym floor
      - looking for individual attention rather than group fitness
      - who can get me ready for a powerlifting meet
      - scared I'll injure myself lifting unsupervised
  ru:
    direct:
      - Есть ли персональные тренировки?
      - Как взять личного тренера?
      - Можно ли заниматься с тренером индивидуально?
      - Есть ли в зале дежурный инструктор?
      - Может ли тренер составить программу?
    indirect:
      - не понимаю, с какой стороны подходить к тренажёрам
      - нужно, чтобы кто-то поставил технику приседа
      - хочу план нагрузок с учётом больного колена
      - без пинка сам заниматься не буду
      - персоналки у вас проводят
      - научите плавать один на один
      - хочу скинуть десять кило под присмотром
      - кто-нибудь в зале покажет упражнения
      - групповой фитнес не люблю, нужен свой наставник
      - кто подготовит меня к соревнованиям по жиму
      - боюсь сорвать спину со штангой в одиночку

children-welcome:
  en:
    direct:
      - Can I come with children?
      - Are you child-friendly?
      - Is there a kids' room?
      - What facilities do you have for children?
      - Are children allowed?
    indirect:
      - do you have high chairs
      - nobody to mind my toddler while I train
      - will a five-year-old have anything to do
      - can you put a cot in the room
      - is there somewhere to change a nappy
      - we're a family with two little ones, is that okay
      - is it adults only at your hotel
      - got a creche
      - will we get looks if we bring a baby
      - anything on the menu for small fussy eaters
      - can my son play somewhere while we have dinner
  ru:
    direct:
      - Можно ли прийти с детьми?
      - Есть ли детская комната?
      - Какие условия есть для детей?
      - Подходит ли ваше заведение для детей?
      - Пускаете ли вы с ребёнком?
    indirect:
      - стульчик для кормления найдётся
      - не с кем оставить малыша, пока тренируюсь
      - пятилетке будет чем заняться
      - кроватку для младенца в номер поставите
      - где поменять подгузник
      - мы с двумя мелкими, не помешаем
      - у вас отель только для взрослых
      - няня или аниматор есть
      - с грудничком в коляске к вам нормально
      - для маленьких привередин в меню что-то будет
      - сыну есть где поиграть, пока мы ужинаем

pets-allowed:
  en:
    direct:
      - Are pets allowed?
      - Can I bring my dog?
      - Are you pet-friendly?
      - Can I stay with a pet?
      - What is your policy on animals?
    indirect:
      - we're travelling with a cat
      - my labrador goes everywhere with me
      - is a chihuahua in a bag okay
      - do four-legged friends cost extra
      - can the puppy lie under the table
      - don't want to tie him up outside while I eat
      - is there a weight limit for furry companions
      - no kennel would take our spaniel, can she share the room
      - would a parrot in a cage be a problem
      - he's leashed and muzzled, will you let us in
      - popping in after walkies, is the pooch welcome
  ru:
    direct:
      - Можно ли с животными?
      - Пускаете ли вы с собакой?
      - Можно ли заселиться с питомцем?
      - Какие правила для гостей с животными?
      - У вас пет-френдли?
    indirect:
      - мы путешествуем с кошкой
      - мой лабрадор везде со мной
      - шпиц в переноске не помешает
      - за хвостатого надо доплачивать
      - щенок полежит под столом, ничего
      - не хочу привязывать пса на улице
      - есть предел по весу для четвероногих
      - таксу не на кого оставить, возьмём её в номер
      - попугай в клетке это проблема
      - он на поводке и в наморднике, зайдём
      - заглянем после выгула с корги, не выгоните

wifi:
  en:
    direct:
      - Do you have Wi-Fi?
      - What is the Wi-Fi password?
      - Is there free internet?
      - How do I connect to the Wi-Fi?
      - How fast is your internet?
    indirect:
      - which network is yours
      - I have video calls all day, will the connection hold
      - no roaming on my phone, can I get online there
      - can I stream Netflix in the room
      - is there an ethernet port
      - how many megabits do you get
      - does the signal reach the terrace
      - out of mobile data, got a hotspot for customers
      - need to upload big files while I'm with you
      - my laptop is asking for a network key
      - is wireless included in the stay
  ru:
    direct:
      - Есть ли у вас Wi-Fi?
      - Какой пароль от вайфая?
      - Есть ли бесплатный интернет?
      - Как подключиться к Wi-Fi?
      - Какая скорость интернета?
    indirect:
      - какая из этих сеток ваша
      - у меня весь день созвоны, связь потянет
      - роуминга нет, в сеть у вас выйти можно
      - кино онлайн в номере не будет тормозить
      - по кабелю ноут воткнуть можно
      - сколько мегабит выдаёт
      - на веранде роутер ловит
      - трафик кончился, гостям раздаёте
      - надо будет залить тяжёлые файлы, канал нормальный
      - ноутбук просит ключ безопасности сети
      - вафля для посетителей имеется

smoking:
  en:
    direct:
      - Is smoking allowed?
      - Is there a smoking area?
      - Where can I smoke?
      - Do you have non-smoking rooms?
      - Can I vape inside?
    indirect:
      - can I light up on the balcony
      - where do I go for a cigarette
      - are there ashtrays on the terrace
      - is IQOS okay at the table
      - I can't stand the smell of tobacco in a room
      - do I have to step outside for a puff
      - what's the fine for a ciggy out the window
      - is there a spot to enjoy a cigar
      - do e-cigs set off your alarms
      - I'm on a pack a day, how will I manage at your hotel
      - will people be puffing away next to us
  ru:
    direct:
      - Можно ли у вас курить?
      - Есть ли место для курения?
      - Где можно покурить?
      - Есть ли номера для некурящих?
      - Разрешены ли вейпы?
    indirect:
      - на балконе подымить можно
      - куда выйти с сигаретой
      - на веранде пепельницы стоят
      - айкос за столиком разрешаете
      - не выношу запах табака в номере
      - где тут курилка
      - какой штраф за сигаретку в окно
      - парить внутри не запрещено
      - от электронки датчик не сработает
      - на перекур каждый раз на улицу бегать
      - рядом с нами никто смолить не будет

vegetarian-food:
  en:
    direct:
      - Do you have vegetarian options?
      - Is there a vegan menu?
      - Do you serve meat-free dishes?
      - Do you cater for vegetarians and vegans?
      - Are there plant-based meals?
    indirect:
      - I don't eat meat, will I go hungry
      - my girlfriend avoids all animal products
      - anything with tofu or falafel
      - can you do the burger with a bean patty
      - is there more than a side salad for herbivores
      - is the soup made on chicken stock or vegetables
      - one of us is veggie
      - gave up meat and fish, what could I order
      - can the carbonara come without bacon, I don't eat animals
      - do you cook anything purely from vegetables
      - got Beyond or Impossible
  ru:
    direct:
      - Есть ли вегетарианские блюда?
      - Есть ли веганское меню?
      - Есть ли блюда без мяса?
      - Есть ли постное меню?
      - Подойдёт ли ваша кухня вегетарианцам?
    indirect:
      - мясо не ем, голодной не останусь
      - девушка отказалась от всего животного
      - что-нибудь с тофу или фалафелем готовите
      - бургер с растительной котлетой сделаете
      - травоядным кроме салата что предложите
      - суп на курином бульоне или на овощном
      - держу пост, что у вас можно заказать
      - один из нас на растительном питании
      - нужно горячее чисто из овощей и круп
      - не употребляю ни птицу, ни рыбу, найдётся что поесть
      - для зожника, который не ест животных, что-то будет

food-allergies:
  en:
    direct:
      - Can you cater for food allergies?
      - Do you have allergen information?
      - Are there gluten-free options?
      - Which dishes contain allergens?
      - Can you accommodate a food intolerance?
    indirect:
      - my son swells up from peanuts
      - I'm coeliac, is anything safe
      - dairy makes me ill, can you leave it out
      - I carry an EpiPen for shellfish
      - is the fryer shared with breaded things
      - could there be traces of sesame
      - eggs bring me out in hives
      - can the chef keep nuts well away from my plate
      - lactose doesn't agree with me
      - how careful is the kitchen about cross-contamination
      - I react badly to soy, what should I skip
  ru:
    direct:
      - Учитываете ли вы пищевую аллергию?
      - Где посмотреть аллергены в блюдах?
      - Есть ли блюда без глютена?
      - Что делать, если у меня аллергия на продукты?
      - Есть ли меню для людей с непереносимостью?
    indirect:
      - сын отекает от арахиса
      - у меня целиакия, что мне безопасно
      - от молочки плохо, можете её убрать
      - от креветок был анафилактический шок
      - в десертах бывают следы орехов
      - от яиц покрываюсь сыпью
      - повар проследит, чтобы кунжут не попал в тарелку
      - лактозу не усваиваю
      - дочку обсыпает от цитрусовых и мёда
      - пшеницу мне нельзя совсем, доски и ножи отдельные
      - на сою сильная реакция, чего избегать

table-booking:
  en:
    direct:
      - How do I book a table?
      - Can I reserve a table?
      - Do I need a table reservation?
      - Do you take restaurant reservations?
      - Can I book a table online?
    indirect:
      - four of us for dinner Friday at eight
      - can you save us a spot by the window
      - got room for two tonight
      - it's our anniversary, we'd love a quiet corner
      - will we get seated on Saturday evening or should we call ahead
      - hold a booth for me at seven
      - we'd like to have lunch on the terrace tomorrow, three people
      - put my name down for Sunday brunch
      - don't want to queue for a seat when we come to eat
      - any space for a couple around nine
      - need seats near the screen for the match
  ru:
    direct:
      - Как забронировать столик?
      - Можно ли заказать столик заранее?
      - Нужна ли бронь стола?
      - Принимаете ли вы резерв столов?
      - Можно ли забронировать стол онлайн?
    indirect:
      - нас четверо, хотим поужинать в пятницу в восемь
      - придержите местечко у окна
      - на двоих сегодня вечером посадите
      - у нас годовщина, нужен тихий уголок
      - в субботу сядем или лучше предупредить
      - оставьте за мной диванчик на семь
      - завтра пообедаем втроём на веранде, отметьте нас
      - запишите на воскресный бранч
      - не хочется стоять на входе и ждать посадки
      - к девяти подойдём парой, найдётся куда сесть
      - нужны места у экрана на футбол

private-parties:
  en:
    direct:
      - Can I hold a private party at your venue?
      - Do you host banquets and celebrations?
      - Can I hire the whole venue?
      - Do you have a private function room?
      - Do you do corporate parties?
    indirect:
      - turning forty and want to invite thirty people
      - looking for somewhere for our wedding reception
      - could you close the place just for us
      - our office needs a spot for the Christmas do
      - planning a baby shower, can you help
      - we need a separate hall for a wake
      - is a buyout possible on a Saturday
      - can you lay on a buffet for fifty
      - want to throw my daughter's birthday at yours
      - class reunion with music and speeches, do you do that
      - organising a hen night for twenty
  ru:
    direct:
      - Можно ли провести у вас праздник?
      - Проводите ли вы банкеты?
      - Можно ли арендовать заведение целиком?
      - Есть ли банкетный зал?
      - Можно ли заказать у вас корпоратив?
    indirect:
      - у папы юбилей, будет человек тридцать
      - ищем, где сыграть свадьбу
      - закроетесь на вечер только для нас
      - хотим отделом отметить новый год
      - нужно отдельное помещение под поминки
      - накроете фуршет на пятьдесят персон
      - хочу справить у вас днюху
      - встреча выпускников с музыкой и тостами, возьмётесь
      - собираю девичник на двадцать подруг
      - спецобслуживание в субботу возможно
      - где бы нам погулять выпускной всем классом

own-food-and-drink:
  en:
    direct:
      - Can I bring my own food and drinks?
      - Is there a corkage fee?
      - Can we bring our own alcohol?
      - Is outside food allowed?
      - Can I bring my own cake?
    indirect:
      - we have a special bottle of wine we'd like to open
      - are you BYOB
      - grandma baked something for the birthday, can we serve it
      - okay to eat my packed lunch there
      - will security take my sandwiches
      - could we get pizza sent in from elsewhere
      - what do you charge to pour our champagne
      - can I walk in with a coffee from next door
      - we'd like to supply the vodka ourselves
      - is a thermos and snacks from home fine
      - do we have to buy everything from your bar
  ru:
    direct:
      - Можно ли со своей едой и напитками?
      - Есть ли пробковый сбор?
      - Можно ли принести свой алкоголь?
      - Разрешено ли приносить еду с собой?
      - Можно ли со своим тортом?
    indirect:
      - у нас есть особенная бутылка вина, откроете
      - бабушка испекла пирог имениннику, подадите
      - обед из контейнера у вас съесть можно
      - бутерброды на входе не отберут
      - пиццу из другого места закажем, не против
      - сколько возьмёте, если шампанское наше
      - с кофе из соседней кофейни пустите
      - водку хотим закупить сами
      - термос и домашний перекус пронести дадут
      - обязательно всё брать в вашем баре
      - фрукты и нарезку привезём, так можно

food-menu:
  en:
    direct:
      - Where can I see the menu?
      - What food do you serve?
      - What kind of cuisine do you have?
      - Can you send me the menu?
      - Do you have a drinks list?
    indirect:
      - what's good to eat at your place
      - do you do steaks
      - is it mostly Italian or Asian
      - I'd like to pick my dishes before we come
      - what's today's soup
      - any cocktails or only beer
      - can I get a proper meal or just snacks
      - what's the chef known for
      - is there a set lunch
      - craving something sweet, what desserts are there
      - what wines do you pour
  ru:
    direct:
      - Где посмотреть меню?
      - Какие блюда у вас есть?
      - Какая у вас кухня?
      - Можете прислать меню?
      - Есть ли барная карта?
    indirect:
      - чем у вас кормят
      - а стейки вы жарите
      - у вас больше итальянское или азиатское
      - хочу заранее выбрать, что будем есть
      - какой сегодня суп
      - коктейли делаете или только пиво
      - можно плотно поесть или одни закуски
      - что у шефа фирменное
      - что сегодня в бизнес-ланче
      - хочется сладкого, что из десертов
      - какие вина наливаете

room-booking:
  en:
    direct:
      - How do I book a room?
      - Do you have rooms available?
      - How can I reserve a stay?
      - Can I book accommodation directly?
      - How do I check room availability?
    indirect:
      - two adults, three nights from the tenth
      - need somewhere to sleep this Friday
      - any vacancies over New Year
      - we'd like a double with a sea view in July
      - can you put us up for the weekend
      - is the cabin free next week
      - looking for a bed in a dorm tonight
      - coming for work and need a single until Thursday
      - I'd rather skip Expedia and arrange the stay with you
      - hold a suite for our honeymoon please
      - have you got space for a family of four in August
  ru:
    direct:
      - Как забронировать номер?
      - Есть ли свободные номера?
      - Как забронировать проживание?
      - Можно ли снять номер напрямую?
      - Как проверить наличие номеров на даты?
    indirect:
      - двое взрослых, три ночи с десятого
      - нужно где-то переночевать в пятницу
      - на новогодние что-нибудь осталось
      - хотим двухместный с видом на море в июле
      - приютите нас на выходные
      - домик на следующей неделе не занят
      - ищу койку в хостеле на сегодня
      - еду в командировку, нужен одноместный до четверга
      - хочу остановиться у вас без агрегаторов
      - придержите люкс для молодожёнов
      - семью из четырёх человек в августе разместите

hotel-check-in:
  en:
    direct:
      - What time is check-in?
      - Can I check in early?
      - Is late-night check-in possible?
      - How does check-in work?
      - From what time is the room available?
    indirect:
      - our flight lands at six in the morning, can we get the room
      - we won't reach you until after midnight
      - when can we get the keys
      - will anyone be at the desk at 2am to let us in
      - how do I get into the apartment on arrival
      - coming off a night train and desperate for the bed before noon
      - is there a lockbox code for when we arrive
      - how soon can we move in on the first day
      - do we have to wait until three to unpack
      - what do I do when I first get to the hotel
      - will the room be ready if we show up at ten
  ru:
    direct:
      - Во сколько заезд?
      - Возможен ли ранний заезд?
      - Можно ли заселиться ночью?
      - Как проходит заселение?
      - С какого времени можно заселиться?
    indirect:
      - прилетаем в шесть утра, номер дадите
      - доберёмся до вас только за полночь
      - когда можно получить ключи
      - в два ночи нас кто-нибудь впустит в гостиницу
      - как попасть в апартаменты по приезде
      - поезд приходит на рассвете, хочется сразу лечь
      - код от сейфа с ключом пришлёте
      - в первый день с какого часа комната наша
      - обязательно ждать до двух, чтобы разложиться
      - приехали в отель, что дальше делать
      - если явимся к десяти, номер уже уберут

hotel-check-out:
  en:
    direct:
      - What time is check-out?
      - Can I get a late check-out?
      - When do I have to vacate the room?
      - How does check-out work?
      - How much does late check-out cost?
    indirect:
      - our flight's in the evening, can we keep the room till six
      - can we sleep in on the last day
      - where do I leave the key when we go
      - when do you kick us out on Sunday
      - we're off at four in the morning, how do we hand over
      - need a couple more hours before clearing out
      - do we have to be gone by noon
      - I'd like a shower and nap before my night train home
      - what's the deadline for packing up and leaving
      - does someone inspect the apartment as we depart
      - can we stay on half a day after the final night
  ru:
    direct:
      - Во сколько выезд?
      - Возможен ли поздний выезд?
      - До скольки нужно освободить номер?
      - Какой у вас расчётный час?
      - Как проходит выселение?
    indirect:
      - самолёт вечером, можно побыть в номере до шести
      - в последний день дадите выспаться
      - куда деть ключ, когда будем уезжать
      - во сколько нас выгонят в воскресенье
      - стартуем домой в четыре утра, кому сдать комнату
      - нужна ещё пара часов на сборы перед отъездом
      - обязательно съехать до полудня
      - обратный поезд ночью, хочется задержаться в домике
      - к какому часу собрать вещи и уйти
      - квартиру при отъезде кто-то принимает
      - можно доплатить за полсуток после последней ночи

hotel-breakfast:
  en:
    direct:
      - Is breakfast included?
      - What time is breakfast served?
      - Do you serve breakfast?
      - What is there for breakfast?
      - Can I add breakfast to my stay?
    indirect:
      - do you feed us in the morning
      - is it a buffet or continental when we get up
      - we leave at dawn, could you pack us something to eat
      - if I wake at ten will there still be food
      - does the rate cover the morning meal
      - can I get eggs and coffee brought up first thing
      - is it B&B or room only
      - where do guests eat after waking up
      - should we find a café for our morning bite
      - do you do a full English
      - how much extra for brekkie
  ru:
    direct:
      - Включён ли завтрак?
      - Во сколько завтрак?
      - Есть ли у вас завтраки?
      - Что подают на завтрак?
      - Можно ли добавить завтрак к проживанию?
    indirect:
      - по утрам кормите
      - с утра шведский стол или порционно
      - уезжаем на рассвете, ланч-бокс соберёте
      - если встану в десять, еда ещё останется
      - утреннее питание входит в тариф
      - яичницу и кофе в номер принесут, как проснёмся
      - у нас тариф BB, что это даёт
      - куда спускаться поесть после подъёма
      - утром самим искать кафе
      - каша и сырники постояльцам положены
      - сколько доплатить, чтобы с утра покормили

luggage-storage:
  en:
    direct:
      - Can I leave my luggage with you?
      - Do you have luggage storage?
      - Can you store my bags after check-out?
      - Can I drop off my bags before check-in?
      - Is there a left-luggage room?
    indirect:
      - don't want to drag a suitcase round town all day
      - can reception mind our backpacks until evening
      - where do our things go while the room's being readied
      - we'd like to sightsee hands-free before the flight
      - could you keep a case for a week while we hike
      - somewhere to stash my stuff till the train
      - can we dump the cases and go to the beach
      - is it safe to park a trolley bag behind the desk
      - we've handed in the key but have three heavy holdalls
      - do you charge for holding baggage a few hours
      - any place for our belongings between two stays
  ru:
    direct:
      - Можно ли оставить у вас багаж?
      - Есть ли камера хранения?
      - Можно ли оставить вещи после выезда?
      - Можно ли оставить чемоданы до заселения?
      - Есть ли багажная комната?
    indirect:
      - не хочется весь день таскаться с чемоданом
      - на ресепшене присмотрят за рюкзаками до вечера
      - куда деть сумки, пока готовят номер
      - хотим погулять налегке перед самолётом
      - подержите баул недельку, пока мы в походе
      - где пристроить пожитки до поезда
      - можно кинуть вещи и уйти на пляж
      - ключ сдали, а у нас три тяжёлые сумки
      - за пару часов хранения поклажи деньги берёте
      - чемодан за стойкой постоит, не пропадёт
      - между двумя заездами шмотки у вас полежат

airport-transfer:
  en:
    direct:
      - Do you offer an airport transfer?
      - Is there a shuttle service?
      - How do I order a transfer?
      - Can you pick me up from the station?
      - How much is the transfer?
    indirect:
      - can someone meet us at arrivals
      - we land at midnight and need a ride to the hotel
      - will a driver be waiting with a sign
      - need a lift to catch my plane on Sunday
      - could you send a car to the ferry
      - does the hotel have its own minibus
      - don't trust local cabs, can you fetch us
      - where do I send my flight number so you collect me
      - can you run us back to the train
      - six of us with skis need driving from the terminal
      - is there a courtesy bus for guests
  ru:
    direct:
      - Есть ли трансфер из аэропорта?
      - Как заказать трансфер?
      - Можете ли вы встретить на вокзале?
      - Сколько стоит трансфер?
      - Есть ли у вас шаттл?
    indirect:
      - нас кто-нибудь заберёт из зоны прилёта
      - садимся в полночь, нужна машина до отеля
      - водитель с табличкой будет
      - отвезёте в воскресенье к самолёту
      - пришлите кого-нибудь к парому
      - у гостиницы свой микроавтобус ходит
      - местным таксистам не доверяю, довезёте сами
      - куда скинуть номер рейса, чтобы за мной приехали
      - подбросите обратно к поезду
      - нас шестеро с лыжами, надо доехать от терминала до вас
      - от станции до базы гостей возите

room-amenities:
  en:
    direct:
      - What amenities are in the room?
      - What does the room include?
      - Is there air conditioning in the rooms?
      - How are the rooms equipped?
      - Do rooms have a private bathroom?
    indirect:
      - do I need to pack a hairdryer for the hotel
      - is there a fridge for my insulin
      - can I make tea without going downstairs
      - will we melt at night in July
      - is the toilet ours or down the corridor
      - need to iron a shirt during my stay
      - are shampoo and bed linen supplied
      - does the apartment have a hob and pans
      - got a telly in there
      - is there a tub or only a shower in the suite
      - can I wash clothes in the flat
  ru:
    direct:
      - Какие удобства есть в номере?
      - Что есть в номере?
      - Есть ли в номерах кондиционер?
      - Как оснащены номера?
      - Есть ли в номере свой санузел?
    indirect:
      - фен в отель везти или там будет
      - холодильник для лекарств в комнате найдётся
      - чайник у нас будет свой
      - в июле ночью не сваримся от жары
      - туалет отдельный или на этаже
      - надо будет погладить рубашку, утюг дадите
      - шампунь и постельное предоставляете
      - в апартаментах плита и посуда имеются
      - телик в домике стоит
      - в люксе ванна или кабинка
      - стиралка в квартире есть


lost-property:
  en:
    direct:
      - I left something behind, how do I get it back?
      - Do you have a lost and found?
      - What should I do if I lost something at your venue?
      - How long do you keep lost property?
      - Has anyone found my item?
    indirect:
      - I think my scarf is still on the chair
      - did anybody hand in a set of keys
      - my charger's still plugged in by the bed in 204
      - got home and realised I have no wallet
      - did the cleaners come across an earring
      - forgot my trainers in the changing room
      - can you post me the jacket I didn't pack
      - my kid's teddy went missing at your place
      - phone must have slipped out during the show
      - could you look under our table for glasses
      - walked off without my umbrella yesterday
  ru:
    direct:
      - Я забыл у вас вещь, как её вернуть?
      - Есть ли у вас бюро находок?
      - Что делать, если я потерял у вас вещь?
      - Сколько хранятся забытые вещи?
      - Где забрать потерянную вещь?
    indirect:
      - кажется, мой шарф остался на стуле
      - вам ключи никто не передавал
      - зарядка так и торчит в розетке в двести четвёртом
      - пришёл домой, а кошелька нет
      - уборщица серёжку не находила
      - кроссовки в раздевалке вчера не забрал
      - вышлете куртку, она в шкафу осталась висеть
      - ребёнок посеял у вас любимого мишку
      - телефон выпал где-то в зале
      - гляньте под нашим столиком очки
      - ушла от вас без зонта

meeting-rooms:
  en:
    direct:
      - Do you have meeting rooms?
      - How do I book a meeting room?
      - Can I rent a conference room by the hour?
      - What equipment is in the meeting rooms?
      - Is there a room for calls and meetings?
    indirect:
      - need somewhere private to pitch to a client
      - six of us want a whiteboard and a door that shuts
      - where can I hold job interviews
      - is there a space with a projector for a workshop
      - got any soundproof phone booths
      - our board needs a table for two hours
      - can't take a confidential call in the open area
      - looking for a place for a team strategy day
      - do you have a boardroom
      - need a screen and chairs for a ten-person briefing
      - where could we sit down to negotiate undisturbed
  ru:
    direct:
      - Есть ли у вас переговорные?
      - Как забронировать переговорную комнату?
      - Можно ли арендовать конференц-зал по часам?
      - Какое оборудование есть в переговорной?
      - Есть ли комната для встреч и звонков?
    indirect:
      - надо с глазу на глаз показать клиенту презентацию
      - нас шестеро, нужна доска и закрытая дверь
      - где можно провести собеседования
      - есть помещение с проектором под тренинг
      - звукоизолированные будки имеются
      - учредителям нужен стол на два часа
      - не могу обсуждать секретное в опенспейсе
      - ищем место под стратсессию команды
      - переговорка на завтра свободна
      - нужен экран и стулья для планёрки на десятерых
      - где спокойно подписать сделку с партнёрами
cancel-booking:
  en:
    direct:
      - How do I cancel my booking?
      - What is your cancellation policy?
      - Can I cancel my reservation for free?
      - Is my booking refundable?
      - Can I change the dates of my booking?
    indirect:
      - our trip is off
      - we won't be coming after all, release the room
      - do I lose the deposit if plans change
      - flight got scrapped so we can't arrive
      - how late can I pull out without paying
      - need to shift our stay by a week
      - reserved by mistake
      - fell ill and can't travel
      - what's the penalty for backing out
  ru:
    direct:
      - Как отменить бронирование?
      - Какие условия отмены брони?
      - Можно ли бесплатно отменить бронь?
      - Вернут ли деньги при отмене бронирования?
      - Можно ли изменить даты брони?
    indirect:
      - поездка сорвалась
      - мы всё-таки не приедем, снимите резерв
      - если планы поменяются, задаток сгорит
      - рейс отменили, не долетим
      - до какого дня можно отказаться без потерь
      - надо сдвинуть проживание на неделю
      - забронировал по ошибке
      - заболели, ехать не можем
      - какой штраф за отказ
laundry:
  en:
    direct:
      - Is there a laundry service?
      - Can I wash my clothes?
      - Is there a washing machine?
      - Do you have an iron?
      - Do you offer dry cleaning?
    indirect:
      - I've run out of clean socks
      - where can I get a shirt pressed
      - spilled wine on my dress, can you help
      - anywhere to dry wet things
      - do I need my own detergent
      - my suit is all creased
      - got a bag of dirty stuff
      - is there a tumble dryer
      - how much for a load
  ru:
    direct:
      - Есть ли прачечная?
      - Можно ли постирать вещи?
      - Есть ли стиральная машина?
      - Есть ли утюг и гладильная доска?
      - Есть ли химчистка?
    indirect:
      - чистые носки закончились
      - где отгладить рубашку
      - пролила вино на платье, выручите
      - мокрое где высушить
      - порошок свой нужен
      - костюм весь помялся
      - накопился пакет грязного
      - сушилка есть
      - почём одна загрузка
guest-kitchen:
  en:
    direct:
      - Is there a kitchen I can use?
      - Is there a shared kitchen?
      - Can I cook my own meals?
      - Is there a fridge and a microwave?
      - Do you have self-catering facilities?
    indirect:
      - where can I heat up my lunch
      - need to make porridge for the baby
      - are there pots and pans
      - somewhere to keep milk cold
      - we don't want to eat out every day
      - is there a hob
      - can I boil a kettle
      - do I bring my own plates
      - want to fry some eggs in the morning
  ru:
    direct:
      - Есть ли общая кухня?
      - Можно ли пользоваться кухней?
      - Можно ли готовить самим?
      - Есть ли холодильник и микроволновка?
      - Есть ли кухня для гостей?
    indirect:
      - где разогреть обед
      - надо сварить ребёнку кашу
      - кастрюли и сковородки дадите
      - куда убрать молоко, чтобы не скисло
      - не хотим каждый день ходить по кафе
      - плита имеется
      - чайник вскипятить можно
      - посуду свою везти
      - хочу утром пожарить яичницу
food-on-site:
  en:
    direct:
      - Is there a cafe on site?
      - Can I buy food and drinks there?
      - Is there a bar or restaurant?
      - Is drinking water available?
      - Are there refreshments on the premises?
    indirect:
      - where do I grab a bite
      - what if I get hungry
      - can I refill my bottle
      - any vending machines
      - will there be anything to eat
      - could I get a snack afterwards
      - where's lunch
      - is there a cooler
      - need my caffeine while I'm there
  ru:
    direct:
      - Есть ли у вас кафе?
      - Можно ли на месте купить еду и напитки?
      - Есть ли бар или буфет?
      - Есть ли питьевая вода?
      - Можно ли у вас перекусить?
    indirect:
      - где перекусить
      - а если проголодаюсь
      - бутылку наполнить есть где
      - автоматы со снеками стоят
      - поесть там что-нибудь будет
      - после можно чем-нибудь подкрепиться
      - где обедать
      - кулер есть
      - попить где взять
security:
  en:
    direct:
      - Is it safe there?
      - Do you have security and CCTV?
      - Is there a safe for valuables?
      - Are the premises guarded?
      - Are you responsible for my belongings?
    indirect:
      - could my laptop get nicked
      - are there cameras
      - can strangers just walk in
      - where do I lock up my passport and cash
      - I'm a woman on my own, should I worry
      - anyone watching the place at night
      - what if something gets stolen
      - is there a guard on the door
      - don't want to leave jewellery lying about
  ru:
    direct:
      - Безопасно ли у вас?
      - Есть ли охрана и видеонаблюдение?
      - Есть ли сейф для ценных вещей?
      - Охраняется ли территория?
      - Отвечаете ли вы за сохранность вещей?
    indirect:
      - ноутбук не утащат
      - камеры стоят
      - посторонний может просто зайти
      - куда запереть паспорт и наличные
      - я девушка и буду одна, стоит бояться
      - ночью кто-нибудь сторожит
      - а если что-то украдут
      - на входе вахтёр есть
      - не хочу оставлять украшения на виду
group-classes:
  en:
    direct:
      - Do you have group classes?
      - What classes do you offer?
      - Are classes included in membership?
      - Do I need to book classes?
      - Which group sessions do you run?
    indirect:
      - I prefer exercising with other people
      - any yoga or dance
      - is there something led by an instructor for everyone
      - bored of training alone
      - how do I get a spot in the session
      - do you do aerobics
      - something with music and a crowd
      - is stretching on the timetable
      - can I just turn up to a workout with others
  ru:
    direct:
      - Есть ли групповые занятия?
      - Какие есть групповые тренировки?
      - Входят ли групповые программы в абонемент?
      - Нужно ли записываться на групповые занятия?
      - Какие направления тренировок у вас есть?
    indirect:
      - мне веселее заниматься в компании
      - йога или танцы бывают
      - есть что-то с инструктором для всех
      - надоело тренироваться одному
      - как занять место на классе
      - аэробику ведёте
      - что-нибудь под музыку вместе со всеми
      - растяжка в сетке стоит
      - можно просто прийти на общую тренировку
lost-pass:
  en:
    direct:
      - What if I lose my membership card?
      - How do I replace a lost pass?
      - I forgot my card, can I still get in?
      - What if I lose my key?
      - How much is a replacement card?
    indirect:
      - my fob has vanished
      - left my pass at home today
      - wallet was stolen with your card in it
      - the wristband snapped
      - can you issue a duplicate
      - the turnstile won't read my plastic
      - can't find the thing I scan at the door
      - will you let me in by name
      - locked out with no key
  ru:
    direct:
      - Что делать, если я потерял клубную карту?
      - Как восстановить пропуск?
      - Забыл карту, меня пустят?
      - Что делать, если потерял ключ?
      - Сколько стоит замена карты?
    indirect:
      - брелок куда-то делся
      - оставил пропуск дома
      - украли кошелёк, а там ваша карточка
      - браслет порвался
      - дубликат выдадите
      - турникет не читает мой пластик
      - посеял то, что прикладывают на входе
      - по фамилии пропустите
      - остался под дверью без ключа
transfer-membership:
  en:
    direct:
      - Can I transfer my membership to someone else?
      - Can someone else use my pass?
      - Can I share my membership?
      - Can I sell my membership?
      - Is my subscription transferable?
    indirect:
      - I'm moving away, can my brother have the remaining months
      - could my wife go instead of me
      - one card between the two of us
      - put it in a friend's name
      - I don't use it, can I give it away
      - may I lend it for a week
      - is it tied to me personally
      - found a buyer for what's left
      - we'd take turns coming
  ru:
    direct:
      - Можно ли переоформить абонемент на другого человека?
      - Может ли другой человек ходить по моей карте?
      - Можно ли пользоваться абонементом вдвоём?
      - Можно ли продать свой абонемент?
      - Можно ли передать подписку?
    indirect:
      - переезжаю, пусть брат доходит оставшиеся месяцы
      - жена может вместо меня
      - одна карточка на двоих
      - перепишите на подругу
      - сам не пользуюсь, можно подарить
      - одолжить на недельку разрешается
      - он именной
      - нашёл покупателя на остаток
      - будем ходить по очереди
swimming-pool:
  en:
    direct:
      - Do you have a pool?
      - Is there a swimming pool?
      - Can guests use the pool?
      - Is the pool included?
      - What is the pool like?
    indirect:
      - can I do laps at your place
      - should I pack my swimsuit
      - is the water heated
      - anywhere to take a dip on site
      - how many lanes have you got
      - how deep is the deep end
      - do I need a cap and goggles
      - is it indoors or open air, for a swim
      - fancy a few lengths in the morning
  ru:
    direct:
      - Есть ли у вас бассейн?
      - Можно ли пользоваться бассейном?
      - Входит ли бассейн в стоимость?
      - Какой у вас бассейн?
      - Можно ли у вас поплавать?
    indirect:
      - у вас есть где поплавать
      - купальник у вас пригодится
      - вода с подогревом
      - на территории можно окунуться
      - сколько дорожек и какой длины
      - аквазона в мою карту входит
      - шапочка и очки нужны
      - там глубоко
      - хочу по утрам купаться
sauna:
  en:
    direct:
      - Do you have a sauna?
      - Is the sauna included?
      - Do you have a spa area?
      - Is there a steam room?
      - Can guests use the spa?
    indirect:
      - I'd love a steam after training
      - is there a hot tub
      - do you have a hammam
      - somewhere to sweat and unwind after skiing
      - want to sit in the heat for a bit
      - is it dry heat or wet
      - anywhere to soak sore muscles
      - got a jacuzzi
      - is there a cold plunge afterwards
  ru:
    direct:
      - Есть ли у вас сауна?
      - Входит ли сауна в стоимость?
      - Есть ли спа-зона?
      - Есть ли баня?
      - Можно ли пользоваться парной?
    indirect:
      - хочется попариться после тренировки
      - джакузи или купель имеется
      - хаммам у вас работает
      - где погреть кости после лыж
      - баньку нам истопите
      - с веником можно
      - парилка есть
      - где распарить мышцы
      - там сухой жар или влажный
showers:
  en:
    direct:
      - Do you have showers?
      - Are there changing rooms?
      - Can I take a shower there?
      - Are there showers and changing rooms?
      - Are the showers free?
    indirect:
      - heading to the office straight after, can I wash
      - where do I get into my kit
      - I cycle in and arrive sweaty
      - is there a hairdryer for after the swim
      - can I rinse off when class ends
      - are there private cubicles to undress
      - any place to freshen up after exercising
      - is there hot water and soap
      - don't want to go home smelly
  ru:
    direct:
      - Есть ли у вас душ?
      - Есть ли у вас раздевалка?
      - Можно ли принять душ?
      - Есть ли душевые и раздевалки?
      - Душ бесплатный?
    indirect:
      - мне потом сразу в офис, помыться получится
      - где у вас переодеваются
      - приезжаю на велике весь мокрый, есть где освежиться
      - фен после бассейна найдётся
      - ополоснуться после занятия можно
      - кабинки закрытые или всё общее
      - горячая вода и мыло есть
      - не хочу ехать домой потным
      - голову помыть есть где
lockers:
  en:
    direct:
      - Do you have lockers?
      - Are lockers available?
      - Where can I leave my things during my visit?
      - Can I rent a locker?
      - Is there a cloakroom?
    indirect:
      - is there somewhere safe for my wallet while I train
      - do I need a padlock
      - don't want my bag lying on the floor
      - where does my phone go while I'm in the pool
      - can I keep my kit there overnight
      - somewhere to hang my coat
      - I'll have a rucksack with me
      - don't want to lug my stuff around
      - got a cubby with a key
  ru:
    direct:
      - Есть ли у вас шкафчики?
      - Есть ли запирающиеся шкафчики?
      - Где оставить вещи на время посещения?
      - Можно ли арендовать шкафчик?
      - Есть ли гардероб?
    indirect:
      - куда деть кошелёк, пока занимаюсь
      - замочек для ячейки нужен
      - не хочу таскать сумку по залу
      - телефон куда убрать, пока плаваю
      - форму можно держать у вас постоянно
      - куртку где повесить
      - буду с рюкзаком, куда его
      - локеры есть
      - ящик с ключом дадите
