# A pack for Red Hook. Change what you like and send the file back to the bot.
#   A text is one string, or one for each language: {en: ..., ru: ...}.
#   Put a text in "double quotes" if it has a comma, a colon or a #. Indent with spaces.
#   Any of the three lists (heroes, projects, troubles) may be left out, and so may any story part:
#   these are the lines that the bot offers the Scenarist to post, rewrite or skip.
#   This file shows every hero's secret: keep it from the players.
#
# Набор для «Ред-Хука». Меняйте что угодно и отправьте файл боту.
#   Текст — это одна строка или по строке на язык: {en: ..., ru: ...}.
#   Текст с запятой, двоеточием или знаком # берите в "двойные кавычки". Отступы — пробелами.
#   Любой из трёх списков (heroes, projects, troubles) можно убрать, как и любую сюжетную часть:
#   это заготовки, которые бот предлагает Сценаристу отправить, переписать или пропустить.
#   Здесь видны тайны всех героев: игрокам файл не показывайте.

format: 1
title: {en: The Red Hook Festival, ru: Праздник культов в Ред-Хуке}

# Story parts. opening: a game's first words. stages: what opens each stage.
# Сюжетные части. opening — первые слова игры, stages — начало каждого этапа.
opening:
  en: >-
    Red Hook, Brooklyn, 1926. There are more cults here than lamp posts, and for years each has been
    trying to end the world ahead of the others. Now City Hall has had enough: it will issue one
    festival permit, for one Saturday, to all of them together. They would not lend each other a
    candle, so there has to be an Organizing Committee, and it is you. You have a pier, a box of
    bunting and a room over the fish market. If it goes well, the Great Old Ones may notice you. If
    it goes badly, they certainly will.
  ru: >-
    Бруклин, Ред-Хук, 1926 год. Культов здесь больше, чем фонарей, и каждый норовит устроить конец
    света раньше соседа. Мэрии это надоело: разрешение на праздник она даёт одно, на одну субботу и
    на всех сразу. Культы друг другу и огарка не одолжат, так что нужен оргкомитет, и оргкомитет —
    это вы. На балансе причал, ящик флажков и комната над рыбным рынком. Если всё пройдёт хорошо,
    Древние, возможно, обратят на вас внимание. Если плохо — обратят обязательно.

stages:
  preparation:
    en: >-
      Monday. The committee is in session, the daggers are in the umbrella stand, and the programme
      so far consists of the word “Programme”. What will your cult give the public?
    ru: >-
      Понедельник. Оргкомитет заседает, кинжалы сданы вахтёру, в программе праздника пока одно слово
      — «Программа». Чем ваш культ порадует публику?
  eve:
    en: >-
      Friday night. The posters are up, the paint is nearly dry, and the gulls have left for New
      Jersey in an orderly line. Somebody says that nothing can go wrong now. There is a knock at
      the door.
    ru: >-
      Вечер пятницы. Афиши висят, краска досыхает, чайки организованно отбывают в Нью-Джерси. Кто-то
      говорит: «Ну, теперь-то уж что может случиться?» В дверь стучат.
  festival:
    en: >-
      Saturday! The sun comes up on more or less the usual side, and the band strikes up. Guests
      arrive by trolley, by ferry and through the corners of rooms. Whatever is unfinished is now a
      tradition.
    ru: >-
      Суббота! Солнце встаёт примерно там, где положено, оркестр играет туш. Гости прибывают
      трамваем, паромом и из углов. Всё недоделанное с этой минуты считается традицией.

# People of the town. about: a note for the Scenarist alone. line: something to say on entering.
# Горожане. about — заметка только для Сценариста, line — реплика на выход.
characters:
  - name: {en: Mayor Dunphy, ru: Мэр Данфи}
    about:
      en: >-
        Wants another term, and counts anything with a mouth as a voter. Talks only in speeches.
        Promises everything to whoever spoke last, and never touches a homemade drink.
      ru: >-
        Хочет переизбраться и всякого, у кого есть рот, считает избирателем. Разговаривает только
        речами. Обещает всё тому, кто зашёл последним. Домашнего не пьёт.
    line:
      en: >-
        Friends! Citizens! Others! I have always supported whatever is going on here, and if it
        turns out badly, I was the first to warn you.
      ru: >-
        Друзья! Сограждане! И прочие! Я всегда поддерживал то, что здесь происходит, а если оно
        плохо кончится, то я же первый и предупреждал.

  - name: {en: Inspector Krantz, ru: Инспектор Кранц}
    about:
      en: >-
        Inspects fires, drains and anything else that holds still. Longs to see one building up to
        code before he dies. Quotes paragraphs in a whisper. Cannot be bribed, but a good handrail
        moves him to tears.
      ru: >-
        Надзирает за пожарной частью и за всем, что не успело убежать. Мечтает увидеть хоть одно
        здание без нарушений. Шёпотом цитирует параграфы. Взяток не берёт, но от хороших перил может
        прослезиться.
    line:
      en: >-
        Carry on as though I were not here. I shall only ask how deep that abyss is, and why it has
        no handrail.
      ru: >-
        Продолжайте, продолжайте, меня здесь нет. Один только вопрос: бездна чья? Почему без перил?

  - name: {en: Sergeant Mulrooney, ru: Сержант Малруни}
    about:
      en: >-
        Has been a month from his pension since 1919, and means to get there by noticing nothing.
        Slow and kindly. Puts every horror down to swamp gas. Acts only when the precinct makes him.
      ru: >-
        С 1919 года ему месяц до пенсии, и он намерен дотянуть, ничего не заметив. Нетороплив,
        добродушен, любой кошмар списывает на болотный газ. Действует, только когда начальство
        требует показателей.
    line:
      en: >-
        I am going to turn and admire that wall for a bit. When I turn back, I would like all this
        to have been swamp gas.
      ru: >-
        Значит, так. Я сейчас отвернусь и полюбуюсь вон той стеной. А когда повернусь, пусть всё это
        окажется болотным газом.

  - name: {en: Widow Thripp, ru: Вдова Трипп}
    about:
      en: >-
        Chairs the Decency League and has never missed an outrage. Wants the festival banned, but
        would far rather be invited. Speaks in icy questions and cites the late Mr. Thripp, who is
        only hiding.
      ru: >-
        Возглавляет Лигу благопристойности и не пропустила ещё ни одного безобразия. Требует
        запретить праздник, а мечтает, чтобы позвали. Цедит слова и ссылается на покойного мужа,
        который просто прячется.
    line:
      en: >-
        I have never been so appalled in my life. Kindly move aside, you are blocking my view of it.
      ru: Какая мерзость. Смотреть невозможно. Отойдите, вы мне загораживаете.

  - name: {en: Comrade Marrow, ru: Товарищ Мосол}
    about:
      en: >-
        A ghoul, and the head of Diggers and Stagehands Local 13. Wants respect, in writing. Talks
        in slogans with his mouth full, and looks at the elderly the way one looks at a menu.
      ru: >-
        Упырь, председатель профсоюза землекопов и рабочих сцены. Хочет уважения, причём в
        письменном виде. Говорит лозунгами и с набитым ртом. На пожилых смотрит как в меню.
    line:
      en: >-
        The boys and I have nothing against management. We have had management before, and it was
        very tender.
      ru: >-
        Мы с ребятами против начальства ничего не имеем. Прежнее, например, всем очень понравилось.
        Мягкое было.

  - name: {en: Counsellor Squill, ru: Адвокат Сквилл}
    about:
      en: >-
        A lawyer who acts for anyone with a grievance, often on both sides. Has sold his soul three
        times and won it back on appeal. Purrs, says “allegedly”, and wants nothing ever to be
        settled.
      ru: >-
        Защищает любого обиженного, нередко заодно с обидчиком. Трижды продавал душу и трижды
        отсуживал обратно. Воркует, всех зовёт голубчиками и больше всего боится, что стороны
        помирятся.
    line:
      en: >-
        Say nothing! I do not yet know what has happened, but you have an excellent case. So has the
        other side. My card.
      ru: >-
        Ни слова, голубчики! Я ещё не знаю, что случилось, но дело у вас верное. У той стороны тоже.
        Вот визитка.

  - name: {en: Trixie Bell, ru: Трикси Белл}
    about:
      en: >-
        Reporter on the Evening Foghorn. Wants the front page, but the editor keeps cutting the
        apocalypse to fit the baseball. Talks in headlines, very fast. When news is slow, she gives
        it a push.
      ru: >-
        Репортёрша «Вечернего гудка». Рвётся на первую полосу, но редактор вечно режет апокалипсис
        ради бейсбола. Тараторит заголовками. Если событие запаздывает, подталкивает его сама.
    line:
      en: >-
        Trixie Bell, Evening Foghorn! Is “unspeakable” your last word on this, or could you speak it
        a little? I am paid by the line.
      ru: >-
        Трикси Белл, «Вечерний гудок»! Пару слов для прессы. Нет, «неописуемо» не годится, мне
        платят построчно.

  - name: {en: Professor Wimble, ru: Профессор Уимбл}
    about:
      en: >-
        Compiles the harbour almanac and invents things in a shed. Wants to be useful, which is the
        danger. Gentle, delighted by every disaster, and never out by more than one decimal place.
      ru: >-
        Составляет портовый календарь и изобретает в сарае. Хочет приносить пользу, чем и опасен.
        Кроток, любой катастрофе радуется как ребёнок. Ошибается редко и всего на один нолик.
    line:
      en: >-
        Oh, how marvellous! By my calculations none of this is possible. Would you hold this wire
        while I go and stand over there?
      ru: >-
        Какая прелесть! По моим расчётам, этого не может быть. Подержите-ка проводок, а я отойду
        подальше.

  - name: {en: Honest Lou, ru: Честный Лу}
    about:
      en: >-
        Prints, hauls and supplies anything, at half the price and nearly as ordered. Wants cash now
        and to be elsewhere later. Calls everyone “chief”. The sign on his truck turns over.
      ru: >-
        Напечатает, доставит и достанет что угодно: вдвое дешевле и почти то самое. Хочет получить
        вперёд и оказаться подальше. Всех зовёт «хозяин». Вывеска на его грузовике двусторонняя.
    line:
      en: >-
        Whatever you need, chief, I got one on the truck. Barely used, hardly cursed. If it asks for
        me by name, we never met.
      ru: >-
        Хозяин, что надо? Всё есть! Почти новое, почти не проклятое. Начнёт по ночам звать Лу — мы с
        вами незнакомы.

  - name: {en: Little Agnes, ru: Крошка Агнес}
    about:
      en: >-
        Aged nine. Runs a lemonade stand and holds the debts of half the waterfront. Wants a pony,
        and leverage. Perfectly polite, never raises her voice. The Old Ones cross the street.
      ru: >-
        Девять лет. Торгует лимонадом и держит в должниках полпорта. Хочет пони и контрольный пакет.
        Безупречно вежлива, делает книксен. Древние, завидев её, переходят на другую сторону.
    line:
      en: >-
        Good day. Lemonade is two cents. Not telling anyone what I just saw is a dollar, and comes
        with lemonade.
      ru: >-
        Здравствуйте. Лимонад — два цента. Никому не рассказывать, что я сейчас видела, — доллар.
        Лимонад тогда в подарок.

