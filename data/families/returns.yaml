return-item:
  en:
    direct:
      - How do I return an item?
      - What is your return policy?
      - Can I return a product?
      - Can I get a refund if I don't like it?
      - Returns procedure
    indirect:
      - it's not for me, I want to send it back
      - looked better in the photos, will you take it back
      - bought it on impulse and regret it
      - my wife hates it, what are my options
      - got it home and changed my mind
      - I'd like my money back, the thing's unused
      - turns out we already have one
      - doesn't go with the room at all, don't want it
      - what if I get it and it isn't my thing
      - unwanted present, can you take it off my hands
      - it's boxed up again, where do I send it
      - I want to give this back
      - changed my mind about the purchase
  ru:
    direct:
      - Как вернуть товар?
      - Какие условия возврата?
      - Можно ли вернуть покупку?
      - Как оформить возврат?
      - Можно вернуть деньги, если товар не подошёл?
    indirect:
      - не моё, хочу сдать обратно
      - на фото было лучше, заберите назад
      - купила сгоряча и жалею
      - жене не понравилось, что теперь делать
      - принёс домой и понял, что не нужно
      - оказалось, у нас такой уже есть
      - в интерьер не вписалось, хочу деньги назад
      - а если получу и разочаруюсь
      - подарили ненужное, примете обратно
      - упаковал как было, куда нести
      - какое заявление писать, чтобы сдать вещь
      - хочу сдать покупку обратно
      - не подошло, заберёте назад
      - купил и передумал, примете
      - не понравилось, можно отдать вам обратно
return-period:
  en:
    direct:
      - How long do I have to return an item?
      - What is the return window?
      - Within how many days can I return?
      - Is there a deadline for returns?
      - Can I return after 30 days?
    indirect:
      - bought it three weeks ago, am I too late
      - it's sat in the cupboard since March, can it still go back
      - how much time do I get to make up my mind
      - does the clock start at purchase or arrival
      - it's a Christmas present, will January be ok to bring it back
      - when's my last day to send it back
      - I was travelling and missed the cutoff by two days
      - is it a fortnight or a month to change my mind
      - how long is the cooling-off period
      - can't get to you till next week, will you still take it back
      - has my chance to hand it back run out
  ru:
    direct:
      - В течение какого срока можно вернуть товар?
      - Сколько дней даётся на возврат?
      - Какой срок возврата товара?
      - Можно вернуть товар после 14 дней?
      - До какого числа можно сделать возврат?
    indirect:
      - купил три недели назад, уже поздно сдавать
      - с весны лежит в шкафу, ещё примете
      - сколько у меня времени передумать
      - отсчёт идёт с оплаты или с получения
      - беру подарок заранее, после праздников сдать успею
      - когда последний день принести обратно
      - был в отъезде и опоздал на два дня со сдачей
      - две недели на раздумья или месяц
      - доеду только в следующую среду, не поздно отдать назад
      - поезд ушёл или ещё могу сдать
      - день покупки в эти четырнадцать входит
return-shipping-cost:
  en:
    direct:
      - Who pays for return shipping?
      - Are returns free?
      - How much does it cost to return an item?
      - Do you provide a prepaid return label?
      - Is there a return fee?
    indirect:
      - will I be out of pocket sending it back
      - is the postage back on me or you
      - do you deduct anything for taking it back
      - I spent eight quid mailing it to you, do I get that
      - any restocking charge
      - do I have to buy my own stamps for the way back
      - it's heavy, posting it back will cost a fortune
      - will you cover the courier if it doesn't suit
      - why is my refund five dollars short for the label
      - does changing my mind cost me the freight
      - who foots the bill for the trip back
  ru:
    direct:
      - Кто оплачивает обратную доставку?
      - Возврат бесплатный?
      - Сколько стоит вернуть товар?
      - За чей счёт пересылка при возврате?
      - Есть ли плата за возврат?
    indirect:
      - назад отправлять на свои деньги
      - дорога обратно на мне или на вас
      - что-нибудь удержите, если сдам
      - потратил четыреста рублей на отправку вам, компенсируете
      - за отказ от вещи деньги берёте
      - штука тяжёлая, отсылать назад разорюсь
      - можно выслать вам обратно с оплатой получателем
      - курьер, который заберёт неподошедшее, платный
      - почему вычли сотню за обратную логистику
      - не уйду ли в минус, если не подойдёт
      - почтовые расходы при сдаче возмещаете
