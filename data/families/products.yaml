in-stock:
  en:
    direct:
      - Is this item in stock?
      - How can I check availability?
      - Do you have this available?
      - Is the stock on the website up to date?
      - Is it available in the store?
    indirect:
      - got any left
      - is it on the shelf right now
      - don't want a wasted trip, do you actually have one
      - how many are there at the warehouse
      - still got the green one in medium?
      - are they all gone or can I get one
      - site shows two remaining, is that real
      - could I walk out with one today
      - can you check out the back for me
      - is this one still for sale
      - need four, have you that many on hand
  ru:
    direct:
      - Есть ли товар в наличии?
      - Как проверить наличие?
      - Актуально ли наличие на сайте?
      - Есть ли это в магазине?
      - Как узнать остатки товара?
    indirect:
      - ещё остались такие
      - на полке сейчас лежит
      - не хочу ехать зря, он точно у вас есть
      - сколько штук на складе
      - зелёный в эмке имеется
      - не разобрали ещё
      - на сайте две штуки, это правда
      - смогу сегодня прийти и сразу купить
      - гляньте, не завалялся ли один
      - объявление актуально, ещё продаёте
      - нужно четыре, столько найдётся
restock:
  en:
    direct:
      - When will it be back in stock?
      - Will you restock this item?
      - Can you notify me when it is available again?
      - When is the next shipment coming in?
      - What if an item is out of stock?
    indirect:
      - it's sold out, are more coming
      - missed it again, when's the next batch
      - ping me when my size reappears
      - is it gone for good
      - been greyed out for weeks, any hope
      - are you making more of those
      - is there a waiting list for the one that ran out
      - shelf was empty, when do you refill
      - has it been discontinued or just run out
      - worth waiting for the blue to return
      - when does your supplier bring more
  ru:
    direct:
      - Когда товар появится в наличии?
      - Будет ли ещё поступление?
      - Можно узнать о поступлении товара?
      - Когда следующая поставка?
      - Что делать, если товар закончился?
    indirect:
      - всё раскупили, ещё привезёте
      - опять не успела, когда новая партия
      - маякните, как появится мой размер
      - это насовсем пропало или временно
      - когда у вас завоз
      - будете ещё такие отшивать
      - запишите в лист ожидания на закончившийся
      - кнопка серая уже месяц, есть надежда
      - его сняли с производства или ждать
      - синие вернутся в продажу
      - полка пустая, скоро пополните
size-guide:
  en:
    direct:
      - How do I choose the right size?
      - Do you have a size chart?
      - What size should I get?
      - Are your items true to size?
      - Size guide
    indirect:
      - I'm usually a medium, what am I in yours
      - do these run small
      - I'm 5'9 and 160 lbs, which one fits
      - stuck between two, go up or down
      - what's a UK 8 in European
      - how do I measure myself
      - my foot is 26 cm long
      - buying for a tall six-year-old, which should I pick
      - will an L be baggy on me
      - wide feet, will my normal number do
      - what chest does XL correspond to
  ru:
    direct:
      - Как подобрать размер?
      - Есть ли таблица размеров?
      - Какой размер мне выбрать?
      - Соответствуют ли вещи размеру?
      - Размерная сетка
    indirect:
      - обычно ношу сорок шестой, у вас какой брать
      - они маломерят или нет
      - рост 170, вес 65, что подойдёт
      - я между эской и эмкой
      - американская восьмёрка это сколько по-нашему
      - как правильно снять мерки
      - стопа двадцать шесть сантиметров
      - ребёнку шесть лет, крупный, какую ростовку взять
      - элька на мне не будет висеть
      - сколько по стельке сороковой
      - на обхват груди сто что посоветуете
product-dimensions:
  en:
    direct:
      - What are the product's dimensions?
      - Where can I find the specifications?
      - How much does it weigh?
      - How big is the item?
      - Technical specifications
    indirect:
      - will it go through a 70 cm doorway
      - how tall does it stand
      - would it fit in my car boot
      - is it light enough to carry around
      - I have a one-metre gap, enough?
      - need length, width and depth
      - hard to judge the scale from the photo
      - how many litres does it hold
      - what's the wattage on this
      - is there a data sheet with the numbers
      - how much floor space does it take up
  ru:
    direct:
      - Какие габариты у товара?
      - Где посмотреть характеристики?
      - Сколько весит товар?
      - Какие размеры у изделия?
      - Технические характеристики
    indirect:
      - в проём семьдесят сантиметров пройдёт
      - какой он в высоту
      - в багажник легковушки влезет
      - тяжёлый, одной рукой поднять можно
      - у меня ниша метр, встанет
      - нужны длина, ширина и глубина
      - по фото не понять, насколько он большой
      - сколько литров вмещает
      - какая у него мощность
      - где глянуть все параметры в цифрах
      - много места в комнате займёт
