"""The faults that users of command languages meet every day, in three languages.

A line is what was said, any gesture after a "+", and then the meaning or the reason for none.
"""

import pytest
from unicode_rbnf import RbnfEngine

NOW = "2027-03-01T10:00:00"  # a Monday

CASES = {
    "en": """
    weigh out four thousand two hundred and six grams => weigh(grams=4206)
    weigh out 1,500 grams => weigh(grams=1500)
    measure one point two five grams => weigh(grams=1.25)
    measure a thousand grams => weigh(grams=1000)
    Flame at 35 %. => flame(level=35)
    flame at sixty-one percent => flame(level=61)
    start a timer for an hour and a half => timer(length=5400)
    book a delivery next friday at 7:30 pm => delivery(day='2027-03-05', at='19:30')
    read the twenty first step => step(rank=21)
    display Chef’s Special => recipe(dish="Chef's Special")
    DISPLAY   CHEFS SPECIAL! => recipe(dish="Chef's Special")
    bring up creme brulee => recipe(dish='Crème Brûlée')
    bring up menu no two => recipe(dish='Menu No. 2')
    display pad thai deluxe => recipe(dish='Pad Thai Deluxe')
    display fish and chips => recipe(dish='Fish and Chips')
    look up salt and pepper in cold line => lookup(ingredient='salt and pepper', station='cold line')
    Look up Dr. Oetker's mix. => lookup(ingredient="Dr. Oetker's mix")
    look up nutmeg please => lookup(ingredient='nutmeg')
    please notify ida berg can you please hurry => note(cook='Ida Berg', message='can you please hurry')
    notify omar diaz do not touch the pan => note(cook='Omar Diaz', message='do not touch the pan')
    notify omar diaz no no no => note(cook='Omar Diaz', message='no no no')
    notify ida berg hurry up please => note(cook='Ida Berg', message='hurry up please')
    notify ida berg clean up and erase the orders => note(cook='Ida Berg', message='clean up and erase the orders')
    erase the basement orders => unknown_value
    erase all the basement orders => unknown_value
    page harriet => unknown_value
    display lasagne => unknown_value
    don’t void this + t1 => negated
    never void this + t1 => negated
    don't actually erase the orders => negated
    i do not want you to erase the orders => negated
    erase the orders except pastry => negated
    erase the orders but not grill => negated
    erase all orders apart from the grill ones => negated
    look up flour except in pastry => negated
    did you erase the orders => not_a_command
    how do i erase the orders => not_a_command
    what happens if i erase the orders => not_a_command
    is the fan on => not_a_command
    erase the orders if we are closed => not_a_command
    erase the orders no wait => none
    erase the grill and pastry orders => wipe(station='grill'), then wipe(station='pastry')
    switch the fan on or off => none
    print the orders => none
    count the orders => none
    display the orders => none
    the orders => none
    the orders are late => none
    the grill orders => none
    the fan is off => none
    i erased the orders => none
    switch the oven off => none
    erase the recipes => none
    lower the heat => none
    decrease the heat => none
    open the till => none
    raise the heat tomorrow => unknown_value
    raise the heat in five minutes => unknown_value
    weigh out ten ounces => unknown_value
    measure ten kilograms => unknown_value
    void it => missing_value
    the floor is slippery => out_of_scope
    page turner => out_of_scope
    um page turner please => out_of_scope
    switch the fan => missing_value
    void this => missing_value
    page this cook => missing_value
    flame at 140 percent => out_of_range
    close the till => needs_confirmation
    raise the heat and close the till => needs_confirmation
    raise the heat then flame at 200 percent => out_of_range
    vent the gas line => gas()
    um vent the gas line => not_exact
    vent the gas pipe => not_exact
    display er the the tomato soup no pad thai => recipe(dish='Pad Thai')
    hmm can you switch the fan off thanks => fan(power='off')
    switch on the fan no off => fan(power='off')
    measure ten i mean twelve grams => weigh(grams=12)
    measure ten grams sorry twelve => weigh(grams=12)
    page ida berg, no, omar diaz => page(cook='Omar Diaz')
    look up basil no thyme => lookup(ingredient='thyme')
    erase the uh erase the grill orders => wipe(station='grill')
    switch fan on => fan(power='on')
    turn the fan on => fan(power='on')
    delete the pastry orders => wipe(station='pastry')
    show me the recipe for pad thai => recipe(dish='Pad Thai')
    i would like a timer for ten minutes => timer(length=600)
    please could you weigh 30 grams for me => weigh(grams=30)
    display tomatoe soop => recipe(dish='Tomato Soup')
    page noel petit and switch the fan on => page(cook='Noël Petit'), then fan(power='on')
    page this cook then flame at five percent + Omar Diaz => page(cook='Omar Diaz'), then flame(level=5)
    look up capers and raise the heat => lookup(ingredient='capers'), then heat()
    cancel this ticket + t9 => void(ticket='t9')
    """,
    "fr": """
    pèse quatre mille deux cent six grammes => weigh(grams=4206)
    mesure 1,5 grammes => weigh(grams=1.5)
    pèse quatre-vingt-dix-sept grammes => weigh(grams=97)
    Flamme à 35%. => flame(level=35)
    lance un minuteur d'une heure et demie => timer(length=5400)
    prévois une livraison vendredi à 17h30 => delivery(day='2027-03-05', at='17:30')
    lis la troisième étape => step(rank=3)
    affiche soupe a l’oignon => recipe(dish="Soupe à l'oignon")
    AFFICHE POT AU FEU ! => recipe(dish='Pot-au-feu')
    affiche menu deux => recipe(dish='Menu 2')
    affiche moules et frites => recipe(dish='Moules et frites')
    préviens ida berg ne touche pas à la poêle => note(cook='Ida Berg', message='ne touche pas à la poêle')
    préviens ida berg viens s'il te plaît => note(cook='Ida Berg', message="viens s'il te plaît")
    efface les commandes du grenier => unknown_value
    appelle henriette => unknown_value
    ne jette pas ça + t1 => negated
    n'efface jamais les commandes => negated
    efface pas les commandes => negated
    efface les commandes sauf celles du grill => negated
    comment on efface les commandes => not_a_command
    as-tu effacé les commandes => not_a_command
    imprime les commandes => none
    les commandes => none
    baisse le feu => none
    le sol est glissant => out_of_scope
    mets la hotte => missing_value
    jette ça => missing_value
    flamme à 140 pour cent => out_of_range
    boucle la caisse => needs_confirmation
    affiche euh le le pot-au-feu non crème brûlée => recipe(dish='Crème Brûlée')
    euh peux-tu mettre la hotte en marche s'il te plaît => fan(power='on')
    mesure dix pardon douze grammes => weigh(grams=12)
    supprime les commandes du grill => wipe(station='grill')
    affiche creme brulé => recipe(dish='Crème Brûlée')
    appelle noel petit puis monte le feu => page(cook='Noël Petit'), then heat()
    """,
    "de": """
    wiege viertausendzweihundertsechs Gramm ab => weigh(grams=4206)
    miss 1.500 Gramm => weigh(grams=1500)
    miss zwei Komma fünf Gramm => weigh(grams=2.5)
    Flamme auf 35%. => flame(level=35)
    starte einen Timer für anderthalb Stunden => timer(length=5400)
    plane eine Lieferung morgen um 17 Uhr => delivery(day='2027-03-02', at='17:00')
    lies den dritten Schritt => step(rank=3)
    ZEIGE KASESPATZLE! => recipe(dish='Käsespätzle')
    zeige kaesespaetzle => recipe(dish='Käsespätzle')
    zeige Menü zwei => recipe(dish='Menü 2')
    zeige Himmel und Erde => recipe(dish='Himmel und Erde')
    suche Salz und Pfeffer in der Backstube => lookup(ingredient='Salz und Pfeffer', station='Backstube')
    melde Ida Berg bitte nicht stören => note(cook='Ida Berg', message='bitte nicht stören')
    lösche die Bestellungen vom Keller => unknown_value
    hole Henriette => unknown_value
    verwirf das hier nicht + t1 => negated
    lösche niemals die Bestellungen => negated
    lösche keine Bestellungen => negated
    lösche die Bestellungen außer vom Grill => negated
    suche nicht Safran => negated
    wie lösche ich die Bestellungen => not_a_command
    ist der Lüfter an => not_a_command
    drucke die Bestellungen => none
    die Bestellungen => none
    verringere die Hitze => none
    der Boden ist rutschig => out_of_scope
    schalte den Lüfter => missing_value
    streiche diesen Bon => missing_value
    Flamme auf 140 Prozent => out_of_range
    schließe die Kasse => needs_confirmation
    zeige äh die die Käsespätzle nein Rote Grütze => recipe(dish='Rote Grütze')
    ähm schalte bitte den Lüfter aus => fan(power='off')
    kannst du den Lüfter aus schalten => fan(power='off')
    miss zehn ich meine zwölf Gramm => weigh(grams=12)
    entferne die Bestellungen vom Grill => wipe(station='Grill')
    hole Noel Petit und dann erhöhe die Hitze => page(cook='Noël Petit'), then heat()
    """,
}


