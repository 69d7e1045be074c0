payment-methods:
  en:
    direct:
      - What payment methods do you accept?
      - How can I pay?
      - Can I pay by card?
      - Do you accept cash?
      - Payment options
    indirect:
      - do you take Amex
      - is Apple Pay ok
      - I only have plastic on me
      - PayPal any good to you
      - should I stop at an ATM first
      - can I just tap my phone
      - what are the ways to settle up
      - is crypto an option
      - got a contactless reader?
      - can I Venmo you
      - only carrying notes and coins, is that fine
      - is cash ok
  ru:
    direct:
      - Какие способы оплаты вы принимаете?
      - Как можно оплатить?
      - Можно оплатить картой?
      - Принимаете ли вы наличные?
      - Варианты оплаты
      - Можно ли оплатить картой?
    indirect:
      - по СБП можно скинуть
      - терминал у вас есть
      - с собой только нал
      - по куар-коду получится
      - как с вами рассчитаться
      - Мир у вас проходит
      - переводом на Сбер возьмёте
      - мне заранее в банкомат бежать
      - кошелёк забыл, телефоном приложиться можно
      - кредиткой расплатиться дадите
      - куда закинуть деньги
      - наличку берёте
      - по куар-коду или переводом можно
      - чем с вами рассчитаться
pay-on-delivery:
  en:
    direct:
      - Can I pay on delivery?
      - Do you offer cash on delivery?
      - Can I pay when I receive the order?
      - Is prepayment required?
      - Do I have to pay in advance?
    indirect:
      - I'd rather hand over money once it's in my hands
      - can I settle with the driver
      - is COD a thing with you
      - not comfortable sending anything upfront
      - does the courier carry a card machine
      - goods first, money after, ok?
      - can I sort the bill at collection
      - will you ship it unpaid
      - been burned before, I only pay at the door
      - will the driver have change for a fifty
      - must I put money down before you send it
  ru:
    direct:
      - Можно ли оплатить при получении?
      - Есть ли наложенный платёж?
      - Можно оплатить курьеру?
      - Нужна ли предоплата?
      - Обязательно платить заранее?
    indirect:
      - деньги отдам, когда привезёте
      - наложкой отправите или нет
      - вперёд переводить не хочу
      - у курьера будет сдача с пяти тысяч
      - сначала товар, потом деньги, идёт
      - рассчитаюсь в пункте выдачи, можно
      - по факту оплата возможна
      - без аванса вышлете
      - уже обманывали, плачу только на руки
      - водитель с терминалом приедет
      - постоплата у вас бывает
instalments:
  en:
    direct:
      - Can I pay in instalments?
      - Do you offer financing?
      - Can I buy on credit?
      - Is there a payment plan?
      - Do you have buy now, pay later?
      - Do you offer finance?
    indirect:
      - can't afford it all at once
      - could I spread it over a few months
      - do you do Klarna
      - half now and half after payday?
      - it's a lot in one go, can we break it up
      - any zero percent deals over a year
      - what would it be monthly if I split it
      - I'd like to chip away at it bit by bit
      - is Afterpay there at checkout
      - would I need a credit check to stretch the cost
      - four smaller chunks would suit me better
      - can't manage it all in one go
  ru:
    direct:
      - Можно ли купить в рассрочку?
      - Есть ли оплата частями?
      - Можно оформить кредит?
      - Какие условия рассрочки?
      - Есть ли рассрочка без процентов?
      - Есть ли рассрочка?
    indirect:
      - всю сумму сразу не потяну
      - можно раскидать на несколько месяцев
      - Долями или Сплит подключены
      - половину сейчас, половину с зарплаты
      - по Халве можно взять
      - сколько выйдет в месяц, если на год
      - дороговато разом, давайте разобьём
      - первый взнос какой нужен
      - хочу забрать сейчас, а гасить постепенно
      - с какими банками оформляете займ на покупку
      - можно выплачивать понемногу без переплаты
      - разом не потяну, можно помесячно
      - до зарплаты всей суммы нет
      - разбить на несколько платежей получится
business-invoice:
  en:
    direct:
      - Can I pay by invoice as a company?
      - Do you work with business customers?
      - Can you issue an invoice?
      - Can we pay by bank transfer from a company account?
      - Do you provide documents for accounting?
      - Can I get a VAT invoice?
    indirect:
      - the purchase is for my firm, not me personally
      - our finance team needs a bill before they release funds
      - do you accept purchase orders
      - can you make it out to my employer
      - we usually work on net 30
      - need a pro forma for approval
      - accounts payable will wire the money
      - our school has to buy through procurement
      - put our company name and tax number on the paperwork
      - do you do B2B billing
      - my bookkeeper wants proper documents addressed to the LLC
  ru:
    direct:
      - Можно ли оплатить по счёту от организации?
      - Работаете ли вы с юрлицами?
      - Как выставить счёт на компанию?
      - Возможна ли оплата по безналичному расчёту?
      - Предоставляете ли вы закрывающие документы?
      - Работаете ли вы с организациями?
    indirect:
      - покупаем на фирму, а не на физика
      - бухгалтерия просит счёт-фактуру
      - УПД через ЭДО пришлёте
      - я ИП, хочу провести с расчётника
      - нужны акт и накладная с печатью
      - куда скинуть наши реквизиты для оплаты
      - мы бюджетное учреждение, по договору отпустите
      - платить будет работодатель платёжкой
      - по безналу на ООО оформите
      - закрывашки дадите потом
      - берём для офиса, надо провести через контору
      - мы ООО, нужен безнал и закрывающие
      - бухгалтерия просит счёт и акт
