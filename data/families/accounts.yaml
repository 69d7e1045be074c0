sign-up:
  en:
    direct:
      - How do I create an account?
      - How do I register?
      - How do I sign up?
      - Where can I open an account?
      - Registration
    indirect:
      - I'm new and don't have a login yet
      - want my own profile on your site
      - how do I become a user
      - where's the form for first-timers
      - set me up in your system
      - can I join using Google
      - what details do you need to get me a profile
      - never used you before, how do I get credentials
      - I only see log in, nothing for newcomers
      - I'd like a personal dashboard, how to get one
      - helping my dad get himself a username
  ru:
    direct:
      - Как зарегистрироваться?
      - Как создать аккаунт?
      - Как завести личный кабинет?
      - Где пройти регистрацию?
      - Регистрация на сайте
    indirect:
      - я новенький, логина ещё нет
      - хочу свой профиль у вас
      - как стать пользователем
      - где анкета для тех, кто впервые
      - внесите меня в свою систему
      - через ВК зарегаться можно
      - какие данные нужны для новой учётки
      - вижу только вход, а мне с нуля надо
      - как сделать себе акк
      - помогаю папе обзавестись кабинетом
      - раньше не пользовалась, как получить логин и пароль
guest-checkout:
  en:
    direct:
      - Do I need an account to order?
      - Can I order without registering?
      - Is there a guest checkout?
      - Is registration required?
      - Can I buy without signing up?
    indirect:
      - I really don't want another login
      - just a one-off purchase, skip the profile?
      - must I make a password to buy one thing
      - can I pay without joining anything
      - why is it forcing me to become a member
      - any way past the sign-in wall at checkout
      - I'd like to just give an address and be done
      - is a profile optional
      - not keen on creating yet another username to shop
      - can non-members buy
      - let me through as a visitor
  ru:
    direct:
      - Можно ли заказать без регистрации?
      - Обязательно ли регистрироваться?
      - Нужен ли аккаунт для покупки?
      - Можно оформить заказ как гость?
      - Есть ли покупка без личного кабинета?
    indirect:
      - не хочу заводить ещё одну учётку
      - мне разово купить, профиль зачем
      - ради одной вещи пароль придумывать
      - можно просто оставить телефон и всё
      - почему заставляет авторизоваться перед оплатой
      - как обойти вход при оформлении
      - в один клик без анкет купить получится
      - лень регаться, так продадите
      - кабинет это по желанию или без него никак
      - не залогинившись, корзину оформлю
      - хочу взять и уйти, без всяких аккаунтов
reset-password:
  en:
    direct:
      - How do I reset my password?
      - I forgot my password
      - How do I change my password?
      - How can I recover my password?
      - Password recovery
    indirect:
      - can't remember what I set to log in
      - tried all my usual ones and none work
      - it was saved on my old laptop and now it's gone
      - need a link to make a new secret
      - keeps saying incorrect credentials
      - my mind's blank on the passphrase
      - lost the sticky note with my login on it
      - haven't signed in for years, no clue what it was
      - want to pick a stronger one for signing in
      - I know my email but not the other bit
      - browser stopped autofilling and I never knew it by heart
  ru:
    direct:
      - Как восстановить пароль?
      - Я забыл пароль
      - Как сменить пароль?
      - Как сбросить пароль?
      - Восстановление пароля
    indirect:
      - не помню, что ставил для входа
      - перебрала все свои варианты, не подходит
      - был сохранён на старом ноуте, теперь не зайти
      - пришлите ссылку, чтобы задать новый
      - пишет неверные учётные данные
      - вылетело из головы, чем логиниться
      - потерял бумажку, где всё для входа записано
      - сто лет не заходил, комбинацию не вспомню
      - хочу поставить пасс посложнее
      - логин знаю, а второе поле нет
      - браузер перестал подставлять, а наизусть я не знаю