# strength, points: dice, 1-20. Talents of one kind cannot both serve in one joint work.
# Story parts. intro: the hero's entrance. ties: with another hero, each pair once. Both are public.
#   exposed_states: states to offer when the secret is out.
#   A tie to a hero whom you rename or remove is never told.
# strength, points: кубики, 1-20. Таланты с одним kind нельзя сочетать в совместной работе.
# Сюжетные части. intro — выход героя, ties — счёты с другим героем, по разу на пару. Это видят все.
#   exposed_states — состояния на случай, если тайна раскрыта.
#   Если героя переименовать или убрать, чужие ties с ним просто не прозвучат.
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
      en: blackmails the readers who confide in her “Happy Marriage” column
      ru: шантажирует читателей своей колонки «Счастливый брак»
    exposed_states:
      - {en: branded a blackmailer, ru: клеймо шантажа}
      - {en: hounded by newlyweds, ru: гнев молодожёнов}
      - {en: known to be sentimental, ru: все умиляются}
    intro:
      en: >-
        Two dragons park across three spaces, and Medea steps down with a bottle that has no label.
        She has forgiven everyone present, and has brought the list to prove it.
      ru: >-
        У входа паркуются два дракона, заняв три места. Входит Медея с бутылкой без этикетки. Она
        давно всех простила и на всякий случай захватила список.
    ties:
      - hero: Moira
        text:
          en: >-
            Every New Year, Medea sends Moira a bottle of something homemade. Every New Year, a day
            earlier, Moira sends a note saying “Nice try.”
          ru: >-
            Каждый Новый год Медея шлёт Мойре бутылочку домашнего. Каждый раз накануне от Мойры
            приходит открытка: «И не надейся».
      - hero: Georg Sabellicus Jr.
        text:
          en: >-
            Georg put Medea in a novel as “a woman of a certain age”. She has not said a word about
            it. He has employed a food taster for six years.
          ru: >-
            Георг вывел Медею в романе как «даму не первой молодости». Она не сказала ни слова. Он
            седьмой год питается в гостях только яйцами в скорлупе.
      - hero: Barnaby Gill
        text:
          en: >-
            Medea has trusted nobody who smells of the sea since her first husband. Barnaby has
            given her honest weight for nine years, and she is still waiting to see what his game
            is.
          ru: >-
            После первого мужа Медея не верит никому, от кого пахнет морем. Барнаби девять лет
            отпускает ей рыбу без обвеса, и она всё ждёт, к чему он клонит.
      - hero: Cassilda Vane
        text:
          en: >-
            Cassilda once played Medea on the stage. Medea sat through it in the front row, and
            afterwards sent round a lovely dress, which Cassilda keeps in a bucket of sand.
          ru: >-
            Кассильда однажды сыграла Медею. Медея досидела до конца и прислала за кулисы чудесное
            платье. Кассильда хранит его в ящике с песком.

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
    exposed_states:
      - {en: called a faculty pet, ru: ярлык «интеллигенция»}
      - {en: cited in a footnote, ru: позорная сноска}
      - {en: shunned by the circle, ru: бойкот в кружке}
    intro:
      en: >-
        Moira turns out to have been in the corner for some time, knitting. She says “bless you”,
        moves a vase a little to the left, and waits. Somebody sneezes.
      ru: >-
        Мойра, оказывается, давно сидит в углу и вяжет. Не поднимая глаз, говорит: «Будьте здоровы»
        — и отодвигает вазу. Кто-то чихает.
    ties:
      - hero: Georg Sabellicus Jr.
        text:
          en: >-
            Moira tells the whole street how Georg's next book ends. Georg changes the ending to
            spite her, and it always turns out to be the one she meant.
          ru: >-
            Мойра рассказывает всему кварталу, чем кончится новая книга Георга, ещё до первой главы.
            Георг назло меняет финал. Выходит как раз тот.
      - hero: Barnaby Gill
        text:
          en: >-
            Barnaby once mended a net with a length of Moira's wool. An accountant in Queens now
            walks into the sea at five every morning, and Moira would like her wool back.
          ru: >-
            Барнаби как-то залатал сеть ниткой из корзинки Мойры. С тех пор одного бухгалтера из
            Квинса каждое утро тянет в море, а Мойра требует нитку назад.
      - hero: Cassilda Vane
        text:
          en: >-
            Moira has a season ticket to the Yellow Theatre and is the only patron to leave it sane.
            She says she was counting stitches. Cassilda has never had a crueller review.
          ru: >-
            У Мойры абонемент в Жёлтый театр, и она одна уходит оттуда в своём уме: петли считает,
            не до того. Кассильда уже пятый сезон играет лично против неё.
      - hero: Ezra Pickett
        text:
          en: >-
            Moira cuts a thread, Ezra knots it together again, and so it goes all week. They have
            been arguing over one retired tailor since March, and he would like to be told either
            way.
          ru: >-
            Мойра нить обрезает, Эзра надставляет, и так всю неделю. Из-за одного портного они
            спорят с марта, и тот уже просит решить хоть как-нибудь.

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
      en: an unlicensed ghost does his scribbling, snooping and scheming
      ru: за него сочиняет, шпионит и соображает беспаспортный призрак
    exposed_states:
      - {en: known as a fraud, ru: репутация в клочья}
      - {en: haunted for royalties, ru: призрак требует гонорар}
      - {en: lost for words, ru: двух слов не связать}
    intro:
      en: >-
        Georg Sabellicus Jr. enters in profile, as on the dust jacket. He begs everyone not to make
        a fuss, waits, and begs them again a little louder.
      ru: >-
        Георг Сабелликус-младший входит в профиль, как на обложке. Просит не устраивать вокруг него
        шума. Выжидает и просит ещё раз, погромче.
    ties:
      - hero: Barnaby Gill
        text:
          en: >-
            Barnaby buys more of Georg's books than anyone alive, and Georg treasures the
            friendship. Nobody has had the heart to tell him what the herring comes wrapped in.
          ru: >-
            Барнаби берёт книги Георга пачками и хвалит: вещь, не промокает. Георг считает его своим
            самым глубоким ценителем и за селёдкой ходит в другую лавку.
      - hero: Cassilda Vane
        text:
          en: >-
            Georg and Cassilda have been engaged three times, always in a slow week for the papers.
            Each believes the other is still heartbroken, and is very gentle about it.
          ru: >-
            Георг и Кассильда трижды объявляли о помолвке, всякий раз в мёртвый сезон. Каждый
            уверен, что разбил другому сердце, и держится с невыносимой чуткостью.
      - hero: Ezra Pickett
        text:
          en: >-
            Georg waited twenty years to outlive his harshest critic, and gave a dinner when he did.
            Ezra had the man back at his desk by Thursday.
          ru: >-
            Георг двадцать лет ждал похорон своего главного критика и по такому случаю дал банкет.
            Стараниями Эзры в четверг вышла новая рецензия. На банкет.
      - hero: Filomena Rospo
        text:
          en: >-
            Georg has dined at Filomena's since 1920 on the promise of a dedication. She keeps the
            bill, which is now longer than his novels and has more suspense.
          ru: >-
            Георг шестой год обедает у Филомены в счёт будущего посвящения. Она всё записывает, и её
            тетрадка уже толще его романов, а уж финал там точно страшнее.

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
      en: sneaks prayers to Neptune, who is speedier
      ru: >-
        тайком молится Нептуну: тот расторопнее
    exposed_states:
      - {en: called a heretic, ru: клеймо ереси}
      - {en: disowned by the deep, ru: отлучение от пучины}
      - {en: between two wet gods, ru: меж двух богов}
    intro:
      en: >-
        First comes the smell of low tide, then a puddle, then Barnaby Gill in his good suit. He
        shakes hands all round and says that Mother sends her regards. Mother waves from the bucket.
      ru: >-
        Сначала появляется запах отлива, потом лужа, потом Барнаби Гилл в выходном костюме. Он
        сердечно жмёт всем руки и передаёт привет от мамы. Мама машет из ведра.
    ties:
      - hero: Cassilda Vane
        text:
          en: >-
            Barnaby once watched Cassilda for three hours without blinking. She took it for
            adoration and has sent him tickets ever since. He had come about an unpaid haddock.
          ru: >-
            Барнаби однажды три часа не сводил с Кассильды глаз. С тех пор она шлёт ему контрамарки
            и просит не терять головы. А он приходил получить за треску.
      - hero: Ezra Pickett
        text:
          en: >-
            Ezra borrows ice from Barnaby at odd hours, and Barnaby does not ask what for. In
            return, Ezra has never once mentioned what he heard through the stethoscope.
          ru: >-
            Эзра по ночам одалживает у Барнаби лёд, и тот не спрашивает зачем. Эзра в ответ на
            каждом осмотре пишет про жабры: «Горло чистое».
      - hero: Filomena Rospo
        text:
          en: >-
            Filomena's Friday special of June 1922 was Barnaby's uncle. She has apologized. What
            Barnaby cannot get past is that he had seconds.
          ru: >-
            В июне 1922 года Барнаби обедал у Филомены и узнал в блюде дня родного дядю. Филомена
            извинилась. Барнаби мучает другое: он брал добавку.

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
      en: extracts ovations and obedience by dime-store hypnosis
      ru: овации и одолжения добывает ярмарочным гипнозом
    exposed_states:
      - {en: booed on sight, ru: свист с галёрки}
      - {en: nobody meets your eye, ru: все отводят глаза}
      - {en: stage fright, ru: боязнь сцены}
    intro:
      en: >-
        The lights dim, though nobody has touched them. Cassilda Vane appears in the doorway in
        forty yards of yellow silk, judges the effect, goes out and does it again.
      ru: >-
        Свет меркнет сам собой. В дверях Кассильда Вейн и сорок ярдов жёлтого шёлка. Она оглядывает
        лица, остаётся недовольна и входит ещё раз.
    ties:
      - hero: Ezra Pickett
        text:
          en: >-
            Cassilda has died on stage four hundred times. On eleven of them Ezra climbed out of the
            stalls and revived her, in the middle of the good bit.
          ru: >-
            Кассильда умирает на сцене каждый вечер, и если в зале Эзра, то недолго. Одиннадцать
            загубленных финалов! Он до сих пор ждёт благодарности.
      - hero: Filomena Rospo
        text:
          en: >-
            Cassilda has spent years perfecting a deathly pallor. Filomena takes it personally, and
            has been known to pass soup up over the footlights.
          ru: >-
            Кассильда годами добивалась мертвенной бледности. Филомена принимает это на свой счёт и
            передаёт на сцену котлеты прямо во время монолога.
      - hero: Tobias Plume
        text:
          en: >-
            Tobias audited the Yellow Theatre and read the forbidden second act along with the
            receipts. He found two errors in it. Cassilda does not know whether to kill him or cast
            him.
          ru: >-
            Тобиас при ревизии Жёлтого театра прочёл запретный второй акт и вернул с пометкой
            «арифметических ошибок нет». Кассильда не решила, убить его или дать ему роль.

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
      en: passes off his granny's hexes as science
      ru: под видом науки шепчет бабушкины заговоры
    exposed_states:
      - {en: called a quack, ru: коллеги хихикают}
      - {en: struck off the register, ru: лицензия отозвана}
      - {en: in trouble with granny, ru: бабушка недовольна}
    intro:
      en: >-
        Ezra Pickett bounds in with a spade and a bag that is ticking, or possibly beating. He asks
        after everyone's health, and bears the good news bravely.
      ru: >-
        Вбегает Эзра Пикетт с лопатой и саквояжем, в котором что-то ворочается. Справляется у
        каждого о здоровье и, услышав «не жалуюсь», мужественно скрывает огорчение.
    ties:
      - hero: Medea
        text:
          en: >-
            Ezra gets his best patients from Medea, in excellent condition and still holding the
            glass. She considers it bad manners to send a present back.
          ru: >-
            Лучших пациентов Эзра получает от Медеи: свежих, целых, ещё с бокалом в руке. Медея
            считает, что возвращать подарки неприлично.
      - hero: Filomena Rospo
        text:
          en: >-
            Ezra and Filomena share a cold room: his shelves on the left, hers on the right. There
            has been only one mix-up, and it is doing well and has a job at the post office.
          ru: >-
            У Эзры и Филомены общий ледник: его полки слева, её справа. Перепутали всего один раз, и
            этот окорок теперь служит на почте.
      - hero: Tobias Plume
        text:
          en: >-
            Tobias closes a member's account on the day of the funeral. Ezra keeps bringing them
            back in the middle of the quarter. One man has drawn the wreath allowance four times.
          ru: >-
            Тобиас снимает покойных с учёта, а Эзра возвращает их посреди отчётного периода. Один
            пайщик выбывал уже четырежды и каждый раз получал на венок.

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
      en: siphons miracles off her god as he snores
      ru: сцеживает чудеса у храпящего под кухней бога
    exposed_states:
      - {en: caught robbing a god, ru: клеймо святотатства}
      - {en: watched from the cellar, ru: взгляд из погреба}
      - {en: "ashamed, for once", ru: в кои-то веки стыдно}
    intro:
      en: >-
        Filomena Rospo comes in backwards, towing a pot the size of a font. She takes one look at
        the company, cries “Skin and bone!” and hands out spoons. Those who have already eaten get
        two.
      ru: >-
        Филомена Роспо вносит кастрюлю размером с купель. Оглядывает собравшихся, ахает: «Кожа да
        кости!» — и раздаёт ложки. Тем, кто уже обедал, по две.
    ties:
      - hero: Medea
        text:
          en: >-
            Filomena and Medea have swapped recipes for years, each leaving out one ingredient. On
            Medea's side, this has saved a great many lives.
          ru: >-
            Филомена и Медея много лет обмениваются рецептами, и каждая утаивает один ингредиент.
            Благодаря скрытности Медеи у траттории до сих пор есть посетители.
      - hero: Moira
        text:
          en: >-
            Filomena reads the future in coffee grounds, and Moira sits at the next table saying
            “no”. They have been best friends for thirty years and are not currently speaking.
          ru: >-
            Филомена гадает на гуще, а Мойра из-за соседнего столика говорит: «Нет». Они тридцать
            лет лучшие подруги и с Пасхи не разговаривают.
      - hero: Tobias Plume
        text:
          en: >-
            Tobias once asked Filomena to sign for a tip, and she saw at once that the man needs a
            wife. He now walks to work the long way, but she has nieces posted there too.
          ru: >-
            Тобиас однажды попросил Филомену расписаться за чаевые. Она поняла, что человека надо
            срочно женить. Он ходит на службу в обход, но невесты стоят и там.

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
      en: is really a dozen cats in an overcoat, all burglars
      ru: на самом деле это дюжина котов в пальто, и все домушники
    exposed_states:
      - {en: followed by dogs, ru: собаки идут по следу}
      - {en: coming unbuttoned, ru: пальто разбегается}
      - {en: suspected of every theft, ru: всюду слышно «брысь!»}
    intro:
      en: >-
        Tobias Plume arrives on the stroke of the hour, notes the time, and has a witness initial
        it. He brings greetings from the howling void at the centre of all things, and a copy for
        the files.
      ru: >-
        Тобиас Плюм приходит минута в минуту и отмечается в журнале, который принёс с собой.
        Передаёт привет от ревущего хаоса в центре мироздания. За привет просит расписаться.
    ties:
      - hero: Medea
        text:
          en: >-
            Tobias once fined Medea two dollars for leaving dragons at a hydrant. She cursed him to
            the ninth generation. He returned the curse, as it was on the wrong form.
          ru: >-
            Тобиас оштрафовал Медею за стоянку драконов у гидранта. Медея прокляла его до девятого
            колена. Он вернул проклятие на доработку: не по форме.
      - hero: Moira
        text:
          en: >-
            Moira knows the date of the end of the world. Tobias needs it for the depreciation
            tables. She will not tell him, and it is the only ending she has ever kept to herself.
          ru: >-
            Мойра знает дату конца света, а Тобиасу она нужна для расчёта амортизации. Это
            единственный финал, о котором Мойра молчит: уж очень смешно он просит.
      - hero: Georg Sabellicus Jr.
        text:
          en: >-
            Tobias is the only person ever to have read the fine print in one of Georg's contracts.
            He thought it a masterpiece. Georg has never been so frightened or so touched.
          ru: >-
            Тобиас единственный дочитал договор Георга до конца, включая мелкий шрифт, и спросил,
            будет ли продолжение. Георгу ещё никогда не было так страшно и так приятно.
      - hero: Barnaby Gill
        text:
          en: >-
            Tobias and Barnaby began haggling over a second-hand anchor in 1921. They meet on
            Wednesdays and are four cents apart. Neither knows what he would do with the evenings.
          ru: >-
            Тобиас и Барнаби с 1921 года торгуются за подержанный якорь. Встречаются по средам,
            расходятся в четыре цента. Оба втайне боятся, что другой уступит.

