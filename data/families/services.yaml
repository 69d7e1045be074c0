book-appointment:
  en:
    direct:
      - How do I book an appointment?
      - How can I schedule a visit?
      - Can I book online?
      - How do I make an appointment with you?
      - Where do I sign up for a session?
      - How do I make an appointment?
    indirect:
      - can you put me down for Thursday afternoon
      - I'd like to come in for a haircut next week
      - got any openings on the 14th
      - need to see a dentist sometime this month, nothing pressing
      - where's the calendar to pick a time
      - pencil me in for a massage please
      - when's your next free slot
      - I want to arrange a day to bring the car in
      - is anyone available Friday after five to do my nails
      - my annual check-up is due, let's set a date
      - trying to get my dog in with the groomer
  ru:
    direct:
      - Как записаться на приём?
      - Как записаться к вам?
      - Есть ли онлайн-запись?
      - Как забронировать время визита?
      - Хочу записаться на процедуру
      - Как записаться?
    indirect:
      - есть окошко на четверг
      - мне бы к терапевту попасть на следующей неделе
      - поставьте меня на субботу на утро
      - хочу на ноготочки, когда можно
      - где взять талончик к врачу
      - пора переобуть машину, найдётся время в среду
      - какие ближайшие свободные даты на стрижку
      - подберите мне время после работы
      - надо бы маму к вам на узи определить
      - как занять место на массаж на пятницу
      - оброс совсем, когда к вам подойти
      - хочу попасть к вам на этой неделе
      - запишите меня на завтра

reschedule-appointment:
  en:
    direct:
      - How do I reschedule my appointment?
      - Can I move my appointment to another day?
      - Can I change the time of my visit?
      - How do I postpone my booking?
      - Is rescheduling possible?
    indirect:
      - something came up Tuesday, could we do Wednesday instead
      - my shift got swapped so I need a different slot
      - I picked the wrong date for my haircut
      - can we push my massage back a week
      - any chance of bringing my check-up forward
      - the sitter fell through, I'd rather come Friday than today
      - I'm down for ten but afternoon would suit me better
      - still want to come, just not when we agreed
      - could you bump me to next Monday
      - my meeting now clashes with the dentist, what other times are there
      - please swap my morning session for an evening one
  ru:
    direct:
      - Как перенести запись?
      - Можно ли перенести приём на другой день?
      - Как изменить время визита?
      - Хочу перезаписаться на другую дату
      - Возможен ли перенос сеанса?
    indirect:
      - во вторник не получается, давайте лучше в четверг
      - поставили смену, можно я приду в другой раз
      - ошиблась числом, когда выбирала окошко
      - сдвиньте меня на пару часов попозже
      - можно переиграть на следующую неделю
      - стою у вас на пятницу, а хочется пораньше
      - ребёнка не с кем оставить, перекиньте мою стрижку на выходные
      - поменяйте мне утро на вечер
      - машину пригоню не завтра, а послезавтра, так пойдёт
      - отправляют в командировку, отложим мой визит до марта
      - вместо двенадцатого удобнее было бы пятнадцатого

cancel-appointment:
  en:
    direct:
      - How do I cancel my appointment?
      - What is your appointment cancellation policy?
      - How much notice do I need to cancel a visit?
      - Can I cancel my booking?
      - Is there a fee for cancelling an appointment?
    indirect:
      - I won't be coming tomorrow after all
      - please take me off Friday's list
      - tooth stopped hurting so I don't need the visit
      - give my three o'clock to someone else
      - changed my mind about the haircut, scrap it
      - fixed the tap myself, no need to send anyone
      - have to call off my massage and don't want another date
      - will you charge me if I pull out the day before
      - found another clinic, free up my slot
      - plans changed, delete me from your diary
      - how late can I back out of a session
  ru:
    direct:
      - Как отменить запись?
      - Какие правила отмены приёма?
      - За сколько нужно предупредить об отмене визита?
      - Можно ли отказаться от записи?
      - Есть ли штраф за отмену сеанса?
    indirect:
      - завтра не приду, не ждите
      - вычеркните меня с пятницы
      - зуб прошёл, врач больше не нужен
      - отдайте моё окошко кому-нибудь
      - передумала краситься, снимите бронь
      - кран починили сами, мастера не присылайте
      - уберите меня из расписания, другой день не нужен
      - планы поменялись, на массаж отбой
      - уже сходил в другую клинику, освободите моё время
      - что будет, если откажусь накануне процедуры
      - аннулируйте мой талон на среду

running-late:
  en:
    direct:
      - What if I am late for my appointment?
      - Will you still see me if I arrive late?
      - What is your late arrival policy?
      - How late can I be?
      - I am running late, what should I do?
    indirect:
      - stuck in traffic, be there in fifteen
      - my bus hasn't turned up, will she wait
      - overslept, on my way now
      - meeting overran and I'll miss the start of my slot
      - is there a grace period
      - can you hold on ten minutes for me
      - I'm down for two but won't get there till twenty past
      - will my massage be cut short if I'm not on time
      - train's delayed, please tell the doctor I'm coming
      - I'm a bit behind, don't give my turn away
      - taxi got lost, nearly with you
  ru:
    direct:
      - Что делать, если я опаздываю?
      - Примут ли меня при опоздании?
      - На сколько можно опоздать на приём?
      - Какие правила при опоздании?
      - Что будет, если я опоздаю на сеанс?
    indirect:
      - стою в пробке, буду минут через двадцать
      - задерживаюсь немного, мастер дождётся
      - проспала, уже бегу
      - не успеваю к началу, но еду
      - автобус ушёл из-под носа, предупредите врача
      - мне на три, а доберусь только в три пятнадцать
      - такси никак не приедет, подождите чуть-чуть
      - если приду не вовремя, массаж сократят
      - совещание затянулось, только выхожу к вам
      - электричка встала, не отдавайте мою очередь
      - ничего, если подойду на десять минут позже назначенного

