course-enrolment:
  en:
    direct:
      - How do I enrol in a course?
      - How do I sign up for classes?
      - How can I apply?
      - What is the admission process?
      - How do I register as a student?
    indirect:
      - I want to study with you, what's the first step
      - count me in for the Python group
      - where's the application form
      - decided to learn Spanish, how do I get on board
      - I'd like my son to start at your school
      - save me a seat in the design programme
      - what do I fill in to become a learner
      - ready to begin studying, who do I tell
      - how do people get into your academy
      - please add me to the evening class list
      - picked my programme, now what
  ru:
    direct:
      - Как записаться на курс?
      - Как поступить к вам на обучение?
      - Как подать заявку на обучение?
      - Как проходит зачисление?
      - Как стать вашим студентом?
    indirect:
      - хочу у вас учиться, с чего начать
      - внесите меня в группу по питону
      - где анкета для поступающих
      - решила взяться за испанский, как к вам попасть
      - хочу отдать сына в вашу школу
      - займите мне место на дизайне
      - что заполнить, чтобы взяли в ученики
      - готов грызть гранит науки, кому писать
      - как люди попадают в вашу академию
      - программу выбрал, что дальше
      - куда нести заявление абитуриенту

course-start-date:
  en:
    direct:
      - When does the course start?
      - When is the next intake?
      - What is the start date?
      - When does the next group begin?
      - When do classes begin?
    indirect:
      - is there a cohort in September
      - how soon could I be studying
      - what day is the very first lesson
      - can't do this month, when's the following round
      - do you launch new groups every month
      - when does term kick off
      - is anything opening after the holidays
      - do I have to wait until autumn to get going
      - signed up already, when do we get under way
      - will you run it again in spring
      - how long until the new batch
  ru:
    direct:
      - Когда начинается курс?
      - Когда следующий набор?
      - Какая дата старта обучения?
      - Когда стартует новая группа?
      - Когда начало занятий?
    indirect:
      - в сентябре поток будет
      - как скоро можно приступить к учёбе
      - какого числа самый первый урок
      - в этом месяце не могу, когда следующий заход
      - группы каждый месяц запускаете
      - с какого дня семестр
      - после праздников что-нибудь открывается
      - до осени ждать придётся, чтобы пойти учиться
      - уже записался, когда приступаем
      - весной ещё один запуск планируете
      - долго до ближайшего потока

course-length:
  en:
    direct:
      - How long is the course?
      - What is the duration of the programme?
      - How many months does the training take?
      - How many lessons are in the course?
      - How long does it take to complete the course?
    indirect:
      - if I begin in March will I be done by summer
      - is it weeks or years of study
      - when would I graduate
      - how many semesters are we talking
      - can I get through the whole thing in a month
      - what's the total number of academic hours
      - moving away in June, will it have wrapped up
      - is this a quick intensive or a long haul
      - how much of my year will it take from start to finish
      - how many sessions until the end
      - is there a shorter fast-track version
  ru:
    direct:
      - Сколько длится курс?
      - Какова продолжительность обучения?
      - Сколько месяцев идёт программа?
      - Сколько всего занятий в курсе?
      - За какой срок можно пройти обучение?
    indirect:
      - если начну в марте, к лету закончу
      - это на недели или на годы
      - когда у меня будет выпуск
      - сколько семестров учиться
      - реально всё пройти за месяц
      - какой объём в академических часах
      - в июне переезжаю, успею доучиться
      - это короткий интенсив или долгая история
      - сколько уроков от первого до последнего
      - долго учиться на права
      - ускоренно, экстерном отучиться можно

class-schedule:
  en:
    direct:
      - What is the class schedule?
      - What days and times are the lessons?
      - Where can I see the timetable?
      - Are there evening or weekend classes?
      - How often are classes held?
    indirect:
      - I work nine to six, could I still attend
      - is it twice a week or more
      - anything on Saturday mornings
      - what time does the Tuesday group meet
      - my son's at school till three, is there a later slot
      - which time zone are the live sessions in
      - I can only do Mondays and Wednesdays
      - when is pilates on this week
      - is there an early group before work
      - do we meet on the same weekdays throughout
      - what hour is tomorrow's lecture
  ru:
    direct:
      - Какое расписание занятий?
      - В какие дни и во сколько проходят уроки?
      - Где посмотреть расписание?
      - Есть ли вечерние группы или группы выходного дня?
      - Как часто проходят занятия?
    indirect:
      - работаю до шести, успею на уроки
      - это два раза в неделю или чаще
      - по субботам с утра что-нибудь есть
      - во сколько собирается вторничная группа
      - сын во вторую смену, есть что-то до обеда
      - вебинары по московскому времени
      - могу только по понедельникам и средам
      - когда на этой неделе пилатес
      - есть ранняя группа до работы
      - дни недели всегда одни и те же
      - к какой паре завтра

