"""The words of an answer that name no trait."""

from floppybox.games.peanut.rules.synonyms import BIG, SMALL

COLORS = """black, white, gray, grey, brown, red, pink, orange, yellow, gold, golden, silver, green,
    blue, purple, blond, blonde, tan"""
# Before a color, these only say which shade of it.
SHADES = """light, dark, pale, deep, bright, steel, steely, powder, royal, electric, ice, icy,
    ocean, sea, midnight, bottle, forest, grass, leaf, apple, neon, sickly, rich, soft, warm, dull,
    medium, pastel, hot, baby, dirty, strawberry, brick, nut, snow, iron, pure, piercing, glowing,
    fiery, flaming, sparkling, shocking, dusty, muddy, crystal, leafy, clear, stone, slate, smoky,
    dusky, pearly, milky, shiny, glossy, intense, faded, acid, candy, bubblegum, corn, sunny,
    dishwater, lime, mid, true, solid"""

# Words that say nothing about a trait: everywhere, and in one category, its own name among them.
FILLER = """a, an, the, and, or, with, of, on, in, at, as, to, his, her, him, their, its, he, she,
    they, them, it, hes, shes, theyre, is, are, was, were, be, has, have, had, having, got, does,
    do, did, that, this, those, one, both, all, very, really, quite, rather, pretty, fairly,
    slightly, bit, kind of, sort of, kinda, sorta, somewhat, some, maybe, perhaps, probably,
    possibly, definitely, i think, i guess, i bet, i reckon, i believe, id say, how about,
    what about, could, might, must, please, like, look, looking, seems, appears, resembles, shape,
    shaped, color, colour, colored, coloured, hue, shade, tint, size, sized, type, thief, culprit,
    suspect, just, mostly, almost, nearly, completely, perfectly, totally, utterly, absolutely,
    extremely, incredibly, terribly, awfully, unusually, noticeably, clearly, firmly, tightly,
    heavily, deeply, highly, neatly, sharply, gently, so, too, super, dead, lots, many, plenty,
    several, few, by, lovely, beautiful, gorgeous, handsome, attractive, ugly, nice, cute, funny,
    vivid, brilliant, striking, distinct, distinctive, obvious, noticeable, visible, slight,
    lightly, ish, you can see, i can see, i see, there, theres, going, gone, side, than usual,
    than normal, than average, than most, for sure, way, much, more, most, such, covered, full of,
    set of, also, plus, actually, seriously, remarkably, particularly, especially, exceptionally,
    entirely, fully, largely, mainly, partly, faintly, vaguely, roughly, distinctly, obviously,
    plainly, strikingly, wonderfully, horribly, darn, damn, um, hmm, well, ok, lets try, try, guess,
    id guess, my guess, person, guy, man, woman, lady, fellow, crook, who, which, from, for, can,
    would, will, am, been, being, these"""
OWN_WORDS = {
    "head shape": "head, headed, face, faced, skull, noggin",
    "eyes": "eye, eyed, iris, pupil, eyeball, eyelid, stare, gaze, glance, peepers",
    "mouth": "mouth, mouthed, lip, lipped, showing",
    "nose": "nose, nosed, snout, tip, end",
    "ears": "ear, eared, lobe, earlobe, lugs, tip, top, end",
    "adornments": "adornment, accessory, wears, wearing, worn, sporting",
    "eyebrows": "eyebrow, eye brow, brow, browed",
    "expression": "expression, face, faced, facial, mood, air, manner, feeling",
    "face features": "face, faced, facial, feature, skin",
    "face color": "face, faced, skin, skinned, complexion, tone, coloring, colouring",
    "hair": "hair, haired, hairdo, hairstyle, haircut, style, head, headed, locks, tresses, mop",
}

