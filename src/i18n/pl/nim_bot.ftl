### Every word that a player reads in Polish, apart from the descriptions of commands.
### Address: ty. Players' deeds are in the present tense or impersonal, since the past tense has gender.
### Nim: Nim; stone: kamień; pile: stos; take: weź, brać; move: ruch; game: gra; match: mecz; round: runda;
### misère: misère; cold/hot: zimna/gorąca; worth: wartość; left over: bez pary; remainder: reszta; nim-sum: nim-suma;
### set: zestaw (of amounts: zbiór); streak: seria; rating: ranking; bye: wolny los; forfeit: walkower;
### puzzle: łamigłówka; hint: podpowiedź; review: analiza.
### Pin: kręgiel; row: rząd (of a grid: wiersz); column: kolumna; cell: pole; grid: siatka; step: stopień; coin: moneta;
### knock down: zbij; split: podziel; slide: zsuń; eat: zjedz; poison: trucizna; arm: ramię; gap: różnica; sum: suma; part: część.
### Tier: ranga; rush: sprint; miss: błąd; check in: potwierdzić obecność (the button: Jestem); a tournament's card: ogłoszenie;
### its title: nazwa (won: tytuł); weekly series: cykl; bracket: drabinka; seed: rozstawienie.
### Range: zakres; start: pozycja startowa (losing: przegrywająca); size: wielkość; tick: zaznacz; gradebook: dziennik;
### a set's card: karta; fresh first try: nowa pierwsza próba.

## Small parts

list-or = { $head } lub { $last }
list-and = { $head } i { $last }
list-separator = {", "}
sentence-separator = {" "}
level-easy = łatwy
level-medium = średni
level-hard = trudny
forgotten-player = Były gracz
pile-line = Stos { $pile }: { $stones }
move-take = weź { $count }
move-take-from = weź { $count } ze stosu { $pile }
move-say = powiedz { $numbers }
moved-took = { $player } bierze { $count }.
moved-took-from = { $player } bierze { $count } ze stosu { $pile }.
moved-said = { $player } mówi { $numbers }.
would-have-won = To dałoby wygraną: { $moves }
number-span = od { $first } do { $last }
page-number = Strona { $page } z { $pages }
button-previous = Poprzednia
button-next = Następna
button-back = Wróć
moved-below = -# Ta wiadomość jest teraz niżej. `/nim board` wyświetli twoją grę ponownie.
answered-below = Odpowiedź jest niżej.

## Rules

rule-any = Weź dowolnie wiele.
rule-any-piles = Weź dowolnie wiele z jednego stosu.
rule-amounts = Weź { $amounts }.
rule-amounts-piles = Weź { $amounts } z jednego stosu.
rule-count = { $max ->
        [1] Powiedz kolejną liczbę.
        [2] Powiedz { $amounts } kolejne liczby.
       *[other] Powiedz { $amounts } kolejnych liczb.
    }
rule-fibonacci = Weź najwyżej tyle, ile wynosi limit. Następny limit to dwa razy tyle, ile weźmiesz.
rule-fibonacci-start = Pierwszy limit to { $limit }.
ending-stone-wins = Ostatni kamień wygrywa.
ending-stone-loses = Ostatni kamień przegrywa.
ending-move-wins = Ostatni ruch wygrywa.
ending-move-loses = Ostatni ruch przegrywa.
ending-count-wins = Kto powie { $target }, wygrywa.
ending-count-loses = Kto powie { $target }, przegrywa.
draw-limit = Jeden stos z losowym limitem.
draw-piles = Kilka losowych stosów.
draw-random = Losowa gra.
suggest-piles = { $piles ->
        [1] Jeden stos.
        [few] { $piles } stosy.
       *[other] { $piles } stosów.
    }
suggest-range = Które z tych pozycji startowych przegrywają
suggest-set = { $count ->
        [1] 1 pozycja
        [few] { $count } pozycje
       *[other] { $count } pozycji
    }
suggest-leaves = zostawia { $stones }
suggest-says = powiedz { $numbers }

## The board

board-players = { $a } vs { $b }
board-score = { $a } **{ $wins_a }–{ $wins_b }** { $b }
board-bot = { $bot } ({ $level })
board-misere = ⚠️ **Misère! { $ending }**
board-setup = Setup: { $setup }
board-count = Licznik: **{ $count }** z { $target }
board-limit = Limit w tym ruchu: **{ $limit }**
board-scale = -# Każdy znak to najwyżej { $unit }.
board-to-move = **Ruch ma { $player }**
board-to-move-within = **Ruch ma { $player }** · zostało { $left }
board-to-move-by = **Ruch ma { $player }** · zostało { $left }, czas mija { $when }
board-to-move-now = **Ruch ma { $player }** · ⚠️ zostało tylko { $left }
board-deadline = -# ⏳ Bez ruchu gra zostanie odwołana { $when }.
board-deadline-loses = -# ⏳ Bez ruchu gra skończy się przegraną { $when }.
board-held = -# ⏸️ Twój zegar stoi z powodu meczu. Ruszy, gdy wykonasz tu następny ruch albo użyjesz `/nim board`.
board-clocks = ⏱ { $a } { $left_a } · { $b } { $left_b }
board-helped = { $count ->
        [1] 💡 { $players } korzysta z pomocy.
       *[other] 💡 { $players } korzystają z pomocy.
    }
board-go-second = W tej pozycji przegrywa ten, kto zaczyna, więc lepiej oddać pierwszy ruch.
board-type-it = -# Aby podać dowolną liczbę, wpisz `/nim take`
board-pick-pile = -# Wybierz stos, a potem liczbę kamieni.
board-cold-positions = 🟢 Zostawiaj zimne pozycje, w których przegrywa ten, kto ma ruch: { $positions }
board-is-cold = 🟢 Ta pozycja jest zimna: kto ma ruch, przegrywa z bezbłędnym przeciwnikiem. Graj na zwłokę i licz na błąd.
board-friend = -# Aby zagrać z kimś znajomym, użyj `/nim challenge @friend` na waszym czacie.
board-snapshot = -# Tak plansza wygląda teraz. Ta kopia nie będzie się zmieniać.
board-rematch-offered = { $player } proponuje rewanż.
won = 🏆 Wygrywa { $winner }
won-game = { $winner } wygrywa grę { $leg }
won-resignation = { $loser } poddaje się.
won-time = { $loser } przekracza czas.
won-idle = { $loser } nie wykonuje ruchu w terminie.
won-mistake = ❌ Ten ruch oddaje wygraną.
won-right-moves = Pięć dobrych ruchów z rzędu wystarczy, więc nie musisz grać do końca.
won-forfeit = { $loser } nie zgłasza gotowości na czas.
won-left = { $loser } odchodzi albo nie wraca na czas.
last-took = { $player } bierze ostatni kamień.
last-moved = { $player } wykonuje ostatni ruch.
last-said = { $player } mówi { $target }.
last-had-to-take = { $player } musi wziąć ostatni kamień.
last-had-to-move = { $player } musi wykonać ostatni ruch.
last-had-to-say = { $player } musi powiedzieć { $target }.
aborted = Gra przerwana
aborted-unplayed = Skończyła się, zanim na dobre się zaczęła, więc nikt nie przegrywa.
aborted-replaced = Ustąpiła miejsca innej grze, więc nikt nie przegrywa.
aborted-moderator = Przerwał ją moderator, więc nikt nie przegrywa.
aborted-organiser = Przerwał ją organizator turnieju.
aborted-not-ready = Nie wszyscy byli gotowi na czas.
aborted-unshown = Długo nie udawało mi się pokazać planszy, więc nikt nie przegrywa.
aborted-fresh-try = Nauczyciel daje ci nową pierwszą próbę w tej pozycji.
aborted-set-deleted = Zestaw został usunięty, więc nikt nie przegrywa.
abandoned = Gra porzucona
abandoned-why = Zbyt długo nikt nie wykonał ruchu.
loss-slip = { $player } traci wygraną w ruchu { $number }, wykonanym z pozycji **{ $position }**.
loss-still-winning = { $player } kończy grę, wciąż mając wygraną pozycję.
loss-win-came-back = Druga strona też się pomyliła, więc na koniec gry wygrana znów była w zasięgu.
loss-never = { $player } ani razu nie ma wygranej pozycji: ten początek sprzyja drugiej stronie.
button-take = Weź { $count }
button-take-from = Weź { $count } ze stosu { $pile }
button-say = Powiedz { $numbers }
button-pile = Stos { $pile }
button-pass = Niech zacznie bot
button-hint = Podpowiedź
button-hint-marks = Podpowiedź (rywal się dowie)
button-hint-spoils = Podpowiedź (bez zaliczenia)
button-hint-recorded = Podpowiedź (odnotuję to)
button-resign = Poddaj się
button-ready = Gotowe
button-rematch = Rewanż
button-next-level = Następny poziom: { $level }
button-next-game = Dalej: trudniejsza gra
button-lesson = Naucz się tej gry
button-friend = Wyzwij kogoś
button-review = Analiza
button-review-first = Analiza gry 1
button-try-again = Spróbuj ponownie
menu-move = Wybierz ruch
menu-pile = Weź ze stosu { $pile }…

resign-loss = **Poddać tę grę?** To liczy się jako przegrana.
resign-free = **Opuścić tę grę?** Nie było w niej jeszcze twojego ruchu, więc nic nie tracisz.
resign-done = Nie bierzesz już udziału w tej grze.
resign-dropped = Nic się nie zmieniło.
button-resign-yes = Tak, poddaję się
button-keep-playing = Graj dalej

seated =
    Masz tu już grę (`{ $setup }`), a na jednym kanale możesz mieć tylko jedną.
    { $cost ->
        [loss] Poddanie jej liczy się jako przegrana.
       *[free] Nie było w niej jeszcze twojego ruchu, więc poddając ją, nic nie tracisz.
    }
button-resume = Wróć do niej
button-replace = Poddaj i zacznij nową

## Slow games

reminder = ⏰ { $player }, twoja kolej. [Przejdź do planszy](<{ $url }>)
reminder-tournament = ⏰ { $player }, przeciwnik na ciebie czeka. Naciśnij **Graj**.
reminder-deadline = -# Czas mija { $when }.
reminder-spent = -# Ta kolejka już minęła.
games-title = ### Twoje gry
games-none = Nie masz trwających gier, wyzwań ani turniejów. Zacznij od `/nim start 21`
games-yours = 👉 [Twoja kolej](<{ $url }>), gra z tobą { $opponent }
games-theirs = ⏳ [Czekasz](<{ $url }>), ruch ma { $opponent }
games-course = 👉 [{ $title }](<{ $url }>)
games-challenged = 👉 { $challenger } rzuca ci [wyzwanie](<{ $url }>)
games-challenging = ⏳ [Twoje wyzwanie](<{ $url }>), odpowiada { $opponent }
games-event = 🏟️ { $title }: [jeszcze przed startem](<{ $url }>)
games-event-at = 🏟️ { $title }: [początek](<{ $url }>) { $time }
games-event-live = 🏟️ { $title }: [trwa](<{ $url }>)
games-check-in = 👉 { $title }: [potwierdź obecność](<{ $url }>)
games-open = ⏳ [Twoje otwarte wyzwanie](<{ $url }>)

## Challenges

challenge-person = { $opponent }, { $challenger } wyzywa cię do gry w Nim.
challenge-anyone = { $challenger } wyzywa chętnych do gry w Nim.
challenge-rated-person = { $opponent }, { $challenger } wyzywa cię na mecz.
challenge-rated-anyone = { $challenger } wyzywa chętnych na mecz.
challenge-acceptor-begins = Zaczyna ten, kto przyjmie wyzwanie.
challenge-begins = Zaczyna { $player }.
challenge-clock = Zegar: { $clock } na gracza.
challenge-casual = Gra towarzyska, poza rankingiem.
challenge-match-terms = Dwie gry, losowane po przyjęciu wyzwania według niższej z waszych rang. Każdy zaczyna raz, a 1–1 to remis. Zegar: { $clock } na gracza w każdej grze.
challenge-expires = Wygasa { $when }.
challenge-accepted = -# { $challenger }: wyzwanie przyjęte. Gracze mogą wyświetlić grę poleceniem `/nim board`
challenge-declined = { $challenger }: wyzwanie odrzucone.
challenge-withdrawn = { $challenger }: wyzwanie wycofane.
challenge-expired = { $challenger }: wyzwanie wygasło.
button-accept = Przyjmij
button-decline = Odrzuć
button-withdraw = Wycofaj

## Matches

match-rated = **Mecz rankingowy**, gra { $leg } z 2
match-unrated = **Mecz nierankingowy**, gra { $leg } z 2
stakes-rated = Mecz liczy się do rankingu.
stakes-unrated = Mecz nie liczy się do rankingu.
stakes-over-limit = Mecz nie liczy się do rankingu: w ciągu ostatniej doby macie już za sobą { $limit ->
        [1] wspólny mecz rankingowy
        [few] { $limit } wspólne mecze rankingowe
       *[other] { $limit } wspólnych meczów rankingowych
    }, a tyle wynosi limit.
