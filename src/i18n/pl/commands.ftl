### What Discord is told at start-up, in Polish.

language-name = Polski
english-name = Polish
locales = pl

## The descriptions of commands and options. Discord allows 100 characters each.

command-nim = Graj w Nim i naucz się wygrywać
command-start = Zacznij grę z botem
command-take = Wykonaj ruch
command-challenge = Wyzwij kogoś do gry
command-open = Rzuć wyzwanie, które każdy może przyjąć
command-explain = Zobacz, kto wygrywa w danej pozycji i dlaczego
command-board = Wyświetl ponownie swoją grę lub zajrzyj do cudzej
command-games = Zobacz swoje trwające gry, wyzwania i turnieje ze wszystkich miejsc
command-resign = Poddaj grę
command-help = Zasady i polecenia
command-hint = Poproś o podpowiedź w swojej grze
command-review = Przejrzyj swoją ostatnią grę tutaj, ruch po ruchu
command-learn = Naucz się wygrywać w krótkich lekcjach
command-puzzle = Rozwiąż dzisiejszą łamigłówkę
command-rush = Rozwiąż jak najwięcej pozycji w trzy minuty
command-rated = Zagraj mecz rankingowy na czas
command-tournament = Zorganizuj turniej na tym kanale
command-remove = Usuń gracza z turnieju na tym kanale
command-assign = Zadaj klasie pozycje i zobacz, jak sobie radzi
command-sets = Zobacz swoje zestawy dla klasy: zadane przez ciebie i te do rozwiązania
command-server = Ustawienia tego serwera (uprawnienie: Zarządzanie serwerem)
command-daily = Codziennie publikuj łamigłówkę na tym kanale (uprawnienie: Zarządzanie serwerem)
command-unrank = Usuń kogoś z tabel wyników serwera lub przywróć (uprawnienie: Zarządzanie serwerem)
command-language = Wybierz język moich publicznych wiadomości tutaj (uprawnienie: Zarządzanie serwerem)
command-leaderboard = Zobacz rankingi, serie łamigłówek i najlepsze sprinty na tym serwerze
command-stats = Zobacz ranking i wyniki gracza
command-abort = Przerwij tutaj grę wybranego gracza (uprawnienie: Zarządzanie wiadomościami)
command-forget = Usuń wszystko, co bot zapisał na twój temat
option-game = Na przykład: 21 albo 3 4 5 misere, albo 21 max 4, albo count 21
option-move = Na przykład: 2 from 1 albo samo 2, gdy stos jest jeden
option-plan = Na przykład: knockout albo 4 rounds, albo clock 90s, albo friday 20:00, albo 21 misere
option-set = Na przykład: "Tydzień 2" 3 4 5 | 21 misere | which 1..15 take 1,3,4 due friday
option-time = Na przykład: 09:00 Europe/Berlin albo 9am, albo off
option-language = Na przykład: Deutsch albo auto
option-opponent = Z kim chcesz zagrać
option-player = O kogo chodzi
