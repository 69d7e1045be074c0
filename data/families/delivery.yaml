delivery-cost:
  en:
    direct:
      - How much does delivery cost?
      - What are your shipping rates?
      - How is the delivery fee calculated?
      - What do you charge for shipping?
      - Delivery prices
    indirect:
      - what's the postage on this
      - how much extra to have it brought to me
      - what will the courier set me back
      - does a heavier box cost more to send
      - what gets added on top for getting it here
      - p&p is how much
      - is it a flat rate or by distance
      - what do I pay the driver for the trip
      - need the total including freight
      - why is there a carriage charge in my basket
      - is it pricey to get it sent out of town
  ru:
    direct:
      - Сколько стоит доставка?
      - Какая стоимость доставки?
      - Как рассчитывается цена доставки?
      - Тарифы на доставку
      - Доставка платная?
    indirect:
      - почём привезти до дома
      - сколько сверху за курьера
      - во что обойдётся пересылка
      - за город везти сильно дороже
      - почтовые расходы какие выйдут
      - от веса сумма за перевозку зависит
      - сколько берёте за километр от МКАД
      - откуда в корзине лишние триста рублей за привоз
      - посчитайте отправку до Самары
      - за дорогу много накинете
      - дорого ли выйдет прислать на дом
free-delivery:
  en:
    direct:
      - Do you offer free delivery?
      - How do I get free shipping?
      - What is the free delivery threshold?
      - Is shipping free over a certain amount?
      - When is delivery free?
    indirect:
      - how much more do I add so postage drops off
      - any way to dodge the courier fee
      - will you waive carriage on a big basket
      - I'm spending 200, surely you'll bring it for nothing
      - is postage ever on the house
      - what total makes the shipping line go to zero
      - hate paying for postage, any way round it
      - do you cover the freight on larger purchases
      - can you throw in the drop-off at no charge
      - does my cart qualify for no-cost postage
      - if I take two will you send them at your expense
  ru:
    direct:
      - Есть ли бесплатная доставка?
      - От какой суммы доставка бесплатная?
      - Как получить бесплатную доставку?
      - Когда доставка бесплатна?
      - Условия бесплатной доставки
    indirect:
      - на сколько добрать, чтобы не платить за курьера
      - беру на десять тысяч, привезёте за свой счёт
      - можно как-то без платы за пересылку
      - при большом чеке везёте даром
      - с какого порога привоз в подарок
      - жалко денег на курьера, как обойтись нулём
      - если возьму два, отправка за вами
      - моя корзина уже тянет на халявную доставку
      - перевозку когда-нибудь берёте на себя
      - что сделать, чтобы строка за привоз обнулилась
      - постоянным клиентам возите за так
delivery-time:
  en:
    direct:
      - How long does delivery take?
      - What are your delivery times?
      - When will my order arrive?
      - How many days does shipping take?
      - Estimated delivery time
    indirect:
      - if I buy today when will I have it
      - will it get here before Friday
      - are we talking days or weeks
      - need it for a birthday on the 12th, doable
      - what's the usual wait for a parcel
      - how soon could it be at my door
      - rough ETA to Chicago?
      - I go away in a week, will it make it
      - how long is it normally in transit
      - is the post from you slow
      - what's the turnaround from checkout to doorstep
      - how many days till it's here
  ru:
    direct:
      - Сколько времени занимает доставка?
      - Какие сроки доставки?
      - Когда придёт заказ?
      - Сколько дней идёт посылка?
      - Как быстро вы доставляете?
      - Сколько идёт доставка?
    indirect:
      - если оформлю сегодня, когда будет у меня
      - до пятницы успеет доехать
      - долго ждать обычно
      - до Новосибирска сколько едет
      - нужно к юбилею через неделю, успеваем
      - речь о днях или о неделях
      - скоро улетаю, получу до отъезда
      - через сколько привезёте примерно
      - сколько в среднем посылка в пути
      - к какому числу рассчитывать на получение
      - в регионы долго добирается
      - долго везёте
      - через сколько дней будет у меня
      - закажу сегодня, к выходным приедет
      - когда ждать привоза