stakes-over-limit-erased = Mecz nie liczy się do rankingu: dzienny limit meczów z jedną osobą to { $limit }, a przy każdym nowym przeciwniku wliczają się do niego mecze z graczami, których dane potem usunięto.
match-first-won = { $player } wygrywa grę 1.
match-waiting = Kamienie się pojawią, a zegar ruszy, gdy obie strony nacisną **Gotowe** w odstępie najwyżej 30 sekund. Zegar: { $clock } na gracza.
match-is-ready = ✅ { $player } zgłasza gotowość
match-not-ready = ⏳ { $player } jeszcze się szykuje
match-ready-by-first = Jeśli obie strony nie będą gotowe w ciągu { $left }, mecz zostanie odwołany.
match-ready-by-second = Kto nie zgłosi gotowości w ciągu { $left }, oddaje tę grę walkowerem.
match-ready-by-tournament = Kto nie zgłosi gotowości w ciągu { $left }, oddaje mecz walkowerem.
match-paused = Gra jest wstrzymana i potoczy się dalej od tego samego miejsca.
match-forfeited = Rozstrzygnął walkower.
game-ready-by = Jeśli obie strony nie będą gotowe w ciągu { $left }, gra zostanie odwołana.
match-goes-on = Teraz gra 2: naciśnij „Gotowe” na jej planszy. Pokaże ją też `/nim board`.
match-won = 🏆 { $player } wygrywa mecz
match-score = Wynik to { $games }–0.
match-drawn = 🤝 Mecz kończy się remisem
match-even = Wynik to 1–1.
match-cancelled = Mecz jest odwołany i nie liczy się do rankingu.
match-change = { $player } { $before } → **{ $after }** ({ $change })
match-walkover = -# { $loser } nie wykonuje żadnego ruchu, więc { $winner } nic nie zyskuje.
provisional-note = -# Ranking ze znakiem ? jest tymczasowy: potrzeba więcej niedawnych meczów.

## Tiers, which say how hard a match's games are

tier-line = Ranga { $tier } z { $top }: { $games }
tier-nim = Nim
tier-worths = kilka stosów z ograniczeniami
tier-family = krewni gry Nim
tier-grids = siatki z dziurami
tier-risen = ⬆️ { $player } awansuje do rangi { $tier }.
tier-fallen = ⬇️ { $player } spada do rangi { $tier }.
game-and-rule = **{ $game }**. { $rule }
tier-example = Na przykład w pozycji `{ $before }`: { $action }
tier-example-note = To tylko przykład, a nie wasza pozycja startowa.

## Tournaments

tournament-name = Turniej gry Nim
tournament-swiss = **System szwajcarski**: każdy gra w każdej rundzie.
tournament-swiss-rounds = { $rounds ->
        [1] **System szwajcarski**: każdy gra 1 rundę.
        [few] **System szwajcarski**: każdy gra { $rounds } rundy.
       *[other] **System szwajcarski**: każdy gra { $rounds } rund.
    }
tournament-swiss-short = **System szwajcarski**: każdy gra { $rounds ->
        [few] { $rounds } rundy
       *[other] { $rounds } rund
    } albo { $asked }, jeśli będzie co najmniej { $needed } graczy.
tournament-knockout = **System pucharowy**: kto przegra mecz, odpada. Przy remisie wygrywa ten, kto zużył mniej czasu.
tournament-drawn-games = Mecz to dwie gry losowane według rang graczy. Liczy się do rankingu.
tournament-named-game = Mecz to dwie gry w **{ $game }**. Każdy zaczyna raz, a mecz nie liczy się do rankingu.
tournament-clock = Zegar: { $clock } na gracza w każdej grze.
tournament-starts-at = Początek: { $time } ({ $when }), jeśli będzie co najmniej { $fewest } graczy.
time-in-zone = Czyli o { $time } w strefie { $zone }.
tournament-starts-by-hand = { $organiser } naciśnie **Start**, gdy będzie co najmniej { $fewest } graczy.
tournament-players = **Gracze: { $count }** (najwyżej { $most })
tournament-lapses = Jeśli turniej się nie zacznie, wygaśnie { $when }.
tournament-lapsed = Ten turniej się nie zaczął i wygasł.
tournament-cancelled = Ten turniej jest odwołany.
tournament-standings = **Tabela**, runda { $round } z { $rounds }
tournament-final-standings = **Tabela końcowa**
tournament-here = Na tym kanale jest już [turniej](<{ $url }>), a może być tylko jeden naraz. Użyj innego kanału albo poczekaj do końca.
tournament-joined = Jesteś w turnieju. Powiadomię cię o początku każdej rundy.
tournament-joined-ahead = Jesteś w turnieju. Dziesięć minut przed startem zawołam cię i wtedy musisz nacisnąć **Jestem**, by dostać przeciwnika.
tournament-checked-in = Obecność potwierdzona. Powiadomię cię o początku każdej rundy.
tournament-joined-late = Grasz od następnej rundy, bez punktów za poprzednie.
tournament-left = Nie bierzesz już udziału w turnieju.
tournament-started = Turniej się zaczął i dalej potoczy się sam. `/nim remove` usuwa z niego gracza.
tournament-removed = { $player } nie bierze już udziału w turnieju.
tournament-confirm-cancel = **Odwołać turniej?** Trwające gry zostaną przerwane i nikt go nie wygra.
confirm-cancel-sign-up = **Odwołać turniej?** Powiadomię wszystkich, którzy dołączyli.
confirm-cancel-weekly = To zakończy też cotygodniowy cykl. Aby pominąć tydzień, naciśnij **Edytuj** w ogłoszeniu i zmień datę.
confirm-start = **Zacząć teraz, przed czasem?** Liczba graczy: { $players }. Kto nie zjawi się w ciągu dwóch minut, przegrywa walkowerem.
confirm-start-unchecked = **Zacząć teraz, przed czasem?** Do par trafią tylko ci, którzy potwierdzili obecność. Jest ich { $players }.
confirm-leave = **Opuścić turniej?** Jeśli twój mecz trwa, oddasz go walkowerem. Możesz dołączyć ponownie przed ostatnią rundą.
confirm-leave-for-good = **Opuścić turniej?** Jeśli twój mecz trwa, oddasz go walkowerem. Nie da się już wrócić.
confirm-stop-repeating = **Zakończyć cotygodniowy cykl?** Ten turniej pozostaje aktualny i będzie ostatni.
weekly = 🔁 Co tydzień, o tej samej porze.
weekly-stopped = Cotygodniowy cykl jest zakończony, więc nowego ogłoszenia nie będzie.
weekly-lapsed = Turniej nie odbył się dwa tygodnie z rzędu, więc nowego ogłoszenia nie będzie.
check-in-ahead = -# Dziesięć minut przed startem poproszę o potwierdzenie obecności.
check-in-call = 🔔 **{ $title }** zaczyna się o { $time }. Naciśnij **Jestem**, by dostać przeciwnika.
check-in-swiss = -# Jeśli nie zdążysz, możesz dołączyć od późniejszej rundy.
check-in-knockout = -# Jeśli nie zdążysz, turniej pucharowy zacznie się bez ciebie.
check-in-count = ✅ Obecni: { $count }
too-few-notice =
    ⚠️ { $organiser }, **{ $title }** nie może się zacząć. Potrzeba { $fewest } obecnych graczy, a jest { $count }.
    Naciśnij **Start**, gdy przyjdzie więcej osób, albo **Edytuj**, by wybrać inny termin.
moved-notice = 🕒 **{ $title }** nie zacznie się jednak o porze podanej w wezwaniu.
cancelled-notice = 🚫 Odwołano: **{ $title }**.
round-title = ### Runda { $round } z { $rounds }
round-press-play = Naciśnij **Graj** w ciągu dwóch minut, by dostać planszę.
round-unposted = ⚠️ **Nie mogę tu wysyłać rund.** Jeśli grasz, naciśnij poniżej **Graj**, by dostać planszę.
round-no-permission = Nie mam uprawnienia „Wyświetlanie kanału” lub „Wysyłanie wiadomości”. Jeśli to wątek prywatny, wspomnij tu o mnie, by mnie dodać.
round-refused = Discord odrzuca wiadomość. Możliwe, że wątek jest zablokowany albo że zatrzymuje ją reguła tego serwera.
round-bye = { $player } ma wolny los
round-rest = { $player } pauzuje w tej rundzie
round-forfeit = -# F to walkower.
round-away = -# Ominęło cię potwierdzanie obecności lub runda? Nie dostaniesz przeciwnika, póki nie naciśniesz **Wracam**.
round-on-time = ⏱️ { $player } przechodzi dalej dzięki krótszemu czasowi.
round-on-seed = ⬆️ { $player } przechodzi dalej dzięki wyższemu rozstawieniu, bo czasy były równe.
final-on-time = ⏱️ { $player } wygrywa finał dzięki krótszemu czasowi.
final-on-seed = ⬆️ { $player } wygrywa finał dzięki wyższemu rozstawieniu, bo czasy były równe.
round-live = ### 📺 Na żywo: mecz { $number }
round-played = ### 📺 Mecz { $number }
watch-score = { $score } · gra { $leg } z 2
watch-waiting = ⏳ Czekamy na graczy.
watch-follows = -# Ta plansza śledzi mecz. Po 15 minutach naciśnij **Odśwież**.
round-match = Mecz { $number }
menu-watch = Oglądaj lub analizuj mecz
recall = ⏸️ Urwała mi się łączność z waszymi planszami, więc zegary stoją. Naciśnij **Graj** w ciągu dwóch minut, by grać dalej.
podium-champion = ### 🏆 { $player } wygrywa turniej
podium-nobody = ### Turniej zakończył się bez zwycięzcy
podium-champions = ### 🏆 { $count } graczy dzieli tytuł
podium-no-title = Tytuł wymaga pierwszego miejsca i choć jednego meczu wygranego przy planszy.
podium-place = { $players } **{ $points }** z { $rounds } (przeciwnicy: { $opponents })
podium-by-opponents = -# Remis w walce o medal rozstrzygnęły punkty przeciwników.
podium-by-direct-results = -# Remis rozstrzygnęły wyniki bezpośrednich meczów.
podium-shared = -# Gracze równi pod każdym względem dzielą miejsce.
podium-shared-round = -# Gracze, którzy odpadli w tej samej rundzie, dzielą miejsce.
podium-no-pairing = -# Skończył się wcześniej, bo nie dało się już dobrać par tak, by żadna się nie powtórzyła.
bracket-final = Finał
bracket-semi-final = Półfinał
bracket-quarter-final = Ćwierćfinał
bracket-round-of = Najlepsza { $players }
bracket-later = -# Drabinka pojawi się tutaj, gdy zacznie się wyłaniać najlepsza { $players }.
table-title = ### Tabela
table-swiss = `{ $rank }.` { $player } **{ $points }** ({ $opponents })
table-left = { $row } już nie gra
table-away = { $row } chwilowo nie gra
table-champion = `{ $rank }.` { $player } 🏆
table-still-in = `{ $rank }.` { $player } gra dalej
table-out = `{ $rank }.` { $player } – ostatni mecz w rundzie { $round }
table-unplayed = `{ $rank }.` { $player } bez ukończonego meczu
table-more = -# **Tabela** pokazuje pozostałe miejsca ({ $more }) oraz twoje.
table-legend = -# W nawiasach są punkty przeciwników, które rozstrzygają remisy.
table-file = Oto tabela do arkusza kalkulacyjnego. Plik może pojawić się dopiero po kilku sekundach.
button-join = Dołącz
button-leave = Opuść
button-begin = Start
button-cancel = Odwołaj
button-cancel-yes = Tak, odwołaj
button-play = Graj
button-standings = Tabela
button-csv = CSV
button-look-again = Odśwież
button-check-in = Jestem
button-im-back = Wracam
button-edit = Edytuj
button-stop-repeating = Zakończ cykl
button-stop-repeating-yes = Tak, zakończ cykl
button-start-yes = Tak, zacznij
button-leave-yes = Tak, opuść
button-no = Nie

## The form for a title and a time. A label has at most 45 characters.

form-title = Nazwa
form-start = Początek, na przykład: friday 20:00 Berlin
form-saved = Zapisano.
form-saved-weekly = 🔁 W kolejnych tygodniach początek też będzie o tej porze.
form-refused = Nic się nie zmieniło. Naciśnij **Edytuj** ponownie i podaj termin, na przykład `friday 20:00 Europe/Berlin`.
form-too-late = Nie udało mi się otworzyć formularza na czas. Naciśnij **Edytuj** ponownie.
terminal-form = Wpisz pola w jednym wierszu, oddzielając je znakiem |. Teraz zawierają:

## The daily post

daily-open = Wygrywa dokładnie jeden pierwszy ruch. Koniec { $when }.
daily-closed = Ta łamigłówka jest już zamknięta.
daily-tally = { $tried ->
        [0] Nikt tu nie próbował jej rozwiązać.
       *[other] **Rozwiązania: { $solved } z { $tried }**
    }