weekly-workload:
  en:
    direct:
      - How many hours a week do I need to study?
      - What is the workload?
      - Can I combine the course with a full-time job?
      - How intensive is the course?
      - How much time will studying take each week?
    indirect:
      - I have a job and two kids, will I cope
      - is an hour a night enough to keep up
      - will it eat all my free time
      - would I have to quit work to do this
      - can I manage it alongside university
      - how heavy is it day to day
      - I can spare only five hours weekly
      - will I still have a life
      - is it doable on maternity leave with a baby
      - worried I'll burn out juggling everything
      - how much effort do students really put in
  ru:
    direct:
      - Сколько часов в неделю нужно учиться?
      - Какая учебная нагрузка?
      - Можно ли совмещать учёбу с работой?
      - Насколько интенсивное обучение?
      - Сколько времени в день уходит на учёбу?
    indirect:
      - у меня работа и двое детей, потяну
      - часа по вечерам хватит, чтобы не отставать
      - всё свободное время съест
      - увольняться ради курса не придётся
      - параллельно с универом вывезу
      - могу выделить часов пять за неделю, это мало
      - на личную жизнь что-то останется
      - в декрете с малышом осилю
      - боюсь выгореть, если тащить всё сразу
      - сильно придётся впахивать
      - при пятидневке это вообще подъёмно

level-required:
  en:
    direct:
      - What level do I need for the course?
      - Is the course suitable for beginners?
      - Are there any prerequisites?
      - Do I need prior experience?
      - Can I start from scratch?
    indirect:
      - I've never written a line of code
      - I'm hopeless at maths, will I follow
      - total newbie here, is that okay
      - my background is in nursing, nothing technical
      - all I remember from school French is bonjour
      - do you assume we know the basics
      - will everyone else be way ahead of me
      - can't draw at all, would you take me
      - is a degree a must to get in
      - what should I already be able to do
      - two left feet and never danced, any hope
  ru:
    direct:
      - Какой уровень нужен для курса?
      - Подойдёт ли курс новичку?
      - Какие нужны начальные знания?
      - Нужен ли опыт для обучения?
      - Можно ли учиться с нуля?
    indirect:
      - в жизни не написал ни строчки кода
      - с математикой беда, я что-нибудь пойму
      - я полный чайник, возьмёте
      - я гуманитарий, мне это по зубам
      - из школьного английского помню только алфавит
      - предполагается, что база уже есть
      - не окажусь самым слабым в группе
      - рисовать не умею совсем, это страшно
      - без высшего образования к вам можно
      - что надо уметь на входе
      - я деревянная и никогда не танцевала

placement-test:
  en:
    direct:
      - Is there a placement test?
      - How do I find out my level?
      - How do you decide which group I join?
      - Can you assess my level?
      - Is there an entrance test?
    indirect:
      - not sure if I'm B1 or B2
      - studied years ago, no idea where I stand now
      - will someone interview me to see what I know
      - don't want to be put with beginners by mistake
      - is there a quiz before you sort us into classes
      - intermediate or advanced, how can I tell
      - could a teacher gauge my daughter's maths first
      - can I prove I'm good enough to skip the first stage
      - how do you match people of similar ability
      - I read well but barely speak, where would I fit
      - do you check our knowledge before we start
  ru:
    direct:
      - Есть ли тест на определение уровня?
      - Как узнать свой уровень?
      - Как распределяют по группам?
      - Можно ли пройти входное тестирование?
      - Есть ли вступительное испытание?
    indirect:
      - не пойму, у меня B1 или B2
      - учил давно, не знаю, что осталось в голове
      - со мной побеседуют, чтобы понять, что я умею
      - не хочу по ошибке попасть к начинающим
      - мне к продолжающим или к продвинутым
      - педагог может сначала оценить математику у дочки
      - как доказать, что первую ступень мне можно пропустить
      - по какому принципу подбираете равных по силе
      - читаю хорошо, говорю плохо, куда меня определят
      - знания перед стартом проверяете
      - диагностику пробелов до начала делаете