delivery-area:
  en:
    direct:
      - Where do you deliver?
      - Do you deliver to my area?
      - What is your delivery zone?
      - Do you ship nationwide?
      - Which cities do you deliver to?
    indirect:
      - I live out in the sticks, can you reach me
      - is my postcode covered
      - do your drivers go beyond the ring road
      - we're in a small village, will you come
      - how far out do you go
      - can you bring it to the suburbs
      - I'm at the other end of the country, is that a problem
      - are the Highlands and islands included
      - checkout says my town isn't served
      - is it local only
      - I'm 30 miles from you, within range?
      - I'm out in the sticks, do you come this far
  ru:
    direct:
      - Куда вы доставляете?
      - Есть ли доставка в мой город?
      - Какая у вас зона доставки?
      - Доставляете ли вы по всей стране?
      - Есть ли доставка в регионы?
    indirect:
      - живу в деревне, к нам доедете
      - за МКАД возите
      - на дачу в СНТ привезёте
      - а в область выезжаете
      - я с Камчатки, отправите сюда
      - наш район обслуживаете
      - моего посёлка нет в списке при оформлении
      - вы только по городу или дальше тоже
      - в каком радиусе катаются ваши курьеры
      - до нашей глуши что-нибудь ходит
      - мы в сорока километрах от вас, попадаем
      - я в области живу, к нам возите
      - до нашего посёлка доедете
international-shipping:
  en:
    direct:
      - Do you ship internationally?
      - Do you deliver abroad?
      - Which countries do you ship to?
      - Can I order from another country?
      - International delivery
    indirect:
      - I'm in Canada, can I still get one
      - will you post overseas
      - do parcels go outside the EU
      - any chance of sending to Australia
      - I'm an expat and miss your stuff, can it reach me
      - my country isn't in the dropdown
      - is it domestic only or worldwide
      - can it cross the border to Mexico
      - living in Dubai now, can you mail it here
      - do you accept foreign addresses
      - would you send a box across the pond
  ru:
    direct:
      - Есть ли доставка за границу?
      - Доставляете ли вы в другие страны?
      - В какие страны вы отправляете?
      - Международная доставка
      - Можно заказать из-за рубежа?
    indirect:
      - я в Казахстане, пришлёте
      - в Беларусь отправка есть
      - переехал в Германию, сюда дойдёт
      - по СНГ возите
      - вы только по России или по миру тоже
      - моей страны нет в списке
      - в Европу посылки шлёте
      - можно указать иностранный адрес
      - дочь живёт в Израиле, туда получится выслать
      - за бугор отправляете
      - сейчас в Ереване, реально ваше получить
customs-duties:
  en:
    direct:
      - Will I have to pay customs duties?
      - Are import taxes included?
      - Who pays customs fees?
      - Do I need to clear customs?
      - Customs and import charges
    indirect:
      - will I get stung at the border
      - the carrier wants a clearance fee before releasing it
      - any tariffs when it enters my country
      - do you ship DDP
      - can you declare a lower value on the form
      - got a bill from border control for my parcel
      - is there a surprise levy on things from abroad
      - what's the duty-free limit
      - who handles the import paperwork
      - since Brexit do I owe anything on arrival
      - a broker is asking me for money to let it in
  ru:
    direct:
      - Нужно ли платить таможенную пошлину?
      - Кто оплачивает таможенные сборы?
      - Включены ли пошлины в цену?
      - Нужно ли растаможивать посылку?
      - Таможенное оформление
    indirect:
      - на границе с меня что-нибудь возьмут
      - растаможка на мне или на вас
      - какой беспошлинный лимит
      - брокер требует доплату за ввоз
      - если дороже двухсот евро, сколько отдам государству
      - декларацию кто заполняет
      - пришло уведомление от таможни с суммой
      - ввозной налог сверху будет
      - можете занизить стоимость в декларации
      - для ввоза просят паспорт и ИНН, это нормально
      - не хочу сюрпризов с импортными платежами
