how-to-order:
  en:
    direct:
      - How do I place an order?
      - How can I buy from you?
      - How does ordering work?
      - How do I order online?
      - What are the steps to make a purchase?
    indirect:
      - I've picked something, now what
      - I'll take it, where do I click
      - first time here, walk me through buying
      - stuff is in my basket, what next
      - want this one, how do I make it mine
      - can't figure out where the checkout is
      - ready to buy, tell me what to do
      - shut up and take my money
      - do I just tell you here what I want
      - I'd like two of those please
      - what's the process for getting one
  ru:
    direct:
      - Как сделать заказ?
      - Как оформить заказ?
      - Как у вас купить?
      - Как заказать через сайт?
      - Порядок оформления заказа
    indirect:
      - выбрал, а дальше что
      - беру, куда нажимать
      - я у вас впервые, объясните, как покупать
      - накидала в корзину, что теперь
      - хочу вот это, мои действия
      - не разберусь, где кнопка купить
      - готов приобрести, с чего начать
      - можно прямо тут написать, что мне нужно
      - мне две штуки, пожалуйста
      - приглянулась одна вещь, как её заполучить
      - проведите по шагам до покупки
order-by-phone:
  en:
    direct:
      - Can I order by phone?
      - Do you take telephone orders?
      - Can I place an order by calling you?
      - Can I order without using the website?
      - Can an operator place the order for me?
    indirect:
      - I'm hopeless with computers, can I just ring and buy
      - my gran has no internet but wants to get something
      - could I read my list out to someone
      - rather dictate what I need than fill in forms
      - can someone call me and take down the items
      - is the online basket the only way to buy
      - I'd like to do the purchase by voice
      - will your staff put it through for me on a call
      - no laptop here, could we do the sale over the line
      - can I buy by leaving a voicemail
      - old school here, I like to phone my shopping in
  ru:
    direct:
      - Можно ли заказать по телефону?
      - Принимаете ли вы заказы по звонку?
      - Как оформить заказ через оператора?
      - Можно заказать не через сайт?
      - Заказ по телефону
    indirect:
      - с компьютером не дружу, можно позвонить и купить
      - у бабушки нет интернета, как ей у вас заказывать
      - давайте я продиктую, что мне надо
      - не хочу заполнять формы, примите голосом
      - перезвоните и запишите мой список
      - покупать обязательно через корзину или можно набрать вам
      - пусть менеджер сам всё оформит с моих слов
      - я за рулём, можно устно оформить покупку
      - у меня кнопочный мобильник, как с него купить
      - мне проще назвать артикулы в трубку
      - по старинке, звонком, заявку на товар возьмёте
order-confirmation:
  en:
    direct:
      - How do I know my order went through?
      - I didn't get an order confirmation
      - Will I receive a confirmation of my order?
      - Has my order been accepted?
      - Where is my confirmation email?
    indirect:
      - clicked buy and then nothing happened
      - did you actually get my purchase
      - checked out an hour ago and my inbox is empty
      - page froze at the last step, not sure it registered
      - should I have been given a reference number
      - nobody has called to verify what I bought
      - don't want to submit twice, can you see it on your end
      - closed the tab before the thank-you screen
      - no text, no email, did it work
      - paid but have no sign that you noticed
      - is silence after checkout normal
  ru:
    direct:
      - Как узнать, что заказ принят?
      - Не пришло подтверждение заказа
      - Придёт ли подтверждение заказа?
      - Мой заказ оформился?
      - Как подтверждается заказ?
    indirect:
      - нажал оформить, и тишина
      - вы мою заявку вообще видите
      - купил час назад, никто не перезвонил
      - страница зависла в конце, не пойму, прошло ли
      - номер после оформления так и не прислали
      - боюсь задвоить, первая попытка засчиталась
      - корзина опустела, а письма нет
      - мне ждать звонка после оформления
      - закрыла вкладку раньше времени, покупка сохранилась
      - ночью оставил заявку, она до вас дошла
      - оплатил, а никакого уведомления о приёме
