values:
  style: [bold, italic, {value: currency, names: [money]}, percent]
intents:
  goto:
    slots:
      cell: {type: code}
    examples: ["go to [B12](cell)", "select cell [A 1](cell:A1)", "jump to [F7](cell)"]
  move: ["move [down](direction) [three](count) cells", "go [left](direction)", "[two](count) to the [right](direction)"]
  sort: ["sort by [price](column) [ascending](order)", "order the rows by [surname](column)", "sort [date](column) [descending](order)"]
  sum: ["total the [sales](column) column", "add up [hours](column)", "what is the sum of [costs](column)"]
  insert_rows: [insert a row, "add [five](count) rows", "give me [2](count) new rows"]
  format: ["make it [bold](style)", "format as [currency](style)", "put this in [italic](style)"]
  chart: ["chart [revenue](column)", "plot the [visitors](column) column", make a graph]