order-tracking:
  en:
    direct:
      - How can I track my order?
      - Where is my parcel?
      - Where do I get a tracking number?
      - Can I follow my delivery online?
      - Order tracking
      - Where is my order?
      - What is the status of my order?
    indirect:
      - where's my stuff right now
      - can I see the van on a map
      - got a link to watch its progress
      - which city has the box reached
      - I have a long code from you, where do I enter it
      - how far along is my package
      - want to keep an eye on it while it travels
      - is the driver close yet
      - can you look up its current location
      - need the waybill number
      - any way to see each stop it makes
      - has it got anywhere near me yet
      - any news on my parcel
  ru:
    direct:
      - Как отследить заказ?
      - Где моя посылка?
      - Где взять трек-номер?
      - Как узнать, где сейчас заказ?
      - Отслеживание доставки
      - Где мой заказ?
      - Как узнать статус заказа?
    indirect:
      - где там едет моя коробка
      - курьера на карте видно
      - скиньте трек, пожалуйста
      - до какого города уже добралось
      - прислали длинный код, куда его вбивать
      - хочу следить за перемещением
      - дайте номер накладной
      - можно пробить, где сейчас груз
      - есть ссылка посмотреть путь отправления
      - далеко ещё машина с моими вещами
      - как глянуть, прошла ли сортировку
      - где сейчас едет моя покупка
      - что там с моей посылкой
      - оплатил и не знаю, на каком всё этапе
late-delivery:
  en:
    direct:
      - What should I do if my order is late?
      - My order hasn't arrived
      - Why is my delivery delayed?
      - My parcel is overdue
      - What if my parcel is lost in transit?
    indirect:
      - it was due Tuesday and still nothing
      - three weeks and counting, no package
      - waited in all day and nobody came
      - it's been stuck at the depot for ten days
      - you promised two days, it's been six
      - the date keeps getting pushed back
      - I think the post has lost it
      - the driver should've been here hours ago
      - no movement on the scan since last week
      - starting to think it's never coming
      - sick of waiting, this is way past the estimate
  ru:
    direct:
      - Что делать, если заказ задерживается?
      - Заказ не пришёл вовремя
      - Почему задерживается доставка?
      - Курьер опаздывает
      - Что делать, если посылка потерялась в пути?
    indirect:
      - обещали во вторник, уже пятница
      - весь день просидел дома, никто не приехал
      - застряло на сортировке вторую неделю
      - все сроки вышли, а ничего нет
      - дату переносят в третий раз
      - месяц жду, сколько можно
      - похоже, почта её посеяла
      - интервал закончился час назад, и где
      - трек десять дней не двигается
      - должны были привезти ещё вчера
      - кормите завтраками, а коробки всё нет
marked-delivered-not-received:
  en:
    direct:
      - My order shows as delivered but I haven't received it
      - What if tracking says delivered but there is no parcel?
      - My parcel was delivered to the wrong address
      - What if my package was stolen after delivery?
      - Order marked as received by mistake
    indirect:
      - app says it's here but my porch is empty
      - the proof photo isn't my front door
      - someone signed for it and it wasn't me
      - supposedly handed to resident, I was at work
      - checked the mailbox and neighbours, nothing, yet it says complete
      - I think porch pirates got it
      - driver claims he dropped it off, he didn't
      - got a thanks-for-receiving text with nothing in hand
      - left in a safe place apparently, can't find it anywhere
      - you closed it as fulfilled and I have no box
      - my doorbell cam shows no one came at the stated drop time
  ru:
    direct:
      - Заказ отмечен доставленным, но я его не получил
      - В статусе «вручено», а посылки нет
      - Заказ доставили не по тому адресу
      - Что делать, если посылку получил кто-то чужой?
      - Заказ ошибочно числится полученным
    indirect:
      - пишет выдано, а я ничего не забирал
      - за меня кто-то расписался
      - на фото курьера чужая дверь
      - якобы оставили у порога, там пусто
      - просят оценить покупку, которую я в глаза не видела
      - водитель отчитался, что отдал, но это неправда
      - похоже, пакет утащили из подъезда
      - в приложении завершён, а на руках ничего
      - отдали какому-то соседу, не знаю какому
      - ячейка открылась пустая, а статус получено
      - по базе мне всё вручили, хотя я был в отъезде
