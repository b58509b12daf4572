"""Every limit on size and nesting. Input past one is refused before work is spent on it."""

MAX_FILE_BYTES = 256 * 2**20  # a project, a list of values or a file of examples
MAX_LINE_BYTES = 16 * 2**20  # one utterance as JSON, or one lattice file
MAX_MODEL_BYTES = 2 * 2**30  # a model file, unpacked
MAX_DEPTH = 32  # frames within frames
MAX_FORMULA_DEPTH = 20  # fractions, roots, scripts and brackets within each other
MAX_FORMULA_SYMBOLS = 2_000  # of one formula
MAX_FORMULA_STROKES = 300  # of one handwritten formula
MAX_STREAMS = 8  # modalities in one utterance
MAX_WORDS = 300  # words on any one path through a stream
MAX_CHARACTERS = 10_000  # of one element or hypothesis
MAX_ALTERNATIVES = 200  # hypotheses of an n-best list, or alternatives of one element
MAX_LINKS = 20_000  # links of a word lattice
MAX_ENTITIES = 20_000  # entities in a context
MAX_VALUES = 1_000_000  # entries of one list
MAX_RULES = 20_000  # hand-written rules
MAX_CHART_ITEMS = 200_000  # steps of one parse
MAX_ELEMENTS = 10_000  # elements of one stream
MAX_YAML_DEPTH = 4 * MAX_DEPTH  # lists and mappings within each other; a frame takes three
MAX_ALIASED_NODES = 200_000  # what the aliases of one YAML file may repeat, all told
MAX_INK_POINTS = 1_200_000  # points of one ink file
MAX_INK_ELEMENTS = 100_000  # XML elements of one ink file, with its annotations
MAX_XML_DEPTH = 128  # elements within elements
MAX_AUDIO_SECONDS = 30  # of one utterance, which is all that Whisper hears at once
MIN_RATE, MAX_RATE = 4000, 384_000  # samples a second
MAX_CHANNELS = 64
MAX_COORDINATE = 1e15  # of a point or a time; its square must stay finite
MAX_TURN_EVENTS = 500  # of one live turn
MAX_TURN_SECONDS = 120  # of one live turn that the application does not hold open

# Of one worker of the service or the editor.
MAX_BODY_BYTES = MAX_LINE_BYTES  # of one request
MAX_BODY_SECONDS = 30  # that one request may take to arrive
MAX_HELD_BYTES = 16 * MAX_BODY_BYTES  # of all the requests under way
MAX_REQUESTS = 256  # under way at once
MAX_SOCKETS = 64  # open at once
MAX_CONNECTIONS = 900  # of any kind, idle ones too; most systems allow a process 1,024 files
MAX_START_SECONDS = 10  # that a socket may stay open before its first message
MAX_MESSAGE_BYTES = 4 * 2**20  # of one message on a socket, and of all that wait on it
MAX_WAITING_MESSAGES = 1_000  # on one socket; ten a second are sound
