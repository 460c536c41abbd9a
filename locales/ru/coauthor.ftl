## The ending, where the pack has no words for it

finish-heading = 🎆 <b>{ $title }</b>
finish-titled = { $grade }: { $title }
finish-quoted = «{ $title }»
finish-catastrophe = Катастрофа
finish-catastrophe-text = К утру города заметно меньше, чем было. Уцелевшие сходятся на том, что никакого праздника не было и повторяться он не должен.
finish-flop = Провал
finish-flop-text = Гости расходятся рано, некоторые даже через дверь. Комитету остаются флажки, счета и очень много остывшего пунша.
finish-muddle = Неразбериха
finish-muddle-text = Всё идёт не по плану, но плана никто не читал, так что замечают немногие. Город просыпается с головной болью и смутным чувством, что ему, кажется, понравилось.
finish-success = Успех
finish-success-text = Фонари горят до рассвета, и домой уходит примерно столько же гостей, сколько пришло. Культы жмут друг другу руки, пересчитывают пальцы и договариваются на будущий год.
finish-triumph = Триумф
finish-triumph-text = Звёзды встают как надо и остаются на танцы. Под гаванью ворочается что-то огромное и впервые за целую вечность аплодирует.
finish-project = Если что и поминают добрым словом, так это затею { $project }.
finish-problem = А про историю { $problem } в приличном обществе не говорят.

## Names of rewards and complications

told-reward-proposed = 🏆 { $hero } предлагает назвать награду так: «{ $name }».
told-renamed = ✏️ «{ $old }» теперь называется <b>«{ $new }»</b>.
told-complication = 🌫 У проекта «{ $title }» своя загвоздка: <b>{ $name }</b>.
told-complication-unnamed = 🌫 У осложнения в проекте «{ $title }» больше нет своего названия.
sheet-complication = ({ $name })