verification-code:
  en:
    direct:
      - Why haven't I received the verification code?
      - The SMS code isn't arriving
      - I didn't get the activation email
      - My confirmation code doesn't work
      - How do I resend the code?
    indirect:
      - waiting on six digits that never come
      - pressed resend five times, phone is silent
      - it wants a number you supposedly texted me
      - nothing in inbox or spam to verify my address
      - the OTP expires before it reaches me
      - typed the digits exactly and it says wrong
      - magic link never showed up
      - stuck on the screen asking for the pin you sent
      - can you call with the digits, texts aren't landing
      - two-factor message is not coming through
      - timer ran out and still no text
  ru:
    direct:
      - Не приходит код подтверждения
      - Почему не приходит СМС с кодом?
      - Не пришло письмо для активации
      - Код подтверждения не подходит
      - Как отправить код повторно?
    indirect:
      - жду четыре цифры, а их всё нет
      - пять раз жала отправить ещё, телефон молчит
      - просит число из сообщения, которого не было
      - ссылки для подтверждения почты нет даже в спаме
      - одноразовый пароль доходит уже просроченным
      - ввожу цифры точь-в-точь, пишет неверно
      - обещанный звонок с цифрами не поступает
      - застрял на экране проверки номера
      - можно проверочные цифры в телеграм, смски не доходят
      - двухфакторка ничего не шлёт
      - таймер истёк, а эсэмэски так и нет
account-locked:
  en:
    direct:
      - Why is my account blocked?
      - How do I unlock my account?
      - My account has been suspended
      - How can I restore a blocked account?
      - Why was I banned?
    indirect:
      - says too many attempts, try later
      - you've frozen my profile and I did nothing wrong
      - access denied, contact administrator
      - got a notice that I violated the terms
      - I've been kicked off your platform
      - password's right but it says disabled
      - how do I appeal the restriction
      - my login was deactivated overnight
      - flagged for suspicious activity and shut out
      - how long does this lockout last
      - please lift the ban on me
  ru:
    direct:
      - Почему мой аккаунт заблокирован?
      - Как разблокировать аккаунт?
      - Мою учётную запись приостановили
      - Как восстановить заблокированный профиль?
      - За что меня забанили?
    indirect:
      - пишет слишком много попыток, попробуйте позже
      - заморозили кабинет ни за что
      - доступ запрещён, обратитесь к администратору
      - пришло, что я нарушил правила, и не пускает
      - я у вас в чёрном списке, что ли
      - пароль верный, но пользователь отключён
      - как обжаловать ограничение
      - за ночь профиль стал неактивным
      - система сочла меня подозрительным и закрыла вход
      - надолго этот бан
      - снимите с меня блок
account-hacked:
  en:
    direct:
      - What should I do if my account was hacked?
      - Someone else is using my account
      - How do I report unauthorised access?
      - My account has been compromised
      - How do I secure a stolen account?
    indirect:
      - there are purchases here I never made
      - got a login alert from another country
      - somebody changed my email and it wasn't me
      - my points were spent by a stranger
      - I think I gave my code to a scammer
      - unknown device showing in my sessions
      - an address I don't recognise appeared in my profile
      - phone was stolen while I was signed in
      - kick everyone else out of my profile
      - keep getting reset messages I didn't request
      - clicked a dodgy link and typed my login there
  ru:
    direct:
      - Что делать, если аккаунт взломали?
      - Кто-то пользуется моим аккаунтом
      - Как сообщить о несанкционированном входе?
      - У меня украли учётную запись
      - Как защитить взломанный аккаунт?
    indirect:
      - в кабинете покупки, которых я не делал
      - пришло уведомление о входе из другой страны
      - почту в профиле сменили без меня
      - мои баллы потратил кто-то чужой
      - кажется, я продиктовала код мошенникам
      - в сеансах висит незнакомое устройство
      - у меня угнали акк
      - телефон украли, а там был выполнен вход
      - выкиньте всех посторонних из моего профиля
      - сыплются коды, которые я не запрашивал
      - ввёл логин на поддельном сайте
