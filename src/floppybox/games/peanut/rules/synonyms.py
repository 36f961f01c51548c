"""The words that people really use for each trait. Add to them freely: records never hold them.

A word that stands under several traits of a category means them all: a button nose is small and
round. Plurals, "-ish" and slips of the finger are worked out in `answers`.
"""

_BIG = "large, huge, giant, gigantic, enormous, massive, oversized, jumbo, great, prominent"
_SMALL = "little, tiny, petite, dainty, wee, mini, teeny, delicate"
_ROUND = "rounded, circle, circular, ball"
_POINTED = "pointy, point, sharp, triangle, triangular, angular, tapered"
_THIN = "narrow, skinny, slim, slender"
_BLUE = "azure, cyan, turquoise, aqua, navy, sky blue, baby blue, sapphire"
_BROWN = "brunette, brunet, chestnut, chocolate, coffee, cocoa"
_GREEN = "emerald, lime, olive, jade"
_RED = "crimson, scarlet, ruby, cherry"
_GINGER = f"{_RED}, ginger, orange, auburn, copper, carrot, redhead, red head, redheaded"
_GRAY = "grey, white, silver, silvery, graying, greying, grizzled, snowy"
_BLACK = "jet, jet black, raven, ebony"
_GLASSES = "specs, spectacles, eyeglasses, eye glasses, bifocals, reading glasses, lens, goggles"
_SMILE = "smile, smiling, smiley, grin, grinning"
_SMIRK = "smirk, smirking"
_FROWN = "frown, frowning, scowl, scowling, snarl, snarling, grimace, growling, sneer, sneering"
_ANGRY = "angry, mean, cross, grumpy, furious"
_EARRINGS = "earring, ear ring, ring, hoop, hoop earring, piercing, pierced, pierced ears"
_BALD = "balding, bald head, hairless, no hair, without hair, none, shaved, shaven, receding"