daily-previous = Poprzednia łamigłówka i jej rozwiązanie: { $puzzle }
daily-streaks = Najdłuższe serie: { $streaks }
daily-off = Codzienna łamigłówka jest wyłączona. Aby pojawiała się na kanale, wpisz na nim `/nim server daily 09:00 Europe/Berlin`.
daily-on = Łamigłówka pojawia się na kanale { $channel } codziennie o **{ $time }**. Następna: { $next }.
daily-stopped = Codzienna łamigłówka na kanale { $channel } jest wstrzymana, bo przez { $days } dni z rzędu nie udało się jej wysłać. Wznów ją poleceniem `/nim server daily { $time }`
daily-posted-now = Dzisiejszą właśnie wysyłam.
daily-channel-gone = Ostatniej nie udało się wysłać, bo tego kanału już nie ma.
daily-no-permission = Ostatniej nie udało się wysłać, bo nie mam tam uprawnienia „Wyświetlanie kanału” lub „Wysyłanie wiadomości”.
daily-refused = Discord odrzucił ostatnią wiadomość. Możliwe, że wątek jest zablokowany albo że zatrzymała ją reguła tego serwera.
excluded = { $player } znika z tabel wyników tego serwera, ale nadal może grać. To samo polecenie przywraca do tabel.
included = { $player } wraca do tabel wyników tego serwera.

## The server's language

language-set = Język moich publicznych wiadomości na tym serwerze to teraz **{ $language }**. Te już wysłane zostają w swoim języku.
language-is = Język moich publicznych wiadomości na tym serwerze to **{ $language }**. `/nim server language auto` cofa ten wybór.
language-auto = Ten serwer nie ma wybranego języka. Publiczne wiadomości piszę w języku, który Discord podaje dla serwera, w razie jego braku we wspólnym języku graczy, a w ostateczności po angielsku.
language-unknown = Nie znam tego języka. Znam te: { $languages }

## Class sets

set-name = { $count ->
        [1] Pozycja do rozwiązania
        [few] { $count } pozycje do rozwiązania
       *[other] { $count } pozycji do rozwiązania
    }
set-open = Każdą pozycję rozwiązujesz prywatnie i próbujesz, ile razy chcesz.
set-due-on = Termin: { $time } ({ $when }).
set-reminder = ⏰ { $name } – termin: { $time } ({ $when }).
set-deleted = Ten zestaw został usunięty wraz z wynikami.
set-hidden = -# Każdą zobaczysz, gdy zaczniesz próbę. Autor widzi je pod przyciskiem **Wyniki**.
set-closed = Ten zestaw jest już zamknięty.
set-tally = { $tried ->
        [0] Nikt nie próbował go rozwiązać.
       *[other] **Rozwiązania całości: { $solved } z { $tried }**.
    }
set-who-sees = -# Osoba zadająca ({ $setter }) i moderatorzy widzą twoją pierwszą próbę, użytą pomoc, liczbę prób oraz to, czy udało ci się rozwiązać zadanie.
set-position = Pozycja { $number }
set-goal = Możesz tu wygrać. Wykonaj pierwszy ruch albo pozwól zacząć mnie: ten wybór to część zadania. Do rozwiązania wystarczy pięć dobrych ruchów z rzędu.
set-own-title = ### Twoje wyniki
set-answers-title = ### Odpowiedzi
set-answer = Zacznij tak: { $moves }
set-answer-second = Kto zaczyna, ten przegrywa, więc niech zacznie bot.
quiz-question = **W których pozycjach startowych `{ $range }` przegrywa ten, kto zaczyna?**
    Dla każdej wielkości od { $first } do { $last } przyjmij, że obie strony grają bezbłędnie. Zaznacz w menu wszystkie przegrywające i naciśnij **Wyślij**.
quiz-ticked = Zaznaczone: { $sizes }
quiz-right = Zaznaczone są wszystkie przegrywające pozycje startowe i tylko one.
quiz-wrong =
    ### ❌ Nie całkiem
    { $count ->
        [1] Błąd przy 1 wielkości: jest zaznaczona, choć wygrywa, albo pominięta, choć przegrywa.
       *[other] Błędy przy { $count } wielkościach: każda jest zaznaczona, choć wygrywa, albo pominięta, choć przegrywa.
    }
quiz-given-up = ### Nie wysłano odpowiedzi
quiz-mistakes = ❌ Błędy: { $sizes }
quiz-hint = Idź od najmniejszych pozycji w górę. Pozycja wygrywa, jeśli choć jeden ruch zostawia przeciwnikowi przegrywającą. Przegrywa, jeśli każdy ruch zostawia mu wygrywającą. Gdy nie masz żadnego ruchu, przegrywasz, jeśli według zasad ostatni ruch wygrywa, a wygrywasz, jeśli ostatni ruch przegrywa.
confirm-no-ticks = Nic nie zaznaczono. Wysłać odpowiedź, że żadna pozycja startowa nie przegrywa?
button-no-ticks-yes = Tak, żadna
menu-losing-starts = Zaznacz przegrywające pozycje startowe
button-submit = Wyślij
button-show-answer = Pokaż odpowiedź
work-untried = Jeszcze bez próby.
work-begun = Otwarto, ale żadna próba się nie zakończyła.
work-solved = { $tries ->
        [1] Rozwiązano w pierwszej próbie.
       *[other] Rozwiązano w { $tries } próbach.
    }
work-unsolved = { $tries ->
        [1] Bez rozwiązania po 1 próbie.
       *[other] Bez rozwiązania po { $tries } próbach.
    }
work-helped = 💡 Użyto pomocy.
results-title = { $pupils ->
        [1] ### Wyniki 1 ucznia
       *[other] ### Wyniki { $pupils } uczniów
    }
results-counts = podjęło próbę: { $tried } · wygrało w pierwszej próbie bez pomocy: { $won } · rozwiązało: { $solved }
results-missed = Najczęstsze błędy: { $sizes }
results-missed-size = { $count ->
        [1] **{ $size }** (1 uczeń)
       *[other] **{ $size }** ({ $count } uczniów)
    }
results-erased = ⚠️ Uczniowie, którzy usunęli swoją pracę przez `/nim forget`: { $count }. Jeśli wrócili, ich pierwsza próba mogła nie być pierwszą.
results-why-note = -# Każdy zły wybór daje botowi pozycję, w której bot wygrywa. Wyjaśnienie tej pozycji znajdziesz w menu.
results-legend = -# ⭐ wygrana w pierwszej próbie bez pomocy · ✅ rozwiązano · ❌ nie rozwiązano · ▫️ bez próby · 💡 pozycje, w których użyto pomocy
results-pupil = Uczeń { $number }
results-of = ### Wyniki: { $player }
results-file = Oto wyniki do arkusza kalkulacyjnego. Sprawdzam nazwę każdej osoby, więc plik może pojawić się dopiero po chwili.
files-attached = Oto pliki. W arkuszu kalkulacyjnym otwórz `.xlsx`. Plik `.csv` ma te same wiersze, dla innych programów.
files-names-missing = ⚠️ Nazwy, których Discord mi nie podał: { $count }. W ich wierszach jest `{ $mark }`. Poproś o pliki później, by spróbować ponownie.
files-failed = Przepraszam, nie udało się przesłać plików. Naciśnij przycisk jeszcze raz.
opening-bot-began = niech zacznie bot
menu-first-tries = Przeanalizuj pierwszą próbę
menu-positions = Zobacz szczegóły pozycji
menu-why-loses = Zobacz, czemu pierwszy ruch przegrywa
menu-why-missed = Wyjaśnij wielkość, przy której był błąd
menu-pupils = Zobacz próby jednego ucznia
button-try-it = Spróbuj
button-results = Wyniki
button-next-position = Następna pozycja
button-skip = Na razie pomiń
button-pupils = Uczniowie
button-close-set = Zamknij teraz
button-close-and-answer = Zamknij i podaj odpowiedzi
button-post-answers = Podaj odpowiedzi

## A course: the list of sets, changing a set, and the gradebook

sets-title = ### Twoje zestawy
sets-none = Nie masz żadnych zestawów i nie ma ich na tym kanale. Nauczyciel tworzy je poleceniem `/nim assign`.
sets-open = `{ $number }.` { $name } · termin { $when } · [karta]({ $url })
sets-closed = `{ $number }.` { $name } · zamknięty { $when } · [karta]({ $url })
sets-left = { $left ->
        [0] Wszystko rozwiązane.
       *[other] **Do rozwiązania: { $left }.**
    }
sets-unsolved = Nierozwiązane: { $left }.
form-due = Termin, na przykład: friday 18:00 Berlin
form-due-closed = Termin (nowa data otworzy zestaw ponownie)
confirm-close-set = Zamknąć teraz zestaw { $name }? Nikt nie zacznie kolejnej próby, chyba że otworzysz go ponownie.
confirm-answers = Podać całemu kanałowi odpowiedzi do zestawu { $name }? To go zamknie, a trwające próby nie będą się już liczyć. **Tego nie da się cofnąć.**
confirm-delete-set = Usunąć zestaw { $name } ze wszystkimi wynikami? Uczniowie, którzy podjęli próbę: { $pupils }. Zestaw zniknie też z dziennika. **Tego nie da się cofnąć.**
confirm-fresh-try = Dać uczniowi { $player } nową pierwszą próbę? Próby i użyta pomoc zostaną wymazane w tych pozycjach: { $positions }. Pozycje z ⭐ zostają bez zmian. **Tego nie da się cofnąć.**
fresh-tries = { $count ->
        [0] { $player } nie ma tam pierwszej próby, którą można by zastąpić.
        [1] { $player } ma nową pierwszą próbę w 1 pozycji.
       *[other] { $player } ma nową pierwszą próbę w { $count } pozycjach.
    }
fresh-tries-closed = Zestaw jest zamknięty. Aby umożliwić próbę, otwórz go ponownie w jego Wynikach.
set-reopened-answered = ⚠️ Odpowiedzi zostały już podane, więc uczniowie, którzy spróbują teraz, mogli je widzieć.
gradebook-file = Oto dziennik zestawów tego nauczyciela z tamtego kanału. Liczba zestawów: { $sets }. Sprawdzam nazwę każdej osoby, więc plik może pojawić się dopiero po chwili.
gradebook-attached = Oto dziennik. Pierwszy arkusz pokazuje, ile pozycji każdy uczeń rozwiązał w każdym zestawie. Pusta komórka oznacza brak próby. Szczegóły są w pozostałych arkuszach.
menu-fresh-try = Albo tylko w jednej pozycji
button-gradebook = Dziennik
button-reopen = Otwórz na tydzień
button-delete-set = Usuń
button-fresh-try = Nowa pierwsza próba
button-close-yes = Tak, zamknij
button-answers-yes = Tak, podaj
button-delete-yes = Tak, usuń
button-fresh-try-yes = Tak, nowa próba

## Advice. A player may follow each of these to the letter.

advice-take-all = Wolno wziąć cały stos, więc **weź wszystko**.
advice-leave-one = **Weź wszystkie kamienie oprócz jednego**, a przeciwnik będzie musiał wziąć ostatni.
advice-remainder = **Podziel liczbę kamieni przez { $step } i weź tyle, ile wynosi reszta z dzielenia.**
advice-remainder-misere = **Oblicz w pamięci, ile to jest liczba kamieni minus 1, podziel wynik przez { $step } i weź tyle, ile wynosi reszta z dzielenia.**
advice-count = **Licz wstecz od { $last } co { $step } i każdy ruch kończ na jednej z tych liczb.**
advice-table = Idź w górę od 0. Stos jest zimny, jeśli żaden ruch z niego nie zostawia zimnego stosu. **Zawsze zostawiaj zimny stos.**
advice-table-misere = Idź w górę od 0. Stos, z którego nie ma ruchu, nie jest zimny. Każdy inny jest zimny, jeśli żaden ruch z niego nie zostawia zimnego stosu. **Zawsze zostawiaj zimny stos.**
advice-fibonacci = Rozłóż stos na liczby Fibonacciego (1, 2, 3, 5, 8, 13 itd.), zawsze wybierając największą, która się mieści. **Weź najmniejszą część**, jeśli pozwala na to limit.
advice-fibonacci-misere = Oblicz w pamięci, ile to jest liczba kamieni minus 1. Wynik rozłóż na liczby Fibonacciego (1, 2, 3, 5, 8, 13 itd.), zawsze wybierając największą, która się mieści. **Weź najmniejszą część**, jeśli pozwala na to limit.
advice-worth-limit = Wartość stosu to reszta z dzielenia liczby jego kamieni przez { $step }.
advice-worth-set = Wartość stosu to najmniejsza liczba, licząc od 0, która nie jest wartością żadnego stosu, jaki można z niego otrzymać jednym ruchem.
advice-pairs = Rozłóż każdy stos na grupy po 1, 2, 4, 8 itd., zawsze wybierając największą, która się mieści. Równe grupy skreślaj parami. **Zagraj tak, by żadna grupa nie została bez pary.**
advice-pairs-worth = Rozłóż każdą wartość na grupy po 1, 2, 4, 8 itd., zawsze wybierając największą, która się mieści. Równe grupy skreślaj parami. **Zagraj tak, by żadna grupa nie została bez pary.**
advice-twist-later = Ostatni kamień przegrywa, więc łącz w pary tylko dopóty, dopóki co najmniej dwa stosy mają więcej niż po 1 kamieniu. Potem **zostaw nieparzystą liczbę pojedynczych kamieni i nie zostawiaj żadnego większego stosu**.
advice-twist-later-worth = Ostatni ruch przegrywa, więc łącz w pary tylko dopóty, dopóki co najmniej dwa stosy mają wartość większą niż 1. Potem **zostaw nieparzystą liczbę stosów o wartości 1 i nie zostawiaj żadnego o większej**.
advice-twist = Ostatni kamień przegrywa, więc **zostaw nieparzystą liczbę pojedynczych kamieni i nie zostawiaj żadnego większego stosu**.
advice-twist-worth = Ostatni ruch przegrywa, więc **zostaw nieparzystą liczbę stosów o wartości 1 i nie zostawiaj żadnego o większej**.
last-move-wins = Następny ruch jest ostatni i wygrywa.
last-move-loses = Następny ruch jest ostatni i przegrywa.
last-number-wins = Została już tylko liczba { $target }. Kto ją powie, wygrywa.
last-number-loses = Została już tylko liczba { $target }. Kto ją powie, przegrywa.