materials:
  en:
    direct:
      - What materials are your products made of?
      - What is it made from?
      - What is the fabric composition?
      - Do you use natural materials?
      - Where can I see the composition?
    indirect:
      - is that real leather or pleather
      - solid wood or chipboard?
      - any polyester in this
      - wool makes me itch, does it contain any
      - is it proper silver or just plated
      - metal body or plastic
      - hundred percent cotton?
      - I react to nickel, is there some in it
      - what's the stuffing inside
      - I avoid synthetics, is this ok for me
      - what kind of steel is the blade
  ru:
    direct:
      - Из каких материалов сделаны товары?
      - Из чего это сделано?
      - Какой состав ткани?
      - Вы используете натуральные материалы?
      - Где посмотреть состав изделия?
    indirect:
      - это кожа или дерматин
      - массив или ДСП
      - синтетики там много
      - от шерсти чешусь, она тут есть
      - серебро настоящее или напыление
      - корпус железный или пластмасса
      - чистый хлопок или с добавками
      - у меня реакция на никель, он в сплаве есть
      - какой внутри наполнитель
      - подкладка на пуху или синтепон
      - что за сталь на лезвии
product-care:
  en:
    direct:
      - How do I care for the product?
      - How should I wash it?
      - What are the care instructions?
      - How do I clean it?
      - How should I store it?
    indirect:
      - can it go in the machine
      - will it shrink in the dryer
      - spilled wine on it, what now
      - is it dishwasher safe
      - ok to iron this
      - want it to look new for years, any tips
      - does the wood need oiling
      - it's tarnished, how do I get the shine back
      - dry cleaner only?
      - what temperature won't ruin it
      - should I spray them with something before winter
  ru:
    direct:
      - Как ухаживать за изделием?
      - Как правильно стирать?
      - Рекомендации по уходу
      - Чем чистить изделие?
      - Как правильно хранить изделие?
    indirect:
      - в машинку закинуть можно
      - после сушки не сядет
      - пролила вино, чем оттереть
      - в посудомойке не испортится
      - утюгом по нему можно
      - что делать, чтобы дольше было как новое
      - дерево надо маслом пропитывать
      - потемнело, как вернуть блеск
      - только химчистка или дома справлюсь
      - на скольки градусах не полиняет
      - чем обработать замшу перед зимой
authenticity:
  en:
    direct:
      - Are your products genuine?
      - Do you sell original products?
      - How can I verify authenticity?
      - Are you an authorised dealer?
      - Do your products have certificates?
    indirect:
      - is this the real deal or a knockoff
      - so cheap it makes me suspicious, fake?
      - these aren't replicas, right
      - do you get them straight from the brand
      - can I check the serial with the maker
      - been sold a counterfeit before, how are you different
      - is it grey market stock
      - will it pass a legit check
      - any papers proving it's not a copy
      - the logo looks a bit off, should I worry
      - actual Nike or a lookalike
  ru:
    direct:
      - У вас оригинальные товары?
      - Это оригинал?
      - Как проверить подлинность?
      - Вы официальный дилер?
      - Есть ли сертификаты на продукцию?
    indirect:
      - а это не паль
      - подозрительно дёшево, не подделка
      - реплика или фирменное
      - напрямую от бренда возите
      - серийник на сайте производителя пробьётся
      - уже нарывался на контрафакт, у вас как
      - товар серый или белый
      - Честный знак на нём есть
      - чем докажете, что не копия
      - логотип какой-то странный, точно настоящее
      - не левак с рынка
country-of-origin:
  en:
    direct:
      - Where are your products made?
      - What is the country of origin?
      - Who manufactures your products?
      - Do you make the products yourselves?
      - Are your goods produced locally?
    indirect:
      - is this from China
      - which factory does it come out of
      - I try to buy domestic, does this count
      - imported or home-grown
      - is it really Italian or just the name
      - do you have your own workshop or resell
      - where do you source all this
      - whose hands actually sew these
      - designed here but built where
      - what does the made-in label say
      - is manufacturing outsourced overseas
  ru:
    direct:
      - Где производятся ваши товары?
      - Какая страна производства?
      - Кто производитель?
      - У вас собственное производство?
      - Товары отечественные или импортные?
    indirect:
      - это Китай, да
      - на какой фабрике делают
      - чья сборка у этой модели
      - правда Италия или одно название
      - сами шьёте или перепродаёте
      - откуда всё это возите
      - наше или заграничное
      - свой цех у вас есть
      - бренд немецкий, а завод где
      - Турция или Беларусь
      - что написано после made in