online-or-in-person:
  en:
    direct:
      - Are classes online or in person?
      - Can I study remotely?
      - What format is the course in?
      - Do you have classroom lessons?
      - Is distance learning available?
    indirect:
      - I live in another city, can I still take part in lessons
      - do I have to physically show up to study
      - is it all on Zoom
      - I learn better in a real room with people
      - can I do it from home
      - will I ever need to travel to campus
      - is there a hybrid option
      - I'm overseas, does that stop me studying with you
      - tired of screens, do you teach face to face
      - could I mix coming in with dialling in
      - is the teaching virtual
  ru:
    direct:
      - Занятия проходят онлайн или очно?
      - Можно ли учиться дистанционно?
      - В каком формате проходит обучение?
      - Есть ли очные занятия?
      - Есть ли заочная форма обучения?
    indirect:
      - живу в другом городе, смогу у вас учиться
      - на уроки надо ездить
      - всё через зум идёт
      - мне лучше заходит вживую в классе
      - из дома заниматься получится
      - в кампус хоть раз придётся приезжать
      - смешанный вариант бывает
      - я за границей, это помешает учёбе
      - от экранов устал, офлайн преподаёте
      - можно то приходить, то подключаться
      - у вас удалёнка или за партой сидеть

lesson-recordings:
  en:
    direct:
      - Are the lessons recorded?
      - Can I watch a recording of the class?
      - Where do I find the lesson recordings?
      - Will webinar recordings be available?
      - Can I download the lecture videos?
    indirect:
      - I'd like to go over the teacher's explanation again
      - is there a replay
      - do you save the Zoom sessions
      - when does yesterday's video get uploaded
      - can I view lectures later at double speed
      - is it live only or on demand too
      - want to keep the classes on my tablet for the plane
      - I take notes slowly and need to pause and rewind
      - where's the archive of past webinars
      - will the class be taped
      - can I rewatch as many times as I like
  ru:
    direct:
      - Будут ли записи занятий?
      - Можно ли посмотреть урок в записи?
      - Где найти записи вебинаров?
      - Записываются ли лекции?
      - Можно ли скачать видео уроков?
    indirect:
      - хочу ещё раз прослушать объяснение преподавателя
      - повтор эфира будет
      - созвоны в зуме сохраняете
      - когда выложите вчерашнее видео
      - можно потом глянуть лекцию на двойной скорости
      - только в прямом эфире или можно позже включить
      - хочу закинуть уроки на планшет в дорогу
      - медленно конспектирую, нужно ставить на паузу
      - где архив прошлых вебинаров
      - пересматривать можно сколько угодно
      - ролик с семинара останется

missed-lesson:
  en:
    direct:
      - What happens if I miss a lesson?
      - Can I make up a missed class?
      - What if I cannot attend a lesson?
      - Do I lose a lesson if I am absent?
      - How do I catch up after missing classes?
    indirect:
      - I'm away on a work trip next Tuesday, will I fall behind
      - my daughter has a fever and can't come to class today
      - was off sick all week, how do I get back on track
      - can I sit in with another group to cover the one I skipped
      - we're on holiday for two of the sessions
      - does an absence still count against my package
      - couldn't get to yesterday's seminar
      - how many times can I be away before it's a problem
      - do you need a doctor's note for the days he wasn't in class
      - will the tutor go over what I wasn't there for
      - have to skip Thursday's practice, is it just gone
  ru:
    direct:
      - Что делать, если я пропустил занятие?
      - Можно ли отработать пропущенный урок?
      - Что будет, если я не смогу прийти на занятие?
      - Сгорает ли пропущенное занятие?
      - Как наверстать пропуски?
    indirect:
      - проболел всю неделю, как теперь догнать
      - у дочки температура, на урок сегодня не придём
      - можно сходить с другой группой вместо своего дня
      - два семинара выпадают на отпуск
      - прогулял пару, что мне за это будет
      - вчера не попал на практику
      - сколько раз можно отсутствовать без последствий
      - справку за дни, когда сына не было, приносить
      - преподаватель объяснит тему, которую прошли без меня
      - в четверг дежурю, урок просто пропадёт
      - из-за командировки выпаду на неделю, сильно отстану

homework:
  en:
    direct:
      - Is there homework?
      - How is homework checked?
      - How do I submit my assignments?
      - Will I get feedback on my homework?
      - What are the homework deadlines?
    indirect:
      - do we get tasks to do between lessons
      - where do I upload my essay
      - does a real person look at my code
      - sent my exercise days ago and it's still unmarked
      - can I hand it in a day late
      - will anyone tell me what I did wrong in the exercises
      - is there anything set for after class
      - can I redo a task for a better mark
      - are the take-home bits compulsory
      - when is this week's worksheet due
      - who grades what we turn in
  ru:
    direct:
      - Есть ли домашние задания?
      - Как проверяют домашние задания?
      - Как сдать домашнюю работу?
      - Будет ли обратная связь по заданиям?
      - Какие сроки сдачи домашних заданий?
    indirect:
      - на дом много задают
      - куда загрузить эссе
      - мой код смотрит живой человек или автомат
      - отправил дз три дня назад, до сих пор без оценки
      - можно прислать на день позже дедлайна
      - ошибки в упражнениях кто-нибудь разберёт
      - домашку делать обязательно
      - можно переделать задачу на балл повыше
      - между уроками надо что-то решать самому
      - до какого числа скинуть практическую
      - кто оценивает то, что мы присылаем

