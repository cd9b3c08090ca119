// One side of a worksheet, the puzzle or its key: fitting it to a frame, and drawing it.

#import "style.typ": *
#import "grid.typ": drawing
#import "lists.typ": *

#let header(side, width) = block(width: width, inset: (bottom: gap), {
  let size = if large { 24pt } else if halved or bound { 16pt } else { 20pt }
  if side.title.len() > 70 { size = calc.max(small-print, 14pt) }
  show heading: set text(size: size)
  heading(level: 1, text(dir: direction(side.title_rtl), words(side.title, width, size)))
  if side.fields != () {
    let blank(label) = [#label #box(width: 1fr, line(length: 100%, stroke: rule * 0.8))]
    v(if halved { 2mm } else { 3.5mm })
    grid(columns: (5fr, 3fr), column-gutter: 7mm, ..side.fields.map(blank))
  }
  if side.instructions != "" {
    v(3mm)
    par(text(dir: direction(side.instructions_rtl), words(side.instructions, width, body-size)))
  }
})

#let blanks-of(blanks, width, size) = {
  let square = if large { 12mm } else { 7.5mm }
  let blank(step) = box(width: square, height: square, baseline: 25%, stroke: rule, inset: 0.5mm, {
    if blanks.numbered { align(bottom + end, text(size: if large { 18pt } else { 6.5pt }, str(step))) }
  })
  set par(leading: 1.5mm)
  [*#blanks.label:* ]
  words(blanks.text, width, size)
  let step = 0
  for length in blanks.lengths {
    let boxes = range(step + 1, step + length + 1).map(blank).join()
    h(square / 2, weak: true)
    if length * square < width { box(boxes) } else { boxes }
    step += length
  }
}

// What stands between the grid and the lists.
#let extras(side, width, size) = {
  set text(size: size)
  if side.blanks != none { block(width: width, inset: (top: gap), blanks-of(side.blanks, width, size)) }
  if side.bank != none {
    let bank = side.bank.words.map(word => box(words(word, width - 8mm, size))).join([ #h(1.1em, weak: true) ])
    let body = block(width: width, stroke: rule, radius: 2mm, inset: (x: 3.5mm, y: 2.2mm), {
      par(leading: 0.25em)[*#side.bank.label:* #h(0.8em, weak: true) #bank]
    })
    block(inset: (top: gap), body)
  }
}

#let height-of(body, width) = measure(body, width: width).height
#let cell-in(side, width, height) = calc.min(
  side.cell.most * 1mm, width / side.grid.columns, height / side.grid.rows,
)

// Each way to put the lists on the grid's page at one text size, with the cell that it leaves.
#let sharings(side, width, room, size) = {
  let ways = ()
  let lists(width, count) = balanced(rows-of(side.sections, column-width(width, count), size), count)
  let taken(width) = height-of(extras(side, width, size), width)
  for share in if width > 1.15 * room { (0.3, 0.4, 0.5) } else { () } {
    let (across, rest) = (share * width, (1 - share) * width - gutter)
    let columns = lists(across, column-counts(side.sections, across, size).last())
    if banner-height(side.sections, across, size) + tallest(columns) <= room and across > 11 * size {
      let cell = cell-in(side, rest, room - taken(rest))
      ways.push((cell: cell, size: size, columns: columns, beside: across, shares: true))
    }
  }
  for count in column-counts(side.sections, width, size) {
    let columns = lists(width, count)
    let below = taken(width) + gap + banner-height(side.sections, width, size) + tallest(columns)
    ways.push((cell: cell-in(side, width, room - below), size: size, columns: columns, beside: none, shares: true))
  }
  ways
}

// The largest text that leaves comfortable cells on one page. Failing that the largest cells; and
// if those are cramped, the grid comes first and the lists run on.
#let fitted(side, width, height, sizes) = {
  let room = height - height-of(header(side, width), width) - 1pt
  let alone = cell-in(side, width, room)
  let best = (cell: -1mm)
  let spare = width.pt() * room.pt() - side.grid.columns * side.grid.rows * calc.pow(calc.min(side.cell.least * 1mm, alone).pt(), 2)
  // Sizes at which even narrow letters would overflow are not worth measuring.
  for size in sizes.filter(size => side.characters * 0.5 * size.pt() * size.pt() < spare) {
    for way in sharings(side, width, room, size) {
      if way.cell > best.cell + 0.3mm { best = way }
      if way.cell >= calc.min(side.cell.comfortable * 1mm, alone) { return way + (room: room) }
    }
  }
  if best.cell >= calc.min(side.cell.least * 1mm, alone) { return best + (room: room) }
  let size = sizes.at(calc.min(1, sizes.len() - 1))
  let with-extras = cell-in(side, width, room - height-of(extras(side, width, size), width))
  let cell = if with-extras >= side.cell.least * 1mm { with-extras } else { alone }
  (cell: calc.min(cell, side.cell.comfortable * 1.15mm), size: size, shares: false, room: room)
}

// `page` is the height of each further page, or none where this one may grow instead.
#let drawn(side, fit, width, page) = {
  set text(dir: direction(side.rtl))
  let (cell, size) = (fit.cell, fit.size)
  let picture(width) = {
    align(center, drawing(side.grid, cell))
    extras(side, width, size)
  }
  header(side, width)
  let taken = height-of(extras(side, width, size), width)
  let room = fit.room - side.grid.rows * cell - taken - gap
  room -= banner-height(side.sections, width, size)
  if fit.shares and fit.beside != none {
    let rest = width - fit.beside - gutter
    let lists = banner(side.sections, size) + columns-of(side.sections, fit.columns, fit.beside, size)
    grid(columns: (rest, fit.beside), column-gutter: gutter, picture(rest), lists)
  } else if fit.shares {
    let columns = by-section(fit.columns, room)
    picture(width)
    v(gap + calc.min(calc.max(room - tallest(columns), 0mm), 3mm))
    banner(side.sections, size)
    columns-of(side.sections, columns, width, size)
  } else {
    let count = column-counts(side.sections, width, size).first()
    align(center, drawing(side.grid, cell))
    if page != none and side.grid.rows * cell + taken > fit.room + 0.01pt {
      pagebreak()
      room += page - 1pt - (fit.room - side.grid.rows * cell)
    }
    extras(side, width, size)
    v(gap, weak: true)
    flowing(side.sections, count, width, size, ..if page == none { (1e6mm, 1e6mm) } else { (room, page - 1pt) })
  }
}

// For Python to warn from, or to refuse.
#let report(side, fit) = [#metadata((cell: fit.cell.mm(), least: side.cell.least, shares: fit.shares)) <fit>]