# Ideas for attractions. difficulty: successes needed, 1-60.
# Story part. complication: a name for what goes wrong if the project falls short.
# Идеи проектов. difficulty: сколько мер успеха нужно, 1-60.
# Сюжетная часть. complication — название осложнения, если успехов не хватит.
projects:
  - title: {en: Writers' conference, ru: Конференция писателей}
    about:
      en: Three days of talks on the indescribable, described at length.
      ru: Три дня докладов о неописуемом, с подробными описаниями.
    difficulty: 2
    complication: {en: a quarrel over the seating, ru: склока из-за места в президиуме}

  - title: {en: Non-Euclidean carousel, ru: Неевклидова карусель}
    about:
      en: Riders get off a little before they get on. Tickets are checked at both ends.
      ru: Пассажиры сходят чуть раньше, чем садятся. Билеты проверяют оба раза.
    difficulty: 3
    complication: {en: riders who never got on, ru: "сходят те, кто не садился"}

  - title: {en: Shoggoth petting zoo, ru: Контактный зоопарк шогготов}
    about:
      en: They will grow whatever you care to stroke. Count the children on the way out.
      ru: Отрастят всё, что вам захочется погладить. На выходе пересчитайте детей.
    difficulty: 3
    complication: {en: one child too many at the exit, ru: "на выходе детей больше, чем на входе"}

  - title: {en: Chowder contest, ru: Конкурс похлёбок}
    about:
      en: An entry that eats a judge is disqualified.
      ru: Блюдо, съевшее члена жюри, снимается с конкурса.
    difficulty: 1
    complication: {en: a shortage of judges, ru: текучка в жюри}

  - title: {en: Tentacle parade, ru: Парад щупалец}
    about:
      en: The hard part is keeping them in step.
      ru: Самое трудное — научить их идти в ногу.
    difficulty: 2
    complication: {en: eight hundred left feet, ru: все щупальца левые}

  - title: {en: Unpronounceable spelling bee, ru: Непроизносимый диктант}
    about:
      en: Get a name wrong and you are out. Get it right and its owner is in.
      ru: Ошибётесь в имени — выбываете. Напишете верно — прибывает его обладатель.
    difficulty: 1
    complication: {en: a child who gets them all right, ru: отличница пишет без ошибок}

  - title: {en: Fireworks out of space, ru: Салют из иных миров}
    about:
      en: In colours nobody has seen before, or will manage to stop seeing.
      ru: Таких красок никто не видел, и развидеть их уже не выйдет.
    difficulty: 3
    complication: {en: a colour that will not wash out, ru: "цвет, который не отстирывается"}

  - title: {en: Choir of the drowned, ru: Хор утопленников}
    about:
      en: Remarkably deep basses, and no pauses for breath.
      ru: Редкой глубины басы и никаких пауз на вдох.
    difficulty: 2
    complication: {en: the tenors keep surfacing, ru: тенора всплывают}

  - title: {en: Cursed jumble sale, ru: Барахолка проклятых вещей}
    about:
      en: No returns. The goods come back by themselves.
      ru: >-
        Возврата нет: товар возвращается сам.
    difficulty: 1
    complication: {en: a doll that follows the cashier, ru: кукла ходит за кассиром}

  - title: {en: Tunnel of love and madness, ru: Тоннель любви и безумия}
    about:
      en: Boats for two. Most come out with an even number aboard.
      ru: Лодочки на двоих. Обычно и на выходе пассажиров чётное число.
    difficulty: 2
    complication: {en: couples come out with an extra in-law, ru: лодки возвращаются с тёщей}

  - title: {en: Miss Innsmouth pageant, ru: Конкурс «Мисс Иннсмут»}
    about:
      en: The swimsuit round is held at forty fathoms.
      ru: Выход в купальниках — на глубине сорока саженей.
    difficulty: 2
    complication: {en: the favourite has gone off to spawn, ru: фаворитка ушла на нерест}

  - title: {en: Doomsday dress rehearsal, ru: Репетиция конца света}
    about:
      en: Exactly like the real thing, but with a buffet afterwards.
      ru: Всё как по-настоящему, только потом фуршет.
    difficulty: 4
    complication: {en: nobody said it was a rehearsal, ru: "не всем сказали, что это репетиция"}

# stage: 2 is the eve, 3 the festival. fiasco_limit: 0-20; one fiasco more and the heroes fail.
# Story parts. behind: who is behind it. worsens: opens rounds 2, 3 and 4. won, lost: how it ends.
#   states (for a hero) and hindrances (for the table): names to offer after a fiasco.
# stage: 2 — канун, 3 — праздник. fiasco_limit: 0-20; на одно фиаско больше — и герои не справились.
# Сюжетные части. behind — кто за этим стоит, worsens — начало раундов 2, 3 и 4, won и lost — исход.
#   states (герою) и hindrances (всем) — состояния и трудности на случай фиаско.
troubles:
  - title: {en: The fire inspector, ru: Пожарный инспектор}
    about:
      en: He has found four hundred black candles and one exit, which leads to Yuggoth.
      ru: Он насчитал четыреста чёрных свечей и один выход, да и тот на Юггот.
    stage: 2
    difficulty: 7
    fiasco_limit: 2
    behind:
      en: >-
        Inspector Krantz is here on a tip. It runs to forty pages, is signed “A Well-Wisher”, and is
        on Widow Thripp's own notepaper.
      ru: >-
        Инспектор Кранц пришёл по сигналу. Сигнал на сорока листах, подписан «Доброжелательница» и
        подан на именной бумаге вдовы Трипп.
    worsens:
      - en: >-
          The inspector has found the eternal flame. He would like the name of whoever is
          responsible for putting it out at night.
        ru: >-
          Инспектор добирается до негасимого пламени и интересуется, кто отвечает за то, чтобы
          гасить его на ночь.
      - en: >-
          The inspector measures the hall five times, gets five different answers, and writes out a
          fine for each of the halls.
        ru: >-
          Инспектор пять раз обмеряет зал, получает пять разных площадей и выписывает штраф на
          каждую.
      - en: >-
          Two engines pull up outside. The firemen are running a hose to the bottomless pit, with
          orders to stay until it is full.
        ru: >-
          Подъезжают две пожарные машины. Расчёт тянет рукав к бездонному колодцу: приказано залить
          доверху.
    states:
      - {en: singed eyebrows, ru: опалённые брови}
      - {en: listed as a fire hazard, ru: бирка «огнеопасно»}
    hindrances:
      - {en: a sealed back door, ru: чёрный ход опечатан}
      - {en: foam to the knees, ru: пена по колено}
    won:
      en: >-
        The certificate is signed. Yuggoth is now an approved emergency exit, and in case of fire
        you are to proceed there calmly, without stopping for hats.
      ru: >-
        Акт подписан. Юггот признан запасным выходом и внесён в план эвакуации: по коридору, налево
        и четыре миллиарда миль без паники.
    lost:
      en: >-
        Candles are banned, and the rites are to be lit by a hundred-watt bulb. Several of the
        faithful have now had a good look at what they worship, and have gone very quiet.
      ru: >-
        Свечи запрещены, обряды велено проводить при электричестве. Прихожане впервые видят, чему
        поклоняются, и как-то притихли.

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
    behind:
      en: >-
        Professor Wimble worked out the date for the posters. He has been over his sums again, and
        is delighted to report that the method was sound.
      ru: >-
        Дату вычислял профессор Уимбл. Он всё перепроверил и сияет: метод верный, просто
        один нолик оказался мухой.
    worsens:
      - en: >-
          The stars have noticed that somebody is waiting for them, and have stopped moving
          altogether, like waiters.
        ru: Звёзды замечают, что их ждут, и перестают двигаться вовсе, как кассирша перед обедом.
      - en: >-
          Orion has come apart. The belt is over Hoboken, and the rest of him is trying to stay
          behind a cloud.
        ru: >-
          Орион теряет пояс. Пояс висит над Хобокеном, остальное прячется за тучей и выходить
          отказывается.
      - en: >-
          What is left of the zodiac has lined up over the harbour in the form of a short word.
          Mothers are calling their children indoors.
        ru: >-
          Уцелевшие созвездия выстраиваются над гаванью в короткое слово. Матери уводят детей с
          улицы.
    states:
      - {en: a crick in the neck, ru: шею свело}
      - {en: under the wrong sign, ru: чужой знак зодиака}
    hindrances:
      - {en: everything in retrograde, ru: всё ретроградное}
      - {en: north has moved, ru: север не там}
    won:
      en: >-
        The stars are right, or near enough if nobody leans on them. The harbour almanac prints a
        correction: for “nine thousand years”, read “Saturday”.
      ru: >-
        Звёзды стоят как надо, если не хлопать дверью. В портовый календарь вклеивают поправку:
        вместо «через девять тысяч лет» следует читать «завтра».
    lost:
      en: >-
        The heavens will not budge. A strip is pasted over the posters, reading “Stars may differ
        from those advertised”, and every horoscope in Brooklyn now says “Don't.”
      ru: >-
        Небо стоит на своём. На афиши лепят полоску «В составе звёзд возможны изменения», а гороскоп
        у всех знаков теперь одинаковый: «Не надо».

  - title: {en: Ghouls on strike, ru: Забастовка упырей}
    about:
      en: The stagehands demand a shorter night and a staler lunch.
      ru: Рабочие сцены требуют сократить рабочую ночь и подавать обед не таким свежим.
    stage: 2
    difficulty: 9
    fiasco_limit: 3
    behind:
      en: >-
        Comrade Marrow of Local 13 called the strike. He found a pamphlet on the rights of labour
        inside an agitator, and it changed his life.
      ru: >-
        Стачку объявил товарищ Мосол, вожак профсоюза. Ему попался агитатор с брошюрой, и он глубоко
        усвоил обоих.
    worsens:
      - en: >-
          A picket line goes up, from below. The placards are headstones, and the families are
          beginning to recognize them.
        ru: >-
          Из-под земли вырастает пикет. Лозунги написаны на надгробиях, и выходит двусмысленно:
          «Требуем прибавки! Помним, скорбим».
      - en: >-
          The gargoyles have come out in sympathy. It is a sit-down strike, and nobody noticed until
          they moved it to the piano.
        ru: >-
          Из солидарности бастуют горгульи. Забастовка сидячая, так что замечают её не сразу, а
          только когда они пересаживаются на рояль.
      - en: >-
          The union has invited management to a working dinner. It has asked for everyone's weight,
          and says there is no need to dress.
        ru: >-
          Профсоюз приглашает администрацию на деловой ужин. Просит заранее сообщить вес и не
          душиться.
    states:
      - {en: slightly nibbled, ru: следы зубов}
      - {en: called a scab, ru: кличка «штрейкбрехер»}
    hindrances:
      - {en: a picket underfoot, ru: пикет под полом}
      - {en: nobody to lift things, ru: таскать некому}
    won:
      en: >-
        The strike is over, and the stage goes up in an hour. It is lovely timber, all polished oak,
        and some of the planks have brass handles.
      ru: >-
        Стачке конец, сцена готова за час. Доски отличные, дубовые, лакированные, некоторые даже с
        ручками.
    lost:
      en: >-
        The ghouls go home, and take with them everything they ever dug. Red Hook has no cellars
        now, and the orchestra pit is a low hill.
      ru: >-
        Упыри уходят и забирают с собой всё, что выкопали. В Ред-Хуке больше нет подвалов, а
        оркестровая яма стала оркестровым бугром.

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
    behind:
      en: >-
        Honest Lou did the printing at half price. He got the type from a monastery that was in a
        hurry to sell, and on fire.
      ru: >-
        Программки печатал Честный Лу, за полцены. Шрифт он взял по случаю у одного монастыря,
        который срочно распродавался и горел.
    worsens:
      - en: >-
          All over Brooklyn, people are reading the programme with their lips moving. Something has
          got as far as one elbow, in a bakery.
        ru: >-
          По всему Бруклину программку читают, шевеля губами. В булочной на углу из воздуха уже
          торчит локоть.
      - en: >-
          A radio announcer, as a kindness, is about to thank all the sponsors by name. He has
          beautiful diction.
        ru: >-
          Диктор на радио обещает сразу после фокстрота поимённо поблагодарить всех спонсоров.
          Дикция у него превосходная.
      - en: >-
          The thing from the misprint is through as far as the waist. It has found its name among
          the sponsors, in smaller type than the pickle works, and the sky is going black.
        ru: >-
          Нечто из программки пролезло уже по пояс и нашло себя среди спонсоров. Набрано мельче, чем
          фабрика солений. Небо чернеет.
    states:
      - {en: speaks in misprints, ru: говорит с очепятками}
      - {en: ink that crawls, ru: краска ползёт по коже}
    hindrances:
      - {en: nothing is safe to read, ru: читать вслух нельзя}
      - {en: an elbow in the way, ru: всюду чей-то локоть}
    won:
      en: >-
        The list of sponsors is harmless again. One copy survives in a dentist's waiting room, where
        nothing that happens to anyone will be thought unusual.
      ru: >-
        Список спонсоров снова никого не вызывает, даже интереса. Последний опасный экземпляр лежит
        в приёмной у дантиста, но там на крики не оборачиваются.
    lost:
      en: >-
        The thing from the misprint has arrived, and it is a sponsor. It expects a banner, six free
        seats and a mention in every speech, and each mention brings another one.
      ru: >-
        Нечто из программки является во плоти и на правах спонсора. Требует транспарант, шесть мест
        в ложе и упоминания в каждой речи. От каждого упоминания приходит ещё одно.

  - title: {en: Rats in the walls, ru: Крысы в стенах}
    about:
      en: They have a lease, and it is older than the walls.
      ru: У них есть договор аренды, и он старше стен.
    stage: 2
    difficulty: 8
    fiasco_limit: 2
    behind:
      en: >-
        Counsellor Squill found the lease, and then found the rats. He is working for a third of the
        cheese.
      ru: Договор раскопал адвокат Сквилл, он же разъяснил крысам их права. Работает за треть сыра.
    worsens:
      - en: >-
          The rats invoke the clause on quiet enjoyment. There is to be no chanting after nine, and
          sacrifices are to be made in slippers.
        ru: >-
          Крысы ссылаются на пункт о тишине: после девяти никаких песнопений, а жертвоприношения —
          только в тапочках.
      - en: >-
          An older page has turned up. It appears that the rats are not the tenants but the
          landlords, and that you are three centuries behind.
        ru: >-
          Находится первая страница договора. Выясняется, что крысы не снимают, а сдают, и за вами
          долг с 1636 года.
      - en: >-
          The eviction has begun. The furniture is leaving by itself, an inch above the floor, on
          several thousand very small backs.
        ru: >-
          Начинается выселение. Мебель плавно едет к выходу в дюйме над полом, и снизу слышно:
          «Заноси, заноси левее».
    states:
      - {en: hears scratching, ru: всё время слышит шорох}
      - {en: a rat in the sleeve, ru: крыса в рукаве}
    hindrances:
      - {en: gnawed paperwork, ru: бумаги погрызены}
      - {en: quiet hours, ru: режим тишины}
    won:
      en: >-
        The rats give up their claim and withdraw to the wainscot. In the morning there is a tiny
        fruit basket on the step. It has been eaten, but the thought was there.
      ru: >-
        Крысы отзывают претензии и удаляются за плинтус. Наутро под дверью стоит крошечная корзинка
        с фруктами. Фрукты съедены, но дорого внимание.
    lost:
      en: >-
        The rats get the rooms and you get the walls. It is dry in there and surprisingly warm, but
        they bang with a broom whenever the committee meets.
      ru: >-
        Помещение отходит крысам, вам остаются стены. Внутри сухо и даже тепло, но стоит начать
        заседание, как снаружи стучат шваброй.

  - title: {en: The new cultist takes notes, ru: Новичок всё записывает}
    about:
      en: He has regulation boots under his robe and keeps calling the high priest “sarge”.
      ru: Из-под балахона видны казённые ботинки, а верховного жреца он то и дело зовёт сержантом.
    stage: 2
    difficulty: 9
    fiasco_limit: 2
    behind:
      en: >-
        The precinct wanted a man on the inside, so Sergeant Mulrooney sent the one he could best
        spare. He did not expect him to find the address.
      ru: >-
        Начальство потребовало внедрить агента, и сержант Малруни послал самого бестолкового. Кто же
        знал, что тот найдёт адрес.
    worsens:
      - en: >-
          The novice has filled his first notebook. He asks whether the nameless one could be
          spelled, and if it has a fixed address.
        ru: >-
          У новичка кончается первый блокнот. Он просит повторить по буквам имя Безымянного и
          уточняет, где тот прописан.
      - en: >-
          Six more novices have applied, all with the same moustache. One of them has brought a
          horse, also in a robe.
        ru: >-
          В культ просятся ещё шестеро, все с одинаковыми усами. Один привёл лошадь. Лошадь тоже в
          балахоне.
      - en: >-
          Being the only member who comes on time and takes notes, the novice has been elected to
          the inner circle. He is holding the keys and feeling for his whistle.
        ru: >-
          Новичка, как единственного, кто не опаздывает и ведёт конспект, избирают во внутренний
          круг. В одной руке у него все ключи, другая нашаривает свисток.
    states:
      - {en: known to the police, ru: на учёте в полиции}
      - {en: one handcuff on, ru: наручник на запястье}
    hindrances:
      - {en: every word taken down, ru: всё идёт в протокол}
      - {en: plain clothes everywhere, ru: кругом люди в штатском}
    won:
      en: >-
        The only report to reach the precinct describes a glee club. Sergeant Mulrooney files it
        with tears of relief, and puts you down for the policemen's ball.
      ru: >-
        В участок поступает рапорт: «Обнаружен хоровой кружок». Сержант Малруни крестится, подшивает
        бумагу и записывает вас выступать на балу полиции.
    lost:
      en: >-
        The report reaches the captain, who reads it aloud, chants included. There is now a
        patrolman on every corner, and something in the cells that nobody arrested.
      ru: >-
        Рапорт зачитывают перед строем, вместе с заклинаниями. Теперь на каждом углу по постовому, а
        в камере сидит нечто, чего никто не задерживал.

  - title: {en: The wrong idol, ru: Привезли не того идола}
    about:
      en: >-
        Forty tons of somebody else's god are blocking the street, and he is starting to like it
        here.
      ru: Сорок тонн чужого бога перегородили улицу, и ему здесь начинает нравиться.
    stage: 2
    difficulty: 8
    fiasco_limit: 1
    behind:
      en: >-
        Honest Lou had two gods on the truck and one delivery note. Yours is at a wedding in
        Cleveland, and he says that you got the better one.
      ru: >-
        У Честного Лу было два бога и одна накладная. Ваш уехал в Кливленд, а этот, говорит Лу, даже
        тяжелее, и доплаты он не просит.
    worsens:
      - en: >-
          People stuck in the traffic have begun to beg the idol to move. He counts this as worship,
          and has put on two tons.
        ru: >-
          Шофёры в пробке поминают идола через слово. Он засчитывает это как богослужение и
          прибавляет две тонны.
      - en: >-
          The idol has begun granting wishes, and he knows his public: two tenements now have hot
          water. Your congregations keep stepping out for some air.
        ru: >-
          Идол берётся за население: в двух домах дали горячую воду. Ваши прихожане один за другим
          выходят «подышать».
      - en: >-
          The idol has sent for his family. A barge is coming up the channel, very low in the water,
          with a wife, five children and a mother.
        ru: >-
          Идол выписывает к себе семью. К причалу идёт баржа, осевшая по самые борта: супруга,
          пятеро детей и мама.
    states:
      - {en: a slipped disc, ru: сорванная спина}
      - {en: somebody else's chosen, ru: милость чужого бога}
    hindrances:
      - {en: gridlock to the bridge, ru: пробка до самого моста}
      - {en: a wavering flock, ru: паства колеблется}
    won:
      en: >-
        The street is clear of strange gods. All that remains is a dent in the cobbles, in two
        halves, which the city opens as a ladies' and a gentlemen's baths.
      ru: >-
        Проезд свободен. От чужого бога остаётся вмятина в мостовой, из двух половин. Мэрия
        открывает в ней купальни: мужскую и женскую.
    lost:
      en: >-
        The god stays. He has a house number, a milk delivery and views on the neighbourhood, and
        the trolley now goes in at one ear and out at the other.
      ru: >-
        Бог остаётся. У него уже есть номер дома, молочник и мнение о соседях. Трамвай пускают
        насквозь: в одно ухо влетает, из другого вылетает.

  - title: {en: A street goes missing, ru: Пропала улица}
    about:
      en: >-
        The one with the ticket office. Residents telephone to say that they are fine and that there
        are two suns.
      ru: Та самая, где касса. Жильцы звонят и сообщают, что у них всё хорошо и два солнца.
    stage: 2
    difficulty: 10
    fiasco_limit: 4
    behind:
      en: >-
        Mayor Dunphy redrew the wards to be rid of a street that votes against him. He used a pen
        from the committee's table.
      ru: >-
        Мэр Данфи перекраивал округа и вычеркнул улицу, которая голосует против. Ручку он одолжил со
        стола оргкомитета.
    worsens:
      - en: >-
          The residents ring again. It is three suns now, the washing dries in no time, and
          something with a great many knees is asking about tickets.
        ru: >-
          Жильцы звонят снова. Солнц уже три, бельё сохнет моментально, а в кассу стоит кто-то с
          большим количеством коленей.
      - en: >-
          Another street has arrived to fill the gap. It is paved with something warm, and it
          flinches when the milk cart goes over.
        ru: >-
          На пустое место заползает другая улица. Мостовая у неё тёплая и вздрагивает, когда едет
          телега.
      - en: >-
          The neighbouring streets have heard about the weather and the rents. Van Brunt Street has
          been seen with its lamp posts packed.
        ru: >-
          Соседние улицы наслышаны о тамошнем климате и ценах на жильё. Ван-Брант-стрит уже
          сматывает трамвайные пути.
    states:
      - {en: a double sunburn, ru: ожог от двух солнц}
      - {en: not entirely here, ru: не вполне здесь}
    hindrances:
      - {en: the maps are lying, ru: карты врут}
      - {en: every way is a detour, ru: всюду в обход}
    won:
      en: >-
        The street is back, with the odd and even sides swapped and everyone beautifully tanned. The
        ticket office has taken forty dollars and a quantity of live coins.
      ru: >-
        Улица на месте, только чётная сторона теперь нечётная и все очень загорели. В кассе сорок
        долларов и горсть монет, которых надо кормить.
    lost:
      en: >-
        The street stays where it is. Tickets may be had by telephone, for collection in person, and
        the postman sits on the corner with a full bag, looking at the sky.
      ru: >-
        Улица остаётся там. Билеты можно заказать по телефону, но только самовывозом. Почтальон
        сидит на углу с полной сумкой и смотрит в небо.

  - title: {en: The guest of honour wakes, ru: Почётный гость проснулся}
    about:
      en: He is a mile tall, he is not a morning person, and nobody saved him a seat.
      ru: Росту в нём миля, спросонья он не в духе, а место в первом ряду ему никто не занял.
    stage: 3
    difficulty: 9
    fiasco_limit: 4
    behind:
      en: >-
        Little Agnes sold the guest of honour an alarm clock. It is not known how she got down
        there, but delivery was extra.
      ru: >-
        Крошка Агнес продала почётному гостю будильник. Как она попала на дно океана, неизвестно, но
        за доставку взято отдельно.
    worsens:
      - en: >-
          The guest is feeling about for his slippers. So far he has tried on two ferries and the
          grain terminal.
        ru: Гость, не открывая глаз, нашаривает тапочки. Два парома уже не подошли.
      - en: >-
          The guest needs coffee. He has not said so, but everyone from here to Philadelphia has
          dropped what they were doing and begun to grind.
        ru: >-
          Гость хочет кофе. Вслух он этого не говорит, но всё побережье до Филадельфии бросает дела
          и начинает молоть.
      - en: >-
          The guest has decided to sit just anywhere. He has turned his back and is gathering up his
          coat-tails, and night is falling on Brooklyn.
        ru: >-
          Гость решает, что сядет где придётся. Он уже повернулся спиной и подбирает полы. Над
          Бруклином темнеет.
    states:
      - {en: has seen down his throat, ru: его зевок перед глазами}
      - {en: somewhat trodden on, ru: лёгкая приплюснутость}
    hindrances:
      - {en: a shadow over everything, ru: тень на весь квартал}
      - {en: contagious yawning, ru: повальная зевота}
    won:
      en: >-
        The guest of honour settles down, with a sigh that rings bells in Lisbon. His entry in the
        visitors' book reads “Very nice”, and has to be kept under lead.
      ru: >-
        Почётный гость утихает со вздохом, от которого в Лиссабоне звонят колокола. В книге отзывов
        появляется «Всё понравилось». Хранить её теперь положено в свинце.
    lost:
      en: >-
        The guest of honour sits down where he is. Nobody behind him can see a thing, as far back as
        Pennsylvania, and he talks during the acts.
      ru: >-
        Почётный гость садится где стоял. Задним рядам, до Пенсильвании включительно, ничего не
        видно. К тому же он шуршит фантиками.

  - title: {en: The buffet evolves, ru: Буфет эволюционирует}
    about:
      en: The aspic has discovered fire and is working on the wheel.
      ru: Заливное уже освоило огонь и вплотную подошло к колесу.
    stage: 3
    difficulty: 7
    fiasco_limit: 2
    behind:
      en: >-
        Professor Wimble built a cabinet to keep the food fresh by holding time still. The other
        setting is a million years a minute, and he had been meaning to label the switch.
      ru: >-
        Профессор Уимбл построил шкаф, где время стоит и продукты не портятся. Есть и второй режим,
        миллион лет в минуту. Подписать кнопки руки не дошли.
    worsens:
      - en: >-
          The aspic has invented farming and domesticated the olives. The cold cuts, a nomadic
          people, are massing by the mustard.
        ru: >-
          Заливное переходит к оседлости и приручает маслины. У горчицы собираются кочевые племена
          нарезки.
      - en: >-
          The buffet has got religion. It teaches that a Great Fork will come from the sky, and that
          it is better to strike first.
        ru: >-
          У закусок появляется религия. Она учит, что с неба придёт Великая Вилка и что бить надо
          первыми.
      - en: >-
          The dessert table has split the almond. A delegation of éclairs gives mankind until
          teatime to withdraw from the marquee.
        ru: >-
          Десерты расщепили миндаль. Делегация эклеров даёт человечеству час на то, чтобы очистить
          помещение.
    states:
      - {en: bitten by a canapé, ru: укус тарталетки}
      - {en: a god to the pickles, ru: корнишоны боготворят}
    hindrances:
      - {en: empty stomachs, ru: все голодные}
      - {en: jelly underfoot, ru: желе под ногами}
    won:
      en: >-
        The buffet is no longer a threat to mankind, beyond what is usual in a buffet.
        Archaeologists are already at work in the potato salad.
      ru: >-
        Буфет больше не угрожает человечеству — во всяком случае, не сильнее любого другого буфета.
        В салате уже работают археологи.
    lost:
      en: >-
        The buffet declares independence and closes its borders. There is nothing to eat, and the
        aspic has been recognized by France.
      ru: >-
        Буфет провозглашает независимость и закрывает границы. Есть нечего. Заливное уже признала
        Франция.

  - title: {en: The Decency League, ru: Лига благопристойности}
    about:
      en: Thirty ladies with umbrellas insist that the nameless horrors put on trousers.
      ru: Тридцать дам с зонтиками требуют, чтобы безымянные ужасы надели брюки.
    stage: 3
    difficulty: 7
    fiasco_limit: 3
    behind:
      en: >-
        Widow Thripp has brought the League out in force. She was sent no invitation, and has been
        waiting by the letterbox since Monday to refuse it.
      ru: >-
        Лигу привела вдова Трипп. Ей не прислали приглашения, а она с понедельника репетировала, как
        его порвёт.
    worsens:
      - en: >-
          The ladies have brought a tape measure and are trying to establish which parts are legs.
          The count stands at two hundred and six.
        ru: >-
          Дамы достают сантиметр и выясняют, что у ужасов считать ногами. Пока выходит сто три пары
          брюк на первого.
      - en: >-
          The horrors have learned shame. A thing that ate the moons of Saturn is hiding behind the
          bandstand and will not come out until someone fetches a towel.
        ru: >-
          Ужасы познают стыд. Пожиратель лун сидит за эстрадой и отказывается выходить, пока не
          принесут полотенце.
      - en: >-
          Reinforcements arrive from Flatbush. The League has moved on to the naked flame, the bare
          boards and the exposed brickwork.
        ru: >-
          К Лиге прибывает подкрепление. Теперь она требует прикрыть также голые стены, нагие ветви
          и обнажённую суть вещей.
    states:
      - {en: umbrella bruises, ru: синяки от зонтиков}
      - {en: blushes at everything, ru: чуть что — краснеет}
    hindrances:
      - {en: a chaperone at all times, ru: надзор старших дам}
      - {en: bashful horrors, ru: ужасы стесняются}
    won:
      en: >-
        The League furls its umbrellas and withdraws. Several members are later seen in the queue
        for tickets, in veils, wishing to be sure of what they were against.
      ru: >-
        Лига складывает зонтики и удаляется. Чуть позже в кассу встают тридцать незнакомок под
        вуалями: надо же знать, что осуждаешь.
    lost:
      en: >-
        The horrors put on trousers. It is far worse. They look like somebody's uncles, and one has
        started talking about the price of coal.
      ru: >-
        Ужасы надевают брюки, и становится по-настоящему страшно. Теперь они похожи на чьих-то
        дядюшек, и один уже рассуждает о политике.

  - title: {en: "Noon, again", ru: Опять полдень}
    about:
      en: Time has looped, and the mayor is starting his opening address for the seventh time.
      ru: Время замкнулось в петлю, и мэр в седьмой раз начинает приветственную речь.
    stage: 3
    difficulty: 8
    fiasco_limit: 3
    behind:
      en: >-
        Mayor Dunphy wished aloud that this moment could last for ever. He says that at every
        opening, but never before within earshot of something that could arrange it.
      ru: >-
        Мэр Данфи сказал: «Пусть этот миг длится вечно!» Он говорит так на каждом открытии, но
        раньше в зале не было никого, кто принимает заказы.
    worsens:
      - en: >-
          Noon strikes. The mayor says that he will be brief. The same child drops the same ice
          cream, and by now does it with real hatred.
        ru: >-
          Бьёт полдень. Мэр обещает быть кратким. Тот же мальчик роняет то же мороженое, но уже с
          ненавистью.
      - en: >-
          Noon strikes. The earlier mayors have stopped disappearing, and are sitting in a row
          behind the current one, nodding.
        ru: >-
          Бьёт полдень. Предыдущие мэры больше не исчезают: они сидят в президиуме и кивают
          докладчику.
      - en: >-
          Noon strikes. The loop is wearing thin and has shrunk to the words “and furthermore”.
          Through the bald patches you can see last Tuesday.
        ru: >-
          Бьёт полдень. Петля времени села, как после стирки, и в неё теперь помещается только «и в
          заключение». Заключения не следует.
    states:
      - {en: the speech on the brain, ru: речь мэра в голове}
      - {en: says everything twice, ru: всё повторяет дважды}
    hindrances:
      - {en: lunch never comes, ru: обед не наступает}
      - {en: nothing stays done, ru: всё приходится заново}
    won:
      en: >-
        The clock says one minute past twelve, and strangers embrace. The mayor, who noticed
        nothing, feels that he has never held a crowd so well.
      ru: >-
        На часах одна минута первого. Незнакомые люди обнимаются и плачут. Мэр ничего не заметил и
        считает, что речь удалась.
    lost:
      en: >-
        Time moves on everywhere but the main stage, where it is still noon. Visitors are advised to
        go round, as those who cut across come out with beards and know the speech.
      ru: >-
        Время идёт дальше везде, кроме главной сцены: там всё ещё полдень. Кто срезает через неё
        путь, выходит с бородой и знает речь наизусть.

  - title: {en: A lost child, ru: Потерялся ребёнок}
    about:
      en: >-
        Aged six, taller than the chapel, invisible. His father is on the way, and is the Gate and
        the Key.
      ru: Шесть лет, ростом с часовню, невидимый. Папа уже в пути, и папа у него — Врата и Ключ.
    stage: 3
    difficulty: 5
    fiasco_limit: 1
    behind:
      en: >-
        Little Agnes was minding the boy at a nickel an hour, and suggested hide-and-seek. She knows
        where he is, but that is a separate service.
      ru: >-
        За мальчиком присматривала Крошка Агнес, по пять центов в час. Она и предложила сыграть в
        прятки. Где он, она знает, но это отдельная услуга.
    worsens:
      - en: Somewhere overhead, a lip begins to tremble. The first tear takes out a hot dog stand.
        ru: Где-то на уровне крыш начинают шмыгать носом. Первая слеза сносит ларёк с сосисками.
      - en: >-
          The boy has been taught that if he is ever lost he should hold on to a policeman. Three
          are now drifting about at roof height.
        ru: >-
          Ребёнка учили: потеряешься — держись за полицейского. Над крышами проплывают уже трое.
      - en: >-
          The sky fills with shining spheres, and every door in Brooklyn opens at once. A voice from
          outside time says that it is going to count to three.
        ru: >-
          Небо покрывается сияющими шарами, во всём Бруклине разом распахиваются двери. Голос из-за
          пределов времени говорит: «Считаю до трёх».
    states:
      - {en: hugged too hard, ru: рёбра после объятий}
      - {en: sticky all over, ru: всё тело в ириске}
    hindrances:
      - {en: a flood of tears, ru: потоп из слёз}
      - {en: invisible feet about, ru: невидимые ноги повсюду}
    won:
      en: >-
        Father and son are reunited, with a noise like all the keys in the world being dropped. A
        single balloon goes off over the rooftops, at the height of a small boy's hand.
      ru: >-
        Ребёнок найден и сдан отцу. Над крышами, подпрыгивая, удаляется воздушный шарик, и с небес
        доносится: «Дома поговорим».
    lost:
      en: >-
        The father finds the boy himself, and is not impressed by the organizers. He is not one to
        make a scene. It is just that no door in Red Hook now leads where it used to.
      ru: >-
        Папа находит сына сам и остаётся очень недоволен организацией. Скандалить он не любит,
        просто ни одна дверь в Ред-Хуке больше не ведёт туда, куда вела.

  - title: {en: The volunteer thinks again, ru: Жертва передумала}
    about:
      en: >-
        Ten minutes before the grand ritual she has brought a lawyer, and he has questions about the
        altar.
      ru: За десять минут до главного ритуала она привела адвоката, и у того есть вопросы к алтарю.
    stage: 3
    difficulty: 6
    fiasco_limit: 2
    behind:
      en: >-
        Counsellor Squill slipped his card into the volunteer's garland. Until then she had
        understood the position to be one afternoon's work, with flowers provided.
      ru: >-
        Адвокат Сквилл сунул жертве визитку прямо в венок. До этого она считала, что нашла хорошее
        место: всего одна смена, и цветы за счёт заведения.
    worsens:
      - en: >-
          The lawyer has reached the words “eternal bliss” in the contract, and would like to speak
          to one former employee.
        ru: >-
          Адвокат доходит в договоре до слов «вечное блаженство» и просит отзыв хотя бы одной
          прежней сотрудницы.
      - en: >-
          The altar has been tagged as Exhibit A and the knife as Exhibit B. The goats, who have
          been listening closely, ask for the lawyer's card.
        ru: >-
          Алтарь приобщён к делу, нож тоже. Жертвенные козлы, которые всё это время внимательно
          слушали, просят у адвоката визитку.
      - en: >-
          The god has arrived with his napkin tucked in, and has been served with a subpoena. He has
          eaten it, and is looking round for the main course.
        ru: >-
          Является божество, уже с салфеткой на шее. Ему вручают повестку. Оно съедает повестку и
          ждёт горячего.
    states:
      - {en: named in the lawsuit, ru: повестка в суд}
      - {en: next on the altar list, ru: в резерве на алтарь}
    hindrances:
      - {en: an injunction, ru: судебный запрет}
      - {en: a peckish god, ru: божество не кормлено}
    won:
      en: >-
        The case is dropped, and the grand ritual may go ahead. The god lets it be known that he
        never cared for the part with the knife, and only comes for the singing.
      ru: >-
        Иск отозван, ритуалу ничто не мешает. Божество, смущаясь, передаёт, что часть с ножом ему
        никогда не нравилась: оно ходит ради хора.
    lost:
      en: >-
        The volunteer is awarded the altar, the knife and the god on alternate weekends. The grand
        ritual now consists of everyone standing in a circle and apologizing.
      ru: >-
        Барышня отсуживает алтарь, нож и божество по выходным. Главный ритуал теперь выглядит так:
        все встают в круг и приносят извинения.

  - title: {en: Investigators!, ru: Сыщики!}
    about:
      en: An antiquarian, a reporter and a priest, with one clue and a truckload of dynamite.
      ru: Антиквар, репортёр и священник. На троих одна улика и грузовик динамита.
    stage: 3
    difficulty: 8
    fiasco_limit: 4
    behind:
      en: >-
        Trixie Bell of the Evening Foghorn needed a story by six, so she posted the clue herself and
        came along. The dynamite was the priest's idea.
      ru: >-
        Трикси Белл нужна сенсация в вечерний номер, так что улику она подбросила сама и сама же
        поехала освещать. Динамит — идея священника.
    worsens:
      - en: >-
          The investigators have split up. They have walked past the tentacles and the chanting, and
          are forty minutes into searching an ordinary wardrobe.
        ru: >-
          Сыщики решают разделиться. Мимо щупалец и алтаря они проходят не глядя и сороковую минуту
          простукивают обычный шкаф.
      - en: >-
          The antiquarian has read something and gone mad. Within five minutes his cousin arrives,
          with the same face and the same grudge, and a shotgun.
        ru: >-
          Антиквар что-то прочёл и сошёл с ума. Через пять минут прибывает его кузен: то же лицо, те
          же привычки, но с дробовиком.
      - en: >-
          The investigators have compared notes and got every single fact wrong. Unfortunately the
          plan is the same as if they had got them right, and they are unrolling the fuse.
        ru: >-
          Сыщики сопоставляют факты и не угадывают ни одного. На план это не влияет: шнур уже
          разматывают.
    states:
      - {en: ringing ears, ru: звон в ушах}
      - {en: the prime suspect, ru: портрет на всех столбах}
    hindrances:
      - {en: dynamite in odd places, ru: динамит где попало}
      - {en: everything is a clue, ru: всё растащили на улики}
    won:
      en: >-
        The investigation is over, and the festival has been eliminated from inquiries. The dynamite
        goes to Lost Property, where it is put on the shelf with the other dynamite.
      ru: >-
        Расследование окончено, праздник вне подозрений. Динамит сдают в бюро находок, и там его
        кладут на полку к остальному динамиту.
    lost:
      en: >-
        The dynamite goes off, taking the bandstand, the lavatories and nothing occult whatever. The
        investigators shake hands in the crater and agree that the world is saved.
      ru: >-
        Динамит срабатывает. Эстрады нет, уборных нет, из потустороннего не пострадало ничего.
        Сыщики жмут друг другу руки в воронке: мир спасён.

  - title: {en: The tide has no ticket, ru: Прилив без билета}
    about:
      en: The harbour has come to see the show and is already in the third row.
      ru: Залив пришёл посмотреть представление и добрался уже до третьего ряда.
    stage: 3
    difficulty: 6
    fiasco_limit: 1
    behind:
      en: >-
        Honest Lou was paid to hand out a thousand invitations, and saved time by tipping them off
        the pier. The harbour has never been asked to anything before, and is very touched.
      ru: >-
        Честный Лу подрядился раздать тысячу приглашений и для скорости высыпал их с причала. Залив
        раньше никуда не звали, он очень тронут.
    worsens:
      - en: >-
          The harbour has reached the sixth row, murmuring “excuse me”. It has brought a tugboat,
          which it is holding on its lap.
        ru: >-
          Залив с тихим «позвольте, позвольте» пробирается в шестой ряд. С собой у него буксир, и в
          гардероб он его не сдаёт.
      - en: >-
          The harbour is enjoying the show, and has begun to applaud. The first round of applause
          carries the trombones into Van Brunt Street.
        ru: >-
          Заливу нравится, он аплодирует. Первой же волной аплодисментов тромбоны выносит на
          соседнюю улицу.
      - en: >-
          The harbour has told a friend. There is a long grey line on the horizon, and it is the
          Atlantic, hoping for returns.
        ru: >-
          Залив рассказал знакомым. На горизонте встаёт серая стена: это Атлантика, и ей нужен
          лишний билетик.
    states:
      - {en: soaked to the soul, ru: сырость в организме}
      - {en: a crab in the clothing, ru: краб за пазухой}
    hindrances:
      - {en: water to the waist, ru: воды по пояс}
      - {en: floating furniture, ru: мебель уплывает}
    won:
      en: >-
        The tide goes out, with the dignity of one who was leaving anyway. It leaves the floor
        cleaner than it has ever been, and a flounder on one seat to keep its place.
      ru: >-
        Залив отступает с таким видом, будто и сам собирался. Полы впервые чистые. На одном кресле
        оставлена камбала: занято.
    lost:
      en: >-
        The harbour stays for the whole programme. The stalls are now reached by rowing boat, and
        the best seats go to whoever can hold their breath.
      ru: >-
        Залив остаётся до конца программы. По партеру ходит паром, а билеты в первый ряд продают
        вместе с гирей.

  - title: {en: Window Nine, ru: Девятое окошко}
    about:
      en: >-
        The permit needs one more stamp, from Window Nine. City Hall has eight windows and a cold
        patch of wall.
      ru: >-
        На разрешении не хватает штампа из девятого окошка. Окошек в мэрии восемь, а дальше стена, и
        от неё тянет холодом.
    stage: 2
    difficulty: 8
    fiasco_limit: 2
    behind:
      en: >-
        Mayor Dunphy had Window Nine bricked up in an economy drive. The clerk was not told, and has
        never missed a day.
      ru: >-
        Девятое окошко замуровали, когда мэр Данфи сокращал штаты. Служащему сообщить забыли, и у
        него до сих пор ни одного прогула.
    worsens:
      - en: >-
          There turns out to be a queue. The man at the front has a ruff and a Dutch accent, and
          says that he is only here to ask a question.
        ru: К стене, оказывается, очередь. Первым стоит голландец в жабо, и ему только спросить.
      - en: >-
          A slip of paper comes out between the bricks. The clerk requires proof that the applicants
          exist, issued no earlier than tomorrow.
        ru: >-
          Из щели между кирпичами выползает бланк. Нужна справка о том, что заявители существуют,
          выданная не ранее завтрашнего дня.
      - en: >-
          Behind the wall there is a rustle of wax paper. The clerk is about to go to lunch, and the
          last one took in the whole of the Great War.
        ru: >-
          За стеной шуршит обёртка от бутерброда. Служащий собирается на обед. Прошлый обед начался
          до мировой войны и кончился после.
    states:
      - {en: officially deceased, ru: по бумагам не значится}
      - {en: stamped on the forehead, ru: штамп на лбу}
    hindrances:
      - {en: the wrong form, ru: бланк старого образца}
      - {en: a lost place in line, ru: вас тут не стояло}
    won:
      en: >-
        There is a thump that stops every clock in the building, and the permit has its stamp. From
        deep in the masonry, a small dry voice says, “Next.”
      ru: >-
        Раздаётся удар, от которого в мэрии встают часы: штамп на месте. Из глубины кладки тихо
        доносится: «Следующий».
    lost:
      en: >-
        The permit comes back stamped VOID, and the Void has taken it as an invitation. Officially
        there is no festival; parts of the pier are starting to agree.
      ru: >-
        В штампе отказано. По бумагам праздника теперь не существует, и отдельные части причала уже
        начинают с этим соглашаться.

  - title: {en: Prohibition, ru: Сухой закон}
    about:
      en: >-
        Federal agents have seized twelve barrels of ritual wine. It is not wine, and it must on no
        account be kept warm.
      ru: >-
        Федеральные агенты изъяли двенадцать бочек ритуального вина. Это не вино, и его ни в коем
        случае нельзя держать в тепле.
    stage: 2
    difficulty: 9
    fiasco_limit: 3
    behind:
      en: >-
        Sergeant Mulrooney has to report one cellar a year to the dry agents. He picked yours
        because he was sure that nobody would drink what was in it.
      ru: >-
        Сержант Малруни обязан раз в год сдавать агентам один погреб. Ваш он выбрал по доброте: уж
        это-то, думает, точно никто не пьёт.
    worsens:
      - en: >-
          The barrels have been put in the evidence room, next to the radiator. The duty officer
          counts fourteen.
        ru: >-
          Бочки заперли в камере для вещдоков, у батареи. Дежурный пересчитывает: четырнадцать.
      - en: >-
          An agent has tasted it, as the regulations require. He is now giving orders in a language
          with no vowels, and has been promoted.
        ru: >-
          Один агент по инструкции снимает пробу. Теперь он отдаёт приказы на языке без гласных и
          уже представлен к повышению.
      - en: >-
          The press has been invited to see it all poured down a drain. The barrels are rolling out
          to the kerb by themselves, and seem keen.
        ru: >-
          Конфискат решено при газетчиках вылить в водосток. Бочки катятся к люку сами и, похоже,
          наперегонки.
    states:
      - {en: an ancient hangover, ru: доисторическое похмелье}
      - {en: reeks of evidence, ru: пахнет вещдоком}
    hindrances:
      - {en: a padlock on the cellar, ru: погреб под замком}
      - {en: sober volunteers, ru: трезвые грузчики}
    won:
      en: >-
        The barrels are home in the cold, gurgling in their sleep. The government's laboratory
        report says “Not alcohol”, and then, in other handwriting, “Forgive us.”
      ru: >-
        Бочки снова в погребе и сонно побулькивают. Из казённой лаборатории приходит заключение:
        «Спирта не обнаружено. Лаборанта тоже».
    lost:
      en: >-
        The ritual wine goes down the drain, and by morning it is in the pipes. The toasts will be
        drunk in root beer, and every tap in Red Hook knows your name.
      ru: >-
        Конфискат уходит в водосток и к утру добирается до водопровода. Чокаться придётся лимонадом,
        а каждый кран в Ред-Хуке теперь здоровается по имени.

  - title: {en: Everyone has dreamed it, ru: Всем уже приснилось}
    about:
      en: >-
        All Brooklyn saw the festival in its sleep last night, finale included, and wants its money
        back.
      ru: Прошлой ночью весь Бруклин видел праздник во сне, включая финал, и теперь сдаёт билеты.
    stage: 2
    difficulty: 10
    fiasco_limit: 3
    behind:
      en: >-
        Trixie Bell wanted a preview for the Evening Foghorn, so she read the running order down a
        manhole to something that broadcasts at night.
      ru: >-
        Трикси Белл хотела дать анонс раньше всех и зачитала сценарий праздника в люк. А у того, кто
        спит под люком, вещание на весь город.
    worsens:
      - en: >-
          The reviews are out. The critics found the middle slow, and did not care for the part
          where their teeth fell out.
        ru: >-
          Выходят рецензии. Критики находят середину затянутой и не понимают, зачем было вставлять
          экзамен по алгебре.
      - en: >-
          Touts on the bridge are selling naps at half the price of a ticket. They say that it is
          the same show, and you can fly.
        ru: >-
          На мосту спекулянты сдают раскладушки, вдвое дешевле билета. Программа, говорят, та же,
          только ещё и летаешь.
      - en: >-
          By popular demand the dream is being repeated. People are dropping off in the refund
          queue, and some of them are getting better seats.
        ru: >-
          По просьбам зрителей сон дают повторно. Люди засыпают прямо в очереди на возврат, и
          некоторым достаются места получше.
    states:
      - {en: possibly still asleep, ru: путает сон с явью}
      - {en: "dreamed of, trouserless", ru: всем снится без штанов}
    hindrances:
      - {en: no surprises left, ru: все знают финал}
      - {en: sleepers in the aisles, ru: спящие в проходах}
    won:
      en: >-
        The refund queue turns round and becomes the ticket queue. It is agreed that the dream was
        all very well, but they kept waking up just before the refreshments.
      ru: >-
        Очередь на возврат разворачивается и становится очередью в кассу. Сон, решает публика, дело
        хорошее, но там вечно будят перед самым буфетом.
    lost:
      en: >-
        Half the borough is staying in bed. Those who do come will be sitting with folded arms,
        telling their neighbours that it was better in the dream.
      ru: >-
        Полгорода остаётся в постели. Остальные придут, но исключительно затем, чтобы говорить: «А
        во сне было лучше».

  - title: {en: A cheaper apocalypse, ru: Конец света у конкурентов}
    about:
      en: >-
        Coney Island has announced an end of the world for the same Saturday. It costs a nickel less
        and comes with a hot dog.
      ru: >-
        На Кони-Айленде объявили свой конец света, в ту же субботу. На пять центов дешевле, и дают
        сосиску.
    stage: 2
    difficulty: 8
    fiasco_limit: 1
    behind:
      en: >-
        Little Agnes owns the other apocalypse, through a doll. She bears you no ill will, and has
        shares in yours as well.
      ru: >-
        Конкурирующая фирма принадлежит Крошке Агнес, хотя записана на куклу. Ничего личного: в вашем
        конце света у неё тоже доля.
    worsens:
      - en: >-
          An aeroplane is writing THE END IS NIGHER AT CONEY across the sky. Their abyss is said to
          have a slide.
        ru: >-
          Над Ред-Хуком кружит аэроплан с плакатом «Наш Страшный суд страшнее!». Говорят, в тамошнюю
          бездну можно съехать с горки.
      - en: >-
          Coney Island is poaching the talent. Two nameless horrors have been offered their names in
          lights, and are thinking it over.
        ru: >-
          Конкуренты переманивают артистов. Двум безымянным ужасам обещано имя, и они ушли подумать.
      - en: >-
          The Four Horsemen have signed with the competition, and are giving rides on the beach.
          Famine has been stood next to the hot dogs, and sales have tripled.
        ru: >-
          Четыре всадника подписывают контракт с Кони-Айлендом и уже катают детей по пляжу. Голод
          поставлен у ларька, и выручка утроилась.
    states:
      - {en: humming their jingle, ru: привязалась их песенка}
      - {en: a crisis of faith, ru: кризис веры}
    hindrances:
      - {en: a price war, ru: война скидок}
      - {en: the talent wants a raise, ru: ужасы просят прибавки}
    won:
      en: >-
        Coney Island's end of the world is postponed for lack of interest. Its Beast from the Sea
        turns up at your back door, in two halves, asking if there is any work.
      ru: >-
        Конец света на Кони-Айленде отменён: не собрали зал. Их Зверь из бездны стоит у вашего
        чёрного хода и спрашивает, нет ли работы. Обе половины, передняя и задняя.
    lost:
      en: >-
        The crowds are going to Coney. Your posters have been pasted over, and the trolley conductor
        now calls the stop as “Red Hook, change here for the apocalypse”.
      ru: >-
        Публика выбирает сосиску. Ваши афиши заклеены, а кондуктор в трамвае объявляет: «Ред-Хук.
        Кому до конца света — не выходим».

  - title: {en: A pigeon wins the raffle, ru: Лотерею выиграл голубь}
    about:
      en: >-
        First prize is boundless power. The winning ticket was not supposed to be in the drum, let
        alone in a pigeon.
      ru: >-
        Главный приз — безграничная власть. Выигрышный билет не должен был попасть в барабан, а тем
        более в голубя.
    stage: 3
    difficulty: 7
    fiasco_limit: 2
    behind:
      en: >-
        Inspector Krantz insisted that the raffle contain a winning ticket, as the law requires. He
        put it in himself, with the hand that had been holding his sandwich.
      ru: >-
        Инспектор Кранц потребовал, чтобы в лотерее был хоть один выигрыш, и лично за этим
        проследил. Билет он вкладывал той же рукой, которой держал булку.
    worsens:
      - en: >-
          The pigeon is getting the feel of it. It has begun to rain crumbs, and every statue in
          Brooklyn has knelt down to be easier to reach.
        ru: >-
          Голубь осваивается. С неба идёт пшено, а все памятники в Бруклине нагибаются, чтобы ему
          было удобнее.
      - en: >-
          By its first decree, everyone must move their head back and forth when they walk. The
          worst of it is how natural it feels.
        ru: >-
          Выходит первый указ: при ходьбе всем дёргать головой. Самое страшное, что многим нравится.
      - en: >-
          The pigeon has noticed the moon, and taken it for a bun. It is walking round and round,
          getting larger.
        ru: >-
          Голубь замечает Луну и принимает её за булку. Он ходит кругами, примеривается и с каждым
          кругом делается крупнее.
    states:
      - {en: coos when nervous, ru: воркует от волнения}
      - {en: marked from above, ru: отметина свыше}
    hindrances:
      - {en: feathers in everything, ru: всюду перья}
      - {en: "crumbs, ankle deep", ru: пшено по щиколотку}
    won:
      en: >-
        Boundless power is back in its box, and the pigeon has second prize, a set of fish knives.
        Its reign is already being remembered as one of the city's better administrations.
      ru: >-
        Безграничная власть снова в коробке, голубю выдан утешительный приз. Старожилы уже говорят,
        что при голубе был порядок.
    lost:
      en: >-
        The pigeon keeps the prize. It governs much as others have: it struts, it eats out of rich
        men's hands, and the public is advised to wear a hat.
      ru: >-
        Власть остаётся у голубя. Правит он, в общем, как все: ходит важно, берёт с руки, а на
        население смотрит сверху. Населению рекомендованы зонтики.

  - title: {en: A mix-up at the cloakroom, ru: Путаница в гардеробе}
    about:
      en: >-
        Guests checked their bodies for the astral tour. The tour is back, and somebody has dropped
        the box of tickets.
      ru: >-
        Перед астральной экскурсией гости сдали тела в гардероб. Экскурсия вернулась, а номерки
        перепутаны.
    stage: 3
    difficulty: 8
    fiasco_limit: 3
    behind:
      en: >-
        Comrade Marrow's ghouls are running the cloakroom. They meant well, and rearranged
        everything by how soon it needs using up.
      ru: >-
        В гардеробе дежурят упыри товарища Мосла. Они хотели как лучше и перевесили всё по сроку
        годности.
    worsens:
      - en: >-
          People are taking whatever fits. A bishop has gone off in a prizefighter, saying that
          there is a meeting of the synod he would like to reopen.
        ru: >-
          Гости разбирают что налезет. Епископ уходит в боксёре-тяжеловесе: он давно хотел вернуться
          к одному богословскому спору.
      - en: >-
          Those who got something better than they came in are edging toward the exit. Nobody will
          own up to the stout one with the corns.
        ru: >-
          Кому досталось получше, те бочком движутся к выходу. Полного, с мозолями, не признаёт
          никто.
      - en: >-
          The hooks are nearly bare and forty souls are still waiting. The attendant is offering
          them what is left: six umbrellas and a fox stole.
        ru: >-
          Вешалки почти пусты, а в очереди ещё сорок душ. Гардеробщик предлагает что осталось: шесть
          зонтиков и горжетку.
    states:
      - {en: somebody else's legs, ru: чужие ноги}
      - {en: soul on inside out, ru: душа наизнанку}
    hindrances:
      - {en: no telling who is who, ru: "не разберёшь, кто в ком"}
      - {en: loose souls in the way, ru: толчея из душ}
    won:
      en: >-
        Everyone is back in the right body, or in one that their family prefers. There is one left
        over, and it may be claimed from the office within thirty days.
      ru: >-
        Все расходятся в своих телах или в таких, против которых семья не возражает. Одно остаётся
        лишним. Хранить его будут месяц.
    lost:
      en: >-
        The management accepts no responsibility for items left. A judge goes home as a stevedore, a
        stevedore as twins, and an umbrella is making a scene at the ticket office.
      ru: >-
        Администрация за сданные вещи не отвечает. Судья уходит в грузчике, грузчик — в близнецах, а
        у кассы скандалит чей-то зонтик.

  - title: {en: The Charleston is catching, ru: Заразный чарльстон}
    about:
      en: >-
        The band cannot stop, the dancers cannot stop, and seen from above the steps spell out a
        name.
      ru: >-
        Оркестр не может остановиться, танцоры тоже, а если смотреть сверху, фигуры складываются в
        чьё-то имя.
    stage: 3
    difficulty: 6
    fiasco_limit: 2
    behind:
      en: >-
        Widow Thripp confiscated the band's music as immoral, and gave them something from her late
        husband's trunk. It had no saxophone part, so she took it for a hymn.
      ru: >-
        Вдова Трипп изъяла у оркестра безнравственные ноты и выдала приличные, из сундука покойного
        мужа. Партии саксофона там нет, значит, псалом.
    worsens:
      - en: >-
          The trumpeter fell asleep ten minutes ago and has never played better. The dance has
          spread to the queue, the police and a funeral going by.
        ru: >-
          Трубач десять минут как спит и никогда ещё так не играл. Пляшут очередь, оцепление и
          проходившие мимо похороны.
      - en: >-
          The warehouses have picked up the step. They are heavy on their feet, but the customs
          house is a natural.
        ru: >-
          Вступают портовые склады. Двигаются они тяжеловато, зато таможня, оказывается, создана для
          танца.
      - en: >-
          There is one letter of the name to go. Far under the floor, something the size of Long
          Island is tapping its foot.
        ru: >-
          До конца имени остаётся одна буква. Глубоко под полом кто-то размером с Лонг-Айленд
          начинает притопывать.
    states:
      - {en: knees that will not stop, ru: колени пляшут сами}
      - {en: blisters on blisters, ru: ноги стёрты}
    hindrances:
      - {en: too loud to think, ru: ничего не слышно}
      - {en: the floor keeps time, ru: пол ходит ходуном}
    won:
      en: >-
        The music stops, and eight hundred people sit down on the floor as one. In the blessed hush,
        some fool starts clapping for an encore and is led away.
      ru: >-
        Музыка смолкает, и восемьсот человек разом садятся на пол. В блаженной тишине кто-то кричит
        «бис!», и его выносят.
    lost:
      en: >-
        The name is finished, and its owner comes up and asks for the next dance. It has a great
        many feet, and treads on yours with all of them.
      ru: >-
        Имя дотанцовано. Его обладатель поднимается из-под пола и объявляет белый танец. Ног у него
        много, и он наступает всеми.

  - title: {en: One too many in the photograph, ru: Лишний на снимке}
    about:
      en: >-
        There is a tall man at the back of every souvenir picture. Nobody saw him there, and in each
        new one he is a row closer.
      ru: >-
        На каждом памятном снимке в заднем ряду стоит кто-то высокий. Никто его там не видел, и с
        каждым кадром он на ряд ближе.
    stage: 3
    difficulty: 7
    fiasco_limit: 3
    behind:
      en: >-
        Professor Wimble ground a new lens for the photographer's booth, so that nobody would be
        left out of the picture. He is thrilled that it works.
      ru: >-
        Профессор Уимбл отшлифовал фотографу новый объектив, чтобы в кадр помещались все. И вот,
        пожалуйста: помещаются все.
    worsens:
      - en: >-
          The tall man is in the second row now, with a hand on somebody's shoulder. Across the
          fairground, somebody asks who has such cold fingers.
        ru: >-
          Высокий уже во втором ряду и кладёт кому-то руку на плечо. На другом конце причала кто-то
          просит закрыть форточку.
      - en: >-
          The tall man has got into the older pictures. Guests are opening their lockets to find him
          at their weddings, and in some cases as the groom.
        ru: >-
          Высокий пробирается в старые карточки. Гости открывают медальоны и находят его у себя на
          свадьбе. Кое-кто — на месте жениха.
      - en: >-
          The latest picture shows nothing but a waistcoat button. In the one after there is nobody
          extra at all, but the photographer seems taller than he was.
        ru: >-
          На последнем снимке только жилетная пуговица. На следующем никого лишнего нет, зато
          фотограф как будто стал выше.
    states:
      - {en: slightly out of focus, ru: не в фокусе}
      - {en: a cold hand on the neck, ru: чужая рука на плече}
    hindrances:
      - {en: spots before the eyes, ru: все ослепли от вспышки}
      - {en: nobody dares turn round, ru: страшно обернуться}
    won:
      en: >-
        The pictures come out with nobody in them but the people who paid. Several families ask to
        have the tall man back, as he was the only one with his eyes open.
      ru: >-
        На снимках снова только те, за кого уплачено. Некоторые семьи просят вернуть высокого: он
        один не моргнул.
    lost:
      en: >-
        The tall man is out, and is going round the festival standing just behind people. He does no
        harm, but everyone's mother now remembers him, and likes him better.
      ru: >-
        Высокий выходит из снимка и теперь стоит у всех за плечом. Вреда от него никакого, только
        все мамы вдруг помнят его с пелёнок и ставят в пример.

# Story parts. The score picks one of five endings. The project and problem sentences follow its text
#   if the table has a best {project} or a worst {problem}; the bot puts the name in quotes.
# Сюжетные части. Одну из пяти концовок выбирает счёт. Фразы project и problem идут после text, если
#   есть лучший проект {project} или худшая проблема {problem}; название бот берёт в кавычки сам.
endings:
  catastrophe:
    title: {en: The Site of Red Hook, ru: Здесь был Ред-Хук}
    text:
      en: >-
        By Sunday the maps show a bay. The Great Old Ones, who have watched suns die, leave early
        and do not look at each other on the way home. Mayor Dunphy, speaking from a floating door,
        declares the new waterfront open. The committee receives one letter from City Hall, and it
        is about the deposit on the bunting.
      ru: >-
        К воскресенью на картах значится бухта. Древние, повидавшие гибель солнц, уходят не
        дожидаясь конца и по дороге стараются не смотреть друг на друга. Мэр Данфи с проплывающей
        двери объявляет новую акваторию открытой. Оргкомитету приходит одно-единственное письмо:
        мэрия просит вернуть флажки.
    project:
      en: Divers report that {project} is still going on down there.
      ru: Водолазы уверяют, что проект {project} на дне продолжает работу.
    problem:
      en: The inquiry gets as far as the file marked {problem} and asks to be taken off the case.
      ru: Следователь доходит до папки {problem}, закрывает её и уезжает к сестре разводить пчёл.

  flop:
    title: {en: Rain Would Have Helped, ru: Лучше бы пошёл дождь}
    text:
      en: >-
        The world does not end, though by mid-afternoon many are asking for it. The crowd drifts off
        to watch a man paint a fence. The Old Ones send a card with the festival's name misspelled,
        and the Evening Foghorn gives you two lines under Drains. Little Agnes buys up the
        committee's debts and says that she is sure something can be arranged.
      ru: >-
        Конец света не наступает, хотя после обеда публика уже просит. Народ понемногу уходит
        смотреть, как на соседней улице красят забор. Древние присылают открытку «Соболезнуем»,
        «Вечерний гудок» даёт две строки в разделе «Утери». Крошка Агнес скупает долги оргкомитета и
        говорит, что торопить не будет. До вторника.
    project:
      en: One visitor speaks warmly of {project}, having sheltered there from the rest.
      ru: >-
        В книге отзывов одна запись: «Спасибо за проект {project}, там можно было посидеть».
    problem:
      en: >-
        For years to come, waterfront mothers will get their children to bed by whispering
        {problem}.
      ru: Портовые матери ещё долго будут пугать детей словами {problem}.

  muddle:
    title: {en: It Certainly Took Place, ru: Мероприятие состоялось}
    text:
      en: >-
        Some things worked, some things escaped, and about as many people go home as came. In the
        deep, something vast opens one eye, says “hm” and turns over; the cults will be splitting
        over that “hm” for a century. The takings cover the damages with eleven cents to spare.
        Sergeant Mulrooney's report reads, in full, “Saturday.”
      ru: >-
        Что-то удалось, что-то уползло, домой уходит примерно столько же народу, сколько пришло. В
        пучине некто огромный приоткрывает глаз, говорит «м-да» и поворачивается на другой бок;
        толковать это «м-да» культы будут лет сто. Выручка покрывает ущерб, остаётся одиннадцать
        центов. Рапорт сержанта Малруни состоит из слова «Суббота».
    project:
      en: Those who still have their memories speak of {project}, and hardly scream at all.
      ru: Те, кому не отшибло память, вспоминают проект {project}, и даже без крика.
    problem:
      en: The matter of {problem} is referred to a subcommittee, which is never seen again.
      ru: Вопрос {problem} передают в подкомиссию, и больше её никто не видит.

  success:
    title: {en: Same Time Next Aeon, ru: Приходите в следующем эоне}
    text:
      en: >-
        The last ferry leaves full of sticky, contented people, gibbering softly. The Old Ones agree
        to put off devouring the world, since it would be a pity to miss next year. Widow Thripp
        denounces the festival for two hours, wearing its paper hat. And rival cults are seen
        sharing one bottle, with hardly anybody waiting for someone else to drink first.
      ru: >-
        Последний паром увозит липкую, довольную, тихо бормочущую публику. Древние решают мир пока
        не пожирать: жалко пропустить следующий год. Вдова Трипп два часа клеймит праздник, не
        снимая бумажного колпака. А вчерашние враги сидят на причале с одной бутылкой на всех, и почти
        никто не ждёт, чтобы сначала отпил сосед.
    project:
      en: >-
        By Monday the children on every stoop are playing {project}, and a few have got it to work.
      ru: С понедельника во всех дворах новая игра — {project}. У некоторых детей уже получается.
    problem:
      en: As for {problem}, the mayor has had a plaque put up, and it is now a landmark.
      ru: >-
        На месте происшествия {problem} мэр велит повесить табличку, и теперь туда водят экскурсии.

  triumph:
    title: {en: The Stars Are Right, ru: Звёзды сошлись}
    text:
      en: >-
        At midnight the stars come right, purely to get a better view. The Great Old Ones rise from
        the sea, blot out the sky and applaud, which is felt in Ohio. Inspector Krantz closes his
        notebook with nothing in it and has to be helped to a chair. You are offered dominion over
        the earth, and then, from City Hall, something rarer: next year's permit, without queuing.
      ru: >-
        В полночь звёзды сходятся сами: им тоже хочется посмотреть. Древние встают из моря,
        заслоняют небо и аплодируют так, что в Огайо звенит посуда. Инспектор Кранц выводит в акте
        «замечаний нет» и просит воды. Вам предлагают власть над миром, а мэрия идёт ещё дальше и
        даёт разрешение на будущий год. Без очереди.
    project:
      en: >-
        A new constellation is named {project}, and sailors who steer by it arrive smiling,
        somewhere.
      ru: >-
        Новое созвездие получает имя {project}. Моряки, идущие по нему, приплывают не туда, но очень
        довольны.
    problem:
      en: Even {problem} is taken for part of the show, and there are calls for it to be done again.
      ru: >-
        Даже историю под названием {problem} публика принимает за номер программы и требует на бис.

# Lines for the automatic Scenarist, by kind. It says each once a game at most, and cannot read what
#   the players write, so a line must suit any deed. {hero}, {project}, {problem} and {trouble} get a
#   name as it is, with no quotes. For a kind that you remove, the bot uses the built-in lines.
# Реплики бота-Сценариста, по видам. Каждая звучит не чаще раза за игру. Написанного игроками бот не
#   понимает, так что реплика должна подходить к любому поступку. Вместо {hero}, {project}, {problem}
#   и {trouble} встаёт имя или название, без кавычек и в именительном падеже.
#   Если какой-то вид убрать, бот возьмёт встроенные реплики.
lines:
  opening:
    - en: >-
        Red Hook, where the fog has a pulse and every second cellar is a temple. This year the cults
        are holding one festival between them, and somebody has to organize it. The stars have been
        consulted. They are all looking at you.
      ru: >-
        Ред-Хук. Здесь у тумана прощупывается пульс, а в каждом втором подвале храм. В этом году
        культы устраивают один праздник на всех, и кто-то должен за него отвечать. Спросили у звёзд.
        Звёзды молча показывают на вас.
    - en: >-
        It is written that when the moon is full and the hall is free, the cults of Red Hook shall
        hold a festival, and the Old Ones shall look upon it. It is not written who orders the
        chairs. That is you.
      ru: >-
        Сказано в запретной книге: когда луна будет полна, а зал свободен, культы Ред-Хука устроят
        праздник и Древние воззрят на него. Кто достанет стулья, в книге не сказано. Стулья достаёте
        вы.
    - en: >-
        The Great Old Ones have slept for a million years, and the cults of Red Hook feel that what
        they need is a nice day out. You have a permit, a date and eleven dollars. The last
        organizers have left you their notes, which say “Run”.
      ru: >-
        Древние спят миллион лет, и культы Ред-Хука считают, что им пора развеяться. У вас есть
        разрешение, дата и одиннадцать долларов. От прежних устроителей осталась папка с
        рекомендациями. Рекомендация одна: «Бегите».

  preparation:
    - en: >-
        There is a week to go, and the poster says “Attractions too terrible to name”, because
        nobody has thought of any. What will your cult put on?
      ru: >-
        До праздника неделя. На афише значится «Невообразимые зрелища», потому что вообразить пока
        ничего не удалось. Что покажет ваш культ?
    - en: >-
        The committee opens its first meeting with a minute's screaming, and turns to the programme.
        The page is blank, and has begun to stare back. What does your cult propose?
      ru: >-
        Заседание открывается минутой воя. Следующий вопрос — программа. Если долго вглядываться в
        чистый лист, он начинает вглядываться в вас. Что предлагает ваш культ?

  eve:
    - en: >-
        The night before the festival. Everything that can be nailed down has been, and some of it
        has stopped struggling. It is very quiet. It does not last.
      ru: >-
        Канун праздника. Всё, что можно, прибито гвоздями, и кое-что уже перестало вырываться.
        Наступает тишина. Ненадолго.
    - en: >-
        One night to go. The omens have been taken, and the man who took them has asked for his
        wages in advance.
      ru: >-
        До открытия одна ночь. Штатный прорицатель заглядывает в завтрашний день и просит рассчитать
        его сегодня.

  festival:
    - en: >-
        The great day dawns, after some hesitation. The ribbon is cut, the ribbon screams, and the
        public pours in.
      ru: >-
        Великий день, поколебавшись, настаёт. Ленточку перерезают, ленточка вскрикивает, публика
        валит в ворота.
    - en: >-
        The gates are open! Children get in at half price, and things with several heads pay by the
        hat. Smile, and stand in front of anything that is not finished.
      ru: >-
        Ворота открыты! Детям скидка, многоголовым — по числу шляп. Улыбайтесь и заслоняйте собой
        недоделки.

  intro:
    - en: >-
        The candles lean away from the door, and in comes {hero}. The minutes record “a chill, as of
        the tomb”, and then “a quorum”.
      ru: >-
        Свечи дружно отклоняются от двери: входит {hero}. В протокол заносят «повеяло могилой» и
        «кворум есть».
    - en: >-
        The coming of {hero} was foretold by a comet, a two-headed calf and a postcard. Only the
        postcard had the right day.
      ru: >-
        Как и предвещали комета, двухголовый телёнок и телеграмма, прибывает {hero}. С датой не
        ошиблась только телеграмма.
    - en: >-
        {hero} arrives, hangs up a hat, and tells it to stay.
      ru: >-
        {hero} входит, вешает шляпу на гвоздь и говорит ей: «Место!»
    - en: >-
        There is a clap of thunder, and {hero} is among us. The thunder waits in the hall to be
        tipped.
      ru: Удар грома — и на пороге {hero}. Гром топчется в прихожей и ждёт чаевых.
    - en: >-
        {hero} comes in with a shadow, as anyone might. A second shadow follows with the luggage.
      ru: Появляется {hero}, следом тень. Чуть погодя вторая тень вносит чемоданы.
    - en: >-
        Every dog on the waterfront begins to howl, and then, seeing that it is {hero}, thinks
        better of it.
      ru: По всему порту воют собаки. Из-за угла выходит {hero}, и собаки делают вид, что зевали.
    - en: >-
        {hero} signs the attendance book. The names above shuffle up to leave a little more room.
      ru: >-
        {hero} расписывается в явочном листе. Буквы на соседних строчках на всякий случай
        отодвигаются.
    - en: >-
        {hero} brings the committee greetings from a small but growing cult. It has been growing in
        the cellar, and has reached the stairs.
      ru: >-
        {hero} приветствует собрание от имени небольшого, но растущего культа. Растёт он в подвале и
        уже дошёл до лестницы.
    - en: >-
        A chalk circle is drawn and a dread name is spoken thrice. {hero} comes in by the door,
        having taken the trolley.
      ru: >-
        На полу чертят круг, трижды произносят грозное имя. {hero} входит в дверь: трамваем вышло
        быстрее.

  worsens:
    - en: >-
        A crowd has gathered to watch “{trouble}” get worse, and a man is going round selling
        peanuts.
      ru: Поглядеть на происшествие «{trouble}» собирается толпа. В толпе уже торгуют семечками.
    - en: >-
        Somebody says that at least it cannot get any worse. It had not thought of that, and is
        grateful for the idea.
      ru: >-
        Кто-то говорит: «Хуже уже не будет». Неприятность принимает это как вызов.
    - en: >-
        The evening paper has moved “{trouble}” from page nine to page one, and is holding the
        obituaries open.
      ru: >-
        В вечерней газете заметка «{trouble}» переезжает с девятой полосы на первую. Под некрологи
        просят оставить место.
    - en: The insurance man looks in, sees how things stand, and quietly eats the policy.
      ru: Заглядывает страховой агент, оценивает обстановку и тихо съедает полис.
    - en: >-
        The file on “{trouble}” now needs two men to carry it, and one of them says that it kicked.
      ru: Дело «{trouble}» уже носят вдвоём. Тот, что идёт сзади, говорит, что оно лягается.
    - en: >-
        It is not over. The rats are leaving Red Hook, and have gone so far as to board a sinking
        ship.
      ru: Это ещё не конец. Из Ред-Хука бегут крысы, причём на тонущий корабль.
    - en: >-
        The prophet on the corner takes a look at how it is going, and changes his sign from NIGH to
        TOLD YOU.
      ru: Пророк на углу смотрит, как идут дела, и меняет плакат «Конец близок» на «А я говорил».
    - en: Word of it has reached the Old Ones. Far out at sea, something is pulling up a chair.
      ru: Слухи доходят до Древних. Далеко в море кто-то придвигает стул поближе.

  won:
    - en: >-
        And that is the end of “{trouble}”, says the committee, in the tone of people who were never
        worried. It then comes out from under the table.
      ru: >-
        Вопрос «{trouble}» закрыт. Оргкомитет заявляет, что ни минуты не сомневался, и вылезает
        из-под стола.
    - en: >-
        It is over, and you have won. The mayor arrives just in time to have been in charge
        throughout.
      ru: Обошлось! Тут же приезжает мэр, и оказывается, что он всё это время лично руководил.
    - en: >-
        The file on “{trouble}” is closed, tied with string and, to be on the safe side, buried at a
        crossroads.
      ru: Дело «{trouble}» закрыто, прошито и на всякий случай зарыто на перекрёстке.
    - en: >-
        The danger is past. The prophet on the corner sighs, and pastes a later date over the end of
        the world.
      ru: Опасность миновала. Пророк на углу вздыхает и переправляет на плакате дату.
    - en: Nothing is left of “{trouble}” but an anecdote, and it gets better every time you tell it.
      ru: >-
        От истории «{trouble}» остаётся один анекдот, и с каждым пересказом вы в нём всё выше
        ростом.
    - en: Peace returns to Red Hook, looks about, and says that it can only stay a minute.
      ru: >-
        В Ред-Хук возвращается покой. Калош не снимает: он на минутку.

  lost:
    - en: >-
        “{trouble}” is not going anywhere. The committee does the only thing left, and adds it to
        the programme.
      ru: >-
        Неприятность «{trouble}» уходить не собирается. Оргкомитет делает что может: вписывает её в
        программу.
    - en: >-
        That could have gone better. A rope is put round the whole business, with a notice asking
        the public not to look.
      ru: Не вышло. Место происшествия обносят верёвочкой и вешают табличку «Так и задумано».
    - en: >-
        The minutes say that “{trouble}” was dealt with. The minutes are then found to be blushing.
      ru: В протоколе пишут, что по вопросу «{trouble}» приняты меры. Протокол краснеет.
    - en: The day is not saved. Guides are already pointing out the spot where it was not.
      ru: Положение не спасено. Экскурсоводы уже показывают место, где именно его не спасли.
    - en: >-
        You will be hearing more of “{trouble}” soon. It has taken a room across the street, and
        paid for a year.
      ru: >-
        С бедой под названием «{trouble}» вы ещё увидитесь: она сняла комнату напротив и заплатила
        за год вперёд.
    - en: >-
        It has got the better of you. In the deep, something vast takes out a small notebook and
        makes a mark.
      ru: На этот раз не ваша взяла. В пучине некто огромный достаёт блокнотик и ставит минус.

  given-up:
    - en: The committee resolves that this is a matter for future generations, and goes to lunch.
      ru: Оргкомитет постановляет оставить вопрос грядущим поколениям и уходит обедать.
    - en: You withdraw in good order, at a speed that surprises the horses.
      ru: Вы отходите на заранее подготовленные позиции, обгоняя трамвай.
    - en: A white flag is run up. It used to be a tablecloth, and the cruet goes up with it.
      ru: >-
        Над оргкомитетом взвивается белый флаг. Ещё недавно он был скатертью, и солонка взвивается
        вместе с ним.
    - en: It is decided to ignore the trouble until it gets bored and leaves. It does not get bored.
      ru: >-
        Неприятность решено не замечать: авось обидится и уйдёт. Она не обидчивая.
    - en: >-
        A card appears on the committee's door: “Back in one aeon.” Events carry on without you.
      ru: >-
        На двери оргкомитета появляется записка: «Будем через эон». События развиваются без вас.

  spent:
    - en: You have given it all that you had. A search of the committee's pockets turns up a button.
      ru: >-
        Вы отдали всё, что было. В карманах оргкомитета находится ещё пуговица, но она не помогает.
    - en: The spirit is willing, but the spirit has been up since Monday and has to sit down.
      ru: Дух ваш не сломлен. Он просто прилёг и просил не будить.
    - en: You reach into your bag of tricks, and shake hands with the bottom of the bag.
      ru: Вы лезете в рукав за последним козырем. В рукаве только рука.
    - en: There is nothing left to try. Even the dark powers have put the chairs up on the tables.
      ru: Средства исчерпаны. Даже у тёмных сил на окошке табличка «Закрыто на учёт».
    - en: You would fight to the last candle, and that was it.
      ru: Вы клялись стоять до последней свечи. Это была она.

  project-good:
    - en: It turns out so well that the other cults are already claiming to have foretold it.
      ru: Выходит так здорово, что соседние культы уже уверяют, будто они это предсказывали.
    - en: Word of “{project}” gets about. A queue forms, and parts of it are human.
      ru: О проекте «{project}» уже говорит весь порт. Выстраивается очередь, местами из людей.
    - en: >-
        A critic is given an early look, and goes mad on the spot. It is the best review he has ever
        written.
      ru: >-
        Проект показывают критику, и тот сходит с ума на месте. Лучшей рецензии он ещё никому не
        давал.
    - en: >-
        This one gets the big type on the poster. The printer asks if there will be a seat for his
        mother.
      ru: Такое набирают на афише самым крупным шрифтом. Наборщик просит контрамарку для мамы.
    - en: Deep under the harbour, something hears about “{project}” and sets its alarm clock.
      ru: На дне залива кто-то узнаёт про проект «{project}» и заводит будильник.
    - en: >-
        A man from City Hall spends an hour looking for something to object to, and has to be given
        brandy.
      ru: Комиссия из мэрии битый час ищет, к чему придраться, и уезжает в подавленном настроении.
    - en: >-
        You have a hit on your hands. Coney Island has sent a spy, and the spy has asked for a job.
      ru: Это будет гвоздь программы. С Кони-Айленда присылают шпиона, и шпион просится на работу.
    - en: The entrails are consulted, and give it five stars. Nobody knew that they could do that.
      ru: На успех затеи гадают по внутренностям. Внутренности аплодируют.
    - en: >-
        The treasurer takes one look at the result and smiles. It makes a noise like a tomb being
        opened.
      ru: При виде результата казначей впервые в жизни улыбается. Звук такой, будто вскрыли склеп.
    - en: It is a crime against nature, and nature admits that it is beautifully done.
      ru: >-
        Затея противна самой природе, но и природа признаёт: сделано на совесть.

  project-even:
    - en: It will do. The Old Ones have waited a million years, and can hardly expect everything.
      ru: Сойдёт. Древние ждали миллион лет, им уже не до капризов.
    - en: It comes out exactly as planned, which shows up the plan a little.
      ru: Всё выходит в точности по плану. Теперь видно, какой это был план.
    - en: The oracle is asked about “{project}” and, after an hour of foaming, says “Fine.”
      ru: >-
        Оракула спрашивают о проекте «{project}». Час он бьётся в корчах и наконец изрекает:
        «Нормально».
    - en: >-
        Room is found for it on the poster, between the lost property office and an advertisement
        for trusses.
      ru: >-
        Место на афише находится: между бюро находок и рекламой мозольного пластыря.
    - en: Nobody who sees “{project}” will ever be the same again, though they will be very similar.
      ru: Кто увидит проект «{project}», уже не будет прежним. Но будет очень похож.
    - en: It all holds together, with nothing to spare. The public is asked not to sneeze.
      ru: Всё держится, но без запаса. Публику просят рядом не чихать.
    - en: An ancient and unspeakable horror looks it over, and says that it is quite nice.
      ru: >-
        Неназываемый ужас обходит проект кругом и говорит: «Ну, миленько».
    - en: >-
        The result is marked “satisfactory”. It has not been possible to find out who is satisfied.
      ru: >-
        Работа принята с оценкой «удовлетворительно». Кто именно удовлетворён, установить не
        удаётся.

  project-bad:
    - en: It is finished, in the sense that nothing more can be done for it.
      ru: Работа окончена. Как говорят врачи, мы сделали всё, что могли.
    - en: The result is certainly a horror, though not in the way that was meant.
      ru: Результат действительно внушает ужас. Правда, в основном устроителям.
    - en: It is too late to call it off, as somebody's mother has already bought a ticket.
      ru: >-
        Отменять поздно: чья-то мама уже купила билет.
    - en: From a distance, in fog, it looks all right. Fog has been ordered.
      ru: Издали и в тумане смотрится неплохо. Туман заказан.
    - en: The insurers have seen “{project}” and sent a wreath.
      ru: Страховое общество знакомится с проектом «{project}» и присылает венок.
    - en: There is just one small thing wrong with it so far, and the thing is growing.
      ru: У затеи всего один маленький недостаток. Он растёт и уже просит есть.
    - en: All done, and with several parts left over. One of them is labelled “Essential”.
      ru: >-
        Всё готово, и даже остались лишние детали. На одной написано: «Главная».
    - en: The goat that was to be sacrificed for luck has had a look, and says not to waste a goat.
      ru: >-
        На удачу хотят принести в жертву козла. Козёл осматривает проект и советует не переводить
        козлов.
    - en: >-
        Some things man was not meant to know, and what holds “{project}” together is now one of
        them.
      ru: >-
        Есть вещи, которых человеку лучше не знать. Например, на чём держится проект «{project}» и
        надолго ли этого хватит.
    - en: The committee inspects the work in silence, and adds “at your own risk” to the poster.
      ru: >-
        Оргкомитет молча осматривает сделанное и дописывает на афише: «Деньги не возвращаются».

  improved:
    - en: >-
        It is so much improved that people who saw it this morning are joining the queue again, in
        false beards.
      ru: Совсем другое дело! Те, кто побывал здесь утром, занимают очередь заново.
    - en: A strip reading “Now even more so” is pasted across the poster, and for once it is true.
      ru: На афишу клеят полоску «Теперь ещё ужаснее!». В кои-то веки реклама не врёт.
    - en: The changes have worked. The screams from “{project}” are coming in a much happier key.
      ru: >-
        Переделка идёт проекту «{project}» на пользу: крики оттуда доносятся уже в мажоре.
    - en: >-
        A committee has meddled with something and made it better. Historians can find no other
        case.
      ru: Оргкомитет вмешался, и стало лучше. Науке такие случаи неизвестны.
    - en: Something with nine eyes has been to see the alterations, and is dabbing at seven of them.
      ru: Обновлённый проект осматривает некто девятиглазый. Семь глаз из девяти на мокром месте.

  spoiled:
    - en: It has been improved, and may never recover.
      ru: Проект улучшен. Оправится ли он от этого, пока неясно.
    - en: Visitors to the new “{project}” keep asking the way to the old one.
      ru: Посетители обновлённого проекта «{project}» спрашивают, как пройти к старому.
    - en: One last touch is added, and something falls off the other end.
      ru: Наносится последний штрих. С другой стороны что-то отваливается.
    - en: It is now clear what the project needed, which was to be left alone.
      ru: >-
        Теперь ясно, что было нужно проекту: чтобы его не трогали.
    - en: Since the alterations it has been making a new noise. It sounds like “why”.
      ru: После доработки проект издаёт новый звук. Похоже на «за что».

  unchanged:
    - en: After tremendous efforts it is exactly as it was, only warmer.
      ru: Ценой огромных усилий проект приведён в прежнее состояние.
    - en: It has been altered beyond recognition, twice, which brings it back to where it started.
      ru: Проект дважды меняют до неузнаваемости, и он снова как был.
    - en: The public is invited to spot the difference for a prize. The prize is quite safe.
      ru: Кто найдёт хоть одно отличие, получит приз. За приз можно не волноваться.
    - en: It is no better and no worse. The report calls this stability.
      ru: Не лучше и не хуже. В отчёте это называется стабильностью.

  problem-gone:
    - en: The problem is no more. By teatime, the official position is that it never was.
      ru: Проблемы больше нет. К вечеру выяснится, что никогда и не было.
    - en: You strike “{problem}” off the list, and watch the list for a while. It stays off.
      ru: >-
        Вы вычёркиваете пункт «{problem}» и некоторое время следите за списком. Нет, не проступает.
    - en: The last of it is swept up. The man who had started selling postcards of it is ruined.
      ru: С проблемой покончено. Торговец, успевший напечатать с ней открытки, разорён.
    - en: >-
        It has been put right so thoroughly that the man at the complaints desk has taken up
        knitting.
      ru: Всё улажено. Жалобная книга впервые за день закрывается и засыпает.
    - en: That is not dead which can eternal lie, but “{problem}” does seem to be.
      ru: Не то мертво, что вечно спит, но проблема «{problem}», кажется, всё-таки да.

  problem-eased:
    - en: The problem is still with you, but can now be hidden behind a large fern.
      ru: Проблема никуда не делась, но теперь её можно заслонить фикусом.
    - en: City Hall downgrades “{problem}” from a calamity to a nuisance.
      ru: Мэрия переводит проблему «{problem}» из бедствий в безобразия.
    - en: There is less of it than there was. People are still complaining, but in whole sentences.
      ru: Дело идёт на лад. Публика ещё жалуется, но уже членораздельно.
    - en: >-
        You have taken a good bite out of “{problem}” and will have to leave the rest on the plate
        for now.
      ru: От проблемы «{problem}» удаётся отпилить изрядный кусок. Остальное сидит и дуется.
    - en: It has shrunk to the size of an ordinary disgrace. Red Hook has plenty of room for those.
      ru: Беда съёживается до размеров обычного позора. С таким в Ред-Хуке живут годами.

  problem-stays:
    - en: The problem is exactly where you left it, and seems to have enjoyed the attention.
      ru: Проблема на прежнем месте и, кажется, польщена вниманием.
    - en: When the dust settles, it settles on “{problem}” and nothing else has changed.
      ru: Пыль оседает. Оседает она на проблему «{problem}», целую и невредимую.
    - en: It will not budge. There is talk of planting something to climb up it.
      ru: Проблема не поддаётся. Поступает предложение пустить по ней плющ.
    - en: A great deal has now been done about “{problem}” without disturbing it in the least.
      ru: По проблеме «{problem}» проделана большая работа. Проблема при этом не пострадала.
    - en: Suns will go out and seas run dry, and “{problem}” will still be under Any Other Business.
      ru: Погаснут солнца, высохнут моря, а вопрос «{problem}» так и будет стоять в повестке.

  task-success:
    - en: >-
        {hero} brings it off, and tries to look like somebody who expected to.
      ru: >-
        {hero} добивается своего и старательно делает вид, что ничуть этому не удивляется.
    - en: It works. The laws of nature had an objection, but {hero} has already left.
      ru: Получилось. У законов природы есть возражения, но {hero} уже не слушает.
    - en: >-
        {hero} makes it look easy. Two passers-by join the cult on the spot.
      ru: >-
        {hero} справляется так ловко, что двое прохожих тут же записываются в культ.
    - en: The universe is vast and indifferent, but it makes an exception for {hero} this once.
      ru: >-
        Вселенная холодна и равнодушна, но когда за дело берётся {hero}, даже она говорит: «Ну
        ладно».
    - en: >-
        Done, and neatly. Somewhere a prophet crosses out a whole gloomy chapter about {hero} and
        starts again.
      ru: >-
        {hero} доводит дело до конца. Где-то пророк, чертыхаясь, вымарывает целую мрачную главу.
    - en: >-
        {hero} succeeds. From the nearest drain comes a slow, damp round of applause.
      ru: >-
        {hero} не подводит. Из ближайшего водостока доносятся неторопливые мокрые аплодисменты.
    - en: >-
        {hero} gets it right first time, and the sacrifice that was standing by is given the
        afternoon off.
      ru: >-
        {hero} управляется с первого раза. Приготовленного на крайний случай чёрного петуха
        отпускают домой.
    - en: >-
        It goes just as {hero} intended. The faithful are already arguing about what colour to make
        the stained glass.
      ru: Всё выходит так, как хочет {hero}. Паства уже собирает на витраж с этим сюжетом.
    - en: >-
        {hero} manages it with no screaming, no smoke and no letter from City Hall. Older cultists
        call it showing off.
      ru: >-
        {hero} обходится без дыма, воплей и повестки из мэрии. Старые культисты ворчат, что это
        пижонство, но результат налицо.
    - en: Fate looks at what {hero} has done, checks its own copy, and initials the change.
      ru: >-
        {hero} ставит судьбу перед фактом. Судьба сверяется с записями и пишет на полях:
        «Исправленному верить».
    - en: A clean success for {hero}, with the same number of fingers afterwards as before.
      ru: >-
        Чистая работа. {hero} пересчитывает пальцы: столько же, сколько было.
    - en: The stars are right for about four seconds, and {hero} needs only three.
      ru: Звёзды сходятся всего на четыре секунды. {hero} укладывается в три.

  task-failure:
    - en: >-
        {hero} very nearly does it. In a slightly different universe, there is a parade.
      ru: >-
        {hero} не дотягивает самую малость. В соседней вселенной по этому поводу уже салют.
    - en: It is a good try, and {hero} will always have that.
      ru: >-
        {hero} честно старается. Этим результат и исчерпывается.
    - en: >-
        {hero} does everything right, and nothing happens. A gull watches the whole of it.
      ru: >-
        {hero} делает всё как надо, и ничего не происходит. Чайка досматривает до конца и улетает.
    - en: Not quite. The dark powers thank {hero} for applying, and will keep the name on file.
      ru: >-
        {hero} получает от тёмных сил ответ: «Ваше обращение рассмотрено. Оснований для чуда не
        усматривается».
    - en: >-
        {hero} falls short, but with such dignity that several people assume it was a rehearsal.
      ru: >-
        {hero} терпит неудачу с таким достоинством, что зеваки принимают её за репетицию.
    - en: The stars were right for this on Tuesday. Nobody told {hero} at the time.
      ru: >-
        {hero} чуть-чуть опаздывает: звёзды благоприятствовали этому в прошлый вторник.
    - en: >-
        {hero} gets most of the way there. It turns out that the last bit was the point.
      ru: >-
        {hero} одолевает почти всё. Выясняется, что в этом «почти» и была вся суть.
    - en: No harm is done. Nor, despite all that {hero} puts into it, is anything else.
      ru: >-
        {hero} трудится не покладая рук. Жертв и разрушений нет, результатов тоже.
    - en: >-
        It does not come off. {hero} announces that it was a test of faith, and that everybody
        passed.
      ru: Не выходит. {hero} объявляет, что это было испытание веры и все его выдержали.
    - en: >-
        {hero} gazes into the abyss. The abyss shrugs.
      ru: >-
        {hero} с надеждой вглядывается в бездну. Бездна разводит руками.

  task-fiasco:
    - en: >-
        It goes so badly for {hero} that a nameless horror comes over to ask if there is anyone it
        should call.
      ru: >-
        {hero} проваливает дело так, что безымянный ужас подходит спросить, не позвать ли кого из
        родных.
    - en: >-
        There was exactly one way for this to go completely wrong, and {hero} finds it without a
        map.
      ru: >-
        Испортить тут всё можно было одним-единственным способом. {hero} находит его с первой
        попытки.
    - en: >-
        {hero} makes history. It is the kind that is told to apprentices, with diagrams.
      ru: >-
        {hero} входит в историю. Точнее, в инструкцию по технике безопасности.
    - en: A long silence follows. Somewhere behind {hero}, a small wheel rolls out and falls over.
      ru: >-
        {hero} замирает. В наступившей тишине откуда-то выкатывается колёсико и падает набок.
    - en: >-
        The Old Ones sleep through most things, but one of them wakes the others to come and look at
        {hero}.
      ru: >-
        Древних трудно разбудить, но {hero} садится в такую лужу, что один из них расталкивает
        остальных.
    - en: The faithful agree that {hero} was somewhere else at the time, and that it was dark.
      ru: >-
        {hero} терпит полный крах. Паства спешно договаривается, что было темно и никто ничего не
        видел.
    - en: >-
        {hero} achieves the exact opposite, and a generous helping of it.
      ru: >-
        {hero} добивается результата. Прямо противоположного, зато с запасом.
    - en: >-
        Words cannot describe what {hero} has just done. The evening paper is going with a
        photograph.
      ru: То, что устраивает {hero}, не поддаётся описанию. Вечерняя газета обойдётся фотографией.
    - en: >-
        An old prophecy that never made any sense, the one that just says “Oh dear”, is fulfilled by
        {hero} to the letter.
      ru: >-
        Было одно тёмное пророчество, из единственного слова «ой». {hero} исполняет его в точности.
    - en: >-
        {hero} says “Watch this”, and unfortunately everybody does.
      ru: >-
        {hero} говорит: «Смотрите, как надо». К несчастью, все смотрят.
    - en: >-
        It is a disaster. The cosmos, which cares nothing for mankind, winces for {hero} all the
        same.
      ru: >-
        {hero} берётся за дело, и космос, которому нет дела до человечества, зажмуривается.
        Правильно делает.

  strikes:
    - en: Naturally it is “{project}” that is most at risk, and it has only just been painted.
      ru: Под угрозой, конечно же, проект «{project}». А его только что покрасили.
    - en: If this goes on, “{project}” could be done for, and the posters are not returnable.
      ru: Если так пойдёт, проекту «{project}» несдобровать, а афиши обратно не принимают.
    - en: >-
        The volunteers at “{project}” have heard, and are asking whether their robes can be worn as
        ordinary coats.
      ru: >-
        Добровольцы с проекта «{project}» уже в курсе и спрашивают, можно ли перешить балахон во
        что-нибудь штатское.
    - en: >-
        A note arrives from “{project}” to say that it has reached them too. The handwriting gets
        worse toward the end.
      ru: >-
        Проект «{project}» шлёт записку: «До нас тоже дошло». К концу строчки почерк
        портится.
    - en: >-
        The bookmakers have heard, and are offering nine to one against “{project}” lasting the day.
      ru: >-
        Букмекеры уже прослышали и дают девять к одному, что проект «{project}» этого не переживёт.
    - en: >-
        This is bad news for “{project}” in particular. A vulture has turned up there and asked for
        a programme.
      ru: >-
        Больше всех рискует проект «{project}»: над ним уже кружит стервятник с программкой.
    - en: >-
        By the law that governs buttered toast, all this is heading for “{project}”, butter side
        down.
      ru: По закону бутерброда всё это летит прямо на проект «{project}», и маслом вниз.
    - en: >-
        The plans for “{project}” allow for fire, flood and the death of the sun. They do not allow
        for this.
      ru: В смете проекта «{project}» учтены пожар, потоп и угасание солнца. Вот это — не учтено.
    - en: >-
        The watchman at “{project}” has seen what is coming his way, and is now a watchman in Ohio.
      ru: Сторож проекта «{project}» первым понимает, кому достанется. Теперь он сторож в Огайо.

  spared:
    - en: At “{project}” they are taking the sandbags down again.
      ru: Проект «{project}» разбирает баррикаду.
    - en: >-
        “{project}” comes through without a scratch, and the volunteers return as though they had
        never run.
      ru: >-
        Проект «{project}» спасён. Добровольцы возвращаются с таким видом, будто отходили покурить.
    - en: The wreath that was ordered for “{project}” goes back to the shop.
      ru: Венок, заказанный для проекта «{project}», сдают обратно в лавку.
    - en: As for “{project}”, the narrow escape is already on its poster.
      ru: >-
        Проект «{project}» цел и уже пишет на афише: «Чудом уцелевший!»
    - en: Over at “{project}” somebody breathes out, for the first time in a while.
      ru: Участники проекта «{project}» наконец-то выдыхают, кто чем может.
    - en: “{project}” is safe for now, except from itself.
      ru: Проекту «{project}» пока ничто не грозит, кроме него самого.

  shaken:
    - en: Somehow “{project}” is still standing, though it now jumps at loud noises.
      ru: Проект «{project}» каким-то чудом уцелел, но теперь вздрагивает от каждого стука.
    - en: “{project}” carries on regardless, with a sign that says “Business as unusual”.
      ru: Проект «{project}» работает как ни в чём не бывало, только кассир поседел.
    - en: “{project}” survives, and is not speaking to the committee.
      ru: Проект «{project}» выстоял, но с оргкомитетом больше не здоровается.
    - en: By sheer luck, the worst of it misses “{project}” by a foot.
      ru: Проекту «{project}» достаётся лишь краем, и вашей заслуги в этом нет.
    - en: At “{project}” they count heads. It comes to one more than before, so they carry on.
      ru: >-
        Участников проекта «{project}» пересчитывают. Выходит на одного больше, так что работа
        продолжается.
    - en: “{project}” gets off with a fright, and will be sending you the laundry bill.
      ru: Проект «{project}» отделывается испугом. Счёт из прачечной пришлют вам.

  secret-returns:
    - en: >-
        It does not help that everyone now knows about {hero}, and that somebody has set it to
        music.
      ru: Вдобавок весь порт уже знает, что скрывает {hero}. Кто-то даже положил это на музыку.
    - en: >-
        And just now, of all times, the newsboys are crying the truth about {hero} on every corner.
      ru: >-
        И именно сейчас газетчики кричат на всех углах: «{hero}: вся правда! Два цента!»
    - en: >-
        People might be readier to help if they were not so busy telling each other what came out
        about {hero}.
      ru: >-
        Соседи бы помогли, но им некогда: у них одна тема для разговоров — {hero} и та самая тайна.
    - en: >-
        Meanwhile, that business about {hero} has been round the town and come back with extra legs.
      ru: >-
        Тем временем {hero} узнаёт о себе много нового: раскрытая тайна обошла город и вернулась с
        подробностями.
    - en: >-
        To make things worse, a sightseeing bus has added {hero} to its route, and the guide knows
        everything.
      ru: >-
        В довершение всего подъезжает экскурсия: «Справа — {hero}. Да-да, вы всё правильно слышали».

  problem-returns:
    - en: And “{problem}” has not gone away. It has come along to watch, and to get underfoot.
      ru: >-
        Проблема «{problem}» тоже никуда не делась: пришла посмотреть и путается под ногами.
    - en: All this would be easier without “{problem}” still hanging over you, and dripping.
      ru: Всё бы ничего, но над вами по-прежнему висит проблема «{problem}». И с неё капает.
    - en: You will remember “{problem}” from earlier. It certainly remembers you.
      ru: Помните проблему «{problem}»? Она вас помнит.
    - en: Misfortunes never come singly. This one has “{problem}” on its arm, showing it the way.
      ru: >-
        Беда не приходит одна: под руку с ней идёт проблема «{problem}» и показывает дорогу.
    - en: Half your volunteers cannot come, as they are still explaining “{problem}” to the public.
      ru: >-
        Половина добровольцев не придёт: они до сих пор объясняют публике, что проблема «{problem}»
        под контролем.

  state:
    - {en: badly shaken, ru: руки трясутся}
    - {en: wounded pride, ru: уязвлённая гордость}
    - {en: a twitching eyelid, ru: глаз дёргается}
    - {en: slightly cursed, ru: лёгкая порча}
    - {en: faintly smoking, ru: слегка дымится}
    - {en: hears flutes, ru: в ушах флейты}
    - {en: a shadow that sulks, ru: тень обиделась}
    - {en: prophetic hiccups, ru: вещая икота}
    - {en: followed by a raven, ru: ворон ходит следом}
    - {en: gone white overnight, ru: внезапная седина}
    - {en: out of favour below, ru: в немилости у бездны}
    - {en: two left feet, ru: всё валится из рук}
    - {en: an ominous itch, ru: зловещий зуд}
    - {en: mocked by gulls, ru: чайки смеются вслед}
    - {en: weak at the knees, ru: колени подгибаются}
    - {en: ectoplasm in the hair, ru: эктоплазма в волосах}
    - {en: smells of brimstone, ru: попахивает серой}
    - {en: a sprained aura, ru: вывих ауры}
    - {en: sees extra corners, ru: мерещатся лишние углы}
    - {en: a reflection that lags, ru: отражение запаздывает}

  exposed:
    - {en: the talk of the town, ru: притча во языцех}
    - {en: burning ears, ru: уши горят}
    - {en: pointed at in the street, ru: все тычут пальцем}
    - {en: a tattered reputation, ru: подмоченная репутация}
    - {en: doubted by the flock, ru: паства шушукается}
    - {en: in all the papers, ru: во всех газетах}
    - {en: a lot of explaining, ru: замучили расспросами}
    - {en: nowhere to hide, ru: хоть сквозь землю}

  notoriety:
    - {en: wagging tongues, ru: злые языки}
    - {en: reporters underfoot, ru: репортёры под ногами}
    - {en: a whiff of scandal, ru: запах скандала}
    - {en: a crowd of gawkers, ru: толпа зевак}
    - {en: knowing looks, ru: косые взгляды}

  complication:
    - {en: a smell that nobody can place, ru: запах неизвестной природы}
    - {en: twice over budget, ru: смета выросла вдвое}
    - {en: it hums at night, ru: по ночам оно гудит}
    - {en: the neighbours have complained, ru: соседи пишут жалобы}
    - {en: something has nested in it, ru: внутри кто-то завёлся}
    - {en: held together by one nail, ru: всё держится на одном гвозде}
    - {en: a curse in the small print, ru: проклятие мелким шрифтом}
    - {en: the volunteers keep vanishing, ru: добровольцы пропадают}
    - {en: it leaks into another dimension, ru: протечка в другое измерение}
    - {en: the instructions are in cuneiform, ru: инструкция на шумерском}

  recall-catastrophe:
    - en: >-
        A year has passed, and most of Red Hook has been found. You have been asked to run the
        festival again, as nobody else will admit to having survived the last one.
      ru: >-
        Прошёл год, большую часть Ред-Хука удалось найти. Праздник снова поручают вам: остальные не
        признаются, что пережили прошлый.
    - en: >-
        Last year's festival is now taught in schools, under Geology. The town has been rebuilt, and
        with some reluctance hands you the keys.
      ru: >-
        Прошлогодний праздник теперь проходят в школе, по геологии. Город отстроили и, зажмурившись,
        снова доверяют вам.

  recall-flop:
    - en: >-
        A year has passed. Nobody mentions the last festival, and you would like to think that this
        is tact.
      ru: >-
        Прошёл год. О прошлом празднике никто не вспоминает, и хочется верить, что из деликатности.
    - en: >-
        After last year, the public expects nothing of you. It is the first target that the
        committee has felt sure of.
      ru: >-
        После прошлого года публика ничего от вас не ждёт. Наконец-то план, который можно
        перевыполнить.

  recall-muddle:
    - en: >-
        A year has passed, and opinion is still divided on whether the last festival went well. It
        has been decided to hold another and compare.
      ru: >-
        Прошёл год, а споры о том, удался ли прошлый праздник, не утихают. Решено провести ещё один
        и сравнить.
    - en: >-
        Last year's festival is remembered by all who were there as having been last year. This time
        you mean to aim higher.
      ru: >-
        О прошлогоднем празднике очевидцы в один голос говорят: «Да, был». На этот раз хочется
        большего.

  recall-success:
    - en: >-
        Last year went well, and you have been punished in the usual way, by being asked to do it
        again.
      ru: >-
        В прошлом году всё удалось, и наказание не заставило себя ждать: праздник опять поручают
        вам.
    - en: >-
        A year has passed, and people still hum the screams from the last festival. They are
        expecting something at least as good.
      ru: >-
        Прошёл год, а в порту до сих пор напевают вопли с прошлого праздника. Публика ждёт, что
        будет не хуже.

  recall-triumph:
    - en: >-
        Last year was a triumph, and the Old Ones have talked of nothing else. This year they are
        bringing their parents.
      ru: >-
        Прошлый праздник был триумфом, Древние весь год только о нём и говорят. На этот раз они
        будут с родителями.
    - en: >-
        A year has passed since your triumph, and there is a statue of the committee on the pier. It
        is watching to see how you follow that.
      ru: >-
        Со дня вашего триумфа прошёл год. На причале стоит памятник оргкомитету и смотрит, чем вы
        теперь удивите.

  recall-project:
    - en: Strangers still stop you in the street to ask if “{project}” will be back.
      ru: >-
        Вас до сих пор останавливают на улице и спрашивают, будет ли опять проект «{project}» и
        нельзя ли занять очередь.
    - en: “{project}” has since acquired a small cult of its own, and it has already had a schism.
      ru: У проекта «{project}» за это время появился собственный культ, и в нём уже раскол.

  recall-problem:
    - en: >-
        The words “{problem}” are not to be spoken in the committee room. There is a jar for fines.
      ru: Слова «{problem}» в оргкомитете произносить запрещено. Для штрафов заведена банка.
    - en: The bill for “{problem}” is still arriving, a page at a time.
      ru: Счёт за происшествие «{problem}» приходит до сих пор, по странице в день.

  last-word:
    - en: >-
        That is all. Please take your hats, your relatives and anything that has attached itself to
        you.
      ru: На этом всё. Уходя, не забывайте шляпы, родственников и то, что к вам присосалось.
    - en: The meeting is closed. Will the last one out of this reality please turn off the stars.
      ru: Заседание закрыто. Кто уходит из этой реальности последним, погасите звёзды.
    - en: >-
        The minutes are signed, sealed and fed to the thing in the archive. It says that it has had
        worse.
      ru: >-
        Протокол подписан, скреплён печатью и скормлен тому, кто живёт в архиве. Он просит добавки.
    - en: >-
        The lamps go out along the pier. Down in the dark, something turns the calendar to next year
        and draws a ring.
      ru: >-
        На причале гаснут фонари. В глубине кто-то листает календарь на будущий год и обводит
        субботу.
    - en: And so it ends. Any resemblance to persons living, dead or neither is being looked into.
      ru: Вот и всё. Любые совпадения с живыми, мёртвыми и прочими лицами уже расследуются.