non-returnable-items:
  en:
    direct:
      - Which items cannot be returned?
      - Are there any non-returnable products?
      - Can I return sale items?
      - What is excluded from returns?
      - Can I return personalised or hygiene products?
    indirect:
      - is underwear final sale
      - do earrings count as no-take-backs
      - it was on clearance, am I stuck with it
      - has my name engraved, will you still take it back
      - are there things you won't accept back
      - does the policy cover cosmetics too
      - can swimwear go back
      - what about sending back food or medicine
      - fabric was cut to length, any chance of handing it back
      - are downloads exempt from refunds
      - which categories are mine for good once bought
  ru:
    direct:
      - Какие товары не подлежат возврату?
      - Что нельзя вернуть?
      - Можно ли вернуть товар, купленный по акции?
      - Перечень невозвратных товаров
      - Можно вернуть товары личной гигиены?
    indirect:
      - нижнее бельё обратно принимаете
      - серьги сдать получится или это исключение
      - брал на распродаже, теперь не сдать
      - вещь с гравировкой назад возьмёте
      - есть категории, которые обратно не берёте
      - на косметику правило о сдаче распространяется
      - купальник относится к тому, что не сдаётся
      - лекарства и продукты правда назад нельзя
      - ткань отрезали по метражу, её примут
      - говорят, технически сложное не сдать
      - книги входят в список исключений
return-without-receipt:
  en:
    direct:
      - Can I return an item without a receipt?
      - Do I need proof of purchase for a return?
      - I lost my receipt, can I still return it?
      - What documents do I need for a return?
      - Is a receipt required for a refund?
    indirect:
      - binned the till slip and now want to bring it back
      - will a bank statement do for taking it back
      - it was a present so I have no paperwork to return it with
      - can you find my purchase by card to refund me
      - only have a photo of the slip, enough for money back?
      - nothing to show I bought it here, will you take it
      - the docket went through the wash, am I stuck with the item
      - should I bring ID when handing it back
      - deleted the confirmation email and need to send this back
      - paid cash, kept nothing, want a refund
      - what papers go in the box when I send it back
  ru:
    direct:
      - Можно ли вернуть товар без чека?
      - Нужен ли чек для возврата?
      - Потерял чек, примете ли товар?
      - Какие документы нужны для возврата?
      - Чем подтвердить покупку при возврате?
    indirect:
      - квиток выбросил, а вещь хочу сдать
      - выписка из банка сойдёт, чтобы приняли обратно
      - это подарок, бумаг нет, а сдать надо
      - найдёте мою покупку по карте, чтобы оформить сдачу
      - осталась только фотка чека, хватит для возврата
      - доказать, что брал у вас, нечем, назад возьмёте
      - чек постирался вместе с курткой, теперь не сдать
      - паспорт брать, когда понесу обратно
      - платил наличкой, ничего не сохранил, деньги отдадите
      - какие бумаги вложить, отправляя назад
      - есть свидетель покупки, этого достаточно для сдачи
return-opened-item:
  en:
    direct:
      - Can I return an opened or used item?
      - Do I need the original packaging to return?
      - Can I return an item without tags?
      - What condition must a return be in?
      - Can I return something I have already used?
    indirect:
      - threw the box away, will you still take it back
      - I cut the labels off before trying it
      - wore them once and they pinch, can they go back
      - seal is broken, is that a dealbreaker for a refund
      - already put it together and don't like it
      - ripped the bag getting it out, ok to send back
      - it's been through one wash, too late?
      - does it have to be pristine to go back
      - peeled off the protective film and now regret buying
      - slept on it two nights, will you accept it
      - cat shredded the carton but the item is perfect
  ru:
    direct:
      - Можно ли вернуть вскрытый товар?
      - Нужна ли упаковка для возврата?
      - Можно вернуть вещь без бирок?
      - В каком состоянии должен быть товар при возврате?
      - Можно вернуть товар, которым уже пользовались?
    indirect:
      - коробку выкинул, обратно примете
      - ярлыки уже срезала, а оно не идёт мне
      - раз надел, жмут, сдать можно
      - пломба сорвана, это помешает сдаче
      - уже собрал, и не нравится
      - пакет порвала, когда доставала, возьмёте назад
      - один раз постирано, всё, не примут
      - товарный вид обязательно сохранять
      - плёнку с экрана снял и передумал
      - поспали на нём две ночи, назад заберёте
      - распечатал и включил разок, теперь не сдать
