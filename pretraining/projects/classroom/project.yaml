values:
  status: [present, absent, {value: late, names: [tardy]}]
  way: [up, down]
  state: [on, off]
intents:
  attendance:
    - mark [jayden](pupil) [absent](status)
    - "[maria](pupil) is [present](status)"
    - put [li wei](pupil) down as [tardy](status:late)
    - {speech: "[omar](pupil) is out sick", slots: {status: absent}}
  lock: [lock the tablets, freeze their screens, block the student devices, screens locked]
  unlock: [unlock the tablets, release their screens, unblock the student devices, give them their screens back]
  set_score: ["set [maria](pupil)'s grade to [85](points)", "[omar](pupil) scored [seventy](points)", "enter [92](points) for [ava](pupil)", "grade for [jayden](pupil) [60](points)"]
  change_score:
    - move [ava](pupil)'s grade [up](way) by [five](points)
    - mark [omar](pupil) [down](way) [two](points) points
    - {speech: "[three](points) bonus points for [maria](pupil)", slots: {way: up}}
    - {speech: "I graded [li wei](pupil) too generously", slots: {way: down}}
  projector:
    - projector [on](state)
    - turn the smartboard [off](state)
    - {speech: blank the board, slots: {state: off}}
    - {speech: wake the board, slots: {state: on}}
  lesson: ["open the [fractions](topic) lesson", "pull up [the water cycle](topic)", "load my slides on [ancient egypt](topic)", "go to the unit about [verbs](topic)"]
  homework: ["homework is [read chapter four](task)", "assign [finish the worksheet](task)", "post the assignment [draw a food chain](task)", "set as homework [learn ten spellings](task)"]
  pick: [pick a student, choose someone at random, draw a name, "pick [three](count) volunteers"]
reject: [pick on someone your own size, mark my words]
