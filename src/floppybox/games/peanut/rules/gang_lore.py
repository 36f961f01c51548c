"""Names, aliases and stories for new gangs. Gangs are fixed for good, so no list may change."""

from floppybox.games.peanut.rules.traits import split_list

WOMEN = split_list(
    """Agnes, Astrid, Babs, Bertha, Carmen, Cookie, Delia, Dolores, Edna, Esme, Flo, Frieda, Gilda,
    Greta, Hattie, Hilda, Ida, Imelda, Jinx, Juno, Kiki, Kitty, Lola, Lulu, Mabel, Mitzi, Nadia,
    Noreen, Odette, Opal, Petunia, Pilar, Queenie, Ramona, Roxy, Sadie, Suki, Tallulah, Trixie,
    Ursula, Velma, Vera, Wanda, Winnie, Xena, Yolanda, Yvette, Zelda, Zora"""
)
MEN = split_list(
    """Alfie, Angus, Bruno, Bugsy, Cecil, Clyde, Dexter, Duke, Elmer, Enzo, Fingers, Fritz, Gizmo,
    Gus, Horace, Hugo, Igor, Ivan, Jasper, Jethro, Klaus, Knuckles, Lefty, Luigi, Monty, Mugsy,
    Ned, Nigel, Omar, Otto, Pablo, Percy, Quincy, Rocco, Rufus, Sarge, Sid, Tito, Tycho, Ulrich,
    Vinnie, Vito, Waldo, Wilbur, Xavier, Yuri, Ziggy, Zoltan"""
)

PLACES = split_list(
    """Pantry Lane, Crumb Street, Toast Alley, Lunchbox, Cracker Barrel, Picnic Park, Larder Hill,
    Jelly Row, Back Shelf, Breadbin, Celery Wharf, Midnight Snack, Sticky Corner, Butter Knife,
    Goober Gulch, Nutshell, Top Cupboard, Teaspoon, Brittle Creek, Sandwich Bay"""
)
BANDS = split_list("Mob, Gang, Ring, Crew, Bunch, Outfit, Syndicate, Bandits, Irregulars, Set")

EPITHETS = split_list(
    """Sticky, Two-Spoons, Crunchy, Smooth, Salty, Slippery, Butterknife, No-Crusts, Midnight,
    Double-Dip, Honey-Roast, Half-Jar, Lid-Lifter, Tiptoe, Dry-Roast, Family-Size, Sweet-Tooth,
    Second-Helping, Quick-Lick, Tin-Lid"""
)
TITLES = split_list(
    """The Spatula, The Scraper, The Pantry Phantom, The Nutcracker, The Last Spoonful,
    The Crumb, The Shell Game, The Big Dipper, The Jar Whisperer, The Toast of the Town,
    The Smear, The Brittle One, Captain Crust, Doctor Dollop, The Lunch Hour, The Unscrewer,
    Public Nibbler No. 1, The Spread Eagle, The Night Shift, The Silent Spoon, Agent Satay,
    The Shelf Life"""
)

# A story is one of each.
PASTS = (
    "Was a night guard at a sandwich factory, until somebody counted the sandwiches.",
    "Trained as a safecracker, but found that lids were more rewarding.",
    "Was given plain toast on a seventh birthday, and has never got over it.",
    "Left the opera in disgrace after an aria stuck to the roof of the mouth.",
    "Was raised by squirrels, who now deny it.",
    "Once ran a respectable jelly shop, and could not bear to see it go unaccompanied.",
    "Came third in a pie contest, and blames society.",
    "Used to inspect school lunches. The children grew thin and suspicious.",
    "Was shipwrecked for a year with forty loaves and nothing to put on them.",
    "Inherited a fortune in spoons, and felt obliged to use them.",
    "Gave up dentistry on seeing what the patients had been enjoying.",
    "Drove a delivery van that always arrived a little lighter than it left.",
    "Was a stage magician who could do only the first half of the vanishing jar.",
    "Studied law for six years, looking for a loophole about pantries.",
    "Was dropped from the space program for what was found in the helmet.",
    "Started with a lick of the knife, like everybody else.",
    "Comes from a long line of cat burglars, and is allergic to cats.",
    "Went to prison over a clerical error, and came out with ideas.",
    "Kept a lighthouse, and signalled passing ships for groceries.",
    "Wrote a best-selling diet book, and cracked on the tour.",
    "Tuned pianos in the best houses, always the one nearest the kitchen.",
    "Was a champion weightlifter, until people kept asking for help with their jars.",
    "Took a wrong turn on a factory tour, and was not found for three weeks.",
    "Sold insurance against just this sort of thing.",
)
HABITS = (
    "Always puts the empty jar back, which the judge called the cruelest part.",
    "Can tell crunchy from smooth through a brick wall.",
    "Leaves a thank-you note, too sticky to unfold.",
    "Has escaped from four jails, each time by way of the kitchen.",
    "Is followed everywhere by hopeful dogs.",
    "Claims to be holding it all for a friend.",
    "Carries a folding spoon, and is not afraid to use it.",
    "Was last seen buying a suspicious amount of milk.",
    "Wears gloves on every job, then licks them.",
    "Once hid from the police for two days in a bread bin.",
    "Plans to retire after one last jar, and has done since spring.",
    "Answers every question with a mouth too full to be quoted.",
    "Sleeps on a mattress stuffed with lids.",
    "Will not touch the low-fat kind, having standards.",
    "Sends the police a postcard from every pantry.",
    "Is writing a memoir, but the pages keep sticking together.",
    "Has an alibi for every day but lunchtime.",
    "Buries the loot in the park, and forgets where.",
    "Does the washing-up before leaving, and is widely recommended.",
    "May be disguised as a relative who has come to stay.",
    "Was once caught by a trail of crumbs eleven miles long.",
    "Believes that anything on a top shelf is legally abandoned.",
    "Faints at the sight of marmalade.",
    "Owes the rest of the gang about nine hundred sandwiches.",
)