refund-time:
  en:
    direct:
      - How long does a refund take?
      - When will I get my money back?
      - Where is my refund?
      - Why haven't I received my refund yet?
      - Refund processing time
    indirect:
      - you got the parcel back last week and my account's still empty
      - sent it back ages ago, no cash yet
      - how many days until it shows on my statement
      - you said reimbursed but the bank sees nothing
      - still waiting to be paid back
      - cancelled on Monday, when do the funds reappear
      - I need that money for rent, how soon
      - is the credit instant once you approve
      - ten days and not a penny returned
      - chasing up what you owe me for the shoes I returned
      - is it normal for the reversal to be this slow
  ru:
    direct:
      - Когда вернут деньги?
      - Сколько времени занимает возврат денег?
      - Какой срок возврата средств?
      - Почему деньги до сих пор не вернулись?
      - Как долго ждать возврата денег?
    indirect:
      - товар у вас уже неделю, а на карте пусто
      - сдал давно, и ни копейки
      - через сколько дней упадёт обратно на счёт
      - пишете, что перечислили, а банк не видит
      - отменил в понедельник, где мои кровные
      - заявление написала, сколько теперь ждать перевода
      - мне эта сумма срочно нужна, скоро отдадите
      - после одобрения зачисляется сразу
      - десять дней прошло, поступления нет
      - вы мне всё ещё должны за сданные ботинки
      - долго ещё мои средства будут у вас висеть
refund-method:
  en:
    direct:
      - How will I be refunded?
      - Will the refund go to my original payment method?
      - Can I get a refund to a different card?
      - Do you refund in cash or store credit?
      - Where will the refund be sent?
    indirect:
      - the card I paid with is closed now, where does the money land
      - I don't want a voucher, I want real money
      - paid cash, can you wire it back instead
      - does it go back to PayPal or my bank
      - my friend paid, can the money come to me
      - used a gift card, what form do I get it back in
      - could you give it back as shop balance
      - can I have notes from the till though I paid by Visa
      - do you need my IBAN to pay me back
      - split it over two cards, which gets credited
      - changed banks since buying, send it to the new one
  ru:
    direct:
      - Каким способом возвращаются деньги?
      - Деньги вернутся на ту же карту?
      - Можно вернуть деньги на другую карту?
      - Можно получить возврат наличными?
      - Куда придёт возврат?
    indirect:
      - карта, с которой платил, закрыта, куда упадёт сумма
      - баллами не надо, хочу живыми деньгами
      - платила наличкой, а обратно можно переводом
      - оплачивал друг, а получить назад хочу я
      - покупал по сертификату, в каком виде отдадут
      - можно зачислить обратно на баланс в кабинете
      - из кассы купюрами отдадите, если был безнал
      - вам нужны мои реквизиты, чтобы перечислить назад
      - платил с двух карт, на какую вернётся
      - сменил банк, отправьте сумму в новый
      - брал в кредит, деньги отдадут мне или банку
exchange-item:
  en:
    direct:
      - Can I exchange an item?
      - How do I exchange for a different size?
      - What is your exchange policy?
      - Can I swap it for another colour?
      - How do exchanges work?
    indirect:
      - they're too tight, I need the next one up
      - love it but would prefer the blue I saw
      - got it and it's huge on me, send a smaller one
      - don't want money back, just a different model
      - can I trade this for the bigger version and pay the gap
      - the present doesn't fit him, can he pick another
      - sleeves are short, could I get a long instead
      - I'll bring this one and leave with another, ok?
      - misjudged my size, can we switch
      - received it, but I should've gone for the left-hand version
      - any chance of a straight swap
  ru:
    direct:
      - Можно ли обменять товар?
      - Как обменять на другой размер?
      - Какие условия обмена?
      - Можно поменять на другой цвет?
      - Как оформить обмен?
    indirect:
      - жмут, нужны на размер больше
      - вещь хорошая, но хочу такую же синюю
      - получила, висит мешком, дайте поменьше
      - деньги не нужны, лучше другую модель взамен
      - отдам этот и доплачу за версию постарше
      - подарок мужу мал, можно подобрать другой
      - рукава коротки, есть вариант махнуть на ростовку выше
      - принесу эту, уйду с другой, так можно
      - с размером не угадал, давайте переиграем
      - взял левую, а нужна правая, замените
      - ребёнку впритык, хотим такие же на вырост
