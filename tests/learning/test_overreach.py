"""What learning must not make of its examples."""

import pytest

CLEANING = """
values: {room: [garage, hall, kitchen]}
intents:
  clean:
    - clean the [hall](room)
    - please clean the [kitchen](room)
    - the [hall](room) needs cleaning
    - the [kitchen](room) please
    - vacuum the [garage](room) please
"""
MUSIC = """
intents:
  play:
    - play [jazz](query)
    - "[blues](query) please"
    - play [rock](query) please
    - "[soul](query) music"
    - play [pop](query) music
"""
TRANSPORT = """
intents:
  transport:
    - {speech: pause the music, slots: {action: pause}}
    - {speech: stop playing, slots: {action: pause}}
    - {speech: resume, slots: {action: resume}}
    - {speech: next track, slots: {action: next}}
    - {speech: go back a track, slots: {action: previous}}
"""
CONVERTING = """
intents:
  convert:
    - "[yen](money) to [euros](money)"
    - convert [pounds](money) to [francs](money)
    - how much is [rand](money) in [yen](money)
"""
ADJUSTING = """
values: {direction: [up, down], room: [hall, lounge]}
intents:
  heat:
    - make it [warmer](direction:up)
    - make the [sitting room](room:lounge) [toastier](direction:up)
    - turn the heating [down](direction)
    - "[increase](direction:up) the heating"
  volume:
    - turn the volume [up](direction) in the [hall](room)
    - turn the volume [down](direction)
    - "[louder](direction:up)"
"""
PHONE_BOOK = """
intents:
  call:
    - call [Mary Jones](contact)
    - speech: call this person
      handwriting: "[John Smith](contact)"
"""
SEQUENCES = """
intents:
  go: ["go to the [hall](place)"]
  take: ["take the [cup](thing)"]
  "@sequence":
    - speech: drive to the shed and fetch the rake
      slots: {commands: [{intent: go, slots: {place: shed}}, {intent: take, slots: {thing: rake}}]}
"""


@pytest.mark.parametrize(
    "project", [MUSIC, MUSIC + '    - "[reggae](query)"', TRANSPORT, CONVERTING, SEQUENCES]
)
def test_a_bare_open_slot_is_no_command(learned, project):
    assert learned(project).interpret("purple monkey dishwasher", strict=True).meaning is None


def test_an_example_that_is_only_a_name_still_gives_its_meaning(learned):
    model = learned(MUSIC + '    - "[reggae](query)"')
    assert str(model.interpret("reggae", strict=True).meaning) == "play(query='reggae')"
    assert str(model.interpret("play ska", strict=True).meaning) == "play(query='ska')"


def test_a_lone_value_is_a_command_only_if_an_example_is_just_that(learned):
    assert learned(CLEANING).interpret("the garage", strict=True).meaning is None
    assert learned(CLEANING + "    - the [hall](room)").interpret("the garage", strict=True).meaning


def test_a_slot_of_implied_values_is_closed(learned):
    model = learned(TRANSPORT)
    assert model.schema.sources["action"].closed
    assert model.interpret("delete the music", strict=True).meaning is None
    assert model.interpret("previous track", strict=True).meaning.slots == {"action": "previous"}


def test_one_implied_name_leaves_a_marked_slot_open(learned):
    model = learned("intents: {call: ['call [Ann](who)', {speech: ring home, slots: {who: Bo}}]}")
    assert model.interpret("call Cy").meaning.slots == {"who": "Cy"}


@pytest.mark.parametrize("text", ["warmer", "toastier", "turn the volume toastier"])
@pytest.mark.parametrize("strict", [False, True])
def test_a_wording_stays_with_the_intent_that_taught_it(learned, text, strict):
    meaning = learned(ADJUSTING).interpret(text, strict=strict).meaning
    assert meaning is None or meaning.intent == "heat"


def test_names_of_things_and_plain_directions_are_still_shared(learned):
    model = learned(ADJUSTING)
    named = model.interpret("turn the volume up in the sitting room", strict=True)
    assert named.meaning.slots == {"direction": "up", "room": "lounge"}
    raised = model.interpret("increase the volume")
    assert str(raised.meaning or raised.partial) == "volume(direction='up')"
    assert all(phrase.explained for phrase in raised.account)
    spoken = [line for line in model.generate(60) if line["meaning"]["intent"] == "volume"]
    assert not any("warmer" in line["inputs"]["speech"] for line in spoken)


@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize(
    "inputs",
    [
        {"speech": "call this person"},
        {"speech": "call him"},
        {"speech": "call this person", "handwriting": [{"strokes": [[[n, 0] for n in range(99)]]}]},
    ],
)
def test_words_that_point_are_no_name(learned, inputs, strict):
    result = learned(PHONE_BOOK).interpret({"inputs": inputs}, strict=strict)
    assert result.meaning is None
    assert strict or (result.reason.code, result.reason.slot) == ("missing_value", "contact")


def test_nor_is_a_lone_value_a_paraphrase(learned):
    model = learned(CLEANING.replace("    - the [kitchen](room) please\n", ""))
    assert [model.interpret(text).question for text in ("the garage", "garage")] == [None, None]
    assert [model.interpret(text).meaning for text in ("the garage", "garage")] == [None, None]


def test_a_borrowed_wording_is_unexplained(learned):
    result = learned(ADJUSTING).interpret(
        {"inputs": {"speech": "turn the volume toastier"}, "context": {"allowed": ["volume"]}}
    )
    assert result.meaning is None
    assert not any(phrase.words == "toastier" and phrase.explained for phrase in result.account)


def test_words_that_point_are_not_stored_as_a_name(learned):
    model = learned(PHONE_BOOK)
    said = {line["meaning"]["slots"]["contact"] for line in model.generate(40)}
    assert said == {"Mary Jones", "John Smith"}


def test_a_parse_is_not_final_with_a_value_that_examples_keep_for_another_intent(learned):
    def examples(verbs, devices):
        return [f"{verb} the [{device}](device)" for verb in verbs for device in devices]

    shared = ["start", "run", "wake", "use", "launch"]
    mowing = examples([*shared, "activate"], ["mower", "trimmer"])
    brewing = examples(shared, ["kettle", "urn"])
    model = learned(f"intents: {{mow: {mowing}, brew: {brewing}}}")
    parsed = model.interpret("activate the kettle", strict=True)
    assert model.interpret("activate the kettle").confidence < parsed.confidence
    assert model.interpret("activate the mower").confidence == parsed.confidence