missed-appointment:
  en:
    direct:
      - What happens if I miss my appointment?
      - Is there a no-show fee?
      - What is your no-show policy?
      - I missed my appointment, what now?
      - Do you charge for missed visits?
    indirect:
      - completely forgot I was due in yesterday
      - just realised my slot was this morning, sorry
      - do I owe you anything for not turning up
      - mixed up the days and never came
      - I stood my stylist up, will she have me back
      - why was I billed for a visit I never attended
      - slept right through my session and didn't warn anyone
      - am I blacklisted for failing to appear twice
      - the plumber came and nobody was home
      - it slipped my mind and the time has already passed
      - what if I simply don't come and don't tell you
  ru:
    direct:
      - Что будет, если я не приду на приём?
      - Есть ли штраф за неявку?
      - Я пропустил запись, что делать?
      - Какие правила при неявке без предупреждения?
      - Нужно ли платить за пропущенный визит?
    indirect:
      - совсем вылетело из головы, что вчера надо было к вам
      - перепутал дни и не явился
      - только сейчас вспомнила про утренний маникюр
      - я что-то должен, раз не дошёл до врача
      - продинамила мастера, меня теперь примут
      - проспал сеанс целиком и никого не предупредил
      - мастер приезжал, а дома никого не оказалось
      - меня внесут в чёрный список за два прогула
      - талон был на вчера, а я забыл
      - почему с меня требуют деньги за массаж, на котором меня не было
      - а если просто молча не появиться

appointment-confirmation:
  en:
    direct:
      - How do I know my appointment is confirmed?
      - Will I get a reminder of my appointment?
      - How can I check my booking?
      - Do I need to confirm my visit?
      - When is my appointment?
    indirect:
      - I picked a slot but never heard back
      - am I definitely in for tomorrow
      - forgot what time I'm supposed to come
      - do you text the day before
      - can you see my name in the diary
      - are we still on for Thursday
      - lost the little card with my date on it
      - I'm forgetful, could you ping me beforehand
      - not sure the form saved my slot
      - was I down for ten or eleven
      - should I reply to say I'm still coming
  ru:
    direct:
      - Как узнать, что запись подтверждена?
      - Придёт ли напоминание о визите?
      - Как проверить свою запись?
      - Нужно ли подтверждать приём?
      - На какое время я записан?
    indirect:
      - выбрала окошко, а в ответ тишина
      - на завтра всё в силе
      - забыл, во сколько мне к врачу
      - вы накануне смску пришлёте
      - посмотрите, есть ли я в журнале на среду
      - потеряла бумажку с датой визита
      - меня точно ждут в пятницу
      - не пойму, закрепилось ли за мной время
      - мне к десяти или к одиннадцати было
      - позвоните за день, а то я забуду
      - надо ли отписаться, что я точно буду

walk-ins:
  en:
    direct:
      - Do you accept walk-ins?
      - Can I come without an appointment?
      - Is an appointment required?
      - Do I have to book in advance?
      - Is there a walk-in queue?
    indirect:
      - can I just turn up
      - I'm passing by, okay to pop in for a trim
      - is it first come, first served
      - happy to sit and wait until someone's free
      - do you take people straight off the street
      - can't plan ahead, could I drop by whenever
      - must I ring first or simply show up
      - would you turn me away if I arrived unannounced
      - thinking of swinging by with the car on the off chance
      - can I take a number and wait my turn
      - haven't arranged anything, is it worth coming over
  ru:
    direct:
      - Можно ли прийти без записи?
      - Обязательна ли предварительная запись?
      - Есть ли живая очередь?
      - Принимаете ли вы без записи?
      - Нужно ли записываться заранее?
    indirect:
      - можно просто зайти и подстричься
      - я тут мимо иду, заскочу к вам
      - с улицы берёте
      - готов посидеть подождать, пока кто-то освободится
      - без талона врач посмотрит
      - если приеду наудачу, не развернёте
      - надо сначала звонить или сразу приезжать
      - у вас кто первый пришёл, того и обслуживают
      - график непредсказуемый, можно заглянуть как получится
      - ни с кем не договаривался, есть смысл ехать
      - анализы сдают в порядке прихода или по времени

waiting-list:
  en:
    direct:
      - Is there a waiting list?
      - Can I join the waitlist?
      - Will you tell me if a slot opens up?
      - What if everything is fully booked?
      - How does the cancellation list work?
    indirect:
      - the calendar is full for weeks, any hope
      - ping me if somebody drops out
      - put me on standby for Saturday
      - every time is greyed out, can I be next in line
      - I can come at short notice if a gap appears
      - keep me in mind should anyone pull out
      - she has nothing until June, can I be a backup
      - no spaces left, could you take my number just in case
      - I'd grab any spot that frees up
      - how far down the reserve queue am I
      - all taken, do people ever give theirs up
  ru:
    direct:
      - Есть ли лист ожидания?
      - Как попасть в лист ожидания?
      - Сообщите, если освободится место?
      - Что делать, если всё время занято?
      - Можно ли встать в резерв?
    indirect:
      - всё забито на месяц вперёд, есть шансы
      - маякните, если кто-то откажется
      - возьмите меня запасной на субботу
      - ни одного окошка, можно оставить номер на всякий случай
      - прибегу в любой момент, если кто-то слетит
      - имейте меня в виду, вдруг кто передумает
      - к ней до лета не пробиться, можно занять очередь
      - талоны разобрали, как поймать отказной
      - напишите, как только появится дырка в графике
      - мест нет, а я очень хочу, держите меня на примете
      - какой я по счёту среди ожидающих