## Explanations

verdict-winning = **Kto ma ruch, ten wygrywa.**
verdict-losing = **Kto ma ruch, ten przegrywa.**
winning-moves = { $count ->
        [1] Wygrywający ruch: { $moves }
       *[other] Wygrywające ruchy: { $moves }
    }
winning-say = Czyli powiedz { $numbers }.
hold-out = Z bezbłędnym przeciwnikiem żaden ruch nie wygrywa. Graj na zwłokę i licz na błąd: { $action }
help-noted = -# To pozycja z twojej trwającej gry, więc na planszy widać teraz, że korzystasz z pomocy.
shared-by = -# Udostępnia { $player }
reason-their-rule = Przeciwnik może wygrać dzięki tej regule:
reason-over-lost = Nie ma już ruchu, a kto nie może go wykonać, przegrywa.
reason-over-won = Nie ma już ruchu. Przeciwnik wykonał ostatni, a ostatni ruch przegrywa.
reason-steps-winning = Rób tak w każdym ruchu, a będziesz zostawiać **{ $numbers }**.
reason-steps-winning-last = Wtedy przeciwnikowi zostaje ostatni kamień.
reason-steps-losing = Przy { $stones } nie ma reszty z dzielenia do wzięcia. Cokolwiek weźmiesz, przeciwnik może stosować regułę i zostawiać ci **{ $numbers }**.
reason-steps-losing-last = Przy { $stones } nie ma reszty z dzielenia do wzięcia. Cokolwiek weźmiesz, przeciwnik może wziąć wszystko, co zostanie.
reason-count-reach = W tym ruchu możesz dojść do liczby **{ $target }**, a kto ją powie, wygrywa.
reason-count-stop = Zatrzymaj się na **{ $aim }**, a przeciwnik będzie musiał powiedzieć { $target }.
reason-count-winning =
    Kończ ruchy na **{ $numbers }**.
    Te liczby leżą co { $step }, więc przeciwnik nie dosięgnie następnej, a po jego ruchu na pewno dosięgniesz jej ty.
reason-count-losing = Wygrywa ten, kto kończy ruchy na **{ $numbers }**. Te liczby leżą co { $step }. Następna jest tuż poza twoim zasięgiem, a po twoim ruchu będzie w zasięgu przeciwnika.
reason-count-losing-last = Wygrywa ten, kto skończy ruch na **{ $aim }**. Ta liczba jest tuż poza twoim zasięgiem, a po twoim ruchu będzie w zasięgu przeciwnika.
reason-table-winning = Zawsze zostawiaj stos, przy którym przegrywa ten, kto ma ruch: **{ $numbers }**.
reason-table-losing = { $stones } to stos, przy którym przegrywa ten, kto ma ruch, a żaden ruch nie prowadzi od jednego takiego stosu do drugiego: **{ $numbers }**.
pattern-proved = { $from ->
        [0] Wzór powtarza się co { $length }.
       *[other] Od { $from } w górę wzór powtarza się co { $length }.
    }
range-losing = Przegrywające pozycje startowe: { $sizes }
range-none = brak
range-meaning = Kto zaczyna z pozycji przegrywającej, przegra z bezbłędnym przeciwnikiem. Z każdej innej wygra, jeśli gra bezbłędnie.
range-worths = Każda pozycja startowa działa jak jeden stos w grze Nim, a wielkość tego stosu to jej wartość. Pozycje o wartości 0 przegrywają.
range-rules-of = Dla { $size }: { $rules }
button-explain-size = Wyjaśnij { $size }
fibonacci-sum = Tutaj { $total } to **{ $parts }**, więc najmniejsza część to { $smallest }.
fibonacci-single = Tutaj **{ $total }** samo jest liczbą Fibonacciego, więc to jedyna część.
fibonacci-winning = Mieści się ona w limicie ({ $limit }), więc weź { $smallest }.
fibonacci-losing = Przekracza ona limit ({ $limit }), więc nie możesz jej wziąć.
value-line = { $stones } ma wartość **{ $value }**
table-left-over = bez pary
table-none = nic
table-stones = kamienie
table-worth = wartość
table-group = po { $size }
table-odd = jedna bez pary
table-even = same pary
work-pile = **Bez pary: { $left }**, a największa grupa w tej liczbie to { $group }.
    1. Wybierz stos, który ma taką grupę: to stos { $pile }, o wielkości { $stones }.
    2. { $wanted ->
        [0] Pozostałe stosy same łączą się w pary, więc w tym musi zostać **0**.
       *[other] W pozostałych stosach bez pary zostaje { $wanted }, więc w tym musi zostać **{ $wanted }**.
    }
work-worth = **Bez pary: { $left }**, a największa grupa w tej liczbie to { $group }.
    1. Wybierz coś, czego wartość ma taką grupę: to { $piece }, o wartości { $worth }.
    2. { $wanted ->
        [0] Pozostałe wartości same łączą się w pary, więc tę trzeba zmienić na **0**.
       *[other] Z pozostałych wartości bez pary zostaje { $wanted }, więc tę trzeba zmienić na **{ $wanted }**.
    }
piece-pile = stos { $pile }
piece-part = część { $part }
piece-step = stopień { $step }
piece-row = rząd długości { $size }
piece-pile-of = stos wielkości { $size }
work-size = Taką wartość ma stos o wielkości { $stones }.
work-take = 3. { $stones } − { $left } = { $count }, więc weź **{ $count }** ze stosu { $pile }, by zostawić **{ $piles }**.
work-move = 3. Prowadzi do tego ruch: { $action }
work-leaves = Zostaną wartości **{ $worths }**, a w nich wszystkie grupy łączą się w pary.
pairs-losing = **Nic nie zostaje bez pary.** Każdy ruch zostawi coś bez pary, a wtedy przeciwnik ma wygrywający ruch.
twist-move = Weź { $count } ze stosu { $pile }, by zostawić **{ $piles }**.
twist-lost = Właśnie taką pozycję ci zostawiono, bo { $ones } to liczba nieparzysta, a każdy ruch to psuje.
line-legend = -# 🟢 [n] to zimna pozycja: kto ma w niej ruch, przegrywa. 👉 to stan obecny.
line-legend-count = -# 🟢 [n] to liczba, w którą warto celować: powiedz ją, a przeciwnik przegra. 👉 to stan obecny.
line-legend-fibonacci = -# 🟢 [n] to zimna pozycja: zostaw ją, a przeciwnik przegra. 👉 to stan obecny.
button-why = Dlaczego to działa
button-show-me = Pokaż mi
button-play-this = Zagraj w to
button-share = Udostępnij
button-next-move = Następny ruch

why-title = **Dlaczego to działa**
why-terms = Zacznij od końca i cofaj się. Pozycję nazwijmy **zimną**, jeśli ten, kto ma ruch, przegrywa, a **gorącą**, jeśli może wygrać. Pozycja jest gorąca, gdy choć jeden ruch prowadzi z niej do zimnej. Gdy takiego ruchu nie ma, sama jest zimna.
why-end-normal = Gdy nie masz już ruchu, przegrywasz, więc pozycja końcowa jest zimna.
why-end-misere = Tutaj ostatni ruch przegrywa, więc brak ruchu oznacza wygraną: pozycja końcowa jest gorąca.
why-steps = Najmniejszy zimny stos to zatem **{ $cold }**. Dojdziesz do niego, gdy kamieni jest { $hot }. Z **{ $next }** już nie, więc ten stos znów jest zimny, i tak dalej, co { $step }.
why-count = Chcesz zatem skończyć ruch na **{ $last }**. Jeśli zatrzymasz się o { $step } wcześniej, przeciwnik nie dosięgnie tej liczby, a po jego ruchu na pewno dosięgniesz jej ty. Tak samo jest z każdym wcześniejszym krokiem.
why-count-near = Chcesz zatem skończyć ruch na **{ $last }**, a ta liczba jest już w zasięgu.
why-whole-pile = Najmniejszy zimny stos to **{ $cold }**, a z tego stosu dojdziesz tam jednym ruchem. Ten stos jest więc gorący.
why-table = Buduj tabelę od najmniejszych stosów:
table-cold-end = zimny: brak ruchu
table-hot-end = gorący: brak ruchu
table-cold = zimny: tylko do gorących
table-hot = gorący: weź { $count }, zostaw { $left }
why-fibonacci = To bezpieczne, bo każda część jest ponad dwa razy większa od mniejszej sąsiedniej. Przeciwnik nie może wziąć całej następnej części, a cokolwiek z niej weźmie, najmniejsza część tego, co zostanie, będzie w twoim zasięgu.
why-pairs =
    Gdy wszystko ma parę, ruch zmienia tylko jeden stos, więc musi rozbić jakąś parę.

    Gdy coś zostaje bez pary, znajdź największą grupę bez pary i stos, który ją zawiera. Ta grupa jest większa niż wszystkie mniejsze razem, więc zawsze możesz zmniejszyć ten stos tak, by wszystko miało parę.
why-pairs-to-the-end = Jeden z graczy może więc w każdym ruchu odtwarzać pary. Na końcu nic nie zostaje bez pary, więc ostatni ruch należy do niego.
why-twist-comes = Gdy wszystko ma parę, nigdy nie ma dokładnie jednego stosu większego niż 1, więc ten wybór przypada graczowi, który łączy w pary.
why-twist = Gdy żaden stos nie jest większy niż 1, jedynki znikają po jednej. Kto ma przed sobą nieparzystą ich liczbę, temu przypadnie ostatni ruch.
why-worths = Ruch może zmienić wartość stosu na dowolną mniejszą i nigdy nie zostawia jej bez zmiany. Dlatego poniżej „stos” oznacza jego wartość.
why-names = -# Charles Bouton nadał grze Nim nazwę i rozwiązał ją w 1901 roku. Wartość stosu to jego **liczba Grundy'ego**, a to, co zostaje bez pary, to **nim-suma**. Rozkład liczby na jedynki, dwójki, czwórki itd. to jej zapis w **systemie dwójkowym**, a skreślanie par to **XOR**.
why-names-one-pile = -# Charles Bouton nadał grze Nim nazwę i rozwiązał ją w 1901 roku. Przy kilku stosach odpowiedź dają **system dwójkowy** i **XOR**: zobacz `/nim explain 3 4 5`.

demo-title = **Bezbłędna gra**, ruch { $number }
demo-first = Pierwszy gracz
demo-second = Drugi gracz
demo-kept = Zostaje pozycja, w której przegrywa ten, kto ma ruch.
demo-stalled = Żaden ruch nie dawał tu wygranej.
demo-first-won = **Wygrał pierwszy gracz.**
demo-second-won = **Wygrał drugi gracz.**

gate-title = **Metoda**, bez zdradzania ruchu w twojej grze
gate-warning = Odpowiedź kryje się pod przyciskiem. Jeśli go naciśniesz, na planszy będzie widać, że korzystasz z pomocy.
button-gate-explain = Odpowiedź (rywal się dowie)
button-gate-hint = Podpowiedź (rywal się dowie)
hint-losing = Z bezbłędnym przeciwnikiem żaden ruch nie wygrywa, więc musisz liczyć na błąd.
button-show-move = Pokaż ruch
button-explain = Wyjaśnij

primer-title =
    ### Jak wygrać w Nim
    W niektórych pozycjach przegrywa ten, kto ma ruch, cokolwiek zrobi. Nazywamy je **zimnymi**. Stale zostawiaj je przeciwnikowi.
primer-one-pile = Gdy jest **jeden stos** i bierze się od 1 do 3, zimne stosy to 20, 16, 12, 8, 4 i 0.
primer-piles = Gdy jest **kilka stosów** i bierze się dowolnie wiele, zimne są te pozycje, w których wszystko ma parę.
primer-piles-example = W 1 4 5 wszystko ma parę, bo 5 to 4 + 1.
primer-next = Wypróbuj `/nim explain 21` lub `/nim explain 3 4 5` albo ucz się krok po kroku z `/nim learn`
button-learn = Zacznij naukę

## The Nim family

gallery-title =
    ### Rodzina gry Nim
    W każdej wygrywa ostatni ruch i każda to Nim w przebraniu. `/nim explain` pokaże dlaczego.
gallery-note = -# **Graj** losuje początek, który da się wygrać. Własny wpisz jak wyżej, po `/nim start`
button-gallery = Więcej gier
button-play-game = Graj: { $game }
draw-game = Początek jest losowy.
game-nim = Nim
board-pick-group = -# Wybierz jedną z opcji, a potem ruch.
menu-group = Wybierz jedną z opcji
menu-range = Inne liczby…
button-more = Inne liczby

