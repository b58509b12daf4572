intents:
  next: [next slide, move on, advance]
  previous: [previous slide, go back, the one before]
  goto:
    - go to slide [seven](number)
    - slide [12](number)
    - jump to number [three](number)
  skip:
    - skip [ahead](direction:forward) [two](count) slides
    - go [back](direction) [three](count) slides
    - "[forward](direction) by [four](count)"
  find:
    - show the slide about [pricing](topic)
    - find the [roadmap](topic) slide
    - go to the part on [customer feedback](topic)
  blank: [blank the screen, hide the slides, go dark]
  action_item:
    - action item [send the figures to Kim](note)
    - take a note [check the chart on churn](note)
    - note that [legal must review this](note)
  elapsed: [how long have I been talking, elapsed time, how am I doing for time]
reject:
  - next year will be better
  - as you can see on this slide
  - we cannot go back to the old way