urgent-cases:
  en:
    direct:
      - Do you take urgent cases?
      - Can I get an emergency appointment?
      - Do you offer an emergency service?
      - Can you see me urgently today?
      - What should I do in an emergency?
    indirect:
      - my tooth is killing me, I can't wait
      - pipe burst and the kitchen is flooding
      - the dog swallowed something, need help right now
      - can you squeeze me in asap, it's serious
      - locked out and standing in the street
      - face is swollen and getting worse by the hour
      - boiler died and we have a newborn at home
      - this can't hold until tomorrow
      - broke down on the motorway, need someone immediately
      - do you let people in agony skip the queue
      - sos, the socket is sparking
  ru:
    direct:
      - Принимаете ли вы в срочных случаях?
      - Можно ли попасть на экстренный приём?
      - Есть ли у вас неотложная помощь?
      - Мне нужно срочно, примете сегодня?
      - Что делать в экстренной ситуации?
    indirect:
      - зуб разболелся так, что на стену лезу
      - прорвало трубу, топим соседей
      - кот наглотался ниток, спасайте
      - до завтра не дотерплю
      - дверь захлопнулась, а внутри плита включена
      - щёку раздуло, нужен врач прямо сейчас
      - с острой болью без очереди пустите
      - котёл встал, на улице минус тридцать
      - заглох на трассе, выручайте немедленно
      - у нас чп, счёт на минуты
      - аварийная ситуация, щиток искрит

home-visits:
  en:
    direct:
      - Do you make home visits?
      - Can a specialist come to my home?
      - Do you offer a call-out service?
      - Can the work be done at my place?
      - Do you do house calls?
    indirect:
      - my mother is bedridden and can't get to you
      - the fridge is too heavy to bring in
      - could someone come round to the flat
      - my cat panics in the carrier, can the vet travel
      - I'd like my makeup done in my hotel room
      - do you have a mobile team
      - can't leave the baby, could you do it here
      - will your technician drive out to our office
      - broke my leg so I'm stuck indoors, can you send a nurse
      - do I have to haul it over or do you fix on site
      - does the masseur bring a table to clients
  ru:
    direct:
      - Есть ли выезд на дом?
      - Можно ли вызвать специалиста на дом?
      - Выезжаете ли вы к клиенту?
      - Оказываете ли услуги на дому?
      - Как вызвать мастера домой?
    indirect:
      - бабушка лежачая, до вас не довезём
      - стиралку самому не дотащить
      - может кто-нибудь подъехать ко мне на квартиру
      - собака боится клиник, ветеринар сам приедет
      - хочу причёску в день свадьбы прямо у себя
      - сижу с грудничком, выйти не могу, придёте
      - почините на месте или надо везти в мастерскую
      - пришлите человека к нам в офис
      - нога в гипсе, кровь у меня в квартире возьмёте
      - есть у вас мобильная бригада
      - на дачу ваш техник доберётся

appointment-duration:
  en:
    direct:
      - How long does the appointment take?
      - How long is a session?
      - How much time does the procedure take?
      - What is the duration of a visit?
      - How much time should I allow for my appointment?
    indirect:
      - can I fit it into my lunch break
      - will I be out by three if we start at two
      - how many hours will I be in the chair
      - when should my husband come to collect me
      - is it a quick in and out
      - should I block off the whole afternoon
      - need to tell the sitter when I'll be back
      - does a colour take all day
      - I only have forty minutes, is that enough
      - will I make the school run after the scan
      - roughly when would we be finished
  ru:
    direct:
      - Сколько длится приём?
      - Сколько времени занимает процедура?
      - Какова продолжительность сеанса?
      - Сколько времени закладывать на визит?
      - Долго ли идёт процедура?
    indirect:
      - в обеденный перерыв уложусь
      - если начнём в два, к четырём освобожусь
      - сколько часов сидеть в кресле
      - во сколько мужу за мной заезжать
      - это минут на десять или надолго
      - отпрашиваться на полдня или часа хватит
      - успею потом за ребёнком в садик
      - окрашивание это на весь день
      - у меня всего сорок минут, управимся
      - на когда заказывать такси обратно после мрт
      - быстро меня отпустите

repair-turnaround:
  en:
    direct:
      - How long will the repair take?
      - What is your turnaround time?
      - How many days does the work take?
      - Do you offer same-day repairs?
      - How soon can you finish the job?
    indirect:
      - how long will I be without my laptop
      - if I drop it off Monday can I have it Wednesday
      - can you swap the screen while I wait
      - need the suit cleaned before the weekend, doable
      - would you have to keep the car overnight
      - are we talking days or weeks for a new gearbox
      - can't work without my phone, how fast are you
      - is there an express option for alterations
      - what's the usual lead time on resoling boots
      - would the bike be rideable again by Friday if I brought it
      - do you have a big backlog in the workshop
  ru:
    direct:
      - Сколько времени занимает ремонт?
      - Какие сроки выполнения работ?
      - За сколько дней сделаете?
      - Можно ли отремонтировать за один день?
      - Как быстро вы выполняете ремонт?
    indirect:
      - надолго я останусь без ноутбука
      - если сдам в понедельник, в среду заберу
      - экран при мне поменяете
      - костюм нужен к выходным, успеете почистить
      - машину придётся на ночь оставлять
      - это дело пары дней или недель
      - без телефона как без рук, за сутки справитесь
      - брюки за час подошьёте
      - сколько обычно ждать замену подошвы
      - принесу велосипед завтра, к отпуску будет на ходу
      - большая сейчас загрузка в мастерской, долго провозитесь

repair-status:
  en:
    direct:
      - How do I check the status of my repair?
      - Is my repair finished?
      - How will I know when the job is done?
      - Can I track my repair?
      - Is my item ready for collection from the workshop?
    indirect:
      - left my laptop with you last week, any news
      - can I come and get the car yet
      - has anyone looked at my phone so far
      - dropped off a coat on Monday and heard nothing
      - what's happening with my watch
      - will you ring me once it's fixed
      - did the part for my washer come in
      - I have job ticket 482, where are we at
      - is my bike still in pieces
      - how's the mechanic getting on with mine
      - are the trousers I handed in done
  ru:
    direct:
      - Как узнать статус ремонта?
      - Готов ли мой ремонт?
      - Как я узнаю, что работа выполнена?
      - Можно ли отследить ход ремонта?
      - На каком этапе мой ремонт?
    indirect:
      - сдавал ноутбук неделю назад, есть новости
      - машину уже можно забирать
      - что там с моим телефоном
      - отнесла пальто в чистку и ни слуху ни духу
      - до моих часов руки дошли
      - позвоните, когда почините
      - запчасть для моей стиралки пришла
      - квитанция 482, посмотрите, сделали или нет
      - как там моя ласточка поживает в боксе
      - мастер уже разобрался с моим планшетом
      - сапоги с понедельника у вас лежат, приходить за ними

