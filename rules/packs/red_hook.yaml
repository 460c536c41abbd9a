# A pack for Red Hook. Change what you like and send the file back to the bot.
#   A text is one string, or one for each language: {en: ..., ru: ...}.
#   Put a text in "double quotes" if it has a comma, a colon or a #. Indent with spaces.
#   Any of the three lists (heroes, projects, troubles) may be left out.
#   This file shows every hero's secret: keep it from the players.
#
# Набор для «Ред-Хука». Меняйте что угодно и отправьте файл боту.
#   Текст — это одна строка или по строке на язык: {en: ..., ru: ...}.
#   Текст с запятой, двоеточием или знаком # берите в "двойные кавычки". Отступы — пробелами.
#   Любой из трёх списков (heroes, projects, troubles) можно убрать.
#   Здесь видны тайны всех героев: игрокам файл не показывайте.

format: 1
title: {en: The Red Hook Festival, ru: Праздник культов в Ред-Хуке}

# strength, points: dice, 1-20. Talents of one kind cannot both serve in one joint work.
# strength, points: кубики, 1-20. Таланты с одним kind нельзя сочетать в совместной работе.
heroes:
  - name: {en: Medea, ru: Медея}
    about:
      en: >-
        Heads the Sisterhood of the Crossroads and has outlived three mayors, two of them by
        accident. Believes any quarrel can be settled over a glass of something homemade.
      ru: >-
        Возглавляет Сестричество Перекрёстка и пережила трёх мэров, причём двоих — случайно. Верит,
        что любую ссору можно уладить за бокалом чего-нибудь домашнего.
    talents:
      - {name: {en: priestess of Hecate, ru: жрица Гекаты}, strength: 2, kind: ritual}
      - {name: {en: occult lore, ru: оккультные знания}, strength: 2, kind: lore}
      - {name: {en: political wisdom, ru: политическая мудрость}, strength: 2}
      - {name: {en: persuasive speech, ru: убедительные речи}, strength: 1, kind: oratory}
      - {name: {en: broad outlook, ru: широкий кругозор}, strength: 1, kind: erudition}
      - {name: {en: herbs and poisons, ru: травы и яды}, strength: 2, kind: medicine}
      - {name: {en: withering stare, ru: испепеляющий взгляд}, strength: 2, kind: menace}
      - {name: {en: dragon driving, ru: езда на драконах}, strength: 1}
    resources:
      - {name: {en: devoted sisters, ru: преданные сёстры}, points: 3}
      - {name: {en: moth-eaten fleece, ru: "руно, битое молью"}, points: 2}
    weakness:
      en: never lets a slight pass
      ru: не спускает ни одной обиды
    secret:
      en: writes the syrupy “Happy Marriage” advice column
      ru: строчит слащавую колонку «Счастливый брак»

  - name: {en: Moira, ru: Мойра}
    about:
      en: >-
        Runs a knitting circle that has the fate of the world on its needles. Knows how everything
        ends and can barely keep from telling you. Please do not pull that thread.
      ru: >-
        Ведёт кружок вязания, где на спицах висит судьба мира. Знает, чем всё кончится, и еле
        сдерживается, чтобы не рассказать. За эту ниточку лучше не тянуть.
    talents:
      - {name: {en: clever talk, ru: умные речи}, strength: 1, kind: oratory}
      - {name: {en: threads of fate, ru: нити судьбы}, strength: 3}
      - {name: {en: saw it coming, ru: так и знала}, strength: 2, kind: foresight}
      - {name: {en: knits anything, ru: свяжет что угодно}, strength: 2, kind: craft}
      - {name: {en: all the gossip, ru: все сплетни квартала}, strength: 2, kind: contacts}
      - {name: {en: evil eye, ru: дурной глаз}, strength: 1, kind: menace}
      - {name: {en: goes unnoticed, ru: неприметность}, strength: 1, kind: stealth}
      - {name: {en: deft scissors, ru: ловкие ножницы}, strength: 1}
    resources:
      - {name: {en: endless ball of yarn, ru: бесконечный клубок}, points: 2}
      - {name: {en: tomorrow's newspaper, ru: завтрашняя газета}, points: 2}
      - {name: {en: two elder cousins, ru: две старшие кузины}, points: 1}
    weakness:
      en: blurts out the ending
      ru: выбалтывает, чем всё кончится
    secret:
      en: ties to Arkham's academics
      ru: связи с учёными Аркхема

  - name: {en: Georg Sabellicus Jr., ru: Георг Сабелликус-младший}
    about:
      en: >-
        Author of eleven forbidden books, nine of which he had to get forbidden himself. His cult
        began as a queue for autographs and has not yet been allowed to go home.
      ru: >-
        Автор одиннадцати запретных книг; запрета девяти из них добивался лично. Его культ начинался
        как очередь за автографами, и домой её до сих пор не отпустили.
    talents:
      - {name: {en: wordsmith, ru: мастер слова}, strength: 1, kind: oratory}
      - {name: {en: guile, ru: хитрость и коварство}, strength: 1, kind: trickery}
      - {name: {en: famous writer, ru: известный писатель}, strength: 1}
      - {name: {en: much knowledge, ru: многие знания}, strength: 1, kind: erudition}
      - {name: {en: keen psychologist, ru: тонкий психолог}, strength: 2}
      - {name: {en: fine print, ru: мелкий шрифт}, strength: 3, kind: paperwork}
      - {name: {en: parlour demonology, ru: салонная демонология}, strength: 2, kind: lore}
      - {name: {en: timely exit, ru: своевременный уход}, strength: 2, kind: stealth}
    resources:
      - {name: {en: ardent admirers, ru: пылкие поклонники}, points: 2}
      - {name: {en: publisher's advance, ru: аванс от издателя}, points: 2}
      - {name: {en: unsold print run, ru: нераспроданный тираж}, points: 1}
    weakness:
      en: melts at any flattery
      ru: тает от любой лести
    secret:
      en: every bestseller was ghostwritten by an actual ghost
      ru: все шедевры за него сочиняет наёмный призрак

  - name: {en: Barnaby Gill, ru: Барнаби Гилл}
    about:
      en: >-
        Fishmonger and deacon of the Damp Congregation of Dagon. Has not blinked since 1911. Knows
        his stock by name, and some of it by family resemblance.
      ru: >-
        Торговец рыбой и дьякон Сырого прихода Дагона. Не моргает с 1911 года. Весь товар знает по
        именам, а кое с кем состоит в родстве.
    talents:
      - {name: {en: kin in the deep, ru: родня в пучине}, strength: 3, kind: contacts}
      - {name: {en: docker's shoulders, ru: плечи грузчика}, strength: 2, kind: muscle}
      - {name: {en: haggles to the death, ru: торгуется насмерть}, strength: 2}
      - {name: {en: gurgling psalms, ru: булькающие псалмы}, strength: 2, kind: ritual}
      - {name: {en: nets and knots, ru: сети и узлы}, strength: 1, kind: craft}
      - {name: {en: never blinks, ru: не моргает}, strength: 1, kind: menace}
      - {name: {en: smells a storm, ru: чует шторм}, strength: 1, kind: foresight}
      - {name: {en: slippery customer, ru: скользкий тип}, strength: 1, kind: trickery}
    resources:
      - {name: {en: gold from a wreck, ru: золото со дна}, points: 2}
      - {name: {en: last week's catch, ru: позавчерашний улов}, points: 2}
      - {name: {en: tame octopus, ru: ручной осьминог}, points: 1}
    weakness:
      en: dries out at the worst moment
      ru: пересыхает в самый неподходящий миг
    secret:
      en: gets hideously seasick, even in a bathtub
      ru: страдает морской болезнью даже в ванне

  - name: {en: Cassilda Vane, ru: Кассильда Вейн}
    about:
      en: >-
        Leading lady of the Yellow Theatre, where no audience has stayed sane past the interval. She
        counts this as good reviews. Wears no mask, and is tired of being asked.
      ru: >-
        Прима Жёлтого театра, где ещё ни один зритель не сохранил рассудка после антракта. Считает
        это лучшей рецензией. Маски не носит, и хватит уже спрашивать.
    talents:
      - {name: {en: maddening acting, ru: "игра, сводящая с ума"}, strength: 3, kind: performing}
      - {name: {en: master of disguise, ru: грим и перевоплощение}, strength: 2, kind: trickery}
      - {name: {en: well-aimed swoon, ru: прицельный обморок}, strength: 2}
      - {name: {en: commands a crowd, ru: владеет залом}, strength: 2, kind: oratory}
      - {name: {en: sets out of nothing, ru: декорации из ничего}, strength: 1, kind: craft}
      - {name: {en: the Yellow Sign, ru: Жёлтый знак}, strength: 1, kind: ritual}
      - {name: {en: stage fencing, ru: сценический бой}, strength: 1, kind: muscle}
      - {name: {en: backstage intrigue, ru: закулисные интриги}, strength: 1}
    resources:
      - {name: {en: unpaid troupe, ru: труппа без жалованья}, points: 2}
      - {name: {en: trunk of costumes, ru: сундук с костюмами}, points: 2}
      - {name: {en: besotted patron, ru: влюблённый меценат}, points: 1}
    weakness:
      en: cannot bear a supporting role
      ru: не выносит вторых ролей
    secret:
      en: has yet to finish reading her own play
      ru: так и не дочитала собственную пьесу

  - name: {en: Ezra Pickett, ru: Эзра Пикетт}
    about:
      en: >-
        Physician and founder of the Society for Second Chances. Regards death as a bad habit. His
        patients never complain, though they do moan.
      ru: >-
        Врач и основатель Общества второго шанса. Считает смерть вредной привычкой. Пациенты на него
        не жалуются — разве что постанывают.
    talents:
      - {name: {en: raises the dead, ru: поднимает покойных}, strength: 3}
      - {name: {en: brisk surgery, ru: бодрая хирургия}, strength: 2, kind: medicine}
      - {name: {en: rigs up lightning, ru: приручает молнии}, strength: 2, kind: machines}
      - {name: {en: handy with a spade, ru: дружит с лопатой}, strength: 2, kind: muscle}
      - {name: {en: daunting Latin, ru: грозная латынь}, strength: 1, kind: erudition}
      - {name: {en: never squeamish, ru: ничем не брезгует}, strength: 1}
      - {name: {en: works by night, ru: работает по ночам}, strength: 1, kind: stealth}
      - {name: {en: forges certificates, ru: выпишет любую справку}, strength: 1, kind: paperwork}
    resources:
      - {name: {en: glowing serum, ru: светящаяся сыворотка}, points: 2}
      - {name: {en: former patients, ru: бывшие пациенты}, points: 2}
      - {name: {en: spare pair of hands, ru: запасная пара рук}, points: 1}
    weakness:
      en: must see what happens if…
      ru: обязан проверить, что будет, если…
    secret:
      en: his only diploma is in piano tuning
      ru: по диплому он настройщик роялей

  - name: {en: Filomena Rospo, ru: Филомена Роспо}
    about:
      en: >-
        Keeps a trattoria above the lair of Tsathoggua, who has slept soundly ever since she took
        over his meals. Thinks the Great Old Ones are only cross because they are so thin.
      ru: >-
        Держит тратторию над логовом Цатоггуа, и тот крепко спит с тех пор, как она взялась его
        кормить. Уверена, что Древние злятся только потому, что плохо кушают.
    talents:
      - {name: {en: feeds any horror, ru: накормит любую тварь}, strength: 3}
      - {name: {en: rolling pin, ru: тяжёлая скалка}, strength: 2, kind: muscle}
      - {name: {en: everyone's godmother, ru: всем крёстная}, strength: 2, kind: contacts}
      - {name: {en: primordial lullaby, ru: древняя колыбельная}, strength: 2, kind: performing}
      - {name: {en: makes you ashamed, ru: умеет пристыдить}, strength: 2, kind: menace}
      - {name: {en: healing broth, ru: целебный бульон}, strength: 1, kind: medicine}
      - {name: {en: reads coffee grounds, ru: гадает на гуще}, strength: 1, kind: foresight}
    resources:
      - {name: {en: large quiet nephews, ru: молчаливые племянники}, points: 3}
      - {name: {en: sentient sourdough, ru: разумная закваска}, points: 2}
    weakness:
      en: pities every monster
      ru: жалеет каждое чудовище
    secret:
      en: the legendary sauce comes out of a tin
      ru: легендарный соус наливает из консервной банки

  - name: {en: Tobias Plume, ru: Тобиас Плюм}
    about:
      en: >-
        Treasurer of the Friends of Azathoth. Someone has to keep the accounts of boundless chaos,
        and under him they balance. Accepts the apocalypse in triplicate, weekdays until four.
      ru: >-
        Казначей Друзей Азатота. Кто-то же должен вести учёт безбрежного хаоса, и у него всё
        сходится. Заявки на конец света принимает в трёх экземплярах, по будням до четырёх.
    talents:
      - {name: {en: eldritch bookkeeping, ru: чёрная бухгалтерия}, strength: 3, kind: paperwork}
      - {name: {en: wrong-angled geometry, ru: неевклидова геометрия}, strength: 2, kind: lore}
      - {name: {en: bores into submission, ru: берёт занудством}, strength: 2}
      - {name: {en: utterly unflappable, ru: невозмутимость}, strength: 2}
      - {name: {en: a man at City Hall, ru: свой человек в мэрии}, strength: 1, kind: contacts}
      - {name: {en: monotonous flute, ru: заунывная флейта}, strength: 1, kind: performing}
      - {name: {en: mends clockwork, ru: чинит механизмы}, strength: 1, kind: machines}
      - {name: {en: blends with wallpaper, ru: сливается с обоями}, strength: 1, kind: stealth}
    resources:
      - {name: {en: doomsday fund, ru: заначка на Судный день}, points: 3}
      - {name: {en: unspeakable stamp, ru: неописуемая печать}, points: 2}
    weakness:
      en: does nothing without a receipt
      ru: шагу не ступит без квитанции
    secret:
      en: is really a dozen cats inside an overcoat
      ru: на самом деле это дюжина котов в пальто

# Ideas for attractions. difficulty: successes needed, 1-60.
# Идеи проектов. difficulty: сколько мер успеха нужно, 1-60.
projects:
  - title: {en: Writers' conference, ru: Конференция писателей}
    about:
      en: Three days of talks on the indescribable, described at length.
      ru: Три дня докладов о неописуемом, с подробными описаниями.
    difficulty: 2

  - title: {en: Non-Euclidean carousel, ru: Неевклидова карусель}
    about:
      en: Riders get off a little before they get on. Tickets are checked at both ends.
      ru: Пассажиры сходят чуть раньше, чем садятся. Билеты проверяют оба раза.
    difficulty: 3

  - title: {en: Shoggoth petting zoo, ru: Контактный зоопарк шогготов}
    about:
      en: They will grow whatever you care to stroke. Count the children on the way out.
      ru: Отрастят всё, что вам захочется погладить. На выходе пересчитайте детей.
    difficulty: 3

  - title: {en: Chowder contest, ru: Конкурс похлёбок}
    about:
      en: An entry that eats a judge is disqualified.
      ru: Блюдо, съевшее члена жюри, снимается с конкурса.
    difficulty: 1

  - title: {en: Tentacle parade, ru: Парад щупалец}
    about:
      en: The hard part is keeping them in step.
      ru: Самое трудное — научить их идти в ногу.
    difficulty: 2

  - title: {en: Unpronounceable spelling bee, ru: Непроизносимый диктант}
    about:
      en: Get a name wrong and you are out. Get it right and its owner is in.
      ru: Ошибётесь в имени — выбываете. Напишете верно — прибывает его обладатель.
    difficulty: 1

  - title: {en: Fireworks out of space, ru: Салют из иных миров}
    about:
      en: In colours nobody has seen before, or will manage to stop seeing.
      ru: Таких красок никто не видел, и развидеть их уже не выйдет.
    difficulty: 3

  - title: {en: Choir of the drowned, ru: Хор утопленников}
    about:
      en: Remarkably deep basses, and no pauses for breath.
      ru: Редкой глубины басы и никаких пауз на вдох.
    difficulty: 2

  - title: {en: Cursed jumble sale, ru: Барахолка проклятых вещей}
    about:
      en: No returns. The goods come back by themselves.
      ru: >-
        Возврата нет: товар возвращается сам.
    difficulty: 1

  - title: {en: Tunnel of love and madness, ru: Тоннель любви и безумия}
    about:
      en: Boats for two. Most come out with an even number aboard.
      ru: Лодочки на двоих. Обычно и на выходе пассажиров чётное число.
    difficulty: 2

  - title: {en: Miss Innsmouth pageant, ru: Конкурс «Мисс Иннсмут»}
    about:
      en: The swimsuit round is held at forty fathoms.
      ru: Выход в купальниках — на глубине сорока саженей.
    difficulty: 2

  - title: {en: Doomsday dress rehearsal, ru: Репетиция конца света}
    about:
      en: Exactly like the real thing, but with a buffet afterwards.
      ru: Всё как по-настоящему, только потом фуршет.
    difficulty: 4

# stage: 2 is the eve, 3 the festival. fiasco_limit: 0-20; one fiasco more and the heroes fail.
# stage: 2 — канун, 3 — праздник. fiasco_limit: 0-20; на одно фиаско больше — и герои не справились.
troubles:
  - title: {en: The fire inspector, ru: Пожарный инспектор}
    about:
      en: He has found four hundred black candles and one exit, which leads to Yuggoth.
      ru: Он насчитал четыреста чёрных свечей и один выход, да и тот на Юггот.
    stage: 2
    difficulty: 7
    fiasco_limit: 2

  - title: {en: The stars are wrong, ru: Звёзды встали не так}
    about:
      en: >-
        The posters say Saturday; the heavens say in nine thousand years. Reprinting is out of the
        question.
      ru: >-
        На афишах — суббота, на небе — через девять тысяч лет. О перепечатке афиш не может быть и
        речи.
    stage: 2
    difficulty: 10
    fiasco_limit: 3

  - title: {en: Ghouls on strike, ru: Забастовка упырей}
    about:
      en: The stagehands demand a shorter night and a staler lunch.
      ru: Рабочие сцены требуют сократить рабочую ночь и подавать обед не таким свежим.
    stage: 2
    difficulty: 9
    fiasco_limit: 3

  - title: {en: A misprint in the programme, ru: Опечатка в программке}
    about:
      en: >-
        One wrong letter, and the list of sponsors summons something. Five thousand copies are
        already out.
      ru: >-
        Одна лишняя буква — и список спонсоров стал заклинанием призыва. Пять тысяч экземпляров уже
        разошлись.
    stage: 2
    difficulty: 8
    fiasco_limit: 1

  - title: {en: Rats in the walls, ru: Крысы в стенах}
    about:
      en: They have a lease, and it is older than the walls.
      ru: У них есть договор аренды, и он старше стен.
    stage: 2
    difficulty: 8
    fiasco_limit: 2

  - title: {en: The new cultist takes notes, ru: Новичок всё записывает}
    about:
      en: He has regulation boots under his robe and keeps calling the high priest “sarge”.
      ru: Из-под балахона видны казённые ботинки, а верховного жреца он то и дело зовёт сержантом.
    stage: 2
    difficulty: 9
    fiasco_limit: 2

  - title: {en: The wrong idol, ru: Привезли не того идола}
    about:
      en: >-
        Forty tons of somebody else's god are blocking the street, and he is starting to like it
        here.
      ru: Сорок тонн чужого бога перегородили улицу, и ему здесь начинает нравиться.
    stage: 2
    difficulty: 8
    fiasco_limit: 1

  - title: {en: A street goes missing, ru: Пропала улица}
    about:
      en: >-
        The one with the ticket office. Residents telephone to say that they are fine and that there
        are two suns.
      ru: Та самая, где касса. Жильцы звонят и сообщают, что у них всё хорошо и два солнца.
    stage: 2
    difficulty: 10
    fiasco_limit: 4

  - title: {en: The guest of honour wakes, ru: Почётный гость проснулся}
    about:
      en: He is a mile tall, he is not a morning person, and nobody saved him a seat.
      ru: Росту в нём миля, спросонья он не в духе, а место в первом ряду ему никто не занял.
    stage: 3
    difficulty: 9
    fiasco_limit: 4

  - title: {en: The buffet evolves, ru: Буфет эволюционирует}
    about:
      en: The aspic has discovered fire and is working on the wheel.
      ru: Заливное уже освоило огонь и вплотную подошло к колесу.
    stage: 3
    difficulty: 7
    fiasco_limit: 2

  - title: {en: The Decency League, ru: Лига благопристойности}
    about:
      en: Thirty ladies with umbrellas insist that the nameless horrors put on trousers.
      ru: Тридцать дам с зонтиками требуют, чтобы безымянные ужасы надели брюки.
    stage: 3
    difficulty: 7
    fiasco_limit: 3

  - title: {en: "Noon, again", ru: Опять полдень}
    about:
      en: Time has looped, and the mayor is starting his opening address for the seventh time.
      ru: Время замкнулось в петлю, и мэр в седьмой раз начинает приветственную речь.
    stage: 3
    difficulty: 8
    fiasco_limit: 3

  - title: {en: A lost child, ru: Потерялся ребёнок}
    about:
      en: >-
        Aged six, taller than the chapel, invisible. His father is on the way, and is the Gate and
        the Key.
      ru: Шесть лет, ростом с часовню, невидимый. Папа уже в пути, и папа у него — Врата и Ключ.
    stage: 3
    difficulty: 5
    fiasco_limit: 1

  - title: {en: The volunteer thinks again, ru: Жертва передумала}
    about:
      en: >-
        Ten minutes before the grand ritual she has brought a lawyer, and he has questions about the
        altar.
      ru: За десять минут до главного ритуала она привела адвоката, и у того есть вопросы к алтарю.
    stage: 3
    difficulty: 6
    fiasco_limit: 2

  - title: {en: Investigators!, ru: Сыщики!}
    about:
      en: An antiquarian, a reporter and a priest, with one clue and a truckload of dynamite.
      ru: Антиквар, репортёр и священник. На троих одна улика и грузовик динамита.
    stage: 3
    difficulty: 8
    fiasco_limit: 4

  - title: {en: The tide has no ticket, ru: Прилив без билета}
    about:
      en: The harbour has come to see the show and is already in the third row.
      ru: Залив пришёл посмотреть представление и добрался уже до третьего ряда.
    stage: 3
    difficulty: 6
    fiasco_limit: 1