course-teachers:
  en:
    direct:
      - Who teaches the course?
      - Who are your teachers?
      - What experience do the instructors have?
      - Are the teachers native speakers?
      - Where can I read about the lecturers?
    indirect:
      - will I learn from people who work in the industry
      - is the tutor actually from Spain
      - who'll be standing in front of the class
      - are they practitioners or just academics
      - I don't want to be taught by last year's students
      - does the author lead the sessions personally
      - what's the background of the person running my group
      - do your educators hold CELTA
      - any well-known names on the faculty
      - who would be working with my child in lessons
      - how long has the maths tutor been at it
  ru:
    direct:
      - Кто ведёт курс?
      - Кто у вас преподаёт?
      - Какой опыт у преподавателей?
      - Есть ли преподаватели — носители языка?
      - Где почитать о преподавателях?
    indirect:
      - учить будут те, кто сам работает в отрасли
      - педагог правда из Испании
      - кто будет стоять у доски
      - у вас практики или одни теоретики
      - не хочу учиться у вчерашних выпускников
      - автор сам читает лекции
      - что за человек возьмёт нашу группу
      - преподы у вас толковые
      - известные имена среди лекторов есть
      - кто будет заниматься с моим ребёнком
      - у репетитора по математике педагогическое образование

group-size:
  en:
    direct:
      - How many students are in a group?
      - What is the class size?
      - How big are the groups?
      - What is the maximum number of people per class?
      - Do you teach in small groups?
    indirect:
      - will I get lost in a crowd
      - how many classmates will I have
      - will everyone get a chance to speak
      - is it a handful of us or a lecture hall
      - what's the student to teacher ratio
      - I'm shy around lots of people, how packed are lessons
      - do you cap the numbers
      - how many kids does one tutor look after
      - is the cohort in the hundreds
      - will the instructor have time for each of us
      - how many others will be on the call
  ru:
    direct:
      - Сколько человек в группе?
      - Какой размер групп?
      - Большие ли у вас группы?
      - Какое максимальное число учеников в классе?
      - Есть ли мини-группы?
    indirect:
      - не потеряюсь в толпе
      - сколько у меня будет одногруппников
      - каждый успеет поговорить на уроке
      - нас будет горстка или целая аудитория
      - сколько детей на одного педагога
      - стесняюсь, когда много народу, у вас людно на занятиях
      - набор ограничиваете по количеству
      - на потоке сотни учащихся
      - преподавателя на всех хватит
      - какая наполняемость классов
      - сколько ещё людей будет на созвоне

private-lessons:
  en:
    direct:
      - Do you offer private lessons?
      - Can I study one-to-one?
      - Are individual classes available?
      - Can I have a personal tutor?
      - Can I take lessons without a group?
    indirect:
      - I'd like the teacher all to myself
      - classes with other people aren't for me
      - my son needs someone working just with him
      - can sessions be tailored to my goals alone
      - do you do 1:1
      - I'm too embarrassed to speak in front of classmates, can I go solo
      - looking for tutoring rather than a class
      - just me and an instructor at my own speed
      - need a few solo hours before my interview in German
      - could I be the only pupil
      - want bespoke coaching in piano, nobody else present
  ru:
    direct:
      - Есть ли индивидуальные занятия?
      - Можно ли заниматься один на один?
      - Проводите ли вы частные уроки?
      - Можно ли взять личного преподавателя?
      - Можно ли учиться не в группе?
    indirect:
      - хочу, чтобы педагог занимался только мной
      - с другими людьми учиться не люблю
      - сыну нужен репетитор
      - можно уроки чисто под мои цели
      - на индивы учеников берёте
      - при одногруппниках зажимаюсь, можно отдельно
      - хочу тет-а-тет с учителем в своём темпе
      - нужно несколько персональных часов перед собеседованием на немецком
      - можно я буду единственным учеником
      - вокал без посторонних преподаёте
      - дочке в коллективе тяжело, позанимаетесь с ней одной

