// A grid, drawn at a given cell size. Python has worked out every position, in cells.

#import "style.typ": *

#let sized(size) = if large { calc.max(size, 18pt) } else { size }

// Texts on a common baseline. `shift` gives how far into its cell a text of some width starts.
// A book has a hundred thousand of these, so each is a bare string where it can be.
#let stamped(items, size, cell, baseline, shift) = {
  let style = (size: size, top-edge: "baseline", bottom-edge: "baseline", dir: ltr)
  let made = (:)
  set text(..style)
  set place(left)
  for (x, y, string) in items {
    if string not in made {
      let (body, width) = (string, measure(text(..style, string)).width)
      if width > 0.86 * cell and not large {
        (body, width) = (text(size: size * (0.86 * cell / width), string), 0.86 * cell)
      }
      made.insert(string, (body, shift(width)))
    }
    let (body, dx) = made.at(string)
    place(dx: x * cell + dx, dy: y * cell + baseline, body)
  }
}

#let centred(items, size, cell, baseline) = stamped(items, size, cell, baseline, width => (cell - width) / 2)

#let cornered(items, size, cell, at-right, baseline) = {
  let inset = 0.04 * cell + rule / 2
  stamped(items, size, cell, baseline, width => if at-right { cell - inset - width } else { inset })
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
    let breadth = if large { 0.8 * cell } else { 0.68 * cell } // diagonals are 0.71 apart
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

// For the page, which lights up words over a picture of the sheet.
#let whereabouts(cell) = context {
  let (x, y) = here().position()
  [#metadata((x: x.mm(), y: y.mm(), cell: cell.mm())) <grid>]
}

#let drawing(plan, cell) = {
  let width = plan.columns * cell
  let body = box(width: width, height: plan.rows * cell, {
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
  block(width: width, breakable: false, {
    // Outside the drawing, which would otherwise be laid out again once its position is known.
    if not bound { place(left, whereabouts(cell)) }
    figure(body, alt: plan.description, outlined: false)
  })
}