edit-profile:
  en:
    direct:
      - How do I change my account details?
      - How do I change my email or phone number?
      - How do I update my profile?
      - Can I change the name on my account?
      - How do I edit my personal information?
    indirect:
      - got a new mobile number
      - I married and my surname is different now
      - the inbox you have for me is from my old job
      - misspelled my own name when joining
      - my birthday is wrong in your system
      - switching from Hotmail to Gmail, update your records
      - that SIM is gone, link another one
      - where do I swap my avatar
      - the info you hold on me is out of date
      - you keep calling me Jon, it's John
      - want to sign in with a different address from now on
  ru:
    direct:
      - Как изменить данные в профиле?
      - Как сменить номер телефона или почту?
      - Как отредактировать личные данные?
      - Можно изменить имя в аккаунте?
      - Как обновить контактные данные?
    indirect:
      - у меня теперь другая симка
      - вышла замуж, фамилия новая
      - у вас записан мой старый рабочий ящик
      - опечатался в собственном имени при регистрации
      - день рождения в анкете стоит неправильно
      - перепривяжите кабинет к другому номеру
      - переезжаю с мейла на яндекс, поправьте у себя
      - где заменить аватарку
      - сведения обо мне устарели
      - вы зовёте меня Наталией, а я Наталья
      - хочу входить по другому имейлу
delete-account:
  en:
    direct:
      - How do I delete my account?
      - How can I close my account?
      - I want to remove my profile
      - How do I get my personal data erased?
      - Account deletion
    indirect:
      - wipe everything you have on me
      - I'm leaving for good, take me off your system
      - I want to be forgotten
      - get rid of my login permanently
      - made two profiles and need one gone
      - no longer want to exist in your database
      - where's the button to nuke it all
      - my late father's profile should be shut down
      - I withdraw consent, purge my records
      - how do I unregister
      - leave no trace of me on your site
  ru:
    direct:
      - Как удалить аккаунт?
      - Как закрыть учётную запись?
      - Хочу удалить свой профиль
      - Как удалить мои персональные данные?
      - Удаление личного кабинета
    indirect:
      - сотрите всё, что у вас на меня есть
      - ухожу насовсем, уберите меня из системы
      - забудьте, что я у вас был
      - снесите мою учётку
      - завёл два профиля, один надо ликвидировать
      - не хочу числиться в вашей базе
      - где кнопка, чтобы уничтожить акк
      - папа умер, его кабинет больше не нужен
      - отзываю согласие на обработку, вычистите записи
      - как отменить свою регистрацию навсегда
      - чтобы и следа моего на сайте не осталось
personal-data:
  en:
    direct:
      - How do you use my personal data?
      - What is your privacy policy?
      - Do you share my data with third parties?
      - Is my personal information protected?
      - What data do you collect about me?
    indirect:
      - will you sell my number to advertisers
      - why do you need my date of birth
      - who gets to see what I tell you
      - are you GDPR compliant
      - I'd like a copy of everything you hold on me
      - worried my address might leak
      - are you tracking me with cookies
      - how long do you keep my details
      - does this chat stay between us
      - where are customer records stored
      - if I give my email will strangers start spamming me
  ru:
    direct:
      - Как вы используете мои персональные данные?
      - Политика конфиденциальности
      - Передаёте ли вы данные третьим лицам?
      - Защищены ли мои личные данные?
      - Какие данные вы обо мне собираете?
    indirect:
      - мой номер рекламщикам не сольёте
      - зачем вам моя дата рождения
      - кто увидит то, что я заполняю
      - 152-ФЗ вы соблюдаете
      - хочу знать, что у вас на меня хранится
      - боюсь, что адрес утечёт в сеть
      - вы следите за мной через куки
      - как долго держите сведения о клиентах
      - эта переписка останется между нами
      - для чего спрашиваете паспорт, куда он потом пойдёт
      - оставлю телефон, и начнут названивать всякие банки