appointment-preparation:
  en:
    direct:
      - How should I prepare for my appointment?
      - Is any preparation needed?
      - What should I do before the procedure?
      - How do I get ready for the visit?
      - What should I avoid before my session?
    indirect:
      - can I eat breakfast on the morning of the blood test
      - should I come with clean hair or dirty
      - do I need to shave beforehand
      - is coffee okay ahead of the scan
      - must I move the furniture before the cleaners arrive
      - do I take my old polish off myself
      - am I supposed to be fasting
      - will a glass of wine the night before matter
      - should I back up my phone before handing it over
      - do I arrive with a full bladder
      - is it better to show up without makeup
  ru:
    direct:
      - Как подготовиться к процедуре?
      - Нужна ли подготовка к приёму?
      - Что нужно сделать перед визитом?
      - Какие правила подготовки к исследованию?
      - Чего нельзя делать перед сеансом?
    indirect:
      - кровь сдавать натощак
      - голову мыть или с грязной приходить
      - волоски отращивать или сбрить заранее
      - кофе утром до узи можно
      - мебель отодвигать к приезду клинеров
      - старый лак самой снимать
      - за сколько часов перестать есть
      - накануне день рождения, бокал вина не помешает
      - данные с телефона скинуть, прежде чем сдавать
      - воды надо напиться заранее
      - лучше приходить ненакрашенной

aftercare:
  en:
    direct:
      - What aftercare is needed?
      - What should I do after the procedure?
      - How long is the recovery?
      - What should I avoid after treatment?
      - Are there any restrictions after the session?
    indirect:
      - when can I eat on the new filling
      - is it okay to get my lashes wet tonight
      - can I hit the gym the next day
      - what do I put on a fresh tattoo
      - will I be fit to drive home
      - how soon can I sunbathe again
      - how many days until the redness settles
      - would I need time off work to heal
      - when may I wash my hair now it's been dyed
      - is a sauna fine straight afterwards
      - how do I look after the piercing
  ru:
    direct:
      - Какой уход нужен после процедуры?
      - Что нельзя делать после процедуры?
      - Сколько длится восстановление?
      - Какие рекомендации после сеанса?
      - Есть ли ограничения после лечения?
    indirect:
      - поставили пломбу, когда можно есть
      - ресницы сегодня мочить можно
      - на следующий день в зал пустят или поберечься
      - чем мазать свежую татуировку
      - за руль потом сразу сяду
      - через сколько разрешается загорать
      - долго будет сходить краснота
      - больничный понадобится, пока заживает
      - сделала кератин, когда мыть голову
      - вчера были уколы, в баню уже можно
      - чем обрабатывать прокол

procedure-pain:
  en:
    direct:
      - Does it hurt?
      - Is the procedure painful?
      - Do you use anaesthesia?
      - Is pain relief available?
      - Will I feel any discomfort?
    indirect:
      - I'm terrified of the drill
      - can you numb the area first
      - I'm a total wimp with needles
      - how bad is it on a scale of one to ten
      - could I be put to sleep for it
      - my friend said she cried the whole way through
      - does the laser sting
      - I have a really low threshold, will I cope
      - is laughing gas an option
      - will I feel anything while you work
      - is waxing as much torture as people say
  ru:
    direct:
      - Это больно?
      - Болезненна ли процедура?
      - Делаете ли вы анестезию?
      - Есть ли обезболивание?
      - Будут ли неприятные ощущения?
    indirect:
      - до ужаса боюсь бормашины
      - заморозку перед этим поставите
      - я трусиха, уколов не переношу
      - терпимо или прям жесть
      - можно всё сделать во сне
      - подруга говорит, ревела весь сеанс
      - лазер сильно жжётся
      - у меня низкий порог, выдержу
      - под наркозом делаете
      - я что-нибудь почувствую в процессе
      - кремом помажете, чтобы не щипало от иглы

contraindications:
  en:
    direct:
      - Are there any contraindications?
      - Who should not have this procedure?
      - Is it safe with my medical condition?
      - Are there any health restrictions?
      - Can I have the treatment while pregnant?
    indirect:
      - I'm twenty weeks along, is massage okay
      - I have a pacemaker, does that rule me out
      - does diabetes matter for a tattoo
      - I take blood thinners, would you still do it
      - still breastfeeding, should I hold off
      - is laser risky with eczema
      - there's a metal plate in my leg, can I be scanned
      - got a cold sore, can we go ahead
      - my blood pressure runs high, is that a problem
      - had surgery two months ago, am I allowed
      - would epilepsy stop me having it done
  ru:
    direct:
      - Есть ли противопоказания?
      - Кому нельзя делать процедуру?
      - Какие есть ограничения по здоровью?
      - Можно ли делать процедуру при беременности?
      - Безопасно ли это при моём заболевании?
    indirect:
      - я на пятом месяце, массаж не навредит
      - у меня кардиостимулятор, допустите
      - с диабетом тату бьют
      - пью разжижающие кровь, это помеха
      - кормлю грудью, лучше повременить
      - при псориазе лазер не опасен
      - в ноге титановая пластина, в томограф можно
      - вылез герпес, возьмётесь
      - я гипертоник, мне такое разрешено
      - два месяца назад оперировали, не рано ли
      - у меня варикоз и грыжа, хуже не станет