receipt:
  en:
    direct:
      - How do I get a receipt?
      - Will I receive a receipt?
      - Can I get a copy of my receipt?
      - I didn't get a receipt
      - Where can I download my receipt?
    indirect:
      - I need proof that I paid
      - have to claim this on expenses, got a slip for me
      - lost the little paper from the till
      - can you email something showing the amount I paid
      - no sales slip in the box
      - my boss will reimburse me only with evidence
      - could you reprint the stub from Tuesday
      - need a record of the transaction for my taxes
      - the cashier never handed me anything
      - is there a PDF confirming the payment
      - the ink on my till roll faded, can I have a duplicate
  ru:
    direct:
      - Как получить чек?
      - Выдаёте ли вы чек?
      - Можно получить копию чека?
      - Не пришёл электронный чек
      - Где скачать чек?
    indirect:
      - нужно подтверждение, что я заплатил
      - мне для авансового отчёта бумажка нужна
      - квитанцию потеряла, восстановите
      - на кассе ничего не пробили
      - пришлите фискальный документ на почту
      - в коробке не было кассового
      - на работе возместят, только если докажу расход
      - товарник с печатью выпишете
      - чек выцвел, сделаете дубликат
      - деньги ушли, а квиточка нет
      - чем потом подтвердить, что покупка оплачена
payment-failed:
  en:
    direct:
      - Why did my payment fail?
      - My card was declined
      - What should I do if the payment doesn't go through?
      - I can't pay for my order
      - Payment error
    indirect:
      - it keeps rejecting my Visa
      - there's money in the account but it says no
      - tried three cards and none work
      - spinning wheel after I enter the CVV
      - bank approved it yet your checkout refuses
      - transaction unsuccessful, again
      - get kicked out at the 3D Secure step
      - it won't take my money
      - red message every time I hit pay
      - says do not honor, what's that
      - the charge bounces whatever I try
  ru:
    direct:
      - Почему не проходит оплата?
      - Карта отклонена
      - Что делать, если платёж не прошёл?
      - Не могу оплатить заказ
      - Ошибка при оплате
    indirect:
      - деньги на счету есть, а пишет отказ
      - три карты перепробовал, ни одна не идёт
      - после ввода цифр всё крутится и сбрасывается
      - банк не пропускает операцию
      - жму заплатить, вылезает красная надпись
      - транзакция отклонена, что за дела
      - не хочет брать мои деньги
      - выкидывает на этапе подтверждения в банке
      - ссылка на платёж выдаёт сбой
      - куар отсканировал, а перевод срывается
      - пишет недостаточно средств, хотя их хватает
double-charge:
  en:
    direct:
      - Why was I charged twice?
      - I was double charged
      - What should I do about a duplicate payment?
      - I was charged the wrong amount
      - Why was extra money taken from my card?
    indirect:
      - two identical transactions on my statement
      - you took the money and then took it again
      - bought one, paid for two
      - my bank shows more than the checkout total
      - hit the button twice and both went through
      - same amount left my account a second time
      - you've overbilled me
      - there's an extra debit from you I didn't agree to
      - it errored, I retried, now I'm down double
      - total was 40 but 80 is gone
      - got two bank alerts for a single purchase
  ru:
    direct:
      - Почему деньги списались дважды?
      - Двойное списание
      - Что делать, если оплата прошла два раза?
      - Списали не ту сумму
      - Почему с карты сняли лишнее?
    indirect:
      - в выписке две одинаковые операции
      - купил один раз, а заплатил два
      - платёж у меня задвоился
      - ушло больше, чем было в корзине
      - нажала повторно, и сняло ещё раз
      - банк прислал две смски подряд на одну покупку
      - вы с меня лишнего содрали
      - должно быть две тысячи, а минус четыре
      - выдало ошибку, повторил, в итоге улетели обе суммы
      - откуда ещё одно снятие от вас
      - переплатил из-за сбоя терминала
payment-security:
  en:
    direct:
      - Is it safe to pay online?
      - Are my card details secure?
      - How do you protect payments?
      - Do you store my card details?
      - Payment security
    indirect:
      - nervous about typing my card number here
      - could someone steal my CVV through your site
      - is the checkout encrypted
      - how do I know my account won't get drained
      - who processes the transaction, anyone reputable
      - can your staff see my Visa number
      - I've been skimmed before so I'm wary
      - are you PCI compliant
      - is this pay link legit or phishing
      - what stops hackers getting my bank info
      - a bit scared of internet shopping with my debit card
  ru:
    direct:
      - Безопасно ли платить на сайте?
      - Защищены ли данные моей карты?
      - Как вы защищаете платежи?
      - Храните ли вы данные карты?
      - Безопасность оплаты
    indirect:
      - страшно вводить номер карты
      - мошенники мой CVV не уведут
      - у меня потом всё со счёта не снимут
      - соединение при платеже шифруется
      - через какой банк идёт эквайринг, ему можно верить
      - ваши сотрудники видят цифры с моей карточки
      - уже раз обчистили в интернете, теперь опасаюсь
      - ссылка на оплату точно не фишинг
      - не рискую ли я, привязывая зарплатную
      - просят три цифры с оборота, это нормально
      - не хочу светить кредитку где попало