@pytest.mark.parametrize(
    ("code", "said", "wanted"),
    [
        (code, *line.strip().split(" => "))
        for code, lines in CASES.items()
        for line in lines.strip().splitlines()
    ],
)
def test_line(kitchen, code, said, wanted):
    speech, _, gesture = said.partition(" + ")
    inputs = {"speech": speech, "gesture": gesture}
    result = kitchen(code).interpret({"inputs": inputs, "context": {"now": NOW}})
    got = str(result.meaning) if result.meaning else result.reason.code
    assert result.meaning is None if wanted == "none" else got == wanted, got


@pytest.mark.parametrize(
    ("code", "template"),
    [("en", "measure {} grams"), ("fr", "pèse {} grammes"), ("de", "miss {} Gramm")],
)
def test_numbers_mean_the_same_as_words_and_as_digits(kitchen, code, template):
    speller = RbnfEngine.for_language(code)
    for number in range(1001):
        for written in (str(number), speller.format_number(number).text):
            assert kitchen(code).interpret(template.format(written)).meaning.slots == {
                "grams": number
            }


def test_a_conjunction_stays_in_a_new_name(kitchen):
    result = kitchen("fr").interpret("cherche sel et poivre en pâtisserie")
    slots = (result.meaning or result.partial).slots
    assert slots == {"ingredient": "sel et poivre", "station": "pâtisserie"}
