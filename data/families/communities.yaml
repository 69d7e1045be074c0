community-rules:
  en:
    direct:
      - What are the community rules?
      - Where can I read the chat rules?
      - Is there a code of conduct?
      - What is not allowed in the group?
      - What are the posting guidelines?
    indirect:
      - is swearing okay here
      - can we talk politics
      - don't want to put my foot in it, any dos and don'ts
      - are memes and off-topic tolerated
      - do people mind voice notes
      - what's the etiquette in this place
      - any taboo subjects
      - is NSFW stuff fine
      - how are we expected to behave
      - what could get me in trouble here
      - must I stick to English when I write
  ru:
    direct:
      - Какие правила сообщества?
      - Где почитать правила чата?
      - Есть ли кодекс поведения?
      - Что запрещено в группе?
      - Какие правила общения?
    indirect:
      - материться тут можно
      - про политику говорить разрешено
      - не хочу накосячить, что у вас не принято
      - мемы и оффтоп терпите
      - за голосовые не ругают
      - какой тут этикет
      - есть запретные темы
      - контент для взрослых допустим
      - как здесь положено себя вести
      - за что тут может прилететь
      - флудить стикерами нельзя, да

join-community:
  en:
    direct:
      - How do I join the community?
      - How can I become a member?
      - Who can join the group?
      - How do I get into the chat?
      - How long does membership approval take?
    indirect:
      - I'd love to be part of this
      - sent a request days ago and it's still pending
      - is it open to anyone or closed
      - can you add me
      - do I need someone to vouch for me
      - let me in please
      - is there a questionnaire before you accept people
      - I'm not a professional, would the club have me
      - what does it take to be one of you
      - found your channel, where's the way into the private group
      - why was my application to the club turned down
  ru:
    direct:
      - Как вступить в сообщество?
      - Как стать участником?
      - Кто может вступить в группу?
      - Как попасть в чат?
      - Сколько рассматривают заявку на вступление?
    indirect:
      - хочу к вам в тусовку
      - запрос отправил три дня назад, всё висит
      - у вас открыто для всех или только для своих
      - добавьте меня, пожалуйста
      - нужно, чтобы за меня кто-то поручился
      - впустите в беседу
      - анкету перед приёмом заполнять надо
      - я не профи, в клуб возьмёте
      - что нужно, чтобы стать одним из вас
      - читаю канал, а где вход в закрытую часть
      - почему меня не одобрили в клуб

leave-community:
  en:
    direct:
      - How do I leave the community?
      - How do I quit the group?
      - How can I exit the chat?
      - Can I rejoin after leaving?
      - What happens when I leave the group?
    indirect:
      - this place isn't for me any more
      - take me off the member list
      - I'm done here, where's the door
      - moved away so I don't need the neighbours' chat
      - will everyone see that I've gone
      - want out of the club
      - somebody added me and I never asked to be here
      - if I go now can I come back someday
      - do my posts stay once I walk away
      - time to say goodbye to you all, what do I press
      - I'd like to resign from the society
  ru:
    direct:
      - Как выйти из сообщества?
      - Как покинуть группу?
      - Как удалиться из чата?
      - Можно ли вернуться после выхода из группы?
      - Что будет, если я выйду из сообщества?
    indirect:
      - мне тут больше не интересно
      - уберите меня из участников
      - с меня хватит, где тут дверь
      - переехал, соседская беседа уже не нужна
      - все увидят, что я ушёл
      - хочу ливнуть отсюда
      - меня добавили без спроса, не хочу тут быть
      - если уйду сейчас, потом обратно примете
      - мои сообщения останутся, когда свалю
      - пора прощаться, что нажать
      - больше не хочу состоять в клубе