damaged-goods:
  en:
    direct:
      - What if my order arrives damaged?
      - My item was damaged in transit
      - What should I do if the goods are damaged?
      - I received a broken item
      - How do I report shipping damage?
    indirect:
      - it arrived cracked
      - opened the box and it's all in pieces
      - the bottle leaked over everything
      - big dent in the side straight off the van
      - looks like someone played football with the parcel
      - screen was shattered when I unwrapped it
      - package came soaked and the contents are ruined
      - one corner is chipped and scuffed from the journey
      - heard glass rattling before I even opened it
      - the courier dropped it and now it's bent
      - everything inside got squashed flat
  ru:
    direct:
      - Что делать, если товар пришёл повреждённым?
      - Товар повредили при доставке
      - Пришёл разбитый товар
      - Как сообщить о повреждении при перевозке?
      - Заказ приехал сломанным
    indirect:
      - открыл коробку, а там осколки
      - всё вытекло и залило остальное
      - на дверце вмятина, только что привезли
      - посылкой как будто в футбол играли
      - распаковала, а по экрану трещина
      - доехало всмятку, что делать
      - упаковка мокрая, внутри всё раскисло
      - грузчики стукнули, угол отколот
      - достал из плёнки, весь бок в царапинах
      - пакет разодран, ткань порвана
      - у кружки в дороге отлетела ручка
faulty-item:
  en:
    direct:
      - What if the product is defective?
      - My item doesn't work
      - I received a faulty product
      - What should I do about a manufacturing defect?
      - How do I return a defective item?
    indirect:
      - brand new and it won't switch on
      - dead on arrival
      - the zip jammed the very first time
      - no sound from the left earbud out of the box
      - looks fine outside but does nothing when plugged in
      - stitching is coming undone on day one
      - I think I got a lemon
      - charged it all night, still no sign of life
      - the holes are drilled in the wrong place from the factory
      - kettle leaks from the seam on first use
      - just unboxed it and the buttons don't respond
  ru:
    direct:
      - Что делать, если товар с браком?
      - Товар не работает
      - Пришёл бракованный товар
      - Обнаружил заводской дефект
      - Как вернуть неисправный товар?
    indirect:
      - новый, а не включается
      - молния разошлась в первый же день
      - один наушник молчит прямо из коробки
      - снаружи целый, но в розетке ноль реакции
      - швы кривые, нитки лезут
      - похоже, попался косячный экземпляр
      - всю ночь заряжал, признаков жизни нет
      - отверстия на заводе просверлили не там
      - чайник потёк при первом кипячении
      - только купил, а кнопки не нажимаются
      - подсунули нерабочую вещь
wrong-item:
  en:
    direct:
      - What if I received the wrong item?
      - You sent me the wrong product
      - My order is not what I ordered
      - I got the wrong size or colour delivered
      - I received someone else's order
    indirect:
      - asked for black, this is pink
      - these aren't the things I bought
      - label says 42 but my confirmation says 38
      - there's a stranger's name on the packing slip
      - expected a kettle and got a toaster
      - your warehouse mixed something up
      - different model in the box from the one I picked
      - I never chose any of this stuff
      - paid for the pro and got the basic
      - think my parcel got switched with another customer's
      - opened it and it's a totally different brand
  ru:
    direct:
      - Что делать, если привезли не тот товар?
      - Прислали не то, что я заказывал
      - Перепутали заказ
      - Пришёл не тот цвет или размер
      - Мне доставили чужой заказ
    indirect:
      - просила чёрный, а тут розовый
      - в коробке совсем другая вещь
      - в заявке тридцать восьмой, на бирке сорок второй
      - в накладной чужая фамилия
      - ждал чайник, приехал тостер
      - у вас на складе пересорт
      - артикул не совпадает с тем, что я выбирал
      - я ничего из этого не покупала
      - платил за старшую модель, положили младшую
      - кажется, мой пакет отдали другому, а мне его
      - вместо одной марки сунули другую
