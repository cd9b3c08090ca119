// Loose sheets, and pictures of them.

#import "style.typ": *
#import "grid.typ": drawing
#import "side.typ": *

#show: styled

#let (short, long) = job.paper.map(length => length * 1mm)
#let edge = 13mm
#let foot = small-print * 1.3 + 2.5mm
#let frame(turned) = {
  let (width, height) = if turned { (long, short) } else { (short, long) }
  (width - 2 * edge, height - 2 * edge - foot)
}
#let sizes(side) = if large { (18pt,) } else if side.solved { (10pt, 9pt, 8.5pt) } else if job.halves {
  (10.5pt, 9.5pt, 8.5pt)
} else if side.sections.all(section => section.terse) { (13pt, 11pt, 9.5pt) } else { (11.5pt, 10.5pt, 9.5pt, 9pt, 8.5pt) }
#let footer(side) = align(center, text(size: small-print, dir: direction(side.rtl), side.footer))

#let turned-and-fit(side) = {
  let fit = fitted(side, ..frame(job.landscape), sizes(side))
  let wide = side.grid.columns > side.grid.rows and fit.cell < side.cell.comfortable * 0.95mm
  let (width, height) = frame(true)
  if wide and not job.landscape and cell-in(side, width, height) > fit.cell {
    let other = fitted(side, ..frame(true), sizes(side))
    let cramped = fit.cell < side.cell.least * 1mm
    let gain = if cramped { 1.02 } else { 1.1 }
    if other.cell > gain * fit.cell and (other.shares or not fit.shares or cramped) { return (true, other) }
  }
  (job.landscape, fit)
}

#let sheet(side) = context {
  let (turned, fit) = turned-and-fit(side)
  let (width, height) = frame(turned)
  let grows = job.picture and not fit.shares
  page(width: width + 2 * edge, height: if grows { auto } else { height + 2 * edge + foot }, footer: footer(side), {
    report(side, fit)
    if fit.cell > 0pt { drawn(side, fit, width, if grows { none } else { height }) }
    context [#metadata(here().position().y.mm()) <end>]
  })
}

// Two to a page, to be cut apart.
#let halves(pair) = context {
  let (across, down) = if job.landscape { (long / 2, short) } else { (short, long / 2) }
  let (width, height) = (across - 2 * edge, down - 1.6 * edge - foot)
  let half(side, first) = block(width: across, height: down, inset: (x: edge, top: edge * if first or job.landscape { 1 } else { 0.6 }), {
    let height = height - if job.landscape { 0.4 * edge } else { 0pt }
    let fit = fitted(side, width, height, sizes(side))
    report(side, fit)
    block(height: height + 2mm, if fit.shares { drawn(side, fit, width, none) })
    footer(side)
  })
  let cut = (thickness: 0.4pt, dash: "dashed")
  page(width: short, height: long, flipped: job.landscape, margin: 0pt, {
    place(center + horizon, if job.landscape {
      line(angle: 90deg, length: short - 2 * edge, stroke: cut)
    } else { line(length: width, stroke: cut) })
    stack(dir: if job.landscape { ltr } else { ttb }, ..pair.enumerate().map(((n, side)) => half(side, n == 0)))
  })
}

#let grid-alone(side) = context page(width: auto, height: auto, margin: 2mm, {
  let squares = calc.max(side.grid.columns, side.grid.rows)
  let cell = calc.min(if large { 14mm } else { 10mm }, 500mm / squares)
  report(side, (cell: cell, shares: true))
  drawing(side.grid, cell)
})

#set page(margin: (rest: edge, bottom: edge + foot), footer-descent: 2.5mm)

#if job.grid_only {
  job.sides.map(grid-alone).join()
} else if job.halves {
  // Puzzles and keys never share a page.
  for solved in (false, true) { job.sides.filter(side => side.solved == solved).chunks(2).map(halves).join() }
} else {
  job.sides.map(sheet).join()
}