discounts:
  en:
    direct:
      - Do you have any discounts?
      - What promotions are on now?
      - Are there any special offers?
      - When is your next sale?
      - Is there a discount on the first order?
    indirect:
      - any way to get it cheaper
      - got any deals going
      - doing anything for Black Friday
      - can you knock a bit off
      - should I wait for prices to drop
      - is there a clearance section
      - anything for newcomers to save a few quid
      - I'm hunting for a bargain
      - any two for one at the moment
      - what's marked down this week
      - do I get money off on my birthday
      - anything on offer at the moment
  ru:
    direct:
      - Есть ли у вас скидки?
      - Какие акции сейчас действуют?
      - Есть ли специальные предложения?
      - Когда будет распродажа?
      - Есть ли скидка на первый заказ?
    indirect:
      - а подешевле никак
      - на чёрную пятницу что-то планируете
      - уступите немного в цене
      - как у вас сэкономить
      - новичкам какие-нибудь плюшки положены
      - уценёнка где-нибудь есть
      - брать сейчас или подождать снижения
      - два по цене одного бывает
      - именинникам что-нибудь скидываете
      - что сейчас отдаёте по выгодной цене
      - ликвидации остатков не намечается
      - подешевле никак
      - сейчас что-нибудь по акции идёт
      - хочется сэкономить, есть варианты
use-promo-code:
  en:
    direct:
      - How do I use a promo code?
      - Where do I enter a discount code?
      - How do I redeem a coupon?
      - How can I get a promo code?
      - Can I combine promo codes?
    indirect:
      - got a voucher word from a podcast, where does it go
      - can't see the box for my coupon
      - I have SAVE10, what do I do with it
      - at which step do I type the offer letters
      - a flyer gave me 15% off, how to claim
      - do I tell the cashier the secret word
      - is there a field for this in the basket
      - you emailed me a string for money off, now what
      - can I stack two vouchers
      - an influencer shared a code and I want to apply it
      - where do I paste this thing for the reduction
  ru:
    direct:
      - Как использовать промокод?
      - Куда вводить промокод?
      - Как активировать купон?
      - Где взять промокод?
      - Суммируются ли промокоды?
    indirect:
      - у блогера увидел кодовое слово, куда его
      - не вижу поля для купона
      - есть SALE10, что с ним делать
      - на каком шаге вбивать буквы для скидки
      - дали листовку на минус пятнадцать процентов, как воспользоваться
      - секретное слово кассиру называть
      - в корзине есть окошко для промика
      - прислали в смс комбинацию на скидку, дальше что
      - два купона разом применить можно
      - хочу вставить код из рассылки
      - подкиньте какой-нибудь промик
promo-code-not-working:
  en:
    direct:
      - Why isn't my promo code working?
      - My discount code is invalid
      - The coupon won't apply
      - Why wasn't my discount applied?
      - What should I do if a promo code is rejected?
    indirect:
      - typed it in and the total didn't budge
      - says expired but you sent it yesterday
      - it claims I've already used the voucher
      - SAVE10 gives me an error
      - still full price after entering the word
      - the 20% vanished at the last step
      - basket says conditions not met
      - tried caps and lowercase, not recognised
      - your welcome voucher is a dud
      - keeps telling me my items aren't eligible
      - the influencer's code does nothing
  ru:
    direct:
      - Почему не работает промокод?
      - Промокод недействителен
      - Не применяется купон
      - Почему не применилась скидка?
      - Что делать, если промокод не принимается?
    indirect:
      - вбил, а сумма не изменилась
      - пишет истёк, хотя прислали вчера
      - якобы уже использован, но я не пользовалась
      - на SALE10 ругается
      - ввёл слово, цена осталась полной
      - минус двадцать процентов слетели на последнем шаге
      - выдаёт, что условия акции не выполнены
      - и капсом пробовал, и так, не находит
      - ваш приветственный промик нерабочий
      - корзина не пересчитывается после кода
      - код от блогера оказался пустышкой
loyalty-programme:
  en:
    direct:
      - Do you have a loyalty programme?
      - How do bonus points work?
      - How do I earn and spend points?
      - How do I get a loyalty card?
      - How do I check my points balance?
    indirect:
      - I shop here all the time, any perks
      - do regulars get anything back
      - is there cashback on purchases
      - what are these stars in my profile good for
      - got a stamp card or similar
      - do my rewards run out
      - how do I reach gold tier
      - can I put what I've collected towards this
      - is there a members' club
      - how much have I racked up so far
      - does it pay to keep coming back
  ru:
    direct:
      - Есть ли программа лояльности?
      - Как работают бонусы?
      - Как накопить и потратить баллы?
      - Как получить бонусную карту?
      - Как узнать баланс баллов?
    indirect:
      - постоянно у вас беру, что-нибудь за это положено
      - кешбэк с покупок капает
      - что за звёздочки у меня в профиле
      - накопительная система есть
      - когда сгорит накопленное
      - как дорасти до золотого уровня
      - можно списать то, что набежало
      - клуб для своих у вас имеется
      - сколько у меня там накапало
      - каждая десятая покупка не в подарок случайно
      - завсегдатаям какие привилегии