SYNONYMS: dict[str, dict[str, str]] = {
    "head shape": {
        "round": f"{_ROUND}, moon, spherical, sphere",
        "oval": "egg, ovoid, elliptical, ellipse",
        "square": """squared, box, boxy, block, blocky, blockhead, cube, rectangle, rectangular,
            square jaw, square jawed""",
        "long": """tall, oblong, elongated, stretched, horse, peanut, capsule, long rectangle,
            tall rectangle""",
        "pointed": f"""{_POINTED}, heart, v, diamond, pointed chin, pointy chin, cone, alien, upside
            down triangle, inverted triangle, upside down egg, teardrop, tear drop, acorn,
            strawberry, narrow chin, tapered chin""",
        "pear": "jowly, jowls, bell, gourd, bottom heavy, eggplant, aubergine",
        "wide": f"{_BIG}, big, broad, fat, chubby, plump, pudgy",
        "thin": f"{_THIN}, lean, gaunt, small",
    },
    "eyes": {
        "round": f"""{_ROUND}, {_BIG}, big, wide, open, wide open, bulging, bulgy, bug, buggy,
            staring, wild, saucer, popping, doe, bright, sparkly, sparkling, twinkling, doll""",
        "narrow": """narrowed, thin, small, little, slit, slitted, squint, squinty, squinting,
            almond, sleepy, tired, droopy, hooded, half closed, half shut, half open, beady,
            slanted, shifty, heavy, lidded, heavy lidded, sultry, sexy, bedroom, cat, suspicious,
            sly, lazy, heavy lids""",
        "blue": _BLUE,
        "brown": f"{_BROWN}, hazel, dark",
        "green": _GREEN,
        "red": _RED,
        "yellow": "gold, golden, amber",
        "bloodshot": """blood shot, veiny, veins, red veins, veined, sore, bloody, ruined, damaged,
            inflamed, swollen, puffy""",
        "glaring": "glare, angry, mean, evil, fierce, scary, furious, menacing",
        "crossed": "cross, crosseyed, googly, crazy, mad, wonky, uneven, mismatched, lopsided, odd",
        "lashes": """eyelashes, eye lashes, long lashes, long eyelashes, mascara, makeup, make up,
            eyeliner""",
        "glasses": f"{_GLASSES}, monocle, bespectacled",
    },
    "mouth": {
        "wide": f"{_BIG}, big, broad, long",
        "small": f"{_SMALL}, narrow, pursed, puckered, pout, pouty, pouting, rosebud",
        "open": "opened, gaping, laughing, laugh, shouting, screaming, yelling, hissing",
        "closed": "shut, sealed, tight",
        "smile": f"{_SMILE}, {_SMIRK}, happy, upturned, turned up, laughing, laugh",
        "frown": f"{_FROWN}, {_ANGRY}, sad, downturned, turned down",
        "round": f"{_ROUND}, o, oh, oval, singing, whistling, yawn, yawning, surprised",
        "thin": "line, thin lipped",
        "red": f"{_RED}, lipstick, painted, full, thick, plump, luscious, kissy",
        "teeth": """tooth, toothy, white teeth, gritted, clenched, bared teeth, two teeth, dentures,
            gritting""",
        "buck teeth": """buck, buck tooth, buck toothed, bucktooth, bucktoothed, buckteeth,
            front teeth, gap, gap teeth, gap toothed, rabbit teeth, bunny teeth, beaver teeth,
            overbite, big teeth, big front teeth""",
        "fangs": "fanged, vampire, tusks, sharp teeth, pointed teeth, pointy teeth, snake fangs",
        "tongue": "tongue out, forked, forked tongue, snake tongue, sticking out, hanging out",
        "zipper": "zip, zipped, zippered, zipped up, metal, stitched, sewn",
    },
    "nose": {
        "big": f"{_BIG}, wide, fat, broad, bulbous, bulb, potato, clown, honker, schnoz",
        "small": f"{_SMALL}, short, button, snub, cute, pert, upturned, turned up, pig, piggy, nub",
        "long": "lengthy, pinocchio, carrot, needle",
        "round": f"{_ROUND}, bulbous, bulb, button, potato, clown, blob, snub",
        "pointed": f"{_POINTED}, {_THIN}, thin, straight",
        "hooked": "hook, beak, beaky, crooked, bent, curved, witch, witchy, roman, aquiline",
        "flat": """slits, nostrils, snake, reptile, squashed, holes, two holes, none, no nose,
            missing""",
        "red": f"{_RED}, rosy, ruddy, clown, sunburnt, sunburned",
    },
    "ears": {
        "big": f"{_BIG}, wide, long, jug, sticking out, stick out, sticky out, protruding, floppy",
        "small": f"{_SMALL}, short",
        "round": f"{_ROUND}, oval, curved, normal, human",
        "pointed": f"{_POINTED}, elf, elven, elfin, elvish, pixie, goblin, spock, vulcan, bat",
        "pierced": f"{_EARRINGS}, gold earring, gold hoop, jewelry, jewellery",
        "hairy": "hair, furry, fuzzy, tufted, tufts",
    },
    "adornments": {
        "hat": "headgear, headwear",
        "cap": "baseball cap, baseball hat, sideways cap, ball cap, peaked cap, ballcap",
        "beret": "french hat, artist hat, tam",
        "chef hat": "chef, toque, cook hat, cooking hat, baker hat, chef cap",
        "cowboy hat": "cowboy, stetson, ten gallon hat, western hat, sheriff hat",
        "mortarboard": """mortar board, graduation cap, graduation hat, graduate cap, graduate hat,
            academic cap, professor hat, tassel""",
        "headphones": """head phones, earphones, ear phones, headset, phones, radio, antenna,
            aerial, walkman, earmuffs, earbuds""",
        "bow": "ribbon, hair bow, hairbow, hair ribbon, hair tie, headband, head band, hairband",
        "glasses": _GLASSES,
        "monocle": "eyeglass, eye glass",
        "jewelry": "jewellery, jewels, bling",
        "earrings": _EARRINGS,
        "necklace": "pearls, beads, string of pearls",
        "collar": """choker, dog collar, spiked collar, spiky collar, studded collar, spikes, studs,
            spike necklace, spiked necklace""",
        "scarf": "scarves, bandana, bandanna, neckerchief, kerchief, cravat, handkerchief",
        "bow tie": "bowtie, tie, necktie, dickie bow, dicky bow",
        "pipe": "tobacco, tobacco pipe, smoking, smoke",
        "bandage": "band aid, bandaid, plaster, sticking plaster, tape, patch",
        "striped shirt": "shirt, t shirt, stripes, uniform, prison uniform, clothes, sweater",
    },
    "eyebrows": {
        "bushy": f"""{_BIG}, big, thick, heavy, hairy, shaggy, furry, fuzzy, fluffy, full, jagged,
            spiky""",
        "thin": f"{_THIN}, {_SMALL}, small, fine, plucked, pencil, penciled, pencilled, neat",
        "arched": "arch, curved, curvy, round, rounded, raised, one raised, high, surprised",
        "slanted": f"""{_ANGRY}, slanting, slant, angled, sloped, sloping, diagonal, furrowed,
            frowning, v, evil, pointed, pointy, sharp, down""",
        "straight": "flat, level, horizontal",
        "joined": "unibrow, monobrow, uni brow, mono brow, connected, single",
        "black": _BLACK,
        "brown": _BROWN,
        "red": _GINGER,
        "gray": _GRAY,
    },
    "expression": {
        "happy": """cheerful, cheery, jolly, glad, joyful, joy, merry, friendly, kind, kindly,
            sweet, innocent, cute, pleased, delighted, nice, laughing, beaming, pleasant, boyish,
            eager, thrilled, gentle, jovial, warm, content""",
        "crazy": """crazed, insane, deranged, wild, manic, maniac, maniacal, loony, lunatic, nuts,
            nutty, wacky, zany, silly, demented, unhinged, weird, psycho, bonkers, envious, dizzy,
            daft, creepy, mental, loopy""",
        "angry": f"""{_ANGRY}, {_FROWN}, mad, anger, evil, fierce, scary, frightening, menacing,
            nasty, stern, annoyed, glare, glaring, hostile, rage, tough, threatening, grouchy,
            vicious, sinister, surly, unhappy, hissing, shouting, monstrous, hateful, enraged,
            irate""",
        "sly": f"""{_SMIRK}, smug, sneaky, cunning, crafty, devious, scheming, shifty, suspicious,
            knowing, sultry, flirty, flirtatious, seductive, coy, snooty, snobby, haughty, proud,
            arrogant, superior, confident, mischievous, wry, skeptical, sceptical, sexy, sassy,
            posh, smart, clever, thoughtful, wise, serious, pompous, snobbish, stuck up, aloof""",
        "sleepy": """tired, drowsy, dreamy, bored, calm, relaxed, mellow, cool, chill, dazed, lazy,
            yawning, singing, whistling, laid back, spaced out, blank, vacant, dopey, neutral,
            unimpressed, asleep, half asleep, stoned""",
        "smiling": f"{_SMILE}, goofy, excited, playful, cheeky",
    },
    "face features": {
        "freckles": "freckled, freckly, spots, spotty, dots, speckles",
        "dimples": "dimpled",
        "rosy cheeks": """rosy, blush, blushing, blusher, rouge, red cheeks, pink cheeks, flushed,
            makeup, make up""",
        "mole": "beauty mark, beauty spot, birthmark, birth mark",
        "wart": "warty, hairy wart, hairy mole, pimple, boil",
        "scar": "scarred, stitches, stitched, cut, gash, scarface, wound",
        "wrinkles": """wrinkled, wrinkly, lines, lined, creases, crows feet, old, bags,
            bags under eyes""",
        "cleft chin": "cleft, chin dimple, dimpled chin, split chin, butt chin, bum chin, chin",
        "whiskers": "facial hair, hair, hairy, sideburns",
        "mustache": "moustache, mustachio, stache, tache, tash, handlebar, droopy mustache",
        "beard": "bearded, goatee, chin beard",
        "stubble": """stubbly, unshaven, unshaved, five oclock shadow, 5 oclock shadow, scruff,
            scruffy, bristles""",
    },
    "face color": {
        "pink": "rosy, rose, peach, peachy, salmon, flesh, ruddy, flushed",
        "pale": "ivory, cream, creamy, pasty, pallid, porcelain, milky, off white",
        "tan": """tanned, suntan, suntanned, bronze, bronzed, golden, orange, light brown, beige,
            leathery""",
        "brown": f"{_BROWN}, black",
        "green": _GREEN,
        "blue": _BLUE,
        "purple": "violet, lilac, lavender, mauve, plum, grape",
        "light": "fair, white",
    },
    "hair": {
        "bald": f"{_BALD}, thinning, bald on top, shiny",
        "long": "flowing, lengthy",
        "short": "cropped, crop, trimmed, sideburns",
        "curly": "curl, curled, ringlets, perm, permed, wig",
        "wavy": "wave, waved, pompadour, quiff, swept",
        "straight": "sleek, smooth, flat, neat",
        "bob": "bobbed, pageboy, bangs, fringe, chin length",
        "wiry": "wire, wirey, frizzy, frizz, frizzled, bushy, fuzzy, coarse, bristly, tufts, afro",
        "spiky": "spikey, spike, spiked, punk, mohawk, pointy, sticking up, standing up",
        "pigtails": "pig tails, ponytails, pony tails, bunches, braids, plaits, twin tails",
        "messy": "wild, unkempt, untidy, scruffy, shaggy, crazy, tangled",
        "black": _BLACK,
        "brown": _BROWN,
        "blond": "blonde, yellow, gold, golden, fair, flaxen",
        "red": _GINGER,
        "gray": _GRAY,
        "blue": _BLUE,
    },
}

