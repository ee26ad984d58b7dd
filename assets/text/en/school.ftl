### Profiles, the ladder, the course's map, puzzles, mistakes, medals and matches.

page_ladder = The ladder
page_puzzles = Puzzles
page_mistakes = My mistakes
page_wardrobe = Hats and boards

## The home screen. These stand on narrow buttons.

button_players = Players
button_mistakes = Mistakes
today_puzzles = Daily puzzles
today_solved = { $solved } of { $all } solved
today_due = { $count } to try

## Profiles. One with no name goes by its animal's.

animal_cat = Cat
animal_dog = Dog
animal_panda = Panda
animal_lion = Lion
animal_koala = Koala
animal_mouse = Mouse
animal_pig = Pig
animal_elephant = Elephant
players_about = Each player has their own games, lessons, puzzles and medals.
players_new = New player
players_edit = My name and animal
players_animal = Choose your animal
players_rename = Change name
players_typing = Name: { $name }_
players_no-name = Please type a name first.
players_delete = Delete
players_gone = That player was deleted in another window.
players_keep = Keep
players_ask-to-delete = Delete { $name }?
players_deleting = Their games, lessons and medals go too. For { $days } days you can bring them back, from the list of players.
players_bring-back = Bring back { $name }

## The ladder. $name is a character's name.

climb_rung = { $rung }. { $name }
climb_own = Rung { $rung }: { $name }. You are here.
climb_beaten = Rung { $rung }: { $name }. You have the medal.
climb_unbeaten = Rung { $rung }: { $name }.
# $habit is a few words, such as "grabs discs".
climb_habit = { $name }: { $habit }
# The owl, after a move that the character made on a whim.
climb_casual = { $name } played that move just for fun.
    .v2 = { $name } did not think long about that one. Can you make use of it?
    .v3 = { $name } made that move with no plan. Have you got one?
climb_play = Play against { $name }
climb_about = Win on your own rung and you climb. Lose and you step down. Beat anyone to earn their medal.

## The course's map. $title is a lesson's title.

map_title = Course: { $done } of { $all }
map_next = Next: { $title }
map_finished = You have done every lesson!

## Puzzles

puzzle_rating = Puzzle rating: { $rating }
puzzle_count =
    { $count ->
        [0] It rises as you solve them.
        [one] { $count } puzzle solved at the first try
       *[other] { $count } puzzles solved at the first try
    }
puzzle_for-me = A puzzle for me
puzzle_by-idea = Practise one idea

## My mistakes

mistakes_none = When a game of yours turns on one move, the owl keeps it here for you to try again.
mistakes_due =
    { $count ->
        [one] One move from your own games is ready to try again.
       *[other] { $count } moves from your own games are ready to try again.
    }
mistakes_later =
    { $days ->
        [one] Nothing to try today. The next one comes back tomorrow.
       *[other] Nothing to try today. The next one comes back in { $days } days.
    }
mistakes_try = Try again
mistakes_ideas = Ideas to practise
mistakes_missed =
    { $count ->
        [one] Missed once. Lesson { $number } teaches it.
       *[other] Missed { $count } times. Lesson { $number } teaches it.
    }
mistakes_climb = Your climb
mistakes_no-climb = You start at { $name }. Play Match me, and your climb will show here.
mistakes_climbed =
    { $games ->
        [one] In your last game you went from rung { $from } to rung { $to }.
       *[other] In your last { $games } games you went from rung { $from } to rung { $to }.
    }

## Medals, and what they unlock

records_medals = Medals: { $medals } of { $all }
records_no-medals = Beat an opponent to earn their medal.
records_results = Results
card_medal = A new medal!
card_unlocked = A new medal! It unlocks a surprise in Records.
# A narrow button. $name is the next character's name.
card_next = Next: { $name }
wardrobe_about =
    { $medals ->
        [0] Beat an opponent to earn a medal. Medals unlock hats and boards.
        [one] You have { $medals } medal. Medals unlock hats and boards.
       *[other] You have { $medals } medals. Medals unlock hats and boards.
    }
wardrobe_price =
    { $medals ->
        [one] { $medals } medal
       *[other] { $medals } medals
    }
wardrobe_hats = The owl's hat
hat_none = No hat
hat_party = Party hat
hat_pirate = Pirate hat
hat_top = Top hat
hat_wizard = Wizard's hat
hat_crown = Crown
board_flip_0 = Green felt
board_flip_1 = Blue velvet
board_flip_2 = Maple
board_four_0 = Blue
board_four_1 = Wooden
board_four_2 = Starry night
board_isolate_0 = Day
board_isolate_1 = Lagoon
board_isolate_2 = Northern lights

## Two players. $name, $first and $second are players' names.

match_terms =
    { $games ->
        [one] Against { $name }, one game at a time
       *[other] Against { $name }, best of { $games }
    }
match_terms-with-start =
    { $games ->
        [one] Against { $name }, with a head start
       *[other] Against { $name }, best of { $games }, with a head start
    }
match_length = How many games
match_best-of =
    { $games ->
        [one] One
       *[other] Best of { $games }
    }
match_head-start = A head start for
match_nobody = Nobody
match_start_1 = Small
match_start_2 = Bigger
match_start_3 = Biggest
match_start_flip = That player begins with one, two or three corners.
match_start_four = That player begins with discs in the best places.
match_start_isolate = That player begins with more of the ice.
match_score = { $first } { $a }–{ $b } { $second }
# $score is match_score.
match_standing = Best of { $games }: { $score }
match_won = { $name } wins the match, { $a }–{ $b }!
match_next-game = Next game
match_other-pad = It is the other gamepad's turn.