referral-programme:
  en:
    direct:
      - Do you have a referral programme?
      - What do I get for referring a friend?
      - How do I invite a friend?
      - Where is my referral link?
      - Is there a refer-a-friend bonus?
    indirect:
      - my mate signed up because of me, any reward
      - I keep recommending you, what's in it for me
      - if I bring my sister do we both benefit
      - where's my personal invite code
      - do you thank people for word of mouth
      - a colleague sent me, does she get credit
      - can I earn by getting pals to buy
      - three of my friends joined, where's my kickback
      - want to share you with neighbours and get something
      - is there a finder's perk for new customers I send
      - how many buddies can I rope in for credit
  ru:
    direct:
      - Есть ли реферальная программа?
      - Что я получу, если приведу друга?
      - Как пригласить друга?
      - Где взять реферальную ссылку?
      - Есть ли бонус за рекомендацию?
    indirect:
      - подруга пришла по моему совету, мне что-то будет
      - всем вас советую, пора бы отблагодарить
      - если позову сестру, выгода обоим
      - где моя рефка
      - за сарафанное радио награждаете
      - я от коллеги, ему это зачтётся
      - трое знакомых купили с моей подачи
      - хочу поделиться личным инвайтом
      - сколько начислите за нового клиента от меня
      - подтяну к вам соседей, что мне с этого
      - приятель зарегался по моей ссылке, где награда
gift-cards:
  en:
    direct:
      - Do you sell gift cards?
      - Can I buy a gift certificate?
      - How do I use a gift card?
      - How long is a gift voucher valid?
      - What gift card amounts are available?
      - Do you have gift vouchers?
    indirect:
      - don't know her taste, I'd rather let her choose
      - can I give someone credit to spend with you
      - got a voucher for my birthday, how do I spend it
      - want to load fifty quid on something for my nephew
      - is there an e-card I can email as a present
      - colleagues gave me a prepaid card of yours
      - how much is left on the one I was given
      - need a present where he picks for himself
      - found last Christmas's certificate in a drawer, still good?
      - something nicer than cash in an envelope, for your shop
      - do you do tokens to give as presents
  ru:
    direct:
      - Есть ли подарочные сертификаты?
      - Как купить подарочную карту?
      - Как воспользоваться сертификатом?
      - Какой срок действия подарочного сертификата?
      - Какие есть номиналы сертификатов?
      - Продаёте ли вы подарочные карты?
    indirect:
      - не знаю её вкус, пусть сама выберет на мою сумму
      - можно подарить деньги на покупки у вас
      - мне на день рождения вручили вашу карточку, как потратить
      - хочу положить три тысячи племяннику в подарок
      - электронный серт на почту пришлёте
      - коллеги подарили конверт с вашим номиналом
      - сколько осталось на подаренной карте
      - нужен презент, чтобы человек сам решил, что взять
      - нашла прошлогодний сертификат, не сгорел
      - если покупка дороже номинала, доплатить можно
      - вместо денег в конверте что-то ваше предложите
      - хочу подарить сумму, а выберет пусть сама
price-match:
  en:
    direct:
      - Do you price match?
      - Will you match a competitor's price?
      - Do you have a lowest price guarantee?
      - What if I find it cheaper elsewhere?
      - Can I get the difference back if the price drops?
    indirect:
      - same thing is ten dollars less on Amazon
      - the shop down the road undercuts you
      - can you beat this quote
      - bought it yesterday and today it's reduced
      - I have a screenshot of a better offer
      - your rival sells it for less, your move
      - I'd buy from you if you met their number
      - it went on sale right after I paid
      - will you honour another store's tag
      - why pay you more when others list it lower
      - got a lower figure from someone else, can you equal it
  ru:
    direct:
      - Есть ли гарантия лучшей цены?
      - Снизите ли вы цену, если я найду дешевле?
      - Нашёл дешевле, что делать?
      - Сделаете цену как у конкурента?
      - Вернёте ли разницу, если товар подешевел?
    indirect:
      - на Озоне то же самое на тысячу меньше
      - у соседей ценник ниже, подвинетесь
      - перебьёте чужое предложение
      - вчера купил, а сегодня уценили
      - есть скрин, где это стоит меньше
      - возьму у вас, если отдадите как они
      - другая фирма насчитала меньше, сравняете
      - только оплатила, и цена упала, обидно
      - зачем мне переплачивать, если рядом выгоднее
      - пришлю ссылку на другой магазин, уравняете
      - на маркетплейсе этот же артикул доступнее