advertising-in-community:
  en:
    direct:
      - Can I advertise in the group?
      - Is self-promotion allowed?
      - How do I place an ad in the channel?
      - How much does a sponsored post cost?
      - Can I post about my own services?
    indirect:
      - okay to drop a link to my blog
      - I make candles and would love to tell members
      - do you do paid shout-outs
      - can I plug my startup here
      - fancy a cross-promo with my channel
      - selling my old bike, may I list it
      - is there a day for showing off our businesses
      - we're a brand wanting to reach your subscribers
      - send me your media kit and rates
      - can I share my referral code
      - I'm a tutor looking for clients among you
  ru:
    direct:
      - Можно ли разместить рекламу в группе?
      - Разрешён ли самопиар?
      - Как купить рекламу в канале?
      - Сколько стоит рекламный пост?
      - Можно ли написать о своих услугах?
    indirect:
      - ничего, если кину ссылку на свой блог
      - делаю свечи, хочу рассказать участникам
      - платные интеграции берёте
      - можно тут продвинуть свой стартап
      - давайте вп с моим каналом
      - продаю старый велик, объявление дать можно
      - есть день, когда все показывают свой бизнес
      - мы бренд, хотим выйти на ваших подписчиков
      - пришлите медиакит и прайс на размещение
      - рефералку свою оставить разрешите
      - я репетитор, можно поискать тут клиентов

banned-from-community:
  en:
    direct:
      - Why was I banned from the group?
      - How do I get unbanned?
      - How can I appeal a ban?
      - Why was I muted in the chat?
      - How long does a ban last?
    indirect:
      - I got kicked out for no reason
      - it says admins have restricted me from writing
      - the group vanished and the link won't let me back
      - sorry about yesterday, can I have another chance
      - the bot mistook me for a spammer and threw me out
      - I can read but can't send anything since the argument
      - when does my timeout end
      - I think the punishment was unfair
      - am I blacklisted for good
      - what did I do to get booted
      - please lift my read-only
  ru:
    direct:
      - За что меня забанили в группе?
      - Как получить разбан?
      - Как обжаловать блокировку в чате?
      - Почему мне дали мут?
      - На какой срок выдаётся бан?
    indirect:
      - меня выкинули ни за что
      - пишет, что администраторы запретили мне отправлять сообщения
      - группа пропала, и по ссылке назад не пускает
      - извините за вчерашнее, дайте второй шанс
      - бот принял меня за спамера и вышвырнул
      - после ссоры читать могу, а отвечать нет
      - когда закончится моё наказание
      - считаю, что меня кикнули несправедливо
      - я в чс навсегда
      - что я такого сделал, что меня исключили
      - снимите с меня ридонли

post-removed:
  en:
    direct:
      - Why was my post deleted?
      - Why did my message disappear?
      - Why has my post not been published?
      - Are posts moderated before they appear?
      - Can a removed post be restored?
    indirect:
      - wrote something an hour ago and now it's gone
      - my comment keeps vanishing
      - the bot eats everything I send with a link
      - still awaiting approval since yesterday
      - who took down my photo
      - nobody can see what I shared
      - what was wrong with my question, it got wiped
      - typed a long reply and it was zapped instantly
      - can you put my thread back
      - is my submission stuck in a queue
      - my announcement never showed up in the feed
  ru:
    direct:
      - Почему удалили мой пост?
      - Почему пропало моё сообщение?
      - Почему мой пост не опубликован?
      - Есть ли премодерация сообщений?
      - Можно ли восстановить удалённый пост?
    indirect:
      - час назад написал, а теперь этого нет
      - мои комменты постоянно исчезают
      - бот съедает всё, что отправляю со ссылкой
      - со вчера висит на проверке
      - кто снёс мою фотку
      - никто не видит, чем я поделился
      - что не так с моим вопросом, его потёрли
      - накатал длинный ответ, и он сразу испарился
      - верните мою тему на место
      - моя запись застряла в очереди
      - объявление так и не появилось в ленте

contact-moderators:
  en:
    direct:
      - Who are the moderators?
      - How do I contact an admin?
      - Who runs this community?
      - Where is the list of admins?
      - How can I message the moderators?
    indirect:
      - who's in charge around here
      - need a private word with whoever manages the chat
      - which of these people are mods
      - who owns this group
      - is there a tag to summon the team
      - whose DMs do I go to about group matters
      - who started this place
      - someone says he's staff here, how can I check
      - any of the organisers around
      - who keeps order in the channel
      - I'd like to reach the chat's creator
  ru:
    direct:
      - Кто модераторы?
      - Как связаться с админом?
      - Кто руководит сообществом?
      - Где список администраторов?
      - Как написать модераторам?
    indirect:
      - кто тут главный
      - надо лично переговорить с тем, кто ведёт чат
      - кто из этих людей модеры
      - чья это группа
      - каким тегом позвать старших
      - к кому в личку по делам беседы
      - кто всё это основал
      - человек представился вашей командой, как проверить
      - из организаторов кто-нибудь на связи
      - кто следит за порядком в канале
      - хочу достучаться до создателя чата