express-delivery:
  en:
    direct:
      - Do you offer express delivery?
      - Is same-day delivery available?
      - Can I get next-day delivery?
      - Can I get my order urgently?
      - Is there a faster shipping option?
    indirect:
      - I need it in two hours
      - happy to pay more to speed it up
      - can you overnight it
      - it's an emergency, has to be tonight
      - any rush option
      - could you stick it in a taxi right now
      - standard is too slow for me
      - forgot our anniversary, need it here ASAP
      - can mine jump the queue for a fee
      - what's the quickest you can get it to me
      - is there a priority service
  ru:
    direct:
      - Есть ли срочная доставка?
      - Можно доставить день в день?
      - Есть ли экспресс-доставка?
      - Можно получить заказ сегодня?
      - Как ускорить доставку?
    indirect:
      - надо через два часа, горит
      - доплачу, только привезите побыстрее
      - можете закинуть в такси прямо сейчас
      - кровь из носу нужно к вечеру
      - обычная слишком долгая, есть что пошустрее
      - забыл про годовщину, выручайте, надо немедленно
      - нужно было ещё вчера, как быстрее всего
      - вне очереди отправите за деньги
      - авиа можно, чтобы завтра было
      - пришлите гонца в течение часа
      - ждать не могу вообще, есть молниеносный вариант
delivery-slot:
  en:
    direct:
      - Can I choose a delivery date and time?
      - What delivery slots are available?
      - Can I reschedule my delivery?
      - Do you deliver in the evening or at weekends?
      - Can you deliver at a specific time?
    indirect:
      - I'm only home after six
      - could the driver come Saturday instead
      - it has to arrive at noon sharp
      - don't want to sit in all day, can you narrow the window
      - tomorrow no longer suits, bring it Thursday
      - please hold off until I'm back from holiday
      - mornings work best for the drop-off
      - can I say when the van comes
      - not during the baby's nap, between one and three
      - buying now but want it brought on the 20th
      - how late do your couriers run
  ru:
    direct:
      - Можно ли выбрать дату и время доставки?
      - Какие есть интервалы доставки?
      - Как перенести доставку на другой день?
      - Доставляете ли вы вечером и в выходные?
      - Можно доставить к определённому времени?
    indirect:
      - дома бываю только после семи
      - пусть курьер приедет в субботу
      - нужно ровно к полудню
      - не могу караулить весь день, сузьте окно
      - завтра неудобно, давайте привоз в четверг
      - везите, когда вернусь из отпуска
      - мне бы с утра, до работы
      - с часу до трёх ребёнок спит, в это время не надо
      - куплю сейчас, а привезти двадцатого
      - до которого часа ездят курьеры
      - можно самому назначить, когда встречать машину