tax-included:
  en:
    direct:
      - Do your prices include VAT?
      - Is sales tax included?
      - Will tax be added at checkout?
      - Do you charge VAT?
      - Can I buy tax-free?
    indirect:
      - are those figures net or gross
      - is the government's cut already in there
      - will there be another 20% on top
      - is that inc or ex vat
      - we're an exempt nonprofit, can you remove the levy
      - do you collect state tax for Texas
      - does the tag already cover GST
      - I'm a tourist, can I reclaim the tax
      - what rate do you apply for the taxman
      - total jumped by eight percent at the end, is that tax
      - are you VAT registered
  ru:
    direct:
      - Цены указаны с НДС?
      - Включён ли налог в стоимость?
      - Работаете ли вы с НДС?
      - Какая у вас ставка НДС?
      - Можно ли оформить tax free?
    indirect:
      - налог уже внутри или сверху
      - вы на упрощёнке или на общей системе
      - ещё двадцать процентов не накинете
      - нам важен входной ндс к вычету
      - в прайсе суммы чистыми или с налогами
      - какая у вас система налогообложения
      - я иностранец, налог с покупки вернуть смогу
      - можно провести без ндс
      - доля государства в ценнике уже сидит
      - вы плательщики налога на добавленную стоимость
      - ндс отдельной строкой выделяете
cancel-subscription:
  en:
    direct:
      - How do I cancel my subscription?
      - How do I turn off auto-renewal?
      - Can I cancel my plan at any time?
      - How do I stop recurring payments?
      - Can I pause my subscription?
    indirect:
      - stop billing me every month
      - I don't use it any more and keep getting charged
      - don't want it to roll over next year
      - how do I get out of this monthly thing
      - make this payment my last
      - am I locked in or can I quit
      - no more boxes each month please
      - I'd like to end my paid plan
      - forgot about you and it renewed again, switch that off
      - need a couple of months' break from the billing
      - done with premium, where's the off switch
  ru:
    direct:
      - Как отменить подписку?
      - Как отключить автопродление?
      - Можно отказаться от подписки в любой момент?
      - Как остановить автосписания?
      - Можно приостановить подписку?
    indirect:
      - хватит снимать с меня каждый месяц
      - давно не пользуюсь, а деньги уходят
      - не хочу продлеваться на следующий год
      - как соскочить с ежемесячной оплаты
      - пусть этот платёж будет последним
      - уберите у меня автоплатёж
      - премиум больше не нужен
      - опять само продлилось, вырубите это
      - хочу пару месяцев отдохнуть от абонплаты
      - где кнопка, чтобы перестать платить
      - ухожу с платного тарифа насовсем
change-plan:
  en:
    direct:
      - How do I change my plan?
      - Can I upgrade my subscription?
      - How do I downgrade?
      - Can I switch from monthly to annual billing?
      - How do I move to a different tier?
    indirect:
      - we've outgrown the basic package
      - I'm paying for more than I use, got something smaller
      - need five more seats
      - bump me up to pro
      - keep hitting my limit and want more
      - I'd rather be billed once a year
      - picked the wrong tier when I joined
      - if I go premium mid-month is it prorated
      - want to stay but on the cheaper level
      - turn my solo membership into a family one
      - can I step down without losing my stuff
  ru:
    direct:
      - Как сменить тариф?
      - Как перейти на другой тарифный план?
      - Можно повысить тариф?
      - Как понизить тариф?
      - Как перейти с месячной оплаты на годовую?
    indirect:
      - базового пакета уже не хватает
      - плачу за лишнее, переведите на что попроще
      - нужно добавить ещё пять пользователей
      - хочу апгрейд до про
      - постоянно упираюсь в лимит, как расширить
      - удобнее платить раз в год, переключите
      - при подключении выбрал не тот пакет
      - если уйду на премиум посреди месяца, пересчитаете
      - остаться хочу, но на уровне подешевле
      - сделайте из личной подписки семейную
      - как пересесть на старшую версию
free-trial:
  en:
    direct:
      - Is there a free trial?
      - Can I try the subscription for free?
      - How long is the trial period?
      - Do you have a demo version?
      - What happens when the trial ends?
    indirect:
      - I'd like to kick the tyres before subscribing
      - can I poke around without paying
      - is the first month on you
      - not committing until I've seen it work
      - any test drive of the premium features
      - do I need a card just to evaluate it
      - give me a week to see if it suits
      - is there a sandbox to play with
      - want to check it fits our team before buying seats
      - how many days before you start billing newcomers
      - can I get temporary access to have a look
  ru:
    direct:
      - Есть ли пробный период у подписки?
      - Можно попробовать сервис бесплатно?
      - Сколько длится пробный период?
      - Есть ли демоверсия?
      - Что будет после окончания пробного периода?
    indirect:
      - хочу потестить, прежде чем подписываться
      - можно потыкать без оплаты
      - первый месяц даром
      - триал у вас дают
      - не куплю, пока не увижу в деле
      - для теста карту привязывать надо
      - дайте недельку присмотреться к функциям
      - откройте временный доступ посмотреть
      - надо обкатать на команде до покупки
      - сколько дней новичкам ничего не начисляете
      - есть ознакомительный режим
update-card:
  en:
    direct:
      - How do I update my payment card?
      - How do I change my billing details?
      - How do I remove a saved card?
      - Can I add another card?
      - How do I change my saved payment method?
    indirect:
      - my Visa expires this month
      - bank sent me new plastic
      - bill my other account from now on
      - lost my wallet, the one on file is blocked
      - take my ex's Mastercard off the profile
      - I've switched banks
      - don't want you keeping my old number on file for payments
      - make the company Amex the default
      - where do I put the new expiry date
      - future renewals should come from PayPal instead
      - wrong debit card is linked
  ru:
    direct:
      - Как изменить привязанную карту?
      - Как обновить платёжные данные?
      - Как отвязать карту?
      - Как добавить другую карту?
      - Как сменить сохранённый способ оплаты?
    indirect:
      - у карточки заканчивается срок
      - банк перевыпустил пластик, номер другой
      - списывайте теперь с другого счёта
      - кошелёк украли, старая заблокирована, надо вписать новую
      - уберите из профиля кредитку мужа
      - я перешёл в другой банк
      - не хочу, чтобы моя Виза у вас висела
      - сделайте основной корпоративную
      - где вбить новые цифры для автоплатежа
      - подцепилась зарплатная, а надо не её
      - сотрите сохранённые реквизиты карточки
