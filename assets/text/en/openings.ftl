### The names that players give to openings in Flip Discs. Use the name that players of Reversi know in your language, if there is one.

## Named after their shape: translate these.

opening_diagonal = Diagonal opening
opening_perpendicular = Perpendicular opening
opening_parallel = Parallel opening
opening_mouse = Mouse opening
opening_snake = Snake opening
opening_raccoon-dog = Raccoon Dog opening
opening_rocket = Rocket opening
opening_cow = Cow opening
opening_chimney = Chimney opening
opening_bat = Bat opening
opening_aircraft = Aircraft opening
opening_sailboat = Sailboat opening
opening_buffalo = Buffalo opening
opening_wing = Wing opening
opening_semi-wing = Semi-Wing opening
opening_rabbit = Rabbit opening
opening_horse = Horse opening
opening_flat = Flat opening
opening_no-cat = No-Cat opening
opening_swallow = Swallow opening
opening_italian = Italian opening
opening_cat = Cat opening
opening_tiger = Tiger opening
opening_leaders-tiger = Leader's Tiger opening

## Named after a player or a program: keep the name. Rose is not the flower, nor Heath the land.

opening_heath = Heath opening
opening_heath-bat = Heath-Bat opening
opening_heath-chimney = Heath-Chimney opening
opening_tanida = Tanida opening
opening_shaman = Shaman opening
opening_inoue = Inoue opening
opening_ralle = Ralle opening
opening_rose = Rose opening
opening_aubrey = Aubrey opening
opening_stephenson = Stephenson opening
opening_no-kung = No-Kung opening
opening_kung = Kung opening
opening_comp-oth = Comp'Oth opening
opening_brightwell = Brightwell opening
opening_rose-bill = Rose-Bill opening