change-delivery-address:
  en:
    direct:
      - How do I change my delivery address?
      - Can I change the shipping address after ordering?
      - I entered the wrong address
      - Can you redirect my parcel?
      - Can I switch to a different pickup point?
    indirect:
      - it's heading to my old flat
      - typo in the house number, help
      - send it to my office instead
      - forgot to put the apartment number
      - I've moved since I bought it
      - autofill put in my ex's place
      - can the driver bring it somewhere else
      - just noticed the zip code is off
      - I'll be at my parents', reroute it there
      - picked a locker on the wrong side of town
      - the street on my confirmation is not where I live
  ru:
    direct:
      - Как изменить адрес доставки?
      - Можно поменять адрес после оформления заказа?
      - Я указал неправильный адрес
      - Можно переадресовать посылку?
      - Как сменить пункт выдачи?
    indirect:
      - едет на старую квартиру
      - ошиблась в номере дома
      - привезите лучше на работу
      - забыл дописать корпус и подъезд
      - я переехал, пока заказ шёл
      - автоматом подставился не тот город
      - пусть курьер завезёт в другое место
      - индекс вбил с опечаткой
      - буду у родителей, перенаправьте туда
      - случайно выбрала ПВЗ на другом конце города
      - улицу перепутал, когда оформлял
self-pickup:
  en:
    direct:
      - Can I collect my order myself?
      - Do you offer click and collect?
      - Is in-store pickup available?
      - Where can I pick up my order?
      - Do you deliver to pickup points or lockers?
    indirect:
      - I live round the corner, can I just grab it
      - no need for a courier, I'll come by
      - could I fetch it from your warehouse
      - I'd rather swing past than wait for a van
      - do you do curbside
      - can it go to one of those parcel machines
      - I've got a trailer, I'll haul it myself
      - buy online and get it at the counter?
      - I pass you on my commute, skip the posting
      - never home, can it go to a local shop for me
      - save the postage, I'll drive over for it
      - I'll come and get it myself
  ru:
    direct:
      - Есть ли самовывоз?
      - Можно забрать заказ самому?
      - Где находятся пункты выдачи?
      - Откуда можно забрать заказ?
      - Есть ли доставка в постамат?
    indirect:
      - живу рядом, давайте сам заскочу
      - курьер не нужен, подъеду
      - со склада своим ходом можно вывезти
      - какой ПВЗ ко мне ближе
      - у меня прицеп, увезу сама
      - оформлю на сайте, а получу в магазине, так можно
      - мне по пути, захвачу после работы
      - дома не бываю, удобнее из ячейки взять
      - не хочу ждать машину, проще прийти за покупкой
      - куда подойти за своей коробкой
      - можно из рук в руки у вас в офисе
      - заберу сам, так можно
      - подъеду на своей машине и увезу
      - курьер не нужен, сам заеду
pickup-storage-period:
  en:
    direct:
      - How long will my order be kept at the pickup point?
      - How many days do I have to collect my order?
      - Can I extend the storage period?
      - What happens if I don't collect my order in time?
      - Order storage period
    indirect:
      - it's arrived but I'm away till next week
      - will the locker send it back if I'm slow
      - when's the last day to fetch it
      - I'm ill and can't get to the counter yet
      - can the box sit there a few more days
      - got the ready text, how much time have I got
      - missed the collection deadline, now what
      - will it still be waiting on Monday
      - please don't return it, I'll come Saturday
      - how long before the post office gives up on me
      - do I have to rush over now that it's in
  ru:
    direct:
      - Сколько хранится заказ в пункте выдачи?
      - Какой срок хранения заказа?
      - Можно продлить срок хранения?
      - Что будет, если не забрать заказ вовремя?
      - Сколько дней есть, чтобы забрать посылку?
    indirect:
      - уже пришло, а я в командировке до среды
      - из постамата обратно не уедет
      - до какого числа надо успеть за коробкой
      - заболел, дойти до ПВЗ пока не могу
      - пусть полежит там ещё пару дней
      - пришла смс о прибытии, сколько у меня времени
      - не успела получить, срок вчера вышел
      - до понедельника на почте дождётся
      - не отсылайте назад, приду в субботу
      - обязательно бежать сегодня, раз привезли в пункт
      - через сколько невостребованное возвращают отправителю
