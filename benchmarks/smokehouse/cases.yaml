# Each sentence, with its intent and slots, or null if it must not run. They are said on Wednesday
# 3 March 2027, at 15:00.
add half a kilo of salt to the bacon: [salt, {batch: bacon, salt: 500}]
salt the salmon with a quarter of a pound: [salt, {batch: salmon, salt: 113.3980925}]
give the trout a couple hundred grams of salt: [salt, {batch: trout, salt: 200}]
rub one and a third kilos of salt into the bacon: [salt, {batch: bacon, salt: 1333.333333}]
salt the cheese with 0.05kg: [salt, {batch: cheese, salt: 50}]
put two kilos three hundred of salt on the bacon: [salt, {batch: bacon, salt: 2300}]
add two cups of salt to the salmon: null
smoke the trout for two and three quarter hours: [smoke, {batch: trout, length: 9900}]
smoke the bacon for a day and a half: [smoke, {batch: bacon, length: 129600}]
give the cheese 2h15 of smoke: [smoke, {batch: cheese, length: 8100}]
leave the salmon in the smoke for a dozen hours: [smoke, {batch: salmon, length: 43200}]
smoke the salmon for 36 hrs please: [smoke, {batch: salmon, length: 129600}]
smoke the bacon for three or four hours: null
set the chamber to 176 Fahrenheit: [chamber, {heat: 80}]
hold the chamber at twenty two point five: [chamber, {heat: 22.5}]
bring the chamber to minus two degrees: [chamber, {heat: -2}]
set the chamber to 68°F: [chamber, {heat: 20}]
set the chamber to 40 percent: null
open the damper to two fifths: [damper, {opening: 40}]
open the damper halfway: [damper, {opening: 50}]
set the damper to twelve and a half percent: [damper, {opening: 12.5}]
run the fire tomorrow from seven to one: [fire, {day: "2027-03-04", start: "07:00", end: "13:00"}]
burn on Saturday between half past six and 11am: [fire, {day: "2027-03-06", start: "06:30", end: "11:00"}]
run the fire on Christmas Eve 8-12: [fire, {day: "2027-12-24", start: "08:00", end: "12:00"}]
keep the fire going till 3 from 9 on the 12th: [fire, {day: "2027-03-12", start: "09:00", end: "15:00"}]
run the fire the day after tomorrow from 10 pm to 4: [fire, {day: "2027-03-05", start: "22:00", end: "04:00"}]
run the fire on Friday morning from five until nine: [fire, {day: "2027-03-05", start: "05:00", end: "09:00"}]
run the fire tomorrow from 9 am to 14 pm and a bit: null
ship lot S two oh nine on the Tuesday after Easter: [ship, {lot: S209, day: "2027-03-30"}]
dispatch lot zero zero four two in ten days: [ship, {lot: "0042", day: "2027-03-13"}]
send out lot tango romeo double eight on 22nd March: [ship, {lot: TR88, day: "2027-03-22"}]
lot B-17 goes out a fortnight on Friday: [ship, {lot: B17, day: "2027-03-19"}]
ship lot S204 on the second Thursday of next month: [ship, {lot: S204, day: "2027-04-08"}]
ship lot S204 on the 31st of June: null
rake the ash at five every weekday: [rake, {time: "17:00", repeat: "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR"}]
clear the ash every third day at ten to six: [rake, {time: "17:50", repeat: "FREQ=DAILY;INTERVAL=3"}]
rake out on Monday mornings at seven: [rake, {time: "07:00", repeat: "FREQ=WEEKLY;BYDAY=MO"}]
price the trout at nineteen euros ninety nine: [price, {batch: trout, price: 19.99}]
sell the bacon for nine ninety nine: [price, {batch: bacon, price: 9.99}]
mark the cheese at eighty cents: [price, {batch: cheese, price: 0.8}]
sell the salmon for thirty pounds: null
