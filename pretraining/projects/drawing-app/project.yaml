values:
  shape: [circle, square, triangle, line, star, {value: rectangle, names: [box]}]
  colour: [red, blue, green, yellow, black, purple, orange]
  tool: [pencil, brush, {value: eraser, names: [rubber]}, spray]
intents:
  draw:
    - draw a [circle](shape)
    - add a [red](colour) [square](shape)
    - give me [three](count) [blue](colour) [stars](shape:star)
  fill:
    - colour the [triangle](shape) [green](colour)
    - fill it with [yellow](colour)
    - make it [black](colour)
  tool:
    - switch to the [brush](tool)
    - use the [pencil](tool)
    - "[eraser](tool) tool"
  stroke:
    - set the line width to [four](pixels) pixels
    - brush size [12](pixels)
    - make the stroke [two](pixels) wide
  resize:
    - make it [bigger](direction)
    - "[shrink](direction:smaller) the [circle](shape)"
    - make the [star](shape) [twenty](percent) percent [smaller](direction)
  layer:
    - new layer called [sky](name)
    - add a layer named [rough sketch](name)
    - create a layer
  delete:
    - delete the [line](shape)
    - remove that
    - get rid of the [square](shape)