order-dispatch:
  en:
    direct:
      - When will my order be shipped?
      - How long does order processing take?
      - What is the status of my order?
      - Has my order been dispatched yet?
      - Why is my order still processing?
    indirect:
      - has it left your warehouse
      - it's been on pending since Monday
      - have you packed my stuff yet
      - when are you handing it to the carrier
      - still says preparing, what's happening
      - will it go out today
      - how soon after paying do you post things
      - bought two days ago and you haven't sent it
      - is anyone actually picking my items
      - what does awaiting fulfilment mean
      - what's the cutoff for getting it in today's mail
  ru:
    direct:
      - Когда отправят мой заказ?
      - Сколько времени собирается заказ?
      - Какой статус у моего заказа?
      - Заказ уже отправлен?
      - Почему заказ до сих пор в обработке?
    indirect:
      - со склада уже уехало
      - третий день висит на сборке
      - вы мои вещи упаковали
      - когда передадите в транспортную
      - сегодня отгрузить успеете
      - оплатил вчера, а вы ещё не выслали
      - что значит комплектуется
      - моей покупкой кто-нибудь занимается
      - как быстро после оплаты относите на почту
      - всё ещё ожидает отгрузки, это нормально
      - долго ещё будете собирать
change-order:
  en:
    direct:
      - Can I change my order after placing it?
      - How do I edit my order?
      - Can I add an item to my order?
      - How do I remove an item from my order?
      - Can I amend an order before it ships?
    indirect:
      - oops, I clicked the wrong colour at checkout
      - forgot something, can you pop it in the same box
      - make that three instead of two
      - just bought a medium but meant large, it hasn't shipped
      - take the lamp off and keep the rest
      - can you merge my two purchases
      - is it too late to swap one thing before you pack
      - typed the wrong quantity a minute ago
      - I'd like to tweak what I just bought
      - throw in batteries as well before sending
      - picked the wrong model, fix it before dispatch please
      - forgot to add one thing
  ru:
    direct:
      - Можно ли изменить заказ после оформления?
      - Как отредактировать заказ?
      - Как добавить товар в заказ?
      - Как убрать позицию из заказа?
      - Можно поменять состав заказа?
    indirect:
      - ой, не тот цвет ткнула, пока не отправили, поправьте
      - забыл одну вещь, доложите в ту же коробку
      - сделайте три штуки вместо двух
      - вычеркните чайник, остальное оставьте
      - объедините две мои покупки в одну
      - ещё не поздно дозаказать
      - промахнулся с количеством при оформлении
      - пока собираете, замените на модель побольше
      - хочу докинуть кое-что к вчерашнему
      - только что оформила и поняла, что размер указала не тот
      - надо переиграть пару пунктов в заявке
      - забыл положить ещё одну позицию
      - ошибся с количеством, поправьте
cancel-order:
  en:
    direct:
      - How do I cancel my order?
      - Can I cancel an order?
      - I want to cancel my purchase
      - Can I cancel before it ships?
      - Order cancellation
    indirect:
      - changed my mind, don't send it
      - I bought that by accident, undo it
      - my kid pressed buy on my phone
      - please stop it before it leaves the warehouse
      - scrap the whole thing I placed this morning
      - no longer need it, call it off
      - found it elsewhere so don't bother shipping
      - submitted twice, kill one of them
      - is it too late to back out of the purchase
      - forget what I ordered earlier
      - pull the plug on yesterday's checkout
      - ordered by accident, stop it
  ru:
    direct:
      - Как отменить заказ?
      - Можно ли отменить заказ?
      - Хочу отказаться от заказа
      - Как аннулировать заказ до отправки?
      - Отмена заказа
    indirect:
      - передумал, не отправляйте
      - случайно нажала купить
      - ребёнок наоформлял с моего телефона
      - уже не актуально, везти не надо
      - отбой по вчерашней покупке
      - взял в другом месте, снимите мою заявку
      - оформилось два раза, один уберите
      - тормозните всё, пока не уехало
      - ещё не поздно дать заднюю с покупкой
      - можете не собирать, я брать не буду
      - планы поменялись, удалите то, что я заказывал
      - оформил сгоряча, уже не надо
      - не везите, я передумал
