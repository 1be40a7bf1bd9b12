"""How much Flareboard takes. Each limit is far above real use, and docs/files.md lists them all."""

# Typed files
MOST_TEXT_BYTES = 1_000_000
MOST_CHARACTERS = 100_000  # In one text. The largest map of hexes has 80,000.
MOST_RECORDS = 6000  # In one list or table: pieces, objectives, components.
MOST_VALUES = 40_000  # In one plain list, such as the spaces of floor.
MOST_VALUES_OF_A_COMPONENT = 100  # In one of its lists: dice, faces, effects.
MOST_PARTS_OF_A_KEY = 50
MOST_CAMPAIGN_MISSIONS = 50

# Boards and boxes
MOST_HEXES_ACROSS = 200
MOST_SEGMENTS = 500
MOST_HEXES_OF_A_SHAPE = 1000
MOST_TILES_ACROSS = 31
MOST_CELLS_ACROSS = 93
MOST_PIECES = 5000
MOST_COPIES = 999
MOST_CARDS_OF_A_DECK = 5000

# Sheets
MOST_SHEET_ROWS = 5000  # Of cards.
MOST_SHEET_BYTES = 20_000_000  # A workbook, both as a file and unpacked.
MOST_WORKBOOK_CELLS = 500_000

# Pictures and packs
MOST_PICTURE_BYTES = 500_000_000
MOST_PICTURE_PIXELS = 120_000_000
MOST_PAGES_OF_CARDS = 40  # Photos, or pages of a PDF, that are cut at a time.
MOST_CARDS_CUT = 400
MOST_CARDS_ACROSS = 12  # On a sheet.
MOST_PACK_BYTES = 100_000_000  # Both as a file and unpacked.
MOST_PACK_PICTURES = 500
MOST_BOX_PACK_BYTES = 1_000_000_000  # Likewise.
MOST_BOX_PACK_FILES = 3000
MOST_PACK_FILE_BYTES = 30_000_000  # One picture or traced page in a box pack.
LONGEST_PACK_PICTURE_SIDE = 4096

# Play
MOST_STEPS_IN_A_ROW = 10_000
LARGEST_FIGURE = 99_999  # Health, tokens, a track.
MOST_PIECES_IN_PLAY = 20_000
MOST_SAVE_RECORD_BYTES = 20_000_000