staff-qualifications:
  en:
    direct:
      - What qualifications do your specialists have?
      - Are your staff certified?
      - How experienced are your specialists?
      - What training have your staff had?
      - Can I see your specialists' credentials?
    indirect:
      - is it a real doctor doing the injections
      - I don't want a trainee practising on me
      - how many years has she been doing this
      - where did your therapists study
      - do your guys actually know what they're doing
      - are the electricians properly accredited
      - does the masseur have a medical background
      - who would I be trusting with my teeth
      - have the mechanics had factory training
      - are they professionals or self-taught
      - could you show me the surgeon's diploma
  ru:
    direct:
      - Какая квалификация у ваших специалистов?
      - Есть ли у мастеров сертификаты?
      - Какой опыт у ваших врачей?
      - Какое образование у ваших специалистов?
      - Где посмотреть дипломы специалистов?
    indirect:
      - уколы делает настоящий медик
      - не хочу, чтобы на мне стажёр тренировался
      - сколько лет она этим занимается
      - что заканчивали ваши психологи
      - у ваших ребят руки откуда надо растут
      - у электриков допуск имеется
      - массажист с медобразованием
      - какой стаж и категория у хирурга
      - механики обучались у производителя
      - у вас профи или самоучки после ютуба
      - кому я вообще доверяю свои зубы

choose-specialist:
  en:
    direct:
      - Can I choose my specialist?
      - Can I request a particular staff member?
      - How do I change to another specialist?
      - Can I see the same specialist every time?
      - Which specialist should I choose?
    indirect:
      - I'd only be comfortable with a woman
      - I want Anna again, she was great
      - didn't click with my therapist, could I try someone else
      - do I get whoever happens to be free
      - who's your best person for curly hair
      - please send the cleaner we had last time
      - my friend told me to ask for Mark
      - I'd prefer a male masseur
      - anyone but the guy from my last visit
      - is it up to me who does it
      - can I stick with one barber permanently
  ru:
    direct:
      - Можно ли выбрать специалиста?
      - Как попасть к конкретному мастеру?
      - Можно ли поменять врача?
      - Можно ли ходить к одному и тому же мастеру?
      - Какого специалиста мне выбрать?
    indirect:
      - мне нужна только женщина, мужчину стесняюсь
      - хочу снова к Анне, очень понравилось
      - с психологом не сошлись, дайте другого
      - поставят того, кто свободен, или я решаю
      - кто у вас лучше всех работает с кудрями
      - пришлите ту же уборщицу, что в прошлый раз
      - подруга советовала проситься к Марату
      - предпочитаю массажиста мужчину
      - к кому угодно, кроме того, кто был тогда
      - закрепите за мной одного барбера
      - к кому из ваших посоветуете пойти

work-estimate:
  en:
    direct:
      - Can I get an estimate before the work starts?
      - How do I get a quote for my job?
      - Can you estimate the cost from a photo?
      - Is the estimate free?
      - Can the final cost differ from the quote?
    indirect:
      - if I send pictures of the dent can you give a ballpark
      - could someone measure up and work out the total
      - I want a figure before you touch anything
      - don't want a nasty surprise when the job's done
      - will you check with me before adding extra work
      - two bedrooms after builders, could you price that up
      - do you charge just to find out what's broken
      - need the parts and labour itemised upfront
      - can you look it over and say if it's worth fixing
      - is the number you gave me binding
      - do I owe for diagnostics if I don't go ahead
  ru:
    direct:
      - Можно ли заранее рассчитать стоимость работ?
      - Как получить смету?
      - Можно ли оценить работу по фото?
      - Платная ли диагностика и оценка?
      - Может ли итоговая сумма отличаться от сметы?
    indirect:
      - скину снимок вмятины, прикинете, во что обойдётся
      - пусть замерщик посмотрит и всё посчитает
      - назовите цифру до того, как начнёте разбирать
      - не выйдет потом вдвое дороже, чем договорились
      - допработы со мной согласуете
      - двушка после строителей, сориентируйте по моему случаю
      - за то, чтобы найти поломку, деньги берёте
      - распишите заранее, сколько запчасти и сколько работа
      - гляньте и скажите, есть ли смысл чинить
      - озвученная мастером сумма окончательная
      - если откажусь чинить, за осмотр что-то должен

health-insurance:
  en:
    direct:
      - Do you accept insurance?
      - Which insurers do you work with?
      - Is the treatment covered by my insurance?
      - Can you bill my insurer directly?
      - Can I use my health insurance here?
    indirect:
      - I have a medical plan through work, does it count
      - are you in network for Aetna
      - will Bupa pick up the bill
      - do you see NHS patients or private only
      - what would my copay be
      - do you take Medicare
      - can it go on my policy rather than out of pocket
      - do you handle the claim or do I
      - does my provider need to pre-authorise the scan
      - my employer gives us dental benefits, can I spend them with you
      - the other driver's cover should fund the repair, is that fine
  ru:
    direct:
      - Принимаете ли вы по страховке?
      - Работаете ли вы по ДМС?
      - Можно ли лечиться по ОМС?
      - С какими страховыми компаниями вы работаете?
      - Покрывает ли страховка лечение?
    indirect:
      - у меня полис от работы, подойдёт
      - я прикреплён через СОГАЗ, обслужите
      - по государственному полису бесплатно посмотрите
      - нужно ли гарантийное письмо от страховщика
      - счёт в Ингосстрах сами выставите
      - мрт входит в мою корпоративную программу
      - можно не из своего кармана, а по полису
      - по каско кузов сделаете
      - работодатель оформил медицину, вы есть в списке клиник
      - у меня РЕСО, вы с ними дружите
      - после дтп по осаго чините

