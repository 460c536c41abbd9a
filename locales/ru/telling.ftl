## What typed words may be for

button-use-cue = 📖 В группу: { $heading }
button-use-complication = 🌫 Загвоздка в проекте «{ $about }»
button-use-ending = 🎆 Моя концовка (игра продолжится)
button-use-last-word = 🏁 Последнее слово (конец игры)

## How troubles and the game end

told-out-of-time = Время выходит, и герои не успевают всё уладить.
chronicle-end-out-of-time = Время вышло
naming-meanwhile = Пока своего названия нет, преимущество зовётся «{ $name }».
told-advantage-renamed = ✏️ Преимущество «{ $old }» теперь называется <b>«{ $new }»</b>.
told-hindrance-renamed = ✏️ Трудность «{ $old }» теперь называется <b>«{ $new }»</b>.
finish-retold = <i>Эту концовку Сценарист рассказывает по-своему, отдельным постом.</i>
finale-uncounted = <i>В счёт идут только преимущества самих проектов.</i>
finale-scale = <i>За таким столом, как ваш, концовка получше начинается со счёта { $score }.</i>