assembly-installation:
  en:
    direct:
      - Do you offer assembly and installation?
      - Can you assemble it for me?
      - How much does installation cost?
      - Does it come assembled?
      - Is installation included?
      - Do you offer installation?
    indirect:
      - I'm useless with an Allen key
      - will someone put it together
      - is it flat-pack or ready to use
      - can your guys hook it up to the plumbing
      - need it mounted on the wall too
      - I own no tools, can you send a fitter
      - do I have to build it myself
      - will they connect it and get it running
      - don't fancy a weekend with screws and diagrams
      - do you have a handyman who sets it up
      - who fits it once it's here
      - I'm hopeless with a screwdriver
  ru:
    direct:
      - Есть ли сборка и установка?
      - Можно заказать сборку?
      - Сколько стоит установка?
      - Товар приходит в собранном виде?
      - Входит ли монтаж в стоимость?
    indirect:
      - сам я этот шкаф не скручу
      - пришлёте человека с шуруповёртом
      - приедет целиком или кучей досок
      - к водопроводу подключите
      - надо ещё на стену повесить
      - инструментов дома нет, поможете поставить
      - самому с инструкцией мучиться придётся
      - ваши ребята подсоединят и запустят
      - мужа нет, а кухню кто-то должен смонтировать
      - сборщик в тот же день придёт
      - хочу под ключ, чтобы привезли и поставили
      - сам не соберу, руки не оттуда
      - кто всё это подключит и поставит
      - ваши люди смонтируют
how-to-use:
  en:
    direct:
      - Where can I find the user manual?
      - How do I use the product?
      - Does it come with instructions?
      - Can I download the manual?
      - Is there a setup guide?
    indirect:
      - no idea how to turn this thing on
      - lost the booklet
      - what do all these buttons do
      - is there a video showing how it works
      - the leaflet is only in Chinese
      - just unboxed it, where do I begin
      - got a PDF for this model
      - can't work out how to change the mode
      - need a walkthrough for first use
      - how much do I apply and how often
      - bought it for grandpa and he can't figure it out
  ru:
    direct:
      - Где найти инструкцию?
      - Как пользоваться товаром?
      - Есть ли инструкция на русском?
      - Где скачать руководство пользователя?
      - Как настроить устройство?
    indirect:
      - не пойму, как эта штука включается
      - книжечку из коробки потерял
      - за что отвечают все эти кнопки
      - есть видео, как с ним обращаться
      - во вкладыше одни иероглифы
      - распаковал, с чего начать
      - скиньте мануал на эту модель
      - не соображу, как режим переключить
      - что сделать перед первым запуском
      - сколько наносить и как часто
      - купили дедушке, он не может разобраться
custom-order:
  en:
    direct:
      - Do you take custom orders?
      - Can you make it to my measurements?
      - Can I personalise a product?
      - Do you offer engraving or printing?
      - Can I order my own design?
    indirect:
      - I have a sketch, could you build it
      - want her name on it
      - none of the standard ones suit, can you do a one-off
      - can you put our logo on these
      - same thing but 20 cm shorter, possible?
      - do you do bespoke
      - could you copy something from a Pinterest photo
      - I'd like it in a colour you don't list
      - can initials be stitched on
      - do you accept commissions
      - need it tailored to an awkward alcove
      - none of the standard ones fit
  ru:
    direct:
      - Делаете ли вы на заказ?
      - Можно изготовить по моим размерам?
      - Можно ли персонализировать товар?
      - Делаете ли вы гравировку или печать?
      - Можно заказать по своему эскизу?
    indirect:
      - у меня есть чертёж, возьмётесь
      - хочу, чтобы на нём было её имя
      - стандартные не подходят, нужен особенный
      - наш логотип нанесёте
      - такой же, но на двадцать сантиметров короче сделаете
      - индивидуальный пошив у вас есть
      - повторите по фотке из интернета
      - нужен цвет, которого нет в каталоге, покрасите
      - инициалы вышить можно
      - хочу вещь в единственном экземпляре под себя
      - ниша кривая, нужен нестандарт
      - стандартные не подходят, сделаете под меня
      - по моему эскизу изготовите