tax-deduction:
  en:
    direct:
      - Can I claim tax relief?
      - Is it tax deductible?
      - How do I get a certificate for a tax deduction?
      - Do you provide documents for a tax return?
      - Can I get a tax rebate?
    indirect:
      - can I write this off
      - need proof of what I paid last year for the revenue
      - will the state give some of it back
      - my accountant wants a yearly statement
      - does it lower my income tax
      - what do I send the tax office
      - filing my return and need a paper from you
      - can I offset the fees
      - is it an allowable expense
  ru:
    direct:
      - Можно ли получить налоговый вычет?
      - Как оформить налоговый вычет?
      - Как получить справку для налоговой?
      - Даёте ли вы документы для вычета?
      - Можно ли вернуть 13 процентов?
    indirect:
      - государство часть суммы возместит
      - нужна бумага об оплате за прошлый год для ФНС
      - хочу вернуть подоходный
      - заполняю 3-НДФЛ, что от вас нужно
      - тринадцать процентов назад получу
      - что нести в инспекцию
      - подаю декларацию, нужен документ от вас
      - НДФЛ с этой суммы вернут
      - социальный вычет положен
third-party-funding:
  en:
    direct:
      - Can my employer pay?
      - Can I pay with a government grant or voucher?
      - Can someone else pay for me?
      - Do you accept state funding?
      - Can my company sponsor me?
    indirect:
      - work has a training budget I could use
      - my boss agreed to foot the bill
      - can dad put it on his card
      - I've got a subsidy to spend
      - the job centre would cover it
      - the money isn't coming from my own pocket
      - how do I get my firm to fund it
      - does the childcare allowance count
      - payer and participant are different people
  ru:
    direct:
      - Может ли оплатить работодатель?
      - Можно ли оплатить материнским капиталом?
      - Может ли за меня заплатить другой человек?
      - Принимаете ли вы государственные сертификаты и субсидии?
      - Можно ли за счёт компании?
    indirect:
      - на работе есть бюджет на развитие
      - начальник согласился взять расходы на себя
      - папа со своей карты может внести
      - маткапитал принимаете
      - центр занятости готов покрыть
      - деньги будут не из моего кармана
      - как сделать, чтобы платила фирма
      - пушкинская карта подойдёт
      - плательщик и получатель разные люди
group-discount:
  en:
    direct:
      - Is there a group discount?
      - Do you offer family discounts?
      - Are there special rates for groups?
      - Is there a discount for a second child?
      - Is there a family plan?
    indirect:
      - there are twelve of us, any cheaper
      - better price if my wife joins too
      - bringing a whole class
      - do siblings pay less
      - deal for couples
      - we're coming as a big party, can you knock something off
      - two of my kids would go
      - is it less per head if we book together
      - one price for the household
  ru:
    direct:
      - Есть ли скидки для групп?
      - Есть ли семейная скидка?
      - Есть ли специальные цены для компаний друзей?
      - Есть ли скидка на второго ребёнка?
      - Есть ли семейный тариф?
    indirect:
      - нас десятеро, дешевле выйдет
      - если жена тоже пойдёт, уступите
      - везу целый класс
      - братья и сёстры платят меньше
      - для пары выгоднее
      - придём толпой, скинете
      - будут ходить двое моих детей
      - вместе брать дешевле, чем по одному
      - одна цена на всех домашних
long-term-discount:
  en:
    direct:
      - Is there a discount for paying annually?
      - Do you offer long-term discounts?
      - Is it cheaper to pay upfront?
      - Is there a discount for a long stay?
      - Do you offer multi-session packages?
    indirect:
      - what if I pay for the whole year at once
      - better rate if I commit for six months
      - staying a month, surely not the nightly price
      - do I save by buying ten in one go
      - yearly versus monthly, which works out less
      - the longer I take it the less it costs, right
      - any reward for paying it all in advance
      - bundle of visits for less
      - I'm in for the long haul, do me a deal
  ru:
    direct:
      - Есть ли скидка при оплате за год?
      - Есть ли скидки на длительный срок?
      - Дешевле ли оплатить всё сразу?
      - Есть ли скидка за долгое проживание?
      - Есть ли пакеты занятий со скидкой?
    indirect:
      - а если внесу за двенадцать месяцев вперёд
      - на полгода выгоднее выходит
      - остаюсь на месяц, неужели по суточной цене
      - десять разом брать экономнее
      - годовой или помесячно, что выгоднее
      - чем дольше, тем меньше плачу
      - за полную предоплату уступите
      - комплект посещений подешевле есть
      - я к вам надолго, подвинетесь в цене