# Words that may go with a trait and change nothing, but are no answer by themselves.
_LOOK = f"{COLORS}, {SHADES}, {BIG}, {SMALL}, big, small, long, short, round, two, three, pair"
_PLACES = "cheek, chin, forehead, mouth, jaw, left, right, side, across, around"
DETAILS = {
    "eyes": "wears, wearing, behind, shiny, glassy, clear, watery",
    "mouth": "two, crooked, lopsided, corner, bright, white",
    "nose": "pink, green, blue, purple, brown, tan, pale, neat",  # the color of the whole face
    "ears": f"""{COLORS}, {SHADES}, neat, wears, wearing, inside, growing, coming, sprouting, out,
        through""",
    "adornments": f"""{_LOOK}, {_PLACES}, polka dot, brim, brimmed, wide, tall, neck, head, hair,
        face, ear, leather, silk, felt, wooden, metal, wire, rimmed, dangly, dangling, spotted,
        spotty, dotted, fancy, shiny, studded, tied, over, punk, listening, carries, holding, uses,
        on a chain, on a string, floppy, puffy, striped, stripy, polka dotted, checked, plastic,
        sticky""",
    "eyebrows": "strong, line, pointing, inward, inwards, nose, middle, eyes, over, above",
    "expression": "big, broad, wide, little",
    "face features": f"""{_LOOK}, {_PLACES}, lip, on the nose, on his nose, on her nose, pointy,
        pointed, thin, over, above, below, down, upper, droopy, twirly, curled, curly, bushy, thick,
        heavy, nasty, under, under the eyes, under his eyes, near""",
    "hair": """sides, top, parted, middle, two, cut, dyed, tight, loose, thick, glossy, silky, up,
        out, big, gelled, shiny, back, ends, little, full""",
}

DENIALS = """not, no, non, never, neither, nor, isnt, arent, hasnt, doesnt, without, but, except,
    hardly, barely, scarcely, nothing, less, unlike, opposite, dont, cant, wasnt, lacks, lacking,
    far"""

# Real words that are one slip or one ending from a known word, and must not be taken for it. Most
# were found by trying the common adjectives of WordNet 3.0 (Princeton University).
OTHER_WORDS = """better, bitten, british, comic, crumbled, crummy, doomed, drugged, expensive,
    fussy, late, pathetic, rapid, restive, saving, star, state, stunned, test, used, utter, worth,
    yearly, able, abroad, abused, airless, airy, alive, amicable, arrow, arty, back, baked, balking,
    barbed, barrow, based, bated, bawdy, beaded, belated, black, bland, blind, blood, blown, board,
    bold, booked, boot, bound, bounded, branded, brawn, bread, brisk, brushed, bully, bunched,
    burly, busted, busty, busy, cape, carved, chick, choked, cigar, cigarette, clear, clinched,
    close, closet, clothed, cloud, concerted, contiguous, cowled, craved, craven, crippled, crocked,
    crowd, crown, curious, cursed, cursing, curvy, cynical, dated, deductive, delicious, dental,
    dingy, doped, drafty, dreary, dressed, drown, dumb, each, eight, eleven, engaged, expended,
    fallow, fastened, fateful, fatty, feathered, fellow, fight, flaring, flashy, forced, formal,
    formed, found, framed, fresh, future, gentile, ghastly, gifted, glassless, glassy, goat, gown,
    grave, gravy, greed, greedy, greek, grooved, gross, growing, grown, handy, hasty, hated, heard,
    hearted, helmet, hippy, hired, hoarse, hood, hound, husky, inane, inflated, jaded, jarring,
    jerky, jetting, joint, jumpy, knotted, lack, licked, likely, listed, lithe, live, lobular,
    lousy, lower, lowly, lush, lushy, lusty, magic, mangled, manned, mantic, marrow, mask, masted,
    meager, mellow, menial, might, mild, moral, mound, muffled, mushy, navy, needless, night,
    ocular, oiled, oral, parched, parked, passive, past, pasted, paved, place, planted, plush,
    poppy, pound, powered, preceding, pressing, printed, pulsed, pursued, pushy, ranging, raving,
    ready, reckless, related, right, rocky, rolling, rough, running, sailing, sappy, saved, scaled,
    scant, scare, scared, seated, serial, shaken, shaky, shall, shallow, shared, shirt, shoot,
    shout, showy, sick, sight, simple, slack, slick, sloppy, snort, soaring, soiled, sopping, sound,
    spare, sport, stable, stale, stall, stare, starting, starving, steep, stinging, stock, stray,
    streaming, sunglasses, swinging, sworn, tagged, tattoo, teen, telling, tenth, think, tiled,
    timed, trained, trick, usable, veiled, violent, void, wary, waxed, waxy, while, whine, whipping,
    wild, witty, wooded, worse, wound, write"""
