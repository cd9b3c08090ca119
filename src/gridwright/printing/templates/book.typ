// A book: front matter, a puzzle a page, and the solutions several to a page.

#import "style.typ": *
#import "grid.typ": drawing
#import "side.typ": *

#show: styled

#let book = job.book
#let (across, down) = job.paper.map(length => length * 1mm)
#let (edge, inside) = (0.5in, book.inside * 1in)
#let foot = small-print * 1.3 + 4mm
#let (width, height) = (across - edge - inside, down - 2 * edge - foot)
#let size = if large { 18pt } else if across < 7in { 9.5pt } else { 11pt }
#let (puzzles, solutions) = (false, true).map(solved => job.sides.filter(side => side.solved == solved))

#let footer(note) = context {
  set text(size: small-print)
  let parts = (counter(page).display(), note)
  // The number stands at the outer edge.
  if calc.odd(here().page()) != book.rtl { parts = parts.rev() }
  text(dir: ltr, parts.join(h(1fr)))
}
#let chapter(title, listed: true) = {
  show heading: set text(size: if large { 24pt } else { 20pt })
  heading(level: 1, outlined: listed, title)
  v(7mm)
}
#let prose(string) = context {
  set par(leading: 0.2em, spacing: 0.9em)
  string.split(regex("\\s*\n\\s*\n")).map(paragraph => par(words(paragraph, width, body-size))).join()
}

#set text(dir: direction(book.rtl))
#set page(
  width: across,
  height: down,
  binding: if book.rtl { right } else { left },
  margin: (inside: inside, outside: edge, top: edge, bottom: edge + foot),
  footer-descent: 4mm,
)

#page(align(center, {
  v(1fr)
  show title: set text(size: if job.title.len() > 60 { 20pt } else { 32pt })
  title(context words(job.title, width, 32pt))
  v(12mm)
  par(text(size: calc.max(small-print, 16pt), context words(book.author, width, 18pt)))
  v(2fr)
}))
#page(align(bottom, text(size: calc.max(small-print, 9pt), prose(book.copyright))))

#set page(footer: footer(none))
#chapter(book.labels.contents, listed: false)
#{
  set text(size: size)
  show outline.entry: set block(above: 0.3em)
  // A link is an annotation, and printers want none.
  show outline.entry: entry => if job.tagged { entry } else { entry.indented(none, entry.inner()) }
  outline(title: none, depth: 1)
}
#if book.introduction != "" {
  pagebreak()
  chapter(book.labels.introduction)
  prose(book.introduction)
}

#context {
  let fits = puzzles.map(side => fitted(side, width, height, if large { (size,) } else { (size, size - 1pt) }))
  let cell = calc.min(..fits.map(fit => fit.cell))
  for (side, fit) in puzzles.zip(fits) {
    page(footer: footer(side.footer), {
      report(side, fit)
      // A large-print crossword cannot shrink to a word search's squares: its numbers need room.
      let own = if large { calc.max(cell, side.cell.least * 1mm) } else { cell }
      if cell > 0pt { drawn(side, fit + (cell: own), width, height) }
    })
  }
}

#context if solutions != () {
  let most(key) = calc.max(..solutions.map(side => side.grid.at(key)))
  let least = if large { 8.5mm } else { 3mm }
  let count = calc.clamp(calc.floor((width + gutter) / (most("columns") * least + gutter)), 1, 2)
  let each = column-width(width, count)
  let cell = calc.min(1.7 * least, each / most("columns"), (height - 9 * size - 20mm) / most("rows"))
  // Shrunk a little, if that lets one more row on to each page.
  let (caption, room) = (2 * size + gap, height - 16mm)
  let rows = calc.ceil(room / (most("rows") * cell + caption))
  let tighter = (room / rows - caption) / most("rows")
  if tighter >= calc.max(least, 0.75 * cell) { cell = calc.min(cell, tighter) }
  let solution(side) = {
    set align(center)
    set text(size: size, dir: direction(side.rtl))
    show heading: set text(size: size)
    heading(level: 2, outlined: false, words(side.title, each, size))
    v(0.5 * size)
    drawing(side.grid, cell)
    if side.blanks != none { block(inset: (top: 1mm), blanks-of(side.blanks, each, size)) }
  }
  pagebreak(weak: true)
  chapter(book.labels.solutions)
  for row in solutions.chunks(count) {
    block(breakable: false, below: gap, grid(columns: (each,) * count, column-gutter: gutter, ..row.map(solution)))
  }
}
#context [#metadata(here().page()) <pages>]
