### What Discord is told at start-up.

language-name = Русский
english-name = Russian
locales = ru

## The descriptions of commands and options. Discord allows 100 characters each.

command-nim = Играй в ним и учись выигрывать
command-start = Начать партию с ботом
command-take = Сделать ход
command-challenge = Вызвать кого-нибудь на игру
command-open = Бросить вызов, который может принять любой
command-explain = Узнать, кто выигрывает в позиции и почему
command-board = Снова показать свою партию или посмотреть чужую
command-games = Показать твои текущие партии, вызовы и турниры во всех чатах
command-resign = Сдаться в своей партии
command-help = Правила и команды
command-hint = Получить подсказку в своей партии
command-review = Разобрать по ходам твою последнюю партию здесь
command-learn = Научиться выигрывать: короткие уроки, шаг за шагом
command-puzzle = Решить задачу дня
command-rush = Решить как можно больше позиций за три минуты
command-rated = Сыграть рейтинговый матч с часами
command-tournament = Провести турнир в этом канале
command-remove = Исключить игрока из турнира в этом канале
command-assign = Задать классу позиции и следить за успехами
command-sets = Показать задания для класса: созданные тобой и те, что нужно решить
command-server = Настройки этого сервера (нужно право «Управлять сервером»)
command-daily = Каждый день публиковать задачу в этом канале (нужно право «Управлять сервером»)
command-unrank = Убрать игрока из таблицы лидеров сервера или вернуть (нужно право «Управлять сервером»)
command-language = Выбрать язык моих общих сообщений здесь (нужно право «Управлять сервером»)
command-leaderboard = Посмотреть рейтинги, серии задач и лучшие штурмы на этом сервере
command-stats = Посмотреть рейтинг и результаты игрока
command-abort = Прервать партию игрока здесь (нужно право «Управлять сообщениями»)
command-forget = Удалить всё, что бот хранит о тебе
option-game = Например: 21, или 3 4 5 misere, или 21 max 4, или count 21
option-move = Например: 2 from 1 или просто 2, если кучка одна
option-plan = Например: knockout, или 4 rounds, или clock 90s, или friday 20:00, или 21 misere
option-set = Например: "Неделя 2" 3 4 5 | 21 misere | which 1..15 take 1,3,4 due friday
option-time = Например: 09:00 Europe/Berlin, или 9am, или off
option-language = Например: Deutsch или auto
option-opponent = С кем играть
option-player = Какой игрок