game-kayles = Kayles
game-dawson = Szachy Dawsona
game-octal = Gra ósemkowa { $code }
rule-kayles = Zbij jeden kręgiel lub dwa sąsiednie w rzędzie.
rule-dawson = Weź pole wraz z sąsiednimi.
rule-octal = { $digit ->
        [1] Zbij cały rząd o długości { $amounts }.
        [2] Zbij { $amounts } z końca rzędu, ale nie cały rząd.
        [3] Zbij { $amounts } z końca rzędu albo cały rząd tej długości.
        [4] Zbij { $amounts } wewnątrz rzędu, tak by rozpadł się na dwa.
        [5] Zbij { $amounts } wewnątrz rzędu, tak by rozpadł się na dwa, albo cały rząd tej długości.
        [6] Zbij { $amounts } gdziekolwiek w rzędzie, ale nie cały rząd.
       *[7] Zbij { $amounts } gdziekolwiek w rzędzie.
    }
rule-octal-together = Kręgle zbijane razem muszą sąsiadować.
rows-line = Długości rzędów: **{ $lengths }**
group-pins = { $count ->
        [1] Jeden kręgiel
        [few] { $count } kręgle
       *[other] { $count } kręgli
    }
group-cells = Pola { $numbers }
move-pin = zbij kręgiel { $pins }
move-pins = zbij kręgle { $pins }
move-cell = weź pole { $cell }
moved-pin = { $player } zbija kręgiel { $pins }.
moved-pins = { $player } zbija kręgle { $pins }.
moved-cell = { $player } bierze pole { $cell }.
move-form-pins = Podaj numery kręgli z planszy, na przykład `pin 5` lub `pins 5-6`.
move-form-cell = Podaj numer pola z planszy, na przykład `cell 5`.
advice-worth-rows = Wartość rzędu to najmniejsza liczba, licząc od 0, która nie jest wartością niczego, co można z niego otrzymać jednym ruchem. Wartość dwóch rzędów razem to to, co zostaje bez pary po skreśleniu jedynek, dwójek, czwórek itd. wspólnych dla ich wartości.
advice-mirror = **Zbij środkowy kręgiel lub dwa środkowe, tak by zostały dwa równe rzędy.** Potem powtarzaj każdy ruch przeciwnika w drugim rzędzie.
why-mirror = Gdy dwa rzędy są równe, każdy ruch w jednym można powtórzyć w drugim. Kto powtarza, ten zawsze ma więc ruch i wykona ostatni.

game-grundy = Gra Grundy'ego
rule-grundy = Podziel stos na dwa różnej wielkości.
piles-other = Pozostałe stosy: { $sizes }
group-split = Podziel { $stones }
move-split = podziel { $stones } na { $smaller } i { $larger }
moved-split = { $player } dzieli { $stones } na { $smaller } i { $larger }.
move-form-split = Podaj wielkości, na przykład `split 12 into 3 and 9`.
advice-worth-split = Wartość stosu to najmniejsza liczba, licząc od 0, która nie jest wartością niczego, co można z niego otrzymać jednym podziałem. Wartość dwóch stosów razem to to, co zostaje bez pary po skreśleniu jedynek, dwójek, czwórek itd. wspólnych dla ich wartości.

game-squares = Kwadraty
game-primes = Liczby pierwsze
game-odd = Nieparzyste
game-powers = Potęgi dwójki
game-half = Do połowy
game-divisors = Dzielniki
rule-squares = Weź z jednego stosu kwadrat: 1, 4, 9, 16 itd.
rule-primes = Weź z jednego stosu liczbę pierwszą: 2, 3, 5, 7, 11 itd.
rule-odd = Weź z jednego stosu liczbę nieparzystą.
rule-powers = Weź z jednego stosu 1, 2, 4, 8 itd.
rule-half = Weź najwyżej połowę jednego stosu.
rule-divisors = Weź z jednego stosu dzielnik jego wielkości, choćby całość.
advice-worth-divisors = Policz, ile razy z rzędu stos da się podzielić na pół bez reszty, i dodaj 1: to jego wartość. Pusty stos ma wartość 0.
advice-leave-worth = **Zawsze zostawiaj stos o wartości { $worth }.**
cold-sizes = Takie stosy to **{ $numbers }**.
why-worth-nothing = Ruch nigdy nie zostawia wartości bez zmiany i może zmienić ją na dowolną mniejszą. Ze stosu o wartości 0 każdy ruch prowadzi więc do większej, a z każdego innego któryś ruch prowadzi do 0. Koniec gry ma wartość 0, więc ostatni ruch wykona ten, kto stale zostawia 0.
why-worth-one = Ruch nigdy nie zostawia wartości bez zmiany i może zmienić ją na dowolną mniejszą. W tej grze może też zmienić 0 na 1, chyba że nie ma już ruchu. Jeden z graczy może więc stale zostawiać 1. Koniec gry ma wartość 0, więc ostatni ruch wykona jego przeciwnik.

game-wythoff = Gra Wythoffa
rule-wythoff = Weź dowolnie wiele z jednego stosu lub po równo z obu.
group-both = Oba stosy
menu-both = Weź z obu stosów…
move-take-both = weź po { $count } z obu stosów
moved-took-both = { $player } bierze po { $count } z obu stosów.
move-form-wythoff = Wpisz ruch, na przykład `2 from 1` lub `2 from both`.
advice-wythoff = **Zawsze zostawiaj zimną parę**, w dowolnej kolejności: { $pairs }
    Każda para zaczyna się od najmniejszej liczby, której nie ma w żadnej wcześniejszej, a różnica między jej stosami rośnie za każdym razem o 1.
advice-wythoff-misere = **Zawsze zostawiaj zimną parę**, w dowolnej kolejności: { $pairs }
    Dwie pierwsze są wyjątkowe, bo ostatni ruch przegrywa. Każda następna para zaczyna się od najmniejszej liczby, której nie ma w żadnej wcześniejszej, a różnice między ich stosami to kolejno 2, 3, 4 itd.
wythoff-winning = Ta pozycja nie jest jedną z nich, więc któryś ruch prowadzi do takiej pary.
wythoff-find = Poszukaj mniejszej zimnej pary, w której jeden stos jest taki sam jak u ciebie, i weź z drugiego stosu. Jeśli takiej nie ma, poszukaj pary o tej samej różnicy i weź po równo z obu.
wythoff-losing = Ta pozycja jest jedną z nich, a żaden ruch nie prowadzi od jednej takiej pary do drugiej.
why-wythoff =
    Branie z jednego stosu nie zmienia drugiego, a branie z obu nie zmienia różnicy. Żadne dwie zimne pary nie mają wspólnej liczby ani tej samej różnicy, więc żaden ruch nie prowadzi od jednej do drugiej.

    W każdej innej pozycji znajdź zimną parę, w której występuje mniejszy stos, i zmniejsz większy stos do drugiej liczby z tej pary. Jeśli ta liczba jest za duża, weź z obu stosów tyle, by dojść do pary o tej samej różnicy.
why-names-wythoff = -# Willem Wythoff rozwiązał tę grę w 1907 roku. Począwszy od (3, 5), mniejszy stos zimnej pary to jej różnica pomnożona przez **złotą liczbę**, 1,618…, i zaokrąglona w dół.

game-moore = Nim Moore'a
rule-moore = { $reach ->
        [1] Weź dowolnie wiele z jednego stosu.
       *[other] Weź dowolnie wiele z najwyżej { $reach } stosów naraz.
    }
group-several = Kilka stosów
one-of-several = { $count } ze stosu { $pile }
move-take-several = weź { $takes }
moved-took-several = { $player } bierze { $takes }.
move-take-in-order = weź { $counts } z kolejnych stosów
moved-took-in-order = { $player } bierze { $counts } z kolejnych stosów.
move-form-moore = Wpisz ruch, na przykład `2 from 1` lub `2 from 1 and 3 from 2`.
board-stepwise = -# Wybierz, ile wziąć z jednego stosu. Potem możesz dodać kolejny.
board-begun = Na razie: **{ $action }**. Dodaj kolejny stos albo naciśnij **Gotowe**.
button-done = Gotowe
advice-moore = Rozłóż każdy stos na grupy po 1, 2, 4, 8 itd., zawsze wybierając największą, która się mieści. Policz grupy każdej wielkości. **Zagraj tak, by liczba grup każdej wielkości dzieliła się przez { $step }.**
advice-moore-twist = Ostatni ruch przegrywa, więc jest jeden wyjątek. **Jeśli nie zostawiasz żadnego stosu większego niż 1, liczba jedynek musi dawać resztę 1 z dzielenia przez { $step }.**
table-count = grup
rule-holds = **Tak już jest**, a każdy ruch to psuje.
why-moore =
    Spójrz na największą wielkość grup, którą ruch zmienia. Grupy tej wielkości ruch może tylko usuwać, i to najwyżej { $reach }. Jeśli więc ich liczba dzieliła się przez { $step }, to już się nie dzieli.

    Aby naprawić liczby grup, idź od największej wielkości w dół. Gdy weźmiesz już grupę z jakiegoś stosu, możesz zostawić w nim dowolne mniejsze grupy. Przy każdej wielkości dopełniaj więc liczbę grup stosami już ruszonymi. Jeśli jest ich za mało, usuń nadmiarowe grupy z nowych stosów.
why-names-moore = -# Eliakim Moore rozwiązał tę grę w 1910 roku. Rozkład liczby na jedynki, dwójki, czwórki itd. to jej zapis w **systemie dwójkowym**.

game-staircase = Schody
rule-staircase = Zsuń dowolnie wiele monet o stopień, a ze stopnia 1 poza schody.
step-line = Stopień { $step }: { $coins }
group-step = Stopień { $step }
menu-step = Zsuń ze stopnia { $step }…
move-slide = zsuń { $count } ze stopnia { $step }
moved-slide = { $below ->
        [0] { $player } zsuwa { $count } ze stopnia { $step } poza schody.
       *[other] { $player } zsuwa { $count } ze stopnia { $step } na stopień { $below }.
    }
move-form-step = Wpisz ruch, na przykład `2 from step 3`.
move-which-step = Nie wiem, o który stopień chodzi.
move-too-few-coins = { $coins ->
        [0] Stopień { $step } jest pusty.
        [1] Stopień { $step } ma tylko 1 monetę.
        [few] Stopień { $step } ma tylko { $coins } monety.
       *[other] Stopień { $step } ma tylko { $coins } monet.
    }
advice-worth-staircase = Liczą się tylko stopnie 1, 3, 5 itd. Każdy z nich to stos z gry Nim o wartości równej liczbie jego monet.
advice-worth-staircase-part = Jej wartość to to, co zostaje bez pary, gdy monety ze stopni 1, 3, 5 itd. połączysz w pary grup jak stosy w grze Nim.
staircase-worths = Tutaj ich wartości to **{ $worths }**.
why-staircase = Monety, które schodzą z nieparzystego stopnia, przestają się liczyć, jakby wzięto je ze stosu w grze Nim. Jeśli przeciwnik zsunie monety na nieparzysty stopień, możesz od razu zsunąć te same monety dalej. Parzyste stopnie nigdy więc nie pomagają temu, kto przegrywa.

game-chomp = Chomp
game-dawson-grid = Dawson na siatce
rule-chomp = Zjedz pole (nie truciznę) z całym blokiem w dół i w prawo od niego.
ending-chomp = Komu zostanie sama trucizna ☠️, ten przegrywa.
rule-dawson-grid = Weź pole wraz z polami, które stykają się z nim bokiem.
group-row = Wiersz { $number }
group-column = Kolumna { $number }
move-bite = zjedz pole w wierszu { $row }, kolumnie { $column }
moved-bite = { $player } zjada pole w wierszu { $row }, kolumnie { $column }.
move-grid-cell = weź pole w wierszu { $row }, kolumnie { $column }
moved-grid-cell = { $player } bierze pole w wierszu { $row }, kolumnie { $column }.
move-form-grid = Podaj wiersz i kolumnę pola, na przykład `row 2 column 3` lub `2,3`.
move-poison = To trucizna, a jej nigdy się nie zjada.
advice-arms = Wiersz i kolumna z trucizną to dwa ramiona. **Zostawiaj oba ramiona równej długości.**
advice-square = **Zjedz pole sąsiadujące z trucizną po skosie, w wierszu 2, kolumnie 2.** Zostaną dwa równe ramiona. Potem powtarzaj każdy ruch przeciwnika na drugim ramieniu.
advice-two-rows = **Zostawiaj wiersz z trucizną dłuższy od drugiego wiersza o dokładnie jedno pole.**
advice-two-columns = **Zostawiaj kolumnę z trucizną dłuższą od drugiej kolumny o dokładnie jedno pole.**
why-arms = Ruch skraca tylko jedno ramię, więc ramiona to dwa stosy z gry Nim. Gdy są równe, każdy ruch na jednym można powtórzyć na drugim. Kto powtarza, ten zawsze ma więc ruch i zostawi truciznę przeciwnikowi.
why-two-lines = W takiej pozycji ruch w linii bez trucizny daje różnicę większą niż jeden, a ruch w linii z trucizną wyrównuje obie linie. W obu przypadkach kolejny ruch przywraca różnicę równą jeden. Sama trucizna też jest taką pozycją, więc zostanie przeciwnikowi.
advice-half-turn = **Zostaw kształt, który wygląda tak samo po obrocie o 180°** i w którym żadne pole nie jest swoim własnym polem przeciwległym ani nie styka się z nim bokiem. Potem na każdy ruch odpowiadaj na polu przeciwległym.
why-half-turn = Obrót o 180° przenosi każde pole na przeciwległe. Ruch nigdy nie zabiera pola przeciwległego do wybranego, więc odpowiedź zawsze istnieje i przywraca kształtowi symetrię. Ostatni ruch wykona więc ten, kto powtarza.
chomp-rectangle = W każdym pełnym prostokącie wygrywa ten, kto ma ruch, ale dowód nie mówi jak.
why-stealing = Załóżmy, że zjadasz tylko prawy dolny róg. Jeśli to wygrywa, masz wygrywający ruch. Jeśli nie, przeciwnik ma wygrywającą odpowiedź. Ta odpowiedź zjadłaby też ten róg, więc można było zagrać ją od razu, przed przeciwnikiem. Nazywa się to **kradzieżą strategii** i nie wskazuje żadnego ruchu.