COLORS = """black, white, gray, grey, brown, red, pink, orange, yellow, gold, golden, silver, green,
    blue, purple, blond, blonde, tan"""
SHADES = "light, dark, pale, deep, bright"

# Words that say nothing about a trait: everywhere, and in one category, its own name among them.
FILLER = """a, an, the, and, or, with, of, on, in, his, her, their, its, he, she, they, it, hes,
    shes, is, are, has, have, got, very, really, quite, rather, pretty, slightly, bit, kind of,
    sort of, kinda, somewhat, some, maybe, perhaps, probably, i think, like, look, looking, shape,
    shaped, color, colour, colored, coloured, size, sized, type, thief, culprit, just, mostly,
    almost, completely, perfectly, totally, extremely, super, lots, by"""
OWN_WORDS = {
    "head shape": "head, headed, face, faced, skull",
    "eyes": "eye, eyed, iris, pupil, eyeball, eyelid",
    "mouth": "mouth, mouthed, lip, lipped, showing",
    "nose": "nose, nosed, snout",
    "ears": "ear, eared",
    "adornments": "adornment, accessory, wears, wearing, worn",
    "eyebrows": "eyebrow, eye brow, brow, browed",
    "expression": "expression, face, faced, facial, mood",
    "face features": "face, facial, feature",
    "face color": "face, faced, skin, skinned, complexion, tone",
    "hair": "hair, haired, hairdo, hairstyle, haircut, style, head, headed, locks",
}