course-certificate:
  en:
    direct:
      - Will I get a certificate?
      - Do you issue a diploma on completion?
      - What document do I receive after the course?
      - Is the certificate officially recognised?
      - How do I get my course certificate?
    indirect:
      - will I have anything to show an employer that I studied
      - do graduates get a piece of paper
      - can I add a credential to LinkedIn afterwards
      - my boss wants proof I finished the training
      - is the qualification accredited
      - does it count towards CPD hours
      - finished last week, where's my PDF
      - will the award be valid abroad
      - is there something to frame at the end
      - do I come out formally qualified
      - can you post a stamped hard copy saying I graduated
  ru:
    direct:
      - Выдаёте ли вы сертификат?
      - Будет ли диплом после обучения?
      - Какой документ я получу по окончании курса?
      - Документ государственного образца?
      - Как получить сертификат об окончании?
    indirect:
      - будет что показать работодателю после учёбы
      - корочку в конце дадите
      - выпускникам какая-нибудь бумага положена
      - начальник просит подтверждение, что я отучился
      - удостоверение о повышении квалификации будет
      - данные в ФРДО вносите
      - закончил неделю назад, где моя пдфка
      - за границей вашу бумагу признают
      - будет что повесить в рамочку
      - профессию официально присваиваете
      - свидетельство с печатью почтой пришлёте

job-placement:
  en:
    direct:
      - Do you help with finding a job?
      - Is there job placement after the course?
      - Do you guarantee employment?
      - Do you offer internships to graduates?
      - Is there career support for students?
    indirect:
      - will anyone hire me once I finish
      - do you polish our CVs
      - how many of your alumni actually work in the field
      - do you introduce students to companies
      - are mock interviews part of it
      - I don't want to graduate and end up unemployed
      - have you got hiring partners
      - will you help me land my first clients
      - where do people end up after studying with you
      - can you recommend me to employers
      - what are my chances of an offer afterwards
  ru:
    direct:
      - Помогаете ли вы с трудоустройством?
      - Есть ли гарантия трудоустройства после курса?
      - Поможете найти работу после обучения?
      - Есть ли стажировки для выпускников?
      - Есть ли у вас карьерный центр?
    indirect:
      - меня потом куда-нибудь возьмут
      - резюме составить поможете
      - сколько ваших выпускников реально работают по специальности
      - с компаниями студентов сводите
      - к собесам готовите
      - не хочу отучиться и сидеть без дела
      - есть партнёры, которые нанимают ваших джунов
      - первых заказчиков подкинете
      - куда люди устраиваются после вас
      - лучших учеников рекомендуете работодателям
      - какие шансы на оффер после выпуска

final-exam:
  en:
    direct:
      - Is there a final exam?
      - How is the course assessed?
      - Can I retake the exam?
      - What happens if I fail the exam?
      - What score do I need to pass?
    indirect:
      - do we get tested at the end
      - flunked it, do I get another shot
      - is there a project to defend before graduating
      - what's the cut-off mark
      - I freeze under pressure, what does the last assessment look like
      - how many attempts are allowed
      - is it oral or written at the finish
      - was two points short, now what
      - will someone proctor us
      - when are the resits
      - do I have to sit anything to complete the programme
  ru:
    direct:
      - Есть ли итоговый экзамен?
      - Как проходит итоговая аттестация?
      - Можно ли пересдать экзамен?
      - Что будет, если я не сдам экзамен?
      - Какой проходной балл на экзамене?
    indirect:
      - в конце нас будут проверять
      - завалил, второй шанс дадут
      - перед выпуском надо защищать проект
      - сколько надо набрать для зачёта
      - сильно волнуюсь, как выглядит финальное испытание
      - сколько попыток даётся
      - на выпускном устно спрашивают или письменно
      - не хватило двух баллов, что теперь
      - сдавать будем под камерой
      - когда можно закрыть хвосты
      - без выпускного теста закончить нельзя

study-equipment:
  en:
    direct:
      - What equipment do I need for the course?
      - Do I need my own laptop?
      - What are the computer requirements for studying?
      - What software do I need for classes?
      - Can I study from a phone?
    indirect:
      - my machine is eight years old, will it cope
      - is an iPad enough for the lessons
      - Mac or Windows for the exercises
      - do I have to buy Photoshop
      - are there PCs in the classroom
      - is a webcam and mic a must
      - how much RAM will the projects take
      - I don't own a camera, can I still learn photography
      - anything to install before the first lesson
      - do I need a guitar of my own to learn
      - all I have is a Chromebook
  ru:
    direct:
      - Какая техника нужна для обучения?
      - Нужен ли свой ноутбук?
      - Какие требования к компьютеру для курса?
      - Какие программы нужны для занятий?
      - Можно ли учиться с телефона?
    indirect:
      - моему компу восемь лет, потянет
      - планшета для уроков хватит
      - задания делать на маке или на винде
      - фотошоп придётся покупать
      - в классе компьютеры стоят
      - вебка и микрофон обязательны
      - сколько оперативки надо под учебные проекты
      - зеркалки нет, учиться фотографии смогу
      - что установить до первого урока
      - гитара для учёбы своя нужна
      - у меня только смартфон, этого достаточно