order-cancelled-by-seller:
  en:
    direct:
      - Why was my order cancelled?
      - Why did you cancel my order?
      - My order was cancelled without my request
      - Why was my order rejected?
      - What should I do if the shop cancels my order?
    indirect:
      - got an email saying you won't be fulfilling it
      - it shows voided and I never asked for that
      - my purchase just got called off by itself
      - you took my order and then dropped it
      - woke up to a cancellation notice, what gives
      - who killed my order, it wasn't me
      - your system keeps throwing out what I buy
      - I still wanted that, why is it annulled
      - waited a week only for you to pull out
      - status flipped to rejected with no explanation
      - can you reinstate the one you scrapped
  ru:
    direct:
      - Почему мой заказ отменили?
      - Почему заказ аннулирован?
      - Заказ отменён без моего ведома
      - Почему магазин отклонил заказ?
      - Что делать, если заказ отменился сам?
    indirect:
      - я ни от чего не отказывался, а пишет отменён
      - пришла смс, что выполнять не будете
      - покупка слетела сама собой
      - неделю ждал, а вы всё сняли
      - кто удалил мою заявку
      - с какой стати мне отказали в продаже
      - система второй раз сбрасывает уже оформленное
      - верните заказ в работу, он мне нужен
      - сначала подтвердили, потом дали отбой
      - утром увидела статус отклонено, за что
      - без звонка взяли и всё аннулировали
minimum-order:
  en:
    direct:
      - Is there a minimum order?
      - What is the minimum order amount?
      - Do I have to spend a minimum?
      - Is there a minimum quantity?
      - Can I order just one item?
    indirect:
      - I only need one tiny thing, is that ok
      - checkout says my basket is too small
      - will you bother with a five dollar purchase
      - what's the least I can buy
      - do I have to pad the cart to get through
      - do you sell singles
      - it tells me to add more before I can continue
      - is there a lower limit on the total
      - don't need a whole box, just a couple
      - how small a job will you accept
      - must I reach some amount before you'll take it
  ru:
    direct:
      - Есть ли минимальная сумма заказа?
      - Какой минимальный заказ?
      - От какой суммы можно заказать?
      - Есть ли минимальное количество?
      - Можно заказать одну штуку?
    indirect:
      - мне нужна всего одна мелочь, оформите
      - какая у вас минималка
      - корзина пишет, что сумма слишком мала
      - на двести рублей примете
      - поштучно продаёте или нет
      - обязательно добирать до какого-то порога
      - не даёт оформить, просит добавить ещё товаров
      - целая упаковка не нужна, мне бы парочку
      - с маленькой покупкой возиться будете
      - меньше скольки нельзя взять
      - есть нижняя планка по чеку
order-history:
  en:
    direct:
      - Where can I see my order history?
      - How do I view my past orders?
      - Where do I find my order number?
      - How can I repeat a previous order?
      - Where is the list of my purchases?
    indirect:
      - what did I buy from you last spring
      - same again as last time please
      - can't remember which model I got before
      - I need a rundown of everything I've bought
      - lost the reference for my purchase
      - is there an archive of old checkouts
      - which shade did I pick previously
      - want to look back at what I spent this year
      - is there a buy again button
      - where are my earlier transactions kept
      - trying to find the date I bought that kettle
  ru:
    direct:
      - Где посмотреть историю заказов?
      - Как найти мои прошлые заказы?
      - Где узнать номер заказа?
      - Как повторить предыдущий заказ?
      - Где список моих покупок?
    indirect:
      - что я брал у вас весной
      - мне то же самое, что в прошлый раз
      - не помню, какую модель покупала
      - хочу глянуть всё, что когда-либо оформлял
      - номер заявки не записал, где подсмотреть
      - архив покупок где-то хранится
      - какой оттенок я выбирала тогда
      - сколько я у вас потратил за год
      - можно продублировать старую корзину
      - надо вспомнить дату той покупки
      - в кабинете не вижу завершённые