unsubscribe-newsletter:
  en:
    direct:
      - How do I unsubscribe from your emails?
      - How do I stop marketing messages?
      - How can I opt out of the newsletter?
      - How do I turn off notifications?
      - How do I stop promotional SMS?
    indirect:
      - stop spamming me
      - my inbox is drowning in your offers
      - take me off the mailing list
      - enough with the texts already
      - you ping my phone three times a day
      - I never asked for these adverts
      - only want order updates, not the sales stuff
      - please quit ringing me with deals
      - clicked the link at the bottom and they still come
      - how do I mute you
      - fewer promos please, or none
  ru:
    direct:
      - Как отписаться от рассылки?
      - Как отказаться от рекламных сообщений?
      - Как отключить уведомления?
      - Как отключить СМС-рассылку?
      - Как перестать получать ваши письма?
    indirect:
      - хватит мне спамить
      - вся почта завалена вашими акциями
      - уберите мой номер из списка для рекламы
      - достали ваши смски
      - пуши по три раза в день, сил нет
      - я на эту рекламу не соглашалась
      - оставьте только сообщения о заказах, остальное не шлите
      - перестаньте названивать с предложениями
      - жал ссылку внизу письма, всё равно приходят
      - как вас заглушить
      - не пишите мне больше про распродажи
subscribe-newsletter:
  en:
    direct:
      - How do I subscribe to your newsletter?
      - Do you have a mailing list?
      - How can I get news and offers by email?
      - How do I sign up for updates?
      - How do I turn on notifications about offers?
    indirect:
      - keep me in the loop
      - I always hear about your sales too late
      - add my address to your weekly digest
      - want to be first to know when something's on
      - can you text me when there's a deal
      - my friend gets your emails and I don't
      - I opted out before but want back in
      - send new arrivals to my inbox
      - don't let me miss the next announcement
      - is there a monthly bulletin I can get
      - happy to receive your promos, where do I tick
  ru:
    direct:
      - Как подписаться на рассылку?
      - Есть ли у вас рассылка?
      - Как получать новости и акции на почту?
      - Как подписаться на обновления?
      - Как включить уведомления об акциях?
    indirect:
      - держите меня в курсе
      - вечно узнаю о распродажах последней
      - добавьте мой ящик в ваш дайджест
      - хочу первым слышать обо всём новом
      - шлите мне смс, когда что-то выгодное
      - подруге письма от вас приходят, а мне нет
      - раньше отписался, теперь хочу обратно
      - присылайте новинки на имейл
      - как не пропустить следующий анонс
      - согласен на рекламу, где поставить галочку
      - оповещайте меня о всех спецпредложениях
mobile-app:
  en:
    direct:
      - Do you have a mobile app?
      - Where can I download your app?
      - Is there an app for iPhone or Android?
      - How do I install the app?
      - Which devices does your app support?
    indirect:
      - can't find you in the Play Store
      - anything I can put on my phone instead of the browser
      - are you on the App Store
      - got an APK link
      - I'd like an icon on my home screen
      - is there an iPad version
      - what do I search for to install you
      - does it exist for Huawei
      - using the website on mobile is a faff, is there something native
      - new phone, where do I get your thing again
      - is it web only
  ru:
    direct:
      - Есть ли у вас мобильное приложение?
      - Где скачать приложение?
      - Есть ли приложение для iPhone и Android?
      - Как установить приложение?
      - На каких устройствах работает приложение?
    indirect:
      - в плей маркете вас не нахожу
      - можно что-то поставить на телефон вместо браузера
      - в RuStore вы есть
      - киньте ссылку на апк
      - хочу вашу иконку на главный экран
      - версия для планшета существует
      - из эпстора пропали, откуда теперь качать
      - на хуавей встанет
      - прога для смартфона имеется
      - сменил телефон, где снова взять вашу прилу
      - вы только через сайт или в мобильнике тоже
