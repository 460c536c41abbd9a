## redhook odds

odds-cli-help-dice = Число кубиков, от 0 до { $most }.
odds-cli-help-difficulty = Сколько мер успеха нужно.
odds-cli-help-effort = Всегда перебрасывать особым усилием.
odds-cli-help-secret = Добавить три кубика тайны.
odds-cli-help-fiasco = Домашнее правило фиаско: итог 0 и меньше или ни одной пятёрки и шестёрки.
odds-cli-help-json = Вывести JSON с вероятностями от 0 до 1.
odds-cli-bad-dice = Число кубиков должно быть целым, от { $lowest } до { $highest }.
odds-cli-bad-difficulty = Сложность должна быть целым числом от { $lowest } до { $highest }.
odds-cli-roll = { $dice } { $dice ->
        [one] кубик
        [few] кубика
       *[many] кубиков
    } против сложности { $difficulty }
odds-cli-roll-with-effort = { odds-cli-roll }, с особым усилием
odds-cli-success = Успех: { $chance }
odds-cli-fiasco = Фиаско: { $chance }
odds-cli-exposure = Раскрытие тайны: { $chance }
odds-cli-nets = Вероятность каждого итога:
odds-cli-percent = { NUMBER($value, minimumFractionDigits: 1, maximumFractionDigits: 1) }%