gift-wrap:
  en:
    direct:
      - Do you offer gift wrapping?
      - Can you gift wrap my order?
      - How much is gift wrap?
      - Can I add a greeting card?
      - Do you have gift boxes?
    indirect:
      - can you make it look pretty, it's a present
      - put a bow on it please
      - I'm terrible with paper and tape
      - want to hand it over straight away looking festive
      - could you slip in a note saying happy birthday
      - does it come in something nice enough to give
      - any fancy bags to go with it
      - ribbon and tissue paper an option?
      - I'd like a handwritten message tucked inside
      - can you do it up for Christmas
      - it's for a wedding so presentation matters
  ru:
    direct:
      - Есть ли подарочная упаковка?
      - Можете упаковать как подарок?
      - Сколько стоит подарочная упаковка?
      - Можно добавить открытку?
      - Есть ли подарочные коробки?
    indirect:
      - оформите покрасивее, это на праздник
      - бантик сверху завяжете
      - сам заворачивать не умею
      - хочу сразу вручить, чтобы выглядело нарядно
      - вложите записку с поздравлением
      - в чём придёт, дарить не стыдно
      - красивый пакетик к нему найдётся
      - в крафт с лентой обернёте
      - подпишите от руки пару тёплых слов
      - можно в новогодней обёртке
      - несу на свадьбу, нужна праздничная подача
samples:
  en:
    direct:
      - Can I get a sample?
      - Do you offer free samples?
      - Can I order swatches?
      - Do you have testers?
      - How do I request product samples?
    indirect:
      - I'd like to feel the fabric before committing
      - got a mini version to try
      - can you post me a little piece to check the colour
      - don't want a full bottle until I've smelled it
      - screens lie, I need to see a bit of the finish
      - any sachets to test on my skin
      - could I have an offcut to hold against my wall
      - send one tile so I can see it at home
      - do you do a taster pack
      - want to judge quality on a small bit before the big batch
      - is there a trial size
  ru:
    direct:
      - Можно ли получить образец?
      - Есть ли бесплатные образцы?
      - Есть ли у вас пробники?
      - Можно заказать образцы материалов?
      - Есть ли тестеры?
    indirect:
      - хочу сначала пощупать кусочек ткани
      - миниатюра на пробу найдётся
      - пришлите лоскуток сверить цвет
      - целый флакон не возьму, пока не понюхаю
      - экран врёт, нужен выкрас вживую
      - дадите саше проверить на коже
      - можно обрезок приложить к стене
      - одну плиточку домой на посмотреть дадите
      - отливант у вас купить можно
      - перед партией хотим оценить качество на одном экземпляре
      - сэмплы к покупке кладёте
help-choosing:
  en:
    direct:
      - Can you help me choose a product?
      - Which model do you recommend?
      - What is the difference between the models?
      - Can I get advice before buying?
      - What are your bestsellers?
    indirect:
      - too many options, I'm lost
      - what would you get in my place
      - torn between these two
      - I'm a total beginner, which one suits
      - is the dearer one worth it
      - need ideas for a ten-year-old boy
      - what do most people go for
      - I know nothing about these, point me to a good one
      - best bang for the buck?
      - if I describe my needs will you pick for me
      - can't decide, talk me into one
  ru:
    direct:
      - Поможете выбрать товар?
      - Какую модель посоветуете?
      - Чем отличаются модели?
      - Можно получить консультацию перед покупкой?
      - Что у вас самое популярное?
    indirect:
      - глаза разбегаются, не знаю, что взять
      - что бы вы взяли на моём месте
      - мечусь между двумя вариантами
      - я новичок, с какого начать
      - есть смысл переплачивать за старший
      - нужна идея для мальчика десяти лет
      - что чаще всего берут
      - я в этом ноль, ткните в нормальный
      - какой лучший по цене и качеству
      - опишу задачу, подберёте под неё
      - никак не определюсь, подскажите