booking-deposit:
  en:
    direct:
      - Do I need to pay a deposit to book?
      - Is prepayment required for an appointment?
      - How much is the booking deposit?
      - Why do you ask for an advance payment?
      - Can I reserve without a deposit?
    indirect:
      - do I have to put money down to hold the slot
      - why do you want my card before I've even come
      - the artist asked for fifty upfront, is that normal
      - does what I send now come off the final bill
      - will you keep the date without anything in advance
      - is there a retainer for wedding makeup
      - what secures my time with the photographer
      - I'd rather hand over nothing until the day of the session
      - by when must I send the holding fee
      - do you want half before starting the job
      - what percentage locks in the studio for Saturday
  ru:
    direct:
      - Нужна ли предоплата при записи?
      - Какой размер предоплаты за бронь?
      - Можно ли записаться без предоплаты?
      - Зачем вносить аванс?
      - Нужен ли задаток для бронирования?
    indirect:
      - надо что-то переводить, чтобы закрепить окошко
      - почему просят деньги, если я ещё не пришла
      - мастер хочет тысячу вперёд, это нормально
      - внесённое сейчас потом вычтут из суммы
      - дату подержите под честное слово
      - сколько кинуть, чтобы застолбить фотографа
      - не хочу ничего отдавать до самого сеанса
      - до какого числа внести часть, чтобы бронь не слетела
      - половину до начала работ берёте
      - какой процент нужен, чтобы зал остался за нами
      - без денег вперёд время не зафиксируете

rental-security-deposit:
  en:
    direct:
      - Is there a security deposit for rentals?
      - How much is the damage deposit?
      - When is the security deposit returned?
      - Can I rent without a security deposit?
      - What do I have to leave as collateral?
    indirect:
      - how much will you block on my card while I have the car
      - brought the bike back, when is the hold released
      - do you keep my passport while I use the skis
      - what do I leave with you to take the camera
      - handed in the keys but the bond is still frozen
      - is there a refundable sum on top of the hire
      - can I leave my licence instead of cash
      - do I get the whole bond back if nothing's scratched
      - why is there a pre-authorisation for the scooter
      - I can't tie up five hundred just to borrow a drill
      - what surety do you want for the dress hire
  ru:
    direct:
      - Нужен ли залог при аренде?
      - Какой размер залога за прокат?
      - Когда возвращают залог?
      - Можно ли арендовать без залога?
      - Что нужно оставить в залог?
    indirect:
      - сколько заморозите на карте, пока машина у меня
      - велосипед сдал, когда разблокируют сумму
      - паспорт забираете, пока катаюсь
      - что вам оставить, чтобы взять камеру
      - ключи отдали, а страховой депозит всё висит
      - сверх проката нужна какая-то возвратная сумма
      - можно права оставить вместо денег
      - если ничего не поцарапаю, обеспечительный платёж отдадите целиком
      - зачем холд за самокат
      - нет лишних двадцати тысяч под перфоратор, так дадите
      - чем подстраховываетесь, когда выдаёте платье напрокат

documents-for-visit:
  en:
    direct:
      - What documents do I need for my visit?
      - Do I need to bring ID?
      - What paperwork is required?
      - Do I need a referral?
      - Which documents should I bring to the first appointment?
    indirect:
      - is a driving licence enough at reception
      - left my passport at home, will you still see me
      - should I take my old x-rays along
      - does my GP have to send a letter first
      - will a photo of my papers on my phone do
      - do you want my son's birth certificate
      - what do I show at the desk to hire a car
      - need the originals or are copies fine
      - does the vet want the vaccination booklet
      - any forms I must have signed with me
      - do you ask for proof of who I am
  ru:
    direct:
      - Какие документы нужны для приёма?
      - Нужен ли паспорт?
      - Какие документы взять с собой?
      - Нужно ли направление от врача?
      - Что из документов нужно при первом визите?
    indirect:
      - по правам в регистратуре оформят
      - удостоверение дома забыл, примете
      - старые снимки и выписки захватить
      - без бумажки от терапевта можно
      - фото в телефоне вместо оригинала сойдёт
      - свидетельство о рождении сына понадобится
      - что предъявить, чтобы взять машину напрокат
      - снилс при оформлении спрашиваете
      - ветпаспорт на кота нести
      - копий хватит или подлинники нужны
      - я иностранец, что показать для договора

test-results:
  en:
    direct:
      - How do I get my test results?
      - When will my results be ready?
      - Can I get my results by email?
      - Where can I see my lab results?
      - How long do test results take?
    indirect:
      - gave blood on Monday and still haven't heard
      - is my biopsy back
      - do I have to come in to collect the scan report
      - can you send the x-ray to my phone
      - has the lab finished with my sample
      - will someone call to say what the swab showed
      - where do I download my bloodwork
      - can my wife pick up the findings for me
      - how many days until I know if it's positive
      - lost the printout with my hormone levels
      - waiting on the radiologist's write-up
  ru:
    direct:
      - Как получить результаты анализов?
      - Когда будут готовы результаты?
      - Можно ли получить результаты на почту?
      - Где посмотреть результаты исследований?
      - Сколько дней делается анализ?
    indirect:
      - в понедельник сдавала кровь, до сих пор ничего
      - моя гистология уже пришла
      - за заключением мрт надо ехать лично
      - снимок на телефон скинете
      - лаборатория уже ответила по моей пробе
      - как узнать, что показал мазок
      - где скачать бланк с моими показателями
      - муж может забрать расшифровку за меня
      - когда станет ясно, положительный или нет
      - потерял распечатку с гормонами
      - жду описание от рентгенолога

remote-consultation:
  en:
    direct:
      - Do you offer online consultations?
      - Can I have a video appointment?
      - Can I consult a specialist remotely?
      - Are phone consultations available?
      - How does an online consultation work?
    indirect:
      - can I talk to the doctor over Zoom
      - I live far away, could the lawyer advise me by call
      - do you do telehealth
      - could the vet look at him through the camera
      - I'd like therapy without leaving my sofa
      - must the follow-up be face to face
      - I'm abroad but want to keep seeing my psychologist
      - can the dermatologist judge a rash over WhatsApp
      - is a virtual visit an option
      - just need a specialist's opinion without travelling in
      - would FaceTime work for meeting the nutritionist
  ru:
    direct:
      - Есть ли онлайн-консультации?
      - Можно ли проконсультироваться по видеосвязи?
      - Проводите ли вы приём дистанционно?
      - Можно ли получить консультацию по телефону?
      - Как проходит онлайн-приём?
    indirect:
      - с врачом по зуму поговорить можно
      - живу далеко, юрист может просто созвониться со мной
      - телемедицина у вас есть
      - ветеринар посмотрит кота через камеру
      - хочу к психологу, не вставая с дивана
      - повторно обязательно являться лично
      - уехала за границу, но хочу продолжать со своим терапевтом
      - дерматолог оценит сыпь по вотсапу
      - нужно мнение специалиста, а ехать к вам не могу
      - с диетологом удалённо пообщаться реально
      - доктор может разобрать мой случай в переписке

