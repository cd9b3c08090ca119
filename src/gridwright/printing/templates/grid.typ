// A grid, drawn at a given cell size. Python has worked out every position, in cells.

#import "style.typ": *

#let sized(size) = if large { calc.max(size, 18pt) } else { size }

// Each text is measured once, and shrunk if it is too wide for a cell.
#let stamps(strings, size, room, weight: "regular") = {
  let stamp(string, size) = text(
    string, size: size, weight: weight, top-edge: "baseline", bottom-edge: "baseline", dir: ltr,
  )
  let made = (:)
  for string in strings.dedup() {
    let width = measure(stamp(string, size)).width
    let scale = if width > room and not large { room / width } else { 1 }
    made.insert(string, (body: stamp(string, size * scale), width: width * scale))
  }
  made
}

#let centred(items, size, cell, baseline) = {
  let made = stamps(items.map(item => item.at(2)), size, 0.86 * cell)
  for (x, y, string) in items {
    let (body, width) = made.at(string)
    place(left, dx: (x + 0.5) * cell - width / 2, dy: y * cell + baseline, body)
  }
}

#let cornered(items, size, cell, at-right, baseline) = {
  let made = stamps(items.map(item => item.at(2)), size, cell)
  let inset = 0.04 * cell + rule / 2
  for (x, y, string) in items {
    let (body, width) = made.at(string)
    let dx = if at-right { cell - inset - width } else { inset }
    place(left, dx: x * cell + dx, dy: y * cell + baseline, body)
  }
}

#let marks(plan, cell) = {
  for (x, y, length) in plan.blocks {
    place(left, dx: x * cell, dy: y * cell, rect(width: length * cell, height: cell, fill: black, stroke: rule))
  }
  let thickness = calc.min(rule, cell / 12)
  let strokes = plan.lines.map(((x1, y1, x2, y2)) => (
    curve.move((x1 * cell, y1 * cell)), curve.line((x2 * cell, y2 * cell)),
  ))
  place(left, curve(stroke: (thickness: thickness, cap: "square"), ..strokes.flatten()))
  for (x, y) in plan.rings {
    let ring = circle(radius: 0.46 * cell, stroke: thickness * 0.7)
    place(left, dx: (x + 0.04) * cell, dy: (y + 0.04) * cell, ring)
  }
  for (x1, y1, x2, y2) in plan.loops {
    let breadth = if large { 0.86 * cell } else { 0.76 * cell }
    let length = calc.norm(x2 - x1, y2 - y1) * cell + breadth
    let loop = rect(width: length, height: breadth, radius: breadth / 2, stroke: thickness)
    place(
      left,
      dx: (x1 + x2 + 1) / 2 * cell - length / 2,
      dy: (y1 + y2 + 1) / 2 * cell - breadth / 2,
      rotate(calc.atan2(x2 - x1, y2 - y1), loop),
    )
  }
}

#let drawing(plan, cell) = {
  let width = plan.columns * cell
  let body = box(width: width, height: plan.rows * cell, {
    place(left, context [#metadata((
      page: here().page(), x: here().position().x.mm(), y: here().position().y.mm(), cell: cell.mm(),
    )) <grid>])
    marks(plan, cell)
    // Letters sit low under a corner number, which even a tall accent cannot reach.
    let low = plan.numbers.len() > 0
    let size = sized(cell * if low { 0.52 } else if cell < 5mm { 0.7 } else { 0.6 })
    let baseline = if not low { cell / 2 + 0.35 * size } else if large { 0.92 * cell } else { 0.83 * cell }
    centred(plan.letters, if low and large { calc.max(18pt, cell - 18pt) } else { size }, cell, baseline)
    let tiny = sized(calc.min(0.28 * cell, 8pt))
    cornered(plan.numbers, tiny, cell, plan.rtl, 0.04 * cell + rule / 2 + 0.72 * tiny)
    cornered(plan.steps, tiny, cell, not plan.rtl, 0.8 * cell)
    let axis = sized(0.36 * cell)
    centred(plan.axes, axis, cell, cell / 2 + 0.35 * axis)
  })
  block(width: width, breakable: false, figure(body, alt: plan.description, outlined: false))
}