catalogue:
  en:
    direct:
      - What products do you sell?
      - Where can I see your catalogue?
      - What is in your range?
      - Which brands do you carry?
      - Do you have a product list?
    indirect:
      - show me what you've got
      - I'd like to browse everything
      - is there a brochure or lookbook
      - do you do kids' stuff as well
      - what kind of things can I buy here
      - send pics of the whole collection
      - anything besides what's in the window
      - which labels do you deal in
      - what's new this season
      - just window shopping, where do I look
      - do you carry accessories too or only the main items
  ru:
    direct:
      - Какие товары вы продаёте?
      - Где посмотреть каталог?
      - Какой у вас ассортимент?
      - Какие бренды у вас представлены?
      - Есть ли список товаров?
    indirect:
      - покажите, что у вас есть
      - хочу полистать всё
      - буклет или лукбук имеется
      - а детское тоже бывает
      - чем вообще торгуете
      - скиньте фотки всей коллекции
      - кроме того, что на витрине, что-то есть
      - какие марки возите
      - что новенького в этом сезоне
      - пока просто присматриваюсь, где глянуть выбор
      - аксессуары тоже держите или только основное
spare-parts:
  en:
    direct:
      - Do you sell spare parts?
      - Can I buy replacement parts?
      - Where can I get consumables and refills?
      - Can I buy a component separately?
      - Are spares available?
    indirect:
      - I only need the lid, not the whole thing
      - lost the remote, can I get just that
      - where do I find new filters for it
      - dog chewed the cable, sell it on its own?
      - one wheel wore out, I'll fit it myself if you have it
      - need extra blades for the one I bought
      - smashed the jug but the base is fine
      - do you stock cartridges for this model
      - a little knob went missing when we moved house
      - don't want to rebuy the set for one piece
      - can I order a new gasket by itself
  ru:
    direct:
      - Продаёте ли вы запчасти?
      - Можно купить деталь отдельно?
      - Где взять расходники?
      - Есть ли комплектующие?
      - Можно заказать сменные элементы?
    indirect:
      - нужна только крышка, а не всё целиком
      - пульт потерял, один его продадите
      - где брать новые фильтры к нему
      - собака сгрызла провод, он бывает сам по себе
      - колёсико стёрлось, поставлю сам, если найдёте
      - нужны запасные ножи к моей модели
      - разбила чашу, а мотор живой
      - картриджи под него держите
      - при переезде посеяли фурнитуру, докупить можно
      - не хочу из-за одной насадки брать весь набор
      - прокладку отдельно достать реально
shelf-life:
  en:
    direct:
      - What is the shelf life?
      - What is the expiry date of your products?
      - How long does the product keep?
      - How long does it last after opening?
      - Where is the best-before date shown?
    indirect:
      - will it go off if I stock up
      - I don't want one that's about to expire
      - still good after a year in the cupboard?
      - how fresh is the batch you'd send
      - once the seal's broken how soon must I finish it
      - can't find the use-by on the jar
      - buying now for a present in June, will it spoil
      - how do I read the date code on the bottom
      - is it safe a month past the printed day
      - when was this lot produced
      - how many months before it turns
  ru:
    direct:
      - Какой срок годности?
      - Сколько хранится продукт?
      - Сколько можно использовать после вскрытия?
      - Где указан срок годности?
      - Какая дата изготовления у товара?
    indirect:
      - если возьму впрок, не испортится
      - не пришлёте то, что вот-вот истечёт
      - год простояло в шкафу, ещё можно
      - партия свежая у вас
      - открыл банку, за сколько надо израсходовать
      - не найду на тюбике, до какого оно числа
      - беру сейчас, дарить в июне, доживёт
      - как расшифровать дату на донышке
      - просрочкой не торгуете
      - давно это выпущено
      - через сколько месяцев пропадёт
trade-in:
  en:
    direct:
      - Do you offer trade-in?
      - Can I part-exchange my old one?
      - Do you buy used items?
      - Will you take my old item towards a new one?
      - How does the buy-back scheme work?
    indirect:
      - can my previous model count towards the price
      - how much would you give me for the one I have
      - I'd like to swap up and pay the difference
      - got a three year old one in good shape, interested
      - can I hand in last year's and get money off
      - who values the second-hand stuff
      - selling mine, do you want it
      - does it need to be working for you to buy it off me
      - upgrade by giving back what I own
  ru:
    direct:
      - Есть ли трейд-ин?
      - Можно ли сдать старое в счёт нового?
      - Выкупаете ли вы подержанные вещи?
      - Есть ли обмен старого на новое с доплатой?
      - Как работает программа выкупа?
    indirect:
      - прошлую модель в зачёт возьмёте
      - сколько дадите за мой бэушный
      - хочу отдать свой и доплатить разницу
      - у меня трёхлетний в хорошем состоянии, купите
      - скинете цену, если принесу прежний
      - кто оценивает б/у
      - продаю свой, вам нужен
      - нерабочий тоже скупаете
      - обновиться, сдав то, что есть