missed-delivery:
  en:
    direct:
      - What happens if I'm not home for the delivery?
      - I missed the courier, what now?
      - Will you attempt delivery again?
      - Do I need to be home to receive my order?
      - How do I arrange a redelivery?
    indirect:
      - found a sorry-we-missed-you card
      - I was in the shower when the driver rang
      - what if nobody answers the door
      - popped out for ten minutes and the van came
      - will he come back tomorrow
      - didn't hear the buzzer and he left
      - house might be empty when it turns up
      - says attempted, recipient unavailable
      - my phone was on silent and the courier gave up
      - can they leave it on the porch if I'm out
      - stuck in traffic, won't be there to meet the driver
  ru:
    direct:
      - Что будет, если меня не окажется дома при доставке?
      - Я пропустил курьера, что делать?
      - Будет ли повторная доставка?
      - Обязательно ли быть дома при доставке?
      - Курьер меня не застал
    indirect:
      - не услышала домофон, и он уехал
      - вышел в магазин, а тут как раз привезли
      - а если никто не откроет
      - телефон сел, водитель не дозвонился
      - мы с курьером разминулись
      - второй раз приедете или всё
      - пишет неудачная попытка вручения
      - проспал звонок в дверь, где теперь мой пакет
      - стою в пробке, встретить машину не успеваю
      - если квартира пустая, оставите под дверью
      - меня вызвали на работу, принять будет некому
collection-by-another-person:
  en:
    direct:
      - Can someone else collect my order?
      - Can another person receive my parcel?
      - What do I need to show to collect my order?
      - Do I need ID to receive my order?
      - Can I authorise someone to pick it up?
    indirect:
      - my husband will go instead of me
      - it's in my name but my flatmate will sign
      - can I forward the code to a friend to fetch it
      - will they hand it to my son
      - does it have to be me in person
      - sending my assistant over for the box
      - should I bring my passport to the counter
      - does my neighbour need a note from me to get it
      - I'm in hospital, my sister would fetch it
      - is the order number enough for them to release it
      - can I send a cab driver to get it on my behalf
  ru:
    direct:
      - Может ли заказ забрать другой человек?
      - Может ли посылку получить кто-то за меня?
      - Какие документы нужны для получения заказа?
      - Нужен ли паспорт при получении?
      - Нужна ли доверенность на получение?
    indirect:
      - вместо меня придёт муж
      - оформлено на меня, а распишется мама
      - перешлю штрихкод подруге, ей выдадут
      - сыну отдадите, если он назовёт номер
      - обязательно являться лично за посылкой
      - пришлю за коробкой своего водителя
      - что предъявить на выдаче
      - по правам выдадут или только по паспорту
      - лежу в больнице, сестра сходит за меня
      - коллега примет, ничего страшного
      - фамилия в заказе моя, а заберёт брат
delivery-carriers:
  en:
    direct:
      - Which delivery services do you use?
      - What shipping methods are available?
      - Which courier will deliver my order?
      - Can I choose the carrier?
      - Delivery options
    indirect:
      - does it come by DHL or regular mail
      - who actually brings the box
      - please, anyone but Evri
      - are they your own drivers or a third party
      - could you send it FedEx
      - I've had bad luck with UPS, any alternative
      - what firm do you post with
      - can you use my own freight account
      - will it be the postman or a van company
      - what are the ways of getting it sent
      - which logistics outfit handles your parcels
  ru:
    direct:
      - Какими службами вы доставляете?
      - Какие есть способы доставки?
      - Какой транспортной компанией отправляете?
      - Можно выбрать службу доставки?
      - Варианты доставки
    indirect:
      - СДЭКом отправите или нет
      - только не Почтой России, пожалуйста
      - кто именно повезёт
      - курьеры свои или наёмные
      - через Деловые Линии можно
      - с какими ТК работаете
      - мне удобнее Боксберри, есть такое
      - чем обычно шлёте
      - можно моим перевозчиком
      - через кого идут ваши посылки
      - яндексом или почтой высылаете