missing-item:
  en:
    direct:
      - What if an item is missing from my order?
      - Part of my order is missing
      - My order arrived incomplete
      - Some parts are missing from the box
      - I received fewer items than I ordered
    indirect:
      - paid for three, only two in the bag
      - there's no charger in here and there should be
      - where's the rest of it
      - the slip lists five things, I count four
      - you forgot to put the socks in
      - no screws came with the shelf
      - only half my stuff turned up
      - I'm one short
      - the set is supposed to have six cups, not five
      - searched all the wrapping and the small one isn't there
      - got one box out of two
  ru:
    direct:
      - Что делать, если в заказе не хватает товара?
      - Заказ пришёл не полностью
      - Неполная комплектация
      - В посылке недостача
      - Привезли не все позиции
    indirect:
      - оплатил три, в пакете два
      - зарядку не положили, хотя должна быть
      - а где остальное
      - в накладной пять строк, по факту четыре
      - забыли доложить носки
      - к шкафу нет ни одного болта
      - доехала только половина
      - у меня недовложение
      - в наборе должно быть шесть чашек, тут пять
      - перерыла всю коробку, крема нет
      - из двух мест отдали одно
warranty:
  en:
    direct:
      - Is there a warranty?
      - How long is the warranty?
      - What does the warranty cover?
      - Do your products come with a guarantee?
      - Warranty terms
    indirect:
      - what if it packs up after six months
      - am I protected if it dies next year
      - is it one year or two of cover
      - does water damage void anything
      - do you stand behind what you sell
      - can I buy extra years of protection
      - is the battery included in the cover
      - bought it last spring, am I still covered
      - if it fails down the line is that my problem
      - will opening the case lose me the maker's backing
      - how long are you on the hook for breakdowns
      - if it packs up next year am I covered
  ru:
    direct:
      - Есть ли гарантия?
      - Какой срок гарантии?
      - На что распространяется гарантия?
      - Даёте ли вы гарантию на товар?
      - Условия гарантии
    indirect:
      - а если через полгода сломается
      - сколько лет вы за него отвечаете
      - утопленный телефон считается гарантийным случаем
      - талон в коробке будет
      - можно докупить ещё год защиты от поломок
      - аккумулятор тоже под неё попадает
      - брал прошлой весной, она ещё действует
      - если потом накроется, это мои проблемы
      - вскрою корпус, обязательства производителя слетят
      - вы за качество ручаетесь, на какой срок
      - не останусь ли один на один с поломкой через год
      - сломается сам по себе, почините даром
      - сколько лет вы отвечаете за качество
repair:
  en:
    direct:
      - How do I get my item repaired?
      - Do you offer repairs?
      - Where is your service centre?
      - How do I send a product in for repair?
      - Can you fix my broken item?
    indirect:
      - worked for a year and just died, who can fix it
      - I dropped it, can you mend it
      - the heel came off, can you put it back on
      - where do I take it to be looked at
      - it's started making a grinding noise, need a technician
      - happy to pay to get it going again
      - can you replace a worn-out battery for me
      - don't want a new one, just this one sorted
      - is there an authorised workshop nearby
      - the strap snapped after years, can it be restored
      - could someone come and see why it stopped spinning
  ru:
    direct:
      - Как сдать товар в ремонт?
      - Делаете ли вы ремонт?
      - Где находится сервисный центр?
      - Куда обращаться для ремонта?
      - Можно ли у вас починить сломанную вещь?
    indirect:
      - год работал и сдох, кто починит
      - уронила, сможете восстановить
      - каблук отвалился, приделаете
      - куда отнести на диагностику
      - начал тарахтеть, нужен мастер
      - готов заплатить, лишь бы снова заработал
      - батарея износилась, поставите новую
      - новый не хочу, реанимируйте этот
      - авторизованная мастерская поблизости есть
      - замочек на цепочке сломался, запаяете
      - машинка перестала отжимать, пришлите кого-нибудь посмотреть
