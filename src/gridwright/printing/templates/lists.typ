// Clue and word lists in balanced columns. Typst's own columns cannot balance, so each line is
// measured and dealt out here.

#import "style.typ": *

#let gutter = 7mm
#let spacing(size) = 0.26 * size

#let column-width(width, count) = (width - gutter * (count - 1)) / count

#let line-of(item, width, size) = {
  if item.answer != "" {
    strong(text(dir: direction(item.answer_rtl), words(item.answer, width - size, size)))
    if item.text != "" [: ]
  }
  text(dir: direction(item.rtl), words(item.text, width, size))
  if item.lengths != "" {
    // Kept with the last word, unless the two are too long for a line.
    let last = item.text.split(" ").last() + item.lengths
    if last.len() * size * 0.7 < width [~] else [ ]
    words(item.lengths, width, size)
  }
}

#let indent-of(digits, size) = if digits > 0 { (0.62 * digits + 0.5) * size } else { 0pt }

#let list-of(digits, items, width, size) = {
  let indent = indent-of(digits, size)
  let lines = items.map(item => line-of(item, width - indent, size))
  if digits == 0 {
    list(marker: none, body-indent: 0pt, spacing: spacing(size), ..lines)
  } else {
    enum(
      numbering: n => box(width: indent - 0.5 * size, align(end, strong(str(n)))),
      body-indent: 0.5 * size,
      spacing: spacing(size),
      ..items.zip(lines).map(((item, line)) => enum.item(item.number, line)),
    )
  }
}

#let heading-of(section, size) = {
  show heading: set text(size: 1.12 * size)
  block(sticky: true, inset: (bottom: 0.35 * size), heading(level: 2, outlined: false, section.heading))
}

// The heading of a lone section stands above all of its columns.
#let banner(sections, size) = if sections.len() == 1 { heading-of(sections.first(), size) }
#let banner-height(sections, width, size) = measure(banner(sections, size), width: width).height

// A row is what is not parted: a line of a list, or a few short ones, with any heading above.
#let rows-of(sections, width, size) = {
  let height(body, width) = measure(text(size: size, body), width: width).height
  let rows = ()
  for (at, section) in sections.enumerate() {
    let headed = sections.len() > 1
    let together = if headed and section.terse and section.items.len() <= 6 { 6 } else { 1 }
    for (index, items) in section.items.chunks(together).enumerate() {
      let heads = headed and index == 0
      let above = if heads { height(heading-of(section, size), width) } else { 0pt }
      // Measuring a line alone is five times as quick as measuring it in a list.
      let inner = width - indent-of(section.digits, size)
      let lines = items.map(item => height(line-of(item, inner, size), inner))
      rows.push((
        section: at,
        heads: heads,
        items: items,
        height: above + lines.sum() + (items.len() - 1) * spacing(size),
        lead: if heads { size } else { spacing(size) },
      ))
    }
  }
  rows
}

#let tall(rows) = rows.map(row => row.height + row.lead).sum(default: 0pt) - if rows == () { 0pt } else { rows.first().lead }

// As many rows as `count` columns of this height can hold.
#let dealt(rows, count, height) = {
  let (columns, next) = ((), 0)
  for _ in range(count) {
    let (first, used) = (next, 0pt)
    while next < rows.len() {
      used += rows.at(next).height + if next > first { rows.at(next).lead } else { 0pt }
      if used > height + 0.01pt { break }
      next += 1
    }
    columns.push(rows.slice(first, next))
  }
  (columns: columns, rest: rows.slice(next))
}

#let balanced(rows, count) = {
  let even = tall(rows) / count
  let slack = calc.max(0pt, ..rows.map(row => row.height + row.lead))
  let (low, high) = (calc.max(0pt, even - slack), even + slack)
  while high - low > 1pt {
    let middle = (low + high) / 2
    if dealt(rows, count, middle).rest == () { high = middle } else { low = middle }
  }
  dealt(rows, count, high).columns
}

#let tallest(columns) = calc.max(..columns.map(tall))

// Across and Down get a column each, when that is nearly as even and there is room.
#let by-section(columns, room) = {
  let rows = columns.sum()
  let own = range(columns.len()).map(at => rows.filter(row => row.section == at))
  let whole = own.all(column => column != ()) and own.join().len() == rows.len()
  if whole and tallest(own) <= calc.min(room, 1.25 * tallest(columns) + 4mm) { own } else { columns }
}

#let column-of(sections, rows, width, size) = {
  set text(size: size)
  for (n, at) in rows.map(row => row.section).dedup().enumerate() {
    let section = sections.at(at)
    let own = rows.filter(row => row.section == at)
    if n > 0 { v(size) }
    if own.first().heads { heading-of(section, size) }
    list-of(section.digits, own.map(row => row.items).join(), width, size)
  }
}

#let columns-of(sections, columns, width, size) = {
  let each = column-width(width, columns.len())
  let drawn = columns.map(rows => column-of(sections, rows, each, size))
  block(breakable: false, grid(columns: (each,) * columns.len(), column-gutter: gutter, ..drawn))
}

// The lists from here on: in the `room` left on this page, then on pages of height `page`.
#let flowing(sections, count, width, size, room, page) = {
  let rows = rows-of(sections, column-width(width, count), size)
  if count == 1 or rows == () or rows.any(row => row.height > page - 3 * size) {
    banner(sections, size)
    column-of(sections, rows, width, size)
  } else {
    if room < calc.max(6 * size, rows.first().height) {
      pagebreak()
      room = page - banner-height(sections, width, size)
    }
    banner(sections, size)
    while rows != () {
      let (columns, rest) = dealt(rows, count, room)
      if rest == () { columns = by-section(balanced(rows, count), room) }
      columns-of(sections, columns, width, size)
      if rest != () { pagebreak() }
      (rows, room) = (rest, page)
    }
  }
}

// The numbers of columns worth trying, fewest first.
#let column-counts(sections, width, size) = {
  let holding(least) = calc.max(1, calc.floor((width + gutter) / (least + gutter)))
  let items = sections.map(section => section.items).join(default: ())
  if items == () { return (1,) }
  if sections.all(section => section.terse) {
    let widths = items.map(item => measure(text(size: size, item.text)).width)
    let most = holding(calc.max(7 * size, calc.min(16 * size, calc.max(..widths) + 1pt)))
    return (calc.min(most, calc.max(3, calc.ceil(items.len() / 4))),)
  }
  (calc.min(holding(20 * size), 3), calc.min(holding(15 * size), 5)).dedup()
}