study-materials:
  en:
    direct:
      - Are study materials included?
      - Do I need to buy textbooks?
      - Which textbook do you use?
      - Where do I get the course materials?
      - Do you provide handouts?
    indirect:
      - will you share the slides
      - is there a reading list
      - do we get a workbook or find our own
      - are there notes I can print
      - would a second-hand older edition be fine
      - do I have to spend extra on books
      - any cheat sheets to go with the lessons
      - where are the PDFs for module two
      - does my child get a coursebook from you
      - is there a library students can borrow from
      - what should I order from the bookshop before term
  ru:
    direct:
      - Входят ли учебные материалы в курс?
      - Нужно ли покупать учебники?
      - По какому учебнику вы занимаетесь?
      - Где взять материалы курса?
      - Выдаёте ли вы учебные пособия?
    indirect:
      - презентации с лекций скинете
      - список литературы будет
      - рабочую тетрадь дадут или самим искать
      - есть конспекты, чтобы распечатать
      - старое издание с авито подойдёт
      - на книжки отдельно тратиться придётся
      - методички и шпаргалки к урокам прилагаются
      - где пдфки ко второму модулю
      - раздатка на занятиях будет
      - библиотека для учащихся есть
      - ребёнку прописи самим заказывать

course-access-period:
  en:
    direct:
      - How long will I have access to the course?
      - Is course access lifetime?
      - Do I keep access after finishing?
      - When does my access to the lessons expire?
      - Can I extend my course access?
    indirect:
      - can I come back to the modules in a year
      - is it mine forever
      - will the platform lock me out after graduation
      - I'm slow, will the content vanish before I finish
      - do the videos disappear at some point
      - need another month before it closes
      - if I buy now and begin in winter will it still be open
      - do alumni still get into the learning portal
      - is there a time limit on viewing everything
      - my lessons shut yesterday and I had two left
      - until what date does the content stay up
  ru:
    direct:
      - На какой срок даётся доступ к курсу?
      - Доступ к курсу бессрочный?
      - Останется ли доступ после окончания обучения?
      - Когда закроется доступ к урокам?
      - Можно ли продлить доступ к курсу?
    indirect:
      - смогу вернуться к модулям через год
      - это навсегда моё
      - после выпуска с платформы выкинут
      - я медленно иду, уроки не исчезнут раньше времени
      - видео в какой-то момент пропадут
      - нужен ещё месяц, пока всё не закрылось
      - куплю сейчас, а сяду зимой, всё ещё будет открыто
      - выпускников на учебный портал пускают
      - есть ограничение, до какого числа всё посмотреть
      - вчера всё заблокировалось, а мне два урока осталось
      - сколько лекции провисят в кабинете

course-syllabus:
  en:
    direct:
      - What does the course cover?
      - Where can I see the syllabus?
      - What will I learn?
      - What topics are in the curriculum?
      - Can you send me the course outline?
    indirect:
      - do you get into SQL at all
      - is it mostly theory or hands-on
      - what will I be able to do by the end
      - I'd like a module by module breakdown
      - will we build real projects
      - is grammar taught or just conversation
      - does it go as far as machine learning
      - what subjects are there in first year
      - which skills do students walk away with
      - is there a section on taxes
      - what exactly do you teach in those weeks
  ru:
    direct:
      - Какая программа курса?
      - Где посмотреть учебный план?
      - Чему я научусь?
      - Какие темы входят в курс?
      - Что изучают на курсе?
    indirect:
      - SQL вообще затрагиваете
      - там больше теории или практики
      - что я буду уметь на выходе
      - распишите по модулям, что внутри
      - настоящие проекты делать будем
      - грамматику даёте или только разговор
      - до нейросетей дойдём
      - какие предметы в первый год
      - с какими навыками от вас выходят
      - блок про налоги будет
      - что конкретно проходить будем

mentor-support:
  en:
    direct:
      - Can I ask the teacher questions between lessons?
      - Will I have a mentor?
      - Is there a student chat?
      - What support do students get?
      - Who helps if I do not understand a topic?
    indirect:
      - what if I get stuck halfway through a module
      - will I be left alone with the videos
      - can I message someone when my code won't run
      - are there office hours
      - didn't get today's explanation, who do I turn to
      - is there a place to discuss things with classmates
      - does anyone guide us along the way
      - how quickly do curators reply
      - I need hand-holding while I study
      - are there Q&A calls for learners
      - totally confused by chapter three, can somebody walk me through
  ru:
    direct:
      - Можно ли задавать вопросы преподавателю между занятиями?
      - Будет ли у меня куратор?
      - Есть ли чат для студентов?
      - Какая поддержка есть во время обучения?
      - Кто поможет, если я не понял тему?
    indirect:
      - а если застряну посреди модуля
      - меня не бросят наедине с видео
      - кому писать, когда код не запускается
      - консультации для отстающих бывают
      - сегодняшнее объяснение не дошло, к кому обратиться
      - есть где обсуждать учёбу с одногруппниками
      - нас кто-нибудь сопровождает по ходу
      - наставник быстро отвечает
      - мне надо, чтобы вели за ручку
      - созвоны с разбором непонятного проводите
      - запутался в третьей главе, кто растолкует