become-moderator:
  en:
    direct:
      - How can I become a moderator?
      - Are you looking for new admins?
      - What are the requirements for moderators?
      - Can I help moderate the chat?
      - How are moderators chosen?
    indirect:
      - I'm online all night and could clear the spam
      - give me mod rights
      - I've run big Discord servers and would gladly do it here
      - your team looks stretched, want another person keeping order
      - how did those people earn their admin badges
      - I'd like to look after one of the topics
      - can I be trusted with the ban hammer
      - been here three years, can I step up to staff
      - when's the next mod election
      - I could approve join requests for you
      - where do I put myself forward to police the chat
  ru:
    direct:
      - Как стать модератором?
      - Нужны ли вам новые админы?
      - Какие требования к модераторам?
      - Можно ли помочь с модерацией чата?
      - Как выбирают модераторов?
    indirect:
      - ночами онлайн, мог бы чистить спам
      - дайте мне админку
      - вёл большие серверы в дискорде, готов и тут
      - вижу, не справляетесь, давайте послежу за порядком
      - как эти люди получили свои звёздочки
      - хочу курировать одну из веток
      - доверите мне банхаммер
      - я тут три года, можно в состав модеров
      - когда следующие выборы смотрящих за чатом
      - мог бы разбирать заявки на вход за вас
      - куда выдвинуть себя в администрацию

report-abuse:
  en:
    direct:
      - How do I report abuse?
      - How do I report a member?
      - What should I do if someone harasses me?
      - How do I report spam or a scam in the chat?
      - Where do I flag an offensive message?
    indirect:
      - a guy from the group keeps sending me creepy DMs
      - someone's calling me names in the thread
      - there's a bot pushing crypto to everyone
      - a member took my money and vanished
      - this person posted my home address
      - I'm being bullied here
      - somebody is pretending to be me
      - just saw a racist comment, who do I tell
      - got threats after disagreeing with someone
      - a troll is wrecking every discussion
      - please deal with the user posting porn
  ru:
    direct:
      - Как пожаловаться на участника?
      - Куда сообщить об оскорблениях?
      - Что делать, если меня преследуют в чате?
      - Как сообщить о спаме или мошеннике?
      - Как отправить жалобу на сообщение?
    indirect:
      - тип из группы шлёт мне в личку гадости
      - меня обзывают в комментариях
      - тут бот всем впаривает крипту
      - человек из чата взял деньги и пропал
      - он выложил мой домашний адрес
      - меня здесь травят
      - кто-то выдаёт себя за меня
      - увидел расистский коммент, кому сказать
      - после спора посыпались угрозы
      - тролль срывает каждое обсуждение, уймите его
      - как кинуть репорт на того, кто постит порно

community-meetups:
  en:
    direct:
      - Do you have meet-ups?
      - When is the next community meet-up?
      - Do members meet in person?
      - How can I organise a meet-up?
      - Are there offline gatherings?
    indirect:
      - would be nice to put faces to usernames
      - do you lot ever go for a drink
      - is it all online or do you hang out IRL
      - anyone getting together in Berlin
      - I'd like to host a picnic for people from the chat
      - is there a local chapter that gathers near me
      - missed the last get-together, will there be another
      - any socials coming up
      - want to see you all in the flesh
      - does the club do walks or dinners
      - can I round up members in my town for coffee
  ru:
    direct:
      - Проводите ли вы встречи участников?
      - Когда следующая встреча сообщества?
      - Встречаются ли участники вживую?
      - Как организовать встречу?
      - Бывают ли офлайн-встречи?
    indirect:
      - хочется увидеть, кто за этими никами
      - вы когда-нибудь в бар выбираетесь
      - всё только в сети или в реале тоже тусите
      - в Казани кто-нибудь собирается
      - хочу устроить пикник для людей из чата
      - когда ближайшая сходка
      - прошлые посиделки пропустил, ещё будут
      - давайте уже развиртуализируемся
      - митапы в ближайшее время намечаются
      - клуб ходит вместе на прогулки или ужины
      - можно позвать земляков из группы на кофе