hygiene-and-sterilisation:
  en:
    direct:
      - How do you sterilise your instruments?
      - What are your hygiene standards?
      - Do you use disposable tools?
      - Is the equipment disinfected between clients?
      - How do you prevent infections?
    indirect:
      - I'm scared of catching hepatitis from a manicure
      - are the needles new for each person
      - do you have an autoclave
      - will you open the pouch in front of me
      - has that file been used on someone else
      - picked up a fungus at another salon so I'm wary
      - do the staff wear gloves and masks
      - are the sheets changed after everybody
      - how clean are the clippers
      - is the razor blade fresh every time
      - do you double dip the wax stick
  ru:
    direct:
      - Как вы стерилизуете инструменты?
      - Соблюдаете ли вы санитарные нормы?
      - Используете ли одноразовые инструменты?
      - Как проходит дезинфекция?
      - Как вы защищаете клиентов от инфекций?
    indirect:
      - боюсь подцепить гепатит на маникюре
      - иглы каждому новые
      - сухожар или автоклав у вас есть
      - крафт-пакет при мне вскроете
      - этой пилкой до меня никого не пилили
      - в другом салоне занесли грибок, теперь опасаюсь
      - мастера в перчатках и масках работают
      - простыни после каждого меняете
      - чем машинки и ножницы обрабатываете
      - лезвие свежее ставите
      - никакую заразу мне не занесут

own-materials:
  en:
    direct:
      - Can I bring my own materials?
      - Do you work with customer-supplied parts?
      - Are materials included in the service?
      - Do I need to provide supplies?
      - Who buys the parts and materials?
    indirect:
      - already bought the brake pads, will you fit them
      - do the cleaners come with a vacuum and detergents
      - I have a hair dye I like, could you use that
      - ordered a screen online and just need it installed
      - should I get the paint or will your crew
      - can I pay for labour only
      - does the plumber turn up with the pipes
      - I've got fabric, can you sew from it
      - must I have a mop and bucket ready
      - okay if I show up with a can of my usual oil
      - do you source everything or send me a shopping list
  ru:
    direct:
      - Можно ли прийти со своими материалами?
      - Работаете ли вы с запчастями клиента?
      - Входят ли материалы в услугу?
      - Нужно ли самому покупать расходники?
      - Кто закупает материалы и запчасти?
    indirect:
      - колодки уже купил, поставите
      - клинеры приезжают с пылесосом и химией
      - у меня есть любимая краска, покрасите ею
      - заказал дисплей на али, надо только установить
      - обои и клей с меня или с бригады
      - можно заплатить только за работу, детали мои
      - сантехник трубы сам привезёт
      - есть отрез ткани, сошьёте из него
      - швабру и тряпки вам выдавать
      - масло привезу в канистре, зальёте
      - из давальческого сырья делаете
measuring-visit:
  en:
    direct:
      - Do you offer a measuring service?
      - How do I book a site survey?
      - Can someone come and take measurements?
      - Is the measuring visit free?
      - How do I measure up?
    indirect:
      - afraid I'll get the numbers wrong with a tape
      - can your person look at the room first
      - my walls are crooked, someone should check
      - who works out the exact size on site
      - I don't own a laser level
      - send a surveyor round please
      - want a pro to size up the opening
      - what if it doesn't fit because I measured badly
      - need the space checked before ordering
  ru:
    direct:
      - Есть ли услуга замера?
      - Как вызвать замерщика?
      - Может ли специалист приехать и снять размеры?
      - Замер бесплатный?
      - Как правильно сделать замеры?
    indirect:
      - боюсь сам с рулеткой ошибиться
      - ваш человек может сначала посмотреть комнату
      - стены кривые, надо бы проверить
      - кто на месте посчитает сантиметры
      - пришлите кого-нибудь обмерить помещение
      - пусть профессионал промерит проём
      - вдруг не встанет из-за моих цифр
      - перед заказом нужно обмерить нишу
      - сам не соображу, какая нужна длина
rental:
  en:
    direct:
      - Can I rent equipment?
      - Do you offer rentals?
      - Can I hire instead of buying?
      - What can I hire from you?
      - How much is equipment hire?
    indirect:
      - only need it for the weekend
      - could I borrow one for a day
      - no point owning it for a single use
      - do you lend them out
      - what's the hourly rate to take one
      - I haven't got my own gear
      - can I take it for a week and bring it back
      - short-term loan of the kit
      - daily rate for a loaner
  ru:
    direct:
      - Есть ли у вас прокат?
      - Можно ли взять оборудование в аренду?
      - Можно ли арендовать, а не покупать?
      - Что можно взять напрокат?
      - Сколько стоит аренда инвентаря?
    indirect:
      - мне только на выходные нужно
      - одолжите на денёк
      - ради одного раза покупать глупо
      - во временное пользование даёте
      - почём час, если взять у вас
      - своего снаряжения нет
      - взять на неделю и привезти обратно
      - посуточно выдаёте
      - попользоваться и отдать
contract:
  en:
    direct:
      - Do you sign a contract?
      - Do you work under a written agreement?
      - Where can I read the terms and conditions?
      - Can I see a sample contract?
      - How is the contract signed?
    indirect:
      - will we have anything on paper
      - I want it all in writing
      - my lawyer would like to read the small print
      - is it just on a handshake
      - do I have to come in to put my signature
      - is an e-signature fine
      - what am I legally agreeing to
      - send me the paperwork template
      - what protects me if you don't deliver
  ru:
    direct:
      - Заключаете ли вы договор?
      - Работаете ли вы по договору?
      - Где прочитать оферту?
      - Можно ли посмотреть образец договора?
      - Как подписать договор?
    indirect:
      - на бумаге что-нибудь оформим
      - хочу всё письменно зафиксировать
      - мой юрист хочет изучить условия
      - или всё на честном слове
      - ради подписи надо приезжать
      - электронная подпись подойдёт
      - под чем я юридически подписываюсь
      - пришлите шаблон соглашения
      - чем закреплены ваши обязательства