study-break:
  en:
    direct:
      - Can I take a break from my studies?
      - Can I defer to a later cohort?
      - Can I pause the course?
      - How do I take academic leave?
      - Can I resume the course later?
    indirect:
      - life got hectic, could I carry on in spring
      - having a baby mid-programme, can I return afterwards
      - can I drop back to the next intake and keep my progress
      - need a few months off without losing my place in class
      - is a gap year allowed
      - new job means no studying until autumn
      - I'd like to stop at module four and pick it up again
      - surgery will keep me out for the whole term
      - don't want to quit, just shelve the lessons for now
      - left halfway last year, may I continue from there
      - can my enrolment wait while I move house
  ru:
    direct:
      - Можно ли взять перерыв в обучении?
      - Можно ли перевестись на следующий поток?
      - Как приостановить обучение?
      - Как оформить академический отпуск?
      - Можно ли продолжить курс позже?
    indirect:
      - навалилось всё сразу, можно доучиться весной
      - рожаю посреди программы, потом вернуться дадите
      - можно уйти к следующему набору с сохранением прогресса
      - нужно несколько месяцев передышки от учёбы
      - у вас академ дают
      - вышел на новую работу, до осени не до уроков
      - хочу остановиться на четвёртом модуле и потом вернуться
      - из-за операции выпаду на весь семестр
      - бросать не хочу, просто отложить учёбу
      - в прошлом году ушёл на середине, можно восстановиться
      - забирают в армию, место за мной сохранится

student-housing:
  en:
    direct:
      - Is there a dormitory?
      - Do you provide student accommodation?
      - How do I get a place in the dorm?
      - How much does student housing cost?
      - Can students live on campus?
    indirect:
      - I'm from out of town, where would I stay while studying
      - are first-years guaranteed a bed
      - how many roommates would I have
      - do you have halls of residence
      - can't afford to rent a flat near the college
      - could you place me with a host family
      - where will my daughter sleep during term
      - is lodging arranged for internationals
      - do you help learners find digs
      - moving to the city for your programme and have nowhere to live
      - are the halls close to the lecture buildings
  ru:
    direct:
      - Есть ли общежитие?
      - Предоставляете ли вы жильё студентам?
      - Как получить место в общежитии?
      - Сколько стоит общежитие?
      - Можно ли жить в кампусе?
    indirect:
      - я иногородний, где мне жить во время учёбы
      - первокурсникам койку гарантируют
      - по сколько человек в комнате селят
      - общагу приезжим дают
      - снимать квартиру рядом с колледжем не потяну
      - в принимающую семью поселите
      - где дочь будет ночевать во время семестра
      - иностранных учащихся размещаете
      - заочникам на сессию есть где остановиться
      - переезжаю ради учёбы, а крыши над головой нет
      - приезжим с комнатой помогаете

scholarships:
  en:
    direct:
      - Do you offer scholarships?
      - Is financial aid available for students?
      - How do I apply for a study grant?
      - Are there funded places?
      - Who is eligible for a scholarship?
    indirect:
      - my family can't afford the tuition
      - do top grades get the fees waived
      - is there a bursary for low earners
      - can the government cover my studies
      - any full rides
      - do students receive a monthly stipend
      - I won a national olympiad, could I study for nothing
      - is there a hardship fund
      - do you sponsor talented applicants
      - I'm a refugee, is there a way to learn without fees
      - any merit awards for incoming students
  ru:
    direct:
      - Есть ли стипендия?
      - Есть ли бюджетные места?
      - Как получить грант на обучение?
      - Можно ли учиться бесплатно?
      - Кому положена стипендия?
    indirect:
      - семья не потянет платное отделение
      - отличников от оплаты освобождают
      - малоимущим студентам что-то выплачивают
      - государство может покрыть мою учёбу
      - на бюджет реально пройти
      - стипуху сколько платят
      - я призёр олимпиады, возьмёте без денег
      - матпомощь учащимся бывает
      - талантливых абитуриентов спонсируете
      - целевое или квота у вас есть
      - сиротам обучение за счёт вуза положено