donations:
  en:
    direct:
      - How can I donate?
      - How can I support the project financially?
      - Do you accept donations?
      - Where do I send a donation?
      - Can I set up a monthly donation?
    indirect:
      - I'd like to chip in
      - do you have a Patreon
      - want to buy the team a coffee
      - is there a tip jar
      - love what you do, can I send some money
      - happy to help cover the server bills
      - where can I throw a few quid your way
      - I'd like to give something every payday
      - can I contribute anonymously in crypto
      - we raised some cash at school for your cause
      - how do I become a backer
  ru:
    direct:
      - Как сделать пожертвование?
      - Как поддержать проект деньгами?
      - Принимаете ли вы донаты?
      - Куда перевести пожертвование?
      - Можно ли оформить ежемесячное пожертвование?
    indirect:
      - хочу скинуться на общее дело
      - бусти или патреон у вас есть
      - хочу угостить команду кофе
      - куда закинуть копеечку
      - нравится, что вы делаете, можно отблагодарить рублём
      - готов помочь с оплатой сервера
      - как вам задонатить
      - хочу отчислять понемногу с каждой зарплаты
      - можно помочь анонимно криптой
      - собрали в школе сумму для вашего фонда
      - как стать вашим меценатом

use-of-donations:
  en:
    direct:
      - How are donations spent?
      - Where does the money go?
      - Do you publish financial reports?
      - How is the community funded?
      - Can I see how my donation was used?
    indirect:
      - how do I know my tenner reached the animals
      - what share goes on salaries
      - are the books open to members
      - do the admins pocket what we give
      - what did last month's fundraiser buy
      - has anyone audited you
      - who pays to keep this place running
      - I'd like a breakdown of the kitty
      - what happens to the surplus after a collection
      - who decides what the pot is used for
      - show me proof the cash did some good
  ru:
    direct:
      - На что тратятся пожертвования?
      - Куда идут собранные деньги?
      - Публикуете ли вы финансовые отчёты?
      - На какие средства существует сообщество?
      - Как узнать, на что пошёл мой взнос?
    indirect:
      - откуда мне знать, что моя тысяча дошла до животных
      - какая доля уходит на зарплаты
      - бухгалтерия для участников открыта
      - админы донаты себе в карман не кладут
      - что купили на прошлый сбор
      - аудит вас проверял
      - за чей счёт всё это живёт
      - хочу расклад по общей кассе
      - что делаете с остатком после сбора
      - кто решает, как распорядиться копилкой
      - покажите, что наши переводы принесли пользу

newcomer-start:
  en:
    direct:
      - I am new here, where do I start?
      - Is there a guide for newcomers?
      - Should I introduce myself?
      - What should new members do first?
      - How do I find my way around the community?
    indirect:
      - just joined and feel a bit lost
      - hi all, first day in the group, what now
      - so many threads, which do I read first
      - do people usually say a few words about themselves
      - is there a welcome post
      - got accepted, what's next
      - could somebody show me the ropes
      - been lurking a week and don't know how to get involved
      - which topic is for what
      - any starter pack for fresh faces
      - do you pair arrivals with a buddy
  ru:
    direct:
      - Я новичок, с чего начать?
      - Есть ли гид для новых участников?
      - Нужно ли представляться?
      - Что сделать сразу после вступления?
      - Как ориентироваться в сообществе?
    indirect:
      - только вступил и немного потерялся
      - всем привет, я тут первый день, что делать
      - столько веток, какую читать сначала
      - тут принято рассказывать о себе
      - приветственный пост где-то есть
      - меня приняли, что дальше
      - введите в курс дела
      - неделю молча читаю и не знаю, как влиться
      - какой топик для чего
      - есть навигация для свеженьких
      - куда писать интро