# Words that may go with a trait and change nothing, but are no answer by themselves.
_LOOK = f"{COLORS}, {SHADES}, {_BIG}, {_SMALL}, big, small, long, short, round, two, pair"
DETAILS = {
    "mouth": "two, crooked, lopsided",
    "nose": "pink, green, blue, purple, brown, tan, pale",  # the color of the whole face
    "ears": f"{COLORS}, {SHADES}",
    "adornments": f"polka dot, brim, mouth, neck, head, {_LOOK}",
    "face features": f"cheek, forehead, mouth, curled, curly, bushy, thick, {_LOOK}",
    "hair": "sides, top, parted, middle, two",
}

DENIALS = "not, no, non, never, neither, nor, isnt, arent, hasnt, doesnt, without, but, except"

# Real words that fit nobody. They are one slip from a word that does, and must not be taken for it.
OTHER_WORDS = """crown, blind, bland, blood, burly, brawn, bread,
    board, heard, greed, greedy, sound, found, pound, wound, hound, mound, trick, think, chick,
    night, right, might, fight, eight, sight, shirt, sport, shout, shoot, snort, stall, shall,
    while, write, whine, fellow, mellow, marrow, arrow, barrow, poppy, hippy, sappy, gravy, stale,
    scared, scare, stare, pushy, mushy, busy, busty, lushy, curvy, wary, waxy, navy, wild, mild,
    bold, slick, slack, black, back, lack, place, plush, clear, close, closet, cloud, crowd, grown,
    drown, gown, goat, boot, hood, cape, mask, cigar, cigarette, sunglasses, tattoo, helmet"""

NICKNAMES = {"FeeFee": "fee fee, fifi", "Professor": "prof", "Coco": "cocoa", "Clio": "cleo"}