game-sum = Sumy
gallery-sum = Ustaw obok siebie do trzech gier i rób ruch w jednej z nich.
rule-sum = Wykonaj ruch w jednej dowolnej części.
part-heading = **Część { $part }** · { $game }
button-part = Część { $part }
board-pick-part = -# Wybierz część, a potem ruch.
board-in-part = -# To ruchy w części { $part }.
move-in-part = { $action } w części { $part }
moved-in-part = Część { $part }: { $moved }
move-which-part = Nie wiem, której części to dotyczy.
move-form-part = Najpierw podaj część, na przykład `part 2: 1 from 1`. Ruchy w każdej części znajdziesz na liście propozycji.
only-part = Ruchy zostały tylko w części { $part }.
sum-as-piles = **Każda część działa jak jeden stos w grze Nim.** Wielkość tego stosu to wartość części.
part-worth = Część { $part } ma wartość { $worth }
part-pieces = Jej osobne kawałki mają wartości { $worths }, a to, co zostaje z nich bez pary, to jej wartość.
why-worth = Gra, w której nie ma ruchu, ma wartość 0. Wartość każdej innej to najmniejsza liczba, licząc od 0, która nie jest wartością niczego, co można z niej otrzymać jednym ruchem.
why-part = **Część { $part }**, `{ $setup }`, ma wartość **{ $worth }**, bo żaden ruch nie zostawia takiej wartości.
worth-examples = Każdą mniejszą da się zostawić jednym ruchem:
worth-example = `{ $setup }` ma wartość { $worth }
worth-searched = Nie jest znana prosta reguła na jej wartość, więc przeszukuję możliwe przebiegi gry.

advice-worth-size = Wartość stosu to liczba jego kamieni.
table-size = wielkość
worths-move = Prowadzi do tego ruch: { $action }
why-disguise = Ze wszystkiego, co ma wartość 3, da się ruchem przejść do wartości 2, 1 lub 0, ale nigdy znów do 3. Dokładnie tak zachowuje się stos 3 kamieni w grze Nim. Ruch może też zwiększyć wartość, ale przeciwnik może od razu przywrócić poprzednią. Traktuj więc każdą wartość jak stos tej wielkości w grze Nim.
why-twist-worth = Tutaj ostatni ruch przegrywa, więc łączenie w pary kończy się, gdy żadna wartość nie jest większa niż 1. Kto ma wtedy przed sobą nieparzystą liczbę jedynek, temu przypadnie ostatni ruch. Zwiększenie którejś wartości nic mu nie da, bo przeciwnik zawsze zdoła znów zostawić mu nieparzystą liczbę jedynek.
why-names-worths = -# Roland Sprague i Patrick Grundy dowiedli w latach 30. XX wieku, że każda taka gra to stos z gry Nim w przebraniu. Wartość to **liczba Grundy'ego**, to, co zostaje bez pary, to **nim-suma**, a skreślanie par to **XOR**.

searched = **Dla tej pozycji nie jest znana prosta reguła**, więc przeszukuję możliwe przebiegi gry.
searched-misere = **Dla tej pozycji nie jest znana prosta reguła, gdy ostatni ruch przegrywa**, więc przeszukuję możliwe przebiegi gry.
searched-winning = Po wygrywającym ruchu każda odpowiedź zostawia ci kolejny wygrywający ruch.
searched-losing = Na każdy ruch przeciwnik ma wygrywającą odpowiedź.
advice-search = Cofaj się od końca. Pozycja jest zimna, jeśli żaden ruch z niej nie zostawia zimnej pozycji. **Zawsze zostawiaj zimną pozycję.**
advice-search-misere = Cofaj się od końca. Pozycja, z której nie ma ruchu, nie jest zimna. Każda inna jest zimna, jeśli żaden ruch z niej nie zostawia zimnej pozycji. **Zawsze zostawiaj zimną pozycję.**
why-search = Takie cofanie się rozstrzyga każdą pozycję i właśnie stąd mam tę odpowiedź. Dowodzi ono, kto wygrywa, ale nie jest skrótem, z którego mógłby skorzystać człowiek.

## Reviews

review-title = **Analiza** gry `{ $setup }`
review-turning = Punkt zwrotny: ruch { $number }. Pozycja wyglądała tak:
review-before = **Przed ruchem { $number }** z { $moves }
review-after = **Po ruchu { $number }** z { $moves }
your-slip = 🔎 **Wygrana wymknęła się w ruchu { $number }.** Twój ruch w pozycji **{ $position }**: { $action }
review-still-winning = Przegrana nie wynika ze złego ruchu: { $player } kończy ją, wciąż mając wygraną pozycję.
review-never = { $player } ani razu nie ma wygranej pozycji: początek sprzyjał drugiej stronie, a ta nie popełniła błędu.
review-no-result = Nikt nie wygrał tej gry i żaden ruch nie oddał wygranej.
judgement-kept = ✅ utrzymuje wygraną
judgement-threw = ❌ traci wygraną
judgement-none = ▫️ wygranej nie było
button-retry = Spróbuj od tego miejsca
button-retry-slip = Spróbuj od tamtej pozycji
button-step-through = Ruch po ruchu
button-previous-move = Poprzedni ruch
button-all-moves = Wszystkie ruchy
button-retry-swapped = Zagraj stroną wygrywającą

## Lessons

rung-twenty-one = Gra w 21
rung-limits = Inne limity
rung-piles = Klasyczne stosy
rung-misere = Ostatni kamień przegrywa: kilka stosów
rung-sets = Tylko niektóre liczby
rung-one-pile-misere = Ostatni kamień przegrywa: jeden stos
rung-limited-piles = Kilka stosów z limitem
rung-sums = Dwie gry naraz
lesson-name = Lekcja { $number } z { $total }: { $title }
teach-twenty-one =
    Na zmianę bierzemy 1, 2 lub 3 kamienie. Wygrywa ten, kto weźmie ostatni.
    Sposób jest taki: zostaw mi 4, a cokolwiek wezmę, ty weźmiesz pozostałe. Tak samo przejdziesz z 8 do 4 i z 12 do 8. Zawsze więc zostawiaj same pełne czwórki:
teach-limits = Gdy brało się od 1 do 3, dzieliliśmy przez 4, czyli przez limit powiększony o jeden. Tutaj limit to { $max }, więc zostawiaj wielokrotności liczby { $step }:
teach-piles =
    Gdy stosów jest kilka, szukaj par.
    1. Rozłóż w myślach każdy stos na grupy po 1, 2, 4 i 8, zawsze wybierając największą, która się mieści. Równe grupy skreślaj parami.
    2. Wybierz stos, który ma największą z grup bez pary.
    3. Połącz w pary grupy tylko z pozostałych stosów i zsumuj to, co zostanie bez pary. **Tyle zostaw w wybranym stosie**, nawet jeśli to 0.
    -# W 1 2 5 czwórka nie ma pary, więc wybierz stos z 5 kamieniami. W pozostałych bez pary zostaje 2 + 1 = 3, więc weź 2.
teach-this-board = Na tej planszy:
teach-one-pile-misere = Teraz ten, kto weźmie ostatni kamień, przegrywa, więc chcesz zostawić mi dokładnie 1. Sposób z czwórkami doprowadzi cię tam z 5 i z 9. Zawsze więc zostawiaj pełne czwórki i jeszcze jeden kamień:
teach-limited-piles = Przy limicie 3 czwórka kamieni się nie liczy: cokolwiek z niej wezmę, ty weźmiesz pozostałe. To, co się w stosie liczy, nazywamy jego wartością.
teach-wythoff = Tutaj wolno też brać po równo z obu stosów, więc kto zostawi równe stosy, od razu przegrywa. Niektóre inne pary można zostawiać bezpiecznie. Nazywamy je zimnymi, bo przegrywa w nich ten, kto ma ruch.
teach-kayles =
    Zbicie kręgli wewnątrz rzędu dzieli go na dwa. Każdy rząd działa jak stos w grze Nim, a wielkość tego stosu to wartość rzędu:
    { $table }
    1. Odczytaj wartość każdego rzędu.
    2. Wyobraź sobie ruch i odczytaj wartości wszystkich rzędów, które po nim zostaną. **Wykonaj ten ruch, jeśli te wartości łączą się w pary**, jak stosy. Jeśli nie, sprawdź inny.
    -# Z rzędów 2 i 5 zostaw 2, 1 i 3, o wartościach 2, 1 i 3. Dwa równe rzędy zawsze tworzą parę: wtedy powtarzaj moje ruchy.
teach-sums =
    Teraz dwie gry stoją obok siebie, a ruch wykonuje się w jednej z nich. Rzędy kręgli mają takie wartości:
    { $table }
    { $rule }
    Wyobraź sobie ruch i znajdź wartości wszystkich rzędów i stosów, które po nim zostaną. **Wykonaj ten ruch, jeśli te wartości łączą się w pary.** Jeśli nie, sprawdź inny.
    -# Wartość nie mówi, ile wziąć. Mając rząd 4 kręgli i stos o wartości 0, zostaw dwa rzędy po 1.
teach-misere = Ta gra zaczyna się jak poprzednia, ale kończy się inaczej.
teach-misere-example = Z 1 1 4 zostaw 1 1 1. Z 1 4 zostaw 1.
teach-sets = Gdy wolno brać tylko niektóre liczby kamieni, znajdź zimne stosy, czyli te, przy których przegrywa ten, kto ma ruch.
teach-sets-example = Do { $worked } włącznie zimne stosy to { $cold }. Szukaj dalej aż do { $stones }.
lesson-goal = -# Pokonaj mnie bez pomocy, by wejść szczebel wyżej.
lesson-ahead = -# Ten szczebel drabiny jest jeszcze przed tobą, więc to tylko trening.
lesson-won-ahead = Dobra gra. Wejdź po drabinie aż tutaj, a wygrana będzie się liczyć.
lesson-climbed = ⭐ Ten szczebel masz już za sobą.
lesson-finished = ⭐ To był szczyt drabiny! Ćwicz dalej z `/nim puzzle` albo zmierz się z innymi w `/nim rated`
lesson-helped = Dobra gra. Teraz wygraj raz bez pomocy, a wejdziesz wyżej.
ladder-climbed = ⭐ Cała drabina za tobą. Powtórz dowolną lekcję poniżej, ćwicz z `/nim puzzle` albo zmierz się z innymi w `/nim rated`
menu-lessons = Przejdź do innej lekcji
button-next-lesson = Następna lekcja

## The puzzle

puzzle-title = Łamigłówka #{ $number } { $stars }
puzzle-first = Wygrywa dokładnie jeden pierwszy ruch. Znajdź go i doprowadź grę do końca: jeden zły ruch kończy próbę. Pierwsza próba liczy się do serii, chyba że skorzystasz z pomocy.
puzzle-practice = Wygrywa dokładnie jeden pierwszy ruch. Pierwsza próba w tej łamigłówce już za tobą, więc to tylko trening.
puzzle-title-extra = Łamigłówka treningowa { $stars }
puzzle-extra = Wygrywa dokładnie jeden pierwszy ruch. To trening, który nie wpływa na twoją serię.
puzzle-solved-extra = Rozwiązane!
button-another = Jeszcze jedna
puzzle-solved = { $days ->
        [1] 🔥 Rozwiązane! Twoja seria to 1 dzień.
       *[other] 🔥 Rozwiązane! Twoja seria to { $days } dni.
    }
puzzle-solved-late = Rozwiązane, choć do serii liczy się tylko pierwsza próba bez pomocy.
puzzle-missed = Twoja seria zacznie się od nowa przy następnej łamigłówce. Na tej możesz jeszcze poćwiczyć.
puzzle-next = -# Nowa łamigłówka pojawia się codziennie o { $when }.
puzzle-line = Nim #{ $number } { $squares } ⏱️ { $time }
puzzle-shared-by = -# Tak gra { $player }. A czy ty ją rozwiążesz?
button-puzzle = Łamigłówka dnia

## The rush

rush-title = Sprint
rush-offer =
    ### ⚡ Sprint
    Rozwiąż jak najwięcej pozycji w **3 minuty**.
    W każdej wskaż jeden ruch, który wygrywa z bezbłędnym przeciwnikiem. W niektórych takiego nie ma i nazywamy je **zimnymi**: wtedy naciśnij **Zimna**.
    Trzy błędy kończą sprint. Gry są coraz trudniejsze, więc uważaj na zmiany zasad.
    -# Widzisz go tylko ty. Do jego końca pomoc jest niedostępna.
