// Clue and word lists in balanced columns. Typst's own columns cannot balance, so each line is
// measured and dealt out here.

#import "style.typ": *

#let gutter = 7mm
#let spacing(size) = 0.26 * size

#let column-width(width, count) = (width - gutter * (count - 1)) / count

#let line-of(item, width) = {
  if item.answer != "" {
    strong(text(dir: direction(item.answer_rtl), words(item.answer, width)))
    if item.text != "" [: ]
  }
  text(dir: direction(item.rtl), words(item.text, width))
  if item.lengths != "" [~#item.lengths]
}

#let list-of(section, items, width, size) = {
  let indent = if section.digits > 0 { (0.62 * section.digits + 0.5) * size } else { 0pt }
  let lines = items.map(item => line-of(item, width - indent))
  if section.digits == 0 {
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

// A row is what cannot be parted: one line of a list, with the heading if it is the first.
#let rows-of(sections, width, size) = {
  let height(body) = measure(text(size: size, body), width: width).height
  let rows = ()
  for (at, section) in sections.enumerate() {
    let above = if section.heading == "" { 0pt } else { height(heading-of(section, size)) }
    if section.items.len() == 0 { rows.push((section: at, index: 0, height: above, lead: size)) }
    for (index, item) in section.items.enumerate() {
      rows.push((
        section: at,
        index: index,
        height: height(list-of(section, (item,), width, size)) + if index == 0 { above } else { 0pt },
        lead: if index == 0 { size } else { spacing(size) },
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
  let (low, high) = (0pt, tall(rows))
  while high - low > 1pt {
    let middle = (low + high) / 2
    if dealt(rows, count, middle).rest == () { high = middle } else { low = middle }
  }
  dealt(rows, count, high).columns
}

#let tallest(columns) = calc.max(..columns.map(tall))

// Across and Down get a column each, when that is nearly as even and there is room.
#let by-section(columns, room) = {
  let rows = columns.join()
  let own = range(columns.len()).map(at => rows.filter(row => row.section == at))
  let whole = own.all(column => column != ()) and own.join().len() == rows.len()
  if whole and tallest(own) <= calc.min(room, 1.25 * tallest(columns) + 4mm) { own } else { columns }
}

#let column-of(sections, rows, width, size) = {
  set text(size: size)
  for (n, at) in rows.map(row => row.section).dedup().enumerate() {
    let section = sections.at(at)
    let indices = rows.filter(row => row.section == at).map(row => row.index)
    if n > 0 { v(size) }
    if indices.first() == 0 and section.heading != "" { heading-of(section, size) }
    if section.items != () { list-of(section, indices.map(i => section.items.at(i)), width, size) }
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
  if count == 1 or rows.any(row => row.height > page) {
    return column-of(sections, rows, width, size)
  }
  while rows != () {
    let (columns, rest) = dealt(rows, count, if room > 6 * size { room } else { 0pt })
    if rest == () { columns = by-section(balanced(rows, count), room) }
    if rest.len() < rows.len() { columns-of(sections, columns, width, size) }
    if rest != () { pagebreak() }
    (rows, room) = (rest, page)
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
