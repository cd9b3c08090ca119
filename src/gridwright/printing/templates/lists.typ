// Clue and word lists in balanced columns. Typst's own columns cannot balance, so each line is
// measured and dealt out here. A `look` is a style with a `size` of type and a `tile` for pictures.

#import "style.typ": *
#import "trim.typ": heading-of

#let spacing(look) = look.leading * look.size
#let column-width(look, width, count) = (width - look.gutter * (count - 1)) / count

#let formats = (italic: emph, bold: strong, raised: super, lowered: sub)

#let line-of(item, width, look) = {
  let size = look.size
  let room = if item.picture == none { width } else { width - look.tile - 0.5 * size }
  let line = {
    if item.answer != "" {
      strong(text(dir: direction(item.answer_rtl), words(item.answer, room - size, size)))
      if item.runs != () [: ]
    }
    text(dir: direction(item.rtl), {
      for (string, styles) in item.runs { styles.fold(words(string, room, size), (body, name) => formats.at(name)(body)) }
      ""
    })
    if item.lengths != "" {
      // Kept with the last word, unless the two are too long for a line.
      if item.runs == () [] else if (item.runs.last().first().split(" ").last() + item.lengths).len() * size * 0.7 < room [~] else [ ]
      words(item.lengths, room, size)
    }
  }
  if item.picture == none { return line }
  let picture = image(item.picture, width: look.tile, height: look.tile, fit: "contain", alt: item.alt)
  grid(columns: (look.tile, room), column-gutter: 0.5 * size, picture, line)
}

// A picture with its number in the corner and any words beneath.
#let tile-of(item, width, look) = {
  let (size, pad) = (calc.min(look.size, 0.2 * look.tile), 1.2mm)
  let caption = line-of(item + (picture: none), width - 2 * pad, look + (size: size))
  block(width: width, inset: pad, radius: 2.5mm, stroke: calc.max(look.least_rule, 0.6 * look.rule) + tint(look.colour, 55%), breakable: false, {
    set text(size: size)
    if item.number != none { place(top + start, strong(text(fill: look.colour, str(item.number)))) }
    if item.picture == none { block(width: 100%, height: look.tile + if look.captioned { 1.22 * size } else { 0pt }, align(center + horizon, caption)) } else {
      align(center, image(item.picture, width: look.tile, height: look.tile, fit: "contain", alt: item.alt))
      if look.captioned { align(center, par[#caption#sym.zws]) }
    }
  })
}

#let tile-gap = 2mm
#let tiles-across(section, width, look) = calc.max(1, int((width + tile-gap) / (look.tile + tile-gap + if section.digits > 0 { 9mm } else { 4mm })))

#let strip(section, items, width, look) = {
  let count = tiles-across(section, width, look)
  if section.lone { count = calc.ceil(section.items.len() / calc.ceil(section.items.len() / count)) }
  let each = calc.min(1.7 * look.tile, (width - tile-gap * (count - 1)) / count)
  let look = look + (captioned: section.captioned)
  let tiles = grid(columns: (each,) * items.len(), column-gutter: tile-gap, ..items.map(item => tile-of(item, each, look)))
  if section.lone { align(center, tiles) } else { tiles }
}

#let indent-of(section, size) = if section.digits > 0 { (0.62 * section.digits + if section.boxed { 1.2 } else { 0.5 }) * size } else { 0pt }

#let list-of(section, rows, width, look, air) = {
  let (size, items) = (look.size, rows.map(row => row.items).join())
  if section.tiled { return stack(spacing: tile-gap + air, ..rows.map(row => strip(section, row.items, width, look))) }
  let indent = indent-of(section, size)
  let lines = items.map(item => line-of(item, width - indent, look))
  if section.digits == 0 { return list(marker: none, body-indent: 0pt, spacing: spacing(look) + air, ..lines) }
  // Beside a sum, a bare number would read as part of it.
  let number(n) = if section.boxed {
    box(width: indent - 0.6 * size, fill: look.colour, radius: 0.25 * size, align(center, text(fill: white, size: 0.85 * size, top-edge: 0.9 * size, strong(str(n)))))
  } else { box(width: indent - 0.5 * size, align(end, text(fill: look.ink, strong(str(n))))) }
  enum(numbering: number, body-indent: if section.boxed { 0.6 } else { 0.5 } * size, spacing: spacing(look) + air, ..items.zip(lines).map(((item, line)) => enum.item(item.number, line)))
}

// The heading of a lone section stands above all of its columns.
#let banner(sections, look) = if sections.len() == 1 and sections.first().heading != "" {
  align(if look.title_align == "center" { center } else { start }, heading-of(look, sections.first().heading, look.size))
}

