values:
  side: [port, starboard]
  way: [deeper, shallower]
  state: [on, off]
intents:
  keep: ["log a [walleye](fish) for [hank](angler)", "keeper [coho](fish), [22](inches) inches", "put a [lake trout](fish) in the box", "[sue](angler) kept a [perch](fish)"]
  release: ["released a [sturgeon](fish)", "log a throwback [pike](fish)", "[hank](angler) let a [bass](fish) go", "catch and release [steelhead](fish), [30](inches) inches"]
  set_depth: ["set the [port](side) rigger to [60](feet) feet", "downriggers at [forty](feet)", "run the [starboard](side) ball at [85](feet)", "fish at [fifty](feet) feet"]
  change_depth:
    - go [ten](feet) feet [deeper](way)
    - "[port](side) rigger [shallower](way) by [5](feet)"
    - a bit [deeper](way)
    - {speech: we're bumping bottom, slots: {way: shallower}}
  deploy: [lines out, deploy the riggers, "send the [port](side) line down", set the spread]
  retrieve: [lines in, retrieve the riggers, "haul the [starboard](side) line", pull the spread]
  livewell:
    - livewell [on](state)
    - turn the bait pump [off](state)
    - {speech: the minnows need air, slots: {state: on}}
    - {speech: the well is overflowing, slots: {state: off}}
  spot: ["save this spot as [honey hole](label)", "drop a pin called [north hump](label)", "name this mark [weed edge](label)", "waypoint [big drop](label)"]
  report: ["fishing report [slow until sunrise](note)", "add to the trip notes [green spoons are hot](note)", "note that [the water is muddy](note)", "trip log [lost a big one at the net](note)"]