rush-solved = Rozwiązane: { $solved }
rush-right = ✅ Dobrze!
rush-missed = ❌ To był błąd.
rush-new-rule = ## 🔔 Nowa zasada
rush-held = ⏸️ Twój sprint jest wstrzymany z powodu meczu. `/nim rush` go wznowi, jeśli mecz skończy się w ciągu pięciu minut.
rush-confirm = **Zakończyć sprint?** Dotychczasowy wynik się liczy. Czas nadal biegnie.
rush-end = ### ⚡ Koniec sprintu
rush-end-time = ### ⚡ Czas minął
rush-end-misses = ### ⚡ Trzy błędy kończą sprint
rush-end-unshown =
    ### ⚡ Koniec sprintu
    Przez pięć minut nie udawało mi się go pokazać. Dotychczasowy wynik się liczy.
rush-best = Twój rekord: { $best }
rush-new-best = 🏅 Twój nowy rekord: { $best }!
rush-miss = **Błąd { $number }**: `{ $setup }`
rush-you-played = Twoja odpowiedź: { $action }
rush-you-said-cold = Twoja odpowiedź: zimna
rush-was-cold = Pozycja była zimna: żaden ruch nie wygrywa.
rush-line = ⚡ Sprint Nim: { $player } ma wynik **{ $solved }**
button-cold = ❄️ Zimna: nic nie wygrywa
button-end-rush = Zakończ
button-end-rush-yes = Tak, zakończ
button-explain-miss = Wyjaśnij błąd { $number }
button-rush = Zagraj sprint
button-back-to-rush = Wróć do sprintu

## Standing

ratings-title = ### Ranking
ratings-empty = Nikt tu jeszcze nie ma miejsca w rankingu. Zagraj mecze `/nim rated` z { $opponents } różnymi osobami, by trafić do tabeli.
ratings-row = `{ $rank }.` { $player } **{ $rating }** ±{ $deviation }
ratings-not-yet = **Jeszcze bez miejsca**
ratings-unranked = { $needed ->
        [1] { $player } **{ $rating }** musi zagrać z 1 nowym przeciwnikiem
       *[other] { $player } **{ $rating }** musi zagrać z { $needed } nowymi przeciwnikami
    }
ratings-absent = Nie ma cię jeszcze w tabeli. Zacznij od `/nim rated`
ratings-note = -# ± to niepewność rankingu. O kolejności decyduje ranking pomniejszony o jej dwukrotność.
streaks-title = ### Serie łamigłówek
streaks-empty = Nikt tu nie ma serii. Rozwiąż dzisiejszą łamigłówkę `/nim puzzle` w pierwszej próbie, by trafić do tabeli.
streaks-row = `{ $rank }.` { $player } 🔥 **{ $days }**
streaks-absent = Nie masz tu serii. Zacznij ją od `/nim puzzle`
rushes-title = ### Sprinty w tym tygodniu
rushes-empty = W tym tygodniu nikt tu jeszcze nie zdobył punktu w sprincie. Zdobądź pierwszy w `/nim rush`
rushes-row = `{ $rank }.` { $player } ⚡ **{ $solved }**
rushes-absent = Nie masz tu wyniku w tym tygodniu. Zdobądź go w `/nim rush`
rushes-note = -# Tydzień zaczyna się w poniedziałek o 00:00 UTC.
rushes-best = ⚡ Najlepsze sprinty tygodnia: { $players }
standing-you = { $row } ← ty
menu-ladder = Zmień tabelę
ladder-ratings = Ranking
ladder-streaks = Serie łamigłówek
ladder-rushes = Sprinty w tym tygodniu
stats-title = ### Statystyki: { $player }
stats-nothing = Na razie nie ma czego pokazać. Liczy się każda ukończona gra, nawet `/nim start 21`
stats-rating = { $matches ->
        [1] Ranking: **{ $rating }** ±{ $deviation } po 1 meczu
       *[other] Ranking: **{ $rating }** ±{ $deviation } po { $matches } meczach
    }
stats-ranked = Miejsce na tym serwerze: { $rank }
stats-unranked = Miejsce: jeszcze brak
stats-chart = `{ $chart }` od { $low } do { $high }
stats-no-server = -# Każdy serwer ma własny ranking, więc zapytaj o niego na serwerze.
stats-people = Z ludźmi: wygrane { $wins }, przegrane { $losses }
stats-level = Poziom { $level }: wygrane { $wins }, przegrane { $losses }
stats-titles = 🏆 Wygrane turnieje: { $titles }
stats-accuracy = Dokładność: **{ $percent }%** (utrzymane wygrane pozycje: { $kept } z { $chances })
stats-lessons = Lekcje: { $climbed } z { $total }
stats-puzzles = Rozwiązane łamigłówki: { $solved }
stats-streak = Seria łamigłówek: { $days } (rekord: { $best })
stats-rush = Najlepszy sprint: { $best }
stats-versus = Ty kontra { $player }: wygrane { $wins }, przegrane { $losses }

## Help, moderation and privacy

help =
    ### Nim
    Dwaj gracze na zmianę biorą kamienie z jednego stosu. Wygrywa ten, kto weźmie ostatni kamień.
    ### Graj
    `/nim start 21` gra ze mną: jeden stos, bierzesz od 1 do 3
    `/nim take 2 from 1` albo użyj przycisków
    `/nim challenge @friend` albo `/nim open` dla chętnych
    `/nim board` · `/nim games` · `/nim resign`
    ### Ucz się
    `/nim explain` kto wygrywa i dlaczego
    `/nim hint` · `/nim review` · `/nim learn` · `/nim puzzle`
    ### Rywalizuj
    `/nim rated` · `/nim rush` · `/nim tournament` · `/nim leaderboard` · `/nim stats`
    ### Inne gry
    `3 4 5` · `21 max 4` · `20 take 1,3,4` · `count 21` · `fibonacci 20` · `random`
    Dodaj `misere` (ostatni kamień przegrywa), `easy`, `hard`, `second`, `hints`, `private` lub `clock 60s`.
    -# Klasy mają `/nim assign` i `/nim sets`, moderatorzy `/nim abort`, a zarządzający serwerem `/nim server daily`. `/nim forget` usuwa twoje dane.
button-start = Zagraj
help-privacy = -# [Polityka prywatności](<{ $url }>)
aborted-for = { $player }: gra została przerwana i nie liczy się do rankingu.
forget-confirm = Oddasz walkowerem trwające gry, a twoje rankingi, rangi, wyniki, lekcje, łamigłówki i sprinty znikną ze wszystkich serwerów. Przeciwnicy zachowają swoje wyniki, bez twojego identyfikatora. Znikną też zadane przez ciebie zestawy wraz z wynikami. **Tego nie da się cofnąć.**
forget-done = Twoje dane zostały usunięte. Wiadomości, które już są na Discordzie, zostają na miejscu.
forget-kept = Niczego nie usunięto.
button-forget = Tak, usuń wszystko
button-keep = Zachowaj moje dane

## The terminal

terminal-welcome = Nim w terminalu. Nic nie jest zapisywane.
terminal-usage =
    Wpisz polecenie, na przykład `/nim start 21` lub `/nim help`, numer lub nazwę przycisku czy opcji albo `quit`.
    Aby działać jako ktoś inny, zacznij wiersz od imienia tej osoby, na przykład `friend: { button-accept }`
terminal-you = ty
terminal-time = { $time } UTC
terminal-countdown = za { $time }

## Refusals. Each names the cause and shows what would work.

try-line = Spróbuj `{ $line }`
try-lines = Spróbuj `{ $line }` lub `{ $other }`
example-line = Oto przykład zapisu: `{ $line }`
stopped-at = Nie mogę odczytać fragmentu `{ $typed }`.
unknown-word = Nie znam słowa `{ $word }`.
unknown-word-similar = Nie znam słowa `{ $word }`. Czy chodzi o `{ $similar }`?
unknown-symbol = Nie znam symbolu `{ $symbol }`.
incomplete = Do `{ $word }` trzeba coś dopisać.
misplaced = Nie wiem, co to znaczy w tym miejscu.
two-senses = To może znaczyć dwie różne rzeczy.
spare-number = Ta liczba stoi z dala od stosów i żadne słowo nie mówi, czym jest. Wpisz stosy obok siebie, a przed liczbą do wzięcia `max` lub `take`.
not-whole = Kamienie w stosach i w ruchach podaje się liczbami całkowitymi, nieujemnymi.
lone-amount = To niejednoznaczne: najwyżej { $amount } w ruchu czy dokładnie { $amount }?
piles-or-amounts = To niejednoznaczne: nie wiem, które liczby to stosy, a które mówią, ile wolno brać. Najpierw podaj stosy, potem `take` i liczby do wzięcia.
not-a-pile = Liczba { $number } nie oznacza tu kamieni, a do niczego innego gra jej nie używa. Gra jest dla dwóch osób, a jej poziomy to `easy`, `medium` i `hard`.
pile-sizes = Nie wiem, ile kamieni ma być w każdym stosie.
comma = Ten przecinek jest niejednoznaczny: jedna duża liczba czy dwa stosy? Stos mieści do 1000 kamieni, a stosy oddziela się spacjami.
contradiction = `{ $one }` i `{ $other }` wykluczają się. Wybierz jedno.
bad-clock = Zegar wymaga słowa `clock` i jednostki. Można ustawić od 5 sekund do 24 godzin.
mention-in-game = Aby zagrać z inną osobą, użyj `/nim challenge @friend`
one-opponent = Wyzwanie rzuca się jednej osobie.
too-many-piles = Gra ma od 1 do { $max } stosów.
pile-too-big = Stos mieści najwyżej 1000 kamieni.
bad-amount = Liczba kamieni do wzięcia musi wynosić od 1 do 1000.
set-too-big = Dozwolonych liczb w zbiorze może być najwyżej { $max }.
one-pile-only = W liczeniu i w grze Nim Fibonacciego podaje się tylko jedną liczbę.
past-target = Liczenie nie może zacząć się za ostatnią liczbą.
unknown-game = Jeśli to gra, to jej nie mam. Te, które mam, pokaże przycisk **Więcej gier**.
unfit-rows = Ta gra ma na początku od 1 do { $rows } rzędów lub stosów. Do gry mogą mieścić łącznie najwyżej { $most }, a do wyjaśnienia po 1000.
unfit-misere-rows = Z `misere` łączna wielkość tej gry to najwyżej { $most }.
unfit-code = Gra ósemkowa wymaga kodu: `0.`, a potem od 1 do { $most } cyfr od 0 do 7, nie samych zer, na przykład `octal 0.07 9`.
unfit-wythoff = Gra Wythoffa ma dokładnie dwa stosy, na przykład `wythoff 10 15`.
unfit-reach = W grze Nim Moore'a `from` określa, z ilu stosów wolno brać w jednym ruchu: od 1 do { $most }, na przykład `moore 3 4 5 6 from 2 piles`.
unfit-staircase = Schody mają na początku od 1 do { $most } stopni, a na każdym do 1000 monet.
unfit-grid = Chomp może mieć do { $chomp } pól, a Dawson do { $dawson }, licząc dziury. Siatka ma co najmniej 2 wiersze i 2 kolumny. Wpisz `4x5` albo wiersze równej długości, gdzie 1 to pole, a 0 to dziura, na przykład `1101/1111`.
unfit-no-poison = Lewe górne pole to trucizna, więc nie może być dziurą.
unfit-misere-chomp = Chomp nie ma wersji `misere`: o przegranej decyduje już trucizna.
unfit-parts = Suma ma do { $most } gier, oddzielonych znakiem `+`, a każda wymaga swoich liczb, na przykład `kayles 5 + wythoff 2 3 + 7 max 2`.
unfit-misere-sum = Z `misere` łączna wielkość sumy to najwyżej { $most }. W siatce liczą się pola, a moneta liczy się za tyle, ile wynosi numer jej stopnia.
unfit-stands-alone = Liczenie i Nim Fibonacciego nie mogą być częściami sumy.
unfit-wythoff-in-sum = W sumie gier każdy stos gry Wythoffa mieści najwyżej { $most }.
unfit-moore-in-sum = W sumie gier Nim Moore'a ma do { $piles } stosów, każdy o wielkości najwyżej { $stones }.
pile-without-rule = Znak `+` zaczyna kolejną grę, a pojedynczy stos wymaga tam własnej zasady. Liczby jednej gry oddziela się tylko spacjami.
no-first-move = W tej pozycji początkowej nie ma dozwolonego ruchu.
bot-words = Poziomy, `private` i `hints` dotyczą gier z botem.
move-unreadable = Nie umiem odczytać tego jako jednego ruchu.
move-number-or-size = To może być numer stosu albo jego wielkość.
move-count-or-place = To może znaczyć „ile” albo „który”.
move-not-there = Tego nie ma na planszy albo już z niej zniknęło.
move-against-rule = Zasady na to nie pozwalają. { $rule }
move-which-pile = Kamienie są w kilku stosach, więc podaj, o który chodzi.
move-form = Wpisz, ile bierzesz, potem `from`, a potem numer stosu z planszy.
move-form-one-pile = Wpisz tylko, ile bierzesz.
move-out-of-sequence = Następna liczba to { $next }, a liczby mówi się po kolei.
move-no-such-pile = { $piles ->
        [1] Jest tylko stos 1.
       *[other] Nie ma takiego stosu: mają numery od 1 do { $piles }.
    }