app-not-working:
  en:
    direct:
      - What should I do if the app isn't working?
      - The app keeps crashing
      - The app won't open
      - How do I report a bug in the app?
      - The app shows an error
    indirect:
      - it closes itself the second I tap the icon
      - stuck on the logo screen on my phone
      - since the update nothing loads on my iPhone
      - reinstalled twice and it still freezes
      - your Android thing is so glitchy
      - just a white screen after launch
      - boots me to the home screen halfway through
      - says no connection though my wifi is fine
      - the latest version broke everything
      - taps do nothing, I have to force quit
      - it lags horribly on my tablet
  ru:
    direct:
      - Что делать, если приложение не работает?
      - Приложение вылетает
      - Не открывается приложение
      - Как сообщить об ошибке в приложении?
      - Приложение выдаёт ошибку
    indirect:
      - жму на иконку, и сразу закрывается
      - на телефоне висит заставка и всё
      - после обновления на айфоне ничего не грузит
      - два раза переустановил, всё равно виснет
      - ваша прила жутко глючит
      - после запуска белый экран
      - выкидывает на рабочий стол посреди дела
      - пишет нет сети, хотя вайфай ловит
      - в новой версии всё сломали
      - на андроиде крашится постоянно
      - на планшете тормозит так, что невозможно
website-not-working:
  en:
    direct:
      - What should I do if the website isn't working?
      - The website won't load
      - Is your site down?
      - I get an error on the website
      - How do I report a problem with the site?
    indirect:
      - getting a 502 on every page
      - Chrome just spins forever
      - is it me or is your server dead
      - pictures aren't showing and the layout's a mess
      - clicking the buttons in my browser does nothing
      - your link gives page not found
      - browser warns the connection isn't private
      - cleared my cache and it's still blank
      - says under maintenance, for how long
      - the basket page keeps refreshing itself
      - everything else online works except you
  ru:
    direct:
      - Что делать, если сайт не работает?
      - Не открывается сайт
      - Сайт недоступен
      - На сайте ошибка
      - Как сообщить о проблеме на сайте?
    indirect:
      - на всех страницах 502
      - в браузере бесконечно крутится загрузка
      - это у меня или у вас сервер лёг
      - картинки пропали, вёрстка поехала
      - с компьютера кнопки не нажимаются
      - по ссылке пишет страница не найдена
      - хром ругается на небезопасное соединение
      - кэш почистил, всё равно пусто
      - висит заглушка про техработы, надолго
      - страница корзины сама перезагружается
      - весь интернет работает, кроме вас
two-factor:
  en:
    direct:
      - How do I enable two-factor authentication?
      - Do you support 2FA?
      - How do I turn off two-step verification?
      - Can I use an authenticator app?
      - How can I make my account more secure?
    indirect:
      - a password alone feels weak
      - want a code asked at every sign-in
      - can I use a hardware key
      - extra layer of protection on login
      - lost the phone that makes my codes
      - where are my backup codes
      - do you do passkeys
      - stop asking me for the second step
      - is MFA available
  ru:
    direct:
      - Как включить двухфакторную аутентификацию?
      - Поддерживаете ли вы 2FA?
      - Как отключить двухэтапную проверку?
      - Можно ли использовать приложение-аутентификатор?
      - Как усилить защиту аккаунта?
    indirect:
      - одного пароля мне мало
      - хочу, чтобы при каждом входе спрашивали код
      - аппаратный ключ можно привязать
      - нужна дополнительная защита входа
      - потерял телефон с генератором кодов
      - где мои резервные коды
      - двухфакторка есть
      - уберите второй шаг при входе
      - вход с подтверждением можно сделать