invite-to-community:
  en:
    direct:
      - Can I invite friends to the community?
      - How do I add someone to the group?
      - Where do I get an invite link?
      - How many people can I invite?
      - Can I share the chat link?
    indirect:
      - my colleague would fit right in here
      - a mate is asking how to get in, can I vouch
      - want to bring my sister into the chat
      - okay to pass this group on to my neighbours
      - the link I sent my friend has expired
      - I know someone who'd love this place
      - do I need permission to pull a person in
      - can my partner be in here too
      - may I tell my students to come and join us
      - tried adding a buddy but it won't let me
      - how do I nominate someone for the club
  ru:
    direct:
      - Можно ли пригласить друзей в сообщество?
      - Как добавить человека в группу?
      - Где взять ссылку-приглашение?
      - Сколько человек можно пригласить?
      - Можно ли делиться ссылкой на чат?
    indirect:
      - мой коллега отлично сюда впишется
      - приятель просится к нам, могу поручиться
      - хочу затащить сестру в беседу
      - ничего, если позову сюда соседей
      - инвайт, который я отправил другу, протух
      - знаю человека, которому тут понравится
      - нужно разрешение, чтобы привести своего
      - мужа тоже можно сюда
      - можно скинуть эту группу моим студентам
      - пытаюсь закинуть сюда знакомого, не даёт
      - как порекомендовать кого-то в клуб

mute-chat:
  en:
    direct:
      - How do I mute the chat?
      - How do I turn off group notifications?
      - Can I get only important announcements?
      - How can I get fewer messages from the group?
      - Can I follow only some topics?
    indirect:
      - my phone buzzes all day because of you lot
      - woke up to five hundred unread
      - want to stay but without the noise
      - is there a digest instead of the constant chatter
      - the pings at night are driving me mad
      - can it alert me only when I'm mentioned
      - too much chit-chat, I just need the news
      - how do I silence the off-topic thread
      - can't keep up with the flood in here
      - need some peace during work hours without quitting the group
      - is there a quiet read-only channel with the essentials
  ru:
    direct:
      - Как отключить уведомления чата?
      - Как поставить группу на беззвучный?
      - Можно ли получать только важные объявления?
      - Как получать меньше сообщений из группы?
      - Можно ли следить только за отдельными темами?
    indirect:
      - телефон из-за вас жужжит весь день
      - проснулся, а там пятьсот непрочитанных
      - хочу остаться, но без этого шума
      - есть дайджест вместо бесконечной болтовни
      - ночью пиликает, спать невозможно
      - можно, чтобы дёргало только при упоминании
      - трёпа много, мне нужны одни новости
      - как заглушить флудилку
      - не успеваю за потоком в беседе
      - нужна тишина в рабочее время, но выходить не хочу
      - есть спокойный канал только с главным

contribute-content:
  en:
    direct:
      - Can I submit a post?
      - How do I suggest content for the channel?
      - Do you accept guest articles?
      - How can I become an author?
      - Where do I send a news tip?
    indirect:
      - I wrote a guide members might find useful
      - got a story your readers would enjoy
      - took some great photos of the neighbourhood, want them
      - would you publish my essay
      - something just happened on our street, you should cover it
      - I'd like to write a regular column
      - made a meme for the feed, where does it go
      - is there a submissions box
      - can my piece appear under my name
      - I translated a good article and you're welcome to run it
      - have an idea for your next write-up
  ru:
    direct:
      - Как предложить пост?
      - Можно ли прислать свой материал в канал?
      - Принимаете ли вы статьи от участников?
      - Как стать автором?
      - Куда прислать новость?
    indirect:
      - написал гайд, который пригодится нашим
      - есть история, читателям понравится
      - наснимал красивых видов района, возьмёте
      - опубликуете моё эссе
      - у нас во дворе такое случилось, вам стоит осветить
      - хочу вести у вас колонку
      - сделал мем для ленты, куда кидать
      - где у вас предложка
      - мой текст выйдет с моей подписью
      - перевёл хорошую заметку, забирайте
      - есть тема для вашего следующего разбора
