values:
  condition: [poisoned, stunned, {value: prone, names: [knocked down]}, invisible]
  way: [up, down]
  state: [reveal, hide]
intents:
  spawn: ["spawn [three](count) [goblins](creature)", "add a [cave troll](creature) to the encounter", "drop in [two](count) [skeletons](creature)", "bring on a [mimic](creature)"]
  despawn: ["remove the [goblins](creature)", "take the [ogre](creature) off the board", "delete the [wolf](creature) token", "despawn the [bandit](creature)"]
  set_hp: ["set [thorin](hero) to [30](points) hit points", "[lyra](hero) is at [twelve](points) hp", "make [grog](hero)'s health [45](points)", "hit points for [fen](hero) [8](points)"]
  change_hp:
    - "[heal](way:up) [lyra](hero) by [six](points)"
    - knock [grog](hero) [down](way) [ten](points) hit points
    - {speech: "[fen](hero) takes [4](points) damage", slots: {way: down}}
    - {speech: "[thorin](hero) regains [nine](points)", slots: {way: up}}
  afflict: ["mark [lyra](hero) as [poisoned](condition)", "[grog](hero) is now [stunned](condition)", "give [fen](hero) the [invisible](condition) condition", "apply [prone](condition) to [thorin](hero)"]
  map:
    - "[reveal](state) the map"
    - "[hide](state) the dungeon"
    - {speech: lift the fog of war, slots: {state: reveal}}
    - {speech: the players shouldn't see this, slots: {state: hide}}
  light:
    - torchlight [up](way)
    - turn the scene brightness [down](way)
    - {speech: make it gloomier, slots: {way: down}}
    - {speech: the scene is too murky, slots: {way: up}}
  next: [next turn, advance the initiative, move on to the next player, end this turn]
  journal: ["journal [the mayor is lying](note)", "add to the campaign log [they burned the inn](note)", "remember that [the key is cursed](note)", "session note [party owes fifty gold](note)"]
