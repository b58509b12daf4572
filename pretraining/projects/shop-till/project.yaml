values:
  method: [cash, {value: card, names: [contactless]}, voucher]
intents:
  add:
    - add [two](count) [croissants](product)
    - ring up [a birthday card](product)
    - one more item [oat milk](product)
  void:
    - void the [batteries](product)
    - take the [bread](product) off
    - remove the last item
  discount:
    - give [ten](percent) percent off
    - apply a [25](percent) percent discount
    - discount the [candles](product) by [five](percent) percent
  price:
    - how much is the [honey](product)
    - price check on [firelighters](product)
    - what do [lemons](product) cost
  pay:
    - pay by [card](method)
    - take [cash](method)
    - customer is paying with a [voucher](method)
  coupon:
    slots:
      code: {type: code}
    examples:
      - enter coupon [SP20](code)
      - use the code [X 4 4](code:X44)
      - redeem [B7K](code)
  total: [what is the total, subtotal, how much does it come to]
  receipt: [print the receipt, receipt please, give them a receipt]
