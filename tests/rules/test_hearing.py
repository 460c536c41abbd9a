"""The examples here are model-labelled."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.hearing import heard, listed
from rules.packs import builtin
from rules.text import Text, say, spellings

SHEETS = [[talent.name for talent in hero.talents] for hero in builtin().heroes]
MEDEA = SHEETS[0]
LORE, WISDOM, SPEECH, HERBS = 1, 2, 3, 5

# Genitive, dative, accusative, instrumental and prepositional, then the other number where it is natural.
HARD = "а у - ом е ы ов ам ами ах"
VELAR = "а у - ом е и ов ам ами ах"
HE = "ого ому ый ым ом ые ых ым ыми ых"
HE_VELAR = "ого ому ий им ом ие их им ими их"
SHE = "ой ой ую ой ой ые ых ым ыми ых"
THEY = "ых ым ые ыми ых"
THEY_SOFT = "их им ие ими их"
IYA = "и и ю ей и"
SOFT = "и и ь ью и"
DECLINED = {
    "жрица Гекаты": ("жриц{} Гекаты", "ы е у ей е ы - ам ами ах"),
    "оккультные знания": ("оккультн{} знани{}", f"{THEY} ое ого ому ым", "й ям я ями ях е я ю ем"),
    "политическая мудрость": ("политическ{} мудрост{}", SHE, SOFT),
    "убедительные речи": ("убедительн{} реч{}", f"{THEY} ая ой", "ей ам и ами ах ь ью"),
    "широкий кругозор": ("широк{} кругозор{}", HE_VELAR, HARD),
    "травы и яды": ("трав{} и яд{}", "- ам ы ами ах ой", "ов ам ы ами ах ом"),
    "испепеляющий взгляд": ("испепеляющ{} взгляд{}", "его ему ий им ем ие их им ими их", HARD),
    "езда на драконах": ("езд{} на драконах", "ы е у ой е"),
    "умные речи": ("умн{} реч{}", f"{THEY} ая ой", "ей ам и ами ах ь ью"),
    "нити судьбы": ("нит{} судьбы", "ей ям и ями ях ь ью"),
    "так и знала": ("так и зна{}", "л ли ю ет"),
    "свяжет что угодно": ("свя{} что угодно", "жу жем зать зала"),
    "все сплетни квартала": ("вс{} сплет{} квартала", "ех ем е еми ех", "ен ням ни нями нях"),
    "дурной глаз": ("дурн{} глаз{}", HE, "а у - ом е а - ам ами ах"),
    "неприметность": ("неприметност{}", SOFT),
    "ловкие ножницы": ("ловк{} ножниц{}", THEY_SOFT, "- ам ы ами ах"),
    "мастер слова": ("мастер{} слова", HARD),
    "хитрость и коварство": ("хитрост{} и коварств{}", SOFT, "а у о ом е"),
    "известный писатель": ("известн{} писател{}", HE, "я ю ь ем е и ей ям ями ях"),
    "многие знания": ("мног{} знани{}", THEY_SOFT, "й ям я ями ях"),
    "тонкий психолог": ("тонк{} психолог{}", HE_VELAR, VELAR),
    "мелкий шрифт": ("мелк{} шрифт{}", HE_VELAR, HARD),
    "салонная демонология": ("салонн{} демонологи{}", SHE, IYA),
    "своевременный уход": ("своевременн{} уход{}", HE, HARD),
    "родня в пучине": ("родн{} в пучине", "и е ю ёй е"),
    "плечи грузчика": ("плеч{} грузчика", "- ей ам ами ах о ом"),
    "торгуется насмерть": ("торг{} насмерть", "уюсь оваться уясь овался"),
    "булькающие псалмы": ("булькающ{} псал{}", f"{THEY_SOFT} ий им", "мов мам мы мами мах ом мом"),
    "сети и узлы": ("сет{} и уз{}", "ей ям и ями ях ь ью", "лов лам лы лами лах ел лом"),
    "не моргает": ("не морга{}", "ю я ть л"),
    "чует шторм": ("чу{} шторм", "ю ять ял я"),
    "скользкий тип": ("скользк{} тип{}", HE_VELAR, HARD),
    "игра, сводящая с ума": ("игр{}, сводящ{} с ума", "ы е у ой е", "ей ей ую ей ей"),
    "грим и перевоплощение": ("грим{} и перевоплощени{}", HARD, "я ю е ем и"),
    "прицельный обморок": ("прицельн{} обморок{}", HE, VELAR),
    "владеет залом": ("владе{} залом", "ю ть я ла"),
    "декорации из ничего": ("декораци{} из ничего", "й ям и ями ях я ей"),
    "Жёлтый знак": ("желт{} знак{}", HE, VELAR),
    "сценический бой": ("сценическ{} бо{}", HE_VELAR, "я ю й ем ю и ёв ям ями ях"),
    "закулисные интриги": ("закулисн{} интриг{}", f"{THEY} ой", "- ам и ами ах ой"),
    "поднимает покойных": ("поднима{} покойных", "ю ть я л"),
    "бодрая хирургия": ("бодр{} хирурги{}", SHE, IYA),
    "приручает молнии": ("прируч{} молнию", "аю ить у ая"),
    "дружит с лопатой": ("друж{} с лопатой", "у ить ил"),
    "грозная латынь": ("грозн{} латын{}", SHE, SOFT),
    "ничем не брезгует": ("ничем не брезг{}", "ую уя овать"),
    "работает по ночам": ("работа{} по ночам", "ю я ть"),
    "выпишет любую справку": ("выпи{} любую справку", "шу сать сал"),
    "накормит любую тварь": ("накорм{} любую тварь", "лю ить ила"),
    "тяжёлая скалка": ("тяжел{} скал{}", SHE, "ки ке ку кой ке ки ок кам ками ках"),
    "всем крёстная": ("всем крестн{}", SHE),
    "древняя колыбельная": ("древн{} колыбельн{}", "ей ей юю ей ей ие их им ими их", SHE),
    "умеет пристыдить": ("уме{} пристыдить", "ю я ла"),
    "целебный бульон": ("целебн{} бульон{}", HE, HARD),
    "гадает на гуще": ("гада{} на гуще", "ю я ть"),
    "чёрная бухгалтерия": ("чёрн{} бухгалтери{}", SHE, IYA),
    "неевклидова геометрия": ("неевклидов{} геометри{}", "ой ой у ой ой ыми", f"{IYA} ями"),
    "берёт занудством": ("б{} занудством", "еру ерём рать рал"),
    "невозмутимость": ("невозмутимост{}", SOFT),
    "свой человек в мэрии": ("сво{} человек{} в мэрии", "его ему его им ём", "а у а ом е"),
    "заунывная флейта": ("заунывн{} флейт{}", SHE, "ы е у ой е ы - ам ами ах"),
    "чинит механизмы": ("чин{} механизм", "ю ить ил"),
    "сливается с обоями": ("слива{} с обоями", "юсь ясь ться"),
}


def rows(table: str) -> list[tuple[str, str]]:
    """Pairs from items of the form "name: form, form"."""
    items = [item.strip().split(": ") for item in table.replace("\n", ";").split(";") if item.strip()]
    return [(name, form) for name, forms in items for form in forms.split(", ")]


@pytest.mark.parametrize("sheet", SHEETS)
def test_every_built_in_talent_is_heard_in_every_case(sheet: list[Text]) -> None:
    for place, talent in enumerate(sheet):
        pattern, *endings = DECLINED[say(talent, "ru")]
        columns = zip(*(row.replace("-", "").split(" ") for row in endings), strict=False)
        for form in [*spellings(talent), *(pattern.format(*column) for column in columns)]:
            assert heard(f"Итак, в дело идёт {form} прямо сейчас.", sheet) == [place], form
            assert listed(form.upper(), sheet) == [place], form
    for language in ("en", "ru"):
        for joint in (", ", " ", " and ", "\n- ", " 2; ", " (+2) + "):
            text = joint.join(say(talent, language) for talent in sheet)
            assert heard(text, sheet) == listed(text, sheet) == list(range(len(sheet))), text


FORMS = """
ум: умом, ума; отец: отца, отцами; лев: львом; боец: бойцом; огонь: огнём; сон: сна; лёд: льдом
зелья: зелий, зельем; чутьё: чутьём; пламя: пламенем; деньги: денег; руны: рун; отцы: отец
магия: магией, магии; обаяние: обаянием; злой: злым; колдовать: колдую; волчий нюх: волчьим нюхом
мудрость: му́дростью, мудростью-то; бой: бои\u0306; свой человек: своего человека, мой человек
вор-карманник: вором-карманником; знание Python: знанием Python'а; SQL: SQL-ем, SQLем
агент 007: агентом 007; «Некрономикон»: Некрономиконом; 🔥 магия огня: магией огня; 🐙: 🐙
C++: c++; 剣道: 私は剣道を; जादू: जादू; μαγεία: ΜΑΓΕΊΑ; Dr. Jekyll: Dr Jekyll, dr. Jekyll's
knife: knives; wolves: wolf; spy: spies, spying, spy's; haggles: haggling; run: running; lie: lying
priestess of Hecate: priestesses of Hecate; threads of fate: thread of fate; herbs and poisons: herb & poison
docker's shoulders: dockers’ shoulders; goes unnoticed: going unnoticed, go unnoticed
knits anything: knitting anything; haggles to the death: haggle to death; never blinks: never blinking
smells a storm: smelled the storm; well-aimed swoon: well aimed swooning; the Yellow Sign: yellow signs
rigs up lightning: rigging up lightning; raises the dead: raise the dead; dragon driving: dragon-driving
makes you ashamed: making him ashamed; a man at City Hall: my men at city hall
primordial lullaby: primordial lullabies
"""
OTHER_WORDS = """
магия: маг, магом, магический; маг: магия; вор: ворую, ворота; ворует: вору; механика: механик, механиком
чутьё: чуть; пение: пеной; совет: сову; сила: сильный; невозмутимость: невозмутимо; свой человек: человек
fencing: fence, fences; acting: act; stare: star; universe: university; magic: magical, anti-magic
fine print: finely printed; political wisdom: polite wisdom; C++: C; 🐙: 🔥; агент 007: агент 008
"""


@pytest.mark.parametrize(("name", "form"), rows(FORMS))
def test_any_ending_is_heard(name: str, form: str) -> None:
    assert heard(f"Вот {form} here.", [name]) == [0]


@pytest.mark.parametrize(("name", "form"), rows(OTHER_WORDS))
def test_another_word_of_the_root_is_not(name: str, form: str) -> None:
    assert heard(f"Вот {form} here.", [name]) == []


PLAIN = """давлю политической мудростью
Давлю мудростью политической!
Давлю политической своей мудростью
Давлю не только политической мудростью
Не медлю и давлю политической мудростью
Он не верит, но я давлю политической мудростью
Не оккультными знаниями, а политической мудростью
Давлю политической мудростью, чтобы он не ушёл
Вместо оккультных знаний, пожалуйста, политическую мудрость
Он может уйти, давлю политической мудростью
Кто там? Давлю политической мудростью. Сколько кубиков?
Оккультные знания не помогут, давлю политической мудростью
I use political wisdom instead of occult lore
Not occult lore but political wisdom
Not only political wisdom
I don't wait, I use **political** wisdom (+2)
I use political wisdom to see if he lies
I use political wisdom to find a door or a window
I use political wisdom so he does not leave
I save the child with political wisdom
I use political wisdom, saving occult lore for later
I use political wisdom and ask: "Who is there?"
Political wisdom? Yes, political wisdom!"""
UNTICKED = """давлю мудростью
Речь политическая, мудрость народная
wisdom political
political. Wisdom
без политической мудрости и оккультных знаний
Не буду, пожалуй, давить политической мудростью
Не хочу идти и давить политической мудростью
ни политической мудростью, ни оккультными знаниями
всё, кроме политической мудрости
политическая мудрость тут не поможет
Политическая мудрость, увы, не поможет
Политическая мудрость — не мой конёк
политической мудрости у меня нет
Политическую мудрость оставлю на потом
Приберегу политическую мудрость
Может, политической мудростью
Может быть, давлю политической мудростью
Если бы у меня была политическая мудрость
Давлю политической мудростью, если можно
политической мудростью или оккультными знаниями
Не думаю, что политическая мудрость поможет
occult lore won’t help
occult lore (+2) is no use
occult lore and political wisdom won't help
I don't use occult lore, political wisdom and broad outlook
I don't want to go and use occult lore
I won't use: occult lore
anything but occult lore
I run rather than use occult lore
saving my occult lore for later
Can I use occult lore?!
occult lore, maybe
occult lore, political wisdom or broad outlook
I use occult lore. No, not occult lore."""


@pytest.mark.parametrize("post", PLAIN.splitlines())
def test_a_plain_naming_is_heard(post: str) -> None:
    assert heard(post, MEDEA) == [WISDOM]


@pytest.mark.parametrize("post", UNTICKED.splitlines())
def test_a_broken_denied_or_doubtful_one_is_not(post: str) -> None:
    assert heard(post, MEDEA) == []


def test_a_match_that_touches_a_hidden_span_does_not_count() -> None:
    post = "🐙ß occult lore and broad outlook"
    assert heard(post, MEDEA, [(13, 14)]) == [4]
    assert heard(post, MEDEA, [(0, 3), (14, 19)]) == [LORE, 4]


def test_the_longer_name_wins_and_equal_fits_tick_neither() -> None:
    talents = ["magic", "dark magic", "magic tricks", "знание", "знания"]
    assert heard("I use dark magic", talents) == [1]
    assert heard("dark magic, then magic", talents) == [0, 1]
    assert heard("dark magic tricks", talents) == heard("знаниями", talents) == []
    assert heard("знание", talents) == [3]
    assert heard("guile", ["guile", "Guile"]) == []


@pytest.mark.parametrize(
    ("reply", "places"),
    [
        ("Таланты: травами и ядами и политической мудростью", [WISDOM, HERBS]),
        ("talents occult lore", [LORE]),
        ("1. occult lore 2\n2. wisdom (+2)", [LORE, WISDOM]),
        ("• мудрость\n• речи", [WISDOM, SPEECH]),
        ("знания мудрость", [LORE, WISDOM]),
        ("herbs and lore", [LORE, HERBS]),
        ("ocult lore + politcal wisdom", [LORE, WISDOM]),
        ("мудрсть", [WISDOM]),
        ("lore, lore", [LORE]),
    ],
)
def test_a_list_picks_its_talents(reply: str, places: list[int]) -> None:
    assert listed(reply, MEDEA) == places


PROSE = """|2|and|talents:|ok|fine|well|never|so much|nothing|I stare|the dead|guide|store|clever!|lore?
|withering speech|no occult lore|occult lore or wisdom|occult lore, cooking|I read the occult lore aloud
|да|так|всё|ничего|не|беру|работаю|умею|не знаю|давлю мудростью|без мудрости|так и так"""


@pytest.mark.parametrize("reply", PROSE.split("|"))
def test_prose_is_no_list(reply: str) -> None:
    assert [listed(reply, sheet) for sheet in SHEETS] == [None] * len(SHEETS)


def test_a_part_must_fit_one_talent() -> None:
    assert listed("magic", ["dark magic", "stage magic"]) is None
    assert listed("magic", ["dark magic", "magic"]) == [1]


def test_a_true_form_is_not_taken_for_a_slip() -> None:
    assert listed("таланты: вором", ["вор", "ворон"]) == [0]


SCRAPS = st.lists(st.sampled_from([*"@&?,.-'()\n2ия🐙\u0301", " ", "not ", " or ", "the ", "ум", "lore"]))
ANY = st.text(max_size=60) | SCRAPS.map("".join)
WORD = st.text("bcdfgklpz", min_size=2, max_size=9) | st.text("бвгджклпрф", min_size=2, max_size=9)


@settings(derandomize=True, deadline=None, max_examples=200, database=None)
@given(ANY, st.lists(ANY, max_size=4))
def test_no_text_crashes(text: str, talents: list[str]) -> None:
    for post in (text, text.join(talents)):
        assert {*heard(post, talents), *(listed(post, talents) or ())} <= set(range(len(talents)))


@settings(derandomize=True, deadline=None, max_examples=200, database=None)
@given(
    st.sampled_from([name for sheet in SHEETS for talent in sheet for name in spellings(talent)])
    | st.lists(WORD, min_size=1, max_size=4).map(" ".join),
    st.sampled_from(["{}", "I rely on {} tonight.", "Темно. В ход идёт «{}», все ахают!", "🐙 ({})"]),
    st.sampled_from([str.upper, str.lower, str.title]),
)
def test_a_full_name_in_neutral_prose_is_always_heard(name, prose, case) -> None:
    assert heard(prose.format(case(name)), [name]) == [0]