waiting-area:
  en:
    direct:
      - Is there a waiting area?
      - Can I wait on site?
      - Do you have a customer lounge?
      - Where can I wait?
      - Is there a waiting room?
    indirect:
      - anywhere to sit while you do it
      - I've two hours to kill until it's done
      - do I have to stand outside meanwhile
      - can I work on my laptop till it's ready
      - where does my husband go while I'm in
      - is there a sofa and a coffee for those hanging about
      - can parents stay somewhere during the session
      - I'll be early, can I sit inside
      - somewhere warm to pass the time
  ru:
    direct:
      - Есть ли зона ожидания?
      - Можно ли подождать у вас?
      - Есть ли комната отдыха для клиентов?
      - Где можно подождать?
      - Есть ли зал ожидания?
    indirect:
      - есть где посидеть, пока делаете
      - куда деться на два часа до готовности
      - мне всё это время на улице стоять
      - можно у вас с ноутбуком побыть, пока не закончите
      - где будет муж, пока я на приёме
      - диванчик и кофе найдутся
      - родителям есть где побыть во время занятия
      - приеду раньше, внутри посижу
      - где скоротать время в тепле
being-present:
  en:
    direct:
      - Can I be present during the work?
      - Can I watch while it is done?
      - Can I stay in the room during the procedure?
      - Can someone accompany me to the appointment?
      - Can parents sit in?
    indirect:
      - I'd like to see with my own eyes what you do
      - can I stand next to the technician
      - don't want to leave him alone in there
      - may my partner come in with me
      - am I allowed into the work area
      - can I hold her hand throughout
      - do I have to step out
      - I want to keep an eye on the process
      - will you let me observe
  ru:
    direct:
      - Можно ли присутствовать при работе?
      - Можно ли наблюдать за процессом?
      - Можно ли находиться рядом во время процедуры?
      - Можно ли прийти с сопровождающим?
      - Могут ли родители присутствовать?
    indirect:
      - хочу своими глазами видеть, что вы делаете
      - постою рядом с мастером, не против
      - не хочу оставлять его там одного
      - мужа со мной в кабинет пустят
      - в рабочую зону заходить разрешают
      - можно я буду держать её за руку
      - мне обязательно выходить
      - хочу всё проконтролировать лично
      - посмотреть со стороны дадите
work-guarantee:
  en:
    direct:
      - Do you guarantee your work?
      - Is there a guarantee on the service?
      - How long is the workmanship guaranteed?
      - What if I am not happy with the result?
      - Will you redo the work for free?
    indirect:
      - what if the same fault comes back next week
      - if it turns out badly who pays
      - do you stand behind the job
      - it fell off after two days, will you put it right
      - do I pay again if the fix doesn't hold
      - you did it last month and it's gone again
      - are botched jobs corrected at no charge
      - how long are you liable for what you did
      - the result isn't what we agreed
  ru:
    direct:
      - Даёте ли вы гарантию на выполненные работы?
      - Есть ли гарантия на услуги?
      - Какой срок гарантии на ремонт?
      - Что делать, если результат не устроил?
      - Переделаете ли вы бесплатно?
    indirect:
      - а если через неделю опять то же самое
      - выйдет плохо, за чей счёт исправлять
      - вы отвечаете за то, что сделали
      - через два дня отвалилось, поправите
      - снова платить, если починка не поможет
      - месяц назад делали, и опять сломалось
      - свои косяки устраняете даром
      - сколько вы несёте ответственность за сделанное
      - получилось не то, о чём договаривались
medical-certificate:
  en:
    direct:
      - Do I need a medical certificate?
      - Is a doctor's note required?
      - Do I need a health check first?
      - Do I need medical clearance to attend?
      - Which health forms are required?
    indirect:
      - must my GP sign me off as fit
      - will you let me in without a physical
      - any tests to do before I start
      - is a note from the paediatrician needed
      - do you ask for proof of jabs
      - I haven't seen a doctor in years, is that a problem
      - how recent must the check-up be
      - do I have to prove I'm healthy
      - can your medic clear me on the spot
  ru:
    direct:
      - Нужна ли медицинская справка?
      - Требуется ли справка от врача?
      - Нужно ли проходить медосмотр?
      - Нужен ли допуск врача?
      - Какие справки нужны для посещения?
    indirect:
      - терапевт должен подписать, что я здоров
      - без бумажки из поликлиники пустите
      - анализы перед началом сдавать надо
      - от педиатра что-то приносить
      - прививки спрашиваете
      - сто лет не был у доктора, это помеха
      - какой давности заключение подойдёт
      - надо доказывать, что ничем не болею
      - ваш медик на месте осмотрит
minimum-age:
  en:
    direct:
      - What is the minimum age?
      - From what age do you accept children?
      - Can teenagers attend?
      - Is there an age limit for joining?
      - Do minors need parental consent?
    indirect:
      - my son is fourteen, will you take him
      - she's only five, too early
      - I'm not eighteen yet
      - can a schoolkid come on his own
      - does mum have to sign something
      - am I too old at sixty
      - how old do you have to be
      - do you take little ones
      - is it adults only
  ru:
    direct:
      - С какого возраста можно заниматься?
      - Со скольки лет вы принимаете детей?
      - Можно ли подросткам?
      - Есть ли возрастные ограничения для записи?
      - Нужно ли согласие родителей несовершеннолетним?
    indirect:
      - сыну четырнадцать, возьмёте
      - ей всего пять, не рано
      - мне ещё нет восемнадцати
      - школьник сам может ходить
      - мама должна что-то подписать
      - в шестьдесят уже поздно
      - сколько должно быть лет
      - малышей берёте
      - у вас только для взрослых