export-data:
  en:
    direct:
      - Can I export my data?
      - How do I download my data?
      - Can I make a backup?
      - Which export formats are supported?
      - Can I take my data with me if I leave?
    indirect:
      - need everything out as a spreadsheet
      - want a copy on my own disk
      - am I locked in
      - give me a CSV of it all
      - moving elsewhere and need my records
      - how do I save the lot offline
      - can I get a dump
      - pull my stuff into Excel
      - archive of everything I've entered
  ru:
    direct:
      - Можно ли экспортировать данные?
      - Как выгрузить свои данные?
      - Можно ли сделать резервную копию?
      - В каких форматах доступна выгрузка?
      - Можно ли забрать данные при уходе?
    indirect:
      - нужно всё вытащить в таблицу
      - хочу копию у себя на диске
      - я к вам навсегда привязан
      - дайте всё в CSV
      - переезжаю в другой сервис, нужны мои записи
      - как сохранить всё на компьютер
      - дамп можно получить
      - перекинуть всё в эксель
      - архив всего, что я вносил
integrations:
  en:
    direct:
      - Which integrations do you support?
      - Do you have an API?
      - Does it integrate with other services?
      - Where is the developer documentation?
      - Do you support webhooks?
    indirect:
      - can it talk to our CRM
      - want to hook it up to Slack
      - can I drive it from my own code
      - does it sync with my calendar
      - need programmatic access
      - where do I get a token for scripts
      - is there a plugin for our accounting software
      - can data flow in automatically from other tools
      - any REST endpoints
  ru:
    direct:
      - Какие есть интеграции?
      - Есть ли у вас API?
      - Можно ли связать с другими сервисами?
      - Где документация для разработчиков?
      - Поддерживаете ли вы вебхуки?
    indirect:
      - с нашей CRM подружится
      - хочу подцепить к битриксу
      - можно дёргать из своего кода
      - с календарём синхронизируется
      - нужен программный доступ
      - где взять токен для скриптов
      - модуль для 1С есть
      - данные из других программ сами подтянутся
      - апи открытое
system-requirements:
  en:
    direct:
      - What are the system requirements?
      - Which browsers are supported?
      - Which operating systems do you support?
      - Does it work on Mac and Linux?
      - Is it compatible with my device?
    indirect:
      - will it run on my old laptop
      - I only use Safari, is that ok
      - how much memory does it need
      - still on Windows 7 here
      - does it have to be Chrome
      - is Ubuntu fine
      - will a Chromebook cope
      - minimum spec
      - does Firefox work
  ru:
    direct:
      - Какие системные требования?
      - Какие браузеры поддерживаются?
      - Какие операционные системы поддерживаются?
      - Работает ли на Mac и Linux?
      - Совместимо ли с моим устройством?
    indirect:
      - на старом ноутбуке пойдёт
      - у меня только сафари, нормально
      - сколько оперативки надо
      - сижу на седьмой винде
      - обязательно хром
      - на убунте запустится
      - слабый комп потянет
      - какое железо минимум
      - в файрфоксе откроется
connection-problems:
  en:
    direct:
      - What should I do if the internet is not working?
      - Why is my connection slow?
      - The connection keeps dropping
      - Why is there no signal?
      - How do I report an outage?
    indirect:
      - nothing loads since this morning
      - videos buffer forever
      - red light blinking on the router
      - getting a fraction of the speed I pay for
      - cuts out every ten minutes
      - is the whole street offline
      - ping is through the roof
      - says connected but no access
      - the line is dead
  ru:
    direct:
      - Что делать, если не работает интернет?
      - Почему низкая скорость соединения?
      - Связь постоянно обрывается
      - Почему нет сигнала?
      - Как сообщить об аварии на линии?
    indirect:
      - с утра ничего не грузится
      - видео без конца тормозит
      - на роутере мигает красная лампочка
      - выдаёт малую часть того, за что плачу
      - каждые десять минут отваливается
      - у всего дома сеть пропала
      - пинг огромный
      - пишет подключено, а доступа нет
      - инет лёг