birthday-offer:
  en:
    direct:
      - Is there a birthday discount?
      - Do you have birthday offers?
      - Do I get a gift on my birthday?
      - How do I claim my birthday bonus?
      - How long is the birthday offer valid?
    indirect:
      - I turn thirty on Friday, any treats
      - anything for the birthday girl
      - it's my special day tomorrow, do I pay less
      - do I show ID to prove the date
      - freebie for getting a year older
      - celebrating this week, any perks
      - does it count a few days either side
      - my son turns ten, anything for him
      - born today, what do I get
  ru:
    direct:
      - Есть ли скидка в день рождения?
      - Есть ли акции для именинников?
      - Дарите ли вы подарок на день рождения?
      - Как получить бонус ко дню рождения?
      - Сколько действует скидка именинника?
    indirect:
      - в пятницу мне тридцать, порадуете чем-нибудь
      - имениннице что-то положено
      - завтра днюха, будет дешевле
      - паспорт показать, чтобы дату подтвердить
      - на др плюшки есть
      - на этой неделе отмечаю, бонусы будут
      - за пару дней до и после считается
      - сыну исполняется десять, ему что-то полагается
      - я сегодня родился, что мне за это
foreign-payment:
  en:
    direct:
      - Can I pay from abroad?
      - Do you accept foreign cards?
      - Which currencies do you accept?
      - Can I pay in another currency?
      - Do you accept cryptocurrency?
    indirect:
      - my bank is in another country
      - I only have euros
      - will dollars do
      - overseas Visa, will it go through
      - what exchange rate do you use
      - can I send USDT
      - living outside the country, how do I get money to you
      - is there a conversion fee
      - is a SWIFT transfer possible
  ru:
    direct:
      - Можно ли оплатить из-за границы?
      - Принимаете ли вы иностранные карты?
      - В какой валюте можно платить?
      - Можно ли оплатить в другой валюте?
      - Принимаете ли вы криптовалюту?
    indirect:
      - мой банк в другой стране
      - у меня только евро
      - долларами возьмёте
      - зарубежная виза пройдёт
      - по какому курсу пересчитаете
      - можно в USDT перевести
      - живу в Казахстане, как отправить вам деньги
      - за конвертацию берёте
      - свифтом можно
hidden-fees:
  en:
    direct:
      - Are there any hidden fees?
      - What is included in the price?
      - Are there extra charges?
      - Is there a joining or set-up fee?
      - Is the price final?
    indirect:
      - will I be stung for more later
      - is that really all I pay
      - what's the catch with that figure
      - any surprises on the bill
      - do you add a service charge
      - what isn't covered by the quote
      - anything on top at the start
      - is it all-in
      - can the total creep up afterwards
  ru:
    direct:
      - Есть ли скрытые платежи?
      - Что входит в стоимость?
      - Есть ли дополнительные сборы и комиссии?
      - Есть ли вступительный взнос?
      - Цена окончательная?
    indirect:
      - потом не попросите доплатить
      - это точно всё, что я отдам
      - в чём подвох такой суммы
      - сюрпризов в счёте не будет
      - за обслуживание сверху берёте
      - что оплачивается отдельно
      - на старте ещё что-то вносить
      - это под ключ
      - итог потом не вырастет
auto-renewal:
  en:
    direct:
      - Does my subscription renew automatically?
      - When will I be charged?
      - How do I turn off auto-renewal?
      - How do I set up automatic payments?
      - When is my next billing date?
    indirect:
      - will you just keep taking money each month
      - which day does it leave my account
      - don't want it rolling over without asking
      - do I have to remember to pay every time
      - will I be warned before the next debit
      - can it go out by direct debit
      - what happens when the paid period ends
      - can I move the date to after payday
      - is it a recurring thing
  ru:
    direct:
      - Продлевается ли подписка автоматически?
      - Когда списываются деньги?
      - Как отключить автопродление?
      - Как подключить автоплатёж?
      - Когда следующее списание?
    indirect:
      - вы каждый месяц сами будете снимать
      - какого числа уходит с карты
      - не хочу, чтобы продлевалось без спроса
      - мне каждый раз самому помнить про оплату
      - перед снятием предупредите
      - можно, чтобы платилось само
      - что будет, когда оплаченный срок кончится
      - можно сдвинуть дату на после зарплаты
      - это регулярный платёж
check-balance:
  en:
    direct:
      - How do I check my balance?
      - Where can I see my account balance?
      - How much credit do I have left?
      - How do I find out what I owe?
      - How many sessions do I have left?
    indirect:
      - am I in the red
      - what's remaining on my account
      - have I got enough to last the month
      - any outstanding amount on me
      - how many visits are still unused
      - where's my statement
      - not sure if I'm paid up
      - show me my funds
      - did I run out already
  ru:
    direct:
      - Как узнать баланс?
      - Где посмотреть остаток на счёте?
      - Сколько денег осталось на счету?
      - Как узнать задолженность?
      - Сколько занятий у меня осталось?
    indirect:
      - я не в минусе
      - что там у меня на лицевом
      - до конца месяца хватит
      - за мной долг есть
      - сколько посещений ещё не потрачено
      - где взять выписку
      - не пойму, всё ли у меня оплачено
      - покажите мои средства
      - у меня уже всё кончилось