course-price:
  en:
    direct:
      - How much does the course cost?
      - What are the tuition fees?
      - How much is a lesson?
      - What is the price of the programme?
      - How much are classes?
    indirect:
      - what will studying with you set me back
      - how much should I save up to learn this
      - fee for one term
      - what do students pay a month
      - is the training expensive
      - total for the whole thing start to diploma
      - what's the rate per academic hour
      - can I afford to study here
      - what's the damage for the full syllabus
  ru:
    direct:
      - Сколько стоит обучение?
      - Какая стоимость курса?
      - Сколько стоит одно занятие?
      - Какая цена программы?
      - Сколько стоят уроки?
    indirect:
      - во что мне обойдётся учёба
      - сколько откладывать, чтобы у вас выучиться
      - почём семестр
      - сколько ученики платят в месяц
      - дорого у вас учиться
      - какая сумма за всё до диплома
      - академический час почём
      - потяну ли я по деньгам учёбу
      - какой ценник за весь поток
course-refund:
  en:
    direct:
      - Can I get a refund if I drop out?
      - How do I get my money back for a course?
      - What if the course is not for me?
      - Can I withdraw from the course?
      - Are unused lessons refunded?
    indirect:
      - what if I quit after two weeks
      - if I hate it do I lose everything I paid
      - want to stop studying and recover the rest
      - circumstances changed and I can't continue
      - is there a cooling-off period for students
      - paid for the term but we're moving away
      - do I get the remainder if I leave halfway
      - realised this subject isn't mine
      - can I back out once classes have begun
  ru:
    direct:
      - Вернут ли деньги, если я брошу обучение?
      - Как вернуть деньги за курс?
      - Что делать, если курс не подошёл?
      - Можно ли отказаться от обучения?
      - Возвращаете ли вы деньги за неиспользованные занятия?
    indirect:
      - а если уйду через две недели
      - не понравится, и всё уплаченное пропадёт
      - хочу прекратить учёбу и забрать остаток
      - обстоятельства изменились, продолжать не смогу
      - передумал учиться, что с оплатой
      - оплатили семестр, а мы переезжаем
      - уйду на середине, остальное отдадите
      - понял, что это не моё
      - можно соскочить, когда уроки уже начались
change-group:
  en:
    direct:
      - Can I change my teacher?
      - Can I switch to another group?
      - Can I transfer to a different course?
      - Can I move to another class time?
      - How do I change my tutor?
    indirect:
      - we just don't click with the instructor
      - this class is too easy for me
      - the others are way ahead, put me somewhere slower
      - picked the wrong track
      - Tuesdays no longer work, is there a parallel one
      - I'd like someone else to teach me
      - my child doesn't get on with her classmates
      - can I hop over to the evening lot
      - don't understand the way he explains
  ru:
    direct:
      - Можно ли сменить преподавателя?
      - Можно ли перейти в другую группу?
      - Можно ли перевестись на другой курс?
      - Можно ли поменять время занятий?
      - Как заменить репетитора?
    indirect:
      - с педагогом не сошлись характерами
      - тут для меня слишком легко
      - остальные далеко впереди, мне бы к тем, кто послабее
      - выбрал не то направление
      - вторники больше не подходят, есть параллельная
      - хочу, чтобы меня учил кто-то другой
      - ребёнок не ладит с одногруппниками
      - можно перебраться к вечерним
      - не понимаю, как он объясняет
exam-preparation:
  en:
    direct:
      - Do you prepare students for exams?
      - Do you offer exam preparation?
      - Do you have test prep courses?
      - Do you run mock exams?
      - Can you prepare me for an international exam?
    indirect:
      - I need a 7 in IELTS by spring
      - my daughter sits her GCSEs next year
      - can you get him ready for the entrance test
      - want to practise past papers
      - aiming for a high SAT score
      - finals are in May and we're behind
      - need coaching for the official certification
      - will you drill the test format
      - has to pass to get into university
  ru:
    direct:
      - Готовите ли вы к экзаменам?
      - Есть ли подготовка к ЕГЭ и ОГЭ?
      - Есть ли курсы подготовки к тестам?
      - Проводите ли вы пробные экзамены?
      - Готовите ли вы к международным экзаменам?
    indirect:
      - к весне нужен IELTS на семёрку
      - дочь в одиннадцатом классе, скоро сдавать
      - натаскаете к вступительным
      - хочу прорешать варианты прошлых лет
      - нужен высокий балл на госэкзамене
      - в мае выпускные, а мы отстаём
      - надо подтянуть к аттестации
      - формат заданий разбираете
      - ему поступать в вуз, надо сдать