pre-order:
  en:
    direct:
      - Can I pre-order?
      - How do pre-orders work?
      - Do you take pre-orders?
      - Can I order an item before it is released?
      - When will my pre-order be ready?
    indirect:
      - it launches next month and I want to be first
      - can I pay now for the upcoming model
      - it says coming soon, can I lock one in
      - put me down for one from the new collection
      - want it on release day
      - can I claim a copy ahead of publication
      - not out yet but I'd like to secure mine
      - are you taking names for the next drop
      - any way to buy before the official launch
      - just announced, can I get in early
      - I'd commit today to the version due in autumn
  ru:
    direct:
      - Можно ли оформить предзаказ?
      - Как работает предзаказ?
      - Принимаете ли вы предзаказы?
      - Можно заказать товар до начала продаж?
      - Условия предзаказа
    indirect:
      - новинка выходит через месяц, хочу быть первым
      - написано скоро в продаже, можно застолбить
      - готов заплатить сейчас за будущую модель
      - запишите меня на новую коллекцию
      - хочу получить прямо в день релиза
      - книга ещё в типографии, а купить уже можно
      - только анонсировали, как урвать заранее
      - очередь на следующий дроп уже собираете
      - можно занять экземпляр до выхода
      - не хочу ждать официального старта, оформите наперёд
      - осеннюю версию уже сейчас можно за собой закрепить
reserve-item:
  en:
    direct:
      - Can I reserve an item?
      - Can you hold an item for me?
      - How long can you hold a product?
      - Can I reserve online and buy in store?
      - How do I put something on hold?
    indirect:
      - keep it aside till Friday please
      - don't sell the last one, I'm on my way
      - can you stash it behind the counter
      - payday is next week, will you save it for me
      - put my name on that one
      - need a day to think but afraid it'll go
      - can I call dibs on it
      - want to be sure nobody grabs it before I arrive
      - set one by until my wife has seen it
      - could you take it off the shelf until tonight
      - hang on to it for a couple of hours
  ru:
    direct:
      - Можно ли отложить товар?
      - Как забронировать товар?
      - На сколько можно зарезервировать товар?
      - Можно поставить товар в резерв?
      - Бронь товара в магазине
    indirect:
      - придержите до пятницы, пожалуйста
      - не продавайте последний, я уже еду
      - зарплата через три дня, оставите за мной
      - уберите с витрины до вечера
      - надо подумать, но боюсь, что уведут
      - спрячьте для меня одну штучку
      - хочу, чтобы к моему приезду никто не купил
      - пусть полежит на кассе на мою фамилию
      - посоветуюсь с мужем, не отдавайте пока никому
      - приберегите пару до завтра
      - сбегаю за деньгами, вещь меня дождётся
send-as-gift:
  en:
    direct:
      - Can I send an order as a gift?
      - Can I order for someone else?
      - Can you deliver to a different recipient?
      - Can you send it without showing the price?
      - Can I send a gift anonymously?
    indirect:
      - I'm paying but it's going to my sister
      - it's a surprise, don't tell her who it's from
      - please leave the bill out of the box, it's a present
      - I live abroad and want to treat my mum back home
      - he mustn't see what it cost
      - can it go straight to the birthday girl
      - buyer and receiver are two different people
      - want it to turn up at my friend's door from me
      - keep my name secret from the person getting it
      - I only know her number, can you arrange the surprise
      - sending something to a colleague who's off sick
  ru:
    direct:
      - Можно ли отправить заказ в подарок?
      - Можно заказать для другого человека?
      - Как указать другого получателя?
      - Можно отправить подарок без цены?
      - Можно отправить подарок анонимно?
    indirect:
      - плачу я, а привезти надо сестре
      - это сюрприз, не говорите, от кого
      - не кладите чек в коробку, это презент
      - живу за границей, хочу порадовать маму
      - он не должен узнать, сколько это стоило
      - вручите сразу имениннице
      - хочу остаться тайным поклонником
      - знаю только её телефон, адрес сами уточните
      - покупатель один, получатель другой, так можно
      - хочу поздравить друга на расстоянии вашей посылкой
      - отвезите бабушке от моего имени