carry-upstairs:
  en:
    direct:
      - Will you carry the order up to my floor?
      - Do you deliver to the door or only to the kerb?
      - Is carrying into the home included?
      - How much is it to bring it upstairs?
      - Do you help with unloading?
    indirect:
      - fifth floor and no lift, is that a problem
      - I can't shift a sofa on my own
      - will the guys bring it into the bedroom
      - does it just get dumped on the pavement
      - it weighs 80 kilos, who gets it inside
      - do I need to hire movers for the stairs
      - we're in a walk-up
      - bad back, need it placed in the kitchen
      - is it a two-man crew that takes it indoors
      - who takes it off the truck
      - it won't fit in our elevator, will they lug it up
  ru:
    direct:
      - Есть ли подъём на этаж?
      - Сколько стоит подъём без лифта?
      - Доставка до квартиры или до подъезда?
      - Занесут ли заказ в квартиру?
      - Входит ли разгрузка в доставку?
    indirect:
      - пятый этаж, хрущёвка, затащите
      - я одна диван не дотащу
      - грузчики будут или самому искать
      - у подъезда бросите или в дом внесёте
      - там восемьдесят кило, кто это понесёт
      - в лифт не влезет, по лестнице поднимете
      - спина больная, поставьте сразу на кухню
      - из машины кто выгружать будет
      - мне спускаться к водителю или он поднимется
      - грузового лифта нет, доплата большая
      - надо звать соседей, чтобы занести
inspect-on-delivery:
  en:
    direct:
      - Can I check the order before accepting it?
      - Can I try items on at delivery?
      - Can I open the parcel in front of the courier?
      - Can I accept only part of the order?
      - Do you offer try before you buy?
    indirect:
      - will the driver wait while I look inside
      - bring two sizes and I'll keep the one that fits
      - don't want to sign for a sealed box
      - may I plug it in before the courier leaves
      - is there a fitting room at the collection point
      - can I turn it down at the door if I don't like it
      - I'd like to unwrap it before handing over money
      - how many minutes do I get to examine things
      - could I hand the rejects straight back to the driver
      - not buying a pig in a poke, can I peek first
      - am I allowed to test it on the doorstep
  ru:
    direct:
      - Можно ли проверить заказ при получении?
      - Есть ли доставка с примеркой?
      - Можно вскрыть посылку при курьере?
      - Возможен ли частичный выкуп?
      - Можно осмотреть товар до оплаты?
    indirect:
      - курьер подождёт, пока я померяю
      - привезите два размера, один оставлю
      - не хочу расписываться за закрытую коробку
      - дадут включить и убедиться, что работает
      - в пункте выдачи примерочная есть
      - если не понравится, можно сразу отдать водителю
      - кота в мешке брать не хочу, заглянуть дадите
      - сколько минут даётся на осмотр
      - закажу пять, а возьму что подойдёт
      - распаковать на месте разрешается
      - можно пощупать прямо у двери и потом решить
old-item-removal:
  en:
    direct:
      - Do you take away the old one?
      - Do you offer disposal or recycling?
      - Can you remove my old appliance?
      - Do you take the packaging away?
      - How do I dispose of my old item?
    indirect:
      - what do I do with the one I'm replacing
      - will the driver haul off the junk
      - no room for both, can the previous one go on the van
      - I can't get it to the tip myself
      - who gets rid of all the cardboard
      - can I drop off dead ones with you
      - don't want it ending up in landfill
      - will they carry the worn-out one downstairs
      - need the broken one gone first
  ru:
    direct:
      - Вывозите ли вы старые вещи?
      - Есть ли утилизация?
      - Можно ли заказать вывоз старой техники?
      - Забираете ли вы упаковку и мусор?
      - Куда сдать на переработку?
    indirect:
      - а прежний мне куда девать
      - грузчики хлам с собой заберут
      - два не поместятся, отслуживший увезёте
      - самому до помойки не дотащить
      - кто выкинет весь этот картон
      - отработавшие вам можно принести
      - не хочу, чтобы это попало на свалку
      - рухлядь заодно вынесете
      - сначала надо избавиться от сломанного
