"""How much a deck may ask for. Decks come from strangers, so everything that can grow has a cap.

docs/reference/limits.md lists these for users.
"""

MEGABYTE = 1024 * 1024

YAML_BYTES = 32 * MEGABYTE
YAML_DEPTH = 50
YAML_VALUES = 2_000_000  # keys and values, an alias counting as all that it stands for
COPIES = 9_999
PRINTED_CARDS = 200_000
TEXT_CHARACTERS = 20_000
KEYWORDS = 500  # and as many styles
LENGTH_MM = 5_000
FAMILY_CARDS = 50_000  # made by `each`, in one deck

SHEET_ROWS = 100_000  # not counting blank ones
SHEET_LINES = 1_100_000  # Excel may save all its 1,048,576 rows, though they are blank.
SHEET_COLUMNS = 500
SHEET_CELLS = 1_000_000
SHEET_AREA = 10_000_000  # cells from A1 to the farthest one, blank or not
WORKBOOK_BYTES = 100 * MEGABYTE  # unpacked, without pictures

ASSET_BYTES = 100 * MEGABYTE
PICTURE_PIXELS = 64_000_000
SVG_BYTES = 16 * MEGABYTE
SVG_ELEMENTS = 200_000  # a <use> counting as all that it stands for
SVG_DEPTH = 100
SVG_STYLE_STEPS = 5_000_000  # in matching its CSS to its elements

EXPRESSION_CHARACTERS = 4_000
LOOP_STEPS = 10_000  # in one expression
STEPS_PER_CARD = 1_000_000  # values that its expressions go through
LAYERS_PER_CARD = 5_000
CARDS_ON_A_CARD = 30  # that one card layer draws, counting those on them
EXPORT_PIXELS = 100_000_000_000  # in all the pictures of one export
OUTPUT_BYTES = 2_000 * MEGABYTE
DRAWING_BYTES = 400 * MEGABYTE  # drawing commands, which are held uncompressed until pages are made

# A game's rules
SENTENCE_WORDS = 70
SENTENCE_READINGS = 256  # ways in which it parses, before their meanings are compared
SENTENCE_PARTS = 2_000  # in what one sentence means, with its terms spelt out
STEPS_IN_A_ROW = 200  # in a card's text, or in one list of the rules
OTHERWISE_IFS = 30
STEP_DEPTH = 12  # of steps inside steps, and of words that use words
GAME_PLAYERS = 12
GAME_CARDS = 5_000  # counting copies
GAME_NAMES = 200  # each of zones, counters, words, terms, keywords and settings
TOKENS = 100  # of one name at a time
GAME_NUMBER = 1_000_000_000
OPTIONS = 1_000  # in the choice of a number
STEPS_PER_MOVE = 100_000
ABILITY_DEPTH = 40
LASTING_EFFECTS = 500
GAME_STEPS = 2_000_000
GAME_MOVES = 20_000
GAME_ROUNDS = 1_000
STORY_EVENTS = 200_000
RULES_CODE = 10_000_000  # characters, once the rules are spelt out for the engine
FUNCTION_CODE = 500_000  # of those, in one card, word or part of the game