// A row is what is not parted: a line of a list, or a few short ones, with any heading above.
#let rows-of(sections, width, look) = {
  let height(body, width) = height-of(text(size: look.size, body), width)
  let rows = ()
  for (at, section) in sections.enumerate() {
    let headed = sections.len() > 1
    let together = if headed and section.terse and section.items.len() <= 6 { 6 } else { 1 }
    if section.tiled {
      together = tiles-across(section, width, look)
      if section.lone { together = calc.ceil(section.items.len() / calc.ceil(section.items.len() / together)) }
    }
    let lead = if section.tiled { tile-gap } else { spacing(look) }
    for (index, items) in section.items.chunks(together).enumerate() {
      let heads = headed and index == 0
      let above = if heads { height(heading-of(look, section.heading, look.size), width) } else { 0pt }
      // Measuring a line alone is five times as quick as measuring it in a list.
      let inner = width - indent-of(section, look.size)
      let lines = if section.tiled { (height(strip(section, items, width, look), width),) } else { items.map(item => height(line-of(item, inner, look), inner)) }
      rows.push((section: at, heads: heads, items: items, height: above + lines.sum() + (lines.len() - 1) * lead, lead: if heads { 0.9 * look.size } else { lead }))
    }
  }
  rows
}

#let tall(rows) = rows.map(row => row.height + row.lead).sum(default: 0pt) - if rows == () { 0pt } else { rows.first().lead }
#let tallest(columns) = calc.max(..columns.map(tall))

// As many rows as columns of these heights can hold.
#let dealt(rows, heights) = {
  let (columns, next) = ((), 0)
  for height in heights {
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

// Columns with every row, each filled to the same share of its weight.
#let balanced(rows, weights) = {
  let even = tall(rows) / weights.sum()
  let slack = calc.max(0pt, ..rows.map(row => row.height + row.lead)) / calc.min(..weights)
  let (low, high) = (calc.max(0pt, even - slack), even + slack)
  while high - low > 1pt {
    let middle = (low + high) / 2
    if dealt(rows, weights.map(weight => weight * middle)).rest == () { high = middle } else { low = middle }
  }
  dealt(rows, weights.map(weight => weight * high)).columns
}

// Across and Down get a column each, when that is nearly as even and there is room.
#let by-section(columns, room) = {
  let rows = columns.sum()
  let own = range(columns.len()).map(at => rows.filter(row => row.section == at))
  let whole = own.all(column => column != ()) and own.join().len() == rows.len()
  if whole and tallest(own) <= calc.min(room, 1.5 * tallest(columns) + 8mm) { own } else { columns }
}

// `air` is added between lines, to fill a page.
#let columns-of(sections, columns, width, look, air: 0pt) = {
  set text(size: look.size)
  let each = column-width(look, width, columns.len())
  let column(rows) = for (n, at) in rows.map(row => row.section).dedup().enumerate() {
    let own = rows.filter(row => row.section == at)
    if n > 0 { v(0.9 * look.size + air) }
    if own.first().heads { heading-of(look, sections.at(at).heading, look.size) }
    list-of(sections.at(at), own, each, look, air)
  }
  // Short words would otherwise leave the last column looking empty.
  let column = if sections.len() > 1 or not sections.first().terse or (look.title_align != "center" and not look.bound) { column } else {
    rows => align(center, block(width: calc.min(each, measure(text(size: look.size, column(rows))).width + 1pt), align(start, column(rows))))
  }
  if columns.len() == 1 { column(columns.first()) } else {
    block(breakable: false, grid(columns: (each,) * columns.len(), column-gutter: look.gutter, ..columns.map(column)))
  }
}

#let lines-in(columns) = calc.max(1, ..columns.map(rows => rows.map(row => row.items.len()).sum(default: 0)))

// The numbers of columns worth trying, the likeliest first.
#let column-counts(sections, width, look) = {
  let size = look.size
  let holding(least) = calc.max(1, calc.floor((width + look.gutter) / (least + look.gutter)))
  let items = sections.map(section => section.items).join(default: ())
  if items == () { return (1,) }
  if sections.any(section => section.tiled) { return (calc.min(2, sections.len()), 1).dedup() }
  if sections.all(section => section.terse) {
    let widths = items.map(item => measure(text(size: size, item.runs.map(run => run.first()).join())).width)
    if sections.len() > 1 {
      widths += sections.map(section => measure(text(size: 1.12 * size, weight: "bold", section.heading)).width)
    }
    let most = holding(calc.max(5.5 * size, calc.min(16 * size, calc.max(..widths) + 1pt)))
    let count = calc.min(most, calc.max(3, calc.ceil(items.len() / 5), sections.len()), items.len())
    let even(count) = if sections.len() > 1 { count } else { calc.ceil(items.len() / calc.ceil(items.len() / count)) }
    return (even(count), even(calc.min(most, items.len()))).dedup()
  }
  let most = calc.min(holding(look.column * size), 5, calc.max(2, int(items.len() / 4)))
  if most == 1 and width > 22 * size {
    let is-short = items.all(item => item.picture == none and (item.answer + item.runs.map(run => run.first()).join("") + item.lengths).len() * 0.5 * size < width / 2)
    return if is-short { (2,) } else { (1, 2) }
  }
  (calc.min(most, if look.column < 12 { 3 } else { 2 }), calc.min(most, 3), most).dedup()
}