move-too-few = { $stones ->
        [0] Stos { $pile } jest pusty.
        [1] Stos { $pile } ma tylko 1 kamień.
        [few] Stos { $pile } ma tylko { $stones } kamienie.
       *[other] Stos { $pile } ma tylko { $stones } kamieni.
    }
move-past-count = Liczenie kończy się na { $target }.
move-amount = Tyle nie wolno. { $rule }
move-limit = Limit w tym ruchu pozwala wziąć { $amounts }.
move-at-least-one = W ruchu trzeba wziąć co najmniej 1.
no-game = Nie masz tu gry. Zacznij ją od `/nim start 21`
rush-elsewhere = Twój sprint trwa na innym kanale, a jego czas biegnie.
no-game-to-watch = { $player } nie ma tu otwartej gry.
nothing-to-review = Nie masz tu ukończonej gry do analizy. Zagraj, wpisując `/nim start 21`
not-your-game = To nie twoja gra. Zacznij własną od `/nim start 21`
not-your-turn = To jeszcze nie twoja kolej. Poczekaj na ruch przeciwnika.
not-ready = Gra zacznie się, gdy obie strony nacisną „Gotowe”. `/nim board` pokaże ten przycisk.
stale = Gra potoczyła się już dalej, więc to kliknięcie nic nie zmieniło. Użyj aktualnej planszy albo `/nim board`
unseen = Discord nie pokazał ci najnowszej planszy, więc nie wykonuję tego ruchu, bo może być powtórką poprzedniego. `/nim board` pokaże grę.
game-over = Ta gra już się skończyła. Zacznij nową od `/nim start 21`
gone = Niestety, nie mogę już tego tutaj znaleźć. Zacznij od nowa: `/nim start 21`
name-person = Wskaż osobę, na przykład `/nim challenge @friend`
not-a-person = To jest bot. Wskaż osobę.
yourself = Nie możesz rzucić wyzwania sobie. Zagraj ze mną przez `/nim start 21` albo z kimkolwiek przez `/nim open`
other-bot = To inny bot i on nie gra. Zagraj ze mną: `/nim start 21`
no-audience = Nikt inny nie widzi tej prywatnej rozmowy, więc wyzwanie tu nie zadziała. Rzuć je na serwerze lub w grupie albo zagraj ze mną: `/nim start 21`
muted = Ten serwer pokazuje moje odpowiedzi tylko tobie, więc wyzwanie tu nie zadziała. Poproś administratora, by dodał mnie do serwera, albo zagraj ze mną: `/nim start 21`
not-your-challenge = To wyzwanie nie jest do ciebie. Rzuć własne przez `/nim open`
own-challenge = To twoje własne wyzwanie. Poczekaj na odpowiedź albo naciśnij „Wycofaj”.
challenge-over = To wyzwanie jest już nieaktualne. Rzuć nowe przez `/nim open`
busy = { $player } gra teraz z kimś na tym kanale. Naciśnij ponownie, gdy tamta gra się skończy.
in-match = { $player } gra mecz, a można grać tylko jeden naraz. Spróbuj ponownie, gdy się skończy.
too-many = { $player } ma już tyle trwających gier i wyzwań, ile wynosi limit ({ $max }). Najpierw trzeba coś dokończyć, poddać lub wycofać.
already-waiting = To już zapisane. Teraz wszystko zależy od przeciwnika.
rematch-begun = Ten rewanż już trwa. `/nim board` pokaże twoją grę.
solver-closed = Grasz mecz, więc do jego końca wyjaśnienia, podpowiedzi, analizy, lekcje, łamigłówki i gry ze mną są niedostępne. Mecz zobaczysz, wpisując `/nim board` na jego kanale.
in-rush = Trwa twój sprint, więc do jego końca wyjaśnienia, podpowiedzi, analizy, lekcje i nowe gry ze mną są niedostępne.
match-unfinished = Ten mecz jeszcze trwa. Jego gry można przeanalizować, gdy się skończy.
match-here = Na tym kanale trwa mecz, więc do jego końca nie można tu udostępniać wyjaśnień.
spoils-try = **Twoja pierwsza próba w łamigłówce lub zestawie jeszcze trwa.** Dopóki się nie skończy, każde wyjaśnienie, podpowiedź, analiza, lekcja i nowa gra ze mną liczy się jako pomoc. Łamigłówka z pomocą nie wydłuża serii, a nauczyciel zobaczy, że była pomoc.
button-back-to-try = Wróć do próby
button-anyway = Kontynuuj mimo to
puzzle-not-shared = To dzisiejsza łamigłówka, więc jej wyjaśnienie można udostępnić dopiero jutro. Swój wynik możesz udostępnić z jej planszy.
already-shared = Ten wynik jest już udostępniony. Skopiuj jego wiersz, by wkleić go gdzie indziej.
bot-never-rated = Gry ze mną nigdy nie liczą się do rankingu. Zagraj ze mną przez `/nim start 21` albo z inną osobą przez `/nim rated`
server-only = To działa tylko na serwerze, nie w prywatnej rozmowie. Tutaj możesz użyć `/nim start 21` lub `/nim puzzle`
rung-not-reached = Ta lekcja jest jeszcze przed tobą. `/nim learn` otworzy twoją następną.
tournament-needs-server = Turniej wymaga kanału na serwerze, gdzie mogę samodzielnie ogłaszać rundy. Nie zadziała w prywatnej rozmowie ani w grupie.
cannot-post-not-installed = Do tego muszę samodzielnie wysyłać tu wiadomości, a nie ma mnie na tym serwerze. Poproś administratora o [dodanie mnie przez ten link](<{ $url }>).
cannot-post-view = Do tego muszę samodzielnie wysyłać tu wiadomości, a nie mam uprawnienia **Wyświetlanie kanału**. Poproś o nie administratora albo użyj innego kanału.
cannot-post-send = Do tego muszę samodzielnie wysyłać tu wiadomości, a nie mam uprawnienia **Wysyłanie wiadomości**. Poproś o nie administratora albo użyj innego kanału.
cannot-post-thread = Do tego muszę samodzielnie wysyłać tu wiadomości, a nie mam uprawnienia **Wysyłanie wiadomości w wątkach**. Poproś o nie administratora albo użyj innego kanału.
cannot-post-private-thread = Do tego muszę samodzielnie wysyłać tu wiadomości, a ten wątek jest prywatny i mnie w nim nie ma. Wspomnij o mnie w wiadomości tutaj, by mnie dodać, i spróbuj ponownie.
plan-rounds = Turniej szwajcarski ma od 1 do { $most } rund.
plan-knockout-rounds = Turniej pucharowy ma tyle rund, ile wymaga liczba graczy, więc nie podaje się ich liczby.
plan-field = W turnieju gra każdy, kto dołączy, do { $most } osób, więc pomiń liczbę graczy.
plan-bare-number = Ta liczba może oznaczać rundy, graczy albo kamienie.
plan-clock = Zegar w turnieju to najwyżej 5 minut, a ruch dodaje najwyżej 30 sekund.
plan-delay = Turniej może zacząć się najpóźniej za 30 dni.
plan-weekly = Cotygodniowy turniej wymaga dnia i godziny, na przykład `friday 20:00`.
title-too-long = Nazwa może mieć do { $most } znaków.
title-or-game = To może być nazwa albo gra. Jeśli to gra, wpisz ją bez cudzysłowu, a jeśli nazwa, dodaj do niej jakieś słowo.
title-needs-quotes = Nazwę wpisuje się w cudzysłowie, a datę tak: `friday` lub `2027-01-08`.
plan-own-game-words = Poziomów ani słów `first`, `second`, `private` i `hints` nie używa się w turnieju.
no-tournament = Na tym kanale nie ma turnieju. Utwórz go przez `/nim tournament`
too-many-tournaments = Masz już tyle otwartych turniejów, ile wynosi limit ({ $most }). Najpierw odwołaj któryś albo poczekaj, aż się skończy.
not-organiser = To może zrobić organizator lub osoba z uprawnieniem „Zarządzanie wiadomościami”.
not-an-entrant = { $player } nie bierze udziału w tym turnieju i nie może już do niego dołączyć.
no-match-this-round = Nie masz teraz meczu do rozegrania. Jeśli nadal grasz w turnieju, powiadomię cię o następnym.
denied-over = Ten turniej już się skończył. Utwórz nowy przez `/nim tournament`
denied-already-in = Już jesteś w turnieju.
denied-not-in = Nie bierzesz udziału w tym turnieju.
denied-removed = Usunięto cię z tego turnieju, więc nie możesz dołączyć ponownie.
denied-full = Ten turniej ma już { $most } graczy, a tyle wynosi limit.
denied-closed = Za późno, by dołączyć: spóźnionych przyjmuje tylko turniej szwajcarski, i to przed ostatnią rundą.
denied-already-started = Turniej już się zaczął.
denied-too-few = Turniej wymaga co najmniej { $fewest } graczy. Poczekaj, aż więcej osób naciśnie „Dołącz”.
denied-too-few-checked-in = Turniej wymaga co najmniej { $fewest } graczy z potwierdzoną obecnością. Poczekaj, aż więcej osób naciśnie „Jestem” lub „Dołącz”.
bad-time = Nie umiem odczytać z tego godziny. Podaj ją, na przykład `9am` lub `21:30`, a po niej strefę czasową, albo wpisz `off`.
bad-zone = Jako strefę czasową podaj jej główne miasto albo wybierz ją z podpowiedzi.
time-no-purpose = Żadne słowo nie mówi, czego dotyczy ten czas.
time-or-pile = Ta liczba może dotyczyć czasu albo oznaczać stos.
time-unreadable = Nie umiem odczytać tego jako czasu. Czas zapisz tak: `20:30`, `8pm`, `friday 9:00` lub `in 90m`.
time-date = To niejednoznaczne albo taka data nie istnieje. Datę zapisz jako `2027-01-08`, godzinę jako `20:30`, a stosy oddziel spacjami.
time-which-half = To może być rano albo wieczorem.
time-no-hour = Brakuje godziny, na przykład `20:00`.
time-past = Ten czas już minął.
time-offset = Przesunięcie wynosi od `UTC-12` do `UTC+14`, a minuty zapisuje się jak w `UTC+5:30`.
time-which-zone = Tak nazywa się kilka stref czasowych. Użyj { $zones }.
time-every-day = Łamigłówka pojawia się codziennie, więc podaj tylko godzinę.
not-manager = To wymaga uprawnienia „Zarządzanie serwerem”.
range-sizes = Zakres musi być rosnący i obejmować od 2 do { $most } wielkości.
range-one-number = Zakres zastępuje jedną liczbę w grze, na przykład wielkość stosu, a gra może mieć tylko jeden zakres.
range-which = Aby zapytać, które pozycje startowe przegrywają, trzeba podać i słowo `which`, i zakres, na przykład `1..15`.
set-size = Zestaw ma od 1 do { $most } pozycji, oddzielonych znakiem `|` lub słowem `then`.
set-due = Termin może wypadać najpóźniej za 180 dni.
set-own-game-words = Poziomów, zegarów ani słów `first`, `second`, `private` i `hints` nie używa się w zestawie.
too-many-sets = Masz już tyle otwartych zestawów, ile wynosi limit ({ $most }). Najpierw zamknij któryś pod przyciskiem „Wyniki”.
set-is-closed = Ten zestaw jest już zamknięty. Jego pozycje możesz nadal ćwiczyć przez `/nim start`
set-full = Z tym zestawem zmierzyło się już tyle osób, ile wynosi limit ({ $most }).
other-try = Jesteś tu w trakcie próby z innego zestawu. Najpierw ją dokończ albo poddaj.
in-quiz = W tym pytaniu nie ma ruchów. Zaznacz w jego menu przegrywające pozycje startowe i naciśnij **Wyślij**.
answers-elsewhere = Odpowiedzi mogę podać tylko z kanału tego zestawu: { $url }. Użyj tam `/nim sets`.
not-setter = To może zrobić osoba, która zadała ten zestaw, lub ktoś z uprawnieniem „Zarządzanie wiadomościami”.
answers-posted = Odpowiedzi zostały już podane.
not-moderator = To wymaga uprawnienia „Zarządzanie wiadomościami”. Aby zakończyć własną grę, użyj `/nim resign`
own-match = Nie możesz przerwać własnego meczu. Aby go opuścić, użyj `/nim resign`
too-fast = To dla mnie za szybko. Poczekaj kilka sekund i spróbuj ponownie.
too-long = Za długi tekst. Może mieć do { $most } znaków.
downloading = Nadal przygotowuję poprzednie pliki. Naciśnij ponownie, gdy się pojawią.
unknown-control = Niestety, nie znam tego przycisku ani menu. `/nim board` pokaże twoją grę, a `/nim help` polecenia.
not-saved = Niestety, to **nie zostało zapisane**: moja baza danych jest zajęta lub niedostępna. Nic się nie zmieniło, więc spróbuj ponownie za chwilę.
unconfirmed = Niestety, to prawdopodobnie **nie zostało zapisane**: moja baza danych przestała odpowiadać. Za chwilę `/nim board` pokaże stan twojej gry.
broken = Przepraszam, coś poszło nie tak po mojej stronie. `/nim board` pokaże twoją grę. Możesz też zacząć od nowa: `/nim start 21`