top-up:
  en:
    direct:
      - How do I top up my account?
      - How can I add money to my balance?
      - Where can I top up?
      - What is the minimum top-up?
      - How long does a top-up take?
    indirect:
      - need to load some more credit
      - I'm at zero, how do I put funds in
      - can I refill at a cash machine
      - want to chuck another tenner on
      - sent money to my wallet, when will it show
      - can I add funds for someone else
      - where do I deposit
      - running low, need to recharge
      - quickest way to get credit on there
  ru:
    direct:
      - Как пополнить счёт?
      - Как положить деньги на баланс?
      - Где можно пополнить баланс?
      - Какая минимальная сумма пополнения?
      - Как быстро зачисляются деньги?
    indirect:
      - надо закинуть ещё немного
      - у меня ноль, как внести средства
      - через банкомат можно докинуть
      - хочу кинуть пятьсот на лицевой
      - перевёл в кошелёк, когда появится
      - можно внести за другого
      - куда заносить деньги
      - заканчиваются, надо добавить
      - как быстрее всего зачислить
plans:
  en:
    direct:
      - What plans do you offer?
      - What types of membership are there?
      - What is the difference between the plans?
      - How much is a subscription?
      - How much does membership cost?
    indirect:
      - what's the monthly fee
      - basic versus premium, what do I get
      - which tier suits one person
      - cheapest way to be a member
      - what would a year set me back
      - list your packages
      - is the top level worth it
      - what does it run per month
      - what are my options for signing up long term
  ru:
    direct:
      - Какие есть тарифы?
      - Какие есть виды абонементов?
      - Чем отличаются тарифные планы?
      - Сколько стоит подписка?
      - Сколько стоит абонемент?
    indirect:
      - какая абонентская плата
      - базовый или премиум, в чём разница
      - какой пакет подойдёт одному
      - самый дешёвый вариант ходить постоянно
      - во что обойдётся год
      - перечислите ваши пакеты
      - максимальный того стоит
      - почём в месяц выходит
      - клубная карта почём
concessions:
  en:
    direct:
      - Do you offer student or senior discounts?
      - Do you offer concessions?
      - Are there reduced rates?
      - Do you offer a military discount?
      - Who is eligible for a concession?
    indirect:
      - any break for veterans
      - do you accept the Blue Light card
      - anything for nurses or teachers
      - we're a family with five kids, any special rate
      - I get disability benefits, does that lower the price
      - I'm at uni, does that get me anything off
      - my mum is 70, does she pay less
      - I'm unemployed, is there a lower rate
      - cheaper for key workers
  ru:
    direct:
      - Есть ли скидки студентам и пенсионерам?
      - Есть ли у вас льготы?
      - Есть ли скидка многодетным?
      - Есть ли скидки для ветеранов и инвалидов?
      - Кому положена льготная цена?
    indirect:
      - у нас трое детей, что-нибудь полагается
      - у меня вторая группа, цена та же
      - по социальной карте что-то скидываете
      - военным особые условия даёте
      - для врачей и учителей цена ниже
      - я ветеран труда, это учитывается
      - учусь на очном, есть поблажки
      - маме семьдесят, ей полную цену платить
      - льготникам дешевле
student-discount:
  en:
    direct:
      - Is there a student discount?
      - Do you offer discounts for students?
      - Are there student rates?
      - Do students pay less?
      - How do I get the student price?
    indirect:
      - cheaper with a college ID?
      - is UNiDAYS any use here
      - I'm an undergrad and broke
      - still at school, anything off
      - do postgrads get a deal
      - I study full time, does that help with the cost
      - would my campus card knock it down
      - living on a maintenance loan here
      - any offer for people at university
  ru:
    direct:
      - Есть ли скидка студентам?
      - Есть ли скидки для студентов?
      - Есть ли студенческий тариф?
      - Есть ли скидки учащимся?
      - Как получить студенческую скидку?
    indirect:
      - по студаку дешевле будет
      - я на втором курсе, уступите
      - живу на стипендию, есть что подешевле
      - школьникам цена ниже
      - аспирантам что-то положено
      - учусь в вузе, это даёт выгоду
      - зачётку показать, сбавите
      - для тех, кто в универе, есть условия
      - я из колледжа, плачу полную
senior-discount:
  en:
    direct:
      - Is there a senior discount?
      - Are there reduced rates for pensioners?
      - Do you offer discounts for seniors?
      - Do retirees pay less?
      - How do I get the senior price?
    indirect:
      - I'm retired and on a fixed income, is there a lower rate
      - do OAPs pay full whack
      - anything off for the over-65s
      - my dad is 72, is it cheaper for him
      - does my bus pass get me a deal
      - older people get a break
      - I'm past working age, does that help
      - for my gran, same price
      - any offer for the elderly
  ru:
    direct:
      - Есть ли скидка пенсионерам?
      - Есть ли скидки для пенсионеров?
      - Есть ли пенсионный тариф?
      - Есть ли скидки пожилым?
      - Как получить пенсионную скидку?
    indirect:
      - пенсионное показать, сбавите
      - пожилым людям уступаете в цене
      - мне за шестьдесят пять, будет дешевле
      - папе семьдесят два, ему столько же платить
      - я на заслуженном отдыхе, есть поблажки
      - для старшего поколения цена ниже
      - живу на пенсию, есть что подешевле
      - бабушке полную стоимость
      - по возрасту что-то скидываете