colour-options:
  en:
    direct:
      - What colours are available?
      - Does it come in other colours?
      - Can I choose a different colour or finish?
      - Is the colour the same as in the photo?
      - Which shades do you have?
    indirect:
      - have you got this in green
      - like the shape but not the beige
      - anything darker
      - need it to match my walls
      - is it only made in white
      - looks blue on my screen, is it really
      - where's the palette
      - same thing but in black please
      - I'd want a brighter one
  ru:
    direct:
      - Какие есть цвета?
      - Есть ли другие расцветки?
      - Можно ли выбрать другой цвет или отделку?
      - Совпадает ли цвет с фотографией?
      - В каких оттенках бывает товар?
    indirect:
      - а зелёный такой бывает
      - форма нравится, а бежевый нет
      - потемнее что-нибудь найдётся
      - нужно в тон к стенам
      - он только белый идёт
      - на экране синий, а в жизни
      - где глянуть палитру
      - то же самое, но в чёрном
      - мне бы поярче
try-before-buying:
  en:
    direct:
      - Can I see it in person before buying?
      - Do you have a showroom?
      - Can I try it on before I buy?
      - Can I test the product first?
      - Where can I see the items on display?
    indirect:
      - want to touch it before I commit
      - pictures tell me nothing, I need the real thing
      - is there one out on the floor
      - can I come and have a go
      - not paying until I've had it in my hands
      - is there a fitting room
      - I'd like to check it's comfortable first
      - could I take it for a spin
      - can I come by just to look
  ru:
    direct:
      - Можно ли посмотреть товар вживую перед покупкой?
      - Есть ли у вас шоурум?
      - Можно ли примерить перед покупкой?
      - Можно ли протестировать товар?
      - Где посмотреть выставочные образцы?
    indirect:
      - хочу сначала пощупать
      - по картинкам ничего не понять, надо своими глазами
      - он у вас где-нибудь выставлен
      - можно приехать и опробовать
      - не куплю, пока в руках не подержу
      - примерочная есть
      - сперва бы убедиться, что удобно
      - дадите испытать в деле
      - можно заехать просто поглядеть
outlet:
  en:
    direct:
      - Do you sell discounted seconds?
      - Do you have an outlet or clearance section?
      - Do you sell used or refurbished items?
      - Can I buy an ex-display model?
      - Do you have open-box items?
    indirect:
      - I don't mind a scratch if it's cheaper
      - anything pre-owned
      - what happens to the things people send back, can I buy them
      - would you let the one from the window go
      - last season's leftovers
      - doesn't have to be brand new
      - got any with a dented box for less
      - reconditioned would do me
      - end of line bargains
  ru:
    direct:
      - Есть ли уценённые товары?
      - Есть ли у вас аутлет или раздел уценки?
      - Продаёте ли вы б/у или восстановленные товары?
      - Можно ли купить выставочный образец?
      - Есть ли распродажа остатков?
    indirect:
      - царапина не страшна, лишь бы дешевле
      - подержанные бывают
      - то, что вам вернули, потом продаёте
      - с витрины отдадите
      - остатки прошлого сезона есть
      - мне не обязательно новый
      - с мятой коробкой подешевле найдётся
      - некондиция есть
      - возьму с мелким дефектом за полцены
product-safety:
  en:
    direct:
      - Are your products safe?
      - Are your products certified?
      - Do you have safety certificates?
      - Is it safe for children and people with allergies?
      - Is it non-toxic?
    indirect:
      - any nasty chemicals in it
      - it's for a baby's room so I worry
      - does it give off fumes
      - has it passed lab tests
      - I've got asthma, will it bother me
      - can I see the conformity papers
      - what if my toddler chews it
      - is there lead or formaldehyde
      - does it meet the standards
  ru:
    direct:
      - Безопасна ли ваша продукция?
      - Сертифицирован ли товар?
      - Есть ли сертификаты качества?
      - Безопасно ли это для детей и аллергиков?
      - Экологичны ли ваши товары?
    indirect:
      - вредной химии там нет
      - беру в детскую, поэтому переживаю
      - ничего ядовитого не выделяет
      - в лаборатории проверяли
      - у меня астма, хуже не станет
      - декларацию соответствия покажете
      - а если малыш в рот потянет
      - свинец или формальдегид есть
      - по ГОСТу сделано
